//! The functions of tests/wrappers/support.h, and what several tests share.
#![allow(dead_code)] // each test program uses a part

use icffi::{raw, Buffer, Library, Result, Stream};
use std::ffi::CString;
use std::os::raw::{c_char, c_int, c_void};
use std::time::Duration;

extern "C" {
    fn dlopen(path: *const c_char, flags: c_int) -> *mut c_void;
    fn dlsym(handle: *mut c_void, name: *const c_char) -> *mut c_void;
}

pub fn fixture(name: &str) -> String {
    let folder = std::env::var("ICFFI_TEST_FIXTURES").expect("scripts/test names the fixtures");
    format!("{folder}/lib{name}.so")
}

unsafe fn function<F>(name: &str) -> F {
    let path = CString::new(fixture("support")).unwrap();
    let name = CString::new(name).unwrap();
    let address = dlsym(dlopen(path.as_ptr(), 2), name.as_ptr());
    assert!(!address.is_null());
    std::mem::transmute_copy(&address)
}

/// Runs `body` while the stream is blocked, and fails if it waited for that stream.
pub fn while_blocked<T>(stream: &Stream, body: impl FnOnce() -> Result<T>) -> Result<T> {
    unsafe { function::<extern "C" fn(raw::Stream)>("block_stream")(stream.as_raw()) };
    let result = body();
    let held = unsafe { function::<extern "C" fn() -> bool>("unblock_stream")() };
    assert!(held, "a call waited for the blocked stream");
    result
}

pub fn foreign_stream() -> raw::Stream {
    unsafe { function::<extern "C" fn() -> raw::Stream>("foreign_stream")() }
}

pub fn live_objects() -> i64 {
    let count = unsafe { function::<extern "C" fn() -> i64>("live_objects")() };
    assert!(count >= 0, "this test needs the simulator");
    count
}

pub fn plan_failure(round: u32) -> bool {
    unsafe { function::<extern "C" fn(u32) -> bool>("plan_failure")(round) }
}

pub fn fail_next_wait() {
    unsafe { function::<extern "C" fn()>("fail_next_wait")() }
}

pub fn new_stream() -> Result<Stream> {
    Stream::new(&Library::load()?, 0)
}

/// Whether its work so far is still not done, after time enough.
pub fn is_held_up(stream: &Stream) -> Result<bool> {
    let event = stream.record()?;
    event.is_done()?;
    std::thread::sleep(Duration::from_millis(50));
    Ok(!event.is_done()?)
}

/// Small whole numbers, so that any order of additions is exact.
pub fn numbers(len: usize) -> Vec<f32> {
    (0..len).map(|i| (i * 7 % 23) as f32 - 9.0).collect()
}

/// What `argmax` should give, for finite numbers.
pub fn first_largest(values: &[f32]) -> (f32, i64) {
    let largest = values.iter().copied().fold(f32::NEG_INFINITY, f32::max);
    let index = values.iter().position(|&value| value == largest);
    (largest, index.map_or(-1, |index| index as i64))
}

/// Enough of them for a sum to use its workspace, and that sum.
pub fn many_numbers(stream: &Stream) -> Result<(Buffer<f32>, f32)> {
    let values = numbers(40_001);
    Ok((Buffer::from_slice(stream, &values)?, values.iter().sum()))
}

#[track_caller]
pub fn assert_refused<T: std::fmt::Debug>(result: Result<T>, status: raw::Status, message: &str) {
    let error = result.unwrap_err();
    assert_eq!(
        (error.status(), &*error.to_string()),
        (Some(status), message)
    );
}
