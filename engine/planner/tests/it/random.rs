//! Random graphs, planned in every way, against the plain evaluator.

use opsmith_kernels::Isa;
use opsmith_planner::{Machine, Options, Plan};
use opsmith_tensor::Tensor;

use crate::generator::{Log, Style, random_graph, random_type};
use crate::reference::evaluate;
use crate::support::{Dice, TestHost, difference};

/// `OPSMITH_TEST_SEEDS` asks for a longer search.
pub fn seeds(usual: u64) -> u64 {
    std::env::var("OPSMITH_TEST_SEEDS").map_or(usual, |count| count.parse().unwrap())
}

/// `results`, followed by what the stateful closures saw.
fn with_log(mut results: Vec<Tensor>, host: &TestHost) -> Vec<Tensor> {
    results.append(&mut host.state.get::<Log>().0.lock().unwrap());
    results
}

fn compare(style: Style, seeds: u64) {
    let machines: Vec<Machine> = Isa::available()
        .flat_map(|isa| [1, 2].map(|threads| Machine::with_isa(threads, isa)))
        .collect();
    let host = TestHost::default();
    for seed in 0..seeds {
        let mut dice = Dice(seed);
        let types: Vec<_> = (0..4).map(|_| random_type(&mut dice, style)).collect();
        let graph = random_graph(&mut dice, style, &types, None);
        let machine = &machines[seed as usize % machines.len()];
        let plans = [false, true].map(|optimize| {
            Plan::new(graph.clone(), machine, &host, Options { optimize, ..Options::default() })
                .unwrap()
        });
        // A later run meets the memory of those before, and must leave their results alone.
        let mut kept = Vec::new();
        for run in 0..3 {
            let inputs: Vec<Tensor> =
                types.iter().map(|x| dice.tensor(x.element, &x.shape)).collect();
            let expected = with_log(evaluate(&graph, &inputs, &host).unwrap(), &host);
            for plan in &plans {
                let found = with_log(plan.run(inputs.clone(), &host).unwrap(), &host);
                assert_eq!(
                    difference(&found, &expected),
                    None,
                    "seed {seed}, run {run}, {plan:#?}"
                );
                kept.extend((run == 1).then(|| (found, expected.clone())));
            }
        }
        for (found, expected) in kept {
            assert_eq!(difference(&found, &expected), None, "seed {seed} changed a result later");
        }
    }
}

#[test]
fn straight_graphs() {
    compare(Style { scalar: false, depth: 0, length: 40 }, seeds(1000));
}

#[test]
fn graphs_with_loops_and_branches() {
    compare(Style { scalar: false, depth: 2, length: 25 }, seeds(1000));
}

#[test]
fn scalar_graphs() {
    compare(Style { scalar: true, depth: 3, length: 25 }, seeds(1000));
}
