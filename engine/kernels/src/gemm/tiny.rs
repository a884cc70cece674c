//! Products so small that setting up the microkernel would take longer than their arithmetic.

use super::{Batched, Matrix};

/// The most multiply-adds in such a product, where up to four neighbouring columns count as one.
const MOST_STEPS: usize = 128;

const WIDTH: usize = 4;

/// How many columns are worked on together.
fn width(sizes: &Batched) -> usize {
    if sizes.right[1] == 1 && sizes.columns >= WIDTH { WIDTH } else { 1 }
}

/// The cycles that one product takes, if it is tiny.
pub(super) fn cycles(sizes: &Batched) -> Option<usize> {
    let Batched { rows, depth, columns, .. } = *sizes;
    let steps = (rows * columns.div_ceil(width(sizes))).saturating_mul(depth);
    ((1..=MOST_STEPS).contains(&steps) && depth <= 32).then_some(steps + 10)
}

/// Writes the products from number `first` on, until `out` is full.
pub(super) fn multiply(sizes: &Batched, [left, right]: [&[f32]; 2], first: usize, out: &mut [f32]) {
    let product = if width(sizes) == WIDTH { product::<WIDTH> } else { product::<1> };
    for (index, out) in (first..).zip(out.chunks_exact_mut(sizes.rows * sizes.columns)) {
        product(sizes.left_of(left, index), sizes.right_of(right, index), out);
    }
}

/// `N` columns of `right` must be consecutive. The last group may overlap the one before.
fn product<const N: usize>(left: Matrix<'_>, right: Matrix<'_>, out: &mut [f32]) {
    left.check();
    right.check();
    let (columns, mut column) = (right.columns, 0);
    assert!(left.columns == right.rows && N <= columns && (N == 1 || right.column_stride == 1));
    while column < columns {
        let first = column.min(columns - N);
        for row in 0..left.rows {
            let mut sums = [0.0; N];
            for step in 0..left.columns {
                // SAFETY: all of both matrices lies in their data, and these are their elements.
                let (factor, terms) = unsafe {
                    let start = step * right.row_stride + first * right.column_stride;
                    (
                        *left.data.get_unchecked(row * left.row_stride + step * left.column_stride),
                        *right.data.as_ptr().add(start).cast::<[f32; N]>(),
                    )
                };
                sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += factor * term);
            }
            out[row * columns + first..][..N].copy_from_slice(&sums);
        }
        column += N;
    }
}
