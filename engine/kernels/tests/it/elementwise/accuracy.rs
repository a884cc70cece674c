//! The error of approximations.

use std::f64::consts::FRAC_PI_2;

use opsmith_kernels::Isa;
use opsmith_tensor::scalar::ScalarOp;
use opsmith_tensor::scalar::ScalarOp::*;
use opsmith_tensor::{Complex64, ElementType, Tensor};

use super::{convert, map_on};

type Bound = (ScalarOp, fn(f64) -> f64, f64);

/// The bounds that `docs/planner.md` states.
const BOUNDS: [Bound; 8] = [
    (Exp, f64::exp, 1.5),
    (Log, f64::ln, 1.0),
    (Tanh, f64::tanh, 3.0),
    (Erf, libm::erf, 1.5),
    (Sigmoid, |x| 1.0 / (1.0 + (-x).exp()), 3.0),
    (Erfc, libm::erfc, 10.0),
    (Expm1, f64::exp_m1, 4.0),
    (Log1p, f64::ln_1p, 3.0),
];

/// In units in the last place. NaN, infinity and the sign of zero must be just right.
fn error(found: f32, exact: f64) -> f64 {
    let near = exact as f32;
    if near.to_bits() == found.to_bits() && (near == 0.0 || near.is_infinite())
        || near.is_nan() && found.is_nan()
    {
        return 0.0;
    }
    if !(near.is_finite() && found.is_finite())
        || near.is_sign_negative() != found.is_sign_negative()
    {
        return f64::INFINITY;
    }
    let binade = f64::from_bits(exact.to_bits() & 0x7ff << 52).max(f32::MIN_POSITIVE.into());
    (f64::from(found) - exact).abs() / (binade * f64::from(f32::EPSILON))
}

/// Checks every `step`th bit pattern, and some that are special.
fn check_bounds(step: usize) {
    let special = [
        0.0,
        1.0,
        f32::INFINITY,
        f32::NAN,
        f32::MAX,
        f32::MIN_POSITIVE,
        1e-45,
        88.722_83,
        88.722_84,
        103.9,
    ];
    for (op, exact, bound) in BOUNDS {
        let mut all = (0..=u32::MAX)
            .step_by(step)
            .map(f32::from_bits)
            .chain(special)
            .chain(special.map(|x| -x))
            .peekable();
        let mut worst = (0.0, 0.0, Isa::SCALAR);
        while all.peek().is_some() {
            let batch: Vec<f32> = all.by_ref().take(10_001).collect();
            let expected: Vec<f64> = batch.iter().map(|&x| exact(x.into())).collect();
            for isa in Isa::available() {
                let found = map_on(isa, op, &[&Tensor::vector(batch.clone())]);
                for ((&found, &exact), &x) in
                    found.as_slice().unwrap().iter().zip(&expected).zip(&batch)
                {
                    let error = error(found, exact);
                    worst = if error > worst.0 { (error, x, isa) } else { worst };
                }
            }
        }
        println!("{op:?}: {worst:?}");
        assert!(worst.0 <= bound, "{op:?} has the error, argument and instruction set {worst:?}");
    }
}

#[test]
fn vector_functions_keep_their_bounds() {
    check_bounds(2039);
}

#[test]
#[ignore = "takes many minutes"]
fn vector_functions_keep_their_bounds_on_every_float() {
    check_bounds(1);
}

/// Checks a function that `math::wide` computes against the same function of `f64`.
#[track_caller]
fn check_against_doubles(op: ScalarOp, operands: &[Vec<f32>]) {
    let singles: Vec<Tensor> = operands.iter().cloned().map(Tensor::vector).collect();
    let doubles: Vec<Tensor> = singles.iter().map(|x| convert(x, ElementType::F64)).collect();
    let exact = map_on(Isa::SCALAR, op, &Vec::from_iter(&doubles));
    for isa in Isa::available() {
        let found = map_on(isa, op, &Vec::from_iter(&singles));
        let pairs = found.as_slice().unwrap().iter().zip(exact.as_slice().unwrap());
        for (at, (&found, &exact)) in pairs.enumerate() {
            let arguments = || Vec::from_iter(operands.iter().map(|operand| operand[at]));
            assert!(error(found, exact) <= 0.51, "{op:?} of {:?} on {isa}", arguments());
        }
    }
}

const EDGES: [f32; 9] = [0.0, 1e-45, 0.5, 1.0, 4.0, 7.0, f32::MAX, f32::INFINITY, f32::NAN];

