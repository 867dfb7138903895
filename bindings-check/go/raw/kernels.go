// Code generated from abi/table.c. DO NOT EDIT.

package raw

// The kernels.
const (
	SumF16 Kernel = iota
	SumBf16
	SumF32
	SumF64
	SumI8
	SumU8
	SumI32
	SumU32
	SumI64
	SumU64
	MinF16
	MinBf16
	MinF32
	MinF64
	MinI8
	MinU8
	MinI32
	MinU32
	MinI64
	MinU64
	MaxF16
	MaxBf16
	MaxF32
	MaxF64
	MaxI8
	MaxU8
	MaxI32
	MaxU32
	MaxI64
	MaxU64
	ArgminF16
	ArgminBf16
	ArgminF32
	ArgminF64
	ArgminI8
	ArgminU8
	ArgminI32
	ArgminU32
	ArgminI64
	ArgminU64
	ArgmaxF16
	ArgmaxBf16
	ArgmaxF32
	ArgmaxF64
	ArgmaxI8
	ArgmaxU8
	ArgmaxI32
	ArgmaxU32
	ArgmaxI64
	ArgmaxU64
	AbsmaxF16
	AbsmaxBf16
	AbsmaxF32
	AbsmaxF64
	Norm2F16
	Norm2Bf16
	Norm2F32
	Norm2F64
	LogsumexpF16
	LogsumexpBf16
	LogsumexpF32
	LogsumexpF64
	StatsF16
	StatsBf16
	StatsF32
	StatsF64
	StatsI8
	StatsU8
	StatsI32
	StatsU32
	DotF16
	DotBf16
	DotF32
	DotF64
	SumAxisF16
	SumAxisBf16
	SumAxisF32
	SumAxisF64
	SumAxisI8
	SumAxisU8
	SumAxisI32
	SumAxisU32
	SumAxisI64
	SumAxisU64
	MinAxisF16
	MinAxisBf16
	MinAxisF32
	MinAxisF64
	MinAxisI8
	MinAxisU8
	MinAxisI32
	MinAxisU32
	MinAxisI64
	MinAxisU64
	MaxAxisF16
	MaxAxisBf16
	MaxAxisF32
	MaxAxisF64
	MaxAxisI8
	MaxAxisU8
	MaxAxisI32
	MaxAxisU32
	MaxAxisI64
	MaxAxisU64
	ArgminAxisF16
	ArgminAxisBf16
	ArgminAxisF32
	ArgminAxisF64
	ArgminAxisI8
	ArgminAxisU8
	ArgminAxisI32
	ArgminAxisU32
	ArgminAxisI64
	ArgminAxisU64
	ArgmaxAxisF16
	ArgmaxAxisBf16
	ArgmaxAxisF32
	ArgmaxAxisF64
	ArgmaxAxisI8
	ArgmaxAxisU8
	ArgmaxAxisI32
	ArgmaxAxisU32
	ArgmaxAxisI64
	ArgmaxAxisU64
	AbsmaxAxisF16
	AbsmaxAxisBf16
	AbsmaxAxisF32
	AbsmaxAxisF64
	Norm2AxisF16
	Norm2AxisBf16
	Norm2AxisF32
	Norm2AxisF64
	LogsumexpAxisF16
	LogsumexpAxisBf16
	LogsumexpAxisF32
	LogsumexpAxisF64
	StatsAxisF16
	StatsAxisBf16
	StatsAxisF32
	StatsAxisF64
	StatsAxisI8
	StatsAxisU8
	StatsAxisI32
	StatsAxisU32
	SumSegmentsF16
	SumSegmentsBf16
	SumSegmentsF32
	SumSegmentsF64
	SumSegmentsI8
	SumSegmentsU8
	SumSegmentsI32
	SumSegmentsU32
	SumSegmentsI64
	SumSegmentsU64
	MinSegmentsF16
	MinSegmentsBf16
	MinSegmentsF32
	MinSegmentsF64
	MinSegmentsI8
	MinSegmentsU8
	MinSegmentsI32
	MinSegmentsU32
	MinSegmentsI64
	MinSegmentsU64
	MaxSegmentsF16
	MaxSegmentsBf16
	MaxSegmentsF32
	MaxSegmentsF64
	MaxSegmentsI8
	MaxSegmentsU8
	MaxSegmentsI32
	MaxSegmentsU32
	MaxSegmentsI64
	MaxSegmentsU64
	ArgminSegmentsF16
	ArgminSegmentsBf16
	ArgminSegmentsF32
	ArgminSegmentsF64
	ArgminSegmentsI8
	ArgminSegmentsU8
	ArgminSegmentsI32
	ArgminSegmentsU32
	ArgminSegmentsI64
	ArgminSegmentsU64
	ArgmaxSegmentsF16
	ArgmaxSegmentsBf16
	ArgmaxSegmentsF32
	ArgmaxSegmentsF64
	ArgmaxSegmentsI8
	ArgmaxSegmentsU8
	ArgmaxSegmentsI32
	ArgmaxSegmentsU32
	ArgmaxSegmentsI64
	ArgmaxSegmentsU64
	AbsmaxSegmentsF16
	AbsmaxSegmentsBf16
	AbsmaxSegmentsF32
	AbsmaxSegmentsF64
	Norm2SegmentsF16
	Norm2SegmentsBf16
	Norm2SegmentsF32
	Norm2SegmentsF64
	LogsumexpSegmentsF16
	LogsumexpSegmentsBf16
	LogsumexpSegmentsF32
	LogsumexpSegmentsF64
	StatsSegmentsF16
	StatsSegmentsBf16
	StatsSegmentsF32
	StatsSegmentsF64
	StatsSegmentsI8
	StatsSegmentsU8
	StatsSegmentsI32
	StatsSegmentsU32
	CheckOffsetsI64
	SumExactF16
	SumExactBf16
	SumExactF32
	SumExactF64
	SumExactPartialF16
	SumExactPartialBf16
	SumExactPartialF32
	SumExactPartialF64
	SumExactRoundF32
	SumExactRoundF64
	ReduceSumF32
	ReduceMaxF32
	VectorAddF32
	ScaleF32
	SaxpyF32
	DaxpyF64
	FmaChainF32
)

