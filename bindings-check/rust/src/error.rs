use crate::raw::{self, Status};
use std::fmt;

/// What went wrong, with the cause in words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The library or one of its symbols is missing, or it has another ABI version.
    Load(String),
    /// Another package does not load, or its manifest lacks the kernel.
    Package(String),
    /// A call was refused, or the driver failed.
    Call {
        /// The kernel or function, such as `sum_f32`.
        operation: &'static str,
        /// A `cudaError_t`.
        status: Status,
        /// For a kernel, `icffi_explain`'s sentence.
        cause: String,
    },
}

/// The result of any call.
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// The `cudaError_t` of a call.
    pub fn status(&self) -> Option<Status> {
        match self {
            Error::Load(_) | Error::Package(_) => None,
            Error::Call { status, .. } => Some(*status),
        }
    }

    #[cold]
    pub(crate) fn invalid(operation: &'static str, cause: String) -> Self {
        Error::Call {
            operation,
            status: raw::INVALID_VALUE,
            cause,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::Load(cause) => write!(f, "cannot load icffi: {cause}"),
            Error::Package(cause) => write!(f, "cannot load a package's kernel: {cause}"),
            Error::Call {
                operation, cause, ..
            } => write!(f, "{operation}: {cause}"),
        }
    }
}

impl std::error::Error for Error {}
