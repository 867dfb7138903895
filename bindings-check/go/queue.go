package icffi

import (
	"sync"
	"sync/atomic"

	"icffi/raw"
)

// queue is the driver's stream. Memory that was used on it keeps it after its Stream is closed.
type queue struct {
	library    *Library
	handle     raw.Stream
	device     int32
	owned      bool
	references atomic.Int64
	retired    atomic.Bool // its Stream is closed, so it gets no more kernels
	mutex      sync.Mutex  // covers each call; taken after that of any memory
}

func (q *queue) retain() *queue {
	q.references.Add(1)
	return q
}

func (q *queue) release() error {
	if q.references.Add(-1) > 0 || !q.owned {
		return nil
	}
	return q.library.check("stream_destroy", q.library.raw.StreamDestroy(q.handle))
}

// follow makes later work here wait for what other has been given so far.
func (q *queue) follow(other *queue) error {
	if q.handle == other.handle {
		return nil
	}
	return q.library.check("stream_follow", q.library.raw.StreamFollow(q.handle, other.handle))
}

func (q *queue) synchronize() error {
	return q.library.check("stream_synchronize", q.library.raw.StreamSynchronize(q.handle))
}
