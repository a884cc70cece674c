//! Loops over complex numbers. What the narrow type lacks here, it borrows from the wide one.

use bytemuck::{cast_slice, cast_slice_mut};
use num_complex::{Complex as Pair, Complex32, Complex64 as C};
use opsmith_tensor::ElementType;
use opsmith_tensor::scalar::ScalarOp;
use opsmith_tensor::scalar::ScalarOp::*;

use super::kernel::{Loop, each, new_loop};
use crate::math::complex::{self, over_i, times_i};
use crate::math::ordinary;
use crate::math::real::{Real, pick};
use crate::{Isa, with_fma};

#[inline(always)]
fn has_nan<T: Real>(z: Pair<T>) -> bool {
    z.re.is_nan() | z.im.is_nan()
}

/// Complex numbers are ordered by their real parts first.
#[inline(always)]
fn precedes<T: Real>(a: Pair<T>, b: Pair<T>, or_equals: bool) -> bool {
    (a.re < b.re) | (a.re == b.re) & if or_equals { a.im <= b.im } else { a.im < b.im }
}

/// `a` if it `leads` a number or is none itself.
#[inline(always)]
fn extreme<T: Real>(a: Pair<T>, b: Pair<T>, leads: bool) -> Pair<T> {
    let stays = has_nan(a) | leads & !has_nan(b);
    Pair::new(pick(stays, a.re, b.re), pick(stays, a.im, b.im))
}

/// Whether equality is as `wanted`. It compares the parts as real numbers, which vectors do well.
fn equal(isa: Isa, part: ElementType, [a, b, _]: [&[u8]; 3], out: &mut [u8], wanted: bool) {
    const BATCH: usize = 512;
    let (compare, mut parts) =
        (super::float::find(Eq, part).expect("it has a loop"), [0_u16; BATCH]);
    for (start, out) in (0..).step_by(2 * BATCH * part.size()).zip(out.chunks_mut(BATCH)) {
        let (len, parts) = (2 * out.len() * part.size(), &mut parts[..out.len()]);
        compare(isa, [&a[start..][..len], &b[start..][..len], &[]], cast_slice_mut(parts));
        out.iter_mut()
            .zip(parts)
            .for_each(|(out, both)| *out = u8::from((*both == 0x0101) == wanted));
    }
}

macro_rules! arithmetic {
    ($name:ident, $T:ty, $part:expr $(, $simd:ident)?) => {
        fn $name(op: ScalarOp) -> Option<Loop> {
            Some(match op {
                Neg => each!(|a: $T| -a),
                Conj => each!(|a: $T| a.conj()),
                Real => each!(|a: $T| a.re),
                Imag => each!(|a: $T| a.im),
                Add => each!($($simd)? |a: $T, b| a + b),
                Sub => each!($($simd)? |a: $T, b| a - b),
                Mul => each!(simd |a: $T, b| a * b),
                Max => each!($($simd)? |a: $T, b| extreme(a, b, precedes(b, a, true))),
                Min => each!($($simd)? |a: $T, b| extreme(a, b, precedes(a, b, true))),
                Eq => |isa, operands, out| equal(isa, $part, operands, out, true),
                Ne => |isa, operands, out| equal(isa, $part, operands, out, false),
                Lt => each!(|a: $T, b| u8::from(precedes(a, b, false))),
                Le => each!(|a: $T, b| u8::from(precedes(a, b, true))),
                Gt => each!(|a: $T, b| u8::from(precedes(b, a, false))),
                Ge => each!(|a: $T, b| u8::from(precedes(b, a, true))),
                _ => return None,
            })
        }
    };
}

arithmetic!(single_arithmetic, Complex32, ElementType::F32, simd);
arithmetic!(double_arithmetic, C, ElementType::F64);

/// Applies `function` in double precision, or with `only_nan` just where the result is NaN so far.
/// Says whether a result has a NaN. A function of one number has it twice.
#[inline(always)]
fn apply<T: Real>(
    [a, b, _]: [&[u8]; 3],
    out: &mut [u8],
    only_nan: bool,
    function: impl Fn(C, C) -> C,
) -> bool {
    let (out, mut misses) = (cast_slice_mut::<u8, Pair<T>>(out), 0_u32);
    let a: &[Pair<T>] = &cast_slice(a)[..out.len()];
    let b: &[Pair<T>] = if b.is_empty() { a } else { &cast_slice(b)[..out.len()] };
    for index in 0..out.len() {
        if !only_nan || has_nan(out[index]) {
            let (a, b) = (a[index], b[index]);
            let z = function(C::new(a.re.into(), a.im.into()), C::new(b.re.into(), b.im.into()));
            out[index] = Pair::new(T::of(z.re), T::of(z.im));
            misses |= u32::from(has_nan(out[index]));
        }
    }
    misses != 0
}

