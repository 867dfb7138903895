//! Kernels of other packages.

use crate::library::text;
use crate::memory::Use;
use crate::raw::{self, c_string, ArgumentInfo, KernelInfo, LaunchParams};
use crate::{Buffer, Element, Error, Library, Number, Result, Stream};
use std::ffi::CStr;
use std::path::Path;
use std::{ptr, slice};

/// The grid and blocks of a launch. The default is all zeros, for a kernel that plans its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Geometry {
    /// Blocks in x, y and z.
    pub grid: [u32; 3],
    /// Threads in x, y and z.
    pub block: [u32; 3],
    /// For each block.
    pub shared_mem_bytes: u32,
}

impl Geometry {
    /// A thread for each of `len` elements, in at least one block of `block` threads. Too many
    /// blocks give a grid that CUDA refuses.
    pub fn covering(len: usize, block: u32) -> Self {
        let blocks = len.saturating_sub(1) / block.max(1) as usize + 1;
        Self {
            grid: [blocks.try_into().unwrap_or(u32::MAX), 1, 1],
            block: [block, 1, 1],
            shared_mem_bytes: 0,
        }
    }
}

/// A [`Buffer`] or a [`Number`].
pub trait Argument: sealed::Sealed {}
impl<T: sealed::Sealed> Argument for T {}

mod sealed {
    use crate::memory::Use;
    use crate::raw::Value;

    pub struct Given<'a> {
        pub(super) value: Value,
        pub(super) element: u32,
        pub(super) buffer: Option<Use<'a>>,
    }

    pub trait Sealed {
        fn given(&self) -> Given<'_>;
    }
}

impl<T: Number> sealed::Sealed for T {
    fn given(&self) -> sealed::Given<'_> {
        sealed::Given {
            value: (*self).into(),
            element: T::TYPE,
            buffer: None,
        }
    }
}

impl<T: Element> sealed::Sealed for Buffer<T> {
    fn given(&self) -> sealed::Given<'_> {
        sealed::Given {
            value: self.as_out().into(),
            element: T::TYPE,
            buffer: Some(self.reading()),
        }
    }
}

/// A kernel in the manifest of another package, which stays loaded.
#[derive(Clone, Copy, Debug)]
pub struct PackageKernel {
    info: *const KernelInfo,
    name: &'static str,
    arguments: &'static [ArgumentInfo],
    workspace: Option<usize>,
}

// SAFETY: a manifest never changes.
unsafe impl Send for PackageKernel {}
unsafe impl Sync for PackageKernel {}

impl Library {
    /// Loads the package at `path`, as `dlopen` does, and finds a kernel by its name.
    pub fn package_kernel(&self, path: impl AsRef<Path>, name: &str) -> Result<PackageKernel> {
        let path = c_string("path", path.as_ref().as_os_str()).map_err(Error::Package)?;
        let name = c_string("name", name.as_ref()).map_err(Error::Package)?;
        let mut info = ptr::null();
        let mut cause = vec![0; path.as_bytes().len() + 4096];
        let (words, capacity) = (cause.as_mut_ptr(), cause.len() as u64);
        let find = self.runtime().package_find;
        // SAFETY: each pointer is to as much as is claimed, and the manifest stays for good.
        unsafe {
            if find(path.as_ptr(), name.as_ptr(), &mut info, words, capacity) != raw::SUCCESS {
                return Err(Error::Package(text(words)));
            }
            let arguments = match (*info).argument_count as usize {
                0 => &[],
                count => slice::from_raw_parts((*info).arguments, count),
            };
            Ok(PackageKernel {
                info,
                name: CStr::from_ptr((*info).name).to_str().unwrap_or_default(),
                arguments,
                workspace: arguments.iter().position(|a| a.role == raw::ROLE_WORKSPACE),
            })
        }
    }
}

fn describe(is_buffer: bool, element: u32) -> String {
    let kind = if is_buffer { "buffer" } else { "scalar" };
    let element = raw::TYPE_NAMES.get(element as usize).unwrap_or(&"?");
    format!("a {kind} of {element}")
}

impl PackageKernel {
    /// Enqueues it, in order with all other work on its buffers. The arguments are held against the
    /// manifest. Leave out a workspace: it gets the stream's.
    ///
    /// # Safety
    /// With this geometry and these lengths, the kernel keeps within its buffers, writes no input
    /// and works only in the stream's order. Nothing here can check that.
    pub unsafe fn call(
        &self,
        stream: &Stream,
        geometry: Geometry,
        arguments: &[&dyn Argument],
    ) -> Result<()> {
        let needed = self.arguments.len() - self.workspace.iter().count();
        if arguments.len() != needed {
            let cause = format!(
                "the number of arguments is {}, not {needed}",
                arguments.len()
            );
            return Err(Error::invalid(self.name, cause));
        }
        let mut values = Vec::with_capacity(self.arguments.len());
        let mut uses = Vec::with_capacity(needed);
        let places = (0..self.arguments.len()).filter(|&place| Some(place) != self.workspace);
        for (place, argument) in places.zip(arguments) {
            let wanted = &self.arguments[place];
            let given = argument.given();
            let (is_buffer, wants_buffer) =
                (given.buffer.is_some(), wanted.role != raw::ROLE_SCALAR);
            if (is_buffer, given.element) != (wants_buffer, wanted.r#type) {
                // SAFETY: a manifest's strings are static.
                let name = unsafe { text(wanted.name) };
                let (found, wanted) = (
                    describe(is_buffer, given.element),
                    describe(wants_buffer, wanted.r#type),
                );
                return Err(Error::invalid(
                    self.name,
                    format!("{name} is {found}, not {wanted}"),
                ));
            }
            let writes = wanted.role != raw::ROLE_IN;
            uses.extend(given.buffer.map(|each| Use { writes, ..each }));
            values.push(given.value);
        }
        if let Some(place) = self.workspace {
            values.insert(place, stream.workspace().into());
        }
        let ([grid_x, grid_y, grid_z], [block_x, block_y, block_z]) =
            (geometry.grid, geometry.block);
        let p = LaunchParams {
            grid_x,
            grid_y,
            grid_z,
            block_x,
            block_y,
            block_z,
            shared_mem_bytes: geometry.shared_mem_bytes.into(),
            stream: stream.as_raw(),
        };
        let library = stream.library();
        stream.enqueue(self.name, &mut uses, || {
            let invoke = library.runtime().package_invoke;
            // SAFETY: the values have the manifest's types, and the caller promises the rest.
            library.check(self.name, unsafe {
                invoke(self.info, &p, values.as_ptr(), values.len() as u32)
            })
        })
    }
}
