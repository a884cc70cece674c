//! A graph's checked building methods for primitives that only move elements.

use std::iter::zip;

use super::{
    Graph, Node, OutOfRange, Primitive, View, broadcast_shapes, check_axes, row_major_strides,
};
use crate::scalar::ScalarOp;
use crate::{Dims, element_count};
use opsmith_diagnostics::{Diagnostic, bail, ensure};

type Built = Result<Node, Diagnostic>;

/// Evenly spaced indices along one axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    /// The first index.
    pub start: usize,
    /// The distance to the next, which may be negative.
    pub step: isize,
    /// How many there are.
    pub count: usize,
}

impl Span {
    /// `count` consecutive indices from `start`.
    pub fn new(start: usize, count: usize) -> Self {
        Self { start, step: 1, count }
    }

    fn lies_within(self, size: usize) -> bool {
        let last = self.start as i128 + self.step as i128 * (self.count as i128 - 1);
        self.count == 0 || (self.start < size && (0..size as i128).contains(&last))
    }
}

/// What [`Graph::pad`] does to one axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Padding {
    /// The elements in front; a negative number cuts some off.
    pub before: i64,
    /// The same at the end.
    pub after: i64,
    /// The elements between two of the operand.
    pub between: usize,
}

impl Graph {
    /// A strided read of `x`. An identity gives `x` itself.
    pub fn view(&mut self, x: Node, shape: &[usize], mut view: View) -> Built {
        let source = self.shape(x);
        ensure!(
            view.strides.len() == shape.len(),
            "expected one stride for each axis of {shape:?}"
        );
        if element_count(shape)? == 0 {
            view = View { offset: 0, strides: super::Strides::from_elem(0, shape.len()) };
        } else {
            let reach =
                zip(shape, &view.strides).map(|(&size, &by)| (size as i128 - 1) * by as i128);
            let lowest = view.offset as i128 + reach.clone().map(|by| by.min(0)).sum::<i128>();
            let highest = view.offset as i128 + reach.map(|by| by.max(0)).sum::<i128>();
            let within = lowest >= 0 && highest < self.type_of(x).count() as i128;
            ensure!(within, "a view of the shape {shape:?} does not lie within {source:?}");
        }
        let mut axes = zip(shape, zip(&view.strides, row_major_strides(shape)));
        if *source == *shape && axes.all(|(&size, (&by, plain))| size == 1 || by == plain) {
            return Ok(x);
        }
        self.add_node(Primitive::View(view), &[x], self.element(x), shape)
    }

    /// The same elements in another shape.
    pub fn reshape(&mut self, x: Node, shape: &[usize]) -> Built {
        let (source, have, need) = (self.shape(x), self.type_of(x).count(), element_count(shape)?);
        ensure!(have == need, "cannot reshape {source:?} ({have} elements) to {shape:?} ({need})");
        self.view(x, shape, View { offset: 0, strides: row_major_strides(shape) })
    }

    /// `x` with a new axis of size 1.
    pub fn insert_axis(&mut self, x: Node, axis: usize) -> Built {
        let mut shape = self.shape(x);
        check_axes([axis], shape.len() + 1)?;
        shape.insert(axis, 1);
        self.reshape(x, &shape)
    }

    /// Result axis `i` is axis `order[i]` of `x`.
    pub fn transpose(&mut self, x: Node, order: &[usize]) -> Built {
        let source = self.shape(x);
        ensure!(order.len() == source.len(), "{order:?} is no order of the axes of {source:?}");
        check_axes(order.iter().copied(), source.len())?;
        let strides = row_major_strides(&source);
        let strides = order.iter().map(|&axis| strides[axis]).collect();
        let shape: Dims = order.iter().map(|&axis| source[axis]).collect();
        self.view(x, &shape, View { offset: 0, strides })
    }

