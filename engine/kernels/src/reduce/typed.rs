//! The common reductions along rows of other types than `f32`.

use bytemuck::{Pod, cast_slice, cast_slice_mut};
use num_complex::{Complex32, Complex64};
use opsmith_tensor::ElementType::{self, Bool, C64, C128, F64, I32, I64, U32, U64};
use opsmith_tensor::primitive::Reducer::{self, And, Or, Product, Sum};

use crate::{Isa, autovectorised};

/// Reduces each row of so many elements, which must be over [`IN_ORDER`](super::IN_ORDER).
pub(super) type FoldRows = fn(Isa, &[u8], usize, &mut [u8]);

/// Keeps `TOTALS` totals side by side, and combines those pairwise.
#[inline(always)]
fn fold<T: Pod, const TOTALS: usize>(
    (x, count, out): (&[u8], usize, &mut [u8]),
    combine: impl Fn(T, T) -> T,
) {
    for (out, row) in cast_slice_mut(out).iter_mut().zip(cast_slice::<u8, T>(x).chunks(count)) {
        let (groups, rest) = row.as_chunks::<TOTALS>();
        let mut totals = groups[0];
        for at in 1..groups.len() {
            // The compiler would otherwise vectorise sums of integers across the groups.
            let group = &groups[crate::vector::opaque(at)];
            for at in 0..TOTALS {
                totals[at] = combine(totals[at], group[at]);
            }
        }
        for level in (0..TOTALS.ilog2()).rev() {
            for at in 0..1 << level {
                totals[at] = combine(totals[at], totals[at + (1 << level)]);
            }
        }
        *out = rest.iter().fold(totals[0], |total, &item| combine(total, item));
    }
}

pub(super) fn find(reducer: Reducer, element: ElementType) -> Option<FoldRows> {
    macro_rules! rows {
        ($T:ty, $totals:literal, $combine:expr) => {
            |isa, x, count, out| {
                autovectorised!(isa, fold::<$T, $totals>((x, count, out), $combine))
            }
        };
    }
    Some(match (reducer, element) {
        (Sum, F64) => rows!(f64, 8, |a, b| a + b),
        (Sum, C64) => rows!(Complex32, 8, |a, b| a + b),
        (Sum, I32 | U32) => rows!(u32, 16, u32::wrapping_add),
        (Sum, I64 | U64) => rows!(u64, 8, u64::wrapping_add),
        (Product, F64) => rows!(f64, 8, |a, b| a * b),
        (Product, C128) => rows!(Complex64, 8, |a, b| a * b),
        (And, Bool) => rows!(u8, 16, |a, b| a & b),
        (Or | Sum, Bool) => rows!(u8, 16, |a, b| a | b),
        _ => return None,
    })
}
