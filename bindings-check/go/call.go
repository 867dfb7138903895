package icffi

import (
	"unsafe"

	"icffi/raw"
)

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
	stats
)

// byType is an operation's kernels. Its type constraint admits no type that lacks one.
type byType [u64 + 1]raw.Kernel

// typeOf folds to a constant, but for the half types, which share their compiled code.
func typeOf[T Number]() int {
	one := T(1)
	isFloat, isSigned := one/2 != 0, -one < 0
	switch size := unsafe.Sizeof(one); {
	case size == 2:
		if _, isF16 := any((*T)(nil)).(*F16); isF16 {
			return f16
		}
		return bf16
	case isFloat:
		return f32 + int(size/8)
	case isSigned:
		return i8 + int(size/4*2)
	default:
		return u8 + int(size/4*2)
	}
}

// argument has at most four fields and no array, so that it travels in registers.
type argument struct {
	first, second uint64
	owner         *owner
	access        access
}

func (b Buffer[T]) reading() argument { return argument{uint64(b.Ptr()), uint64(b.len), b.owner, read} }
func (b Buffer[T]) writing() argument {
	return argument{uint64(b.Ptr()), uint64(b.len), b.owner, write}
}

func scalar[T Number](number T) argument { return argument{first: raw.Scalar(number)[0]} }

func (s *Stream) workspace() argument {
	return argument{first: uint64(s.scratch.ptr), second: raw.WorkspaceBytes}
}

// call is short where the stream has a pass for each buffer. The driver's launch evicts this code
// from the caches, so every line of it costs.
func (s *Stream) call(kernel raw.Kernel, arguments ...argument) error {
	q := s.queue
	q.mutex.Lock()
	if !s.hasPasses(arguments) {
		q.mutex.Unlock()
		return s.callInOrder(kernel, arguments)
	}
	err := s.launch(kernel, arguments)
	q.mutex.Unlock()
	return err
}

// hasPasses needs the queue's mutex.
func (s *Stream) hasPasses(arguments []argument) bool {
	for _, each := range arguments {
		if each.access != none && !each.owner.admits(s.queue, each.access) {
			return false
		}
	}
	return !s.closed
}

func (s *Stream) callInOrder(kernel raw.Kernel, arguments []argument) error {
	return s.enqueueWith(kernel.String(), arguments, func() error { return s.launch(kernel, arguments) })
}

func (s *Stream) enqueueWith(operation string, arguments []argument, work func() error) error {
	uses := make([]use, 0, raw.MaxValues)
	for _, each := range arguments {
		if each.access != none {
			uses = append(uses, each.owner.use(each.access == write))
		}
	}
	return s.enqueue(operation, uses, work)
}

// launch needs the queue's mutex.
func (s *Stream) launch(kernel raw.Kernel, arguments []argument) error {
	for i := range arguments {
		s.arguments.Values[i] = raw.Value{arguments[i].first, arguments[i].second}
	}
	library := s.queue.library
	if status := library.raw.InvokeWith(kernel, &s.arguments, len(arguments)); status != raw.Success {
		return library.explain(kernel, status, s.arguments.P, s.arguments.Values[:len(arguments)])
	}
	return nil
}

func (l *Library) explain(kernel raw.Kernel, status raw.Status, p raw.LaunchParams, values []raw.Value) error {
	if cause, explained := l.raw.Explain(kernel, p, values...); explained == status {
		return &Error{kernel.String(), status, cause}
	}
	return l.check(kernel.String(), status) // the launch itself failed
}

// mail is a copy of what a mailbox held.
type mail [raw.MailboxBytes / 8]uint64

// slot is the place for one result, at this byte of the stream's mailbox.
func slot[T Element](s *Stream, offset int) Buffer[T] { return Buffer[T]{s.mailbox, offset, 1} }

// at is the result in that slot.
func at[T Element](m *mail, offset int) T { return *(*T)(unsafe.Add(unsafe.Pointer(m), offset)) }

// fetch has compute write results into slots, and waits for them. An error leaves got as it was.
func (s *Stream) fetch(operation string, got *mail, compute func() error) error {
	s.fetching.Lock()
	defer s.fetching.Unlock()
	s.queue.mutex.Lock()
	err := s.checkDirect(operation)
	s.queue.mutex.Unlock()
	if err == nil {
		err = compute()
	}
	if err != nil {
		return err
	}
	if err := s.queue.synchronize(); err != nil {
		s.mailbox.references.Add(1) // the kernel may yet write it, so no other stream may get it
		return err
	}
	*got = *(*mail)(s.mailbox.host)
	return nil
}
