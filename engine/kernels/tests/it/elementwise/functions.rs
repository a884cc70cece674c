//! Every function on every type.

use opsmith_kernels::Isa;
use opsmith_tensor::ElementType::{BF16, Bool, C64, C128, F16, F32, F64, I8, I64, U8, U64};
use opsmith_tensor::primitive::Primitive::Map;
use opsmith_tensor::scalar::ScalarOp;
use opsmith_tensor::scalar::ScalarOp::*;
use opsmith_tensor::{Complex32, Complex64, ElementType, Tensor, bf16, f16};

use super::{assert_gives, convert, map_on, tensor};

fn types(class: fn(ElementType) -> bool) -> impl Iterator<Item = ElementType> {
    ElementType::ALL.into_iter().filter(move |&element| class(element))
}

/// Two lists that hold every pair of `values`.
fn pairs<T: Copy>(values: &[T]) -> [Vec<T>; 2] {
    [
        values.repeat(values.len()),
        values.iter().flat_map(|&value| values.iter().map(move |_| value)).collect(),
    ]
}

/// The exact result, before it wraps around.
fn integer_result(op: ScalarOp, a: i128, b: i128, bits: u32) -> i128 {
    let unsigned = |x: i128| x & ((1 << bits) - 1);
    let signed = |x: i128| x << (128 - bits) >> (128 - bits);
    let amount = unsigned(b).min(bits.into());
    let floor = || (a * b.signum()).div_euclid(b.abs());
    match op {
        Floor | Ceil | Trunc | Round | RoundEven | Real | Conj => a,
        Imag => 0,
        Neg => -a,
        Abs => a.abs(),
        Sign => a.signum(),
        Not => !a,
        PopCount => unsigned(a).count_ones().into(),
        LeadingZeros => (unsigned(a).leading_zeros() - (128 - bits)).into(),
        Add => a + b,
        Sub => a - b,
        Mul => a.wrapping_mul(b),
        MulHigh => a.wrapping_mul(b) >> bits,
        Div | FloorDiv if b == 0 => -1,
        Rem | FloorMod if b == 0 => a,
        Div => a / b,
        Rem => a % b,
        FloorDiv => floor(),
        FloorMod => a - b * floor(),
        Pow if b < 0 && a.abs() != 1 => 0,
        Pow => (0..64).rev().fold(1_i128, |power, bit| {
            power.wrapping_mul(power).wrapping_mul(if b >> bit & 1 == 1 { a } else { 1 })
        }),
        Max => a.max(b),
        Min => a.min(b),
        And => a & b,
        Or => a | b,
        Xor => a ^ b,
        ShiftLeft => a << amount,
        ShiftRightLogical => unsigned(a) >> amount,
        ShiftRightArithmetic => signed(a) >> amount,
        Eq => (a == b).into(),
        Ne => (a != b).into(),
        Lt => (a < b).into(),
        Le => (a <= b).into(),
        Gt => (a > b).into(),
        Ge => (a >= b).into(),
        _ => panic!("{op:?} has no reference"),
    }
}

#[test]
fn integers_give_the_exact_result_wrapped_around() {
    for element in types(ElementType::is_integer) {
        let bits = 8 * element.size() as u32;
        let least: i128 = if element.is_signed() { -1 << (bits - 1) } else { 0 };
        let half = 1 << (bits - 1);
        let values =
            [0, 1, 2, 3, 7, 100, -1, -2, -7, bits.into(), (bits - 1).into(), half - 1, half];
        let [a, b] =
            pairs(&values.map(|value: i128| (value - least).rem_euclid(1 << bits) + least));
        let wrapped = |element, values: &[i128]| {
            tensor(element, &[a.len()], &values.iter().map(|&x| x as i64).collect::<Vec<_>>())
        };
        for &op in ScalarOp::ALL.iter().filter(|&&op| op != Select) {
            let Some(result) = op.result_type(element) else { continue };
            let expected: Vec<_> =
                a.iter().zip(&b).map(|(&a, &b)| integer_result(op, a, b, bits)).collect();
            assert_gives(
                &Map(op),
                &[&wrapped(element, &a), &wrapped(element, &b)][..op.arity()],
                &wrapped(result, &expected),
            );
        }
    }
}

/// The real and imaginary parts, in turn.
fn parts(x: &Tensor) -> Vec<f64> {
    convert(x, C128).as_slice::<Complex64>().unwrap().iter().flat_map(|z| [z.re, z.im]).collect()
}

