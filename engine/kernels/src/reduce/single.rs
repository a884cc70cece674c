//! The common reductions of `f32`.

use fearless_simd::prelude::*;
use opsmith_tensor::primitive::Reducer;

use super::fold::IN_ORDER;
use crate::{Isa, autovectorised, with_simd};

/// The most elements that go into one vector total. Those of a longer row are added as `f64`.
pub(super) const BLOCK: usize = 4096;

/// The sum, the greatest or the least of each row of `count` elements.
pub(crate) fn fold_rows(isa: Isa, reducer: Reducer, x: &[f32], count: usize, out: &mut [f32]) {
    let rows = out.iter_mut().enumerate().map(
        #[inline(always)]
        |(row, out)| (out, &x[row * count..][..count]),
    );
    match reducer {
        Reducer::Sum if count <= IN_ORDER => {
            rows.for_each(|(out, row)| *out = row[1..].iter().fold(row[0], |sum, x| sum + x));
        }
        Reducer::Sum => with_simd!(isa, simd => for (out, row) in rows {
            let mut total = -0.0;
            for block in row.chunks(BLOCK) {
                total += f64::from(sum(simd, block));
            }
            *out = total as f32;
        }),
        Reducer::Max => with_simd!(isa, simd => for (out, row) in rows {
            *out = extreme::<_, true>(simd, row);
        }),
        _ => with_simd!(isa, simd => for (out, row) in rows {
            *out = extreme::<_, false>(simd, row);
        }),
    }
}

/// Fused programs form their sums from the same two parts, and so get the same bits.
#[inline(always)]
fn sum<S: Simd>(simd: S, row: &[f32]) -> f32 {
    let lanes = S::f32s::LEN;
    let (mut total, mut groups) = (S::f32s::splat(simd, -0.0), row.chunks_exact(8 * lanes));
    for group in &mut groups {
        let mut vectors = [total; 8];
        for (index, vector) in vectors.iter_mut().enumerate() {
            *vector = S::f32s::from_slice(simd, &group[index * lanes..][..lanes]);
        }
        total += add_up::<S>(vectors);
    }
    finish_sum(simd, total, groups.remainder())
}

/// What a group of vectors adds to its row's total.
#[inline(always)]
pub(crate) fn add_up<S: Simd>([a, b, c, d, e, f, g, h]: [S::f32s; 8]) -> S::f32s {
    ((a + b) + (c + d)) + ((e + f) + (g + h))
}

/// A row's sum, from the total of its whole groups and the elements after them.
#[inline(always)]
pub(crate) fn finish_sum<S: Simd>(simd: S, mut total: S::f32s, rest: &[f32]) -> f32 {
    let mut vectors = rest.chunks_exact(S::f32s::LEN);
    for vector in &mut vectors {
        total += S::f32s::from_slice(simd, vector);
    }
    total.reduce_sum() + vectors.remainder().iter().sum::<f32>()
}

/// NaN if there is one, and 0 counts as greater than -0.
#[inline(always)]
fn extreme<S: Simd, const GREATEST: bool>(simd: S, row: &[f32]) -> f32 {
    let lanes = S::f32s::LEN;
    let (best, suspect) = if row.len() < lanes {
        let pick = |best: f32, &x: &f32| if (x > best) == GREATEST { x } else { best };
        (row.iter().fold(row[0], pick), row.iter().sum())
    } else {
        // The bare instructions may drop NaN, but a sum does not.
        let last = S::f32s::from_slice(simd, &row[row.len() - lanes..]);
        let (mut best, mut sums) = ([last; 4], [last; 4]);
        let mut groups = row.chunks_exact(4 * lanes);
        for group in &mut groups {
            for index in 0..4 {
                let x = S::f32s::from_slice(simd, &group[index * lanes..][..lanes]);
                (best[index], sums[index]) =
                    (better::<S, GREATEST>(best[index], x), sums[index] + x);
            }
        }
        let mut sum = (sums[0] + sums[1]) + (sums[2] + sums[3]);
        let halves =
            [better::<S, GREATEST>(best[0], best[1]), better::<S, GREATEST>(best[2], best[3])];
        let mut best = better::<S, GREATEST>(halves[0], halves[1]);
        for vector in groups.remainder().chunks_exact(lanes) {
            let x = S::f32s::from_slice(simd, vector);
            (best, sum) = (better::<S, GREATEST>(best, x), sum + x);
        }
        let best = if GREATEST { best.reduce_max() } else { best.reduce_min() };
        (best, if sum.is_nan().any_true() { f32::NAN } else { 0.0 })
    };
    if best == 0.0 || suspect.is_nan() { exact_extreme(row, GREATEST) } else { best }
}

#[inline(always)]
fn better<S: Simd, const GREATEST: bool>(a: S::f32s, b: S::f32s) -> S::f32s {
    if GREATEST { a.max(b) } else { a.min(b) }
}

#[inline(never)]
fn exact_extreme(row: &[f32], greatest: bool) -> f32 {
    if row.iter().fold(false, |found, x| found | x.is_nan()) {
        return f32::NAN;
    }
    // Orders the bits as integers, and back again.
    let flip = |bits: i32| bits ^ ((bits >> 31) & i32::MAX);
    let keys = row.iter().map(|x| flip(x.to_bits() as i32));
    let best = if greatest { keys.fold(i32::MIN, i32::max) } else { keys.fold(i32::MAX, i32::min) };
    f32::from_bits(flip(best) as u32)
}

/// Adds up the rows of `x`, each as long as `out`, in order.
pub(super) fn add_rows(isa: Isa, x: &[f32], out: &mut [f32]) {
    let len = out.len();
    out.copy_from_slice(&x[..len]);
    autovectorised!(isa, {
        let mut groups = x[len..].chunks_exact(4 * len);
        for group in &mut groups {
            let [a, b, c, d] = [0, 1, 2, 3].map(|row| &group[row * len..][..len]);
            for index in 0..len {
                out[index] = out[index] + a[index] + b[index] + c[index] + d[index];
            }
        }
        for row in groups.remainder().chunks_exact(len) {
            for (out, x) in out.iter_mut().zip(row) {
                *out += x;
            }
        }
    });
}

/// Sets each element of `out` to the sum, in order, of 0 and `taps` elements of `x` that are `step`
/// apart and start at its own place.
pub(crate) fn add_taps(isa: Isa, x: &[f32], [taps, step]: [usize; 2], out: &mut [f32]) {
    #[inline(always)]
    fn add<const HELD: usize>(x: &[f32], [taps, step]: [usize; 2], out: &mut [[f32; HELD]]) {
        for (first, out) in (0..).step_by(HELD).zip(out) {
            let mut sums = [0.0; HELD];
            for tap in 0..taps {
                let terms = &x[first + tap * step..][..HELD];
                sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
            }
            *out = sums;
        }
    }
    let whole = out.len() / 32 * 32;
    let (front, back) = out.split_at_mut(whole);
    autovectorised!(isa, add::<32>(x, [taps, step], front.as_chunks_mut().0));
    add::<1>(&x[whole..], [taps, step], back.as_chunks_mut().0);
}
