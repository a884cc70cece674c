//! Matrix products of `f32`, and in [`narrow`] those of narrower types.
//!
//! The order in which a sum is formed depends on the operands' shapes and the processor, never on
//! the threads, so results repeat bit for bit.
//!
//! Sums are formed in levels, so that no term passes through more than 165 roundings, whatever the
//! depth. That keeps each result within 1e-5 of the sum of its terms' sizes. The microkernel adds
//! 128 products in registers, and up to 8 of those sums to cover a span of the summed axis. Up to
//! 24 spans are added in the output, and beyond that the totals are kept in `f64`.

mod batched;
mod blocks;
mod dot;
mod left;
pub(crate) mod microkernel;
pub mod narrow;
mod pack;
mod tiny;

use std::ops::Range;

pub use batched::Batched;
pub(crate) use blocks::Product;
pub use dot::{THIN, score};
pub(crate) use left::Left;
pub use pack::{Packed, panel_width};

use crate::vector::SharedOutput;
use crate::{Epilogue, Isa, Pool, with_scratch};

/// Work of fewer cycles than this stays on one thread.
pub(crate) const PARALLEL_CYCLES: usize = 16_000;

/// Element `[i, j]` is `data[i * row_stride + j * column_stride]`.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Matrix<'a, T = f32> {
    pub data: &'a [T],
    pub rows: usize,
    pub columns: usize,
    pub row_stride: usize,
    pub column_stride: usize,
}

impl<'a, T: Copy> Matrix<'a, T> {
    /// A dense matrix in row-major order.
    pub fn new(data: &'a [T], rows: usize, columns: usize) -> Self {
        Self { data, rows, columns, row_stride: columns, column_stride: 1 }
    }

    /// The same elements with rows and columns exchanged.
    #[must_use]
    pub fn transposed(self) -> Self {
        let Self { data, rows, columns, row_stride, column_stride } = self;
        let (row_stride, column_stride) = (column_stride, row_stride);
        Self { data, rows: columns, columns: rows, row_stride, column_stride }
    }

    /// The element in `row` and `column`.
    #[inline(always)]
    pub fn at(&self, row: usize, column: usize) -> T {
        self.data[row * self.row_stride + column * self.column_stride]
    }

    /// A part that is not empty.
    pub(crate) fn block(self, rows: Range<usize>, columns: Range<usize>) -> Self {
        let data = &self.data[rows.start * self.row_stride + columns.start * self.column_stride..];
        Self { data, rows: rows.len(), columns: columns.len(), ..self }
    }

    /// A row of a matrix whose column stride is 1.
    #[inline(always)]
    pub(crate) fn row(&self, row: usize) -> &'a [T] {
        &self.data[row * self.row_stride..][..self.columns]
    }

    /// Panics unless every element lies in `data`.
    #[inline]
    fn check(&self) {
        let axes = [(self.rows, self.row_stride), (self.columns, self.column_stride)];
        assert!(extent(&axes) <= self.data.len(), "the matrix reaches past its data");
    }

    /// With a stride of 1 on each axis of size 1, where any would do.
    fn normalised(self) -> Self {
        let row_stride = if self.rows == 1 { 1 } else { self.row_stride };
        let column_stride = if self.columns == 1 { 1 } else { self.column_stride };
        Self { row_stride, column_stride, ..self }
    }
}

/// How many elements there are from the first to the last that these sizes and strides reach.
#[inline]
pub(crate) fn extent(axes: &[(usize, usize)]) -> usize {
    let reach = |end: usize, &(size, stride): &(usize, usize)| {
        Some(end.saturating_add(size.checked_sub(1)?.saturating_mul(stride)))
    };
    axes.iter().try_fold(1, reach).unwrap_or(0)
}

