//! The register bytecode, which runs work on single elements.
//!
//! In a plan, a run of scalar operations becomes one step, and so does a loop that holds nothing
//! but those and operations on small tensors. The runtime assembles whole functions from the same
//! instructions, with calls, loads and stores. No multiply and add are contracted.
//!
//! An [`Assembler`] takes code on as many registers as it likes (`assemble`, `compile`, `graphs`),
//! shortens it (`optimize`, `coalesce`) and numbers the registers (`allocate`). A [`Thread`] runs
//! the [`Code`] that comes of it (`dispatch`).

mod allocate;
mod assemble;
mod coalesce;
mod code;
mod compile;
mod dispatch;
mod graphs;
mod instructions;
mod liveness;
mod optimize;
mod pairs;
mod step;
mod tables;
mod tensors;
mod thread;
mod word;

use opsmith_tensor::primitive::{Graph, Node, Operation, Primitive};

pub use self::assemble::{Assembler, Callee, Label, Register, Registers};
pub use self::code::{Buffer, Code};
pub use self::thread::{Operands, Stop, Thread};
pub use self::word::{load, store};
use crate::fusion::Fusion;

/// The most operations in one run, which keeps its frame small.
const LONGEST_RUN: usize = 40;

/// Gives steps for the scalar operations, except for those that belong in a pass over a row.
pub(crate) fn claim(fusion: &mut Fusion<'_>) {
    use Primitive::*;
    let graph = fusion.graph;
    let (mut run, mut run_checks) = (Vec::<usize>::new(), false);
    let mut follows_reduction = vec![false; graph.operations().len()];
    for (position, operation) in graph.operations().iter().enumerate() {
        let mut producers = operation.operands.iter().map(|&operand| graph.position(operand));
        let reads_run = producers.clone().any(|producer| run.binary_search(&producer).is_ok());
        let (primitive, scalar) = (&operation.primitive, is_scalar_operation(graph, operation));
        follows_reduction[position] = match primitive {
            Reduce { .. } => true,
            Map(_) | View(_) => scalar && producers.any(|producer| follows_reduction[producer]),
            _ => false,
        };
        let joins = scalar
            && !follows_reduction[position]
            && match primitive {
                Map(_) | Check { .. } => true,
                View(_) | Bitcast => reads_run,
                _ => false,
            };
        // A run is done at the place of its last operation, which a check must not fall behind.
        let overtakes = run_checks && !matches!(primitive, Constant(_) | View(_) | Map(_));
        if run.len() == LONGEST_RUN || !joins && (reads_run || overtakes) {
            add(fusion, &std::mem::take(&mut run));
            run_checks = false;
        }
        if joins {
            run.push(position);
            run_checks |= matches!(primitive, Check { .. });
        } else if matches!(primitive, While { .. }) || scalar && matches!(primitive, Case { .. }) {
            add(fusion, &[position]);
        }
    }
    add(fusion, &run);
}

fn add(fusion: &mut Fusion<'_>, members: &[usize]) {
    if !members.is_empty()
        && let Some(step) = step::compile(fusion, members)
    {
        fusion.add(step, members);
    }
}

/// Whether each of its operands and results fits a register.
fn is_scalar_operation(graph: &Graph, operation: &Operation) -> bool {
    operation.results().chain(operation.operands.iter().copied()).all(|node| is_word(graph, node))
}

fn is_word(graph: &Graph, node: Node) -> bool {
    let node_type = graph.type_of(node);
    node_type.count() == 1 && node_type.element.is_plain() && node_type.element.size() <= 8
}
