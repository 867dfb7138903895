// Code generated from abi/table.c. DO NOT EDIT.

package icffi

import "icffi/raw"

// SumInto enqueues `sum`. The sum, or 0 for no elements. Integers add exactly, and wrap at 64 bits.
// For floats the error is at most 4e-6 or 1e-14 times the sum of the magnitudes, unless a partial
// sum overflows.
func SumInto[T float32 | float64 | int64 | uint64](stream *Stream, in Buffer[T], out Buffer[T]) error {
	kernel := byType{f32: raw.SumF32, f64: raw.SumF64, i64: raw.SumI64, u64: raw.SumU64}[typeOf[T]()]
	return stream.call(kernel, in.reading(), out.writing(), stream.workspace())
}

// Sum enqueues `sum`, waits and returns the result. The sum, or 0 for no elements. Integers add
// exactly, and wrap at 64 bits. For floats the error is at most 4e-6 or 1e-14 times the sum of the
// magnitudes, unless a partial sum overflows.
func Sum[T float32 | float64 | int64 | uint64](stream *Stream, in Buffer[T]) (T, error) {
	var got mail
	err := stream.fetch("Sum", &got, func() error {
		return SumInto(stream, in, slot[T](stream, 0))
	})
	return at[T](&got, 0), err
}

// SumAsF32Into enqueues `sum`. The sum, or 0 for no elements. Integers add exactly, and wrap at 64
// bits. For floats the error is at most 4e-6 or 1e-14 times the sum of the magnitudes, unless a
// partial sum overflows.
func SumAsF32Into[T F16 | BF16 | float32](stream *Stream, in Buffer[T], out Buffer[float32]) error {
	kernel := byType{f16: raw.SumF16, bf16: raw.SumBf16, f32: raw.SumF32}[typeOf[T]()]
	return stream.call(kernel, in.reading(), out.writing(), stream.workspace())
}

// SumAsF32 enqueues `sum`, waits and returns the result. The sum, or 0 for no elements. Integers
// add exactly, and wrap at 64 bits. For floats the error is at most 4e-6 or 1e-14 times the sum of
// the magnitudes, unless a partial sum overflows.
func SumAsF32[T F16 | BF16 | float32](stream *Stream, in Buffer[T]) (float32, error) {
	var got mail
	err := stream.fetch("SumAsF32", &got, func() error {
		return SumAsF32Into(stream, in, slot[float32](stream, 0))
	})
	return at[float32](&got, 0), err
}

// SumAsI64Into enqueues `sum`. The sum, or 0 for no elements. Integers add exactly, and wrap at 64
// bits. For floats the error is at most 4e-6 or 1e-14 times the sum of the magnitudes, unless a
// partial sum overflows.
func SumAsI64Into[T int8 | int32 | int64](stream *Stream, in Buffer[T], out Buffer[int64]) error {
	kernel := byType{i8: raw.SumI8, i32: raw.SumI32, i64: raw.SumI64}[typeOf[T]()]
	return stream.call(kernel, in.reading(), out.writing(), stream.workspace())
}

// SumAsI64 enqueues `sum`, waits and returns the result. The sum, or 0 for no elements. Integers
// add exactly, and wrap at 64 bits. For floats the error is at most 4e-6 or 1e-14 times the sum of
// the magnitudes, unless a partial sum overflows.
func SumAsI64[T int8 | int32 | int64](stream *Stream, in Buffer[T]) (int64, error) {
	var got mail
	err := stream.fetch("SumAsI64", &got, func() error {
		return SumAsI64Into(stream, in, slot[int64](stream, 0))
	})
	return at[int64](&got, 0), err
}

// SumAsU64Into enqueues `sum`. The sum, or 0 for no elements. Integers add exactly, and wrap at 64
// bits. For floats the error is at most 4e-6 or 1e-14 times the sum of the magnitudes, unless a
// partial sum overflows.
func SumAsU64Into[T uint8 | uint32 | uint64](stream *Stream, in Buffer[T], out Buffer[uint64]) error {
	kernel := byType{u8: raw.SumU8, u32: raw.SumU32, u64: raw.SumU64}[typeOf[T]()]
	return stream.call(kernel, in.reading(), out.writing(), stream.workspace())
}

// SumAsU64 enqueues `sum`, waits and returns the result. The sum, or 0 for no elements. Integers
// add exactly, and wrap at 64 bits. For floats the error is at most 4e-6 or 1e-14 times the sum of
// the magnitudes, unless a partial sum overflows.
func SumAsU64[T uint8 | uint32 | uint64](stream *Stream, in Buffer[T]) (uint64, error) {
	var got mail
	err := stream.fetch("SumAsU64", &got, func() error {
		return SumAsU64Into(stream, in, slot[uint64](stream, 0))
	})
	return at[uint64](&got, 0), err
}

// MinInto enqueues `min`. The smallest element, with -0 below +0. NaN if any element is NaN. For no
// elements, +inf or the type's highest value.
func MinInto[T F16 | BF16 | float32 | float64 | int8 | uint8 | int32 | uint32 | int64 | uint64](stream *Stream, in Buffer[T], out Buffer[T]) error {
	kernel := byType{f16: raw.MinF16, bf16: raw.MinBf16, f32: raw.MinF32, f64: raw.MinF64, i8: raw.MinI8, u8: raw.MinU8, i32: raw.MinI32, u32: raw.MinU32, i64: raw.MinI64, u64: raw.MinU64}[typeOf[T]()]
	return stream.call(kernel, in.reading(), out.writing(), stream.workspace())
}

// Min enqueues `min`, waits and returns the result. The smallest element, with -0 below +0. NaN if
// any element is NaN. For no elements, +inf or the type's highest value.
func Min[T F16 | BF16 | float32 | float64 | int8 | uint8 | int32 | uint32 | int64 | uint64](stream *Stream, in Buffer[T]) (T, error) {
	var got mail
	err := stream.fetch("Min", &got, func() error {
		return MinInto(stream, in, slot[T](stream, 0))
	})
	return at[T](&got, 0), err
}

