package icffi_test

import (
	"testing"

	"icffi"
)

func TestAGraphReplaysOnNewDataOnAnyStream(t *testing.T) {
	streams := []*icffi.Stream{newStream(t), newStream(t)}
	x, total := manyNumbers(streams[0])
	doubled, out := keep(icffi.Zeros[float32](streams[0], x.Len())), floats(streams[0], 0)
	graph := keep(streams[0].Capture(func(recording *icffi.Stream) error {
		check(icffi.Scale(recording, x, doubled, 2))
		return icffi.SumInto(recording, doubled, out)
	}))
	check(doubled.Close())
	holds(t, streams[0], out, 0)
	for round := 1; round < 5; round++ {
		check(icffi.Scale(streams[0], x, x, 2))
		whileBlocked(t, streams[round%2], func() { check(graph.Launch(streams[round%2])) })
		holds(t, streams[0], out, total*float32(int(2)<<round))
	}

	check(out.SetBytes(streams[0], 0))
	whileBlocked(t, streams[1], func() {
		check(graph.Launch(streams[1]))
		check(graph.Close())
		check(x.Close())
	})
	holds(t, streams[0], out, total*32)
}

func TestACaptureRefusesWhatItCannotHoldAndLeavesItsStreamFree(t *testing.T) {
	stream := newStream(t)
	x, event := floats(stream, 1, 2), keep(stream.Record())
	nothing := func(*icffi.Stream) error { return nil }
	empty := keep(stream.Capture(nothing))
	graph := keep(stream.Capture(func(recording *icffi.Stream) error {
		for operation, err := range map[string]error{
			"Sum":         errorOf(icffi.Sum(recording, x)),
			"Write":       x.Write(recording, []float32{0, 0}),
			"Zeros":       errorOf(icffi.Zeros[uint8](recording, 1)),
			"Synchronize": recording.Synchronize(),
			"Record":      errorOf(recording.Record()),
			"Wait":        recording.Wait(event),
			"Capture":     errorOf(recording.Capture(nothing)),
			"Launch":      empty.Launch(recording),
		} {
			refused(t, err, 900, operation+": this cannot be captured; do it before or after")
		}
		check(floats(stream, 1).Close())
		check(icffi.Scale(stream, x, x, 10))
		elsewhere := make(chan error)
		go func() { elsewhere <- icffi.Scale(recording, x, x, 2) }()
		return <-elsewhere
	}))
	check(graph.Launch(stream))
	holds(t, stream, x, 20, 40)
}

func TestACaptureThatFailsOrPanicsRunsNothing(t *testing.T) {
	stream := newStream(t)
	x := floats(stream, 1, 2)
	refused(t, errorOf(stream.Capture(func(recording *icffi.Stream) error {
		check(x.SetBytes(recording, 0))
		return icffi.SumInto(recording, x, x)
	})), 1, "sum_f32: out overlaps in")
	func() {
		defer func() { equal[any](t, recover(), "on purpose") }()
		must(stream.Capture(func(recording *icffi.Stream) error {
			check(x.SetBytes(recording, 0))
			panic("on purpose")
		}))
	}()
	holds(t, stream, x, 1, 2)
}
