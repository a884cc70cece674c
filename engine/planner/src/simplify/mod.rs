//! Rewrites a graph into a smaller one that computes the same.
//!
//! The source is replayed once into a [`Builder`], which folds, merges and rewrites each operation
//! as it arrives. That takes linear time, and recurses only into nested graphs.

mod algebra;
mod builder;
mod control;
mod counting;
mod empty;
mod fold;
mod layout;
mod merge;
mod narrow;
mod nested;
mod products;
mod replay;
mod unroll;
mod views;

use opsmith_tensor::primitive::{Graph, Node};

use crate::plan::Context;
use builder::Builder;
pub(crate) use fold::materialize;

/// `source` with no dead operation and no arithmetic on empty tensors; when optimising, also folded
/// and simplified. Inputs and outputs keep their order and types.
pub(crate) fn simplify(source: &Graph, cx: Context<'_>) -> Graph {
    let mut builder = Builder::new(cx);
    builder.reserve(source.operations().len());
    let inputs: Vec<Node> =
        source.inputs().iter().map(|&input| builder.input(source.type_of(input).clone())).collect();
    let outputs = replay::whole(&mut builder, source, &inputs);
    builder.finish(&inputs, &outputs)
}
