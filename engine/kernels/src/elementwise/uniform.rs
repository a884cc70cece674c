//! Loops over integers whose later operands are the same in every element, and are given once.

use bytemuck::{Pod, cast_slice};
use opsmith_tensor::ElementType;
use opsmith_tensor::scalar::ScalarOp;
use opsmith_tensor::scalar::ScalarOp::*;

use super::kernel::{Loop, new_loop, unary};
use crate::{Isa, autovectorised};

fn first<T: Pod>(bytes: &[u8]) -> T {
    cast_slice(bytes)[0]
}

/// How a quotient is rounded, and so whether its operands have signs.
#[derive(Clone, Copy, PartialEq)]
enum Rounding {
    Unsigned,
    Truncated,
    Floored,
}

macro_rules! loops_of_width {
    ($module:ident, $U:ty, $I:ty, $Wide:ty) => {
        mod $module {
            use super::*;

            const BITS: $U = <$U>::BITS as $U;

            /// `x << left | x >> right`, for which a shift by the width or more gives 0.
            #[inline(never)]
            fn shift(isa: Isa, operands: [&[u8]; 3], amounts: [$U; 2], out: &mut [u8]) {
                let [left, right] = amounts.map(|amount| amount % BITS);
                let [up, down] = amounts.map(|amount| if amount < BITS { <$U>::MAX } else { 0 });
                let shifted = |x: $U| x << left & up | x >> right & down;
                autovectorised!(isa, unary(operands, out, shifted));
            }

            /// Multiplies by a reciprocal that is exact for all dividends (Granlund and Montgomery, 1994).
            #[inline(never)]
            fn divide(isa: Isa, operands: [&[u8]; 3], how: (Rounding, bool), out: &mut [u8]) {
                let ((rounding, wants_rest), given) = (how, first::<$U>(operands[1]));
                let all = |holds: bool| if holds { <$U>::MAX } else { 0 };
                let negated = |x: $U, mask: $U| (x ^ mask).wrapping_sub(mask);
                if given == 0 {
                    return unary(operands, out, |x: $U| x | all(!wants_rest));
                }
                let is_signed = all(rounding != Rounding::Unsigned);
                let flip = is_signed & all((given as $I) < 0);
                let divisor = negated(given, flip);
                let places = <$U>::BITS - (divisor - 1).leading_zeros();
                let excess = (1 << places) - <$Wide>::from(divisor);
                let factor = ((excess << BITS) / <$Wide>::from(divisor) + 1) as $U;
                let (early, late) = (places.min(1), places.saturating_sub(1));
                let (floors, keeps_rest) = (all(rounding == Rounding::Floored), all(wants_rest));
                autovectorised!(
                    isa,
                    unary(
                        operands,
                        out,
                        #[inline(always)]
                        |x: $U| {
                            let sign = is_signed & (x as $I >> (BITS - 1)) as $U;
                            // A negative quotient is rounded down if its size is rounded up.
                            let size = negated(x, sign) + ((sign ^ flip) & floors & (divisor - 1));
                            let high =
                                ((<$Wide>::from(size) * <$Wide>::from(factor)) >> BITS) as $U;
                            let quotient = (high + ((size - high) >> early)) >> late;
                            let quotient = negated(quotient, sign ^ flip);
                            let rest = x.wrapping_sub(quotient.wrapping_mul(given));
                            rest & keeps_rest | quotient & !keeps_rest
                        }
                    )
                );
            }

            pub(super) const FUNNEL: Loop = new_loop!(|isa, operands, out| {
                shift(isa, operands, [first(operands[1]), first(operands[2])], out)
            });

            pub(super) fn find(op: ScalarOp, signed: bool) -> Option<Loop> {
                macro_rules! division {
                    ($rounding:ident, $wants_rest:literal) => {
                        new_loop!(|isa, operands, out| {
                            divide(isa, operands, (Rounding::$rounding, $wants_rest), out)
                        })
                    };
                }
                Some(match (op, signed) {
                    (ShiftLeft, _) => new_loop!(|isa, operands, out| {
                        shift(isa, operands, [first(operands[1]), BITS], out)
                    }),
                    (ShiftRightLogical, _) => new_loop!(|isa, operands, out| {
                        shift(isa, operands, [BITS, first(operands[1])], out)
                    }),
                    (Div | FloorDiv, false) => division!(Unsigned, false),
                    (Rem | FloorMod, false) => division!(Unsigned, true),
                    (Div, true) => division!(Truncated, false),
                    (Rem, true) => division!(Truncated, true),
                    (FloorDiv, true) => division!(Floored, false),
                    (FloorMod, true) => division!(Floored, true),
                    _ => return None,
                })
            }
        }
    };
}

loops_of_width!(bits8, u8, i8, u16);
loops_of_width!(bits16, u16, i16, u32);
loops_of_width!(bits32, u32, i32, u64);
loops_of_width!(bits64, u64, i64, u128);

/// The loop for `op`, which reads one element of its second operand.
pub(super) fn find(op: ScalarOp, element: ElementType) -> Option<Loop> {
    let find = match element.size() {
        _ if !element.is_integer() => return None,
        1 => bits8::find,
        2 => bits16::find,
        4 => bits32::find,
        _ => bits64::find,
    };
    find(op, element.is_signed())
}

/// The loop for `x << left | x >> right` on integers of this size, of which a rotation is made.
pub(super) fn funnel(size: usize) -> Loop {
    [bits8::FUNNEL, bits16::FUNNEL, bits32::FUNNEL, bits64::FUNNEL][size.ilog2() as usize]
}
