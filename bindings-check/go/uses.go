package icffi

// use is what one call does with one memory.
type use struct {
	memory *memory
	owner  *owner // nil in a graph, which holds the memory itself
	writes bool
}

func (o *owner) use(writes bool) use {
	if o == nil {
		return use{}
	}
	return use{o.memory, o, writes}
}

// lock sorts and merges uses in place, and locks their memory. Unless it fails, unlock must follow.
func lock(operation string, uses []use) ([]use, error) {
	merged := uses[:0]
	for _, next := range uses {
		if next.memory == nil {
			return nil, closed(operation, "a buffer")
		}
		place := len(merged)
		for place > 0 && merged[place-1].memory.rank > next.memory.rank {
			place--
		}
		if place > 0 && merged[place-1].memory == next.memory {
			merged[place-1].writes = merged[place-1].writes || next.writes
			continue
		}
		merged = merged[:len(merged)+1]
		copy(merged[place+1:], merged[place:])
		merged[place] = next
	}
	for i, each := range merged {
		each.memory.lock()
		if each.owner != nil && each.owner.closed {
			unlock(merged[:i+1])
			return nil, closed(operation, "a buffer")
		}
	}
	return merged, nil
}

func unlock(uses []use) {
	for _, each := range uses {
		each.memory.mutex.Unlock()
	}
}

func (q *queue) checkReachable(operation string, uses []use) error {
	for _, each := range uses {
		if device := each.memory.device; device != q.device && device != anyDevice {
			return invalid(operation, "a buffer is on device %d, and the stream on device %d", device, q.device)
		}
	}
	return nil
}

// inOrder runs enqueue, which puts work on q, in order with all other work on the same memory.
// The uses are locked.
func (q *queue) inOrder(operation string, uses []use, enqueue func() error) error {
	if err := q.checkReachable(operation, uses); err != nil {
		return err
	}
	for _, each := range uses {
		if err := each.memory.checkNotOnHost(operation); err != nil {
			return err
		}
		if err := each.memory.admit(q, each.writes); err != nil {
			return err
		}
	}
	err := enqueue()
	for _, each := range uses {
		if err == nil && each.memory.producer != nil {
			err = each.memory.producer.follow(q)
		}
		if err == nil && each.owner != nil {
			each.memory.grantPass(q)
		}
	}
	return err
}
