//! Keeps one result of a batch job on disk until the job has succeeded.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Seek, Write};
use std::path::Path;

use opsmith_engine::numpy::Parts;
use opsmith_engine::semantics::{Dims, element_count};
use opsmith_engine::{Diagnostic, ElementType, ErrorKind, Tensor, ensure};

/// A part that is read back has this many elements, or else one row.
const PART: usize = 1 << 14;

/// The rows so far. Its file has no name, so it is gone however the process ends.
pub struct Spool {
    /// Numbers lie as they do in memory, and a string follows its length.
    file: BufWriter<File>,
    element: ElementType,
    /// Empty until the first rows come.
    shape: Dims,
}

fn failure(error: io::Error) -> Diagnostic {
    Diagnostic::error(format!("cannot keep the results in a temporary file: {error}"))
        .with_kind(ErrorKind::Failed)
}

impl Spool {
    pub fn new(folder: &Path) -> io::Result<Self> {
        let file = BufWriter::with_capacity(1 << 16, tempfile::tempfile_in(folder)?);
        Ok(Self { file, element: ElementType::U8, shape: Dims::new() })
    }

    /// Adds the rows of a tensor of rank 1 or more. An error says what is wrong with "it".
    pub fn push(&mut self, rows: &Tensor) -> Result<(), Diagnostic> {
        let (element, inner) = (rows.element_type(), &rows.shape()[1..]);
        ensure!(element != ElementType::Handle, Unsupported: "it holds handles, which no file can");
        if self.shape.is_empty() {
            (self.element, self.shape) = (element, [&[0], inner].concat().into());
        }
        ensure!(
            (self.element, &self.shape[1..]) == (element, inner),
            Failed: "its rows are {inner:?} of {element}, but earlier ones are {:?} of {}",
            &self.shape[1..],
            self.element
        );
        self.shape[0] += rows.shape()[0];
        self.file.write_all(rows.bytes()).map_err(failure)?;
        for string in rows.as_slice::<Vec<u8>>().into_iter().flatten() {
            self.file.write_all(&string.len().to_ne_bytes()).map_err(failure)?;
            self.file.write_all(string).map_err(failure)?;
        }
        Ok(())
    }

    /// Must be called between the last [`push`](Self::push) and the first reading.
    pub fn finish(&mut self) -> Result<(), Diagnostic> {
        self.file.flush().map_err(failure)
    }
}

impl Parts for Spool {
    fn element_type(&self) -> ElementType {
        self.element
    }

    fn shape(&self) -> &[usize] {
        &self.shape
    }

    fn each(
        &self,
        visit: &mut dyn FnMut(&Tensor) -> Result<(), Diagnostic>,
    ) -> Result<(), Diagnostic> {
        let mut file = BufReader::new(self.file.get_ref());
        file.rewind().map_err(failure)?;
        let (rows, mut shape) = (self.shape[0], self.shape.clone());
        let step = (PART / element_count(&shape[1..])?.max(1)).max(1);
        (0..rows).step_by(step).try_for_each(|first| {
            shape[0] = step.min(rows - first);
            let mut part = Tensor::zeros(self.element, &shape)?;
            fill(&mut part, &mut file).map_err(failure)?;
            visit(&part)
        })
    }
}

fn fill(part: &mut Tensor, file: &mut impl Read) -> io::Result<()> {
    file.read_exact(part.bytes_mut())?;
    for string in part.as_mut_slice::<Vec<u8>>().into_iter().flatten() {
        let mut length = [0; size_of::<usize>()];
        file.read_exact(&mut length)?;
        string.resize(usize::from_ne_bytes(length), 0);
        file.read_exact(string)?;
    }
    Ok(())
}
