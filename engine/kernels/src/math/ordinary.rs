//! The functions of [`complex`](super::complex) in the manner of [`elementary`], for arguments that
//! need no scaling and have no special value. For all others a part of the result is NaN.

use num_complex::Complex64 as C;

use super::complex::{ONE, smith};
use super::elementary::{self, atan2, log1p as real_log1p, sin_cos};
use super::real::{covering, pick};

/// The square of the size, if that is far from both ends of the range.
#[inline(always)]
fn square(z: C) -> f64 {
    let square = z.re.mul_add(z.re, z.im * z.im);
    covering((square > 1e-200) & (square < 1e200), square)
}

#[inline(always)]
pub(crate) fn sign(z: C) -> C {
    z / square(z).sqrt()
}

#[inline(always)]
pub(crate) fn sqrt(z: C) -> C {
    let larger = (0.5 * (z.re.abs() + square(z).sqrt())).sqrt();
    let (smaller, is_right) = (z.im.abs() / (2.0 * larger), z.re >= 0.0);
    C::new(pick(is_right, larger, smaller), pick(is_right, smaller, larger).copysign(z.im))
}

#[inline(always)]
pub(crate) fn rsqrt(z: C) -> C {
    smith(ONE, sqrt(z))
}

#[inline(always)]
pub(crate) fn exp(z: C) -> C {
    let [sin, cos] = sin_cos(z.im);
    C::new(cos, sin) * elementary::exp(z.re)
}

#[inline(always)]
pub(crate) fn expm1(z: C) -> C {
    let [sin, cos] = sin_cos(z.im);
    let versine = pick(cos > 0.0, sin * sin / (1.0 + cos), 1.0 - cos);
    C::new(elementary::expm1(z.re) * cos - versine, elementary::exp(z.re) * sin)
}

/// `excess` is the square of the size less 1.
#[inline(always)]
fn log_with(z: C, excess: f64) -> C {
    let square = square(z);
    let is_small = square < 0.25;
    let size = real_log1p(pick(is_small | square.is_nan(), 1.0 / square - 1.0, excess));
    C::new(pick(is_small, -0.5, 0.5) * size, atan2(z.im, z.re))
}

#[inline(always)]
fn excess(z: C) -> f64 {
    let is_flat = z.re.abs() > z.im.abs();
    let (large, small) = (pick(is_flat, z.re, z.im), pick(is_flat, z.im, z.re));
    small.mul_add(small, large.mul_add(large, -1.0))
}

#[inline(always)]
pub(crate) fn log(z: C) -> C {
    log_with(z, excess(z))
}

#[inline(always)]
pub(crate) fn log1p(z: C) -> C {
    let near = z.im.mul_add(z.im, z.re * (2.0 + z.re));
    log_with(z + 1.0, pick(z.norm_sqr() < 0.25, near, excess(z + 1.0)))
}

/// Leaves out the base 1 and whole exponents, whose powers are exact.
#[inline(always)]
pub(crate) fn pow(base: C, exponent: C) -> C {
    let is_whole = (exponent.im == 0.0) & (exponent.re.floor() == exponent.re);
    let is_one = (base.re == 1.0) & (base.im == 0.0);
    exp(exponent * log(base)) * covering(!is_whole & !is_one, 1.0)
}

#[inline(always)]
pub(crate) fn sigmoid(z: C) -> C {
    let is_left = z.re < 0.0;
    let small = exp(z * pick(is_left, 1.0, -1.0));
    smith(C::new(pick(is_left, small.re, 1.0), pick(is_left, small.im, 0.0)), small + 1.0)
}

/// `sinh` and `cosh` of the real part, and `sin` and `cos` of the other.
#[inline(always)]
fn waves(z: C, limit: f64) -> [f64; 4] {
    let (sinh, [sin, cos]) = (elementary::sinh(covering(z.re.abs() <= limit, z.re)), sin_cos(z.im));
    [sinh, sinh.mul_add(sinh, 1.0).sqrt(), sin, cos]
}

#[inline(always)]
pub(crate) fn sinh(z: C) -> C {
    let [sinh, cosh, sin, cos] = waves(z, 300.0);
    C::new(sinh * cos, cosh * sin)
}

#[inline(always)]
pub(crate) fn cosh(z: C) -> C {
    let [sinh, cosh, sin, cos] = waves(z, 300.0);
    C::new(cosh * cos, sinh * sin)
}

#[inline(always)]
pub(crate) fn tanh(z: C) -> C {
    let [sinh, cosh, sin, cos] = waves(z, 22.0);
    C::new(sinh * cosh, sin * cos) / (sinh * sinh + cos * cos)
}

#[inline(always)]
fn roots(z: C) -> (C, C) {
    (sqrt(C::new(1.0 - z.re, -z.im)), sqrt(C::new(1.0 + z.re, z.im)))
}

#[inline(always)]
pub(crate) fn asin(z: C) -> C {
    let (a, b) = roots(z);
    C::new(atan2(z.re, a.re * b.re - a.im * b.im), elementary::asinh(a.re * b.im - a.im * b.re))
}

#[inline(always)]
pub(crate) fn acos(z: C) -> C {
    let (a, b) = roots(z);
    C::new(2.0 * atan2(a.re, b.re), elementary::asinh(b.re * a.im - b.im * a.re))
}

#[inline(always)]
pub(crate) fn atanh(z: C) -> C {
    let (x, y) = (z.re.abs(), z.im);
    let re = 0.25 * real_log1p(4.0 * x / square(C::new(1.0 - x, y)));
    C::new(re.copysign(z.re), 0.5 * atan2(2.0 * y, (1.0 - x) * (1.0 + x) - y * y))
}
