package icffi_test

import (
	"math"
	"testing"

	"icffi"
)

var (
	halves         = []icffi.F16{0x4200, 0xc400}  // 3 and -4
	brains         = []icffi.BF16{0x4040, 0xc080} // the same
	of10000To10003 = icffi.Stats{Count: 4, Sum: 40006, Mean: 10001.5, Variance: 1.25, Min: 10000, Max: 10003}
)

func of[T icffi.Element](stream *icffi.Stream, values ...T) icffi.Buffer[T] {
	return keep(icffi.FromSlice(stream, values))
}

func near[T float32 | float64](t *testing.T, got, want T) {
	t.Helper()
	if !(math.Abs(float64(got/want)-1) < 4e-6) {
		t.Errorf("got %v, want %v", got, want)
	}
}

type extreme[T icffi.Number] struct {
	value T
	index int64
}

func found[T icffi.Number](value T, index int64, err error) extreme[T] {
	check(err)
	return extreme[T]{value, index}
}

func TestASumHasTheWiderType(t *testing.T) {
	s := newStream(t)
	equal(t, must(icffi.SumAsF32(s, of[icffi.F16](s, 0x6800, 0x3c00))), 2049)
	equal(t, must(icffi.SumAsF32(s, of[icffi.BF16](s, 0x4380, 0x3f80))), 257)
	equal(t, must(icffi.SumAsF32(s, of[float32](s, 1, 2))), 3)
	equal(t, must(icffi.Sum(s, of[float64](s, 1, 1e-12))), 1+1e-12)
	equal(t, must(icffi.SumAsI64(s, of[int8](s, -128, -128, 1))), -255)
	equal(t, must(icffi.SumAsU64(s, of[uint8](s, 255, 255))), 510)
	equal(t, must(icffi.SumAsI64(s, of[int32](s, math.MaxInt32, math.MaxInt32, 2))), 1<<32)
	equal(t, must(icffi.SumAsU64(s, of[uint32](s, math.MaxUint32, 1))), 1<<32)
	equal(t, must(icffi.Sum(s, of[int64](s, math.MaxInt64, 1))), math.MinInt64)
	equal(t, must(icffi.Sum(s, of[uint64](s, math.MaxUint64, 3))), 2)
}

func TestExtremesKeepTheirType(t *testing.T) {
	s := newStream(t)
	equal(t, must(icffi.Min(s, of(s, halves...))), 0xc400)
	equal(t, must(icffi.Max(s, of(s, brains...))), 0x4040)
	equal(t, must(icffi.Absmax(s, of(s, halves...))), 0x4400)
	equal(t, must(icffi.Absmax(s, of[float64](s, 3, -4))), 4)
	equal(t, must(icffi.Min(s, of[int8](s, 5, -7, 6))), -7)
	equal(t, must(icffi.Max(s, of[uint64](s, 5, math.MaxUint64))), math.MaxUint64)
	equal(t, must(icffi.Min(s, of[int32](s))), math.MaxInt32)
}

func TestTheFirstExtremeComesWithItsIndex(t *testing.T) {
	s := newStream(t)
	equal(t, found(icffi.Argmax(s, of[float32](s, 1, 7, -2, 7))), extreme[float32]{7, 1})
	equal(t, found(icffi.Argmin(s, of[int8](s, 1, 7, -2, -2))), extreme[int8]{-2, 2})
	equal(t, found(icffi.Argmax(s, of[uint64](s, 0, 1, math.MaxUint64))), extreme[uint64]{math.MaxUint64, 2})
	equal(t, found(icffi.Argmin(s, of(s, halves...))), extreme[icffi.F16]{0xc400, 1})
	equal(t, found(icffi.Argmax(s, of[float64](s))), extreme[float64]{math.Inf(-1), -1})
	equal(t, found(icffi.Argmin(s, of[uint8](s))), extreme[uint8]{255, -1})

	value, index := of[int32](s, 0), of[int64](s, 0)
	check(icffi.ArgmaxInto(s, of[int32](s, 4, 9, 9), value, index))
	holds(t, s, value, 9)
	holds(t, s, index, 1)
}

