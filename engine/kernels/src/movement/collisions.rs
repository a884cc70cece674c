//! Scatters that add many floats to one element, such as segment sums and histograms.
//!
//! Adding those one by one in their own type would drift, or stall, so they go into wide totals.
//! The time and the memory for that follow the size of the updates, not that of the target.

use std::collections::HashMap;

use opsmith_diagnostics::Diagnostic;

use crate::elementwise::MapKernel;
use crate::reduce::{IN_ORDER, SKIPPED, WideSums};
use crate::with_scratch;

/// Takes runs of one length that follow each other in the updates: where the first starts there,
/// where each starts in the target, or [`SKIPPED`], and the length.
pub(super) type VisitRuns<'a> = &'a mut dyn FnMut(usize, &[usize], usize);

/// The updates of a scatter that adds or subtracts floats.
pub(super) struct Additions<'a> {
    pub sums: WideSums,
    /// Adds or subtracts in the elements' own type.
    pub kernel: MapKernel,
    pub sign: f64,
    pub element_size: usize,
    pub updates: &'a [u8],
    /// The length of most runs.
    pub usual_len: usize,
    /// Visits all runs in order.
    pub each_run: &'a dyn Fn(VisitRuns<'_>) -> Result<(), Diagnostic>,
}

fn count_each(counts: &mut [u8], starts: &[usize], counter_of: impl Fn(usize) -> usize) {
    for &start in starts.iter().filter(|&&start| start != SKIPPED) {
        let count = &mut counts[counter_of(start)];
        *count = count.saturating_add(1);
    }
}

impl Additions<'_> {
    /// Applies the updates, unless it finds that no element gets more than [`IN_ORDER`] of them.
    /// Says whether it did.
    pub fn add_if_crowded(&self, target: &mut [u8]) -> Result<bool, Diagnostic> {
        let (sums, size) = (self.sums, self.element_size);
        let words = target.len() / size * sums.words;
        if words * size_of::<f64>() > self.updates.len() {
            return self.add_by_pages(target);
        }
        with_scratch(words, |totals| {
            (sums.load)(target, totals);
            (self.each_run)(&mut |from, starts, len| {
                sums.add(totals, &self.updates[from * size..], starts, len, self.sign);
            })?;
            (sums.round)(totals, target);
            Ok(true)
        })
    }

    /// Cuts the target into pages about as long as a run, counts the runs that touch each, and
    /// keeps totals only for the crowded ones.
    fn add_by_pages(&self, target: &mut [u8]) -> Result<bool, Diagnostic> {
        let (sums, size, shift) = (self.sums, self.element_size, self.usual_len.ilog2());
        let len = target.len() / size;
        let pages_of = |start: usize, len: usize| start >> shift..((start + len - 1) >> shift) + 1;
        let elements_of = |page: usize| page << shift..len.min((page + 1) << shift);
        // In a large target, pages share counters. That can only make more of them seem crowded.
        let (pages, runs) = (pages_of(0, len).end, (self.updates.len() / size) >> shift);
        let counters = pages.min(4 * runs.max(1)).next_power_of_two();
        let counter_of = move |page: usize| match pages <= counters {
            true => page,
            false => {
                ((page as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - counters.ilog2()))
                    as usize
            }
        };
        with_scratch(counters, |counts: &mut [u8]| {
            let most = |counts: &[u8]| usize::from(counts.iter().copied().fold(0, u8::max));
            // Seldom is any crowded, and counting only where runs start shows that sooner.
            let mut longest = 1;
            counts.fill(0);
            (self.each_run)(&mut |_, starts, len| {
                longest = longest.max(len);
                count_each(counts, starts, move |start| counter_of(start >> shift));
            })?;
            if most(counts) * ((longest - 1).div_ceil(1 << shift) + 1) <= IN_ORDER {
                return Ok(false);
            }
            if longest > 1 {
                counts.fill(0);
                (self.each_run)(&mut |_, starts, len| {
                    for &start in starts.iter().filter(|&&start| start != SKIPPED) {
                        for counter in pages_of(start, len).map(counter_of) {
                            counts[counter] = counts[counter].saturating_add(1);
                        }
                    }
                })?;
                if most(counts) <= IN_ORDER {
                    return Ok(false);
                }
            }
            let is_crowded = |count: u8| usize::from(count) > IN_ORDER;

            // Where each crowded page starts in `totals`.
            let (mut offsets, mut totals) = (HashMap::new(), Vec::new());
            (self.each_run)(&mut |from, starts, len| {
                for (run, &start) in starts.iter().enumerate().filter(|run| *run.1 != SKIPPED) {
                    for page in pages_of(start, len) {
                        let whole = elements_of(page);
                        let part = start.max(whole.start)..whole.end.min(start + len);
                        let first = from + run * len + (part.start - start);
                        let terms = &self.updates[first * size..][..part.len() * size];
                        if !is_crowded(counts[counter_of(page)]) {
                            self.kernel
                                .accumulate(&mut target[part.start * size..part.end * size], terms);
                            continue;
                        }
                        let offset = *offsets.entry(page).or_insert_with(|| {
                            let offset = totals.len();
                            totals.resize(offset + whole.len() * sums.words, 0.0);
                            (sums.load)(&target[whole.start * size..], &mut totals[offset..]);
                            offset
                        });
                        let starts = [part.start - whole.start];
                        sums.add(&mut totals[offset..], terms, &starts, part.len(), self.sign);
                    }
                }
            })?;
            for (page, offset) in offsets {
                let whole = elements_of(page);
                (sums.round)(&totals[offset..], &mut target[whole.start * size..whole.end * size]);
            }
            Ok(true)
        })
    }
}
