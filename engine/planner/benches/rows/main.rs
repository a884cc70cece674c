//! Elementwise work, reductions and transposes, fused and not, on one thread.
//!
//! `OPSMITH_SIMD` chooses the instruction set. The throughput counts the matrix's elements.

mod cases;
#[path = "../../tests/it/host.rs"]
mod host;

use criterion::{Criterion, Throughput};
use opsmith_planner::{Machine, Options, Plan};
use opsmith_tensor::Tensor;
use opsmith_tensor::primitive::{Graph, TensorType};

use crate::cases::CASES;
use crate::host::TestHost;

fn wave(shape: &[usize]) -> Tensor {
    let values = (0..shape.iter().product()).map(|index: usize| (index as f32).sin());
    Tensor::new(shape, values.collect()).unwrap()
}

fn main() {
    let (mut criterion, host) = (Criterion::default().configure_from_args(), TestHost::default());
    let machine = Machine::new(1).unwrap();
    for &(name, [rows, columns], build) in CASES {
        let (mut graph, inputs) = (Graph::default(), [wave(&[rows, columns]), wave(&[columns])]);
        let [matrix, row] = inputs.each_ref().map(|input| graph.input(TensorType::of(input)));
        let output = build(&mut graph, matrix, row).unwrap();
        graph.set_outputs(vec![output]);
        let mut group = criterion.benchmark_group(format!("{name} {rows}x{columns}"));
        group.sample_size(20).throughput(Throughput::Elements((rows * columns) as u64));
        for (label, optimize) in [("fused", true), ("unfused", false)] {
            let plan = Plan::new(
                graph.clone(),
                &machine,
                &host,
                Options { optimize, ..Options::default() },
            )
            .unwrap();
            group.bench_function(label, |bencher| {
                bencher.iter(|| plan.run(inputs.to_vec(), &host).unwrap());
            });
        }
    }
    criterion.final_summary();
}
