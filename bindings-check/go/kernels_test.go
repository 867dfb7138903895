package icffi_test

import (
	"errors"
	"math"
	"testing"

	"icffi"
	"icffi/raw"
)

func maxOf(values []float32) float32 {
	largest := math.Inf(-1)
	for _, value := range values {
		largest = math.Max(largest, float64(value))
	}
	return float32(largest)
}

func TestReductionsOfSlices(t *testing.T) {
	stream := newStream(t)
	values := numbers(100_003)
	values[77_777] = 99
	whole := floats(stream, values...)
	for _, span := range [][2]int{{0, 0}, {5, 6}, {1, 1000}, {3, 100_003}} {
		x, values := must(whole.Slice(span[0], span[1])), values[span[0]:span[1]]
		equal(t, must(icffi.Sum(stream, x)), sumOf(values))
		equal(t, must(icffi.Max(stream, x)), maxOf(values))
	}

	x, out := must(must(whole.Slice(1, 9999)).Slice(2, 602)), keep(icffi.Zeros[float32](stream, 5))
	check(icffi.ReduceSum(stream, x, must(out.Slice(0, 2))))
	check(icffi.ReduceMax(stream, x, must(out.Slice(2, 5))))
	first, second := values[3:515], values[515:603]
	holds(t, stream, out, sumOf(first), sumOf(second), maxOf(first), maxOf(second), 0)
}

func TestElementWiseKernelsAlsoInPlace(t *testing.T) {
	stream := newStream(t)
	a, b, out := floats(stream, 1, 2, 3), floats(stream, 4, 0.5, -2), floats(stream, 0, 0, 0)
	check(icffi.VectorAdd(stream, a, b, out))
	holds(t, stream, out, 5, 2.5, 1)
	check(icffi.Scale(stream, out, out, -2))
	holds(t, stream, out, -10, -5, -2)
	check(icffi.Saxpy(stream, a, out, 3))
	holds(t, stream, out, -7, 1, 7)
	check(icffi.FmaChain(stream, a, b, out, 2))
	holds(t, stream, out, 21, 3.5, 9)

	y := keep(icffi.FromSlice(stream, []float64{1, 2}))
	check(icffi.Daxpy(stream, y, y, 1e-12))
	holds(t, stream, y, 1+1e-12, 2+2e-12)
}

func TestCopiesAndBytes(t *testing.T) {
	stream := newStream(t)
	x := keep(icffi.Zeros[icffi.F16](stream, 5))
	head := must(x.Slice(0, 2))
	check(head.Write(stream, []icffi.F16{1, 2}))
	check(must(x.Slice(3, 5)).CopyFrom(stream, head))
	check(must(x.Slice(0, 1)).SetBytes(stream, 0xab))
	holds(t, stream, x, 0xabab, 2, 0, 1, 2)
	equal(t, must(keep(icffi.FromSlice[int64](stream, nil)).ToSlice(stream)), []int64{})
}

func TestRawCallsTakeAGeometryAndScalars(t *testing.T) {
	stream := newStream(t)
	x := floats(stream, 1, 2, 7, 7, 7)
	in := raw.In[float32]{Ptr: x.Ptr(), Len: 2}
	out := raw.Out[float32]{Ptr: must(x.Slice(2, 5)).Ptr(), Len: 3}
	p := raw.LaunchParams{GridX: 2, GridY: 1, GridZ: 1, BlockX: 128, BlockY: 1, BlockZ: 1, Stream: stream.Raw()}
	equal(t, library.Raw().ReduceSumF32(p, in, out), 9)
	p.BlockX = 256
	equal(t, library.Raw().ReduceSumF32(p, in, out), raw.Success)
	holds(t, stream, x, 1, 2, 3, 0, 7)
	equal(t, library.Raw().ScaleF32(p, in, out, 0.5), raw.Success)
	holds(t, stream, x, 1, 2, 0.5, 1, 7)
}

