//! Launch semantics, and memory that queued work still uses.
mod support;

use icffi::{Buffer, Pinned, Result, Stream};
use std::{ptr, thread};
use support::*;

#[test]
fn calls_return_while_the_stream_is_blocked_and_run_in_order() -> Result<()> {
    let stream = new_stream()?;
    let x = Buffer::from_slice(&stream, &[1.0, 2.0])?;
    let out = Pinned::zeros(&stream, 1)?;
    while_blocked(&stream, || {
        let y = Buffer::zeros(&stream, 2)?;
        icffi::vector_add(&stream, &x, &y, &y)?;
        icffi::scale(&stream, &y, &y, 10.0)?;
        icffi::vector_add(&stream, &x, &y, &y)?;
        icffi::sum_into(&stream, &y, &out)?;
        assert!(is_held_up(&stream)?);
        assert_eq!(unsafe { out.as_ptr().read_volatile() }, 0.0);
        Ok(())
    })?;
    assert_eq!(*out.on_host()?, [33.0]);
    Ok(())
}

#[test]
fn another_stream_reads_after_a_write_and_writes_after_a_read() -> Result<()> {
    let (first, second) = (new_stream()?, new_stream()?);
    let x = Buffer::from_slice(&first, &[1.0, 2.0])?;
    let out = Buffer::zeros(&second, 1)?;
    while_blocked(&first, || {
        icffi::scale(&first, &x, &x, 10.0)?;
        icffi::sum_into(&second, &x, &out)
    })?;
    assert_eq!(out.to_vec(&second)?, [30.0]);

    while_blocked(&second, || {
        icffi::max_into(&second, &x, &out)?;
        icffi::scale(&first, &x, &x, 0.0)?;
        assert!(is_held_up(&first)?);
        Ok(())
    })?;
    assert_eq!(out.to_vec(&first)?, [20.0]);
    Ok(())
}

#[test]
fn readers_do_not_wait_for_each_other_nor_a_moved_buffer_for_later_work() -> Result<()> {
    let (writer, blocked, free) = (new_stream()?, new_stream()?, new_stream()?);
    let (shared, total) = many_numbers(&writer)?;
    let (moved, out) = (many_numbers(&blocked)?.0, Buffer::zeros(&blocked, 1)?);
    moved.move_to(&free)?;
    while_blocked(&blocked, || {
        icffi::sum_into(&blocked, &shared, &out)?;
        assert_eq!(icffi::sum(&free, &shared)?, total);
        assert_eq!(icffi::sum(&free, &moved)?, total);
        Ok(())
    })
}

#[test]
fn a_drop_waits_for_the_readers_on_the_device_and_not_on_the_host() -> Result<()> {
    let (writer, reader) = (new_stream()?, new_stream()?);
    let (x, total) = many_numbers(&writer)?;
    let out = Buffer::zeros(&reader, 1)?;
    while_blocked(&reader, || {
        icffi::sum_into(&reader, &x, &out)?;
        drop(x);
        assert!(is_held_up(&writer)?);
        Ok(())
    })?;
    drop(reader);
    assert_eq!(out.to_vec(&writer)?, [total]);
    Ok(())
}

#[test]
fn pinned_memory_is_the_hosts_or_the_streams_and_never_both() -> Result<()> {
    let stream = new_stream()?;
    let (pinned, x) = (
        Pinned::<f32>::zeros(&stream, 2)?,
        Buffer::zeros(&stream, 2)?,
    );
    let graph = stream.capture(|recording| x.copy_from(recording, &pinned))?;
    let mut view = pinned.on_host()?;
    assert_eq!(*view, [0.0; 2]);
    view[1] = 5.0;
    let in_use = |operation| format!("{operation}: the host is using this pinned memory");
    assert_refused(icffi::sum(&stream, &pinned), 1, &in_use("sum_f32"));
    assert_refused(graph.launch(&stream), 1, &in_use("launch"));
    assert_refused(pinned.clone().on_host(), 1, &in_use("on_host"));
    drop(view);

    graph.launch(&stream)?;
    pinned.on_host()?[1] = 6.0;
    icffi::saxpy(&stream, &pinned, &x, 10.0)?;
    drop((graph, pinned));
    assert_eq!(x.to_vec(&stream)?, [0.0, 65.0]);
    assert!(Pinned::<f64>::zeros(&stream, 0)?.on_host()?.is_empty());
    Ok(())
}

