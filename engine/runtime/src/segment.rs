//! Consecutive ops that share one plan, and the conditions under which that plan holds.

use std::hash::{Hash, Hasher};
use std::iter::zip;

use opsmith_diagnostics::{Diagnostic, ErrorKind};
use opsmith_ir::{OpId, Value};
use opsmith_planner::{Failure, Options, Plan};
use opsmith_tensor::Tensor;
use opsmith_tensor::primitive::{HostFn, Node, TensorType};
use rustc_hash::{FxHashSet, FxHasher};

use crate::destinations::outputs;
use crate::interpreter::Run;
use crate::profile::Profile;
use crate::routine::{Frame, RoutineData};
use crate::sites::Sites;
use crate::trace::{Entry, Import, Open, Outcome, Tail, Trace, check_results};

/// A value that a segment takes from the frame.
struct Input {
    slot: usize,
    tensor_type: TensorType,
    /// If set, the plan is right only for a tensor with these elements.
    value: Option<Tensor>,
    /// Whether the plan reads it when it runs; if not, it is built in.
    is_read: bool,
    /// Nothing later needs it, so the plan may update it in place.
    is_last_use: bool,
}

/// Where a value that a segment gives goes.
struct Output {
    slot: usize,
    is_constant: bool,
}

/// A closure that ends a segment, because the shapes of its results depend on data.
struct Ending {
    op: OpId,
    function: HostFn,
    /// Whether each of its operands, which are the plan's last outputs, is a constant.
    constant_operands: Vec<bool>,
    slots: Vec<usize>,
}

/// What a segment looks at in each slot of a frame. Frames that it fits have one hash, and so do those
/// that differ only in constants other than the program's weights.
#[derive(PartialEq, Eq)]
pub(crate) struct Probe(Vec<(usize, Regard)>);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Regard {
    Type,
    Elements,
    Shelf,
}

impl Probe {
    pub fn hash(&self, frame: &Frame) -> Option<u64> {
        let state = &mut FxHasher::default();
        for &(slot, regard) in &self.0 {
            let tensor = frame.get(slot)?;
            tensor.shape().hash(state);
            match regard {
                Regard::Type => {}
                Regard::Elements => tensor.bytes().hash(state),
                Regard::Shelf => tensor.place_on_shelf()?.hash(state),
            }
        }
        Some(state.finish())
    }
}

pub(crate) struct Segment {
    /// The position of the first op that is not part of it.
    pub end: usize,
    /// False if it has read something that changes, so that it holds for one run only.
    pub reusable: bool,
    /// Whether it can serve a run that is profiled.
    pub is_described: bool,
    inputs: Vec<Input>,
    plan: Plan,
    outputs: Vec<Output>,
    ending: Option<Ending>,
    sites: Sites,
}

impl Segment {
    /// Plans the ops from `start` for the tensors in `frame`. With `specialise`, those that are marked
    /// constant are built in.
    pub fn plan(
        run: &Run<'_>,
        routine: &RoutineData,
        start: usize,
        frame: &Frame,
        specialise: bool,
    ) -> Result<Self, Diagnostic> {
        let settled = routine.settled(run)?;
        let mut trace = Trace::new(run, Some(Entry { routine, settled, frame, specialise }));
        let ops = &routine.sequence.ops;
        let (end, tail) = trace_segment(&mut trace, settled.open_from(start), ops.len())?;

        let traced = settled
            .open_from(start)
            .iter()
            .take_while(|it| it.position < end - usize::from(tail.is_some()));
        let (mut live, mut updated) = (Vec::<Value>::new(), FxHashSet::default());
        for &Open { op, .. } in traced {
            let given = outputs(run.ir, op);
            let (results, written) = given.split_at(run.ir.results(op).len());
            let is_needed = |&&value: &&Value| routine.is_needed_from(value, end);
            live.extend(results.iter().filter(is_needed));
            updated.extend(written.iter().filter(is_needed).copied());
        }
        live.extend(&updated);
        let mut nodes = live.iter().map(|&v| trace.node(v)).collect::<Result<Vec<Node>, _>>()?;
        let given = zip(&live, &nodes).map(|(&value, &node)| Output {
            slot: routine.slot(value),
            is_constant: trace.is_lasting_constant(node),
        });
        let given = given.collect();
        let ending = tail.map(|Tail { operands, function }| {
            let op = ops[end - 1];
            let constant_operands =
                operands.iter().map(|&n| trace.is_lasting_constant(n)).collect();
            let slots = outputs(run.ir, op).iter().map(|&result| routine.slot(result)).collect();
            nodes.extend(operands);
            Ending { op, function, constant_operands, slots }
        });

        let traced = trace.finish(nodes);
        let input = |import: Import| Input {
            slot: routine.slot(import.value),
            tensor_type: import.tensor_type,
            value: import.fixed,
            is_read: import.is_input,
            is_last_use: !routine.is_needed_from(import.value, end)
                || updated.contains(&import.value),
        };
        let (sites, interpreter) = (traced.sites, run.interpreter);
        let describe = run.control.profile.is_some();
        let options = Options { optimize: interpreter.optimize && traced.reusable, describe };
        let plan =
            Plan::sharing(&traced.graph, &interpreter.machine, run, options, traced.holdings)
                .map_err(|failure| sites.locate(run.ir, failure))?;
        let inputs = traced.imports.into_iter().map(input).collect();
        Ok(Self {
            end,
            reusable: traced.reusable,
            is_described: describe,
            inputs,
            plan,
            outputs: given,
            ending,
            sites,
        })
    }

