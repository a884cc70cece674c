//! Plans: graphs that are ready to run.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use opsmith_diagnostics::{Diagnostic, ErrorKind, ensure};
use opsmith_kernels::with_scratch;
use opsmith_tensor::Tensor;
use opsmith_tensor::primitive::{Graph, Host, Origin, Primitive, TensorType};

use crate::Machine;
use crate::execute::{Run, Timing};
use crate::program::Program;
use crate::schedule::{Inputs, schedule};
use crate::simplify::{materialize, simplify};
use crate::store::{Entry, Holdings, Store};
use crate::strided::Strided;

/// How deep loops and branches may lie within each other in one graph.
pub const MAX_NESTING: usize = 100;

/// How a plan is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// Whether to fold, simplify and fuse. Without it each primitive runs by itself, which is the
    /// quicker way to plan a graph that runs once.
    pub optimize: bool,
    /// Whether its steps say what they do, as a [profile](Plan::profile) needs.
    pub describe: bool,
}

impl Options {
    /// For a graph that runs once.
    pub const QUICK: Self = Self { optimize: false, describe: false };
}

impl Default for Options {
    fn default() -> Self {
        Self { optimize: true, describe: true }
    }
}

/// Why a plan could not be made or run.
#[derive(Clone, Debug)]
pub struct Failure {
    /// The op at fault.
    pub origin: Origin,
    /// What is wrong.
    pub cause: Diagnostic,
}

/// What one step of a plan cost in a run.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct StepProfile {
    /// A few words on what it does.
    pub label: String,
    /// The ops whose work it does, each once.
    pub origins: Vec<Origin>,
    /// How often it ran.
    pub calls: u64,
    /// The time of all its calls.
    pub time: Duration,
    /// The arithmetic of all its calls, with two for each multiply-add.
    pub flops: u64,
}

/// What every stage of planning needs.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub machine: &'a Machine,
    pub host: &'a dyn Host,
    pub holdings: &'a Holdings<'a>,
    pub optimize: bool,
    pub describe: bool,
}

impl Context<'_> {
    /// A step's label, if one is wanted.
    pub fn label(&self, words: impl FnOnce() -> String) -> String {
        if self.describe { words() } else { String::new() }
    }
}

/// A graph that is ready to run. Many threads may run one plan at once.
pub struct Plan {
    program: Program,
    inputs: Vec<TensorType>,
    /// What it has taken from the store, and the size of that.
    stored: (Vec<Arc<Entry>>, usize),
    bytes: usize,
    /// What folding and packing have added to the program's weights for it.
    added_bytes: usize,
}

/// `graph`, which has no loop or branch, with all folded that can be.
pub fn simplified(
    graph: &Graph,
    machine: &Machine,
    host: &dyn Host,
    holdings: &Holdings<'_>,
) -> Graph {
    simplify(graph, Context { machine, host, holdings, optimize: true, describe: false })
}

/// The outputs of `graph`, which has no inputs. Large ones are shared through the store.
pub fn evaluate(
    graph: &Graph,
    machine: &Machine,
    host: &dyn Host,
    holdings: &Holdings<'_>,
) -> Result<Vec<Tensor>, Failure> {
    check_nesting(graph)?;
    let cx = Context { machine, host, holdings, optimize: true, describe: false };
    let graph = simplify(graph, cx);
    let value = |&output| {
        let read = Strided::of(&graph, output);
        let Primitive::Constant(base) = &graph.producer(read.base).primitive else { return None };
        materialize(base, &read, cx)
    };
    let has_effects = graph.operations().iter().any(|operation| operation.must_run());
    match graph.outputs().iter().map(value).collect::<Option<_>>().filter(|_| !has_effects) {
        Some(values) => Ok(values),
        None => Plan::new(graph, machine, host, Options::QUICK)?.run(Vec::new(), host),
    }
}

impl Plan {
    /// Plans `graph` by itself. `host` sets the memory limit, and serves pure closures that are folded.
    pub fn new(
        graph: Graph,
        machine: &Machine,
        host: &dyn Host,
        options: Options,
    ) -> Result<Self, Failure> {
        Self::sharing(&graph, machine, host, options, Holdings::new(&Store::default()))
    }