func TestARefusalNamesItsCauseAndWritesNothing(t *testing.T) {
	stream := newStream(t)
	x, short := floats(stream, 1, 2, 3, 4), floats(stream, 0, 0, 0)
	head, tail := must(x.Slice(0, 3)), must(x.Slice(1, 4))
	for message, err := range map[string]error{
		"vector_add_f32: out has 3 elements; 4 are needed":     icffi.VectorAdd(stream, x, x, short),
		"scale_f32: out overlaps x but starts elsewhere":       icffi.Scale(stream, head, tail, 2),
		"copy: an argument is invalid":                         tail.CopyFrom(stream, head),
		"CopyFrom: the lengths differ: 3 in the buffer, and 4": short.CopyFrom(stream, x),
		"Write: the lengths differ: 4 in the buffer, and 0":    x.Write(stream, nil),
		"Read: the lengths differ: 4 in the buffer, and 5":     x.Read(stream, make([]float32, 5)),
		"Slice: 1:4 is not within 3 elements":                  errorOf(head.Slice(1, 4)),
		"Slice: -1:2 is not within 3 elements":                 errorOf(head.Slice(-1, 2)),
		"Slice: 2:1 is not within 3 elements":                  errorOf(head.Slice(2, 1)),
		"OnHost: the buffer is not in pinned memory":           icffi.Pinned[float32]{Buffer: x}.OnHost(nil),

		"Zeros: the length -1 is negative or too large":                        errorOf(icffi.Zeros[int8](stream, -1)),
		"Zeros: the length 2305843009213693952 is negative or too large":       errorOf(icffi.Zeros[int64](stream, 1<<61)),
		"BorrowStream: the per-thread stream is another stream on each thread": errorOf(library.BorrowStream(2)),
	} {
		refused(t, err, 1, message)
	}
	refused(t, errorOf(icffi.Zeros[uint8](stream, 1<<46)), 2, "alloc: out of memory")
	holds(t, stream, x, 1, 2, 3, 4)
	holds(t, stream, short, 0, 0, 0)
}

func TestWhatIsClosedIsRefused(t *testing.T) {
	stream, closed := newStream(t), newStream(t)
	x, gone := floats(closed, 1, 2), floats(stream, 1, 2)
	part, pinned := must(gone.Slice(0, 1)), keep(icffi.PinnedZeros[float32](stream, 1))
	event := keep(stream.Record())
	var recording *icffi.Stream
	graph := keep(stream.Capture(func(s *icffi.Stream) error { recording = s; return nil }))
	for _, close := range []func() error{closed.Close, gone.Close, pinned.Close, event.Close, graph.Close} {
		check(close())
	}
	for i, err := range []error{
		errorOf(icffi.Sum(closed, x)), x.SetBytes(closed, 0), closed.Synchronize(), x.SetBytes(recording, 0),
		icffi.Scale(stream, x, gone, 1), part.Write(stream, []float32{1}), pinned.OnHost(nil),
		errorOf(icffi.Sum(stream, icffi.Buffer[float32]{})),
		errorOf(event.Done()), stream.Wait(event), graph.Launch(stream),
	} {
		if !errors.Is(err, icffi.ErrClosed) {
			t.Errorf("call %d gave %v", i, err)
		}
	}
	holds(t, stream, x, 1, 2)
}

func TestDevicesAreCountedAndDescribed(t *testing.T) {
	count, device := must(library.DeviceCount()), must(library.Device(0))
	if device.Name == "" || device.Name[len(device.Name)-1] == 0 || device.ComputeMajor < 8 ||
		device.MemoryBytes <= device.L2Bytes || device.Multiprocessors < 1 {
		t.Errorf("%+v", device)
	}
	refused(t, errorOf(library.Device(count)), 101, "device_properties: no CUDA device with this number")
	refused(t, errorOf(library.NewStream(1<<32)), 101, "stream_create: no CUDA device with this number")
}
