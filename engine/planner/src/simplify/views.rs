//! Views of views, and other primitives that turn out to be views.

use opsmith_tensor::primitive::{Node, Primitive, TensorType, View};

use super::builder::Builder;
use super::fold::FREE_ELEMENTS;
use crate::strided::{Strided, Strides, base_of, compose, row_major};

impl Builder<'_> {
    /// Adds the view that makes `read`.
    pub fn read(&mut self, read: &Strided) -> Node {
        let result = TensorType::new(self.graph.element(read.base), &read.shape);
        self.emit(Primitive::View(read.view()), &[read.base], result)
    }

    /// The elements of `base` in another shape.
    pub fn reshape(&mut self, base: Node, shape: &[usize]) -> Node {
        self.read(&Strided { base, offset: 0, shape: shape.into(), strides: row_major(shape) })
    }

    /// The first element of `base`, repeated to fill `shape`.
    pub fn repeat(&mut self, base: Node, shape: &[usize]) -> Node {
        let strides = Strides::from_elem(0, shape.len());
        self.read(&Strided { base, offset: 0, shape: shape.into(), strides })
    }

    pub fn simplify_view(&mut self, view: &View, base: Node, result: &TensorType) -> Option<Node> {
        let mut read = Strided::new(base, view, result.shape.clone());
        if read.is_reshape(&self.graph) && *result == *self.graph.type_of(base) {
            return Some(base);
        }
        while base_of(&self.graph, read.base) != read.base
            && let Some(composed) = compose(&read, &Strided::of(&self.graph, read.base))
        {
            read = composed;
        }
        if read.base != base {
            return Some(self.read(&read));
        }
        if let Some(value) = self.value(base).filter(|_| read.is_contiguous()) {
            return Some(self.constant(value.part(read.offset, &read.shape).ok()?));
        }
        (*read.strides != *view.strides).then(|| self.read(&read))
    }

    /// A view with the value of a reduction over nothing, of a gather from a known start, or of an iota.
    pub fn as_view(
        &mut self,
        primitive: &Primitive,
        operands: &[Node],
        result: &TensorType,
    ) -> Option<Node> {
        if let &Primitive::Iota { axis } = primitive {
            // A large one stays a broadcast, so that a mask that is made of it need not be made whole.
            let size = result.shape[axis];
            let line = (result.count() > size.max(FREE_ELEMENTS))
                .then(|| TensorType::new(result.element, &[size]))?;
            let base = self.emit(Primitive::Iota { axis: 0 }, &[], line);
            let strides =
                (0..result.shape.len()).map(|at| isize::from(at == axis && size > 1)).collect();
            return Some(self.read(&Strided {
                base,
                offset: 0,
                shape: result.shape.clone(),
                strides,
            }));
        }
        let &x = operands.first()?;
        match primitive {
            Primitive::Reduce { .. } if result.count() == self.graph.type_of(x).count() => {
                Some(self.reshape(x, &result.shape))
            }
            Primitive::Scan { axis, .. } if result.shape[*axis] == 1 => Some(x),
            Primitive::Gather { axes, .. } if result.shape[..2] == [1, 1] => {
                let (source, sizes) = (self.graph.shape(x), &result.shape[2..]);
                let mut strides = row_major(&source);
                let mut offset = 0;
                for (&axis, start) in axes.iter().zip(self.value(operands[1])?.to_i64s().ok()?) {
                    let start = usize::try_from(start).ok()?;
                    if start > source[axis + 1] - sizes[axis] {
                        return None;
                    }
                    offset += start * strides[axis + 1].unsigned_abs();
                }
                strides.insert(0, 0);
                Some(self.read(&Strided { base: x, offset, shape: result.shape.clone(), strides }))
            }
            _ => None,
        }
    }
}
