// Go's side of ../referee.h.
package main

// #cgo LDFLAGS: -lreferee
// #include "../referee.h"
import "C"

import (
	"log"

	"icffi"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	stream := must(must(icffi.Load()).NewStream(0))
	all, out := must(icffi.Zeros[float32](stream, C.MOST_ELEMENTS)), must(icffi.Zeros[float32](stream, 1))
	var turn C.Turn
	var fetched float32
	C.start_race(C.uintptr_t(stream.Raw()), C.uintptr_t(all.Ptr()), C.uintptr_t(out.Ptr()))
	for C.next_turn(&turn, C.float(fetched)) {
		x := must(all.Slice(0, int(turn.len)))
		C.start_clock()
		for call := 0; call < int(turn.calls); call++ {
			if turn.waits != 0 {
				fetched = must(icffi.Sum(stream, x))
			} else if err := icffi.SumInto(stream, x, out); err != nil {
				log.Fatal(err)
			}
		}
	}
}
