package icffi_test

import (
	"testing"

	"icffi"
)

func TestRowsColumnsAndAMiddleAxis(t *testing.T) {
	s := newStream(t)
	for _, shape := range [][3]int{{5, 1001, 1}, {1, 300, 33}, {3, 17, 4}} {
		outer, length, inner := shape[0], shape[1], shape[2]
		values, lines := numbers(outer*length*inner), make([][]float32, outer*inner)
		for i, value := range values {
			line := i/(length*inner)*inner + i%inner
			lines[line] = append(lines[line], value)
		}
		want := reduceOnHost(lines)
		x, out, index := of(s, values...), keep(icffi.Zeros[float32](s, len(lines))), keep(icffi.Zeros[int64](s, len(lines)))
		check(icffi.SumAxis(s, x, out, outer, length, inner))
		holds(t, s, out, want.sums...)
		check(icffi.ArgmaxAxis(s, x, out, index, outer, length, inner))
		holds(t, s, out, want.tops...)
		holds(t, s, index, want.indices...)
	}
}

func TestSumsAlongAnAxisHaveTheWiderTypeAndStatsTheirOwn(t *testing.T) {
	s := newStream(t)
	bytes, sums := of[int8](s, -128, 1, -128, 5), of[int64](s, 0, 0)
	check(icffi.SumAxisAsI64(s, bytes, sums, 1, 2, 2))
	holds(t, s, sums, -256, 6)

	sum := floats(s, 0)
	check(icffi.SumAxisAsF32(s, of[icffi.F16](s, 0x6800, 0x3c00), sum, 1, 2, 1))
	holds(t, s, sum, 2049)

	stats := keep(icffi.Zeros[icffi.Stats](s, 2))
	check(icffi.StatsAxis(s, bytes, stats, 1, 2, 2))
	holds(t, s, stats, icffi.Stats{Count: 2, Sum: -256, Mean: -128, Min: -128, Max: -128},
		icffi.Stats{Count: 2, Sum: 6, Mean: 3, Variance: 4, Min: 1, Max: 5})
}

func TestAShapeThatDoesNotFitIsRefused(t *testing.T) {
	s := newStream(t)
	x, out := floats(s, numbers(6)...), floats(s, 7, 7)
	refused(t, icffi.SumAxis(s, x, out, 2, 4, 1), 1, "sum_axis_f32: in has length 6 but outer * length * inner is 2 * 4 * 1")
	refused(t, icffi.ArgmaxAxis(s, x, out, of[int64](s, 0), 2, 3, 1), 1, "argmax_axis_f32: index has 1 element; 2 are needed")
	refused(t, icffi.SumAxis(s, floats(s), out, -1, 0, 0), 1, "sum_axis_f32: outer is -1, which is negative")
	refused(t, icffi.SumAxis(s, x, out, 1, -2, -3), 1, "sum_axis_f32: length is -2, which is negative")
	holds(t, s, out, 7, 7)
}
