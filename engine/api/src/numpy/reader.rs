//! Reads an array from its file, whole or a few rows at a time.

use std::io::{self, Read};

use opsmith_diagnostics::{Diagnostic, ensure};
use opsmith_tensor::{Dims, Tensor, element_count};

use super::header::Header;
use super::section::Section;
use super::{damaged, npy};

/// A pipe has no length to hold a header's claim against, so one read takes no more than this.
const MOST_FROM_A_PIPE: u64 = u32::MAX as u64;

pub(super) type Input = Box<dyn Read + Send>;

/// An array in a file, of which only the header has been read.
pub struct Reader {
    /// How its errors begin.
    origin: String,
    header: Header,
    /// The elements in the file's order.
    input: Input,
    is_pipe: bool,
    /// The same bytes, if they lie in the file as they are.
    in_place: Option<Section>,
    /// All of an array in Fortran order that is not in place, whose rows end only when it does.
    whole: Option<Tensor>,
    next_row: usize,
}

impl Reader {
    /// `input` holds at most `available` bytes, which is `u64::MAX` for a pipe. `in_place` has the
    /// same bytes.
    pub(super) fn of_npy(
        origin: String,
        input: Input,
        available: u64,
        in_place: Option<Section>,
    ) -> Result<Self, Diagnostic> {
        let mut counted = input.take(u64::MAX);
        let header = Header::read(&mut counted).map_err(|cause| cause.prefixed(&origin))?;
        let in_place = in_place.map(|all| all.part(u64::MAX - counted.limit(), u64::MAX));
        Self::new(origin, header, counted.into_inner(), available, in_place)
    }

    pub(super) fn new(
        origin: String,
        header: Header,
        input: Input,
        available: u64,
        in_place: Option<Section>,
    ) -> Result<Self, Diagnostic> {
        check_size(&header, &header.shape, available).map_err(|it| it.prefixed(&origin))?;
        let is_pipe = available == u64::MAX;
        Ok(Self { origin, header, input, is_pipe, in_place, whole: None, next_row: 0 })
    }

    /// The shape of the whole array.
    pub fn shape(&self) -> &[usize] {
        &self.header.shape
    }

    /// The rows that have not been read yet, or the only element of an array of rank 0.
    pub fn read_all(mut self) -> Result<Tensor, Diagnostic> {
        self.read_rows(usize::MAX)
    }

    /// The next `count` rows along the first axis, or as many as are left. An archive's checksum is
    /// compared when the last one is read.
    ///
    /// It holds no other rows in memory, unless the array is in Fortran order and is either compressed
    /// or in a pipe.
    pub fn read_rows(&mut self, count: usize) -> Result<Tensor, Diagnostic> {
        let (mut shape, first) = (self.header.shape.clone(), self.next_row);
        let rows = shape.first().copied().unwrap_or(1);
        let count = count.min(rows - first);
        if let Some(size) = shape.first_mut() {
            *size = count;
        }
        self.next_row += count;
        let has_columns = self.header.fortran_order && shape.len() > 1 && count < rows;
        let read = match has_columns {
            true => self.across_columns(first, rows, &shape),
            false => self.in_order(&shape),
        };
        let checked = read.and_then(|tensor| {
            if self.next_row == rows && !self.is_pipe {
                io::copy(&mut self.input, &mut io::sink()).map_err(damaged)?;
            }
            Ok(tensor)
        });
        checked.map_err(|cause| cause.prefixed(&self.origin))
    }

    fn in_order(&mut self, shape: &Dims) -> Result<Tensor, Diagnostic> {
        if self.is_pipe {
            check_size(&self.header, shape, MOST_FROM_A_PIPE)?;
        }
        npy::decode(&self.header, shape, |bytes| self.input.read_exact(bytes))
    }

    fn across_columns(
        &mut self,
        first: usize,
        rows: usize,
        shape: &Dims,
    ) -> Result<Tensor, Diagnostic> {
        let Some(data) = &self.in_place else {
            let whole = match self.whole.take() {
                Some(whole) => whole,
                None => self.in_order(&self.header.shape.clone())?,
            };
            return self.whole.insert(whole).part(first * element_count(&shape[1..])?, shape);
        };
        let size = self.header.item.size();
        npy::decode(&self.header, shape, |bytes| {
            let mut columns = bytes.chunks_exact_mut((shape[0] * size).max(1)).enumerate();
            columns.try_for_each(|(column, piece)| {
                data.part(((column * rows + first) * size) as u64, u64::MAX).read_exact(piece)
            })
        })
    }
}

fn check_size(header: &Header, shape: &[usize], available: u64) -> Result<(), Diagnostic> {
    let claimed = element_count(shape)? as u128 * header.item.size().max(1) as u128;
    ensure!(
        claimed <= available.into(),
        "its shape {shape:?} needs {claimed} bytes: it is cut short"
    );
    Ok(())
}

impl std::fmt::Debug for Reader {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Reader").field("shape", &self.shape()).finish_non_exhaustive()
    }
}
