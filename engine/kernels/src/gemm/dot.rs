//! Thin products whose operands both run along the summed axis, where packing would cost more than
//! the arithmetic.

use fearless_simd::prelude::*;

use super::microkernel::{LONGEST_SUM, NEAR};
use super::{Matrix, PARALLEL_CYCLES, check_output};
use crate::vector::{Floats, MAX_LANES, SharedOutput, Vectors, prefetch};
use crate::{CACHE_LINE, Epilogue, Isa, Pool, share, with_simd};

/// A product with up to this many rows or columns needs no packing if it sums along both operands.
pub const THIN: usize = 4;

/// Shorter sums are left to the microkernel, which adds in order.
const LEAST_DEPTH: usize = 64;

/// How many rows of the longer side share the loads of one row of the shorter.
const TOGETHER: usize = 4;

/// An element of the longer side.
pub(super) trait Term: Copy + Sync {
    /// Loads `count` of them, at most a vector, and zeros the rest.
    ///
    /// # Safety
    /// So many must be readable at `from`.
    unsafe fn load<S: Vectors>(simd: S, from: *const Self, count: usize) -> Floats<S>;
}

impl Term for f32 {
    #[inline(always)]
    unsafe fn load<S: Vectors>(simd: S, from: *const f32, count: usize) -> Floats<S> {
        // SAFETY: the caller's promise.
        unsafe { if count == S::LANES { simd.load(from) } else { simd.load_first(from, count) } }
    }
}

impl Term for i8 {
    #[inline(always)]
    unsafe fn load<S: Vectors>(simd: S, from: *const i8, count: usize) -> Floats<S> {
        let mut padded = [0; MAX_LANES];
        // SAFETY: the caller's promise, and `padded` has room for a vector.
        unsafe {
            if count == S::LANES {
                return simd.load_bytes(from).to_float();
            }
            from.copy_to_nonoverlapping(padded.as_mut_ptr(), count);
            simd.load_bytes(padded.as_ptr()).to_float()
        }
    }
}

pub(super) fn suits(left: Matrix<'_>, right: Matrix<'_>) -> bool {
    (left.column_stride, right.row_stride) == (1, 1)
        && left.columns >= LEAST_DEPTH
        && left.rows.min(right.columns) <= THIN
}

/// [`multiply`](super::multiply) for operands that [`suits`] accepts.
pub(super) fn multiply(
    isa: Isa,
    pool: &Pool,
    (left, right): (Matrix<'_>, Matrix<'_>),
    out: (&mut [f32], usize),
    epilogue: &Epilogue<'_>,
) {
    let tall = left.rows >= right.columns;
    let sides = if tall { (left, right.transposed()) } else { (right.transposed(), left) };
    run(isa, pool, sides, (tall, None), out, epilogue);
}

/// Writes the products of a few rows of `left` with each row of `table`, times that row's `scale`. So an
/// embedding table of bytes gives scores as it lies. Panics unless the elements of each row are consecutive,
/// or if a slice is too short.
pub fn score(
    isa: Isa,
    pool: &Pool,
    (left, table): (Matrix<'_>, Matrix<'_, i8>),
    scale: Option<&[f32]>,
    out: &mut [f32],
    epilogue: &Epilogue<'_>,
) {
    assert_eq!((left.column_stride, table.column_stride), (1, 1));
    run(isa, pool, (table, left), (false, scale), (out, table.rows), epilogue);
}

/// The result has a row for each of `long` if it is `tall`, and else a column.
fn run<T: Term>(
    isa: Isa,
    pool: &Pool,
    (long, short): (Matrix<'_, T>, Matrix<'_>),
    (tall, scale): (bool, Option<&[f32]>),
    (out, out_stride): (&mut [f32], usize),
    epilogue: &Epilogue<'_>,
) {
    let (rows, columns) = if tall { (long.rows, short.rows) } else { (short.rows, long.rows) };
    check_output(out, out_stride, (rows, columns), epilogue);
    let cycles = long.rows * short.rows * long.columns / isa.lanes();
    let parts = if cycles < PARALLEL_CYCLES { 1 } else { pool.threads() };
    let shared = SharedOutput::new(out);
    pool.run(parts, &|part| {
        let own = share(long.rows, parts, part);
        // The rows of one call lie far apart, so that each is the next of a stream that memory can follow.
        let apart = own.len().div_ceil(TOGETHER);
        for first in own.clone().take(apart) {
            let many =
                std::array::from_fn(|index| long.row((first + index * apart).min(own.end - 1)));
            for other in 0..short.rows {
                let sums = with_simd!(isa, simd => dots(simd, many, short.row(other)));
                for (index, sum) in (first..own.end).step_by(apart).zip(sums) {
                    let (row, column) = if tall { (index, other) } else { (other, index) };
                    let (at, sum) =
                        (row * out_stride + column, scale.map_or(sum, |it| sum * it[index]));
                    // SAFETY: the output was checked, and this row of `long` is this part's alone.
                    let slot = unsafe { &mut *shared.at(at) };
                    *slot = epilogue.apply_to_one(sum, at, column, *slot);
                }
            }
        }
    });
    // SAFETY: the output was checked, and all parts are done.
    unsafe { super::activate_block(epilogue, shared, out_stride, 0..rows, 0..columns) };
}

#[inline(always)]
fn dots<S: Vectors, T: Term>(simd: S, many: [&[T]; TOGETHER], one: &[f32]) -> [f32; TOGETHER] {
    assert!(many.iter().all(|row| row.len() == one.len()));
    let ahead = NEAR * size_of::<f32>() / size_of::<T>() / 2;
    let (line, mut totals) = (CACHE_LINE / size_of::<T>(), [0.0_f64; TOGETHER]);
    for start in (0..one.len()).step_by(LONGEST_SUM * S::LANES) {
        let end = one.len().min(start + LONGEST_SUM * S::LANES);
        // Two sums for each row, so that no multiply-add waits for the one before.
        let (mut sums, mut at) = ([[simd.splat(0.0); TOGETHER]; 2], start);
        macro_rules! add {
            ($half:expr, $count:expr) => {{
                let count = $count;
                // SAFETY: all rows have the length of `one`, within which these elements lie.
                unsafe {
                    let factor = f32::load(simd, one.as_ptr().add(at), count);
                    for (row, sum) in many.iter().zip(&mut sums[$half]) {
                        *sum = T::load(simd, row.as_ptr().add(at), count).mul_add(factor, *sum);
                    }
                }
                at += count;
            }};
        }
        while at + line.max(2 * S::LANES) <= end {
            for step in 0..(line / S::LANES).max(2) {
                if (step * S::LANES).is_multiple_of(line) {
                    many.iter().for_each(|row| prefetch(row.as_ptr().wrapping_add(at + ahead)));
                }
                add!(step % 2, S::LANES);
            }
        }
        while at < end {
            add!(0, S::LANES.min(end - at));
        }
        for (row, total) in totals.iter_mut().enumerate() {
            *total += f64::from((sums[0][row] + sums[1][row]).reduce_sum());
        }
    }
    totals.map(|total| total as f32)
}
