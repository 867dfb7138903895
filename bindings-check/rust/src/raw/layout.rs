use crate::Number;
use std::os::raw::{c_char, c_void};

pub const ABI_VERSION: u32 = 1;
pub const WORKSPACE_BYTES: usize = 4 << 20;
pub const MAILBOX_BYTES: usize = 64;
/// The length of the exact sum's partial.
pub const EXACT_PARTIAL_LEN: usize = 128;

/// A `cudaError_t`.
pub type Status = i32;
pub const SUCCESS: Status = 0;
pub const INVALID_VALUE: Status = 1;
pub const STREAM_CAPTURE_UNSUPPORTED: Status = 900;

pub const ROLE_IN: u32 = 0;
pub const ROLE_WORKSPACE: u32 = 3;
pub const ROLE_SCALAR: u32 = 4;

/// In the order of `icffi_type`.
pub const TYPE_NAMES: [&str; 11] = [
    "f16", "bf16", "f32", "f64", "i8", "u8", "i32", "u32", "i64", "u64", "stats",
];

/// A `cudaStream_t` or a `CUstream`.
pub type Stream = *mut c_void;
pub type Event = *mut c_void;
pub type Graph = *mut c_void;

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct LaunchParams {
    pub grid_x: u32,
    pub grid_y: u32,
    pub grid_z: u32,
    pub block_x: u32,
    pub block_y: u32,
    pub block_z: u32,
    pub shared_mem_bytes: u64,
    pub stream: Stream,
}

impl LaunchParams {
    /// Leaves the geometry to the library.
    pub fn on(stream: Stream) -> Self {
        Self {
            grid_x: 0,
            grid_y: 0,
            grid_z: 0,
            block_x: 0,
            block_y: 0,
            block_z: 0,
            shared_mem_bytes: 0,
            stream,
        }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct In<T> {
    pub ptr: *const T,
    pub len: u64,
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Out<T> {
    pub ptr: *mut T,
    pub len: u64,
}

/// One argument of `invoke` or `explain`, made from a buffer or a scalar.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Value([u64; 2]);

impl<T> From<In<T>> for Value {
    fn from(buffer: In<T>) -> Self {
        Value([buffer.ptr as u64, buffer.len])
    }
}

impl<T> From<Out<T>> for Value {
    fn from(buffer: Out<T>) -> Self {
        Value([buffer.ptr as u64, buffer.len])
    }
}

impl<T: Number> From<T> for Value {
    fn from(scalar: T) -> Self {
        let mut words = [0_u64; 2];
        // SAFETY: no number is larger or more aligned than a word.
        unsafe { words.as_mut_ptr().cast::<T>().write(scalar) };
        Value(words)
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct DeviceInfo {
    pub name: [c_char; 256],
    pub memory_bytes: u64,
    pub l2_bytes: u64,
    pub multiprocessors: u32,
    pub compute_major: u32,
    pub compute_minor: u32,
}

#[repr(C)]
#[derive(Debug)]
pub struct ArgumentInfo {
    pub name: *const c_char,
    pub role: u32,
    pub r#type: u32,
    pub element_size: u64,
}

#[repr(C)]
#[derive(Debug)]
pub struct KernelInfo {
    pub name: *const c_char,
    pub symbol: *const c_char,
    pub operation: *const c_char,
    pub summary: *const c_char,
    pub arguments: *const ArgumentInfo,
    pub argument_count: u32,
    pub r#type: u32,
    pub geometry: u32,
    pub in_place: u32,
    pub sample: *const c_char,
    pub invoke: unsafe extern "C" fn(p: *const LaunchParams, values: *const Value) -> Status,
}

#[repr(C)]
#[derive(Debug)]
pub struct LayoutInfo {
    pub name: *const c_char,
    pub offset: u64,
    pub size: u64,
    pub alignment: u64,
}

#[repr(C)]
#[derive(Debug)]
pub struct ManifestInfo {
    pub abi_version: u32,
    pub kernel_count: u32,
    pub kernels: *const KernelInfo,
    pub layouts: *const LayoutInfo,
    pub layout_count: u32,
    pub strict: u32,
}
