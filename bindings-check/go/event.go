package icffi

import (
	"runtime"
	"sync/atomic"
	"time"

	"icffi/raw"
)

// Event is the work that a stream had been given at some moment.
type Event struct {
	library    *Library
	handle     raw.Event
	closed     atomic.Bool
	references atomic.Int64 // one until it is closed, and one for each call under way
}

// Record marks the work so far.
func (s *Stream) Record() (*Event, error) {
	e := &Event{library: s.queue.library}
	e.references.Store(1)
	err := s.direct("Record", func(q *queue) error {
		var status raw.Status
		if e.handle, status = q.library.raw.EventCreate(q.handle); status != raw.Success {
			return q.library.check("event_create", status)
		}
		return q.library.check("event_record", q.library.raw.EventRecord(q.handle, e.handle))
	})
	if err != nil {
		return nil, firstError(err, e.Close())
	}
	runtime.SetFinalizer(e, (*Event).Close)
	return e, nil
}

// Wait makes later work here wait for the event. The host does not wait.
func (s *Stream) Wait(event *Event) error {
	return s.direct("Wait", func(q *queue) error {
		return event.with("Wait", func() error {
			return q.library.check("stream_wait", q.library.raw.StreamWait(q.handle, event.handle))
		})
	})
}

// Done tells whether the work is done. It does not wait.
func (e *Event) Done() (done bool, err error) {
	err = e.with("Done", func() error {
		var status raw.Status
		done, status = e.library.raw.EventQuery(e.handle)
		return e.library.check("event_query", status)
	})
	return done, err
}

// Synchronize waits for the work.
func (e *Event) Synchronize() error {
	return e.with("Synchronize", func() error {
		return e.library.check("event_synchronize", e.library.raw.EventSynchronize(e.handle))
	})
}

// Since waits for both events, and gives the GPU's time from start to this one.
func (e *Event) Since(start *Event) (elapsed time.Duration, err error) {
	if err := firstError(start.Synchronize(), e.Synchronize()); err != nil {
		return 0, err
	}
	err = e.with("Since", func() error {
		return start.with("Since", func() error {
			milliseconds, status := e.library.raw.EventElapsed(start.handle, e.handle)
			elapsed = time.Duration(float64(milliseconds) * float64(time.Millisecond))
			return e.library.check("event_elapsed", status)
		})
	})
	return elapsed, err
}

// Raw is its cudaEvent_t, which is valid until the event is closed or collected.
func (e *Event) Raw() raw.Event { return e.handle }

// Close leaves streams that wait for the event waiting. Closing again does nothing.
func (e *Event) Close() error {
	if e.closed.Swap(true) {
		return nil
	}
	return e.release()
}

// with keeps the handle valid during work, whoever closes the event meanwhile.
func (e *Event) with(operation string, work func() error) error {
	for {
		count := e.references.Load()
		if count == 0 || e.closed.Load() {
			return closed(operation, "the event")
		}
		if e.references.CompareAndSwap(count, count+1) {
			return firstError(work(), e.release())
		}
	}
}

func (e *Event) release() error {
	if e.references.Add(-1) != 0 {
		return nil
	}
	return e.library.check("event_destroy", e.library.raw.EventDestroy(e.handle))
}
