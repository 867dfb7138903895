mod support;

use icffi::raw::{In, LaunchParams, Out};
use icffi::{Buffer, Library, Result, Stream, F16};
use support::{assert_refused, new_stream, numbers};

fn largest(values: &[f32]) -> f32 {
    values.iter().copied().fold(f32::NEG_INFINITY, f32::max)
}

#[test]
fn reductions_of_slices() -> Result<()> {
    let stream = new_stream()?;
    let mut values = numbers(100_003);
    values[77_777] = 99.0;
    let whole = Buffer::from_slice(&stream, &values)?;
    for range in [0..0, 5..6, 1..1000, 3..100_003] {
        let (x, values) = (whole.slice(range.clone())?, &values[range]);
        assert_eq!(icffi::sum(&stream, &x)?, values.iter().sum());
        assert_eq!(icffi::max(&stream, &x)?, largest(values));
    }

    let (x, tiles) = (
        whole.slice(1..)?.slice(2..=1201)?,
        values[3..1203].chunks(512),
    );
    let out = Buffer::zeros(&stream, 7)?;
    icffi::reduce_sum(&stream, &x, &out.slice(..3)?)?;
    icffi::reduce_max(&stream, &x, &out.slice(3..)?)?;
    let sums = tiles.clone().map(|tile| tile.iter().sum());
    let expected: Vec<f32> = sums.chain(tiles.map(largest)).chain([0.0]).collect();
    assert_eq!(out.to_vec(&stream)?, expected);
    Ok(())
}

#[test]
fn element_wise_kernels_also_in_place() -> Result<()> {
    let stream = new_stream()?;
    let a = Buffer::from_slice(&stream, &[1.0, 2.0, 3.0])?;
    let b = Buffer::from_slice(&stream, &[4.0, 0.5, -2.0])?;
    let out = Buffer::zeros(&stream, 3)?;
    icffi::vector_add(&stream, &a, &b, &out)?;
    assert_eq!(out.to_vec(&stream)?, [5.0, 2.5, 1.0]);
    icffi::scale(&stream, &out, &out, -2.0)?;
    assert_eq!(out.to_vec(&stream)?, [-10.0, -5.0, -2.0]);
    icffi::saxpy(&stream, &a, &out, 3.0)?;
    assert_eq!(out.to_vec(&stream)?, [-7.0, 1.0, 7.0]);
    icffi::fma_chain(&stream, &a, &b, &out, 2)?;
    assert_eq!(out.to_vec(&stream)?, [21.0, 3.5, 9.0]);

    let y = Buffer::from_slice(&stream, &[1.0, 2.0])?;
    icffi::daxpy(&stream, &y, &y, 1e-12)?;
    assert_eq!(y.to_vec(&stream)?, [1.0 + 1e-12, 2.0 + 2e-12]);
    Ok(())
}

#[test]
fn copies_and_bytes() -> Result<()> {
    let stream = new_stream()?;
    let x = Buffer::<F16>::zeros(&stream, 5)?;
    x.slice(..2)?.write(&stream, &[F16(1), F16(2)])?;
    x.slice(3..)?.copy_from(&stream, &x.slice(..2)?)?;
    x.slice(..1)?.set_bytes(&stream, 0xab)?;
    let bits: Vec<u16> = x.to_vec(&stream)?.iter().map(|half| half.0).collect();
    assert_eq!(bits, [0xabab, 2, 0, 1, 2]);
    assert!(Buffer::<i64>::from_slice(&stream, &[])?
        .to_vec(&stream)?
        .is_empty());
    Ok(())
}

#[test]
fn a_raw_call_takes_a_geometry() -> Result<()> {
    let stream = new_stream()?;
    let x = Buffer::from_slice(&stream, &[1.0_f32, 2.0, 7.0, 7.0, 7.0])?;
    let input = In {
        ptr: x.as_ptr(),
        len: 2,
    };
    let out = Out {
        ptr: x.slice(2..)?.as_ptr(),
        len: 3,
    };
    let mut p = LaunchParams::on(stream.as_raw());
    (
        p.grid_x, p.grid_y, p.grid_z, p.block_x, p.block_y, p.block_z,
    ) = (2, 1, 1, 128, 1, 1);
    let reduce_sum = stream.library().kernels().reduce_sum_f32;
    assert_eq!(unsafe { reduce_sum(p, input, out) }, 9);
    p.block_x = 256;
    assert_eq!(unsafe { reduce_sum(p, input, out) }, 0);
    assert_eq!(x.to_vec(&stream)?, [1.0, 2.0, 3.0, 0.0, 7.0]);
    Ok(())
}

#[test]
fn a_refusal_names_its_cause_and_writes_nothing() -> Result<()> {
    let stream = new_stream()?;
    let x = Buffer::from_slice(&stream, &[1.0, 2.0, 3.0, 4.0])?;
    let short = Buffer::zeros(&stream, 3)?;
    let (head, tail) = (x.slice(..3)?, x.slice(1..)?);
    let huge = usize::MAX / 4;
    for (result, message) in [
        (
            icffi::vector_add(&stream, &x, &x, &short),
            "vector_add_f32: out has 3 elements; 4 are needed",
        ),
        (
            icffi::scale(&stream, &head, &tail, 2.0),
            "scale_f32: out overlaps x but starts elsewhere",
        ),
        (
            icffi::sum_into(&stream, &x, &head),
            "sum_f32: out overlaps in",
        ),
        (
            tail.copy_from(&stream, &head),
            "copy: an argument is invalid",
        ),
        (
            short.copy_from(&stream, &x),
            "copy_from: the lengths differ: 3 in the buffer, and 4",
        ),
        (
            x.write(&stream, &[0.0]),
            "write: the lengths differ: 4 in the buffer, and 1",
        ),
        (
            x.read(&stream, &mut [0.0; 5]),
            "read: the lengths differ: 4 in the buffer, and 5",
        ),
        (
            head.slice(1..4).map(drop),
            "slice: 1..4 is not within 3 elements",
        ),
        (
            head.slice(4..).map(drop),
            "slice: 4..3 is not within 3 elements",
        ),
        (
            Buffer::<f64>::zeros(&stream, huge).map(drop),
            "zeros: 4611686018427387903 elements overflow the address space",
        ),
        (
            unsafe { Stream::from_raw(stream.library(), 2 as _) }.map(drop),
            "from_raw: the per-thread stream is another stream on each thread",
        ),
    ] {
        assert_refused(result, 1, message);
    }
    assert_refused(
        Buffer::<u8>::zeros(&stream, 1 << 46),
        2,
        "alloc: out of memory",
    );
    assert_eq!(x.to_vec(&stream)?, [1.0, 2.0, 3.0, 4.0]);
    assert_eq!(short.to_vec(&stream)?, [0.0; 3]);
    Ok(())
}

#[test]
fn devices_are_counted_and_described() -> Result<()> {
    let library = Library::load()?;
    let (count, device) = (library.device_count()?, library.device(0)?);
    assert!(!device.name.is_empty() && device.compute_capability >= (8, 0));
    assert!(device.memory_bytes > device.l2_bytes && device.multiprocessors > 0);
    assert_eq!(library.device(count).unwrap_err().status(), Some(101));
    assert_refused(
        Stream::new(&library, count),
        101,
        "stream_create: no CUDA device with this number",
    );
    Ok(())
}