// MaxInto enqueues `max`. The largest element, with -0 below +0. NaN if any element is NaN. For no
// elements, -inf or the type's lowest value.
func MaxInto[T F16 | BF16 | float32 | float64 | int8 | uint8 | int32 | uint32 | int64 | uint64](stream *Stream, in Buffer[T], out Buffer[T]) error {
	kernel := byType{f16: raw.MaxF16, bf16: raw.MaxBf16, f32: raw.MaxF32, f64: raw.MaxF64, i8: raw.MaxI8, u8: raw.MaxU8, i32: raw.MaxI32, u32: raw.MaxU32, i64: raw.MaxI64, u64: raw.MaxU64}[typeOf[T]()]
	return stream.call(kernel, in.reading(), out.writing(), stream.workspace())
}

// Max enqueues `max`, waits and returns the result. The largest element, with -0 below +0. NaN if
// any element is NaN. For no elements, -inf or the type's lowest value.
func Max[T F16 | BF16 | float32 | float64 | int8 | uint8 | int32 | uint32 | int64 | uint64](stream *Stream, in Buffer[T]) (T, error) {
	var got mail
	err := stream.fetch("Max", &got, func() error {
		return MaxInto(stream, in, slot[T](stream, 0))
	})
	return at[T](&got, 0), err
}

// ArgminInto enqueues `argmin`. The first NaN, or else the first smallest element, and its index.
// -0 equals +0. For no elements, what `min` gives and -1.
func ArgminInto[T F16 | BF16 | float32 | float64 | int8 | uint8 | int32 | uint32 | int64 | uint64](stream *Stream, in Buffer[T], value Buffer[T], index Buffer[int64]) error {
	kernel := byType{f16: raw.ArgminF16, bf16: raw.ArgminBf16, f32: raw.ArgminF32, f64: raw.ArgminF64, i8: raw.ArgminI8, u8: raw.ArgminU8, i32: raw.ArgminI32, u32: raw.ArgminU32, i64: raw.ArgminI64, u64: raw.ArgminU64}[typeOf[T]()]
	return stream.call(kernel, in.reading(), value.writing(), index.writing(), stream.workspace())
}

// Argmin enqueues `argmin`, waits and returns the value and the index. The first NaN, or else the
// first smallest element, and its index. -0 equals +0. For no elements, what `min` gives and -1.
func Argmin[T F16 | BF16 | float32 | float64 | int8 | uint8 | int32 | uint32 | int64 | uint64](stream *Stream, in Buffer[T]) (T, int64, error) {
	var got mail
	err := stream.fetch("Argmin", &got, func() error {
		return ArgminInto(stream, in, slot[T](stream, 0), slot[int64](stream, 8))
	})
	return at[T](&got, 0), at[int64](&got, 8), err
}

// ArgmaxInto enqueues `argmax`. The first NaN, or else the first largest element, and its index. -0
// equals +0. For no elements, what `max` gives and -1.
func ArgmaxInto[T F16 | BF16 | float32 | float64 | int8 | uint8 | int32 | uint32 | int64 | uint64](stream *Stream, in Buffer[T], value Buffer[T], index Buffer[int64]) error {
	kernel := byType{f16: raw.ArgmaxF16, bf16: raw.ArgmaxBf16, f32: raw.ArgmaxF32, f64: raw.ArgmaxF64, i8: raw.ArgmaxI8, u8: raw.ArgmaxU8, i32: raw.ArgmaxI32, u32: raw.ArgmaxU32, i64: raw.ArgmaxI64, u64: raw.ArgmaxU64}[typeOf[T]()]
	return stream.call(kernel, in.reading(), value.writing(), index.writing(), stream.workspace())
}

// Argmax enqueues `argmax`, waits and returns the value and the index. The first NaN, or else the
// first largest element, and its index. -0 equals +0. For no elements, what `max` gives and -1.
func Argmax[T F16 | BF16 | float32 | float64 | int8 | uint8 | int32 | uint32 | int64 | uint64](stream *Stream, in Buffer[T]) (T, int64, error) {
	var got mail
	err := stream.fetch("Argmax", &got, func() error {
		return ArgmaxInto(stream, in, slot[T](stream, 0), slot[int64](stream, 8))
	})
	return at[T](&got, 0), at[int64](&got, 8), err
}

// AbsmaxInto enqueues `absmax`. The largest magnitude. NaN if any element is NaN, and 0 for no
// elements.
func AbsmaxInto[T F16 | BF16 | float32 | float64](stream *Stream, in Buffer[T], out Buffer[T]) error {
	kernel := byType{f16: raw.AbsmaxF16, bf16: raw.AbsmaxBf16, f32: raw.AbsmaxF32, f64: raw.AbsmaxF64}[typeOf[T]()]
	return stream.call(kernel, in.reading(), out.writing(), stream.workspace())
}

// Absmax enqueues `absmax`, waits and returns the result. The largest magnitude. NaN if any element
// is NaN, and 0 for no elements.
func Absmax[T F16 | BF16 | float32 | float64](stream *Stream, in Buffer[T]) (T, error) {
	var got mail
	err := stream.fetch("Absmax", &got, func() error {
		return AbsmaxInto(stream, in, slot[T](stream, 0))
	})
	return at[T](&got, 0), err
}

// Norm2Into enqueues `norm2`. The Euclidean norm, with no overflow or underflow on the way. NaN if
// any element is NaN, and 0 for no elements. The relative error is at most 4e-6 or 1e-14.
func Norm2Into[T float32 | float64](stream *Stream, in Buffer[T], out Buffer[T]) error {
	kernel := byType{f32: raw.Norm2F32, f64: raw.Norm2F64}[typeOf[T]()]
	return stream.call(kernel, in.reading(), out.writing(), stream.workspace())
}

// Norm2 enqueues `norm2`, waits and returns the result. The Euclidean norm, with no overflow or
// underflow on the way. NaN if any element is NaN, and 0 for no elements. The relative error is at
// most 4e-6 or 1e-14.
func Norm2[T float32 | float64](stream *Stream, in Buffer[T]) (T, error) {
	var got mail
	err := stream.fetch("Norm2", &got, func() error {
		return Norm2Into(stream, in, slot[T](stream, 0))
	})
	return at[T](&got, 0), err
}

// Norm2AsF32Into enqueues `norm2`. The Euclidean norm, with no overflow or underflow on the way.
// NaN if any element is NaN, and 0 for no elements. The relative error is at most 4e-6 or 1e-14.
func Norm2AsF32Into[T F16 | BF16 | float32](stream *Stream, in Buffer[T], out Buffer[float32]) error {
	kernel := byType{f16: raw.Norm2F16, bf16: raw.Norm2Bf16, f32: raw.Norm2F32}[typeOf[T]()]
	return stream.call(kernel, in.reading(), out.writing(), stream.workspace())
}

