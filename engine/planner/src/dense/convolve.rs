//! Convolutions and windows, with the pads and floors in front of them.

use opsmith_kernels::Sliding;
use opsmith_kernels::convolve::{Convolver, Geometry, Pooling};
use opsmith_tensor::ElementType;
use opsmith_tensor::primitive::{Convolution, Node, Primitive, Reducer, WindowAxis};
use opsmith_tensor::scalar::ScalarOp;

use super::source::{Access, Source, Weights};
use super::{Layer, Method, crossed, narrow};
use crate::fusion::Fusion;
use crate::strided::Strided;

/// A `Pad` with a constant, and nothing between the elements.
struct Border {
    position: usize,
    inner: Node,
    fill: f64,
    /// For each axis, the elements in front and behind.
    widths: Vec<[usize; 2]>,
}

impl Border {
    /// The pad that gives `node`, if only the operations at `readers` read that.
    fn of(fusion: &Fusion<'_>, node: Node, readers: &[usize]) -> Option<Self> {
        let (graph, position) = (fusion.graph, fusion.graph.position(node));
        let pad = fusion.operation(position);
        let Primitive::Pad { before, between } = &pad.primitive else { return None };
        let is_private = fusion.is_free(position) && fusion.is_read_only_by(node, readers);
        let is_real = matches!(graph.element(node).widened(), ElementType::F32 | ElementType::I32);
        if !(fusion.optimize && is_private && is_real && between.iter().all(|&gap| gap == 0)) {
            return None;
        }
        let (inner, fill) = (pad.operands[0], fusion.splat(pad.operands[1])?.to_f64s().ok()?[0]);
        let sizes = graph.shape(node).into_iter().zip(graph.shape(inner)).zip(before);
        let widths = sizes.map(|((outer, inner), &before)| [before, outer - inner - before]);
        (graph.type_of(inner).count() > 0).then(|| Self {
            position,
            inner,
            fill,
            widths: widths.collect(),
        })
    }

    /// `axes`, of which the first is number `first`, with this padding added to their own.
    fn around(&self, axes: &[WindowAxis], first: usize) -> Vec<WindowAxis> {
        let widen = |(axis, [before, after]): (&WindowAxis, &[usize; 2])| WindowAxis {
            before: axis.before + before,
            after: axis.after + after,
            ..*axis
        };
        axes.iter().zip(&self.widths[first..]).map(widen).collect()
    }
}

/// `select(inner > value, inner, value)`. In front of a maximum, this is how a graph skips NaN.
struct Floor {
    /// Those of the comparison and of the selection.
    positions: [usize; 2],
    inner: Node,
    value: f64,
}

impl Floor {
    /// The floor that gives `node`, if only the operation at `reader` reads that.
    fn of(fusion: &Fusion<'_>, node: Node, reader: usize) -> Option<Self> {
        let graph = fusion.graph;
        let operands_of = |node: Node, op: ScalarOp, reader: usize| {
            let (position, producer) = (graph.position(node), graph.producer(node));
            let is_op = matches!(producer.primitive, Primitive::Map(found) if found == op);
            let is_private = fusion.is_free(position) && fusion.is_read_only_by(node, &[reader]);
            (fusion.optimize && is_op && is_private).then_some((position, &producer.operands[..]))
        };
        let number = |node| Some(fusion.splat(node)?.to_f64s().ok()?[0]);
        let (selection, &[holds, inner, other]) = operands_of(node, ScalarOp::Select, reader)?
        else {
            return None;
        };
        let (comparison, &[compared, bound]) = operands_of(holds, ScalarOp::Gt, selection)? else {
            return None;
        };
        let value = number(bound)?;
        let positions = [comparison, selection];
        (compared == inner && number(other)? == value).then_some(Self { positions, inner, value })
    }
}

