//! The microkernel of narrow products: a few rows times one panel, for any [`Words`].

use super::Narrow;
use crate::CACHE_LINE;
use crate::gemm::microkernel::{LONGEST_SUM, MAX_VECTORS};
use crate::vector::{MAX_LANES, opaque, prefetch};

/// The most rows in a tile.
pub(super) const MAX_ROWS: usize = 8;

/// The sums of a tile, as the bits of `i32` or `f32`, in rows of [`MAX_VECTORS`] vectors.
#[repr(align(64))]
pub(super) struct Sums(#[allow(dead_code)] [u32; MAX_ROWS * MAX_VECTORS * MAX_LANES]);

/// One way to multiply words of the left operand with vectors of words of a panel.
///
/// # Safety
/// Each method needs the instruction set that its implementation is for, and pointers to what it reads or writes.
pub(super) trait Words {
    const LANES: usize;
    /// The words of the left operand that go with one word of a panel.
    const TURNS: usize = 1;
    /// Whether it widens weights to floats. Those may have scales by block, and meet only a few rows.
    const WIDENS: bool = false;
    type Sum: Copy;
    type Left: Copy;
    type Right: Copy;

    unsafe fn zero(&self) -> Self::Sum;
    /// `word` in every lane, with the bits of `flip` inverted if it holds integers.
    unsafe fn left(&self, word: u32, flip: u32) -> Self::Left;
    unsafe fn right(&self, from: *const u32, turn: usize) -> Self::Right;
    unsafe fn add_products(
        &self,
        sum: Self::Sum,
        left: Self::Left,
        right: Self::Right,
    ) -> Self::Sum;
    unsafe fn add_sums(&self, _: Self::Sum, _: Self::Sum) -> Self::Sum {
        unreachable!("only widened weights have a sum for each turn")
    }
    /// Writes `sum`, times the vector at `scale` unless that is null, to `total`, or with `adds` adds it.
    unsafe fn keep(&self, sum: Self::Sum, scale: *const f32, total: *mut u32, adds: bool);
}

/// A panel, and the rows that meet it next.
#[derive(Clone, Copy)]
pub(super) struct Tile<'a> {
    /// Those that a short tile lacks are repeats of its last.
    pub rows: [*const u8; MAX_ROWS],
    /// The byte at which each segment starts in a row.
    segments: &'a [usize],
    /// The words of the panel that go with a segment.
    words: usize,
    panel: *const u32,
    /// The words that are summed in registers before they join the totals.
    run: usize,
    /// For each run, a row of factors as wide as the panel; or null.
    scales: *const f32,
    flip: u32,
    /// What is prefetched next, and how far that moves with each word.
    ahead: *const u8,
    step: usize,
}

impl<'a> Tile<'a> {
    /// The panel at `column`. In the course of `tiles` calls, it prefetches the bytes that are `ahead`.
    pub fn new(
        right: &Narrow,
        column: usize,
        segments: &'a [usize],
        words: usize,
        ahead: (*const u8, usize),
        tiles: usize,
    ) -> Self {
        let panels = &*right.panels;
        let (scales, per_word) =
            (panels.scales(column).filter(|_| panels.blocks() > 1), panels.format.per_word());
        let run = match scales {
            Some(_) => panels.block / per_word,
            None if panels.format == super::Format::Int8 => usize::MAX,
            None if panels.format.is_widened() => LONGEST_SUM / per_word,
            None => LONGEST_SUM,
        };
        Self {
            rows: [std::ptr::null(); MAX_ROWS],
            segments,
            words,
            panel: panels.panel(column).as_ptr(),
            run,
            scales: scales.map_or(std::ptr::null(), <[f32]>::as_ptr),
            flip: if panels.arithmetic.flips(right.coding) { 0x8080_8080 } else { 0 },
            ahead: ahead.0,
            step: ahead.1.div_ceil((tiles * panels.words()).max(1)).min(CACHE_LINE),
        }
    }

