//! Functions of complex numbers, with the branch cuts and special values of C99.
//!
//! `num_complex` has most of these, but its formulas overflow, cancel near 0 and 1, and ignore the
//! sign of zero on a cut.

use std::f64::consts::{FRAC_PI_2, LN_2};

use num_complex::{Complex32, Complex64 as C};

use super::real::pick;

pub(super) const ONE: C = C::new(1.0, 0.0);

/// Beyond this size, squares overflow and adding 1 changes nothing.
const HUGE: f64 = 1e150;

/// `a * b`, where a zero `b` wins over an infinite or NaN `a`.
fn times(a: f64, b: f64) -> f64 {
    if b == 0.0 && !a.is_finite() { b * a.signum().max(-1.0) } else { a * b }
}

pub(crate) fn times_i(z: C) -> C {
    C::new(-z.im, z.re)
}

pub(crate) fn over_i(z: C) -> C {
    C::new(z.im, -z.re)
}

fn is_zero(z: C) -> bool {
    z.re == 0.0 && z.im == 0.0
}

fn is_infinite(z: C) -> bool {
    z.re.is_infinite() || z.im.is_infinite()
}

/// Smith's method of division, which does not overflow on the way.
#[inline(always)]
pub(crate) fn smith(a: C, b: C) -> C {
    let is_flat = b.re.abs() >= b.im.abs();
    let (large, small) = (pick(is_flat, b.re, b.im), pick(is_flat, b.im, b.re));
    let ratio = small / large;
    let (along, across) = (pick(is_flat, 1.0, ratio), pick(is_flat, ratio, 1.0));
    C::new(a.re * along + a.im * across, a.im * along - a.re * across) / (large + small * ratio)
}

/// [`smith`] with one division, for parts that are `f32`, whose squares cannot overflow. Turning the
/// divisor's larger part positive gives zeros the same signs.
#[inline(always)]
pub(crate) fn single_quotient(a: C, b: C) -> C {
    let sign = 1.0_f64.copysign(pick(b.re.abs() >= b.im.abs(), b.re, b.im));
    a * (b * sign).conj() * (sign / b.norm_sqr())
}

pub(crate) fn div(a: C, b: C) -> C {
    let quotient = smith(a, b);
    if !(quotient.re.is_nan() && quotient.im.is_nan()) {
        return quotient;
    }
    let unit = |x: f64| f64::from(x.is_infinite()).copysign(x);
    if is_zero(b) {
        a * f64::INFINITY.copysign(b.re)
    } else if is_infinite(a) && b.is_finite() {
        C::new(unit(a.re), unit(a.im)) * b.conj() * f64::INFINITY
    } else if is_infinite(b) && a.is_finite() {
        a * C::new(unit(b.re), -unit(b.im)) * 0.0
    } else {
        quotient
    }
}

/// The squares of `f32` parts are exact in `f64` and cannot overflow, so no scaling is needed.
#[inline(always)]
pub(crate) fn single_abs(z: Complex32) -> f32 {
    let size = C::new(z.re.into(), z.im.into()).norm_sqr().sqrt() as f32;
    if z.re.is_infinite() | z.im.is_infinite() { f32::INFINITY } else { size }
}

pub(crate) fn sign(z: C) -> C {
    if is_zero(z) { z } else { z / z.norm() }
}

pub(crate) fn sqrt(z: C) -> C {
    if z.im.is_infinite() {
        return C::new(f64::INFINITY, z.im);
    }
    if is_zero(z) {
        return C::new(0.0, z.im);
    }
    let root = match z.re.abs().max(z.im.abs()) {
        HUGE.. => 0.25,
        ..1e-150 => 2.0_f64.powi(100),
        _ => 1.0,
    };
    let scaled = z * (root * root);
    let larger = (0.5 * (scaled.re.abs() + scaled.norm())).sqrt() / root;
    let smaller = z.im.abs() / (2.0 * larger);
    if z.re >= 0.0 {
        C::new(larger, smaller.copysign(z.im))
    } else {
        C::new(smaller, larger.copysign(z.im))
    }
}

pub(crate) fn rsqrt(z: C) -> C {
    div(ONE, sqrt(z))
}

/// The principal root.
pub(crate) fn cbrt(z: C) -> C {
    let (size, (sin, cos)) = (z.norm().cbrt(), (z.arg() / 3.0).sin_cos());
    C::new(size * cos, times(size, sin))
}

/// `e^x * (a + bi)`, which may be finite where `e^x` is not.
fn grown(x: f64, a: f64, b: f64) -> C {
    let (first, second) =
        if x > 700.0 { ((0.5 * x).exp(), (0.5 * x).exp()) } else { (x.exp(), 1.0) };
    C::new(times(second, times(first, a)), times(second, times(first, b)))
}

pub(crate) fn exp(z: C) -> C {
    if z.re.is_infinite() && !z.im.is_finite() {
        return if z.re < 0.0 { C::new(0.0, 0.0) } else { C::new(z.re, f64::NAN) };
    }
    grown(z.re, z.im.cos(), z.im.sin())
}

pub(crate) fn expm1(z: C) -> C {
    if z.re.abs() > 1.0 {
        return exp(z) - 1.0;
    }
    let half = (0.5 * z.im).sin();
    C::new(z.re.exp_m1() * z.im.cos() - 2.0 * half * half, times(z.re.exp(), z.im.sin()))
}

