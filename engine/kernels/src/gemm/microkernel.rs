//! The microkernel: a tile of a few rows times a panel of a few vectors, summed in registers.
//!
//! The left operand is never packed: its elements are broadcast from where they lie. A row may come
//! in segments, which for a convolution are the taps of the filter.

use std::mem::MaybeUninit;
use std::ptr::null;

use fearless_simd::prelude::*;

use crate::vector::{Floats, MAX_LANES, Vectors, opaque, prefetch};
use crate::{CACHE_LINE, Isa, with_simd};

/// The most vectors across a panel.
pub(crate) const MAX_VECTORS: usize = 4;

/// The most rows in a tile: each takes a general register.
const MAX_ROWS: usize = 8;

/// The most products that are added one after another. Each addition may round, and the accuracy
/// contract allows a term 167 roundings in all.
pub(crate) const LONGEST_SUM: usize = 128;

/// How many rows fit the registers beside one row of the panel and a broadcast.
const fn rows_for<S: Vectors>(vectors: usize) -> usize {
    let rows = (S::REGISTERS - vectors - 1) / vectors;
    let most = if S::IS_EMULATED { MAX_ROWS / 2 } else { MAX_ROWS };
    if rows < most { rows } else { most }
}

/// The rows in a whole tile of a panel of `width` columns.
pub(crate) fn tile_rows(isa: Isa, width: usize) -> usize {
    fn of<S: Vectors>(_: S, width: usize) -> usize {
        rows_for::<S>(width.div_ceil(S::LANES))
    }
    with_simd!(isa, simd => of(simd, width))
}

/// Whether `rows` should take two panels of `width` columns at once. With one, they have so few sums
/// that each multiply-add waits for the one before.
pub(crate) fn takes_two_panels(isa: Isa, rows: usize, width: usize) -> bool {
    registers(isa) < 32
        && 2 * width == MAX_VECTORS * isa.lanes()
        && rows <= tile_rows(isa, 2 * width)
}

pub(crate) fn registers(isa: Isa) -> usize {
    fn of<S: Vectors>(_: S) -> usize {
        S::REGISTERS
    }
    with_simd!(isa, simd => of(simd))
}

/// One call of the microkernel, which takes any number of rows, a tile at a time, and one panel:
/// `out = clamp(left * panel * scale + bias + addend)`.
#[derive(Clone, Copy)]
pub(crate) struct Microkernel<'a> {
    pub rows: usize,
    /// At most [`MAX_VECTORS`] vectors, of which the last may be partial.
    pub columns: usize,
    pub left: *const f32,
    /// Where each row starts in `left`; if null, rows are `left_stride` apart.
    pub starts: *const usize,
    pub left_stride: usize,
    /// Where each segment starts in a row.
    pub segments: &'a [usize],
    /// The elements in a segment.
    pub depth: usize,
    /// One row of whole vectors for each element of each segment.
    pub panel: *const f32,
    pub panel_stride: usize,
    /// If it takes [two panels](takes_two_panels): the elements between a row of the first and that of the second.
    pub gap: usize,
    pub out: *mut f32,
    pub out_stride: usize,
    /// For each column. May be null.
    pub scale: *const f32,
    /// For each column. May be null.
    pub bias: *const f32,
    /// Laid out like `out`. May be null, or `out` itself.
    pub addend: *const f32,
    pub clamp: Option<[f32; 2]>,
    /// Two runs that will be needed next, which are prefetched at an even pace during the work.
    pub ahead: [*const f32; 2],
    /// The elements in each of them.
    pub ahead_len: usize,
    /// Whether the rows are so few that they wait for the panel, whose every line is then prefetched.
    pub is_thin: bool,
    /// How many products are added in a row before the registers start again from zero. Not 0.
    pub longest_sum: usize,
}

