//! One primitive by itself, for whatever no group has claimed.

use opsmith_diagnostics::Diagnostic;
use opsmith_kernels::movement::scatter_in_place;
use opsmith_kernels::{Elements, ElementsMut, Operand, Target, apply, sort_words};
use opsmith_tensor::primitive::{HostFn, Node, Primitive, TensorType};
use opsmith_tensor::{ElementType, Tensor};
use smallvec::SmallVec;

use crate::Machine;
use crate::block::Block;
use crate::fusion::Fusion;
use crate::step::{Reuse, Step};

/// What the profile calls the operation at `position`.
pub(crate) fn label(fusion: &Fusion<'_>, position: usize) -> String {
    let name = match &fusion.operation(position).primitive {
        Primitive::Map(op) => op.name(),
        Primitive::Iota { .. } => "iota",
        Primitive::Concat { .. } => "concat",
        Primitive::Pad { .. } => "pad",
        Primitive::Gather { .. } => "gather",
        Primitive::Scatter { .. } => "scatter",
        Primitive::Reduce { .. } | Primitive::ArgReduce { .. } => "reduce",
        Primitive::Scan { .. } => "scan",
        Primitive::ArgSort { .. } => "sort",
        _ => "copy",
    };
    fusion.cx.label(|| format!("{name} {}", fusion.graph.type_of(fusion.result(position))))
}

/// The step for the operation at `position`, whose operands and result are plain.
pub(crate) fn step(fusion: &Fusion<'_>, position: usize) -> Step {
    let (graph, operation) = (fusion.graph, fusion.operation(position));
    let (primitive, output) = (operation.primitive.clone(), fusion.result(position));
    let mut inputs = SmallVec::<[Node; 3]>::from_slice(&operation.operands);
    let mut types: SmallVec<[TensorType; 3]> =
        inputs.iter().map(|&operand| graph.type_of(operand).clone()).collect();
    if let Primitive::Gather { .. } = primitive
        && let Some(shared) = shared_by_batches(fusion, inputs[1])
    {
        (inputs[1], types[1].shape[0]) = (shared, 1);
    }
    let (result, machine) = (graph.type_of(output).clone(), fusion.machine.clone());
    let (reuse, flops) = match primitive {
        Primitive::Scatter { .. } => (Reuse::Updates(1), 0),
        Primitive::Map(_) | Primitive::Reduce { .. } | Primitive::Scan { .. } => {
            (Reuse::Never, types[0].count())
        }
        _ => (Reuse::Never, 0),
    };
    let block = Block::of(graph, operation, output);
    let step = Step::new(label(fusion, position), &inputs, &[output], move |mut buffers| {
        if block.as_ref().and_then(|block| block.copy(&mut buffers)).is_some() {
            return Ok(());
        }
        let operands: SmallVec<[Operand<'_>; 4]> = types
            .iter()
            .zip(buffers.inputs)
            .map(|(of, bytes)| Operand {
                element: of.element,
                shape: &of.shape,
                data: Elements::Plain(bytes),
            })
            .collect();
        if let Primitive::ArgSort { .. } = primitive {
            buffers.host.admit(ElementType::U64, &[sort_words(&types[0].shape, &result.shape)])?;
        }
        let data = ElementsMut::Plain(buffers.outputs[0]);
        let target = Target { element: result.element, shape: &result.shape, data };
        let rest = &operands[usize::from(buffers.in_place)..];
        Ok(run(&machine, &primitive, rest, target)?)
    });
    step.reusing(reuse).counting(flops as u64)
}

/// The node that `node` repeats along its first axis, if it does.
pub(crate) fn shared_by_batches(fusion: &Fusion<'_>, node: Node) -> Option<Node> {
    let mut read = fusion.strided(node);
    let repeats = read.strides[0] == 0 && read.shape[0] > 1 && read.count() > 0;
    read.shape[0] = 1;
    (repeats && read.is_reshape(fusion.graph)).then_some(read.base)
}

/// The closure for the operation at `position`, which works on strings or handles.
pub(crate) fn closure(fusion: &Fusion<'_>, position: usize) -> HostFn {
    let (primitive, machine) =
        (fusion.operation(position).primitive.clone(), fusion.machine.clone());
    let result = fusion.graph.type_of(fusion.result(position)).clone();
    HostFn::new(move |arguments, _| {
        Ok(vec![apply_to_tensors(&machine, &primitive, arguments, &result)?])
    })
}

/// The result of `primitive`, whose size has been admitted.
pub(crate) fn apply_to_tensors(
    machine: &Machine,
    primitive: &Primitive,
    mut arguments: Vec<Tensor>,
    result: &TensorType,
) -> Result<Tensor, Diagnostic> {
    let mut output = match primitive {
        Primitive::Scatter { .. } => arguments.remove(0),
        _ if result.element.is_plain() => Tensor::weight_zeros(result.element, &result.shape)?,
        _ => Tensor::zeros(result.element, &result.shape)?,
    };
    let operands: SmallVec<[Operand<'_>; 4]> = arguments.iter().map(Operand::of).collect();
    run(machine, primitive, &operands, Target::of(&mut output, &result.shape))?;
    Ok(output)
}

/// Runs `primitive`. A scatter finds its first operand in `target`, and not in `operands`.
fn run(
    machine: &Machine,
    primitive: &Primitive,
    operands: &[Operand<'_>],
    mut target: Target<'_>,
) -> Result<(), Diagnostic> {
    match (primitive, operands) {
        (Primitive::Scatter { axes, out_of_range, combine }, [indices, updates]) => {
            scatter_in_place(
                machine.isa,
                indices,
                updates,
                axes,
                *out_of_range,
                *combine,
                &mut target,
            )
        }
        _ => apply(machine.isa, &machine.pool, primitive, operands, target),
    }
}
