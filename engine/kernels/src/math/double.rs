//! More functions in the manner of [`elementary`](super::elementary), for `f64` alone. Narrower
//! types borrow them.

use std::f64::consts::{LN_2, SQRT_2};

use super::elementary::{exp, exp_of_sum, log};
use super::real::{
    Fits, Real, at_least, at_most, covering, exact_product, exact_sum, pick, polynomial,
};

/// The logarithm as a sum of two parts, to about 64 bits, for a positive and normal `x`.
#[inline(always)]
fn fine_log(x: f64) -> [f64; 2] {
    const TWO_THIRDS: [f64; 2] = [2.0 / 3.0, 3.700743415417188e-17];
    // `(2 atanh(s) - 2 s - 2 s^3 / 3) / s^5` in `s^2`.
    #[rustfmt::skip]
    const SERIES: [f64; 8] = [
        0.11723710329431089, 0.11706181517158074, 0.13334806914288386, 0.15384594917928573,
        0.18181818335852384, 0.2222222222165363, 0.2857142857142937, 0.4,
    ];
    let [n, m] = x.split();
    let ([sum, sum_low], f) = (exact_sum(2.0, m - 1.0), m - 1.0);
    let reciprocal = 1.0 / sum;
    let s = f * reciprocal;
    let s_low = (-s).fma(sum_low, (-s).fma(sum, f)) * reciprocal;
    let [square, square_low] = exact_product(s, s);
    let [cube, cube_low] = exact_product(square, s);
    let [second, second_low] = exact_product(cube, TWO_THIRDS[0]);
    let factor = square.fma(polynomial(square, &SERIES), TWO_THIRDS[1]);
    let low = square_low.fma(s, cube_low).fma(TWO_THIRDS[0], cube.fma(factor, second_low));
    let low = s_low.fma(square.fma(2.0, 2.0), low);
    let [fraction, fraction_low] = exact_sum(2.0 * s, second);
    let [whole, whole_low] = exact_product(n, LN_2);
    let [total, total_low] = exact_sum(whole, fraction);
    exact_sum(total, n.fma(f64::LN_2[1], whole_low) + total_low + (fraction_low + low))
}

/// Covers positive, normal bases.
#[inline(always)]
pub(crate) fn pow(base: f64, exponent: f64) -> f64 {
    let [high, low] = fine_log(base);
    let [product, product_low] = exact_product(high, exponent);
    let is_covered = (f64::MIN_POSITIVE..=f64::MAX).contains(&base) & (product.abs() < 700.0);
    covering(is_covered, exp_of_sum(product, low.fma(exponent, product_low)))
}

/// One step of Newton's method with an exact residual, so that the roots of cubes are exact.
#[inline(always)]
pub(crate) fn cbrt(x: f64) -> f64 {
    let size = x.abs();
    let near = exp(log(size) * (1.0 / 3.0));
    let [square, square_low] = exact_product(near, near);
    let excess = square_low.fma(near, square.fma(near, -size));
    covering(size > 1e-280, (near - excess / (3.0 * square)).copysign(x))
}

/// `erf(x)` for `x` up to 1 in size.
#[inline(always)]
fn near_erf(x: f64) -> f64 {
    // `erf(x) / x - 1` in `x^2`.
    #[rustfmt::skip]
    const SERIES: [f64; 12] = [
        -7.798543850549947e-10, 1.3721520406351094e-08, -1.6208829856810202e-07,
        1.6447471190594618e-06, -1.4924740785377576e-05, 0.00012055295112667001,
        -0.0008548325982543225, 0.005223977607269946, -0.026866170643256995, 0.1128379167094513,
        -0.37612638903183543, 0.12837916709551256,
    ];
    x.fma(polynomial(x * x, &SERIES), x)
}

/// `erfc(x)` for `x` from a half on.
#[inline(always)]
fn far_erfc(x: f64) -> f64 {
    // `(x + 1 / 2) e^(x^2) erfc(x)` in `(x - 3) / (x + 3)`.
    #[rustfmt::skip]
    const SERIES: [f64; 22] = [
        -7.580876016698997e-09, 1.1336123181110187e-08, 5.556283282704014e-08,
        -6.051420553226798e-08, -3.1459178784817606e-07, 1.720395828625494e-07,
        1.740612905585969e-06, -3.6329751655052543e-07, -1.0052137091486425e-05,
        2.4741389402959626e-06, 6.25501638643064e-05, -5.257980557104037e-05,
        -0.0003899162162814489, 0.0009443451703716218, 0.0012646959159727065, -0.011885257458778123,
        0.03415401367155611, -0.05963683170767214, 0.06482257935139119, -0.023781147176725127,
        -0.06781055306229067, 0.6265040291348648,
    ];
    let x = at_most(x, 27.3);
    let [square, square_low] = exact_product(x, x);
    polynomial((x - 3.0) / (x + 3.0), &SERIES) / (x + 0.5) * exp_of_sum(-square, -square_low)
}

