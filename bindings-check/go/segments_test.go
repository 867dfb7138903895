package icffi_test

import (
	"errors"
	"fmt"
	"testing"

	"icffi"
)

// They leave out both ends of the data. The first, the third and the last segment are empty.
var borders = []int64{2, 2, 5, 5, 6, 30_000, 40_000, 40_000}

const dataLen = 40_001

func segmentsOf(values []float32) (segments [][]float32) {
	for i, end := range borders[1:] {
		segments = append(segments, values[borders[i]:end])
	}
	return segments
}

func TestSegmentsMayBeEmptyAndIndicesCountFromTheirStart(t *testing.T) {
	s, values := newStream(t), numbers(dataLen)
	x, want := floats(s, values...), reduceOnHost(segmentsOf(values))
	offsets := keep(icffi.OffsetsFromSlice(s, borders, x.Len()))
	equal(t, []int{offsets.Segments(), offsets.DataLen()}, []int{7, dataLen})
	out, index := keep(icffi.Zeros[float32](s, 7)), keep(icffi.Zeros[int64](s, 7))
	check(icffi.ArgmaxSegments(s, x, offsets, out, index))
	holds(t, s, out, want.tops...)
	holds(t, s, index, want.indices...)
	check(icffi.SumSegments(s, x, offsets, out))
	holds(t, s, out, want.sums...)

	stats := keep(icffi.Zeros[icffi.Stats](s, 7))
	check(icffi.StatsSegments(s, x, offsets, stats))
	for i, got := range must(stats.ToSlice(s)) {
		equal(t, int64(got.Count), borders[i+1]-borders[i])
		equal(t, float32(got.Max), want.tops[i])
	}
}

func TestFewerThanTwoOffsetsMakeNoSegment(t *testing.T) {
	s := newStream(t)
	x, out := of[uint8](s, 1, 2), of[uint64](s, 7)
	for _, few := range [][]int64{nil, {2}} {
		offsets := keep(icffi.OffsetsFromSlice(s, few, 2))
		equal(t, offsets.Segments(), 0)
		check(icffi.SumSegmentsAsU64(s, x, offsets, out))
	}
	holds(t, s, out, 7)
}

func TestTheFirstBadOffsetIsNamedWithItsCause(t *testing.T) {
	s := newStream(t)
	for _, bad := range []struct {
		offsets  []int64
		position int64
		cause    string
	}{
		{[]int64{-1, 2}, 0, "-1, which is negative"},
		{[]int64{0, 3, -2, 9}, 2, "-2, which is negative"},
		{[]int64{6}, 0, "6, above the data's length of 5"},
		{[]int64{0, 5, 6, 1}, 2, "6, above the data's length of 5"},
		{[]int64{0, 4, 4, 3}, 3, "3, below the 4 before it"},
	} {
		buffer, cause := of(s, bad.offsets...), fmt.Sprintf(": offsets[%d] is %s", bad.position, bad.cause)
		refused(t, errorOf(icffi.OffsetsFromSlice(s, bad.offsets, 5)), 1, "OffsetsFromSlice"+cause)
		refused(t, errorOf(icffi.OffsetsFromBuffer(s, buffer, 5)), 1, "OffsetsFromBuffer"+cause)
		equal(t, must(icffi.CheckOffsets(s, buffer, 5)), bad.position)
	}
	refused(t, errorOf(icffi.OffsetsFromSlice(s, nil, -1)), 1, "OffsetsFromSlice: dataLen is -1, which is negative")
}

func TestTheInputMayBeLongerThanCheckedForButNotShorter(t *testing.T) {
	s := newStream(t)
	x, offsets, out := floats(s, 1, 2, 4, 8), keep(icffi.OffsetsFromSlice(s, []int64{0, 1, 3}, 3)), floats(s, 0, 0)
	refused(t, icffi.SumSegments(s, must(x.Slice(0, 2)), offsets, out), 1,
		"sum_segments_f32: in has length 2 but the offsets were checked for 3")
	refused(t, icffi.SumSegments(s, x, offsets, must(out.Slice(1, 2))), 1, "sum_segments_f32: out has 1 element; 2 are needed")
	holds(t, s, out, 0, 0)
	check(icffi.SumSegments(s, x, offsets, out))
	holds(t, s, out, 1, 6)
}

