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
	check(authored("picky").Call(stream, geometry, halves, brains, out,
		int8(math.MinInt8), uint8(math.MaxUint8), int32(math.MinInt32), uint32(math.MaxUint32),
		int64(math.MinInt64), uint64(math.MaxUint64), float32(0.5), -0.1))
	holds(t, stream, out, 0)
}

func TestWrongArgumentsForAPackageAreRefused(t *testing.T) {
	stream, tally := newStream(t), authored("tally_f32")
	x, total, chosen, one := floats(stream, 1, 2), floats(stream, 0, 0), icffi.Geometry{}, float32(1)
	refused(t, tally.Call(stream, chosen, x, total), 1, "tally_f32: the number of arguments is 2, not 3")
	refused(t, tally.Call(stream, chosen, x, total, 1.0), 1, "tally_f32: weight is a scalar of f64, not a scalar of f32")
	refused(t, tally.Call(stream, chosen, x, total, 1), 1, "tally_f32: weight is a Go int, not a scalar of f32")
	refused(t, tally.Call(stream, chosen, x, total, x), 1, "tally_f32: weight is a buffer of f32, not a scalar of f32")
	refused(t, tally.Call(stream, chosen, one, total, one), 1, "tally_f32: x is a scalar of f32, not a buffer of f32")
	refused(t, tally.Call(stream, icffi.Covering(2, 32), x, total, one), 9,
		"tally_f32: the kernel cannot take this launch geometry")
	check(x.Close())
	for _, gone := range []icffi.Buffer[float32]{x, {}} {
		equal(t, errors.Is(tally.Call(stream, chosen, gone, total, one), icffi.ErrClosed), true)
	}
	holds(t, stream, total, 0, 0)
}

func TestAPackagesCallsKeepTheirOrderAcrossStreamsAndInAGraph(t *testing.T) {
	first, second := newStream(t), newStream(t)
	x, sum := manyNumbers(first)
	total, twice, tally := floats(second, 0, 0), authored("twice_f32"), authored("tally_f32")
	tallyOn := func(stream *icffi.Stream) error { return tally.Call(stream, icffi.Geometry{}, x, total, float32(0.5)) }
	// The second stream is known as a reader, so it waits only for a call that writes.
	check(tallyOn(second))
	whileBlocked(t, first, func() {
		check(twice.Call(first, icffi.Covering(x.Len(), 256), x, x))
		check(tallyOn(second))
		equal(t, isHeldUp(second), true)
	})
	check(keep(first.Capture(tallyOn)).Launch(first))
	holds(t, second, total, 2.5*sum, 2*sum)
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
	check(clamp.Call(stream, icffi.Covering(3, 256), x, x))
	holds(t, stream, x, 0, 0.5, 1)
}
