use opsmith_kernels::convolve::{Convolver, Filter, Geometry};
use opsmith_kernels::plain;
use opsmith_tensor::primitive::Convolution;
use opsmith_tensor::{ElementType, Tensor};

use super::*;

/// A convolution with its data.
pub(super) struct Case {
    shape: Vec<usize>,
    convolution: Convolution,
    pub geometry: Geometry,
    pub input: Vec<f32>,
    pub filter: Vec<f32>,
}

impl Case {
    pub fn new(shape: &[usize], axes: &[WindowAxis], groups: usize, channels: usize) -> Self {
        let convolution = Convolution { axes: axes.to_vec(), groups };
        let geometry = Geometry::new(shape, &convolution, channels);
        let (input, filter) =
            (integers(geometry.input_len(), 5), integers(geometry.filter_len(), 6));
        Self { shape: shape.to_vec(), convolution, geometry, input, filter }
    }

    pub fn sums(&self) -> Vec<f32> {
        self.sums_and_sizes().into_iter().map(|[sum, _]| sum as f32).collect()
    }

    /// For each output, the sum of its terms and that of their sizes.
    pub fn sums_and_sizes(&self) -> Vec<[f64; 2]> {
        let (spatial, groups) = (&self.shape[1..self.shape.len() - 1], self.convolution.groups);
        let (channels_in, channels_out) =
            (self.geometry.channels_in(), self.geometry.channels_out());
        let (depth, image_len) =
            (channels_in / groups, spatial.iter().product::<usize>() * channels_in);
        let (windows, mut sums) = (taps_of(spatial, &self.convolution.axes), Vec::new());
        for (image, window) in
            (0..self.shape[0]).flat_map(|image| windows.iter().map(move |w| (image, w)))
        {
            for channel in 0..channels_out {
                let (mut sum, mut size) = (0.0, 0.0);
                for (tap, place) in window.iter().enumerate() {
                    let Some(place) = place else { continue };
                    let start = image * image_len
                        + place * channels_in
                        + channel / (channels_out / groups) * depth;
                    for at in 0..depth {
                        let weight = self.filter[(tap * depth + at) * channels_out + channel];
                        let term = self.input[start + at] as f64 * weight as f64;
                        (sum, size) = (sum + term, size + term.abs());
                    }
                }
                sums.push([sum, size]);
            }
        }
        sums
    }

    /// Checks the filter as it is and packed with a scale.
    fn check(&self, steps: Steps) {
        let (sums, channels) = (self.sums(), self.geometry.channels_out());
        let scale: Vec<f32> = (0..channels).map(|channel| [1.0, -0.5, 2.0][channel % 3]).collect();
        let scaled: Vec<f32> = sums.iter().zip(scale.iter().cycle()).map(|(a, b)| a * b).collect();
        let ending = Ending::new(steps, channels, sums.len());
        for (isa, pool) in machines() {
            let (convolver, mut out) =
                (Convolver::new(isa, self.geometry.clone()), ending.output());
            convolver.run(
                pool,
                Activations::F32(&self.input),
                Filter::Plain(&self.filter),
                &mut out,
                &ending.epilogue(),
            );
            assert_near(&out, &ending.all(&sums), 0.0, isa);

            let (convolver, mut out) =
                (Convolver::new(isa, self.geometry.clone()).for_packed(), ending.output());
            let packed =
                convolver.pack(pool, &Tensor::vector(self.filter.clone()), Some(&scale), None);
            convolver.run(
                pool,
                Activations::F32(&self.input),
                Filter::Packed(&packed),
                &mut out,
                &ending.epilogue(),
            );
            assert_near(&out, &ending.all(&scaled), 0.0, isa);
        }
    }
}

