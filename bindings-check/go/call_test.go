package icffi

import (
	"sync"
	"testing"
	"time"
)

func TestEachElementTypeHasItsOwnPlace(t *testing.T) {
	got := [...]int{
		typeOf[F16](), typeOf[BF16](), typeOf[float32](), typeOf[float64](), typeOf[int8](),
		typeOf[uint8](), typeOf[int32](), typeOf[uint32](), typeOf[int64](), typeOf[uint64](),
	}
	if want := [...]int{f16, bf16, f32, f64, i8, u8, i32, u32, i64, u64}; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
	inBuffers := [...]uint32{
		elementTypeOf[F16](), elementTypeOf[BF16](), elementTypeOf[float32](), elementTypeOf[float64](),
		elementTypeOf[int8](), elementTypeOf[uint8](), elementTypeOf[int32](), elementTypeOf[uint32](),
		elementTypeOf[int64](), elementTypeOf[uint64](), elementTypeOf[Stats](),
	}
	for place, found := range inBuffers {
		if found != uint32(place) {
			t.Errorf("type %d is %d in a buffer", place, found)
		}
	}
}

// Holding the mutex stands for a call that is under way.
func TestCloseWaitsForACallThatUsesAPassOrTheMailbox(t *testing.T) {
	library, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	stream, err := library.NewStream(0)
	if err != nil {
		t.Fatal(err)
	}
	x, err := Zeros[float32](stream, 1)
	if err != nil {
		t.Fatal(err)
	}
	waits := func(mutex *sync.Mutex, close func() error) bool {
		closed := make(chan error, 1)
		mutex.Lock()
		go func() { closed <- close() }()
		time.Sleep(50 * time.Millisecond)
		early := len(closed) > 0
		mutex.Unlock()
		return <-closed == nil && !early
	}
	if !waits(&stream.queue.mutex, x.Close) {
		t.Error("a buffer was closed under a call with its pass")
	}
	if !waits(&stream.fetching, stream.Close) {
		t.Error("a stream was closed while its mailbox was in use")
	}
}
