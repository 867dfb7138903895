//! CUDA kernels through `libicffi.so`, which is loaded at run time.
//!
//! ```
//! use icffi::{Buffer, Library, Stream};
//!
//! let stream = Stream::new(&Library::load()?, 0)?;
//! let x = Buffer::from_slice(&stream, &[1.0, 2.0, 3.0, 4.0])?;
//! assert_eq!(icffi::sum(&stream, &x)?, 10.0);
//! # Ok::<(), icffi::Error>(())
//! ```
//!
//! A call that takes its outputs as [`Buffer`]s enqueues and returns. One that gives a value waits
//! for the stream.
#![warn(missing_docs, unsafe_op_in_unsafe_fn)]

mod buffer;
mod element;
mod error;
mod event;
mod graph;
mod library;
mod mailbox;
mod memory;
mod offsets;
#[rustfmt::skip]
mod operations;
mod package;
mod pinned;
mod queue;
pub mod raw;
mod stream;

pub use buffer::Buffer;
pub use element::{Bf16, Element, Number, Stats, F16};
pub use error::{Error, Result};
pub use event::Event;
pub use graph::Graph;
pub use library::{Device, Library};
pub use offsets::Offsets;
pub use operations::*;
pub use package::{Argument, Geometry, PackageKernel};
pub use pinned::{HostView, Pinned};
pub use raw::EXACT_PARTIAL_LEN;
pub use stream::Stream;

use std::sync::{Mutex, MutexGuard, PoisonError};

/// No caller's code runs under this crate's locks, so what they guard is whole after a panic.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
