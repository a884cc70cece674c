//! Functions of `f32` in the manner of [`elementary`](super::elementary), which are worked out in
//! `f64`. Polynomials have their highest power first.

use std::f64::consts::{FRAC_1_PI, LN_2, LOG2_E};

use super::real::{Real, polynomial};

const ROUNDER: f64 = f64::ROUNDER;

/// Pi in two parts. The first has 32 bits, so its multiples are exact up to [`LARGEST_ANGLE`].
const PI_HIGH: f64 = 3_373_259_426.0 / (1_u64 << 30) as f64;
const PI_LOW: f64 = 1.215_420_101_301_238_4e-10;
const LARGEST_ANGLE: f32 = (1 << 20) as f32;

/// `1 / n!` for every `step`th `n` from `first` on, with the last in front.
const fn inverse_factorials<const TERMS: usize>(first: usize, step: usize) -> [f64; TERMS] {
    let (mut terms, mut factorial, mut n) = ([0.0; TERMS], 1.0, 0);
    while n < first + TERMS * step {
        if n >= first && (n - first).is_multiple_of(step) {
            terms[TERMS - 1 - (n - first) / step] = 1.0 / factorial;
        }
        n += 1;
        factorial *= n as f64;
    }
    terms
}

/// The sine of `x` plus `half_turns` times pi, from that of an angle of at most a quarter turn.
#[inline(always)]
fn shifted_sine(x: f32, half_turns: f64) -> f32 {
    let rounded = f64::from(x) * FRAC_1_PI + half_turns + ROUNDER;
    let multiple = rounded - ROUNDER - half_turns;
    let rest = f64::from(x) - multiple * PI_HIGH - multiple * PI_LOW;
    let sine = rest * polynomial(-rest * rest, &const { inverse_factorials::<8>(1, 2) });
    let signed = f64::from_bits(sine.to_bits() ^ rounded.to_bits() << 63);
    if x.abs() <= LARGEST_ANGLE { signed as f32 } else { f32::NAN }
}

#[inline(always)]
pub(crate) fn sin(x: f32) -> f32 {
    shifted_sine(x, 0.0)
}

#[inline(always)]
pub(crate) fn cos(x: f32) -> f32 {
    shifted_sine(x, 0.5)
}

/// For a positive, normal `x`: its exponent, and the series of `atanh` for what is left.
#[inline(always)]
fn log2(x: f64) -> f64 {
    const SERIES: [f64; 8] =
        [1.0 / 15.0, 1.0 / 13.0, 1.0 / 11.0, 1.0 / 9.0, 1.0 / 7.0, 1.0 / 5.0, 1.0 / 3.0, 1.0];
    let [exponent, near_one] = x.split();
    let ratio = (near_one - 1.0) / (near_one + 1.0);
    exponent + 2.0 * LOG2_E * ratio * polynomial(ratio * ratio, &SERIES)
}

/// Covers positive bases, and all squares and cubes.
#[inline(always)]
pub(crate) fn pow(base: f32, exponent: f32) -> f32 {
    let logarithm = (log2(base.into()) * f64::from(exponent)).clamp(-200.0, 200.0);
    let rounded = logarithm + ROUNDER;
    let rest = (logarithm - (rounded - ROUNDER)) * LN_2;
    let whole = rounded.power_of_two();
    let power = (polynomial(rest, &const { inverse_factorials::<10>(0, 1) }) * whole) as f32;
    multiplied_out(base, exponent, if (base > 0.0) & base.is_finite() { power } else { f32::NAN })
}

/// `power`, unless it is a square or a cube. Fused programs multiply those out, and must agree.
#[inline(always)]
pub(crate) fn multiplied_out(base: f32, exponent: f32, power: f32) -> f32 {
    let power = if exponent == 3.0 { base * base * base } else { power };
    if exponent == 2.0 { base * base } else { power }
}

/// `x` times a fit in `w = -ln(1 - x^2)`, or near the ends in its root (Giles, 2010).
#[inline(always)]
pub(crate) fn erfinv(x: f32) -> f32 {
    #[rustfmt::skip]
    const NEAR: [f64; 14] = [
        1.36425097921e-12, -1.23967110419e-11, -3.78036658469e-11, 1.03132157806e-9,
        -4.21900172707e-9, -2.89037601234e-8, 4.23837313719e-7, -1.36609827535e-6,
        -1.38831021094e-5, 1.86735284409e-4, -7.40702182425e-4, -6.03367154409e-3,
        0.240158182391, 1.65365456275,
    ];
    #[rustfmt::skip]
    const FAR: [f64; 11] = [
        -4.08425731451e-5, 8.15726117236e-5, 2.00641952053e-5, -3.61437987573e-4,
        9.54300578873e-4, -1.68682116404e-3, 2.49133882848e-3, -3.75134860155e-3,
        5.37091747629e-3, 1.00525897157, 3.08388561049,
    ];
    let wide = f64::from(x);
    let w = -LN_2 * log2(1.0 - wide * wide);
    let (near, far) = (polynomial(w - 3.125, &NEAR), polynomial(w.sqrt() - 3.25, &FAR));
    let root = wide * if w < 6.25 { near } else { far };
    if x.abs() < 1.0 { root as f32 } else { f32::NAN }
}