#[test]
fn the_size_of_a_complex_number_survives_its_squares() {
    let (large, small) = (2.0_f32.powi(100), 2.0_f32.powi(-100));
    let sides =
        [(3.0 * large, 4.0 * large), (-3.0 * small, 4.0 * small), (f32::NAN, f32::NEG_INFINITY)];
    let z = Tensor::vector(sides.map(|(re, im)| Complex32::new(re, im)).to_vec());
    for isa in Isa::available() {
        assert_eq!(
            map_on(isa, Abs, &[&z]),
            Tensor::vector(vec![5.0 * large, 5.0 * small, f32::INFINITY])
        );
    }
}

#[test]
fn narrow_floats_agree_with_wide_ones() {
    let values = [
        0.0,
        -0.0,
        0.25,
        -0.5,
        1.0,
        -1.5,
        2.0,
        2.5,
        3.0,
        -7.0,
        f64::INFINITY,
        f64::NEG_INFINITY,
        f64::NAN,
    ];
    let [a, b] = pairs(&values);
    let real = [&a, &b, &a].map(|values| Tensor::vector(values.clone()));
    let finite = |x: &Tensor| {
        x.to_f64s().unwrap().iter().map(|x| x.clamp(-4.0, 4.0).max(-4.0)).collect::<Vec<_>>()
    };
    let complex = [0, 1, 0].map(|first| {
        map_on(
            Isa::SCALAR,
            Complex,
            &[&Tensor::vector(finite(&real[first])), &Tensor::vector(finite(&real[1 - first]))],
        )
    });
    for (element, tolerance) in [(F16, 0.0), (BF16, 0.0), (F32, 4e-7), (C64, 0.0)] {
        let wide = if element == C64 { &complex } else { &real };
        let narrow = wide.each_ref().map(|x| convert(x, element));
        for &op in ScalarOp::ALL.iter().filter(|op| !matches!(op, Select | NextAfter)) {
            let Some(result) = op.result_type(element) else { continue };
            let expected =
                parts(&convert(&map_on(Isa::SCALAR, op, &wide.each_ref()[..op.arity()]), result));
            for isa in Isa::available() {
                let found = parts(&map_on(isa, op, &narrow.each_ref()[..op.arity()]));
                for (index, (found, expected)) in found.iter().zip(&expected).enumerate() {
                    let close = expected.is_normal()
                        && (found - expected).abs() <= tolerance * expected.abs();
                    let same = found.to_bits() == expected.to_bits()
                        || found.is_nan() && expected.is_nan();
                    assert!(
                        close || same,
                        "{op:?} on {element} at {index}: {found}, not {expected}"
                    );
                }
            }
        }
    }
}

#[test]
fn floats_keep_signs_and_nan() {
    let check = |op, a: &[f32], b: &[f32], expected: &[f32]| {
        let [a, b, expected] = [a, b, expected].map(|values| Tensor::vector(values.repeat(9)));
        assert_gives(&Map(op), &[&a, &b][..op.arity()], &expected);
    };
    let nan = f32::NAN;
    check(Max, &[nan, 1.0, -0.0, 0.0], &[1.0, nan, 0.0, -0.0], &[nan, nan, 0.0, 0.0]);
    check(Min, &[nan, 1.0, -0.0, 0.0], &[1.0, nan, 0.0, -0.0], &[nan, nan, -0.0, -0.0]);
    check(Sign, &[nan, -0.0, -3.0, 1e-45], &[], &[nan, -0.0, -1.0, 1.0]);
    check(Round, &[0.5, -2.5, 0.499_999_97, -0.2], &[], &[1.0, -3.0, 0.0, -0.0]);
    check(RoundEven, &[0.5, -2.5, 3.5], &[], &[0.0, -2.0, 4.0]);
    check(Rem, &[-7.0, 7.0], &[2.0, -2.0], &[-1.0, 1.0]);
    check(FloorMod, &[-7.0, 7.0], &[2.0, -2.0], &[1.0, -1.0]);
    check(FloorDiv, &[-7.0, 7.0], &[2.0, 2.0], &[-4.0, 3.0]);
    let halves = |bits: [u16; 5]| Tensor::vector(bits.map(f16::from_bits).to_vec());
    let (from, towards) =
        (halves([0, 0x3c00, 0x3c00, 0x7c00, 0x8001]), halves([0xbc00, 0, 0x4000, 0, 0x3c00]));
    assert_gives(
        &Map(NextAfter),
        &[&from, &towards],
        &halves([0x8001, 0x3bff, 0x3c01, 0x7bff, 0x8000]),
    );
}

