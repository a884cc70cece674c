//! Lowers ops into one graph of primitives.

mod backend;
mod constants;
mod control;
mod layout;
mod recall;
mod settled;
mod tap;
mod types;

use std::iter::zip;
use std::sync::Arc;

use opsmith_diagnostics::{Diagnostic, ErrorKind, bail};
use opsmith_ir::semantics::{Fact, Lowering, Update};
use opsmith_ir::{OpId, Value};
use opsmith_planner::Holdings;
use opsmith_tensor::Tensor;
use opsmith_tensor::primitive::{Graph, HostFn, Node, Origin, Routine, TensorType};
use rustc_hash::FxHashMap;

use self::constants::Constants;
pub(crate) use self::settled::{Open, Settled};
pub use self::tap::Tap;
pub(crate) use self::types::check_results;
use crate::destinations::outputs;
use crate::in_place::source;
use crate::interpreter::Run;
use crate::routine::{Frame, RoutineData};
use crate::sites::{Sites, blame};

/// Where a trace finds the values that were computed before it.
#[derive(Clone, Copy)]
pub(crate) struct Entry<'a> {
    pub routine: &'a RoutineData,
    pub settled: &'a Arc<Settled>,
    pub frame: &'a Frame,
    /// Whether tensors that are marked constant become constants of the graph.
    pub specialise: bool,
}

/// A value that the graph takes from the frame.
pub(crate) struct Import {
    pub value: Value,
    pub tensor_type: TensorType,
    /// The graph was built for this very value.
    pub fixed: Option<Tensor>,
    /// Whether it is an input of the graph, or else a constant in it.
    pub is_input: bool,
    node: Node,
}

/// A closure whose results are its op's, and have shapes that depend on data.
pub(crate) struct Tail {
    pub operands: Vec<Node>,
    pub function: HostFn,
}

pub(crate) enum Outcome {
    /// The op's results are nodes.
    Lowered,
    /// A closure gives them, and ends the segment.
    Tail(Tail),
    /// The op's primitives depend on a value that is not known yet. Nothing was added to the graph.
    NeedsValue,
}

pub(crate) struct Traced<'a> {
    pub holdings: Holdings<'a>,
    pub graph: Graph,
    pub imports: Vec<Import>,
    pub sites: Sites,
    pub reusable: bool,
}

/// The op whose kernel is running.
#[derive(Default)]
struct Current {
    op: Option<(OpId, Origin)>,
    facts: Vec<Fact>,
    tail: Option<Tail>,
    /// Whether it may look at the values in the frame. The graph is then right only for those.
    sees_values: bool,
    /// Whether it has asked for a value that is not known yet.
    needs_value: bool,
    /// Why a value that it could do without could not be computed.
    evaluation_error: Option<Diagnostic>,
}

/// The size of a trace at some moment, to which it can be rolled back.
#[derive(Clone, Copy)]
struct Checkpoint {
    operations: usize,
    imports: usize,
    fetched: usize,
}

pub(crate) struct Trace<'a> {
    pub graph: Graph,
    run: &'a Run<'a>,
    entry: Option<Entry<'a>>,
    constants: Constants,
    holdings: Holdings<'a>,
    /// The values of the innermost body.
    scope: FxHashMap<Value, Node>,
    /// Its constants, and those of them that have been added to the graph.
    settled: Option<Arc<Settled>>,
    fetched: Vec<Value>,
    imports: Vec<Import>,
    sites: Sites,
    current: Current,
    /// The bodies that are being inlined.
    inlining: Vec<Routine>,
    /// For a loop and the length of its state, the positions in the state that its body changes.
    carried: FxHashMap<(Option<OpId>, usize), Vec<usize>>,
    has_seen_values: bool,
    reusable: bool,
}

impl<'a> Trace<'a> {
    pub fn new(run: &'a Run<'a>, entry: Option<Entry<'a>>) -> Self {
        Self {
            graph: Graph::default(),
            run,
            entry,
            constants: Constants::default(),
            holdings: Holdings::new(&run.interpreter.cache.store),
            scope: FxHashMap::default(),
            settled: entry.map(|entry| Arc::clone(entry.settled)),
            fetched: Vec::new(),
            imports: Vec::new(),
            sites: Sites::default(),
            current: Current::default(),
            inlining: Vec::new(),
            carried: FxHashMap::default(),
            has_seen_values: false,
            reusable: true,
        }
    }

