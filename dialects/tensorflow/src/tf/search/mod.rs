//! Ops that search.

mod distinct;

use std::hint::select_unpredictable;

use opsmith_engine::dispatch;
use opsmith_engine::semantics::{Effect, Graph};

use super::arrays::index_tensor;
use super::prelude::*;

kernel!([WhereOp], |_, _, cx| {
    let [input] = cx.inputs()?;
    let flags = cx.convert(input, ElementType::Bool)?;
    cx.closure(&[flags], Effect::Pure, |inputs, host| {
        let (shape, flags) = (inputs[0].shape(), inputs[0].as_slice::<bool>()?);
        let result = [flags.iter().filter(|&&flag| flag).count(), shape.len()];
        host.admit(ElementType::I64, &result)?;
        // Every place is written, and only a true one is kept, so no branch depends on the data.
        let (rank, mut end) = (shape.len(), 0);
        let (mut coordinates, mut outer) =
            (vec![0; (result[0] + 1) * rank], vec![0_i64; rank.saturating_sub(1)]);
        for line in
            flags.chunks(shape.last().map_or(1, |&size| size.max(1))).take_while(|_| rank > 0)
        {
            let start = end;
            for (column, &flag) in zip(0.., line) {
                coordinates[end + rank - 1] = column;
                end += rank * usize::from(flag);
            }
            for (axis, &index) in outer.iter().enumerate() {
                coordinates[start..end]
                    .chunks_exact_mut(rank)
                    .for_each(|place| place[axis] = index);
            }
            for (index, &size) in zip(&mut outer, shape).rev() {
                *index = if *index + 1 == size as i64 { 0 } else { *index + 1 };
                if *index > 0 {
                    break;
                }
            }
        }
        coordinates.truncate(end);
        Ok(vec![Tensor::new(&result, coordinates)?])
    })
});

/// Adds to `places` where each value goes in `sorted`: after its equals if `upper`, else before them.
///
/// The bisection is spelt out, since its order decides the result for NaN and for unsorted rows.
/// Several run side by side and without branches, so that none waits for its own comparisons.
fn bounds<T: PartialOrd>(sorted: &[T], values: &[T], upper: bool, places: &mut Vec<i64>) {
    const TOGETHER: usize = 8;
    for values in values.chunks(TOGETHER) {
        let mut ranges = [(0, sorted.len()); TOGETHER];
        for _ in 0..usize::BITS - sorted.len().leading_zeros() {
            for ((first, count), value) in zip(&mut ranges, values) {
                let middle = &sorted[(*first + *count / 2).min(sorted.len() - 1)];
                let goes_right = if upper { !value.lt(middle) } else { middle < value };
                let passed = select_unpredictable(goes_right, (*count / 2 + 1).min(*count), 0);
                (*first, *count) = (*first + passed, count.saturating_sub(goes_right.into()) / 2);
            }
        }
        places.extend(ranges[..values.len()].iter().map(|range| range.0 as i64));
    }
}

/// The [`bounds`] of each element of a matrix in the same row of `sorted`.
fn search_sorted(
    graph: &mut Graph,
    [sorted, values]: [Node; 2],
    upper: bool,
    element: ElementType,
) -> Result<Node, Diagnostic> {
    let mut result = graph.type_of(values).clone();
    result.element = element;
    let found = graph.host(&[sorted, values], vec![result], Effect::Pure, move |inputs, _| {
        let (length, columns, of) =
            (inputs[0].shape()[1], inputs[1].shape()[1], inputs[0].element_type());
        let mut places = Vec::with_capacity(inputs[1].len());
        dispatch!(real T = of => {
            let (sorted, values) = (inputs[0].as_slice::<T>()?, inputs[1].as_slice::<T>()?);
            for (row, values) in values.chunks(columns.max(1)).enumerate() {
                bounds(&sorted[row * length..][..length], values, upper, &mut places);
            }
        }, else bail!("cannot search {of} elements"));
        Ok(vec![index_tensor(element, inputs[1].shape(), &places)?])
    })?;
    Ok(found[0])
}

kernel!([LowerBoundOp], |_, _, cx| {
    let (operands, element) = (cx.inputs()?, cx.result_element(0)?);
    search_sorted(cx, operands, false, element)
});

kernel!([UpperBoundOp], |_, _, cx| {
    let (operands, element) = (cx.inputs()?, cx.result_element(0)?);
    search_sorted(cx, operands, true, element)
});

kernel!([BucketizeOp], |op, ir, cx| {
    let ([input], boundaries) = (cx.inputs()?, op.boundaries(ir));
    let boundaries: Vec<f64> = boundaries.into_iter().map(f64::from).collect();
    ensure!(boundaries.is_sorted(), "`boundaries` must be sorted, but is {boundaries:?}");
    // Integers are compared as the `f32` that the boundaries are.
    let of = cx.type_of(input).clone();
    let compared = if of.element.is_float() { of.element } else { ElementType::F32 };
    let sorted = cx.constant(Tensor::from_f64s(compared, &[1, boundaries.len()], &boundaries)?);
    let values = cx.convert(input, compared)?;
    let values = cx.reshape(values, &[1, of.count()])?;
    let buckets = search_sorted(cx, [sorted, values], true, ElementType::I32)?;
    cx.reshape(buckets, &of.shape)
});
