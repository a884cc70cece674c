//! The functions whose vectorised forms stand in for the C library's, beside that.

use std::iter::zip;

use opsmith_kernels::Isa;
use opsmith_tensor::ElementType::{self, F32, F64};
use opsmith_tensor::scalar::ScalarOp;
use opsmith_tensor::scalar::ScalarOp::*;
use opsmith_tensor::{Complex64, Tensor};

use super::{convert, map_on};

/// The bounds that `docs/planner.md` states, for `f32` and for `f64`. Other tests have those of
/// `f32` that are missing.
const BOUNDS: [(ScalarOp, Option<f64>, f64); 32] = [
    (Exp, None, 1.0),
    (Expm1, None, 2.0),
    (Log, None, 1.0),
    (Log1p, None, 2.0),
    (Sigmoid, None, 3.0),
    (Tanh, None, 4.0),
    (Sin, None, 2.0),
    (Cos, None, 2.0),
    (Pow, None, 1.0),
    (Erf, None, 2.0),
    (Erfc, None, 6.0),
    (Erfinv, None, 5.0),
    (Log2, Some(1.0), 1.0),
    (Log10, Some(1.0), 2.0),
    (Tan, Some(3.5), 3.0),
    (Asin, Some(2.5), 2.0),
    (Acos, Some(1.5), 2.0),
    (Atan, Some(2.5), 2.0),
    (Atan2, Some(2.5), 2.0),
    (Sinh, Some(2.5), 3.0),
    (Cosh, Some(1.5), 2.0),
    (Asinh, Some(2.5), 3.0),
    (Acosh, Some(2.5), 3.0),
    (Atanh, Some(2.5), 3.0),
    (Cbrt, Some(0.51), 1.0),
    (Ndtri, Some(0.51), 6.0),
    (Lgamma, Some(0.51), 10.0),
    (Digamma, Some(0.51), 20.0),
    (BesselI0e, Some(0.51), 12.0),
    (BesselI1e, Some(0.51), 12.0),
    (Rem, Some(0.0), 0.0),
    (FloorMod, Some(0.5), 0.0),
];

/// Numbers of every size, of moderate size, near whole ones, near quarter turns, and special ones.
fn arguments(element: ElementType, mut seed: u64) -> Tensor {
    let mut draw = move || {
        seed = (seed ^ seed >> 29).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (seed >> 11) as f64 / (1_u64 << 53) as f64
    };
    let binades = if element == F32 { 150.0 } else { 1075.0 };
    let count = std::env::var("OPSMITH_TEST_SEEDS").map_or(5000, |it| it.parse().unwrap());
    let mut all = Vec::new();
    for _ in 0..count {
        let sign = if draw() < 0.25 { -1.0 } else { 1.0 };
        let sizes = [
            ((2.0 * draw() - 1.0) * binades).exp2(),
            (draw() * 24.0 - 12.0).exp2(),
            draw(),
            draw() * 10.0,
            draw() * binades * 0.7,
            (draw() * 4.0).floor() + (draw() - 0.5) * (draw() * -50.0).exp2(),
            (draw() * 25.0).exp2().floor() * std::f64::consts::FRAC_PI_2,
        ];
        all.extend(sizes.map(|size| sign * size));
    }
    let special = [0.0, 0.5, 1.0, 2.0, 3.0, f64::MAX, f32::MAX.into(), f64::INFINITY, f64::NAN];
    all.extend(special.iter().flat_map(|&it| [it, -it]).cycle().take(19 * 19));
    convert(&Tensor::vector(all), element)
}

/// In units in the last place of `exact`, or of `floor` if that is greater. NaN, infinity and the
/// sign of zero must be just right.
fn error(found: f64, exact: f64, element: ElementType, floor: f64) -> f64 {
    let (near, least, epsilon) = match element {
        F32 => (f64::from(exact as f32), f32::MIN_POSITIVE.into(), f32::EPSILON.into()),
        _ => (exact, f64::MIN_POSITIVE, f64::EPSILON),
    };
    if !(near.is_finite() && found.is_finite()) || near == 0.0 && found == 0.0 {
        let is_same = near.to_bits() == found.to_bits() || near.is_nan() && found.is_nan();
        return if is_same { 0.0 } else { f64::INFINITY };
    }
    let binade = f64::from_bits(exact.to_bits() & 0x7ff << 52).max(least).max(floor);
    (found - exact).abs() / binade / epsilon
}

#[test]
fn functions_keep_their_bounds() {
    let mut beyond = Vec::new();
    for element in [F32, F64] {
        let first = arguments(element, 1);
        // Each kind of number meets each kind.
        let mut second = arguments(element, 2).to_f64s().unwrap();
        let len = second.len();
        second[..len / 2].reverse();
        second[len - 19 * 19..].sort_by(f64::total_cmp);
        let operands = [first, convert(&Tensor::vector(second), element)];
        let doubles = operands.each_ref().map(|it| convert(it, F64));
        for (op, single, double) in BOUNDS {
            let Some(bound) = (if element == F32 { single } else { Some(double) }) else {
                continue;
            };
            let exact =
                map_on(Isa::SCALAR, op, &doubles.each_ref()[..op.arity()]).to_f64s().unwrap();
            // Near its root, `digamma` is the difference of two numbers above 2.
            let floor = if op == Digamma { 1.0 } else { 0.0 };
            for isa in Isa::available() {
                let found = map_on(isa, op, &operands.each_ref()[..op.arity()]).to_f64s().unwrap();
                let errors = (0..len).map(|at| (error(found[at], exact[at], element, floor), at));
                let (worst, at) = errors.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
                let [a, b] = doubles.each_ref().map(|it| it.as_slice::<f64>().unwrap()[at]);
                let line = format!("{op:?} of {element} on {isa}: {worst:.2} at {a:e}, {b:e}");
                println!("{line}");
                beyond.extend((worst > bound).then_some(line));
            }
        }
    }
    assert!(beyond.is_empty(), "{beyond:#?}");
}