#[inline(never)]
fn exactly<T: Real>(operands: [&[u8]; 3], out: &mut [u8], only_nan: bool, function: fn(C, C) -> C) {
    apply::<T>(operands, out, only_nan, function);
}

/// Makes a [`Loop`] from a function's form for ordinary arguments and its form for all.
macro_rules! in_two_forms {
    ($T:ty, $name:ident) => {
        in_two_forms!($T, |a, _| ordinary::$name(a), |a, _| complex::$name(a))
    };
    ($T:ty, |$a:ident, $b:pat_param| $quick:expr, $exact:expr) => {
        new_loop!(|isa, operands, out| {
            let missed = with_fma!(isa, _ => apply::<$T>(operands, out, false, #[inline(always)] |$a, $b| $quick));
            if missed != Some(false) {
                exactly::<$T>(operands, out, missed.is_some(), $exact);
            }
        })
    };
}

/// `after(op(before(z), z), z)` for each element, which makes one function of another.
#[inline(always)]
fn by_way_of(
    (isa, op): (Isa, ScalarOp),
    (x, out): (&[u8], &mut [u8]),
    before: impl Fn(C) -> C,
    after: impl Fn(C, C) -> C,
) {
    const BATCH: usize = 128;
    let (inner, mut turned) = (double(op).expect("it has a loop"), [C::default(); BATCH]);
    let (x, out): (&[C], &mut [C]) = (cast_slice(x), cast_slice_mut(out));
    for (out, x) in out.chunks_mut(BATCH).zip(x.chunks(BATCH)) {
        turned.iter_mut().zip(x).for_each(|(turned, &z)| *turned = before(z));
        inner(isa, [cast_slice(&turned[..out.len()]), &[], &[]], cast_slice_mut(out));
        out.iter_mut().zip(x).for_each(|(out, &z)| *out = after(*out, z));
    }
}

/// `-i op(i z)`.
fn turned(isa: Isa, op: ScalarOp, x: &[u8], out: &mut [u8]) {
    by_way_of((isa, op), (x, out), times_i, |y, _| over_i(y));
}

pub(super) fn single(op: ScalarOp) -> Option<Loop> {
    Some(match op {
        Abs => each!(simd |a: Complex32| complex::single_abs(a)),
        Sign => in_two_forms!(f32, sign),
        Div => in_two_forms!(f32, |a, b| complex::single_quotient(a, b), complex::div),
        // A power magnifies the error of its logarithm, which only `f32` has the room for.
        Pow => in_two_forms!(f32, |a, b| ordinary::pow(a, b), complex::pow),
        _ => return single_arithmetic(op),
    })
}

pub(super) fn double(op: ScalarOp) -> Option<Loop> {
    Some(match op {
        Abs => each!(|a: C| a.norm()),
        Sign => in_two_forms!(f64, sign),
        Sqrt => in_two_forms!(f64, sqrt),
        Rsqrt => in_two_forms!(f64, rsqrt),
        Exp => in_two_forms!(f64, exp),
        Expm1 => in_two_forms!(f64, expm1),
        Log => in_two_forms!(f64, log),
        Log1p => in_two_forms!(f64, log1p),
        Sigmoid => in_two_forms!(f64, sigmoid),
        Sinh => in_two_forms!(f64, sinh),
        Cosh => in_two_forms!(f64, cosh),
        Tanh => in_two_forms!(f64, tanh),
        Asin => in_two_forms!(f64, asin),
        Acos => in_two_forms!(f64, acos),
        Atanh => in_two_forms!(f64, atanh),
        Div => in_two_forms!(f64, |a, b| complex::smith(a, b), complex::div),
        Sin => |isa, [x, ..], out| turned(isa, Sinh, x, out),
        Tan => |isa, [x, ..], out| turned(isa, Tanh, x, out),
        Asinh => |isa, [x, ..], out| turned(isa, Asin, x, out),
        Atan => |isa, [x, ..], out| turned(isa, Atanh, x, out),
        Cos => |isa, [x, ..], out| by_way_of((isa, Cosh), (x, out), times_i, |y, _| y),
        Acosh => |isa, [x, ..], out| {
            by_way_of((isa, Acos), (x, out), |z| z, |y, z| C::new(y.im.abs(), y.re.copysign(z.im)));
        },
        Cbrt => each!(|a: C| complex::cbrt(a)),
        Pow => |_, operands, out| exactly::<f64>(operands, out, false, complex::pow),
        Atan2 => |_, operands, out| exactly::<f64>(operands, out, false, complex::atan2),
        _ => return double_arithmetic(op),
    })
}
