//! What lets one function serve both `f32` and `f64`: their constants, fits and bit patterns.
//!
//! A fit is a truncated Chebyshev series, written as a polynomial with the highest power first.

use std::ops::{Add, BitAnd, BitOr, BitOrAssign, Div, Mul, Neg, Sub};

use bytemuck::cast;

/// Arithmetic that compiles to single instructions, with no branch.
pub(crate) trait Real:
    Fits
    + bytemuck::Pod
    + PartialOrd
    + Into<f64>
    + Neg<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
{
    /// The integer of the same width.
    type Bits: bytemuck::Pod
        + Default
        + PartialEq
        + From<bool>
        + BitOrAssign
        + BitAnd<Output = Self::Bits>
        + BitOr<Output = Self::Bits>;

    const NAN: Self;
    const MAX: Self;
    const MIN_POSITIVE: Self;
    /// From here on, all numbers are whole.
    const WHOLE: Self;
    /// Adding this rounds a small number to an integer, which it leaves in the lowest bits.
    const ROUNDER: Self;

    fn of(value: f64) -> Self;
    fn fma(self, factor: Self, term: Self) -> Self;
    fn abs(self) -> Self;
    fn sqrt(self) -> Self;
    fn floor(self) -> Self;
    fn copysign(self, sign: Self) -> Self;
    fn is_nan(self) -> bool;
    /// `2^n` from `n + ROUNDER`, if that is normal.
    fn power_of_two(self) -> Self;
    /// A bit of `n` from `n + ROUNDER`.
    fn has_bit(self, bit: u32) -> bool;
    /// `[n, m]` for a positive, normal `2^n m`, with `m` within a factor of `sqrt 2` of 1.
    fn split(self) -> [Self; 2];
}

macro_rules! reals {
    ($($T:ident: $Bits:ty),+) => {$(
        #[allow(clippy::unnecessary_cast)]
        impl Real for $T {
            type Bits = $Bits;

            const NAN: Self = $T::NAN;
            const MAX: Self = $T::MAX;
            const MIN_POSITIVE: Self = $T::MIN_POSITIVE;
            const WHOLE: Self = 1.0 / $T::EPSILON;
            const ROUNDER: Self = 1.5 / $T::EPSILON;

            #[inline(always)]
            fn of(value: f64) -> Self {
                value as $T
            }
            #[inline(always)]
            fn fma(self, factor: Self, term: Self) -> Self {
                self.mul_add(factor, term)
            }
            #[inline(always)]
            fn abs(self) -> Self {
                self.abs()
            }
            #[inline(always)]
            fn sqrt(self) -> Self {
                self.sqrt()
            }
            #[inline(always)]
            fn floor(self) -> Self {
                self.floor()
            }
            #[inline(always)]
            fn copysign(self, sign: Self) -> Self {
                self.copysign(sign)
            }
            #[inline(always)]
            fn is_nan(self) -> bool {
                self.is_nan()
            }
            #[inline(always)]
            fn power_of_two(self) -> Self {
                let exponent = self.to_bits() << ($T::MANTISSA_DIGITS - 1);
                Self::from_bits(exponent.wrapping_add($T::to_bits(1.0)))
            }
            #[inline(always)]
            fn has_bit(self, bit: u32) -> bool {
                self.to_bits() & 1 << bit != 0
            }
            #[inline(always)]
            fn split(self) -> [Self; 2] {
                const PLACES: u32 = $T::MANTISSA_DIGITS - 1;
                const ONE: $Bits = $T::to_bits(1.0);
                let least = std::$T::consts::FRAC_1_SQRT_2.to_bits();
                let biased = self.to_bits().wrapping_add(ONE - least) >> PLACES;
                let rounded = Self::from_bits(Self::ROUNDER.to_bits() | biased);
                let near_one = self.to_bits().wrapping_sub(biased << PLACES).wrapping_add(ONE);
                [rounded - (Self::ROUNDER + (ONE >> PLACES) as $T), Self::from_bits(near_one)]
            }
        }
    )+};
}

reals!(f32: u32, f64: u64);

