//! How planning and running fail.

use opsmith_planner::{Failure, MAX_NESTING, Options, Plan};
use opsmith_tensor::ElementType::{F32, I32};
use opsmith_tensor::Tensor;
use opsmith_tensor::primitive::{Effect, Graph, Node, Origin, OutOfRange, Reducer, TensorType};
use opsmith_tensor::scalar::ScalarOp::*;

use crate::support::*;

/// The origin and message with which both kinds of plan fail.
fn failure(graph: &Graph, inputs: &[Tensor], host: fn() -> TestHost) -> (usize, String) {
    let [plain, optimized] = [false, true].map(|optimize| {
        let plan = Plan::new(
            graph.clone(),
            &machine(),
            &host(),
            Options { optimize, ..Options::default() },
        );
        let outcome = plan.and_then(|plan| plan.run(inputs.to_vec(), &host()));
        let Failure { origin, cause } = outcome.unwrap_err();
        (origin.0, cause.message().to_owned())
    });
    assert_eq!(plain, optimized);
    plain
}

#[test]
fn the_first_check_to_fail_shows_its_first_values() {
    let name = Tensor::scalar(b"depth".to_vec());
    for values in [Tensor::vector(vec![1_i32, -2, -3]), Tensor::scalar(-2_i32)] {
        for (shown, words) in [(name.clone(), "\"depth\""), (Tensor::scalar(0.5_f32), "0.5")] {
            let inputs = [values.clone(), shown];
            let graph = graph(&types_of(&inputs), |graph, x| {
                for (origin, bound) in [(1, -9.0), (2, 0.0), (3, 9.0)] {
                    graph.set_origin(Origin(origin));
                    let holds = graph.map_number(Gt, x[0], bound)?;
                    graph.check(holds, "{} is {}, not positive", &[x[1], x[0]])?;
                }
                Ok(Vec::new())
            });
            let expected = (2, format!("{words} is -2, not positive"));
            assert_eq!(failure(&graph, &inputs, TestHost::default), expected);
        }
    }
}

#[test]
fn a_fold_that_fails_waits_for_the_run() {
    let graph = graph(&[], |graph, _| {
        let (table, index) = (graph.iota(I32, &[4], 0)?, graph.number(I32, 7.0)?);
        graph.set_origin(Origin(5));
        Ok(vec![graph.take(table, index, 0, 0, OutOfRange::Fail)?])
    });
    plan(&graph, true);
    let (origin, message) = failure(&graph, &[], TestHost::default);
    assert!(origin == 5 && message.contains('7'), "{origin}: {message}");
}

#[test]
fn inputs_and_the_results_of_closures_are_checked() {
    let graph = graph(&[TensorType::new(I32, &[])], |graph, x| {
        graph.set_origin(Origin(3));
        graph.host(x, vec![TensorType::new(F32, &[])], Effect::Pure, |arguments, _| Ok(arguments))
    });
    let fails = |inputs: &[Tensor]| failure(&graph, inputs, TestHost::default);
    assert_eq!(fails(&[]).1, "expected 1 inputs, but found 0");
    let wrong = "expected input 0 to be a tensor<i32>, but found a tensor<1xi32>";
    assert_eq!(fails(&[Tensor::vector(vec![1_i32])]).1, wrong);
    let declared = "result 0 was declared as tensor<f32>, but the kernel gave a tensor<i32>";
    assert_eq!(fails(&[Tensor::scalar(1_i32)]), (3, declared.to_owned()));
}

#[test]
fn memory_is_refused_before_it_is_taken() {
    let inputs = [Tensor::scalar(1.0_f32)];
    let spread = |count: usize, scans: usize| {
        graph(&types_of(&inputs), |graph, x| {
            graph.set_origin(Origin(4));
            let wide = graph.broadcast_to(x[0], &[count])?;
            Ok(vec![(0..scans).try_fold(wide, |x, _| graph.scan(x, Reducer::Sum, 0))?])
        })
    };
    let host = || TestHost { memory_limit: 5000, ..TestHost::default() };
    let one =
        "a tensor<1099511627776xf32> takes 4398046511104 bytes, over the memory limit of 5000";
    assert_eq!(failure(&spread(1 << 40, 0), &inputs, host), (4, one.to_owned()));
    let all = "the tensors that are alive together take 12288 bytes, over the memory limit of 5000";
    assert_eq!(failure(&spread(1024, 2), &inputs, host), (4, all.to_owned()));
    let lowered = plan(&spread(1024, 2), true).run(inputs.to_vec(), &host());
    assert_eq!(lowered.unwrap_err().cause.message(), all);
}

#[test]
fn an_endless_loop_can_be_cancelled() {
    for shape in [&[][..], &[3]] {
        let inputs = [Tensor::scalar(true), Dice(1).tensor(I32, shape)];
        let graph = graph(&types_of(&inputs), |graph, x| {
            graph.set_origin(Origin(2));
            Ok(while_loop(
                graph,
                x,
                |_, x| Ok(x[0]),
                |graph, x| {
                    graph.set_origin(Origin(2));
                    Ok(vec![x[0], graph.add(x[1], x[1])?])
                },
            ))
        });
        let host = || TestHost { patience: 1.into(), ..TestHost::default() };
        assert_eq!(failure(&graph, &inputs, host), (2, "cancelled".to_owned()));
    }
}

fn nest(graph: &mut Graph, x: &[Node], depth: usize) -> Built<Vec<Node>> {
    match depth {
        0 => Ok(vec![graph.add(x[0], x[0])?]),
        _ => Ok(counted_loop(graph, 1, x, |graph, _, x| nest(graph, x, depth - 1))),
    }
}

#[test]
fn nesting_has_a_limit() {
    for inputs in [[Dice(1).tensor(I32, &[3])], [Tensor::scalar(1_i32)]] {
        let nested = |depth| graph(&types_of(&inputs), |graph, x| nest(graph, x, depth));
        checked_steps(&nested(MAX_NESTING), &inputs);
        let (_, message) = failure(&nested(MAX_NESTING + 1), &inputs, TestHost::default);
        assert_eq!(message, "loops and branches nest more than 100 deep");
    }
}
