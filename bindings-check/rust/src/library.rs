use crate::raw::{self, Kernels, LaunchParams, Runtime, SharedObject, Status, Value};
use crate::{Error, Result};
use std::ffi::CStr;
use std::os::raw::c_char;
use std::path::Path;
use std::sync::Arc;
use std::{env, fmt, mem};

/// A loaded `libicffi.so`. Loading needs no GPU or driver, and clones are cheap.
#[derive(Clone)]
pub struct Library(Arc<(Runtime, Kernels)>);

/// A GPU's properties.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Device {
    /// Such as "NVIDIA H100 80GB HBM3".
    pub name: String,
    /// All of its memory, free or not.
    pub memory_bytes: u64,
    /// The size of its L2 cache.
    pub l2_bytes: u64,
    /// The number of its multiprocessors.
    pub multiprocessors: u32,
    /// Major and minor.
    pub compute_capability: (u32, u32),
}

/// Calls a function of [`Runtime`], and turns its status into a [`Result`].
macro_rules! runtime {
    ($library:expr, $function:ident($($argument:expr),*)) => {
        $library.check(stringify!($function), ($library.runtime().$function)($($argument),*))
    };
}
pub(crate) use runtime;

impl Library {
    /// Loads the file that `ICFFI_LIBRARY` names, or else `libicffi.so.1` from the system's search
    /// path.
    pub fn load() -> Result<Self> {
        let named = env::var_os("ICFFI_LIBRARY").filter(|path| !path.is_empty());
        Self::open(named.unwrap_or_else(|| format!("libicffi.so.{}", raw::ABI_VERSION).into()))
    }

    /// Loads this file. A name without a slash is searched for, as by `dlopen`.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let object = SharedObject::open(path.as_ref())?;
        // SAFETY: this function is the same in every ABI version.
        let version = unsafe { object.function::<extern "C" fn() -> u32>("abi_version")?() };
        if version != raw::ABI_VERSION {
            let (path, needed) = (path.as_ref().display(), raw::ABI_VERSION);
            return Err(Error::Load(format!(
                "{path} has ABI version {version}; this package needs {needed}"
            )));
        }
        let functions = (Runtime::find(&object)?, Kernels::find(&object)?);
        Ok(Self(Arc::new(functions)))
    }

    /// The library's version, such as "0.1.0".
    pub fn version(&self) -> String {
        // SAFETY: it returns a static string.
        unsafe { text((self.runtime().version)()) }
    }

    /// The number of GPUs. It is an error if there is none, or no driver.
    pub fn device_count(&self) -> Result<i32> {
        let mut count = 0;
        // SAFETY: it only writes `count`.
        unsafe { runtime!(self, device_count(&mut count))? };
        Ok(count)
    }

    /// The properties of the GPU with this number.
    pub fn device(&self, device: i32) -> Result<Device> {
        // SAFETY: `info` is plain numbers, and the library ends the name with a zero.
        unsafe {
            let mut info: raw::DeviceInfo = mem::zeroed();
            runtime!(self, device_properties(device, &mut info))?;
            Ok(Device {
                name: text(info.name.as_ptr()),
                memory_bytes: info.memory_bytes,
                l2_bytes: info.l2_bytes,
                multiprocessors: info.multiprocessors,
                compute_capability: (info.compute_major, info.compute_minor),
            })
        }
    }

    /// The raw functions around the kernels.
    pub fn runtime(&self) -> &Runtime {
        &self.0 .0
    }

    /// The raw kernels.
    pub fn kernels(&self) -> &Kernels {
        &self.0 .1
    }

    pub(crate) fn check(&self, operation: &'static str, status: Status) -> Result<()> {
        if status == raw::SUCCESS {
            return Ok(());
        }
        Err(Error::Call {
            operation,
            status,
            // SAFETY: it returns a static string.
            cause: unsafe { text((self.runtime().error_string)(status)) },
        })
    }

    /// The error for a kernel call that gave `status`.
    ///
    /// # Safety
    /// `p.stream` is valid.
    #[cold]
    pub(crate) unsafe fn explain(
        &self,
        kernel: &'static str,
        p: &LaunchParams,
        values: &[Value],
        status: Status,
    ) -> Result<()> {
        let name = format!("{kernel}\0");
        let (mut index, count) = (0, values.len() as u32);
        let mut cause = [0; 256];
        let (words, capacity) = (cause.as_mut_ptr(), cause.len() as u64);
        // SAFETY: each pointer is to as much as is claimed, and nothing is launched.
        unsafe {
            runtime!(self, find_kernel(name.as_ptr().cast(), &mut index))?;
            if (self.runtime().explain)(index, p, values.as_ptr(), count, words, capacity) == status
            {
                return Err(Error::Call {
                    operation: kernel,
                    status,
                    cause: text(words),
                });
            }
        }
        // The launch itself failed.
        self.check(kernel, status)
    }
}

impl fmt::Debug for Library {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Library").field(&self.version()).finish()
    }
}

/// # Safety
/// The string ends in a zero.
pub(crate) unsafe fn text(string: *const c_char) -> String {
    // SAFETY: the caller's promise.
    unsafe { CStr::from_ptr(string) }.to_string_lossy().into()
}
