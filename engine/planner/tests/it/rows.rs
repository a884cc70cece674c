//! Passes of elementwise work and row reductions.

use opsmith_kernels::Isa;
use opsmith_planner::{Machine, Options, Plan};
use opsmith_tensor::ElementType::{Bool, F16, F32, F64, I32, U8, U32};
use opsmith_tensor::Tensor;
use opsmith_tensor::primitive::{Graph, Node, Reducer, Span, TensorType};
use opsmith_tensor::scalar::ScalarOp;
use opsmith_tensor::scalar::ScalarOp::*;

use crate::support::{Built, Dice, TestHost, checked_steps, graph, labels, types_of};

const UNARY: [ScalarOp; 14] =
    [Neg, Abs, Floor, Ceil, RoundEven, Sqrt, Rsqrt, Exp, Log, Tanh, Erf, Sigmoid, Sin, Sign];
const BINARY: [ScalarOp; 10] = [Add, Add, Sub, Sub, Mul, Mul, Div, Div, Max, Min];
const SPECIAL: [f32; 6] = [0.0, -0.0, f32::INFINITY, f32::NEG_INFINITY, f32::NAN, 3e38];

/// One more `f32` node that broadcasts to `[a, b, columns]`, from those in `pool`.
fn grow(graph: &mut Graph, pool: &[Node], dice: &mut Dice) -> Built<Node> {
    let recent = &pool[pool.len().saturating_sub(3)..];
    let (x, y, z) = (dice.pick(recent), dice.pick(pool), dice.pick(pool));
    match dice.below(17) {
        14..17 => on_words(graph, [x, y], dice),
        0..3 => graph.map(dice.pick(&UNARY), &[x]),
        3..5 => graph.map(dice.pick(&BINARY), &[x, y]),
        5..7 => graph.map(dice.pick(&BINARY), &[y, x]),
        7 => graph.map_number(
            dice.pick(&[Add, Mul, Div, Max, Pow]),
            x,
            dice.pick(&[2.0, 3.0, -0.3, 0.7]),
        ),
        8 | 9 => {
            graph.reduce(x, dice.pick(&[Reducer::Sum, Reducer::Max, Reducer::Min]), &[2], true)
        }
        10 | 11 => {
            let mut holds = graph.map(dice.pick(&[Eq, Ne, Lt, Le, Gt, Ge]), &[y, x])?;
            if dice.below(2) == 0 {
                let other = graph.map_number(Gt, z, 0.1)?;
                let other = graph.map(Not, &[other])?;
                holds = graph.map(dice.pick(&[And, Or, Xor]), &[holds, other])?;
            }
            if dice.below(3) == 0 { graph.convert(holds, F32) } else { graph.select(holds, z, x) }
        }
        12 => {
            let other = graph.convert(x, dice.pick(&[F16, F64, I32, U8, Bool]))?;
            let other = graph.add(other, other)?;
            graph.convert(other, F32)
        }
        _ => graph.reverse(x, &[dice.below(3)]),
    }
}

/// A few functions of the bits of `floats`, as integers.
fn on_words(graph: &mut Graph, floats: [Node; 2], dice: &mut Dice) -> Built<Node> {
    let element = dice.pick(&[I32, U32]);
    // The bits of NaN are not specified.
    let [mut a, mut b] = floats.map(|x| {
        let scaled = graph.map_number(Mul, x, 1e9).unwrap();
        graph.convert(scaled, element).unwrap()
    });
    for _ in 0..1 + dice.below(8) {
        let amounts = [0, 1].map(|_| dice.pick(&[0.0, 1.0, 13.0, 19.0, 31.0, 32.0, 40.0]));
        let next = match dice.below(6) {
            0 => graph.map_number(dice.pick(&[ShiftLeft, ShiftRightLogical]), a, amounts[0])?,
            1 => {
                let high = graph.map_number(ShiftLeft, a, amounts[0])?;
                let low = graph.map_number(ShiftRightLogical, a, amounts[1])?;
                graph.map(Or, &[high, low])?
            }
            2 => {
                let holds = graph.map(dice.pick(&[Eq, Ne, Lt, Le, Gt, Ge]), &[a, b])?;
                let count = graph.convert(holds, element)?;
                let counted = graph.add(count, a)?;
                graph.select(holds, counted, b)?
            }
            _ => graph.map(dice.pick(&[Add, Sub, Mul, And, Or, Xor, Max, Min]), &[a, b])?,
        };
        (a, b) = dice.pick(&[(next, a), (b, next)]);
    }
    let both = graph.map(Xor, &[a, b])?;
    graph.convert(both, F32)
}