    /// Writes the sums of the first `ROWS` rows.
    ///
    /// # Safety
    /// The rows must be readable, the panel must be `VECTORS` wide, and the processor must suit `A`.
    #[inline(always)]
    #[allow(clippy::needless_range_loop)]
    pub unsafe fn sums<A: Words, const ROWS: usize, const VECTORS: usize>(
        &mut self,
        with: &A,
        totals: *mut u32,
    ) {
        /// How many bytes ahead a panel is prefetched that so few rows meet that they wait for it.
        const NEAR: usize = 2048;
        const MOST_PARTS: usize = 4;
        // With few sums, each multiply-add would wait for the one before. So turns have sums of their own. Halves of
        // bytes take longer to widen, and so need fewer.
        let wanted = if A::TURNS == 8 { 4 } else { 8 };
        let apart = if A::WIDENS {
            (wanted / (ROWS * VECTORS)).clamp(1, A::TURNS.min(MOST_PARTS))
        } else {
            1
        };
        let Self { rows, mut panel, mut scales, flip, mut ahead, step, .. } = *self;
        let (mut segments, mut at, mut left_in_segment) = (self.segments.iter(), 0, 0);
        let (mut left_in_all, mut adds) = (self.segments.len() * self.words, false);
        // SAFETY: the caller's promise.
        unsafe {
            loop {
                let mut parts = [[[with.zero(); VECTORS]; ROWS]; MOST_PARTS];
                let mut left_in_run = left_in_all.min(self.run);
                left_in_all -= left_in_run;
                while left_in_run > 0 {
                    if left_in_segment == 0 {
                        (at, left_in_segment) = (*segments.next().unwrap_unchecked(), self.words);
                    }
                    let count = left_in_run.min(left_in_segment);
                    (left_in_run, left_in_segment) = (left_in_run - count, left_in_segment - count);
                    let end = at + count * 4 * A::TURNS;
                    while at != end {
                        if const { ROWS <= 2 || A::WIDENS } {
                            for line in 0..(VECTORS * A::LANES * 4).div_ceil(CACHE_LINE) {
                                prefetch(panel.cast::<u8>().wrapping_add(NEAR + line * CACHE_LINE));
                            }
                        } else {
                            prefetch(ahead);
                            ahead = ahead.wrapping_add(step);
                        }
                        for turn in 0..A::TURNS {
                            let (mut right, sums) =
                                ([with.right(panel, turn); VECTORS], &mut parts[turn % apart]);
                            for vector in 1..VECTORS {
                                right[vector] = with.right(panel.add(vector * A::LANES), turn);
                            }
                            for row in 0..ROWS {
                                let left = with.left(
                                    rows[row].add(at + 4 * turn).cast::<u32>().read_unaligned(),
                                    flip,
                                );
                                for vector in 0..VECTORS {
                                    sums[row][vector] =
                                        with.add_products(sums[row][vector], left, right[vector]);
                                }
                            }
                        }
                        (at, panel) = (opaque(at + 4 * A::TURNS), panel.add(VECTORS * A::LANES));
                    }
                }
                for row in 0..ROWS {
                    for vector in 0..VECTORS {
                        let scale = if A::WIDENS && !scales.is_null() {
                            scales.add(vector * A::LANES)
                        } else {
                            std::ptr::null()
                        };
                        let mut sum = parts[0][row][vector];
                        for part in 1..apart {
                            sum = with.add_sums(sum, parts[part][row][vector]);
                        }
                        with.keep(
                            sum,
                            scale,
                            totals.add((row * MAX_VECTORS + vector) * A::LANES),
                            adds,
                        );
                    }
                }
                if left_in_all == 0 {
                    self.ahead = ahead;
                    return;
                }
                (scales, adds) =
                    (if scales.is_null() { scales } else { scales.add(VECTORS * A::LANES) }, true);
            }
        }
    }
}
