//! Running sums of floats that do not drift, for scans, windows and scatters.
//!
//! These meet their terms one at a time, so they cannot add pairwise. Their totals are `f64`, and
//! for terms of `f64` a pair: the rounded sum, and what its roundings lost.

use bytemuck::{Pod, cast_slice, cast_slice_mut};
use half::{bf16, f16};
use opsmith_tensor::{ElementType, dispatch};

use crate::vector::rarely;
use crate::{Isa, autovectorised};

/// A real float, and the type in which many are added up.
pub(super) trait Summand: Pod {
    type Total: Pod;
    fn to_total(self) -> Self::Total;
    /// Adds `term` times `sign`, which is 1 or -1.
    fn plus(total: Self::Total, term: Self, sign: f64) -> Self::Total;
    fn from_total(total: Self::Total) -> Self;
}

macro_rules! narrow_summands {
    ($($rust:ty: $from_single:path),+) => {$(
        impl Summand for $rust {
            type Total = f64;

            #[inline(always)]
            fn to_total(self) -> f64 {
                f32::from(self).into()
            }

            #[inline(always)]
            fn plus(total: f64, term: Self, sign: f64) -> f64 {
                total + term.to_total() * sign
            }

            #[inline(always)]
            fn from_total(total: f64) -> Self {
                $from_single(total as f32)
            }
        }
    )+};
}

narrow_summands!(f16: f16::from_f32, bf16: bf16::from_f32, f32: std::convert::identity);

impl Summand for f64 {
    type Total = [f64; 2];

    #[inline(always)]
    fn to_total(self) -> [f64; 2] {
        [self, 0.0]
    }

    /// Knuth's two-sum.
    #[inline(always)]
    fn plus([old, lost]: [f64; 2], term: f64, sign: f64) -> [f64; 2] {
        let (term, sum) = (term * sign, old + term * sign);
        let added = sum - old;
        [sum, lost + ((old - (sum - added)) + (term - added))]
    }

    /// The loss means nothing once the sum is not finite, and a loss of 0 must not change -0.
    #[inline(always)]
    fn from_total([sum, lost]: [f64; 2]) -> f64 {
        if lost.is_finite() && lost != 0.0 { sum + lost } else { sum }
    }
}

/// The start of a run that is to be left out.
pub(crate) const SKIPPED: usize = usize::MAX;

type AddRuns = fn(Isa, &mut [f64], &[u8], &[usize], [usize; 2], f64);

/// The loops over totals for one type of real or complex float. A total that is all zero bits is 0.
#[derive(Clone, Copy)]
pub(crate) struct WideSums {
    /// How many `f64` hold the total of one element.
    pub words: usize,
    /// The real numbers in an element.
    parts: usize,
    /// Sets totals to the values of elements.
    pub load: fn(&[u8], &mut [f64]),
    /// Rounds totals to elements.
    pub round: fn(&[f64], &mut [u8]),
    add_runs: AddRuns,
    isa: Isa,
}

impl WideSums {
    /// `None` unless `element` is a float, real or complex.
    pub fn of(element: ElementType) -> Option<Self> {
        let parts = if element.is_complex() { 2 } else { 1 };
        dispatch!(float T = element.real() => Some(Self {
            words: parts * size_of::<<T as Summand>::Total>() / size_of::<f64>(),
            parts,
            load: load::<T>,
            round: round::<T>,
            add_runs: add_runs::<T>,
            isa: Isa::SCALAR,
        }), else None)
    }

    /// The same sums, with the vectors of `isa`.
    pub fn on(self, isa: Isa) -> Self {
        Self { isa, ..self }
    }

    /// Takes a run of `len` elements from `terms` for each of `starts`, and adds it, times `sign`,
    /// to the totals from that start on.
    pub fn add(&self, totals: &mut [f64], terms: &[u8], starts: &[usize], len: usize, sign: f64) {
        (self.add_runs)(self.isa, totals, terms, starts, [len * self.parts, self.parts], sign);
    }
}

fn load<T: Summand>(values: &[u8], totals: &mut [f64]) {
    let (values, totals): (&[T], &mut [T::Total]) = (cast_slice(values), cast_slice_mut(totals));
    totals.iter_mut().zip(values).for_each(|(total, value)| *total = value.to_total());
}

fn round<T: Summand>(totals: &[f64], values: &mut [u8]) {
    let (values, totals): (&mut [T], &[T::Total]) = (cast_slice_mut(values), cast_slice(totals));
    values.iter_mut().zip(totals).for_each(|(value, &total)| *value = T::from_total(total));
}

fn add_runs<T: Summand>(
    isa: Isa,
    totals: &mut [f64],
    terms: &[u8],
    starts: &[usize],
    [len, parts]: [usize; 2],
    sign: f64,
) {
    let (terms, totals): (&[T], &mut [T::Total]) = (cast_slice(terms), cast_slice_mut(totals));
    if len == 1 {
        for (&start, &term) in starts.iter().zip(terms) {
            match totals.get_mut(start) {
                Some(total) => *total = T::plus(*total, term, sign),
                None => rarely(|| ()),
            }
        }
        return;
    }
    autovectorised!(isa, {
        for (&start, run) in starts.iter().zip(terms.chunks(len)).filter(|run| *run.0 != SKIPPED) {
            for (total, &term) in totals[start * parts..][..len].iter_mut().zip(run) {
                *total = T::plus(*total, term, sign);
            }
        }
    });
}
