//! A graph under construction, which simplifies each operation as it is added.

use std::hash::BuildHasher;

use opsmith_tensor::primitive::{Graph, Node, Primitive, TensorType};
use opsmith_tensor::scalar::ScalarOp;
use opsmith_tensor::{ElementType, Shelf, Tensor};
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::merge::merge_products;
use super::replay::{Replayed, Results, Target, liveness};
use crate::key::{Key, Plain};
use crate::plan::Context;
use crate::strided::{Strided, base_of, splat};

/// The number of holds on a node whose constant was freed.
const FREED: usize = usize::MAX;

pub(super) struct Builder<'a> {
    pub cx: Context<'a>,
    pub graph: Graph,
    /// For each node, whether it has its channels last, as a convolution gives them.
    pub images: Vec<bool>,
    /// Whether the widening of some constant has been [put off](Self::puts_off).
    pub has_put_off: bool,
    /// The nodes by the hash of their operations.
    seen: FxHashMap<u64, Node>,
    /// The large constants that came with no shelf, by what they were.
    adopted: FxHashMap<Key, Node>,
    /// For each node, the operations here that read it and the reads that are still to come.
    holds: Vec<usize>,
}

impl<'a> Builder<'a> {
    pub fn new(cx: Context<'a>) -> Self {
        let (graph, images, seen, adopted, holds) = Default::default();
        Self { cx, graph, images, has_put_off: false, seen, adopted, holds }
    }

    /// Makes room for about this many operations.
    pub fn reserve(&mut self, count: usize) {
        self.graph.reserve(count);
        self.holds.reserve(count);
        self.images.reserve(count);
        self.seen.reserve(if self.cx.optimize { count } else { 0 });
    }

    /// Adds an input. [`finish`](Self::finish) says in what order they come.
    pub fn input(&mut self, input_type: TensorType) -> Node {
        self.holds.push(0);
        self.images.push(false);
        self.graph.input(input_type)
    }

    /// Adds a constant, or finds the same one.
    pub fn constant(&mut self, value: Tensor) -> Node {
        let value_type = TensorType::of(&value);
        if !self.cx.optimize || value.byte_len() <= Shelf::SMALL || value.shelf().is_some() {
            return self.remembered(Primitive::Constant(value), &[], value_type, |_, _, _| None);
        }
        let key = Key::default().and_tensor(&value);
        if let Some(&node) = self.adopted.get(&key).filter(|it| self.holds[it.index()] != FREED) {
            return node;
        }
        let node = self.constant(self.cx.holdings.adopt(value));
        self.adopted.insert(key, node);
        node
    }

    /// `value`, a scalar, repeated to fill `shape`.
    pub fn filled(&mut self, value: Tensor, shape: &[usize]) -> Node {
        let scalar = self.constant(value);
        self.repeat(scalar, shape)
    }

    /// Applies `op` to `operands`, which have one shape.
    pub fn map(&mut self, op: ScalarOp, operands: &[Node], element: ElementType) -> Node {
        let result = TensorType { element, shape: self.graph.shape(operands[0]) };
        self.emit(Primitive::Map(op), operands, result)
    }

    /// Adds a primitive that has one result and no closure or graph in it, or finds its value.
    pub fn emit(&mut self, primitive: Primitive, operands: &[Node], result: TensorType) -> Node {
        if let Some(node) = self.without_empties(&primitive, operands, &result) {
            return node;
        }
        self.remembered(primitive, operands, result, |builder, primitive, result| {
            let rewritten = match primitive {
                Primitive::View(view) => builder.simplify_view(view, operands[0], result),
                Primitive::Map(op) => builder.simplify_map(*op, operands, result),
                Primitive::Contract(contraction) => {
                    builder.exchanged(contraction, operands, result)
                }
                _ => builder.as_view(primitive, operands, result),
            };
            if rewritten.is_none() && builder.puts_off(primitive, operands, result) {
                return None;
            }
            rewritten
                .or_else(|| builder.fold(primitive, operands, result))
                .or_else(|| builder.in_memory_order(primitive, operands, result))
        })
    }

    fn remembered(
        &mut self,
        primitive: Primitive,
        operands: &[Node],
        result: TensorType,
        rewrite: impl FnOnce(&mut Self, &Primitive, &TensorType) -> Option<Node>,
    ) -> Node {
        if !self.cx.optimize {
            return self.push_one(primitive, operands, result);
        }
        let hash = FxBuildHasher.hash_one((operands, &result, Plain(&primitive)));
        let is_same = |&&node: &&Node| {
            let earlier = self.graph.producer(node);
            self.holds[node.index()] != FREED
                && *earlier.operands == *operands
                && *self.graph.type_of(node) == result
                && Key::of(Plain(&earlier.primitive)) == Key::of(Plain(&primitive))
        };
        let found = self.seen.get(&hash).filter(is_same).copied();
        if let Some(node) = found.or_else(|| rewrite(self, &primitive, &result)) {
            return node;
        }
        let is_image = self.gives_image(&primitive, operands);
        let node = self.push_one(primitive, operands, result);
        self.images[node.index()] = is_image;
        self.seen.insert(hash, node);
        node
    }

    fn push_one(&mut self, primitive: Primitive, operands: &[Node], result: TensorType) -> Node {
        operands.iter().for_each(|&operand| self.hold(operand, 1));
        self.holds.push(0);
        self.images.push(false);
        self.graph.push_one(primitive, operands, result)
    }

