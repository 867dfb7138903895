// Go's side of ../referee.h.
package main

// #cgo LDFLAGS: -lreferee
// #include "../referee.h"
import "C"

import (
	"log"
	"os"

	"icffi"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	library := must(icffi.Load())
	stream, clamp := must(library.NewStream(0)), must(library.PackageKernel(os.Getenv("CLAMP"), "clamp_f32"))
	all, out := must(icffi.Zeros[float32](stream, C.MOST_ELEMENTS)), must(icffi.Zeros[float32](stream, C.SEGMENTS))
	borders := must(icffi.Zeros[int64](stream, 2*(C.SEGMENTS+1)))
	var turn C.Turn
	var fetched float32
	C.start_race(C.uintptr_t(stream.Raw()), C.uintptr_t(all.Ptr()), C.uintptr_t(out.Ptr()), C.uintptr_t(borders.Ptr()))
	few := must(icffi.OffsetsFromBuffer(stream, must(borders.Slice(0, C.SEGMENTS+1)), C.FEWEST_ELEMENTS))
	many := must(icffi.OffsetsFromBuffer(stream, must(borders.Slice(C.SEGMENTS+1, borders.Len())), C.MOST_ELEMENTS))
	for C.next_turn(&turn, C.float(fetched)) {
		x := must(all.Slice(0, int(turn.len)))
		offsets := few
		if turn.len == C.MOST_ELEMENTS {
			offsets = many
		}
		C.start_clock()
		for call := 0; call < int(turn.calls); call++ {
			switch turn.work {
			case C.SUM_INTO:
				must(0, icffi.SumInto(stream, x, out))
			case C.SUM:
				fetched = must(icffi.Sum(stream, x))
			case C.ARGMAX:
				_, index, err := icffi.Argmax(stream, x)
				fetched = float32(must(index, err))
			case C.SUM_SEGMENTS:
				must(0, icffi.SumSegments(stream, x, offsets, out))
			case C.SUM_ROWS:
				must(0, icffi.SumAxis(stream, x, out, C.SEGMENTS, x.Len()/C.SEGMENTS, 1))
			default:
				must(0, clamp.Call(stream, icffi.Covering(x.Len(), 256), x.Argument(), x.Argument()))
			}
		}
	}
}
