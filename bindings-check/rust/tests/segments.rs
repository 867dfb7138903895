//! Checked offsets and the reductions over segments, against loops on the host.
mod support;

use icffi::{Buffer, Offsets, Pinned, Result};
use support::*;

/// They leave out both ends of the data. The first, the third and the last segment are empty.
const BORDERS: [i64; 8] = [2, 2, 5, 5, 6, 30_000, 40_000, 40_000];
const DATA_LEN: usize = 40_001;

fn each_segment<R>(values: &[f32], reduce: impl Fn(&[f32]) -> R) -> Vec<R> {
    let segment = |pair: &[i64]| reduce(&values[pair[0] as usize..pair[1] as usize]);
    BORDERS.windows(2).map(segment).collect()
}

fn sums(values: &[f32]) -> Vec<f32> {
    each_segment(values, |segment| segment.iter().sum())
}

#[test]
fn segments_may_be_empty_and_indices_count_from_their_start() -> Result<()> {
    let (stream, values) = (new_stream()?, numbers(DATA_LEN));
    let x = Buffer::from_slice(&stream, &values)?;
    let offsets = Offsets::from_slice(&stream, &BORDERS, x.len())?;
    assert_eq!((offsets.segments(), offsets.data_len()), (7, DATA_LEN));
    let (out, index) = (Buffer::zeros(&stream, 7)?, Buffer::zeros(&stream, 7)?);
    icffi::argmax_segments(&stream, &x, &offsets, &out, &index)?;
    let tops: (Vec<_>, Vec<_>) = each_segment(&values, first_largest).into_iter().unzip();
    assert_eq!((out.to_vec(&stream)?, index.to_vec(&stream)?), tops);
    icffi::sum_segments(&stream, &x, &offsets, &out)?;
    assert_eq!(out.to_vec(&stream)?, sums(&values));

    let stats = Buffer::zeros(&stream, 7)?;
    icffi::stats_segments(&stream, &x, &offsets, &stats)?;
    let stats = stats.to_vec(&stream)?;
    let found: Vec<_> = stats.iter().map(|s| (s.count, s.max as f32)).collect();
    assert_eq!(
        found,
        each_segment(&values, |s| (s.len() as u64, first_largest(s).0))
    );
    Ok(())
}

#[test]
fn fewer_than_two_offsets_make_no_segment() -> Result<()> {
    let stream = new_stream()?;
    let x = Buffer::from_slice(&stream, &[1_u8, 2])?;
    let out = Buffer::from_slice(&stream, &[7_u64])?;
    for borders in [&[][..], &[2]] {
        let offsets = Offsets::from_slice(&stream, borders, 2)?;
        assert_eq!(offsets.segments(), 0);
        icffi::sum_segments(&stream, &x, &offsets, &out)?;
    }
    assert_eq!(out.to_vec(&stream)?, [7]);
    Ok(())
}

#[test]
fn the_first_bad_offset_is_named_with_its_cause() -> Result<()> {
    let stream = new_stream()?;
    for (borders, position, cause) in [
        (&[-1, 2][..], 0, "-1, which is negative"),
        (&[0, 3, -2, 9], 2, "-2, which is negative"),
        (&[6], 0, "6, above the data's length of 5"),
        (&[0, 5, 6, 1], 2, "6, above the data's length of 5"),
        (&[0, 4, 4, 3], 3, "3, below the 4 before it"),
    ] {
        let message = |maker| format!("Offsets::{maker}: offsets[{position}] is {cause}");
        let buffer = Buffer::from_slice(&stream, borders)?;
        assert_refused(
            Offsets::from_slice(&stream, borders, 5),
            1,
            &message("from_slice"),
        );
        assert_refused(
            Offsets::from_buffer(&stream, &buffer, 5),
            1,
            &message("from_buffer"),
        );
        assert_eq!(icffi::check_offsets(&stream, &buffer, 5)?, position);
    }
    Ok(())
}

