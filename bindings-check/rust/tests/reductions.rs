//! The whole-array reductions, on worked numbers.
mod support;

use icffi::{Bf16, Buffer, Element, Pinned, Result, Stats, Stream, EXACT_PARTIAL_LEN, F16};
use support::{assert_refused, new_stream};

/// 3 and -4.
const HALVES: [F16; 2] = [F16(0x4200), F16(0xc400)];
const BRAINS: [Bf16; 2] = [Bf16(0x4040), Bf16(0xc080)];

const OF_10000_TO_10003: Stats = Stats {
    count: 4,
    sum: 40006.0,
    mean: 10001.5,
    variance: 1.25,
    min: 10000.0,
    max: 10003.0,
};

/// Calls `operation` on a buffer of these values.
fn of<T: Element, R>(
    operation: impl FnOnce(&Stream, &Buffer<T>) -> Result<R>,
    values: &[T],
) -> Result<R> {
    let stream = new_stream()?;
    operation(&stream, &Buffer::from_slice(&stream, values)?)
}

#[track_caller]
fn assert_near(found: impl Into<f64>, expected: f64) {
    let found = found.into();
    assert!((found / expected - 1.0).abs() < 4e-6, "{found}");
}

#[test]
fn a_sum_has_the_wider_type() -> Result<()> {
    assert_eq!(of(icffi::sum, &[F16(0x6800), F16(0x3c00)])?, 2049_f32);
    assert_eq!(of(icffi::sum, &[Bf16(0x4380), Bf16(0x3f80)])?, 257_f32);
    assert_eq!(of(icffi::sum, &[1.0, 1e-12])?, 1.0 + 1e-12_f64);
    assert_eq!(of(icffi::sum, &[i8::MIN, i8::MIN, 1])?, -255_i64);
    assert_eq!(of(icffi::sum, &[u8::MAX, u8::MAX])?, 510_u64);
    assert_eq!(of(icffi::sum, &[i32::MAX, i32::MAX, 2])?, 1_i64 << 32);
    assert_eq!(of(icffi::sum, &[u32::MAX, 1])?, 1_u64 << 32);
    assert_eq!(of(icffi::sum, &[i64::MAX, 1])?, i64::MIN);
    assert_eq!(of(icffi::sum, &[u64::MAX, 3])?, 2_u64);
    Ok(())
}

#[test]
fn untyped_float_literals_need_no_annotation() -> Result<()> {
    let stream = new_stream()?;
    let x = Buffer::from_slice(&stream, &[1.0, 2.0, 3.0, 4.0])?;
    assert_eq!(format!("{:.0}", icffi::sum(&stream, &x)?), "10");
    Ok(())
}

#[test]
fn extremes_keep_their_type() -> Result<()> {
    assert_eq!(of(icffi::min, &HALVES)?.0, 0xc400);
    assert_eq!(of(icffi::max, &BRAINS)?.0, 0x4040);
    assert_eq!(of(icffi::absmax, &HALVES)?.0, 0x4400);
    assert_eq!(of(icffi::absmax, &[3.0, -4.0])?, 4_f64);
    assert_eq!(of(icffi::min, &[5_i8, -7, 6])?, -7);
    assert_eq!(of(icffi::max, &[5, u64::MAX])?, u64::MAX);
    assert_eq!(of(icffi::min::<i32>, &[])?, i32::MAX);
    Ok(())
}

#[test]
fn the_first_extreme_comes_with_its_index() -> Result<()> {
    assert_eq!(of(icffi::argmax, &[1_f32, 7.0, -2.0, 7.0])?, (7.0, 1));
    assert_eq!(of(icffi::argmin, &[1_i8, 7, -2, -2])?, (-2, 2));
    assert_eq!(of(icffi::argmax, &[0, 1, u64::MAX])?, (u64::MAX, 2));
    let (value, index) = of(icffi::argmin, &HALVES)?;
    assert_eq!((value.0, index), (0xc400, 1));
    assert_eq!(of(icffi::argmax, &[])?, (f64::NEG_INFINITY, -1));
    assert_eq!(of(icffi::argmin, &[])?, (u8::MAX, -1));

    let stream = new_stream()?;
    let x = Buffer::from_slice(&stream, &[4_i32, 9, 9])?;
    let (value, index) = (Buffer::zeros(&stream, 1)?, Buffer::zeros(&stream, 1)?);
    icffi::argmax_into(&stream, &x, &value, &index)?;
    assert_eq!(value.to_vec(&stream)?, [9]);
    assert_eq!(index.to_vec(&stream)?, [1]);
    Ok(())
}

