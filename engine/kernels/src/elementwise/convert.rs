//! Conversions between all plain types.

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64 as x86;

use bytemuck::{Pod, Zeroable, cast_slice, cast_slice_mut};
use half::slice::HalfFloatSliceExt;
use half::{bf16, f16};
use num_complex::{Complex32, Complex64};
use opsmith_tensor::ElementType;

use super::kernel::{COPY, Loop, each, unary};
use crate::Isa;
use crate::math::real::{Real, at_least, at_most, pick};

/// Any element without loss. Once inlined, a conversion through it is a direct one.
#[derive(Clone, Copy)]
enum Exact {
    Signed(i64),
    Unsigned(u64),
    Single(f32),
    Double(f64),
    Complex(Complex64),
}

trait Convert: Pod {
    fn exact(self) -> Exact;
    fn nearest(value: Exact) -> Self;
}

macro_rules! convert_as {
    ($($rust:ty => $variant:ident),+) => {$(
        #[allow(clippy::unnecessary_cast)]
        impl Convert for $rust {
            #[inline(always)]
            fn exact(self) -> Exact {
                Exact::$variant(self.into())
            }
            #[inline(always)]
            fn nearest(value: Exact) -> Self {
                match value {
                    Exact::Signed(value) => value as Self,
                    Exact::Unsigned(value) => value as Self,
                    Exact::Single(value) => value as Self,
                    Exact::Double(value) => value as Self,
                    Exact::Complex(value) => value.re as Self,
                }
            }
        }
    )+};
}

convert_as!(i8 => Signed, i16 => Signed, i32 => Signed, i64 => Signed, f32 => Single, f64 => Double);
convert_as!(u8 => Unsigned, u16 => Unsigned, u32 => Unsigned, u64 => Unsigned);

/// `value` as an `f32` whose last bit is set if any was lost, so that rounding it further gives what
/// one rounding would.
fn rounded_to_odd(value: Exact) -> f32 {
    let near = f32::nearest(value);
    let beyond = match value {
        Exact::Signed(value) => u128::from(value.unsigned_abs()).partial_cmp(&(near.abs() as u128)),
        Exact::Unsigned(value) => u128::from(value).partial_cmp(&(near as u128)),
        _ => f64::nearest(value).abs().partial_cmp(&near.abs().into()),
    };
    match beyond {
        Some(std::cmp::Ordering::Greater) => f32::from_bits(near.to_bits() | 1),
        Some(std::cmp::Ordering::Less) => f32::from_bits((near.to_bits() - 1) | 1),
        _ => near,
    }
}

macro_rules! convert_pairs {
    ($($half:ty, $complex:ty, $part:ty);+) => {$(
        impl Convert for $half {
            #[inline]
            fn exact(self) -> Exact {
                Exact::Single(self.to_f32())
            }
            #[inline]
            fn nearest(value: Exact) -> Self {
                Self::from_f32(if let Exact::Single(value) = value { value } else { rounded_to_odd(value) })
            }
        }

        impl Convert for $complex {
            #[inline(always)]
            fn exact(self) -> Exact {
                Exact::Complex(Complex64::new(self.re.into(), self.im.into()))
            }
            #[inline(always)]
            fn nearest(value: Exact) -> Self {
                let im = if let Exact::Complex(value) = value { value.im } else { 0.0 };
                Self::new(<$part>::nearest(value), <$part>::nearest(Exact::Double(im)))
            }
        }
    )+};
}

convert_pairs!(f16, Complex32, f32; bf16, Complex64, f64);

/// A boolean result. As an operand, a boolean is a `u8`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
struct Truth(u8);

impl Convert for Truth {
    fn exact(self) -> Exact {
        self.0.exact()
    }

    #[inline(always)]
    fn nearest(value: Exact) -> Self {
        Self(u8::from(match value {
            Exact::Signed(value) => value != 0,
            Exact::Unsigned(value) => value != 0,
            Exact::Single(value) => value != 0.0,
            Exact::Double(value) => value != 0.0,
            Exact::Complex(value) => value.re != 0.0 || value.im != 0.0,
        }))
    }
}

/// Evaluates `$body` with `$T` as the type that holds `$element`, or returns `None`.
macro_rules! with_type {
    ($T:ident = $element:expr, $boolean:ty => $body:expr) => {
        match $element {
            ElementType::Bool => {
                type $T = $boolean;
                $body
            }
            ElementType::C64 | ElementType::C128 => {
                opsmith_tensor::dispatch!(complex $T = $element => $body, else return None)
            }
            _ => opsmith_tensor::dispatch!(real $T = $element => $body, else return None),
        }
    };
}

fn convert<A: Convert, R: Convert>(_: Isa, operands: [&[u8]; 3], out: &mut [u8]) {
    unary(operands, out, |a: A| R::nearest(a.exact()));
}

/// `x`, or the nearer of two bounds that are exact as floats, or 0 for NaN. Unlike `as`, it is vectorised.
#[inline(always)]
fn truncated(x: f32, least: i32, greatest: i32) -> i32 {
    let within = at_most(at_least(x, least as f32), greatest as f32);
    // SAFETY: it is no NaN, and lies between two `i32`.
    unsafe { pick(x.is_nan(), 0.0, within).to_int_unchecked() }
}

