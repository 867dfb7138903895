package icffi

import "icffi/raw"

// What operations.go is made of.

const (
	f16 = iota
	bf16
	f32
	f64
	i8
	u8
	i32
	u32
	i64
	u64
)

// byType is an operation's kernels. Its type constraint admits no type that lacks one.
type byType [u64 + 1]raw.Kernel

func typeOf[T Element]() int {
	switch any((*T)(nil)).(type) {
	case *F16:
		return f16
	case *BF16:
		return bf16
	case *float32:
		return f32
	case *float64:
		return f64
	case *int8:
		return i8
	case *uint8:
		return u8
	case *int32:
		return i32
	case *uint32:
		return u32
	case *int64:
		return i64
	default:
		return u64
	}
}

type argument struct {
	value    raw.Value
	use      use
	isBuffer bool
}

func (b Buffer[T]) reading() argument { return b.argument(false) }
func (b Buffer[T]) writing() argument { return b.argument(true) }

func (b Buffer[T]) argument(writes bool) argument {
	return argument{raw.Out[T]{Ptr: b.Ptr(), Len: uint64(b.len)}.Value(), b.use(writes), true}
}

func scalar[T Element](number T) argument { return argument{value: raw.Scalar(number)} }

func (s *Stream) workspace() argument {
	return argument{value: raw.Out[uint8]{Ptr: s.scratch.ptr, Len: raw.WorkspaceBytes}.Value()}
}

func (s *Stream) call(kernel raw.Kernel, arguments ...argument) error {
	values, uses := make([]raw.Value, 0, raw.MaxValues), make([]use, 0, raw.MaxValues)
	for i := range arguments {
		values = append(values, arguments[i].value)
		if arguments[i].isBuffer {
			uses = append(uses, arguments[i].use)
		}
	}
	library, p := s.queue.library, raw.LaunchParams{Stream: s.queue.handle}
	return s.enqueue(kernel.String(), uses, func() error {
		status := library.raw.Invoke(kernel, p, values...)
		if status == raw.Success {
			return nil
		}
		if cause, explained := library.raw.Explain(kernel, p, values...); explained == status {
			return &Error{kernel.String(), status, cause}
		}
		return library.check(kernel.String(), status) // the launch itself failed
	})
}

// fetch has compute write one element, and waits for it.
func fetch[T Element](operation string, s *Stream, compute func(Buffer[T]) error) (T, error) {
	var value [1]T
	s.fetching.Lock()
	defer s.fetching.Unlock()
	err := s.direct(operation, func(q *queue) error {
		slot := Buffer[T]{s.scratch, raw.WorkspaceBytes, 1}
		if err := compute(slot); err != nil {
			return err
		}
		return slot.copyAndWait(operation, q, value[:], false)
	})
	return value[0], err
}
