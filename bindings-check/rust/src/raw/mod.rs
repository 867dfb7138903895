//! The C ABI, under the names of `<icffi/icffi.h>` without their `icffi_`. That header documents
//! each function and field. [`Library`](crate::Library) holds the functions.
//!
//! The structs hold pointers that nothing keeps valid, so they stay on their thread:
//!
//! ```compile_fail,E0277
//! fn send(_: impl Send) {}
//! send(icffi::raw::LaunchParams::on(std::ptr::null_mut()));
//! ```
#![allow(missing_docs)]

/// Declares a struct of function pointers, and how to fill it.
macro_rules! symbols {
    ($table:ident { $($(#[$doc:meta])* fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty;)* }) => {
        #[non_exhaustive]
        pub struct $table {
            $($(#[$doc])* pub $name: unsafe extern "C" fn($($argument: $type),*) -> $result,)*
        }

        impl $table {
            pub(crate) fn find(object: &$crate::raw::SharedObject) -> $crate::Result<Self> {
                Ok(Self {
                    // SAFETY: in this ABI version, the symbol has the field's type.
                    $($name: unsafe { object.function(stringify!($name))? },)*
                })
            }
        }
    };
}

#[rustfmt::skip]
mod kernels;
mod layout;
mod runtime;
mod shared_object;

pub use kernels::Kernels;
pub use layout::*;
pub use runtime::Runtime;
pub(crate) use shared_object::{c_string, SharedObject};