    /// Moves one axis, and keeps the others in order.
    pub fn move_axis(&mut self, x: Node, from: usize, to: usize) -> Built {
        check_axes([from.max(to)], self.rank(x))?;
        let mut order: Dims = (0..self.rank(x)).filter(|&axis| axis != from).collect();
        order.insert(to, from);
        self.transpose(x, &order)
    }

    /// The elements at `spans`, one for each axis.
    pub fn slice(&mut self, x: Node, spans: &[Span]) -> Built {
        let source = self.shape(x);
        ensure!(spans.len() == source.len(), "cannot slice {source:?} on {} axes", spans.len());
        let mut view = View { offset: 0, strides: row_major_strides(&source) };
        for (axis, (span, stride)) in zip(spans, &mut view.strides).enumerate() {
            let Span { start, count, step } = *span;
            ensure!(
                span.lies_within(source[axis]),
                "{count} elements from index {start} do not lie within axis {axis} of {source:?}"
            );
            view.offset += if count > 0 { start * stride.unsigned_abs() } else { 0 };
            *stride *= if count > 1 { step } else { 1 };
        }
        self.view(x, &spans.iter().map(|span| span.count).collect::<Dims>(), view)
    }

    /// `count` consecutive elements from `start` along one axis.
    pub fn slice_axis(&mut self, x: Node, axis: usize, start: usize, count: usize) -> Built {
        check_axes([axis], self.rank(x))?;
        let mut spans: Vec<Span> = self.shape(x).iter().map(|&size| Span::new(0, size)).collect();
        spans[axis] = Span::new(start, count);
        self.slice(x, &spans)
    }

    /// `x` backwards along `axes`.
    pub fn reverse(&mut self, x: Node, axes: &[usize]) -> Built {
        let reversed = check_axes(axes.iter().copied(), self.rank(x))?;
        let span = |(count, backwards): (usize, bool)| match backwards {
            true => Span { start: count.saturating_sub(1), step: -1, count },
            false => Span::new(0, count),
        };
        self.slice(x, &zip(self.shape(x), reversed).map(span).collect::<Vec<_>>())
    }

    /// Repeats `x` to fill `shape`, with its axis `i` as the result's `axes[i]`.
    pub fn broadcast_in(&mut self, x: Node, shape: &[usize], axes: &[usize]) -> Built {
        let source = self.shape(x);
        ensure!(axes.len() == source.len(), "cannot broadcast {source:?} to {shape:?}");
        check_axes(axes.iter().copied(), shape.len())?;
        let mut strides = super::Strides::from_elem(0, shape.len());
        for (&axis, (&size, stride)) in zip(axes, zip(&source, row_major_strides(&source))) {
            ensure!(size == 1 || size == shape[axis], "cannot broadcast {source:?} to {shape:?}");
            strides[axis] = if size == 1 { 0 } else { stride };
        }
        self.view(x, shape, View { offset: 0, strides })
    }

    /// Repeats `x` to fill `shape`, as NumPy does.
    pub fn broadcast_to(&mut self, x: Node, shape: &[usize]) -> Built {
        if *self.type_of(x).shape == *shape {
            return Ok(x);
        }
        let axes: Dims = (shape.len().saturating_sub(self.rank(x))..shape.len()).collect();
        self.broadcast_in(x, shape, &axes)
    }

    /// Brings all of `nodes` to one shape, as NumPy does.
    pub fn broadcast_together(&mut self, nodes: &[Node]) -> Result<Vec<Node>, Diagnostic> {
        let shape = nodes.iter().try_fold(Dims::new(), |shape, &node| {
            broadcast_shapes(&shape, &self.type_of(node).shape)
        })?;
        nodes.iter().map(|&node| self.broadcast_to(node, &shape)).collect()
    }

