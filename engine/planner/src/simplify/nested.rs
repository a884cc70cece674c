//! Rebuilds a loop's or a branch's graph within sight of the graph around it.
//!
//! Constants and views of outer values are copied inside, so that they fold and fuse there. Work in
//! a loop that depends on outer values alone is moved out, but only if it cannot fail: a loop that
//! runs zero times then wastes at most the time of one pass.

use opsmith_tensor::primitive::{Contraction, Node, OutOfRange, Primitive, TensorType};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::builder::Builder;
use super::replay::{Replayed, Results, Target};
use crate::strided::Strided;

/// One product of all rows pays if the loop reads one row in this many, or more.
const ROWS_PER_TRIP: usize = 4;

/// The most rows of a sequence that are multiplied ahead of a loop whose length is not known.
const ROWS_AT_A_GUESS: usize = 256;

/// The most bytes that such a product may take.
const HOISTED_BYTES: usize = 64 << 20;

/// A node of the nested graph or of the one around it.
#[derive(Clone, Copy)]
pub(super) enum Scoped {
    Inner(Node),
    Outer(Node),
}

/// How often a nested graph runs each time that the one around it does.
#[derive(Clone, Copy)]
pub(super) enum Runs {
    AtMostOnce,
    /// With the most times, if that is known.
    Repeatedly(Option<usize>),
}

/// A nested graph under construction.
pub(super) struct Nested<'a> {
    pub builder: Builder<'a>,
    /// The outer nodes that it reads, in the order of their first use.
    captured: Vec<Node>,
    inputs: FxHashMap<Node, Node>,
    sources: FxHashMap<Node, Node>,
}

impl<'a> Nested<'a> {
    pub fn new(outer: &Builder<'a>) -> Self {
        let (captured, inputs, sources) = Default::default();
        Self { builder: Builder::new(outer.cx), captured, inputs, sources }
    }

    /// Each outer node that it has read, with its input for that.
    pub fn captures(&self) -> impl Iterator<Item = (Node, Node)> + '_ {
        self.captured.iter().map(|node| (*node, self.inputs[node]))
    }

    /// The input through which it reads `node` of `outer`.
    pub fn capture(&mut self, outer: &Builder<'_>, node: Node) -> Node {
        *self.inputs.entry(node).or_insert_with(|| {
            let input = self.builder.input(outer.graph.type_of(node).clone());
            self.captured.push(node);
            self.sources.insert(input, node);
            input
        })
    }

    /// `value` as a node of the nested graph.
    pub fn import(&mut self, outer: &mut Builder<'_>, value: Scoped) -> Node {
        let node = match value {
            Scoped::Inner(node) => return node,
            Scoped::Outer(node) if !outer.cx.optimize => return self.capture(outer, node),
            Scoped::Outer(node) => node,
        };
        if outer.is_put_off(node) {
            // Narrow weights are widened by their reader, so the operations go to it.
            let (operation, result) =
                (outer.graph.producer(node).clone(), outer.graph.type_of(node).clone());
            let operands =
                operation.operands.iter().map(|&it| self.import(outer, Scoped::Outer(it)));
            let operands: SmallVec<[Node; 2]> = operands.collect();
            return self.builder.emit_narrow(&operation.primitive, &operands, result);
        }
        let read = Strided::of(&outer.graph, node);
        let base = match outer.value(read.base) {
            Some(value) => self.builder.constant(value.clone()),
            // A transposed copy is better made once, outside.
            None if !read.is_contiguous() && read.distinct() == read.count() => {
                return self.capture(outer, node);
            }
            None => self.capture(outer, read.base),
        };
        if read.base == node { base } else { self.builder.read(&Strided { base, ..read }) }
    }
}

/// What a nested graph is replayed into.
pub(super) struct Scope<'a, 'b> {
    pub outer: &'b mut Builder<'a>,
    pub nested: &'b mut Nested<'a>,
    pub runs: Runs,
}

impl Target for Scope<'_, '_> {
    type Value = Scoped;

    fn rebuild(&mut self, replayed: Replayed<'_>, operands: &[Scoped]) -> Results<Scoped> {
        let Replayed { source, operation, .. } = replayed;
        self.nested.builder.graph.set_origin(operation.origin);
        if let (true, Runs::Repeatedly(trips)) = (self.outer.cx.optimize, self.runs) {
            let outside = |operand: &Scoped| match *operand {
                Scoped::Outer(node) => Some(node),
                Scoped::Inner(_) => None,
            };
            if cannot_fail(&operation.primitive)
                && let Some(operands) = operands.iter().map(outside).collect::<Option<Vec<_>>>()
            {
                let results = self.outer.rebuild(replayed, &operands);
                return results.into_iter().map(|node| node.map(Scoped::Outer)).collect();
            }
            if let (Primitive::Contract(contraction), &[Scoped::Inner(a), Scoped::Outer(b)]) =
                (&operation.primitive, operands)
                && let Some(result) = operation.results().next().map(|node| source.type_of(node))
            {
                self.outer.graph.set_origin(operation.origin);
                if let Some(node) = self.hoist_product(contraction, [a, b], result, trips) {
                    return Results::from_slice(&[Some(Scoped::Inner(node))]);
                }
            }
        }
        let operands: SmallVec<[Node; 4]> =
            operands.iter().map(|&operand| self.nested.import(self.outer, operand)).collect();
        let results = self.nested.builder.rebuild(replayed, &operands);
        results.into_iter().map(|node| node.map(Scoped::Inner)).collect()
    }

