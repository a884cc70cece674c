//! Ops that compute on sparse tensors alone.

use opsmith_engine::semantics::{Effect, Formula};

use super::{Coordinates, folded};
use crate::tf::prelude::*;
use crate::tf::rows::take_rows;

const SUM: (ScalarOp, f64) = (ScalarOp::Add, 0.0);

/// The indices of two sparse tensors end to end, once their shapes are found equal.
fn all_indices(
    cx: &mut Lowering<'_>,
    indices: [Node; 2],
    shapes: [Node; 2],
) -> Result<Node, Diagnostic> {
    let same = cx.map(ScalarOp::Eq, &shapes)?;
    cx.check(same, "an axis has {} elements in `a_shape`, but {} in `b_shape`", &shapes)?;
    cx.concat(&indices, 0)
}

kernel!([SparseAddOp], |_, _, cx| {
    let [a_indices, a_values, a_shape, b_indices, b_values, b_shape, threshold] = cx.inputs()?;
    let indices = all_indices(cx, [a_indices, b_indices], [a_shape, b_shape])?;
    let values = cx.concat(&[a_values, b_values], 0)?;
    cx.closure(&[indices, values, threshold, a_shape], Effect::Pure, |inputs, host| {
        let (distinct, places) = Coordinates::of(&inputs[0])?.distinct();
        let mut terms = vec![0; distinct.count];
        places.iter().for_each(|&place| terms[place as usize] += 1);
        let sums = folded(inputs[1].clone(), (places, distinct.count), SUM, host)?;
        let large =
            Formula::run_once(vec![sums.clone(), inputs[2].clone()], host, |graph, nodes| {
                let magnitudes = graph.map(ScalarOp::Abs, &nodes[..1])?;
                graph.map(ScalarOp::Ge, &[magnitudes, nodes[1]])
            })?;
        // An element that only one operand has stays, however small it is.
        let large = large.as_slice::<bool>()?;
        let kept: Vec<usize> =
            (0..distinct.count).filter(|&at| large[at] || terms[at] == 1).collect();
        let indices = take_rows(&distinct.into_tensor()?, 1, &kept, host)?;
        Ok(vec![indices, take_rows(&sums, 1, &kept, host)?, inputs[3].clone()])
    })
});

fn extreme(cx: &mut Lowering<'_>, op: ScalarOp) -> Nodes {
    let [a_indices, a_values, a_shape, b_indices, b_values, b_shape] = cx.inputs()?;
    let indices = all_indices(cx, [a_indices, b_indices], [a_shape, b_shape])?;
    cx.closure(&[indices, a_values, b_values], Effect::Pure, move |inputs, host| {
        let (distinct, mut of_a) = Coordinates::of(&inputs[0])?.distinct();
        let of_b = of_a.split_off(inputs[1].len());
        let spread =
            |values: &Tensor, places| folded(values.clone(), (places, distinct.count), SUM, host);
        let sides = vec![spread(&inputs[1], of_a)?, spread(&inputs[2], of_b)?];
        let values = Formula::run_once(sides, host, |graph, nodes| graph.map(op, nodes))?;
        Ok(vec![distinct.into_tensor()?, values])
    })
}

kernel!([SparseSparseMaximumOp], |_, _, cx| extreme(cx, ScalarOp::Max));
kernel!([SparseSparseMinimumOp], |_, _, cx| extreme(cx, ScalarOp::Min));

fn reduce(cx: &mut Lowering<'_>, keeps_axes: bool, how: (ScalarOp, f64)) -> Nodes {
    let operands: [Node; 4] = cx.inputs()?;
    cx.closure(&operands, Effect::Pure, move |inputs, host| {
        let (indices, sizes) = (Coordinates::of(&inputs[0])?, inputs[2].to_i64s()?);
        let mut is_reduced = vec![false; sizes.len()];
        for axis in inputs[3].to_i64s()? {
            is_reduced[wrap_axis(axis, sizes.len())?] = true;
        }
        // For each axis of the result, the one that it was, unless it is reduced.
        let axes = (0..sizes.len()).filter(|&axis| keeps_axes || !is_reduced[axis]);
        let axes = Vec::from_iter(axes.map(|axis| (!is_reduced[axis]).then_some(axis)));
        let shape = Vec::from_iter(axes.iter().map(|axis| axis.map_or(1, |axis| sizes[axis])));
        let mut targets = Coordinates::empty(shape.len());
        for index in indices.rows() {
            targets.push(axes.iter().map(|axis| axis.map_or(0, |axis| index[axis])));
        }
        let (distinct, places) = targets.distinct();
        let values = folded(inputs[1].clone(), (places, distinct.count), how, host)?;
        Ok(vec![distinct.into_tensor()?, values, Tensor::vector(shape)])
    })
}

kernel!([SparseReduceSumSparseOp], |op, ir, cx| reduce(cx, op.keep_dims(ir), SUM));

kernel!([SparseReduceMaxSparseOp], |op, ir, cx| {
    reduce(cx, op.keep_dims(ir), (ScalarOp::Max, f64::NEG_INFINITY))
});

// The results are in row-major order, whatever the order of the indices.
kernel!([SparseSoftmaxOp], |_, _, cx| {
    let [indices, values, _] = cx.inputs()?;
    cx.closure(&[indices, values], Effect::Pure, |inputs, _| {
        let (indices, values) = (Coordinates::of(&inputs[0])?, inputs[1].to_f64s()?);
        let (line, mut shares) = (|row: usize| &indices.at(row)[..indices.rank - 1], Vec::new());
        for rows in indices.order().chunk_by(|&a, &b| line(a) == line(b)) {
            let most = rows.iter().map(|&row| values[row]).fold(f64::NEG_INFINITY, f64::max);
            let powers = rows.iter().map(|&row| (values[row] - most).exp());
            let sum: f64 = powers.clone().sum();
            shares.extend(powers.map(|power| power / sum));
        }
        Ok(vec![Tensor::from_f64s(inputs[1].element_type(), inputs[1].shape(), &shares)?])
    })
});
