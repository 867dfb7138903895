package raw

// #include "calls.h"
import "C"

import "unsafe"

// DeviceCount calls icffi_device_count.
func (l *Library) DeviceCount() (int32, Status) {
	var count C.int32_t
	status := C.call_device_count(&l.functions, &count)
	return int32(count), Status(status)
}

// DeviceProperties calls icffi_device_properties.
func (l *Library) DeviceProperties(device int32) (DeviceInfo, Status) {
	var info DeviceInfo
	status := C.call_device_properties(&l.functions, C.int32_t(device), unsafe.Pointer(&info))
	return info, Status(status)
}

// Preload calls icffi_preload.
func (l *Library) Preload(stream Stream) Status {
	return Status(C.call_preload(&l.functions, C.Handle(stream)))
}

// StreamCreate calls icffi_stream_create.
func (l *Library) StreamCreate(device int32) (Stream, Status) {
	var stream C.Handle
	status := C.call_stream_create(&l.functions, C.int32_t(device), &stream)
	return Stream(stream), Status(status)
}

// StreamCreateBeside calls icffi_stream_create_beside.
func (l *Library) StreamCreateBeside(other Stream) (Stream, Status) {
	var stream C.Handle
	status := C.call_stream_create_beside(&l.functions, C.Handle(other), &stream)
	return Stream(stream), Status(status)
}

// StreamDevice calls icffi_stream_device.
func (l *Library) StreamDevice(stream Stream) (int32, Status) {
	var device C.int32_t
	status := C.call_stream_device(&l.functions, C.Handle(stream), &device)
	return int32(device), Status(status)
}

// StreamSynchronize calls icffi_stream_synchronize.
func (l *Library) StreamSynchronize(stream Stream) Status {
	return Status(C.call_stream_synchronize(&l.functions, C.Handle(stream)))
}

// StreamWait calls icffi_stream_wait.
func (l *Library) StreamWait(stream Stream, event Event) Status {
	return Status(C.call_stream_wait(&l.functions, C.Handle(stream), C.Handle(event)))
}

// StreamFollow calls icffi_stream_follow.
func (l *Library) StreamFollow(stream Stream, other Stream) Status {
	return Status(C.call_stream_follow(&l.functions, C.Handle(stream), C.Handle(other)))
}

// StreamDestroy calls icffi_stream_destroy.
func (l *Library) StreamDestroy(stream Stream) Status {
	return Status(C.call_stream_destroy(&l.functions, C.Handle(stream)))
}

// Alloc calls icffi_alloc.
func (l *Library) Alloc(stream Stream, bytes uint64) (Pointer, Status) {
	var ptr C.Handle
	status := C.call_alloc(&l.functions, C.Handle(stream), C.uint64_t(bytes), &ptr)
	return Pointer(ptr), Status(status)
}

// Free calls icffi_free.
func (l *Library) Free(stream Stream, ptr Pointer) Status {
	return Status(C.call_free(&l.functions, C.Handle(stream), C.Handle(ptr)))
}

// PinnedAlloc calls icffi_pinned_alloc.
func (l *Library) PinnedAlloc(stream Stream, bytes uint64) (unsafe.Pointer, Status) {
	var ptr unsafe.Pointer
	status := C.call_pinned_alloc(&l.functions, C.Handle(stream), C.uint64_t(bytes), &ptr)
	return ptr, Status(status)
}

// PinnedFree calls icffi_pinned_free.
func (l *Library) PinnedFree(ptr unsafe.Pointer) Status {
	return Status(C.call_pinned_free(&l.functions, ptr))
}

// MailboxAcquire calls icffi_mailbox_acquire.
func (l *Library) MailboxAcquire(stream Stream) (unsafe.Pointer, Status) {
	var ptr unsafe.Pointer
	status := C.call_mailbox_acquire(&l.functions, C.Handle(stream), &ptr)
	return ptr, Status(status)
}

// MailboxRelease calls icffi_mailbox_release.
func (l *Library) MailboxRelease(ptr unsafe.Pointer) Status {
	return Status(C.call_mailbox_release(&l.functions, ptr))
}

// Copy calls icffi_copy.
func (l *Library) Copy(stream Stream, dst Pointer, src Pointer, bytes uint64) Status {
	return Status(C.call_copy(&l.functions, C.Handle(stream), C.Handle(dst), C.Handle(src), C.uint64_t(bytes)))
}

// Upload copies from host memory, which may be Go's, and waits for the stream.
func (l *Library) Upload(stream Stream, dst Pointer, src unsafe.Pointer, bytes uint64) Status {
	return Status(C.upload(&l.functions, C.Handle(stream), C.Handle(dst), src, C.uint64_t(bytes)))
}

// Download copies to host memory, which may be Go's, and waits for the stream.
func (l *Library) Download(stream Stream, dst unsafe.Pointer, src Pointer, bytes uint64) Status {
	return Status(C.download(&l.functions, C.Handle(stream), dst, C.Handle(src), C.uint64_t(bytes)))
}

// Memset calls icffi_memset.
func (l *Library) Memset(stream Stream, dst Pointer, value uint8, bytes uint64) Status {
	return Status(C.call_memset(&l.functions, C.Handle(stream), C.Handle(dst), C.uint8_t(value), C.uint64_t(bytes)))
}

// EventCreate calls icffi_event_create.
func (l *Library) EventCreate(stream Stream) (Event, Status) {
	var event C.Handle
	status := C.call_event_create(&l.functions, C.Handle(stream), &event)
	return Event(event), Status(status)
}

// EventRecord calls icffi_event_record.
func (l *Library) EventRecord(stream Stream, event Event) Status {
	return Status(C.call_event_record(&l.functions, C.Handle(stream), C.Handle(event)))
}

// EventQuery calls icffi_event_query.
func (l *Library) EventQuery(event Event) (bool, Status) {
	var done C.uint32_t
	status := C.call_event_query(&l.functions, C.Handle(event), &done)
	return done != 0, Status(status)
}

// EventSynchronize calls icffi_event_synchronize.
func (l *Library) EventSynchronize(event Event) Status {
	return Status(C.call_event_synchronize(&l.functions, C.Handle(event)))
}

// EventElapsed calls icffi_event_elapsed.
func (l *Library) EventElapsed(start Event, end Event) (float32, Status) {
	var milliseconds C.float
	status := C.call_event_elapsed(&l.functions, C.Handle(start), C.Handle(end), &milliseconds)
	return float32(milliseconds), Status(status)
}

// EventDestroy calls icffi_event_destroy.
func (l *Library) EventDestroy(event Event) Status {
	return Status(C.call_event_destroy(&l.functions, C.Handle(event)))
}

// GraphBegin calls icffi_graph_begin.
func (l *Library) GraphBegin(stream Stream) Status {
	return Status(C.call_graph_begin(&l.functions, C.Handle(stream)))
}

// GraphEnd calls icffi_graph_end.
func (l *Library) GraphEnd(stream Stream) (Graph, Status) {
	var graph C.Handle
	status := C.call_graph_end(&l.functions, C.Handle(stream), &graph)
	return Graph(graph), Status(status)
}

// GraphLaunch calls icffi_graph_launch.
func (l *Library) GraphLaunch(stream Stream, graph Graph) Status {
	return Status(C.call_graph_launch(&l.functions, C.Handle(stream), C.Handle(graph)))
}

// GraphDestroy calls icffi_graph_destroy.
func (l *Library) GraphDestroy(graph Graph) Status {
	return Status(C.call_graph_destroy(&l.functions, C.Handle(graph)))
}
