//! Discrete Fourier transforms, in the precision of their operands.

use std::f64::consts::PI;
use std::iter::zip;
use std::sync::{Arc, OnceLock};

use opsmith_engine::semantics::{Effect, Graph, Host, Node, TensorType};
use opsmith_engine::{Diagnostic, Element, ElementType, Tensor, bail};
use realfft::{ComplexToReal, RealFftPlanner, RealToComplex};
use rustfft::num_complex::Complex;
use rustfft::{Fft, FftNum, FftPlanner};

use super::rows::vectorised;

/// How many elements are transformed between two polls.
const BETWEEN_POLLS: usize = 1 << 18;

/// A kind of transform. The inverse ones divide by the number of elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fourier {
    /// From complex numbers to their frequencies.
    Forward,
    /// Undoes `Forward`.
    Inverse,
    /// From real numbers to the frequencies of the last axis that are not redundant.
    RealForward,
    /// Undoes `RealForward`.
    RealInverse,
}

impl Fourier {
    /// The sizes of the last axis before and after a transform of `length`.
    pub fn last_sizes(self, length: usize) -> [usize; 2] {
        let half = if length == 0 { 0 } else { length / 2 + 1 };
        match self {
            Self::Forward | Self::Inverse => [length, length],
            Self::RealForward => [length, half],
            Self::RealInverse => [half, length],
        }
    }
}

/// Transforms the last axes of `x`, one for each of `lengths`. Longer axes are cut first.
pub fn fft(
    cx: &mut Graph,
    mut x: Node,
    kind: Fourier,
    lengths: &[usize],
) -> Result<Node, Diagnostic> {
    let (rank, count, real) = (cx.rank(x), lengths.len(), cx.element(x).real());
    let (Some(first), Some((&length, outer))) = (rank.checked_sub(count), lengths.split_last())
    else {
        bail!("cannot transform {count} axes of a tensor of rank {rank}");
    };
    let element = match (kind, real) {
        (Fourier::RealInverse, _) => real,
        (_, ElementType::F64) => ElementType::C128,
        _ => ElementType::C64,
    };
    let (last, [taken, given]) = (rank - 1, kind.last_sizes(length));
    if cx.shape(x).contains(&0) || lengths.contains(&0) {
        let shape = [&cx.shape(x)[..first], outer, &[given]].concat();
        return cx.zeros(element, &shape);
    }
    for (axis, &size) in (first..).zip(outer.iter().chain([&taken])) {
        x = cx.slice_axis(x, axis, 0, size)?;
    }
    let (part, complex) = match real {
        ElementType::F64 => (real, ElementType::C128),
        _ => (ElementType::F32, ElementType::C64),
    };
    x = cx.convert(x, if kind == Fourier::RealForward { part } else { complex })?;
    let along = |cx: &mut Graph, x, (axis, &length): (usize, &usize), kind| match part {
        ElementType::F64 => transform::<f64>(cx, x, axis, kind, length),
        _ => transform::<f32>(cx, x, axis, kind, length),
    };
    let mut others = (first..).zip(outer);
    if matches!(kind, Fourier::Forward | Fourier::RealForward) {
        x = along(cx, x, (last, &length), kind)?;
        x = others.try_fold(x, |x, axis| along(cx, x, axis, Fourier::Forward))?;
    } else {
        x = others.try_fold(x, |x, axis| along(cx, x, axis, Fourier::Inverse))?;
        x = along(cx, x, (last, &length), kind)?;
    }
    cx.convert(x, element)
}

