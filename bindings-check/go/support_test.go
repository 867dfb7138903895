package icffi_test

import (
	"errors"
	"io"
	"math"
	"reflect"
	"runtime"
	"sync"
	"testing"
	"time"

	"icffi"
	"icffi/internal/fixtures"
	"icffi/raw"
)

var library = must(icffi.Load())

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func errorOf[T any](_ T, err error) error { return err }

// made are the things to close when the running test ends, so that no finalizer runs in a later one.
var made struct {
	sync.Mutex
	closers []io.Closer
}

func keep[T io.Closer](value T, err error) T {
	check(err)
	made.Lock()
	defer made.Unlock()
	made.closers = append(made.closers, value)
	return value
}

func newStream(t *testing.T) *icffi.Stream {
	t.Cleanup(func() {
		for i := len(made.closers) - 1; i >= 0; i-- {
			check(made.closers[i].Close())
		}
		made.closers = nil
	})
	return keep(library.NewStream(0))
}

// collect runs the finalizers of all that is unreachable, and of what only those kept.
func collect() {
	for depth := 0; depth < 4; depth++ {
		done := make(chan struct{})
		runtime.SetFinalizer(&struct{ _ *int }{}, func(any) { close(done) })
		runtime.GC()
		<-done
	}
}

func floats(stream *icffi.Stream, values ...float32) icffi.Buffer[float32] {
	return keep(icffi.FromSlice(stream, values))
}

// numbers are small and whole, so that any order of additions is exact.
func numbers(length int) []float32 {
	values := make([]float32, length)
	for i := range values {
		values[i] = float32(i*7%23) - 9
	}
	return values
}

func sumOf(values []float32) (total float32) {
	for _, value := range values {
		total += value
	}
	return total
}

type results struct {
	sums, tops []float32
	indices    []int64
}

// reduceOnHost gives what sum and argmax should, for finite numbers.
func reduceOnHost(groups [][]float32) (r results) {
	for _, group := range groups {
		top, index := float32(math.Inf(-1)), int64(-1)
		for i, value := range group {
			if value > top {
				top, index = value, int64(i)
			}
		}
		r = results{append(r.sums, sumOf(group)), append(r.tops, top), append(r.indices, index)}
	}
	return r
}

// manyNumbers are enough for a sum to use its workspace.
func manyNumbers(stream *icffi.Stream) (icffi.Buffer[float32], float32) {
	values := numbers(40_001)
	return floats(stream, values...), sumOf(values)
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func holds[T icffi.Element](t *testing.T, stream *icffi.Stream, buffer icffi.Buffer[T], want ...T) {
	t.Helper()
	equal(t, must(buffer.ToSlice(stream)), want)
}

func onHost(pinned icffi.Pinned[float32]) (first float32) {
	check(pinned.OnHost(func(elements []float32) { first = elements[0] }))
	return first
}

func refused(t *testing.T, err error, status raw.Status, message string) {
	t.Helper()
	var refusal *icffi.Error
	if !errors.As(err, &refusal) || refusal.Status != status || err.Error() != message {
		t.Errorf("got %#v, want status %d and %q", err, status, message)
	}
}

func whileBlocked(t *testing.T, stream *icffi.Stream, body func()) {
	t.Helper()
	fixtures.BlockStream(stream.Raw())
	body()
	if !fixtures.UnblockStream() {
		t.Error("a call waited for the blocked stream")
	}
}

// isHeldUp tells whether the stream's work so far is still not done, after time enough.
func isHeldUp(stream *icffi.Stream) bool {
	event := keep(stream.Record())
	must(event.Done())
	time.Sleep(50 * time.Millisecond)
	return !must(event.Done())
}