    fn hold(&mut self, value: Scoped, count: usize) {
        match value {
            Scoped::Inner(node) => self.nested.builder.hold(node, count),
            // It is never released: the loop's other graph may yet want it.
            Scoped::Outer(node) => self.outer.hold(node, count),
        }
    }

    fn release(&mut self, value: Scoped) {
        if let Scoped::Inner(node) = value {
            self.nested.builder.release(node);
        }
    }
}

impl Scope<'_, '_> {
    /// Turns `x[t] @ w` into `(x @ w)[t]`, with the product outside the loop.
    fn hoist_product(
        &mut self,
        contraction: &Contraction,
        [rows, weights]: [Node; 2],
        result: &TensorType,
        trips: Option<usize>,
    ) -> Option<Node> {
        let inner = &self.nested.builder.graph;
        let (&[(summed, weights_axis)], []) = (&*contraction.summed, &*contraction.batch) else {
            return None;
        };
        let read = Strided::of(inner, rows);
        let gather = inner.producer(read.base).clone();
        let Primitive::Gather { out_of_range: OutOfRange::Fail | OutOfRange::Clamp, .. } =
            gather.primitive
        else {
            return None;
        };
        let (mut all_shape, mut block_shape) =
            (inner.shape(gather.operands[0]), inner.shape(read.base));
        let (depth, last) = (read.shape[summed], *all_shape.last()?);
        let whole_rows = summed + 1 == read.shape.len()
            && read.is_reshape(inner)
            && all_shape.len() > 1
            && block_shape.last() == Some(&last)
            && result.count() > 0
            && last.checked_rem(depth) == Some(0);
        if !whole_rows {
            return None;
        }
        let all = Strided::of(inner, gather.operands[0]);
        let (blocks, width) = (all.count() / read.count(), result.count() / (read.count() / depth));
        let table = self.nested.builder.value(all.base).cloned();
        let most_blocks = match trips {
            Some(trips) if trips > 1 => trips.saturating_mul(ROWS_PER_TRIP),
            None if table.is_none() => ROWS_AT_A_GUESS,
            _ => 0,
        };
        let bytes = (all.count() / depth).checked_mul(width * result.element.size())?;
        if blocks > most_blocks || bytes > HOISTED_BYTES {
            return None;
        }

        let base = match table {
            Some(value) => self.outer.constant(value),
            None => *self.nested.sources.get(&all.base)?,
        };
        let matrix_shape = [all.count() / depth, depth];
        let matrix = self.outer.read(&Strided { base, ..all });
        let matrix = self.outer.reshape(matrix, &matrix_shape);
        let mut shape = self.outer.graph.shape(weights);
        shape.remove(weights_axis);
        shape.insert(0, matrix_shape[0]);
        let contraction = Contraction { batch: Vec::new(), summed: vec![(1, weights_axis)] };
        let element = result.element;
        let products = TensorType { element, shape };
        let products =
            self.outer.emit_narrow(&Primitive::Contract(contraction), &[matrix, weights], products);

        for shape in [&mut all_shape, &mut block_shape] {
            *shape.last_mut()? = last / depth * width;
        }
        let products = self.nested.import(self.outer, Scoped::Outer(products));
        let builder = &mut self.nested.builder;
        let operands = [builder.reshape(products, &all_shape), gather.operands[1]];
        let origin = builder.graph.set_origin(gather.origin);
        let block =
            builder.emit(gather.primitive, &operands, TensorType::new(element, &block_shape));
        builder.graph.set_origin(origin);
        Some(builder.reshape(block, &result.shape))
    }
}

/// Whether `primitive` gives a result, and does nothing else, whatever its operands are.
fn cannot_fail(primitive: &Primitive) -> bool {
    use Primitive::*;
    match primitive {
        Gather { out_of_range, .. } | Scatter { out_of_range, .. } => {
            *out_of_range != OutOfRange::Fail
        }
        Check { .. } | While { .. } | Case { .. } | Host { .. } => false,
        _ => true,
    }
}
