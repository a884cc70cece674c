//! Fused passes of elementwise work and row reductions.
//!
//! A pass covers tensors with one number of elements, whatever their shapes, as only the row-major
//! order counts. If it reduces rows, it also covers the tensors with one element for each row.

mod compile;
mod group;

use opsmith_kernels::elementwise::ProgramBuilder;
use opsmith_tensor::ElementType;
use opsmith_tensor::primitive::{Graph, Operation, Primitive};

use crate::fusion::Fusion;
use crate::step::{Reuse, Step};

/// The most operations in one pass.
const LONGEST_PASS: usize = 128;

/// Operations that run as one pass.
struct Pass {
    /// Their positions, in order.
    members: Vec<usize>,
    count: usize,
    /// The length of the rows that it reduces, if any.
    columns: Option<usize>,
}

/// Gives a step for every free `Map`, and for whatever else fuses with them.
pub(crate) fn claim(fusion: &mut Fusion<'_>) {
    if !fusion.optimize {
        return;
    }
    let (passes, owners) = group::passes(fusion);
    for (index, pass) in passes.iter().enumerate() {
        let primitives =
            || pass.members.iter().map(|&position| &fusion.operation(position).primitive);
        if !primitives().any(|primitive| matches!(primitive, Primitive::Map(_))) {
            continue;
        }
        let Some(compiled) =
            compile::compile(fusion, pass, &|position| owners[position] == Some(index))
        else {
            continue;
        };
        let compile::Compiled { program, inputs, outputs } = compiled;
        let graph = fusion.graph;
        let is_like_output = |input| {
            graph.type_of(input).count() == pass.count
                && graph.element(input) == graph.element(outputs[0])
        };
        let reusable = (0..inputs.len().min(64))
            .filter(|&input| program.can_overwrite(input) && is_like_output(inputs[input]))
            .fold(0, |bits, input| bits | 1 << input);
        let pool = fusion.machine.pool.clone();
        let step =
            Step::new(fusion.cx.label(|| label(fusion, pass)), &inputs, &outputs, move |buffers| {
                let overwritten = buffers.inputs.iter().position(|input| input.is_empty());
                program.run(&pool, buffers.inputs, buffers.outputs, overwritten);
                Ok(())
            });
        let work = |&position: &usize| {
            graph.type_of(fusion.operation(position).operands[0]).count() as u64
        };
        let flops = pass.members.iter().map(work).fold(0, u64::saturating_add);
        fusion.add(step.reusing(Reuse::May(reusable)).counting(flops), &pass.members);
    }
}

/// Whether it is elementwise, or reduces rows.
pub(crate) fn can_join_pass(graph: &Graph, operation: &Operation) -> bool {
    is_elementwise(graph, operation) || group::reduced_columns(graph, operation).is_some()
}

/// Whether it takes the elements of two tensors by turns, as a rotary embedding does. A pass can end with that.
fn is_pairing(graph: &Graph, operation: &Operation) -> bool {
    let (&Primitive::Concat { axis }, &[a, b]) = (&operation.primitive, &operation.operands[..])
    else {
        return false;
    };
    let part = graph.type_of(a);
    matches!(part.element, ElementType::F32 | ElementType::I32 | ElementType::U32)
        && part == graph.type_of(b)
        && part.count() > 1
        && part.shape[axis..].iter().all(|&size| size == 1)
}

/// Whether it computes each element from those in the same place.
fn is_elementwise(graph: &Graph, operation: &Operation) -> bool {
    let Some(result) = operation.results().next() else { return false };
    let is_plain = |&node| graph.element(node).is_plain();
    let fits = match operation.primitive {
        Primitive::Map(_) => true,
        Primitive::Bitcast => {
            ProgramBuilder::can_bitcast(graph.element(operation.operands[0]), graph.element(result))
        }
        _ => false,
    };
    fits && graph.type_of(result).count() > 0 && operation.operands.iter().all(is_plain)
}

/// Such as `rows 128x384: reduce, div, sub`.
fn label(fusion: &Fusion<'_>, pass: &Pass) -> String {
    const SHOWN: usize = 6;
    let name = |&position: &usize| match &fusion.operation(position).primitive {
        Primitive::Map(op) => op.name(),
        Primitive::Reduce { .. } => "reduce",
        Primitive::Concat { .. } => "concat",
        _ => "bitcast",
    };
    let names = pass.members.iter().take(SHOWN).map(name).collect::<Vec<_>>().join(", ");
    let more = match pass.members.len().saturating_sub(SHOWN) {
        0 => String::new(),
        more => format!(" and {more} more"),
    };
    match pass.columns {
        Some(columns) => format!("rows {}x{columns}: {names}{more}", pass.count / columns),
        None => format!("elements {}: {names}{more}", pass.count),
    }
}
