// Code generated from abi/table.c. DO NOT EDIT.

package icffi

import "icffi/raw"

// SumInto enqueues `sum`. The sum, or 0 for no elements. At any length, the error is at most 4e-6
// times the sum of the magnitudes, unless a partial sum overflows.
func SumInto[T float32](stream *Stream, in Buffer[T], out Buffer[T]) error {
	kernel := byType{f32: raw.SumF32}[typeOf[T]()]
	return stream.call(kernel, in.reading(), out.writing(), stream.workspace())
}

// Sum enqueues `sum`, waits and returns the result. The sum, or 0 for no elements. At any length,
// the error is at most 4e-6 times the sum of the magnitudes, unless a partial sum overflows.
func Sum[T float32](stream *Stream, in Buffer[T]) (T, error) {
	return fetch("Sum", stream, func(out Buffer[T]) error { return SumInto(stream, in, out) })
}

// MaxInto enqueues `max`. The largest element, with -0 below +0. NaN if any element is NaN, and
// -inf for no elements.
func MaxInto[T float32](stream *Stream, in Buffer[T], out Buffer[T]) error {
	kernel := byType{f32: raw.MaxF32}[typeOf[T]()]
	return stream.call(kernel, in.reading(), out.writing(), stream.workspace())
}

// Max enqueues `max`, waits and returns the result. The largest element, with -0 below +0. NaN if
// any element is NaN, and -inf for no elements.
func Max[T float32](stream *Stream, in Buffer[T]) (T, error) {
	return fetch("Max", stream, func(out Buffer[T]) error { return MaxInto(stream, in, out) })
}

// ReduceSum enqueues `reduce_sum`. The sum of each tile. A tile past the data gives 0.
func ReduceSum[T float32](stream *Stream, in Buffer[T], out Buffer[T]) error {
	kernel := byType{f32: raw.ReduceSumF32}[typeOf[T]()]
	return stream.call(kernel, in.reading(), out.writing())
}

// ReduceMax enqueues `reduce_max`. The largest element of each tile, ignoring NaN. A tile of
// nothing but NaN gives NaN, and a tile past the data gives -inf.
func ReduceMax[T float32](stream *Stream, in Buffer[T], out Buffer[T]) error {
	kernel := byType{f32: raw.ReduceMaxF32}[typeOf[T]()]
	return stream.call(kernel, in.reading(), out.writing())
}

// VectorAdd enqueues `vector_add`. `out = a + b`.
func VectorAdd[T float32](stream *Stream, a Buffer[T], b Buffer[T], out Buffer[T]) error {
	kernel := byType{f32: raw.VectorAddF32}[typeOf[T]()]
	return stream.call(kernel, a.reading(), b.reading(), out.writing())
}

// Scale enqueues `scale`. `out = alpha * x`.
func Scale[T float32](stream *Stream, x Buffer[T], out Buffer[T], alpha T) error {
	kernel := byType{f32: raw.ScaleF32}[typeOf[T]()]
	return stream.call(kernel, x.reading(), out.writing(), scalar(alpha))
}

// Saxpy enqueues `saxpy`. `y = fma(alpha, x, y)`.
func Saxpy[T float32](stream *Stream, x Buffer[T], y Buffer[T], alpha T) error {
	kernel := byType{f32: raw.SaxpyF32}[typeOf[T]()]
	return stream.call(kernel, x.reading(), y.writing(), scalar(alpha))
}

// Daxpy enqueues `daxpy`. `y = fma(alpha, x, y)`.
func Daxpy[T float64](stream *Stream, x Buffer[T], y Buffer[T], alpha T) error {
	kernel := byType{f64: raw.DaxpyF64}[typeOf[T]()]
	return stream.call(kernel, x.reading(), y.writing(), scalar(alpha))
}

// FmaChain enqueues `fma_chain`. `out = a`, then `steps` times `out = fma(out, b, a)`.
func FmaChain[T float32](stream *Stream, a Buffer[T], b Buffer[T], out Buffer[T], steps uint32) error {
	kernel := byType{f32: raw.FmaChainF32}[typeOf[T]()]
	return stream.call(kernel, a.reading(), b.reading(), out.writing(), scalar(steps))
}