    /// [`new`](Self::new), with the folded and packed weights of the other plans in a store.
    pub fn sharing(
        graph: &Graph,
        machine: &Machine,
        host: &dyn Host,
        options: Options,
        holdings: Holdings<'_>,
    ) -> Result<Self, Failure> {
        check_nesting(graph)?;
        let Options { optimize, describe } = options;
        let cx = Context { machine, host, holdings: &holdings, optimize, describe };
        let program = schedule(&simplify(graph, cx), cx, Inputs::Owned)?;
        let folded =
            program.constants.iter().filter(|it| it.shelf().is_some_and(|on| on.depth() > 0));
        let added_bytes =
            folded.map(Tensor::byte_len).fold(holdings.packed_bytes.get(), usize::saturating_add);
        if let Err(refusal) = program.demand.admit(host.memory_limit(), added_bytes) {
            // Packed weights, and work that was moved out of a loop, are more than the graph asked for.
            let store = holdings.store;
            drop((program, holdings));
            let plain = || {
                Self::sharing(
                    graph,
                    machine,
                    host,
                    Options { optimize: false, ..options },
                    Holdings::new(store),
                )
            };
            return options.optimize.then(|| plain().ok()).flatten().ok_or(refusal);
        }
        let inputs = graph.inputs().iter().map(|&input| graph.type_of(input).clone()).collect();
        let bytes = program.bytes() + holdings.private_bytes.get();
        Ok(Self { program, inputs, stored: holdings.finish(), bytes, added_bytes })
    }

    /// About how much memory it takes by itself.
    pub fn bytes(&self) -> usize {
        self.bytes + size_of_val(&self.stored.0[..])
    }

    /// How much of the store's [`bytes`](Store::bytes) it keeps alive.
    pub fn stored_bytes(&self) -> usize {
        self.stored.1
    }

    /// Computes the graph's outputs from `inputs`. Once the caller has dropped an output, a later
    /// run may use its memory again.
    pub fn run(&self, inputs: Vec<Tensor>, host: &dyn Host) -> Result<Vec<Tensor>, Failure> {
        self.run_timed(inputs, host, &mut [])
    }

    /// [`run`](Self::run), with the cost of each step that ran, in the plan's order.
    pub fn profile(
        &self,
        inputs: Vec<Tensor>,
        host: &dyn Host,
    ) -> Result<(Vec<Tensor>, Vec<StepProfile>), Failure> {
        let mut timings = vec![Timing::default(); self.program.instructions.len()];
        let outputs = self.run_timed(inputs, host, &mut timings)?;
        let steps = self.program.accounts.iter().zip(timings).filter_map(|(account, timing)| {
            let (calls, time) = timing;
            let account = account.as_ref().filter(|_| calls > 0)?;
            let (label, origins) = (account.label.clone(), account.origins.clone());
            let flops = account.flops.saturating_mul(calls);
            Some(StepProfile { label, origins, calls, time, flops })
        });
        Ok((outputs, steps.collect()))
    }

    fn run_timed(
        &self,
        mut tensors: Vec<Tensor>,
        host: &dyn Host,
        timings: &mut [Timing],
    ) -> Result<Vec<Tensor>, Failure> {
        let program = &self.program;
        let unplaced = |cause| Failure { origin: Origin::default(), cause };
        self.check_inputs(&tensors).map_err(unplaced)?;
        program.demand.admit(host.memory_limit(), host.memory_in_use() + self.added_bytes)?;
        let mut slots: smallvec::SmallVec<[_; 8]> = tensors.drain(..).map(Some).collect();
        slots.resize(program.slots.len(), None);
        with_scratch(program.arena_len, |arena| {
            let mut run = Run { program, arena, slots: &mut slots, lent: &[], host };
            run.execute(timings)?;
            run.collect(&mut tensors).map_err(unplaced)
        })?;
        Ok(tensors)
    }

    fn check_inputs(&self, inputs: &[Tensor]) -> Result<(), Diagnostic> {
        let (expected, found) = (self.inputs.len(), inputs.len());
        ensure!(expected == found, "expected {expected} inputs, but found {found}");
        for (index, (expected, input)) in self.inputs.iter().zip(inputs).enumerate() {
            ensure!(
                expected.describes(input),
                "expected input {index} to be a {expected}, but found a {}",
                TensorType::of(input)
            );
        }
        Ok(())
    }
}

impl fmt::Debug for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let steps: Vec<_> =
            self.program.accounts.iter().flatten().map(|step| &step.label).collect();
        f.debug_struct("Plan")
            .field("arena", &self.program.arena_len)
            .field("steps", &steps)
            .finish()
    }
}

/// Refuses a graph on whose nested graphs the planner could not safely recurse.
fn check_nesting(graph: &Graph) -> Result<(), Failure> {
    let mut pending = smallvec::SmallVec::<[(&Graph, usize); 4]>::from_slice(&[(graph, 0)]);
    while let Some((graph, depth)) = pending.pop() {
        for operation in graph.operations() {
            match &operation.primitive {
                Primitive::While { .. } | Primitive::Case { .. } if depth == MAX_NESTING => {
                    let message = format!("loops and branches nest more than {MAX_NESTING} deep");
                    return Err(Failure {
                        origin: operation.origin,
                        cause: Diagnostic::error(message).with_kind(ErrorKind::OverLimit),
                    });
                }
                Primitive::While { condition, body } => {
                    pending.extend([(&**condition, depth + 1), (&**body, depth + 1)]);
                }
                Primitive::Case { branches } => {
                    pending.extend(branches.iter().map(|branch| (&**branch, depth + 1)));
                }
                _ => {}
            }
        }
    }
    Ok(())
}
