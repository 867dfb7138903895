package icffi

import (
	"runtime"
	"sync"
	"sync/atomic"
	"unsafe"

	"icffi/raw"
)

// memory is an allocation, and the order of its uses across streams.
type memory struct {
	library    *Library
	ptr        raw.Pointer
	pass       atomic.Uintptr
	device     int32          // or anyDevice
	host       unsafe.Pointer // of pinned memory
	isMailbox  bool           // pinned too, but each use has been waited for
	producer   *queue         // of borrowed memory, which it may use between any two of our calls
	rank       uint64         // all goroutines lock in this order
	references atomic.Int64   // its owner's, and each graph's and host access's

	mutex      sync.Mutex // taken by lock
	users      []*queue   // the stream that last wrote it, and then those that have read it since
	onHost     bool
	passHolder *queue
}

const anyDevice = -1

// owner is the program's hold on a memory, shared by a buffer's copies and slices.
type owner struct {
	*memory
	closed bool // under the memory's mutex
}

var ranks atomic.Uint64

func own(m *memory) *owner {
	m.rank = ranks.Add(1)
	m.references.Store(1)
	o := &owner{memory: m}
	runtime.SetFinalizer(o, (*owner).close)
	return o
}

func allocate(q *queue, bytes uint64) (*owner, error) {
	ptr, status := q.library.raw.Alloc(q.handle, bytes)
	if status != raw.Success {
		return nil, q.library.check("alloc", status)
	}
	return own(&memory{library: q.library, ptr: ptr, device: q.device, users: []*queue{q.retain()}}), nil
}

func acquireMailbox(q *queue) (*owner, error) {
	host, status := q.library.raw.MailboxAcquire(q.handle)
	if status != raw.Success {
		return nil, q.library.check("mailbox_acquire", status)
	}
	return own(&memory{library: q.library, ptr: raw.Pointer(host), device: anyDevice, host: host, isMailbox: true}), nil
}

func (o *owner) close() error {
	if o == nil {
		return nil
	}
	o.lock()
	wasClosed := o.closed
	o.closed = true
	o.mutex.Unlock()
	if wasClosed {
		return nil
	}
	return o.release()
}

func (m *memory) release() error {
	if m.references.Add(-1) > 0 {
		return nil
	}
	if m.producer != nil {
		return m.producer.release()
	}
	return firstError(m.free(), m.forgetUsers())
}

// free comes after each user's work. Where that cannot be arranged, only a leak is safe.
func (m *memory) free() error {
	if m.isMailbox {
		return m.library.check("mailbox_release", m.library.raw.MailboxRelease(m.host))
	}
	if m.device == anyDevice {
		if err := m.awaitUsers(); err != nil {
			return err
		}
		return m.library.check("pinned_free", m.library.raw.PinnedFree(m.host))
	}
	for _, reader := range m.users[1:] {
		if err := m.users[0].follow(reader); err != nil {
			return err
		}
	}
	return m.library.check("free", m.library.raw.Free(m.users[0].handle, m.ptr))
}

func (m *memory) awaitUsers() error {
	for _, user := range m.users {
		if err := user.synchronize(); err != nil {
			return err
		}
	}
	return nil
}

func (m *memory) forgetUsers() error {
	users := m.users
	m.users = nil
	return releaseAll(users)
}

func releaseAll(queues []*queue) (err error) {
	for _, q := range queues {
		err = firstError(err, q.release())
	}
	return err
}

func (m *memory) checkNotOnHost(operation string) error {
	if m.onHost {
		return invalid(operation, "the host is using this pinned memory")
	}
	return nil
}

// admit makes q wait for the earlier uses that conflict with this one.
func (m *memory) admit(q *queue, writes bool) error {
	if m.producer != nil {
		return q.follow(m.producer)
	}
	for _, user := range m.users {
		if user == q && (!writes || len(m.users) == 1) {
			return nil
		}
	}
	var kept, dropped []*queue
	for place, user := range m.users {
		// A new reader takes the place of retired ones, which would pile up otherwise.
		replaced := writes || (place > 0 && user.retired.Load())
		if replaced || place == 0 {
			if err := q.follow(user); err != nil {
				return err
			}
		}
		if replaced {
			dropped = append(dropped, user)
		} else {
			kept = append(kept, user)
		}
	}
	m.users = append(kept, q.retain())
	return releaseAll(dropped)
}
