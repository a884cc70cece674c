//! Loops and branches: what is moved out, and what runs as bytecode.

use opsmith_tensor::ElementType::{F32, I32};
use opsmith_tensor::Tensor;
use opsmith_tensor::primitive::{Graph, Node, OutOfRange, Reducer};
use opsmith_tensor::scalar::ScalarOp::*;

use crate::support::*;

#[test]
fn a_scalar_loop_is_one_short_step() {
    let inputs = [Tensor::scalar(-12_345_i32), Tensor::scalar(0.0_f32)];
    let graph = graph(&types_of(&inputs), |graph, inputs| {
        Ok(counted_loop(graph, 300, inputs, |graph, i, carried| {
            let modulus = graph.number(I32, 65_537.0)?;
            let nonzero = graph.map_number(Ne, modulus, 0.0)?;
            graph.check(nonzero, "division by zero", &[])?;
            let scaled = graph.map_number(Mul, carried[0], 75.0)?;
            let sum = graph.add(scaled, i)?;
            let state = graph.map(FloorMod, &[sum, modulus])?;
            let float = graph.convert(state, F32)?;
            let terms =
                [graph.map_number(Mul, carried[1], 0.99)?, graph.map_number(Mul, float, 0.01)?];
            Ok(vec![state, graph.map(Add, &terms)?])
        }))
    });
    // Three load constants and set the loop up, five make a pass, and one returns.
    assert_eq!(labels(&checked_steps(&graph, &inputs)), ["scalar loop, 9 instructions"]);
}

#[test]
fn remainders_by_constants_are_exact_at_the_extremes() {
    for divisor in [2, 3, 7, 65_537, 1 << 30, i32::MAX - 1, i32::MAX] {
        for dividend in [i32::MIN, i32::MIN + 1, -divisor, -1, 0, divisor - 1, divisor, i32::MAX] {
            let inputs = [Tensor::scalar(dividend)];
            let graph = graph(&types_of(&inputs), |graph, inputs| {
                let divide = |op| graph.map_number(op, inputs[0], divisor.into());
                [FloorMod, FloorDiv, Div, Rem].into_iter().map(divide).collect()
            });
            checked_steps(&graph, &inputs);
        }
    }
}

#[test]
fn carried_values_may_change_places() {
    for shape in [&[][..], &[5]] {
        let inputs = [1, 2, 3].map(|seed| Dice(seed).tensor(I32, shape));
        let graph = graph(&types_of(&inputs), |graph, inputs| {
            Ok(counted_loop(graph, 7, inputs, |graph, _, x| {
                Ok(vec![x[1], graph.add(x[2], x[1])?, x[0]])
            }))
        });
        checked_steps(&graph, &inputs);
    }
}

/// `h = tanh(x[t] @ w + h @ u)`, with `row` taking `x[t]`.
fn recurrence(trips: usize, row: fn(&mut Graph, Node, Node) -> Built<Node>) -> Vec<u64> {
    let mut dice = Dice(5);
    let inputs = [dice.tensor(F32, &[2, 6]), dice.tensor(F32, &[9, 2, 5])];
    let graph = graph(&types_of(&inputs), |graph, inputs| {
        Ok(counted_loop(graph, trips, inputs, |graph, t, values| {
            let [w, u] = [5, 6].map(|depth| graph.constant(dice.tensor(F32, &[depth, 6])));
            let x = row(graph, values[1], t)?;
            let terms = [graph.matmul(x, w)?, graph.matmul(values[0], u)?];
            let sum = graph.map(Add, &terms)?;
            Ok(vec![graph.map(Tanh, &[sum])?])
        }))
    });
    let steps = checked_steps(&graph, &inputs);
    steps.iter().filter(|step| step.flops > 0 && step.calls == 1).map(|step| step.flops).collect()
}

#[test]
fn products_of_gathered_rows_are_made_at_once() {
    let take: fn(&mut Graph, Node, Node) -> _ =
        |graph, x, t| graph.take(x, t, 0, 0, OutOfRange::Fail);
    let slice: fn(&mut Graph, Node, Node) -> _ = |graph, x, t| {
        let zero = graph.number(I32, 0.0)?;
        let starts = graph.stack(&[t, zero, zero], 0)?;
        let block = graph.dynamic_slice(x, starts, &[1, 2, 5], OutOfRange::Clamp)?;
        graph.reshape(block, &[2, 5])
    };
    assert_eq!(recurrence(9, take), [2 * 18 * 5 * 6]);
    assert_eq!(recurrence(12, slice), [2 * 18 * 5 * 6]);
    assert_eq!(recurrence(2, take), [], "two rows of nine do not pay for all");
}

