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
