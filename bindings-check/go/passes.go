package icffi

// A queue that has just used a memory gets passes: until someone next locks the memory, it can use
// it again under its own mutex alone, since there is nothing to wait for or to note.

type access int

const (
	none access = iota
	read
	write
)

// grantPasses needs the memory's lock, and q admitted.
func (m *memory) grantPasses(q *queue) {
	if m.producer != nil && m.producer.handle != q.handle {
		return
	}
	m.passes[read].Store(q)
	if len(m.users) <= 1 {
		m.passes[write].Store(q)
	}
}

// lock takes the passes back, and waits for a call that is using one.
func (m *memory) lock() {
	m.mutex.Lock()
	if holder := m.passes[read].Load(); holder != nil {
		holder.mutex.Lock()
		m.passes[read].Store(nil)
		m.passes[write].Store(nil)
		holder.mutex.Unlock()
	}
}
