//! Special functions of `f64`. Outside its domain each gives NaN.

use std::f64::consts::{FRAC_2_SQRT_PI, PI, SQRT_2};

/// The Bernoulli numbers B2, B4 and so on.
const BERNOULLI: [f64; 10] = [
    1.0 / 6.0,
    -1.0 / 30.0,
    1.0 / 42.0,
    -1.0 / 30.0,
    5.0 / 66.0,
    -691.0 / 2730.0,
    7.0 / 6.0,
    -3617.0 / 510.0,
    43867.0 / 798.0,
    -174_611.0 / 330.0,
];

/// From here on, the series in Bernoulli numbers reach full precision.
pub(super) const ASYMPTOTIC: f64 = 12.0;

/// The sum of `B(k) / divisor(k) / x^k` over even `k`.
fn bernoulli_series(x: f64, divisor: fn(f64) -> f64) -> f64 {
    let terms = BERNOULLI.iter().enumerate().rev();
    terms.fold(0.0, |sum, (index, number)| {
        (sum + number / divisor(2.0 * index as f64 + 2.0)) / (x * x)
    })
}

/// What Stirling's formula lacks of `ln Γ(x)`, for `x` from [`ASYMPTOTIC`] on.
pub(super) fn stirling_remainder(x: f64) -> f64 {
    x * bernoulli_series(x, |k| k * (k - 1.0))
}

pub(crate) fn sigmoid(x: f64) -> f64 {
    let small = (-x.abs()).exp();
    (if x < 0.0 { small } else { 1.0 }) / (1.0 + small)
}

/// NaN at the poles, where the limits from the two sides differ.
pub(crate) fn digamma(mut x: f64) -> f64 {
    if x == 0.0 {
        return f64::NEG_INFINITY;
    }
    if x < 0.0 {
        let fraction = x - x.round();
        return if fraction == 0.0 {
            f64::NAN
        } else {
            digamma(1.0 - x) - PI / (PI * fraction).tan()
        };
    }
    let mut skipped = 0.0;
    while x < ASYMPTOTIC {
        skipped += 1.0 / x;
        x += 1.0;
    }
    x.ln() - 0.5 / x - bernoulli_series(x, |k| k) - skipped
}

/// Hurwitz's function: the sum of `(q + k)^-s` over all whole `k` from 0.
pub(crate) fn zeta(s: f64, mut q: f64) -> f64 {
    if s == 1.0 {
        return f64::INFINITY;
    }
    if s < 1.0 || s.is_nan() || q.is_nan() {
        return f64::NAN;
    }
    if q <= 0.0 {
        let (fraction, even) = (q - q.floor(), s % 2.0 == 0.0);
        if fraction == 0.0 || s.fract() != 0.0 {
            return if even { f64::INFINITY } else { f64::NAN };
        }
        // Mirrored, the terms with a negative base are the start of another such sum.
        let mirrored = zeta(s, q.ceil() - q) - zeta(s, 1.0 - q);
        return zeta(s, fraction) + if even { mirrored } else { -mirrored };
    }
    let mut sum = 0.0;
    let mut term = q.powf(-s);
    while q < ASYMPTOTIC + s {
        sum += term;
        q += 1.0;
        term = q.powf(-s);
        if term <= sum * 1e-18 {
            return sum;
        }
    }
    // A term that has lost its digits would spoil the integral, which is `q` times as large.
    if term < f64::MIN_POSITIVE {
        return sum + q.powf(1.0 - s) / (s - 1.0) + 0.5 * term;
    }
    sum + zeta_tail(s, q, term)
}

/// [`zeta`] for a large `q` by Euler and Maclaurin, from its `first` term.
pub(crate) fn zeta_tail(s: f64, q: f64, first: f64) -> f64 {
    let reciprocal = 1.0 / q;
    let (mut sum, mut term) = (q * first / (s - 1.0) + 0.5 * first, first * s * 0.5 * reciprocal);
    for (index, number) in BERNOULLI.iter().enumerate() {
        if term == 0.0 {
            break;
        }
        sum += number * term;
        let k = 2.0 * index as f64 + 2.0;
        term *=
            (s + k - 1.0) * reciprocal * ((s + k) * reciprocal) * (1.0 / ((k + 1.0) * (k + 2.0)));
    }
    sum
}

