//! Many products of one shape, whose results follow each other.

use smallvec::SmallVec;

use super::{Matrix, PARALLEL_CYCLES, Right, multiply, tiny};
use crate::{Addend, Epilogue, Isa, Pool};

/// The sizes and strides of a batch of products. The result is `[batch..., rows, columns]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Batched {
    /// Each batch axis' size, and its stride in the left and in the right operand.
    pub batch: SmallVec<[(usize, [usize; 2]); 2]>,
    /// The rows of each result.
    pub rows: usize,
    /// The products in each sum.
    pub depth: usize,
    /// The columns of each result.
    pub columns: usize,
    /// The strides of the left operand's rows and columns.
    pub left: [usize; 2],
    /// The strides of the right operand's rows and columns.
    pub right: [usize; 2],
}

impl Batched {
    /// The number of products.
    pub fn count(&self) -> usize {
        self.batch.iter().map(|axis| axis.0).product()
    }

    /// The left operand of a product.
    #[inline]
    pub fn left_of<'a, T>(&self, left: &'a [T], index: usize) -> Matrix<'a, T> {
        let (data, [row_stride, column_stride]) =
            (left.get(self.start(0, index)..).unwrap_or_default(), self.left);
        Matrix { data, rows: self.rows, columns: self.depth, row_stride, column_stride }
    }

    /// The right operand of a product.
    #[inline]
    pub fn right_of<'a, T>(&self, right: &'a [T], index: usize) -> Matrix<'a, T> {
        let (data, [row_stride, column_stride]) =
            (right.get(self.start(1, index)..).unwrap_or_default(), self.right);
        Matrix { data, rows: self.depth, columns: self.columns, row_stride, column_stride }
    }

    /// Where a product starts in the left operand, which is `side` 0, or in the right.
    #[inline]
    pub fn start(&self, side: usize, mut index: usize) -> usize {
        let (mut start, Some((outermost, rest))) = (0, self.batch.split_first()) else { return 0 };
        for &(size, strides) in rest.iter().rev() {
            (index, start) = (index / size, start + index % size * strides[side]);
        }
        start + index * outermost.1[side]
    }

    /// Writes the products of `f32` to `out`. Panics if a slice is too short.
    pub fn multiply(
        &self,
        isa: Isa,
        pool: &Pool,
        [left, right]: [&[f32]; 2],
        out: &mut [f32],
        epilogue: &Epilogue<'_>,
    ) {
        let (count, len) = (self.count(), self.rows * self.columns);
        assert_eq!(out.len(), count * len);
        if out.is_empty() {
            return;
        }
        if let Some(cycles) = tiny::cycles(self)
            && matches!(epilogue.addend, Addend::None | Addend::Slice(_))
        {
            let each = PARALLEL_CYCLES / cycles;
            return pool.chunks(out, each * len, |part, out| {
                tiny::multiply(self, [left, right], part * each, out);
                epilogue.apply_in_place(part * each * len, self.columns, out);
            });
        }
        let one = |index: usize, out: &mut [f32], epilogue: &Epilogue<'_>| {
            let right = Right::Matrix(self.right_of(right, index));
            multiply(isa, pool, self.left_of(left, index), right, out, self.columns, epilogue);
        };
        if count == 1 {
            return one(0, out, epilogue);
        }
        // Threads take whole products, unless there are too few to go round evenly.
        const START_CYCLES: usize = 400;
        let cycles = START_CYCLES + len * self.depth / (2 * isa.lanes());
        let uneven = count < 4 * pool.threads() && !count.is_multiple_of(pool.threads());
        let each = if uneven { count } else { PARALLEL_CYCLES.div_ceil(cycles) };
        pool.chunks(out, each * len, |part, chunk| {
            for (index, out) in (part * each..).zip(chunk.chunks_exact_mut(len)) {
                one(index, out, &epilogue.within(index * len, 0));
            }
            epilogue.activate(part * each * len, chunk);
        });
    }
}
