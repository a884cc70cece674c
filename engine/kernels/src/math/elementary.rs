//! Functions of `f32` and `f64` with no branches, so that a loop over them is vectorised.
//!
//! They need fused multiply-adds. Each gives NaN for the rare arguments that it does not cover, and
//! its loop then asks the C library. `docs/planner.md` states their errors.

use super::real::{Real, at_least, at_most, covering, exact_product, exact_sum, pick, polynomial};

/// `[n, r]`, where `x` is about `n ln 2[0] + r`. `r` is exact.
#[inline(always)]
fn reduce_by_ln_2<T: Real>(x: T) -> [T; 2] {
    let n = x.fma(T::LOG2_E[0], T::ROUNDER) - T::ROUNDER;
    [n, (-n).fma(T::LN_2[0], x)]
}

/// `e^(x + low)`, where `low` is no more than a rounding error of `x`.
#[inline(always)]
pub(super) fn exp_of_sum<T: Real>(x: T, low: T) -> T {
    let ([least, _, greatest], one) = (T::EXP_RANGE, T::of(1.0));
    let [n, r] = reduce_by_ln_2(at_least(at_most(x, greatest), least));
    let (low, [sum, lost]) = ((-n).fma(T::LN_2[1], low), exact_sum(one, r));
    let rest = (r * r).fma(polynomial(r, T::EXP), lost);
    let fraction = sum + low.fma(sum + rest, rest);
    // Each of the two factors is normal even if the result is not.
    let half = n.fma(T::of(0.5), T::ROUNDER);
    let other = n - (half - T::ROUNDER) + T::ROUNDER;
    fraction * half.power_of_two() * other.power_of_two()
}

/// `[2^n, small]`, where `e^x` is `2^n (1 + small)`.
#[inline(always)]
fn exp_parts<T: Real>(x: T) -> [T; 2] {
    let [n, r] = reduce_by_ln_2(x);
    let (r, power) = ((-n).fma(T::LN_2[1], r), (n + T::ROUNDER).power_of_two());
    [power, (r * r).fma(polynomial(r, T::EXP), r)]
}

/// Does not cover results near either end of the range, but does those that are 0.
#[inline(always)]
pub(crate) fn exp<T: Real>(x: T) -> T {
    let ([least, limit, _], zero) = (T::EXP_RANGE, T::of(0.0));
    // Working on 0 instead spares masked scores the processor's slow path for underflow.
    let [power, small] = exp_parts(pick(x < least, zero, x));
    pick(x < least, zero, covering(x.abs() < limit, small.fma(power, power)))
}

#[inline(always)]
pub(crate) fn expm1<T: Real>(x: T) -> T {
    let [power, small] = exp_parts(at_least(x, T::of(-40.0)));
    covering(x < T::EXP_RANGE[1], small.fma(power, power - T::of(1.0)).copysign(x))
}

/// From `e^-|x|`, which cannot overflow.
#[inline(always)]
pub(crate) fn sigmoid<T: Real>(x: T) -> T {
    let (small, one) = (exp(-x.abs()), T::of(1.0));
    pick(x < T::of(0.0), small, one) / (small + one)
}

#[inline(always)]
pub(crate) fn tanh<T: Real>(x: T) -> T {
    let grown = expm1(T::of(2.0) * at_most(x.abs(), T::of(20.0)));
    (grown / (grown + T::of(2.0))).copysign(x)
}

#[inline(always)]
pub(crate) fn sinh<T: Real>(x: T) -> T {
    let grown = expm1(x.abs());
    (T::of(0.5) * (grown + grown / (grown + T::of(1.0)))).copysign(x)
}

#[inline(always)]
pub(crate) fn cosh<T: Real>(x: T) -> T {
    let (power, half) = (exp(x.abs()), T::of(0.5));
    power.fma(half, half / power)
}