    /// `parts`, end to end along `axis`.
    pub fn concat(&mut self, parts: &[Node], axis: usize) -> Built {
        let (element, first) = (self.common_element(parts)?, self.shape(parts[0]));
        check_axes([axis], first.len())?;
        let mut shape = first.clone();
        for &part in &parts[1..] {
            let other = self.shape(part);
            let agree = |at: usize| at == axis || first[at] == other[at];
            ensure!(
                other.len() == first.len() && (0..first.len()).all(agree),
                "cannot join the shapes {first:?} and {other:?} along axis {axis}"
            );
            shape[axis] = shape[axis].saturating_add(other[axis]);
        }
        match parts {
            [only] => Ok(*only),
            _ => self.add_node(Primitive::Concat { axis }, parts, element, &shape),
        }
    }

    /// `parts`, side by side along a new `axis`.
    pub fn stack(&mut self, parts: &[Node], axis: usize) -> Built {
        let parts: Result<Vec<_>, _> = parts.iter().map(|&x| self.insert_axis(x, axis)).collect();
        self.concat(&parts?, axis)
    }

    /// `x` with the scalar `fill` around and between its elements.
    pub fn pad(&mut self, x: Node, fill: Node, padding: &[Padding]) -> Built {
        let (element, source) = (self.common_element(&[x, fill])?, self.shape(x));
        ensure!(
            self.rank(fill) == 0,
            "expected a scalar to pad with, found {:?}",
            self.shape(fill)
        );
        ensure!(padding.len() == source.len(), "cannot pad {source:?} on {} axes", padding.len());
        let (mut shape, mut spans) = (Dims::new(), Vec::new());
        for (&size, pad) in zip(&source, padding) {
            let spread = size as i128 + size.saturating_sub(1) as i128 * pad.between as i128;
            let grown = spread + i128::from(pad.before.max(0)) + i128::from(pad.after.max(0));
            let kept = spread + i128::from(pad.before) + i128::from(pad.after);
            let (Ok(grown), Ok(kept)) = (usize::try_from(grown), usize::try_from(kept)) else {
                bail!("padding {size} elements by {} and {} leaves {kept}", pad.before, pad.after);
            };
            shape.push(grown);
            spans.push(Span::new(pad.before.min(0).unsigned_abs() as usize, kept));
        }
        let before = padding.iter().map(|pad| pad.before.max(0) as usize).collect();
        let between = zip(&source, padding).map(|(&n, pad)| if n > 1 { pad.between } else { 0 });
        let primitive = Primitive::Pad { before, between: between.collect() };
        let grown = if shape == source {
            x
        } else {
            self.add_node(primitive, &[x, fill], element, &shape)?
        };
        self.slice(grown, &spans)
    }

    /// The shape of the blocks that `indices` pick from `x`; see [`Primitive::Gather`].
    fn blocks_shape(
        &self,
        (x, indices): (Node, Node),
        axes: &[usize],
        sizes: &[usize],
    ) -> Result<Dims, Diagnostic> {
        let (source, starts, index_type) =
            (self.shape(x), self.shape(indices), self.element(indices));
        ensure!(index_type.is_integer(), "expected integer indices, but found {index_type}");
        match (&*source, &*starts) {
            ([batch, dims @ ..], &[same, count, width])
                if *batch == same && width == axes.len() && dims.len() == sizes.len() =>
            {
                check_axes(axes.iter().copied(), dims.len())?;
                let fits = batch * count == 0 || zip(sizes, dims).all(|(size, dim)| size <= dim);
                ensure!(fits, "a block of the shape {sizes:?} does not fit in {dims:?}");
                Ok([&[same, count], sizes].concat().into())
            }
            _ => bail!("indices of the shape {starts:?} do not fit a tensor of {source:?}"),
        }
    }

    /// Blocks of `sizes` from `x`; see [`Primitive::Gather`].
    pub fn gather(
        &mut self,
        x: Node,
        indices: Node,
        axes: &[usize],
        sizes: &[usize],
        out_of_range: OutOfRange,
    ) -> Built {
        let shape = self.blocks_shape((x, indices), axes, sizes)?;
        let primitive = Primitive::Gather { axes: axes.to_vec(), out_of_range };
        self.add_node(primitive, &[x, indices], self.element(x), &shape)
    }