    pub fn probe(&self) -> Probe {
        let regard = |input: &Input| match &input.value {
            Some(_) if input.is_read => Regard::Elements,
            Some(value) if value.shelf().is_some_and(|shelf| shelf.depth() == 0) => Regard::Shelf,
            _ => Regard::Type,
        };
        Probe(self.inputs.iter().map(|input| (input.slot, regard(input))).collect())
    }

    /// About how much memory it takes by itself.
    pub fn bytes(&self) -> usize {
        let values = self.inputs.iter().filter_map(|input| input.value.as_ref());
        let own = values.filter(|value| value.shelf().is_none());
        let own = own.map(|value| value.len() * value.element_type().size());
        let tables = size_of_val(&self.inputs[..]) + self.sites.bytes();
        size_of::<Self>() + tables + own.sum::<usize>() + self.plan.bytes()
    }

    /// What it keeps alive in the program's store.
    pub fn stored_bytes(&self) -> usize {
        self.plan.stored_bytes()
    }

    /// Whether the frame holds the types, and the built-in values, that it was planned for.
    pub fn fits(&self, frame: &Frame) -> bool {
        self.inputs.iter().all(|input| match (frame.get(input.slot), &input.value) {
            // Reading a constant on a shelf might bring it back into memory.
            (Some(tensor), Some(value)) if !input.is_read && value.shelf().is_some() => {
                tensor.is_clone_of(value)
            }
            (Some(tensor), Some(value)) => tensor == value,
            (Some(tensor), None) => input.tensor_type.describes(tensor),
            (None, _) => false,
        })
    }

    /// Whether it would fit but for the values of constants that are built in.
    pub fn nearly_fits(&self, frame: &Frame) -> bool {
        self.inputs.iter().all(|input| {
            frame.get(input.slot).is_some_and(|tensor| {
                let as_needed = !input.is_read || input.value.as_ref().is_none_or(|v| v == tensor);
                as_needed && input.tensor_type.describes(tensor)
            })
        })
    }

    /// Runs it on a frame that it [`fits`](Self::fits).
    pub fn run(&self, run: &Run<'_>, frame: &mut Frame) -> Result<(), Diagnostic> {
        let inputs = self.inputs.iter().filter_map(|input| {
            let last = if input.is_last_use { frame.take(input.slot) } else { None };
            input.is_read.then(|| last.or_else(|| frame.get(input.slot).cloned()))?
        });
        let results = self.run_plan(run, inputs.collect());
        let mut results =
            results.map_err(|failure| self.sites.locate(run.ir, failure))?.into_iter();
        for (output, result) in zip(&self.outputs, &mut results) {
            frame.set(output.slot, result.marked_constant(output.is_constant));
        }
        let Some(ending) = &self.ending else { return Ok(()) };
        let operands = zip(results, &ending.constant_operands);
        let operands = operands.map(|(operand, &constant)| operand.marked_constant(constant));
        let results = ending.run(run, operands.collect());
        let results = results.map_err(|cause| crate::sites::blame(run.ir, ending.op, cause))?;
        zip(&ending.slots, results).for_each(|(&slot, result)| frame.set(slot, result));
        Ok(())
    }

    fn run_plan(&self, run: &Run<'_>, inputs: Vec<Tensor>) -> Result<Vec<Tensor>, Failure> {
        let Some(profile) = run.control.profile else { return self.plan.run(inputs, run) };
        let (results, steps) = self.plan.profile(inputs, run)?;
        for step in steps {
            let ops = step.origins.iter().filter_map(|&origin| self.sites.op(origin)).collect();
            profile.record(step.label.to_string(), ops, step.calls, step.time, step.flops);
        }
        Ok(results)
    }
}

/// Lowers `ops` until one cannot be, and gives the position after the last, which is `end` if all can.
fn trace_segment(
    trace: &mut Trace<'_>,
    ops: &[Open],
    end: usize,
) -> Result<(usize, Option<Tail>), Diagnostic> {
    for &open @ Open { position, op, .. } in ops {
        let is_first = position == ops[0].position;
        match trace.lower_open(open) {
            Ok(Outcome::Lowered) => {}
            Ok(Outcome::Tail(tail)) => return Ok((position + 1, Some(tail))),
            // All that the first op takes is in the frame, so it can be given the values.
            Ok(Outcome::NeedsValue) if is_first => {
                return Ok((position + 1, trace.lower_with_values(op)?));
            }
            Ok(Outcome::NeedsValue) => return Ok((position, None)),
            Err(error) if is_first || error.kind() == ErrorKind::Cancelled => return Err(error),
            // The ops before it have their effects and failures first. The next segment starts with
            // this op, and reports the error.
            Err(_) => return Ok((position, None)),
        }
    }
    Ok((end, None))
}

impl Ending {
    fn run(&self, run: &Run<'_>, operands: Vec<Tensor>) -> Result<Vec<Tensor>, Diagnostic> {
        let results = Profile::time(run.control.profile, "closure", self.op, || {
            self.function.call(operands, run)
        })?;
        check_results(run.ir, self.op, results.iter().map(|t| (t.element_type(), t.shape())))?;
        Ok(results)
    }
}
