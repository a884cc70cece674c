//! Gathers the values that a layer's input takes, and picks the range that its bytes span.

use super::Ranges;

/// A narrower range than this holds only zeros, for all that `f32` can tell.
const NARROWEST: f64 = 1e-30;

/// An end is tried at this many fractions of its extreme.
const FRACTIONS: u32 = 64;

/// A byte `q` stands for `(q - zero) * step`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Grid {
    pub step: f32,
    pub zero: u8,
}

/// Counts values by their first 16 bits. So it needs no range beforehand, and a bin is under 1% of its value wide.
#[derive(Default)]
pub(super) struct Histogram {
    counts: Vec<u64>,
    /// They are widened to hold zero.
    extremes: [f32; 2],
}

impl Histogram {
    pub fn is_empty(&self) -> bool {
        self.counts.is_empty()
    }

    /// Fails with the first value that is not finite.
    pub fn add(&mut self, values: &[f32]) -> Result<(), f32> {
        if self.is_empty() && !values.is_empty() {
            self.counts = vec![0; 1 << 16];
        }
        let (counts, [least, greatest]) = (&mut self.counts[..], &mut self.extremes);
        for &value in values {
            counts[(value.to_bits() >> 16) as usize] += 1;
            if !(*least <= value && value <= *greatest) {
                if !value.is_finite() {
                    return Err(value);
                }
                (*least, *greatest) = (least.min(value), greatest.max(value));
            }
        }
        Ok(())
    }

    /// The middle and the count of each bin that is in use, in ascending order. Zeros are left out, since every
    /// grid has them exactly.
    fn bins(&self) -> Vec<(f64, f64)> {
        let [least, greatest] = self.extremes;
        let keys = (0x8001..=0xffff_u32).rev().chain(1..=0x7fff);
        let used = keys.filter_map(|key| Some((key, *self.counts.get(key as usize)?)));
        let bin = |(key, count): (u32, u64)| {
            (f32::from_bits(key << 16 | 0x8000).clamp(least, greatest).into(), count as f64)
        };
        used.filter(|it| it.1 > 0).map(bin).collect()
    }

    pub fn grid(&self, ranges: Ranges) -> Grid {
        let (bins, extremes) = (self.bins(), self.extremes.map(f64::from));
        let [low, high] = match ranges {
            Ranges::Extremes => extremes,
            Ranges::Percentile(kept) => percentiles(&bins, kept),
            Ranges::LeastError => least_error(&bins, extremes),
        };
        // An input that was always zero may not be so for other data.
        let [low, high] = if high - low < NARROWEST { [-1.0, 1.0] } else { [low, high] };
        let step = (high - low) / 255.0;
        Grid { step: step as f32, zero: (-low / step).round() as u8 }
    }
}

fn percentiles(bins: &[(f64, f64)], kept: f64) -> [f64; 2] {
    let cut = bins.iter().map(|it| it.1).sum::<f64>() * (1.0 - kept / 100.0);
    let end = |bins: &mut dyn Iterator<Item = &(f64, f64)>| {
        let mut passed = 0.0;
        let reaches = |&(value, count): &(f64, f64)| {
            passed += count;
            (passed > cut).then_some(value)
        };
        bins.filter_map(reaches).next().unwrap_or(0.0)
    };
    [end(&mut bins.iter()).min(0.0), end(&mut bins.iter().rev()).max(0.0)]
}

/// Moves each end in turn to where clipping and rounding together lose least.
fn least_error(bins: &[(f64, f64)], extremes: [f64; 2]) -> [f64; 2] {
    let error = |[low, high]: [f64; 2]| -> f64 {
        let rounding = ((high - low) / 255.0).powi(2) / 12.0;
        let clipped = |value: f64| (value - value.clamp(low, high)).powi(2);
        bins.iter().map(|&(value, count)| count * (rounding + clipped(value))).sum()
    };
    let (mut best, mut least) = (extremes, error(extremes));
    for side in [1, 0, 1].into_iter().filter(|&side| extremes[side] != 0.0) {
        for fraction in 1..=FRACTIONS {
            let mut ends = best;
            ends[side] = extremes[side] * f64::from(fraction) / f64::from(FRACTIONS);
            let error = error(ends);
            if error < least {
                (best, least) = (ends, error);
            }
        }
    }
    best
}
