//! Loops over the functions of `f32` and `f64` that have a vectorised form and an exact one.

use bytemuck::{cast_slice, cast_slice_mut};
use opsmith_tensor::scalar::ScalarOp;
use opsmith_tensor::scalar::ScalarOp::*;

use super::kernel::{Loop, new_loop};
use crate::math::real::Real;
use crate::math::{double, elementary, incomplete, special, wide};
use crate::{Isa, with_fma};

/// A function of one or two numbers, for all arguments, one at a time.
type Exact = fn(f64, f64) -> f64;

fn exact(op: ScalarOp, is_single: bool) -> Option<Exact> {
    Some(match op {
        Cbrt => |x, _| libm::cbrt(x),
        Exp => |x, _| x.exp(),
        Expm1 => |x, _| x.exp_m1(),
        Log => |x, _| x.ln(),
        Log1p => |x, _| x.ln_1p(),
        Log2 => |x, _| x.log2(),
        Log10 => |x, _| x.log10(),
        Sigmoid => |x, _| special::sigmoid(x),
        Sin => |x, _| x.sin(),
        Cos => |x, _| x.cos(),
        Tan => |x, _| x.tan(),
        Asin => |x, _| x.asin(),
        Acos => |x, _| x.acos(),
        Atan => |x, _| x.atan(),
        Sinh => |x, _| x.sinh(),
        Cosh => |x, _| x.cosh(),
        Tanh => |x, _| x.tanh(),
        Asinh => |x, _| libm::asinh(x),
        Acosh => |x, _| if x < 1.0 { f64::NAN } else { libm::acosh(x) },
        Atanh => |x, _| libm::atanh(x),
        Erf => |x, _| libm::erf(x),
        Erfc => |x, _| libm::erfc(x),
        Erfinv => |x, _| special::erfinv(x),
        Ndtri => |x, _| special::ndtri(x),
        Lgamma => |x, _| libm::lgamma(x),
        Digamma => |x, _| special::digamma(x),
        BesselI0e => |x, _| special::bessel_i0e(x),
        BesselI1e => |x, _| special::bessel_i1e(x),
        Pow if is_single => {
            |a, b| wide::multiplied_out(a as f32, b as f32, a.powf(b) as f32).into()
        }
        Pow => f64::powf,
        Atan2 => f64::atan2,
        Rem => |a, b| a % b,
        FloorMod => |a, b| elementary::floored(a % b, b),
        Igamma => incomplete::igamma,
        Igammac => incomplete::igammac,
        Polygamma => special::polygamma,
        Zeta => special::zeta,
        _ => return None,
    })
}

/// The operands as numbers. A function of one has it twice.
#[inline(always)]
fn arguments<T: Real>([a, b, _]: [&[u8]; 3], len: usize) -> [&[T]; 2] {
    [&cast_slice(a)[..len], &cast_slice(if b.is_empty() { a } else { b })[..len]]
}

/// Works out all results exactly, or with `only_nan` those that are NaN so far.
#[inline(never)]
fn exactly<T: Real>(op: ScalarOp, operands: [&[u8]; 3], out: &mut [u8], only_nan: bool) {
    let (function, out) = (
        exact(op, size_of::<T>() == 4).expect("it has an exact form"),
        cast_slice_mut::<u8, T>(out),
    );
    let [a, b] = arguments::<T>(operands, out.len());
    for ((out, &a), &b) in out.iter_mut().zip(a).zip(b) {
        if !only_nan || out.is_nan() {
            *out = T::of(function(a.into(), b.into()));
        }
    }
}

/// Says whether any result is NaN.
#[inline(always)]
fn quickly<T: Real>(operands: [&[u8]; 3], out: &mut [u8], function: impl Fn(T, T) -> T) -> bool {
    let (out, mut misses) = (cast_slice_mut::<u8, T>(out), T::Bits::default());
    let [a, b] = arguments(operands, out.len());
    for index in 0..out.len() {
        out[index] = function(a[index], b[index]);
        misses |= T::Bits::from(out[index].is_nan());
    }
    misses != T::Bits::default()
}

