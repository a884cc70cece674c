//! Loops and branches: what they carry, capture and give is cut down to what is needed.

use std::sync::Arc;

use opsmith_tensor::primitive::{Graph, Node, Operation, Primitive, TensorType};
use rustc_hash::FxHashSet;

use super::builder::Builder;
use super::nested::{Nested, Runs, Scope, Scoped};
use super::replay::{self, Replayed, Results, liveness};

/// A nested graph that has been replayed, but does not know all its inputs yet.
struct Draft<'a> {
    nested: Nested<'a>,
    carried: Vec<Node>,
    outputs: Vec<Node>,
}

impl<'a> Builder<'a> {
    pub fn rebuild_loop(
        &mut self,
        replayed: Replayed<'_>,
        [condition, body]: [&Arc<Graph>; 2],
        operands: &[Node],
    ) -> Results<Node> {
        let (count, peeled) = (replayed.wanted.len(), self.unrolled(condition, body, operands));
        let operands = peeled.as_deref().unwrap_or(operands);
        let mut results: Results<Node> = operands[..count].iter().copied().map(Some).collect();
        let (mut carried, mut trips): (Vec<usize>, _) = ((0..count).collect(), None);
        if self.cx.optimize {
            trips = self.most_trips(condition, body, operands);
            if trips == Some(0) && !condition.operations().iter().any(Operation::must_run) {
                return results;
            }
            carried = changing_and_needed(condition, body, replayed.wanted);
        }
        let next: Vec<Node> = carried.iter().map(|&index| body.outputs()[index]).collect();
        let drafts =
            [(condition, condition.outputs()), (body, &next[..])].map(|(graph, outputs)| {
                self.draft(graph, outputs, operands, &carried, Runs::Repeatedly(trips))
            });
        let (graphs, captured) = self.close(drafts.into());
        let [condition, body] = graphs.try_into().expect("each draft gives a graph");

        let starts = || carried.iter().map(|&index| operands[index]);
        let types: Vec<TensorType> = starts().map(|x| self.graph.type_of(x).clone()).collect();
        let operands: Vec<Node> = starts().chain(captured).collect();
        self.graph.set_origin(replayed.operation.origin);
        let finals = self.push(Primitive::While { condition, body }, &operands, types);
        carried.iter().zip(finals).for_each(|(&index, node)| results[index] = Some(node));
        results
    }

    pub fn rebuild_case(
        &mut self,
        replayed: Replayed<'_>,
        branches: &[Arc<Graph>],
        operands: &[Node],
    ) -> Results<Node> {
        let Replayed { source, operation, wanted } = replayed;
        let (index, arguments) = (operands[0], &operands[1..]);
        let kept: Vec<usize> = (0..wanted.len()).filter(|&result| wanted[result]).collect();
        let outputs = |graph: &Graph| -> Vec<Node> {
            kept.iter().map(|&result| graph.outputs()[result]).collect()
        };
        let known = self.splat(index).and_then(|value| value.item::<i32>().ok().copied());
        let nodes = if let Some(known) = known.filter(|_| self.cx.optimize) {
            let last = branches.len() - 1;
            let branch = &branches[usize::try_from(known).map_or(last, |known| known.min(last))];
            replay::part(self, branch, &|input| arguments[input], &outputs(branch))
        } else {
            let draft = |branch: &Arc<Graph>| {
                self.draft(branch, &outputs(branch), arguments, &[], Runs::AtMostOnce)
            };
            let drafts = branches.iter().map(draft).collect();
            let (branches, captured) = self.close(drafts);
            let results = operation.results().zip(wanted).filter(|&(_, &wanted)| wanted);
            let types = results.map(|(result, _)| source.type_of(result).clone());
            let operands = [&[index], &captured[..]].concat();
            self.push(Primitive::Case { branches }, &operands, types).into_vec()
        };
        let mut results = Results::from_elem(None, wanted.len());
        kept.iter().zip(nodes).for_each(|(&result, node)| results[result] = Some(node));
        results
    }

    /// Replays `source` with new inputs for those in `carried`, and `operands` for the others.
    fn draft(
        &mut self,
        source: &Graph,
        outputs: &[Node],
        operands: &[Node],
        carried: &[usize],
        runs: Runs,
    ) -> Draft<'a> {
        let mut nested = Nested::new(self);
        let mut arguments: Vec<Scoped> = operands.iter().copied().map(Scoped::Outer).collect();
        let input = |&index: &usize| {
            let input = nested.builder.input(self.graph.type_of(operands[index]).clone());
            arguments[index] = Scoped::Inner(input);
            input
        };
        let carried = carried.iter().map(input).collect();
        let mut scope = Scope { outer: self, nested: &mut nested, runs };
        let outputs = replay::part(&mut scope, source, &|index| arguments[index], outputs);
        let outputs = outputs.into_iter().map(|output| nested.import(self, output)).collect();
        Draft { nested, carried, outputs }
    }

    /// Gives all `drafts` the same inputs: their carried values, then the nodes that any still reads.
    fn close(&mut self, drafts: Vec<Draft<'a>>) -> (Vec<Arc<Graph>>, Vec<Node>) {
        let (mut captured, mut seen) = (Vec::new(), FxHashSet::default());
        for Draft { nested, outputs, .. } in &drafts {
            let (reads, _) = liveness(&nested.builder.graph, outputs);
            let read = nested.captures().filter(|&(_, input)| reads[input.index()] > 0);
            captured.extend(read.map(|(node, _)| node).filter(|&node| seen.insert(node)));
        }
        let finish = |Draft { mut nested, carried: mut inputs, outputs }: Draft<'a>| {
            inputs.extend(captured.iter().map(|&node| nested.capture(self, node)));
            Arc::new(nested.builder.finish(&inputs, &outputs))
        };
        (drafts.into_iter().map(finish).collect(), captured)
    }
}

/// The carried values that the body changes, and that a result, the condition or an effect needs.
fn changing_and_needed(condition: &Graph, body: &Graph, wanted: &[bool]) -> Vec<usize> {
    let (reads, _) = liveness(condition, condition.outputs());
    let tested = |index: usize| reads[condition.inputs()[index].index()] > 0;
    let roots = (0..wanted.len()).filter(|&index| wanted[index] || tested(index));
    let mut pending: Vec<Node> = roots.map(|index| body.inputs()[index]).collect();
    let effects = body.operations().iter().filter(|operation| operation.must_run());
    pending.extend(effects.flat_map(|operation| &operation.operands));

    let mut reached = vec![false; body.operations().len()];
    while let Some(node) = pending.pop() {
        if !std::mem::replace(&mut reached[body.position(node)], true) {
            let producer = body.producer(node);
            pending.extend(&producer.operands);
            if let Primitive::Input(index) = producer.primitive {
                pending.extend(body.outputs().get(index));
            }
        }
    }
    let kept = |&index: &usize| {
        let input = body.inputs()[index];
        reached[body.position(input)] && body.outputs()[index] != input
    };
    (0..wanted.len()).filter(kept).collect()
}
