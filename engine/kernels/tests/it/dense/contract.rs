//! The accuracy contract on uneven data: each result is within 1e-5 of the sum of its own terms'
//! sizes.

use opsmith_kernels::Sliding;
use opsmith_kernels::convolve::{Convolver, Filter, Pooling};
use opsmith_kernels::gemm::{Batched, Matrix, Packed, Right, multiply};
use opsmith_kernels::plain;
use opsmith_tensor::primitive::Reducer;
use opsmith_tensor::{Complex32, ElementType, Tensor};

use super::convolutions::{Case, square};
use super::*;

/// Seeded numbers (SplitMix64).
struct Noise(u64);

impl Noise {
    /// In `0..1`.
    fn uniform(&mut self) -> f64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed >> 11) as f64 + 0.5) / (1_u64 << 53) as f64
    }

    fn normal(&mut self) -> f64 {
        (-2.0 * self.uniform().ln()).sqrt() * (std::f64::consts::TAU * self.uniform()).cos()
    }
}

/// A kind of data, laid out as rows of channels. A row of an input is a pixel.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Data {
    Normal,
    Rectified,
    Positive,
    Constant,
    Integers,
    HeavyTails,
    /// A few channels are far larger than the others.
    LargeChannels,
    /// Each channel has a scale of its own.
    ScaledChannels,
    /// Some rows are larger by factors up to 1,000, so that some lie right at any threshold.
    BrightRows,
    /// The same, with all channels of a row equal and positive.
    GreyRows,
    /// Some rows hold a value that stands for "no data", or one that is not finite.
    Missing,
    /// Runs of rows are zero.
    EmptyRegions,
    /// Each row is far smaller than the one before.
    Fading,
    Pruned,
    /// The later rows are zero: in a filter, the later taps.
    Causal,
}

use Data::*;

const INPUTS: &[Data] = &[
    Normal,
    Rectified,
    Positive,
    Constant,
    Integers,
    HeavyTails,
    LargeChannels,
    ScaledChannels,
    BrightRows,
    GreyRows,
    Missing,
    EmptyRegions,
    Fading,
    Pruned,
];
const WEIGHTS: &[Data] =
    &[Normal, Positive, Constant, Integers, HeavyTails, ScaledChannels, BrightRows, Pruned, Causal];

impl Data {
    fn draw(self, len: usize, channels: usize, noise: &mut Noise) -> Vec<f32> {
        let scales: Vec<f64> = (0..channels).map(|_| (3.0 * noise.normal()).exp()).collect();
        let (mut values, rows) = (Vec::with_capacity(len), len / channels);
        for row in 0..rows {
            let (is_rare, chance) = (noise.uniform() < 0.03, noise.uniform());
            let brightness = if is_rare { 1000_f64.powf(chance) } else { 1.0 };
            let markers = [-9999.0, 1e20, f64::INFINITY, f64::NAN];
            values.extend((0..channels).map(|channel| match self {
                Rectified => (noise.normal() + 0.5).max(0.0),
                Positive => noise.uniform(),
                Constant => 0.1,
                Integers => (noise.normal() * 20.0).round() + 100.0,
                HeavyTails => noise.normal() / noise.normal(),
                LargeChannels if channel < 2 => 1.7e7 * (1.0 + noise.uniform()),
                LargeChannels => noise.uniform(),
                ScaledChannels => noise.normal() * scales[channel],
                BrightRows => noise.uniform() * brightness,
                GreyRows => (0.5 + chance) * brightness,
                Missing if is_rare => markers[(chance * 4.0) as usize],
                EmptyRegions if row / 9 % 2 == 0 || row < rows / 2 => 0.0,
                Fading => noise.normal() * 0.1_f64.powi(row as i32 % 24),
                Pruned if noise.uniform() < 0.6 => 0.0,
                Causal if row >= rows * 5 / 9 => 0.0,
                _ => noise.normal(),
            } as f32));
        }
        values
    }
}

