//! Maps, movement, reductions and sorting.

mod accuracy;
mod functions;
mod layouts;
mod long_sums;
mod reductions;
mod vectorised;

use std::sync::LazyLock;

use opsmith_diagnostics::Diagnostic;
use opsmith_kernels::{Isa, Operand, Pool, Target, apply};
use opsmith_tensor::primitive::Primitive;
use opsmith_tensor::scalar::ScalarOp;
use opsmith_tensor::{ElementType, Tensor};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(11), failure_persistence: None, ..Config::default() }
}

/// Runs a primitive into a tensor that holds stale values.
fn run_on(
    isa: Isa,
    primitive: &Primitive,
    operands: &[&Tensor],
    element: ElementType,
    shape: &[usize],
) -> Result<Tensor, Diagnostic> {
    static POOL: LazyLock<Pool> = LazyLock::new(|| Pool::new(3));
    let mut result = Tensor::zeros(element, shape)?;
    result.bytes_mut().fill(1);
    let operands: Vec<_> = operands.iter().map(|operand| Operand::of(operand)).collect();
    apply(isa, &POOL, primitive, &operands, Target::of(&mut result, shape))?;
    Ok(result)
}

#[track_caller]
fn assert_gives(primitive: &Primitive, operands: &[&Tensor], expected: &Tensor) {
    for isa in Isa::available() {
        let found = run_on(isa, primitive, operands, expected.element_type(), expected.shape());
        assert_eq!(found.as_ref(), Ok(expected), "{primitive:?} of {operands:?} on {isa}");
    }
}

fn map_on(isa: Isa, op: ScalarOp, operands: &[&Tensor]) -> Tensor {
    let last = operands[operands.len() - 1];
    let element = op.result_type(last.element_type()).unwrap();
    run_on(isa, &Primitive::Map(op), operands, element, last.shape()).unwrap()
}

fn convert(x: &Tensor, element: ElementType) -> Tensor {
    run_on(Isa::best(), &Primitive::Map(ScalarOp::Convert), &[x], element, x.shape()).unwrap()
}

/// Numbers from -3 to 4 in no order.
fn small_integers(len: usize, seed: u64) -> Vec<i64> {
    let scramble = |x: u64| (x ^ (x >> 29)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (0..len as u64)
        .map(|index| (scramble(scramble(seed.wrapping_add(index))) >> 61) as i64 - 3)
        .collect()
}

/// `values` in any type but a handle. Zero is the empty string.
fn tensor(element: ElementType, shape: &[usize], values: &[i64]) -> Tensor {
    let text = |&value: &i64| if value == 0 { Vec::new() } else { value.to_string().into_bytes() };
    match element {
        ElementType::String => Tensor::new(shape, values.iter().map(text).collect()).unwrap(),
        _ => Tensor::from_i64s(element, shape, values).unwrap(),
    }
}

/// Every index into `shape`, in row-major order.
fn indices(shape: &[usize]) -> Vec<Vec<usize>> {
    shape.iter().fold(vec![vec![]], |fronts, &size| {
        fronts
            .iter()
            .flat_map(|front| (0..size).map(move |last| [front, &[last][..]].concat()))
            .collect()
    })
}

fn position(shape: &[usize], index: &[usize]) -> usize {
    shape.iter().zip(index).fold(0, |position, (size, at)| position * size + at)
}

/// Shapes with sizes around the lengths of vectors and blocks.
fn shapes() -> impl Strategy<Value = Vec<usize>> {
    let size = prop_oneof![4 => 1..5_usize, 2 => 5..70_usize, 1 => 120..400_usize];
    prop::collection::vec(size, 1..5)
        .prop_filter("too large", |shape| shape.iter().product::<usize>() < 30_000)
}