var kernelNames = [...]string{
	"sum_f16",
	"sum_bf16",
	"sum_f32",
	"sum_f64",
	"sum_i8",
	"sum_u8",
	"sum_i32",
	"sum_u32",
	"sum_i64",
	"sum_u64",
	"min_f16",
	"min_bf16",
	"min_f32",
	"min_f64",
	"min_i8",
	"min_u8",
	"min_i32",
	"min_u32",
	"min_i64",
	"min_u64",
	"max_f16",
	"max_bf16",
	"max_f32",
	"max_f64",
	"max_i8",
	"max_u8",
	"max_i32",
	"max_u32",
	"max_i64",
	"max_u64",
	"argmin_f16",
	"argmin_bf16",
	"argmin_f32",
	"argmin_f64",
	"argmin_i8",
	"argmin_u8",
	"argmin_i32",
	"argmin_u32",
	"argmin_i64",
	"argmin_u64",
	"argmax_f16",
	"argmax_bf16",
	"argmax_f32",
	"argmax_f64",
	"argmax_i8",
	"argmax_u8",
	"argmax_i32",
	"argmax_u32",
	"argmax_i64",
	"argmax_u64",
	"absmax_f16",
	"absmax_bf16",
	"absmax_f32",
	"absmax_f64",
	"norm2_f16",
	"norm2_bf16",
	"norm2_f32",
	"norm2_f64",
	"logsumexp_f16",
	"logsumexp_bf16",
	"logsumexp_f32",
	"logsumexp_f64",
	"stats_f16",
	"stats_bf16",
	"stats_f32",
	"stats_f64",
	"stats_i8",
	"stats_u8",
	"stats_i32",
	"stats_u32",
	"dot_f16",
	"dot_bf16",
	"dot_f32",
	"dot_f64",
	"sum_axis_f16",
	"sum_axis_bf16",
	"sum_axis_f32",
	"sum_axis_f64",
	"sum_axis_i8",
	"sum_axis_u8",
	"sum_axis_i32",
	"sum_axis_u32",
	"sum_axis_i64",
	"sum_axis_u64",
	"min_axis_f16",
	"min_axis_bf16",
	"min_axis_f32",
	"min_axis_f64",
	"min_axis_i8",
	"min_axis_u8",
	"min_axis_i32",
	"min_axis_u32",
	"min_axis_i64",
	"min_axis_u64",
	"max_axis_f16",
	"max_axis_bf16",
	"max_axis_f32",
	"max_axis_f64",
	"max_axis_i8",
	"max_axis_u8",
	"max_axis_i32",
	"max_axis_u32",
	"max_axis_i64",
	"max_axis_u64",
	"argmin_axis_f16",
	"argmin_axis_bf16",
	"argmin_axis_f32",
	"argmin_axis_f64",
	"argmin_axis_i8",
	"argmin_axis_u8",
	"argmin_axis_i32",
	"argmin_axis_u32",
	"argmin_axis_i64",
	"argmin_axis_u64",
	"argmax_axis_f16",
	"argmax_axis_bf16",
	"argmax_axis_f32",
	"argmax_axis_f64",
	"argmax_axis_i8",
	"argmax_axis_u8",
	"argmax_axis_i32",
	"argmax_axis_u32",
	"argmax_axis_i64",
	"argmax_axis_u64",
	"absmax_axis_f16",
	"absmax_axis_bf16",
	"absmax_axis_f32",
	"absmax_axis_f64",
	"norm2_axis_f16",
	"norm2_axis_bf16",
	"norm2_axis_f32",
	"norm2_axis_f64",
	"logsumexp_axis_f16",
	"logsumexp_axis_bf16",
	"logsumexp_axis_f32",
	"logsumexp_axis_f64",
	"stats_axis_f16",
	"stats_axis_bf16",
	"stats_axis_f32",
	"stats_axis_f64",
	"stats_axis_i8",
	"stats_axis_u8",
	"stats_axis_i32",
	"stats_axis_u32",
	"sum_segments_f16",
	"sum_segments_bf16",
	"sum_segments_f32",
	"sum_segments_f64",
	"sum_segments_i8",
	"sum_segments_u8",
	"sum_segments_i32",
	"sum_segments_u32",
	"sum_segments_i64",
	"sum_segments_u64",
	"min_segments_f16",
	"min_segments_bf16",
	"min_segments_f32",
	"min_segments_f64",
	"min_segments_i8",
	"min_segments_u8",
	"min_segments_i32",
	"min_segments_u32",
	"min_segments_i64",
	"min_segments_u64",
	"max_segments_f16",
	"max_segments_bf16",
	"max_segments_f32",
	"max_segments_f64",
	"max_segments_i8",
	"max_segments_u8",
	"max_segments_i32",
	"max_segments_u32",
	"max_segments_i64",
	"max_segments_u64",
	"argmin_segments_f16",
	"argmin_segments_bf16",
	"argmin_segments_f32",
	"argmin_segments_f64",
	"argmin_segments_i8",
	"argmin_segments_u8",
	"argmin_segments_i32",
	"argmin_segments_u32",
	"argmin_segments_i64",
	"argmin_segments_u64",
	"argmax_segments_f16",
	"argmax_segments_bf16",
	"argmax_segments_f32",
	"argmax_segments_f64",
	"argmax_segments_i8",
	"argmax_segments_u8",
	"argmax_segments_i32",
	"argmax_segments_u32",
	"argmax_segments_i64",
	"argmax_segments_u64",
	"absmax_segments_f16",
	"absmax_segments_bf16",
	"absmax_segments_f32",
	"absmax_segments_f64",
	"norm2_segments_f16",
	"norm2_segments_bf16",
	"norm2_segments_f32",
	"norm2_segments_f64",
	"logsumexp_segments_f16",
	"logsumexp_segments_bf16",
	"logsumexp_segments_f32",
	"logsumexp_segments_f64",
	"stats_segments_f16",
	"stats_segments_bf16",
	"stats_segments_f32",
	"stats_segments_f64",
	"stats_segments_i8",
	"stats_segments_u8",
	"stats_segments_i32",
	"stats_segments_u32",
	"check_offsets_i64",
	"sum_exact_f16",
	"sum_exact_bf16",
	"sum_exact_f32",
	"sum_exact_f64",
	"sum_exact_partial_f16",
	"sum_exact_partial_bf16",
	"sum_exact_partial_f32",
	"sum_exact_partial_f64",
	"sum_exact_round_f32",
	"sum_exact_round_f64",
	"reduce_sum_f32",
	"reduce_max_f32",
	"vector_add_f32",
	"scale_f32",
	"saxpy_f32",
	"daxpy_f64",
	"fma_chain_f32",
}

// SumF16 calls icffi_sum_f16.
func (l *Library) SumF16(p LaunchParams, in In[F16], out Out[float32], ws Out[uint8]) Status {
	return l.Invoke(SumF16, p, in.Value(), out.Value(), ws.Value())
}

// SumBf16 calls icffi_sum_bf16.
func (l *Library) SumBf16(p LaunchParams, in In[BF16], out Out[float32], ws Out[uint8]) Status {
	return l.Invoke(SumBf16, p, in.Value(), out.Value(), ws.Value())
}

// SumF32 calls icffi_sum_f32.
func (l *Library) SumF32(p LaunchParams, in In[float32], out Out[float32], ws Out[uint8]) Status {
	return l.Invoke(SumF32, p, in.Value(), out.Value(), ws.Value())
}

// SumF64 calls icffi_sum_f64.
func (l *Library) SumF64(p LaunchParams, in In[float64], out Out[float64], ws Out[uint8]) Status {
	return l.Invoke(SumF64, p, in.Value(), out.Value(), ws.Value())
}

// SumI8 calls icffi_sum_i8.
func (l *Library) SumI8(p LaunchParams, in In[int8], out Out[int64], ws Out[uint8]) Status {
	return l.Invoke(SumI8, p, in.Value(), out.Value(), ws.Value())
}

// SumU8 calls icffi_sum_u8.
func (l *Library) SumU8(p LaunchParams, in In[uint8], out Out[uint64], ws Out[uint8]) Status {
	return l.Invoke(SumU8, p, in.Value(), out.Value(), ws.Value())
}

// SumI32 calls icffi_sum_i32.
func (l *Library) SumI32(p LaunchParams, in In[int32], out Out[int64], ws Out[uint8]) Status {
	return l.Invoke(SumI32, p, in.Value(), out.Value(), ws.Value())
}

// SumU32 calls icffi_sum_u32.
func (l *Library) SumU32(p LaunchParams, in In[uint32], out Out[uint64], ws Out[uint8]) Status {
	return l.Invoke(SumU32, p, in.Value(), out.Value(), ws.Value())
}

// SumI64 calls icffi_sum_i64.
func (l *Library) SumI64(p LaunchParams, in In[int64], out Out[int64], ws Out[uint8]) Status {
	return l.Invoke(SumI64, p, in.Value(), out.Value(), ws.Value())
}

// SumU64 calls icffi_sum_u64.
func (l *Library) SumU64(p LaunchParams, in In[uint64], out Out[uint64], ws Out[uint8]) Status {
	return l.Invoke(SumU64, p, in.Value(), out.Value(), ws.Value())
}

// MinF16 calls icffi_min_f16.
func (l *Library) MinF16(p LaunchParams, in In[F16], out Out[F16], ws Out[uint8]) Status {
	return l.Invoke(MinF16, p, in.Value(), out.Value(), ws.Value())
}

// MinBf16 calls icffi_min_bf16.
func (l *Library) MinBf16(p LaunchParams, in In[BF16], out Out[BF16], ws Out[uint8]) Status {
	return l.Invoke(MinBf16, p, in.Value(), out.Value(), ws.Value())
}

// MinF32 calls icffi_min_f32.
func (l *Library) MinF32(p LaunchParams, in In[float32], out Out[float32], ws Out[uint8]) Status {
	return l.Invoke(MinF32, p, in.Value(), out.Value(), ws.Value())
}

// MinF64 calls icffi_min_f64.
func (l *Library) MinF64(p LaunchParams, in In[float64], out Out[float64], ws Out[uint8]) Status {
	return l.Invoke(MinF64, p, in.Value(), out.Value(), ws.Value())
}

// MinI8 calls icffi_min_i8.
func (l *Library) MinI8(p LaunchParams, in In[int8], out Out[int8], ws Out[uint8]) Status {
	return l.Invoke(MinI8, p, in.Value(), out.Value(), ws.Value())
}

// MinU8 calls icffi_min_u8.
func (l *Library) MinU8(p LaunchParams, in In[uint8], out Out[uint8], ws Out[uint8]) Status {
	return l.Invoke(MinU8, p, in.Value(), out.Value(), ws.Value())
}

// MinI32 calls icffi_min_i32.
func (l *Library) MinI32(p LaunchParams, in In[int32], out Out[int32], ws Out[uint8]) Status {
	return l.Invoke(MinI32, p, in.Value(), out.Value(), ws.Value())
}

// MinU32 calls icffi_min_u32.
func (l *Library) MinU32(p LaunchParams, in In[uint32], out Out[uint32], ws Out[uint8]) Status {
	return l.Invoke(MinU32, p, in.Value(), out.Value(), ws.Value())
}

// MinI64 calls icffi_min_i64.
func (l *Library) MinI64(p LaunchParams, in In[int64], out Out[int64], ws Out[uint8]) Status {
	return l.Invoke(MinI64, p, in.Value(), out.Value(), ws.Value())
}

