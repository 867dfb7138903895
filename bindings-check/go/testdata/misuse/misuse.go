// Package misuse must not compile. Each comment is part of the error for its line.
package misuse

import (
	"icffi"
	"icffi/raw"
)

func misuse(s *icffi.Stream, bytes icffi.Buffer[int8], longs icffi.Buffer[int64], halves icffi.Buffer[icffi.F16]) {
	icffi.Sum(s, bytes)                       // int8 does not
	icffi.SumAsU64(s, bytes)                  // int8 does not
	icffi.Norm2(s, longs)                     // int64 does not
	icffi.StatsOf(s, longs)                   // int64 does not
	icffi.SumExactRound[icffi.F16](s, longs)  // F16 does not
	icffi.SumAsF32Into(s, halves, halves)     // icffi.Buffer[float32]
	icffi.ArgmaxInto(s, bytes, bytes, bytes)  // icffi.Buffer[int64]
	icffi.SumSegments(s, longs, longs, longs) // icffi.Offsets
	icffi.Scalar(icffi.Stats{})               // Stats does not
	raw.Scalar(raw.Stats{})                   // Stats does not
}