    /// Adds an operation as it is.
    pub fn push(
        &mut self,
        primitive: Primitive,
        operands: &[Node],
        results: impl IntoIterator<Item = TensorType>,
    ) -> SmallVec<[Node; 2]> {
        operands.iter().for_each(|&operand| self.hold(operand, 1));
        let results = self.graph.push(primitive, operands, results).results().collect();
        self.holds.resize(self.graph.node_count(), 0);
        self.images.resize(self.graph.node_count(), false);
        results
    }

    /// The value of `node` if it is a `Constant`.
    pub fn value(&self, node: Node) -> Option<&Tensor> {
        match &self.graph.producer(node).primitive {
            Primitive::Constant(value) => Some(value),
            _ => None,
        }
    }

    /// The constant that `node` is or views, and how it reads that.
    pub fn known(&self, node: Node) -> Option<(&Tensor, Strided)> {
        Some((self.value(base_of(&self.graph, node))?, Strided::of(&self.graph, node)))
    }

    /// The one element, as a scalar, that `node` has everywhere, if it is known.
    pub fn splat(&self, node: Node) -> Option<Tensor> {
        splat(&self.graph, node)
    }

    /// The graph of what `outputs` and the effects need, with `inputs` as its inputs.
    pub fn finish(self, inputs: &[Node], outputs: &[Node]) -> Graph {
        let (cx, graph) = (self.cx, self.into_graph(inputs, outputs));
        if cx.optimize { merge_products(graph, cx) } else { graph }
    }

    /// [`finish`](Self::finish), with no rewrite that needs the whole graph.
    pub fn into_graph(mut self, inputs: &[Node], outputs: &[Node]) -> Graph {
        let outputs = &Vec::from_iter(outputs.iter().map(|&output| self.folded_now(output)));
        let (source, mut graph) = (self.graph, Graph::default());
        graph.reserve(source.operations().len());
        let mut nodes = vec![None; source.node_count()];
        for &input in inputs {
            nodes[input.index()] = Some(graph.input(source.type_of(input).clone()));
        }
        let mut operands = Vec::new();
        let kept = |node: Option<Node>| node.expect("a live operation reads only live nodes");
        for (operation, live) in source.operations().iter().zip(liveness(&source, outputs).1) {
            if !live || matches!(operation.primitive, Primitive::Input(_)) {
                continue;
            }
            operands.clear();
            operands.extend(operation.operands.iter().map(|operand| kept(nodes[operand.index()])));
            let types = operation.results().map(|result| source.type_of(result).clone());
            graph.set_origin(operation.origin);
            let primitive = match &operation.primitive {
                Primitive::Constant(value) => Primitive::Constant(settled(value)),
                other => other.clone(),
            };
            let copies = graph.push(primitive, &operands, types).results();
            for (result, copy) in operation.results().zip(copies) {
                nodes[result.index()] = Some(copy);
            }
        }
        graph.set_outputs(outputs.iter().map(|output| kept(nodes[output.index()])).collect());
        graph
    }
}

/// A constant that stays in the graph. If it was folded, its shelf now holds it in the graph's stead,
/// so that it can go as soon as it is packed.
fn settled(value: &Tensor) -> Tensor {
    value.shelf().filter(|shelf| shelf.depth() > 0).inspect(|shelf| shelf.keep());
    value.leased()
}

impl Target for Builder<'_> {
    type Value = Node;

    fn rebuild(&mut self, replayed: Replayed<'_>, operands: &[Node]) -> Results<Node> {
        let Replayed { source, operation, .. } = replayed;
        self.graph.set_origin(operation.origin);
        let mut types = operation.results().map(|result| source.type_of(result).clone());
        let primitive = &operation.primitive;
        let is_opaque = matches!(
            primitive,
            Primitive::While { .. }
                | Primitive::Case { .. }
                | Primitive::Check { .. }
                | Primitive::Host { .. }
        );
        let folded = (self.has_put_off && is_opaque)
            .then(|| Vec::from_iter(operands.iter().map(|&it| self.folded_now(it))));
        let operands = folded.as_deref().unwrap_or(operands);
        let results = match primitive {
            Primitive::While { condition, body } => {
                return self.rebuild_loop(replayed, [condition, body], operands);
            }
            Primitive::Case { branches } => return self.rebuild_case(replayed, branches, operands),
            Primitive::Check { .. } if self.always_holds(operands[0]) => SmallVec::new(),
            Primitive::Check { .. } => self.push(primitive.clone(), operands, []),
            Primitive::Host { .. } => {
                let types: Vec<TensorType> = types.collect();
                self.fold_closure(primitive, operands, &types)
                    .unwrap_or_else(|| self.push(primitive.clone(), operands, types))
            }
            Primitive::Constant(value) => {
                return Results::from_slice(&[Some(self.constant(value.clone()))]);
            }
            _ => {
                let result = types.next().expect("the primitive has one result");
                return Results::from_slice(&[Some(self.emit_narrow(primitive, operands, result))]);
            }
        };
        results.into_iter().map(Some).collect()
    }

    fn hold(&mut self, node: Node, count: usize) {
        self.holds[node.index()] += count;
    }

    /// Frees a large constant with its last hold, so that a chain of folds keeps few at a time.
    fn release(&mut self, node: Node) {
        self.holds[node.index()] -= 1;
        if self.holds[node.index()] > 0 {
            return;
        }
        let base = base_of(&self.graph, node);
        if self.value(base).is_none_or(|value| value.byte_len() <= Shelf::SMALL) {
            return;
        }
        self.holds[node.index()] = FREED;
        if base == node {
            *self.graph.primitive_mut(node) = Primitive::Constant(Tensor::scalar(false));
        } else {
            self.release(base);
        }
    }
}
