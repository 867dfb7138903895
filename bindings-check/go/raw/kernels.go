// Code generated from abi/table.c. DO NOT EDIT.

package raw

// The kernels.
const (
	SumF32 Kernel = iota
	MaxF32
	ReduceSumF32
	ReduceMaxF32
	VectorAddF32
	ScaleF32
	SaxpyF32
	DaxpyF64
	FmaChainF32
)

var kernelNames = [...]string{
	"sum_f32",
	"max_f32",
	"reduce_sum_f32",
	"reduce_max_f32",
	"vector_add_f32",
	"scale_f32",
	"saxpy_f32",
	"daxpy_f64",
	"fma_chain_f32",
}

// SumF32 calls icffi_sum_f32.
func (l *Library) SumF32(p LaunchParams, in In[float32], out Out[float32], ws Out[uint8]) Status {
	return l.Invoke(SumF32, p, in.Value(), out.Value(), ws.Value())
}

// MaxF32 calls icffi_max_f32.
func (l *Library) MaxF32(p LaunchParams, in In[float32], out Out[float32], ws Out[uint8]) Status {
	return l.Invoke(MaxF32, p, in.Value(), out.Value(), ws.Value())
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
