package icffi_test

import (
	"errors"
	"testing"

	"icffi"
	"icffi/internal/fixtures"
)

// liveObjects skips the test on a GPU.
func liveObjects(t *testing.T) int {
	if fixtures.LiveObjects() < 0 {
		t.Skip("needs the simulator")
	}
	collect()
	return fixtures.LiveObjects()
}

// useEverything passes what it makes to dispose, also where a later step fails.
func useEverything(t *testing.T, dispose func(close func() error)) (err error) {
	var closers []func() error
	defer func() {
		err, _ = recover().(error)
		for _, close := range closers {
			dispose(close)
		}
	}()
	first := must(library.NewStream(0))
	closers = append(closers, first.Close)
	second := must(library.NewStream(0))
	closers = append(closers, second.Close)
	x := must(icffi.FromSlice(first, []float32{1, 2}))
	closers = append(closers, x.Close)
	y := must(icffi.Zeros[float32](second, 2))
	closers = append(closers, y.Close)
	out := must(icffi.PinnedZeros[float32](first, 1))
	closers = append(closers, out.Close)
	graph := must(first.Capture(func(recording *icffi.Stream) error {
		check(y.CopyFrom(recording, x))
		return icffi.SumInto(recording, y, out.Buffer)
	}))
	closers = append(closers, graph.Close)
	check(graph.Launch(second))
	event := must(second.Record())
	closers = append(closers, event.Close)
	must(event.Done())
	equal(t, must(icffi.Sum(first, y)), onHost(out))
	ends := must(icffi.FromSlice(first, []int64{0, 2}))
	closers = append(closers, ends.Close)
	offsets := must(icffi.OffsetsFromBuffer(second, ends, 2))
	closers = append(closers, offsets.Close)
	check(icffi.SumSegments(first, x, offsets, out.Buffer))
	if refusal := errorOf(icffi.OffsetsFromSlice(first, []int64{1, 0}, 2)).(*icffi.Error); refusal.Status != 1 {
		check(refusal)
	}
	return nil
}

func TestEachFailureOfTheDriverComesBackAndNothingLeaks(t *testing.T) {
	before, failures := liveObjects(t), 0
	for round := 0; fixtures.PlanFailure(round); round++ {
		if err := useEverything(t, func(close func() error) { check(close()) }); err != nil {
			var failure *icffi.Error
			equal(t, errors.As(err, &failure) && failure.Status == 214, true)
			failures++
		}
		equal(t, fixtures.LiveObjects(), before)
	}
	equal(t, failures >= 20, true)
}

func TestTheCollectorClosesWhatWasNotClosed(t *testing.T) {
	before := liveObjects(t)
	check(useEverything(t, func(func() error) {}))
	equal(t, liveObjects(t), before)
}

func TestStreamsThatOnceReadABufferDoNotPileUp(t *testing.T) {
	x := floats(newStream(t), 1, 2)
	before := liveObjects(t)
	for i := 0; i < 20; i++ {
		reader := newStream(t)
		equal(t, must(icffi.Sum(reader, x)), 3)
		check(reader.Close())
	}
	equal(t, liveObjects(t), before+1)
}

func TestASecondDeviceTakesOnlyItsOwnAndPinnedMemory(t *testing.T) {
	liveObjects(t)
	first, second := newStream(t), keep(library.NewStream(1))
	x, pinned := floats(first, 1, 2), keep(icffi.PinnedZeros[float32](first, 2))
	graph := keep(first.Capture(func(s *icffi.Stream) error { return pinned.CopyFrom(s, x) }))
	const cause = ": a buffer is on device 0, and the stream on device 1"
	refused(t, errorOf(icffi.Sum(second, x)), 1, "sum_f32"+cause)
	refused(t, graph.Launch(second), 1, "Launch"+cause)
	refused(t, errorOf(second.Capture(func(s *icffi.Stream) error { return x.SetBytes(s, 0) })), 1, "SetBytes"+cause)
	check(graph.Launch(first))
	equal(t, must(icffi.Sum(second, pinned.Buffer)), 3)
	equal(t, keep(library.BorrowStream(second.Raw())).Device(), 1)
}

func TestAMailboxWhoseWaitFailedIsNotReused(t *testing.T) {
	before, stream := liveObjects(t), newStream(t)
	x := floats(stream, 1, 2)
	fixtures.FailNextWait()
	equal(t, errorOf(icffi.Sum(stream, x)) != nil, true)
	check(stream.Synchronize())
	check(stream.Close())
	check(x.Close())
	equal(t, fixtures.LiveObjects(), before+2) // the mailbox and its stream
}
