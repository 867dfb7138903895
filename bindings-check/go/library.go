// Package icffi runs CUDA kernels through libicffi.so, which it loads at run time.
//
// A call that takes its outputs as buffers enqueues and returns. One that gives a value waits for
// the stream. Any goroutines may share anything here. Close what you make; the collector closes
// the rest, but it does not know how full the GPU is.
package icffi

import (
	"bytes"
	"fmt"
	"os"

	"icffi/raw"
)

// Library is a loaded libicffi.so. Loading needs no GPU or driver.
type Library struct{ raw *raw.Library }

// Device is a GPU's properties.
type Device struct {
	Name                       string
	MemoryBytes, L2Bytes       uint64
	Multiprocessors            int
	ComputeMajor, ComputeMinor int
}

// Load opens the file that ICFFI_LIBRARY names, or else libicffi.so.1 from the system's search path.
func Load() (*Library, error) {
	if path := os.Getenv("ICFFI_LIBRARY"); path != "" {
		return Open(path)
	}
	return Open(fmt.Sprint("libicffi.so.", raw.ABIVersion))
}

// Open loads this file. A name without a slash is searched for, as by dlopen.
func Open(path string) (*Library, error) {
	library, err := raw.Open(path)
	if err != nil {
		return nil, fmt.Errorf("cannot load icffi: %w", err)
	}
	return &Library{library}, nil
}

// Raw gives the C ABI.
func (l *Library) Raw() *raw.Library { return l.raw }

// Version is the library's, such as "0.1.0".
func (l *Library) Version() string { return l.raw.Version() }

// DeviceCount is the number of GPUs. It is an error if there is none, or no driver.
func (l *Library) DeviceCount() (int, error) {
	count, status := l.raw.DeviceCount()
	return int(count), l.check("device_count", status)
}

// Device gives the properties of the GPU with this number.
func (l *Library) Device(device int) (Device, error) {
	info, status := l.raw.DeviceProperties(ordinal(device))
	name, _, _ := bytes.Cut(info.Name[:], []byte{0})
	return Device{
		string(name), info.MemoryBytes, info.L2Bytes,
		int(info.Multiprocessors), int(info.ComputeMajor), int(info.ComputeMinor),
	}, l.check("device_properties", status)
}

// ordinal keeps a huge number from wrapping round to a device that exists.
func ordinal(device int) int32 {
	if int(int32(device)) != device {
		return -1
	}
	return int32(device)
}
