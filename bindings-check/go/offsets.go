package icffi

import "icffi/raw"

// Offsets are the borders of segments, as for Arrow lists or CSR rows: segment s is
// in[offsets[s]:offsets[s+1]]. They never decrease, and lie from 0 to DataLen. They are a copy on
// the GPU that nothing can write, so they stay as they were checked.
type Offsets struct {
	copy    Buffer[int64]
	dataLen int
}

// OffsetsFromBuffer copies offsets on the stream's GPU, checks them for data of dataLen elements,
// and waits.
func OffsetsFromBuffer(stream *Stream, offsets Buffer[int64], dataLen int) (Offsets, error) {
	return newOffsets("OffsetsFromBuffer", stream, offsets.len, dataLen, func(b Buffer[int64]) error {
		return b.CopyFrom(stream, offsets)
	})
}

// OffsetsFromSlice does the same with offsets from the host.
func OffsetsFromSlice(stream *Stream, offsets []int64, dataLen int) (Offsets, error) {
	return newOffsets("OffsetsFromSlice", stream, len(offsets), dataLen, func(b Buffer[int64]) error {
		return b.Write(stream, offsets)
	})
}

func newOffsets(operation string, stream *Stream, count, dataLen int, fill func(Buffer[int64]) error) (Offsets, error) {
	if dataLen < 0 {
		return Offsets{}, negative(operation, "dataLen", dataLen)
	}
	b, err := filled(operation, stream, count, fill)
	if err != nil {
		return Offsets{}, err
	}
	o := Offsets{b, dataLen}
	if err := o.check(operation, stream); err != nil {
		return Offsets{}, firstError(err, o.Close())
	}
	return o, nil
}

func (o Offsets) check(operation string, stream *Stream) error {
	position, err := CheckOffsets(stream, o.copy, o.dataLen)
	if err != nil || position < 0 {
		return err
	}
	bad, err := o.at(stream, position)
	if err != nil {
		return err
	}
	if bad < 0 {
		return invalid(operation, "offsets[%d] is %d, which is negative", position, bad)
	}
	if bad > int64(o.dataLen) {
		return invalid(operation, "offsets[%d] is %d, above the data's length of %d", position, bad, o.dataLen)
	}
	before, err := o.at(stream, position-1)
	return firstError(err, invalid(operation, "offsets[%d] is %d, below the %d before it", position, bad, before))
}

func (o Offsets) at(stream *Stream, position int64) (int64, error) {
	var value [1]int64
	one, err := o.copy.Slice(int(position), int(position)+1)
	if err == nil {
		err = one.Read(stream, value[:])
	}
	return value[0], err
}

// Segments is the number of segments, and so of results: one less than that of the offsets, or 0
// for none.
func (o Offsets) Segments() int {
	if o.copy.len == 0 {
		return 0
	}
	return o.copy.len - 1
}

// DataLen is the length that they were checked for. A call refuses a shorter input.
func (o Offsets) DataLen() int { return o.dataLen }

// MoveTo is as for a Buffer.
func (o Offsets) MoveTo(stream *Stream) error { return o.copy.MoveTo(stream) }

// Close is as for a Buffer.
func (o Offsets) Close() error { return o.copy.Close() }

func (o Offsets) reading() argument { return o.copy.reading() }

func (o Offsets) refuseInput(kernel raw.Kernel, length int) error {
	return invalid(kernel.String(), "in has length %d but the offsets were checked for %d", length, o.dataLen)
}
