use crate::memory::Memory;
use crate::{Buffer, Element, Result, Stream};
use std::ops::{Deref, DerefMut};
use std::ptr::NonNull;
use std::slice;

/// A [`Buffer`] in page-locked host memory. Kernels and [`Buffer::copy_from`] use it on any GPU,
/// without waiting and also in a graph. The drop that frees it waits for its work.
#[derive(Clone, Debug)]
pub struct Pinned<T: Element>(Buffer<T>);

/// The elements of a [`Pinned`], as a slice. While it exists, calls and graph launches that use
/// that memory are refused. It cannot outlive the memory:
///
/// ```compile_fail,E0505
/// fn dangle(pinned: icffi::Pinned<f32>) -> icffi::Result<f32> {
///     let view = pinned.on_host()?;
///     drop(pinned);
///     Ok(view[0])
/// }
/// ```
#[derive(Debug)]
pub struct HostView<'a, T: Element>(&'a Buffer<T>);

impl<T: Element> Pinned<T> {
    /// Allocates zeros, in the stream's context.
    pub fn zeros(stream: &Stream, len: usize) -> Result<Self> {
        let memory = Memory::pinned(
            stream.direct("zeros")?,
            Buffer::<T>::bytes_of("zeros", len)?,
        )?;
        let buffer = Buffer::<T>::over(memory, 0, len);
        // SAFETY: that many elements are there, and nobody else has them yet.
        unsafe { first(&buffer).write_bytes(0, len) };
        Ok(Self(buffer))
    }

    /// Waits for the streams that use it. There can be one view at a time.
    pub fn on_host(&self) -> Result<HostView<'_, T>> {
        self.0.memory.lend_to_host("on_host")?;
        Ok(HostView(&self.0))
    }
}

/// An empty buffer's address is null, which a slice's may not be.
fn first<T: Element>(buffer: &Buffer<T>) -> *mut T {
    NonNull::new(buffer.as_ptr())
        .unwrap_or(NonNull::dangling())
        .as_ptr()
}

impl<T: Element> Deref for Pinned<T> {
    type Target = Buffer<T>;

    fn deref(&self) -> &Buffer<T> {
        &self.0
    }
}

impl<T: Element> Deref for HostView<'_, T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        // SAFETY: the memory is lent to this view alone.
        unsafe { slice::from_raw_parts(first(self.0), self.0.len()) }
    }
}

impl<T: Element> DerefMut for HostView<'_, T> {
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: the memory is lent to this view alone.
        unsafe { slice::from_raw_parts_mut(first(self.0), self.0.len()) }
    }
}

impl<T: Element> Drop for HostView<'_, T> {
    fn drop(&mut self) {
        self.0.memory.return_from_host();
    }
}
