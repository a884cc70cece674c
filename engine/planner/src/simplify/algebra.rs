//! Identities of elementwise functions. All hold for NaN, infinities and both zeros, and only the
//! small powers round differently.

use opsmith_tensor::primitive::{Node, Primitive, TensorType};
use opsmith_tensor::scalar::ScalarOp;
use opsmith_tensor::scalar::ScalarOp::*;
use opsmith_tensor::{Dims, ElementType, Tensor};
use smallvec::SmallVec;

use super::builder::Builder;
use crate::strided::{Strided, base_of, row_major};

impl Builder<'_> {
    pub fn simplify_map(
        &mut self,
        op: ScalarOp,
        operands: &[Node],
        result: &TensorType,
    ) -> Option<Node> {
        let simpler = match *operands {
            [x] => self.undone(op, x, result.element),
            [a, b] => self.with_constant(op, a, b).or_else(|| {
                let commutes = matches!(op, Add | Mul | Max | Min | And | Or | Xor);
                commutes.then(|| self.with_constant(op, b, a))?
            }),
            [_, a, b] if op == Select && a == b => Some(a),
            [condition, a, b] if op == Select => {
                self.splat(condition).map(|value| if value.bytes() == [0] { b } else { a })
            }
            _ => None,
        };
        simpler.or_else(|| self.before_broadcast(op, operands, result))
    }

    /// What `x` was made from, if `op` takes it back there.
    fn undone(&self, op: ScalarOp, x: Node, element: ElementType) -> Option<Node> {
        let (producer, from) = (self.graph.producer(x), self.graph.element(x));
        if op == Convert && from == element || matches!(op, Real | Conj) && !from.is_complex() {
            return Some(x);
        }
        let Primitive::Map(inner) = producer.primitive else { return None };
        let original = producer.operands[0];
        let widened = from.size() > element.size()
            && (from.is_float() && element.is_float() || from.is_integer() && element.is_integer());
        let undoes = match op {
            Neg | Not => true,
            Convert => widened && self.graph.element(original) == element,
            _ => false,
        };
        (inner == op && undoes).then_some(original)
    }

    /// A simpler form of `op(x, constant)`.
    fn with_constant(&mut self, op: ScalarOp, x: Node, constant: Node) -> Option<Node> {
        let element = self.graph.element(x);
        if element.is_complex() {
            return None;
        }
        let value = self.splat(constant)?.to_f64s().ok()?[0];
        let (float, boolean) = (element.is_float(), element == ElementType::Bool);
        let wide = matches!(element, ElementType::F32 | ElementType::F64);
        match op {
            Add if value == 0.0 && (!float || value.is_sign_negative()) => Some(x),
            Sub | Or | Xor if value == 0.0 && value.is_sign_positive() => Some(x),
            Mul | Div | Pow if value == 1.0 => Some(x),
            Mul | And if value == 0.0 && !float => Some(constant),
            And if boolean => Some(x),
            Or if boolean => Some(constant),
            Max if value == f64::NEG_INFINITY => Some(x),
            Min if value == f64::INFINITY => Some(x),
            Pow if value == 2.0 => Some(self.map(Mul, &[x, x], element)),
            Pow if value == 3.0 && wide => {
                let square = self.map(Mul, &[x, x], element);
                Some(self.map(Mul, &[square, x], element))
            }
            Pow if value == -1.0 && wide => {
                let one = self.number_like(x, 1.0)?;
                Some(self.map(Div, &[one, x], element))
            }
            // Any other reciprocal is inexact, and `floor(49 / 49)` would no longer be 1.
            Div if wide && is_moderate_power_of_two(value) => {
                let reciprocal = self.number_like(x, value.recip())?;
                Some(self.map(Mul, &[x, reciprocal], element))
            }
            _ => None,
        }
    }

    fn number_like(&mut self, other: Node, value: f64) -> Option<Node> {
        let TensorType { element, shape } = self.graph.type_of(other).clone();
        Some(self.filled(Tensor::from_f64s(element, &[], &[value]).ok()?, &shape))
    }

    /// Computes `op` once along each axis on which all its operands repeat, and repeats the result.
    fn before_broadcast(
        &mut self,
        op: ScalarOp,
        operands: &[Node],
        result: &TensorType,
    ) -> Option<Node> {
        operands.iter().all(|&operand| base_of(&self.graph, operand) != operand).then_some(())?;
        let reads: SmallVec<[Strided; 3]> =
            operands.iter().map(|&operand| Strided::of(&self.graph, operand)).collect();
        let repeats = |axis: usize| reads.iter().all(|read| read.strides[axis] == 0);
        let sizes = result.shape.iter().enumerate();
        let shape: Dims = sizes.map(|(axis, &size)| if repeats(axis) { 1 } else { size }).collect();
        if shape == result.shape {
            return None;
        }
        let narrow = |read: Strided| self.read(&Strided { shape: shape.clone(), ..read });
        let operands: SmallVec<[Node; 3]> = reads.into_iter().map(narrow).collect();
        let (base, strides) = (self.map(op, &operands, result.element), row_major(&shape));
        Some(self.read(&Strided { base, offset: 0, shape: result.shape.clone(), strides }))
    }
}

/// Whether `value` and its reciprocal are both normal powers of two in `f32`.
fn is_moderate_power_of_two(value: f64) -> bool {
    const FRACTION: u64 = (1 << (f64::MANTISSA_DIGITS - 1)) - 1;
    value.to_bits() & FRACTION == 0 && (1e-30..1e30).contains(&value.abs())
}
