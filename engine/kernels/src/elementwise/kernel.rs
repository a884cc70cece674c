//! Finds the loop for one function on one type.

use std::iter::zip;
use std::num::Wrapping;
use std::ops::{BitAnd, BitXor, Neg};

use bytemuck::{Pod, bytes_of, cast_slice, cast_slice_mut, pod_read_unaligned};
use opsmith_diagnostics::{Diagnostic, bail};
use opsmith_tensor::ElementType;
use opsmith_tensor::scalar::ScalarOp;

use super::{convert, float, integer, uniform};
use crate::{Isa, with_scratch};

/// A loop over the bytes of up to three operands and a result, none of them empty.
pub(super) type Loop = fn(Isa, [&[u8]; 3], &mut [u8]);

/// Makes a [`Loop`] of a body. As a function rather than a closure, it is optimised only once, and
/// in the codegen unit of its own module.
macro_rules! new_loop {
    (|$isa:pat_param, $operands:pat_param, $out:pat_param| $body:expr) => {{
        fn run($isa: $crate::Isa, $operands: [&[u8]; 3], $out: &mut [u8]) {
            $body
        }
        run as $crate::elementwise::kernel::Loop
    }};
}
pub(super) use new_loop;

/// Makes a [`Loop`] from a function of one or two elements. After `simd`, it is compiled for wide
/// vectors too; otherwise only for the instructions that every processor of its kind has.
macro_rules! each {
    (simd $($function:tt)+) => {
        $crate::elementwise::kernel::new_loop!(|isa, operands, out| {
            $crate::autovectorised!(isa, each!(@run operands, out, $($function)+))
        })
    };
    (@run $operands:ident, $out:ident, |$a:ident: $A:ty| $body:expr) => {
        $crate::elementwise::kernel::unary($operands, $out, #[inline(always)] |$a: $A| $body)
    };
    (@run $operands:ident, $out:ident, |$a:ident: $A:ty, $b:ident| $body:expr) => {
        $crate::elementwise::kernel::binary($operands, $out, #[inline(always)] |$a: $A, $b: $A| $body)
    };
    ($($function:tt)+) => {
        $crate::elementwise::kernel::new_loop!(|_, operands, out| each!(@run operands, out, $($function)+))
    };
}
pub(super) use each;

#[inline(always)]
pub(super) fn unary<A: Pod, R: Pod>(
    operands: [&[u8]; 3],
    out: &mut [u8],
    function: impl Fn(A) -> R,
) {
    let (a, out): (&[A], &mut [R]) = (cast_slice(operands[0]), cast_slice_mut(out));
    let a = &a[..out.len()];
    for index in 0..out.len() {
        out[index] = function(a[index]);
    }
}

#[inline(always)]
pub(super) fn binary<A: Pod, R: Pod>(
    [a, b, _]: [&[u8]; 3],
    out: &mut [u8],
    function: impl Fn(A, A) -> R,
) {
    let (a, b, out): (&[A], &[A], &mut [R]) = (cast_slice(a), cast_slice(b), cast_slice_mut(out));
    let (a, b) = (&a[..out.len()], &b[..out.len()]);
    for index in 0..out.len() {
        out[index] = function(a[index], b[index]);
    }
}

/// Selects with no branch, as conditions are seldom predictable. A complex number is aligned only for its parts.
#[inline(always)]
fn blend<T>([picks, a, b]: [&[u8]; 3], out: &mut [u8])
where
    T: Pod + From<bool> + BitAnd<Output = T> + BitXor<Output = T>,
    Wrapping<T>: Neg<Output = Wrapping<T>>,
{
    let (size, count) = (size_of::<T>(), out.len() / size_of::<T>());
    let sides = zip(a[..out.len()].chunks_exact(size), b[..out.len()].chunks_exact(size));
    for ((out, &pick), (a, b)) in zip(out.chunks_exact_mut(size), &picks[..count]).zip(sides) {
        let (a, b): (T, T) = (pod_read_unaligned(a), pod_read_unaligned(b));
        out.copy_from_slice(bytes_of(&(b ^ (a ^ b) & (-Wrapping(T::from(pick != 0))).0)));
    }
}

pub(super) const COPY: Loop = |_, [a, ..], out| out.copy_from_slice(a);

/// One [`ScalarOp`] on slices of one plain type.
#[derive(Clone, Copy, Debug)]
pub struct MapKernel {
    isa: Isa,
    function: Loop,
    widening: Option<Widening>,
}

/// How a type with no loop of its own borrows that of a wider one.
#[derive(Clone, Copy, Debug)]
struct Widening {
    widen: Loop,
    narrow: Loop,
    /// The bytes of an operand's and of the result's elements: as they are, and widened.
    operand: [u8; 2],
    result: [u8; 2],
}

impl MapKernel {
    /// The kernel of `op`. For `Select`, `operand` is the type of the two that it picks from.
    pub fn new(
        isa: Isa,
        op: ScalarOp,
        operand: ElementType,
        result: ElementType,
    ) -> Result<Self, Diagnostic> {
        let defined = op == ScalarOp::Convert || op.result_type(operand) == Some(result);
        let found = || match own_loop(op, operand, result) {
            Some(function) => Some(Self { isa, function, widening: None }),
            None => Self::widened(isa, op, operand, result),
        };
        match (defined && operand.is_plain()).then(found).flatten() {
            Some(kernel) => Ok(kernel),
            None => bail!("`{}` does not give {result} from {operand}", op.name()),
        }
    }

    /// A faster kernel of `op` that reads only the first element of its second operand, if there is one.
    pub(super) fn by_one(isa: Isa, op: ScalarOp, element: ElementType) -> Option<Self> {
        Some(Self { isa, function: uniform::find(op, element)?, widening: None })
    }

    /// The kernel of `x << left | x >> right`, which reads only the first of each amount.
    pub(super) fn funnel(isa: Isa, size: usize) -> Self {
        Self { isa, function: uniform::funnel(size), widening: None }
    }

    fn widened(isa: Isa, op: ScalarOp, operand: ElementType, result: ElementType) -> Option<Self> {
        use ElementType::{C128, F32, F64};
        let wider: &[ElementType] = if operand.is_complex() { &[C128] } else { &[F32, F64] };
        wider.iter().find_map(|&wide| {
            let wide_result = op.result_type(wide)?;
            let widening = Widening {
                widen: convert::find(operand, wide)?,
                narrow: convert::find(wide_result, result)?,
                operand: [operand, wide].map(|element| element.size() as u8),
                result: [result, wide_result].map(|element| element.size() as u8),
            };
            Some(Self { isa, function: own_loop(op, wide, wide_result)?, widening: Some(widening) })
        })
    }

    /// Fills `out` from as many elements of each operand. Operands that the function lacks are
    /// empty. Panics if a slice is too short or not aligned for its type.
    #[inline]
    pub fn run(&self, operands: [&[u8]; 3], out: &mut [u8]) {
        match &self.widening {
            _ if out.is_empty() => {}
            None => (self.function)(self.isa, operands, out),
            Some(widening) => self.run_widened(widening, operands, out),
        }
    }

    fn run_widened(&self, widening: &Widening, operands: [&[u8]; 3], out: &mut [u8]) {
        // Room on the stack is cleared first, so it suits only a few elements.
        if out.len() <= 64 {
            self.widen_in(&mut [0; 4 * 16], widening, operands, out)
        } else {
            with_scratch(4 * 512, |room| self.widen_in(room, widening, operands, out))
        }
    }

    /// A quarter of `room` holds a batch of the result, and each other that of an operand.
    fn widen_in(
        &self,
        room: &mut [u64],
        widening: &Widening,
        operands: [&[u8]; 3],
        out: &mut [u8],
    ) {
        let [size, wide_size] = widening.operand.map(usize::from);
        let [result_size, wide_result_size] = widening.result.map(usize::from);
        let words = room.len() / 4;
        let ((result, batches), len) = (room.split_at_mut(words), 8 * words / wide_size);
        for (index, out) in out.chunks_mut(len * result_size).enumerate() {
            let count = out.len() / result_size;
            let mut wide: [&[u8]; 3] = [&[]; 3];
            for ((wide, batch), operand) in
                wide.iter_mut().zip(batches.chunks_mut(words)).zip(operands)
            {
                if !operand.is_empty() {
                    let batch = &mut cast_slice_mut(batch)[..count * wide_size];
                    let part = &operand[index * len * size..][..count * size];
                    (widening.widen)(self.isa, [part, &[], &[]], batch);
                    *wide = batch;
                }
            }
            let result = &mut cast_slice_mut(result)[..count * wide_result_size];
            (self.function)(self.isa, wide, result);
            (widening.narrow)(self.isa, [result, &[], &[]], out);
        }
    }

    /// Replaces each element of `total` with the function of it and its like in `more`.
    pub(crate) fn accumulate(&self, total: &mut [u8], more: &[u8]) {
        #[inline(always)]
        fn through<const WORDS: usize>(kernel: &MapKernel, total: &mut [u8], more: &[u8]) {
            let mut old = [0_u64; WORDS];
            for (total, more) in total.chunks_mut(8 * WORDS).zip(more.chunks(8 * WORDS)) {
                let old = &mut cast_slice_mut(&mut old)[..total.len()];
                old.copy_from_slice(total);
                kernel.run([old, more, &[]], total);
            }
        }
        if total.len() <= 64 {
            through::<8>(self, total, more)
        } else {
            through::<128>(self, total, more)
        }
    }
}

fn own_loop(op: ScalarOp, operand: ElementType, result: ElementType) -> Option<Loop> {
    match op {
        ScalarOp::Convert => convert::find(operand, result),
        ScalarOp::Select => Some(match operand.size() {
            1 => |_, operands, out| blend::<u8>(operands, out),
            2 => |_, operands, out| blend::<u16>(operands, out),
            4 => |isa, operands, out| crate::autovectorised!(isa, blend::<u32>(operands, out)),
            8 => |isa, operands, out| crate::autovectorised!(isa, blend::<u64>(operands, out)),
            _ => |_, operands, out| blend::<u128>(operands, out),
        }),
        ScalarOp::Real | ScalarOp::Conj if !operand.is_complex() => Some(COPY),
        ScalarOp::Imag if !operand.is_complex() => Some(|_, _, out| out.fill(0)),
        _ if operand.is_float() || operand.is_complex() => float::find(op, operand),
        _ => integer::find(op, operand),
    }
}
