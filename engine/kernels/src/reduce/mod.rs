//! Reductions and scans.

mod fold;
mod scan;
mod single;
mod typed;
mod wide;

use opsmith_diagnostics::Diagnostic;
use opsmith_tensor::Dims;
use opsmith_tensor::primitive::Reducer;
use smallvec::SmallVec;

pub(crate) use fold::Fold;
pub use fold::IN_ORDER;
pub(crate) use scan::scan;
pub(crate) use single::{add_taps, add_up, finish_sum, fold_rows};
pub(crate) use wide::{SKIPPED, WideSums};

use crate::elementwise::THREAD_SHARE;
use crate::movement::{Route, dense_strides};
use crate::{Elements, Isa, Operand, Pool, Target, with_scratch};

pub(crate) fn reduce(
    isa: Isa,
    pool: &Pool,
    reducer: Reducer,
    x: &Operand<'_>,
    axes: &[usize],
    target: &mut Target<'_>,
) -> Result<(), Diagnostic> {
    let (fold, size) = (Fold::new(isa, reducer, x.element)?, x.element.size());
    if x.count() == 0 {
        let identity = reducer.identity(x.element)?;
        target.bytes().chunks_mut(size).for_each(|out| out.copy_from_slice(identity.bytes()));
        return Ok(());
    }
    let reduced: Dims = axes.iter().copied().filter(|&axis| x.shape[axis] > 1).collect();
    let span = reduced.first().map_or(0..0, |&first| first..reduced[reduced.len() - 1] + 1);
    let [_, spanned, inner] = x.around(span.clone());
    let count = x.count() / target.count();
    if spanned == count {
        fold_in_parts(pool, &fold, x.bytes(), count, inner, target.bytes());
        return Ok(());
    }
    // Kept axes lie between the reduced ones. If the first of these are long, they go on their own,
    // unless that would round 16-bit floats twice.
    let is_kept = |axis: &usize| x.shape[*axis] > 1 && !reduced.contains(axis);
    let front = span.start..span.clone().find(is_kept).expect("a kept axis lies in the span");
    let [outer, rows, inner_of_front] = x.around(front.clone());
    if rows > IN_ORDER && x.element == x.element.widened() {
        let mut shape = Dims::from_slice(x.shape);
        shape[front].fill(1);
        return with_scratch(outer * inner_of_front * size, |partial: &mut [u8]| {
            fold_in_parts(pool, &fold, x.bytes(), rows, inner_of_front, partial);
            let partial = Operand { shape: &shape, data: Elements::Plain(partial), ..*x };
            reduce(isa, pool, reducer, &partial, axes, target)
        });
    }
    // Otherwise the kept axes are moved in front.
    let mut order: Dims = (0..span.end).filter(|axis| !reduced.contains(axis)).collect();
    order.extend(reduced.iter().copied().chain(span.end..x.shape.len()));
    let strides = dense_strides(x.shape);
    let shape: Dims = order.iter().map(|&axis| x.shape[axis]).collect();
    let from: SmallVec<[isize; 6]> = order.iter().map(|&axis| strides[axis]).collect();
    with_scratch(x.bytes().len(), |moved: &mut [u8]| {
        Route::new(isa, size, &shape, &from, &dense_strides(&shape)).copy_bytes(
            x.bytes(),
            moved,
            (0, 0),
        );
        fold_in_parts(pool, &fold, moved, count, inner, target.bytes());
    });
    Ok(())
}

/// Reduces `[outer, count, inner]` on the pool. The parts do not depend on the number of threads,
/// so neither does the rounding.
fn fold_in_parts(pool: &Pool, fold: &Fold, x: &[u8], count: usize, inner: usize, out: &mut [u8]) {
    const PARTS: usize = 8;
    let row = inner * fold.element_size();
    if out.len() == row && count * inner >= 4 * THREAD_SHARE && count >= PARTS * PARTS {
        let wide = fold.widened();
        let wide_row = inner * wide.element_size();
        return with_scratch((PARTS + 1) * wide_row, |scratch: &mut [u8]| {
            let (totals, result) = scratch.split_at_mut(PARTS * wide_row);
            pool.chunks(totals, wide_row, |part, total| {
                let rows = crate::share(count, PARTS, part);
                fold.run_widened(&x[rows.start * row..rows.end * row], rows.len(), inner, total);
            });
            wide.run(totals, PARTS, inner, result);
            wide.convert_to(fold, result, out);
        });
    }
    let chunk = (2 * THREAD_SHARE).div_ceil(count * inner) * row;
    pool.chunks(out, chunk, |index, out| {
        fold.run(&x[index * chunk * count..][..out.len() * count], count, inner, out);
    });
}
