use crate::library::runtime;
use crate::memory::{in_order, Memory, Use};
use crate::raw::{In, Out};
use crate::{Element, Error, Result, Stream};
use std::marker::PhantomData;
use std::mem::size_of;
use std::ops::{Bound, RangeBounds};
use std::sync::Arc;

/// Elements in memory that a GPU can reach, or a slice of them. Clones and slices share the memory,
/// which is freed after the last of them, of its graphs and of its queued work.
///
/// The host never holds a reference into it, so calls write through `&Buffer`, and one buffer can
/// be both input and output. Calls that share memory take effect in the order in which they were
/// made, on whichever streams.
#[derive(Clone, Debug)]
pub struct Buffer<T: Element> {
    pub(crate) memory: Arc<Memory>,
    start_bytes: usize,
    len: usize,
    element: PhantomData<T>,
}

impl<T: Element> Buffer<T> {
    /// Allocates on the stream's GPU, and enqueues the zeroing.
    pub fn zeros(stream: &Stream, len: usize) -> Result<Self> {
        let buffer = Self::allocate("zeros", stream, len)?;
        buffer.set_bytes(stream, 0)?;
        Ok(buffer)
    }

    /// Allocates on the stream's GPU, copies and waits.
    pub fn from_slice(stream: &Stream, values: &[T]) -> Result<Self> {
        let buffer = Self::allocate("from_slice", stream, values.len())?;
        buffer.write(stream, values)?;
        Ok(buffer)
    }

    /// Borrows memory that work on `producer` makes or uses. A call on another stream waits for
    /// `producer`, which then waits for that call.
    ///
    /// # Safety
    /// The GPU of `producer` can reach `len` elements at `ptr`. Their owner uses them only in that
    /// stream's order. It frees them in that order too, once the result, its clones and slices, and
    /// the graphs that use them are dropped.
    pub unsafe fn from_raw(producer: &Stream, ptr: *mut T, len: usize) -> Result<Self> {
        let queue = producer.direct("from_raw")?;
        Self::bytes_of("from_raw", len)?;
        Ok(Self::over(Memory::borrowed(queue, ptr.cast()), 0, len))
    }

    /// The caller writes all of it.
    pub(crate) fn allocate(operation: &'static str, stream: &Stream, len: usize) -> Result<Self> {
        let memory = Memory::on_device(stream.direct(operation)?, Self::bytes_of(operation, len)?)?;
        Ok(Self::over(memory, 0, len))
    }

    pub(crate) fn bytes_of(operation: &'static str, len: usize) -> Result<u64> {
        match len.checked_mul(size_of::<T>()) {
            Some(bytes) if bytes <= isize::MAX as usize => Ok(bytes as u64),
            _ => Err(Error::invalid(
                operation,
                format!("{len} elements overflow the address space"),
            )),
        }
    }

    pub(crate) fn over(memory: Arc<Memory>, start_bytes: usize, len: usize) -> Self {
        Self {
            memory,
            start_bytes,
            len,
            element: PhantomData,
        }
    }

    /// The number of elements.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether it has no elements.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// A part of the same memory.
    pub fn slice(&self, range: impl RangeBounds<usize>) -> Result<Self> {
        let start = match range.start_bound() {
            Bound::Included(&start) => start,
            Bound::Excluded(&before) => before.saturating_add(1),
            Bound::Unbounded => 0,
        };
        let end = match range.end_bound() {
            Bound::Included(&last) => last.saturating_add(1),
            Bound::Excluded(&end) => end,
            Bound::Unbounded => self.len,
        };
        if start > end || end > self.len {
            let cause = format!("{start}..{end} is not within {} elements", self.len);
            return Err(Error::invalid("slice", cause));
        }
        let start_bytes = self.start_bytes + start * size_of::<T>();
        Ok(Self::over(self.memory.clone(), start_bytes, end - start))
    }

