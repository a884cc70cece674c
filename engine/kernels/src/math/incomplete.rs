//! The regularised incomplete gamma and beta functions. Outside its domain each gives NaN.

use std::f64::consts::TAU;

use super::special::{ASYMPTOTIC, stirling_remainder};

/// A series or continued fraction that has not settled after this many terms gives NaN.
const MOST_TERMS: u32 = 100_000;

/// From this order on, two terms of Temme's uniform expansion are as good as the series.
const UNIFORM_ORDER: f64 = 1e6;

/// `first + a(1) / (b(1) + a(2) / (b(2) + ...))`, by Lentz's method.
fn continued_fraction(first: f64, terms: impl Fn(u32) -> (f64, f64)) -> f64 {
    let nonzero = |x: f64| if x.abs() < 1e-300 { 1e-300 } else { x };
    let mut value = nonzero(first);
    let (mut upper, mut lower) = (value, 0.0);
    for index in 1..MOST_TERMS {
        let (a, b) = terms(index);
        (upper, lower) = (nonzero(b + a / upper), 1.0 / nonzero(b + a * lower));
        value *= upper * lower;
        if (upper * lower - 1.0).abs() <= f64::EPSILON || value.is_nan() {
            return value;
        }
    }
    f64::NAN
}

/// `x / a - 1 - ln(x / a)`, without cancellation where `x` is near `a`.
fn log_deficit(a: f64, x: f64) -> f64 {
    let excess = (x - a) / a;
    if excess.abs() > 0.1 {
        return excess - (x / a).ln();
    }
    excess * excess * (2..20).rev().fold(0.0, |sum, k| 1.0 / f64::from(k) - excess * sum)
}

/// `x^a e^-x / Γ(a)`.
fn gamma_density(a: f64, x: f64) -> f64 {
    if a < ASYMPTOTIC {
        return (a * x.ln() - x - libm::lgamma(a)).exp();
    }
    (a / TAU).sqrt() * (-a * log_deficit(a, x) - stirling_remainder(a)).exp()
}

/// The lower and the upper function, which add up to 1.
fn gamma_parts(a: f64, x: f64) -> (f64, f64) {
    if !(a > 0.0 && x >= 0.0) || (a.is_infinite() && x.is_infinite()) {
        return (f64::NAN, f64::NAN);
    }
    if x == 0.0 || a.is_infinite() {
        return (0.0, 1.0);
    }
    if x.is_infinite() {
        return (1.0, 0.0);
    }
    let density = gamma_density(a, x);
    if density == 0.0 {
        return if x < a { (0.0, 1.0) } else { (1.0, 0.0) };
    }
    if a >= UNIFORM_ORDER {
        let eta = (2.0 * log_deficit(a, x)).sqrt().copysign(x - a);
        let first = -1.0 / 3.0 + eta * (1.0 / 12.0 + eta * (-2.0 / 135.0 + eta / 864.0));
        let second = -1.0 / 540.0 - eta / 288.0;
        let correction = (-0.5 * a * eta * eta).exp() / (TAU * a).sqrt() * (first + second / a);
        let z = eta * (0.5 * a).sqrt();
        return (0.5 * libm::erfc(-z) - correction, 0.5 * libm::erfc(z) + correction);
    }
    if x > a + 1.0 {
        let terms = |k: f64| (k * (a - k), x + 2.0 * k + 1.0 - a);
        let upper = density / continued_fraction(x + 1.0 - a, |index| terms(index.into()));
        return (1.0 - upper, upper);
    }
    let (mut sum, mut term, mut divisor) = (1.0, 1.0, a);
    while term > sum * 1e-17 {
        divisor += 1.0;
        term *= x / divisor;
        sum += term;
    }
    let lower = (density * sum / a).min(1.0);
    (lower, 1.0 - lower)
}

/// The lower function. It is 0 at `x = 0`, whatever `a` is.
pub(crate) fn igamma(a: f64, x: f64) -> f64 {
    if x == 0.0 && !a.is_nan() { 0.0 } else { gamma_parts(a, x).0 }
}

pub(crate) fn igammac(a: f64, x: f64) -> f64 {
    gamma_parts(a, x).1
}

pub(crate) fn betainc(a: f64, b: f64, x: f64) -> f64 {
    if !(a >= 0.0 && b > 0.0 && (0.0..=1.0).contains(&x)) {
        return f64::NAN;
    }
    if a == 0.0 {
        return 1.0;
    }
    if x == 0.0 || x == 1.0 {
        return x;
    }
    let beta = libm::lgamma(a) + libm::lgamma(b) - libm::lgamma(a + b);
    let density = (a * x.ln() + b * (-x).ln_1p() - beta).exp();
    let tail = |a: f64, b: f64, x: f64| {
        let fraction = continued_fraction(1.0, |index| {
            let (k, m) = (f64::from(index), f64::from(index / 2));
            let factor = if index % 2 == 0 { m * (b - m) } else { -(a + m) * (a + b + m) };
            (factor * x / ((a + k - 1.0) * (a + k)), 1.0)
        });
        density / (a * fraction)
    };
    // The fraction settles quickly only below the mean.
    if x < (a + 1.0) / (a + b + 2.0) { tail(a, b, x) } else { 1.0 - tail(b, a, 1.0 - x) }
}