/// `[n, f, tail]`, where `ln x` is `n ln 2 + f + tail`, and `tail` is under a quarter of `f`.
#[inline(always)]
fn log_parts<T: Real>(x: T) -> [T; 3] {
    let [n, near_one] = x.split();
    let f = near_one - T::of(1.0);
    // The logarithm is `2 atanh(s)`, and `2 s` is `f - (1 - s) f^2 / 2`.
    let (s, half_square) = (f / (f + T::of(2.0)), T::of(0.5) * f * f);
    let tail = s.fma((s * s).fma(polynomial(s * s, T::LOG), half_square), -half_square);
    [covering((x >= T::MIN_POSITIVE) & (x <= T::MAX), n), f, tail]
}

#[inline(always)]
fn natural<T: Real>([n, f, tail]: [T; 3]) -> T {
    n.fma(T::LN_2[0], f + n.fma(T::LN_2[1], tail))
}

#[inline(always)]
pub(crate) fn log<T: Real>(x: T) -> T {
    natural(log_parts(x))
}

/// With a correction for what the sum `1 + x` loses.
#[inline(always)]
pub(crate) fn log1p<T: Real>(x: T) -> T {
    let sum = x + T::of(1.0);
    let [n, f, tail] = log_parts(sum);
    let lost = (x - (sum - T::of(1.0))) / sum;
    pick(sum == T::of(1.0), x, natural([n, f, tail + lost]))
}

/// The logarithm to the base in which those of 2 and of `e` are as given. Only its last addition
/// rounds much, so the base's own powers have exact results.
#[inline(always)]
fn log_in_base<T: Real>(x: T, of_two: [T; 2], of_e: [T; 2]) -> T {
    let [n, f, tail] = log_parts(x);
    let ([whole, whole_low], [part, part_low]) =
        (exact_product(n, of_two[0]), exact_product(f, of_e[0]));
    let [sum, lost] = exact_sum(whole, part);
    let low = n.fma(of_two[1], whole_low) + f.fma(of_e[1], part_low) + lost;
    sum + tail.fma(of_e[0], low)
}

#[inline(always)]
pub(crate) fn log2<T: Real>(x: T) -> T {
    log_in_base(x, [T::of(1.0), T::of(0.0)], T::LOG2_E)
}

#[inline(always)]
pub(crate) fn log10<T: Real>(x: T) -> T {
    log_in_base(x, T::LOG10_2, T::LOG10_E)
}

#[inline(always)]
pub(crate) fn asinh<T: Real>(x: T) -> T {
    let (size, one) = (x.abs(), T::of(1.0));
    log1p(size + size * size / (one + size.fma(size, one).sqrt())).copysign(x)
}

#[inline(always)]
pub(crate) fn acosh<T: Real>(x: T) -> T {
    let excess = x - T::of(1.0);
    covering(x >= T::of(1.0), log1p(excess + excess.fma(excess, excess + excess).sqrt()))
}

#[inline(always)]
pub(crate) fn atanh<T: Real>(x: T) -> T {
    let size = x.abs();
    (T::of(0.5) * log1p((size + size) / (T::of(1.0) - size))).copysign(x)
}

/// `[n + ROUNDER, sine, cosine]` of what remains of `x` after `n` quarter turns.
#[inline(always)]
fn quarter_turns<T: Real>(x: T) -> [T; 3] {
    let rounded = x.fma(T::of(std::f64::consts::FRAC_2_PI), T::ROUNDER);
    let n = covering(x.abs() <= T::LARGEST_ANGLE, T::ROUNDER - rounded);
    let r = n.fma(T::HALF_PI[2], n.fma(T::HALF_PI[1], n.fma(T::HALF_PI[0], x)));
    let square = r * r;
    let sine = (square * r).fma(polynomial(square, T::SIN), r);
    let cosine = square.fma(square.fma(polynomial(square, T::COS), T::of(-0.5)), T::of(1.0));
    [rounded, pick(x == T::of(0.0), x, sine), cosine]
}

#[inline(always)]
fn turned_sine<T: Real>([turns, sine, cosine]: [T; 3]) -> T {
    let value = pick(turns.has_bit(0), cosine, sine);
    pick(turns.has_bit(1), -value, value)
}

