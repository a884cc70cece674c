//! Fuses a gather of rows, their product with weights and the sum of those into one step.

use bytemuck::cast_slice_mut;
use opsmith_kernels::Resampling;
use opsmith_tensor::ElementType::{F32, I32, I64};
use opsmith_tensor::primitive::{Node, OutOfRange, Primitive, Reducer};
use opsmith_tensor::scalar::ScalarOp;
use smallvec::SmallVec;

use crate::fusion::Fusion;
use crate::plain::shared_by_batches;
use crate::step::Step;

/// Gives a step for every free gather whose rows are only weighed and summed.
pub(crate) fn claim(fusion: &mut Fusion<'_>) {
    for (position, operation) in fusion.graph.operations().iter().enumerate() {
        if let Primitive::Gather { axes, out_of_range: OutOfRange::Skip } = &operation.primitive
            && let [axis] = axes[..]
            && fusion.is_free(position)
            && let Some((step, covered)) = fused(fusion, position, axis)
        {
            fusion.add(step, &covered);
        }
    }
}

/// The one operation that reads `node`, behind any reshapes, and the operand by which it does.
fn reader(
    fusion: &Fusion<'_>,
    mut node: Node,
    covered: &mut SmallVec<[usize; 6]>,
) -> Option<(usize, Node)> {
    loop {
        let user = fusion.sole_user(node)?;
        covered.push(user);
        if !matches!(fusion.operation(user).primitive, Primitive::View(_)) {
            return Some((user, node));
        }
        node =
            Some(fusion.result(user)).filter(|&it| fusion.strided(it).is_reshape(fusion.graph))?;
    }
}

fn fused(fusion: &Fusion<'_>, gather: usize, axis: usize) -> Option<(Step, SmallVec<[usize; 6]>)> {
    let (graph, blocks, mut covered) =
        (fusion.graph, fusion.result(gather), SmallVec::from_slice(&[gather]));
    let (product, terms) = reader(fusion, blocks, &mut covered)?;
    let (Primitive::Map(ScalarOp::Mul), &[a, b]) =
        (&fusion.operation(product).primitive, &fusion.operation(product).operands[..])
    else {
        return None;
    };
    let (sum, summed) = reader(fusion, fusion.result(product), &mut covered)?;
    let Primitive::Reduce { reducer: Reducer::Sum, axes } = &fusion.operation(sum).primitive else {
        return None;
    };
    let (&[along], &[x, indices]) = (&axes[..], &fusion.operation(gather).operands[..]) else {
        return None;
    };

    let (whole, picked, shape) = (graph.shape(x), graph.shape(blocks), graph.shape(summed));
    let (batch, picks, rows) = (picked[0], picked[1], whole[axis + 1]);
    let (taps, width) = (shape[along], shape[along + 1..].iter().product::<usize>());
    let takes_rows = whole[1..axis + 1].iter().all(|&size| size == 1)
        && picked[axis + 2] == 1
        && picked[axis + 3..] == whole[axis + 2..]
        && whole[axis + 2..].iter().product::<usize>() == width;
    let weights = fusion.strided(if a == terms { b } else { a });
    let expected = [(batch, 0), (picks, 1), (width, 0)].into_iter().filter(|axis| axis.0 > 1);
    let fits = takes_rows
        && a != b
        && picks.is_multiple_of(taps)
        && taps <= Resampling::MOST_TAPS
        && weights.merged().into_iter().eq(expected)
        && graph.type_of(weights.base).count() == picks
        && matches!((graph.element(x), graph.element(indices)), (F32, I32 | I64));
    let indices = if batch == 1 { Some(indices) } else { shared_by_batches(fusion, indices) };
    let inputs = [x, indices.filter(|_| fits)?, weights.base];

    let (resampling, machine) =
        (Resampling { rows, width, taps, index: graph.element(inputs[1]) }, fusion.machine.clone());
    let label = format!("resample {batch}x{rows}x{width} to {} by {taps}", picks / taps);
    let step = Step::new(label, &inputs, &[fusion.result(sum)], move |buffers| {
        let operands = [0, 1, 2].map(|at| buffers.inputs[at]);
        resampling.run(machine.isa, &machine.pool, operands, cast_slice_mut(buffers.outputs[0]));
        Ok(())
    });
    Some((step.counting(2 * graph.type_of(blocks).count() as u64), covered))
}
