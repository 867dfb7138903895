package raw

import (
	"os"
	"reflect"
	"strings"
	"testing"
	"unsafe"
)

func open(t *testing.T) *Library {
	library, err := Open(os.Getenv("ICFFI_LIBRARY"))
	if err != nil {
		t.Fatal(err)
	}
	return library
}

func addBuffers[T Element](types map[string]any, suffix string) {
	types["icffi_in_"+suffix], types["icffi_out_"+suffix] = In[T]{}, Out[T]{}
}

func TestEachSizeAndOffsetIsTheLibrarys(t *testing.T) {
	types := map[string]any{
		"icffi_launch_params": LaunchParams{},
		"icffi_device_info":   DeviceInfo{},
		"icffi_stats":         Stats{},
		"icffi_buffer":        Out[uint8]{},
		"icffi_value":         Value{},
	}
	addBuffers[F16](types, "f16")
	addBuffers[BF16](types, "bf16")
	addBuffers[float32](types, "f32")
	addBuffers[float64](types, "f64")
	addBuffers[int8](types, "i8")
	addBuffers[uint8](types, "u8")
	addBuffers[int32](types, "i32")
	addBuffers[uint32](types, "u32")
	addBuffers[int64](types, "i64")
	addBuffers[uint64](types, "u64")
	addBuffers[Stats](types, "stats")

	library := open(t)
	manifest := library.Manifest()
	structs := 0
	for _, theirs := range unsafe.Slice(manifest.Layouts, manifest.LayoutCount) {
		name, fieldName, isField := strings.Cut(theirs.Name.String(), ".")
		own := reflect.StructField{Type: reflect.TypeOf(types[name])}
		if isField {
			own, _ = own.Type.FieldByNameFunc(func(field string) bool {
				return strings.EqualFold(field, strings.ReplaceAll(fieldName, "_", ""))
			})
		} else {
			structs++
		}
		found := LayoutInfo{theirs.Name, uint64(own.Offset), uint64(own.Type.Size()), uint64(own.Type.Align())}
		if found != theirs {
			t.Errorf("Go has %v, and the library %v", found, theirs)
		}
	}
	if structs != len(types) || library.WorkspaceBytes() != WorkspaceBytes {
		t.Errorf("the library has %d structs and a workspace of %d", structs, library.WorkspaceBytes())
	}
}

func TestEachKernelOfTheManifestIsBound(t *testing.T) {
	library := open(t)
	manifest := library.Manifest()
	kernels := unsafe.Slice(manifest.Kernels, manifest.KernelCount)
	if len(kernels) != len(kernelNames) {
		t.Errorf("the library has %d kernels", len(kernels))
	}
	for kernel, index := range library.indices {
		if info := kernels[index]; info.Name.String() != Kernel(kernel).String() || info.ArgumentCount > MaxValues {
			t.Errorf("%v is bound to %v", Kernel(kernel), info)
		}
	}
	daxpy := kernels[library.indices[DaxpyF64]]
	alpha := unsafe.Slice(daxpy.Arguments, daxpy.ArgumentCount)[2]
	if daxpy.InPlace != 1 || alpha.Name.String() != "alpha" || alpha.ElementSize != 8 {
		t.Errorf("daxpy_f64 is %v, with %v", daxpy, alpha)
	}
	if cause, _ := library.Explain(SumF32, LaunchParams{}, make([]Value, 99)...); cause != "sum_f32 takes 3 values, not 99" {
		t.Error(cause)
	}
}
