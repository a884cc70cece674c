//! Depthwise convolution of very few channels, such as a blur or a filter on sound.
//!
//! The channels would not fill a vector. But where windows move by one pixel, a tap of a whole line
//! of them is one run of the input, and vectors lie along that.

use super::direct::Direct;
use super::{Geometry, Layer};
use crate::gemm::PARALLEL_CYCLES;
use crate::gemm::microkernel::LONGEST_SUM;
use crate::gemm::narrow::Activations;
use crate::{Epilogue, Pool, autovectorised, with_scratch};

const MOST_CHANNELS: usize = 4;

/// The elements that are summed together: whole pixels, and whole vectors.
const RUN: usize = 48;

/// The most runs between two epilogues.
const RUNS_AT_ONCE: usize = 64;

pub(super) struct Lines {
    pub direct: Direct,
    /// Where each tap lies behind the start of its window.
    offsets: Vec<usize>,
}

impl Lines {
    /// `None` unless a depthwise convolution has few channels, long lines and not too many taps.
    pub fn new(geometry: &Geometry) -> Option<Self> {
        let channels = geometry.channels_in;
        let suits = channels <= MOST_CHANNELS && geometry.depth() <= 32 * LONGEST_SUM;
        let direct = suits.then(|| Direct::new(geometry))??;
        let &(pixels, step) = direct.rows.last()?;
        let offsets = direct.segments.iter().flat_map(|&at| at..at + direct.depth).collect();
        (step == channels && pixels * channels >= RUN).then_some(Self { direct, offsets })
    }

    pub fn run(&self, pool: &Pool, layer: &Layer<'_>, input: Activations<'_>, out: &mut [f32]) {
        let (isa, channels) = (layer.convolver.isa, layer.convolver.geometry.channels_in);
        let along_run = |pixel: &[f32]| std::array::from_fn::<_, RUN, _>(|at| pixel[at % channels]);
        let bias = layer.epilogue.bias.map(along_run);
        let epilogue = Epilogue { bias: bias.as_ref().map(|it| &it[..]), ..layer.epilogue };
        let (&(pixels, _), outer) = self.direct.rows.split_last().expect("`new` has seen it");
        let line = pixels * channels;
        let start_of = |line: usize| {
            let step = |(rest, start), &(size, stride): &(usize, usize)| {
                (rest / size, start + rest % size * stride)
            };
            outer.iter().rev().fold((line, 0), step).1
        };
        let least = (8 * PARALLEL_CYCLES).div_ceil(line * self.offsets.len());
        let each = (out.len() / line).div_ceil(pool.threads()).max(least);
        with_scratch(self.offsets.len() * RUN, |weights: &mut [f32]| {
            let weights = weights.as_chunks_mut().0;
            for (run, tap) in weights.iter_mut().zip(layer.filter.rows().chunks(channels)) {
                *run = along_run(tap);
            }
            let weights = &*weights;
            self.direct.with_padded(layer, pool, input, &mut |padded| {
                pool.chunks(out, each * line, |part, out| {
                    let mut sums = [0.0; (RUNS_AT_ONCE + 1) * RUN];
                    for (index, out) in (part * each..).zip(out.chunks_mut(line)) {
                        let input = &padded.floats()[start_of(index)..];
                        for (first, out) in (0..)
                            .step_by(RUNS_AT_ONCE * RUN)
                            .zip(out.chunks_mut(RUNS_AT_ONCE * RUN))
                        {
                            // A piece that is too short starts in the one before it.
                            let lead = RUN.saturating_sub(out.len());
                            let sums = &mut sums[..lead + out.len()];
                            autovectorised!(isa, self.sum(&input[first - lead..], weights, sums));
                            epilogue.apply(index * line + first, RUN, &mut sums[lead..], out);
                        }
                    }
                });
            });
        });
    }

    /// Fills `sums`, which has whole pixels and at least a run. The last run overlaps the one before.
    #[inline(always)]
    fn sum(&self, input: &[f32], weights: &[[f32; RUN]], sums: &mut [f32]) {
        for run in 0..sums.len().div_ceil(RUN) {
            let (first, mut totals) = ((run * RUN).min(sums.len() - RUN), [0.0; RUN]);
            for (offsets, weights) in
                self.offsets.chunks(LONGEST_SUM).zip(weights.chunks(LONGEST_SUM))
            {
                let mut held = [0.0; RUN];
                for (offset, weights) in offsets.iter().zip(weights) {
                    let values: &[f32; RUN] =
                        input[first + offset..].first_chunk().expect("a window lies in the input");
                    for lane in 0..RUN {
                        held[lane] += values[lane] * weights[lane];
                    }
                }
                for lane in 0..RUN {
                    totals[lane] += held[lane];
                }
            }
            sums[first..][..RUN].copy_from_slice(&totals);
        }
    }
}
