package raw

// #cgo LDFLAGS: -ldl
// #include "calls.h"
import "C"

import (
	"errors"
	"fmt"
	"strings"
	"unsafe"
)

// Library is a loaded libicffi.so. It is never unloaded, and any goroutines may share it.
type Library struct {
	functions C.Functions
	indices   [len(kernelNames)]C.uint32_t // in this library's manifest
}

// Kernel is one of this package's constants, such as SumF32.
type Kernel uint32

// String gives its name in the manifest, such as "sum_f32".
func (k Kernel) String() string { return kernelNames[k] }

// Text is a static string of the library's.
type Text struct{ start *C.char }

// String copies it.
func (t Text) String() string { return C.GoString(t.start) }

func cString(what, text string) (*C.char, error) {
	if text == "" || strings.ContainsRune(text, 0) {
		return nil, fmt.Errorf("the %s %q is empty or holds a zero byte", what, text)
	}
	return (*C.char)(unsafe.Pointer(&append([]byte(text), 0)[0])), nil
}

// Open loads this file. A name without a slash is searched for, as by dlopen.
func Open(path string) (*Library, error) {
	name, err := cString("path", path)
	if err != nil {
		return nil, err
	}
	cause := make([]C.char, len(path)+4096)
	object := C.open_object(name, &cause[0], C.size_t(len(cause)))
	if object == nil {
		return nil, errors.New(C.GoString(&cause[0]))
	}

	l := new(Library)
	missing := C.find_functions(object, &l.functions)
	// Another version explains a missing symbol, so it is told first.
	if l.functions.abi_version != 0 {
		if version := C.call_abi_version(&l.functions); version != ABIVersion {
			return nil, fmt.Errorf("%s has ABI version %d; this package needs %d", path, version, ABIVersion)
		}
	}
	if missing != nil {
		return nil, fmt.Errorf("%s has no symbol %s", path, C.GoString(missing))
	}
	for kernel, name := range kernelNames {
		terminated, _ := cString("name", name)
		if C.call_find_kernel(&l.functions, terminated, &l.indices[kernel]) != 0 {
			return nil, fmt.Errorf("%s has no kernel %s", path, name)
		}
	}
	return l, nil
}

// Version calls icffi_version.
func (l *Library) Version() string { return C.GoString(C.call_version(&l.functions)) }

// WorkspaceBytes calls icffi_workspace_bytes.
func (l *Library) WorkspaceBytes() uint64 { return uint64(C.call_workspace_bytes(&l.functions)) }

// ErrorString calls icffi_error_string.
func (l *Library) ErrorString(status Status) string {
	return C.GoString(C.call_error_string(&l.functions, C.Status(status)))
}

// Manifest calls icffi_manifest.
func (l *Library) Manifest() *ManifestInfo { return (*ManifestInfo)(C.call_manifest(&l.functions)) }

// MaxValues is the most arguments that a kernel has after its launch parameters.
const MaxValues = C.MAX_VALUES

// Arguments are a call's launch parameters, and room for its values.
type Arguments struct {
	P      LaunchParams
	Values [MaxValues]Value
}

func (a *Arguments) forC() *C.Arguments { return (*C.Arguments)(unsafe.Pointer(a)) }

// pack keeps the first MaxValues values. With more, the library refuses the count and reads none.
func pack(p LaunchParams, values []Value) Arguments {
	arguments := Arguments{P: p}
	copy(arguments.Values[:], values)
	return arguments
}

// Invoke calls icffi_invoke.
func (l *Library) Invoke(kernel Kernel, p LaunchParams, values ...Value) Status {
	arguments := pack(p, values)
	return Status(C.invoke_copy(&l.functions, l.indices[kernel], *arguments.forC(), C.uint32_t(len(values))))
}

// InvokeWith is Invoke with the first count values. It copies nothing, but arguments must live on
// the heap, so it is the faster one where they are reused.
func (l *Library) InvokeWith(kernel Kernel, arguments *Arguments, count int) Status {
	return Status(C.invoke_with(&l.functions, l.indices[kernel], arguments.forC(), C.uint32_t(count)))
}

// Explain calls icffi_explain.
func (l *Library) Explain(kernel Kernel, p LaunchParams, values ...Value) (string, Status) {
	var cause [256]C.char
	arguments := pack(p, values)
	status := C.call_explain(&l.functions, l.indices[kernel], unsafe.Pointer(&arguments.P),
		unsafe.Pointer(&arguments.Values), C.uint32_t(len(values)), &cause[0], C.uint64_t(len(cause)))
	return C.GoString(&cause[0]), Status(status)
}

// PackageFind calls icffi_package_find, and gives its cause as the error.
func (l *Library) PackageFind(path, name string) (*KernelInfo, error) {
	cPath, err := cString("path", path)
	if err != nil {
		return nil, err
	}
	cName, err := cString("name", name)
	if err != nil {
		return nil, err
	}
	var kernel unsafe.Pointer
	cause := make([]C.char, len(path)+4096)
	if C.call_package_find(&l.functions, cPath, cName, &kernel, &cause[0], C.uint64_t(len(cause))) != 0 {
		return nil, errors.New(C.GoString(&cause[0]))
	}
	return (*KernelInfo)(kernel), nil
}

// PackageInvoke calls icffi_package_invoke.
func (l *Library) PackageInvoke(kernel *KernelInfo, p *LaunchParams, values []Value) Status {
	var first *Value
	if len(values) > 0 {
		first = &values[0]
	}
	return Status(C.call_package_invoke(&l.functions, C.Handle(uintptr(unsafe.Pointer(kernel))),
		(*C.uint64_t)(unsafe.Pointer(p)), (*C.uint64_t)(unsafe.Pointer(first)), C.uint32_t(len(values))))
}
