//! Copies between two strided layouts: the one loop behind every kind of movement.

use bytemuck::{cast_slice, cast_slice_mut};
use fearless_simd::prelude::*;
use smallvec::SmallVec;

use super::plane;
use crate::{Elements, ElementsMut, Isa, with_simd};

/// The side of the square in which a transposition stays, so that both layouts are in the cache.
const BLOCK: usize = 32;

/// One axis of a copy, with its strides in the source and in the target.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Axis {
    pub size: usize,
    pub from: isize,
    pub to: isize,
}

impl Axis {
    const UNIT: Self = Self { size: 1, from: 1, to: 1 };

    /// Where the copy is after `steps` along this axis.
    #[inline(always)]
    fn advance(self, (from, to): Places, steps: usize) -> Places {
        let steps = steps as isize;
        (from.wrapping_add_signed(steps * self.from), to.wrapping_add_signed(steps * self.to))
    }
}

/// An element's index in the source and in the target.
pub(crate) type Places = (usize, usize);

/// The axes of a copy, merged wherever one pair of strides serves two.
#[derive(Clone, Debug)]
pub(crate) struct Route {
    isa: Isa,
    element_size: usize,
    outer: SmallVec<[Axis; 4]>,
    /// The last two axes.
    plane: [Axis; 2],
}

/// The strides of a dense, row-major tensor.
pub(crate) fn dense_strides(shape: &[usize]) -> SmallVec<[isize; 6]> {
    let mut strides = SmallVec::from_elem(1, shape.len());
    for axis in (1..shape.len()).rev() {
        strides[axis - 1] = strides[axis] * shape[axis] as isize;
    }
    strides
}

impl Route {
    pub fn new(
        isa: Isa,
        element_size: usize,
        shape: &[usize],
        from: &[isize],
        to: &[isize],
    ) -> Self {
        let mut outer = SmallVec::<[Axis; 4]>::new();
        for ((&size, &from), &to) in shape.iter().zip(from).zip(to) {
            let spans =
                |inner: isize, outer: isize| inner.checked_mul(size as isize) == Some(outer);
            match outer.last_mut() {
                _ if size == 0 => {
                    let plane = [Axis { size: 0, ..Axis::UNIT }; 2];
                    return Self { isa, element_size, outer: SmallVec::new(), plane };
                }
                _ if size == 1 => {}
                Some(last) if spans(from, last.from) && spans(to, last.to) => {
                    *last = Axis { size: last.size * size, from, to };
                }
                _ => outer.push(Axis { size, from, to }),
            }
        }
        let last = outer.pop().unwrap_or(Axis::UNIT);
        let along_source = outer.iter().position(|axis| axis.from == 1 && last.from.abs() > 1);
        let next = along_source.map(|axis| outer.remove(axis)).or_else(|| outer.pop());
        Self { isa, element_size, outer, plane: [next.unwrap_or(Axis::UNIT), last] }
    }

    /// Copies from the first of `start` in `source` to the second in `target`.
    pub fn copy(&self, source: Elements<'_>, target: &mut ElementsMut<'_>, start: Places) {
        match (source, target) {
            (Elements::Plain(source), ElementsMut::Plain(target)) => {
                self.copy_bytes(source, target, start)
            }
            (Elements::Strings(source), ElementsMut::Strings(target)) => {
                self.copy_items(source, target, start)
            }
            (Elements::Handles(source), ElementsMut::Handles(target)) => {
                self.copy_items(source, target, start)
            }
            _ => unreachable!("a copy has one element type"),
        }
    }

    /// [`copy`](Self::copy) for plain elements.
    pub fn copy_bytes(&self, source: &[u8], target: &mut [u8], start: Places) {
        let ([rows, columns], size) = (self.plane, self.element_size);
        let is_run = (columns.from, columns.to) == (1, 1);
        let is_long = columns.size * size > plane::SHORT_RUN;
        match size {
            _ if columns.size == 0 => {}
            _ if is_run && rows.size == 1 => {
                let len = columns.size * size;
                target[start.1 * size..][..len].copy_from_slice(&source[start.0 * size..][..len]);
            }
            1 if is_long && (columns.from, columns.to) == (0, 1) => {
                self.fill::<1>(source, target, start)
            }
            2 if is_long && (columns.from, columns.to) == (0, 1) => {
                self.fill::<2>(source, target, start)
            }
            4 if is_long && (columns.from, columns.to) == (0, 1) => {
                self.fill::<4>(source, target, start)
            }
            8 if is_long && (columns.from, columns.to) == (0, 1) => {
                self.fill::<8>(source, target, start)
            }
            4 if rows.from == 1
                && columns.to == 1
                && rows.size.min(columns.size) >= self.isa.lanes() =>
            {
                let (source, target) = (cast_slice(source), cast_slice_mut(target));
                walk(&self.outer, start, &mut |start| {
                    with_simd!(self.isa, simd => transpose(simd, self.plane, source, target, start));
                });
            }
            _ if is_run => {
                let (last, outer) = self.outer.split_last().unwrap_or((&Axis::UNIT, &[]));
                self.copy_runs(outer, [*last, rows], columns.size, source, target, start);
            }
            _ => self.copy_runs(&self.outer, self.plane, 1, source, target, start),
        }
    }

