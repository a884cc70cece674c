//! Fuses the ops that follow a product or convolution (scale, bias, residual, clamp) into its
//! epilogue.

use std::iter::zip;

use opsmith_tensor::primitive::{Node, Primitive};
use opsmith_tensor::scalar::ScalarOp;
use opsmith_tensor::{Element, ElementType, Tensor};

use super::activation::Activation;
use super::source::{Access, Source};
use super::{Layer, Method};
use crate::fusion::Fusion;
use crate::strided::Strided;

/// The ops that a layer has taken into its epilogue:
/// `activation(clamp((sums + offsets) * scale * row_scale + bias + addend))`.
#[derive(Default)]
pub(super) struct EpilogueOps {
    /// For each channel of a narrow kernel's sums of integers.
    pub offsets: Option<Vec<i32>>,
    /// For each channel. Some kernels fold it into the weights.
    pub scale: Option<Tensor>,
    /// For each row of a narrow product.
    pub row_scale: Option<Source>,
    pub bias: Option<Bias>,
    pub addend: Option<Source>,
    pub clamp: Option<[f32; 2]>,
    pub activation: Option<Activation>,
}

/// A value for each channel.
pub(super) enum Bias {
    Constant(Tensor),
    Variable(Source),
}

/// What only some layers can take into their epilogues.
#[derive(Clone, Copy)]
struct Abilities {
    /// A scale, which needs constant weights to be folded into.
    scale: bool,
    /// Any scale, and not only powers of two.
    round_weights: bool,
    /// A residual.
    add: bool,
    /// A factor for each row.
    scale_rows: bool,
}

/// Moves the end of `layer` over the operations that its epilogue can express, unless they are
/// `taken`.
pub(super) fn extend(fusion: &Fusion<'_>, layer: &mut Layer, taken: &[bool]) {
    let Some(channels) = layer.channels() else { return };
    let (mut node, mut reshapes) = (layer.output, Vec::new());
    while let Some(position) = fusion.sole_user(node).filter(|&position| !taken[position]) {
        let operation = fusion.operation(position);
        let Some(result) = operation.results().next() else { return };
        match (&operation.primitive, &operation.operands[..]) {
            (Primitive::View(_), _)
                if Strided::of(fusion.graph, result).is_reshape(fusion.graph) =>
            {
                reshapes.push(position);
            }
            (Primitive::Map(ScalarOp::Convert), _)
                if layer.gives_integers() && fusion.graph.element(result) == ElementType::F32 =>
            {
                layer.element = ElementType::F32;
                layer.covered.extend(reshapes.drain(..).chain([position]));
                layer.output = result;
            }
            (&Primitive::Map(op), &[a, b]) if a != b => {
                let commutes = !matches!(op, ScalarOp::Sub | ScalarOp::Div);
                let other = Term { fusion, node: if a == node { b } else { a }, channels };
                let (weights, format) =
                    (layer.weights.as_ref(), layer.narrow.as_ref().map(|it| it.format));
                let is_scale = matches!(op, ScalarOp::Mul | ScalarOp::Div);
                let can = Abilities {
                    scale: weights.is_some() || format.is_some(),
                    round_weights: is_scale
                        && (format.is_some()
                            || weights.is_some_and(|it| !it.has_exact_channel(fusion, channels))),
                    add: layer.takes_addend(),
                    scale_rows: format.is_some_and(|it| !it.is_widened())
                        && matches!(&layer.method, Method::Products(sizes) if sizes.count() == 1),
                };
                let absorbed = match layer.gives_integers() {
                    _ if a != node && !commutes => None,
                    true => layer.epilogue.offset(op, &other),
                    false => layer.epilogue.absorb(op, &other, can),
                };
                if absorbed.is_none() {
                    return;
                }
                layer.covered.extend(reshapes.drain(..));
                layer.covered.push(position);
                layer.output = result;
            }
            _ => return,
        }
        node = result;
    }
}

/// The other operand of an operation on a layer's result.
struct Term<'a> {
    fusion: &'a Fusion<'a>,
    node: Node,
    channels: usize,
}

impl Term<'_> {
    /// Where the first channel's value is and how far apart the others are, if nothing else varies.
    fn by_channel(&self, read: &Strided) -> Option<(usize, isize)> {
        match read.merged()[..] {
            [] | [(_, 0)] => Some((read.offset, 0)),
            [(size, stride)] | [(_, 0), (size, stride)] if size == self.channels => {
                Some((read.offset, stride))
            }
            _ => None,
        }
    }

    /// One constant for each channel. All plans share it, if it lies in order.
    fn constants<T: Element + Copy>(&self) -> Option<Tensor> {
        let read = Strided::of(self.fusion.graph, self.node);
        let (base, (start, stride)) = (self.fusion.constant(read.base)?, self.by_channel(&read)?);
        if stride == 1 {
            return base
                .part(start, &[self.channels])
                .ok()
                .filter(|it| it.element_type() == T::TYPE);
        }
        let base = base.as_slice::<T>().ok()?;
        let value = |channel: usize| base[start.wrapping_add_signed(channel as isize * stride)];
        Some(Tensor::vector((0..self.channels).map(value).collect()))
    }

    /// A run with one value for each row.
    fn column(&self) -> Option<Source> {
        let read = self.fusion.strided(self.node);
        let rows = read.count() / self.channels;
        let is_column = read.merged()[..] == [(rows, 1), (self.channels, 0)]
            || rows == 1 && read.distinct() == 1;
        is_column.then(|| Source {
            node: read.base,
            access: Access::Run(read.offset..read.offset + rows),
        })
    }

    /// A run with one value for each channel.
    fn row(&self) -> Option<Source> {
        let read = self.fusion.strided(self.node);
        let (start, 1) = self.by_channel(&read)? else { return None };
        Some(Source { node: read.base, access: Access::Run(start..start + self.channels) })
    }
}

