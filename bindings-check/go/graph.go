package icffi

import (
	"runtime"
	"sort"
	"sync"

	"icffi/raw"
)

// Graph is captured calls, to replay any number of times. It keeps their memory, also that of
// buffers that are closed, and has a workspace of its own.
type Graph struct {
	library *Library
	mutex   sync.Mutex // the driver needs calls on one graph to take turns
	handle  raw.Graph  // 0 once closed
	uses    []use
}

// Capture records the calls that record makes on the stream that it is given, and runs none of
// them. That stream refuses to allocate, to wait and to copy Go's memory, and is closed afterwards.
// This one goes on as usual.
func (s *Stream) Capture(record func(recording *Stream) error) (*Graph, error) {
	recording, err := s.recorder()
	if recording != nil {
		defer recording.Close() // which ends a capture that failed
	}
	if err != nil {
		return nil, err
	}
	if err := record(recording); err != nil {
		return nil, err
	}
	return recording.endCapture()
}

// recorder is a stream for a capture, so that nothing else that happens on this one is recorded.
func (s *Stream) recorder() (recording *Stream, err error) {
	err = s.direct("Capture", func(q *queue) (err error) {
		handle, status := q.library.raw.StreamCreateBeside(q.handle)
		if status != raw.Success {
			return q.library.check("stream_create_beside", status)
		}
		recording, err = newStream(&queue{library: q.library, handle: handle, device: q.device, owned: true}, q)
		if err != nil {
			return err
		}
		recording.scratch.references.Add(1)
		recording.recorded = map[*memory]bool{recording.scratch.memory: true}
		return q.library.check("graph_begin", q.library.raw.GraphBegin(handle))
	})
	return recording, err
}

func (s *Stream) endCapture() (*Graph, error) {
	s.queue.mutex.Lock()
	defer s.queue.mutex.Unlock()
	if s.closed {
		return nil, closed("Capture", "the stream")
	}
	s.captureEnded = true
	handle, status := s.queue.library.raw.GraphEnd(s.queue.handle)
	if status != raw.Success {
		return nil, s.queue.library.check("graph_end", status)
	}
	g := &Graph{library: s.queue.library, handle: handle}
	for m, writes := range s.recorded {
		m.references.Add(1)
		g.uses = append(g.uses, use{memory: m, writes: writes})
	}
	sort.Slice(g.uses, func(i, j int) bool { return g.uses[i].memory.rank < g.uses[j].memory.rank })
	runtime.SetFinalizer(g, (*Graph).Close)
	return g, nil
}

// Launch enqueues the calls, on any stream of the GPU that they were captured for.
func (g *Graph) Launch(stream *Stream) error {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.handle == 0 {
		return closed("Launch", "the graph")
	}
	return stream.direct("Launch", func(q *queue) error {
		return stream.enqueue("Launch", g.uses, func() error {
			return g.library.check("graph_launch", g.library.raw.GraphLaunch(q.handle, g.handle))
		})
	})
}

// Close lets a launch under way finish. Closing again does nothing.
func (g *Graph) Close() error {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.handle == 0 {
		return nil
	}
	err := g.library.check("graph_destroy", g.library.raw.GraphDestroy(g.handle))
	for _, each := range g.uses {
		err = firstError(err, each.memory.release())
	}
	g.handle, g.uses = 0, nil
	return err
}
