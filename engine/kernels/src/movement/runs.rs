//! The usual gathers and scatters, whose blocks are single elements or rows, in loops of their own.

use std::ops::Range;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use bytemuck::{Pod, cast_slice, cast_slice_mut};
use half::{bf16, f16};
use opsmith_tensor::ElementType::{
    BF16, Bool, C64, F16, F32, F64, I8, I16, I32, I64, U8, U16, U32, U64,
};
use opsmith_tensor::primitive::OutOfRange;
use opsmith_tensor::scalar::ScalarOp;
use smallvec::SmallVec;

use super::plane;
use super::route::dense_strides;
use crate::elementwise::{MapKernel, THREAD_SHARE};
use crate::math::real::{maximum, minimum};
use crate::reduce::SKIPPED;
use crate::vector::rarely;
use crate::{Isa, Operand, Pool, Target, autovectorised, with_scratch};

/// How many blocks are located at a time.
const GROUP: usize = 256;

/// Blocks that are each one run of consecutive elements, and that lie wholly inside or outside.
pub(super) struct Runs<'a> {
    isa: Isa,
    indices: &'a Operand<'a>,
    /// The number of starts in range, and the stride, of each indexed axis.
    axes: SmallVec<[(i64, u32); 4]>,
    /// The elements in a block.
    pub len: usize,
    per_batch: usize,
    batch_stride: usize,
    /// Whether an index that is out of range is moved to the nearest that is not.
    pub clamps: bool,
}

impl<'a> Runs<'a> {
    /// `whole` is `[batch, d0, d1, ...]`, and `blocks` is `[batch, n, s0, s1, ...]`.
    pub fn of(
        isa: Isa,
        whole: &[usize],
        blocks: &[usize],
        indices: &'a Operand<'a>,
        axes: &[usize],
        out_of_range: OutOfRange,
    ) -> Option<Self> {
        let (extents, sizes, strides) = (&whole[1..], &blocks[2..], dense_strides(whole));
        let wide = sizes.iter().position(|&size| size != 1).unwrap_or(sizes.len());
        // Within this bound, an unsigned index that reads as a negative one is out of range.
        let is_simple = |&axis: &usize| {
            (sizes[axis] == 1 || out_of_range != OutOfRange::Skip)
                && i32::try_from(extents[axis]).is_ok()
                && u32::try_from(strides[axis + 1]).is_ok()
        };
        let fits = sizes.iter().zip(extents).all(|(size, extent)| (1..=*extent).contains(size))
            && sizes.iter().skip(wide + 1).eq(extents.iter().skip(wide + 1))
            && axes.iter().all(is_simple)
            && matches!(indices.element, I32 | U32 | I64 | U64)
            && indices.count() > 0
            && !whole.contains(&0);
        fits.then(|| Self {
            isa,
            indices,
            axes: axes
                .iter()
                .map(|&axis| ((extents[axis] - sizes[axis] + 1) as i64, strides[axis + 1] as u32))
                .collect(),
            len: sizes.iter().product(),
            per_batch: blocks[1],
            batch_stride: if whole[0] == 1 { 0 } else { strides[0] as usize },
            clamps: out_of_range == OutOfRange::Clamp && indices.element.is_signed(),
        })
    }

    /// Calls `visit` for groups of blocks in order, with the number of the first and the start of
    /// each. A block that is out of range has the start [`SKIPPED`]. Says whether none is.
    pub fn each(&self, visit: &mut dyn FnMut(usize, &[usize])) -> bool {
        self.each_of(0..self.indices.count() / self.axes.len(), visit)
    }

    /// The same for some of the blocks.
    fn each_of(&self, blocks: Range<usize>, visit: &mut dyn FnMut(usize, &[usize])) -> bool {
        let locate = if self.indices.element.size() == 4 {
            Self::locate::<i32>
        } else {
            Self::locate::<i64>
        };
        // One block is common in loops, where clearing room for many would show.
        if blocks.len() == 1 {
            let mut start = [0];
            let is_inside = locate(self, blocks.start, &mut start);
            visit(blocks.start, &start);
            return is_inside;
        }
        let (mut starts, mut are_inside) = ([0; GROUP], true);
        for first in blocks.clone().step_by(GROUP) {
            let starts = &mut starts[..GROUP.min(blocks.end - first)];
            are_inside &= locate(self, first, starts);
            visit(first, starts);
        }
        are_inside
    }

