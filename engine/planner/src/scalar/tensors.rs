//! Spells out primitives on small tensors, element by element.

use std::iter::zip;

use opsmith_kernels::reduce::IN_ORDER;
use opsmith_tensor::primitive::{Contraction, Graph, Node, Operation, Primitive};
use opsmith_tensor::scalar::ScalarOp;
use opsmith_tensor::{Dims, ElementType};
use smallvec::SmallVec;

use super::assemble::{Register, Registers};
use super::graphs::{Translator, width};
use super::instructions::Op;
use crate::strided::Strided;

/// The most multiplications in a product.
const LARGEST_PRODUCT: usize = 512;

/// Where in `node` the elements are that differ from its first only on `axes`, with the last of those fastest.
fn places(graph: &Graph, node: Node, axes: impl Iterator<Item = usize> + Clone) -> Vec<usize> {
    let whole = Strided::whole(graph, node);
    let shape = axes.clone().map(|axis| whole.shape[axis]).collect();
    let read = Strided { shape, strides: axes.map(|axis| whole.strides[axis]).collect(), ..whole };
    (0..read.count()).map(|index| read.position(index)).collect()
}

impl Translator<'_> {
    /// The elements of the result of `operation`, given those of its operands.
    pub fn spell_out(
        &mut self,
        graph: &Graph,
        operation: &Operation,
        operands: &[Registers],
    ) -> Option<Registers> {
        let (&first, result) = (operation.operands.first()?, operation.results().next()?);
        let (element, count) = (graph.element(result), graph.type_of(result).count());
        let (width, shape) = (width(element), graph.shape(result));
        match &operation.primitive {
            Primitive::Bitcast => {
                (graph.element(first).size() == element.size()).then(|| operands[0].clone())
            }
            &Primitive::Map(op) => {
                let from = graph.element(*operation.operands.last()?);
                self.assembler.map_each(op, operands, count, [from, element])
            }
            &Primitive::Concat { axis } => {
                let rows: usize = shape[..axis].iter().product();
                let row = |at| operands.iter().map(move |it| part(it, at, it.len() / rows));
                Some((0..rows).flat_map(row).flatten().copied().collect())
            }
            Primitive::Pad { before, between } => {
                let mut all = Registers::from_vec(operands[1].repeat(count));
                let mut inner = Strided::whole(graph, result);
                for ((stride, before), gap) in zip(&mut inner.strides, before).zip(between) {
                    inner.offset += before * stride.unsigned_abs();
                    *stride = stride.wrapping_mul(gap.wrapping_add(1) as isize);
                }
                inner.shape = graph.shape(first);
                for (index, own) in operands[0].chunks(width).enumerate() {
                    all[inner.position(index) * width..][..width].copy_from_slice(own);
                }
                Some(all)
            }
            Primitive::Reduce { reducer, axes } => {
                let kept = (0..graph.rank(first)).filter(|axis| !axes.contains(axis));
                let starts = places(graph, first, kept);
                let steps = places(graph, first, axes.iter().copied());
                let mut terms = steps.iter().map(|step| -> Registers {
                    let term = |start: &usize| part(&operands[0], start + step, width);
                    starts.iter().flat_map(term).copied().collect()
                });
                let earliest = terms.next().filter(|_| steps.len() <= IN_ORDER)?;
                terms.try_fold(earliest, |totals, next| {
                    self.assembler.map_each(reducer.op(), &[totals, next], count, [element; 2])
                })
            }
            Primitive::Contract(contraction) => {
                self.product(graph, contraction, [first, operation.operands[1]], operands)
            }
            _ => None,
        }
    }

    fn product(
        &mut self,
        graph: &Graph,
        Contraction { batch, summed }: &Contraction,
        nodes: [Node; 2],
        operands: &[Registers],
    ) -> Option<Registers> {
        let element = graph.element(nodes[0]);
        let [[batches, rows, steps], [other_batches, columns, other_steps]] = [0, 1].map(|side| {
            let own = |pairs: &[(usize, usize)]| pairs.iter().map(|&(a, b)| [a, b][side]).collect();
            let (batch, summed): (Dims, Dims) = (own(batch), own(summed));
            let is_free = |axis: &usize| !batch.contains(axis) && !summed.contains(axis);
            let free: Dims = (0..graph.rank(nodes[side])).filter(is_free).collect();
            [batch, free, summed].map(|axes| places(graph, nodes[side], axes.iter().copied()))
        });
        let count = batches.len() * rows.len() * columns.len();
        let is_usual =
            element.is_integer() || matches!(element, ElementType::F32 | ElementType::F64);
        (is_usual && steps.len() <= IN_ORDER && count * steps.len() <= LARGEST_PRODUCT)
            .then_some(())?;
        let mut starts = Vec::with_capacity(count);
        for (left, right) in zip(batches, other_batches) {
            let row = |row| columns.iter().map(move |column| [left + row, right + column]);
            starts.extend(rows.iter().flat_map(row));
        }
        let sum = |[left, right]: [usize; 2]| {
            let pairs = zip(&steps, &other_steps)
                .map(|(a, b)| [operands[0][left + a], operands[1][right + b]]);
            self.sum_of_products(&Vec::from_iter(pairs), element)
        };
        starts.into_iter().map(sum).collect()
    }

    /// It starts from zero, and is formed as a tree, so that few instructions wait for each other.
    fn sum_of_products(
        &mut self,
        factors: &[[Register; 2]],
        element: ElementType,
    ) -> Option<Register> {
        let assembler = &mut *self.assembler;
        let (zero, mut terms) = (assembler.constant(0), Vec::new());
        let mut map =
            |op, pair: [Register; 2]| Some(assembler.map(op, &pair, element, element)?[0]);
        let (pairs, odd) = factors.as_chunks();
        for &[first, second] in pairs {
            let products = [map(ScalarOp::Mul, first)?, map(ScalarOp::Mul, second)?];
            terms.push(map(ScalarOp::Add, products)?);
        }
        terms.push(match *odd {
            [last] => {
                map(ScalarOp::Mul, last).and_then(|product| map(ScalarOp::Add, [zero, product]))?
            }
            _ => zero,
        });
        let sum = match element {
            ElementType::F32 => Op::SumF32,
            ElementType::F64 => Op::SumF64,
            _ => {
                return terms[1..]
                    .iter()
                    .try_fold(terms[0], |sum, &term| map(ScalarOp::Add, [sum, term]));
            }
        };
        while terms.len() > 1 {
            let add = |some: &[Register]| match *some {
                [only] => only,
                _ => {
                    assembler.value(sum, &[0, 1, 2, 3].map(|at| *some.get(at).unwrap_or(&zero)), 0)
                }
            };
            terms = terms.chunks(4).map(add).collect();
        }
        Some(terms[0])
    }

    pub fn check_each(
        &mut self,
        graph: &Graph,
        check: &Operation,
        message: &str,
        operands: &[Registers],
    ) {
        let shown: SmallVec<[_; 2]> =
            check.operands[1..].iter().map(|&it| graph.element(it)).collect();
        let count = operands[0].len();
        for index in 0..count {
            let own = operands.iter().flat_map(|it| part(it, index, it.len() / count));
            self.assembler.check(&Registers::from_iter(own.copied()), message, shown.to_vec());
        }
    }
}

/// Part number `index` of `all`, which comes in parts of `len`.
pub(super) fn part(all: &[Register], index: usize, len: usize) -> &[Register] {
    &all[index * len..][..len]
}
