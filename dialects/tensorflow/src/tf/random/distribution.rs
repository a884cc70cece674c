//! From random words to tensors, taking the words in TensorFlow's order.

use std::f64::consts::TAU;

use opsmith_engine::semantics::{Graph, TensorType};

use opsmith_core::numerics::philox::{Philox, Words, fraction};
use opsmith_engine::prelude::*;

/// The words set aside for each result of a distribution that takes a varying number.
pub(super) const WORDS_PER_DRAW: u64 = 256;

/// A uniform number is raised to this before its logarithm is taken.
const LEAST: f64 = 1e-7;

#[derive(Clone, Copy)]
pub(super) enum Distribution {
    /// Floats from 0 up to 1, or any integer of the type.
    Uniform,
    /// Made by [`normals_from`] of as many uniform numbers.
    Normal,
    TruncatedNormal,
    /// Integers between the op's last two operands.
    Between,
}

/// Two independent normal numbers by the method of Box and Muller.
fn normal_pair(words: &mut Words, is_double: bool) -> [f64; 2] {
    if is_double {
        let radius = (-2.0 * words.fraction(52).max(LEAST).ln()).sqrt();
        let (sine, cosine) = (TAU * words.fraction(52)).sin_cos();
        return [sine * radius, cosine * radius];
    }
    let radius = (-2.0 * (words.fraction(23).max(LEAST) as f32).ln()).sqrt();
    let (sine, cosine) = ((TAU * words.fraction(23)) as f32).sin_cos();
    [sine * radius, cosine * radius].map(f64::from)
}

/// [`normal_pair`] for each row of `pairs`, which holds two uniform numbers, as one vector.
pub(super) fn normals_from(graph: &mut Graph, pairs: Node) -> Result<Node, Diagnostic> {
    use ScalarOp::*;
    let (size, turns) = (graph.slice_axis(pairs, 1, 0, 1)?, graph.slice_axis(pairs, 1, 1, 1)?);
    let size = graph.map_number(Max, size, LEAST)?;
    let square = graph.map(Log, &[size]).and_then(|it| graph.map_number(Mul, it, -2.0))?;
    let angle =
        graph.convert(turns, ElementType::F64).and_then(|it| graph.map_number(Mul, it, TAU))?;
    let (radius, angle) =
        (graph.map(Sqrt, &[square])?, graph.convert(angle, graph.element(pairs))?);
    let mut side = |op| graph.map(op, &[angle]).and_then(|it| graph.map(Mul, &[it, radius]));
    let sides = [side(Sin)?, side(Cos)?];
    let both = graph.concat(&sides, 1)?;
    graph.reshape(both, &[graph.type_of(both).count()])
}

fn normals(generator: Philox, is_double: bool) -> impl Iterator<Item = f64> {
    let mut words = generator.words();
    std::iter::repeat_with(move || normal_pair(&mut words, is_double)).flatten()
}

/// Each block's worth of results starts at a place of its own in the stream.
fn truncated_normals(generator: Philox, is_double: bool) -> impl Iterator<Item = f64> {
    let group = if is_double { 2 } else { 4 };
    (0..).flat_map(move |index: u64| {
        let start = generator.skipping(index * group * WORDS_PER_DRAW / 4);
        normals(start, is_double).filter(|value| value.abs() < 2.0).take(group as usize)
    })
}

/// The least integer and the number of them, from the scalars `minval` and `maxval`.
fn integer_range(minval: &Tensor, maxval: &Tensor) -> Result<(i64, u64), Diagnostic> {
    let exact = |bound: &Tensor| match bound.item::<u64>() {
        Ok(&value) => Ok(i128::from(value)),
        Err(_) => bound.to_i64s().map(|values| i128::from(values[0])),
    };
    let (low, high) = (exact(minval)?, exact(maxval)?);
    ensure!(low < high, "`minval` must be less than `maxval`, but they are {low} and {high}");
    Ok((low as i64, (high - low) as u64))
}

impl Distribution {
    pub fn fill(
        self,
        generator: Philox,
        ty: &TensorType,
        operands: &[Tensor],
    ) -> Result<Tensor, Diagnostic> {
        let (element, count) = (ty.element, ty.count());
        if count == 0 {
            return Tensor::zeros(element, &ty.shape);
        }
        if element.is_integer() {
            let range = match (self, operands) {
                (Self::Between, [.., minval, maxval]) => Some(integer_range(minval, maxval)?),
                _ => None,
            };
            let draw = |bits: u64| {
                range.map_or(bits as i64, |(low, span)| low.wrapping_add_unsigned(bits % span))
            };
            let draws = generator.first_draws(count, element.size() == 8).into_iter().map(draw);
            return Tensor::from_i64s(element, &ty.shape, &draws.collect::<Vec<_>>());
        }
        let bits = match element {
            ElementType::BF16 => 7,
            ElementType::F16 => 10,
            ElementType::F32 => 23,
            _ => 52,
        };
        let values: Vec<f64> = match self {
            Self::TruncatedNormal => truncated_normals(generator, bits == 52).take(count).collect(),
            _ if element == ElementType::F32 => {
                let single = |word: u32| f32::from_bits(word & 0x7f_ffff | 1.0_f32.to_bits()) - 1.0;
                return Tensor::new(
                    &ty.shape,
                    generator.first_words(count).into_iter().map(single).collect(),
                );
            }
            _ => {
                let draws = generator.first_draws(count, bits > 32);
                draws.into_iter().map(|draw| fraction(draw, bits)).collect()
            }
        };
        Tensor::from_f64s(element, &ty.shape, &values)
    }
}

/// Draws classes for each row of `logits`. A class whose logit is not finite is never drawn.
pub(super) fn categorical(
    generator: Philox,
    logits: &Tensor,
    ty: &TensorType,
) -> Result<Tensor, Diagnostic> {
    let (mut words, mut classes) = (generator.words(), Vec::with_capacity(ty.count()));
    for row in logits.to_f64s()?.chunks(logits.shape()[1].max(1)) {
        let greatest = row.iter().copied().filter(|it| it.is_finite()).fold(f64::MIN, f64::max);
        let mut total = 0.0;
        let add = |logit: &f64| {
            total += if logit.is_finite() { (logit - greatest).exp() } else { 0.0 };
            total
        };
        let sums: Vec<f64> = row.iter().map(add).collect();
        for _ in 0..ty.shape[1] {
            let target = words.fraction(52) * total;
            classes.push(sums.partition_point(|&sum| sum <= target) as i64);
        }
    }
    Tensor::from_i64s(ty.element, &ty.shape, &classes)
}

/// The numbers below `count` in a random order.
pub(super) fn permutation(generator: Philox, count: usize) -> Tensor {
    let (mut words, mut order) = (generator.words(), (0..count as i64).collect::<Vec<_>>());
    for place in 0..count.saturating_sub(1) {
        order.swap(place, place + words.u32() as usize % (count - place));
    }
    Tensor::vector(order)
}
