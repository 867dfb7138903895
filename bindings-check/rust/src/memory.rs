//! An allocation, and the order of its uses across streams.

use crate::library::runtime;
use crate::queue::Queue;
use crate::{lock, Error, Library, Result};
use std::os::raw::c_void;
use std::ptr;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex};

#[derive(Debug)]
pub(crate) struct Memory {
    pub ptr: *mut c_void,
    library: Library,
    kind: Kind,
    state: Mutex<State>,
}

// SAFETY: the pointer is only used under `state`'s lock, or by the host while `on_host` is set.
unsafe impl Send for Memory {}
unsafe impl Sync for Memory {}

#[derive(Debug)]
enum Kind {
    Device(i32),
    Pinned,
    /// Pinned too, but each use has been waited for.
    Mailbox,
    /// Its producer may use it between any two of our calls.
    Borrowed(Arc<Queue>),
}

#[derive(Debug, Default)]
struct State {
    /// The stream that last wrote it, and then those that have read it since.
    users: Vec<Arc<Queue>>,
    on_host: bool,
}

/// What one call does with one allocation.
#[derive(Clone, Copy)]
pub(crate) struct Use<'a> {
    pub memory: &'a Arc<Memory>,
    pub writes: bool,
}

impl Memory {
    pub fn on_device(queue: &Arc<Queue>, bytes: u64) -> Result<Arc<Self>> {
        let mut ptr = ptr::null_mut();
        // SAFETY: the handle is valid.
        unsafe { runtime!(queue.library, alloc(queue.handle, bytes, &mut ptr))? };
        let memory = Self::new(queue, ptr, Kind::Device(queue.device));
        lock(&memory.state).users.push(queue.clone());
        Ok(memory)
    }

    pub fn pinned(queue: &Queue, bytes: u64) -> Result<Arc<Self>> {
        let mut ptr = ptr::null_mut();
        // SAFETY: the handle is valid.
        unsafe { runtime!(queue.library, pinned_alloc(queue.handle, bytes, &mut ptr))? };
        Ok(Self::new(queue, ptr, Kind::Pinned))
    }

    pub fn mailbox(queue: &Queue) -> Result<Arc<Self>> {
        let mut ptr = ptr::null_mut();
        // SAFETY: the handle is valid.
        unsafe { runtime!(queue.library, mailbox_acquire(queue.handle, &mut ptr))? };
        Ok(Self::new(queue, ptr, Kind::Mailbox))
    }

    pub fn borrowed(producer: &Arc<Queue>, ptr: *mut c_void) -> Arc<Self> {
        Self::new(producer, ptr, Kind::Borrowed(producer.clone()))
    }

    fn new(queue: &Queue, ptr: *mut c_void, kind: Kind) -> Arc<Self> {
        Arc::new(Self {
            ptr,
            library: queue.library.clone(),
            kind,
            state: Mutex::default(),
        })
    }

    /// Waits for the streams that use it, and keeps them out until `return_from_host`.
    pub fn lend_to_host(&self, operation: &'static str) -> Result<()> {
        let mut state = lock(&self.state);
        state.check_not_on_host(operation)?;
        state.users.iter().try_for_each(|user| user.synchronize())?;
        state.users.clear();
        state.on_host = true;
        Ok(())
    }

    pub fn return_from_host(&self) {
        lock(&self.state).on_host = false;
    }

    #[inline]
    pub fn check_reachable(&self, operation: &'static str, queue: &Queue) -> Result<()> {
        let device = match &self.kind {
            Kind::Device(device) => *device,
            Kind::Borrowed(producer) => producer.device,
            Kind::Pinned | Kind::Mailbox => queue.device,
        };
        if device == queue.device {
            return Ok(());
        }
        let other = queue.device;
        let cause = format!("a buffer is on device {device}, and the stream on device {other}");
        Err(Error::invalid(operation, cause))
    }

    fn free(&self) -> Result<()> {
        let users = &lock(&self.state).users;
        // SAFETY: nothing holds the memory any more, and the free comes after each user's work.
        match self.kind {
            Kind::Device(_) => unsafe {
                users.iter().try_for_each(|user| users[0].follow(user))?;
                runtime!(self.library, free(users[0].handle, self.ptr))
            },
            Kind::Pinned => unsafe {
                users.iter().try_for_each(|user| user.synchronize())?;
                runtime!(self.library, pinned_free(self.ptr))
            },
            Kind::Mailbox => unsafe { runtime!(self.library, mailbox_release(self.ptr)) },
            Kind::Borrowed(_) => Ok(()),
        }
    }
}

impl Drop for Memory {
    fn drop(&mut self) {
        // After a failure of the driver, only a leak is safe.
        let _ = self.free();
    }
}

impl State {
    #[inline]
    fn check_not_on_host(&self, operation: &'static str) -> Result<()> {
        if self.on_host {
            let cause = "the host is using this pinned memory";
            return Err(Error::invalid(operation, cause.into()));
        }
        Ok(())
    }

    /// Makes `queue` wait for the earlier uses that conflict with this one.
    #[inline]
    fn admit(&mut self, queue: &Arc<Queue>, writes: bool) -> Result<()> {
        let known = self.users.iter().any(|user| Arc::ptr_eq(user, queue));
        if known && (!writes || self.users.len() == 1) {
            return Ok(());
        }
        self.admit_anew(queue, writes)
    }

    #[cold]
    fn admit_anew(&mut self, queue: &Arc<Queue>, writes: bool) -> Result<()> {
        let mut users = Vec::new();
        for (place, user) in self.users.iter().enumerate() {
            // A new reader takes the place of retired ones, which would pile up otherwise.
            let replaced = writes || (place > 0 && user.retired.load(Ordering::Relaxed));
            if replaced || place == 0 {
                queue.follow(user)?;
            }
            if !replaced {
                users.push(user.clone());
            }
        }
        users.push(queue.clone());
        self.users = users;
        Ok(())
    }
}

/// Runs `enqueue`, which puts work on `queue`, in order with all other work on the same memory.
pub(crate) fn in_order(
    operation: &'static str,
    queue: &Arc<Queue>,
    uses: &mut [Use],
    enqueue: impl FnOnce() -> Result<()>,
) -> Result<()> {
    // All threads lock in the order of addresses. Of two uses of one memory, the write counts.
    uses.sort_unstable_by_key(|each| (Arc::as_ptr(each.memory), !each.writes));
    lock_and_enqueue(operation, queue, uses, enqueue)
}

/// Recursion keeps the guards on the stack, where a vector would cost an allocation.
fn lock_and_enqueue(
    operation: &'static str,
    queue: &Arc<Queue>,
    uses: &[Use],
    enqueue: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let Use { memory, writes } = match uses.first() {
        Some(&first) => first,
        None => return enqueue(),
    };
    let same = uses
        .iter()
        .take_while(|each| Arc::ptr_eq(each.memory, memory));
    let others = &uses[same.count()..];
    memory.check_reachable(operation, queue)?;
    let mut state = lock(&memory.state);
    state.check_not_on_host(operation)?;
    if let Kind::Borrowed(producer) = &memory.kind {
        queue.follow(producer)?;
        lock_and_enqueue(operation, queue, others, enqueue)?;
        return producer.follow(queue);
    }
    state.admit(queue, writes)?;
    lock_and_enqueue(operation, queue, others, enqueue)
}