    /// `x` with `updates` combined into it; see [`Primitive::Scatter`].
    pub fn scatter(
        &mut self,
        [x, indices, updates]: [Node; 3],
        axes: &[usize],
        combine: Option<ScalarOp>,
        out_of_range: OutOfRange,
    ) -> Built {
        let (element, found) = (self.common_element(&[x, updates])?, self.shape(updates));
        let expected = self.blocks_shape((x, indices), axes, found.get(2..).unwrap_or_default())?;
        ensure!(found == expected, "expected updates of the shape {expected:?}, found {found:?}");
        if let Some(op) = combine {
            let defined = op.arity() == 2 && op.result_type(element) == Some(element);
            ensure!(defined, "`{}` cannot combine {element} elements", op.name());
        }
        let primitive = Primitive::Scatter { axes: axes.to_vec(), out_of_range, combine };
        self.add_node(primitive, &[x, indices, updates], element, &self.shape(x))
    }

    /// The slices of `x` at `indices` along `axis`, as NumPy's `take` gives them. The first
    /// `batch_axes` axes of both go together.
    pub fn take(
        &mut self,
        x: Node,
        indices: Node,
        axis: usize,
        batch_axes: usize,
        out_of_range: OutOfRange,
    ) -> Built {
        let (source, picks) = (self.shape(x), self.shape(indices));
        check_axes([axis], source.len())?;
        ensure!(
            batch_axes <= axis && picks.get(..batch_axes) == Some(&source[..batch_axes]),
            "the shapes {source:?} and {picks:?} do not share {batch_axes} axes before axis {axis}"
        );
        let product = |sizes: &[usize]| sizes.iter().product::<usize>();
        let (batch, count) = (product(&source[..batch_axes]), product(&picks[batch_axes..]));
        let (outer, inner) = (product(&source[batch_axes..axis]), product(&source[axis + 1..]));

        let mut indices = self.reshape(indices, &[batch, count, 1])?;
        let (mut batch, mut outer) = (batch, outer);
        if batch == 1 && outer > 1 && count > 1 {
            // With the outer axes as the batch, the blocks are runs and need no transposing.
            indices = self.broadcast_to(indices, &[outer, count, 1])?;
            (batch, outer) = (outer, 1);
        }
        let x = self.reshape(x, &[batch, outer, source[axis], inner])?;
        let blocks = self.gather(x, indices, &[1], &[outer, 1, inner], out_of_range)?;
        let blocks = self.move_axis(blocks, 1, 2)?;
        self.reshape(blocks, &[&source[..axis], &picks[batch_axes..], &source[axis + 1..]].concat())
    }

    /// One block of `sizes` from `x`, whose `starts` are a vector with an entry for each axis.
    pub fn dynamic_slice(
        &mut self,
        x: Node,
        starts: Node,
        sizes: &[usize],
        out_of_range: OutOfRange,
    ) -> Built {
        let axes: Dims = (0..self.rank(x)).collect();
        let (x, starts) = (self.insert_axis(x, 0)?, self.reshape(starts, &[1, 1, axes.len()])?);
        let block = self.gather(x, starts, &axes, sizes, out_of_range)?;
        self.reshape(block, sizes)
    }

    /// `x` with one block replaced, whose `starts` are a vector with an entry for each axis.
    pub fn dynamic_update(
        &mut self,
        x: Node,
        starts: Node,
        update: Node,
        out_of_range: OutOfRange,
    ) -> Built {
        let (shape, axes) = (self.shape(x), (0..self.rank(x)).collect::<Dims>());
        let (x, starts) = (self.insert_axis(x, 0)?, self.reshape(starts, &[1, 1, axes.len()])?);
        let update = self.reshape(update, &[&[1, 1], &self.shape(update)[..]].concat())?;
        let updated = self.scatter([x, starts, update], &axes, None, out_of_range)?;
        self.reshape(updated, &shape)
    }
}
