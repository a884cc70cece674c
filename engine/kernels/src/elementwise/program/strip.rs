//! The machine that runs chains.

use fearless_simd::prelude::*;
use opsmith_tensor::scalar::ScalarOp;

use crate::math::vector::{self, bits, from_bits};
use crate::reduce::add_up;
use crate::vector::{Vectors, opaque, prefetch};
use crate::{CACHE_LINE, Isa};

/// The vectors in a strip: enough to hide the cost of a micro-op's dispatch and the latency of its
/// instructions, and few enough to leave registers for the work.
pub(super) const VECTORS: usize = 8;

/// The bytes in a strip of the widest vectors, which is room for any.
pub(super) const STRIP_BYTES: usize = VECTORS * 64;

/// The elements in a strip.
pub(super) fn length(isa: Isa) -> usize {
    VECTORS * isa.lanes()
}

/// What a micro-op does to the accumulator, which is its first operand. Comparisons give masks, in
/// which true is all ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Op {
    End,
    Load,
    Store,
    /// `Store` past the caches, if the strip is aligned.
    Stream,
    /// Asks for its operand to be brought into the cache.
    Fetch,
    /// Adds the accumulator, which stays as it is, to the one vector of its operand.
    Sum,
    Square,
    Neg,
    Abs,
    Floor,
    Ceil,
    RoundEven,
    Sqrt,
    Rsqrt,
    Exp,
    Log,
    Tanh,
    Erf,
    Sigmoid,
    Add,
    Sub,
    SubFrom,
    Mul,
    Div,
    DivInto,
    /// `Div`, where all of the divisor's strip is one number.
    DivByOne,
    Max,
    Min,
    Eq,
    Ne,
    Lt,
    Le,
    Gt,
    Ge,
    Not,
    And,
    Or,
    Xor,
    Select,
    // These take the lanes as integers of 32 bits, with signs where that matters.
    IntAdd,
    IntSub,
    IntSubFrom,
    IntMul,
    IntMax,
    IntMin,
    IntEq,
    IntNe,
    IntLt,
    IntLe,
    IntGt,
    IntGe,
    IntToFloat,
    // These load one amount from each operand. `Funnel` is `x << a | x >> b`.
    ShiftLeft,
    ShiftRight,
    Funnel,
    Rotate,
    // These load one number, which fills their operand's strip.
    AddOne,
    SubOne,
    MulOne,
    MaxOne,
    MinOne,
    // Two operations as one micro-op, each with its own rounding.
    AddAdd,
    AddMul,
    SubMul,
    MulAdd,
    MulSub,
    MulMul,
    // The same, of two single numbers.
    AddAddOnes,
    AddMulOnes,
    MulAddOnes,
    MaxMinOnes,
    MinMaxOnes,
}

impl Op {
    pub fn on_floats(op: ScalarOp) -> Option<Self> {
        macro_rules! same_names {
            ($($name:ident)+) => {
                match op {
                    $(ScalarOp::$name => Some(Self::$name),)+
                    _ => None,
                }
            };
        }
        same_names!(Neg Abs Floor Ceil RoundEven Sqrt Rsqrt Exp Log Tanh Erf Sigmoid Add Sub Mul Div Max Min Eq Ne Lt Le Gt Ge)
    }

    /// `op` on integers of 32 bits, which may be `signed`.
    pub fn on_integers(op: ScalarOp, signed: bool) -> Option<Self> {
        Some(match (op, signed) {
            (ScalarOp::Add, _) => Self::IntAdd,
            (ScalarOp::Sub, _) => Self::IntSub,
            (ScalarOp::Mul, _) => Self::IntMul,
            (ScalarOp::Eq, _) => Self::IntEq,
            (ScalarOp::Ne, _) => Self::IntNe,
            (ScalarOp::Max, true) => Self::IntMax,
            (ScalarOp::Min, true) => Self::IntMin,
            (ScalarOp::Lt, true) => Self::IntLt,
            (ScalarOp::Le, true) => Self::IntLe,
            (ScalarOp::Gt, true) => Self::IntGt,
            (ScalarOp::Ge, true) => Self::IntGe,
            _ => return Self::on_masks(op),
        })
    }

    pub fn on_masks(op: ScalarOp) -> Option<Self> {
        match op {
            ScalarOp::Not => Some(Self::Not),
            ScalarOp::And => Some(Self::And),
            ScalarOp::Or => Some(Self::Or),
            ScalarOp::Xor => Some(Self::Xor),
            _ => None,
        }
    }