/// Panics unless each result is near enough to its sum, given with the sum of its terms' sizes. With
/// `integers`, it must be exact.
#[track_caller]
fn assert_contract(found: &[f32], expected: &[[f64; 2]], integers: bool, what: &str) {
    assert_eq!(found.len(), expected.len());
    for (index, (&found, &[sum, size])) in found.iter().zip(expected).enumerate() {
        let is_exact = !size.is_finite() || (integers && size < f64::from(1 << 24));
        let (found, tolerance) = (f64::from(found), if is_exact { 0.0 } else { 1e-5 * size });
        let is_same = found == sum || (found.is_nan() && sum.is_nan());
        assert!(
            is_same || (found - sum).abs() <= tolerance,
            "{what}: [{index}] is {found}, not {sum} of {size}"
        );
    }
}

fn check_product([rows, depth, columns]: [usize; 3], kinds: [Data; 2], seed: u64) {
    let noise = &mut Noise(seed);
    let left = kinds[0].draw(rows * depth, depth, noise);
    let right = kinds[1].draw(depth * columns, columns, noise);
    let by_columns: Vec<f32> =
        (0..right.len()).map(|at| right[at % depth * columns + at / depth]).collect();
    let expected: Vec<[f64; 2]> = (0..rows * columns)
        .map(|at| {
            let pairs = left[at / columns * depth..]
                .iter()
                .zip(&by_columns[at % columns * depth..][..depth]);
            let terms = pairs.map(|(&x, &w)| x as f64 * w as f64);
            terms.fold([0.0; 2], |[sum, size], term| [sum + term, size + term.abs()])
        })
        .collect();
    let (left, right) = (Matrix::new(&left, rows, depth), Matrix::new(&right, depth, columns));
    let transposed = Matrix::new(&by_columns, columns, depth).transposed();
    for (isa, pool) in machines() {
        let packed = Packed::new(isa, pool, right, None);
        for right in [Right::Matrix(right), Right::Matrix(transposed), Right::Packed(&packed)] {
            let mut out = vec![f32::NAN; rows * columns];
            multiply(isa, pool, left, right, &mut out, columns, &Epilogue::default());
            assert_contract(
                &out,
                &expected,
                kinds == [Integers; 2],
                &format!("{kinds:?} on {isa}"),
            );
        }
    }
}

/// Checks a convolution that adds to what the output holds, and gives its method on each machine.
fn check_convolution(mut case: Case, kinds: [Data; 2], seed: u64) -> Vec<&'static str> {
    let (noise, geometry) = (&mut Noise(seed), case.geometry.clone());
    case.input = kinds[0].draw(geometry.input_len(), geometry.channels_in(), noise);
    case.filter = kinds[1].draw(geometry.filter_len(), geometry.channels_out(), noise);
    let scale: Vec<f32> = (0..geometry.channels_out()).map(|at| [1.0, -4.0, 2.0][at % 3]).collect();
    let scaled =
        case.sums_and_sizes().into_iter().zip(scale.iter().map(|&it| f64::from(it)).cycle());
    let mut expected: Vec<_> =
        scaled.map(|([sum, size], by)| [sum * by, size * by.abs()]).collect();
    let addend =
        |&[_, size]: &[f64; 2]| if size.is_finite() { (size / 8.0).floor() as f32 } else { 0.0 };
    let addends: Vec<f32> = expected.iter().map(addend).collect();
    expected.iter_mut().zip(&addends).for_each(|([sum, _], &addend)| *sum += f64::from(addend));
    let (filter, epilogue) =
        (Tensor::vector(case.filter), Epilogue { addend: Addend::Output, ..Epilogue::default() });
    let check = |(isa, pool)| {
        let (convolver, mut out) =
            (Convolver::new(isa, geometry.clone()).for_packed(), addends.clone());
        let packed = convolver.pack(pool, &filter, Some(&scale), None);
        convolver.run(
            pool,
            Activations::F32(&case.input),
            Filter::Packed(&packed),
            &mut out,
            &epilogue,
        );
        let method = convolver.method(Some(&packed));
        assert_contract(
            &out,
            &expected,
            kinds == [Integers; 2],
            &format!("{method} of {kinds:?} on {isa}"),
        );
        method
    };
    machines().map(check).collect()
}

