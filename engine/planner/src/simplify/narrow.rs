//! Keeps narrow weights narrow.
//!
//! Widening a large constant is put off, and so is taking its zero point, scaling and viewing it. A product that
//! can read such weights as they are stored gets the operations. Whatever else uses the result has it folded then.

use opsmith_tensor::primitive::{Contraction, Node, OutOfRange, Primitive, TensorType};
use opsmith_tensor::scalar::ScalarOp;
use opsmith_tensor::{Dims, ElementType, Tensor};
use smallvec::SmallVec;

use super::builder::Builder;
use super::fold::materialize;
use crate::key::Key;
use crate::strided::{Strided, Strides, compose, row_major};
use crate::widening::{Known, LEAST_NARROW, NarrowMatrix, Widening, as_matrix, is_narrow};

/// `f32` holds the sum of this many products of [small](Widening::is_small) integers exactly.
const EXACT_TAPS: usize = 64;

impl Builder<'_> {
    /// Whether this operation widens a constant, and so is not folded for now.
    pub fn puts_off(
        &mut self,
        primitive: &Primitive,
        operands: &[Node],
        result: &TensorType,
    ) -> bool {
        let widens = matches!(primitive, Primitive::Map(ScalarOp::Convert))
            && matches!(
                result.element,
                ElementType::I16 | ElementType::I32 | ElementType::I64 | ElementType::F32
            )
            && is_narrow(self.graph.element(operands[0]))
            && self.known(operands[0]).is_some_and(|(_, read)| read.distinct() >= LEAST_NARROW);
        self.has_put_off |= widens;
        widens
    }

    pub fn is_put_off(&self, node: Node) -> bool {
        let stored =
            || Some(Widening::of(&self.graph, Strided::of(&self.graph, node).base)?.stored);
        self.has_put_off && stored().is_some_and(|stored| Known::of(&self.graph, stored).is_some())
    }

    /// The value of a node that was put off, if it can be folded. Any other node stays as it is.
    pub fn folded_now(&mut self, node: Node) -> Node {
        if !self.is_put_off(node) {
            return node;
        }
        let (operation, result) =
            (self.graph.producer(node).clone(), self.graph.type_of(node).clone());
        self.with_folded(&operation.operands, |builder, operands| match operation.primitive {
            Primitive::View(_) => builder.emit(operation.primitive, operands, result),
            _ => builder.fold(&operation.primitive, operands, &result).unwrap_or(node),
        })
    }

    /// Lets `build` use the folded `operands`, and frees those that it does not keep.
    fn with_folded(
        &mut self,
        operands: &[Node],
        build: impl FnOnce(&mut Self, &[Node]) -> Node,
    ) -> Node {
        use super::replay::Target;
        let folded: SmallVec<[Node; 4]> =
            operands.iter().map(|&operand| self.folded_now(operand)).collect();
        folded.iter().for_each(|&node| self.hold(node, 1));
        let result = build(self, &folded);
        folded.into_iter().filter(|&node| node != result).for_each(|node| self.release(node));
        result
    }

    /// [`emit`](Self::emit) for operands that may have been put off.
    pub fn emit_narrow(
        &mut self,
        primitive: &Primitive,
        operands: &[Node],
        result: TensorType,
    ) -> Node {
        if let Some(node) = self.depthwise_as_floats(primitive, operands, &result) {
            return node;
        }
        if !operands.iter().any(|&operand| self.is_put_off(operand)) {
            return self.emit(primitive.clone(), operands, result);
        }
        match (primitive, operands) {
            (Primitive::Contract(_) | Primitive::Convolve(_), &[left, right]) => {
                let product = self.narrow_product(primitive, [left, right], &result);
                let swapped =
                    |it: &mut Self| it.with_weights_right(primitive, [left, right], &result);
                if let Some(node) = product.or_else(|| swapped(self)) {
                    return node;
                }
            }
            (Primitive::Gather { .. }, &[table, indices]) if !self.is_put_off(indices) => {
                if let Some(node) = self.widened_after_gather(primitive, table, indices, &result) {
                    return node;
                }
            }
            (Primitive::View(_) | Primitive::Map(_), _)
                if operands.iter().all(|&it| self.is_put_off(it) || self.known(it).is_some()) =>
            {
                let in_blocks = self.with_terms_by_block(primitive, operands, &result);
                let node = in_blocks
                    .unwrap_or_else(|| self.emit(primitive.clone(), operands, result.clone()));
                if self.is_put_off(node) {
                    return node;
                }
            }
            _ => {}
        }
        self.with_folded(operands, |builder, operands| {
            builder.emit(primitive.clone(), operands, result)
        })
    }

    /// Weights and a term for each of them, where consecutive rows have the same terms, as an operation on blocks of
    /// rows with one row of terms each. So scales that a program has spelt out are seen to be those of blocks.
    fn with_terms_by_block(
        &mut self,
        primitive: &Primitive,
        operands: &[Node],
        result: &TensorType,
    ) -> Option<Node> {
        let (Primitive::Map(op), &[a, b], &[rows, columns]) =
            (primitive, operands, &result.shape[..])
        else {
            return None;
        };
        let is_swapped = !self.is_put_off(a);
        let (weights, terms) = if is_swapped { (b, a) } else { (a, b) };
        let is_spelt_out = Strided::of(&self.graph, terms).is_contiguous() && result.count() > 0;
        (is_spelt_out && matches!(op, ScalarOp::Sub | ScalarOp::Mul | ScalarOp::Div))
            .then_some(())?;
        let node = self.with_folded(&[terms], |builder, terms| {
            let mut in_blocks = || {
                let Known { value, read } = Known::of(&builder.graph, terms[0])?;
                let block = builder.rows_alike(&value.part(read.offset, &read.shape).ok()?)?;
                let (count, mut strides) =
                    (rows / block, row_major(&[rows / block, block, columns]));
                strides[1] = 0;
                let firsts =
                    Strided { shape: Dims::from_slice(&[count, 1, columns]), strides, ..read };
                let base = builder.constant(materialize(&value, &firsts, builder.cx)?);
                let shape = Dims::from_slice(&[count, block, columns]);
                let strides = row_major(&firsts.shape);
                let mut pair = [
                    builder.reshape(weights, &shape),
                    builder.read(&Strided { base, offset: 0, shape, strides }),
                ];
                pair.rotate_left(is_swapped.into());
                let blocks = builder.map(*op, &pair, result.element);
                Some(builder.reshape(blocks, &result.shape))
            };
            in_blocks().unwrap_or(weights)
        });
        (node != weights).then_some(node)
    }

    /// The length of the blocks of equal rows that a matrix is made of, if it is a multiple of 8.
    fn rows_alike(&self, matrix: &Tensor) -> Option<usize> {
        matrix.place_on_shelf()?;
        let look = || {
            let rows = Vec::from_iter(matrix.bytes().chunks(matrix.byte_len() / matrix.shape()[0]));
            let first = rows.iter().take_while(|row| **row == rows[0]).count();
            let holds = |&block: &usize| {
                rows.len().is_multiple_of(block)
                    && rows.chunks(block).all(|rows| rows.iter().all(|row| *row == rows[0]))
            };
            Some(((1..=first / 8).rev().map(|eights| 8 * eights).find(holds), 0))
        };
        *self
            .cx
            .holdings
            .get::<Option<usize>>(Key::of("rows alike").and_tensor(matrix), look)?
            .value
    }

    /// The product as it is, if a kernel reads its right operand narrow.
    fn narrow_product(
        &mut self,
        primitive: &Primitive,
        [left, right]: [Node; 2],
        result: &TensorType,
    ) -> Option<Node> {
        let suits = matches!(result.element, ElementType::F32 | ElementType::I32)
            && !self.is_put_off(left)
            && self.known(left).is_none();
        let matrix = as_matrix(primitive, &Strided::of(&self.graph, right)).filter(|_| suits)?;
        NarrowMatrix::of(&self.graph, &matrix, self.cx)?;
        let Some((bytes, scales)) = self.row_scales(primitive, left, result) else {
            return Some(self.emit(primitive.clone(), &[left, right], result.clone()));
        };
        let (bytes, scales) = (self.read(&bytes), self.read(&scales));
        let sums = self.emit(primitive.clone(), &[bytes, right], result.clone());
        Some(self.map(ScalarOp::Mul, &[sums, scales], result.element))
    }

    /// If `left` is widened bytes times factors that hold along the summed axes, the read of the bytes, and that of
    /// the factors in the shape of the result. They can then wait until the integers are summed.
    fn row_scales(
        &self,
        primitive: &Primitive,
        left: Node,
        result: &TensorType,
    ) -> Option<(Strided, Strided)> {
        let (graph, read) = (&self.graph, Strided::of(&self.graph, left));
        let scaling = graph.producer(read.base);
        let (Primitive::Contract(contraction), Primitive::Map(ScalarOp::Mul), &[a, b]) =
            (primitive, &scaling.primitive, &scaling.operands[..])
        else {
            return None;
        };
        let is_bytes =
            |node| Widening::of(graph, node).is_some_and(|it| it.coding(graph).is_some());
        let (bytes, factors) = [(a, b), (b, a)].into_iter().find(|it| is_bytes(it.0))?;
        let factors = compose(&read, &Strided::of(graph, factors))?;
        let Contraction { batch, summed } = contraction;
        let waits = self.known(factors.base).is_none()
            && summed.iter().all(|pair| factors.strides[pair.0] == 0);
        let is_free = |&axis: &usize| batch.iter().chain(summed).all(|pair| pair.0 != axis);
        let kept = batch.iter().map(|pair| pair.0).chain((0..read.shape.len()).filter(is_free));
        let mut strides = Strides::from_iter(kept.map(|axis| factors.strides[axis]));
        strides.resize(result.shape.len(), 0);
        let factors = Strided { shape: result.shape.clone(), strides, ..factors };
        waits.then_some((Strided { base: bytes, ..read }, factors))
    }

    /// `weights @ x` as a view of the product the other way round, since kernels read only a right operand narrow.
    fn with_weights_right(
        &mut self,
        primitive: &Primitive,
        [weights, x]: [Node; 2],
        result: &TensorType,
    ) -> Option<Node> {
        let Primitive::Contract(Contraction { batch, summed }) = primitive else { return None };
        let [first, count] = [batch.len(), self.graph.rank(weights) - batch.len() - summed.len()];
        let [batch, summed] = [batch, summed].map(|it| it.iter().map(|&(a, b)| (b, a)).collect());
        let mut shape = result.shape.clone();
        shape[first..].rotate_left(count);
        let mut strides = row_major(&shape);
        strides[first..].rotate_right(count);
        let swapped = Primitive::Contract(Contraction { batch, summed });
        let base = self.narrow_product(&swapped, [x, weights], &TensorType { shape, ..*result })?;
        Some(self.read(&Strided { base, offset: 0, shape: result.shape.clone(), strides }))
    }

    /// Picks from a table as it is stored, and widens only what is picked.
    fn widened_after_gather(
        &mut self,
        gather: &Primitive,
        table: Node,
        indices: Node,
        result: &TensorType,
    ) -> Option<Node> {
        let Primitive::Gather { axes, out_of_range } = gather else { return None };
        let read = Strided::of(&self.graph, table);
        let Widening { stored, zero, scale, .. } = Widening::of(&self.graph, read.base)?;
        let zero =
            zero.map(|(sign, it)| (if sign < 0.0 { ScalarOp::Sub } else { ScalarOp::Add }, it));
        // What is skipped must stay zero.
        let keeps_zeros = |(op, _): &(ScalarOp, Known)| *op == ScalarOp::Mul;
        let steps = || zero.iter().chain(&scale);
        (*out_of_range != OutOfRange::Skip || steps().all(keeps_zeros)).then_some(())?;
        let steps = steps().map(|(op, known)| Some((*op, compose(&read, &known.read)?)));
        let steps: SmallVec<[_; 2]> = steps.collect::<Option<_>>()?;
        let stored = compose(&read, &Strided::of(&self.graph, stored))?;

        let pick = |builder: &mut Self, from: &Strided, shape: &[usize]| {
            let picked = TensorType::new(builder.graph.element(from.base), shape);
            let from = builder.read(from);
            builder.emit(gather.clone(), &[from, indices], picked)
        };
        let mut node = pick(self, &stored, &result.shape);
        for (op, mut terms) in steps {
            let spread = if axes.iter().all(|axis| terms.strides[axis + 1] == 0) {
                terms.strides.insert(1, 0);
                terms
            } else {
                // A term that holds along a whole row is picked once for it.
                let mut shape = Dims::from_slice(&result.shape);
                for axis in (1..terms.shape.len()).filter(|axis| !axes.contains(&(axis - 1))) {
                    if terms.strides[axis] == 0 {
                        (terms.shape[axis], shape[axis + 1]) = (1, 1);
                    }
                }
                let base = pick(self, &terms, &shape);
                Strided { base, offset: 0, strides: row_major(&shape), shape }
            };
            let terms = Strided { shape: result.shape.clone(), ..spread };
            let terms = self.read(&terms);
            let element = self.graph.element(terms);
            let widened = self.map(ScalarOp::Convert, &[node], element);
            node = self.map(op, &[widened, terms], element);
        }
        Some(self.map(ScalarOp::Convert, &[node], result.element))
    }

    /// A depthwise convolution of bytes as one of `f32`, which has a kernel and is exact on so few.
    fn depthwise_as_floats(
        &mut self,
        primitive: &Primitive,
        operands: &[Node],
        result: &TensorType,
    ) -> Option<Node> {
        let Primitive::Convolve(convolution) = primitive else { return None };
        let is_small = |&node: &Node| {
            let padded = matches!(self.graph.producer(node).primitive, Primitive::Pad { .. });
            let parts = if padded {
                &self.graph.producer(node).operands[..]
            } else {
                std::slice::from_ref(&node)
            };
            parts.iter().all(|&part| match Known::of(&self.graph, part) {
                Some(known) => {
                    known.value.to_i64s().is_ok_and(|all| all.iter().all(|it| it.abs() < 512))
                }
                None => Widening::of(&self.graph, Strided::of(&self.graph, part).base)
                    .is_some_and(|it| it.is_small(&self.graph, self.cx)),
            })
        };
        let taps = self.graph.type_of(operands[1]).count() / convolution.groups;
        let suits = self.cx.optimize
            && result.element == ElementType::I32
            && convolution.groups > 1
            && taps <= EXACT_TAPS;
        (suits && result.count() > 0 && operands.iter().all(is_small)).then(|| {
            let floats = Vec::from_iter(
                operands.iter().map(|&it| self.map(ScalarOp::Convert, &[it], ElementType::F32)),
            );
            let wide = TensorType { element: ElementType::F32, shape: result.shape.clone() };
            let sums = self.with_folded(&floats, |builder, floats| {
                builder.emit(primitive.clone(), floats, wide)
            });
            self.map(ScalarOp::Convert, &[sums], ElementType::I32)
        })
    }
}