#[inline(always)]
pub(crate) fn sin<T: Real>(x: T) -> T {
    turned_sine(quarter_turns(x))
}

#[inline(always)]
pub(crate) fn cos<T: Real>(x: T) -> T {
    sin_cos(x)[1]
}

#[inline(always)]
pub(super) fn sin_cos<T: Real>(x: T) -> [T; 2] {
    let [turns, sine, cosine] = quarter_turns(x);
    [turned_sine([turns, sine, cosine]), turned_sine([turns + T::of(1.0), sine, cosine])]
}

#[inline(always)]
pub(crate) fn tan<T: Real>(x: T) -> T {
    let [turns, sine, cosine] = quarter_turns(x);
    let is_odd = turns.has_bit(0);
    pick(is_odd, -cosine, sine) / pick(is_odd, sine, cosine)
}

/// So many quarter turns, which must be 0, 1 or 2, plus `angle`.
#[inline(always)]
fn after_turns<T: Real>(turns: T, angle: T) -> T {
    turns.fma(T::HALF_PI[0], turns.fma(T::HALF_PI[1], angle))
}

#[inline(always)]
pub(crate) fn atan2<T: Real>(y: T, x: T) -> T {
    let (zero, one) = (T::of(0.0), T::of(1.0));
    let (is_steep, is_left) = (y.abs() > x.abs(), one.copysign(x) < zero);
    let (less, greater) = (pick(is_steep, x, y).abs(), pick(is_steep, y, x).abs());
    let ratio = less / pick(greater == zero, one, greater);
    let square = ratio * ratio;
    let angle = (square * ratio).fma(polynomial(square, T::ATAN), ratio);
    // A diagonal is common, and its angle is expected to be just right.
    let angle = pick(ratio == one, T::of(0.5) * T::HALF_PI[0], angle);
    let turns = pick(is_steep, one, pick(is_left, T::of(2.0), zero));
    after_turns(turns, pick(is_steep == is_left, angle, -angle)).copysign(y)
}

#[inline(always)]
pub(crate) fn atan<T: Real>(x: T) -> T {
    atan2(x, T::of(1.0))
}

/// Whether `|x|` is over a half. If so its arc cosine comes with that, and otherwise its arc sine.
#[inline(always)]
fn arc<T: Real>(x: T) -> (bool, T) {
    let (size, half) = (x.abs(), T::of(0.5));
    let is_large = size > half;
    let square = pick(is_large, size.fma(-half, half), size * size);
    let sine = pick(is_large, square.sqrt(), size);
    let angle = (square * sine).fma(polynomial(square, T::ASIN), sine);
    (is_large, pick(is_large, angle + angle, angle))
}

#[inline(always)]
pub(crate) fn asin<T: Real>(x: T) -> T {
    let (is_large, angle) = arc(x);
    pick(is_large, after_turns(T::of(1.0), -angle), angle).copysign(x)
}

#[inline(always)]
pub(crate) fn acos<T: Real>(x: T) -> T {
    let (is_large, angle) = arc(x);
    let turns = pick(is_large, pick(x < T::of(0.0), T::of(2.0), T::of(0.0)), T::of(1.0));
    after_turns(turns, angle.copysign(pick(is_large, x, -x)))
}

/// Is exact. It covers quotients that are small enough to be counted.
#[inline(always)]
pub(crate) fn rem<T: Real>(a: T, b: T) -> T {
    let quotient = a.abs() / b.abs();
    let rest = (-quotient.floor()).fma(b.abs(), a.abs());
    // The division may have rounded up to a whole number.
    covering(quotient < T::WHOLE, pick(rest < T::of(0.0), rest + b.abs(), rest).copysign(a))
}

/// The remainder `rest` with the sign of its divisor.
#[inline(always)]
pub(crate) fn floored<T: Real>(rest: T, divisor: T) -> T {
    let zero = T::of(0.0);
    pick((rest != zero) & ((rest < zero) != (divisor < zero)), rest + divisor, rest)
}