pub(super) fn layer(fusion: &Fusion<'_>, position: usize, convolution: &Convolution) -> Layer {
    let (graph, isa) = (fusion.graph, fusion.machine.isa);
    let [input, filter] = [0, 1].map(|index| fusion.operation(position).operands[index]);
    let border = Border::of(fusion, input, &[position]).filter(|border| {
        let ends = [border.widths[0], border.widths[border.widths.len() - 1]];
        border.fill == 0.0 && ends == [[0, 0]; 2] && input != filter
    });
    let (input, axes) = match &border {
        Some(border) => (border.inner, border.around(&convolution.axes, 1)),
        None => (input, convolution.axes.clone()),
    };
    let (shape, channels) = (graph.shape(input), graph.shape(filter)[axes.len() + 1]);

    let geometry = Geometry::new(&shape, &Convolution { axes, ..*convolution }, channels);
    let (depth, weights) = (geometry.depth(), Weights::of(fusion, &fusion.strided(filter)));
    let direct = Convolver::new(isa, geometry);
    let chosen = direct.is_direct().then(|| {
        narrow::choose(fusion, position, [input, filter], &|| !direct.is_faster_than_bf16())
    });
    let (narrow, narrow_weights) =
        chosen.flatten().and_then(|(narrow, weights)| Some((narrow, weights?))).unzip();
    let method = match graph.element(input).widened() {
        _ if narrow.is_some() => Method::Convolution(direct),
        ElementType::F32 if weights.is_some() => Method::Convolution(direct.for_packed()),
        ElementType::F32 => Method::Convolution(direct),
        _ => Method::PlainConvolution(direct.geometry().clone()),
    };
    // A convolver adds the word for its method, which it knows once the filter is packed.
    let word = if matches!(method, Method::Convolution(_)) { "" } else { "conv " };
    let taps = || crossed(convolution.axes.iter().map(|axis| axis.size));
    let label = fusion.cx.label(|| format!("{word}{} of {} to {channels}", taps(), crossed(shape)));
    let mut layer = Layer::new(fusion, position, method, label, depth);
    let (read, weights) = (fusion.strided(input), narrow_weights.or(weights));
    layer.sources.push(
        match narrow.as_ref().map(|it| it.operands[0]).filter(|&base| base != read.base) {
            Some(base) if read.is_contiguous() => Source::within(&Strided { base, ..read }),
            Some(base) => Source { node: base, access: Access::Copy(Strided { base, ..read }) },
            None => Source::of(fusion, input),
        },
    );
    layer.narrowed(narrow);
    layer.sources.extend(weights.is_none().then(|| Source::of(fusion, filter)));
    layer.weights = weights;
    layer.covered.extend(border.map(|border| border.position));
    layer
}

pub(super) fn window(
    fusion: &Fusion<'_>,
    position: usize,
    reducer: Reducer,
    axes: &[WindowAxis],
) -> Layer {
    let (graph, isa) = (fusion.graph, fusion.machine.isa);
    let input = fusion.operation(position).operands[0];
    let sliding = Sliding::new(&graph.shape(input), axes);
    let (taps, is_float) = (sliding.taps(), graph.element(input).widened() == ElementType::F32);
    let pooling = |floor: Option<Floor>| {
        let (inner, readers) = match &floor {
            Some(floor) => (floor.inner, &floor.positions[..]),
            None => (input, &[position][..]),
        };
        // The kernel knows one kind of padding, so the window may have none of its own.
        let is_bare = axes.iter().all(|axis| (axis.before, axis.after) == (0, 0));
        let padded = Border::of(fusion, inner, readers).filter(|_| is_bare).and_then(|border| {
            let sliding = Sliding::new(&graph.shape(border.inner), &border.around(axes, 0));
            let fill = floor.as_ref().map_or(border.fill, |floor| border.fill.max(floor.value));
            let pooling = Pooling::new(isa, &sliding, reducer, Some(fill as f32))?;
            Some((pooling, border.inner, vec![border.position]))
        });
        let (mut pooling, inner, mut covered) = padded
            .or_else(|| Some((Pooling::new(isa, &sliding, reducer, None)?, inner, Vec::new())))?;
        if let Some(floor) = floor {
            pooling = pooling.above(floor.value as f32)?;
            covered.extend(floor.positions);
        }
        Some((Method::Pooling(pooling), inner, covered))
    };
    let fused = is_float.then(|| {
        let floored = Floor::of(fusion, input, position).and_then(|floor| pooling(Some(floor)));
        floored.or_else(|| pooling(None))
    });
    let (method, input, covered) = fused
        .flatten()
        .unwrap_or_else(|| (Method::PlainWindows(reducer, sliding), input, Vec::new()));
    let label = fusion.cx.label(|| {
        let (sizes, shape) =
            (crossed(axes.iter().map(|axis| axis.size)), crossed(graph.shape(input)));
        format!("window {} {sizes} of {shape}", reducer.op().name())
    });
    let mut layer = Layer::new(fusion, position, method, label, taps);
    layer.sources.push(Source::of(fusion, input));
    layer.covered.extend(covered);
    layer
}
