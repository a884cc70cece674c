//! Rounds weights to integers and scales.

use std::iter::zip;
use std::ops::Range;

use opsmith_diagnostics::Diagnostic;
use opsmith_ir::Elements;
use opsmith_tensor::Tensor;

/// The lengths of a block of four-bit weights, of which the first that divides their axis is taken.
const BLOCKS: [usize; 3] = [32, 16, 8];

/// The levels that are tried for the weight of the greatest magnitude in such a block. Only -8 is at the end of
/// the range, so the scale takes the sign that puts the weight on that side.
const FOUR_BIT_ENDS: [f32; 6] = [-8.0, -7.0, -7.5, -8.4, -8.8, -9.3];

/// Which weights share a scale.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Grouping {
    /// The weights' shape, with an axis cut in two if there are blocks.
    shape: Vec<usize>,
    /// The same with 1 for each axis along which one scale holds.
    scales: Vec<usize>,
    has_four_bits: bool,
}

/// Weights as `integers * scales`.
#[derive(Clone)]
pub(super) struct Rounded {
    pub integers: Elements,
    pub scales: Elements,
}

impl Grouping {
    /// Eight bits, with one scale along all of `summed`.
    pub fn bytes(shape: &[usize], summed: &[usize]) -> Self {
        let size = |axis| if summed.contains(&axis) { 1 } else { shape[axis] };
        let scales = (0..shape.len()).map(size).collect();
        Self { shape: shape.to_vec(), scales, has_four_bits: false }
    }

    /// Four bits, with a scale for each block along `axis`, if blocks divide it.
    pub fn blocks(shape: &[usize], axis: usize) -> Option<Self> {
        let block = BLOCKS.into_iter().find(|&block| shape[axis].is_multiple_of(block))?;
        let cut =
            |inner| [&shape[..axis], &[shape[axis] / block, inner], &shape[axis + 1..]].concat();
        Some(Self { shape: cut(block), scales: cut(1), has_four_bits: true })
    }

    /// The bytes that such weights take in a running program.
    pub fn memory(&self) -> usize {
        let [weights, scales] = [&self.shape, &self.scales].map(|it| it.iter().product::<usize>());
        weights / if self.has_four_bits { 2 } else { 1 } + 4 * scales
    }

    /// Calls `visit` with each run of weights that have one scale, or a scale each, and with those scales' places.
    fn each_row(&self, mut visit: impl FnMut(Range<usize>, Range<usize>)) {
        let (Some((&len, outer)), Some(&own)) = (self.shape.split_last(), self.scales.last())
        else {
            return;
        };
        for row in 0..outer.iter().product() {
            let (mut rest, mut first, mut stride) = (row, 0, own);
            for (&size, &scales) in zip(outer, &self.scales).rev() {
                first += rest % size % scales * stride;
                (rest, stride) = (rest / size, stride * scales);
            }
            visit(row * len..(row + 1) * len, first..first + own);
        }
    }

    /// Calls `visit` with each weight and with the item of `groups` that goes with its scale.
    fn each<T>(&self, weights: &[f32], groups: &mut [T], mut visit: impl FnMut(f32, &mut T)) {
        self.each_row(|row, places| match &mut groups[places] {
            [only] => weights[row].iter().for_each(|&weight| visit(weight, only)),
            own => zip(&weights[row], own).for_each(|(&weight, group)| visit(weight, group)),
        });
    }

    /// The weights must be finite. With eight bits, each is off by at most 1/254 of the largest that has its scale.
    pub fn round(&self, weights: &[f32]) -> Result<Rounded, Diagnostic> {
        let mut extremes = vec![0.0_f32; self.scales.iter().product()];
        self.each(weights, &mut extremes, |weight, extreme| {
            if weight.abs() > extreme.abs() {
                *extreme = weight;
            }
        });
        let (mut scales, limits) = match self.has_four_bits {
            true => (self.four_bit_scales(weights, &extremes), [-8.0, 7.0]),
            false => (extremes.iter().map(|it| it.abs() / 127.0).collect(), [-127.0, 127.0]),
        };
        let mut integers = Vec::with_capacity(weights.len());
        // Zeros give 0 / 0, which the cast makes 0.
        self.each(weights, &mut scales, |weight, scale| {
            integers.push(level(weight, *scale, limits) as i8)
        });
        Ok(Rounded {
            integers: Elements::from_tensor(Tensor::new(&self.shape, integers)?)?,
            scales: Elements::from_tensor(Tensor::new(&self.scales, scales)?)?,
        })
    }

    /// For each block, the scale with the least squared error among a few.
    fn four_bit_scales(&self, weights: &[f32], extremes: &[f32]) -> Vec<f32> {
        let trial = |extreme: &f32| FOUR_BIT_ENDS.map(|end| (extreme / end, 0.0_f32));
        let mut trials = Vec::from_iter(extremes.iter().map(trial));
        self.each(weights, &mut trials, |weight, trials| {
            for (scale, error) in trials {
                let miss = weight / *scale - level(weight, *scale, [-8.0, 7.0]);
                *error += miss * miss;
            }
        });
        let best = |trials: [(f32, f32); FOUR_BIT_ENDS.len()]| {
            let cost = |(scale, error): (f32, f32)| f64::from(scale).powi(2) * f64::from(error);
            trials.into_iter().fold(trials[0], |a, b| if cost(b) < cost(a) { b } else { a }).0
        };
        trials.into_iter().map(best).collect()
    }
}

fn level(weight: f32, scale: f32, [least, greatest]: [f32; 2]) -> f32 {
    (weight / scale).round().clamp(least, greatest)
}