    /// Fills `starts` for the blocks from `first` on, and says whether all are in range.
    fn locate<Index: Pod + Into<i64>>(&self, first: usize, starts: &mut [usize]) -> bool {
        let rank = self.axes.len();
        let indices =
            &cast_slice::<u8, Index>(self.indices.bytes())[first * rank..][..starts.len() * rank];
        let (mut base, mut left) =
            (first / self.per_batch * self.batch_stride, self.per_batch - first % self.per_batch);
        // Indices are seldom out of range, so at first they are only watched.
        let offset =
            |index: i64, stride: u32| (u64::from(index as u32) * u64::from(stride)) as usize;
        let sign = |index: i64, extent: i64| index | (extent - 1).wrapping_sub(index);
        let (mut rest, mut listed, mut signs) = (&mut *starts, indices, 0);
        while !rest.is_empty() {
            let batch = rest.split_off_mut(..left.min(rest.len())).expect("it is no longer");
            let own = listed.split_off(..batch.len() * rank).expect("each block has an index");
            signs |= match self.axes[..] {
                [(extent, 1)] if size_of::<Index>() == 4 => autovectorised!(self.isa, {
                    let (mut greatest, base) = (0, base);
                    for (start, &index) in batch.iter_mut().zip(own) {
                        *start = base.wrapping_add(offset(index.into(), 1));
                        greatest = greatest.max(index.into() as u32);
                    }
                    sign(greatest.into(), extent)
                }),
                [(extent, stride)] => autovectorised!(self.isa, {
                    let (mut signs, base) = (0, base);
                    for (start, &index) in batch.iter_mut().zip(own) {
                        *start = base.wrapping_add(offset(index.into(), stride));
                        signs |= sign(index.into(), extent);
                    }
                    signs
                }),
                [(rows, row_stride), (columns, column_stride)] => autovectorised!(self.isa, {
                    let (mut signs, base) = (0, base);
                    for (start, &[row, column]) in batch.iter_mut().zip(own.as_chunks().0) {
                        let (row, column) = (row.into(), column.into());
                        *start = base
                            .wrapping_add(offset(row, row_stride))
                            .wrapping_add(offset(column, column_stride));
                        signs |= sign(row, rows) | sign(column, columns);
                    }
                    signs
                }),
                _ => {
                    batch.fill(base);
                    self.axes.iter().enumerate().fold(0, |signs, (component, &(extent, stride))| {
                        batch.iter_mut().zip(own.chunks_exact(rank)).fold(
                            signs,
                            |signs, (start, index)| {
                                *start =
                                    start.wrapping_add(offset(index[component].into(), stride));
                                signs | sign(index[component].into(), extent)
                            },
                        )
                    })
                }
            };
            (base, left) = (base + self.batch_stride, self.per_batch);
        }
        let are_inside = signs >= 0;
        if !are_inside {
            for (start, index) in starts.iter_mut().zip(indices.chunks_exact(rank)) {
                let mend = |start: usize, (&index, &(extent, stride)): (&Index, &(i64, u32))| {
                    let (index, nearest) = (index.into(), index.into().clamp(0, extent - 1));
                    let moved = start
                        .wrapping_sub(offset(index, stride))
                        .wrapping_add(offset(nearest, stride));
                    (index == nearest || self.clamps).then_some(moved)
                };
                *start = index.iter().zip(&self.axes).try_fold(*start, mend).unwrap_or(SKIPPED);
            }
        }
        are_inside || self.clamps
    }

    /// Copies the blocks from number `first` on until `out` is full, and writes zeros for those that
    /// are out of range. Says whether none is.
    fn look_up(&self, x: &Operand<'_>, first: usize, out: &mut [u8]) -> bool {
        let (source, size) = (x.bytes(), x.element.size());
        let (width, listed) = (self.len * size, self.indices.count() / self.axes.len());
        let (pick, count) = (plane::picker(width), out.len() / width);
        if first + count <= listed {
            if let (1, [(_, 1)]) = (self.len, &self.axes[..]) {
                match (size, self.indices.element.size()) {
                    (4, 4) => return self.pick_elements::<4, i32>(source, first, out),
                    (4, 8) => return self.pick_elements::<4, i64>(source, first, out),
                    _ => {}
                }
            }
            return self.each_of(first..first + count, &mut |at, starts| {
                pick(source, size, starts, width, &mut out[(at - first) * width..]);
            });
        }
        // All batches share their indices, so the starts are worked out once.
        with_scratch(listed, |all: &mut [usize]| {
            let are_inside =
                self.each(&mut |at, starts| all[at..][..starts.len()].copy_from_slice(starts));
            for (batch, out) in (first / listed..).zip(out.chunks_mut(listed * width)) {
                pick(&source[batch * self.batch_stride * size..], size, all, width, out);
            }
            are_inside
        })
    }

