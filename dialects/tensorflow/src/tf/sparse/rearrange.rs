//! Ops that give a sparse tensor's elements other coordinates or another order.

use opsmith_engine::semantics::{Effect, Host};

use super::Coordinates;
use crate::tf::arrays::place;
use crate::tf::prelude::*;
use crate::tf::rows::{copy_runs, take_rows, zeros};

kernel!([SparseReorderOp], |_, _, cx| {
    let [indices, values, _] = cx.inputs()?;
    cx.closure(&[indices, values], Effect::Pure, |inputs, host| {
        let order = Coordinates::of(&inputs[0])?.order();
        inputs.iter().map(|part| take_rows(part, 1, &order, host)).collect()
    })
});

/// `wanted` with its -1 worked out, so that it has as many elements as `shape`.
fn same_count(shape: &[i64], mut wanted: Vec<i64>) -> Result<Vec<i64>, Diagnostic> {
    let product = |sizes: &mut dyn Iterator<Item = &i64>| {
        let mut sizes = sizes.map(|&size| (size >= 0).then_some(size));
        sizes.try_fold(1_i64, |product, size| product.checked_mul(size?))
    };
    let open = wanted.iter().position(|&size| size == -1);
    let mut given =
        wanted.iter().enumerate().filter(|(at, _)| Some(*at) != open).map(|size| size.1);
    match (product(&mut shape.iter()), product(&mut given), open) {
        (Some(count), Some(given), None) if count == given => {}
        (Some(count), Some(given @ 1..), Some(open)) if count % given == 0 => {
            wanted[open] = count / given
        }
        _ => bail!("cannot reshape {shape:?} to {wanted:?}"),
    }
    Ok(wanted)
}

kernel!([SparseReshapeOp], |_, _, cx| {
    let operands = cx.inputs::<3>()?;
    cx.closure(&operands, Effect::Pure, |inputs, host| {
        let (indices, before) = (Coordinates::of(&inputs[0])?, inputs[1].to_i64s()?);
        let after = same_count(&before, inputs[2].to_i64s()?)?;
        let mut moved = zeros(ElementType::I64, &[indices.count, after.len()], host)?;
        let targets = moved.as_mut_slice::<i64>()?.chunks_mut(after.len().max(1));
        for (index, target) in zip(indices.rows(), targets) {
            let within = zip(index, &before).all(|(at, size)| (0..*size).contains(at));
            ensure!(within, "the index {index:?} does not lie within {before:?}");
            let mut position =
                zip(index, &before).fold(0, |position, (at, size)| position * size + at);
            for (at, size) in zip(target, &after).rev() {
                (*at, position) = (position % size, position / size);
            }
        }
        Ok(vec![moved, Tensor::vector(after)])
    })
});

kernel!([SparseConcatOp], |op, ir, cx| {
    let (values, axis) = (cx.operands(op.values(ir))?, op.concat_dim(ir));
    let mut operands = vec![cx.concat(&values, 0)?];
    for (&indices, &shape) in zip(op.indices(ir), op.shapes(ir)) {
        operands.extend(cx.operands(&[indices, shape])?);
    }
    cx.closure(&operands, Effect::Pure, move |inputs, host| {
        let mut whole = inputs[2].to_i64s()?;
        let (axis, mut joined) = (wrap_axis(axis, whole.len())?, Coordinates::empty(whole.len()));
        whole[axis] = 0;
        for [indices, shape] in inputs[1..].as_chunks().0 {
            let (shape, offset) = (shape.to_i64s()?, whole[axis]);
            let agree = (0..shape.len()).all(|at| at == axis || shape[at] == whole[at]);
            let size = offset.checked_add(shape[axis]).filter(|_| agree && shape[axis] >= 0);
            let Some(size) = size else {
                bail!("cannot join {shape:?} to {whole:?} along axis {axis}")
            };
            whole[axis] = size;
            for index in Coordinates::of(indices)?.rows() {
                let shift = |(&at, of): (&i64, usize)| {
                    if of == axis { at.wrapping_add(offset) } else { at }
                };
                joined.push(zip(index, 0..).map(shift));
            }
        }
        let order = joined.order();
        let indices = take_rows(&joined.into_tensor()?, 1, &order, host)?;
        Ok(vec![indices, take_rows(&inputs[0], 1, &order, host)?, Tensor::vector(whole)])
    })
});

