use crate::library::runtime;
use crate::memory::{Memory, Use};
use crate::{lock, raw, Library, Result, Stream};
use std::collections::BTreeMap;
use std::sync::Arc;
use std::{mem, ptr};

/// Captured calls, to replay any number of times. It keeps their buffers, and has a workspace of
/// its own.
#[derive(Debug)]
pub struct Graph {
    library: Library,
    handle: raw::Graph,
    kept: Kept,
}

// SAFETY: the driver needs launches of one graph to take turns. Each holds its workspace's lock.
unsafe impl Send for Graph {}
unsafe impl Sync for Graph {}

/// Memory by its address, and whether it is written.
#[derive(Debug, Default)]
pub(crate) struct Kept(BTreeMap<usize, (Arc<Memory>, bool)>);

impl Kept {
    pub fn add(&mut self, uses: &[Use]) {
        for &Use { memory, writes } in uses {
            let entry = self.0.entry(Arc::as_ptr(memory) as usize);
            entry.or_insert_with(|| (memory.clone(), false)).1 |= writes;
        }
    }

    fn uses(&self) -> Vec<Use<'_>> {
        let kept = self.0.values();
        kept.map(|(memory, writes)| Use {
            memory,
            writes: *writes,
        })
        .collect()
    }
}

impl Stream {
    /// Records the calls that `record` makes on the stream that it is given, and runs none of them.
    /// That stream refuses to allocate, to wait and to copy pageable memory. This one goes on as
    /// usual.
    ///
    /// The recording stream cannot leave the closure:
    ///
    /// ```compile_fail,E0521
    /// fn escape(stream: &icffi::Stream) {
    ///     let mut kept = None;
    ///     let _ = stream.capture(|recording| Ok(kept = Some(recording)));
    /// }
    /// ```
    pub fn capture(&self, record: impl FnOnce(&Stream) -> Result<()>) -> Result<Graph> {
        let recorder = self.recorder()?;
        let library = self.library().clone();
        let mut handle = ptr::null_mut();
        // SAFETY: the stream is valid. If `record` fails, destroying the stream ends the capture.
        unsafe { runtime!(library, graph_begin(recorder.as_raw()))? };
        record(&recorder)?;
        // SAFETY: as above.
        unsafe { runtime!(library, graph_end(recorder.as_raw(), &mut handle))? };
        let mut kept = mem::take(&mut *lock(recorder.recorded.as_ref().expect("a recorder")));
        kept.add(&[Use {
            memory: &recorder.scratch,
            writes: true,
        }]);
        Ok(Graph {
            library,
            handle,
            kept,
        })
    }
}

impl Graph {
    /// Enqueues the calls, on any stream of the GPU that they were captured for.
    pub fn launch(&self, stream: &Stream) -> Result<()> {
        stream.direct("launch")?;
        // SAFETY: the handles are valid, and the graph touches only what it keeps.
        stream.enqueue("launch", &mut self.kept.uses(), || unsafe {
            runtime!(self.library, graph_launch(stream.as_raw(), self.handle))
        })
    }
}

impl Drop for Graph {
    fn drop(&mut self) {
        // SAFETY: nothing else has the handle, and a launch under way still finishes.
        unsafe { (self.library.runtime().graph_destroy)(self.handle) };
    }
}
