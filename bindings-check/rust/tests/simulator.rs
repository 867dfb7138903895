//! What only the simulator can show: leaks, failures of the driver, and a second device.
mod support;

use icffi::{Buffer, Library, Offsets, Pinned, Result, Stream};
use support::*;

fn use_everything() -> Result<()> {
    let (first, second) = (new_stream()?, new_stream()?);
    let x = Buffer::from_slice(&first, &[1.0, 2.0])?;
    let (y, out) = (Buffer::zeros(&second, 2)?, Pinned::zeros(&first, 1)?);
    let graph = first.capture(|recording| {
        y.copy_from(recording, &x)?;
        icffi::sum_into(recording, &y, &out)
    })?;
    graph.launch(&second)?;
    second.record()?.is_done()?;
    assert_eq!(icffi::sum(&first, &y)?, out.on_host()?[0]);
    let offsets = Offsets::from_buffer(&second, &Buffer::from_slice(&first, &[0, 2])?, 2)?;
    icffi::sum_segments(&first, &x, &offsets, &out)?;
    match Offsets::from_slice(&first, &[1, 0], 2).unwrap_err() {
        refusal if refusal.status() == Some(1) => Ok(()),
        failure => Err(failure),
    }
}

#[test]
fn each_failure_of_the_driver_comes_back_and_nothing_leaks() {
    let (before, mut round, mut failures) = (live_objects(), 0, 0);
    while plan_failure(round) {
        if let Err(error) = use_everything() {
            assert_eq!(error.status(), Some(214), "{error}");
            failures += 1;
        }
        assert_eq!(live_objects(), before, "round {round}");
        round += 1;
    }
    assert!(failures >= 20, "{failures}");
    use_everything().unwrap();
    assert_eq!(live_objects(), before);
}

#[test]
fn streams_that_once_read_a_buffer_do_not_pile_up() -> Result<()> {
    let before = live_objects();
    let x = Buffer::from_slice(&new_stream()?, &[1.0, 2.0])?;
    for _ in 0..20 {
        assert_eq!(icffi::sum(&new_stream()?, &x)?, 3.0);
    }
    assert_eq!(
        live_objects() - before,
        3,
        "x, its writer and its last reader"
    );
    Ok(())
}

#[test]
fn a_second_device_takes_only_its_own_and_pinned_memory() -> Result<()> {
    let (first, second) = (new_stream()?, Stream::new(&Library::load()?, 1)?);
    let (x, pinned) = (
        Buffer::from_slice(&first, &[1.0_f32, 2.0])?,
        Pinned::zeros(&first, 2)?,
    );
    let graph = first.capture(|recording| pinned.copy_from(recording, &x))?;
    let cause = "a buffer is on device 0, and the stream on device 1";
    assert_refused(icffi::sum(&second, &x), 1, &format!("sum_f32: {cause}"));
    assert_refused(graph.launch(&second), 1, &format!("launch: {cause}"));
    let captured = second.capture(|recording| x.set_bytes(recording, 0));
    assert_refused(captured, 1, &format!("set_bytes: {cause}"));
    graph.launch(&first)?;
    assert_eq!(icffi::sum(&second, &pinned)?, 3.0);
    assert_eq!(
        unsafe { Stream::from_raw(second.library(), second.as_raw())? }.device(),
        1
    );
    Ok(())
}

#[test]
fn a_mailbox_whose_wait_failed_is_not_reused() -> Result<()> {
    let before = live_objects();
    let stream = new_stream()?;
    let x = Buffer::from_slice(&stream, &[1.0, 2.0])?;
    fail_next_wait();
    assert_eq!(icffi::sum(&stream, &x).unwrap_err().status(), Some(214));
    stream.synchronize()?;
    drop((stream, x));
    assert_eq!(live_objects() - before, 2, "the mailbox and its stream");
    Ok(())
}