/// Defines a conversion that takes eight elements at a time with F16C, and leaves the rest to `half`.
macro_rules! half_conversion {
    ($name:ident, $From:ty, $To:ty, $instruction:expr, |$from:ident, $to:ident| $rest:expr) => {
        #[allow(unused_mut, unused_variables, reason = "only x86 has a loop of its own")]
        fn $name(isa: Isa, $from: &[$From], $to: &mut [$To]) {
            let mut done = 0;
            #[cfg(target_arch = "x86_64")]
            if isa.lanes() > 4 {
                let ($from, $to) = ($from.as_chunks::<8>().0, $to.as_chunks_mut::<8>().0);
                done = 8 * $to.len();
                crate::isa::with_avx2(
                    isa,
                    #[inline(always)]
                    || {
                        for (to, &from) in $to.iter_mut().zip($from) {
                            // SAFETY: the level of AVX2 includes F16C.
                            *to = bytemuck::cast(unsafe { $instruction(bytemuck::cast(from)) });
                        }
                    },
                );
            }
            let ($from, $to) = (&$from[done..$to.len()], &mut $to[done..]);
            $rest
        }
    };
}

half_conversion!(widen_halves, f16, f32, x86::_mm256_cvtph_ps, |from, to| from
    .convert_to_f32_slice(to));
half_conversion!(
    round_to_halves,
    f32,
    f16,
    x86::_mm256_cvtps_ph::<{ x86::_MM_FROUND_TO_NEAREST_INT }>,
    |from, to| to.convert_from_f32_slice(from)
);

/// Two vectorised conversions in place of one that is not. `f32` must hold every `from` exactly.
fn by_way_of_singles(isa: Isa, [from, to]: [ElementType; 2], x: &[u8], out: &mut [u8]) {
    const BATCH: usize = 256;
    let steps = [find(from, ElementType::F32), find(ElementType::F32, to)];
    let ([widen, narrow], mut singles) = (steps.map(|it| it.expect("it converts")), [0_f32; BATCH]);
    for (out, x) in out.chunks_mut(BATCH * to.size()).zip(x.chunks(BATCH * from.size())) {
        let singles = cast_slice_mut(&mut singles[..out.len() / to.size()]);
        widen(isa, [x, &[], &[]], singles);
        narrow(isa, [singles, &[], &[]], out);
    }
}

pub(super) fn find(from: ElementType, to: ElementType) -> Option<Loop> {
    use ElementType::{BF16, Bool, C64, C128, F16, F32, F64, I8, I32, I64, U8, U32, U64};
    Some(match (from, to) {
        _ if from == to => COPY,
        _ if from.is_integer() && to.is_integer() && from.size() == to.size() => COPY,
        (F16, F32) => |isa, [a, ..], out| widen_halves(isa, cast_slice(a), cast_slice_mut(out)),
        (F32, F16) => |isa, [a, ..], out| round_to_halves(isa, cast_slice(a), cast_slice_mut(out)),
        (BF16, F32) => {
            each!(simd |a: u16| u32::from(a | u16::from(a & 0x7fff > 0x7f80) << 6) << 16)
        }
        (F32, BF16) => each!(simd |a: u32| {
            let rounded = a.wrapping_add(0x7fff + (a >> 16 & 1));
            (if f32::from_bits(a).is_nan() { a | 1 << 22 } else { rounded } >> 16) as u16
        }),
        (F32, F64) | (C64, C128) => each!(simd |a: f32| f64::from(a)),
        (F64, F32) | (C128, C64) => each!(simd |a: f64| a as f32),
        (F32, I32) => each!(simd |a: f32| {
            if a >= i32::MAX as f32 { i32::MAX } else { truncated(a, i32::MIN, i32::MAX - 127) }
        }),
        (F32, U8) => each!(simd |a: f32| truncated(a, 0, 255) as u8),
        (F32, I8) => each!(simd |a: f32| truncated(a, -128, 127) as i8),
        (I32, I64) => each!(simd |a: i32| i64::from(a)),
        (I64 | U64, I32 | U32) => each!(simd |a: u64| a as u32),
        (I32, F32) => each!(simd |a: i32| a as f32),
        (I32, F64) => each!(simd |a: i32| f64::from(a)),
        (F64, I32) => each!(simd |a: f64| {
            let within = at_most(at_least(a, i32::MIN.into()), i32::MAX.into());
            (pick(a.is_nan(), 0.0, within).trunc() + f64::ROUNDER).to_bits() as i32
        }),
        (U8 | Bool, I32 | U32) => each!(simd |a: u8| u32::from(a)),
        (Bool, F16) => each!(|a: u8| u16::from(a) * f16::ONE.to_bits()),
        (Bool, BF16) => each!(|a: u8| u16::from(a) * bf16::ONE.to_bits()),
        (U8, F16) => |isa, [a, ..], out| by_way_of_singles(isa, [U8, F16], a, out),
        (F16, U8) => |isa, [a, ..], out| by_way_of_singles(isa, [F16, U8], a, out),
        (F16, I32) => |isa, [a, ..], out| by_way_of_singles(isa, [F16, I32], a, out),
        (F16, F64) => |isa, [a, ..], out| by_way_of_singles(isa, [F16, F64], a, out),
        (U8 | Bool, F32) => each!(simd |a: u8| f32::from(a)),
        _ => with_type!(A = from, u8 => with_type!(R = to, Truth => convert::<A, R> as Loop)),
    })
}
