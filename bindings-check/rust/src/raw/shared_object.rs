use crate::{Error, Result};
use std::ffi::{CStr, CString, OsStr};
use std::os::raw::{c_char, c_int, c_void};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

const RTLD_NOW: c_int = 2;

#[link(name = "dl")]
extern "C" {
    fn dlopen(path: *const c_char, flags: c_int) -> *mut c_void;
    fn dlsym(handle: *mut c_void, name: *const c_char) -> *mut c_void;
    fn dlerror() -> *const c_char;
}

pub(crate) fn c_string(what: &str, text: &OsStr) -> std::result::Result<CString, String> {
    CString::new(text.as_bytes())
        .ok()
        .filter(|_| !text.is_empty())
        .ok_or_else(|| format!("the {what} {text:?} is empty or holds a zero byte"))
}

/// Never closed: libicffi stays loaded for the driver's sake anyway.
pub(crate) struct SharedObject<'a> {
    handle: *mut c_void,
    path: &'a Path,
}

impl<'a> SharedObject<'a> {
    pub fn open(path: &'a Path) -> Result<Self> {
        let name = c_string("path", path.as_os_str()).map_err(Error::Load)?;
        // SAFETY: `name` ends in a zero, and after a failure dlerror has this thread's message.
        unsafe {
            let handle = dlopen(name.as_ptr(), RTLD_NOW);
            if handle.is_null() {
                return Err(Error::Load(
                    CStr::from_ptr(dlerror()).to_string_lossy().into(),
                ));
            }
            Ok(Self { handle, path })
        }
    }

    /// # Safety
    /// `F` is the function pointer type of `icffi_<name>`.
    pub unsafe fn function<F>(&self, name: &str) -> Result<F> {
        let symbol = format!("icffi_{name}\0");
        // SAFETY: the handle is open, and `symbol` ends in a zero.
        let address = unsafe { dlsym(self.handle, symbol.as_ptr().cast()) };
        if address.is_null() {
            let path = self.path.display();
            return Err(Error::Load(format!("{path} has no symbol icffi_{name}")));
        }
        // SAFETY: the caller's promise.
        Ok(unsafe { std::mem::transmute_copy(&address) })
    }
}
