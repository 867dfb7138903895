package icffi

import (
	"unsafe"

	"icffi/raw"
)

// Pinned is a Buffer in page-locked host memory. Kernels and CopyFrom use it on any GPU, without
// waiting and also in a graph.
type Pinned[T Element] struct {
	Buffer[T]
}

// PinnedZeros allocates in the stream's context.
func PinnedZeros[T Element](stream *Stream, length int) (Pinned[T], error) {
	b, err := newBuffer[T]("PinnedZeros", stream, length, func(q *queue, bytes uint64) (*owner, error) {
		host, status := q.library.raw.PinnedAlloc(q.handle, bytes)
		if status != raw.Success {
			return nil, q.library.check("pinned_alloc", status)
		}
		fresh := unsafe.Slice((*byte)(host), bytes)
		for i := range fresh {
			fresh[i] = 0
		}
		return own(&memory{library: q.library, ptr: raw.Pointer(host), device: anyDevice, host: host}), nil
	})
	return Pinned[T]{b}, err
}

// OnHost waits for the streams that use the memory, and calls access with its elements. access must
// not keep the slice. Until it returns, other calls and graph launches that use the memory are
// refused.
func (p Pinned[T]) OnHost(access func(elements []T)) (err error) {
	m, err := p.lendToHost()
	if err != nil {
		return err
	}
	defer func() {
		m.lock()
		m.onHost = false
		m.mutex.Unlock()
		err = m.release()
	}()
	access(unsafe.Slice((*T)(unsafe.Add(m.host, p.startBytes)), p.len))
	return nil
}

func (p Pinned[T]) lendToHost() (*memory, error) {
	uses, err := lock("OnHost", []use{p.owner.use(true)})
	if err != nil {
		return nil, err
	}
	defer unlock(uses)
	m := uses[0].memory
	if m.device != anyDevice {
		return nil, invalid("OnHost", "the buffer is not in pinned memory")
	}
	if err := firstError(m.checkNotOnHost("OnHost"), m.awaitUsers()); err != nil {
		return nil, err
	}
	if err := m.forgetUsers(); err != nil {
		return nil, err
	}
	m.onHost = true
	m.references.Add(1)
	return m, nil
}