    /// [`look_up`](Self::look_up) for single elements along the last axis, which are not worth locating first.
    fn pick_elements<const SIZE: usize, Index: Pod + Into<i64>>(
        &self,
        source: &[u8],
        mut first: usize,
        out: &mut [u8],
    ) -> bool {
        let (source, mut out) = (source.as_chunks::<SIZE>().0, out.as_chunks_mut().0);
        let (indices, extent): (&[Index], _) = (cast_slice(self.indices.bytes()), self.axes[0].0);
        let mut are_inside = true;
        while !out.is_empty() {
            let row = &source[first / self.per_batch * self.batch_stride..][..extent as usize];
            let count = out.len().min(self.per_batch - first % self.per_batch);
            let own = out.split_off_mut(..count).expect("it is no longer");
            let mut outside = |index: i64| {
                are_inside &= self.clamps;
                if self.clamps { row[index.clamp(0, extent - 1) as usize] } else { [0; SIZE] }
            };
            let mut pick = |index: Index| {
                let found = usize::try_from(index.into() as u64).ok().and_then(|at| row.get(at));
                found.copied().unwrap_or_else(|| rarely(|| outside(index.into())))
            };
            let ((groups, rest), (listed, last)) =
                (own.as_chunks_mut::<4>(), indices[first..][..count].as_chunks::<4>());
            groups
                .iter_mut()
                .zip(listed)
                .for_each(|(out, &[a, b, c, d])| *out = [pick(a), pick(b), pick(c), pick(d)]);
            rest.iter_mut().zip(last).for_each(|(out, &index)| *out = pick(index));
            first += count;
        }
        are_inside
    }

    fn combine<T: Pod>(&self, updates: &[u8], totals: &mut [u8], function: impl Fn(T, T) -> T) {
        let (updates, totals): (&[T], &mut [T]) = (cast_slice(updates), cast_slice_mut(totals));
        self.each(&mut |first, starts| match self.len {
            1 => {
                for (&start, &update) in starts.iter().zip(&updates[first..]) {
                    if let Some(total) = totals.get_mut(start) {
                        *total = function(*total, update);
                    }
                }
            }
            len => {
                let runs = starts.iter().zip(updates[first * len..].chunks(len));
                for (&start, run) in runs.filter(|run| *run.0 != SKIPPED) {
                    let pairs = totals[start..][..len].iter_mut().zip(run);
                    pairs.for_each(|(total, &update)| *total = function(*total, update));
                }
            }
        });
    }

    /// Combines by `kernel`. Short runs that go to different places are collected, and share its call.
    fn by_kernel(&self, kernel: MapKernel, size: usize, updates: &[u8], totals: &mut [u8]) {
        /// The bytes that are collected, and the classes of places that are told apart.
        const ROOM: usize = 512;
        const CLASSES: usize = 2048;
        let width = self.len * size;
        self.each(&mut |first, starts| {
            let updates = &updates[first * width..];
            // Runs that start at other than multiples of their length may overlap.
            let are_apart = self.axes.iter().all(|axis| (axis.1 as usize).is_multiple_of(self.len));
            if width > ROOM / 8 || !are_apart || starts.len() == 1 {
                for (&start, run) in
                    starts.iter().zip(updates.chunks(width)).filter(|it| *it.0 != SKIPPED)
                {
                    kernel.accumulate(&mut totals[start * size..][..width], run);
                }
                return;
            }
            let ([old, new], pick, mut done) =
                (&mut [[0_u64; ROOM / 8]; 2], plane::picker(width), 0);
            while done < starts.len() {
                let mut seen = [0_u64; CLASSES / 64];
                let is_new = |&&start: &&usize| {
                    let (word, bit) = (&mut seen[start % CLASSES / 64], 1 << (start % 64));
                    std::mem::replace(word, *word | bit) & bit == 0
                };
                let count = starts[done..].iter().take(ROOM / width).take_while(is_new).count();
                let (own, len) = (&starts[done..][..count], count * width);
                let (old, new) = (&mut cast_slice_mut(old)[..len], &mut cast_slice_mut(new)[..len]);
                pick(totals, size, own, width, old);
                kernel.run([old, &updates[done * width..][..len], &[]], new);
                for (&start, run) in own.iter().zip(new.chunks(width)).filter(|it| *it.0 != SKIPPED)
                {
                    totals[start * size..][..width].copy_from_slice(run);
                }
                done += count;
            }
        });
    }

    fn replace<const SIZE: usize>(&self, updates: &[u8], out: &mut [u8]) {
        let (updates, out) = (updates.as_chunks::<SIZE>().0, out.as_chunks_mut().0);
        self.each(&mut |first, starts| {
            for (&start, &update) in starts.iter().zip(&updates[first..]) {
                if let Some(out) = out.get_mut(start) {
                    *out = update;
                }
            }
        });
    }

