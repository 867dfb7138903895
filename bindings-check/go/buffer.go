package icffi

import (
	"math"
	"unsafe"

	"icffi/raw"
)

type (
	// Element is a type that a buffer can hold.
	Element = raw.Element
	// Number is an Element that can also be a scalar argument, which is any but Stats.
	Number = raw.Number
	// Stats is the count, sum, mean, variance, minimum and maximum that StatsOf gives.
	Stats = raw.Stats
	// F16 is IEEE binary16, as its bits.
	F16 = raw.F16
	// BF16 is bfloat16, as its bits.
	BF16 = raw.BF16
)

// ExactPartialLen is the length of the exact sum's partial.
const ExactPartialLen = raw.ExactPartialLen

// Buffer is elements in memory that a GPU can reach. As with a Go slice, its copies and slices
// share that memory. Calls that share memory take effect in the order in which they were made, on
// whichever streams.
type Buffer[T Element] struct {
	owner      *owner
	startBytes int
	len        int
}

// Zeros allocates on the stream's GPU, and enqueues the zeroing.
func Zeros[T Element](stream *Stream, length int) (Buffer[T], error) {
	return filled("Zeros", stream, length, func(b Buffer[T]) error { return b.SetBytes(stream, 0) })
}

// FromSlice allocates on the stream's GPU, copies and waits.
func FromSlice[T Element](stream *Stream, values []T) (Buffer[T], error) {
	return filled("FromSlice", stream, len(values), func(b Buffer[T]) error { return b.Write(stream, values) })
}

// Borrow wraps memory that work on producer makes or uses. A call on another stream waits for
// producer, which then waits for that call. The memory's owner must use it only in that stream's
// order, and free it in that order too, once the result and the graphs that use it are closed.
func Borrow[T Element](producer *Stream, ptr raw.Pointer, length int) (Buffer[T], error) {
	return newBuffer[T]("Borrow", producer, length, func(q *queue, _ uint64) (*owner, error) {
		return own(&memory{library: q.library, ptr: ptr, device: q.device, producer: q.retain()}), nil
	})
}

func filled[T Element](operation string, stream *Stream, length int, fill func(Buffer[T]) error) (Buffer[T], error) {
	b, err := newBuffer[T](operation, stream, length, allocate)
	if err == nil {
		err = fill(b)
	}
	if err != nil {
		return Buffer[T]{}, firstError(err, b.Close())
	}
	return b, nil
}

func newBuffer[T Element](
	operation string, stream *Stream, length int, obtain func(*queue, uint64) (*owner, error),
) (Buffer[T], error) {
	b := Buffer[T]{len: length}
	if length < 0 || length > math.MaxInt/sizeOf[T]() {
		return Buffer[T]{}, invalid(operation, "the length %d is negative or too large", length)
	}
	err := stream.direct(operation, func(q *queue) (err error) {
		b.owner, err = obtain(q, b.bytes())
		return err
	})
	if err != nil {
		return Buffer[T]{}, firstError(err, b.Close())
	}
	return b, nil
}

// Close ends the use of the memory by this buffer and by all of its copies and slices. It is freed
// after its graphs are closed and its queued work is done. Only for pinned memory does Close wait
// for that work. Closing again does nothing.
func (b Buffer[T]) Close() error { return b.owner.close() }

// Len is the number of elements.
func (b Buffer[T]) Len() int { return b.len }

// Slice is the elements from start up to end, in the same memory.
func (b Buffer[T]) Slice(start, end int) (Buffer[T], error) {
	if start < 0 || start > end || end > b.len {
		return Buffer[T]{}, invalid("Slice", "%d:%d is not within %d elements", start, end, b.len)
	}
	return Buffer[T]{b.owner, b.startBytes + start*sizeOf[T](), end - start}, nil
}

// Write copies from the host, and waits.
func (b Buffer[T]) Write(stream *Stream, values []T) error {
	return stream.direct("Write", func(q *queue) error { return b.copyAndWait("Write", q, values, true) })
}

// Read copies to the host, and waits.
func (b Buffer[T]) Read(stream *Stream, values []T) error {
	return stream.direct("Read", func(q *queue) error { return b.copyAndWait("Read", q, values, false) })
}

// ToSlice copies into a new slice, and waits.
func (b Buffer[T]) ToSlice(stream *Stream) ([]T, error) {
	values := make([]T, b.len)
	if err := b.Read(stream, values); err != nil {
		return nil, err
	}
	return values, nil
}

// CopyFrom enqueues a copy of source, which has the same length and does not overlap.
func (b Buffer[T]) CopyFrom(stream *Stream, source Buffer[T]) error {
	if err := b.checkLen("CopyFrom", source.len); err != nil {
		return err
	}
	q := stream.queue
	return stream.enqueue("CopyFrom", []use{source.owner.use(false), b.owner.use(true)}, func() error {
		return q.library.check("copy", q.library.raw.Copy(q.handle, b.Ptr(), source.Ptr(), b.bytes()))
	})
}

// SetBytes enqueues setting each byte to value.
func (b Buffer[T]) SetBytes(stream *Stream, value byte) error {
	q := stream.queue
	return stream.enqueue("SetBytes", []use{b.owner.use(true)}, func() error {
		return q.library.check("memset", q.library.raw.Memset(q.handle, b.Ptr(), value, b.bytes()))
	})
}

// MoveTo makes stream wait now for the others that use this memory, as a write on it would. It then
// does not wait for what they are given in between.
func (b Buffer[T]) MoveTo(stream *Stream) error {
	return stream.enqueue("MoveTo", []use{b.owner.use(true)}, func() error { return nil })
}

// Ptr is the first element's address, which is valid until the buffer is closed or collected.
// Other code may use it on a stream after MoveTo.
func (b Buffer[T]) Ptr() raw.Pointer {
	if b.owner == nil {
		return 0
	}
	return b.owner.ptr + raw.Pointer(b.startBytes)
}

func sizeOf[T Element]() int { return int(unsafe.Sizeof(*new(T))) }

func (b Buffer[T]) bytes() uint64 { return uint64(b.len * sizeOf[T]()) }

func (b Buffer[T]) checkLen(operation string, other int) error {
	if other != b.len {
		return invalid(operation, "the lengths differ: %d in the buffer, and %d", b.len, other)
	}
	return nil
}

func (b Buffer[T]) copyAndWait(operation string, q *queue, values []T, writes bool) error {
	if err := b.checkLen(operation, len(values)); err != nil {
		return err
	}
	var host unsafe.Pointer
	if len(values) > 0 {
		host = unsafe.Pointer(&values[0])
	}
	uses, err := lock(operation, []use{b.owner.use(writes)})
	if err != nil {
		return err
	}
	defer unlock(uses)
	return q.inOrder(operation, uses, func() error {
		if writes {
			return q.library.check("copy", q.library.raw.Upload(q.handle, b.Ptr(), host, b.bytes()))
		}
		return q.library.check("copy", q.library.raw.Download(q.handle, host, b.Ptr(), b.bytes()))
	})
}
