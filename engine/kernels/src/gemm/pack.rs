//! Right operands in the order in which the microkernel reads them.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use fearless_simd::prelude::*;
use opsmith_tensor::Tensor;

use super::Matrix;
use super::microkernel::registers;
use crate::vector::{MAX_LANES, Vectors, prefetch};
use crate::{Buffer, Isa, Pool, Slab, with_simd};

/// The columns in a panel of a right operand with `columns` columns. It does not depend on the left
/// operand, so that one [`Packed`] form serves any number of rows.
pub fn panel_width(isa: Isa, columns: usize) -> usize {
    let vectors = columns.div_ceil(isa.lanes());
    let best = match registers(isa) {
        // A last panel of one vector would load as much as it computes.
        32.. if vectors % 4 == 1 || (vectors.is_multiple_of(3) && !vectors.is_multiple_of(4)) => 3,
        32.. => 4,
        _ if vectors % 2 == 1 && vectors.is_multiple_of(3) => 3,
        _ => 2,
    };
    best.min(vectors).max(1) * isa.lanes()
}

/// A right operand in panels of a few vectors' width, one after another. The last may be narrower,
/// and is filled up to a whole vector with zeros.
pub struct Packed {
    pub(super) isa: Isa,
    pub(super) rows: usize,
    pub(super) columns: usize,
    pub(super) width: usize,
    pub(super) panels: Arc<Buffer>,
    /// A factor for each column's sums. The panels are not scaled, so they can be unpacked.
    scale: Option<Tensor>,
    backwards: AtomicBool,
}

impl Packed {
    /// Packs `matrix`.
    pub fn new(isa: Isa, pool: &Pool, matrix: Matrix<'_>, slab: Option<&Slab>) -> Self {
        let Matrix { rows, columns, .. } = matrix;
        let width = panel_width(isa, columns);
        let padded = columns.checked_next_multiple_of(isa.lanes()).expect("too many columns");
        let mut panels = Buffer::for_weights(rows, padded, slab);
        // Several panels at once, so that the source is read in runs that are worth prefetching.
        let span = width * (256 / width);
        let pool = if rows * columns < 1 << 17 { &Pool::SERIAL } else { pool };
        pool.chunks(panels.as_mut_slice(), rows * span, |index, chunk| {
            let block = index * span..columns.min((index + 1) * span);
            pack(isa, matrix.block(0..rows, block), width, chunk);
        });
        Self {
            isa,
            rows,
            columns,
            width,
            panels: Arc::new(panels),
            scale: None,
            backwards: false.into(),
        }
    }

    /// The same panels, with no copy, and with each column's sums times its `scale`.
    #[must_use]
    pub fn scaled(&self, scale: &Tensor) -> Self {
        assert!(
            scale.as_slice::<f32>().is_ok_and(|it| it.len() == self.columns),
            "a column has no scale"
        );
        let (panels, scale) = (Arc::clone(&self.panels), Some(scale.clone().unshelved()));
        Self { panels, scale, backwards: false.into(), ..*self }
    }

    /// Where the first column's factor is, or null.
    pub(super) fn scale(&self) -> *const f32 {
        self.scale.as_ref().map_or(std::ptr::null(), |it| it.bytes().as_ptr().cast())
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        self.panels.len()
    }

    /// Writes the matrix that was packed, without its scale, to rows that are `stride` apart.
    pub fn unpack(&self, out: &mut [f32], stride: usize) {
        for first in (0..self.columns).step_by(self.width) {
            let len = self.width.min(self.columns - first);
            let panel = &self.panels.as_slice::<f32>()[first * self.rows..];
            let rows = panel.chunks(len.next_multiple_of(self.isa.lanes())).take(self.rows);
            for (row, values) in rows.enumerate() {
                out[row * stride + first..][..len].copy_from_slice(&values[..len]);
            }
        }
    }

    /// Gives `true` and `false` in turn. Walking the panels in alternate directions finds those
    /// that were read last still in the cache.
    pub(super) fn turn(&self) -> bool {
        let backwards = self.backwards.load(Ordering::Relaxed);
        self.backwards.store(!backwards, Ordering::Relaxed);
        backwards
    }
}