impl Microkernel<'_> {
    /// No work, for the fields that a caller does not need.
    pub const EMPTY: Self = Self {
        rows: 0,
        columns: 0,
        left: null(),
        starts: null(),
        left_stride: 0,
        segments: &[0],
        depth: 0,
        panel: null(),
        panel_stride: 0,
        gap: 0,
        out: std::ptr::null_mut(),
        out_stride: 0,
        scale: null(),
        bias: null(),
        addend: null(),
        clamp: None,
        ahead: [null(); 2],
        ahead_len: 0,
        is_thin: false,
        longest_sum: LONGEST_SUM,
    };

    /// Where a row starts.
    ///
    /// # Safety
    /// There must be such a row.
    #[inline(always)]
    unsafe fn row_start(&self, row: usize) -> *const f32 {
        self.left.wrapping_add(match self.starts.is_null() {
            true => row * self.left_stride,
            // SAFETY: the caller's promise.
            false => unsafe { *self.starts.add(row) },
        })
    }

    /// Prefetches `len` elements from `start` as two halves, since memory serves two streams faster
    /// than one.
    pub fn look_ahead(&mut self, start: *const f32, len: usize) {
        (self.ahead, self.ahead_len) = ([start, start.wrapping_add(len / 2)], len / 2);
    }

    /// # Safety
    /// All that the fields describe, but for `ahead`, must be readable. `out` must be writable,
    /// apart from all else that is read, and used by no other thread.
    pub unsafe fn run(&self, isa: Isa) {
        // SAFETY: the caller's promise.
        with_simd!(isa, simd => unsafe { self.run_with(simd) });
    }

    /// Splits the rows into tiles whose heights differ by at most one, so that none is thin.
    #[inline(always)]
    unsafe fn run_with<S: Vectors>(&self, simd: S) {
        let vectors = self.columns.div_ceil(S::LANES);
        let tiles = self.rows.div_ceil(rows_for::<S>(vectors));
        let (height, taller) = (self.rows / tiles, self.rows % tiles);
        let steps = (tiles * self.segments.len() * (self.depth / UNROLL)).max(1);
        let mut ahead = Ahead {
            next: if self.ahead_len == 0 { [self.panel; 2] } else { self.ahead },
            step: self.ahead_len.div_ceil(steps).min(lines_per_step::<S>() * LINE),
        };
        let mut totals = MaybeUninit::<Totals>::uninit();
        let totals = totals.as_mut_ptr().cast::<f32>();
        let runs = [(0, height + 1, taller), (taller * (height + 1), height, tiles - taller)];
        for (first, height, count) in runs {
            macro_rules! choose {
                ($($vectors:literal)+; $heights:tt) => {
                    match vectors { $($vectors => choose!(@ $vectors $heights),)+ _ => unreachable!() }
                };
                (@ $vectors:literal [$($height:literal)+]) => {
                    match height {
                        $($height => if const { $height <= rows_for::<S>($vectors) } {
                            // SAFETY: these rows are among those that `run` was given.
                            unsafe { self.tiles::<S, $height, $vectors>(simd, first, count, &mut ahead, totals) }
                        })+
                        _ => unreachable!(),
                    }
                };
            }
            if count > 0 {
                choose!(1 2 3 4; [1 2 3 4 5 6 7 8]);
            }
        }
    }

    #[inline(never)]
    unsafe fn tiles<S: Vectors, const ROWS: usize, const VECTORS: usize>(
        &self,
        simd: S,
        first: usize,
        count: usize,
        ahead: &mut Ahead,
        totals: *mut f32,
    ) {
        simd.vectorize(
            #[inline(always)]
            || {
                let mut local = *ahead;
                for tile in 0..count {
                    let first = first + tile * ROWS;
                    // SAFETY: the caller of `run` vouches for every row.
                    unsafe {
                        let sums = self.sums(simd, first, &mut local, totals);
                        self.epilogue::<S, ROWS, VECTORS>(simd, first, sums);
                    }
                }
                *ahead = local;
            },
        );
    }

    /// The lanes of the last of `vectors` that hold columns.
    #[inline(always)]
    fn last_lanes<S: Vectors>(&self, vectors: usize) -> usize {
        self.columns - (vectors - 1) * S::LANES
    }

    /// The products of the rows from `first` on. `totals` points to [`Totals`].
    #[inline(always)]
    #[allow(clippy::needless_range_loop)]
    unsafe fn sums<S: Vectors, const ROWS: usize, const VECTORS: usize>(
        &self,
        simd: S,
        first: usize,
        ahead: &mut Ahead,
        totals: *mut f32,
    ) -> [[Floats<S>; VECTORS]; ROWS] {
        // SAFETY: every access is to a row, column, segment or panel row that the fields describe.
        // The totals are written before they are read.
        unsafe {
            let mut starts = [self.left; ROWS];
            for row in 0..ROWS {
                starts[row] = self.row_start(first + row);
            }
            let (mut panel, stride) = (self.panel, self.panel_stride);
            let may_be_two = const { S::REGISTERS < 32 && VECTORS == MAX_VECTORS };
            let gap = if may_be_two { self.gap } else { 0 };
            let (mut next_segment, mut at, mut left_in_segment) = (self.segments.as_ptr(), 0, 0);
            let (mut left_in_all, mut has_totals) = (self.segments.len() * self.depth, false);
            loop {
                let mut sums = [[simd.splat(0.0); VECTORS]; ROWS];
                let mut left_in_sum = left_in_all.min(self.longest_sum);
                left_in_all -= left_in_sum;
                while left_in_sum > 0 {
                    if left_in_segment == 0 {
                        (at, left_in_segment) = (*next_segment, self.depth);
                        next_segment = next_segment.wrapping_add(1);
                    }
                    let count = left_in_sum.min(left_in_segment);
                    (left_in_sum, left_in_segment) = (left_in_sum - count, left_in_segment - count);
                    let end = at.wrapping_add(count);
                    if const { !S::IS_EMULATED } {
                        while at.wrapping_add(UNROLL) <= end {
                            if self.is_thin {
                                let later = panel.wrapping_add(NEAR);
                                let lines = (UNROLL * VECTORS * S::LANES).div_ceil(LINE);
                                // The later half of the lines is the second panel's.
                                let leap = if gap == 0 {
                                    0
                                } else {
                                    (gap + stride).wrapping_sub(UNROLL * stride)
                                };
                                for line in 0..lines {
                                    let leap = if 2 * line < lines { 0 } else { leap };
                                    prefetch(later.wrapping_add(line * LINE).wrapping_add(leap));
                                }
                            } else {
                                ahead.fetch::<S>();
                            }
                            for step in 0..UNROLL {
                                add_products(
                                    simd,
                                    &mut sums,
                                    &starts,
                                    at.wrapping_add(step),
                                    (panel, gap),
                                );
                                panel = panel.wrapping_add(stride);
                            }
                            at = opaque(at.wrapping_add(UNROLL));
                        }
                    }
                    while at != end {
                        add_products(simd, &mut sums, &starts, at, (panel, gap));
                        (at, panel) = (opaque(at.wrapping_add(1)), panel.wrapping_add(stride));
                    }
                }
                if has_totals {
                    for row in 0..ROWS {
                        for vector in 0..VECTORS {
                            let total = totals.wrapping_add((row * VECTORS + vector) * S::LANES);
                            sums[row][vector] += simd.load(total);
                        }
                    }
                }
                if left_in_all == 0 {
                    return sums;
                }
                for row in 0..ROWS {
                    for vector in 0..VECTORS {
                        let total = totals.wrapping_add((row * VECTORS + vector) * S::LANES);
                        simd.store(total, sums[row][vector]);
                    }
                }
                has_totals = true;
            }
        }
    }

    /// Scales the rows from `first` on, adds the bias and the addend, clamps them and stores them.
    #[inline(always)]
    #[allow(clippy::needless_range_loop)]
    unsafe fn epilogue<S: Vectors, const ROWS: usize, const VECTORS: usize>(
        &self,
        simd: S,
        first: usize,
        mut sums: [[Floats<S>; VECTORS]; ROWS],
    ) {
        let (out, out_stride, last) = (self.out, self.out_stride, self.last_lanes::<S>(VECTORS));
        // SAFETY: every access is to a row and column that the fields describe.
        unsafe {
            if !self.scale.is_null() {
                let scale: [_; VECTORS] = load_row(simd, self.scale, last);
                let bias = match self.bias.is_null() {
                    true => [simd.splat(-0.0); VECTORS],
                    false => load_row(simd, self.bias, last),
                };
                for row in 0..ROWS {
                    for vector in 0..VECTORS {
                        sums[row][vector] = sums[row][vector].mul_add(scale[vector], bias[vector]);
                    }
                }
            } else if !self.bias.is_null() {
                let bias: [_; VECTORS] = load_row(simd, self.bias, last);
                for row in 0..ROWS {
                    for vector in 0..VECTORS {
                        sums[row][vector] += bias[vector];
                    }
                }
            }
            if !self.addend.is_null() {
                for row in 0..ROWS {
                    let from = self.addend.wrapping_add((first + row) * out_stride);
                    let addend: [_; VECTORS] = load_row(simd, from, last);
                    for vector in 0..VECTORS {
                        sums[row][vector] += addend[vector];
                    }
                }
            }
            if let Some(bounds) = self.clamp {
                let (least, greatest) = (simd.splat(bounds[0]), simd.splat(bounds[1]));
                for row in 0..ROWS {
                    for vector in 0..VECTORS {
                        sums[row][vector] = simd.at_least(sums[row][vector], least);
                    }
                }
                if bounds[1] != f32::INFINITY {
                    for row in 0..ROWS {
                        for vector in 0..VECTORS {
                            sums[row][vector] = simd.at_most(sums[row][vector], greatest);
                        }
                    }
                }
            }
            for row in 0..ROWS {
                let to = out.wrapping_add((first + row) * out_stride);
                for vector in 0..VECTORS - 1 {
                    simd.store(to.wrapping_add(vector * S::LANES), sums[row][vector]);
                }
                let to = to.wrapping_add((VECTORS - 1) * S::LANES);
                simd.store_first(to, last, sums[row][VECTORS - 1]);
            }
        }
    }
}

