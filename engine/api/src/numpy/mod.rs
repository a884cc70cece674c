//! Files of arrays: NumPy's `.npy` and `.npz`, and safetensors.
//!
//! Any byte order, Fortran order, compression and zip64 are read. Strings are written as bytes (`S`),
//! and read from bytes or text (`U`, which becomes UTF-8). Pickled objects and records are refused.
//! `bf16` is `V2`, as NumPy saves `ml_dtypes.bfloat16`.
//!
//! An array that does not fit in memory is read by a [`Reader`], and written as [`Parts`].

mod header;
mod npy;
mod npz;
mod reader;
mod safetensors;
mod section;

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use opsmith_diagnostics::{Diagnostic, ErrorKind};
use opsmith_tensor::{ElementType, Tensor};

pub use self::npy::{write_npy, write_npy_parts};
pub use self::npz::{open_npz, read_npz, write_npz, write_npz_parts};
pub use self::reader::Reader;
pub use self::safetensors::{open_safetensors, write_safetensors};
use self::section::Section;

/// An array that comes a few rows at a time. A [`Tensor`] is its own only part.
pub trait Parts {
    /// The type of the elements.
    fn element_type(&self) -> ElementType;

    /// The shape of the whole.
    fn shape(&self) -> &[usize];

    /// Gives `visit` each part in order, until it fails. Every call must give the same parts.
    fn each(
        &self,
        visit: &mut dyn FnMut(&Tensor) -> Result<(), Diagnostic>,
    ) -> Result<(), Diagnostic>;
}

impl Parts for Tensor {
    fn element_type(&self) -> ElementType {
        self.element_type()
    }

    fn shape(&self) -> &[usize] {
        self.shape()
    }

    fn each(
        &self,
        visit: &mut dyn FnMut(&Tensor) -> Result<(), Diagnostic>,
    ) -> Result<(), Diagnostic> {
        visit(self)
    }
}

/// Reads a `.npy` file.
pub fn read_npy(path: impl AsRef<Path>) -> Result<Tensor, Diagnostic> {
    open_npy(path)?.read_all()
}

/// Opens a `.npy` file, which may be a pipe, and reads only its header.
pub fn open_npy(path: impl AsRef<Path>) -> Result<Reader, Diagnostic> {
    let origin = origin(path.as_ref(), None);
    let file = File::open(&path).map_err(|error| failure(error).prefixed(&origin))?;
    if !file.metadata().is_ok_and(|metadata| metadata.is_file()) {
        return Reader::of_npy(origin, Box::new(BufReader::new(file)), u64::MAX, None);
    }
    let whole = Section::whole(file).map_err(|error| failure(error).prefixed(&origin))?;
    Reader::of_npy(origin, Box::new(BufReader::new(whole.clone())), whole.len(), Some(whole))
}

/// An error that does not come from the system is about the file's content.
fn failure(error: impl Into<std::io::Error>) -> Diagnostic {
    let error = error.into();
    let kind = error.raw_os_error().map_or(ErrorKind::Invalid, |_| ErrorKind::Failed);
    Diagnostic::error(error.to_string()).with_kind(kind)
}

fn damaged(error: std::io::Error) -> Diagnostic {
    failure(error).prefixed("its data is damaged: ")
}

/// How the errors of a file, or of one array in it, begin.
fn origin(path: &Path, array: Option<&str>) -> String {
    let array = array.map(|name| format!("array `{name}`: ")).unwrap_or_default();
    format!("cannot read `{}`: {array}", path.display())
}
