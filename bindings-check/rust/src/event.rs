use crate::library::runtime;
use crate::{raw, Library, Result, Stream};
use std::ptr;

/// The work that a stream had been given at some moment.
#[derive(Debug)]
pub struct Event {
    library: Library,
    handle: raw::Event,
}

// SAFETY: it is recorded once, before it is shared, and the driver lets any thread read it.
unsafe impl Send for Event {}
unsafe impl Sync for Event {}

impl Stream {
    /// Marks the work so far.
    pub fn record(&self) -> Result<Event> {
        let queue = self.direct("record")?;
        let mut event = Event {
            library: queue.library.clone(),
            handle: ptr::null_mut(),
        };
        // SAFETY: the handles are valid.
        unsafe {
            runtime!(queue.library, event_create(queue.handle, &mut event.handle))?;
            runtime!(queue.library, event_record(queue.handle, event.handle))?;
        }
        Ok(event)
    }

    /// Makes later work here wait for the event. The host does not wait.
    pub fn wait(&self, event: &Event) -> Result<()> {
        let queue = self.direct("wait")?;
        // SAFETY: the handles are valid.
        unsafe { runtime!(queue.library, stream_wait(queue.handle, event.handle)) }
    }
}

impl Event {
    /// Whether the work is done. It does not wait.
    pub fn is_done(&self) -> Result<bool> {
        let mut done = 0;
        // SAFETY: the handle is valid.
        unsafe { runtime!(self.library, event_query(self.handle, &mut done))? };
        Ok(done != 0)
    }

    /// Waits for the work.
    pub fn synchronize(&self) -> Result<()> {
        // SAFETY: the handle is valid.
        unsafe { runtime!(self.library, event_synchronize(self.handle)) }
    }

    /// Waits for both events, and gives the GPU's time between them. It is negative if `start` was
    /// the later one.
    pub fn milliseconds_since(&self, start: &Event) -> Result<f32> {
        let mut milliseconds = 0.0;
        start.synchronize()?;
        self.synchronize()?;
        // SAFETY: the handles are valid.
        unsafe {
            runtime!(
                self.library,
                event_elapsed(start.handle, self.handle, &mut milliseconds)
            )?
        };
        Ok(milliseconds)
    }

    /// Its `cudaEvent_t`, for another binding's stream to wait for.
    pub fn as_raw(&self) -> raw::Event {
        self.handle
    }
}

impl Drop for Event {
    fn drop(&mut self) {
        // SAFETY: nothing else has the handle, and waits for it go on.
        unsafe { (self.library.runtime().event_destroy)(self.handle) };
    }
}