/// A scan: `h = tanh(m @ h + x[t])`, with `h` and the sum of its elements noted at each trip.
fn small_scan(trips: usize, out_of_range: OutOfRange) -> (Graph, Vec<Tensor>) {
    let shapes: [&[usize]; 5] = [&[5], &[400, 5], &[400], &[5, 5], &[400, 5]];
    let inputs = Vec::from_iter(shapes.map(|shape| Dice(shape.len() as u64).tensor(F32, shape)));
    let graph = graph(&types_of(&inputs), |graph, inputs| {
        Ok(counted_loop(graph, trips, inputs, |graph, t, values| {
            let (state, x) =
                (graph.reshape(values[0], &[5, 1])?, graph.take(values[4], t, 0, 0, out_of_range)?);
            let mixed = graph.matmul(values[3], state)?;
            let mixed = graph.reshape(mixed, &[5])?;
            let sum = graph.add(mixed, x)?;
            let state = graph.map(Tanh, &[sum])?;
            let total = graph.reduce(state, Reducer::Sum, &[0], true)?;
            let at = graph.reshape(t, &[1, 1, 1])?;
            let mut note = |all: Node, row: Node, combine| {
                let shape = graph.shape(all);
                let (all, width) = (graph.insert_axis(all, 0)?, graph.shape(row));
                let row = graph.reshape(row, &[&[1, 1, 1], &width[..shape.len() - 1]].concat())?;
                let noted = graph.scatter([all, at, row], &[0], combine, out_of_range)?;
                graph.reshape(noted, &shape)
            };
            Ok(vec![state, note(values[1], state, None)?, note(values[2], total, Some(Add))?])
        }))
    });
    (graph, inputs)
}

#[test]
fn a_loop_over_small_tensors_is_one_step() {
    for (trips, out_of_range) in [
        (0, OutOfRange::Fail),
        (400, OutOfRange::Fail),
        (403, OutOfRange::Clamp),
        (403, OutOfRange::Skip),
    ] {
        let (graph, inputs) = small_scan(trips, out_of_range);
        let steps = checked_steps(&graph, &inputs);
        assert!(steps.iter().all(|step| step.calls == 1), "{:?}", labels(&steps));
    }
}

#[test]
fn such_a_loop_fails_in_the_words_of_the_kernels() {
    let (graph, inputs) = small_scan(401, OutOfRange::Fail);
    for optimize in [false, true] {
        let failure = plan(&graph, optimize).run(inputs.clone(), &TestHost::default()).unwrap_err();
        assert_eq!(failure.cause.message(), "index 400 is not in [0, 400)");
    }
}

#[test]
fn a_loop_still_reads_what_it_has_replaced() {
    let inputs = [Dice(1).tensor(I32, &[300]), Tensor::scalar(0_i32)];
    let graph = graph(&types_of(&inputs), |graph, inputs| {
        Ok(counted_loop(graph, 20, inputs, |graph, t, values| {
            let at = graph.reshape(t, &[1])?;
            let updated = graph.dynamic_update(values[0], at, at, OutOfRange::Clamp)?;
            let old = graph.take(values[0], t, 0, 0, OutOfRange::Clamp)?;
            Ok(vec![updated, graph.add(values[1], old)?])
        }))
    });
    checked_steps(&graph, &inputs);
}

#[test]
fn invariant_work_runs_once() {
    let inputs = [1, 2].map(|seed| Dice(seed).tensor(I32, &[8]));
    let graph = graph(&types_of(&inputs), |graph, inputs| {
        Ok(counted_loop(graph, 5, inputs, |graph, _, x| {
            let sums = graph.scan(x[1], Reducer::Sum, 0)?;
            Ok(vec![graph.add(x[0], sums)?, x[1]])
        }))
    });
    let steps = checked_steps(&graph, &inputs);
    assert_eq!(steps.iter().find(|step| step.label.starts_with("scan")).unwrap().calls, 1);
}

#[test]
fn what_would_fail_stays_in_a_loop_that_never_runs() {
    let inputs = [Tensor::scalar(0_i32), Dice(1).tensor(I32, &[4])];
    let graph = graph(&types_of(&inputs), |graph, inputs| {
        let condition = |graph: &mut Graph, x: &[Node]| graph.map_number(Gt, x[0], 0.0);
        Ok(while_loop(graph, inputs, condition, |graph, x| {
            let (beyond, never) = (graph.number(I32, 9.0)?, graph.constant(Tensor::scalar(false)));
            graph.check(never, "the body ran", &[])?;
            Ok(vec![graph.take(x[1], beyond, 0, 0, OutOfRange::Fail)?])
        }))
    });
    checked_steps(&graph, &inputs);
}

#[test]
fn a_known_branch_is_the_only_one() {
    let inputs = [Dice(1).tensor(I32, &[4])];
    let types = types_of(&inputs);
    for index in [-1, 1, 2] {
        let graph = graph(&types, |outer, inputs| {
            let summed = graph(&types, |graph, x| Ok(vec![graph.scan(x[0], Reducer::Sum, 0)?]));
            let index = outer.constant(Tensor::scalar(index));
            Ok(case(outer, index, inputs, vec![summed, graph(&types, |_, x| Ok(x.to_vec()))]))
        });
        assert!(checked_steps(&graph, &inputs).is_empty());
    }
}