    fn replace_runs(&self, updates: &[u8], out: &mut [u8]) {
        let width = updates.len() / (self.indices.count() / self.axes.len());
        self.each(&mut |first, starts| {
            let runs = starts.iter().zip(updates[first * width..].chunks(width));
            for (&start, run) in runs.filter(|run| *run.0 != SKIPPED) {
                out[start * (width / self.len)..][..width].copy_from_slice(run);
            }
        });
    }

    /// Combines or replaces elements or rows, and leaves out those that are out of range.
    /// Gives `false`, with nothing written, for any other kind of scatter.
    pub fn scatter(
        &self,
        updates: &[u8],
        combine: Option<ScalarOp>,
        target: &mut Target<'_>,
    ) -> bool {
        use ScalarOp::{Add, Max, Min, Or, Sub};
        /// Rows that are longer than this repay the call of a vectorised kernel.
        const SHORT: usize = 8;
        let (element, out) = (target.element, target.bytes());
        match (combine, element, self.len) {
            (Some(Add), F32, _) => self.combine(updates, out, |a: f32, b| a + b),
            (Some(Add), F64, _) => self.combine(updates, out, |a: f64, b| a + b),
            (Some(Add), I32 | U32, _) => self.combine(updates, out, u32::wrapping_add),
            (Some(Add), I64 | U64, _) => self.combine(updates, out, u64::wrapping_add),
            (Some(Add), C64, _) => {
                self.combine(updates, out, |a: [f32; 2], b| [a[0] + b[0], a[1] + b[1]])
            }
            (Some(Sub), F32, _) => self.combine(updates, out, |a: f32, b| a - b),
            (Some(Sub), I32 | U32, _) => self.combine(updates, out, u32::wrapping_sub),
            (Some(Max), I32, _) => self.combine(updates, out, i32::max),
            (Some(Min), I32, _) => self.combine(updates, out, i32::min),
            (Some(Max), F32, _) => self.combine(updates, out, maximum::<f32>),
            (Some(Min), F32, _) => self.combine(updates, out, minimum::<f32>),
            (Some(Add), I8 | U8, _) => self.combine(updates, out, u8::wrapping_add),
            (Some(Add), I16 | U16, ..=SHORT) => self.combine(updates, out, u16::wrapping_add),
            (Some(Add | Or | Max), Bool, _) | (Some(Max), U8, _) => {
                self.combine(updates, out, u8::max)
            }
            (Some(Add), F16, ..=SHORT) => self.combine(updates, out, |a: f16, b| a + b),
            (Some(Add), BF16, ..=SHORT) => self.combine(updates, out, |a: bf16, b| a + b),
            (Some(op), ..) if element.is_plain() => {
                let Ok(kernel) = MapKernel::new(self.isa, op, element, element) else {
                    return false;
                };
                self.by_kernel(kernel, element.size(), updates, out);
            }
            (None, Bool | I8 | U8, 1) => self.replace::<1>(updates, out),
            (None, F16 | BF16 | I16 | U16, 1) => self.replace::<2>(updates, out),
            (None, F32 | I32 | U32, 1) => self.replace::<4>(updates, out),
            (None, F64 | I64 | U64 | C64, 1) => self.replace::<8>(updates, out),
            (None, ..) if element.is_plain() => self.replace_runs(updates, out),
            _ => return false,
        }
        true
    }
}

/// Gathers elements or rows. Gives `false`, perhaps with a part of the target written, if this is
/// another kind of gather or an index must be reported.
pub(super) fn gather(
    isa: Isa,
    pool: &Pool,
    x: &Operand<'_>,
    indices: &Operand<'_>,
    axes: &[usize],
    out_of_range: OutOfRange,
    target: &mut Target<'_>,
) -> bool {
    let runs = Runs::of(isa, x.shape, target.shape, indices, axes, out_of_range);
    let Some(runs) = runs.filter(|_| x.element.is_plain()) else { return false };
    let (count, width) = (target.count() / runs.len, runs.len * x.element.size());
    let threads = if target.count() < THREAD_SHARE { 1 } else { pool.threads() };
    let unit = if indices.shape[0] < target.shape[0] { runs.per_batch } else { 1 };
    let (each, are_inside) =
        (count.div_ceil(threads).next_multiple_of(unit), AtomicBool::new(true));
    pool.chunks(target.bytes(), each * width, |part, out| {
        are_inside.fetch_and(runs.look_up(x, part * each, out), Relaxed);
    });
    are_inside.into_inner() || out_of_range == OutOfRange::Skip
}
