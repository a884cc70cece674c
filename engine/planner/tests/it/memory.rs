//! What is copied, shared and used again.

use opsmith_tensor::ElementType::{F32, I32};
use opsmith_tensor::primitive::{Effect, Graph, Node, OutOfRange, Reducer, TensorType, View};
use opsmith_tensor::scalar::ScalarOp::*;
use opsmith_tensor::{Handle, Tensor};

use crate::support::*;

fn address(tensor: &Tensor) -> *const u8 {
    tensor.bytes().as_ptr()
}

#[test]
fn a_dropped_result_is_used_again_and_a_kept_one_is_not() {
    let input = Dice(1).tensor(F32, &[100]);
    let graph = graph(&[TensorType::of(&input)], |graph, x| Ok(vec![graph.map(Exp, x)?]));
    let (plan, host) = (plan(&graph, true), TestHost::default());
    let run = || plan.run(vec![input.clone()], &host).unwrap().remove(0);
    let (first, second) = (run(), run());
    let earlier = address(&first);
    assert_ne!(earlier, address(&second));
    drop(first);
    let _squatter = Tensor::zeros(F32, &[100]);
    assert_eq!(address(&run()), earlier);
}

#[test]
fn an_input_is_updated_in_place_only_if_it_was_given_away() {
    let zeros = || Tensor::zeros(I32, &[100]).unwrap();
    let graph = graph(&[TensorType::of(&zeros())], |graph, x| {
        let one = graph.constant(Tensor::vector(vec![1_i32]));
        Ok(vec![graph.dynamic_update(x[0], one, one, OutOfRange::Fail)?])
    });
    let (plan, host, input) = (plan(&graph, true), TestHost::default(), zeros());
    let copy = plan.run(vec![input.clone()], &host).unwrap().remove(0);
    assert_eq!(input, zeros());
    let before = address(&input);
    let updated = plan.run(vec![input], &host).unwrap().remove(0);
    assert_eq!((address(&updated), &updated), (before, &copy));
}

/// Applies `update` to `x` on every other pass.
fn sometimes(
    graph: &mut Graph,
    i: Node,
    x: Node,
    update: fn(&mut Graph, &[Node]) -> Built<Vec<Node>>,
) -> Built<Vec<Node>> {
    let (index, types) = (graph.map_number(Rem, i, 2.0)?, node_types(graph, &[x, i]));
    let skip = crate::support::graph(&types, |_, inputs| Ok(vec![inputs[0]]));
    Ok(case(graph, index, &[x, i], vec![skip, crate::support::graph(&types, update)]))
}

#[test]
fn a_carried_buffer_is_not_copied_in_the_loop() {
    let inputs = [Dice(1).tensor(I32, &[64]), Dice(2).tensor(I32, &[64])];
    let graph = graph(&types_of(&inputs), |graph, inputs| {
        Ok(counted_loop(graph, 20, inputs, |graph, i, x| {
            let written = sometimes(graph, i, x[0], |graph, x| {
                let start = graph.reshape(x[1], &[1])?;
                Ok(vec![graph.dynamic_update(x[0], start, start, OutOfRange::Fail)?])
            })?;
            let sums = graph.scan(x[1], Reducer::Sum, 0)?;
            Ok(vec![written[0], graph.scan(sums, Reducer::Xor, 0)?])
        }))
    });
    let steps = checked_steps(&graph, &inputs);
    let copies = steps.iter().filter(|step| step.label == "move tensor<64xi32>");
    assert_eq!(copies.map(|step| step.calls).collect::<Vec<_>>(), [1, 1]);
}

/// A list that counts how often it was cloned.
#[derive(Default)]
struct List {
    items: Vec<Tensor>,
    copies: usize,
}

impl Clone for List {
    fn clone(&self) -> Self {
        Self { items: self.items.clone(), copies: self.copies + 1 }
    }
}

