//! Strided reads of a program's sources.

use std::slice::{from_raw_parts, from_raw_parts_mut};

use smallvec::SmallVec;

use super::{Place, Tile};
use crate::Isa;
use crate::movement::Route;

#[derive(Clone, Debug)]
pub(super) struct Load {
    pub source: usize,
    pub element_size: usize,
    /// How many bytes the source must have.
    pub reach: usize,
    offset: usize,
    /// The size and the stride of each axis but the last.
    outer: SmallVec<[(usize, isize); 3]>,
    /// The last axis. After [`split`](Self::split) it is a row.
    pub inner: (usize, isize),
}

impl Load {
    /// Panics if an element would lie in front of the source.
    pub fn new(source: usize, element_size: usize, offset: usize, axes: &[(usize, isize)]) -> Self {
        let spans = axes.iter().map(|&(size, stride)| (size as i128 - 1) * stride as i128);
        let first = offset as i128 + spans.clone().map(|span| span.min(0)).sum::<i128>();
        let last = offset as i128 + spans.map(|span| span.max(0)).sum::<i128>();
        assert!(first >= 0, "a load starts in front of its source");
        let reach = usize::try_from((last + 1) * element_size as i128).unwrap_or(usize::MAX);
        let mut outer: SmallVec<_> = axes.iter().copied().filter(|axis| axis.0 != 1).collect();
        let inner = outer.pop().unwrap_or((1, 0));
        Self { source, element_size, reach, offset, outer, inner }
    }

    /// Cuts the last axis into rows.
    pub fn split(&mut self, columns: usize) {
        let (size, stride) = self.inner;
        assert!(size.is_multiple_of(columns), "a row spans two axes of a load");
        if size > columns {
            self.outer.push((size / columns, stride * columns as isize));
        }
        self.inner = (columns, if columns == 1 { 0 } else { stride });
    }

    /// Whether it has one element for each row.
    #[inline]
    pub fn is_per_row(&self) -> bool {
        self.inner.1 == 0
    }

    pub fn varies_by_row(&self) -> bool {
        self.outer.iter().any(|axis| axis.1 != 0)
    }

    /// Whether it reads a run of elements in order, one for each row and column.
    pub fn is_contiguous(&self) -> bool {
        self.inner.1 == 1
            && self.outer.len() <= 1
            && self.outer.iter().all(|axis| axis.1 == self.inner.0 as isize)
    }

    /// Whether it reads the first elements of the source in order.
    pub fn is_identity(&self) -> bool {
        self.offset == 0 && self.is_contiguous()
    }

    /// Whether [`place`](Self::place) may need its buffer.
    pub fn may_copy(&self, dense: bool) -> bool {
        !self.is_contiguous() && (dense || self.inner.1 != 1 || self.outer.len() > 1)
    }

    /// If its rows follow each other without a gap, but only so many at a time: how many.
    pub fn period(&self) -> Option<usize> {
        let [_, .., (rows, stride)] = self.outer[..] else { return None };
        (self.inner.1 == 1 && stride == self.inner.0 as isize).then_some(rows)
    }

    /// The index of an element, and how many rows from it on are one stride apart.
    #[inline]
    fn locate(&self, mut row: usize, column: usize) -> (usize, usize) {
        let mut index = self.offset as isize + column as isize * self.inner.1;
        let mut run = usize::MAX;
        if let [first, rest @ ..] = &self.outer[..] {
            for &(size, stride) in rest.iter().rev() {
                run = if run == usize::MAX { size - row % size } else { run };
                index += (row % size) as isize * stride;
                row /= size;
            }
            index += row as isize * first.1;
        }
        (index as usize, run)
    }

    /// Finds the elements of `tile` in the source, or else copies them to `buffer`. With `dense`,
    /// each row follows right after the one before.
    ///
    /// # Safety
    /// `tile` is within the program. `source` is readable for [`reach`](Self::reach) bytes, or for
    /// those of the tile if this load is contiguous. If it [may copy](Self::may_copy), `buffer` has
    /// room for the tile.
    #[inline]
    pub unsafe fn place(
        &self,
        isa: Isa,
        source: *const u8,
        tile: Tile,
        dense: bool,
        buffer: *mut u8,
    ) -> Place {
        let size = self.element_size;
        let width = if self.is_per_row() { 1 } else { tile.columns };
        let stride =
            self.outer.last().filter(|_| tile.rows > 1).map_or(width as isize, |axis| axis.1);
        let (index, run) = self.locate(tile.row, tile.column);
        if matches!(self.inner.1, 0 | 1) && run >= tile.rows && (!dense || stride == width as isize)
        {
            return Place {
                start: source.wrapping_add(index * size).cast_mut(),
                stride: stride * size as isize,
            };
        }
        // SAFETY: this load may copy and is not contiguous, so the caller vouches for both ranges.
        let (source, target) = unsafe {
            (
                from_raw_parts(source, self.reach),
                from_raw_parts_mut(buffer, tile.rows * width * size),
            )
        };
        self.copy(isa, source, tile, stride, target);
        Place { start: buffer, stride: (width * size) as isize }
    }

    #[inline(never)]
    fn copy(&self, isa: Isa, source: &[u8], tile: Tile, stride: isize, target: &mut [u8]) {
        let width = if self.is_per_row() { 1 } else { tile.columns };
        let mut done = 0;
        while done < tile.rows {
            let (index, run) = self.locate(tile.row + done, tile.column);
            let shape = [run.min(tile.rows - done), width];
            let route = Route::new(
                isa,
                self.element_size,
                &shape,
                &[stride, self.inner.1],
                &[width as isize, 1],
            );
            route.copy_bytes(source, target, (index, done * width));
            done += shape[0];
        }
    }
}
