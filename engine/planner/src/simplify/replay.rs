//! Feeds a graph's live operations, in order, to something that rebuilds them.

use opsmith_tensor::primitive::{Graph, Node, Operation, Primitive};
use smallvec::SmallVec;

/// An operation's rebuilt results. One that nothing wants may be missing.
pub(super) type Results<V> = SmallVec<[Option<V>; 2]>;

/// A live operation of the graph that is being replayed.
#[derive(Clone, Copy)]
pub(super) struct Replayed<'a> {
    pub source: &'a Graph,
    pub operation: &'a Operation,
    /// For each of its results, whether anything reads it.
    pub wanted: &'a [bool],
}

/// What a graph is replayed into.
pub(super) trait Target {
    /// Stands for a node of the source.
    type Value: Copy;

    fn rebuild(&mut self, replayed: Replayed<'_>, operands: &[Self::Value])
    -> Results<Self::Value>;

    /// Says that `value` will be read `count` more times.
    fn hold(&mut self, value: Self::Value, count: usize);

    /// Says that one of those reads is over.
    fn release(&mut self, value: Self::Value);
}

/// How often each node is read by `outputs` and by live operations, and which operations are live.
pub(super) fn liveness(graph: &Graph, outputs: &[Node]) -> (Vec<usize>, Vec<bool>) {
    let mut reads = vec![0; graph.node_count()];
    outputs.iter().for_each(|output| reads[output.index()] += 1);
    let mut live = vec![false; graph.operations().len()];
    for (operation, live) in graph.operations().iter().zip(&mut live).rev() {
        *live = operation.results().any(|result| reads[result.index()] > 0) || operation.must_run();
        if *live {
            operation.operands.iter().for_each(|operand| reads[operand.index()] += 1);
        }
    }
    (reads, live)
}

/// Replays all of `source`, and gives its outputs.
pub(super) fn whole<T: Target>(
    target: &mut T,
    source: &Graph,
    arguments: &[T::Value],
) -> Vec<T::Value> {
    part(target, source, &|index| arguments[index], source.outputs())
}

/// Replays what `outputs` and the effects of `source` need. `argument` is asked for live inputs only.
pub(super) fn part<T: Target>(
    target: &mut T,
    source: &Graph,
    argument: &dyn Fn(usize) -> T::Value,
    outputs: &[Node],
) -> Vec<T::Value> {
    let (reads, live) = liveness(source, outputs);
    let mut values = vec![None; source.node_count()];
    let (mut operands, mut wanted) = (Vec::new(), Vec::new());
    let known = |value: Option<T::Value>| value.expect("a node that is read has been rebuilt");
    for (operation, _) in source.operations().iter().zip(live).filter(|&(_, live)| live) {
        operands.clear();
        operands.extend(operation.operands.iter().map(|operand| known(values[operand.index()])));
        let results = if let Primitive::Input(index) = operation.primitive {
            Results::from_slice(&[Some(argument(index))])
        } else {
            wanted.clear();
            wanted.extend(operation.results().map(|result| reads[result.index()] > 0));
            target.rebuild(Replayed { source, operation, wanted: &wanted }, &operands)
        };
        for (node, &value) in operation.results().zip(&results) {
            values[node.index()] = value;
            if let Some(value) = value {
                target.hold(value, reads[node.index()]);
            }
        }
        operands.iter().for_each(|&operand| target.release(operand));
    }
    outputs.iter().map(|output| known(values[output.index()])).collect()
}