/// The [`Loop`] for `$op` among those listed, each with its vectorised form if it has one.
macro_rules! loops {
    (@one $T:ty, $name:ident) => {
        new_loop!(|_, operands, out| exactly::<$T>($name, operands, out, false))
    };
    (@one $T:ty, $name:ident, $function:path) => {
        loops!(@one $T, $name, |x, _| $function(x))
    };
    (@one $T:ty, $name:ident, |$a:ident, $b:pat_param| $body:expr) => {
        new_loop!(|isa, operands, out| {
            let missed = with_fma!(isa, _ => quickly::<$T>(operands, out, #[inline(always)] |$a, $b| $body));
            if missed != Some(false) {
                exactly::<$T>($name, operands, out, missed.is_some());
            }
        })
    };
    ($op:expr, $T:ty; $($name:ident $(($($function:tt)+))?),+ $(,)?) => {
        match $op {
            $($name => Some(loops!(@one $T, $name $(, $($function)+)?)),)+
            _ => None,
        }
    };
}

/// Defines the loops that both types have.
macro_rules! shared_loops {
    ($name:ident, $T:ty) => {
        fn $name(op: ScalarOp) -> Option<Loop> {
            use elementary::*;
            loops!(op, $T;
                Log2(log2), Log10(log10), Tan(tan), Asin(asin), Acos(acos), Atan(atan),
                Sinh(sinh), Cosh(cosh), Asinh(asinh), Acosh(acosh), Atanh(atanh),
                Atan2(|y, x| atan2(y, x)), Rem(|a, b| rem(a, b)), FloorMod(|a, b| floored(rem(a, b), b)),
            )
        }
    };
}

shared_loops!(shared_single, f32);
shared_loops!(shared_double, f64);

pub(super) fn single(op: ScalarOp) -> Option<Loop> {
    use wide::*;
    let own = loops!(op, f32; Sin(sin), Cos(cos), Erfinv(erfinv), Pow(|base, exponent| pow(base, exponent)));
    own.or_else(|| shared_single(op))
}

pub(super) fn double(op: ScalarOp) -> Option<Loop> {
    use double::*;
    use elementary::*;
    let own = loops!(op, f64;
        Exp(exp), Expm1(expm1), Log(log), Log1p(log1p), Sigmoid(sigmoid), Tanh(tanh), Sin(sin), Cos(cos),
        Cbrt(cbrt), Erf(erf), Erfc(erfc), Erfinv(erfinv), Ndtri(ndtri), Lgamma(lgamma), Digamma(digamma),
        Pow(|base, exponent| pow(base, exponent)),
        BesselI0e(bessel_i0e), BesselI1e(bessel_i1e), Igamma, Igammac,
    );
    match op {
        Zeta => Some(|isa, operands, out| zetas(isa, Zeta, operands, out)),
        Polygamma => Some(|isa, operands, out| zetas(isa, Polygamma, operands, out)),
        _ => own.or_else(|| shared_double(op)),
    }
}

/// `Zeta` or `Polygamma`. Moderate arguments take the same number of terms, so that each of those is
/// one run of the loop for powers.
fn zetas(isa: Isa, op: ScalarOp, operands: [&[u8]; 3], out: &mut [u8]) {
    const BATCH: usize = 64;
    const TERMS: u8 = 10;
    let (power, shift) = (double(Pow).expect("it has a loop"), f64::from(op == Polygamma));
    let results: &mut [f64] = cast_slice_mut(out);
    let [orders, starts] = arguments::<f64>(operands, results.len());
    let covers = |order: f64, q: f64| {
        let is_whole = op == Zeta || f64::from(order as u8) == order;
        is_whole && order + shift > 1.0 && order <= 24.0 && (1e-10..1e10).contains(&q)
    };
    let [mut exponents, mut bases, mut terms] = [[0.0; BATCH]; 3];
    let batches = orders.chunks(BATCH).zip(starts.chunks(BATCH));
    for (sums, (orders, starts)) in results.chunks_mut(BATCH).zip(batches) {
        let len = sums.len();
        exponents.iter_mut().zip(orders).for_each(|(exponent, order)| *exponent = -(order + shift));
        terms.fill(0.0);
        sums.fill(0.0);
        for step in 0..=TERMS {
            for at in 0..len {
                (sums[at], bases[at]) = (sums[at] + terms[at], starts[at] + f64::from(step));
            }
            let operands = [&bases[..len], &exponents[..len], &[]].map(cast_slice);
            power(isa, operands, cast_slice_mut(&mut terms[..len]));
        }
        for at in 0..len {
            let zeta = sums[at] + special::zeta_tail(-exponents[at], bases[at], terms[at]);
            sums[at] = match covers(orders[at], starts[at]) {
                true if op == Zeta => zeta,
                true => special::polygamma_from(orders[at], zeta),
                false => f64::NAN,
            };
        }
    }
    exactly::<f64>(op, operands, out, true);
}