#[test]
fn a_sum_overwrites_whichever_operand_is_carried() {
    let inputs = [1, 2].map(|seed| Dice(seed).tensor(I32, &[1000]));
    let graph = graph(&types_of(&inputs), |graph, x| {
        Ok(counted_loop(graph, 20, x, |graph, _, x| Ok(vec![graph.add(x[0], x[1])?])))
    });
    let steps = checked_steps(&graph, &inputs);
    assert!(steps.iter().all(|it| it.label != "move tensor<1000xi32>" || it.calls == 1));
}

#[test]
fn a_closure_owns_a_list_that_nothing_else_reads() {
    let list = || Tensor::scalar(Handle::new(List::default()));
    let graph = graph(&[TensorType::of(&list())], |graph, inputs| {
        Ok(counted_loop(graph, 6, inputs, |graph, i, x| {
            sometimes(graph, i, x[0], |graph, x| {
                graph.host(x, node_types(graph, &x[..1]), Effect::Pure, |mut arguments, _| {
                    let item = arguments.remove(1);
                    let handle = &mut arguments[0].as_mut_slice::<Handle>()?[0];
                    handle.make_mut::<List>().unwrap().items.push(item);
                    Ok(arguments)
                })
            })
        }))
    });
    for optimize in [false, true] {
        let results = plan(&graph, optimize).run(vec![list()], &TestHost::default()).unwrap();
        let list = results[0].item::<Handle>().unwrap().get::<List>().unwrap();
        assert_eq!((&list.items[..], list.copies), (&[1, 3, 5].map(Tensor::scalar::<i32>)[..], 0));
    }
}

#[test]
fn dead_buffers_make_room() {
    let input = Dice(1).tensor(I32, &[1000]);
    let graph = graph(&[TensorType::of(&input)], |graph, x| {
        Ok(vec![(0..50).try_fold(x[0], |x, _| graph.scan(x, Reducer::Sum, 0))?])
    });
    let host = TestHost { memory_limit: 12_200, ..TestHost::default() };
    plan(&graph, true).run(vec![input], &host).unwrap();
}

#[test]
fn threads_share_one_plan() {
    let graph = graph(&[TensorType::new(I32, &[500])], |graph, x| {
        Ok(counted_loop(graph, 20, x, |graph, _, x| Ok(vec![graph.scan(x[0], Reducer::Sum, 0)?])))
    });
    let (plan, host) = (plan(&graph, true), TestHost::default());
    std::thread::scope(|scope| {
        for seed in 0..4 {
            let (plan, host, graph) = (&plan, &host, &graph);
            scope.spawn(move || {
                let inputs = vec![Dice(seed).tensor(I32, &[500])];
                let expected = crate::reference::evaluate(graph, &inputs, host).unwrap();
                (0..20).for_each(|_| assert_eq!(plan.run(inputs.clone(), host).unwrap(), expected));
            });
        }
    });
}

#[test]
fn a_stack_of_grown_caches_is_written_once() {
    let inputs = [Dice(1).tensor(F32, &[3, 4, 50, 16]), Dice(2).tensor(F32, &[4, 1, 16])];
    let graph = graph(&types_of(&inputs), |graph, x| {
        let (mut token, mut grown) = (x[1], Vec::new());
        for layer in 0..3 {
            let view = View { offset: layer * 3200, strides: vec![800, 16, 1].into() };
            let cache = graph.view(x[0], &[4, 50, 16], view)?;
            let cache = graph.concat(&[cache, token], 1)?;
            token = graph.reduce(cache, Reducer::Max, &[1], true)?;
            grown.push(graph.reshape(cache, &[1, 4, 51, 16])?);
        }
        Ok(vec![graph.concat(&grown, 0)?, token, grown[0]])
    });
    let steps = checked_steps(&graph, &inputs);
    assert_eq!(steps.iter().filter(|step| step.label.starts_with("concat")).count(), 3);
}
