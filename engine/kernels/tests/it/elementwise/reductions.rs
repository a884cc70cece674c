//! Reductions, scans and sorting. Values are small integers, whose sums are exact in any order.

use opsmith_kernels::Isa;
use opsmith_tensor::ElementType::{BF16, Bool, C64, F16, F32, F64, I8, I32, I64, U16, U64};
use opsmith_tensor::primitive::{Primitive, Reducer};
use opsmith_tensor::{ElementType, Tensor};
use proptest::prelude::*;
use proptest::sample::select;

use super::{
    assert_gives, convert, indices, position, run_on, seeded, shapes, small_integers, tensor,
};

fn reducers() -> impl Strategy<Value = (ElementType, Reducer)> {
    use Reducer::*;
    let floats = (select(&[F32, F32, F64, C64][..]), select(&[Sum, Max, Min][..]));
    prop_oneof![
        floats,
        (select(&[I8, I32, I64][..]), select(&[Sum, Product, Max, Min, And, Or, Xor][..]))
    ]
}

fn combine(reducer: Reducer, a: i64, b: i64) -> i64 {
    match reducer {
        Reducer::Sum => a + b,
        Reducer::Product => a.wrapping_mul(b),
        Reducer::Max => a.max(b),
        Reducer::Min => a.min(b),
        Reducer::And => a & b,
        Reducer::Or => a | b,
        Reducer::Xor => a ^ b,
    }
}

fn check_reduction(
    element: ElementType,
    reducer: Reducer,
    shape: &[usize],
    axes: Vec<usize>,
    seed: u64,
) {
    let kept = |index: &[usize]| {
        (0..shape.len())
            .filter(|axis| !axes.contains(axis))
            .map(|axis| index[axis])
            .collect::<Vec<_>>()
    };
    // Odd factors keep a product from dying out, and one outlier tells whether every element counts.
    let mut values: Vec<i64> =
        small_integers(shape.iter().product(), seed).iter().map(|x| x | 1).collect();
    let outlier = seed as usize % values.len();
    values[outlier] *= 9;
    let result = kept(shape);
    let mut totals = vec![None; result.iter().product()];
    for (index, &value) in indices(shape).iter().zip(&values) {
        let total = &mut totals[position(&result, &kept(index))];
        *total = Some(total.map_or(value, |total| combine(reducer, total, value)));
    }
    let expected = tensor(element, &result, &totals.into_iter().flatten().collect::<Vec<_>>());
    assert_gives(
        &Primitive::Reduce { reducer, axes },
        &[&tensor(element, shape, &values)],
        &expected,
    );
}

