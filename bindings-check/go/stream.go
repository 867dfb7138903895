package icffi

import (
	"runtime"
	"sync"

	"icffi/raw"
)

const perThreadStream = 2 // CU_STREAM_PER_THREAD

// Stream is a queue of work on one GPU, with a workspace of its own.
type Stream struct {
	queue    *queue
	scratch  *owner
	mailbox  *owner
	fetching sync.Mutex // held while a result is on its way through the mailbox

	// Under the queue's mutex.
	closed       bool
	recorded     map[*memory]bool // for the stream of a capture: what its calls use, and whether they write
	captureEnded bool
	arguments    raw.Arguments
	forPackage   struct { // kept, since what C is given lives on the heap
		p      raw.LaunchParams
		values []raw.Value
	}
}

// NewStream makes a stream on the GPU with this number. It does not wait for the default stream.
func (l *Library) NewStream(device int) (*Stream, error) {
	handle, status := l.raw.StreamCreate(ordinal(device))
	if status != raw.Success {
		return nil, l.check("stream_create", status)
	}
	q := &queue{library: l, handle: handle, device: int32(device), owned: true}
	return newStream(q, q)
}

// BorrowStream wraps a cudaStream_t or CUstream of another binding. It must stay valid until the
// result, and each buffer, event and graph used with it, are closed. Its owner must not capture it
// during any of their calls. Goroutines change threads, so the NULL stream is right only where no
// thread has a current context other than device 0's primary one.
func (l *Library) BorrowStream(handle raw.Stream) (*Stream, error) {
	if handle == perThreadStream {
		return nil, invalid("BorrowStream", "the per-thread stream is another stream on each thread")
	}
	device, status := l.raw.StreamDevice(handle)
	if status != raw.Success {
		return nil, l.check("stream_device", status)
	}
	if err := l.check("preload", l.raw.Preload(handle)); err != nil {
		return nil, err
	}
	q := &queue{library: l, handle: handle, device: device}
	return newStream(q, q)
}

func newStream(q, allocator *queue) (*Stream, error) {
	s := &Stream{queue: q.retain()}
	s.arguments.P.Stream = q.handle
	var err error
	if s.scratch, err = allocate(allocator, raw.WorkspaceBytes); err == nil {
		s.mailbox, err = acquireMailbox(allocator)
	}
	if err != nil {
		return nil, firstError(err, s.Close())
	}
	runtime.SetFinalizer(s, (*Stream).Close)
	return s, nil
}

// Close waits only for another goroutine's call that gives a value. The stream's work still runs.
// Closing again does nothing.
func (s *Stream) Close() error {
	s.fetching.Lock()
	defer s.fetching.Unlock()
	s.queue.mutex.Lock()
	wasClosed, recorded := s.closed, s.recorded
	s.closed, s.recorded = true, nil
	s.queue.mutex.Unlock()
	if wasClosed {
		return nil
	}
	s.queue.retired.Store(true)
	err := firstError(s.scratch.close(), s.mailbox.close(), s.queue.release())
	for m := range recorded {
		err = firstError(err, m.release())
	}
	return err
}

// Synchronize waits for all of its work.
func (s *Stream) Synchronize() error { return s.direct("Synchronize", (*queue).synchronize) }

// Device is the number of its GPU.
func (s *Stream) Device() int { return int(s.queue.device) }

// Raw is its cudaStream_t, which is valid until the stream is closed or collected.
func (s *Stream) Raw() raw.Stream { return s.queue.handle }

// direct is for what a graph cannot hold. work may wait, so it runs without the stream's lock.
func (s *Stream) direct(operation string, work func(*queue) error) error {
	s.queue.mutex.Lock()
	err := s.checkDirect(operation)
	if err == nil {
		s.queue.retain()
	}
	s.queue.mutex.Unlock()
	if err != nil {
		return err
	}
	return firstError(work(s.queue), s.queue.release())
}

func (s *Stream) checkDirect(operation string) error {
	if s.closed {
		return closed(operation, "the stream")
	}
	if s.recorded != nil {
		return &Error{operation, raw.StreamCaptureUnsupported, "this cannot be captured; do it before or after"}
	}
	return nil
}

// enqueue runs work, which enqueues here and touches no memory but uses and the workspace.
func (s *Stream) enqueue(operation string, uses []use, work func() error) error {
	uses, err := lock(operation, uses)
	if err != nil {
		return err
	}
	defer unlock(uses)
	s.queue.mutex.Lock()
	defer s.queue.mutex.Unlock()
	if s.closed || s.captureEnded {
		return closed(operation, "the stream")
	}
	if s.recorded == nil {
		return s.queue.inOrder(operation, uses, work)
	}
	if err := s.queue.checkReachable(operation, uses); err != nil {
		return err
	}
	if err := work(); err != nil {
		return err
	}
	for _, each := range uses {
		wrote, known := s.recorded[each.memory]
		if !known {
			each.memory.references.Add(1)
		}
		s.recorded[each.memory] = wrote || each.writes
	}
	return nil
}
