//! The inputs that the command line names, which are read only as far as they are needed.

use std::fs;
use std::path::{Path, PathBuf};

use opsmith_engine::ir::{Context, Type};
use opsmith_engine::semantics::{Dims, element_count};
use opsmith_engine::{Diagnostic, ElementType, ErrorKind, Function, Port, Tensor, ensure, numpy};

use crate::literal;

pub enum Input {
    /// A literal, or the default of an input that was left out.
    Value(Tensor),
    Array(Box<numpy::Reader>),
    /// A file's bytes, whose shape and type depend on the input that takes them.
    Bytes(Vec<u8>),
    /// One string for each file.
    Files(Vec<PathBuf>),
}

/// An input with the name that it was given, if any.
pub type Named = (Option<String>, Input);

/// The arrays of one `--inputs`.
pub fn of_archive(path: &Path) -> Result<Vec<Named>, Diagnostic> {
    let arrays = match path.extension().is_some_and(|ending| ending == "safetensors") {
        true => numpy::open_safetensors(path)?,
        false => numpy::open_npz(path)?,
    };
    Ok(arrays.into_iter().map(|(name, it)| (Some(name), Input::Array(it.into()))).collect())
}

/// What one `--input` gives.
pub fn of_word(context: &Context, word: &str) -> Result<Named, Diagnostic> {
    let (name, value) = split_name(word);
    let is_file = is_readable(value);
    let input = match value.strip_prefix('@').filter(|_| !is_file).map(Path::new) {
        Some(folder) if folder.is_dir() => Input::Files(files_in(folder)?),
        Some(file) => Input::Bytes(read(file)?),
        None if is_file || value.ends_with(".npy") => {
            let array = numpy::open_npy(value).map_err(|cause| match value.ends_with(".npy") {
                false => cause.note(format!("to pass the file's bytes, write `@{value}`")),
                true => cause,
            });
            Input::Array(array?.into())
        }
        None => Input::Value(literal::parse(context, value)?),
    };
    Ok((name.map(str::to_owned), input))
}

/// Whether it names a file, a pipe or a device.
fn is_readable(path: &str) -> bool {
    fs::metadata(path).is_ok_and(|metadata| !metadata.is_dir())
}

/// An `=` inside a literal or in the name of a file does not end a name.
fn split_name(word: &str) -> (Option<&str>, &str) {
    let is_path =
        is_readable(word) || word.strip_prefix('@').is_some_and(|path| Path::new(path).exists());
    match word.split_once('=') {
        Some((name, value)) if !name.contains(['<', '"']) && !is_path => (Some(name), value),
        _ => (None, word),
    }
}

fn unreadable(path: &Path, error: &std::io::Error) -> Diagnostic {
    Diagnostic::error(format!("cannot read `{}`: {error}", path.display()))
        .with_kind(ErrorKind::Failed)
}

fn read(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    fs::read(path).map_err(|error| unreadable(path, &error))
}

/// In the order of their names, without folders and hidden files such as `.DS_Store`.
fn files_in(folder: &Path) -> Result<Vec<PathBuf>, Diagnostic> {
    let children = folder.read_dir().and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let children = children.map_err(|error| unreadable(folder, &error))?;
    let shown = children.iter().filter(|it| !it.file_name().as_encoded_bytes().starts_with(b"."));
    let mut files: Vec<_> = shown.map(fs::DirEntry::path).filter(|it| !it.is_dir()).collect();
    ensure!(!files.is_empty(), "the folder `{}` holds no files", folder.display());
    files.sort();
    Ok(files)
}

impl From<Tensor> for Input {
    fn from(value: Tensor) -> Self {
        Self::Value(value)
    }
}

/// The arguments of one call, from inputs that are arranged.
pub fn read_all(function: &Function, inputs: Vec<Input>) -> Result<Vec<Tensor>, Diagnostic> {
    let read = |(index, input): (usize, Input)| input.read_all(function.inputs().get(index));
    inputs.into_iter().enumerate().map(read).collect()
}

impl Input {
    /// The size of its first axis, if it has one along which it can be split.
    pub fn rows(&self) -> Option<usize> {
        match self {
            Self::Value(tensor) => tensor.shape().first().copied(),
            Self::Array(reader) => reader.shape().first().copied(),
            Self::Bytes(_) => None,
            Self::Files(files) => Some(files.len()),
        }
    }

    /// The `count` rows from `first`, which must be the first that has not been read.
    pub fn read_rows(&mut self, first: usize, count: usize) -> Result<Tensor, Diagnostic> {
        match self {
            Self::Value(tensor) => rows_of(tensor, first, count),
            Self::Array(reader) => reader.read_rows(count),
            Self::Bytes(_) => unreachable!("a file's bytes have no rows"),
            Self::Files(files) => contents(&files[first..][..count]),
        }
    }

    /// All of it, as an argument for `port`.
    pub fn read_all(self, port: Option<&Port>) -> Result<Tensor, Diagnostic> {
        match self {
            Self::Value(tensor) => Ok(tensor),
            Self::Array(reader) => reader.read_all(),
            Self::Bytes(bytes) => bytes_as(bytes, port.map(Port::ty)),
            Self::Files(files) => contents(&files),
        }
    }
}

fn contents(files: &[PathBuf]) -> Result<Tensor, Diagnostic> {
    files.iter().map(|file| read(file)).collect::<Result<_, _>>().map(Tensor::vector)
}

/// A vector of 8-bit integers if the type has those, and otherwise one string in a tensor of its rank.
fn bytes_as(bytes: Vec<u8>, ty: Option<&Type>) -> Result<Tensor, Diagnostic> {
    match ty.and_then(Type::storage) {
        Some(element @ (ElementType::U8 | ElementType::I8)) => {
            Tensor::from_bytes(element, &[bytes.len()], &bytes)
        }
        _ => Tensor::new(&vec![1; ty.and_then(Type::rank).unwrap_or(0)], vec![bytes]),
    }
}

/// `count` rows of a tensor of rank 1 or more, with no copy.
pub fn rows_of(tensor: &Tensor, first: usize, count: usize) -> Result<Tensor, Diagnostic> {
    let mut shape = Dims::from_slice(tensor.shape());
    shape[0] = count;
    tensor.part(first * element_count(&shape[1..])?, &shape)
}