// Norm2AsF32 enqueues `norm2`, waits and returns the result. The Euclidean norm, with no overflow
// or underflow on the way. NaN if any element is NaN, and 0 for no elements. The relative error is
// at most 4e-6 or 1e-14.
func Norm2AsF32[T F16 | BF16 | float32](stream *Stream, in Buffer[T]) (float32, error) {
	var got mail
	err := stream.fetch("Norm2AsF32", &got, func() error {
		return Norm2AsF32Into(stream, in, slot[float32](stream, 0))
	})
	return at[float32](&got, 0), err
}

// LogsumexpInto enqueues `logsumexp`. `log(sum(exp(in)))`, with no overflow or underflow on the
// way. An element of -inf adds nothing, and no elements give -inf. NaN if any element is NaN, or
// else +inf if one is. The error is at most 4e-6 or 1e-14 times the larger of 1 and the result's
// magnitude.
func LogsumexpInto[T float32 | float64](stream *Stream, in Buffer[T], out Buffer[T]) error {
	kernel := byType{f32: raw.LogsumexpF32, f64: raw.LogsumexpF64}[typeOf[T]()]
	return stream.call(kernel, in.reading(), out.writing(), stream.workspace())
}

// Logsumexp enqueues `logsumexp`, waits and returns the result. `log(sum(exp(in)))`, with no
// overflow or underflow on the way. An element of -inf adds nothing, and no elements give -inf. NaN
// if any element is NaN, or else +inf if one is. The error is at most 4e-6 or 1e-14 times the
// larger of 1 and the result's magnitude.
func Logsumexp[T float32 | float64](stream *Stream, in Buffer[T]) (T, error) {
	var got mail
	err := stream.fetch("Logsumexp", &got, func() error {
		return LogsumexpInto(stream, in, slot[T](stream, 0))
	})
	return at[T](&got, 0), err
}

// LogsumexpAsF32Into enqueues `logsumexp`. `log(sum(exp(in)))`, with no overflow or underflow on
// the way. An element of -inf adds nothing, and no elements give -inf. NaN if any element is NaN,
// or else +inf if one is. The error is at most 4e-6 or 1e-14 times the larger of 1 and the result's
// magnitude.
func LogsumexpAsF32Into[T F16 | BF16 | float32](stream *Stream, in Buffer[T], out Buffer[float32]) error {
	kernel := byType{f16: raw.LogsumexpF16, bf16: raw.LogsumexpBf16, f32: raw.LogsumexpF32}[typeOf[T]()]
	return stream.call(kernel, in.reading(), out.writing(), stream.workspace())
}

// LogsumexpAsF32 enqueues `logsumexp`, waits and returns the result. `log(sum(exp(in)))`, with no
// overflow or underflow on the way. An element of -inf adds nothing, and no elements give -inf. NaN
// if any element is NaN, or else +inf if one is. The error is at most 4e-6 or 1e-14 times the
// larger of 1 and the result's magnitude.
func LogsumexpAsF32[T F16 | BF16 | float32](stream *Stream, in Buffer[T]) (float32, error) {
	var got mail
	err := stream.fetch("LogsumexpAsF32", &got, func() error {
		return LogsumexpAsF32Into(stream, in, slot[float32](stream, 0))
	})
	return at[float32](&got, 0), err
}

// StatsInto enqueues `stats`. The count, sum, mean, variance, minimum and maximum of the elements
// that are not NaN, in one pass. Without any, they are 0, 0, NaN, NaN, +inf and -inf. An integer
// sum is exact and rounded once, and a float sum is as accurate as `sum`. The variance is divided
// by the count, and is NaN if an element is infinite. Its relative error is at most 1e-5 or 1e-9,
// however large the mean.
func StatsInto[T F16 | BF16 | float32 | float64 | int8 | uint8 | int32 | uint32](stream *Stream, in Buffer[T], out Buffer[Stats]) error {
	kernel := byType{f16: raw.StatsF16, bf16: raw.StatsBf16, f32: raw.StatsF32, f64: raw.StatsF64, i8: raw.StatsI8, u8: raw.StatsU8, i32: raw.StatsI32, u32: raw.StatsU32}[typeOf[T]()]
	return stream.call(kernel, in.reading(), out.writing(), stream.workspace())
}

// StatsOf enqueues `stats`, waits and returns the result. The count, sum, mean, variance, minimum
// and maximum of the elements that are not NaN, in one pass. Without any, they are 0, 0, NaN, NaN,
// +inf and -inf. An integer sum is exact and rounded once, and a float sum is as accurate as `sum`.
// The variance is divided by the count, and is NaN if an element is infinite. Its relative error is
// at most 1e-5 or 1e-9, however large the mean.
func StatsOf[T F16 | BF16 | float32 | float64 | int8 | uint8 | int32 | uint32](stream *Stream, in Buffer[T]) (Stats, error) {
	var got mail
	err := stream.fetch("StatsOf", &got, func() error {
		return StatsInto(stream, in, slot[Stats](stream, 0))
	})
	return at[Stats](&got, 0), err
}

// DotInto enqueues `dot`. The inner product of two inputs of one length, or 0 for no elements. The
// error is at most 4e-6 or 1e-14 times the sum of the products' magnitudes, unless a product or
// partial sum overflows or underflows.
func DotInto[T float32 | float64](stream *Stream, a Buffer[T], b Buffer[T], out Buffer[T]) error {
	kernel := byType{f32: raw.DotF32, f64: raw.DotF64}[typeOf[T]()]
	return stream.call(kernel, a.reading(), b.reading(), out.writing(), stream.workspace())
}

// Dot enqueues `dot`, waits and returns the result. The inner product of two inputs of one length,
// or 0 for no elements. The error is at most 4e-6 or 1e-14 times the sum of the products'
// magnitudes, unless a product or partial sum overflows or underflows.
func Dot[T float32 | float64](stream *Stream, a Buffer[T], b Buffer[T]) (T, error) {
	var got mail
	err := stream.fetch("Dot", &got, func() error {
		return DotInto(stream, a, b, slot[T](stream, 0))
	})
	return at[T](&got, 0), err
}

