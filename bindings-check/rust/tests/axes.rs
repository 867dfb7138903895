//! Reductions along an axis, against loops on the host.
mod support;

use icffi::{Buffer, Result, Stats, F16};
use support::*;

/// Rows, columns and a middle axis, as outer, length and inner.
const SHAPES: [(usize, usize, usize); 3] = [(5, 1001, 1), (1, 300, 33), (3, 17, 4)];

/// What each result is made of.
fn lines(values: &[f32], (outer, length, inner): (usize, usize, usize)) -> Vec<Vec<f32>> {
    let element = |line, i| values[(line / inner * length + i) * inner + line % inner];
    let line = |line| (0..length).map(|i| element(line, i)).collect();
    (0..outer * inner).map(line).collect()
}

#[test]
fn rows_columns_and_a_middle_axis() -> Result<()> {
    let stream = new_stream()?;
    for shape @ (outer, length, inner) in SHAPES {
        let values = numbers(outer * length * inner);
        let lines = lines(&values, shape);
        let x = Buffer::from_slice(&stream, &values)?;
        let out = Buffer::zeros(&stream, outer * inner)?;
        icffi::sum_axis(&stream, &x, &out, outer, length, inner)?;
        let sums: Vec<f32> = lines.iter().map(|line| line.iter().sum()).collect();
        assert_eq!(out.to_vec(&stream)?, sums);

        let index = Buffer::zeros(&stream, outer * inner)?;
        icffi::argmax_axis(&stream, &x, &out, &index, outer, length, inner)?;
        let tops: (Vec<_>, Vec<_>) = lines.iter().map(|line| first_largest(line)).unzip();
        assert_eq!((out.to_vec(&stream)?, index.to_vec(&stream)?), tops);
    }
    Ok(())
}

#[test]
fn sums_have_the_wider_type_and_stats_their_own() -> Result<()> {
    let stream = new_stream()?;
    let bytes = Buffer::from_slice(&stream, &[-128_i8, 1, -128, 5])?;
    let sums = Buffer::zeros(&stream, 2)?;
    icffi::sum_axis(&stream, &bytes, &sums, 1, 2, 2)?;
    assert_eq!(sums.to_vec(&stream)?, [-256_i64, 6]);

    let halves = Buffer::from_slice(&stream, &[F16(0x6800), F16(0x3c00)])?;
    let sum = Buffer::zeros(&stream, 1)?;
    icffi::sum_axis(&stream, &halves, &sum, 1, 2, 1)?;
    assert_eq!(sum.to_vec(&stream)?, [2049_f32]);

    let stats = Buffer::zeros(&stream, 2)?;
    icffi::stats_axis(&stream, &bytes, &stats, 1, 2, 2)?;
    let of_1_and_5 = Stats {
        count: 2,
        sum: 6.0,
        mean: 3.0,
        variance: 4.0,
        min: 1.0,
        max: 5.0,
    };
    let stats = stats.to_vec(&stream)?;
    assert_eq!((stats[0].mean, stats[1]), (-128.0, of_1_and_5));
    Ok(())
}

#[test]
fn a_shape_that_does_not_fit_is_refused() -> Result<()> {
    let stream = new_stream()?;
    let x = Buffer::from_slice(&stream, &numbers(6))?;
    let out = Buffer::from_slice(&stream, &[7.0, 7.0])?;
    let index = Buffer::zeros(&stream, 1)?;
    let mismatch = "sum_axis_f32: in has length 6 but outer * length * inner is 2 * 4 * 1";
    assert_refused(icffi::sum_axis(&stream, &x, &out, 2, 4, 1), 1, mismatch);
    let short = "argmax_axis_f32: index has 1 element; 2 are needed";
    assert_refused(
        icffi::argmax_axis(&stream, &x, &out, &index, 2, 3, 1),
        1,
        short,
    );
    assert_eq!(out.to_vec(&stream)?, [7.0, 7.0]);
    Ok(())
}
