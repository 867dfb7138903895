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

// Argument is a buffer or a scalar for a PackageKernel.
type Argument struct {
	converted argument
	element   uint32 // an icffi_type
}

// Argument makes one of the buffer.
func (b Buffer[T]) Argument() Argument { return Argument{b.reading(), elementTypeOf[T]()} }

// elementTypeOf is typeOf for any element. It does not fold, since Stats has no arithmetic.
func elementTypeOf[T Element]() uint32 {
	switch any((*T)(nil)).(type) {
	case *F16:
		return f16
	case *BF16:
		return bf16
	case *float32:
		return f32
	case *float64:
		return f64
	case *int8:
		return i8
	case *uint8:
		return u8
	case *int32:
		return i32
	case *uint32:
		return u32
	case *int64:
		return i64
	case *uint64:
		return u64
	default:
		return stats
	}
}

// Scalar makes an Argument of a number, as in Scalar[float32](2).
func Scalar[T Number](number T) Argument { return Argument{scalar(number), uint32(typeOf[T]())} }

// Call enqueues it, in order with all other work on its buffers. The arguments have exactly the
// manifest's types. Leave out a workspace: it gets the stream's. Nothing here checks that the
// lengths and the geometry suit the kernel.
func (k *PackageKernel) Call(stream *Stream, geometry Geometry, given ...Argument) error {
	arguments, err := k.appendArguments(make([]argument, 0, raw.MaxValues), stream, given)
	if err != nil {
		return err
	}
	stream.queue.mutex.Lock()
	if !stream.hasPasses(arguments) {
		stream.queue.mutex.Unlock()
		return stream.enqueueWith(k.name, arguments, func() error { return k.launch(stream, geometry, arguments) })
	}
	err = k.launch(stream, geometry, arguments)
	stream.queue.mutex.Unlock()
	return err
}

func (k *PackageKernel) appendArguments(arguments []argument, stream *Stream, given []Argument) ([]argument, error) {
	needed := len(k.arguments)
	if k.workspace < needed {
		needed--
	}
	if len(given) != needed {
		return nil, invalid(k.name, "the number of arguments is %d, not %d", len(given), needed)
	}
	for place := range k.arguments {
		if place == k.workspace {
			arguments = append(arguments, stream.workspace())
			continue
		}
		next, wanted := given[0], &k.arguments[place]
		isBuffer, wantsBuffer := next.converted.access != none, wanted.Role != raw.RoleScalar
		if next.element != wanted.Type || isBuffer != wantsBuffer {
			return nil, invalid(k.name, "%v is %s, not %s",
				wanted.Name, describe(isBuffer, next.element), describe(wantsBuffer, wanted.Type))
		}
		if isBuffer && wanted.Role != raw.RoleIn {
			next.converted.access = write
		}
		arguments, given = append(arguments, next.converted), given[1:]
	}
	return arguments, nil
}

// launch needs the queue's mutex.
func (k *PackageKernel) launch(stream *Stream, geometry Geometry, arguments []argument) error {
	kept, grid, block := &stream.forPackage, geometry.Grid, geometry.Block
	kept.p = raw.LaunchParams{
		GridX: grid[0], GridY: grid[1], GridZ: grid[2], BlockX: block[0], BlockY: block[1], BlockZ: block[2],
		SharedMemBytes: uint64(geometry.SharedMemBytes), Stream: stream.Raw(),
	}
	kept.values = kept.values[:0]
	for _, each := range arguments {
		kept.values = append(kept.values, raw.Value{each.first, each.second})
	}
	library := stream.queue.library
	return library.check(k.name, library.raw.PackageInvoke(k.info, &kept.p, kept.values))
}

func describe(isBuffer bool, element uint32) string {
	kind, name := "scalar", "?"
	if isBuffer {
		kind = "buffer"
	}
	if names := [...]string{"f16", "bf16", "f32", "f64", "i8", "u8", "i32", "u32", "i64", "u64", "stats"}; int(element) < len(names) {
		name = names[element]
	}
	return "a " + kind + " of " + name
}