    /// Copies from the host, and waits.
    pub fn write(&self, stream: &Stream, values: &[T]) -> Result<()> {
        self.check_len("write", values.len())?;
        self.copy_and_wait(
            "write",
            stream,
            self.writing(),
            self.as_ptr(),
            values.as_ptr(),
        )
    }

    /// Copies to the host, and waits.
    pub fn read(&self, stream: &Stream, values: &mut [T]) -> Result<()> {
        self.check_len("read", values.len())?;
        self.copy_and_wait(
            "read",
            stream,
            self.reading(),
            values.as_mut_ptr(),
            self.as_ptr(),
        )
    }

    /// Copies into a new vector, and waits.
    pub fn to_vec(&self, stream: &Stream) -> Result<Vec<T>> {
        let mut values = vec![T::default(); self.len];
        self.read(stream, &mut values)?;
        Ok(values)
    }

    /// Enqueues a copy of `source`, which has the same length and does not overlap.
    pub fn copy_from(&self, stream: &Stream, source: &Self) -> Result<()> {
        self.check_len("copy_from", source.len)?;
        let (to, from) = (self.as_ptr().cast(), source.as_ptr().cast());
        // SAFETY: both ranges are within their memory, which outlives the copy.
        stream.enqueue(
            "copy_from",
            &mut [source.reading(), self.writing()],
            || unsafe {
                runtime!(
                    stream.library(),
                    copy(stream.as_raw(), to, from, self.bytes())
                )
            },
        )
    }

    /// Enqueues setting each byte to `value`.
    pub fn set_bytes(&self, stream: &Stream, value: u8) -> Result<()> {
        let to = self.as_ptr().cast();
        // SAFETY: the range is within its memory, which outlives the work.
        stream.enqueue("set_bytes", &mut [self.writing()], || unsafe {
            runtime!(
                stream.library(),
                memset(stream.as_raw(), to, value, self.bytes())
            )
        })
    }

    /// Makes `stream` wait now for the others that use this memory, as a write on it would. It then
    /// does not wait for what they are given in between.
    pub fn move_to(&self, stream: &Stream) -> Result<()> {
        stream.enqueue("move_to", &mut [self.writing()], || Ok(()))
    }

    /// The first element's address. Other code may use it on a stream after [`Self::move_to`].
    pub fn as_ptr(&self) -> *mut T {
        self.memory
            .ptr
            .cast::<u8>()
            .wrapping_add(self.start_bytes)
            .cast()
    }

    pub(crate) fn as_in(&self) -> In<T> {
        In {
            ptr: self.as_ptr(),
            len: self.len as u64,
        }
    }

    pub(crate) fn as_out(&self) -> Out<T> {
        Out {
            ptr: self.as_ptr(),
            len: self.len as u64,
        }
    }

    pub(crate) fn reading(&self) -> Use<'_> {
        Use {
            memory: &self.memory,
            writes: false,
        }
    }

    pub(crate) fn writing(&self) -> Use<'_> {
        Use {
            memory: &self.memory,
            writes: true,
        }
    }

    fn bytes(&self) -> u64 {
        (self.len * size_of::<T>()) as u64
    }

    fn check_len(&self, operation: &'static str, other: usize) -> Result<()> {
        if other == self.len {
            return Ok(());
        }
        let cause = format!(
            "the lengths differ: {} in the buffer, and {other}",
            self.len
        );
        Err(Error::invalid(operation, cause))
    }

    /// Without the stream's lock, so that other threads can go on enqueuing.
    fn copy_and_wait(
        &self,
        operation: &'static str,
        stream: &Stream,
        own: Use,
        to: *mut T,
        from: *const T,
    ) -> Result<()> {
        let queue = stream.direct(operation)?;
        in_order(operation, queue, &mut [own], || {
            // SAFETY: the caller's slice is as long as this buffer, and borrowed until the wait ends.
            unsafe {
                runtime!(
                    queue.library,
                    copy(queue.handle, to.cast(), from.cast(), self.bytes())
                )?
            };
            queue.synchronize()
        })
    }
}