/// Transforms one axis of a tensor that is not empty, and whose parts are `T`.
fn transform<T: FftNum + Element>(
    cx: &mut Graph,
    x: Node,
    axis: usize,
    kind: Fourier,
    length: usize,
) -> Result<Node, Diagnostic>
where
    Complex<T>: Element,
{
    let mut shape = cx.shape(x);
    shape[axis] = kind.last_sizes(length)[1];
    let element = if kind == Fourier::RealInverse { T::TYPE } else { Complex::<T>::TYPE };
    // Planning allocates by the length, so it waits until the operand has passed the memory limit.
    let (plan, results) = (OnceLock::new(), vec![TensorType::new(element, &shape)]);
    let results = cx.host(&[x], results, Effect::Pure, move |mut tensors, host| {
        let inner = shape[axis + 1..].iter().product();
        let plan = plan.get_or_init(|| Plan::<T>::new(kind, length));
        let mut outputs = plan.run(tensors.remove(0), inner, &shape, host)?;
        let scale = T::one() / T::from_usize(length).expect("a float holds any size");
        match kind {
            Fourier::Inverse => {
                outputs.as_mut_slice::<Complex<T>>()?.iter_mut().for_each(|z| *z = *z * scale)
            }
            Fourier::RealInverse => {
                outputs.as_mut_slice::<T>()?.iter_mut().for_each(|x| *x = *x * scale)
            }
            Fourier::Forward | Fourier::RealForward => {}
        }
        Ok(vec![outputs])
    })?;
    Ok(results[0])
}

enum Plan<T> {
    Complex(Arc<dyn Fft<T>>),
    /// An even number of reals is taken as half as many pairs, and these factors then [`unfold`] them.
    FromPairs(Arc<dyn Fft<T>>, Vec<Complex<T>>),
    FromReal(Arc<dyn RealToComplex<T>>),
    ToReal(Arc<dyn ComplexToReal<T>>),
}

impl<T: FftNum + Element> Plan<T>
where
    Complex<T>: Element,
{
    fn new(kind: Fourier, length: usize) -> Self {
        match kind {
            Fourier::Forward => Self::Complex(FftPlanner::new().plan_fft_forward(length)),
            Fourier::Inverse => Self::Complex(FftPlanner::new().plan_fft_inverse(length)),
            Fourier::RealForward if length.is_multiple_of(2) => {
                let half = length / 2;
                // A cosine is a sine here, so that it is just 0 at a quarter turn.
                let sine = |steps: f64| T::from_f64(-0.5 * (PI * steps / half as f64).sin());
                let factor = |k: f64| Some(Complex::new(sine(k)?, sine(half as f64 / 2.0 - k)?));
                let factors = (1..half).map(|k| factor(k as f64).expect("a float holds a sine"));
                Self::FromPairs(FftPlanner::new().plan_fft_forward(half), factors.collect())
            }
            Fourier::RealForward => Self::FromReal(RealFftPlanner::new().plan_fft_forward(length)),
            Fourier::RealInverse => Self::ToReal(RealFftPlanner::new().plan_fft_inverse(length)),
        }
    }

    /// Transforms the axis that has `inner` elements behind it. For real numbers that is the last.
    fn run(
        &self,
        mut x: Tensor,
        inner: usize,
        shape: &[usize],
        host: &dyn Host,
    ) -> Result<Tensor, Diagnostic> {
        match self {
            Self::Complex(plan) => {
                complex_lines(&**plan, x.as_mut_slice()?, inner, host).map(|()| x)
            }
            Self::FromPairs(plan, factors) => {
                let (half, zero) = (plan.len(), Complex::new(T::zero(), T::zero()));
                let mut pairs = vec![zero; half];
                let mut scratch = vec![zero; plan.get_inplace_scratch_len()];
                each_row(x.as_slice()?, shape, [2 * half, half + 1], host, |row: &[T], out| {
                    zip(&mut pairs, row.as_chunks().0)
                        .for_each(|(z, &[re, im])| *z = Complex::new(re, im));
                    plan.process_with_scratch(&mut pairs, &mut scratch);
                    unfold(&pairs, factors, out);
                })
            }
            Self::FromReal(plan) => {
                let (sizes, mut scratch) =
                    ([plan.len(), plan.complex_len()], plan.make_scratch_vec());
                let mut copy = plan.make_input_vec();
                each_row(x.as_slice()?, shape, sizes, host, |row, out| {
                    copy.copy_from_slice(row);
                    plan.process_with_scratch(&mut copy, out, &mut scratch)
                        .expect("the lengths fit");
                })
            }
            Self::ToReal(plan) => {
                let (sizes, mut scratch) =
                    ([plan.complex_len(), plan.len()], plan.make_scratch_vec());
                let mut copy = plan.make_input_vec();
                each_row(x.as_slice()?, shape, sizes, host, |row, out: &mut [T]| {
                    copy.copy_from_slice(row);
                    // These frequencies are their own mirror images, so only their real parts count.
                    copy[0].im = T::zero();
                    if out.len().is_multiple_of(2) {
                        copy[out.len() / 2].im = T::zero();
                    }
                    plan.process_with_scratch(&mut copy, out, &mut scratch)
                        .expect("the lengths fit");
                })
            }
        }
    }
}