#[test]
fn sines_and_erfinv_are_within_half_a_unit() {
    let spread = (0..=u32::MAX).step_by(20_011).map(f32::from_bits);
    let quarter_turns = (1..700_000).step_by(7).map(|n| (f64::from(n) * FRAC_PI_2) as f32);
    let near_one = (0..20_000).map(|n| f32::from_bits(1.0_f32.to_bits() - n * n / 1000));
    let all = spread.chain(quarter_turns).chain(near_one).chain(EDGES).chain(EDGES.map(|x| -x));
    let all = [Vec::from_iter(all)];
    for op in [Sin, Cos, Erfinv] {
        check_against_doubles(op, &all);
    }
}

#[test]
fn powers_are_within_half_a_unit() {
    // Each base meets exponents that take it to every binade, and past both ends.
    let near_one = (0..200).map(|n| 1.0_f32.to_bits() - 100 + n);
    let bases = (1..f32::MAX.to_bits()).step_by(2_000_003).chain(near_one).map(f32::from_bits);
    let ordinary = bases.flat_map(|base| {
        (-160..140).step_by(3).map(move |binade| (base, (binade as f32 + 0.3) / base.log2()))
    });
    let edges = [EDGES, EDGES.map(|x| -x)].concat();
    let special = edges.iter().flat_map(|&base| edges.iter().map(move |&power| (base, power)));
    let (bases, exponents) = ordinary.chain(special).unzip();
    check_against_doubles(Pow, &[bases, exponents]);
}

/// Fails with the lines of `table` on which `holds` does not.
fn check_table(table: &str, holds: impl Fn(ScalarOp, &[f64]) -> Result<(), String>) {
    let check = |line: &str| {
        let (name, numbers) = line.split_once(' ').unwrap();
        let op = *ScalarOp::ALL.iter().find(|op| op.name() == name).unwrap();
        let numbers: Vec<f64> = numbers.split(' ').map(|number| number.parse().unwrap()).collect();
        holds(op, &numbers).err().map(|found| format!("{line}, but found {found}\n"))
    };
    let wrong: String = table.lines().skip(1).filter_map(check).collect();
    assert!(wrong.is_empty(), "{wrong}");
}

fn is_close(found: f64, expected: f64, tolerance: f64) -> bool {
    let near = expected.is_finite() && (found - expected).abs() <= tolerance * expected.abs();
    near || found == expected || found.is_nan() && expected.is_nan()
}

#[test]
fn special_functions_have_their_known_values() {
    check_table(include_str!("special.txt"), |op, numbers| {
        let (&expected, arguments) = numbers.split_last().unwrap();
        let arguments: Vec<Tensor> = arguments.iter().copied().map(Tensor::scalar).collect();
        let found = *map_on(Isa::best(), op, &arguments.iter().collect::<Vec<_>>()).item().unwrap();
        is_close(found, expected, 1e-12).then_some(()).ok_or(format!("{found:e}"))
    });
}

#[test]
fn complex_functions_have_their_known_values() {
    check_table(include_str!("complex.txt"), |op, numbers| {
        let z = Tensor::scalar(Complex64::new(numbers[0], numbers[1]));
        let found: Complex64 = *map_on(Isa::best(), op, &[&z]).item().unwrap();
        let close = is_close(found.re, numbers[2], 1e-14) && is_close(found.im, numbers[3], 1e-14);
        close.then_some(()).ok_or(format!("{found:e}"))
    });
}

#[test]
fn the_two_ways_to_the_incomplete_gamma_function_meet() {
    for x in [997_000.0_f64, 1e6, 1_002_000.0] {
        let at = |a: f64| {
            *map_on(Isa::best(), Igamma, &[&Tensor::scalar(a), &Tensor::scalar(x)]).item().unwrap()
        };
        assert!(is_close(at(1e6), at(1e6_f64.next_down()), 1e-10), "at {x}");
    }
}

#[test]
fn the_two_ways_to_the_zeta_function_meet() {
    let at = |s: f64, q: f64| {
        *map_on(Isa::best(), Zeta, &[&Tensor::scalar(s), &Tensor::scalar(q)]).item().unwrap()
    };
    for q in [1e-3, 0.5, 3.0, 8.0, 14.0, 30.0, 200.0] {
        assert!(is_close(at(24.0, q), at(24_f64.next_up(), q), 1e-13), "at {q}");
    }
    for s in [1.001, 2.0, 7.5, 24.0] {
        assert!(is_close(at(s, 1e10), at(s, 1e10_f64.next_down()), 1e-13), "of order {s}");
    }
}
