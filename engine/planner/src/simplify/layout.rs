//! Keeps images in the order in which convolutions give them, with the channels last.
//!
//! A model with its channels first has a transpose on each side of every convolution. Doing the
//! work between two of them in the order of memory brings the transposes together, where they cancel.

use std::cmp::Reverse;

use opsmith_tensor::Dims;
use opsmith_tensor::primitive::{Node, Primitive, TensorType};
use smallvec::SmallVec;

use super::builder::Builder;
use crate::strided::{Strided, Strides, base_of, row_major};

impl Builder<'_> {
    /// Whether it is a convolution, or works on an image pixel by pixel.
    pub fn gives_image(&self, primitive: &Primitive, operands: &[Node]) -> bool {
        use Primitive::*;
        match primitive {
            Convolve(_) => true,
            Map(_) | Pad { .. } | Window { .. } | Concat { .. } => {
                self.first_image(operands).is_some()
            }
            _ => false,
        }
    }

    /// The first of `operands` that reads an image forwards, with no element repeated.
    fn first_image(&self, operands: &[Node]) -> Option<Node> {
        let goes_forwards = |view| {
            Strided::of(&self.graph, view).axes().all(|(size, stride)| size == 1 || stride > 0)
        };
        operands.iter().copied().find(|&operand| {
            let base = base_of(&self.graph, operand);
            self.images[base.index()] && (base == operand || goes_forwards(operand))
        })
    }

    /// The operation on a transposed image, as a transpose of the same operation on the image.
    pub fn in_memory_order(
        &mut self,
        primitive: &Primitive,
        operands: &[Node],
        result: &TensorType,
    ) -> Option<Node> {
        let view = self.first_image(operands).filter(|image| !self.images[image.index()])?;
        let order = memory_order(&Strided::of(&self.graph, view))?;
        let moved = |axis: &usize| order.iter().position(|old| old == axis);
        // For each axis of the new result, the axis of `result` that it is.
        let mut result_order = order.clone();
        let primitive = match primitive {
            Primitive::Map(op) => Primitive::Map(*op),
            Primitive::Concat { axis } => Primitive::Concat { axis: moved(axis)? },
            Primitive::Pad { before, between } => Primitive::Pad {
                before: permuted(before, &order),
                between: permuted(between, &order),
            },
            Primitive::Window { reducer, axes } => {
                Primitive::Window { reducer: *reducer, axes: permuted(axes, &order) }
            }
            Primitive::Reduce { reducer, axes } => {
                result_order.retain(|axis| !axes.contains(axis));
                for axis in &mut result_order {
                    *axis -= axes.iter().filter(|&reduced| reduced < axis).count();
                }
                let axes = (0..order.len()).filter(|&axis| axes.contains(&order[axis])).collect();
                Primitive::Reduce { reducer: *reducer, axes }
            }
            _ => return None,
        };
        let operands: SmallVec<[Node; 3]> =
            operands.iter().map(|&operand| self.transposed(operand, &order)).collect();
        let shape: Dims = permuted(&result.shape, &result_order);
        let mut strides = Strides::from_elem(0, shape.len());
        result_order.iter().zip(row_major(&shape)).for_each(|(&axis, step)| strides[axis] = step);
        let base = self.emit(primitive, &operands, TensorType { element: result.element, shape });
        Some(self.read(&Strided { base, offset: 0, shape: result.shape.clone(), strides }))
    }

    /// `node` with its axes in `order`. A scalar, such as a pad's value, stays as it is.
    fn transposed(&mut self, node: Node, order: &[usize]) -> Node {
        let read = Strided::of(&self.graph, node);
        if read.shape.len() != order.len() {
            return node;
        }
        let (shape, strides) = (permuted(&read.shape, order), permuted(&read.strides, order));
        self.read(&Strided { shape, strides, ..read })
    }
}

/// The axes of `read` by falling stride, unless they are so already. Those of size 1 do not move.
fn memory_order(read: &Strided) -> Option<Dims> {
    let mut order: Dims = (0..read.shape.len()).collect();
    let places: Dims = order.iter().copied().filter(|&axis| read.shape[axis] > 1).collect();
    let mut sorted = places.clone();
    sorted.sort_by_key(|&axis| Reverse(read.strides[axis]));
    places.iter().zip(&sorted).for_each(|(&place, &axis)| order[place] = axis);
    (sorted != places).then_some(order)
}

fn permuted<T: Copy, C: FromIterator<T>>(items: &[T], order: &[usize]) -> C {
    order.iter().map(|&axis| items[axis]).collect()
}
