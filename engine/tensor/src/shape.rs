//! Shapes that are only partly known.

use std::fmt;
use std::iter::zip;

use opsmith_diagnostics::{Diagnostic, bail, ensure};
use smallvec::SmallVec;

use crate::{Dims, element_count};

/// A type of the IR, as a [`Shape`] sees it.
pub trait ShapedType {
    /// What a tensor's type is.
    type Tensor;

    /// What it says of its values' shape.
    fn known_shape(&self) -> Shape;

    /// The type of a tensor of such elements.
    fn tensor_with(&self, shape: &Shape) -> Self::Tensor;
}

impl<T: ShapedType> ShapedType for &T {
    type Tensor = T::Tensor;

    fn known_shape(&self) -> Shape {
        T::known_shape(self)
    }

    fn tensor_with(&self, shape: &Shape) -> T::Tensor {
        T::tensor_with(self, shape)
    }
}

/// The size of one dimension, if it is known.
pub type Dim = Option<usize>;

/// The one size that `a` and `b` both describe. `what` names them in the message if they differ.
pub fn merge_dims(a: Dim, b: Dim, what: &str) -> Result<Dim, Diagnostic> {
    match (a, b) {
        (Some(a), Some(b)) if a != b => bail!("{what} must agree, but are {a} and {b}"),
        _ => Ok(a.or(b)),
    }
}

/// A shape of which the rank or some sizes may not be known. The default knows nothing.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub struct Shape(Option<SmallVec<[Dim; 4]>>);

// A `SmallVec` clones item by item, which is far slower than this copy.
impl Clone for Shape {
    #[inline]
    fn clone(&self) -> Self {
        Self(self.dims().map(SmallVec::from_slice))
    }
}

impl Shape {
    /// The shape of which not even the rank is known.
    pub const UNRANKED: Self = Self(None);

    /// The shape with these dimensions.
    pub fn new(dims: impl IntoIterator<Item = Dim>) -> Self {
        Self(Some(dims.into_iter().collect()))
    }

    /// The shape of rank 0.
    pub fn scalar() -> Self {
        Self::new([])
    }

    /// The shape with exactly these sizes.
    pub fn of_sizes(sizes: &[usize]) -> Self {
        let mut dims = SmallVec::from_elem(None, sizes.len());
        zip(&mut dims, sizes).for_each(|(dim, &size)| *dim = Some(size));
        Self(Some(dims))
    }

    /// The shape with these extents, of which the negative ones are not known.
    pub fn of_extents(extents: &[i64]) -> Self {
        Self::new(extents.iter().map(|&extent| usize::try_from(extent).ok()))
    }

    /// The shape of which at most the rank is known.
    pub fn of_rank(rank: impl Into<Option<usize>>) -> Self {
        rank.into().map_or(Self::UNRANKED, |rank| Self::new(vec![None; rank]))
    }

    /// What a type says of its values' shape. A builtin type that is not shaped is a scalar.
    pub fn of_type(of: &impl ShapedType) -> Self {
        of.known_shape()
    }

    /// The dimensions, if the rank is known.
    pub fn dims(&self) -> Option<&[Dim]> {
        self.0.as_deref()
    }

    /// The extents as a type has them, with -1 for those that are not known.
    pub fn extents(&self) -> Option<Vec<i64>> {
        let extent = |dim: &Dim| dim.and_then(|size| i64::try_from(size).ok()).unwrap_or(-1);
        Some(self.dims()?.iter().map(extent).collect())
    }

    /// The type of a tensor of this shape.
    pub fn tensor_of<T: ShapedType>(&self, element: &T) -> T::Tensor {
        element.tensor_with(self)
    }

    /// The rank, if it is known.
    pub fn rank(&self) -> Option<usize> {
        self.dims().map(<[Dim]>::len)
    }

    /// The size of `axis`, if there is such an axis and it is known.
    pub fn dim(&self, axis: usize) -> Dim {
        *self.dims()?.get(axis)?
    }

    /// The sizes, if all are known.
    pub fn sizes(&self) -> Option<Dims> {
        let dims = self.dims()?;
        let mut sizes = Dims::from_elem(0, dims.len());
        for (size, dim) in zip(&mut sizes, dims) {
            *size = (*dim)?;
        }
        Some(sizes)
    }

    /// The number of elements, if it is known.
    pub fn count(&self) -> Option<usize> {
        match self.dims()?.contains(&Some(0)) {
            true => Some(0),
            false => element_count(&self.sizes()?).ok(),
        }
    }

