mod support;

use icffi::{Buffer, Pinned, Result};
use std::panic::{catch_unwind, AssertUnwindSafe};
use support::*;

#[test]
fn a_graph_replays_on_new_data_on_any_stream() -> Result<()> {
    let streams = [new_stream()?, new_stream()?];
    let (x, total) = many_numbers(&streams[0])?;
    let out = Pinned::zeros(&streams[0], 1)?;
    let doubled = Buffer::zeros(&streams[0], x.len())?;
    let graph = streams[0].capture(|recording| {
        icffi::scale(recording, &x, &doubled, 2.0)?;
        icffi::sum_into(recording, &doubled, &out)
    })?;
    drop(doubled);
    streams[0].synchronize()?;
    assert_eq!(*out.on_host()?, [0.0]);
    for round in 1..5 {
        icffi::scale(&streams[0], &x, &x, 2.0)?;
        while_blocked(&streams[round % 2], || graph.launch(&streams[round % 2]))?;
        assert_eq!(*out.on_host()?, [total * (2 << round) as f32]);
    }

    out.on_host()?[0] = 0.0;
    while_blocked(&streams[1], || {
        graph.launch(&streams[1])?;
        drop((graph, x));
        Ok(())
    })?;
    assert_eq!(*out.on_host()?, [total * 32.0]);
    Ok(())
}

#[test]
fn two_graphs_and_their_stream_run_at_once() -> Result<()> {
    let streams = [new_stream()?, new_stream()?, new_stream()?];
    let (x, total) = many_numbers(&streams[0])?;
    let (sum, max) = (
        Buffer::zeros(&streams[0], 1)?,
        Buffer::zeros(&streams[0], 1)?,
    );
    let summing = streams[0].capture(|recording| icffi::sum_into(recording, &x, &sum))?;
    let maxing = streams[0].capture(|recording| icffi::max_into(recording, &x, &max))?;
    maxing.launch(&streams[2])?;
    while_blocked(&streams[1], || {
        summing.launch(&streams[1])?;
        maxing.launch(&streams[2])?;
        assert_eq!(icffi::sum(&streams[0], &x)?, total);
        assert_eq!(max.to_vec(&streams[2])?, [13.0]);
        Ok(())
    })?;
    assert_eq!(sum.to_vec(&streams[1])?, [total]);
    Ok(())
}

#[test]
fn a_capture_refuses_what_it_cannot_hold_and_leaves_its_stream_free() -> Result<()> {
    let stream = new_stream()?;
    let x = Buffer::from_slice(&stream, &[1.0, 2.0])?;
    let (event, empty) = (stream.record()?, stream.capture(|_| Ok(()))?);
    let graph = stream.capture(|recording| {
        for (result, operation) in [
            (icffi::sum(recording, &x).map(drop), "sum"),
            (x.write(recording, &[0.0; 2]), "write"),
            (Buffer::<u8>::zeros(recording, 1).map(drop), "zeros"),
            (recording.synchronize(), "synchronize"),
            (recording.record().map(drop), "record"),
            (recording.wait(&event), "wait"),
            (recording.capture(|_| Ok(())).map(drop), "capture"),
            (empty.launch(recording), "launch"),
        ] {
            let message = format!("{operation}: this cannot be captured; do it before or after");
            assert_refused(result, 900, &message);
        }
        let pinned = Pinned::<f32>::zeros(&stream, 9)?;
        assert_eq!(icffi::sum(&stream, &pinned)?, 0.0);
        drop(pinned);
        icffi::scale(&stream, &x, &x, 10.0)?;
        icffi::scale(recording, &x, &x, 2.0)
    })?;
    empty.launch(&stream)?;
    graph.launch(&stream)?;
    assert_eq!(x.to_vec(&stream)?, [20.0, 40.0]);
    Ok(())
}

#[test]
fn a_capture_that_fails_or_panics_runs_nothing() -> Result<()> {
    let stream = new_stream()?;
    let x = Buffer::from_slice(&stream, &[1.0_f32, 2.0])?;
    let failed = stream.capture(|recording| {
        x.set_bytes(recording, 0)?;
        icffi::sum_into(recording, &x, &x)
    });
    assert_refused(failed, 1, "sum_f32: out overlaps in");
    let panicking = || stream.capture(|recording| x.set_bytes(recording, 0).map(|()| panic!()));
    assert!(catch_unwind(AssertUnwindSafe(panicking)).is_err());
    assert_eq!(icffi::sum(&stream, &x)?, 3.0);
    Ok(())
}