#[inline(always)]
pub(crate) fn erf(x: f64) -> f64 {
    let size = x.abs();
    pick(size < 1.0, near_erf(size), 1.0 - far_erfc(at_most(size, 6.0))).copysign(x)
}

#[inline(always)]
pub(crate) fn erfc(x: f64) -> f64 {
    let tail = far_erfc(x.abs());
    pick(x.abs() < 0.5, 1.0 - near_erf(x), pick(x < 0.0, 2.0 - tail, tail))
}

/// `erfinv(x) / x` from `1 - x^2`, as fits in its logarithm and, near the ends, in the root of that
/// (Giles, 2010). The last 1e-7 at either end is not covered.
#[inline(always)]
fn erfinv_factor(rest: f64) -> f64 {
    #[rustfmt::skip]
    const NEAR: [f64; 24] = [
        3.1905586173417536e-21, -1.062661045960373e-21, -3.4715307676023003e-19,
        1.1472892499658116e-18, 1.5506009496679205e-17, -1.301058090875769e-16,
        -3.933508641199522e-17, 6.5955746141136816e-15, -4.0020617748552674e-14,
        -8.117720363510667e-14, 2.6305301926231066e-12, -1.2976921089952883e-11,
        -5.4143045472080583e-11, 1.0512182736096884e-09, -4.1126604066482585e-09,
        -2.9070382513851824e-08, 4.2347881677716927e-07, -1.365469184753234e-06,
        -1.3882523393920442e-05, 0.00018673420802445552, -0.0007407025341546572,
        -0.006033670871427803, 0.24015818242558834, 1.6536545626831027,
    ];
    #[rustfmt::skip]
    const FAR: [f64; 20] = [
        -1.5294532436152358e-08, 6.854906430026906e-10, 1.3155760748321638e-07,
        -2.7131624527580294e-07, -2.7584506876359507e-08, 1.498682725581901e-06,
        -3.985726034382243e-06, 2.925746394013068e-06, 1.2465035568283125e-05,
        -4.73189897999412e-05, 6.828711576985263e-05, 2.403125811582288e-05, -0.0003550378135746499,
        0.0009532893636238467, -0.0016882755354636595, 0.0024914420969882754, -0.003751208508224261,
        0.005370914553571544, 1.0052589676941655, 3.0838856104922208,
    ];
    let w = -log(rest);
    let (near, far) = (polynomial(w - 3.125, &NEAR), polynomial(w.abs().sqrt() - 3.25, &FAR));
    covering(w <= 16.0, pick(w < 6.25, near, far))
}

#[inline(always)]
pub(crate) fn erfinv(x: f64) -> f64 {
    x * erfinv_factor((-x).fma(x, 1.0))
}

#[inline(always)]
pub(crate) fn ndtri(p: f64) -> f64 {
    SQRT_2 * p.fma(2.0, -1.0) * erfinv_factor(4.0 * (-p).fma(p, p))
}

/// Covers positive arguments. Small ones are moved near 2, and large ones take Stirling's formula.
#[inline(always)]
pub(crate) fn lgamma(x: f64) -> f64 {
    // `lgamma(2 + t) / t` in `t`, up to a half in size.
    #[rustfmt::skip]
    const NEAR_TWO: [f64; 18] = [
        2.7880013392491846e-07, -5.812501250599261e-07, 9.199898075671394e-07,
        -1.9741884532905586e-06, 4.3847319318293745e-06, -9.456338120610123e-06,
        2.0505584372896933e-05, -4.492371708374659e-05, 9.945767440096764e-05,
        -0.00022315497868931946, 0.0005096695153484373, -0.0011927539009204018,
        0.002890510331036772, -0.007385551028937974, 0.020580808427780335, -0.0673523010531956,
        0.32246703342411326, 0.42278433509846713,
    ];
    // `x` times what the formula lacks, in `1 / x^2`.
    #[rustfmt::skip]
    const STIRLING: [f64; 6] = [
        -0.001621305545420105, 0.000836108357933487, -0.0005951873236931801, 0.0007936505851142003,
        -0.0027777777774630023, 0.08333333333333326,
    ];
    /// `(ln(2 pi) - 1) / 2`.
    const OFFSET: f64 = 0.4189385332046727;
    let (is_large, n) = (x >= 7.5, (x + 0.5).floor());
    let t = x - n;
    let mut product = pick(n == 0.0, x.fma(x, x), pick(is_large | (n == 1.0), x, 1.0));
    for step in [2.0, 3.0, 4.0, 5.0, 6.0] {
        product *= pick((n > step) & !is_large, t + step, 1.0);
    }
    let (logarithm, reciprocal) = (log(product), 1.0 / at_least(x, 7.5));
    let small = t.fma(polynomial(t, &NEAR_TWO), pick(n < 2.0, 0.0 - logarithm, logarithm));
    let remainder = reciprocal.fma(polynomial(reciprocal * reciprocal, &STIRLING), OFFSET);
    covering(x > 0.0, pick(is_large, (x - 0.5).fma(logarithm - 1.0, remainder), small))
}

