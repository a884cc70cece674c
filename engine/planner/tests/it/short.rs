//! Steps that stand in for plain ones where axes are short, or an operand repeats.

use opsmith_kernels::Isa;
use opsmith_planner::{Machine, Options, Plan};
use opsmith_tensor::ElementType::{self, C64, C128, F32, F64, I16, I32, I64, U8};
use opsmith_tensor::Tensor;
use opsmith_tensor::primitive::{Graph, OutOfRange, Reducer, Span};
use opsmith_tensor::scalar::ScalarOp::*;

use crate::reference::evaluate;
use crate::support::{
    Dice, TestHost, checked_steps, counted_loop, difference, graph, labels, types_of,
};

/// Runs an optimised plan at each instruction set and on several threads, beside `expected`.
fn check_against(graph: &Graph, inputs: &[Tensor], expected: &[Tensor]) {
    let host = TestHost::default();
    for (isa, threads) in Isa::available().zip([1, 3, 2]) {
        let machine = Machine::with_isa(threads, isa);
        let plan = Plan::new(
            graph.clone(),
            &machine,
            &host,
            Options { optimize: true, ..Options::default() },
        )
        .unwrap();
        let (found, _) = plan.profile(inputs.to_vec(), &host).unwrap();
        assert_eq!(difference(&found, expected), None, "on {isa}");
    }
}

fn check(graph: &Graph, inputs: &[Tensor]) {
    check_against(graph, inputs, &evaluate(graph, inputs, &TestHost::default()).unwrap());
}

#[test]
fn integers_are_divided_and_shifted_by_one_number() {
    for element in ElementType::ALL.into_iter().filter(|it| it.is_integer()) {
        let (bits, mut dice) = (8 * element.size() as i64, Dice(1));
        let edge = 1_i64 << (bits - 1);
        let mut values =
            vec![0, 1, 2, 3, 7, 10, 641, -1, -2, -7, bits - 1, bits, edge.wrapping_sub(1), edge];
        values.extend((0..40).map(|_| dice.below(usize::MAX) as i64 >> dice.below(64)));
        let x = Tensor::from_i64s(element, &[values.len()], &values).unwrap();
        let types = types_of(&[x.clone(), x.part(0, &[]).unwrap(), x.part(0, &[]).unwrap()]);
        let graph = graph(&types, |graph, inputs| {
            let ops = [Div, Rem, FloorDiv, FloorMod, ShiftLeft, ShiftRightLogical];
            let mut all: Vec<_> =
                ops.iter().map(|&op| graph.map(op, &inputs[..2]).unwrap()).collect();
            let doubled = graph.add(inputs[0], inputs[0])?;
            let up = graph.map(ShiftLeft, &[doubled, inputs[1]])?;
            let down = graph.map(ShiftRightLogical, &[doubled, inputs[2]])?;
            all.push(graph.map(Or, &[down, up])?);
            Ok(all)
        });
        for at in 0..values.len() {
            check(
                &graph,
                &[x.clone(), x.part(at, &[]).unwrap(), x.part((at + 1) % 12, &[]).unwrap()],
            );
        }
    }
}

#[test]
fn weighted_rows_are_summed_as_they_are_gathered() {
    let mut dice = Dice(2);
    for width in [1, 2, 3, 5, 8, 19, 32, 75] {
        for (batch, outputs, taps) in [(1, 7, 4), (2, 9, 2), (5, 3, 70), (40, 90, 3)] {
            let index = dice.pick(&[I32, I64]);
            let inputs = [
                dice.tensor(F32, &[batch, 8, width]),
                dice.tensor(index, &[outputs, taps]),
                dice.tensor(F32, &[outputs, taps]),
            ];
            let graph = graph(&types_of(&inputs), |graph, inputs| {
                let terms = graph.take(inputs[0], inputs[1], 1, 0, OutOfRange::Skip)?;
                let weights = graph.broadcast_in(inputs[2], &graph.shape(terms), &[1, 2])?;
                let products = graph.map(Mul, &[terms, weights])?;
                Ok(vec![graph.reduce(products, Reducer::Sum, &[2], false)?])
            });
            let steps = checked_steps(&graph, &inputs);
            assert_eq!(
                labels(&steps),
                [format!("resample {batch}x8x{width} to {outputs} by {taps}")]
            );
            check(&graph, &inputs);
        }
    }
}

#[test]
fn batches_share_the_indices_of_a_gather() {
    let mut dice = Dice(3);
    for (element, width) in
        [(U8, 1), (U8, 3), (I16, 3), (F32, 1), (F32, 3), (F64, 5), (F32, 31), (F32, 40)]
    {
        for out_of_range in [OutOfRange::Skip, OutOfRange::Clamp] {
            let index = dice.pick(&[I16, I32, I64]);
            let inputs = [dice.tensor(element, &[37, 8, width]), dice.tensor(index, &[300])];
            let take = |graph: &mut Graph, inputs: &[_]| {
                Ok(vec![graph.take(inputs[0], inputs[1], 1, 0, out_of_range)?])
            };
            let (values, picks) = (inputs[0].to_f64s().unwrap(), inputs[1].to_i64s().unwrap());
            let element_at = |at: usize| {
                let pick = picks[at / width % 300];
                let is_skipped = out_of_range == OutOfRange::Skip && !(0..8).contains(&pick);
                let row = at / width / 300 * 8 + pick.clamp(0, 7) as usize;
                if is_skipped { 0.0 } else { values[row * width + at % width] }
            };
            let expected = Vec::from_iter((0..37 * 300 * width).map(element_at));
            let expected = Tensor::from_f64s(element, &[37, 300, width], &expected).unwrap();
            check_against(&graph(&types_of(&inputs), take), &inputs, &[expected]);
        }
    }
}