// MinU64 calls icffi_min_u64.
func (l *Library) MinU64(p LaunchParams, in In[uint64], out Out[uint64], ws Out[uint8]) Status {
	return l.Invoke(MinU64, p, in.Value(), out.Value(), ws.Value())
}

// MaxF16 calls icffi_max_f16.
func (l *Library) MaxF16(p LaunchParams, in In[F16], out Out[F16], ws Out[uint8]) Status {
	return l.Invoke(MaxF16, p, in.Value(), out.Value(), ws.Value())
}

// MaxBf16 calls icffi_max_bf16.
func (l *Library) MaxBf16(p LaunchParams, in In[BF16], out Out[BF16], ws Out[uint8]) Status {
	return l.Invoke(MaxBf16, p, in.Value(), out.Value(), ws.Value())
}

// MaxF32 calls icffi_max_f32.
func (l *Library) MaxF32(p LaunchParams, in In[float32], out Out[float32], ws Out[uint8]) Status {
	return l.Invoke(MaxF32, p, in.Value(), out.Value(), ws.Value())
}

// MaxF64 calls icffi_max_f64.
func (l *Library) MaxF64(p LaunchParams, in In[float64], out Out[float64], ws Out[uint8]) Status {
	return l.Invoke(MaxF64, p, in.Value(), out.Value(), ws.Value())
}

// MaxI8 calls icffi_max_i8.
func (l *Library) MaxI8(p LaunchParams, in In[int8], out Out[int8], ws Out[uint8]) Status {
	return l.Invoke(MaxI8, p, in.Value(), out.Value(), ws.Value())
}

// MaxU8 calls icffi_max_u8.
func (l *Library) MaxU8(p LaunchParams, in In[uint8], out Out[uint8], ws Out[uint8]) Status {
	return l.Invoke(MaxU8, p, in.Value(), out.Value(), ws.Value())
}

// MaxI32 calls icffi_max_i32.
func (l *Library) MaxI32(p LaunchParams, in In[int32], out Out[int32], ws Out[uint8]) Status {
	return l.Invoke(MaxI32, p, in.Value(), out.Value(), ws.Value())
}

// MaxU32 calls icffi_max_u32.
func (l *Library) MaxU32(p LaunchParams, in In[uint32], out Out[uint32], ws Out[uint8]) Status {
	return l.Invoke(MaxU32, p, in.Value(), out.Value(), ws.Value())
}

// MaxI64 calls icffi_max_i64.
func (l *Library) MaxI64(p LaunchParams, in In[int64], out Out[int64], ws Out[uint8]) Status {
	return l.Invoke(MaxI64, p, in.Value(), out.Value(), ws.Value())
}

// MaxU64 calls icffi_max_u64.
func (l *Library) MaxU64(p LaunchParams, in In[uint64], out Out[uint64], ws Out[uint8]) Status {
	return l.Invoke(MaxU64, p, in.Value(), out.Value(), ws.Value())
}