    /// Repeats one element along each row of the plane.
    fn fill<const SIZE: usize>(&self, source: &[u8], target: &mut [u8], start: Places) {
        let (source, target) = (source.as_chunks::<SIZE>().0, target.as_chunks_mut().0);
        let [rows, columns] = self.plane;
        walk(&self.outer, start, &mut |start| {
            for (from, to) in (0..rows.size).map(|row| rows.advance(start, row)) {
                target[to..][..columns.size].fill(source[from]);
            }
        });
    }

    /// Copies a run of `len` elements for each index of `outer` and `axes`.
    fn copy_runs(
        &self,
        outer: &[Axis],
        axes: [Axis; 2],
        len: usize,
        source: &[u8],
        target: &mut [u8],
        start: Places,
    ) {
        let size = self.element_size;
        let fits = |start: usize, stride: fn(&Axis) -> isize, bytes: usize| {
            let mut ends = [start as i128, start as i128 + len as i128];
            for axis in outer.iter().chain(&axes) {
                let span = (axis.size as i128 - 1) * stride(axis) as i128;
                let end = &mut ends[usize::from(span > 0)];
                *end = end.saturating_add(span);
            }
            ends[0] >= 0 && ends[1] <= (bytes >> size.ilog2()) as i128
        };
        let is_inside = fits(start.0, |axis| axis.from, source.len())
            && fits(start.1, |axis| axis.to, target.len());
        assert!(is_inside && size.is_power_of_two(), "a copy reaches outside its tensors");
        let bytes = size as isize;
        let axes = axes.map(|it| Axis { from: it.from * bytes, to: it.to * bytes, ..it });
        let (source, target) = (source.as_ptr(), target.as_mut_ptr());
        // SAFETY: the first and the last run lie within each slice, and so do all between.
        walk(outer, start, &mut |(from, to)| unsafe {
            plane::copy(self.isa, axes, len * size, source.add(from * size), target.add(to * size));
        });
    }

    fn copy_items<T: Clone>(&self, source: &[T], target: &mut [T], start: Places) {
        self.each_run(start, &mut |(from, to), len| {
            // The target is empty, so `clone_from` would take the slow way of growing it.
            let pairs = target[to..][..len].iter_mut().zip(&source[from..][..len]);
            #[allow(clippy::assigning_clones)]
            pairs.for_each(|(to, from)| *to = from.clone());
        });
    }

    /// Calls `visit` with the start and the length of each run that is consecutive on both sides.
    pub fn each_run(&self, start: Places, visit: &mut dyn FnMut(Places, usize)) {
        let [rows, columns] = self.plane;
        let run = if (columns.from, columns.to) == (1, 1) { columns.size } else { 1 };
        walk(&self.outer, start, &mut |start| {
            for row in 0..rows.size {
                for column in (0..columns.size).step_by(run) {
                    visit(columns.advance(rows.advance(start, row), column), run);
                }
            }
        });
    }
}

/// Visits every index of `axes`. None has size 1, so it recurses fewer than 64 deep.
fn walk(axes: &[Axis], start: Places, visit: &mut dyn FnMut(Places)) {
    match axes {
        [] => visit(start),
        [axis, inner @ ..] => {
            (0..axis.size).for_each(|step| walk(inner, axis.advance(start, step), visit))
        }
    }
}

/// Copies a plane of at least a vector each way, whose rows are consecutive in the source and whose
/// columns are in the target. At an edge, the last square overlaps the one before.
#[inline(always)]
fn transpose<S: Simd>(
    simd: S,
    [rows, columns]: [Axis; 2],
    source: &[u32],
    target: &mut [u32],
    start: Places,
) {
    let lanes = S::u32s::LEN;
    for band in (0..rows.size).step_by(BLOCK) {
        for column in (0..columns.size).step_by(lanes) {
            for row in (band..rows.size.min(band + BLOCK)).step_by(lanes) {
                let corner = rows.advance(start, row.min(rows.size - lanes));
                let corner = columns.advance(corner, column.min(columns.size - lanes));
                let mut square = [S::u32s::splat(simd, 0); 16];
                for (index, line) in square[..lanes].iter_mut().enumerate() {
                    *line = S::u32s::from_slice(
                        simd,
                        &source[columns.advance(corner, index).0..][..lanes],
                    );
                }
                for _ in 0..lanes.ilog2() {
                    let old = square;
                    for index in 0..lanes / 2 {
                        (square[2 * index], square[2 * index + 1]) =
                            old[index].interleave(old[index + lanes / 2]);
                    }
                }
                for (index, line) in square[..lanes].iter().enumerate() {
                    line.store_slice(&mut target[rows.advance(corner, index).1..][..lanes]);
                }
            }
        }
    }
}