/// Writes `matrix` as panels of `width` columns.
pub(super) fn pack(isa: Isa, matrix: Matrix<'_>, width: usize, panels: &mut [f32]) {
    const BAND: usize = 16;
    let Matrix { rows, columns, .. } = matrix;
    let band = if matrix.column_stride == 1 { BAND } else { rows.max(1) };
    for top in (0..rows).step_by(band) {
        let band = top..rows.min(top + band);
        for first in (0..columns).step_by(width) {
            let block = first..columns.min(first + width);
            let stride = block.len().next_multiple_of(isa.lanes());
            let to = &mut panels[first * rows + top * stride..][..band.len() * stride];
            copy(isa, matrix.block(band.clone(), block), to, stride);
        }
    }
}

/// Copies `matrix` into rows that are `stride` apart, each filled up to a whole vector with zeros.
pub(super) fn copy(isa: Isa, matrix: Matrix<'_>, to: &mut [f32], stride: usize) {
    let padded = matrix.columns.next_multiple_of(isa.lanes());
    matrix.check();
    assert!(padded <= stride && matrix.rows * stride <= to.len(), "the copy does not fit");
    if matrix.column_stride == 1 {
        // SAFETY: both sides were just checked.
        with_simd!(isa, simd => unsafe { copy_rows(simd, matrix, to.as_mut_ptr(), stride) });
    } else if matrix.row_stride == 1 {
        // SAFETY: both sides were just checked.
        with_simd!(isa, simd => unsafe { copy_columns(simd, matrix, to.as_mut_ptr(), stride) });
    } else {
        for (row, to) in to.chunks_mut(stride.max(1)).take(matrix.rows).enumerate() {
            for (column, to) in to[..padded].iter_mut().enumerate() {
                *to = if column < matrix.columns { matrix.at(row, column) } else { 0.0 };
            }
        }
    }
}

#[inline(always)]
fn vectors_of<S: Vectors>(len: usize) -> impl Iterator<Item = Range<usize>> {
    (0..len.div_ceil(S::LANES)).map(move |index| index * S::LANES..len.min((index + 1) * S::LANES))
}

#[inline(always)]
unsafe fn copy_rows<S: Vectors>(simd: S, matrix: Matrix<'_>, to: *mut f32, stride: usize) {
    const ROWS_AHEAD: usize = 16;
    for row in 0..matrix.rows {
        for lanes in vectors_of::<S>(matrix.columns) {
            let from = matrix.data.as_ptr().wrapping_add(row * matrix.row_stride + lanes.start);
            prefetch(from.wrapping_add(ROWS_AHEAD * matrix.row_stride));
            // SAFETY: the caller checked the matrix, and the room for its padded rows.
            unsafe {
                simd.store(to.add(row * stride + lanes.start), simd.load_first(from, lanes.len()));
            }
        }
    }
}

/// Transposes squares of one vector's side, in rounds that each interleave their two halves.
#[inline(always)]
#[allow(clippy::needless_range_loop)]
unsafe fn copy_columns<S: Vectors>(simd: S, matrix: Matrix<'_>, to: *mut f32, stride: usize) {
    for columns in vectors_of::<S>(matrix.columns) {
        for rows in vectors_of::<S>(matrix.rows) {
            let mut square = [simd.splat(0.0); MAX_LANES];
            for index in 0..S::LANES {
                if index < columns.len() {
                    let at = (columns.start + index) * matrix.column_stride + rows.start;
                    // SAFETY: these rows of this column are in the checked matrix.
                    square[index] =
                        unsafe { simd.load_first(matrix.data.as_ptr().add(at), rows.len()) };
                }
            }
            for _ in 0..S::LANES.ilog2() {
                let old = square;
                for index in 0..S::LANES / 2 {
                    (square[2 * index], square[2 * index + 1]) =
                        old[index].interleave(old[index + S::LANES / 2]);
                }
            }
            for index in 0..S::LANES {
                if index < rows.len() {
                    let at = (rows.start + index) * stride + columns.start;
                    // SAFETY: the caller checked the room for this padded row.
                    unsafe { simd.store(to.add(at), square[index]) };
                }
            }
        }
    }
}