// ArgminF16 calls icffi_argmin_f16.
func (l *Library) ArgminF16(p LaunchParams, in In[F16], value Out[F16], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgminF16, p, in.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgminBf16 calls icffi_argmin_bf16.
func (l *Library) ArgminBf16(p LaunchParams, in In[BF16], value Out[BF16], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgminBf16, p, in.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgminF32 calls icffi_argmin_f32.
func (l *Library) ArgminF32(p LaunchParams, in In[float32], value Out[float32], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgminF32, p, in.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgminF64 calls icffi_argmin_f64.
func (l *Library) ArgminF64(p LaunchParams, in In[float64], value Out[float64], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgminF64, p, in.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgminI8 calls icffi_argmin_i8.
func (l *Library) ArgminI8(p LaunchParams, in In[int8], value Out[int8], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgminI8, p, in.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgminU8 calls icffi_argmin_u8.
func (l *Library) ArgminU8(p LaunchParams, in In[uint8], value Out[uint8], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgminU8, p, in.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgminI32 calls icffi_argmin_i32.
func (l *Library) ArgminI32(p LaunchParams, in In[int32], value Out[int32], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgminI32, p, in.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgminU32 calls icffi_argmin_u32.
func (l *Library) ArgminU32(p LaunchParams, in In[uint32], value Out[uint32], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgminU32, p, in.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgminI64 calls icffi_argmin_i64.
func (l *Library) ArgminI64(p LaunchParams, in In[int64], value Out[int64], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgminI64, p, in.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgminU64 calls icffi_argmin_u64.
func (l *Library) ArgminU64(p LaunchParams, in In[uint64], value Out[uint64], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgminU64, p, in.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgmaxF16 calls icffi_argmax_f16.
func (l *Library) ArgmaxF16(p LaunchParams, in In[F16], value Out[F16], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgmaxF16, p, in.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgmaxBf16 calls icffi_argmax_bf16.
func (l *Library) ArgmaxBf16(p LaunchParams, in In[BF16], value Out[BF16], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgmaxBf16, p, in.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgmaxF32 calls icffi_argmax_f32.
func (l *Library) ArgmaxF32(p LaunchParams, in In[float32], value Out[float32], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgmaxF32, p, in.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgmaxF64 calls icffi_argmax_f64.
func (l *Library) ArgmaxF64(p LaunchParams, in In[float64], value Out[float64], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgmaxF64, p, in.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgmaxI8 calls icffi_argmax_i8.
func (l *Library) ArgmaxI8(p LaunchParams, in In[int8], value Out[int8], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgmaxI8, p, in.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgmaxU8 calls icffi_argmax_u8.
func (l *Library) ArgmaxU8(p LaunchParams, in In[uint8], value Out[uint8], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgmaxU8, p, in.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgmaxI32 calls icffi_argmax_i32.
func (l *Library) ArgmaxI32(p LaunchParams, in In[int32], value Out[int32], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgmaxI32, p, in.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgmaxU32 calls icffi_argmax_u32.
func (l *Library) ArgmaxU32(p LaunchParams, in In[uint32], value Out[uint32], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgmaxU32, p, in.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgmaxI64 calls icffi_argmax_i64.
func (l *Library) ArgmaxI64(p LaunchParams, in In[int64], value Out[int64], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgmaxI64, p, in.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgmaxU64 calls icffi_argmax_u64.
func (l *Library) ArgmaxU64(p LaunchParams, in In[uint64], value Out[uint64], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgmaxU64, p, in.Value(), value.Value(), index.Value(), ws.Value())
}

// AbsmaxF16 calls icffi_absmax_f16.
func (l *Library) AbsmaxF16(p LaunchParams, in In[F16], out Out[F16], ws Out[uint8]) Status {
	return l.Invoke(AbsmaxF16, p, in.Value(), out.Value(), ws.Value())
}

// AbsmaxBf16 calls icffi_absmax_bf16.
func (l *Library) AbsmaxBf16(p LaunchParams, in In[BF16], out Out[BF16], ws Out[uint8]) Status {
	return l.Invoke(AbsmaxBf16, p, in.Value(), out.Value(), ws.Value())
}

// AbsmaxF32 calls icffi_absmax_f32.
func (l *Library) AbsmaxF32(p LaunchParams, in In[float32], out Out[float32], ws Out[uint8]) Status {
	return l.Invoke(AbsmaxF32, p, in.Value(), out.Value(), ws.Value())
}

// AbsmaxF64 calls icffi_absmax_f64.
func (l *Library) AbsmaxF64(p LaunchParams, in In[float64], out Out[float64], ws Out[uint8]) Status {
	return l.Invoke(AbsmaxF64, p, in.Value(), out.Value(), ws.Value())
}

// Norm2F16 calls icffi_norm2_f16.
func (l *Library) Norm2F16(p LaunchParams, in In[F16], out Out[float32], ws Out[uint8]) Status {
	return l.Invoke(Norm2F16, p, in.Value(), out.Value(), ws.Value())
}

// Norm2Bf16 calls icffi_norm2_bf16.
func (l *Library) Norm2Bf16(p LaunchParams, in In[BF16], out Out[float32], ws Out[uint8]) Status {
	return l.Invoke(Norm2Bf16, p, in.Value(), out.Value(), ws.Value())
}

// Norm2F32 calls icffi_norm2_f32.
func (l *Library) Norm2F32(p LaunchParams, in In[float32], out Out[float32], ws Out[uint8]) Status {
	return l.Invoke(Norm2F32, p, in.Value(), out.Value(), ws.Value())
}

// Norm2F64 calls icffi_norm2_f64.
func (l *Library) Norm2F64(p LaunchParams, in In[float64], out Out[float64], ws Out[uint8]) Status {
	return l.Invoke(Norm2F64, p, in.Value(), out.Value(), ws.Value())
}

// LogsumexpF16 calls icffi_logsumexp_f16.
func (l *Library) LogsumexpF16(p LaunchParams, in In[F16], out Out[float32], ws Out[uint8]) Status {
	return l.Invoke(LogsumexpF16, p, in.Value(), out.Value(), ws.Value())
}

// LogsumexpBf16 calls icffi_logsumexp_bf16.
func (l *Library) LogsumexpBf16(p LaunchParams, in In[BF16], out Out[float32], ws Out[uint8]) Status {
	return l.Invoke(LogsumexpBf16, p, in.Value(), out.Value(), ws.Value())
}

// LogsumexpF32 calls icffi_logsumexp_f32.
func (l *Library) LogsumexpF32(p LaunchParams, in In[float32], out Out[float32], ws Out[uint8]) Status {
	return l.Invoke(LogsumexpF32, p, in.Value(), out.Value(), ws.Value())
}

// LogsumexpF64 calls icffi_logsumexp_f64.
func (l *Library) LogsumexpF64(p LaunchParams, in In[float64], out Out[float64], ws Out[uint8]) Status {
	return l.Invoke(LogsumexpF64, p, in.Value(), out.Value(), ws.Value())
}

// StatsF16 calls icffi_stats_f16.
func (l *Library) StatsF16(p LaunchParams, in In[F16], out Out[Stats], ws Out[uint8]) Status {
	return l.Invoke(StatsF16, p, in.Value(), out.Value(), ws.Value())
}

// StatsBf16 calls icffi_stats_bf16.
func (l *Library) StatsBf16(p LaunchParams, in In[BF16], out Out[Stats], ws Out[uint8]) Status {
	return l.Invoke(StatsBf16, p, in.Value(), out.Value(), ws.Value())
}

// StatsF32 calls icffi_stats_f32.
func (l *Library) StatsF32(p LaunchParams, in In[float32], out Out[Stats], ws Out[uint8]) Status {
	return l.Invoke(StatsF32, p, in.Value(), out.Value(), ws.Value())
}

// StatsF64 calls icffi_stats_f64.
func (l *Library) StatsF64(p LaunchParams, in In[float64], out Out[Stats], ws Out[uint8]) Status {
	return l.Invoke(StatsF64, p, in.Value(), out.Value(), ws.Value())
}

// StatsI8 calls icffi_stats_i8.
func (l *Library) StatsI8(p LaunchParams, in In[int8], out Out[Stats], ws Out[uint8]) Status {
	return l.Invoke(StatsI8, p, in.Value(), out.Value(), ws.Value())
}

// StatsU8 calls icffi_stats_u8.
func (l *Library) StatsU8(p LaunchParams, in In[uint8], out Out[Stats], ws Out[uint8]) Status {
	return l.Invoke(StatsU8, p, in.Value(), out.Value(), ws.Value())
}

// StatsI32 calls icffi_stats_i32.
func (l *Library) StatsI32(p LaunchParams, in In[int32], out Out[Stats], ws Out[uint8]) Status {
	return l.Invoke(StatsI32, p, in.Value(), out.Value(), ws.Value())
}

// StatsU32 calls icffi_stats_u32.
func (l *Library) StatsU32(p LaunchParams, in In[uint32], out Out[Stats], ws Out[uint8]) Status {
	return l.Invoke(StatsU32, p, in.Value(), out.Value(), ws.Value())
}

// DotF16 calls icffi_dot_f16.
func (l *Library) DotF16(p LaunchParams, a In[F16], b In[F16], out Out[float32], ws Out[uint8]) Status {
	return l.Invoke(DotF16, p, a.Value(), b.Value(), out.Value(), ws.Value())
}

// DotBf16 calls icffi_dot_bf16.
func (l *Library) DotBf16(p LaunchParams, a In[BF16], b In[BF16], out Out[float32], ws Out[uint8]) Status {
	return l.Invoke(DotBf16, p, a.Value(), b.Value(), out.Value(), ws.Value())
}

// DotF32 calls icffi_dot_f32.
func (l *Library) DotF32(p LaunchParams, a In[float32], b In[float32], out Out[float32], ws Out[uint8]) Status {
	return l.Invoke(DotF32, p, a.Value(), b.Value(), out.Value(), ws.Value())
}

// DotF64 calls icffi_dot_f64.
func (l *Library) DotF64(p LaunchParams, a In[float64], b In[float64], out Out[float64], ws Out[uint8]) Status {
	return l.Invoke(DotF64, p, a.Value(), b.Value(), out.Value(), ws.Value())
}

// SumAxisF16 calls icffi_sum_axis_f16.
func (l *Library) SumAxisF16(p LaunchParams, in In[F16], out Out[float32], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(SumAxisF16, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// SumAxisBf16 calls icffi_sum_axis_bf16.
func (l *Library) SumAxisBf16(p LaunchParams, in In[BF16], out Out[float32], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(SumAxisBf16, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// SumAxisF32 calls icffi_sum_axis_f32.
func (l *Library) SumAxisF32(p LaunchParams, in In[float32], out Out[float32], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(SumAxisF32, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// SumAxisF64 calls icffi_sum_axis_f64.
func (l *Library) SumAxisF64(p LaunchParams, in In[float64], out Out[float64], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(SumAxisF64, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// SumAxisI8 calls icffi_sum_axis_i8.
func (l *Library) SumAxisI8(p LaunchParams, in In[int8], out Out[int64], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(SumAxisI8, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// SumAxisU8 calls icffi_sum_axis_u8.
func (l *Library) SumAxisU8(p LaunchParams, in In[uint8], out Out[uint64], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(SumAxisU8, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// SumAxisI32 calls icffi_sum_axis_i32.
func (l *Library) SumAxisI32(p LaunchParams, in In[int32], out Out[int64], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(SumAxisI32, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// SumAxisU32 calls icffi_sum_axis_u32.
func (l *Library) SumAxisU32(p LaunchParams, in In[uint32], out Out[uint64], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(SumAxisU32, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// SumAxisI64 calls icffi_sum_axis_i64.
func (l *Library) SumAxisI64(p LaunchParams, in In[int64], out Out[int64], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(SumAxisI64, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// SumAxisU64 calls icffi_sum_axis_u64.
func (l *Library) SumAxisU64(p LaunchParams, in In[uint64], out Out[uint64], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(SumAxisU64, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// MinAxisF16 calls icffi_min_axis_f16.
func (l *Library) MinAxisF16(p LaunchParams, in In[F16], out Out[F16], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(MinAxisF16, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// MinAxisBf16 calls icffi_min_axis_bf16.
func (l *Library) MinAxisBf16(p LaunchParams, in In[BF16], out Out[BF16], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(MinAxisBf16, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// MinAxisF32 calls icffi_min_axis_f32.
func (l *Library) MinAxisF32(p LaunchParams, in In[float32], out Out[float32], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(MinAxisF32, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// MinAxisF64 calls icffi_min_axis_f64.
func (l *Library) MinAxisF64(p LaunchParams, in In[float64], out Out[float64], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(MinAxisF64, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// MinAxisI8 calls icffi_min_axis_i8.
func (l *Library) MinAxisI8(p LaunchParams, in In[int8], out Out[int8], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(MinAxisI8, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// MinAxisU8 calls icffi_min_axis_u8.
func (l *Library) MinAxisU8(p LaunchParams, in In[uint8], out Out[uint8], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(MinAxisU8, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// MinAxisI32 calls icffi_min_axis_i32.
func (l *Library) MinAxisI32(p LaunchParams, in In[int32], out Out[int32], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(MinAxisI32, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// MinAxisU32 calls icffi_min_axis_u32.
func (l *Library) MinAxisU32(p LaunchParams, in In[uint32], out Out[uint32], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(MinAxisU32, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// MinAxisI64 calls icffi_min_axis_i64.
func (l *Library) MinAxisI64(p LaunchParams, in In[int64], out Out[int64], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(MinAxisI64, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// MinAxisU64 calls icffi_min_axis_u64.
func (l *Library) MinAxisU64(p LaunchParams, in In[uint64], out Out[uint64], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(MinAxisU64, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// MaxAxisF16 calls icffi_max_axis_f16.
func (l *Library) MaxAxisF16(p LaunchParams, in In[F16], out Out[F16], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(MaxAxisF16, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// MaxAxisBf16 calls icffi_max_axis_bf16.
func (l *Library) MaxAxisBf16(p LaunchParams, in In[BF16], out Out[BF16], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(MaxAxisBf16, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// MaxAxisF32 calls icffi_max_axis_f32.
func (l *Library) MaxAxisF32(p LaunchParams, in In[float32], out Out[float32], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(MaxAxisF32, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// MaxAxisF64 calls icffi_max_axis_f64.
func (l *Library) MaxAxisF64(p LaunchParams, in In[float64], out Out[float64], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(MaxAxisF64, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// MaxAxisI8 calls icffi_max_axis_i8.
func (l *Library) MaxAxisI8(p LaunchParams, in In[int8], out Out[int8], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(MaxAxisI8, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// MaxAxisU8 calls icffi_max_axis_u8.
func (l *Library) MaxAxisU8(p LaunchParams, in In[uint8], out Out[uint8], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(MaxAxisU8, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// MaxAxisI32 calls icffi_max_axis_i32.
func (l *Library) MaxAxisI32(p LaunchParams, in In[int32], out Out[int32], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(MaxAxisI32, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// MaxAxisU32 calls icffi_max_axis_u32.
func (l *Library) MaxAxisU32(p LaunchParams, in In[uint32], out Out[uint32], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(MaxAxisU32, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// MaxAxisI64 calls icffi_max_axis_i64.
func (l *Library) MaxAxisI64(p LaunchParams, in In[int64], out Out[int64], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(MaxAxisI64, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// MaxAxisU64 calls icffi_max_axis_u64.
func (l *Library) MaxAxisU64(p LaunchParams, in In[uint64], out Out[uint64], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(MaxAxisU64, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// ArgminAxisF16 calls icffi_argmin_axis_f16.
func (l *Library) ArgminAxisF16(p LaunchParams, in In[F16], value Out[F16], index Out[int64], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(ArgminAxisF16, p, in.Value(), value.Value(), index.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// ArgminAxisBf16 calls icffi_argmin_axis_bf16.
func (l *Library) ArgminAxisBf16(p LaunchParams, in In[BF16], value Out[BF16], index Out[int64], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(ArgminAxisBf16, p, in.Value(), value.Value(), index.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// ArgminAxisF32 calls icffi_argmin_axis_f32.
func (l *Library) ArgminAxisF32(p LaunchParams, in In[float32], value Out[float32], index Out[int64], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(ArgminAxisF32, p, in.Value(), value.Value(), index.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// ArgminAxisF64 calls icffi_argmin_axis_f64.
func (l *Library) ArgminAxisF64(p LaunchParams, in In[float64], value Out[float64], index Out[int64], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(ArgminAxisF64, p, in.Value(), value.Value(), index.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// ArgminAxisI8 calls icffi_argmin_axis_i8.
func (l *Library) ArgminAxisI8(p LaunchParams, in In[int8], value Out[int8], index Out[int64], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(ArgminAxisI8, p, in.Value(), value.Value(), index.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// ArgminAxisU8 calls icffi_argmin_axis_u8.
func (l *Library) ArgminAxisU8(p LaunchParams, in In[uint8], value Out[uint8], index Out[int64], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(ArgminAxisU8, p, in.Value(), value.Value(), index.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// ArgminAxisI32 calls icffi_argmin_axis_i32.
func (l *Library) ArgminAxisI32(p LaunchParams, in In[int32], value Out[int32], index Out[int64], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(ArgminAxisI32, p, in.Value(), value.Value(), index.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// ArgminAxisU32 calls icffi_argmin_axis_u32.
func (l *Library) ArgminAxisU32(p LaunchParams, in In[uint32], value Out[uint32], index Out[int64], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(ArgminAxisU32, p, in.Value(), value.Value(), index.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// ArgminAxisI64 calls icffi_argmin_axis_i64.
func (l *Library) ArgminAxisI64(p LaunchParams, in In[int64], value Out[int64], index Out[int64], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(ArgminAxisI64, p, in.Value(), value.Value(), index.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// ArgminAxisU64 calls icffi_argmin_axis_u64.
func (l *Library) ArgminAxisU64(p LaunchParams, in In[uint64], value Out[uint64], index Out[int64], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(ArgminAxisU64, p, in.Value(), value.Value(), index.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// ArgmaxAxisF16 calls icffi_argmax_axis_f16.
func (l *Library) ArgmaxAxisF16(p LaunchParams, in In[F16], value Out[F16], index Out[int64], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(ArgmaxAxisF16, p, in.Value(), value.Value(), index.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// ArgmaxAxisBf16 calls icffi_argmax_axis_bf16.
func (l *Library) ArgmaxAxisBf16(p LaunchParams, in In[BF16], value Out[BF16], index Out[int64], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(ArgmaxAxisBf16, p, in.Value(), value.Value(), index.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// ArgmaxAxisF32 calls icffi_argmax_axis_f32.
func (l *Library) ArgmaxAxisF32(p LaunchParams, in In[float32], value Out[float32], index Out[int64], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(ArgmaxAxisF32, p, in.Value(), value.Value(), index.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// ArgmaxAxisF64 calls icffi_argmax_axis_f64.
func (l *Library) ArgmaxAxisF64(p LaunchParams, in In[float64], value Out[float64], index Out[int64], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(ArgmaxAxisF64, p, in.Value(), value.Value(), index.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// ArgmaxAxisI8 calls icffi_argmax_axis_i8.
func (l *Library) ArgmaxAxisI8(p LaunchParams, in In[int8], value Out[int8], index Out[int64], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(ArgmaxAxisI8, p, in.Value(), value.Value(), index.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// ArgmaxAxisU8 calls icffi_argmax_axis_u8.
func (l *Library) ArgmaxAxisU8(p LaunchParams, in In[uint8], value Out[uint8], index Out[int64], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(ArgmaxAxisU8, p, in.Value(), value.Value(), index.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// ArgmaxAxisI32 calls icffi_argmax_axis_i32.
func (l *Library) ArgmaxAxisI32(p LaunchParams, in In[int32], value Out[int32], index Out[int64], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(ArgmaxAxisI32, p, in.Value(), value.Value(), index.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// ArgmaxAxisU32 calls icffi_argmax_axis_u32.
func (l *Library) ArgmaxAxisU32(p LaunchParams, in In[uint32], value Out[uint32], index Out[int64], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(ArgmaxAxisU32, p, in.Value(), value.Value(), index.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// ArgmaxAxisI64 calls icffi_argmax_axis_i64.
func (l *Library) ArgmaxAxisI64(p LaunchParams, in In[int64], value Out[int64], index Out[int64], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(ArgmaxAxisI64, p, in.Value(), value.Value(), index.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// ArgmaxAxisU64 calls icffi_argmax_axis_u64.
func (l *Library) ArgmaxAxisU64(p LaunchParams, in In[uint64], value Out[uint64], index Out[int64], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(ArgmaxAxisU64, p, in.Value(), value.Value(), index.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// AbsmaxAxisF16 calls icffi_absmax_axis_f16.
func (l *Library) AbsmaxAxisF16(p LaunchParams, in In[F16], out Out[F16], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(AbsmaxAxisF16, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// AbsmaxAxisBf16 calls icffi_absmax_axis_bf16.
func (l *Library) AbsmaxAxisBf16(p LaunchParams, in In[BF16], out Out[BF16], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(AbsmaxAxisBf16, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// AbsmaxAxisF32 calls icffi_absmax_axis_f32.
func (l *Library) AbsmaxAxisF32(p LaunchParams, in In[float32], out Out[float32], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(AbsmaxAxisF32, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// AbsmaxAxisF64 calls icffi_absmax_axis_f64.
func (l *Library) AbsmaxAxisF64(p LaunchParams, in In[float64], out Out[float64], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(AbsmaxAxisF64, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// Norm2AxisF16 calls icffi_norm2_axis_f16.
func (l *Library) Norm2AxisF16(p LaunchParams, in In[F16], out Out[float32], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(Norm2AxisF16, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// Norm2AxisBf16 calls icffi_norm2_axis_bf16.
func (l *Library) Norm2AxisBf16(p LaunchParams, in In[BF16], out Out[float32], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(Norm2AxisBf16, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// Norm2AxisF32 calls icffi_norm2_axis_f32.
func (l *Library) Norm2AxisF32(p LaunchParams, in In[float32], out Out[float32], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(Norm2AxisF32, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// Norm2AxisF64 calls icffi_norm2_axis_f64.
func (l *Library) Norm2AxisF64(p LaunchParams, in In[float64], out Out[float64], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(Norm2AxisF64, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// LogsumexpAxisF16 calls icffi_logsumexp_axis_f16.
func (l *Library) LogsumexpAxisF16(p LaunchParams, in In[F16], out Out[float32], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(LogsumexpAxisF16, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// LogsumexpAxisBf16 calls icffi_logsumexp_axis_bf16.
func (l *Library) LogsumexpAxisBf16(p LaunchParams, in In[BF16], out Out[float32], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(LogsumexpAxisBf16, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// LogsumexpAxisF32 calls icffi_logsumexp_axis_f32.
func (l *Library) LogsumexpAxisF32(p LaunchParams, in In[float32], out Out[float32], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(LogsumexpAxisF32, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// LogsumexpAxisF64 calls icffi_logsumexp_axis_f64.
func (l *Library) LogsumexpAxisF64(p LaunchParams, in In[float64], out Out[float64], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(LogsumexpAxisF64, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// StatsAxisF16 calls icffi_stats_axis_f16.
func (l *Library) StatsAxisF16(p LaunchParams, in In[F16], out Out[Stats], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(StatsAxisF16, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// StatsAxisBf16 calls icffi_stats_axis_bf16.
func (l *Library) StatsAxisBf16(p LaunchParams, in In[BF16], out Out[Stats], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(StatsAxisBf16, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// StatsAxisF32 calls icffi_stats_axis_f32.
func (l *Library) StatsAxisF32(p LaunchParams, in In[float32], out Out[Stats], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(StatsAxisF32, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// StatsAxisF64 calls icffi_stats_axis_f64.
func (l *Library) StatsAxisF64(p LaunchParams, in In[float64], out Out[Stats], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(StatsAxisF64, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// StatsAxisI8 calls icffi_stats_axis_i8.
func (l *Library) StatsAxisI8(p LaunchParams, in In[int8], out Out[Stats], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(StatsAxisI8, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// StatsAxisU8 calls icffi_stats_axis_u8.
func (l *Library) StatsAxisU8(p LaunchParams, in In[uint8], out Out[Stats], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(StatsAxisU8, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// StatsAxisI32 calls icffi_stats_axis_i32.
func (l *Library) StatsAxisI32(p LaunchParams, in In[int32], out Out[Stats], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(StatsAxisI32, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// StatsAxisU32 calls icffi_stats_axis_u32.
func (l *Library) StatsAxisU32(p LaunchParams, in In[uint32], out Out[Stats], ws Out[uint8], outer uint64, length uint64, inner uint64) Status {
	return l.Invoke(StatsAxisU32, p, in.Value(), out.Value(), ws.Value(), Scalar(outer), Scalar(length), Scalar(inner))
}

// SumSegmentsF16 calls icffi_sum_segments_f16.
func (l *Library) SumSegmentsF16(p LaunchParams, in In[F16], offsets In[int64], out Out[float32], ws Out[uint8]) Status {
	return l.Invoke(SumSegmentsF16, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// SumSegmentsBf16 calls icffi_sum_segments_bf16.
func (l *Library) SumSegmentsBf16(p LaunchParams, in In[BF16], offsets In[int64], out Out[float32], ws Out[uint8]) Status {
	return l.Invoke(SumSegmentsBf16, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// SumSegmentsF32 calls icffi_sum_segments_f32.
func (l *Library) SumSegmentsF32(p LaunchParams, in In[float32], offsets In[int64], out Out[float32], ws Out[uint8]) Status {
	return l.Invoke(SumSegmentsF32, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// SumSegmentsF64 calls icffi_sum_segments_f64.
func (l *Library) SumSegmentsF64(p LaunchParams, in In[float64], offsets In[int64], out Out[float64], ws Out[uint8]) Status {
	return l.Invoke(SumSegmentsF64, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// SumSegmentsI8 calls icffi_sum_segments_i8.
func (l *Library) SumSegmentsI8(p LaunchParams, in In[int8], offsets In[int64], out Out[int64], ws Out[uint8]) Status {
	return l.Invoke(SumSegmentsI8, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// SumSegmentsU8 calls icffi_sum_segments_u8.
func (l *Library) SumSegmentsU8(p LaunchParams, in In[uint8], offsets In[int64], out Out[uint64], ws Out[uint8]) Status {
	return l.Invoke(SumSegmentsU8, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// SumSegmentsI32 calls icffi_sum_segments_i32.
func (l *Library) SumSegmentsI32(p LaunchParams, in In[int32], offsets In[int64], out Out[int64], ws Out[uint8]) Status {
	return l.Invoke(SumSegmentsI32, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// SumSegmentsU32 calls icffi_sum_segments_u32.
func (l *Library) SumSegmentsU32(p LaunchParams, in In[uint32], offsets In[int64], out Out[uint64], ws Out[uint8]) Status {
	return l.Invoke(SumSegmentsU32, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// SumSegmentsI64 calls icffi_sum_segments_i64.
func (l *Library) SumSegmentsI64(p LaunchParams, in In[int64], offsets In[int64], out Out[int64], ws Out[uint8]) Status {
	return l.Invoke(SumSegmentsI64, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// SumSegmentsU64 calls icffi_sum_segments_u64.
func (l *Library) SumSegmentsU64(p LaunchParams, in In[uint64], offsets In[int64], out Out[uint64], ws Out[uint8]) Status {
	return l.Invoke(SumSegmentsU64, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// MinSegmentsF16 calls icffi_min_segments_f16.
func (l *Library) MinSegmentsF16(p LaunchParams, in In[F16], offsets In[int64], out Out[F16], ws Out[uint8]) Status {
	return l.Invoke(MinSegmentsF16, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// MinSegmentsBf16 calls icffi_min_segments_bf16.
func (l *Library) MinSegmentsBf16(p LaunchParams, in In[BF16], offsets In[int64], out Out[BF16], ws Out[uint8]) Status {
	return l.Invoke(MinSegmentsBf16, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// MinSegmentsF32 calls icffi_min_segments_f32.
func (l *Library) MinSegmentsF32(p LaunchParams, in In[float32], offsets In[int64], out Out[float32], ws Out[uint8]) Status {
	return l.Invoke(MinSegmentsF32, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// MinSegmentsF64 calls icffi_min_segments_f64.
func (l *Library) MinSegmentsF64(p LaunchParams, in In[float64], offsets In[int64], out Out[float64], ws Out[uint8]) Status {
	return l.Invoke(MinSegmentsF64, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// MinSegmentsI8 calls icffi_min_segments_i8.
func (l *Library) MinSegmentsI8(p LaunchParams, in In[int8], offsets In[int64], out Out[int8], ws Out[uint8]) Status {
	return l.Invoke(MinSegmentsI8, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// MinSegmentsU8 calls icffi_min_segments_u8.
func (l *Library) MinSegmentsU8(p LaunchParams, in In[uint8], offsets In[int64], out Out[uint8], ws Out[uint8]) Status {
	return l.Invoke(MinSegmentsU8, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// MinSegmentsI32 calls icffi_min_segments_i32.
func (l *Library) MinSegmentsI32(p LaunchParams, in In[int32], offsets In[int64], out Out[int32], ws Out[uint8]) Status {
	return l.Invoke(MinSegmentsI32, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// MinSegmentsU32 calls icffi_min_segments_u32.
func (l *Library) MinSegmentsU32(p LaunchParams, in In[uint32], offsets In[int64], out Out[uint32], ws Out[uint8]) Status {
	return l.Invoke(MinSegmentsU32, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// MinSegmentsI64 calls icffi_min_segments_i64.
func (l *Library) MinSegmentsI64(p LaunchParams, in In[int64], offsets In[int64], out Out[int64], ws Out[uint8]) Status {
	return l.Invoke(MinSegmentsI64, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// MinSegmentsU64 calls icffi_min_segments_u64.
func (l *Library) MinSegmentsU64(p LaunchParams, in In[uint64], offsets In[int64], out Out[uint64], ws Out[uint8]) Status {
	return l.Invoke(MinSegmentsU64, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// MaxSegmentsF16 calls icffi_max_segments_f16.
func (l *Library) MaxSegmentsF16(p LaunchParams, in In[F16], offsets In[int64], out Out[F16], ws Out[uint8]) Status {
	return l.Invoke(MaxSegmentsF16, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// MaxSegmentsBf16 calls icffi_max_segments_bf16.
func (l *Library) MaxSegmentsBf16(p LaunchParams, in In[BF16], offsets In[int64], out Out[BF16], ws Out[uint8]) Status {
	return l.Invoke(MaxSegmentsBf16, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// MaxSegmentsF32 calls icffi_max_segments_f32.
func (l *Library) MaxSegmentsF32(p LaunchParams, in In[float32], offsets In[int64], out Out[float32], ws Out[uint8]) Status {
	return l.Invoke(MaxSegmentsF32, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// MaxSegmentsF64 calls icffi_max_segments_f64.
func (l *Library) MaxSegmentsF64(p LaunchParams, in In[float64], offsets In[int64], out Out[float64], ws Out[uint8]) Status {
	return l.Invoke(MaxSegmentsF64, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// MaxSegmentsI8 calls icffi_max_segments_i8.
func (l *Library) MaxSegmentsI8(p LaunchParams, in In[int8], offsets In[int64], out Out[int8], ws Out[uint8]) Status {
	return l.Invoke(MaxSegmentsI8, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// MaxSegmentsU8 calls icffi_max_segments_u8.
func (l *Library) MaxSegmentsU8(p LaunchParams, in In[uint8], offsets In[int64], out Out[uint8], ws Out[uint8]) Status {
	return l.Invoke(MaxSegmentsU8, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// MaxSegmentsI32 calls icffi_max_segments_i32.
func (l *Library) MaxSegmentsI32(p LaunchParams, in In[int32], offsets In[int64], out Out[int32], ws Out[uint8]) Status {
	return l.Invoke(MaxSegmentsI32, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// MaxSegmentsU32 calls icffi_max_segments_u32.
func (l *Library) MaxSegmentsU32(p LaunchParams, in In[uint32], offsets In[int64], out Out[uint32], ws Out[uint8]) Status {
	return l.Invoke(MaxSegmentsU32, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// MaxSegmentsI64 calls icffi_max_segments_i64.
func (l *Library) MaxSegmentsI64(p LaunchParams, in In[int64], offsets In[int64], out Out[int64], ws Out[uint8]) Status {
	return l.Invoke(MaxSegmentsI64, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// MaxSegmentsU64 calls icffi_max_segments_u64.
func (l *Library) MaxSegmentsU64(p LaunchParams, in In[uint64], offsets In[int64], out Out[uint64], ws Out[uint8]) Status {
	return l.Invoke(MaxSegmentsU64, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// ArgminSegmentsF16 calls icffi_argmin_segments_f16.
func (l *Library) ArgminSegmentsF16(p LaunchParams, in In[F16], offsets In[int64], value Out[F16], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgminSegmentsF16, p, in.Value(), offsets.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgminSegmentsBf16 calls icffi_argmin_segments_bf16.
func (l *Library) ArgminSegmentsBf16(p LaunchParams, in In[BF16], offsets In[int64], value Out[BF16], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgminSegmentsBf16, p, in.Value(), offsets.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgminSegmentsF32 calls icffi_argmin_segments_f32.
func (l *Library) ArgminSegmentsF32(p LaunchParams, in In[float32], offsets In[int64], value Out[float32], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgminSegmentsF32, p, in.Value(), offsets.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgminSegmentsF64 calls icffi_argmin_segments_f64.
func (l *Library) ArgminSegmentsF64(p LaunchParams, in In[float64], offsets In[int64], value Out[float64], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgminSegmentsF64, p, in.Value(), offsets.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgminSegmentsI8 calls icffi_argmin_segments_i8.
func (l *Library) ArgminSegmentsI8(p LaunchParams, in In[int8], offsets In[int64], value Out[int8], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgminSegmentsI8, p, in.Value(), offsets.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgminSegmentsU8 calls icffi_argmin_segments_u8.
func (l *Library) ArgminSegmentsU8(p LaunchParams, in In[uint8], offsets In[int64], value Out[uint8], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgminSegmentsU8, p, in.Value(), offsets.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgminSegmentsI32 calls icffi_argmin_segments_i32.
func (l *Library) ArgminSegmentsI32(p LaunchParams, in In[int32], offsets In[int64], value Out[int32], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgminSegmentsI32, p, in.Value(), offsets.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgminSegmentsU32 calls icffi_argmin_segments_u32.
func (l *Library) ArgminSegmentsU32(p LaunchParams, in In[uint32], offsets In[int64], value Out[uint32], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgminSegmentsU32, p, in.Value(), offsets.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgminSegmentsI64 calls icffi_argmin_segments_i64.
func (l *Library) ArgminSegmentsI64(p LaunchParams, in In[int64], offsets In[int64], value Out[int64], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgminSegmentsI64, p, in.Value(), offsets.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgminSegmentsU64 calls icffi_argmin_segments_u64.
func (l *Library) ArgminSegmentsU64(p LaunchParams, in In[uint64], offsets In[int64], value Out[uint64], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgminSegmentsU64, p, in.Value(), offsets.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgmaxSegmentsF16 calls icffi_argmax_segments_f16.
func (l *Library) ArgmaxSegmentsF16(p LaunchParams, in In[F16], offsets In[int64], value Out[F16], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgmaxSegmentsF16, p, in.Value(), offsets.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgmaxSegmentsBf16 calls icffi_argmax_segments_bf16.
func (l *Library) ArgmaxSegmentsBf16(p LaunchParams, in In[BF16], offsets In[int64], value Out[BF16], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgmaxSegmentsBf16, p, in.Value(), offsets.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgmaxSegmentsF32 calls icffi_argmax_segments_f32.
func (l *Library) ArgmaxSegmentsF32(p LaunchParams, in In[float32], offsets In[int64], value Out[float32], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgmaxSegmentsF32, p, in.Value(), offsets.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgmaxSegmentsF64 calls icffi_argmax_segments_f64.
func (l *Library) ArgmaxSegmentsF64(p LaunchParams, in In[float64], offsets In[int64], value Out[float64], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgmaxSegmentsF64, p, in.Value(), offsets.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgmaxSegmentsI8 calls icffi_argmax_segments_i8.
func (l *Library) ArgmaxSegmentsI8(p LaunchParams, in In[int8], offsets In[int64], value Out[int8], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgmaxSegmentsI8, p, in.Value(), offsets.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgmaxSegmentsU8 calls icffi_argmax_segments_u8.
func (l *Library) ArgmaxSegmentsU8(p LaunchParams, in In[uint8], offsets In[int64], value Out[uint8], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgmaxSegmentsU8, p, in.Value(), offsets.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgmaxSegmentsI32 calls icffi_argmax_segments_i32.
func (l *Library) ArgmaxSegmentsI32(p LaunchParams, in In[int32], offsets In[int64], value Out[int32], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgmaxSegmentsI32, p, in.Value(), offsets.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgmaxSegmentsU32 calls icffi_argmax_segments_u32.
func (l *Library) ArgmaxSegmentsU32(p LaunchParams, in In[uint32], offsets In[int64], value Out[uint32], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgmaxSegmentsU32, p, in.Value(), offsets.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgmaxSegmentsI64 calls icffi_argmax_segments_i64.
func (l *Library) ArgmaxSegmentsI64(p LaunchParams, in In[int64], offsets In[int64], value Out[int64], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgmaxSegmentsI64, p, in.Value(), offsets.Value(), value.Value(), index.Value(), ws.Value())
}

// ArgmaxSegmentsU64 calls icffi_argmax_segments_u64.
func (l *Library) ArgmaxSegmentsU64(p LaunchParams, in In[uint64], offsets In[int64], value Out[uint64], index Out[int64], ws Out[uint8]) Status {
	return l.Invoke(ArgmaxSegmentsU64, p, in.Value(), offsets.Value(), value.Value(), index.Value(), ws.Value())
}

// AbsmaxSegmentsF16 calls icffi_absmax_segments_f16.
func (l *Library) AbsmaxSegmentsF16(p LaunchParams, in In[F16], offsets In[int64], out Out[F16], ws Out[uint8]) Status {
	return l.Invoke(AbsmaxSegmentsF16, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// AbsmaxSegmentsBf16 calls icffi_absmax_segments_bf16.
func (l *Library) AbsmaxSegmentsBf16(p LaunchParams, in In[BF16], offsets In[int64], out Out[BF16], ws Out[uint8]) Status {
	return l.Invoke(AbsmaxSegmentsBf16, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// AbsmaxSegmentsF32 calls icffi_absmax_segments_f32.
func (l *Library) AbsmaxSegmentsF32(p LaunchParams, in In[float32], offsets In[int64], out Out[float32], ws Out[uint8]) Status {
	return l.Invoke(AbsmaxSegmentsF32, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// AbsmaxSegmentsF64 calls icffi_absmax_segments_f64.
func (l *Library) AbsmaxSegmentsF64(p LaunchParams, in In[float64], offsets In[int64], out Out[float64], ws Out[uint8]) Status {
	return l.Invoke(AbsmaxSegmentsF64, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// Norm2SegmentsF16 calls icffi_norm2_segments_f16.
func (l *Library) Norm2SegmentsF16(p LaunchParams, in In[F16], offsets In[int64], out Out[float32], ws Out[uint8]) Status {
	return l.Invoke(Norm2SegmentsF16, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// Norm2SegmentsBf16 calls icffi_norm2_segments_bf16.
func (l *Library) Norm2SegmentsBf16(p LaunchParams, in In[BF16], offsets In[int64], out Out[float32], ws Out[uint8]) Status {
	return l.Invoke(Norm2SegmentsBf16, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// Norm2SegmentsF32 calls icffi_norm2_segments_f32.
func (l *Library) Norm2SegmentsF32(p LaunchParams, in In[float32], offsets In[int64], out Out[float32], ws Out[uint8]) Status {
	return l.Invoke(Norm2SegmentsF32, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// Norm2SegmentsF64 calls icffi_norm2_segments_f64.
func (l *Library) Norm2SegmentsF64(p LaunchParams, in In[float64], offsets In[int64], out Out[float64], ws Out[uint8]) Status {
	return l.Invoke(Norm2SegmentsF64, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// LogsumexpSegmentsF16 calls icffi_logsumexp_segments_f16.
func (l *Library) LogsumexpSegmentsF16(p LaunchParams, in In[F16], offsets In[int64], out Out[float32], ws Out[uint8]) Status {
	return l.Invoke(LogsumexpSegmentsF16, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// LogsumexpSegmentsBf16 calls icffi_logsumexp_segments_bf16.
func (l *Library) LogsumexpSegmentsBf16(p LaunchParams, in In[BF16], offsets In[int64], out Out[float32], ws Out[uint8]) Status {
	return l.Invoke(LogsumexpSegmentsBf16, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// LogsumexpSegmentsF32 calls icffi_logsumexp_segments_f32.
func (l *Library) LogsumexpSegmentsF32(p LaunchParams, in In[float32], offsets In[int64], out Out[float32], ws Out[uint8]) Status {
	return l.Invoke(LogsumexpSegmentsF32, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// LogsumexpSegmentsF64 calls icffi_logsumexp_segments_f64.
func (l *Library) LogsumexpSegmentsF64(p LaunchParams, in In[float64], offsets In[int64], out Out[float64], ws Out[uint8]) Status {
	return l.Invoke(LogsumexpSegmentsF64, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// StatsSegmentsF16 calls icffi_stats_segments_f16.
func (l *Library) StatsSegmentsF16(p LaunchParams, in In[F16], offsets In[int64], out Out[Stats], ws Out[uint8]) Status {
	return l.Invoke(StatsSegmentsF16, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// StatsSegmentsBf16 calls icffi_stats_segments_bf16.
func (l *Library) StatsSegmentsBf16(p LaunchParams, in In[BF16], offsets In[int64], out Out[Stats], ws Out[uint8]) Status {
	return l.Invoke(StatsSegmentsBf16, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// StatsSegmentsF32 calls icffi_stats_segments_f32.
func (l *Library) StatsSegmentsF32(p LaunchParams, in In[float32], offsets In[int64], out Out[Stats], ws Out[uint8]) Status {
	return l.Invoke(StatsSegmentsF32, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// StatsSegmentsF64 calls icffi_stats_segments_f64.
func (l *Library) StatsSegmentsF64(p LaunchParams, in In[float64], offsets In[int64], out Out[Stats], ws Out[uint8]) Status {
	return l.Invoke(StatsSegmentsF64, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// StatsSegmentsI8 calls icffi_stats_segments_i8.
func (l *Library) StatsSegmentsI8(p LaunchParams, in In[int8], offsets In[int64], out Out[Stats], ws Out[uint8]) Status {
	return l.Invoke(StatsSegmentsI8, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// StatsSegmentsU8 calls icffi_stats_segments_u8.
func (l *Library) StatsSegmentsU8(p LaunchParams, in In[uint8], offsets In[int64], out Out[Stats], ws Out[uint8]) Status {
	return l.Invoke(StatsSegmentsU8, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// StatsSegmentsI32 calls icffi_stats_segments_i32.
func (l *Library) StatsSegmentsI32(p LaunchParams, in In[int32], offsets In[int64], out Out[Stats], ws Out[uint8]) Status {
	return l.Invoke(StatsSegmentsI32, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// StatsSegmentsU32 calls icffi_stats_segments_u32.
func (l *Library) StatsSegmentsU32(p LaunchParams, in In[uint32], offsets In[int64], out Out[Stats], ws Out[uint8]) Status {
	return l.Invoke(StatsSegmentsU32, p, in.Value(), offsets.Value(), out.Value(), ws.Value())
}

// CheckOffsetsI64 calls icffi_check_offsets_i64.
func (l *Library) CheckOffsetsI64(p LaunchParams, offsets In[int64], firstBad Out[int64], ws Out[uint8], length uint64) Status {
	return l.Invoke(CheckOffsetsI64, p, offsets.Value(), firstBad.Value(), ws.Value(), Scalar(length))
}

// SumExactF16 calls icffi_sum_exact_f16.
func (l *Library) SumExactF16(p LaunchParams, in In[F16], out Out[float32], ws Out[uint8]) Status {
	return l.Invoke(SumExactF16, p, in.Value(), out.Value(), ws.Value())
}

// SumExactBf16 calls icffi_sum_exact_bf16.
func (l *Library) SumExactBf16(p LaunchParams, in In[BF16], out Out[float32], ws Out[uint8]) Status {
	return l.Invoke(SumExactBf16, p, in.Value(), out.Value(), ws.Value())
}

// SumExactF32 calls icffi_sum_exact_f32.
func (l *Library) SumExactF32(p LaunchParams, in In[float32], out Out[float32], ws Out[uint8]) Status {
	return l.Invoke(SumExactF32, p, in.Value(), out.Value(), ws.Value())
}

// SumExactF64 calls icffi_sum_exact_f64.
func (l *Library) SumExactF64(p LaunchParams, in In[float64], out Out[float64], ws Out[uint8]) Status {
	return l.Invoke(SumExactF64, p, in.Value(), out.Value(), ws.Value())
}

// SumExactPartialF16 calls icffi_sum_exact_partial_f16.
func (l *Library) SumExactPartialF16(p LaunchParams, in In[F16], partial Out[int64], ws Out[uint8]) Status {
	return l.Invoke(SumExactPartialF16, p, in.Value(), partial.Value(), ws.Value())
}

// SumExactPartialBf16 calls icffi_sum_exact_partial_bf16.
func (l *Library) SumExactPartialBf16(p LaunchParams, in In[BF16], partial Out[int64], ws Out[uint8]) Status {
	return l.Invoke(SumExactPartialBf16, p, in.Value(), partial.Value(), ws.Value())
}

// SumExactPartialF32 calls icffi_sum_exact_partial_f32.
func (l *Library) SumExactPartialF32(p LaunchParams, in In[float32], partial Out[int64], ws Out[uint8]) Status {
	return l.Invoke(SumExactPartialF32, p, in.Value(), partial.Value(), ws.Value())
}

// SumExactPartialF64 calls icffi_sum_exact_partial_f64.
func (l *Library) SumExactPartialF64(p LaunchParams, in In[float64], partial Out[int64], ws Out[uint8]) Status {
	return l.Invoke(SumExactPartialF64, p, in.Value(), partial.Value(), ws.Value())
}

// SumExactRoundF32 calls icffi_sum_exact_round_f32.
func (l *Library) SumExactRoundF32(p LaunchParams, partial In[int64], out Out[float32]) Status {
	return l.Invoke(SumExactRoundF32, p, partial.Value(), out.Value())
}

// SumExactRoundF64 calls icffi_sum_exact_round_f64.
func (l *Library) SumExactRoundF64(p LaunchParams, partial In[int64], out Out[float64]) Status {
	return l.Invoke(SumExactRoundF64, p, partial.Value(), out.Value())
}

// ReduceSumF32 calls icffi_reduce_sum_f32.
func (l *Library) ReduceSumF32(p LaunchParams, in In[float32], out Out[float32]) Status {
	return l.Invoke(ReduceSumF32, p, in.Value(), out.Value())
}

// ReduceMaxF32 calls icffi_reduce_max_f32.
func (l *Library) ReduceMaxF32(p LaunchParams, in In[float32], out Out[float32]) Status {
	return l.Invoke(ReduceMaxF32, p, in.Value(), out.Value())
}

// VectorAddF32 calls icffi_vector_add_f32.
func (l *Library) VectorAddF32(p LaunchParams, a In[float32], b In[float32], out Out[float32]) Status {
	return l.Invoke(VectorAddF32, p, a.Value(), b.Value(), out.Value())
}

// ScaleF32 calls icffi_scale_f32.
func (l *Library) ScaleF32(p LaunchParams, x In[float32], out Out[float32], alpha float32) Status {
	return l.Invoke(ScaleF32, p, x.Value(), out.Value(), Scalar(alpha))
}

// SaxpyF32 calls icffi_saxpy_f32.
func (l *Library) SaxpyF32(p LaunchParams, x In[float32], y Out[float32], alpha float32) Status {
	return l.Invoke(SaxpyF32, p, x.Value(), y.Value(), Scalar(alpha))
}

// DaxpyF64 calls icffi_daxpy_f64.
func (l *Library) DaxpyF64(p LaunchParams, x In[float64], y Out[float64], alpha float64) Status {
	return l.Invoke(DaxpyF64, p, x.Value(), y.Value(), Scalar(alpha))
}

// FmaChainF32 calls icffi_fma_chain_f32.
func (l *Library) FmaChainF32(p LaunchParams, a In[float32], b In[float32], out Out[float32], steps uint32) Status {
	return l.Invoke(FmaChainF32, p, a.Value(), b.Value(), out.Value(), Scalar(steps))
}