/// Covers positive arguments: a series at `x + 8`, less the eight steps to there as one fraction.
#[inline(always)]
pub(crate) fn digamma(x: f64) -> f64 {
    // `x^2 (ln x - 1 / 2x - digamma(x))` in `1 / x^2`.
    #[rustfmt::skip]
    const SERIES: [f64; 6] = [
        -0.01771573226494119, 0.007519267231648388, -0.004166220105280843, 0.003968252356593914,
        -0.008333333331195571, 0.08333333333333287,
    ];
    let (mut numerator, mut denominator) = (1.0, x);
    for step in [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0] {
        (numerator, denominator) = (numerator.fma(x + step, denominator), denominator * (x + step));
    }
    let reciprocal = 1.0 / (x + 8.0);
    let rest = reciprocal * reciprocal.fma(polynomial(reciprocal * reciprocal, &SERIES), 0.5);
    covering((x > 0.0) & (x < 1e30), log(x + 8.0) - numerator / denominator - rest)
}

/// Covers all but the largest arguments, with one fit.
#[inline(always)]
pub(crate) fn bessel_i0e(x: f64) -> f64 {
    // The function times `sqrt(x + 1)`, in `(x - 7) / (x + 7)`.
    #[rustfmt::skip]
    const SERIES: [f64; 44] = [
        0.0001974557735328709, 3.231321198091287e-05, -0.0020703266323591992,
        -0.0006035832746939581, 0.010146939515986888, 0.004271425131001353, -0.03058569046863015,
        -0.01719287484016372, 0.06268296095224601, 0.04577516046829409, -0.09042804774675942,
        -0.08670889820424839, 0.08971673916941462, 0.12083454709821491, -0.05103134751529988,
        -0.12391572830211116, -0.006825861510245342, 0.08770364326177789, 0.05064294819799807,
        -0.028758884779661313, -0.05954016330689493, -0.025512263140629907, 0.037535502255862475,
        0.0567430425104588, -0.0024648091460770637, -0.06544024232345105, -0.028412890150255294,
        0.06204661816932601, 0.05050848460805916, -0.06525420358327148, -0.05589504728957192,
        0.0804423187153139, 0.04432063513426825, -0.1322531576816762, 0.07682103059173707,
        0.04311286258668603, -0.12144597068641554, 0.13566487877531772, -0.11785076021608587,
        0.09727192513761561, -0.08369428191555983, 0.0763762341345549, -0.07285635941423466,
        0.4348360071300814,
    ];
    let size = x.abs();
    let fit = polynomial((size - 7.0) / (size + 7.0), &SERIES);
    // The value at 0 is expected to be just right.
    pick(size == 0.0, 1.0, fit / (size + 1.0).sqrt())
}

#[inline(always)]
pub(crate) fn bessel_i1e(x: f64) -> f64 {
    // The function times `(x + 1)^(3/2) / x`, in `(x - 8) / (x + 8)`.
    #[rustfmt::skip]
    const SERIES: [f64; 43] = [
        0.00011236769259572875, -5.019423161277765e-05, -0.0012100010571264677,
        0.00041212128503636625, 0.0061854129989377055, -0.0014302296201353848,
        -0.019876771982878762, 0.0022882306607510177, 0.044866346397928934, 0.0005327445779380178,
        -0.07518704578984779, -0.011823404579451897, 0.09600641058587762, 0.03231175298757316,
        -0.093226979933542, -0.05502279905277981, 0.06486842109583463, 0.0690292198155482,
        -0.022444589861402284, -0.06785997543340432, -0.01824111642993448, 0.05375180510484857,
        0.047656451517667155, -0.03530221201256014, -0.06521678376888985, 0.021545311366183057,
        0.07682604491633244, -0.022426441523727064, -0.08417451630445315, 0.046454429381687166,
        0.07884876140029763, -0.10906860451182665, 0.012277716431651793, 0.0990957578248765,
        -0.13706934795038828, 0.10488973557180666, -0.04681819610272146, -0.005637206828676524,
        0.043823961623392665, -0.07019926322843151, 0.08873367985852819, -0.1020196373529263,
        0.4527309148628563,
    ];
    let size = x.abs();
    let fit = polynomial((size - 8.0) / (size + 8.0), &SERIES);
    covering(size < 1e200, x * (fit / ((size + 1.0) * (size + 1.0).sqrt())))
}
