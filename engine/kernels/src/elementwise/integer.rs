//! Loops over integers and booleans.

use bytemuck::{cast_slice, cast_slice_mut};
use opsmith_tensor::ElementType;
use opsmith_tensor::scalar::ScalarOp;
use opsmith_tensor::scalar::ScalarOp::*;

use super::kernel::{COPY, Loop, each, new_loop};
use crate::math::real::{Real, pick};
use crate::{Isa, autovectorised};

/// Makes a [`Loop`] that runs another with its operands exchanged.
macro_rules! swapped {
    ($other:expr) => {
        new_loop!(|isa, [a, b, c], out| $other.expect("it has a loop")(isa, [b, a, c], out))
    };
}

/// Defines the loops of one width. Signed and unsigned integers share those that give the same bits.
macro_rules! loops_of_width {
    ($name:ident, $I:ty, $U:ty, $WideI:ty, $WideU:ty $(, $simd:ident)?) => {
        fn $name(op: ScalarOp, signed: bool) -> Option<Loop> {
            const BITS: $U = <$U>::BITS as $U;

            /// Squares and multiplies a batch at a time, for as many bits as its exponents have.
            #[inline(always)]
            fn powers([bases, exponents, _]: [&[u8]; 3], out: &mut [u8], signed: bool) {
                const BATCH: usize = 128;
                let [bases, exponents] = [bases, exponents].map(cast_slice::<u8, $U>);
                let (batches, mut squares) = (bases.chunks(BATCH).zip(exponents.chunks(BATCH)), [0; BATCH]);
                for (out, (bases, exponents)) in cast_slice_mut::<u8, $U>(out).chunks_mut(BATCH).zip(batches) {
                    let (bases, exponents) = (&bases[..out.len()], &exponents[..out.len()]);
                    let (squares, mut used) = (&mut squares[..out.len()], 0);
                    for at in 0..out.len() {
                        // A negative power truncates to 0, except of 1 and -1.
                        let vanishes = signed & ((exponents[at] as $I) < 0) & ((bases[at] as $I).unsigned_abs() != 1);
                        (out[at], squares[at], used) = (<$U>::from(!vanishes), bases[at], used | exponents[at]);
                    }
                    for bit in 0..<$U>::BITS - used.leading_zeros() {
                        for at in 0..out.len() {
                            let square = squares[at];
                            out[at] = out[at].wrapping_mul(pick(exponents[at] & 1 << bit != 0, square, 1));
                            squares[at] = square.wrapping_mul(square);
                        }
                    }
                }
            }

            fn all_powers(isa: Isa, operands: [&[u8]; 3], out: &mut [u8], signed: bool) {
                autovectorised!(isa, powers(operands, out, signed))
            }

            /// The quotient rounded down, and what remains.
            #[inline(always)]
            fn floored(a: $I, b: $I) -> ($I, $I) {
                if b == 0 {
                    return (-1, a);
                }
                let (quotient, rest) = (a.wrapping_div(b), a.wrapping_rem(b));
                let excess = <$I>::from((rest != 0) & ((rest ^ b) < 0));
                (quotient - excess, rest + excess * b)
            }

            Some(match (op, signed) {
                (Floor | Ceil | Trunc | Round | RoundEven, _) | (Abs, false) => COPY,
                (Neg, _) => each!($($simd)? |a: $U| a.wrapping_neg()),
                (Abs, true) => each!($($simd)? |a: $I| a.wrapping_abs()),
                (Sign, true) => each!($($simd)? |a: $I| a.clamp(-1, 1)),
                (Sign, false) => each!(|a: $U| a.min(1)),
                (Not, _) => each!(|a: $U| !a),
                (PopCount, _) => each!($($simd)? |a: $U| a.count_ones() as $U),
                (LeadingZeros, _) => each!($($simd)? |a: $U| a.leading_zeros() as $U),
                (Add, _) => each!($($simd)? |a: $U, b| a.wrapping_add(b)),
                (Sub, _) => each!($($simd)? |a: $U, b| a.wrapping_sub(b)),
                (Mul, _) => each!($($simd)? |a: $U, b| a.wrapping_mul(b)),
                (Div, true) => each!(|a: $I, b| if b == 0 { -1 } else { a.wrapping_div(b) }),
                (Rem, true) => each!(|a: $I, b| if b == 0 { a } else { a.wrapping_rem(b) }),
                (FloorDiv, true) => each!(|a: $I, b| floored(a, b).0),
                (FloorMod, true) => each!(|a: $I, b| floored(a, b).1),
                (Div | FloorDiv, false) => each!(|a: $U, b| a.checked_div(b).unwrap_or(<$U>::MAX)),
                (Rem | FloorMod, false) => each!(|a: $U, b| a.checked_rem(b).unwrap_or(a)),
                (MulHigh, true) => each!(|a: $I, b| ((<$WideI>::from(a) * <$WideI>::from(b)) >> BITS) as $I),
                (MulHigh, false) => each!($($simd)? |a: $U, b| ((<$WideU>::from(a) * <$WideU>::from(b)) >> BITS) as $U),
                (Pow, true) => |isa, operands, out| all_powers(isa, operands, out, true),
                (Pow, false) => |isa, operands, out| all_powers(isa, operands, out, false),
                (Max, true) => each!($($simd)? |a: $I, b| a.max(b)),
                (Max, false) => each!($($simd)? |a: $U, b| a.max(b)),
                (Min, true) => each!($($simd)? |a: $I, b| a.min(b)),
                (Min, false) => each!($($simd)? |a: $U, b| a.min(b)),
                (ShiftLeft, _) => each!($($simd)? |a: $U, b| if b < BITS { a << b } else { 0 }),
                (ShiftRightLogical, _) => each!($($simd)? |a: $U, b| if b < BITS { a >> b } else { 0 }),
                (ShiftRightArithmetic, _) => each!($($simd)? |a: $U, b| a as $I >> b.min(BITS - 1)),
                (Eq, _) => each!($($simd)? |a: $U, b| u8::from(a == b)),
                (Ne, _) => each!($($simd)? |a: $U, b| u8::from(a != b)),
                (Lt, true) => each!($($simd)? |a: $I, b| u8::from(a < b)),
                (Le, true) => each!($($simd)? |a: $I, b| u8::from(a <= b)),
                (Lt, false) => each!($($simd)? |a: $U, b| u8::from(a < b)),
                (Le, false) => each!($($simd)? |a: $U, b| u8::from(a <= b)),
                (Gt, true) => swapped!($name(Lt, true)),
                (Ge, true) => swapped!($name(Le, true)),
                (Gt, false) => swapped!($name(Lt, false)),
                (Ge, false) => swapped!($name(Le, false)),
                _ => return None,
            })
        }
    };
}