// DotAsF32Into enqueues `dot`. The inner product of two inputs of one length, or 0 for no elements.
// The error is at most 4e-6 or 1e-14 times the sum of the products' magnitudes, unless a product or
// partial sum overflows or underflows.
func DotAsF32Into[T F16 | BF16 | float32](stream *Stream, a Buffer[T], b Buffer[T], out Buffer[float32]) error {
	kernel := byType{f16: raw.DotF16, bf16: raw.DotBf16, f32: raw.DotF32}[typeOf[T]()]
	return stream.call(kernel, a.reading(), b.reading(), out.writing(), stream.workspace())
}

// DotAsF32 enqueues `dot`, waits and returns the result. The inner product of two inputs of one
// length, or 0 for no elements. The error is at most 4e-6 or 1e-14 times the sum of the products'
// magnitudes, unless a product or partial sum overflows or underflows.
func DotAsF32[T F16 | BF16 | float32](stream *Stream, a Buffer[T], b Buffer[T]) (float32, error) {
	var got mail
	err := stream.fetch("DotAsF32", &got, func() error {
		return DotAsF32Into(stream, a, b, slot[float32](stream, 0))
	})
	return at[float32](&got, 0), err
}

// SumAxis enqueues `sum_axis`. What `sum` gives along the middle axis of an
// `[outer][length][inner]` array.
func SumAxis[T float32 | float64 | int64 | uint64](stream *Stream, in Buffer[T], out Buffer[T], outer int, length int, inner int) error {
	kernel := byType{f32: raw.SumAxisF32, f64: raw.SumAxisF64, i64: raw.SumAxisI64, u64: raw.SumAxisU64}[typeOf[T]()]
	if outer < 0 {
		return negative(kernel.String(), "outer", outer)
	}
	if length < 0 {
		return negative(kernel.String(), "length", length)
	}
	if inner < 0 {
		return negative(kernel.String(), "inner", inner)
	}
	return stream.call(kernel, in.reading(), out.writing(), stream.workspace(), scalar(uint64(outer)), scalar(uint64(length)), scalar(uint64(inner)))
}

// SumAxisAsF32 enqueues `sum_axis`. What `sum` gives along the middle axis of an
// `[outer][length][inner]` array.
func SumAxisAsF32[T F16 | BF16 | float32](stream *Stream, in Buffer[T], out Buffer[float32], outer int, length int, inner int) error {
	kernel := byType{f16: raw.SumAxisF16, bf16: raw.SumAxisBf16, f32: raw.SumAxisF32}[typeOf[T]()]
	if outer < 0 {
		return negative(kernel.String(), "outer", outer)
	}
	if length < 0 {
		return negative(kernel.String(), "length", length)
	}
	if inner < 0 {
		return negative(kernel.String(), "inner", inner)
	}
	return stream.call(kernel, in.reading(), out.writing(), stream.workspace(), scalar(uint64(outer)), scalar(uint64(length)), scalar(uint64(inner)))
}

// SumAxisAsI64 enqueues `sum_axis`. What `sum` gives along the middle axis of an
// `[outer][length][inner]` array.
func SumAxisAsI64[T int8 | int32 | int64](stream *Stream, in Buffer[T], out Buffer[int64], outer int, length int, inner int) error {
	kernel := byType{i8: raw.SumAxisI8, i32: raw.SumAxisI32, i64: raw.SumAxisI64}[typeOf[T]()]
	if outer < 0 {
		return negative(kernel.String(), "outer", outer)
	}
	if length < 0 {
		return negative(kernel.String(), "length", length)
	}
	if inner < 0 {
		return negative(kernel.String(), "inner", inner)
	}
	return stream.call(kernel, in.reading(), out.writing(), stream.workspace(), scalar(uint64(outer)), scalar(uint64(length)), scalar(uint64(inner)))
}

// SumAxisAsU64 enqueues `sum_axis`. What `sum` gives along the middle axis of an
// `[outer][length][inner]` array.
func SumAxisAsU64[T uint8 | uint32 | uint64](stream *Stream, in Buffer[T], out Buffer[uint64], outer int, length int, inner int) error {
	kernel := byType{u8: raw.SumAxisU8, u32: raw.SumAxisU32, u64: raw.SumAxisU64}[typeOf[T]()]
	if outer < 0 {
		return negative(kernel.String(), "outer", outer)
	}
	if length < 0 {
		return negative(kernel.String(), "length", length)
	}
	if inner < 0 {
		return negative(kernel.String(), "inner", inner)
	}
	return stream.call(kernel, in.reading(), out.writing(), stream.workspace(), scalar(uint64(outer)), scalar(uint64(length)), scalar(uint64(inner)))
}

// MinAxis enqueues `min_axis`. What `min` gives along the middle axis of an
// `[outer][length][inner]` array.
func MinAxis[T F16 | BF16 | float32 | float64 | int8 | uint8 | int32 | uint32 | int64 | uint64](stream *Stream, in Buffer[T], out Buffer[T], outer int, length int, inner int) error {
	kernel := byType{f16: raw.MinAxisF16, bf16: raw.MinAxisBf16, f32: raw.MinAxisF32, f64: raw.MinAxisF64, i8: raw.MinAxisI8, u8: raw.MinAxisU8, i32: raw.MinAxisI32, u32: raw.MinAxisU32, i64: raw.MinAxisI64, u64: raw.MinAxisU64}[typeOf[T]()]
	if outer < 0 {
		return negative(kernel.String(), "outer", outer)
	}
	if length < 0 {
		return negative(kernel.String(), "length", length)
	}
	if inner < 0 {
		return negative(kernel.String(), "inner", inner)
	}
	return stream.call(kernel, in.reading(), out.writing(), stream.workspace(), scalar(uint64(outer)), scalar(uint64(length)), scalar(uint64(inner)))
}