fn kinds() -> impl Strategy<Value = [Data; 2]> {
    [prop::sample::select(INPUTS), prop::sample::select(WEIGHTS)]
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn products_keep_the_contract(
        rows in prop::sample::select(&[1, 3, 11, 12, 40][..]),
        [depth, columns] in [1..1500_usize, 1..70_usize],
        kinds in kinds(),
        seed in any::<u64>(),
    ) {
        check_product([rows, depth, columns], kinds, seed);
    }

    #[test]
    fn convolutions_keep_the_contract(
        [batch, height, width] in [1..4_usize, 1..14_usize, 3..14_usize],
        [channels_in, channels_out] in [16..50_usize, 16..40_usize],
        padding in [1..4_usize, 1..3_usize],
        kinds in kinds(),
        seed in any::<u64>(),
    ) {
        let case = Case::new(&[batch, height, width, channels_in], &square(3, 1, padding), 1, channels_out);
        check_convolution(case, kinds, seed);
    }
}

/// A shape for each of Winograd's tiles.
fn tiled_cases() -> [(Case, &'static str); 2] {
    [([30, 2, 2, 40], "winograd2"), ([1, 15, 16, 40], "winograd4")]
        .map(|(shape, method)| (Case::new(&shape, &square(3, 1, [1, 1]), 1, 35), method))
}

#[test]
fn winograds_tiles_keep_the_contract_on_every_kind_of_input() {
    for (seed, &input) in (0..).zip(INPUTS) {
        for weights in [Normal, Positive] {
            for (case, method) in tiled_cases() {
                let methods = check_convolution(case, [input, weights], seed);
                assert!(methods.iter().all(|found| *found == method), "{methods:?}");
            }
        }
    }
}

#[test]
fn filters_with_zeros_integers_or_equal_weights_are_applied_directly() {
    for kinds in [[Normal, Causal], [Normal, Pruned], [Integers; 2], [GreyRows, Constant]] {
        for (case, _) in tiled_cases() {
            assert!(check_convolution(case, kinds, 1).iter().all(|method| *method == "conv"));
        }
    }
}

#[test]
fn deep_products_neither_drift_nor_lose_small_terms() {
    for sizes in [[7, 4000, 5], [1, 200_000, 2], [1, 6000, 260]] {
        check_product(sizes, [Constant; 2], 1);
        check_product(sizes, [LargeChannels, Positive], 2);
    }
}

#[test]
fn long_windows_and_complex_products_do_not_drift() {
    const TAPS: usize = 100_000;
    let axis = WindowAxis { size: TAPS, ..WindowAxis::UNIT };
    for channels in [1, 2] {
        check_convolution(Case::new(&[1, TAPS, channels], &[axis], 1, 1), [Constant; 2], 1);
    }
    let tenths = Tensor::vector(vec![Complex32::new(0.1, 0.0); TAPS]);
    let (sum, squares) =
        (f64::from(0.1_f32) * TAPS as f64, f64::from(0.1_f32).powi(2) * TAPS as f64);
    let sizes = Batched {
        batch: [][..].into(),
        rows: 1,
        depth: TAPS,
        columns: 1,
        left: [1, 1],
        right: [1, 1],
    };
    let geometry = Case::new(&[1, TAPS, 1], &[axis], 1, 1).geometry;
    for (isa, pool) in machines() {
        let sliding = Sliding::new(&[TAPS, 3], &[axis, WindowAxis::UNIT]);
        let (pooling, mut out) =
            (Pooling::new(isa, &sliding, Reducer::Sum, None).unwrap(), [0.0; 3]);
        pooling.run(pool, &vec![0.1; 3 * TAPS], &mut out, &Epilogue::default());
        assert_contract(&out, &[[sum; 2]; 3], false, "pooling");

        let (operands, mut out) = ([tenths.bytes(); 2], [0.0_f32; 4]);
        let (product, convolution) = bytemuck::cast_slice_mut(&mut out).split_at_mut(8);
        plain::contract(isa, pool, ElementType::C64, &sizes, operands, product);
        plain::convolve(isa, pool, ElementType::C64, &geometry, operands, convolution);
        assert_contract(&out, &[[squares; 2], [0.0; 2], [squares; 2], [0.0; 2]], false, "complex");
    }
}