/// The numbers that depend on the precision. A constant in several parts is their sum.
pub(crate) trait Fits: Sized + 'static {
    /// Below the first `e^x` is 0, above the last it is infinite, and up to the second `2 e^x` is finite.
    const EXP_RANGE: [Self; 3];
    /// The greatest angle for which the parts of `HALF_PI` are enough.
    const LARGEST_ANGLE: Self;
    const HALF_PI: [Self; 3];
    const LN_2: [Self; 2];
    const LOG2_E: [Self; 2];
    const LOG10_E: [Self; 2];
    const LOG10_2: [Self; 2];
    /// `(e^r - 1 - r) / r^2` in `r`, up to `ln 2 / 2` in size.
    const EXP: &[Self];
    /// `(2 atanh(s) - 2 s) / s^3` in `s^2`, up to `s = 3 - sqrt 8`.
    const LOG: &[Self];
    /// `(atan(x) - x) / x^3` in `x^2`, up to `x = 1`.
    const ATAN: &[Self];
    /// `(asin(x) - x) / x^3` in `x^2`, up to `x = 1 / 2`.
    const ASIN: &[Self];
    /// `(sin(x) - x) / x^3` in `x^2`, up to an eighth of a turn.
    const SIN: &[Self];
    /// `(cos(x) - 1 + x^2 / 2) / x^4` in the same.
    const COS: &[Self];
}

#[rustfmt::skip]
impl Fits for f32 {
    const EXP_RANGE: [Self; 3] = [-105.0, 87.0, 89.0];
    const LARGEST_ANGLE: Self = 32768.0;
    const HALF_PI: [Self; 3] = [std::f32::consts::FRAC_PI_2, -4.371139e-8, -1.7151245e-15];
    const LN_2: [Self; 2] = [std::f32::consts::LN_2, -1.9046542e-9];
    const LOG2_E: [Self; 2] = [std::f32::consts::LOG2_E, 1.925963e-8];
    const LOG10_E: [Self; 2] = [std::f32::consts::LOG10_E, -1.010305e-8];
    const LOG10_2: [Self; 2] = [std::f32::consts::LOG10_2, -1.4320989e-8];
    const EXP: &[Self] = &[
        0.00019899319, 0.0013933677, 0.008333298, 0.041666463, 0.16666667, 0.5,
    ];
    const LOG: &[Self] = &[
        0.29581094, 0.39988747, 0.66666687,
    ];
    const ATAN: &[Self] = &[
        -0.0024470312, 0.013750284, -0.036270175, 0.062843606, -0.08673171, 0.11037994, -0.1427911,
        0.19999766, -0.3333333,
    ];
    const ASIN: &[Self] = &[
        0.033805747, 0.01707786, 0.031116156, 0.04459803, 0.07500099, 0.16666666,
    ];
    const SIN: &[Self] = &[
        2.7243448e-06, -0.00019840036, 0.008333332, -0.16666667,
    ];
    const COS: &[Self] = &[
        2.4542614e-05, -0.0013888278, 0.041666664,
    ];
}

