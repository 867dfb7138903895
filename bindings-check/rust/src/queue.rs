use crate::library::runtime;
use crate::{raw, Library, Result};
use std::ptr;
use std::sync::atomic::AtomicBool;
use std::sync::Arc;

/// The driver's stream. Memory that was used on it keeps it after its `Stream` is gone.
#[derive(Debug)]
pub(crate) struct Queue {
    pub library: Library,
    pub handle: raw::Stream,
    pub device: i32,
    /// Its `Stream` is gone, so it gets no more kernels.
    pub retired: AtomicBool,
    owned: bool,
}

// SAFETY: the driver lets any threads use a stream at once, and icffi finds its context.
unsafe impl Send for Queue {}
unsafe impl Sync for Queue {}

impl Queue {
    pub fn create(library: &Library, device: i32) -> Result<Arc<Self>> {
        let mut handle = ptr::null_mut();
        // SAFETY: it only writes `handle`.
        unsafe { runtime!(library, stream_create(device, &mut handle))? };
        Ok(Self::new(library, handle, device, true))
    }

    pub fn create_beside(&self) -> Result<Arc<Self>> {
        let mut handle = ptr::null_mut();
        // SAFETY: `self.handle` is valid.
        unsafe { runtime!(self.library, stream_create_beside(self.handle, &mut handle))? };
        Ok(Self::new(&self.library, handle, self.device, true))
    }

    /// # Safety
    /// `handle` outlives the result.
    pub unsafe fn borrow(library: &Library, handle: raw::Stream) -> Result<Arc<Self>> {
        let mut device = 0;
        // SAFETY: the caller's promise.
        unsafe {
            runtime!(library, stream_device(handle, &mut device))?;
            runtime!(library, preload(handle))?;
        }
        Ok(Self::new(library, handle, device, false))
    }

    fn new(library: &Library, handle: raw::Stream, device: i32, owned: bool) -> Arc<Self> {
        Arc::new(Self {
            library: library.clone(),
            handle,
            device,
            retired: AtomicBool::new(false),
            owned,
        })
    }

    /// Later work here waits for what `other` has been given so far.
    pub fn follow(&self, other: &Queue) -> Result<()> {
        if self.handle == other.handle {
            return Ok(());
        }
        // SAFETY: both handles are valid.
        unsafe { runtime!(self.library, stream_follow(self.handle, other.handle)) }
    }

    pub fn synchronize(&self) -> Result<()> {
        // SAFETY: the handle is valid.
        unsafe { runtime!(self.library, stream_synchronize(self.handle)) }
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        if self.owned {
            // SAFETY: nothing else has the handle. Work that is on it still runs.
            unsafe { (self.library.runtime().stream_destroy)(self.handle) };
        }
    }
}