// MaxAxis enqueues `max_axis`. What `max` gives along the middle axis of an
// `[outer][length][inner]` array.
func MaxAxis[T F16 | BF16 | float32 | float64 | int8 | uint8 | int32 | uint32 | int64 | uint64](stream *Stream, in Buffer[T], out Buffer[T], outer int, length int, inner int) error {
	kernel := byType{f16: raw.MaxAxisF16, bf16: raw.MaxAxisBf16, f32: raw.MaxAxisF32, f64: raw.MaxAxisF64, i8: raw.MaxAxisI8, u8: raw.MaxAxisU8, i32: raw.MaxAxisI32, u32: raw.MaxAxisU32, i64: raw.MaxAxisI64, u64: raw.MaxAxisU64}[typeOf[T]()]
	if outer < 0 {
		return negative(kernel.String(), "outer", outer)
	}
	if length < 0 {
		return negative(kernel.String(), "length", length)
	}
	if inner < 0 {
		return negative(kernel.String(), "inner", inner)
	}
	return stream.call(kernel, in.reading(), out.writing(), stream.workspace(), scalar(uint64(outer)), scalar(uint64(length)), scalar(uint64(inner)))
}

// ArgminAxis enqueues `argmin_axis`. What `argmin` gives along the middle axis of an
// `[outer][length][inner]` array.
func ArgminAxis[T F16 | BF16 | float32 | float64 | int8 | uint8 | int32 | uint32 | int64 | uint64](stream *Stream, in Buffer[T], value Buffer[T], index Buffer[int64], outer int, length int, inner int) error {
	kernel := byType{f16: raw.ArgminAxisF16, bf16: raw.ArgminAxisBf16, f32: raw.ArgminAxisF32, f64: raw.ArgminAxisF64, i8: raw.ArgminAxisI8, u8: raw.ArgminAxisU8, i32: raw.ArgminAxisI32, u32: raw.ArgminAxisU32, i64: raw.ArgminAxisI64, u64: raw.ArgminAxisU64}[typeOf[T]()]
	if outer < 0 {
		return negative(kernel.String(), "outer", outer)
	}
	if length < 0 {
		return negative(kernel.String(), "length", length)
	}
	if inner < 0 {
		return negative(kernel.String(), "inner", inner)
	}
	return stream.call(kernel, in.reading(), value.writing(), index.writing(), stream.workspace(), scalar(uint64(outer)), scalar(uint64(length)), scalar(uint64(inner)))
}

// ArgmaxAxis enqueues `argmax_axis`. What `argmax` gives along the middle axis of an
// `[outer][length][inner]` array.
func ArgmaxAxis[T F16 | BF16 | float32 | float64 | int8 | uint8 | int32 | uint32 | int64 | uint64](stream *Stream, in Buffer[T], value Buffer[T], index Buffer[int64], outer int, length int, inner int) error {
	kernel := byType{f16: raw.ArgmaxAxisF16, bf16: raw.ArgmaxAxisBf16, f32: raw.ArgmaxAxisF32, f64: raw.ArgmaxAxisF64, i8: raw.ArgmaxAxisI8, u8: raw.ArgmaxAxisU8, i32: raw.ArgmaxAxisI32, u32: raw.ArgmaxAxisU32, i64: raw.ArgmaxAxisI64, u64: raw.ArgmaxAxisU64}[typeOf[T]()]
	if outer < 0 {
		return negative(kernel.String(), "outer", outer)
	}
	if length < 0 {
		return negative(kernel.String(), "length", length)
	}
	if inner < 0 {
		return negative(kernel.String(), "inner", inner)
	}
	return stream.call(kernel, in.reading(), value.writing(), index.writing(), stream.workspace(), scalar(uint64(outer)), scalar(uint64(length)), scalar(uint64(inner)))
}

// AbsmaxAxis enqueues `absmax_axis`. What `absmax` gives along the middle axis of an
// `[outer][length][inner]` array.
func AbsmaxAxis[T F16 | BF16 | float32 | float64](stream *Stream, in Buffer[T], out Buffer[T], outer int, length int, inner int) error {
	kernel := byType{f16: raw.AbsmaxAxisF16, bf16: raw.AbsmaxAxisBf16, f32: raw.AbsmaxAxisF32, f64: raw.AbsmaxAxisF64}[typeOf[T]()]
	if outer < 0 {
		return negative(kernel.String(), "outer", outer)
	}
	if length < 0 {
		return negative(kernel.String(), "length", length)
	}
	if inner < 0 {
		return negative(kernel.String(), "inner", inner)
	}
	return stream.call(kernel, in.reading(), out.writing(), stream.workspace(), scalar(uint64(outer)), scalar(uint64(length)), scalar(uint64(inner)))
}

// Norm2Axis enqueues `norm2_axis`. What `norm2` gives along the middle axis of an
// `[outer][length][inner]` array.
func Norm2Axis[T float32 | float64](stream *Stream, in Buffer[T], out Buffer[T], outer int, length int, inner int) error {
	kernel := byType{f32: raw.Norm2AxisF32, f64: raw.Norm2AxisF64}[typeOf[T]()]
	if outer < 0 {
		return negative(kernel.String(), "outer", outer)
	}
	if length < 0 {
		return negative(kernel.String(), "length", length)
	}
	if inner < 0 {
		return negative(kernel.String(), "inner", inner)
	}
	return stream.call(kernel, in.reading(), out.writing(), stream.workspace(), scalar(uint64(outer)), scalar(uint64(length)), scalar(uint64(inner)))
}

// Norm2AxisAsF32 enqueues `norm2_axis`. What `norm2` gives along the middle axis of an
// `[outer][length][inner]` array.
func Norm2AxisAsF32[T F16 | BF16 | float32](stream *Stream, in Buffer[T], out Buffer[float32], outer int, length int, inner int) error {
	kernel := byType{f16: raw.Norm2AxisF16, bf16: raw.Norm2AxisBf16, f32: raw.Norm2AxisF32}[typeOf[T]()]
	if outer < 0 {
		return negative(kernel.String(), "outer", outer)
	}
	if length < 0 {
		return negative(kernel.String(), "length", length)
	}
	if inner < 0 {
		return negative(kernel.String(), "inner", inner)
	}
	return stream.call(kernel, in.reading(), out.writing(), stream.workspace(), scalar(uint64(outer)), scalar(uint64(length)), scalar(uint64(inner)))
}

