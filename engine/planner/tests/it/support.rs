//! Shorthands for building and running graphs.

use std::sync::Arc;

use opsmith_diagnostics::Diagnostic;
use opsmith_kernels::Isa;
use opsmith_planner::{Machine, Options, Plan, StepProfile};
use opsmith_tensor::primitive::{Graph, Node, Primitive, TensorType};
use opsmith_tensor::scalar::ScalarOp;
use opsmith_tensor::{ElementType, Tensor};

pub use crate::host::TestHost;
use crate::reference::evaluate;

pub type Built<T> = Result<T, Diagnostic>;

/// A seeded source of numbers (SplitMix64).
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % bound as u64) as usize
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    /// Floats within ±1, small integers, or strings of digits.
    pub fn tensor(&mut self, element: ElementType, shape: &[usize]) -> Tensor {
        let draws = (0..shape.iter().product()).map(|_| self.below(2001));
        if element == ElementType::String {
            return Tensor::new(shape, draws.map(|x| x.to_string().into_bytes()).collect())
                .unwrap();
        }
        let value = |draw: usize| match element {
            ElementType::Bool => (draw % 2) as f64,
            _ if element.is_integer() => (draw % 15) as f64 - 5.0,
            _ => draw as f64 / 1000.0 - 1.0,
        };
        Tensor::from_f64s(element, shape, &draws.map(value).collect::<Vec<_>>()).unwrap()
    }
}

pub fn types_of(tensors: &[Tensor]) -> Vec<TensorType> {
    tensors.iter().map(TensorType::of).collect()
}

/// The graph whose outputs `build` makes from inputs of `types`.
pub fn graph(
    types: &[TensorType],
    build: impl FnOnce(&mut Graph, &[Node]) -> Built<Vec<Node>>,
) -> Graph {
    let mut graph = Graph::default();
    let inputs: Vec<Node> = types.iter().map(|input| graph.input(input.clone())).collect();
    let outputs = build(&mut graph, &inputs).unwrap();
    graph.set_outputs(outputs);
    graph
}

pub fn node_types(graph: &Graph, nodes: &[Node]) -> Vec<TensorType> {
    nodes.iter().map(|&node| graph.type_of(node).clone()).collect()
}

pub fn while_loop(
    outer: &mut Graph,
    operands: &[Node],
    condition: impl FnOnce(&mut Graph, &[Node]) -> Built<Node>,
    body: impl FnOnce(&mut Graph, &[Node]) -> Built<Vec<Node>>,
) -> Vec<Node> {
    let types = node_types(outer, operands);
    let condition = Arc::new(graph(&types, |graph, inputs| Ok(vec![condition(graph, inputs)?])));
    let body = Arc::new(graph(&types, body));
    let carried = types[..body.outputs().len()].to_vec();
    outer.push(Primitive::While { condition, body }, operands, carried).results().collect()
}

/// A loop whose first operand is a counter from 0 to `trips`. `body` gives the other carried values.
pub fn counted_loop(
    outer: &mut Graph,
    trips: usize,
    operands: &[Node],
    body: impl FnOnce(&mut Graph, Node, &[Node]) -> Built<Vec<Node>>,
) -> Vec<Node> {
    let zero = outer.constant(Tensor::scalar(0_i32));
    let results = while_loop(
        outer,
        &[&[zero], operands].concat(),
        |graph, inputs| graph.map_number(ScalarOp::Lt, inputs[0], trips as f64),
        |graph, inputs| {
            let next = graph.map_number(ScalarOp::Add, inputs[0], 1.0)?;
            Ok([vec![next], body(graph, inputs[0], &inputs[1..])?].concat())
        },
    );
    results[1..].to_vec()
}

pub fn case(outer: &mut Graph, index: Node, arguments: &[Node], branches: Vec<Graph>) -> Vec<Node> {
    let results = node_types(&branches[0], branches[0].outputs());
    let primitive = Primitive::Case { branches: branches.into_iter().map(Arc::new).collect() };
    outer.push(primitive, &[&[index], arguments].concat(), results).results().collect()
}

pub fn machine() -> Machine {
    Machine::with_isa(1, Isa::best())
}

pub fn plan(graph: &Graph, optimize: bool) -> Plan {
    Plan::new(
        graph.clone(),
        &machine(),
        &TestHost::default(),
        Options { optimize, ..Options::default() },
    )
    .unwrap()
}

/// What differs between two lists of results, if it is more than rounding.
pub fn difference(found: &[Tensor], expected: &[Tensor]) -> Option<String> {
    let close = |(a, b): (f64, f64)| {
        a == b || (a - b).abs() <= 1e-4 * (1.0 + b.abs()) || a.is_nan() && b.is_nan()
    };
    let agree = |(a, b): (&Tensor, &Tensor)| {
        let rounds = a.element_type().is_float() && TensorType::of(a).describes(b);
        a == b || rounds && a.to_f64s().unwrap().into_iter().zip(b.to_f64s().unwrap()).all(close)
    };
    assert_eq!(found.len(), expected.len());
    let index = found.iter().zip(expected).position(|pair| !agree(pair))?;
    Some(format!("output {index} is {:?}, not {:?}", found[index], expected[index]))
}

/// Checks both kinds of plan against the plain evaluator, and gives the optimised one's steps.
pub fn checked_steps(graph: &Graph, inputs: &[Tensor]) -> Vec<StepProfile> {
    let host = TestHost::default();
    let expected = evaluate(graph, inputs, &host).unwrap();
    let [_, steps] = [false, true].map(|optimize| {
        let (found, steps) = plan(graph, optimize).profile(inputs.to_vec(), &host).unwrap();
        assert_eq!(difference(&found, &expected), None, "optimize: {optimize}");
        steps
    });
    steps
}

pub fn labels(steps: &[StepProfile]) -> Vec<&str> {
    steps.iter().map(|step| &*step.label).collect()
}
