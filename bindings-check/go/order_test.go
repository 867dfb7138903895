package icffi_test

import (
	"errors"
	"testing"
	"time"

	"icffi"
	"icffi/internal/fixtures"
	"icffi/raw"
)

func TestCallsReturnWhileTheStreamIsBlockedAndRunInOrder(t *testing.T) {
	stream := newStream(t)
	x, out := floats(stream, 1, 2), keep(icffi.PinnedZeros[float32](stream, 1))
	whileBlocked(t, stream, func() {
		y := keep(icffi.Zeros[float32](stream, 2))
		check(icffi.VectorAdd(stream, x, y, y))
		check(icffi.Scale(stream, y, y, 10))
		check(icffi.VectorAdd(stream, x, y, y))
		check(icffi.SumInto(stream, y, out.Buffer))
		check(y.Close())
		equal(t, isHeldUp(stream), true)
	})
	equal(t, onHost(out), 33)
}

func TestAnotherStreamReadsAfterAWriteAndWritesAfterARead(t *testing.T) {
	first, second := newStream(t), newStream(t)
	x, out := floats(first, 1, 2), floats(second, 0)
	whileBlocked(t, first, func() {
		check(icffi.Scale(first, x, x, 10))
		check(icffi.SumInto(second, x, out))
	})
	holds(t, second, out, 30)

	whileBlocked(t, second, func() {
		check(icffi.MaxInto(second, x, out))
		check(icffi.Scale(first, x, x, 0))
		equal(t, isHeldUp(first), true)
	})
	holds(t, first, out, 20)
}

// After a first call a stream has a pass for each of its buffers, and its later calls take the short way.
func TestRepeatedCallsKeepTheOrderAndTheRefusals(t *testing.T) {
	first, second := newStream(t), newStream(t)
	x, out, seen := floats(first, 1, 2), floats(first, 0), floats(second, 0)
	pinned := keep(icffi.PinnedZeros[float32](first, 2))
	graph := keep(first.Capture(func(s *icffi.Stream) error { return icffi.Scale(s, x, x, 1) }))
	whileBlocked(t, second, func() {
		check(icffi.SumInto(second, x, seen))
		check(icffi.SumInto(first, x, out))
		check(icffi.Scale(first, x, x, 10)) // a reader's pass is none for a write
		equal(t, isHeldUp(first), true)
	})
	holds(t, second, seen, 3)

	producer := keep(library.BorrowStream(second.Raw()))
	borrowed := keep(icffi.Borrow[float32](producer, seen.Ptr(), 1))
	check(icffi.SumInto(first, borrowed, out))
	whileBlocked(t, producer, func() {
		check(icffi.SumInto(first, borrowed, out))
		equal(t, isHeldUp(first), true)
	})

	check(icffi.Scale(first, x, pinned.Buffer, 1))
	check(pinned.OnHost(func([]float32) {
		refused(t, icffi.Scale(first, x, pinned.Buffer, 1), 1, "scale_f32: the host is using this pinned memory")
	}))
	check(icffi.Scale(first, x, x, 1))
	check(x.Close())
	check(graph.Launch(first))
	equal(t, errors.Is(icffi.Scale(first, x, x, 1), icffi.ErrClosed), true)
	check(icffi.Scale(first, out, out, 1))
	check(first.Close())
	equal(t, errors.Is(icffi.Scale(first, out, out, 1), icffi.ErrClosed), true)
}

func TestReadersDoNotWaitForEachOtherNorAMovedBufferForLaterWork(t *testing.T) {
	writer, blocked, free := newStream(t), newStream(t), newStream(t)
	shared, total := manyNumbers(writer)
	moved, out := floats(blocked, 1, 2), floats(blocked, 0)
	check(moved.MoveTo(free))
	whileBlocked(t, blocked, func() {
		check(icffi.SumInto(blocked, shared, out))
		equal(t, must(icffi.Sum(free, shared)), total)
		equal(t, must(icffi.Sum(free, moved)), 3)
	})
}

func TestCloseWaitsForTheReadersOnTheDeviceAndNotOnTheHost(t *testing.T) {
	writer, reader := newStream(t), newStream(t)
	x, total := manyNumbers(writer)
	out := floats(reader, 0)
	whileBlocked(t, reader, func() {
		check(icffi.SumInto(reader, x, out))
		check(x.Close())
		check(reader.Close())
		equal(t, isHeldUp(writer), true)
	})
	holds(t, writer, out, total)
}

func TestPinnedMemoryIsTheHostsOrTheStreamsAndNeverBoth(t *testing.T) {
	stream := newStream(t)
	pinned, x := keep(icffi.PinnedZeros[float32](stream, 2)), floats(stream, 9, 9)
	graph := keep(stream.Capture(func(s *icffi.Stream) error { return x.CopyFrom(s, pinned.Buffer) }))
	check(pinned.OnHost(func(elements []float32) {
		elements[1] = 5
		const inUse = ": the host is using this pinned memory"
		refused(t, errorOf(icffi.Sum(stream, pinned.Buffer)), 1, "sum_f32"+inUse)
		refused(t, graph.Launch(stream), 1, "Launch"+inUse)
		refused(t, pinned.OnHost(nil), 1, "OnHost"+inUse)
	}))
	check(graph.Launch(stream))
	check(pinned.OnHost(func(elements []float32) { elements[1] = 6 }))
	check(icffi.Saxpy(stream, pinned.Buffer, x, 10))
	check(graph.Close())
	check(pinned.Close())
	holds(t, stream, x, 0, 65)
	check(keep(icffi.PinnedZeros[int8](stream, 0)).OnHost(func(none []int8) { equal(t, len(none), 0) }))
}

func TestEventsOrderStreamsAndTellTime(t *testing.T) {
	first, second := newStream(t), newStream(t)
	var end *icffi.Event
	start := keep(first.Record())
	check(start.Synchronize())
	whileBlocked(t, first, func() {
		end = keep(first.Record())
		check(second.Wait(end))
		equal(t, []bool{isHeldUp(second), must(start.Done()), must(end.Done())}, []bool{true, true, false})
	})
	equal(t, must(end.Since(start)) >= 49*time.Millisecond, true)
	equal(t, must(end.Done()), true)
}

func TestBorrowedMemoryKeepsItsProducersOrder(t *testing.T) {
	own, foreign, abi := newStream(t), fixtures.ForeignStream(), library.Raw()
	ptr, _ := abi.Alloc(foreign, 2)
	produce := func(value byte) { equal(t, abi.Memset(foreign, ptr, value, 2), raw.Success) }
	producer := keep(library.BorrowStream(foreign))
	x, seen := keep(icffi.Borrow[uint8](producer, ptr, 2)), keep(icffi.Zeros[uint8](own, 2))
	for _, value := range []byte{1, 2} {
		whileBlocked(t, producer, func() {
			produce(value)
			check(seen.CopyFrom(own, x))
		})
		holds(t, own, seen, value, value)
	}
	whileBlocked(t, own, func() {
		check(seen.CopyFrom(own, x))
		produce(3)
		equal(t, isHeldUp(producer), true)
	})
	holds(t, own, seen, 2, 2)

	check(x.Close())
	check(producer.Close())
	equal(t, abi.Free(foreign, ptr), raw.Success)
	equal(t, abi.StreamSynchronize(foreign), raw.Success)
	equal(t, must(icffi.Sum(keep(library.BorrowStream(0)), floats(own, 1, 2))), 3)
}
