//! `Range`, whose length is rounded as its own type would round it.

use opsmith_engine::semantics::{Effect, Formula, Graph};

use super::prelude::*;

/// Old graphs have vectors of one element where a scalar belongs.
fn check_single(cx: &Shapes<'_>, value: Value, what: &str) -> Result<(), Diagnostic> {
    let shape = cx.shape(value);
    let single = shape.dims().is_none_or(|dims| matches!(dims, [] | [None | Some(1)]));
    ensure!(single, "{what} must be a scalar, but has the shape {shape}");
    Ok(())
}

/// How many steps of `delta` from `start` come before `limit`, all of them integers.
pub(super) fn integer_steps([start, limit, delta]: [i128; 3]) -> Result<usize, Diagnostic> {
    ensure!(delta != 0, "the step must not be 0");
    let count =
        ((limit - start) * delta.signum()).max(0).unsigned_abs().div_ceil(delta.unsigned_abs());
    Ok(count.try_into().unwrap_or(usize::MAX))
}

/// [`integer_steps`] for floats, with the rounding of their own type.
pub(super) fn float_steps(
    element: ElementType,
    [start, limit, delta]: [f64; 3],
) -> Result<usize, Diagnostic> {
    ensure!(delta != 0.0, "the step must not be 0");
    let rounded = |value: f64| -> Result<f64, Diagnostic> {
        Ok(match element {
            ElementType::F64 => value,
            ElementType::F32 => (value as f32).into(),
            _ => Tensor::from_f64s(element, &[], &[value])?.to_f64s()?[0],
        })
    };
    let count = rounded(rounded(limit - start)? / delta)?.ceil();
    ensure!(count < f64::INFINITY, "cannot count from {start} to {limit} in steps of {delta}");
    Ok(count as usize)
}

fn range_length(operands: [Tensor; 3]) -> Result<usize, Diagnostic> {
    let (element, mut floats, mut integers) = (operands[0].element_type(), [0.0; 3], [0; 3]);
    for (at, operand) in operands.iter().enumerate() {
        let (float, integer) = (operand.to_f64s()?[0], operand.to_i64s()?[0]);
        floats[at] = float;
        integers[at] = if element.is_unsigned() { (integer as u64).into() } else { integer.into() };
    }
    let [start, limit, delta] = floats;
    ensure!((limit - start) * delta >= 0.0, "steps of {delta} do not lead from {start} to {limit}");
    if element.is_integer() { integer_steps(integers) } else { float_steps(element, floats) }
}

shape_function!([RangeOp], |op, ir, cx| {
    let operands =
        [(op.start(ir), "`start`"), (op.limit(ir), "`limit`"), (op.delta(ir), "`delta`")];
    operands.iter().try_for_each(|&(value, what)| check_single(cx, value, what))?;
    let known = operands.map(|(value, _)| {
        cx.constant(value).or_else(|| {
            let entry = (*cx.fact(value).entries?.first()?)?;
            Tensor::from_i64s(value.ty(ir).storage()?, &[], &[entry]).ok()
        })
    });
    let [Some(start), Some(limit), Some(delta)] = known else { return Ok(Shape::of_rank(1)) };
    Ok(Shape::of_sizes(&[range_length([start, limit, delta])?]))
});

/// `start + i * step` for each `i` below `count`.
fn progression(
    graph: &mut Graph,
    start: Node,
    step: Node,
    count: usize,
) -> Result<Node, Diagnostic> {
    let element = graph.element(start);
    let counter = graph.iota(element, &[count], 0)?;
    let offsets = graph.mul(counter, step)?;
    graph.add(start, offsets)
}

kernel!([RangeOp], |_, _, cx| {
    let operands @ [start, _, delta] = cx.inputs()?;
    if cx.known(start).is_some() {
        let count = cx.result_shape(0)?[0];
        return Ok(vec![progression(cx, start, delta, count)?]);
    }
    // A window that moves with a loop's counter must not need a new plan for each place.
    cx.closure(&operands, Effect::Pure, |inputs, host| {
        let count = range_length([0, 1, 2].map(|at| inputs[at].clone()))?;
        let build =
            |graph: &mut Graph, nodes: &[Node]| progression(graph, nodes[0], nodes[2], count);
        Ok(vec![Formula::run_once(inputs, host, build)?])
    })
});
