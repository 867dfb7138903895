package icffi

import (
	"fmt"
	"math"
	"unsafe"

	"icffi/raw"
)

// Geometry is the grid and blocks of a launch. Its zero value is for a kernel that plans its own.
type Geometry struct {
	Grid, Block    [3]uint32
	SharedMemBytes uint32
}

// Covering has a thread for each of length elements, in at least one block of that many threads.
// Too many blocks give a grid that CUDA refuses.
func Covering(length int, block uint32) Geometry {
	blocks := 1
	if length > 0 && block > 0 {
		blocks = (length-1)/int(block) + 1
	}
	if blocks > math.MaxUint32 {
		blocks = math.MaxUint32
	}
	return Geometry{Grid: [3]uint32{uint32(blocks), 1, 1}, Block: [3]uint32{block, 1, 1}}
}

// PackageKernel is a kernel in the manifest of another package, which stays loaded.
type PackageKernel struct {
	info      *raw.KernelInfo
	name      string
	arguments []raw.ArgumentInfo
	workspace int // its place, or the number of arguments
}

// PackageKernel loads the package at path, as dlopen does, and finds a kernel by its name.
func (l *Library) PackageKernel(path, name string) (*PackageKernel, error) {
	info, err := l.raw.PackageFind(path, name)
	if err != nil {
		return nil, fmt.Errorf("cannot load a package's kernel: %w", err)
	}
	k := &PackageKernel{info: info, name: name, arguments: unsafe.Slice(info.Arguments, info.ArgumentCount)}
	for k.workspace < len(k.arguments) && k.arguments[k.workspace].Role != raw.RoleWorkspace {
		k.workspace++
	}
	return k, nil
}

// Call enqueues it, in order with all other work on its buffers. The arguments are buffers and
// scalars of exactly the manifest's types, such as float32(2). Leave out a workspace: it gets the
// stream's. Nothing here checks that the lengths and the geometry suit the kernel.
func (k *PackageKernel) Call(stream *Stream, geometry Geometry, given ...any) error {
	needed := len(k.arguments)
	if k.workspace < needed {
		needed--
	}
	if len(given) != needed {
		return invalid(k.name, "the number of arguments is %d, not %d", len(given), needed)
	}
	arguments := make([]argument, 0, raw.MaxValues)
	for place := range k.arguments {
		if place == k.workspace {
			arguments = append(arguments, stream.workspace())
			continue
		}
		next, err := k.convert(given[0], &k.arguments[place])
		if err != nil {
			return err
		}
		arguments, given = append(arguments, next), given[1:]
	}
	grid, block := geometry.Grid, geometry.Block
	p := &raw.LaunchParams{
		GridX: grid[0], GridY: grid[1], GridZ: grid[2], BlockX: block[0], BlockY: block[1], BlockZ: block[2],
		SharedMemBytes: uint64(geometry.SharedMemBytes), Stream: stream.Raw(),
	}
	values := make([]raw.Value, len(arguments))
	for i, each := range arguments {
		values[i] = raw.Value{each.first, each.second}
	}
	library := stream.queue.library
	return stream.enqueueWith(k.name, arguments, func() error {
		return library.check(k.name, library.raw.PackageInvoke(k.info, p, values))
	})
}

func (k *PackageKernel) convert(given any, wanted *raw.ArgumentInfo) (argument, error) {
	converted, element := typed(given)
	isBuffer, wantsBuffer := converted.access != none, wanted.Role != raw.RoleScalar
	if element != int(wanted.Type) || isBuffer != wantsBuffer {
		found := fmt.Sprintf("a Go %T", given)
		if element >= 0 {
			found = describe(isBuffer, element)
		}
		return argument{}, invalid(k.name, "%v is %s, not %s", wanted.Name, found, describe(wantsBuffer, int(wanted.Type)))
	}
	if isBuffer && wanted.Role != raw.RoleIn {
		converted.access = write
	}
	return converted, nil
}

func describe(isBuffer bool, element int) string {
	kind, name := "scalar", "?"
	if isBuffer {
		kind = "buffer"
	}
	if names := [...]string{"f16", "bf16", "f32", "f64", "i8", "u8", "i32", "u32", "i64", "u64"}; element < len(names) {
		name = names[element]
	}
	return "a " + kind + " of " + name
}

func (b Buffer[T]) typed() (argument, int) { return b.reading(), typeOf[T]() }

// typed gives an argument and its element type, which is -1 for what no kernel takes.
func typed(given any) (argument, int) {
	switch value := given.(type) {
	case interface{ typed() (argument, int) }:
		return value.typed()
	case float32:
		return scalar(value), f32
	case float64:
		return scalar(value), f64
	case int8:
		return scalar(value), i8
	case uint8:
		return scalar(value), u8
	case int32:
		return scalar(value), i32
	case uint32:
		return scalar(value), u32
	case int64:
		return scalar(value), i64
	case uint64:
		return scalar(value), u64
	}
	return argument{}, -1
}
