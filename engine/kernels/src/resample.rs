//! Weighted sums of rows that are picked by index, of which resizing and sparse products are made.

use bytemuck::cast_slice;
use opsmith_tensor::ElementType;

use crate::elementwise::THREAD_SHARE;
use crate::{Isa, Pool, autovectorised};

/// The terms that are added one after another, before their sum joins the total.
const BLOCK: usize = 32;

/// `out[b, o, ..]` is the sum over `t` of `weights[o, t] * x[b, indices[o, t], ..]`, in `f32`.
/// An index that is out of range picks zeros.
#[derive(Clone, Copy, Debug)]
pub struct Resampling {
    /// The rows in each batch of `x`.
    pub rows: usize,
    /// The elements in a row.
    pub width: usize,
    /// The terms in each sum, up to [`MOST_TAPS`](Self::MOST_TAPS).
    pub taps: usize,
    /// `I32` or `I64`.
    pub index: ElementType,
}

impl Resampling {
    /// Longer sums would need another level to stay accurate.
    pub const MOST_TAPS: usize = BLOCK * BLOCK;

    /// Fills `out`. Panics if a slice has the wrong length or is not aligned.
    pub fn run(&self, isa: Isa, pool: &Pool, [x, indices, weights]: [&[u8]; 3], out: &mut [f32]) {
        let Self { rows, width, taps, .. } = *self;
        let (x, weights): (&[f32], &[f32]) = (cast_slice(x), cast_slice(weights));
        crate::with_scratch(weights.len(), |starts: &mut [usize]| {
            let start = |index: i64| {
                if (0..rows as i64).contains(&index) { index as usize * width } else { usize::MAX }
            };
            for (at, to) in starts.iter_mut().enumerate() {
                *to = start(match self.index {
                    ElementType::I32 => cast_slice::<u8, i32>(indices)[at].into(),
                    _ => cast_slice::<u8, i64>(indices)[at],
                });
            }
            let (starts, outputs) = (&*starts, weights.len() / taps);
            let each =
                (out.len() / width).div_ceil(pool.threads()).max(THREAD_SHARE / (width * taps));
            pool.chunks(out, each * width, |part, out| {
                let (mut batch, mut output) = (part * each / outputs, part * each % outputs);
                let mut rest = out;
                while !rest.is_empty() {
                    let (count, out);
                    count = (outputs - output).min(rest.len() / width);
                    (out, rest) = rest.split_at_mut(count * width);
                    let terms = (&starts[output * taps..], &weights[output * taps..]);
                    self.sum_rows(isa, &x[batch * rows * width..], terms, out);
                    (batch, output) = (batch + 1, 0);
                }
            });
        });
    }

    fn sum_rows(&self, isa: Isa, x: &[f32], terms: (&[usize], &[f32]), out: &mut [f32]) {
        // With so few columns, it pays to unroll the usual filters.
        match (self.width, self.taps) {
            (1, _) => self.by_groups::<1>(x, terms, out),
            (width @ 2..=4, 2) => Self { width, taps: 2, ..*self }.by_groups::<4>(x, terms, out),
            (width @ 2..=4, 3) => Self { width, taps: 3, ..*self }.by_groups::<4>(x, terms, out),
            (width @ 2..=4, 4) => Self { width, taps: 4, ..*self }.by_groups::<4>(x, terms, out),
            (2..=7, _) => self.by_groups::<4>(x, terms, out),
            (8..32, _) => autovectorised!(isa, self.by_groups::<8>(x, terms, out)),
            _ => autovectorised!(isa, self.by_groups::<32>(x, terms, out)),
        }
    }

    /// Takes `N` columns at a time. The last group overlaps the one before it, or in a row shorter
    /// than that reads on into the next.
    #[inline(always)]
    fn by_groups<const N: usize>(&self, x: &[f32], terms: (&[usize], &[f32]), out: &mut [f32]) {
        let Self { width, taps, .. } = *self;
        let (mut at, mut spare) = (0, [0.0; N]);
        for (starts, weights) in
            terms.0.chunks_exact(taps).zip(terms.1.chunks_exact(taps)).take(out.len() / width)
        {
            for group in 0..width.div_ceil(N) {
                let column = (group * N).min(width.saturating_sub(N));
                let (x, mut totals) = (&x[column..], [-0.0; N]);
                for (starts, weights) in starts.chunks(BLOCK).zip(weights.chunks(BLOCK)) {
                    let mut sums = [-0.0; N];
                    for (&start, &weight) in starts.iter().zip(weights) {
                        let rest = x.get(start..).unwrap_or_default();
                        let values =
                            rest.first_chunk::<N>().unwrap_or_else(|| padded(rest, &mut spare));
                        for lane in 0..N {
                            sums[lane] += values[lane] * weight;
                        }
                    }
                    for lane in 0..N {
                        totals[lane] += sums[lane];
                    }
                }
                // What spills over lands on rows that are still to be written.
                match out[at + column..].first_chunk_mut() {
                    Some(to) => *to = totals,
                    None => out[at..][..width].copy_from_slice(&totals[..width]),
                }
            }
            at += width;
        }
    }
}

/// `values`, which are too few, and then zeros.
#[inline(always)]
fn padded<'a, const N: usize>(values: &[f32], spare: &'a mut [f32; N]) -> &'a [f32; N] {
    if values.is_empty() {
        return const { &[0.0; N] };
    }
    spare[..values.len()].copy_from_slice(values);
    spare
}
