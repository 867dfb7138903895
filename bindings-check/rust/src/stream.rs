use crate::graph::Kept;
use crate::mailbox::{Mail, Mailbox};
use crate::memory::{in_order, Memory, Use};
use crate::queue::Queue;
use crate::raw::{self, Kernels, LaunchParams, Out, Status, Value};
use crate::{lock, Error, Library, Result};
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex};

/// A kernel's name, and where to find it.
pub(crate) type Kernel<F> = (&'static str, fn(&Kernels) -> F);

/// `CU_STREAM_PER_THREAD`
const PER_THREAD_STREAM: usize = 2;

/// A queue of work on one GPU, with a workspace of its own. Threads may share it. Dropping it does
/// not wait, and its work still runs.
#[derive(Debug)]
pub struct Stream {
    pub(crate) queue: Arc<Queue>,
    pub(crate) scratch: Arc<Memory>,
    /// For the stream of a capture: what its calls have used.
    pub(crate) recorded: Option<Mutex<Kept>>,
    calling: Mutex<()>,
    mailbox: Mutex<Mailbox>,
}

impl Stream {
    /// Makes a stream on the GPU with this number. It does not wait for the default stream.
    pub fn new(library: &Library, device: i32) -> Result<Self> {
        Self::live(Queue::create(library, device)?)
    }

    /// Borrows a `cudaStream_t` or `CUstream`, such as cudarc's or PyTorch's.
    ///
    /// # Safety
    /// The stream stays valid until the result, and each buffer, event and graph used with it, are
    /// dropped. Its owner does not capture it during any of their calls or drops. For the NULL
    /// stream, all threads that make those calls have the same current context.
    pub unsafe fn from_raw(library: &Library, handle: raw::Stream) -> Result<Self> {
        if handle as usize == PER_THREAD_STREAM {
            let cause = "the per-thread stream is another stream on each thread";
            return Err(Error::invalid("from_raw", cause.into()));
        }
        // SAFETY: the caller's promise.
        Self::live(unsafe { Queue::borrow(library, handle)? })
    }

    fn live(queue: Arc<Queue>) -> Result<Self> {
        Self::assemble(queue.clone(), &queue, None)
    }

    /// A stream for a capture, so that nothing else that happens on this one is recorded.
    pub(crate) fn recorder(&self) -> Result<Self> {
        let queue = self.direct("capture")?;
        Self::assemble(queue.create_beside()?, queue, Some(Mutex::default()))
    }

    fn assemble(
        queue: Arc<Queue>,
        allocator: &Arc<Queue>,
        recorded: Option<Mutex<Kept>>,
    ) -> Result<Self> {
        Ok(Self {
            queue,
            scratch: Memory::on_device(allocator, raw::WORKSPACE_BYTES as u64)?,
            recorded,
            calling: Mutex::default(),
            mailbox: Mutex::new(Mailbox::acquire(allocator)?),
        })
    }

    /// Waits for all of its work.
    pub fn synchronize(&self) -> Result<()> {
        self.direct("synchronize")?.synchronize()
    }

    /// The number of its GPU.
    pub fn device(&self) -> i32 {
        self.queue.device
    }

    /// The library that it calls.
    pub fn library(&self) -> &Library {
        &self.queue.library
    }

    /// Its `cudaStream_t`.
    pub fn as_raw(&self) -> raw::Stream {
        self.queue.handle
    }

    /// The queue, for what a graph cannot hold.
    pub(crate) fn direct(&self, operation: &'static str) -> Result<&Arc<Queue>> {
        match self.recorded {
            None => Ok(&self.queue),
            Some(_) => Err(Error::Call {
                operation,
                status: raw::STREAM_CAPTURE_UNSUPPORTED,
                cause: "this cannot be captured; do it before or after".into(),
            }),
        }
    }

    /// Runs `work`, which enqueues here and touches no memory but `uses` and the workspace.
    pub(crate) fn enqueue(
        &self,
        operation: &'static str,
        uses: &mut [Use],
        work: impl FnOnce() -> Result<()>,
    ) -> Result<()> {
        let work = || {
            let _alone = lock(&self.calling);
            work()
        };
        match &self.recorded {
            None => in_order(operation, &self.queue, uses, work),
            Some(recorded) => {
                for each in uses.iter() {
                    each.memory.check_reachable(operation, &self.queue)?;
                }
                work()?;
                lock(recorded).add(uses);
                Ok(())
            }
        }
    }

    pub(crate) fn workspace(&self) -> Out<u8> {
        Out {
            ptr: self.scratch.ptr.cast(),
            len: raw::WORKSPACE_BYTES as u64,
        }
    }

    /// `launch` passes `values` by value. They are given again only to explain a refusal.
    pub(crate) fn call<F>(
        &self,
        (name, select): Kernel<F>,
        uses: &mut [Use],
        values: &[Value],
        launch: impl FnOnce(F, LaunchParams) -> Status,
    ) -> Result<()> {
        let p = LaunchParams::on(self.queue.handle);
        self.enqueue(name, uses, || {
            match launch(select(self.library().kernels()), p) {
                raw::SUCCESS => Ok(()),
                // SAFETY: the handle is valid.
                status => unsafe { self.library().explain(name, &p, values, status) },
            }
        })
    }

    /// Has `compute` write results into the mailbox, and waits for them.
    pub(crate) fn fetch(
        &self,
        operation: &'static str,
        compute: impl FnOnce(&Mailbox) -> Result<()>,
    ) -> Result<Mail> {
        let queue = self.direct(operation)?;
        let mailbox = lock(&self.mailbox);
        compute(&mailbox)?;
        mailbox.collect(queue)
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        self.queue.retired.store(true, Ordering::Relaxed);
    }
}
