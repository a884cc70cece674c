//! Arithmetic on shapes and axes.

use crate::{Dims, Shape};
use opsmith_diagnostics::{Diagnostic, bail, ensure};

/// The distance between neighbours along each axis of a row-major tensor.
pub fn row_major_strides(shape: &[usize]) -> Strides {
    let mut strides = Strides::from_elem(1, shape.len());
    for axis in (1..shape.len()).rev() {
        strides[axis - 1] = strides[axis].wrapping_mul(shape[axis] as isize);
    }
    strides
}

/// The shape to which NumPy broadcasts two shapes.
pub fn broadcast_shapes(a: &[usize], b: &[usize]) -> Result<Dims, Diagnostic> {
    if let Some(longer) = [(a, b), (b, a)].into_iter().find(|(it, other)| it.ends_with(other)) {
        return Ok(Dims::from_slice(longer.0));
    }
    let shape = Shape::of_sizes(a).broadcast(&Shape::of_sizes(b))?;
    Ok(shape.sizes().expect("sizes that are known broadcast to such sizes"))
}

/// For each axis of a tensor of `rank`, whether `axes` names it. They must be distinct and in range.
pub fn check_axes(
    axes: impl IntoIterator<Item = usize>,
    rank: usize,
) -> Result<Vec<bool>, Diagnostic> {
    let mut named = vec![false; rank];
    for axis in axes {
        ensure!(axis < rank, "axis {axis} is out of range for rank {rank}");
        ensure!(!std::mem::replace(&mut named[axis], true), "axis {axis} is named twice");
    }
    Ok(named)
}

/// An axis of a tensor of `rank`, where a negative one counts from the end.
pub fn wrap_axis(axis: i64, rank: usize) -> Result<usize, Diagnostic> {
    match usize::try_from(if axis < 0 { axis + rank as i64 } else { axis }) {
        Ok(wrapped) if wrapped < rank => Ok(wrapped),
        _ => bail!("axis {axis} is out of range for rank {rank}"),
    }
}

/// `values` as sizes, unless one is negative. `what` names them in the message.
pub fn to_sizes(values: &[i64], what: &str) -> Result<Dims, Diagnostic> {
    let sizes: Result<Dims, _> = values.iter().map(|&value| usize::try_from(value)).collect();
    sizes.map_err(|_| Diagnostic::error(format!("{what} must not be negative, but is {values:?}")))
}

/// How far apart the elements along each axis are.
pub type Strides = smallvec::SmallVec<[isize; 6]>;