    /// The dimensions, given that the rank must be `rank`. `what` names the value in the message.
    pub fn with_rank(&self, rank: usize, what: &str) -> Result<Vec<Dim>, Diagnostic> {
        let Some(dims) = self.dims() else { return Ok(vec![None; rank]) };
        ensure!(dims.len() == rank, "{what} must have rank {rank}, but has the shape {self}");
        Ok(dims.to_vec())
    }

    /// [`with_rank`](Self::with_rank) as an array, for destructuring.
    pub fn ranked<const RANK: usize>(&self, what: &str) -> Result<[Dim; RANK], Diagnostic> {
        let dims = self.with_rank(RANK, what)?;
        Ok(std::array::from_fn(|axis| dims[axis]))
    }

    /// The dimensions if the rank is known, given that it must be at least `rank`.
    pub fn with_rank_at_least(
        &self,
        rank: usize,
        what: &str,
    ) -> Result<Option<Vec<Dim>>, Diagnostic> {
        let enough = self.rank().is_none_or(|found| found >= rank);
        ensure!(enough, "{what} must have rank {rank} or more, but has the shape {self}");
        Ok(self.dims().map(<[Dim]>::to_vec))
    }

    /// Whether a tensor of these sizes could have this shape.
    pub fn admits(&self, sizes: &[usize]) -> bool {
        self.dims().is_none_or(|dims| {
            dims.len() == sizes.len()
                && zip(dims, sizes).all(|(dim, &n)| dim.is_none_or(|d| d == n))
        })
    }

    /// All that is known of a tensor that has both shapes. `what` names them in the message.
    pub fn merge(&self, other: &Self, what: &str) -> Result<Self, Diagnostic> {
        let (Some(a), Some(b)) = (self.dims(), other.dims()) else {
            return Ok(if self.0.is_some() { self } else { other }.clone());
        };
        let agree = |(a, b): (&Dim, &Dim)| a.is_none() || b.is_none() || a == b;
        let compatible = a.len() == b.len() && zip(a, b).all(agree);
        ensure!(compatible, "{what} must agree, but are {self} and {other}");
        Ok(Self::new(zip(a, b).map(|(a, b)| a.or(*b))))
    }

    /// All that is known of a tensor that has either shape.
    #[must_use]
    pub fn join(&self, other: &Self) -> Self {
        match (self.dims(), other.dims()) {
            (Some(a), Some(b)) if a.len() == b.len() => {
                Self::new(zip(a, b).map(|(a, b)| a.filter(|_| a == b)))
            }
            _ => Self::UNRANKED,
        }
    }

    /// The shape to which NumPy broadcasts the two.
    pub fn broadcast(&self, other: &Self) -> Result<Self, Diagnostic> {
        let (Some(a), Some(b)) = (self.dims(), other.dims()) else { return Ok(Self::UNRANKED) };
        let (long, short) = if a.len() >= b.len() { (a, b) } else { (b, a) };
        let mut dims = SmallVec::from_slice(long);
        for (dim, &with) in zip(dims.iter_mut().rev(), short.iter().rev()) {
            *dim = match (*dim, with) {
                (Some(1), kept) | (kept, Some(1)) | (None, kept) | (kept, None) => kept,
                (kept, with) if kept == with => kept,
                _ => bail!("the shapes {self} and {other} do not broadcast"),
            };
        }
        Ok(Self(Some(dims)))
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(dims) = self.dims() else { return f.write_str("*") };
        let word = |dim: &Dim| dim.map_or("?".into(), |size| size.to_string());
        write!(f, "[{}]", dims.iter().map(word).collect::<Vec<_>>().join(", "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn broadcasting_keeps_only_what_is_certain() {
        let (a, b) = (Shape::of_extents(&[7, -1, -1, 1, 3]), Shape::of_extents(&[1, 4, -1, 3]));
        assert_eq!(a.broadcast(&b).unwrap().to_string(), "[7, ?, 4, ?, 3]");
        assert!(a.broadcast(&Shape::of_sizes(&[2])).is_err());
    }

    #[test]
    fn merging_adds_knowledge_and_joining_drops_it() {
        let (a, b) = (Shape::of_extents(&[2, -1, 5]), Shape::of_extents(&[-1, 3, 5]));
        assert_eq!(a.merge(&b, "both").unwrap(), Shape::of_sizes(&[2, 3, 5]));
        assert_eq!(a.join(&b), Shape::of_extents(&[-1, -1, 5]));
        assert!(a.merge(&Shape::scalar(), "both").is_err());
    }
}
