//! Calls, branches and loops. Each becomes part of the graph if all shapes in it are static, and
//! otherwise a closure that ends the segment.

use std::cell::RefCell;
use std::iter::zip;
use std::mem::{replace, take};
use std::sync::Arc;

use opsmith_diagnostics::{Diagnostic, ErrorKind, bail, ensure};
use opsmith_ir::semantics::{Body, Loop, Sequence};
use opsmith_ir::{OpId, Value};
use opsmith_tensor::primitive::{Graph, Host, Node, Primitive, TensorType};
use opsmith_tensor::scalar::ScalarOp;
use opsmith_tensor::{ElementType, Tensor};

use super::layout::{Layout, join, split};
use super::{Open, Outcome, Trace};
use crate::dynamic;
use crate::routine::Manner;

type Nodes = Result<Vec<Node>, Diagnostic>;

/// Why a body does not become part of the graph.
pub(super) enum NotStatic {
    /// Its shapes depend on data, it calls itself, it does not return, or it is too large.
    Dynamic,
    /// Lowering it fails.
    Error(Diagnostic),
}

impl From<Diagnostic> for NotStatic {
    fn from(error: Diagnostic) -> Self {
        Self::Error(error)
    }
}

type Static<T = Vec<Node>> = Result<T, NotStatic>;

/// Builds the node that says whether a loop with this state goes on.
type Condition<'a, T> = &'a dyn Fn(&mut T, &[Node]) -> Static<Node>;

/// Bodies nested deeper than this are called, not inlined, which bounds the stack.
const INLINE_DEPTH: usize = 20;

/// Once this many ops have been traced nothing more is inlined: calls can multiply without end.
const INLINE_OPS: usize = 1 << 18;

/// How a value of the outer graph reaches an inner one.
#[derive(Clone)]
enum Passed {
    Constant(Tensor),
    Input(usize),
}

/// What the graphs of a `While` or `Case` take from the outer graph.
#[derive(Default)]
struct Boundary {
    operands: Vec<Node>,
    passed: Vec<Passed>,
}