#[rustfmt::skip]
impl Fits for f64 {
    const EXP_RANGE: [Self; 3] = [-746.0, 708.0, 710.0];
    const LARGEST_ANGLE: Self = 1e9;
    const HALF_PI: [Self; 3] =
        [std::f64::consts::FRAC_PI_2, 6.123233995736766e-17, -1.4973849048591698e-33];
    const LN_2: [Self; 2] = [std::f64::consts::LN_2, 2.3190468138462996e-17];
    const LOG2_E: [Self; 2] = [std::f64::consts::LOG2_E, 2.0355273740931033e-17];
    const LOG10_E: [Self; 2] = [std::f64::consts::LOG10_E, 1.098319650216765e-17];
    const LOG10_2: [Self; 2] = [std::f64::consts::LOG10_2, -2.8037281277851704e-18];
    const EXP: &[Self] = &[
        2.0918160101597146e-09, 2.5105245845597674e-08, 2.755726321849137e-07,
        2.7557255330683724e-06, 2.4801587336499025e-05, 0.0001984126987487566,
        0.0013888888888879054, 0.008333333333326119, 0.04166666666666668, 0.1666666666666667, 0.5,
    ];
    const LOG: &[Self] = &[
        0.1461722010170369, 0.15331654528864483, 0.18182891314269, 0.22222211101879027,
        0.28571428626199113, 0.3999999999989895, 0.666666666666667,
    ];
    const ATAN: &[Self] = &[
        -1.2160728623100972e-05, 0.0001401682342385201, -0.0007671565437423136,
        0.0026666240233623223, -0.006661119912458573, 0.012877881638748135, -0.020369193454791133,
        0.027675340226283478, -0.03381873984093271, 0.03876056997497573, -0.043094448363131636,
        0.04752484570095457, -0.05261357089010608, 0.05882090719264434, -0.06666638426383693,
        0.07692305531825536, -0.0909090898006594, 0.11111111107616237, -0.1428571428565574,
        0.1999999999999961, -0.3333333333333333,
    ];
    const ASIN: &[Self] = &[
        0.028878362746452394, -0.015032162599250314, 0.01751883397953867, 0.005413184483715509,
        0.01033337215296726, 0.011477517005507167, 0.01397138708310213, 0.017352380709839098,
        0.022372173467043486, 0.03038194412500875, 0.04464285714653523, 0.0749999999999834,
        0.16666666666666669,
    ];
    const SIN: &[Self] = &[
        1.59151452969427e-10, -2.5051089997541797e-08, 2.755731589968858e-06,
        -0.00019841269836363466, 0.008333333333330684, -0.16666666666666663,
    ];
    const COS: &[Self] = &[
        -1.1380765161616514e-11, 2.087612008132493e-09, -2.7557317144778814e-07,
        2.4801587298518423e-05, -0.0013888888888887233, 0.041666666666666664,
    ];
}

/// The even and the odd terms are summed apart, which halves the chain of dependent instructions.
#[inline(always)]
pub(super) fn polynomial<T: Real>(x: T, coefficients: &[T]) -> T {
    let (square, last) = (x * x, coefficients.len() - 1);
    let mut sums = [coefficients[0], coefficients[1]];
    let mut index = 2;
    // The constant term is added on its own, so that only one rounding is of its size.
    while index < last {
        sums = [sums[1], sums[0].fma(square, coefficients[index])];
        index += 1;
    }
    sums[0].fma(x, sums[1]).fma(x, coefficients[last])
}

/// `yes` if `holds`. Both are worked out first, so that no branch is needed.
#[inline(always)]
pub(crate) fn pick<T>(holds: bool, yes: T, no: T) -> T {
    if holds { yes } else { no }
}

/// `value`, or NaN for an argument that the method does not cover.
#[inline(always)]
pub(super) fn covering<T: Real>(is_covered: bool, value: T) -> T {
    pick(is_covered, value, T::NAN)
}

/// `x`, or `limit` if that is less. NaN stays.
#[inline(always)]
pub(crate) fn at_most<T: Real>(x: T, limit: T) -> T {
    pick(x > limit, limit, x)
}

/// `x`, or `limit` if that is greater. NaN stays.
#[inline(always)]
pub(crate) fn at_least<T: Real>(x: T, limit: T) -> T {
    pick(x < limit, limit, x)
}

/// The greater, with 0 above -0, or NaN if either is NaN.
#[inline(always)]
pub(crate) fn maximum<T: Real>(a: T, b: T) -> T {
    let tied = cast(cast::<T, T::Bits>(a) & cast(b));
    pick(a == b, tied, pick((a > b) | a.is_nan(), a, b))
}

/// The counterpart of [`maximum`].
#[inline(always)]
pub(crate) fn minimum<T: Real>(a: T, b: T) -> T {
    let tied = cast(cast::<T, T::Bits>(a) | cast(b));
    pick(a == b, tied, pick((a < b) | a.is_nan(), a, b))
}

/// The rounded sum and its error, where `large` is 0 or no smaller in size than `small`.
#[inline(always)]
pub(super) fn exact_sum<T: Real>(large: T, small: T) -> [T; 2] {
    let sum = large + small;
    [sum, (large - sum) + small]
}

/// The rounded product and its error.
#[inline(always)]
pub(super) fn exact_product<T: Real>(a: T, b: T) -> [T; 2] {
    let product = a * b;
    [product, a.fma(b, -product)]
}
