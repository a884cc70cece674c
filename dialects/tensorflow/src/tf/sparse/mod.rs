//! Ops on sparse and ragged tensors.
//!
//! A sparse tensor is three operands: a matrix with the coordinates of one element in each row, a
//! vector of those elements, and the shape.

mod arithmetic;
mod count;
mod distance;
pub(super) mod ragged;
mod rearrange;
mod set;
mod variant;

use opsmith_engine::semantics::{Formula, Host};

use super::prelude::*;
use super::segment::Segments;

/// The coordinates of a sparse tensor's elements, in a closure.
struct Coordinates {
    all: Vec<i64>,
    count: usize,
    rank: usize,
}

impl Coordinates {
    /// `indices` is a matrix.
    fn of(indices: &Tensor) -> Result<Self, Diagnostic> {
        Ok(Self { all: indices.to_i64s()?, count: indices.shape()[0], rank: indices.shape()[1] })
    }

    fn empty(rank: usize) -> Self {
        Self { all: Vec::new(), count: 0, rank }
    }

    #[inline]
    fn at(&self, row: usize) -> &[i64] {
        &self.all[row * self.rank..][..self.rank]
    }

    fn rows(&self) -> impl Iterator<Item = &[i64]> {
        (0..self.count).map(|row| self.at(row))
    }

    #[inline]
    fn push(&mut self, index: impl IntoIterator<Item = i64>) {
        index.into_iter().for_each(|at| self.all.push(at));
        self.count += 1;
    }

    /// Each row as a number that has its coordinates and then, in so many bits, its own index. That
    /// takes coordinates which are not negative and not too large.
    fn packed(&self) -> Option<(Vec<u64>, u32)> {
        let mut used = vec![0_i64; self.rank];
        self.rows().for_each(|row| zip(&mut used, row).for_each(|(used, at)| *used |= at));
        let widths = Vec::from_iter(used.iter().map(|used| u64::from(64 - used.leading_zeros())));
        let last = usize::BITS - self.count.leading_zeros();
        let pack = |(row, index): (&[i64], u64)| {
            zip(row, &widths).fold(0, |key, (&at, width)| key << width | at as u64) << last | index
        };
        let fits = widths.iter().sum::<u64>() + u64::from(last) < 64;
        fits.then(|| (zip(self.rows(), 0..).map(pack).collect(), last))
    }

    /// The rows in row-major order of their coordinates. Equal ones keep their order.
    fn order(&self) -> Vec<usize> {
        let Some((mut keys, bits)) = self.packed() else {
            let mut order: Vec<usize> = (0..self.count).collect();
            order.sort_by_key(|&row| self.at(row));
            return order;
        };
        let row = |key: u64| (key & ((1 << bits) - 1)) as usize;
        // Often only the elements within each row are out of order.
        if self.rank > 1 && self.rows().is_sorted_by_key(|index| index[0]) {
            let first = |key: &u64| self.all[row(*key) * self.rank];
            keys.chunk_by_mut(|a, b| first(a) == first(b)).for_each(<[u64]>::sort_unstable);
        } else {
            // This sort merges runs that are in order, such as those of two tensors end to end.
            keys.sort();
        }
        keys.into_iter().map(row).collect()
    }

    /// The distinct coordinates in row-major order, and for each row the place of its own among them.
    fn distinct(&self) -> (Self, Vec<i64>) {
        let (mut distinct, mut places) = (Self::empty(self.rank), vec![0; self.count]);
        distinct.all.reserve(self.all.len());
        for rows in self.order().chunk_by(|&a, &b| same(self.at(a), self.at(b))) {
            rows.iter().for_each(|&row| places[row] = distinct.count as i64);
            distinct.push(self.at(rows[0]).iter().copied());
        }
        (distinct, places)
    }

    fn into_tensor(self) -> Result<Tensor, Diagnostic> {
        Tensor::new(&[self.count, self.rank], self.all)
    }
}

/// Whether two indices of one rank are equal. They are too short for `==`, which calls `memcmp`.
#[inline]
fn same(a: &[i64], b: &[i64]) -> bool {
    zip(a, b).fold(true, |same, (a, b)| same & (a == b))
}

/// A vector of `count` elements. Each starts as `initial`, and takes in the `values` that have its place by `op`.
fn folded(
    values: Tensor,
    (places, count): (Vec<i64>, usize),
    (op, initial): (ScalarOp, f64),
    host: &dyn Host,
) -> Result<Tensor, Diagnostic> {
    Formula::run_once(vec![Tensor::vector(places), values], host, |graph, nodes| {
        Segments { ids: nodes[0], count }.fold(graph, nodes[1], op, initial)
    })
}
