//! Kernels of other packages: tests/conform/authored.cu, and the example.
mod support;

use icffi::{Bf16, Buffer, Error, Geometry, Library, PackageKernel, Result, Stats, F16};
use support::*;

fn authored(name: &str) -> Result<PackageKernel> {
    Library::load()?.package_kernel(fixture("authored"), name)
}

#[test]
fn a_kernel_that_is_not_found_has_its_cause() -> Result<()> {
    let library = Library::load()?;
    for (path, name, words) in [
        ("/no/such.so", "k", "No such file or directory"),
        (&fixture("authored"), "k", "libauthored.so has no kernel k"),
        (
            &fixture("authored"),
            "picky\0",
            "is empty or holds a zero byte",
        ),
    ] {
        let found = library.package_kernel(path, name);
        assert!(
            matches!(&found, Err(Error::Package(cause)) if cause.ends_with(words)),
            "{found:?}"
        );
    }
    Ok(())
}

#[test]
fn the_geometry_and_each_type_arrive() -> Result<()> {
    let stream = new_stream()?;
    let (halves, brains) = (
        Buffer::<F16>::zeros(&stream, 1)?,
        Buffer::<Bf16>::zeros(&stream, 2)?,
    );
    let out = Buffer::from_slice(&stream, &[7_i64])?;
    let geometry = Geometry {
        grid: [2, 3, 4],
        block: [5, 6, 7],
        shared_mem_bytes: 8,
    };
    unsafe {
        authored("picky")?.call(
            &stream,
            geometry,
            &[
                &halves,
                &brains,
                &out,
                &i8::MIN,
                &u8::MAX,
                &i32::MIN,
                &u32::MAX,
                &i64::MIN,
                &u64::MAX,
                &0.5_f32,
                &-0.1_f64,
            ],
        )?
    };
    assert_eq!(out.to_vec(&stream)?, [0]);
    Ok(())
}

#[test]
fn wrong_arguments_are_refused() -> Result<()> {
    let (stream, tally) = (new_stream()?, authored("tally_f32")?);
    let x = Buffer::from_slice(&stream, &[1.0_f32, 2.0])?;
    let total = Buffer::<f32>::zeros(&stream, 2)?;
    let (chosen, one) = (Geometry::default(), 1.0_f32);
    unsafe {
        assert_refused(
            tally.call(&stream, chosen, &[&x, &total]),
            1,
            "tally_f32: the number of arguments is 2, not 3",
        );
        assert_refused(
            tally.call(&stream, chosen, &[&x, &total, &1.0]),
            1,
            "tally_f32: weight is a scalar of f64, not a scalar of f32",
        );
        assert_refused(
            tally.call(&stream, chosen, &[&x, &total, &x]),
            1,
            "tally_f32: weight is a buffer of f32, not a scalar of f32",
        );
        assert_refused(
            tally.call(&stream, chosen, &[&one, &total, &one]),
            1,
            "tally_f32: x is a scalar of f32, not a buffer of f32",
        );
        assert_refused(
            tally.call(
                &stream,
                chosen,
                &[&x, &Buffer::<Stats>::zeros(&stream, 1)?, &one],
            ),
            1,
            "tally_f32: total is a buffer of stats, not a buffer of f32",
        );
        assert_refused(
            tally.call(&stream, Geometry::covering(2, 32), &[&x, &total, &one]),
            9,
            "tally_f32: the kernel cannot take this launch geometry",
        );
    }
    assert_eq!(total.to_vec(&stream)?, [0.0, 0.0]);
    Ok(())
}

#[test]
fn calls_keep_their_order_across_streams_and_in_a_graph() -> Result<()> {
    let (first, second) = (new_stream()?, new_stream()?);
    let (twice, tally) = (authored("twice_f32")?, authored("tally_f32")?);
    let (x, sum) = many_numbers(&first)?;
    let total = Buffer::<f32>::zeros(&second, 2)?;
    let tally_on =
        |stream: &_| unsafe { tally.call(stream, Geometry::default(), &[&x, &total, &0.5_f32]) };
    // The second stream is known as a reader, so it waits only for a call that writes.
    tally_on(&second)?;
    while_blocked(&first, || {
        unsafe { twice.call(&first, Geometry::covering(x.len(), 256), &[&x, &x])? };
        tally_on(&second)?;
        assert!(is_held_up(&second)?);
        Ok(())
    })?;
    first
        .capture(|recording| tally_on(recording))?
        .launch(&first)?;
    assert_eq!(total.to_vec(&second)?, [2.5 * sum, 2.0 * sum]);
    Ok(())
}

#[test]
fn a_geometry_covers_its_elements_or_is_impossible() {
    let blocks = |len, block| Geometry::covering(len, block).grid[0];
    assert_eq!(
        [
            blocks(0, 256),
            blocks(256, 256),
            blocks(257, 256),
            blocks(3, 0)
        ],
        [1, 1, 2, 3]
    );
    assert_eq!(blocks(usize::MAX, 1), u32::MAX);
}

#[test]
fn the_example_clamps_on_a_gpu_and_gives_cudarts_error_on_the_simulator() -> Result<()> {
    let stream = new_stream()?;
    let clamp = stream
        .library()
        .package_kernel(fixture("clamp"), "clamp_f32")?;
    let x = Buffer::from_slice(&stream, &[-1.0_f32, 0.5, 2.0])?;
    let result = unsafe { clamp.call(&stream, Geometry::covering(3, 256), &[&x, &x]) };
    if stream.library().device(0)?.name.contains("simulator") {
        assert_eq!(result.unwrap_err().status(), Some(36));
    } else {
        assert_eq!((result, x.to_vec(&stream)?), (Ok(()), vec![0.0, 0.5, 1.0]));
    }
    Ok(())
}
