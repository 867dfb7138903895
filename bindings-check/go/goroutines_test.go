package icffi_test

import (
	"errors"
	"runtime"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"icffi"
)

const goroutines = 64

func inParallel(body func(number int)) {
	var group sync.WaitGroup
	group.Add(goroutines)
	for number := 0; number < goroutines; number++ {
		go func(number int) {
			defer group.Done()
			body(number)
		}(number)
	}
	group.Wait()
}

// Nothing here is closed by the goroutines that make it: the collector does that, all the while.
func TestGoroutinesShareEverythingWhileTheyChangeThreadsAndTheCollectorRuns(t *testing.T) {
	shared := newStream(t)
	x, total := manyNumbers(shared)
	one, count := floats(shared, 1), floats(shared, 0)
	graph := keep(shared.Capture(func(s *icffi.Stream) error { return icffi.Saxpy(s, one, count, 1) }))
	var moves atomic.Int64
	inParallel(func(number int) {
		own, factor, thread := must(library.NewStream(0)), float32(number), syscall.Gettid()
		for _, stream := range []*icffi.Stream{own, shared, own} {
			scaled := must(icffi.Zeros[float32](own, x.Len()))
			check(must(stream.Capture(func(recording *icffi.Stream) error {
				runtime.GC()
				return icffi.Scale(recording, x, scaled, factor)
			})).Launch(stream))
			equal(t, must(icffi.Sum(shared, scaled)), factor*total)
			equal(t, must(icffi.Sum(stream, must(icffi.FromSlice(own, []float32{factor, 1})))), factor+1)
			check(graph.Launch(stream))
			if syscall.Gettid() != thread {
				moves.Add(1)
			}
		}
	})
	holds(t, shared, count, 3*goroutines)
	collect()
	if moves.Load() == 0 {
		t.Error("no goroutine changed its thread")
	}
}

func TestClosingUnderOtherGoroutinesIsAnErrorForThemAndNoFault(t *testing.T) {
	survivor := newStream(t)
	for round := 0; round < 6; round++ {
		stream := newStream(t)
		x, event := floats(stream, 1, 2), keep(stream.Record())
		graph := keep(stream.Capture(func(s *icffi.Stream) error { return icffi.Scale(s, x, x, 1) }))
		closers := []func() error{stream.Close, x.Close, event.Close, graph.Close}
		inParallel(func(number int) {
			if number%16 == round {
				check(closers[(number/16+round)%len(closers)]())
			}
			sum, err := icffi.Sum(stream, x)
			equal(t, err != nil || sum == 3, true)
			for _, err := range []error{err, graph.Launch(survivor), stream.Wait(event), event.Synchronize()} {
				if err != nil && !errors.Is(err, icffi.ErrClosed) {
					t.Error(err)
				}
			}
		})
	}
	check(survivor.Synchronize())
}

// The simulator makes a copy as late as it may, so a pointer that C had kept would show.
func TestGoMemoryIsTheCallersAgainWhenACopyReturns(t *testing.T) {
	stream := newStream(t)
	values := []float32{1, 2}
	x := floats(stream, values...)
	values[0] = 9
	check(must(x.Slice(1, 2)).Write(stream, values[:1]))
	values[0] = 0
	check(x.Read(stream, values))
	equal(t, values, []float32{1, 9})
}

func TestAKernelCallAllocatesNothing(t *testing.T) {
	stream := newStream(t)
	x, out := floats(stream, 1, 2), floats(stream, 0)
	equal(t, testing.AllocsPerRun(20, func() { check(icffi.SumInto(stream, x, out)) }), 0)
}
