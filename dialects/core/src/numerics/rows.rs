//! The loops over rows in which decompositions spend their time.
//!
//! They neither fuse nor reorder by the width of vectors, so every processor gets the same bits.

use std::iter::zip;
use std::ops::Range;

use super::matrix::Scalar;

/// Evaluates `$body` with AVX2 if the processor has it and the rows are `$len` long enough to gain.
macro_rules! vectorised {
    ($len:expr, $body:expr) => {{
        #[cfg(target_arch = "x86_64")]
        if $len >= 16
            && let Some(avx2) = fearless_simd::Level::new().as_avx2()
        {
            return fearless_simd::Simd::vectorize(
                avx2,
                #[inline(always)]
                move || $body,
            );
        }
        $body
    }};
}
pub(super) use vectorised;

/// The sum of `a[i] * conj(b[i])`.
pub(super) fn dot<T: Scalar>(a: &[T], b: &[T]) -> T {
    // Independent partial sums let the loop be vectorised.
    const PARTS: usize = 16;
    vectorised!(a.len(), {
        let ((whole, rest), mut sums) = (a.as_chunks::<PARTS>(), [T::zero(); PARTS]);
        for (a, b) in zip(whole, b.as_chunks::<PARTS>().0) {
            for part in 0..PARTS {
                sums[part] = sums[part] + a[part] * b[part].conj();
            }
        }
        let mut last = T::zero();
        for (&a, &b) in zip(rest, &b[PARTS * whole.len()..]) {
            last = last + a * b.conj();
        }
        for half in [8, 4, 2, 1] {
            for part in 0..half {
                sums[part] = sums[part] + sums[part + half];
            }
        }
        sums[0] + last
    })
}

/// The Euclidean length, free of overflow and underflow in the squares.
pub(super) fn norm<T: Scalar>(items: &[T]) -> f64 {
    match items.iter().map(|item| item.square()).sum::<f64>() {
        square @ 1e-280..1e280 => square.sqrt(),
        _ => items.iter().fold(0.0, |length, item| item.size().hypot(length)),
    }
}

/// `target -= factor * source`.
#[inline]
pub(super) fn subtract<T: Scalar>(target: &mut [T], factor: T, source: &[T]) {
    vectorised!(target.len(), {
        for (target, &source) in zip(target, source) {
            *target = target.less(factor, source);
        }
    })
}

/// Two [`subtract`] in one pass.
#[inline]
pub(super) fn subtract_two<T: Scalar>(
    target: &mut [T],
    factors: [T; 2],
    [first, second]: [&[T]; 2],
) {
    vectorised!(target.len(), {
        for (target, (&first, &second)) in zip(target, zip(first, second)) {
            *target = target.less(factors[0], first).less(factors[1], second);
        }
    })
}

/// Divides each item, without squaring the size of a complex divisor, which could overflow.
#[inline]
pub(super) fn divide<T: Scalar>(items: &mut [T], divisor: T) {
    if const { T::TYPE.is_complex() } {
        let (turn, size) = (divisor.phase().conj(), divisor.size());
        vectorised!(
            items.len(),
            for item in items {
                *item = (*item * turn).over(size);
            }
        )
    } else {
        vectorised!(
            items.len(),
            for item in items {
                *item = *item / divisor;
            }
        )
    }
}

/// Turns each pair of elements of two rows by the angle with this cosine and sine.
pub(super) fn rotate<T: Scalar>([first, second]: [&mut [T]; 2], [cosine, sine]: [f64; 2]) {
    vectorised!(first.len(), {
        for (a, b) in zip(first, second) {
            (*a, *b) = (a.times(cosine) + b.times(sine), b.times(cosine) - a.times(sine));
        }
    })
}

/// How many rows [`subtract_product`] takes.
pub(super) const BAND: usize = 4;

/// Subtracts from each row of `band` the rows of `sources` in order, each times its factor for that
/// row. Rows are `stride` long, of which only `columns` count.
pub(super) fn subtract_product<T: Scalar>(
    band: &mut [T],
    factors: &[[T; BAND]],
    sources: &[T],
    stride: usize,
    columns: Range<usize>,
) {
    #[inline(always)]
    fn less<T: Scalar, const WIDTH: usize>(
        mut held: [T; WIDTH],
        factor: T,
        source: [T; WIDTH],
    ) -> [T; WIDTH] {
        for column in 0..WIDTH {
            held[column] = held[column].less(factor, source[column]);
        }
        held
    }

    /// Does as many groups of `WIDTH` columns as fit, each in registers.
    #[inline(always)]
    fn groups<T: Scalar, const WIDTH: usize>(
        (band, factors, sources, stride): (&mut [T], &[[T; BAND]], &[T], usize),
        columns: &mut Range<usize>,
    ) {
        while columns.len() >= WIDTH {
            let first = columns.start;
            let row = |row: usize| {
                let rest = band.get(row * stride + first..);
                rest.and_then(<[T]>::first_chunk).map_or([T::zero(); WIDTH], |held| *held)
            };
            let (mut a, mut b, mut c, mut d) = (row(0), row(1), row(2), row(3));
            for (step, factors) in factors.iter().enumerate() {
                let source = *sources[step * stride + first..].first_chunk().expect("a whole row");
                a = less(a, factors[0], source);
                b = less(b, factors[1], source);
                c = less(c, factors[2], source);
                d = less(d, factors[3], source);
            }
            for (held, row) in zip([a, b, c, d], band.chunks_mut(stride)) {
                row[first..][..WIDTH].copy_from_slice(&held);
            }
            columns.start += WIDTH;
        }
    }
    if factors.is_empty() {
        return;
    }
    vectorised!(columns.len(), {
        let mut columns = columns;
        if const { size_of::<T>() == 4 } {
            groups::<T, 16>((band, factors, sources, stride), &mut columns);
        } else if const { size_of::<T>() == 8 } {
            groups::<T, 8>((band, factors, sources, stride), &mut columns);
        }
        groups::<T, 4>((band, factors, sources, stride), &mut columns);
        groups::<T, 1>((band, factors, sources, stride), &mut columns);
    })
}
