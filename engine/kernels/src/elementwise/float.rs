//! Loops over floats. What a narrow type lacks here, it borrows from a wider one.

use bytemuck::{cast_slice, cast_slice_mut};
use fearless_simd::prelude::*;
use opsmith_tensor::ElementType;
use opsmith_tensor::scalar::ScalarOp;
use opsmith_tensor::scalar::ScalarOp::*;

use super::kernel::{Loop, each, new_loop};
use super::{complex, functions};
use crate::math::incomplete;
use crate::math::real::{maximum, minimum, pick};
use crate::math::vector::{self, TOGETHER};
use crate::vector::{MAX_LANES, Vectors};
use crate::with_simd;

/// The loop for the neighbour of `a` towards `b`, on the bits of a float with this infinity.
macro_rules! next_after {
    ($Bits:ty, $infinity:expr) => {
        each!(simd |a: $Bits, b| {
            const SIGN: $Bits = 1 << (<$Bits>::BITS - 1);
            let (size, other) = (a & !SIGN, b & !SIGN);
            let shrinks = ((a ^ b) & SIGN != 0) | (other < size);
            let next = pick(size == 0, b & SIGN | 1, a.wrapping_add(pick(shrinks, <$Bits>::MAX, 1)));
            let arrives = (other > $infinity) | (a == b) | (size | other == 0);
            pick(size > $infinity, a, pick(arrives, b, next))
        })
    };
}

/// Defines the loops that take a few instructions.
macro_rules! arithmetic {
    ($name:ident, $T:ty, $Bits:ty) => {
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
                NextAfter => next_after!($Bits, <$T>::INFINITY.to_bits()),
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

arithmetic!(single_arithmetic, f32, u32);
arithmetic!(double_arithmetic, f64, u64);

/// Makes a [`Loop`] from a function in [`vector`].
macro_rules! vectorised {
    ($function:ident) => {
        new_loop!(|isa, [a, ..], out| {
            with_simd!(isa, simd => {
                let (a, out) = (cast_slice(a), cast_slice_mut(out));
                // A loop over small tensors waits for each call.
                if fits_a_vector(simd, a) {
                    one_vector(simd, a, out, #[inline(always)] |x| vector::$function(simd, x))
                } else {
                    each_vector(simd, a, out, #[inline(always)] |x| vector::$function(simd, x))
                }
            })
        })
    };
}

#[inline(always)]
fn fits_a_vector<S: Vectors>(_: S, a: &[f32]) -> bool {
    a.len() <= S::LANES
}

#[inline(always)]
fn one_vector<S: Vectors>(
    simd: S,
    a: &[f32],
    out: &mut [f32],
    function: impl Fn([S::f32s; 1]) -> [S::f32s; 1],
) {
    let count = a.len().min(out.len()).min(S::LANES);
    // SAFETY: both slices have `count` elements.
    unsafe {
        simd.store_first(out.as_mut_ptr(), count, function([simd.load_first(a.as_ptr(), count)])[0])
    }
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

pub(super) fn find(op: ScalarOp, element: ElementType) -> Option<Loop> {
    match (element, op) {
        (ElementType::F32, _) => single(op),
        (ElementType::F64, _) => double(op),
        (ElementType::C64, _) => complex::single(op),
        (ElementType::C128, _) => complex::double(op),
        (ElementType::F16, NextAfter) => Some(next_after!(u16, 0x7c00)),
        (ElementType::BF16, NextAfter) => Some(next_after!(u16, 0x7f80)),
        _ => None,
    }
}