func TestOffsetsComeAfterTheirBuffersWriterAndOutlastTheBuffer(t *testing.T) {
	writer, s := newStream(t), newStream(t)
	x, out := floats(s, 1, 2, 4), floats(s, 0, 0)
	good, buffer := of[int64](writer, 0, 1, 3), of[int64](writer, -1, -1, -1)
	whileBlocked(t, writer, func() { check(buffer.CopyFrom(writer, good)) })
	offsets := keep(icffi.OffsetsFromBuffer(s, buffer, 3))
	check(buffer.Write(writer, []int64{0, 2, 2}))
	check(buffer.Close())
	check(icffi.SumSegments(s, x, offsets, out))
	holds(t, s, out, 1, 6)

	check(offsets.Close())
	equal(t, errors.Is(icffi.SumSegments(s, x, offsets, out), icffi.ErrClosed), true)
	equal(t, errors.Is(icffi.SumSegments(s, x, icffi.Offsets{}, out), icffi.ErrClosed), true)
	equal(t, errors.Is(errorOf(icffi.OffsetsFromBuffer(s, buffer, 3)), icffi.ErrClosed), true)
}

func TestStreamsReadOffsetsAtOnceAndCloseComesAfterThem(t *testing.T) {
	maker, blocked, free := newStream(t), newStream(t), newStream(t)
	offsets := keep(icffi.OffsetsFromSlice(maker, []int64{0, 1, 3}, 3))
	x, sums, tops := floats(free, 1, 2, 4), floats(blocked, 0, 0), floats(free, 0, 0)
	whileBlocked(t, blocked, func() {
		check(icffi.SumSegments(blocked, x, offsets, sums))
		check(icffi.MaxSegments(free, x, offsets, tops))
		holds(t, free, tops, 1, 4)
		check(offsets.Close())
		equal(t, isHeldUp(maker), true)
	})
	holds(t, blocked, sums, 1, 6)

	moved := keep(icffi.OffsetsFromSlice(maker, []int64{0, 2, 3}, 3))
	check(moved.MoveTo(free))
	whileBlocked(t, maker, func() {
		check(icffi.MaxSegments(free, x, moved, tops))
		holds(t, free, tops, 2, 4)
	})
}

func TestAGraphKeepsItsOffsetsButCannotMakeAny(t *testing.T) {
	s, values := newStream(t), numbers(dataLen+2)
	x, buffer := keep(icffi.Zeros[float32](s, dataLen)), of(s, borders...)
	offsets := keep(icffi.OffsetsFromBuffer(s, buffer, dataLen))
	each, total := keep(icffi.Zeros[float32](s, 7)), floats(s, 0)
	graph := keep(s.Capture(func(recording *icffi.Stream) error {
		const cause = ": this cannot be captured; do it before or after"
		refused(t, errorOf(icffi.OffsetsFromBuffer(recording, buffer, dataLen)), 900, "OffsetsFromBuffer"+cause)
		refused(t, errorOf(icffi.OffsetsFromSlice(recording, borders, dataLen)), 900, "OffsetsFromSlice"+cause)
		check(icffi.SumSegments(recording, x, offsets, each))
		return icffi.SumAxis(recording, each, total, 1, 7, 1)
	}))
	check(offsets.Close())
	for shift := 0; shift < 3; shift++ {
		check(x.Write(s, values[shift:][:dataLen]))
		check(graph.Launch(s))
		sums := reduceOnHost(segmentsOf(values[shift:])).sums
		holds(t, s, each, sums...)
		holds(t, s, total, sumOf(sums))
	}
}

func TestACallOverSegmentsDoesNotAllocate(t *testing.T) {
	s := newStream(t)
	x, offsets, out := floats(s, 1, 2), keep(icffi.OffsetsFromSlice(s, []int64{0, 2}, 2)), floats(s, 0)
	equal(t, testing.AllocsPerRun(9, func() { check(icffi.SumSegments(s, x, offsets, out)) }), 0)
}
