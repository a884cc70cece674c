//! The instruction set.

use opsmith_tensor::ElementType;
use opsmith_tensor::scalar::ScalarOp;

use super::dispatch::{Current, Flow, Handler, Work, run};
use super::word::Word;

#[derive(Clone, Copy, Debug)]
pub(super) struct Instruction {
    pub op: Op,
    /// The number of the function that runs it.
    pub handler: u8,
    /// The result's register. A store has its value here.
    pub to: u16,
    pub from: [u16; 4],
    /// A jump's target, a function, a dimension, or an index into a table of [`Code`].
    pub extra: u32,
}

impl Instruction {
    pub fn new(op: Op, to: u16, from: [u16; 4], extra: usize) -> Self {
        Self { op, handler: op as u8, to, from, extra: extra as u32 }
    }
}

/// An [`Op`] as a type.
pub(super) struct Kind<const OP: u8>;

/// Says what instructions do. The others are stuck, and left to the loop.
macro_rules! work {
    ($($op:ident |$it:ident| $body:expr;)+) => {
        $(impl Work for Kind<{ Op::$op as u8 }> {
            #[inline(always)]
            fn work<'a, const N: usize>($it: Current<'_, 'a, N>) -> Flow<'a, N> {
                $body
            }
        })+

        /// The handler of each instruction by itself, at the number of its op.
        pub(super) const fn single_handlers<const N: usize>() -> [Handler<N>; 256] {
            let mut all: [Handler<N>; 256] = [run::<N, Kind<{ Op::Label as u8 }>>; 256];
            $(all[Op::$op as usize] = run::<N, Kind<{ Op::$op as u8 }>>;)+
            all
        }
    };
}

/// Names the operands of an instruction, from the one at this position on.
macro_rules! operands {
    ($current:ident, $at:expr,) => {};
    ($current:ident, $at:expr, $name:ident: $rust:ty, $($rest:tt)*) => {
        let $name = <$rust>::from_word($current.read($at));
        operands!($current, $at + 1, $($rest)*);
    };
}

