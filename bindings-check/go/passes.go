package icffi

import "unsafe"

// A queue that has just used a memory gets its pass: until someone next locks the memory, the queue
// can use it again under its own mutex alone, since there is nothing to wait for or to note.

type access uintptr

const (
	none access = iota
	read
	write
)

// A pass is the queue's address plus the access, to be checked in one load.
func (q *queue) pass(allowed access) uintptr { return uintptr(unsafe.Pointer(q)) + uintptr(allowed) }

// admits needs the queue's mutex. A pass to write is one to read too.
func (o *owner) admits(q *queue, wanted access) bool {
	return o != nil && o.pass.Load()-q.pass(wanted) <= uintptr(write-read)
}

// grantPass needs the memory's lock, and q admitted.
func (m *memory) grantPass(q *queue) {
	if m.producer != nil && m.producer.handle != q.handle {
		return
	}
	allowed := write
	if len(m.users) > 1 {
		allowed = read
	}
	m.passHolder = q
	m.pass.Store(q.pass(allowed))
}

// lock takes the pass back, and waits for a call that is using it.
func (m *memory) lock() {
	m.mutex.Lock()
	if holder := m.passHolder; holder != nil {
		holder.mutex.Lock()
		m.pass.Store(0)
		holder.mutex.Unlock()
		m.passHolder = nil
	}
}