// LogsumexpAxis enqueues `logsumexp_axis`. What `logsumexp` gives along the middle axis of an
// `[outer][length][inner]` array.
func LogsumexpAxis[T float32 | float64](stream *Stream, in Buffer[T], out Buffer[T], outer int, length int, inner int) error {
	kernel := byType{f32: raw.LogsumexpAxisF32, f64: raw.LogsumexpAxisF64}[typeOf[T]()]
	if outer < 0 {
		return negative(kernel.String(), "outer", outer)
	}
	if length < 0 {
		return negative(kernel.String(), "length", length)
	}
	if inner < 0 {
		return negative(kernel.String(), "inner", inner)
	}
	return stream.call(kernel, in.reading(), out.writing(), stream.workspace(), scalar(uint64(outer)), scalar(uint64(length)), scalar(uint64(inner)))
}

// LogsumexpAxisAsF32 enqueues `logsumexp_axis`. What `logsumexp` gives along the middle axis of an
// `[outer][length][inner]` array.
func LogsumexpAxisAsF32[T F16 | BF16 | float32](stream *Stream, in Buffer[T], out Buffer[float32], outer int, length int, inner int) error {
	kernel := byType{f16: raw.LogsumexpAxisF16, bf16: raw.LogsumexpAxisBf16, f32: raw.LogsumexpAxisF32}[typeOf[T]()]
	if outer < 0 {
		return negative(kernel.String(), "outer", outer)
	}
	if length < 0 {
		return negative(kernel.String(), "length", length)
	}
	if inner < 0 {
		return negative(kernel.String(), "inner", inner)
	}
	return stream.call(kernel, in.reading(), out.writing(), stream.workspace(), scalar(uint64(outer)), scalar(uint64(length)), scalar(uint64(inner)))
}

// StatsAxis enqueues `stats_axis`. What `stats` gives along the middle axis of an
// `[outer][length][inner]` array.
func StatsAxis[T F16 | BF16 | float32 | float64 | int8 | uint8 | int32 | uint32](stream *Stream, in Buffer[T], out Buffer[Stats], outer int, length int, inner int) error {
	kernel := byType{f16: raw.StatsAxisF16, bf16: raw.StatsAxisBf16, f32: raw.StatsAxisF32, f64: raw.StatsAxisF64, i8: raw.StatsAxisI8, u8: raw.StatsAxisU8, i32: raw.StatsAxisI32, u32: raw.StatsAxisU32}[typeOf[T]()]
	if outer < 0 {
		return negative(kernel.String(), "outer", outer)
	}
	if length < 0 {
		return negative(kernel.String(), "length", length)
	}
	if inner < 0 {
		return negative(kernel.String(), "inner", inner)
	}
	return stream.call(kernel, in.reading(), out.writing(), stream.workspace(), scalar(uint64(outer)), scalar(uint64(length)), scalar(uint64(inner)))
}

// SumSegments enqueues `sum_segments`. What `sum` gives for each segment `in[offsets[s] ..
// offsets[s + 1])`.
func SumSegments[T float32 | float64 | int64 | uint64](stream *Stream, in Buffer[T], offsets Offsets, out Buffer[T]) error {
	kernel := byType{f32: raw.SumSegmentsF32, f64: raw.SumSegmentsF64, i64: raw.SumSegmentsI64, u64: raw.SumSegmentsU64}[typeOf[T]()]
	if in.len < offsets.dataLen {
		return offsets.refuseInput(kernel, in.len)
	}
	return stream.call(kernel, in.reading(), offsets.reading(), out.writing(), stream.workspace())
}

// SumSegmentsAsF32 enqueues `sum_segments`. What `sum` gives for each segment `in[offsets[s] ..
// offsets[s + 1])`.
func SumSegmentsAsF32[T F16 | BF16 | float32](stream *Stream, in Buffer[T], offsets Offsets, out Buffer[float32]) error {
	kernel := byType{f16: raw.SumSegmentsF16, bf16: raw.SumSegmentsBf16, f32: raw.SumSegmentsF32}[typeOf[T]()]
	if in.len < offsets.dataLen {
		return offsets.refuseInput(kernel, in.len)
	}
	return stream.call(kernel, in.reading(), offsets.reading(), out.writing(), stream.workspace())
}

// SumSegmentsAsI64 enqueues `sum_segments`. What `sum` gives for each segment `in[offsets[s] ..
// offsets[s + 1])`.
func SumSegmentsAsI64[T int8 | int32 | int64](stream *Stream, in Buffer[T], offsets Offsets, out Buffer[int64]) error {
	kernel := byType{i8: raw.SumSegmentsI8, i32: raw.SumSegmentsI32, i64: raw.SumSegmentsI64}[typeOf[T]()]
	if in.len < offsets.dataLen {
		return offsets.refuseInput(kernel, in.len)
	}
	return stream.call(kernel, in.reading(), offsets.reading(), out.writing(), stream.workspace())
}

// SumSegmentsAsU64 enqueues `sum_segments`. What `sum` gives for each segment `in[offsets[s] ..
// offsets[s + 1])`.
func SumSegmentsAsU64[T uint8 | uint32 | uint64](stream *Stream, in Buffer[T], offsets Offsets, out Buffer[uint64]) error {
	kernel := byType{u8: raw.SumSegmentsU8, u32: raw.SumSegmentsU32, u64: raw.SumSegmentsU64}[typeOf[T]()]
	if in.len < offsets.dataLen {
		return offsets.refuseInput(kernel, in.len)
	}
	return stream.call(kernel, in.reading(), offsets.reading(), out.writing(), stream.workspace())
}

// MinSegments enqueues `min_segments`. What `min` gives for each segment `in[offsets[s] ..
// offsets[s + 1])`.
func MinSegments[T F16 | BF16 | float32 | float64 | int8 | uint8 | int32 | uint32 | int64 | uint64](stream *Stream, in Buffer[T], offsets Offsets, out Buffer[T]) error {
	kernel := byType{f16: raw.MinSegmentsF16, bf16: raw.MinSegmentsBf16, f32: raw.MinSegmentsF32, f64: raw.MinSegmentsF64, i8: raw.MinSegmentsI8, u8: raw.MinSegmentsU8, i32: raw.MinSegmentsI32, u32: raw.MinSegmentsU32, i64: raw.MinSegmentsI64, u64: raw.MinSegmentsU64}[typeOf[T]()]
	if in.len < offsets.dataLen {
		return offsets.refuseInput(kernel, in.len)
	}
	return stream.call(kernel, in.reading(), offsets.reading(), out.writing(), stream.workspace())
}