#[test]
fn the_input_may_be_longer_than_checked_for_but_not_shorter() -> Result<()> {
    let stream = new_stream()?;
    let x = Buffer::from_slice(&stream, &[1_f32, 2.0, 4.0, 8.0])?;
    let offsets = Offsets::from_slice(&stream, &[0, 1, 3], 3)?;
    let out = Buffer::zeros(&stream, 2)?;
    assert_refused(
        icffi::sum_segments(&stream, &x.slice(..2)?, &offsets, &out),
        1,
        "sum_segments_f32: in has length 2 but the offsets were checked for 3",
    );
    assert_refused(
        icffi::sum_segments(&stream, &x, &offsets, &out.slice(1..)?),
        1,
        "sum_segments_f32: out has 1 element; 2 are needed",
    );
    assert_eq!(out.to_vec(&stream)?, [0.0, 0.0]);
    icffi::sum_segments(&stream, &x, &offsets, &out)?;
    assert_eq!(out.to_vec(&stream)?, [1.0, 6.0]);
    Ok(())
}

#[test]
fn offsets_come_after_their_buffers_writer_and_outlast_the_buffer() -> Result<()> {
    let (writer, stream) = (new_stream()?, new_stream()?);
    let x = Buffer::from_slice(&stream, &[1_f32, 2.0, 4.0])?;
    let out = Buffer::zeros(&stream, 2)?;
    let good = Buffer::from_slice(&writer, &[0, 1, 3])?;
    let buffer = Buffer::from_slice(&writer, &[-1; 3])?;
    while_blocked(&writer, || buffer.copy_from(&writer, &good))?;
    let offsets = Offsets::from_buffer(&stream, &buffer, 3)?;
    buffer.write(&writer, &[0, 2, 2])?;
    drop(buffer);
    icffi::sum_segments(&stream, &x, &offsets, &out)?;
    assert_eq!(out.to_vec(&stream)?, [1.0, 6.0]);
    Ok(())
}

#[test]
fn streams_read_offsets_at_once_and_a_drop_comes_after_them() -> Result<()> {
    let (maker, blocked, free) = (new_stream()?, new_stream()?, new_stream()?);
    let offsets = Offsets::from_slice(&maker, &[0, 1, 3], 3)?;
    let x = Buffer::from_slice(&free, &[1_f32, 2.0, 4.0])?;
    let (sums, tops) = (Buffer::zeros(&blocked, 2)?, Buffer::zeros(&free, 2)?);
    while_blocked(&blocked, || {
        icffi::sum_segments(&blocked, &x, &offsets, &sums)?;
        icffi::max_segments(&free, &x, &offsets, &tops)?;
        assert_eq!(tops.to_vec(&free)?, [1.0, 4.0]);
        drop(offsets);
        assert!(is_held_up(&maker)?);
        Ok(())
    })?;
    assert_eq!(sums.to_vec(&blocked)?, [1.0, 6.0]);

    let moved = Offsets::from_slice(&maker, &[0, 2, 3], 3)?;
    moved.move_to(&free)?;
    while_blocked(&maker, || {
        icffi::max_segments(&free, &x, &moved, &tops)?;
        assert_eq!(tops.to_vec(&free)?, [2.0, 4.0]);
        Ok(())
    })
}

#[test]
fn a_graph_keeps_its_offsets_but_cannot_make_any() -> Result<()> {
    let (stream, mut values) = (new_stream()?, numbers(DATA_LEN));
    let x = Buffer::from_slice(&stream, &values)?;
    let borders = Buffer::from_slice(&stream, &BORDERS)?;
    let offsets = Offsets::from_buffer(&stream, &borders, DATA_LEN)?;
    let (each, total) = (Pinned::zeros(&stream, 7)?, Pinned::zeros(&stream, 1)?);
    let graph = stream.capture(|recording| {
        for (result, maker) in [
            (
                Offsets::from_buffer(recording, &borders, DATA_LEN),
                "from_buffer",
            ),
            (
                Offsets::from_slice(recording, &BORDERS, DATA_LEN),
                "from_slice",
            ),
        ] {
            let cause = "this cannot be captured; do it before or after";
            assert_refused(result, 900, &format!("Offsets::{maker}: {cause}"));
        }
        icffi::sum_segments(recording, &x, &offsets, &each)?;
        icffi::sum_axis(recording, &each, &total, 1, 7, 1)
    })?;
    drop((offsets, borders));
    for _ in 0..3 {
        values.rotate_left(1);
        x.write(&stream, &values)?;
        graph.launch(&stream)?;
        assert_eq!(*each.on_host()?, sums(&values));
        assert_eq!(*total.on_host()?, [sums(&values).iter().sum()]);
    }
    Ok(())
}