fn random_case(dice: &mut Dice) -> (Graph, Vec<Tensor>) {
    let columns = dice.pick(&[1, 3, 10, 32, 64, 100, 128, 384, 531, 2500, 17_000]);
    let (a, b) = (1 + dice.below(3), 1 + dice.below((20_000 / columns).min(300)));
    let shapes =
        [[a, b, columns + 5], [1, 1, columns], [a, b, 1], [a, 1, columns], [1, b, 1], [1, 1, 1]];
    let shapes = shapes.into_iter().chain([[a, b, columns]]);
    let mut inputs: Vec<Tensor> = shapes.map(|shape| dice.tensor(F32, &shape)).collect();
    for _ in 0..dice.below(6) {
        let input = dice.below(inputs.len());
        let values = inputs[input].as_mut_slice::<f32>().unwrap();
        values[dice.below(values.len())] = dice.pick(&SPECIAL);
    }
    let graph = graph(&types_of(&inputs), |graph, inputs| {
        let mut pool = inputs.to_vec();
        pool[0] =
            graph.slice(pool[0], &[Span::new(0, a), Span::new(0, b), Span::new(2, columns)])?;
        for _ in 0..1 + dice.below(14) {
            pool.push(grow(graph, &pool, dice)?);
        }
        let more: Vec<Node> = (0..dice.below(3)).map(|_| dice.pick(&pool)).collect();
        Ok([&pool[pool.len() - 1..], &more].concat())
    });
    (graph, inputs)
}

#[test]
fn fusing_changes_no_bit() {
    let host = TestHost::default();
    let machines: Vec<Machine> = Isa::available()
        .zip([2, 1, 3])
        .map(|(isa, threads)| Machine::with_isa(threads, isa))
        .collect();
    for seed in 0..crate::random::seeds(150) {
        let (graph, inputs) = random_case(&mut Dice(seed));
        for machine in &machines {
            let plans = [true, false].map(|optimize| {
                Plan::new(graph.clone(), machine, &host, Options { optimize, ..Options::default() })
                    .unwrap()
            });
            let [fused, plain] =
                plans.each_ref().map(|plan| plan.run(inputs.clone(), &host).unwrap());
            for (fused, plain) in fused.iter().zip(&plain) {
                assert_eq!(fused.shape(), plain.shape());
                let pairs =
                    fused.as_slice::<f32>().unwrap().iter().zip(plain.as_slice::<f32>().unwrap());
                let same = |a: f32, b: f32| a.to_bits() == b.to_bits() || a.is_nan() && b.is_nan();
                let differing = pairs.enumerate().find(|(_, (a, b))| !same(**a, **b));
                assert_eq!(differing, None, "seed {seed} on {machine:?}: {:?}", plans[0]);
            }
        }
    }
}

fn steps_of(
    shapes: &[&[usize]],
    build: impl FnOnce(&mut Graph, &[Node]) -> Built<Node>,
) -> Vec<String> {
    let inputs: Vec<Tensor> = shapes.iter().map(|shape| Dice(7).tensor(F32, shape)).collect();
    let graph = graph(&types_of(&inputs), |graph, inputs| Ok(vec![build(graph, inputs)?]));
    labels(&checked_steps(&graph, &inputs)).into_iter().map(str::to_owned).collect()
}