    /// About how many additions it is worth.
    pub fn cost(self) -> usize {
        use Op::*;
        match self {
            Exp | Log | Tanh | Erf | Sigmoid | Sqrt | Rsqrt | Div | DivInto => 16,
            DivByOne => 5,
            _ => 1,
        }
    }

    /// The same function of an operand whose strip is one number, which may be `known`.
    pub fn of_one(self, known: Option<f32>) -> Self {
        // One instruction will do for a bound that is neither NaN nor a zero, whose sign would count.
        let is_plain = known.is_some_and(|it| it.abs() > 0.0);
        match self {
            Self::Max if is_plain => Self::MaxOne,
            Self::Min if is_plain => Self::MinOne,
            Self::Add => Self::AddOne,
            Self::Sub => Self::SubOne,
            Self::Mul => Self::MulOne,
            other => other,
        }
    }

    /// The one micro-op that does this and then `next`, if there is one.
    pub fn followed_by(self, next: Self) -> Option<Self> {
        use Op::*;
        Some(match (self, next) {
            (Add, Add) => AddAdd,
            (Add, Mul) => AddMul,
            (Sub, Mul) => SubMul,
            (Mul, Add) => MulAdd,
            (Mul, Sub) => MulSub,
            (Mul, Mul) => MulMul,
            (AddOne, AddOne) => AddAddOnes,
            (AddOne, MulOne) => AddMulOnes,
            (MulOne, AddOne) => MulAddOnes,
            (MaxOne, MinOne) => MaxMinOnes,
            (MinOne, MaxOne) => MinMaxOnes,
            _ => return None,
        })
    }

