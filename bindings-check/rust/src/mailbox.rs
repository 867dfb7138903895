//! The pinned memory through which results reach the host.

use crate::memory::Memory;
use crate::queue::Queue;
use crate::raw::MAILBOX_BYTES;
use crate::{Buffer, Element, Result};
use std::mem::{self, size_of};
use std::sync::Arc;

#[derive(Debug)]
pub(crate) struct Mailbox(Arc<Memory>);

/// A copy of what a mailbox held.
pub(crate) struct Mail([u8; MAILBOX_BYTES]);

impl Mailbox {
    pub fn acquire(queue: &Queue) -> Result<Self> {
        Memory::mailbox(queue).map(Self)
    }

    /// The place for one result, at this byte.
    pub fn slot<T: Element>(&self, offset: usize) -> Buffer<T> {
        assert!(offset + size_of::<T>() <= MAILBOX_BYTES);
        Buffer::over(self.0.clone(), offset, 1)
    }

    /// Waits for `queue`, the only one that writes it.
    pub fn collect(&self, queue: &Queue) -> Result<Mail> {
        if let Err(error) = queue.synchronize() {
            // The kernel may yet write it, so no other stream may get it.
            mem::forget(self.0.clone());
            return Err(error);
        }
        // SAFETY: the host can read a mailbox, and this one's work is done.
        Ok(Mail(unsafe { *self.0.ptr.cast() }))
    }
}

impl Mail {
    /// The result in the slot at this byte.
    pub fn at<T: Element>(&self, offset: usize) -> T {
        let bytes = &self.0[offset..][..size_of::<T>()];
        // SAFETY: any bits are an element.
        unsafe { bytes.as_ptr().cast::<T>().read_unaligned() }
    }
}