/// The `n`th derivative of [`digamma`].
pub(crate) fn polygamma(n: f64, x: f64) -> f64 {
    if n < 0.0 || n.fract() != 0.0 {
        return f64::NAN;
    }
    if n == 0.0 {
        // Unlike `digamma` itself, this has no signed infinity at 0.
        return if x == 0.0 { f64::NAN } else { digamma(x) };
    }
    polygamma_from(n, zeta(n + 1.0, x))
}

/// The same for a positive `n`, from `zeta(n + 1, x)`.
pub(crate) fn polygamma_from(n: f64, zeta: f64) -> f64 {
    let size = libm::tgamma(n + 1.0) * zeta;
    if n % 2.0 == 0.0 { -size } else { size }
}

/// Refines `x` by Halley's method, where `excess` is `erf(x)` less its wanted value.
fn refine_erf_root(mut x: f64, excess: impl Fn(f64) -> f64) -> f64 {
    for _ in 0..3 {
        let step = excess(x) / (FRAC_2_SQRT_PI * (-x * x).exp());
        x -= step / (1.0 + x * step);
    }
    x
}

/// The inverse of `erfc`, for `q` up to a half.
fn erfc_inverse(q: f64) -> f64 {
    if q <= 0.0 {
        return if q == 0.0 { f64::INFINITY } else { f64::NAN };
    }
    if q < 1e-290 {
        // Here `erfc` underflows, but its asymptotic series is exact.
        return (0..8).fold(26.0, |x: f64, _| {
            let series =
                [9.0, 7.0, 5.0, 3.0, 1.0].iter().fold(1.0, |sum, k| 1.0 - sum * k / (2.0 * x * x));
            ((series / (x * PI.sqrt())).ln() - q.ln()).sqrt()
        });
    }
    // Formula 26.2.22 of Abramowitz and Stegun is within 0.003.
    let t = (-2.0 * (0.5 * q).ln()).sqrt();
    let guess = t - (2.30753 + 0.27061 * t) / (1.0 + t * (0.99229 + 0.04481 * t));
    refine_erf_root(guess / SQRT_2, |x| q - libm::erfc(x))
}

pub(crate) fn erfinv(y: f64) -> f64 {
    let size = y.abs();
    let root = match size < 0.5 {
        true => refine_erf_root(size / FRAC_2_SQRT_PI, |x| libm::erf(x) - size),
        false => erfc_inverse(1.0 - size),
    };
    root.copysign(y)
}

/// The quantile of the standard normal distribution.
pub(crate) fn ndtri(p: f64) -> f64 {
    SQRT_2
        * match p {
            ..0.25 => -erfc_inverse(2.0 * p),
            0.75.. => erfc_inverse(2.0 * (1.0 - p)),
            _ => erfinv(2.0 * p - 1.0),
        }
}

/// The modified Bessel function of order 0 or 1 at `x >= 0`, times `e^-x`.
fn scaled_bessel(order: f64, x: f64) -> f64 {
    let sum = |ratio: &dyn Fn(f64) -> f64| {
        let (mut sum, mut term, mut k) = (1.0_f64, 1.0_f64, 1.0);
        while term.abs() > sum * 1e-17 {
            term *= ratio(k);
            sum += term;
            k += 1.0;
        }
        sum
    };
    if x < 22.0 {
        (0.5 * x).powf(order) * sum(&|k| 0.25 * x * x / (k * (k + order))) * (-x).exp()
    } else {
        sum(&|k| ((2.0 * k - 1.0).powi(2) - 4.0 * order) / (8.0 * k * x))
            / (2.0 * PI).sqrt()
            / x.sqrt()
    }
}

pub(crate) fn bessel_i0e(x: f64) -> f64 {
    scaled_bessel(0.0, x.abs())
}

pub(crate) fn bessel_i1e(x: f64) -> f64 {
    scaled_bessel(1.0, x.abs()).copysign(x)
}