#[test]
fn conversions_round_once_and_saturate() {
    let values: Vec<i64> = (0..128).collect();
    for from in types(ElementType::is_plain) {
        let x = tensor(from, &[128], &values);
        for to in types(ElementType::is_plain) {
            assert_gives(&Map(Convert), &[&x], &tensor(to, &[128], &x.to_i64s().unwrap()));
        }
    }
    let floats = Tensor::vector(vec![f32::NAN, -1.9, 300.0, f32::NEG_INFINITY]);
    assert_eq!(convert(&floats, I8), tensor(I8, &[4], &[0, -1, 127, -128]));
    assert_eq!(convert(&floats, U8), tensor(U8, &[4], &[0, 0, 255, 0]));
    assert_eq!(convert(&tensor(U64, &[], &[-1]), F64), Tensor::scalar(2.0_f64.powi(64)));
    assert_eq!(convert(&Tensor::scalar(Complex32::new(0.0, 2.0)), Bool), Tensor::scalar(true));
    // Each lies just above a tie, which it would become by way of `f32`.
    let above_tie = Tensor::scalar(1.0 + 2.0_f64.powi(-11) + 2.0_f64.powi(-40));
    assert_eq!(convert(&above_tie, F16), Tensor::scalar(f16::from_bits(0x3c01)));
    let above_tie = tensor(I64, &[], &[(1 << 60) + (1 << 52) + 1]);
    assert_eq!(convert(&above_tie, BF16), Tensor::scalar(bf16::from_bits(0x5d81)));
}

#[test]
fn booleans_and_strings_have_their_functions() {
    let truths = |values: [i64; 4]| tensor(Bool, &[4], &values);
    let (a, b) = (truths([0, 0, 1, 1]), truths([0, 1, 0, 1]));
    for (op, expected) in [
        (Add, [0, 1, 1, 1]),
        (Min, [0, 0, 0, 1]),
        (Xor, [0, 1, 1, 0]),
        (Lt, [0, 1, 0, 0]),
        (Not, [1, 1, 0, 0]),
    ] {
        assert_gives(&Map(op), &[&a, &b][..op.arity()], &truths(expected));
    }
    for element in types(|element| element != ElementType::Handle) {
        let [x, y, picked] =
            [[1, 2, 0, 4], [0, 6, 7, 8], [0, 6, 0, 4]].map(|values| tensor(element, &[4], &values));
        assert_gives(&Map(Select), &[&a, &x, &y], &picked);
    }
    let [x, y, joined] = [[1, 0, 10, 5], [2, 3, 9, 5], [12, 3, 109, 55]]
        .map(|values| tensor(ElementType::String, &[4], &values));
    assert_gives(&Map(Add), &[&x, &y], &joined);
    assert_gives(&Map(Lt), &[&x, &y], &truths([1, 1, 1, 0]));
}

#[test]
fn vectorised_conversions_agree_with_single_ones() {
    let edges = [127.5, 128.0, 255.9, 256.0, 65519.0, 65520.0, 2_147_483_520.0, 2_147_483_648.0];
    let spread =
        (0..=u32::MAX).step_by(0x4000 * 3).flat_map(|bits| [bits, bits + 1]).map(f32::from_bits);
    let values = Vec::from_iter(spread.chain(edges).chain(edges.map(|it: f32| -it)));
    fn check<A: opsmith_tensor::Element + Copy, B: opsmith_tensor::Element>(
        values: &[A],
        one: fn(A) -> B,
    ) {
        let expected = Tensor::vector(values.iter().copied().map(one).collect());
        assert_gives(&Map(Convert), &[&Tensor::vector(values.to_vec())], &expected);
    }
    check(&values, |it| it as i32);
    check(&values, |it| it as u8);
    check(&values, |it| it as i8);
    check(&values, bf16::from_f32);
    check(&values, f16::from_f32);
    check(&Vec::from_iter((0..=u16::MAX).map(bf16::from_bits)), bf16::to_f32);
    let halves = Vec::from_iter((0..=u16::MAX).map(f16::from_bits));
    check(&halves, f16::to_f32);
    check(&halves, f16::to_f64);
    check(&halves, |it| it.to_f32() as i32);
    check(&halves, |it| it.to_f32() as u8);
    check(&Vec::from_iter(0..=u8::MAX), f16::from);
    check(&[true, false, true], |it| f16::from(u8::from(it)));
    check(&[true, false, true], |it| bf16::from(u8::from(it)));
    let doubles = values.iter().flat_map(|&it| [-0.5, 0.0].map(|less| f64::from(it) + less));
    check(&Vec::from_iter(doubles), |it| it as i32);
}
