//! Evens out the channels of a product's input.
//!
//! In a transformer a few channels are far larger than the rest in every row, and would leave those few levels.
//! Dividing such a channel by a factor, and multiplying its weights by the same, shares the loss between the two.

use std::iter::zip;
use std::sync::Arc;

use opsmith_tensor::Tensor;

/// Unless some channel needs this factor, none gets one.
const WORTH_A_PRODUCT: f32 = 2.0;

/// The greatest magnitude in each channel.
#[derive(Default)]
pub(super) struct Peaks(Vec<f32>);

/// A factor of at least 1 for each channel. It holds their bits, so that it can be part of a key.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Balance(Arc<[u32]>);

impl Peaks {
    /// Takes in `values`, in which the channels take turns with `run` consecutive values each.
    pub fn add(&mut self, values: &[f32], channels: usize, run: usize) {
        self.0.resize(channels, 0.0);
        for (run, channel) in zip(values.chunks(run), (0..channels).cycle()) {
            self.0[channel] = run.iter().fold(self.0[channel], |peak, it| peak.max(it.abs()));
        }
    }

    /// Each peak over the median, or `None` if all are zero.
    fn relative(&self) -> Option<impl Iterator<Item = f32>> {
        let mut sorted = Vec::from_iter(self.0.iter().copied().filter(|&peak| peak > 0.0));
        sorted.sort_by(f32::total_cmp);
        let median = *sorted.get(sorted.len() / 2)?;
        Some(self.0.iter().map(move |peak| peak / median))
    }

    /// A channel that stands out more in the input than in the `weights` comes to stand out alike in both. No
    /// channel is enlarged, since other data may fill it more.
    pub fn balance(&self, weights: &Self) -> Option<Balance> {
        let factor = |(own, weight): (f32, f32)| {
            if own > 1.0 { (own / weight).sqrt().clamp(1.0, own) } else { 1.0 }
        };
        let factors = Vec::from_iter(zip(self.relative()?, weights.relative()?).map(factor));
        let helps = factors.iter().any(|&factor| factor >= WORTH_A_PRODUCT);
        helps.then(|| Balance(factors.into_iter().map(f32::to_bits).collect()))
    }
}

impl Balance {
    fn factors(&self) -> impl Iterator<Item = f32> + Clone {
        self.0.iter().map(|&bits| f32::from_bits(bits))
    }

    /// What the input is multiplied by.
    pub fn for_input(&self) -> Tensor {
        Tensor::vector(self.factors().map(f32::recip).collect())
    }

    /// The weights times the factors, each of which holds for `run` consecutive ones.
    pub fn for_weights(&self, weights: &[f32], run: usize) -> Vec<f32> {
        let runs = zip(weights.chunks(run), self.factors().cycle());
        runs.flat_map(|(run, factor)| run.iter().map(move |weight| weight * factor)).collect()
    }
}