    /// The same function with its two operands in the other order.
    pub fn swapped(self) -> Option<Self> {
        use Op::*;
        Some(match self {
            Add | Mul | Max | Min | Eq | Ne | And | Or | Xor => self,
            IntAdd | IntMul | IntMax | IntMin | IntEq | IntNe => self,
            IntSub => IntSubFrom,
            IntLt => IntGt,
            IntLe => IntGe,
            IntGt => IntLt,
            IntGe => IntLe,
            Sub => SubFrom,
            Div => DivInto,
            Lt => Gt,
            Le => Ge,
            Gt => Lt,
            Ge => Le,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct MicroOp {
    pub op: Op,
    /// Its operands in memory.
    pub streams: [u8; 2],
    /// The streams from which the accumulator is loaded before, and to which it is stored after. These take no
    /// dispatch, which costs more than most functions.
    pub load: u8,
    pub store: u8,
}

impl MicroOp {
    /// Stands for no stream.
    pub const NONE: u8 = u8::MAX;
}

/// # Safety
/// `strip` has room for a strip.
#[inline(always)]
pub(super) unsafe fn fill<S: Simd>(simd: S, strip: *mut u8, value: f32) {
    // SAFETY: as the caller vouches.
    unsafe {
        strip.cast::<[S::f32s; VECTORS]>().write_unaligned([S::f32s::splat(simd, value); VECTORS])
    }
}

#[inline(always)]
fn mask<S: Simd>(simd: S, holds: S::mask32s) -> S::f32s {
    from_bits::<S>(holds.select(S::u32s::splat(simd, u32::MAX), S::u32s::splat(simd, 0)))
}

#[inline(always)]
fn signed<S: Simd>(x: S::f32s) -> S::i32s {
    x.bitcast()
}

/// Divides by way of the reciprocal and one correction, which rounds as a division does
/// (Brisebarre, Muller and Raina, 2004) unless the remainder underflows. That needs a fused
/// multiply-add, and a positive divisor to keep the sign of zero.
#[inline(always)]
pub(super) fn divide_all<S: Simd, const N: usize>(simd: S, values: &mut [S::f32s; N], number: f32) {
    let divisor = S::f32s::splat(simd, number);
    if simd.level().is_fallback() || !(1e-6..1e12).contains(&number) {
        for x in values {
            *x /= divisor;
        }
        return;
    }
    let reciprocal = S::f32s::splat(simd, 1.0 / number);
    for x in values {
        let near = *x * reciprocal;
        let exact = (-near.mul_sub(divisor, *x)).mul_add(reciprocal, near);
        *x = exact.is_nan().select(near, exact);
    }
}

/// Writes a strip, past the caches if it is aligned. It must not be read before a [`fence`].
///
/// # Safety
/// `strip` has room for a strip.
#[inline(always)]
pub(super) unsafe fn stream<S: Simd>(simd: S, strip: *mut S::f32s, values: [S::f32s; VECTORS]) {
    #[cfg(target_arch = "x86_64")]
    if !simd.level().is_fallback() && strip.addr().is_multiple_of(size_of::<S::f32s>()) {
        use std::arch::x86_64::{_mm256_stream_ps, _mm512_stream_ps};
        use std::mem::transmute_copy;
        for (index, value) in values.iter().enumerate() {
            // SAFETY: the place is valid and aligned, and a vector's width tells the token's kind.
            unsafe {
                match S::f32s::LEN {
                    16 => _mm512_stream_ps(strip.add(index).cast(), transmute_copy(value)),
                    _ => _mm256_stream_ps(strip.add(index).cast(), transmute_copy(value)),
                }
            }
        }
        return;
    }
    let _ = simd;
    // SAFETY: as the caller vouches.
    unsafe { strip.cast::<[S::f32s; VECTORS]>().write_unaligned(values) }
}

/// Waits until what was written past the caches can be read.
#[inline]
pub(super) fn fence() {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every such processor has the instruction.
    unsafe {
        std::arch::x86_64::_mm_sfence()
    }
}

/// Runs `micro_ops` on `count` strips, after each of which the first `moving` cursors move on.
///
/// # Safety
/// The micro-ops finish with `End`, and `count` is not 0. Each of their streams has a cursor, which,
/// unless it is only fetched, is valid for `count` strips if it moves and for one if it stays.
#[inline(always)]
pub(super) unsafe fn interpret<S: Vectors>(
    simd: S,
    micro_ops: *const MicroOp,
    cursors: *mut *mut u8,
    moving: usize,
    mut count: usize,
) {
    let mut held = [S::f32s::splat(simd, 0.0); VECTORS];
    let mut next = micro_ops;

    // Spelt out for each vector, so that the accumulator stays in registers.
    macro_rules! each {
        ($index:ident => $body:expr) => {
            each!($index => $body; 0 1 2 3 4 5 6 7)
        };
        ($index:ident => $body:expr; $($at:literal)+) => {{
            $({
                let $index: usize = $at;
                $body;
            })+
        }};
    }
    // SAFETY: the caller vouches for every micro-op up to `End`, and for the strips that they name.
    unsafe {
        loop {
            let micro_op = &*next;
            next = next.add(1);
            macro_rules! operand {
                ($slot:literal) => {
                    (*cursors.add(micro_op.streams[$slot].into())).cast::<S::f32s>()
                };
            }
            // The cheapest operations, on one or two operands in turn.
            macro_rules! plain {

                (@Store $a:expr, $place:expr) => { $place.write_unaligned($a) };
                (@Add $a:expr, $place:expr) => { $a += $place.read_unaligned() };
                (@Sub $a:expr, $place:expr) => { $a -= $place.read_unaligned() };
                (@Mul $a:expr, $place:expr) => { $a *= $place.read_unaligned() };
                (@IntAdd $a:expr, $place:expr) => { $a = from_bits::<S>(bits::<S>($a) + bits::<S>($place.read_unaligned())) };
                (@Xor $a:expr, $place:expr) => { $a = from_bits::<S>(bits::<S>($a) ^ bits::<S>($place.read_unaligned())) };
                ($first:ident $($second:ident)?) => {{
                    let strip = operand!(0);
                    each!(index => plain!(@$first held[index], strip.add(index)));
                    $(
                        let strip = operand!(1);
                        each!(index => plain!(@$second held[index], strip.add(index)));
                    )?
                }};
            }
            macro_rules! apply {
                (|$a:ident| $result:expr) => {
                    each!(index => {
                        let $a = held[index];
                        held[index] = $result
                    })
                };
                (|$a:ident, $b:ident| $result:expr) => {{
                    let strip = operand!(0);
                    each!(index => {
                        let ($a, $b) = (held[index], strip.add(index).read_unaligned());
                        held[index] = $result
                    })
                }};
            }
            macro_rules! of_one {
                (@Add $a:expr, $number:expr) => { $a += $number };
                (@Sub $a:expr, $number:expr) => { $a -= $number };
                (@Mul $a:expr, $number:expr) => { $a *= $number };
                (@Max $a:expr, $number:expr) => { $a = simd.at_least($a, $number) };
                (@Min $a:expr, $number:expr) => { $a = simd.at_most($a, $number) };
                ($($op:ident $slot:literal)+) => {{$(
                    let number = simd.splat(operand!($slot).cast::<f32>().read_unaligned());
                    each!(index => of_one!(@$op held[index], number));
                )+}};
            }
            // An amount to shift by, and the bits that the shift leaves: none, if it is by 32 or more.
            macro_rules! amount {
                ($slot:literal) => {{
                    let amount = operand!($slot).cast::<u32>().read_unaligned();
                    (amount % 32, S::u32s::splat(simd, if amount < 32 { u32::MAX } else { 0 }))
                }};
            }
            macro_rules! function {
                ($name:ident) => {{
                    if const { S::REGISTERS < 32 } {
                        // Through memory, or the compiler would keep a part of the accumulator there at all times.
                        let mut waiting = held;
                        for half in 0..opaque(2) {
                            let part = waiting.as_mut_ptr().cast::<[S::f32s; VECTORS / 2]>().add(half);
                            *part = vector::$name(simd, *part);
                        }
                        held = waiting;
                    } else {
                        let [a, b, c, d, e, f, g, h] = held;
                        let [a, b, c, d] = vector::$name(simd, [a, b, c, d]);
                        let [e, f, g, h] = vector::$name(simd, [e, f, g, h]);
                        held = [a, b, c, d, e, f, g, h];
                    }
                }};
            }
            if micro_op.load != MicroOp::NONE {
                let strip = (*cursors.add(micro_op.load.into())).cast::<S::f32s>();
                each!(index => held[index] = strip.add(index).read_unaligned());
            }
            match micro_op.op {
                Op::End => {
                    // Volatile, as a vectorised loop would stall the loads that follow.
                    for index in 0..moving {
                        let cursor = cursors.add(index);
                        cursor.write_volatile((*cursor).wrapping_add(size_of_val(&held)));
                    }
                    (next, count) = (micro_ops, count - 1);
                    if count == 0 {
                        return;
                    }
                }
                Op::Load => {}
                Op::Store => plain!(Store),
                Op::Add => plain!(Add),
                Op::Sub => plain!(Sub),
                Op::Mul => plain!(Mul),
                Op::AddOne => of_one!(Add 0),
                Op::SubOne => of_one!(Sub 0),
                Op::MulOne => of_one!(Mul 0),
                Op::MaxOne => of_one!(Max 0),
                Op::MinOne => of_one!(Min 0),
                Op::AddAddOnes => of_one!(Add 0 Add 1),
                Op::AddMulOnes => of_one!(Add 0 Mul 1),
                Op::MulAddOnes => of_one!(Mul 0 Add 1),
                Op::MaxMinOnes => of_one!(Max 0 Min 1),
                Op::MinMaxOnes => of_one!(Min 0 Max 1),
                Op::AddAdd => plain!(Add Add),
                Op::AddMul => plain!(Add Mul),
                Op::SubMul => plain!(Sub Mul),
                Op::MulAdd => plain!(Mul Add),
                Op::MulSub => plain!(Mul Sub),
                Op::MulMul => plain!(Mul Mul),
                Op::Stream => stream(simd, operand!(0), held),
                Op::Fetch => {
                    let strip = operand!(0).cast::<u8>();
                    for line in 0..size_of_val(&held) / CACHE_LINE {
                        prefetch(strip.wrapping_add(line * CACHE_LINE));
                    }
                }
                Op::Sum => {
                    let total = operand!(0);
                    total.write_unaligned(total.read_unaligned() + add_up::<S>(held));
                }
                Op::Square => apply!(|a| a * a),
                Op::Neg => apply!(|a| -a),
                Op::Abs => apply!(|a| a.abs()),
                Op::Floor => apply!(|a| a.floor()),
                Op::Ceil => apply!(|a| a.ceil()),
                Op::RoundEven => apply!(|a| a.round_ties_even()),
                Op::Sqrt => apply!(|a| a.sqrt()),
                Op::Rsqrt => apply!(|a| S::f32s::splat(simd, 1.0) / a.sqrt()),
                Op::Exp => function!(exp),
                Op::Log => function!(log),
                Op::Tanh => function!(tanh),
                Op::Erf => function!(erf),
                Op::Sigmoid => function!(sigmoid),
                Op::SubFrom => apply!(|a, b| b - a),
                Op::Div => apply!(|a, b| a / b),
                Op::DivInto => apply!(|a, b| b / a),
                Op::DivByOne => {
                    divide_all(simd, &mut held, operand!(0).cast::<f32>().read_unaligned())
                }
                Op::Max => apply!(|a, b| vector::maximum::<S>(a, b)),
                Op::Min => apply!(|a, b| vector::minimum::<S>(a, b)),
                Op::Eq => apply!(|a, b| mask(simd, a.simd_eq(b))),
                Op::Ne => apply!(|a, b| mask(simd, !a.simd_eq(b))),
                Op::Lt => apply!(|a, b| mask(simd, a.simd_lt(b))),
                Op::Le => apply!(|a, b| mask(simd, a.simd_le(b))),
                Op::Gt => apply!(|a, b| mask(simd, a.simd_gt(b))),
                Op::Ge => apply!(|a, b| mask(simd, a.simd_ge(b))),
                Op::Not => apply!(|a| from_bits::<S>(!bits::<S>(a))),
                Op::And => apply!(|a, b| from_bits::<S>(bits::<S>(a) & bits::<S>(b))),
                Op::Or => apply!(|a, b| from_bits::<S>(bits::<S>(a) | bits::<S>(b))),
                Op::Xor => plain!(Xor),
                Op::IntAdd => plain!(IntAdd),
                Op::IntSub => apply!(|a, b| from_bits::<S>(bits::<S>(a) - bits::<S>(b))),
                Op::IntSubFrom => apply!(|a, b| from_bits::<S>(bits::<S>(b) - bits::<S>(a))),
                Op::IntMul => apply!(|a, b| from_bits::<S>(bits::<S>(a) * bits::<S>(b))),
                Op::IntMax => apply!(|a, b| signed::<S>(a).max(signed::<S>(b)).bitcast()),
                Op::IntMin => apply!(|a, b| signed::<S>(a).min(signed::<S>(b)).bitcast()),
                Op::IntEq => apply!(|a, b| mask(simd, signed::<S>(a).simd_eq(signed::<S>(b)))),
                Op::IntNe => apply!(|a, b| mask(simd, !signed::<S>(a).simd_eq(signed::<S>(b)))),
                Op::IntLt => apply!(|a, b| mask(simd, signed::<S>(a).simd_lt(signed::<S>(b)))),
                Op::IntLe => apply!(|a, b| mask(simd, signed::<S>(a).simd_le(signed::<S>(b)))),
                Op::IntGt => apply!(|a, b| mask(simd, signed::<S>(a).simd_gt(signed::<S>(b)))),
                Op::IntGe => apply!(|a, b| mask(simd, signed::<S>(a).simd_ge(signed::<S>(b)))),
                Op::IntToFloat => apply!(|a| signed::<S>(a).to_float()),
                Op::ShiftLeft => {
                    let (left, kept) = amount!(0);
                    apply!(|a| from_bits::<S>(bits::<S>(a) << left & kept))
                }
                Op::ShiftRight => {
                    let (right, kept) = amount!(0);
                    apply!(|a| from_bits::<S>(bits::<S>(a) >> right & kept))
                }
                Op::Funnel => {
                    let ((left, high), (right, low)) = (amount!(0), amount!(1));
                    apply!(|a| from_bits::<S>(
                        bits::<S>(a) << left & high | bits::<S>(a) >> right & low
                    ))
                }
                Op::Rotate => {
                    let (left, _) = amount!(0);
                    apply!(|a| from_bits::<S>(
                        bits::<S>(a) << left | bits::<S>(a) >> (left.wrapping_neg() % 32)
                    ))
                }
                Op::Select => {
                    let (chosen, other) = (operand!(0), operand!(1));
                    each!(index => {
                        let (a, b) = (chosen.add(index).read_unaligned(), other.add(index).read_unaligned());
                        let picks = bits::<S>(held[index]);
                        held[index] = from_bits::<S>((bits::<S>(a) & picks) | (bits::<S>(b) & !picks))
                    });
                }
            }
            if micro_op.store != MicroOp::NONE {
                let strip = (*cursors.add(micro_op.store.into())).cast::<S::f32s>();
                each!(index => strip.add(index).write_unaligned(held[index]));
            }
        }
    }
}