impl Trace<'_> {
    pub(super) fn with_captures<'b>(
        &mut self,
        operands: &[Node],
        bodies: impl IntoIterator<Item = &'b Body>,
    ) -> Nodes {
        let captures = bodies.into_iter().flat_map(|body| &body.captures);
        operands.iter().copied().map(Ok).chain(captures.map(|&value| self.node(value))).collect()
    }

    /// Tries to make a body part of the graph. With `None` the graph is as it was, and a closure must
    /// call the body. That also defers an error in the body, which counts only if a run gets there.
    pub(super) fn attempt<T>(
        &mut self,
        build: impl FnOnce(&mut Self) -> Static<T>,
    ) -> Result<Option<T>, Diagnostic> {
        let checkpoint = self.checkpoint();
        match build(self) {
            Ok(built) => Ok(Some(built)),
            Err(NotStatic::Error(error)) if error.kind() == ErrorKind::Cancelled => Err(error),
            Err(_) => {
                self.roll_back(checkpoint);
                Ok(None)
            }
        }
    }

    /// Lowers a body on its arguments and captures.
    pub(super) fn trace_body(&mut self, body: &Body, operands: &[Node]) -> Static {
        let routine = self.run.interpreter.routine(body.routine)?;
        routine.check_arity(operands.len())?;
        self.run.poll()?;
        let is_running = self.inlining.contains(&body.routine)
            || self.entry.is_some_and(|entry| std::ptr::eq(entry.routine, &*routine));
        let is_too_large = self.inlining.len() >= INLINE_DEPTH || self.sites.len() >= INLINE_OPS;
        if is_running
            || is_too_large
            || routine.exit.is_some()
            || routine.manner == Manner::Bytecode
        {
            return Err(NotStatic::Dynamic);
        }
        let values = routine.sequence.parameters.iter().chain(&routine.captures).copied();
        let settled = routine.settled(self.run)?;
        let outer_settled = self.settled.replace(Arc::clone(settled));
        let outer = replace(&mut self.scope, zip(values, operands.iter().copied()).collect());
        self.inlining.push(body.routine);
        let results = self.trace_sequence(settled.open_from(0), &routine.sequence.results);
        self.inlining.pop();
        (self.scope, self.settled) = (outer, outer_settled);
        results
    }

    fn trace_sequence(&mut self, ops: &[Open], results: &[Value]) -> Static {
        self.scope.reserve(2 * ops.len());
        self.graph.reserve(4 * ops.len());
        for &open in ops {
            let Outcome::Lowered = self.lower_open(open)? else { return Err(NotStatic::Dynamic) };
        }
        results.iter().map(|&value| Ok(self.node(value)?)).collect()
    }

    /// Lowers a call that has no kernel, by what its spec says of its callee and arguments.
    pub(super) fn lower_call_op(&mut self, op: OpId) -> Nodes {
        let ir = self.run.ir;
        let (Some(function), Some(arguments)) = (ir.called_function(op), ir.call_arguments(op))
        else {
            bail!("names no function to call");
        };
        let body = self.run.interpreter.body(ir, Sequence::of_function(ir, function)?);
        let arguments = arguments.iter().map(|&value| self.read(value)).collect::<Nodes>()?;
        self.lower_call(&body, &arguments)
    }

    pub(super) fn lower_call(&mut self, body: &Body, arguments: &[Node]) -> Nodes {
        let operands = self.with_captures(arguments, [body])?;
        match self.attempt(|trace| trace.trace_body(body, &operands))? {
            Some(results) => Ok(results),
            None => self.end_with(operands, dynamic::call(body)),
        }
    }

    /// Lowers a body into a graph that takes the nodes given with it, and then its arguments.
    pub(super) fn lower_apart(
        &mut self,
        body: &Body,
        parameters: &[TensorType],
    ) -> Result<Option<(Graph, Vec<Node>)>, Diagnostic> {
        let captures = self.with_captures(&[], [body])?;
        let boundary = self.boundary(&captures, &[])?;
        let build = |trace: &mut Self, captures: &[Node]| {
            let arguments = parameters.iter().map(|ty| trace.graph.input(ty.clone()));
            let operands: Vec<Node> = arguments.chain(captures.iter().copied()).collect();
            trace.trace_body(body, &operands)
        };
        let graph = self.attempt(|trace| trace.inner_graph(&boundary, build))?;
        Ok(graph.map(|graph| (graph, boundary.operands)))
    }

    pub(super) fn lower_branch(&mut self, index: Node, arms: &[Body], arguments: &[Node]) -> Nodes {
        let found = self.graph.type_of(index);
        ensure!(*found == TensorType::new(ElementType::I32, &[]), "cannot branch on a {found}");
        ensure!(!arms.is_empty(), "has no branches");
        if self.is_constant(index) {
            let chosen = dynamic::chosen_arm(&self.constant(index)?, arms.len())?;
            return self.lower_call(&arms[chosen], arguments);
        }
        let values = self.with_captures(arguments, arms)?;
        match self.attempt(|trace| trace.static_branch(index, arms, &values, arguments.len()))? {
            Some(results) => Ok(results),
            None => self.end_with([&[index], &values[..]].concat(), dynamic::branch(arms)),
        }
    }

    fn static_branch(
        &mut self,
        index: Node,
        arms: &[Body],
        values: &[Node],
        count: usize,
    ) -> Static {
        let layouts = self.layouts(values);
        let parts = split(&mut self.graph, &layouts, values).map_err(|_| NotStatic::Dynamic)?;
        let boundary = self.boundary(&parts, &[])?;
        let (mut branches, mut captured) = (Vec::new(), count);
        for arm in arms {
            let captures = captured..captured + arm.captures.len();
            captured = captures.end;
            branches.push(Arc::new(self.inner_graph(&boundary, |trace, parts| {
                let values = join(&mut trace.graph, &layouts, parts);
                trace.trace_body(arm, &[&values[..count], &values[captures]].concat())
            })?));
        }
        let types = output_types(&branches[0]);
        if branches.iter().any(|branch| output_types(branch) != types) {
            return Err(NotStatic::Dynamic);
        }
        let operands = [&[index], &boundary.operands[..]].concat();
        Ok(self.graph.push(Primitive::Case { branches }, &operands, types).results().collect())
    }

    pub(super) fn lower_loop(&mut self, kind: &Loop, body: &Body, state: &[Node]) -> Nodes {
        match *kind {
            Loop::While(ref condition) => self.lower_while(condition, body, state),
            Loop::For { start, end, step } => self.lower_for([start, end, step], body, state),
            _ => bail!(Unsupported: "has a kind of loop that this interpreter does not know"),
        }
    }

    fn lower_while(&mut self, condition: &Body, body: &Body, state: &[Node]) -> Nodes {
        let values = self.with_captures(state, [condition, body])?;
        let (count, split) = (state.len(), state.len() + condition.captures.len());
        let go_on = |trace: &mut Self, values: &[Node]| -> Static<Node> {
            let [verdict, ..] = trace.trace_body(condition, &values[..split])?[..] else {
                bail!("has no condition");
            };
            Ok(trace.graph.truth(verdict)?)
        };
        let advance = |trace: &mut Self, values: &[Node]| -> Static {
            trace.trace_body(body, &[&values[..count], &values[split..]].concat())
        };
        match self.attempt(|trace| trace.static_loop(&values, count, &go_on, &advance))? {
            Some(results) => Ok(results),
            None => self.end_with(values, dynamic::while_loop(condition, body)),
        }
    }

    fn lower_for(&mut self, bounds: [Node; 3], body: &Body, state: &[Node]) -> Nodes {
        for found in bounds.map(|bound| self.graph.type_of(bound)) {
            ensure!(
                found.element.is_signed() && found.shape.is_empty(),
                "cannot count in a {found}"
            );
        }
        let positive = self.graph.map_number(ScalarOp::Gt, bounds[2], 0.0)?;
        self.graph.check(positive, "needs a positive step, but has {}", &bounds[2..])?;
        let values = self.with_captures(&[&bounds[..], state].concat(), [body])?;

        let count = bounds.len() + state.len();
        let go_on = |trace: &mut Self, values: &[Node]| -> Static<Node> {
            Ok(trace.graph.map(ScalarOp::Lt, &values[..2])?)
        };
        let advance = |trace: &mut Self, values: &[Node]| -> Static {
            let (counter, end, step) = (values[0], values[1], values[2]);
            let state = trace.trace_body(body, &[&[counter], &values[3..]].concat())?;
            // A counter that wraps around has passed every bound.
            let next = trace.graph.add(counter, step)?;
            let wrapped = trace.graph.map(ScalarOp::Lt, &[next, counter])?;
            Ok([&[trace.graph.select(wrapped, end, next)?, end, step], &state[..]].concat())
        };
        match self.attempt(|trace| trace.static_loop(&values, count, &go_on, &advance))? {
            Some(results) => Ok(results[bounds.len()..].to_vec()),
            None => self.end_with(values, dynamic::for_loop(body)),
        }
    }

    fn layouts(&self, values: &[Node]) -> Vec<Layout> {
        values.iter().map(|&value| Layout::of(&self.graph, value)).collect()
    }

    /// A `While` whose state is the first `count` of `values`. It carries bundles as their parts.
    ///
    /// A bundle that the body gives back in another layout, such as a list that now has items, enters
    /// in that layout instead. If that does not settle it either, it is carried as a handle.
    fn static_loop(
        &mut self,
        values: &[Node],
        count: usize,
        go_on: Condition<'_, Self>,
        advance: &dyn Fn(&mut Self, &[Node]) -> Static,
    ) -> Static {
        let (mut layouts, mut changed) = (self.layouts(values), vec![false; count]);
        loop {
            let parts = match split(&mut self.graph, &layouts, values) {
                Ok(parts) => parts,
                Err(misfits) => {
                    misfits.into_iter().for_each(|at| layouts[at] = Layout::Whole);
                    continue;
                }
            };
            let (state, wanted) = (&layouts[..count], RefCell::new(Vec::new()));
            let test = |trace: &mut Self, parts: &[Node]| {
                let values = join(&mut trace.graph, &layouts, parts);
                go_on(trace, &values)
            };
            let step = |trace: &mut Self, parts: &[Node]| -> Static {
                let values = join(&mut trace.graph, &layouts, parts);
                let next = advance(trace, &values)?;
                ensure!(next.len() == count, "its body gives {} values", next.len());
                split(&mut trace.graph, state, &next).map_err(|misfits| {
                    let found = |at: usize| (at, Layout::of(&trace.graph, next[at]));
                    wanted.replace(misfits.into_iter().map(found).collect());
                    NotStatic::Dynamic
                })
            };
            let width = state.iter().map(Layout::width).sum();
            let last = self.plain_loop(&parts, width, &test, &step);
            let wanted = wanted.into_inner();
            if wanted.is_empty() {
                return Ok(join(&mut self.graph, state, &last?));
            }
            for (at, layout) in wanted {
                layouts[at] = if replace(&mut changed[at], true) { Layout::Whole } else { layout };
            }
        }
    }

    /// [`static_loop`](Self::static_loop) once bundles are taken apart.
    ///
    /// Exporters pass weights and sizes around a loop as state. So all state is first taken to stay
    /// as it is, and the body is traced again for as long as that turns out false for some of it.
    /// A loop that is met again starts from what was found, or each loop around it would double the work.
    fn plain_loop(
        &mut self,
        values: &[Node],
        count: usize,
        go_on: Condition<'_, Self>,
        advance: &dyn Fn(&mut Self, &[Node]) -> Static,
    ) -> Static {
        let key = (self.current.op.map(|(op, _)| op), count);
        let mut carried = self.carried.get(&key).cloned().unwrap_or_default();
        let (boundary, body) = loop {
            let boundary = self.boundary(values, &carried)?;
            let assumed = carried.len();
            let body = self.inner_graph(&boundary, |trace, values| {
                let next = advance(trace, values)?;
                let changed =
                    (0..count).filter(|at| next[*at] != values[*at] && !carried.contains(at));
                carried.extend(changed.collect::<Vec<_>>());
                Ok(carried.iter().map(|&at| next[at]).collect())
            })?;
            if carried.len() == assumed {
                break (boundary, body);
            }
        };
        self.carried.insert(key, carried.clone());
        let types = output_types(&body);
        if !types.iter().eq(carried.iter().map(|&at| self.graph.type_of(values[at]))) {
            return Err(NotStatic::Dynamic);
        }
        let condition =
            self.inner_graph(&boundary, |trace, values| Ok(vec![go_on(trace, values)?]))?;
        let primitive = Primitive::While { condition: Arc::new(condition), body: Arc::new(body) };
        let mut results = values[..count].to_vec();
        let last = self.graph.push(primitive, &boundary.operands, types).results();
        zip(carried, last).for_each(|(at, node)| results[at] = node);
        Ok(results)
    }

    /// Makes operands of the values at `carried`, in that order, and then of the others that are not
    /// constants.
    fn boundary(&mut self, values: &[Node], carried: &[usize]) -> Result<Boundary, Diagnostic> {
        let mut boundary = Boundary::default();
        boundary.operands.extend(carried.iter().map(|&at| values[at]));
        for (at, &node) in values.iter().enumerate() {
            let passed = if let Some(input) = carried.iter().position(|&other| other == at) {
                Passed::Input(input)
            } else if self.is_constant(node) {
                Passed::Constant(self.constant(node)?)
            } else {
                boundary.operands.push(node);
                Passed::Input(boundary.operands.len() - 1)
            };
            boundary.passed.push(passed);
        }
        Ok(boundary)
    }

    fn inner_graph(
        &mut self,
        boundary: &Boundary,
        build: impl FnOnce(&mut Self, &[Node]) -> Static,
    ) -> Static<Graph> {
        let mut inner = Graph::default();
        inner.set_origin(self.current.op.map(|(_, origin)| origin).unwrap_or_default());
        let types = boundary.operands.iter().map(|&node| self.graph.type_of(node).clone());
        let inputs: Vec<Node> = types.map(|input_type| inner.input(input_type)).collect();
        let values = boundary.passed.iter().map(|passed| match passed {
            Passed::Constant(tensor) => inner.constant(tensor.clone()),
            Passed::Input(index) => inputs[*index],
        });
        let values: Vec<Node> = values.collect();

        let outer = (replace(&mut self.graph, inner), take(&mut self.constants));
        let outputs = build(self, &values);
        let mut inner = replace(&mut self.graph, outer.0);
        self.constants = outer.1;
        inner.set_outputs(outputs?);
        Ok(inner)
    }
}

fn output_types(graph: &Graph) -> Vec<TensorType> {
    graph.outputs().iter().map(|&output| graph.type_of(output).clone()).collect()
}