/// The error of a complex result is in units of its larger part.
#[test]
fn complex_functions_keep_their_bound() {
    let unary =
        [Sign, Sqrt, Rsqrt, Exp, Expm1, Log, Log1p, Sigmoid, Sin, Cos, Tan, Sinh, Cosh, Tanh];
    let others = [Asin, Acos, Atan, Asinh, Acosh, Atanh, Div];
    // Each kind of real part meets each kind of imaginary one.
    let numbers = |seed: u64, keep: fn(f64) -> f64| {
        let [re, mut im] = [seed, seed + 1].map(|seed| arguments(F64, seed).to_f64s().unwrap());
        let len = im.len();
        im[..len - 19 * 19].chunks_mut(50).for_each(<[f64]>::reverse);
        im[len - 19 * 19..].sort_by(f64::total_cmp);
        Tensor::vector(zip(re, im).map(|(re, im)| Complex64::new(keep(re), keep(im))).collect())
    };
    let mut beyond = Vec::new();
    for op in unary.into_iter().chain(others) {
        // Near its poles, a sigmoid magnifies any error.
        let keep: fn(f64) -> f64 = match op {
            Sigmoid => |x| if x.is_finite() { x % 2.0 } else { x },
            _ => |x| x,
        };
        let operands = [numbers(1, keep), numbers(3, keep)];
        let run = |isa| map_on(isa, op, &operands.each_ref()[..op.arity()]);
        let exact = run(Isa::SCALAR);
        for (isa, found) in Isa::available().map(|isa| (isa, run(isa))) {
            let [found, exact] = [&found, &exact].map(|it| it.as_slice::<Complex64>().unwrap());
            let errors = zip(found, exact).map(|(found, exact)| {
                let parts =
                    [exact.re.abs(), exact.im.abs()].into_iter().filter(|it| it.is_finite());
                let floor = parts.fold(0.0, f64::max);
                error(found.re, exact.re, F64, floor).max(error(found.im, exact.im, F64, floor))
            });
            let (worst, at) = errors.zip(0..).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
            let z = operands[0].as_slice::<Complex64>().unwrap()[at];
            let line = format!("{op:?} on {isa}: {worst:.2} at {z:e}");
            println!("{line}");
            beyond.extend((worst > 4.0).then_some(line));
        }
    }
    assert!(beyond.is_empty(), "{beyond:#?}");
}

#[test]
fn neighbours_are_those_of_the_c_library() {
    for element in [F32, F64] {
        let from = arguments(element, 1).to_f64s().unwrap();
        let mut to = from.clone();
        to[7..].sort_by(f64::total_cmp);
        let (from, to) =
            ([&from[..], &to, &from].concat(), [&to[..], &from, &vec![0.0; to.len()]].concat());
        let next = |(&a, &b): (&f64, &f64)| match element {
            F32 => libm::nextafterf(a as f32, b as f32).into(),
            _ => libm::nextafter(a, b),
        };
        let operands = [&from, &to].map(|it| convert(&Tensor::vector(it.clone()), element));
        for isa in Isa::available() {
            let found = map_on(isa, NextAfter, &operands.each_ref()).to_f64s().unwrap();
            for (found, pair) in zip(found, zip(&from, &to)) {
                assert_eq!(error(found, next(pair), F64, 0.0), 0.0, "{pair:?} on {isa}");
            }
        }
    }
}

#[test]
fn whole_results_are_exact() {
    for (element, digits) in [(F32, 24.0), (F64, 53.0)] {
        let check = |op: ScalarOp, cases: Vec<[f64; 3]>| {
            let column = |at: usize| {
                convert(&Tensor::vector(cases.iter().map(|it| it[at]).collect()), element)
            };
            for isa in Isa::available() {
                assert_eq!(
                    map_on(isa, op, &[&column(0), &column(1)][..op.arity()]),
                    column(2),
                    "{op:?} on {isa}"
                );
            }
        };
        let powers = |base: f64| {
            let count = (digits / base.log2()) as i32;
            (0..=count).map(move |n| [base, n.into(), (0..n).fold(1.0, |power, _| power * base)])
        };
        check(Pow, (2..200).flat_map(|base| powers(base.into())).collect());
        check(Log2, (-120..120).map(|n| [f64::from(n).exp2(), 0.0, n.into()]).collect());
        check(Log10, powers(10.0).map(|[_, n, power]| [power, 0.0, n]).collect());
        check(Cbrt, (-250..250).map(|n| [f64::from(n * n * n), 0.0, n.into()]).collect());
        check(Atan, vec![[1.0, 0.0, std::f64::consts::FRAC_PI_4]]);
        check(Acos, vec![[-1.0, 0.0, std::f64::consts::PI], [1.0, 0.0, 0.0]]);
    }
}