// MaxSegments enqueues `max_segments`. What `max` gives for each segment `in[offsets[s] ..
// offsets[s + 1])`.
func MaxSegments[T F16 | BF16 | float32 | float64 | int8 | uint8 | int32 | uint32 | int64 | uint64](stream *Stream, in Buffer[T], offsets Offsets, out Buffer[T]) error {
	kernel := byType{f16: raw.MaxSegmentsF16, bf16: raw.MaxSegmentsBf16, f32: raw.MaxSegmentsF32, f64: raw.MaxSegmentsF64, i8: raw.MaxSegmentsI8, u8: raw.MaxSegmentsU8, i32: raw.MaxSegmentsI32, u32: raw.MaxSegmentsU32, i64: raw.MaxSegmentsI64, u64: raw.MaxSegmentsU64}[typeOf[T]()]
	if in.len < offsets.dataLen {
		return offsets.refuseInput(kernel, in.len)
	}
	return stream.call(kernel, in.reading(), offsets.reading(), out.writing(), stream.workspace())
}

// ArgminSegments enqueues `argmin_segments`. What `argmin` gives for each segment `in[offsets[s] ..
// offsets[s + 1])`.
func ArgminSegments[T F16 | BF16 | float32 | float64 | int8 | uint8 | int32 | uint32 | int64 | uint64](stream *Stream, in Buffer[T], offsets Offsets, value Buffer[T], index Buffer[int64]) error {
	kernel := byType{f16: raw.ArgminSegmentsF16, bf16: raw.ArgminSegmentsBf16, f32: raw.ArgminSegmentsF32, f64: raw.ArgminSegmentsF64, i8: raw.ArgminSegmentsI8, u8: raw.ArgminSegmentsU8, i32: raw.ArgminSegmentsI32, u32: raw.ArgminSegmentsU32, i64: raw.ArgminSegmentsI64, u64: raw.ArgminSegmentsU64}[typeOf[T]()]
	if in.len < offsets.dataLen {
		return offsets.refuseInput(kernel, in.len)
	}
	return stream.call(kernel, in.reading(), offsets.reading(), value.writing(), index.writing(), stream.workspace())
}

// ArgmaxSegments enqueues `argmax_segments`. What `argmax` gives for each segment `in[offsets[s] ..
// offsets[s + 1])`.
func ArgmaxSegments[T F16 | BF16 | float32 | float64 | int8 | uint8 | int32 | uint32 | int64 | uint64](stream *Stream, in Buffer[T], offsets Offsets, value Buffer[T], index Buffer[int64]) error {
	kernel := byType{f16: raw.ArgmaxSegmentsF16, bf16: raw.ArgmaxSegmentsBf16, f32: raw.ArgmaxSegmentsF32, f64: raw.ArgmaxSegmentsF64, i8: raw.ArgmaxSegmentsI8, u8: raw.ArgmaxSegmentsU8, i32: raw.ArgmaxSegmentsI32, u32: raw.ArgmaxSegmentsU32, i64: raw.ArgmaxSegmentsI64, u64: raw.ArgmaxSegmentsU64}[typeOf[T]()]
	if in.len < offsets.dataLen {
		return offsets.refuseInput(kernel, in.len)
	}
	return stream.call(kernel, in.reading(), offsets.reading(), value.writing(), index.writing(), stream.workspace())
}

// AbsmaxSegments enqueues `absmax_segments`. What `absmax` gives for each segment `in[offsets[s] ..
// offsets[s + 1])`.
func AbsmaxSegments[T F16 | BF16 | float32 | float64](stream *Stream, in Buffer[T], offsets Offsets, out Buffer[T]) error {
	kernel := byType{f16: raw.AbsmaxSegmentsF16, bf16: raw.AbsmaxSegmentsBf16, f32: raw.AbsmaxSegmentsF32, f64: raw.AbsmaxSegmentsF64}[typeOf[T]()]
	if in.len < offsets.dataLen {
		return offsets.refuseInput(kernel, in.len)
	}
	return stream.call(kernel, in.reading(), offsets.reading(), out.writing(), stream.workspace())
}

// Norm2Segments enqueues `norm2_segments`. What `norm2` gives for each segment `in[offsets[s] ..
// offsets[s + 1])`.
func Norm2Segments[T float32 | float64](stream *Stream, in Buffer[T], offsets Offsets, out Buffer[T]) error {
	kernel := byType{f32: raw.Norm2SegmentsF32, f64: raw.Norm2SegmentsF64}[typeOf[T]()]
	if in.len < offsets.dataLen {
		return offsets.refuseInput(kernel, in.len)
	}
	return stream.call(kernel, in.reading(), offsets.reading(), out.writing(), stream.workspace())
}

// Norm2SegmentsAsF32 enqueues `norm2_segments`. What `norm2` gives for each segment `in[offsets[s]
// .. offsets[s + 1])`.
func Norm2SegmentsAsF32[T F16 | BF16 | float32](stream *Stream, in Buffer[T], offsets Offsets, out Buffer[float32]) error {
	kernel := byType{f16: raw.Norm2SegmentsF16, bf16: raw.Norm2SegmentsBf16, f32: raw.Norm2SegmentsF32}[typeOf[T]()]
	if in.len < offsets.dataLen {
		return offsets.refuseInput(kernel, in.len)
	}
	return stream.call(kernel, in.reading(), offsets.reading(), out.writing(), stream.workspace())
}

// LogsumexpSegments enqueues `logsumexp_segments`. What `logsumexp` gives for each segment
// `in[offsets[s] .. offsets[s + 1])`.
func LogsumexpSegments[T float32 | float64](stream *Stream, in Buffer[T], offsets Offsets, out Buffer[T]) error {
	kernel := byType{f32: raw.LogsumexpSegmentsF32, f64: raw.LogsumexpSegmentsF64}[typeOf[T]()]
	if in.len < offsets.dataLen {
		return offsets.refuseInput(kernel, in.len)
	}
	return stream.call(kernel, in.reading(), offsets.reading(), out.writing(), stream.workspace())
}