/// The right operand of a product.
#[derive(Clone, Copy)]
pub enum Right<'a> {
    /// Is packed block by block during the product, or read in place if that is cheaper.
    Matrix(Matrix<'a>),
    /// Was packed for the same instruction set.
    Packed(&'a Packed),
    /// Has a [widened format](narrow::Format::is_widened), and is widened block by block during the product.
    Widened(&'a narrow::Narrow),
}

impl Right<'_> {
    /// The numbers of rows and of columns.
    pub fn shape(&self) -> (usize, usize) {
        match self {
            Self::Matrix(matrix) => (matrix.rows, matrix.columns),
            Self::Packed(packed) => (packed.rows, packed.columns),
            Self::Widened(narrow) => (narrow.panels.rows, narrow.panels.columns),
        }
    }
}

/// Writes the product of `left` and `right` to rows of `out` that are `out_stride` apart.
/// Panics if the shapes disagree or a slice is too short.
pub fn multiply(
    isa: Isa,
    pool: &Pool,
    left: Matrix<'_>,
    right: Right<'_>,
    out: &mut [f32],
    out_stride: usize,
    epilogue: &Epilogue<'_>,
) {
    let (left, (depth, columns)) = (left.normalised(), right.shape());
    assert_eq!(left.columns, depth, "the operands' summed axes differ");
    if left.rows == 0 || columns == 0 {
        return;
    }
    left.check();
    if let Right::Matrix(right) = right {
        let right = right.normalised();
        if dot::suits(left, right) {
            return dot::multiply(isa, pool, (left, right), (out, out_stride), epilogue);
        }
        // A transposed matrix times a vector is that vector times the matrix as it lies.
        let is_vector = columns == 1 && left.rows > 1 && out_stride == 1 && epilogue.bias.is_none();
        if is_vector && left.row_stride == 1 && left.column_stride != 1 {
            let (vector, matrix) = (right.transposed(), Right::Matrix(left.transposed()));
            return multiply(isa, pool, vector, matrix, out, left.rows, epilogue);
        }
    }
    let mut run = |data: &[f32], stride: usize, rows: Range<usize>| {
        let left = Left { data, rows: &[(rows.len(), stride)], segments: &[0], depth };
        let origin = rows.start * out_stride;
        epilogue.shifted(origin, |epilogue| {
            let product = Product { isa, left, right, out_stride, epilogue };
            product.run(pool, 0..rows.len(), &mut out[origin..]);
        });
    };
    if depth == 0 {
        return run(&[], 0, 0..left.rows);
    }
    if left.column_stride == 1 {
        return run(left.data, left.row_stride, 0..left.rows);
    }
    // The microkernel needs consecutive elements in a row, so bands of rows are copied.
    const ROWS: usize = 64;
    const BAND_LEN: usize = 1 << 22;
    let stride = depth.next_multiple_of(isa.lanes());
    let band = (BAND_LEN / stride).max(4 * ROWS).next_multiple_of(ROWS);
    for top in (0..left.rows).step_by(band) {
        let band = top..left.rows.min(top + band);
        with_scratch(band.len() * stride, |copy: &mut [f32]| {
            let pool = if copy.len() < 4 * PARALLEL_CYCLES { &Pool::SERIAL } else { pool };
            pool.chunks(copy, ROWS * stride, |index, rows| {
                let first = top + index * ROWS;
                let block = left.block(first..first + rows.len() / stride, 0..depth);
                pack::copy(isa, block, rows, stride);
            });
            run(copy, stride, band);
        });
    }
}

/// Panics unless `out` and `epilogue` have room for distinct rows of this shape.
fn check_output(
    out: &[f32],
    stride: usize,
    (rows, columns): (usize, usize),
    epilogue: &Epilogue<'_>,
) {
    let len = extent(&[(rows, stride), (columns, 1)]);
    assert!(len <= out.len() && (rows <= 1 || columns <= stride), "the output is too small");
    epilogue.check(columns, len);
}

/// Applies the activation to a block of the output, in as few runs as there can be.
///
/// # Safety
/// The block must lie in the output, and no other thread may use it.
pub(crate) unsafe fn activate_block(
    epilogue: &Epilogue<'_>,
    out: SharedOutput,
    stride: usize,
    rows: Range<usize>,
    columns: Range<usize>,
) {
    let Some(activation) = epilogue.activation else { return };
    let (runs, len) = match columns.len() == stride {
        true => (1, rows.len() * stride),
        false => (rows.len(), columns.len()),
    };
    for row in rows.take(runs) {
        let start = row * stride + columns.start;
        // SAFETY: the caller's promise.
        activation(start, unsafe { std::slice::from_raw_parts_mut(out.at(start), len) });
    }
}