const UNROLL: usize = 4;

/// How many elements ahead a stream from memory is prefetched. Much further is slower.
pub(super) const NEAR: usize = 512;

/// Room for a tile's sums so far, beside those in the registers.
#[repr(align(64))]
struct Totals(#[allow(dead_code)] [f32; MAX_ROWS * MAX_VECTORS * MAX_LANES]);

/// The elements in a cache line.
const LINE: usize = CACHE_LINE / size_of::<f32>();

/// How many lines of each run an unrolled step can prefetch: in all, one for each dozen cycles.
const fn lines_per_step<S: Vectors>() -> usize {
    S::REGISTERS / 16
}

/// How far the two runs of [`Microkernel::ahead`] have been prefetched.
#[derive(Clone, Copy)]
struct Ahead {
    next: [*const f32; 2],
    step: usize,
}

impl Ahead {
    /// Prefetches the share of one unrolled step.
    #[inline(always)]
    fn fetch<S: Vectors>(&mut self) {
        for next in &mut self.next {
            for line in 0..lines_per_step::<S>() {
                prefetch(next.wrapping_add(line * LINE));
            }
            *next = next.wrapping_add(self.step);
        }
    }
}

/// Loads vectors of which the last has only `last` lanes.
#[inline(always)]
unsafe fn load_row<S: Vectors, const VECTORS: usize>(
    simd: S,
    from: *const f32,
    last: usize,
) -> [Floats<S>; VECTORS] {
    let mut row = [simd.splat(0.0); VECTORS];
    for (index, vector) in row.iter_mut().enumerate() {
        let count = if index + 1 == VECTORS { last } else { S::LANES };
        // SAFETY: the caller vouches for these lanes.
        *vector = unsafe { simd.load_first(from.wrapping_add(index * S::LANES), count) };
    }
    row
}

/// Adds the outer product of element `at` of each row and one row of the panel.
#[inline(always)]
#[allow(clippy::needless_range_loop)]
unsafe fn add_products<S: Vectors, const ROWS: usize, const VECTORS: usize>(
    simd: S,
    sums: &mut [[Floats<S>; VECTORS]; ROWS],
    starts: &[*const f32; ROWS],
    at: usize,
    (panel, gap): (*const f32, usize),
) {
    // SAFETY: the caller vouches for the elements and the vectors.
    unsafe {
        let mut right = [simd.splat(0.0); VECTORS];
        for vector in 0..VECTORS {
            let gap = if 2 * vector < VECTORS { 0 } else { gap };
            right[vector] = simd.load(panel.wrapping_add(vector * S::LANES + gap));
        }
        for row in 0..ROWS {
            let left = simd.splat(*starts[row].wrapping_add(at));
            for vector in 0..VECTORS {
                sums[row][vector] = left.mul_add(right[vector], sums[row][vector]);
            }
        }
    }
}