impl EpilogueOps {
    /// Adds `op` with `other` as its second operand, or changes nothing and gives `None`.
    fn absorb(&mut self, op: ScalarOp, other: &Term<'_>, can: Abilities) -> Option<()> {
        match op {
            ScalarOp::Max | ScalarOp::Min => {
                let bound = *other.fusion.splat(other.node)?.item::<f32>().ok()?;
                let [least, greatest] = self.clamp.unwrap_or([f32::NEG_INFINITY, f32::INFINITY]);
                let clamp = match op {
                    ScalarOp::Max => [least.max(bound), greatest],
                    _ => [least, greatest.min(bound)],
                };
                self.clamp = Some((!bound.is_nan() && clamp[0] <= clamp[1]).then_some(clamp)?);
                Some(())
            }
            _ if self.clamp.is_some() => None,
            ScalarOp::Add => self.shift(other, 1.0).or_else(|| self.add(other, can)),
            ScalarOp::Sub => self.shift(other, -1.0),
            ScalarOp::Mul if can.scale => match other.constants::<f32>() {
                Some(factors) => self.multiply(factors, can),
                None => {
                    let is_next =
                        self.row_scale.is_none() && self.bias.is_none() && self.addend.is_none();
                    self.row_scale = Some(other.column().filter(|_| can.scale_rows && is_next)?);
                    Some(())
                }
            },
            ScalarOp::Div if can.scale => {
                let divisors = other.constants::<f32>()?;
                self.multiply(
                    Tensor::vector(floats(&divisors).iter().map(|it| it.recip()).collect()),
                    can,
                )
            }
            _ => None,
        }
    }

    /// [`absorb`](Self::absorb) while the sums are integers.
    fn offset(&mut self, op: ScalarOp, other: &Term<'_>) -> Option<()> {
        let sign = [ScalarOp::Sub, ScalarOp::Add].iter().position(|&it| it == op)? as i32 * 2 - 1;
        let terms = other.constants::<i32>()?;
        let terms = terms.as_slice::<i32>().ok()?;
        let offsets = self.offsets.get_or_insert_with(|| vec![0; terms.len()]);
        zip(offsets, terms)
            .for_each(|(offset, term)| *offset = offset.wrapping_add(term.wrapping_mul(sign)));
        Some(())
    }

    /// The bias with `change` applied to each channel, if it is constant and stays finite.
    fn changed_bias(&self, terms: &[f32], change: impl Fn(f32, f32) -> f32) -> Option<Bias> {
        let new: Vec<f32> = match &self.bias {
            None => terms.iter().map(|&term| change(0.0, term)).collect(),
            Some(Bias::Constant(old)) => {
                zip(floats(old), terms).map(|(&old, &term)| change(old, term)).collect()
            }
            Some(Bias::Variable(_)) => return None,
        };
        all(&new, |it| it.is_finite()).then(|| Bias::Constant(Tensor::vector(new)))
    }

    fn shift(&mut self, other: &Term<'_>, sign: f32) -> Option<()> {
        let terms = other.constants::<f32>()?;
        self.bias = Some(match self.bias {
            None if sign == 1.0 => Bias::Constant(terms),
            _ => self.changed_bias(floats(&terms), |old, term| old + sign * term)?,
        });
        Some(())
    }

    fn add(&mut self, other: &Term<'_>, can: Abilities) -> Option<()> {
        if can.add && self.addend.is_none() && other.fusion.strided(other.node).is_contiguous() {
            self.addend = Some(Source::of(other.fusion, other.node));
        } else {
            self.bias = Some(Bias::Variable(other.row().filter(|_| self.bias.is_none())?));
        }
        Some(())
    }

    fn multiply(&mut self, given: Tensor, can: Abilities) -> Option<()> {
        /// Beyond this factor either way, scaled weights might leave the range of `f32`.
        const MOST: f32 = 1e12;
        let factors = floats(&given);
        let product = |old| Vec::from_iter(zip(factors, floats(old)).map(|(new, old)| new * old));
        let product = self.scale.as_ref().map(product);
        let is_tame = |x: &f32| (*x == 0.0) | (x.abs() >= 1.0 / MOST) & (x.abs() <= MOST);
        let is_power_of_two = |x: &f32| x.to_bits() << 9 == 0;
        if !(can.round_weights || factors.iter().all(is_power_of_two)) {
            return None;
        }
        if self.addend.is_some()
            || !(all(factors, is_tame) && product.iter().all(|it| all(it, is_tame)))
        {
            return None;
        }
        if self.bias.is_some() {
            self.bias = Some(self.changed_bias(factors, |old, factor| old * factor)?);
        }
        self.scale = Some(product.map_or(given, Tensor::vector));
        Some(())
    }

    /// A few words for the profile.
    pub fn words(&self) -> impl Iterator<Item = &'static str> {
        let parts = [
            (self.bias.is_some(), " + bias"),
            (self.addend.is_some(), " + residual"),
            (self.clamp.is_some(), " + clamp"),
            (self.activation.is_some(), " + activation"),
        ];
        parts.into_iter().filter_map(|(present, word)| present.then_some(word))
    }
}

/// [`Iterator::all`] with no early exit, which lets it be vectorised.
fn all(values: &[f32], holds: impl Fn(&f32) -> bool) -> bool {
    values.iter().fold(true, |so_far, value| so_far & holds(value))
}

/// The elements of a scale or a bias.
pub(super) fn floats(values: &Tensor) -> &[f32] {
    bytemuck::cast_slice(values.bytes())
}
