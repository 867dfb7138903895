use icffi::raw::{self, DeviceInfo, In, LaunchParams, Out, Value};
use icffi::{Bf16, Buffer, Event, Graph, HostView, Library, Pinned, Stats, Stream, F16};
use std::collections::BTreeMap;
use std::ffi::CStr;
use std::mem::{align_of_val, size_of_val, zeroed};
use std::os::raw::c_char;
use std::slice;

type Layouts = BTreeMap<String, [u64; 3]>;

fn text(string: *const c_char) -> &'static str {
    unsafe { CStr::from_ptr(string) }.to_str().unwrap()
}

fn layout_of<Whole, Part>(whole: &Whole, part: &Part) -> [u64; 3] {
    let offset = part as *const Part as usize - whole as *const Whole as usize;
    [offset, size_of_val(part), align_of_val(part)].map(|number| number as u64)
}

macro_rules! describe {
    ($layouts:ident, $name:expr, $type:ty $(, $field:ident)*) => {
        let value: $type = unsafe { zeroed() };
        $layouts.insert($name.to_string(), layout_of(&value, &value));
        $($layouts.insert(format!("{}.{}", $name, stringify!($field)), layout_of(&value, &value.$field));)*
    };
}

fn describe_buffers<T>(layouts: &mut Layouts, suffix: &str) {
    describe!(layouts, format!("icffi_in_{suffix}"), In<T>, ptr, len);
    describe!(layouts, format!("icffi_out_{suffix}"), Out<T>, ptr, len);
}

#[test]
#[rustfmt::skip]
fn each_size_and_offset_is_the_librarys() -> icffi::Result<()> {
    let mut own = Layouts::new();
    describe!(own, "icffi_launch_params", LaunchParams,
              grid_x, grid_y, grid_z, block_x, block_y, block_z, shared_mem_bytes, stream);
    describe!(own, "icffi_device_info", DeviceInfo,
              name, memory_bytes, l2_bytes, multiprocessors, compute_major, compute_minor);
    describe!(own, "icffi_stats", Stats, count, sum, mean, variance, min, max);
    describe!(own, "icffi_buffer", Out<u8>, ptr, len);
    describe!(own, "icffi_value", Value);
    describe_buffers::<F16>(&mut own, "f16");
    describe_buffers::<Bf16>(&mut own, "bf16");
    describe_buffers::<f32>(&mut own, "f32");
    describe_buffers::<f64>(&mut own, "f64");
    describe_buffers::<i8>(&mut own, "i8");
    describe_buffers::<u8>(&mut own, "u8");
    describe_buffers::<i32>(&mut own, "i32");
    describe_buffers::<u32>(&mut own, "u32");
    describe_buffers::<i64>(&mut own, "i64");
    describe_buffers::<u64>(&mut own, "u64");
    describe_buffers::<Stats>(&mut own, "stats");

    let library = Library::load()?;
    let manifest = unsafe { &*(library.runtime().manifest)() };
    let theirs = unsafe { slice::from_raw_parts(manifest.layouts, manifest.layout_count as usize) };
    let theirs = theirs.iter().map(|l| (text(l.name).into(), [l.offset, l.size, l.alignment]));
    assert_eq!(own, theirs.collect());
    assert_eq!(unsafe { (library.runtime().workspace_bytes)() }, raw::WORKSPACE_BYTES as u64);
    Ok(())
}

#[test]
fn each_kernel_of_the_manifest_is_bound() -> icffi::Result<()> {
    let library = Library::load()?;
    let manifest = unsafe { &*(library.runtime().manifest)() };
    let kernels =
        unsafe { slice::from_raw_parts(manifest.kernels, manifest.kernel_count as usize) };
    assert_eq!(size_of_val(library.kernels()), 8 * kernels.len());

    let daxpy = kernels
        .iter()
        .find(|k| text(k.name) == "daxpy_f64")
        .unwrap();
    let alpha = unsafe { &*daxpy.arguments.add(2) };
    assert_eq!(
        (daxpy.argument_count, daxpy.r#type, daxpy.in_place),
        (3, 3, 1)
    );
    assert_eq!(
        (text(alpha.name), alpha.role, alpha.element_size),
        ("alpha", 4, 8)
    );
    Ok(())
}

const _: fn() = || {
    fn shared<T: Send + Sync>() {}
    shared::<(
        Library,
        Stream,
        Event,
        Graph,
        icffi::Error,
        icffi::PackageKernel,
    )>();
    shared::<(Buffer<f32>, Pinned<f32>, HostView<f32>)>();
};
