//! Primitives that move elements of any type without looking at them.

mod blocks;
mod collisions;
mod plane;
mod route;
mod runs;

use bytemuck::cast_slice;
use opsmith_diagnostics::Diagnostic;
use opsmith_tensor::primitive::View;
use opsmith_tensor::scalar::ScalarOp;
use opsmith_tensor::{Dims, ElementType};
use smallvec::SmallVec;

pub(crate) use blocks::gather;
pub use blocks::scatter_in_place;
pub(crate) use route::{Route, dense_strides};

use crate::elementwise::{MapKernel, THREAD_SHARE};
use crate::{Isa, Operand, Pool, Target, with_scratch};

const BAND_BYTES: usize = 16 << 10;

/// Fills `target` with the first elements of `x`, `step` apart.
fn fill(isa: Isa, x: &Operand<'_>, step: isize, target: &mut Target<'_>) {
    let route = Route::new(isa, x.element.size(), &[target.count()], &[step], &[1]);
    route.copy(x.data, &mut target.data, (0, 0));
}

pub(crate) fn copy(isa: Isa, x: &Operand<'_>, target: &mut Target<'_>) {
    fill(isa, x, 1, target);
}

pub(crate) fn view(isa: Isa, pool: &Pool, x: &Operand<'_>, view: &View, target: &mut Target<'_>) {
    let (shape, size, count) = (target.shape, x.element.size(), target.count());
    let strides = dense_strides(shape);
    let threaded = x.element.is_plain() && pool.threads() > 1 && count >= 2 * THREAD_SHARE;
    let Some(axis) = shape.iter().position(|&size| size > 1 && threaded) else {
        let route = Route::new(isa, size, shape, &view.strides, &strides);
        return route.copy(x.data, &mut target.data, (view.offset, 0));
    };
    let (steps, step_bytes) = (shape[axis].div_ceil(pool.threads()), strides[axis] as usize * size);
    pool.chunks(target.bytes(), steps * step_bytes, |index, out| {
        let mut part = Dims::from_slice(shape);
        part[axis] = out.len() / step_bytes;
        let offset = view.offset.wrapping_add_signed((index * steps) as isize * view.strides[axis]);
        Route::new(isa, size, &part, &view.strides, &strides).copy_bytes(
            x.bytes(),
            out,
            (offset, 0),
        );
    });
}

pub(crate) fn concat(
    isa: Isa,
    pool: &Pool,
    parts: &[Operand<'_>],
    axis: usize,
    target: &mut Target<'_>,
) {
    let row = target.shape[axis..].iter().product::<usize>() as isize;
    let size = target.element.size();
    if target.element.is_plain() && target.count() == row as usize {
        let mut rest = target.bytes();
        for part in parts.iter().map(Operand::bytes) {
            rest.split_off_mut(..part.len()).expect("the parts fit").copy_from_slice(part);
        }
        return;
    }
    if target.element.is_plain() {
        let (row_bytes, rows) = (row as usize * size, target.count() / row as usize);
        let threads = if target.count() >= THREAD_SHARE { pool.threads() } else { 1 };
        let each = rows.div_ceil(threads);
        let width = |part: &Operand<'_>| part.shape[axis..].iter().product::<usize>();
        return pool.chunks(target.bytes(), each * row_bytes, |index, out| {
            if parts.iter().all(|part| width(part) == 1) {
                let rests = parts.iter().map(|part| &part.bytes()[index * each * size..]);
                if plane::interleave(isa, size, &SmallVec::<[_; 4]>::from_iter(rests), out) {
                    return;
                }
            }
            // All parts write to a band of rows while it is in the cache.
            let band = (BAND_BYTES / row_bytes).max(32);
            for (first, out) in (index * each..).step_by(band).zip(out.chunks_mut(band * row_bytes))
            {
                let (rows, mut start) = (out.len() / row_bytes, 0);
                for (part, width) in parts.iter().map(|part| (part, width(part))) {
                    let route =
                        Route::new(isa, size, &[rows, width], &[width as isize, 1], &[row, 1]);
                    route.copy_bytes(part.bytes(), out, (first * width, start));
                    start += width;
                }
            }
        });
    }
    let mut start = 0;
    for part in parts {
        let [rows, width, _] = part.around(axis..part.shape.len());
        let route = Route::new(isa, size, &[rows, width], &[width as isize, 1], &[row, 1]);
        route.copy(part.data, &mut target.data, (0, start));
        start += width;
    }
}

pub(crate) fn pad(
    isa: Isa,
    x: &Operand<'_>,
    value: &Operand<'_>,
    before: &[usize],
    between: &[usize],
    target: &mut Target<'_>,
) {
    if x.count() == 0 {
        return fill(isa, value, 0, target);
    }
    let strides = dense_strides(target.shape);
    if between.iter().any(|&gap| gap > 0) || target.count() < THREAD_SHARE {
        fill(isa, value, 0, target);
    } else {
        // Only the borders are filled: along each axis, what those of the outer axes have left.
        let (mut part, mut corner) = (Dims::from_slice(target.shape), 0);
        let zeros = SmallVec::<[isize; 6]>::from_elem(0, part.len());
        for (axis, (&before, &size)) in before.iter().zip(x.shape).enumerate() {
            for (first, count) in [(0, before), (before + size, target.shape[axis] - before - size)]
            {
                part[axis] = count;
                let route = Route::new(isa, x.element.size(), &part, &zeros, &strides);
                route.copy(
                    value.data,
                    &mut target.data,
                    (0, corner + first * strides[axis] as usize),
                );
            }
            (part[axis], corner) = (size, corner + before * strides[axis] as usize);
        }
    }
    let start = strides.iter().zip(before).map(|(&stride, before)| stride as usize * before).sum();
    // On an axis of size 1 the gap may be of any size, and is never used.
    let spread =
        |(stride, &gap): (&isize, &usize)| stride.wrapping_mul(gap.wrapping_add(1) as isize);
    let spread: SmallVec<[isize; 6]> = strides.iter().zip(between).map(spread).collect();
    let route = Route::new(isa, x.element.size(), x.shape, &dense_strides(x.shape), &spread);
    route.copy(x.data, &mut target.data, (0, start));
}

pub(crate) fn iota(isa: Isa, axis: usize, target: &mut Target<'_>) -> Result<(), Diagnostic> {
    const BATCH: usize = 1024;
    let convert = MapKernel::new(isa, ScalarOp::Convert, ElementType::I64, target.element)?;
    let (shape, size) = (target.shape, target.element.size());
    let (strides, mut along) =
        (dense_strides(shape), SmallVec::<[isize; 6]>::from_elem(0, shape.len()));
    along[axis] = 1;
    with_scratch(BATCH * 3, |scratch: &mut [i64]| {
        let (counts, converted) = scratch.split_at_mut(BATCH);
        let mut part = Dims::from_slice(shape);
        for first in (0..shape[axis]).step_by(BATCH) {
            part[axis] = BATCH.min(shape[axis] - first);
            let counts = &mut counts[..part[axis]];
            counts.iter_mut().zip(first as i64..).for_each(|(count, index)| *count = index);
            let converted = &mut bytemuck::cast_slice_mut(converted)[..part[axis] * size];
            convert.run([cast_slice(counts), &[], &[]], converted);
            let start = (0, first * strides[axis] as usize);
            Route::new(isa, size, &part, &along, &strides).copy_bytes(
                converted,
                target.bytes(),
                start,
            );
        }
    });
    Ok(())
}