/// Defines [`Op`] and its work from tables: the jumps that test something, loads and stores, and the instructions that
/// compute a register from others. Those with a bracket stand for that function from the first element type
/// to the second.
macro_rules! instructions {
    (
        jumps { $($jump:ident |$($tested:ident: $kind:ty),+| $test:expr;)+ }
        memory { $($load:ident $store:ident $bytes:literal;)+ }
        $($name:ident $([$op:ident $from:ident $to:ident])? |$($operand:ident: $rust:ty),+| $value:expr;)+
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(super) enum Op {
            $($name,)+
            $($jump,)+
            // These take `(buffer, address, index, size)`, and reach the element at that index.
            $($load, $store,)+
            /// `(address, index, stride, size)`: the address of that index, which must be below the size.
            Step,
            /// Stands before a store and the counting that make up a loop, and does many of its trips at once.
            Fill,
            /// A function with no instruction of its own.
            Apply,
            /// The same, where an operand takes several registers.
            ApplyWide,
            /// These move a block of a table to registers, and back.
            Read,
            Write,
            Check,
            Jump,
            /// `to = a + b`, and jumps if `to < c`.
            CountI32,
            CountI64,
            /// The same, with a sum that does not wrap.
            Advance,
            /// The callee's frame starts at the first operand.
            Call,
            /// The same, with the function's key in the second.
            CallIndirect,
            Return,
            /// Starts a function that has more constants than a call sets.
            Constants,
            MoveObject,
            /// Drops a frame's objects, but for its operands.
            DropObjects,
            /// Hands over to whoever runs the code.
            Exit,
            /// Marks a jump's target. In finished code it only pads the end.
            Label,
        }

        impl Op {
            /// The instruction for `op` on these types, if there is one.
            pub fn native(op: ScalarOp, from: ElementType, to: ElementType) -> Option<Self> {
                match (op, from, to) {
                    $($((ScalarOp::$op, ElementType::$from, ElementType::$to) => Some(Self::$name),)?)+
                    _ => None,
                }
            }

            /// Whether it computes a register from others, and cannot fail.
            pub fn is_pure(self) -> bool {
                matches!(self, $(Self::$name)|+ | Self::Apply)
            }

            /// Whether its `extra` is a place to which it may jump.
            pub fn jumps(self) -> bool {
                matches!(self, $(Self::$jump)|+ | Self::Jump | Self::CountI32 | Self::CountI64 | Self::Advance)
            }

            /// What it computes from constants, if it is in the table.
            pub fn evaluate(self, operands: &[u64]) -> Option<u64> {
                let mut words = operands.iter().copied();
                match self {
                    $(Self::$name => {
                        $(let $operand = <$rust>::from_word(words.next()?);)+
                        Some(Word::to_word($value))
                    })+
                    _ => None,
                }
            }

            /// The load and the store for elements of this size.
            pub fn access(bytes: usize) -> Option<(Self, Self)> {
                match bytes {
                    $($bytes => Some((Self::$load, Self::$store)),)+
                    _ => None,
                }
            }

            /// The size of the element, if it is a store.
            pub fn stored_bytes(self) -> Option<usize> {
                match self {
                    $(Self::$store => Some($bytes),)+
                    _ => None,
                }
            }
        }

        work! {
            $($name |it| {
                operands!(it, 0, $($operand: $rust,)+);
                it.give(Word::to_word($value))
            };)+
            $($jump |it| {
                operands!(it, 0, $($tested: $kind,)+);
                it.jump_if($test)
            };)+
            $($load |it| it.load::<$bytes>().unwrap_or(Flow::Stuck);
            $store |it| it.store::<$bytes>().unwrap_or(Flow::Stuck);)+
            Step |it| {
                operands!(it, 0, address: u64, index: u64, stride: u64, size: u64,);
                if index < size { it.give(address.wrapping_add(index.wrapping_mul(stride))) } else { Flow::Stuck }
            };
            Fill |it| it.fill();
            Apply |it| it.apply();
            ApplyWide |it| it.apply_wide();
            Read |it| it.move_block::<false>();
            Write |it| it.move_block::<true>();
            Check |it| if it.read(0) != 0 { Flow::Next } else { Flow::Stuck };
            Jump |it| it.jump_if(true);
            CountI32 |it| {
                operands!(it, 0, count: i32, step: i32, end: i32,);
                it.give(count.wrapping_add(step).to_word());
                it.jump_if(count.wrapping_add(step) < end)
            };
            CountI64 |it| {
                operands!(it, 0, count: i64, step: i64, end: i64,);
                it.give(count.wrapping_add(step).to_word());
                it.jump_if(count.wrapping_add(step) < end)
            };
            Advance |it| {
                operands!(it, 0, count: i64, step: i64, end: i64,);
                let Some(count) = count.checked_add(step) else { return Flow::Next };
                it.give(count.to_word());
                it.jump_if(count < end)
            };
            Call |it| it.call(true).unwrap_or(Flow::Stuck);
            CallIndirect |it| it.call(false).unwrap_or(Flow::Stuck);
            Return |it| it.return_to_caller().unwrap_or(Flow::Stuck);
            Constants |it| it.load_constants();
            Label |_it| Flow::Stuck;
        }
    };
}