#[test]
fn norms_and_logsumexp_do_not_overflow() -> Result<()> {
    assert_near(of(icffi::norm2, &HALVES)?, 5.0);
    assert_near(of(icffi::norm2, &[3e300, -4e300])?, 5e300);
    assert_near(of(icffi::logsumexp, &BRAINS)?, 3.000_911_466);
    assert_near(of(icffi::logsumexp, &[1000_f32, 1000.0])?, 1_000.693_147);
    Ok(())
}

#[test]
fn a_dot_product_needs_one_length() -> Result<()> {
    assert_eq!(of(|s, x| icffi::dot(s, x, x), &BRAINS)?, 25_f32);
    let stream = new_stream()?;
    let x = Buffer::from_slice(&stream, &[1.0, 2.0, 3.0, 4.0])?;
    let (head, tail) = (x.slice(..3)?, x.slice(1..)?);
    assert_refused(
        icffi::dot(&stream, &x, &tail),
        1,
        "dot_f64: b has length 3 but a has length 4",
    );
    assert_eq!(icffi::dot(&stream, &head, &tail)?, 20.0);
    Ok(())
}

#[test]
fn stats_skip_nan() -> Result<()> {
    let with_nan = [10000.0, 10001.0, f32::NAN, 10002.0, 10003.0];
    assert_eq!(of(icffi::stats, &with_nan)?, OF_10000_TO_10003);
    assert_eq!(of(icffi::stats, &HALVES)?.variance, 12.25);
    let none = of(icffi::stats::<u8>, &[])?;
    assert!(none.count == 0 && none.mean.is_nan() && none.min == f64::INFINITY);
    Ok(())
}

#[test]
fn buffers_hold_stats() -> Result<()> {
    let stream = new_stream()?;
    let x = Buffer::from_slice(&stream, &[10000, 10001, 10002, 10003])?;
    let (all, pinned) = (Buffer::zeros(&stream, 3)?, Pinned::zeros(&stream, 2)?);
    icffi::stats_into(&stream, &x, &all.slice(1..)?)?;
    let zeros = Stats::default();
    assert_eq!(all.to_vec(&stream)?, [zeros, OF_10000_TO_10003, zeros]);
    pinned.copy_from(&stream, &all.slice(..2)?)?;
    assert_eq!(*pinned.on_host()?, [zeros, OF_10000_TO_10003]);
    Ok(())
}

#[test]
fn the_exact_sum_loses_nothing() -> Result<()> {
    assert_eq!(of(icffi::sum_exact, &[1e30, 1.0, -1e30_f32])?, 1.0);
    assert_eq!(of(icffi::sum_exact, &[1e300, 1.0, -1e300])?, 1.0);
    assert_eq!(of(icffi::sum_exact, &HALVES)?, -1_f32);
    Ok(())
}

#[test]
fn partials_add_on_the_host_and_round_to_either_type() -> Result<()> {
    let stream = new_stream()?;
    let x = Buffer::from_slice(&stream, &[1e30, 16_777_216.0, 1.0, -1e30_f32])?;
    let partial = Buffer::zeros(&stream, EXACT_PARTIAL_LEN)?;
    let mut total = [0_i64; EXACT_PARTIAL_LEN];
    for half in [x.slice(..2)?, x.slice(2..)?] {
        icffi::sum_exact_partial(&stream, &half, &partial)?;
        for (total, part) in total.iter_mut().zip(partial.to_vec(&stream)?) {
            *total += part;
        }
    }
    assert_eq!(of(icffi::sum_exact_round::<f64>, &total)?, 16_777_217.0);
    assert_eq!(of(icffi::sum_exact_round::<f32>, &total)?, 16_777_216.0);
    Ok(())
}