#[test]
fn channels_are_taken_apart_and_joined_again() {
    let mut dice = Dice(4);
    for element in [U8, I16, F32, F64] {
        for (channels, pixels) in (2..6).flat_map(|channels| [(channels, 37), (channels, 20_011)]) {
            let inputs = [dice.tensor(element, &[pixels, channels])];
            let graph = graph(&types_of(&inputs), |graph, inputs| {
                let backwards = |channel| {
                    [Span { start: pixels - 1, step: -1, count: pixels }, Span::new(channel, 1)]
                };
                let mut planes = Vec::new();
                for channel in 0..channels {
                    let plane = graph.slice_axis(inputs[0], 1, channel, 1)?;
                    let mirrored = graph.slice(inputs[0], &backwards(channel))?;
                    let mirrored = graph.map(Max, &[mirrored, mirrored])?;
                    let again = graph.reverse(mirrored, &[0])?;
                    planes.push(graph.map(Min, &[plane, again])?);
                }
                Ok(vec![graph.concat(&planes, 1)?])
            });
            check_against(&graph, &inputs, &inputs);
        }
    }
}

#[test]
fn tiny_and_complex_products_equal_sums_of_their_terms() {
    let mut dice = Dice(5);
    for element in [F32, F64, I32, C64, C128] {
        for [batch, rows, depth, columns] in
            [[900, 4, 4, 4], [3, 2, 3, 7], [5, 6, 6, 1], [1, 13, 70, 300], [70, 7, 9, 11]]
        {
            let mut draw = |shape: &[usize]| {
                let count =
                    shape.iter().product::<usize>() * element.size() / element.real().size();
                let parts = Vec::from_iter((0..count).map(|_| dice.below(9) as i64 - 4));
                let parts = Tensor::from_i64s(element.real(), &[count], &parts).unwrap();
                Tensor::from_bytes(element, shape, parts.bytes()).unwrap()
            };
            let inputs = [draw(&[batch, rows, depth]), draw(&[batch, depth, columns])];
            let graph = graph(&types_of(&inputs), |graph, inputs| {
                let (left, right) =
                    (graph.insert_axis(inputs[0], 3)?, graph.insert_axis(inputs[1], 1)?);
                let terms = graph.map(Mul, &[left, right])?;
                let sums = [
                    graph.reduce(terms, Reducer::Sum, &[2], false)?,
                    graph.matmul(inputs[0], inputs[1])?,
                ];
                let agree = graph.map(Eq, &sums)?;
                Ok(vec![graph.reduce(agree, Reducer::And, &[0, 1, 2], false)?])
            });
            check_against(&graph, &inputs, &[Tensor::scalar(true)]);
        }
    }
}

#[test]
fn a_few_trips_of_elementwise_work_become_one_pass() {
    let inputs = [Dice(6).tensor(F32, &[20_000])];
    for (trips, passes) in [(5, 1), (9, 9)] {
        let graph = graph(&types_of(&inputs), |graph, inputs| {
            Ok(counted_loop(graph, trips, inputs, |graph, counter, x| {
                let step = graph.convert(counter, F32)?;
                let moved = graph.add(x[0], step)?;
                Ok(vec![graph.map(Sin, &[moved])?])
            }))
        });
        let steps = checked_steps(&graph, &inputs);
        let runs = steps.iter().filter(|step| step.label.starts_with("elements"));
        assert_eq!(runs.map(|step| step.calls).sum::<u64>(), passes);
    }
}

#[test]
fn any_two_functions_of_constants_give_the_bits_of_each_alone() {
    let numbers = [0.0, -0.0, 0.3, -2.5, f32::INFINITY, f32::NAN];
    let inputs = [Tensor::vector(numbers.repeat(23))];
    let steps = Vec::from_iter(
        [Add, Sub, Mul, Max, Min].into_iter().flat_map(|op| numbers.map(|it| (op, it))),
    );
    let bits = |x: &Tensor| -> Vec<_> {
        x.as_slice::<f32>()
            .unwrap()
            .iter()
            .map(|it| (!it.is_nan()).then_some(it.to_bits()))
            .collect()
    };
    for (&first, &second) in steps.iter().flat_map(|a| steps.iter().map(move |b| (a, b))) {
        let graph = graph(&types_of(&inputs), |graph, x| {
            let mut y = graph.map(Neg, x)?;
            for (op, number) in [first, second] {
                let number = graph.constant(Tensor::scalar(number));
                y = graph.map(op, &[y, number])?;
            }
            Ok(vec![y])
        });
        let host = TestHost::default();
        let expected = evaluate(&graph, &inputs, &host).unwrap();
        for isa in Isa::available() {
            let options = Options { optimize: true, ..Options::default() };
            let plan =
                Plan::new(graph.clone(), &Machine::with_isa(1, isa), &host, options).unwrap();
            let found = plan.run(inputs.to_vec(), &host).unwrap();
            assert_eq!(bits(&found[0]), bits(&expected[0]), "{first:?}, {second:?} on {isa}");
        }
    }
}