func TestResultsReachTheHostWithoutAnAllocation(t *testing.T) {
	s := newStream(t)
	x := of(s, halves...)
	equal(t, testing.AllocsPerRun(9, func() { found(icffi.Argmax(s, x)) }), 0)
}

func TestNormsAndLogsumexpDoNotOverflow(t *testing.T) {
	s := newStream(t)
	near(t, must(icffi.Norm2AsF32(s, of(s, halves...))), 5)
	near(t, must(icffi.Norm2(s, of(s, 3e300, -4e300))), 5e300)
	near(t, must(icffi.LogsumexpAsF32(s, of(s, brains...))), 3.000911466)
	near(t, must(icffi.Logsumexp(s, of[float32](s, 1000, 1000))), 1000+math.Ln2)
}

func TestADotProductNeedsOneLength(t *testing.T) {
	s := newStream(t)
	equal(t, must(icffi.DotAsF32(s, of(s, brains...), of(s, brains...))), 25)
	x := of[float64](s, 1, 2, 3, 4)
	head, tail := must(x.Slice(0, 3)), must(x.Slice(1, 4))
	product, err := icffi.Dot(s, x, tail)
	refused(t, err, 1, "dot_f64: b has length 3 but a has length 4")
	equal(t, product, 0) // and not what the mailbox still holds
	equal(t, must(icffi.Dot(s, head, tail)), 20)
}

func TestStatsSkipNaN(t *testing.T) {
	s := newStream(t)
	equal(t, must(icffi.StatsOf(s, of(s, 10000, 10001, float32(math.NaN()), 10002, 10003))), of10000To10003)
	equal(t, must(icffi.StatsOf(s, of(s, halves...))).Variance, 12.25)
	if none := must(icffi.StatsOf(s, of[uint8](s))); none.Count != 0 || !math.IsNaN(none.Mean) || none.Min != math.Inf(1) {
		t.Errorf("%+v", none)
	}
}

func TestBuffersHoldStats(t *testing.T) {
	s := newStream(t)
	all, pinned := keep(icffi.Zeros[icffi.Stats](s, 3)), keep(icffi.PinnedZeros[icffi.Stats](s, 2))
	check(icffi.StatsInto(s, of[int32](s, 10000, 10001, 10002, 10003), must(all.Slice(1, 3))))
	holds(t, s, all, icffi.Stats{}, of10000To10003, icffi.Stats{})
	check(pinned.CopyFrom(s, must(all.Slice(0, 2))))
	check(pinned.OnHost(func(elements []icffi.Stats) { equal(t, elements, []icffi.Stats{{}, of10000To10003}) }))
}

func TestTheExactSumLosesNothing(t *testing.T) {
	s := newStream(t)
	equal(t, must(icffi.SumExact(s, of[float32](s, 1e30, 1, -1e30))), 1)
	equal(t, must(icffi.SumExact(s, of[float64](s, 1e300, 1, -1e300))), 1)
	equal(t, must(icffi.SumExactAsF32(s, of(s, halves...))), -1)
}

func TestPartialsAddOnTheHostAndRoundToEitherType(t *testing.T) {
	s := newStream(t)
	partial, total := keep(icffi.Zeros[int64](s, icffi.ExactPartialLen)), make([]int64, icffi.ExactPartialLen)
	for _, half := range [][]float32{{1e30, 1 << 24}, {1, -1e30}} {
		check(icffi.SumExactPartial(s, of(s, half...), partial))
		for i, part := range must(partial.ToSlice(s)) {
			total[i] += part
		}
	}
	equal(t, must(icffi.SumExactRound[float64](s, of(s, total...))), 1<<24+1)
	equal(t, must(icffi.SumExactRound[float32](s, of(s, total...))), 1<<24)
}