pub(crate) fn log(z: C) -> C {
    let (large, small) = (z.re.abs().max(z.im.abs()), z.re.abs().min(z.im.abs()));
    let size = match large {
        _ if z.is_nan() => z.norm(),
        0.5..2.0 => 0.5 * small.mul_add(small, large.mul_add(large, -1.0)).ln_1p(),
        HUGE.. => (z * 0.5).norm().ln() + LN_2,
        _ => z.norm().ln(),
    };
    C::new(size, z.arg())
}

pub(crate) fn log1p(z: C) -> C {
    if z.norm() < 0.5 {
        let size = z.im.mul_add(z.im, z.re * (2.0 + z.re));
        return C::new(0.5 * size.ln_1p(), z.im.atan2(1.0 + z.re));
    }
    log(z + 1.0)
}

pub(crate) fn pow(base: C, exponent: C) -> C {
    if is_zero(exponent) || base == ONE {
        return ONE;
    }
    if is_zero(base) && exponent.re > 0.0 {
        return C::new(0.0, 0.0);
    }
    if exponent.im == 0.0 && exponent.re.fract() == 0.0 && exponent.re.abs() <= 16.0 {
        // Small whole powers of whole numbers stay exact.
        let power = base.powu(exponent.re.abs() as u32);
        if power.is_finite() && !is_zero(power) {
            return if exponent.re < 0.0 { div(ONE, power) } else { power };
        }
    }
    let logarithm = log(base);
    let angle = exponent.re * logarithm.im + times(logarithm.re, exponent.im);
    exp(C::new(exponent.re * logarithm.re - exponent.im * logarithm.im, angle))
}

pub(crate) fn sigmoid(z: C) -> C {
    if z.re < 0.0 { div(exp(z), exp(z) + 1.0) } else { div(ONE, exp(-z) + 1.0) }
}

pub(crate) fn sinh(z: C) -> C {
    let (sin, cos) = z.im.sin_cos();
    if z.re.abs() > 700.0 {
        return grown(z.re.abs(), 0.5 * cos * z.re.signum(), 0.5 * sin);
    }
    C::new(times(cos, z.re.sinh()), times(z.re.cosh(), sin))
}

pub(crate) fn cosh(z: C) -> C {
    let (sin, cos) = z.im.sin_cos();
    if z.re.abs() > 700.0 {
        return grown(z.re.abs(), 0.5 * cos, 0.5 * sin * z.re.signum());
    }
    let im = if z.re == 0.0 { times(sin, z.re) } else { times(z.re.sinh(), sin) };
    C::new(z.re.cosh() * cos, im)
}

pub(crate) fn tanh(z: C) -> C {
    let (sin, cos) = z.im.sin_cos();
    if z.re.abs() > 22.0 {
        return C::new(z.re.signum(), times(4.0 * sin * cos, (-2.0 * z.re.abs()).exp()));
    }
    let sinh = z.re.sinh();
    let divisor = sinh * sinh + cos * cos;
    C::new(sinh * z.re.cosh() / divisor, times(divisor.recip(), sin * cos))
}

/// `sqrt(1 - z)` and `sqrt(1 + z)`, from which Kahan's formulas for the inverse functions start.
fn roots(z: C) -> (C, C) {
    (sqrt(C::new(1.0 - z.re, -z.im)), sqrt(C::new(1.0 + z.re, z.im)))
}

pub(crate) fn asin(z: C) -> C {
    if z.norm() > HUGE {
        return C::new(z.re.atan2(z.im.abs()), (log(z).re + LN_2).copysign(z.im));
    }
    let (a, b) = roots(z);
    C::new(z.re.atan2(a.re * b.re - a.im * b.im), libm::asinh(a.re * b.im - a.im * b.re))
}

pub(crate) fn acos(z: C) -> C {
    if z.norm() > HUGE {
        return C::new(z.arg().abs(), (log(z).re + LN_2).copysign(-z.im));
    }
    let (a, b) = roots(z);
    C::new(2.0 * a.re.atan2(b.re), libm::asinh(b.re * a.im - b.im * a.re))
}

pub(crate) fn atanh(z: C) -> C {
    if z.norm() > HUGE {
        let re = if is_infinite(z) { 0.0_f64.copysign(z.re) } else { div(ONE, z).re };
        return C::new(re, if z.im.is_nan() { z.im } else { FRAC_PI_2.copysign(z.im) });
    }
    let (x, y) = (z.re.abs(), z.im);
    let distance = (1.0 - x).hypot(y);
    let re = match distance < 1.0 / HUGE {
        true => 0.5 * (LN_2 - distance.ln()),
        false => 0.25 * (4.0 * x / (distance * distance)).ln_1p(),
    };
    let im = 0.5 * (2.0 * y).atan2((1.0 - x) * (1.0 + x) - y * y);
    C::new(re.copysign(z.re), im)
}

/// `-i log((x + iy) / sqrt(x² + y²))`.
pub(crate) fn atan2(y: C, x: C) -> C {
    over_i(log(div(x + times_i(y), sqrt(x * x + y * y))))
}