    pub fn finish(mut self, results: Vec<Node>) -> Traced<'a> {
        self.graph.set_outputs(results);
        Traced {
            holdings: self.holdings,
            graph: self.graph,
            imports: self.imports,
            sites: self.sites,
            reusable: self.reusable,
        }
    }

    fn source(&self, value: Value) -> Value {
        let is_direct = self.settled.as_ref().is_some_and(|settled| settled.is_direct);
        if is_direct { value } else { source(self.run.ir, value) }
    }

    pub fn bind(&mut self, value: Value, node: Node) {
        self.scope.insert(self.source(value), node);
    }

    /// The node of `value`, which is taken from the frame if no traced op gives it.
    pub fn node(&mut self, value: Value) -> Result<Node, Diagnostic> {
        let value = self.source(value);
        if let Some(&node) = self.scope.get(&value) {
            return Ok(node);
        }
        if let Some(constant) = self.settled.as_ref().and_then(|settled| settled.get(value)) {
            let node = constant.paste(&mut self.graph, &[])[0];
            self.fetched.push(value);
            self.scope.insert(value, node);
            return Ok(node);
        }
        let (Some(tensor), Some(entry)) = (self.in_frame(value), self.entry) else {
            bail!("uses a value that has not been computed yet");
        };
        let tensor_type = TensorType::of(tensor);
        // A program has only so many weights, so plans for each of them cannot pile up.
        let is_weight = tensor.shelf().is_some_and(|shelf| shelf.depth() == 0);
        let fixed =
            (tensor.is_constant() && (entry.specialise || is_weight)).then(|| tensor.leased());
        let node = match &fixed {
            Some(tensor) => self.graph.constant(tensor.leased()),
            None => self.graph.input(tensor_type.clone()),
        };
        self.imports.push(Import { value, tensor_type, is_input: fixed.is_none(), fixed, node });
        self.bind(value, node);
        Ok(node)
    }

    fn in_frame(&self, value: Value) -> Option<&'a Tensor> {
        let entry = self.entry.filter(|_| self.inlining.is_empty())?;
        entry.frame.get(entry.routine.slot(value))
    }

    /// Adds `op` to the graph. After an error the graph is as it was.
    pub fn lower(&mut self, op: OpId) -> Result<Outcome, Diagnostic> {
        self.lower_open(Open::new(self.run, 0, op))
    }

    /// [`lower`](Self::lower) for an op that has been looked at.
    pub fn lower_open(&mut self, open: Open) -> Result<Outcome, Diagnostic> {
        self.lower_as(open, false)
    }

    /// Lowers the first op of a segment for the values in the frame, after [`Outcome::NeedsValue`].
    pub fn lower_with_values(&mut self, op: OpId) -> Result<Option<Tail>, Diagnostic> {
        self.has_seen_values = true;
        match self.lower_as(Open::new(self.run, 0, op), true)? {
            Outcome::Lowered => Ok(None),
            Outcome::Tail(tail) => Ok(Some(tail)),
            Outcome::NeedsValue => unreachable!("an op that sees values never waits for one"),
        }
    }

    /// Makes [`Outcome::NeedsValue`] the outcome of the current op. The error only unwinds its kernel,
    /// and what the kernel does with it makes no difference.
    fn wait_for_value<T>(&mut self) -> Result<T, Diagnostic> {
        self.current.needs_value = true;
        bail!("needs a value that is not known when its plan is made")
    }

    fn lower_as(
        &mut self,
        open @ Open { op, .. }: Open,
        sees_values: bool,
    ) -> Result<Outcome, Diagnostic> {
        let origin = self.sites.add(op, self.current.op.map(|(_, caller)| caller));
        let current = Current { op: Some((op, origin)), sees_values, ..Current::default() };
        let outer = (std::mem::replace(&mut self.current, current), self.graph.set_origin(origin));
        let checkpoint = self.checkpoint();
        let outcome = self.lower_or_recall(open).and_then(|outcome| self.tap(op, outcome));
        if matches!(outcome, Ok(Outcome::NeedsValue) | Err(_)) {
            self.roll_back(checkpoint);
        }
        self.current = outer.0;
        self.graph.set_origin(outer.1);
        outcome.map_err(|cause| blame(self.run.ir, op, cause))
    }

    /// Runs the op's shape function and kernel. An op that only checks its operands gives no nodes.
    fn lower_current(&mut self, op: OpId) -> Result<Option<Vec<Node>>, Diagnostic> {
        let ir = self.run.ir;
        self.check_operands(op)?;
        self.current.facts = self.infer(op)?;
        if ir.only_checks(op) {
            return Ok(None);
        }
        if ir.definition(op).is_some_and(|def| def.runs_as_call()) {
            return self.lower_call_op(op).map(Some);
        }
        let has_kernel = ir.hooks(op).is_some_and(|hooks| hooks.kernel.is_some());
        match Update::of(ir, op)?.filter(|_| !has_kernel) {
            Some(update) => {
                crate::update::lower(&mut Lowering::new(ir, op, self), update).map(Some)
            }
            None => Lowering::run(ir, op, self).map(Some),
        }
    }

    /// Turns what the current op's kernel gave, and what it asked for on the way, into an outcome.
    fn conclude(
        &mut self,
        op: OpId,
        nodes: Result<Option<Vec<Node>>, Diagnostic>,
    ) -> Result<Outcome, Diagnostic> {
        let is_cancelled = |error: &mut Diagnostic| error.kind() == ErrorKind::Cancelled;
        if let Some(error) = self.current.evaluation_error.take_if(is_cancelled) {
            return Err(error);
        }
        if self.current.needs_value {
            return Ok(Outcome::NeedsValue);
        }
        let Some(nodes) = nodes? else { return Ok(Outcome::Lowered) };
        if let Some(tail) = self.current.tail.take() {
            return Ok(Outcome::Tail(tail));
        }
        self.check_lowered(op, &nodes)?;
        zip(outputs(self.run.ir, op).iter(), nodes)
            .for_each(|(&result, node)| self.bind(result, node));
        Ok(Outcome::Lowered)
    }

    fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            operations: self.graph.operations().len(),
            imports: self.imports.len(),
            fetched: self.fetched.len(),
        }
    }

    fn roll_back(&mut self, checkpoint: Checkpoint) {
        self.graph.truncate(checkpoint.operations);
        self.constants.truncate(&self.graph);
        let imported = self.imports.drain(checkpoint.imports..).map(|import| import.value);
        for value in imported.chain(self.fetched.drain(checkpoint.fetched..)) {
            self.scope.remove(&value);
        }
    }
}