#[test]
fn events_order_streams_and_tell_time() -> Result<()> {
    let (first, second) = (new_stream()?, new_stream()?);
    let start = first.record()?;
    start.synchronize()?;
    let end = while_blocked(&first, || {
        let end = first.record()?;
        second.wait(&end)?;
        assert!(is_held_up(&second)? && start.is_done()? && !end.is_done()?);
        Ok(end)
    })?;
    assert!(end.milliseconds_since(&start)? >= 49.0);
    assert!(end.is_done()?);
    Ok(())
}

#[test]
fn borrowed_memory_keeps_its_producers_order() -> Result<()> {
    let own = new_stream()?;
    let (runtime, foreign) = (own.library().runtime(), foreign_stream());
    let mut ptr = ptr::null_mut();
    assert_eq!(unsafe { (runtime.alloc)(foreign, 4, &mut ptr) }, 0);
    let produce = |byte| assert_eq!(unsafe { (runtime.memset)(foreign, ptr, byte, 4) }, 0);
    let producer = unsafe { Stream::from_raw(own.library(), foreign)? };
    let x = unsafe { Buffer::<u8>::from_raw(&producer, ptr.cast(), 4)? };
    let seen = Buffer::zeros(&own, 4)?;
    for byte in [1, 2] {
        while_blocked(&producer, || {
            produce(byte);
            seen.copy_from(&own, &x)
        })?;
        assert_eq!(seen.to_vec(&own)?, [byte; 4]);
    }
    while_blocked(&own, || {
        seen.copy_from(&own, &x)?;
        produce(3);
        assert!(is_held_up(&producer)?);
        Ok(())
    })?;
    assert_eq!(seen.to_vec(&own)?, [2; 4]);

    let (y, total) = many_numbers(&producer)?;
    let graph = producer.capture(|recording| icffi::scale(recording, &y, &y, 2.0))?;
    graph.launch(&producer)?;
    assert_eq!(icffi::sum(&producer, &y)?, 2.0 * total);
    drop((graph, x, y, producer));
    assert_eq!(unsafe { (runtime.free)(foreign, ptr) }, 0);
    assert_eq!(unsafe { (runtime.stream_synchronize)(foreign) }, 0);

    let default = unsafe { Stream::from_raw(own.library(), ptr::null_mut())? };
    assert_eq!(icffi::sum(&default, &many_numbers(&own)?.0)?, total);
    Ok(())
}

#[test]
fn threads_share_streams_buffers_and_a_graph() -> Result<()> {
    let shared = new_stream()?;
    let (x, total) = many_numbers(&shared)?;
    let (one, count) = (
        Buffer::from_slice(&shared, &[1.0])?,
        Buffer::zeros(&shared, 1)?,
    );
    let graph = shared.capture(|recording| icffi::saxpy(recording, &one, &count, 1.0))?;
    let work = |factor: f32| -> Result<()> {
        let own = new_stream()?;
        let scaled = Buffer::zeros(&own, x.len())?;
        for stream in [&own, &shared, &shared, &own] {
            icffi::scale(stream, &x, &scaled, factor)?;
            assert_eq!(icffi::sum(&shared, &scaled)?, factor * total);
            graph.launch(stream)?;
        }
        Ok(())
    };
    thread::scope(|scope| {
        for factor in 0..16_u8 {
            scope.spawn(move || work(factor.into()).unwrap());
        }
    });
    assert_eq!(count.to_vec(&shared)?, [64.0]);
    Ok(())
}