// LogsumexpSegmentsAsF32 enqueues `logsumexp_segments`. What `logsumexp` gives for each segment
// `in[offsets[s] .. offsets[s + 1])`.
func LogsumexpSegmentsAsF32[T F16 | BF16 | float32](stream *Stream, in Buffer[T], offsets Offsets, out Buffer[float32]) error {
	kernel := byType{f16: raw.LogsumexpSegmentsF16, bf16: raw.LogsumexpSegmentsBf16, f32: raw.LogsumexpSegmentsF32}[typeOf[T]()]
	if in.len < offsets.dataLen {
		return offsets.refuseInput(kernel, in.len)
	}
	return stream.call(kernel, in.reading(), offsets.reading(), out.writing(), stream.workspace())
}

// StatsSegments enqueues `stats_segments`. What `stats` gives for each segment `in[offsets[s] ..
// offsets[s + 1])`.
func StatsSegments[T F16 | BF16 | float32 | float64 | int8 | uint8 | int32 | uint32](stream *Stream, in Buffer[T], offsets Offsets, out Buffer[Stats]) error {
	kernel := byType{f16: raw.StatsSegmentsF16, bf16: raw.StatsSegmentsBf16, f32: raw.StatsSegmentsF32, f64: raw.StatsSegmentsF64, i8: raw.StatsSegmentsI8, u8: raw.StatsSegmentsU8, i32: raw.StatsSegmentsI32, u32: raw.StatsSegmentsU32}[typeOf[T]()]
	if in.len < offsets.dataLen {
		return offsets.refuseInput(kernel, in.len)
	}
	return stream.call(kernel, in.reading(), offsets.reading(), out.writing(), stream.workspace())
}

// CheckOffsetsInto enqueues `check_offsets`. The position of the first offset that is negative,
// above `length`, or below the one before it. -1 if there is none.
func CheckOffsetsInto(stream *Stream, offsets Buffer[int64], firstBad Buffer[int64], length int) error {
	kernel := raw.CheckOffsetsI64
	if length < 0 {
		return negative(kernel.String(), "length", length)
	}
	return stream.call(kernel, offsets.reading(), firstBad.writing(), stream.workspace(), scalar(uint64(length)))
}

// CheckOffsets enqueues `check_offsets`, waits and returns the result. The position of the first
// offset that is negative, above `length`, or below the one before it. -1 if there is none.
func CheckOffsets(stream *Stream, offsets Buffer[int64], length int) (int64, error) {
	var got mail
	err := stream.fetch("CheckOffsets", &got, func() error {
		return CheckOffsetsInto(stream, offsets, slot[int64](stream, 0), length)
	})
	return at[int64](&got, 0), err
}

// SumExactInto enqueues `sum_exact`. The exact sum, rounded once to nearest even. It is infinite
// only if an element or that rounded sum is, and NaN if there is a NaN or both infinities. A sum of
// zero is +0.
func SumExactInto[T float32 | float64](stream *Stream, in Buffer[T], out Buffer[T]) error {
	kernel := byType{f32: raw.SumExactF32, f64: raw.SumExactF64}[typeOf[T]()]
	return stream.call(kernel, in.reading(), out.writing(), stream.workspace())
}

// SumExact enqueues `sum_exact`, waits and returns the result. The exact sum, rounded once to
// nearest even. It is infinite only if an element or that rounded sum is, and NaN if there is a NaN
// or both infinities. A sum of zero is +0.
func SumExact[T float32 | float64](stream *Stream, in Buffer[T]) (T, error) {
	var got mail
	err := stream.fetch("SumExact", &got, func() error {
		return SumExactInto(stream, in, slot[T](stream, 0))
	})
	return at[T](&got, 0), err
}

// SumExactAsF32Into enqueues `sum_exact`. The exact sum, rounded once to nearest even. It is
// infinite only if an element or that rounded sum is, and NaN if there is a NaN or both infinities.
// A sum of zero is +0.
func SumExactAsF32Into[T F16 | BF16 | float32](stream *Stream, in Buffer[T], out Buffer[float32]) error {
	kernel := byType{f16: raw.SumExactF16, bf16: raw.SumExactBf16, f32: raw.SumExactF32}[typeOf[T]()]
	return stream.call(kernel, in.reading(), out.writing(), stream.workspace())
}

// SumExactAsF32 enqueues `sum_exact`, waits and returns the result. The exact sum, rounded once to
// nearest even. It is infinite only if an element or that rounded sum is, and NaN if there is a NaN
// or both infinities. A sum of zero is +0.
func SumExactAsF32[T F16 | BF16 | float32](stream *Stream, in Buffer[T]) (float32, error) {
	var got mail
	err := stream.fetch("SumExactAsF32", &got, func() error {
		return SumExactAsF32Into(stream, in, slot[float32](stream, 0))
	})
	return at[float32](&got, 0), err
}

// SumExactPartial enqueues `sum_exact_partial`. The exact sum, unrounded, as
// `ICFFI_EXACT_PARTIAL_LEN` integers. Up to 2^20 partials of any of these types may be added
// element by element, as `ncclAllReduce` does.
func SumExactPartial[T F16 | BF16 | float32 | float64](stream *Stream, in Buffer[T], partial Buffer[int64]) error {
	kernel := byType{f16: raw.SumExactPartialF16, bf16: raw.SumExactPartialBf16, f32: raw.SumExactPartialF32, f64: raw.SumExactPartialF64}[typeOf[T]()]
	return stream.call(kernel, in.reading(), partial.writing(), stream.workspace())
}

// SumExactRoundInto enqueues `sum_exact_round`. What `sum_exact` gives for all that a partial, or a
// sum of partials, holds. `partial` has exactly `ICFFI_EXACT_PARTIAL_LEN` elements.
func SumExactRoundInto[T float32 | float64](stream *Stream, partial Buffer[int64], out Buffer[T]) error {
	kernel := byType{f32: raw.SumExactRoundF32, f64: raw.SumExactRoundF64}[typeOf[T]()]
	return stream.call(kernel, partial.reading(), out.writing())
}

// SumExactRound enqueues `sum_exact_round`, waits and returns the result. What `sum_exact` gives
// for all that a partial, or a sum of partials, holds. `partial` has exactly
// `ICFFI_EXACT_PARTIAL_LEN` elements.
func SumExactRound[T float32 | float64](stream *Stream, partial Buffer[int64]) (T, error) {
	var got mail
	err := stream.fetch("SumExactRound", &got, func() error {
		return SumExactRoundInto(stream, partial, slot[T](stream, 0))
	})
	return at[T](&got, 0), err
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