/// The part of a sparse tensor that lies in the block of `size` from `start`.
fn block(
    parts: &[Tensor],
    start: &[i64],
    size: &[i64],
    host: &dyn Host,
) -> Result<Vec<Tensor>, Diagnostic> {
    let shape = parts[2].to_i64s()?;
    to_sizes(&[&shape, start, size].concat(), "the shape, the start and the size")?;
    let sizes = (0..shape.len()).map(|at| (shape[at] - start[at]).clamp(0, size[at])).collect();
    let (mut kept, mut rows) = (Coordinates::empty(shape.len()), Vec::new());
    for (row, index) in Coordinates::of(&parts[0])?.rows().enumerate() {
        let moved = zip(index, start).map(|(at, start)| at.saturating_sub(*start));
        if zip(moved.clone(), size).all(|(at, size)| (0..*size).contains(&at)) {
            kept.push(moved);
            rows.push(row);
        }
    }
    Ok(vec![kept.into_tensor()?, take_rows(&parts[1], 1, &rows, host)?, Tensor::vector(sizes)])
}

kernel!([SparseSliceOp], |_, _, cx| {
    let operands = cx.inputs::<5>()?;
    cx.closure(&operands, Effect::Pure, |inputs, host| {
        block(&inputs, inputs[3].as_slice()?, inputs[4].as_slice()?, host)
    })
});

kernel!([SparseSplitOp], |op, ir, cx| {
    let (operands, count) = (cx.inputs::<4>()?, op.output_values(ir).len() as i64);
    cx.closure(&operands, Effect::Pure, move |inputs, host| {
        let mut size = inputs[3].to_i64s()?;
        let (axis, mut start) = (wrap_axis(*inputs[0].item()?, size.len())?, vec![0; size.len()]);
        let (whole, mut results) = (size[axis], [Vec::new(), Vec::new(), Vec::new()]);
        ensure!((1..=whole).contains(&count), "cannot cut {whole} elements into {count} parts");
        for part in 0..count {
            size[axis] = whole / count + i64::from(part < whole % count);
            let parts = block(&inputs[1..], &start, &size, host)?;
            zip(&mut results, parts).for_each(|(results, part)| results.push(part));
            start[axis] += size[axis];
        }
        Ok(results.concat())
    })
});

/// Sorts the elements by row, and gives each empty row the default value at its start. The operands
/// are the indices, the values, a tensor that starts with the number of rows, and the default.
fn fill_empty_rows(inputs: Vec<Tensor>, host: &dyn Host) -> Result<Vec<Tensor>, Diagnostic> {
    let (indices, values) = (inputs[0].as_slice::<i64>()?, &inputs[1]);
    let rank = inputs[0].shape().get(1).copied().unwrap_or(1);
    let row_count = to_sizes(&inputs[2].to_i64s()?[..1], "the number of rows")?[0];
    let mut next = vec![0_usize; host.admit(ElementType::I64, &[row_count])?];
    for index in indices.chunks(rank) {
        next[place(index[0], row_count, "the row")?] += 1;
    }
    let empty: Vec<bool> = next.iter().map(|&count| count == 0).collect();
    let mut total = 0;
    for slot in &mut next {
        total += std::mem::replace(slot, total).max(1);
    }

    let mut new_indices =
        zeros(ElementType::I64, &[&[total], &inputs[0].shape()[1..]].concat(), host)?;
    let mut new_values = zeros(values.element_type(), &[total], host)?;
    let (coordinates, empty_rows) =
        (new_indices.as_mut_slice()?, (0..row_count).filter(|&row| empty[row]));
    empty_rows.clone().for_each(|row| coordinates[next[row] * rank] = row as i64);
    copy_runs(&mut new_values, &inputs[3], 1, &mut empty_rows.map(|row| (next[row], 0)))?;
    let mut places = Vec::with_capacity(values.len());
    for index in indices.chunks(rank) {
        let slot = &mut next[index[0] as usize];
        places.push(*slot as i64);
        *slot += 1;
    }
    for (target, source, width) in
        [(&mut new_indices, &inputs[0], rank), (&mut new_values, values, 1)]
    {
        let mut moves = zip(&places, 0..).map(|(&to, from)| (to as usize * width, from * width));
        copy_runs(target, source, width, &mut moves)?;
    }
    Ok(vec![new_indices, new_values, Tensor::vector(empty), Tensor::vector(places)])
}

kernel!([SparseFillEmptyRowsOp, RaggedFillEmptyRowsOp], |_, _, cx| {
    let operands = cx.inputs::<4>()?;
    cx.closure(&operands, Effect::Pure, fill_empty_rows)
});