loops_of_width!(bits8, i8, u8, i16, u16);
loops_of_width!(bits16, i16, u16, i32, u32);
loops_of_width!(bits32, i32, u32, i64, u64, simd);
loops_of_width!(bits64, i64, u64, i128, u128, simd);

/// Divides as `f64`, which vectors can. That is too precise to round across a whole number.
#[inline(always)]
fn quotient(a: i32, b: i32, round: impl Fn(f64) -> f64) -> i32 {
    let rounded = round(f64::from(a) / f64::from(b)) + f64::ROUNDER;
    if b == 0 { -1 } else { rounded.to_bits() as i32 }
}

fn signed_words(op: ScalarOp) -> Option<Loop> {
    Some(match op {
        Div => each!(simd |a: i32, b| quotient(a, b, f64::trunc)),
        FloorDiv => each!(simd |a: i32, b| quotient(a, b, f64::floor)),
        Rem => each!(simd |a: i32, b| a.wrapping_sub(b.wrapping_mul(quotient(a, b, f64::trunc)))),
        FloorMod => {
            each!(simd |a: i32, b| a.wrapping_sub(b.wrapping_mul(quotient(a, b, f64::floor))))
        }
        _ => return bits32(op, true),
    })
}

pub(super) fn find(op: ScalarOp, element: ElementType) -> Option<Loop> {
    match (op, element == ElementType::Bool, element.size()) {
        (Not, true, _) => Some(each!(|a: u8| a ^ 1)),
        (And, ..) | (Mul | Min, true, _) => Some(each!(simd |a: u8, b| a & b)),
        (Or, ..) | (Add | Max, true, _) => Some(each!(simd |a: u8, b| a | b)),
        (Xor, ..) => Some(each!(simd |a: u8, b| a ^ b)),
        (.., 1) => bits8(op, element.is_signed()),
        (.., 2) => bits16(op, element.is_signed()),
        (.., 4) if element.is_signed() => signed_words(op),
        (.., 4) => bits32(op, element.is_signed()),
        _ => bits64(op, element.is_signed()),
    }
}
