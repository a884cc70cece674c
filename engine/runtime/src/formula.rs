//! Primitives inside a closure, for work on tensors whose shapes the plan around it cannot know.

use std::iter::zip;
use std::sync::{Arc, Mutex, PoisonError};

use opsmith_diagnostics::Diagnostic;
use opsmith_planner::{Machine, Options, Plan};
use opsmith_tensor::primitive::{
    Graph, Host, Node, OutOfRange, Primitive, Routine, State, TensorType,
};
use opsmith_tensor::scalar::ScalarOp;
use opsmith_tensor::{ElementType, Tensor};

/// How many sets of shapes keep their plans. The oldest gives way to a new one.
const PLANS_KEPT: usize = 16;

type Nodes = Result<Vec<Node>, Diagnostic>;
type Tensors = Result<Vec<Tensor>, Diagnostic>;

/// Adds primitives to a graph that has its inputs. It may ask for the value of one, which fixes the plan for it.
type Build = dyn Fn(&mut Graph, &mut dyn FnMut(usize) -> Tensor) -> Nodes + Send + Sync;

/// A function of tensors that a kernel's closure can call. It is planned for each set of shapes that it meets.
pub struct Formula {
    build: Box<Build>,
    /// Whether it is for updates in place, which must know beforehand whether they will fail.
    is_guarded: bool,
    plans: Mutex<Vec<Arc<Planned>>>,
}

/// A [`Formula`] for one set of types.
pub(crate) struct Planned {
    types: Vec<TensorType>,
    /// The inputs whose values it was built for.
    fixed: Vec<(usize, Tensor)>,
    plan: Plan,
    /// Fails if `plan` would, and does nothing else.
    guard: Option<Plan>,
}

fn graph_for(inputs: &[Tensor]) -> Graph {
    let mut graph = Graph::default();
    inputs.iter().for_each(|input| _ = graph.input(TensorType::of(input)));
    graph
}

fn plan(
    mut graph: Graph,
    outputs: Vec<Node>,
    host: &dyn Host,
    options: Options,
) -> Result<Plan, Diagnostic> {
    graph.set_outputs(outputs);
    Plan::new(graph, &Machine::new(1)?, host, options).map_err(|failure| failure.cause)
}

impl Formula {
    /// `build` gets a node for each input, and gives the nodes of the results.
    pub fn new(build: impl Fn(&mut Graph, &[Node]) -> Nodes + Send + Sync + 'static) -> Self {
        let build = move |graph: &mut Graph, _: &mut dyn FnMut(usize) -> Tensor| {
            let inputs = graph.inputs().to_vec();
            build(graph, &inputs)
        };
        Self { build: Box::new(build), is_guarded: false, plans: Mutex::default() }
    }

    pub(crate) fn guarded(build: Box<Build>) -> Self {
        Self { build, is_guarded: true, plans: Mutex::default() }
    }

    /// Runs it.
    pub fn run(&self, inputs: Vec<Tensor>, host: &dyn Host) -> Tensors {
        self.plan_for(&inputs, host)?.plan.run(inputs, host).map_err(|failure| failure.cause)
    }

    /// Runs primitives once, for a result whose size the closure has just worked out.
    pub fn run_once(
        inputs: Vec<Tensor>,
        host: &dyn Host,
        build: impl FnOnce(&mut Graph, &[Node]) -> Result<Node, Diagnostic>,
    ) -> Result<Tensor, Diagnostic> {
        let mut graph = graph_for(&inputs);
        let nodes = graph.inputs().to_vec();
        let output = build(&mut graph, &nodes)?;
        let plan =
            plan(graph, vec![output], host, Options { optimize: false, ..Options::default() })?;
        Ok(plan.run(inputs, host).map_err(|failure| failure.cause)?.remove(0))
    }

    pub(crate) fn plan_for(
        &self,
        inputs: &[Tensor],
        host: &dyn Host,
    ) -> Result<Arc<Planned>, Diagnostic> {
        let mut plans = self.plans.lock().unwrap_or_else(PoisonError::into_inner);
        let fits = |it: &&Arc<Planned>| {
            it.types.len() == inputs.len()
                && zip(&it.types, inputs).all(|(wanted, input)| wanted.describes(input))
                && it.fixed.iter().all(|(index, value)| inputs[*index] == *value)
        };
        if let Some(planned) = plans.iter().find(fits) {
            return Ok(Arc::clone(planned));
        }
        let (mut graph, mut fixed) = (graph_for(inputs), Vec::new());
        let outputs = (self.build)(&mut graph, &mut |index| {
            fixed.push((index, inputs[index].clone()));
            inputs[index].clone()
        })?;
        let guard = if self.is_guarded { guard_of(&graph)? } else { None };
        let planned = Arc::new(Planned {
            types: inputs.iter().map(TensorType::of).collect(),
            fixed,
            guard: guard
                .map(|guard| plan(guard, Vec::new(), host, Options::default()))
                .transpose()?,
            plan: plan(graph, outputs, host, Options::default())?,
        });
        if plans.len() == PLANS_KEPT {
            plans.remove(0);
        }
        plans.push(Arc::clone(&planned));
        Ok(planned)
    }
}

impl Planned {
    /// Whether a guarded formula is sure to succeed on these inputs.
    pub fn will_succeed(&self, inputs: &[Tensor], host: &dyn Host) -> bool {
        self.guard.as_ref().is_none_or(|guard| guard.run(inputs.to_vec(), host).is_ok())
    }

    /// It cannot be cancelled, so a variable that it changes in place is not lost half way.
    pub fn run_to_the_end(&self, inputs: Vec<Tensor>, host: &dyn Host) -> Tensors {
        self.plan.run(inputs, &Uninterrupted(host)).map_err(|failure| failure.cause)
    }
}

/// `graph` with a check for each of its gathers and scatters that can fail; `None` if nothing in it can.
fn guard_of(graph: &Graph) -> Result<Option<Graph>, Diagnostic> {
    let mut guard = graph.clone();
    for operation in graph.operations() {
        let (axes, blocks) = match &operation.primitive {
            Primitive::Gather { axes, out_of_range: OutOfRange::Fail } => {
                (axes, operation.results().next())
            }
            Primitive::Scatter { axes, out_of_range: OutOfRange::Fail, .. } => {
                (axes, Some(operation.operands[2]))
            }
            _ => continue,
        };
        let (whole, blocks) = (
            graph.shape(operation.operands[0]),
            blocks.map(|it| graph.shape(it)).unwrap_or_default(),
        );
        let last_starts = axes.iter().map(|&axis| whole[1 + axis] as i64 - blocks[2 + axis] as i64);
        let last_starts = guard.constant(Tensor::vector(last_starts.collect()));
        let starts = guard.convert(operation.operands[1], ElementType::I64)?;
        let (above, below) = (
            guard.map_number(ScalarOp::Ge, starts, 0.0)?,
            guard.map(ScalarOp::Le, &[starts, last_starts])?,
        );
        let within = guard.map(ScalarOp::And, &[above, below])?;
        guard.check(within, "an index is out of range", &[])?;
    }
    Ok(guard.operations().iter().any(|operation| operation.must_run()).then_some(guard))
}

struct Uninterrupted<'a>(&'a dyn Host);

impl Host for Uninterrupted<'_> {
    fn call(&self, routine: Routine, arguments: Vec<Tensor>) -> Tensors {
        self.0.call(routine, arguments)
    }

    fn state(&self) -> &State {
        self.0.state()
    }

    fn poll(&self) -> Result<(), Diagnostic> {
        Ok(())
    }

    fn memory_limit(&self) -> usize {
        self.0.memory_limit()
    }
}
