use super::{
    DeviceInfo, Event, Graph, KernelInfo, LaunchParams, ManifestInfo, Status, Stream, Value,
};
use std::os::raw::{c_char, c_void};

symbols!(Runtime {
    fn abi_version() -> u32;
    fn workspace_bytes() -> u64;
    fn version() -> *const c_char;
    fn error_string(status: Status) -> *const c_char;

    fn manifest() -> *const ManifestInfo;
    fn find_kernel(name: *const c_char, kernel: *mut u32) -> Status;
    fn invoke(kernel: u32, p: *const LaunchParams, values: *const Value, count: u32) -> Status;
    fn explain(kernel: u32, p: *const LaunchParams, values: *const Value, count: u32,
               cause: *mut c_char, capacity: u64) -> Status;
    fn package_find(path: *const c_char, name: *const c_char, kernel: *mut *const KernelInfo,
                    cause: *mut c_char, capacity: u64) -> Status;
    fn package_invoke(kernel: *const KernelInfo, p: *const LaunchParams, values: *const Value,
                      count: u32) -> Status;

    fn device_count(count: *mut i32) -> Status;
    fn device_properties(device: i32, info: *mut DeviceInfo) -> Status;

    fn preload(stream: Stream) -> Status;
    fn stream_create(device: i32, stream: *mut Stream) -> Status;
    fn stream_create_beside(other: Stream, stream: *mut Stream) -> Status;
    fn stream_device(stream: Stream, device: *mut i32) -> Status;
    fn stream_synchronize(stream: Stream) -> Status;
    fn stream_wait(stream: Stream, event: Event) -> Status;
    fn stream_follow(stream: Stream, other: Stream) -> Status;
    fn stream_destroy(stream: Stream) -> Status;

    fn alloc(stream: Stream, bytes: u64, ptr: *mut *mut c_void) -> Status;
    fn free(stream: Stream, ptr: *mut c_void) -> Status;
    fn pinned_alloc(stream: Stream, bytes: u64, ptr: *mut *mut c_void) -> Status;
    fn pinned_free(ptr: *mut c_void) -> Status;
    fn mailbox_acquire(stream: Stream, ptr: *mut *mut c_void) -> Status;
    fn mailbox_release(ptr: *mut c_void) -> Status;
    fn copy(stream: Stream, dst: *mut c_void, src: *const c_void, bytes: u64) -> Status;
    fn memset(stream: Stream, dst: *mut c_void, value: u8, bytes: u64) -> Status;

    fn event_create(stream: Stream, event: *mut Event) -> Status;
    fn event_record(stream: Stream, event: Event) -> Status;
    fn event_query(event: Event, done: *mut u32) -> Status;
    fn event_synchronize(event: Event) -> Status;
    fn event_elapsed(start: Event, end: Event, milliseconds: *mut f32) -> Status;
    fn event_destroy(event: Event) -> Status;

    fn graph_begin(stream: Stream) -> Status;
    fn graph_end(stream: Stream, graph: *mut Graph) -> Status;
    fn graph_launch(stream: Stream, graph: Graph) -> Status;
    fn graph_destroy(graph: Graph) -> Status;
});
