//! Loops over real and complex floats. What a narrow type lacks here, it borrows from a wider one.

use bytemuck::{cast_slice, cast_slice_mut};
use fearless_simd::prelude::*;
use num_complex::{Complex32, Complex64};
use opsmith_tensor::ElementType;
use opsmith_tensor::scalar::ScalarOp;
use opsmith_tensor::scalar::ScalarOp::*;

use super::functions;
use super::kernel::{Loop, binary, each, new_loop, unary};
use crate::math::real::{maximum, minimum};
use crate::math::vector::{self, TOGETHER};
use crate::math::{complex, incomplete};
use crate::vector::MAX_LANES;
use crate::with_simd;

/// Defines the loops that take a few instructions.
macro_rules! arithmetic {
    ($name:ident, $T:ty, $next_after:path) => {
        fn $name(op: ScalarOp) -> Option<Loop> {
            Some(match op {
                Neg => each!(simd |a: $T| -a),
                Abs => each!(simd |a: $T| a.abs()),
                Sign => each!(simd |a: $T| if a == 0.0 || a.is_nan() { a } else { a.signum() }),
                Floor => each!(simd |a: $T| a.floor()),
                Ceil => each!(simd |a: $T| a.ceil()),
                Trunc => each!(simd |a: $T| a.trunc()),
                Round => each!(simd |a: $T| a.round()),
                RoundEven => each!(simd |a: $T| a.round_ties_even()),
                Sqrt => each!(simd |a: $T| a.sqrt()),
                Rsqrt => each!(simd |a: $T| 1.0 / a.sqrt()),
                IsNan => each!(simd |a: $T| u8::from(a.is_nan())),
                IsInf => each!(simd |a: $T| u8::from(a.is_infinite())),
                IsFinite => each!(simd |a: $T| u8::from(a.is_finite())),
                Add => each!(simd |a: $T, b| a + b),
                Sub => each!(simd |a: $T, b| a - b),
                Mul => each!(simd |a: $T, b| a * b),
                Div => each!(simd |a: $T, b| a / b),
                FloorDiv => each!(simd |a: $T, b| (a / b).floor()),
                Max => each!(simd |a: $T, b| maximum(a, b)),
                Min => each!(simd |a: $T, b| minimum(a, b)),
                Eq => each!(simd |a: $T, b| u8::from(a == b)),
                Ne => each!(simd |a: $T, b| u8::from(a != b)),
                Lt => each!(simd |a: $T, b| u8::from(a < b)),
                Le => each!(simd |a: $T, b| u8::from(a <= b)),
                Gt => each!(simd |a: $T, b| u8::from(a > b)),
                Ge => each!(simd |a: $T, b| u8::from(a >= b)),
                CopySign => each!(|a: $T, b| a.copysign(b)),
                NextAfter => each!(|a: $T, b| $next_after(a, b)),
                MulAdd => new_loop!(|isa, operands, out| {
                    let [a, b, c] = operands.map(cast_slice::<u8, $T>);
                    crate::autovectorised!(isa, {
                        for (((out, a), b), c) in cast_slice_mut::<u8, $T>(out).iter_mut().zip(a).zip(b).zip(c) {
                            *out = a.mul_add(*b, *c);
                        }
                    })
                }),
                Complex => each!(simd |a: $T, b| [a, b]),
                _ => return None,
            })
        }
    };
}

arithmetic!(single_arithmetic, f32, libm::nextafterf);
arithmetic!(double_arithmetic, f64, libm::nextafter);

