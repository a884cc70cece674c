//! Indices and rows, as the kernels that move elements need them.

use opsmith_engine::semantics::Graph;

use super::prelude::*;

/// The shape of `rows` slices of the shape `slice`, if that is ranked.
pub(super) fn rows_of(rows: Dim, slice: Option<&[Dim]>) -> Shape {
    slice.map_or(Shape::UNRANKED, |slice| Shape::new([&[rows], slice].concat()))
}

/// `shape` without its first axis.
pub(super) fn row_shape(shape: &Shape) -> Result<Shape, Diagnostic> {
    let dims = shape.with_rank_at_least(1, "each item")?;
    Ok(dims.map_or(Shape::UNRANKED, |dims| Shape::new(dims[1..].to_vec())))
}

/// `values` in an integer type, unless one does not fit.
pub(super) fn index_tensor(
    element: ElementType,
    shape: &[usize],
    values: &[i64],
) -> Result<Tensor, Diagnostic> {
    let fits = |value: i64| {
        Ok::<_, Diagnostic>(Tensor::from_i64s(element, &[], &[value])?.to_i64s()? == [value])
    };
    let ends = values.iter().fold([0, 0], |[least, most], &it| [it.min(least), it.max(most)]);
    for value in ends {
        ensure!(fits(value)?, "{value} does not fit {element}");
    }
    Tensor::from_i64s(element, shape, values)
}

/// `index` as a place among `size`. `what` names it in the message.
pub(super) fn place(index: i64, size: usize, what: &str) -> Result<usize, Diagnostic> {
    match usize::try_from(index) {
        Ok(place) if place < size => Ok(place),
        _ => bail!("{what} {index} is not in [0, {size})"),
    }
}

/// Fails the run unless every element of `indices` is in `0..end`. `what` names one of them.
pub(super) fn check_below(
    graph: &mut Graph,
    indices: Node,
    end: usize,
    what: &str,
) -> Result<(), Diagnostic> {
    let indices = graph.convert(indices, ElementType::I64)?;
    let above = graph.map_number(ScalarOp::Ge, indices, 0.0)?;
    let below = graph.map_number(ScalarOp::Le, indices, end as f64 - 1.0)?;
    let holds = graph.map(ScalarOp::And, &[above, below])?;
    graph.check(holds, &format!("{what} {{}} is not in [0, {end})"), &[indices])
}