/// The frequencies of real numbers, from those of their pairs as complex ones.
fn unfold<T: FftNum>(pairs: &[Complex<T>], factors: &[Complex<T>], out: &mut [Complex<T>]) {
    let (Complex { re, im }, half) = (pairs[0], T::one() / (T::one() + T::one()));
    out[0] = Complex::new(re + im, T::zero());
    out[pairs.len()] = Complex::new(re - im, T::zero());
    let (pairs, out) = (&pairs[1..][..factors.len()], &mut out[1..][..factors.len()]);
    vectorised!(factors.len(), {
        // A loop that ran both ways would not be vectorised.
        out.copy_from_slice(pairs);
        out.reverse();
        for k in 0..factors.len() {
            let (own, mirrored) = (pairs[k], out[k].conj());
            out[k] = (own + mirrored) * half + factors[k] * (own - mirrored);
        }
    })
}

/// Makes a tensor of `shape` row by row.
fn each_row<A, B: Element>(
    x: &[A],
    shape: &[usize],
    [taken, given]: [usize; 2],
    host: &dyn Host,
    mut transform: impl FnMut(&[A], &mut [B]),
) -> Result<Tensor, Diagnostic> {
    let rows_between_polls = BETWEEN_POLLS.div_ceil(taken);
    let mut out = Tensor::zeros(B::TYPE, shape)?;
    for (index, (row, out)) in
        x.chunks(taken).zip(out.as_mut_slice()?.chunks_mut(given)).enumerate()
    {
        if index % rows_between_polls == 0 {
            host.poll()?;
        }
        transform(row, out);
    }
    Ok(out)
}

/// Transforms the middle axis of `[outer, length, inner]`, a few lines at a time in the cache.
fn complex_lines<T: FftNum>(
    plan: &dyn Fft<T>,
    x: &mut [Complex<T>],
    inner: usize,
    host: &dyn Host,
) -> Result<(), Diagnostic> {
    const COLUMNS: usize = 8;
    let (length, zero) = (plan.len(), Complex::new(T::zero(), T::zero()));
    let mut scratch = vec![zero; plan.get_inplace_scratch_len()];
    let mut lines = vec![zero; if inner > 1 { COLUMNS.min(inner) * length } else { 0 }];
    for chunk in x.chunks_mut(BETWEEN_POLLS.next_multiple_of(length * inner)) {
        host.poll()?;
        if inner == 1 {
            plan.process_with_scratch(chunk, &mut scratch);
            continue;
        }
        for block in chunk.chunks_mut(length * inner) {
            for first in (0..inner).step_by(COLUMNS) {
                let count = COLUMNS.min(inner - first);
                if block.len() > BETWEEN_POLLS {
                    host.poll()?;
                }
                for (at, row) in block.chunks_exact(inner).enumerate() {
                    zip(&row[first..][..count], (at..).step_by(length))
                        .for_each(|(&z, at)| lines[at] = z);
                }
                plan.process_with_scratch(&mut lines[..count * length], &mut scratch);
                for (at, row) in block.chunks_exact_mut(inner).enumerate() {
                    zip(&mut row[first..][..count], (at..).step_by(length))
                        .for_each(|(z, at)| *z = lines[at]);
                }
            }
        }
    }
    Ok(())
}
