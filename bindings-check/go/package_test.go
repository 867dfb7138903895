package icffi_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"icffi"
	"icffi/internal/fixtures"
)

// authored finds a kernel of tests/conform/authored.cu.
func authored(name string) *icffi.PackageKernel {
	return must(library.PackageKernel(fixtures.Path("authored"), name))
}

func TestAKernelThatIsNotFoundHasItsCause(t *testing.T) {
	for _, each := range [][3]string{
		{"/no/such.so", "k", "No such file or directory"},
		{fixtures.Path("authored"), "k", "libauthored.so has no kernel k"},
		{fixtures.Path("authored"), "picky\x00", "is empty or holds a zero byte"},
	} {
		if _, err := library.PackageKernel(each[0], each[1]); err == nil || !strings.HasSuffix(err.Error(), each[2]) {
			t.Errorf("%q gave %v", each, err)
		}
	}
}

func TestTheGeometryAndEachTypeArrive(t *testing.T) {
	stream := newStream(t)
	halves, brains := keep(icffi.Zeros[icffi.F16](stream, 1)), keep(icffi.PinnedZeros[icffi.BF16](stream, 2))
	out := keep(icffi.FromSlice(stream, []int64{7}))
	geometry := icffi.Geometry{Grid: [3]uint32{2, 3, 4}, Block: [3]uint32{5, 6, 7}, SharedMemBytes: 8}
	check(authored("picky").Call(stream, geometry, halves.Argument(), brains.Argument(), out.Argument(),
		icffi.Scalar[int8](math.MinInt8), icffi.Scalar[uint8](math.MaxUint8),
		icffi.Scalar[int32](math.MinInt32), icffi.Scalar[uint32](math.MaxUint32),
		icffi.Scalar[int64](math.MinInt64), icffi.Scalar[uint64](math.MaxUint64),
		icffi.Scalar[float32](0.5), icffi.Scalar(-0.1)))
	holds(t, stream, out, 0)
}

func TestWrongArgumentsForAPackageAreRefused(t *testing.T) {
	stream, tally := newStream(t), authored("tally_f32")
	input, output := floats(stream, 1, 2), floats(stream, 0, 0)
	x, total, chosen, one := input.Argument(), output.Argument(), icffi.Geometry{}, icffi.Scalar[float32](1)
	refused(t, tally.Call(stream, chosen, x, total), 1, "tally_f32: the number of arguments is 2, not 3")
	refused(t, tally.Call(stream, chosen, x, total, icffi.Scalar(1.0)), 1, "tally_f32: weight is a scalar of f64, not a scalar of f32")
	refused(t, tally.Call(stream, chosen, x, total, x), 1, "tally_f32: weight is a buffer of f32, not a scalar of f32")
	refused(t, tally.Call(stream, chosen, one, total, one), 1, "tally_f32: x is a scalar of f32, not a buffer of f32")
	refused(t, tally.Call(stream, chosen, x, of(stream, icffi.Stats{}).Argument(), one), 1,
		"tally_f32: total is a buffer of stats, not a buffer of f32")
	refused(t, tally.Call(stream, icffi.Covering(2, 32), x, total, one), 9,
		"tally_f32: the kernel cannot take this launch geometry")
	check(input.Close())
	for _, gone := range []icffi.Buffer[float32]{input, {}} {
		equal(t, errors.Is(tally.Call(stream, chosen, gone.Argument(), total, one), icffi.ErrClosed), true)
	}
	holds(t, stream, output, 0, 0)
}

func TestAPackagesCallsKeepTheirOrderAcrossStreamsAndInAGraph(t *testing.T) {
	first, second := newStream(t), newStream(t)
	x, sum := manyNumbers(first)
	total, twice, tally := floats(second, 0, 0), authored("twice_f32"), authored("tally_f32")
	tallyOn := func(stream *icffi.Stream) error {
		return tally.Call(stream, icffi.Geometry{}, x.Argument(), total.Argument(), icffi.Scalar[float32](0.5))
	}
	// The second stream is known as a reader, so it waits only for a call that writes.
	check(tallyOn(second))
	whileBlocked(t, first, func() {
		check(twice.Call(first, icffi.Covering(x.Len(), 256), x.Argument(), x.Argument()))
		check(tallyOn(second))
		equal(t, isHeldUp(second), true)
	})
	check(keep(first.Capture(tallyOn)).Launch(first))
	holds(t, second, total, 2.5*sum, 2*sum)
}

func TestAPackagesCallAllocatesNothing(t *testing.T) {
	stream, twice := newStream(t), authored("twice_f32")
	x := floats(stream, 1)
	equal(t, testing.AllocsPerRun(9, func() { check(twice.Call(stream, icffi.Geometry{}, x.Argument(), x.Argument())) }), 0)
	holds(t, stream, x, 1024)
}

func TestAGeometryCoversItsElementsOrIsImpossible(t *testing.T) {
	blocks := func(length int, block uint32) uint32 { return icffi.Covering(length, block).Grid[0] }
	equal(t, []uint32{blocks(0, 256), blocks(256, 256), blocks(257, 256), blocks(3, 0)}, []uint32{1, 1, 2, 1})
	equal(t, blocks(math.MaxInt, 1), math.MaxUint32)
}

func TestTheExampleClamps(t *testing.T) {
	stream, clamp := newStream(t), must(library.PackageKernel(fixtures.Path("clamp"), "clamp_f32"))
	if fixtures.LiveObjects() >= 0 {
		t.Skip("needs a GPU: the example uses cudart")
	}
	x := floats(stream, -1, 0.5, 2)
	check(clamp.Call(stream, icffi.Covering(3, 256), x.Argument(), x.Argument()))
	holds(t, stream, x, 0, 0.5, 1)
}