instructions! {
    jumps {
        JumpIf |a: bool| a;
        JumpUnless |a: bool| !a;
        JumpIfSame |a: u64, b: u64| a == b;
        JumpIfDifferent |a: u64, b: u64| a != b;
        JumpIfLtI32 |a: i32, b: i32| a < b;
        JumpIfLeI32 |a: i32, b: i32| a <= b;
        JumpIfLtI64 |a: i64, b: i64| a < b;
        JumpIfLeI64 |a: i64, b: i64| a <= b;
        JumpIfLtU64 |a: u64, b: u64| a < b;
        JumpIfLeU64 |a: u64, b: u64| a <= b;
    }
    memory {
        Load8 Store8 1;
        Load16 Store16 2;
        Load32 Store32 4;
        Load64 Store64 8;
    }

    Move |a: u64| a;
    Select |condition: bool, a: u64, b: u64| if condition { a } else { b };
    // These five serve every integer type and booleans.
    And |a: u64, b: u64| a & b;
    Or |a: u64, b: u64| a | b;
    Xor |a: u64, b: u64| a ^ b;
    Same |a: u64, b: u64| a == b;
    Different |a: u64, b: u64| a != b;
    Not [Not Bool Bool] |a: bool| !a;

    // These serve every unsigned type.
    LtU64 |a: u64, b: u64| a < b;
    LeU64 |a: u64, b: u64| a <= b;
    MaxU64 |a: u64, b: u64| a.max(b);
    MinU64 |a: u64, b: u64| a.min(b);
    ShiftRightU64 |a: u64, b: u64| if b < 64 { a >> b } else { 0 };
    // Copies the sign into the `spare` bits above a narrower integer.
    Extend |a: i64, spare: u32| a.wrapping_shl(spare).wrapping_shr(spare);

    DivU32 [Div U32 U32] |a: u32, b: u32| a.checked_div(b).unwrap_or(u32::MAX);
    RemU32 [Rem U32 U32] |a: u32, b: u32| a.checked_rem(b).unwrap_or(a);
    DivU64 [Div U64 U64] |a: u64, b: u64| a.checked_div(b).unwrap_or(u64::MAX);
    RemU64 [Rem U64 U64] |a: u64, b: u64| a.checked_rem(b).unwrap_or(a);

    AddI32 [Add I32 I32] |a: i32, b: i32| a.wrapping_add(b);
    SubI32 [Sub I32 I32] |a: i32, b: i32| a.wrapping_sub(b);
    MulI32 [Mul I32 I32] |a: i32, b: i32| a.wrapping_mul(b);
    MaxI32 [Max I32 I32] |a: i32, b: i32| a.max(b);
    MinI32 [Min I32 I32] |a: i32, b: i32| a.min(b);
    LtI32 [Lt I32 Bool] |a: i32, b: i32| a < b;
    LeI32 [Le I32 Bool] |a: i32, b: i32| a <= b;
    DivI32 [Div I32 I32] |a: i32, b: i32| if b == 0 { -1 } else { a.wrapping_div(b) };
    RemI32 [Rem I32 I32] |a: i32, b: i32| if b == 0 { a } else { a.wrapping_rem(b) };
    ShiftLeftI32 [ShiftLeft I32 I32] |a: i32, b: u32| if b < 32 { a << b } else { 0 };
    ShiftRightI32 [ShiftRightArithmetic I32 I32] |a: i32, b: u32| a >> b.min(31);
    MulAddI32 |a: i32, b: i32, c: i32| a.wrapping_mul(b).wrapping_add(c);

    AddI64 [Add I64 I64] |a: i64, b: i64| a.wrapping_add(b);
    SubI64 [Sub I64 I64] |a: i64, b: i64| a.wrapping_sub(b);
    MulI64 [Mul I64 I64] |a: i64, b: i64| a.wrapping_mul(b);
    MaxI64 [Max I64 I64] |a: i64, b: i64| a.max(b);
    MinI64 [Min I64 I64] |a: i64, b: i64| a.min(b);
    LtI64 [Lt I64 Bool] |a: i64, b: i64| a < b;
    LeI64 [Le I64 Bool] |a: i64, b: i64| a <= b;
    DivI64 [Div I64 I64] |a: i64, b: i64| if b == 0 { -1 } else { a.wrapping_div(b) };
    RemI64 [Rem I64 I64] |a: i64, b: i64| if b == 0 { a } else { a.wrapping_rem(b) };
    ShiftLeftI64 [ShiftLeft I64 I64] |a: i64, b: u64| if b < 64 { a << b } else { 0 };
    ShiftRightI64 [ShiftRightArithmetic I64 I64] |a: i64, b: u64| a >> b.min(63);
    MulAddI64 |a: i64, b: i64, c: i64| a.wrapping_mul(b).wrapping_add(c);

    // The divisor of these is a constant above 1.
    FloorDivI32 |a: i32, b: i32| a.div_euclid(b);
    FloorDivI64 |a: i64, b: i64| a.div_euclid(b);
    FloorModI64 |a: i64, b: i64| a.rem_euclid(b);
    // By Lemire's method, in two multiplications; see `remainder_constants`.
    FloorModI32 |a: i32, b: u64, inverse: u64, bias: i64| {
        let fraction = inverse.wrapping_mul((i64::from(a) + bias) as u64);
        ((u128::from(fraction) * u128::from(b)) >> 64) as u64
    };

    AddF32 [Add F32 F32] |a: f32, b: f32| a + b;
    SubF32 [Sub F32 F32] |a: f32, b: f32| a - b;
    MulF32 [Mul F32 F32] |a: f32, b: f32| a * b;
    DivF32 [Div F32 F32] |a: f32, b: f32| a / b;
    NegF32 [Neg F32 F32] |a: f32| -a;
    AbsF32 [Abs F32 F32] |a: f32| a.abs();
    SqrtF32 [Sqrt F32 F32] |a: f32| a.sqrt();
    LtF32 [Lt F32 Bool] |a: f32, b: f32| a < b;
    LeF32 [Le F32 Bool] |a: f32, b: f32| a <= b;
    EqF32 [Eq F32 Bool] |a: f32, b: f32| a == b;
    NeF32 [Ne F32 Bool] |a: f32, b: f32| a != b;
    MulAddF32 |a: f32, b: f32, c: f32| a * b + c;
    MixF32 |a: f32, b: f32, c: f32, d: f32| a * b + c * d;
    SumF32 |a: f32, b: f32, c: f32, d: f32| (a + b) + (c + d);

    AddF64 [Add F64 F64] |a: f64, b: f64| a + b;
    SubF64 [Sub F64 F64] |a: f64, b: f64| a - b;
    MulF64 [Mul F64 F64] |a: f64, b: f64| a * b;
    DivF64 [Div F64 F64] |a: f64, b: f64| a / b;
    NegF64 [Neg F64 F64] |a: f64| -a;
    AbsF64 [Abs F64 F64] |a: f64| a.abs();
    SqrtF64 [Sqrt F64 F64] |a: f64| a.sqrt();
    LtF64 [Lt F64 Bool] |a: f64, b: f64| a < b;
    LeF64 [Le F64 Bool] |a: f64, b: f64| a <= b;
    EqF64 [Eq F64 Bool] |a: f64, b: f64| a == b;
    NeF64 [Ne F64 Bool] |a: f64, b: f64| a != b;
    MulAddF64 |a: f64, b: f64, c: f64| a * b + c;
    MixF64 |a: f64, b: f64, c: f64, d: f64| a * b + c * d;
    SumF64 |a: f64, b: f64, c: f64, d: f64| (a + b) + (c + d);

    I32ToF32 [Convert I32 F32] |a: i32| a as f32;
    I32ToF64 [Convert I32 F64] |a: i32| f64::from(a);
    I64ToF32 [Convert I64 F32] |a: i64| a as f32;
    I64ToF64 [Convert I64 F64] |a: i64| a as f64;
    F32ToI32 [Convert F32 I32] |a: f32| a as i32;
    F32ToF64 [Convert F32 F64] |a: f32| f64::from(a);
    F64ToF32 [Convert F64 F32] |a: f64| a as f32;
    F64ToI32 [Convert F64 I32] |a: f64| a as i32;
    F64ToI64 [Convert F64 I64] |a: f64| a as i64;
}

/// The last two operands of [`Op::FloorModI32`] for a `divisor` above 1.
///
/// The bias is a multiple of the divisor that lifts any `i32` into `0..2^33`. The inverse is
/// `2^64 / divisor`, rounded up; its 64 bits are enough for 33 of dividend and 31 of divisor.
pub(super) fn remainder_constants(divisor: u64) -> [u64; 2] {
    [u64::MAX / divisor + 1, (1_u64 << 31).next_multiple_of(divisor)]
}
