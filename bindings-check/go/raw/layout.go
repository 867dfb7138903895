// Package raw is the C ABI of libicffi.so. <icffi/icffi.h> documents each function and field.
// Nothing here checks lifetimes; package icffi does.
package raw

import "unsafe"

const (
	// ABIVersion is the one that this package speaks.
	ABIVersion = 1
	// WorkspaceBytes is the least size of a workspace.
	WorkspaceBytes = 4 << 20
	// MailboxBytes is the size of a mailbox.
	MailboxBytes = 64
	// ExactPartialLen is the length of the exact sum's partial.
	ExactPartialLen = 128
)

// Status is a cudaError_t.
type Status int32

// The statuses that package icffi itself gives.
const (
	Success                  Status = 0
	InvalidValue             Status = 1
	StreamCaptureUnsupported Status = 900
)

type (
	// Stream is a cudaStream_t or a CUstream.
	Stream uintptr
	// Event is a cudaEvent_t or a CUevent.
	Event uintptr
	// Graph is a cudaGraphExec_t or a CUgraphExec.
	Graph uintptr
	// Pointer is an address in device or pinned memory, never in Go's.
	Pointer uintptr
	// F16 is IEEE binary16, as its bits.
	F16 uint16
	// BF16 is bfloat16, as its bits.
	BF16 uint16
)

// Stats is icffi_stats: what the stats kernels give, of the elements that are not NaN.
type Stats struct {
	Count     uint64
	Sum, Mean float64
	Variance  float64 // divided by Count
	Min, Max  float64
}

// Number is a type that a scalar argument can have.
type Number interface {
	F16 | BF16 | float32 | float64 | int8 | uint8 | int32 | uint32 | int64 | uint64
}

// Element is a type that a buffer can hold.
type Element interface{ Number | Stats }

// LaunchParams is icffi_launch_params. With only Stream set, the library chooses the geometry.
type LaunchParams struct {
	GridX, GridY, GridZ    uint32
	BlockX, BlockY, BlockZ uint32
	SharedMemBytes         uint64
	Stream                 Stream
}

// In is a buffer that a kernel reads. Len counts elements.
type In[T Element] struct {
	Ptr Pointer
	Len uint64
}

// Out is a buffer that a kernel writes. Len counts elements.
type Out[T Element] struct {
	Ptr Pointer
	Len uint64
}

// Value is one argument of Invoke or Explain.
type Value [2]uint64

// Value makes an argument of the buffer.
func (b In[T]) Value() Value { return Value{uint64(b.Ptr), b.Len} }

// Value makes an argument of the buffer.
func (b Out[T]) Value() Value { return Value{uint64(b.Ptr), b.Len} }

// Scalar makes an argument of a number.
func Scalar[T Number](number T) (value Value) {
	*(*T)(unsafe.Pointer(&value)) = number
	return value
}

// DeviceInfo is icffi_device_info.
type DeviceInfo struct {
	Name                       [256]byte
	MemoryBytes, L2Bytes       uint64
	Multiprocessors            uint32
	ComputeMajor, ComputeMinor uint32
}

// The values of icffi_role.
const (
	RoleIn = iota
	RoleOut
	RoleInOut
	RoleWorkspace
	RoleScalar
)

// ArgumentInfo is icffi_argument_info.
type ArgumentInfo struct {
	Name        Text
	Role, Type  uint32
	ElementSize uint64
}

// KernelInfo is icffi_kernel_info.
type KernelInfo struct {
	Name, Symbol, Operation, Summary       Text
	Arguments                              *ArgumentInfo
	ArgumentCount, Type, Geometry, InPlace uint32
	Sample                                 Text
	Invoke                                 uintptr
}

// LayoutInfo is icffi_layout_info.
type LayoutInfo struct {
	Name                    Text
	Offset, Size, Alignment uint64
}

// ManifestInfo is icffi_manifest_info.
type ManifestInfo struct {
	ABIVersion, KernelCount uint32
	Kernels                 *KernelInfo
	Layouts                 *LayoutInfo
	LayoutCount, Strict     uint32
}