pub(super) fn square(size: usize, stride: usize, [before, after]: [usize; 2]) -> [WindowAxis; 2] {
    [WindowAxis { size, stride, dilation: 1, before, after }; 2]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_convolution_equals_a_plain_loop(
        axes in prop::collection::vec((0..9_usize, window_axis()), 0..4),
        [batch, groups, group_in] in [1..3_usize, 1..4_usize, 0..6_usize],
        group_out in prop_oneof![1..4_usize, 1..40_usize],
        steps in steps(),
    ) {
        let (spatial, axes): (Vec<_>, Vec<_>) = axes.into_iter().unzip();
        let shape = [&[batch], &spatial[..], &[groups * group_in]].concat();
        let case = Case::new(&shape, &axes, groups, groups * group_out);
        case.check(steps);

        for element in [ElementType::I16, ElementType::I32, ElementType::F64] {
            let typed = |values: &[f32]| {
                Tensor::from_i64s(element, &[values.len()], &Vec::from_iter(values.iter().map(|&x| x as i64))).unwrap()
            };
            let (operands, sums) = ([typed(&case.input), typed(&case.filter)], case.sums());
            for (isa, pool) in machines() {
                let (operands, mut out) = (operands.each_ref().map(Tensor::bytes), typed(&vec![1.0; sums.len()]));
                plain::convolve(isa, pool, element, &case.geometry, operands, out.bytes_mut());
                prop_assert_eq!(out, typed(&sums));
            }
        }
    }

    #[test]
    fn depthwise_convolutions_equal_a_plain_loop(
        [batch, height, width, channels] in [1..3_usize, 1..9_usize, 1..36_usize, 1..80_usize],
        (size, stride) in (prop::sample::select(&[2, 3, 5, 7][..]), 1..3_usize),
        padding in [0..4_usize, 0..4_usize],
        steps in steps(),
    ) {
        let axes = square(size, stride, padding);
        Case::new(&[batch, height, width, channels], &axes, channels, channels).check(steps);
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn three_by_three_filters_equal_a_plain_loop(
        [batch, height, width] in [1..3_usize, 3..20_usize, 3..20_usize],
        [channels_in, channels_out] in [16..50_usize, 16..90_usize],
        padding in [0..3_usize, 0..3_usize],
        steps in steps(),
    ) {
        Case::new(&[batch, height, width, channels_in], &square(3, 1, padding), 1, channels_out).check(steps);
    }
}

#[test]
fn deep_convolutions_equal_a_plain_loop() {
    let steps = Steps { bias: true, addend: 2, clamp: Some([-99.0, 99.0]), then: true };
    for (shape, size, stride) in [
        ([1, 9, 9, 70], 1, 2),
        ([1, 11, 13, 3], 7, 2),
        ([1, 9, 9, 61], 3, 2),
        ([1, 7, 7, 80], 3, 1),
        ([1, 14, 15, 67], 3, 1),
    ] {
        Case::new(&shape, &square(size, stride, [size / 2; 2]), 1, 70).check(steps);
    }
}

#[test]
fn vast_padding_takes_no_memory() {
    let far = WindowAxis { size: 2, stride: 1 << 40, dilation: 1, before: 1 << 40, after: 1 << 40 };
    let steps = Steps { bias: true, addend: 1, clamp: None, then: true };
    Case::new(&[1, 3, 3, 2], &[far; 2], 1, 3).check(steps);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn long_lines_of_few_channels_equal_a_plain_loop(
        [batch, height, channels] in [1..3_usize, 1..4_usize, 1..5_usize],
        width in prop_oneof![6 => 48..150_usize, 1 => 3070..3130_usize],
        (size, dilation) in prop_oneof![6 => (1..6_usize, 1..3_usize), 1 => (Just(140), Just(1))],
        vertical in window_axis(),
        steps in steps(),
    ) {
        let horizontal = WindowAxis { size, stride: 1, dilation, before: size / 2, after: size };
        Case::new(&[batch, height, width, channels], &[vertical, horizontal], channels, channels).check(steps);
    }
}