/// Makes a [`Loop`] from a function in [`vector`].
macro_rules! vectorised {
    ($function:ident) => {
        new_loop!(|isa, [a, ..], out| {
            with_simd!(isa, simd => {
                each_vector(simd, cast_slice(a), cast_slice_mut(out), #[inline(always)] |x| vector::$function(simd, x))
            })
        })
    };
}

#[inline(always)]
fn each_vector<S: Simd>(
    simd: S,
    a: &[f32],
    out: &mut [f32],
    function: impl Fn([S::f32s; TOGETHER]) -> [S::f32s; TOGETHER],
) {
    let lanes = S::f32s::LEN;
    let (group, mut padded) = (TOGETHER * lanes, [1.0; TOGETHER * MAX_LANES]);
    for (out, a) in out.chunks_mut(group).zip(a.chunks(group)) {
        let is_whole = a.len() == group;
        if !is_whole {
            padded[..a.len()].copy_from_slice(a);
        }
        let (from, mut x) = (if is_whole { a } else { &padded }, [S::f32s::splat(simd, 0.0); _]);
        for (index, x) in x.iter_mut().enumerate() {
            *x = S::f32s::from_slice(simd, &from[index * lanes..][..lanes]);
        }
        let to = if is_whole { &mut *out } else { &mut padded };
        for (index, y) in function(x).into_iter().enumerate() {
            y.store_slice(&mut to[index * lanes..][..lanes]);
        }
        if !is_whole {
            out.copy_from_slice(&padded[..a.len()]);
        }
    }
}

#[allow(clippy::redundant_closure, reason = "only a closure can be forced inline")]
fn single(op: ScalarOp) -> Option<Loop> {
    Some(match op {
        Exp => vectorised!(exp),
        Log => vectorised!(log),
        Tanh => vectorised!(tanh),
        Erf => vectorised!(erf),
        Sigmoid => vectorised!(sigmoid),
        Erfc => vectorised!(erfc),
        Expm1 => vectorised!(expm1),
        Log1p => vectorised!(log1p),
        _ => return functions::single(op).or_else(|| single_arithmetic(op)),
    })
}

/// Makes a [`Loop`] that calls a function of one or two `$T`, with one copy of the loop for all.
macro_rules! calling {
    ($T:ty, $function:expr) => {
        new_loop!(|_, operands, out| call_unary::<$T>(operands, out, $function))
    };
    ($T:ty, 2, $function:expr) => {
        new_loop!(|_, operands, out| call_binary::<$T>(operands, out, $function))
    };
}

#[inline(never)]
fn call_unary<T: bytemuck::Pod>(operands: [&[u8]; 3], out: &mut [u8], function: fn(T) -> T) {
    unary(operands, out, function);
}

#[inline(never)]
fn call_binary<T: bytemuck::Pod>(operands: [&[u8]; 3], out: &mut [u8], function: fn(T, T) -> T) {
    binary(operands, out, function);
}

fn double(op: ScalarOp) -> Option<Loop> {
    Some(match op {
        Betainc => |_, operands, out| {
            let [a, b, x] = operands.map(cast_slice::<u8, f64>);
            for (index, out) in cast_slice_mut(out).iter_mut().enumerate() {
                *out = incomplete::betainc(a[index], b[index], x[index]);
            }
        },
        _ => return functions::double(op).or_else(|| double_arithmetic(op)),
    })
}

/// The neighbour of `a` towards `b`, on the bits of a 16-bit float with this infinity.
fn next_half(a: u16, b: u16, infinity: u16) -> u16 {
    const SIGN: u16 = 0x8000;
    let (size, other) = (a & !SIGN, b & !SIGN);
    if size > infinity {
        a
    } else if other > infinity || a == b || size | other == 0 {
        b
    } else if size == 0 {
        (b & SIGN) | 1
    } else if (a ^ b) & SIGN != 0 || other < size {
        a - 1
    } else {
        a + 1
    }
}

macro_rules! complex_arithmetic {
    ($name:ident, $T:ty) => {
        fn $name(op: ScalarOp) -> Option<Loop> {
            Some(match op {
                Neg => each!(|a: $T| -a),
                Conj => each!(|a: $T| a.conj()),
                Real => each!(|a: $T| a.re),
                Imag => each!(|a: $T| a.im),
                Add => each!(|a: $T, b| a + b),
                Sub => each!(|a: $T, b| a - b),
                Mul => each!(simd |a: $T, b| a * b),
                _ => return None,
            })
        }
    };
}

complex_arithmetic!(single_complex, Complex32);
complex_arithmetic!(double_complex_arithmetic, Complex64);

fn double_complex(op: ScalarOp) -> Option<Loop> {
    /// Complex numbers are ordered by their real parts first.
    fn key(z: Complex64) -> (f64, f64) {
        (z.re, z.im)
    }
    type C = Complex64;
    Some(match op {
        Abs => each!(|a: C| a.norm()),
        Sign => calling!(C, complex::sign),
        Sqrt => calling!(C, complex::sqrt),
        Rsqrt => calling!(C, complex::rsqrt),
        Cbrt => calling!(C, complex::cbrt),
        Exp => calling!(C, complex::exp),
        Expm1 => calling!(C, complex::expm1),
        Log => calling!(C, complex::log),
        Log1p => calling!(C, complex::log1p),
        Sigmoid => calling!(C, complex::sigmoid),
        Sin => calling!(C, complex::sin),
        Cos => calling!(C, complex::cos),
        Tan => calling!(C, complex::tan),
        Asin => calling!(C, complex::asin),
        Acos => calling!(C, complex::acos),
        Atan => calling!(C, complex::atan),
        Sinh => calling!(C, complex::sinh),
        Cosh => calling!(C, complex::cosh),
        Tanh => calling!(C, complex::tanh),
        Asinh => calling!(C, complex::asinh),
        Acosh => calling!(C, complex::acosh),
        Atanh => calling!(C, complex::atanh),
        Div => calling!(C, 2, complex::div),
        Pow => calling!(C, 2, complex::pow),
        Atan2 => calling!(C, 2, complex::atan2),
        Max => calling!(C, 2, |a, b| if a.is_nan() || (key(a) >= key(b) && !b.is_nan()) {
            a
        } else {
            b
        }),
        Min => calling!(C, 2, |a, b| if a.is_nan() || (key(a) <= key(b) && !b.is_nan()) {
            a
        } else {
            b
        }),
        Eq => each!(|a: C, b| u8::from(a == b)),
        Ne => each!(|a: C, b| u8::from(a != b)),
        Lt => each!(|a: C, b| u8::from(key(a) < key(b))),
        Le => each!(|a: C, b| u8::from(key(a) <= key(b))),
        Gt => each!(|a: C, b| u8::from(key(a) > key(b))),
        Ge => each!(|a: C, b| u8::from(key(a) >= key(b))),
        _ => return double_complex_arithmetic(op),
    })
}

pub(super) fn find(op: ScalarOp, element: ElementType) -> Option<Loop> {
    match (element, op) {
        (ElementType::F32, _) => single(op),
        (ElementType::F64, _) => double(op),
        (ElementType::C64, Abs) => Some(each!(simd |a: Complex32| complex::single_abs(a))),
        (ElementType::C64, _) => single_complex(op),
        (ElementType::C128, _) => double_complex(op),
        (ElementType::F16, NextAfter) => Some(each!(|a: u16, b| next_half(a, b, 0x7c00))),
        (ElementType::BF16, NextAfter) => Some(each!(|a: u16, b| next_half(a, b, 0x7f80))),
        _ => None,
    }
}