#[test]
fn long_axes_are_reduced_around_kept_ones() {
    for (element, reducer) in [(F32, Reducer::Sum), (F32, Reducer::Max), (I32, Reducer::Product)] {
        check_reduction(element, reducer, &[2, 7, 1, 9, 5, 4], vec![1, 3, 5], 1);
        check_reduction(element, reducer, &[40, 2, 33, 3, 2, 2], vec![0, 2, 4], 2);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn reductions((element, reducer) in reducers(), shape in shapes(), chosen in 0..16_u8, seed in any::<u64>()) {
        let axes = (0..shape.len()).filter(|axis| chosen >> axis & 1 == 1).collect();
        check_reduction(element, reducer, &shape, axes, seed);
    }

    #[test]
    fn scans((element, reducer) in reducers(), shape in shapes(), axis in 0..4_usize, seed in any::<u64>()) {
        let (axis, values) = (axis % shape.len(), small_integers(shape.iter().product(), seed));
        let (mut expected, stride) = (values.clone(), shape[axis + 1..].iter().product::<usize>());
        for at in (0..values.len()).filter(|at| !(at / stride).is_multiple_of(shape[axis])) {
            expected[at] = combine(reducer, expected[at - stride], values[at]);
        }
        assert_gives(&Primitive::Scan { reducer, axis }, &[&tensor(element, &shape, &values)], &tensor(element, &shape, &expected));
    }

    #[test]
    fn first_extremes(element in select(&[F32, F16, I8, C64][..]), shape in shapes(), axis in 0..4_usize, greatest in any::<bool>(), seed in any::<u64>()) {
        let (axis, mut values) = (axis % shape.len(), small_integers(shape.iter().product(), seed));
        values.iter_mut().step_by(53).for_each(|value| *value *= 9);
        let result = [&shape[..axis], &shape[axis + 1..]].concat();
        let first = |index: &Vec<usize>| {
            let value = |at: usize| values[position(&shape, &[&index[..axis], &[at], &index[axis..]].concat())];
            (0..shape[axis]).min_by_key(|&at| if greatest { -value(at) } else { value(at) }).unwrap() as i64
        };
        let expected = tensor(I64, &result, &indices(&result).iter().map(first).collect::<Vec<_>>());
        assert_gives(&Primitive::ArgReduce { greatest, axis }, &[&tensor(element, &shape, &values)], &expected);
    }

    #[test]
    fn stable_sorts(element in select(&[F32, BF16, I32, C64][..]), count in 1..400_usize, wanted in prop_oneof![1..9_usize, 1..500_usize], keyed in 1..3_usize, descending in any::<bool>(), seed in any::<u64>()) {
        let (keys, wanted) = ([seed, !seed].map(|seed| small_integers(2 * count, seed)), wanted.min(count));
        let sign = if descending { -1 } else { 1 };
        let sorted = |row: usize| {
            let mut order: Vec<i64> = (0..count as i64).collect();
            order.sort_by_key(|&at| keys[..keyed].iter().map(|keys| sign * keys[row * count + at as usize]).collect::<Vec<_>>());
            order.into_iter().take(wanted)
        };
        let operands = [&tensor(element, &[2, count], &keys[0]), &tensor(I8, &[2, count], &keys[1])];
        let expected = tensor(I64, &[2, wanted], &(0..2).flat_map(sorted).collect::<Vec<_>>());
        assert_gives(&Primitive::ArgSort { descending }, &operands[..keyed], &expected);
    }
}

#[test]
fn large_reductions_are_shared_between_threads() {
    check_reduction(F32, Reducer::Sum, &[50_001, 3], vec![0], 1);
    check_reduction(I32, Reducer::Max, &[150_001], vec![0], 77_777);
    check_reduction(F32, Reducer::Sum, &[151, 1001], vec![1], 2);
}

#[test]
fn each_place_in_a_long_row_counts() {
    use Reducer::*;
    let cases =
        [(Bool, And, [1, 0]), (Bool, Or, [0, 1]), (F32, Product, [1, -3]), (C64, Product, [1, 2])];
    for ((element, reducer, [usual, odd]), count) in cases.into_iter().zip([32, 75, 45, 39]) {
        // The last row has no odd element.
        let item = |at: usize| if at / count == at % count { odd } else { usual };
        let values = Vec::from_iter((0..count * (count + 1)).map(item));
        let x = tensor(element, &[count + 1, count], &values);
        let expected = tensor(element, &[count + 1], &[vec![odd; count], vec![usual]].concat());
        assert_gives(&Primitive::Reduce { reducer, axes: [1][..].into() }, &[&x], &expected);
    }
}

#[test]
fn nothing_gives_the_identity() {
    let check = |reducer, expected: Tensor| {
        let nothing = Tensor::zeros(expected.element_type(), &[0]).unwrap();
        assert_gives(&Primitive::Reduce { reducer, axes: vec![0] }, &[&nothing], &expected);
    };
    check(Reducer::Max, Tensor::scalar(f32::NEG_INFINITY));
    check(Reducer::Max, Tensor::scalar(i8::MIN));
    check(Reducer::Max, tensor(Bool, &[], &[0]));
    check(Reducer::Min, tensor(U64, &[], &[-1]));
    check(Reducer::And, tensor(U16, &[], &[-1]));
    check(Reducer::Product, tensor(C64, &[], &[1]));
}

#[test]
fn long_sums_do_not_drift() {
    let sum = |x: &Tensor| {
        let sum = Primitive::Reduce { reducer: Reducer::Sum, axes: vec![0] };
        run_on(Isa::best(), &sum, &[x], x.element_type(), &x.shape()[1..])
            .unwrap()
            .to_f64s()
            .unwrap()[0]
    };
    for shape in [&[2_000_000][..], &[1_000_000, 2]] {
        let found = sum(&Tensor::new(shape, vec![0.1_f32; 2_000_000]).unwrap());
        assert!((found / (0.1 * shape[0] as f64) - 1.0).abs() < 2e-6, "{found}");
    }
    assert_eq!(sum(&tensor(BF16, &[4096], &[1; 4096])), 4096.0);
}

#[test]
fn nan_is_extreme_wherever_it_is() {
    for (len, at) in [(3, 0), (3, 2), (70, 0), (70, 40), (70, 69)] {
        let mut values = vec![1.0_f32; len];
        values[at] = f32::NAN;
        for x in [F32, F64].map(|element| convert(&Tensor::vector(values.clone()), element)) {
            for (reducer, greatest) in [(Reducer::Max, true), (Reducer::Min, false)] {
                let nan = convert(&Tensor::scalar(f32::NAN), x.element_type());
                assert_gives(&Primitive::Reduce { reducer, axes: vec![0] }, &[&x], &nan);
                assert_gives(
                    &Primitive::ArgReduce { greatest, axis: 0 },
                    &[&x],
                    &Tensor::scalar(at as i64),
                );
            }
        }
    }
    let x = Tensor::vector(vec![-f32::NAN, 0.0, f32::INFINITY, -0.0, -1.0]);
    assert_gives(
        &Primitive::ArgSort { descending: false },
        &[&x],
        &tensor(I64, &[5], &[4, 1, 3, 2, 0]),
    );
    let strings = tensor(ElementType::String, &[3], &[9, 10, 0]);
    assert_gives(
        &Primitive::ArgSort { descending: false },
        &[&strings],
        &tensor(I64, &[3], &[2, 1, 0]),
    );
}