#[test]
fn a_pass_takes_two_results_by_turns() {
    let steps = steps_of(&[&[30, 100], &[50]], |graph, x| {
        let [even, odd] = [0, 1].map(|start| {
            graph.slice(x[0], &[Span::new(0, 30), Span { start, step: 2, count: 50 }]).unwrap()
        });
        let turned = [graph.mul(even, x[1])?, graph.add(odd, even)?];
        let pairs = graph.stack(&turned, 2)?;
        graph.map(Neg, &[pairs])
    });
    assert_eq!(steps, ["elements 1500: mul, add, concat", "elements 3000: neg"]);
}

fn softmax(graph: &mut Graph, x: Node) -> Built<Node> {
    let last = [graph.rank(x) - 1];
    let greatest = graph.reduce(x, Reducer::Max, &last, true)?;
    let shifted = graph.sub(x, greatest)?;
    let weights = graph.map(Exp, &[shifted])?;
    let total = graph.reduce(weights, Reducer::Sum, &last, true)?;
    graph.div(weights, total)
}

#[test]
fn layer_norm_and_softmax_are_one_pass_in_either_spelling() {
    for from_moments in [false, true] {
        let steps = steps_of(&[&[2, 5, 40], &[40]], |graph, inputs| {
            let mean = |graph: &mut Graph, x| {
                let sum = graph.reduce(x, Reducer::Sum, &[2], true)?;
                graph.map_number(Div, sum, 40.0)
            };
            let centre = mean(graph, inputs[0])?;
            let centred = graph.sub(inputs[0], centre)?;
            let squares =
                graph.map_number(Pow, if from_moments { inputs[0] } else { centred }, 2.0)?;
            let mut variance = mean(graph, squares)?;
            if from_moments {
                let square = graph.mul(centre, centre)?;
                variance = graph.sub(variance, square)?;
            }
            let factor = graph.map(Rsqrt, &[variance])?;
            let factor = graph.mul(factor, inputs[1])?;
            let normal = graph.mul(centred, factor)?;
            let flat = graph.reshape(normal, &[10, 40])?;
            softmax(graph, flat)
        });
        assert!(matches!(&steps[..], [only] if only.starts_with("rows 10x40")), "{steps:?}");
    }
}

#[test]
fn a_sum_within_a_chain_changes_no_bit() {
    let host = TestHost::default();
    for (isa, columns) in Isa::available().flat_map(|isa| [128, 531, 4096].map(|it| (isa, it))) {
        let inputs = vec![Dice(3).tensor(F32, &[19, columns])];
        let graph = graph(&types_of(&inputs), |graph, inputs| {
            let powers = graph.map(Exp, inputs)?;
            let total = graph.reduce(powers, Reducer::Sum, &[1], true)?;
            let squares = graph.mul(powers, powers)?;
            let energy = graph.reduce(squares, Reducer::Sum, &[1], true)?;
            let shares = graph.div(powers, total)?;
            Ok(vec![graph.add(shares, squares)?, energy])
        });
        let [fused, plain] = [true, false].map(|optimize| {
            let machine = Machine::with_isa(1, isa);
            let plan = Plan::new(
                graph.clone(),
                &machine,
                &host,
                Options { optimize, ..Options::default() },
            )
            .unwrap();
            plan.run(inputs.clone(), &host).unwrap()
        });
        assert!(fused == plain, "{columns} columns on {isa}");
    }
}

#[test]
fn a_result_that_is_read_out_of_step_ends_its_pass() {
    let steps = steps_of(&[&[6, 6]], |graph, inputs| {
        let x = graph.map(Exp, inputs)?;
        let turned = graph.transpose(x, &[1, 0])?;
        graph.sub(x, turned)
    });
    assert_eq!(steps, ["elements 36: exp", "elements 36: sub"]);
}

#[test]
fn a_long_chain_is_split() {
    let graph = graph(&[TensorType::new(F32, &[300])], |graph, inputs| {
        Ok(vec![(0..300).try_fold(inputs[0], |x, _| graph.map(Tanh, &[x]))?])
    });
    assert_eq!(checked_steps(&graph, &[Dice(1).tensor(F32, &[300])]).len(), 3);
}
