//! Finds what gives each node that a graph needs, and an order in which to do it all.

use std::sync::Arc;

use opsmith_diagnostics::Diagnostic;
use opsmith_tensor::Tensor;
use opsmith_tensor::primitive::{Graph, HostFn, Node, Primitive};
use smallvec::SmallVec;

use crate::fusion::{Fusion, Group};
use crate::plan::Context;
use crate::simplify::materialize;
use crate::step::Step;
use crate::{Failure, check, dense, plain, resample, rows, scalar, slices};

/// A repeated constant of up to this many elements is spelt out in the plan, if a step needs it so.
const SMALL_BROADCAST: usize = 1 << 12;

pub(super) enum TaskKind<'a> {
    Constant(Tensor),
    /// A run of the input's elements, from this one on.
    Alias {
        offset: usize,
    },
    /// The whole of the buffer in which its inputs lie.
    Joined,
    Step(Box<Step>),
    Closure(String, HostFn),
    Loop {
        condition: &'a Graph,
        body: &'a Graph,
    },
    Branches(&'a [Arc<Graph>]),
}

pub(super) struct Task<'a> {
    pub kind: TaskKind<'a>,
    pub inputs: SmallVec<[Node; 4]>,
    pub outputs: SmallVec<[Node; 2]>,
    /// The positions of its operations.
    pub covered: SmallVec<[usize; 4]>,
}

impl Task<'_> {
    fn of_step(step: Step, covered: SmallVec<[usize; 4]>) -> Self {
        let (inputs, outputs) = (step.inputs.clone(), step.outputs.clone());
        Self { kind: TaskKind::Step(Box::new(step)), inputs, outputs, covered }
    }
}

/// The tasks of `graph` that its outputs and effects need, as near to its own order as may be.
pub(super) fn in_order<'a>(graph: &'a Graph, cx: Context<'a>) -> Result<Vec<Task<'a>>, Failure> {
    let mut fusion = Fusion::new(graph, cx);
    if cx.optimize {
        scalar::claim(&mut fusion);
        slices::claim(&mut fusion, cx);
        resample::claim(&mut fusion);
    }
    dense::claim(&mut fusion);
    rows::claim(&mut fusion);

    // A task is known by one of the positions that only it covers: that of a result or an effect.
    let operations = graph.operations();
    let effects: Vec<usize> =
        (0..operations.len()).filter(|&at| operations[at].must_run()).collect();
    let mut tasks: Vec<Option<Task<'a>>> = Vec::new();
    let mut owners: Vec<Option<usize>> = vec![None; operations.len()];
    for Group { step, covered } in fusion.take_groups() {
        let given = step.outputs.iter().map(|&output| graph.position(output));
        let checked = covered.iter().copied().filter(|at| effects.binary_search(at).is_ok());
        given.chain(checked).for_each(|position| owners[position] = Some(tasks.len()));
        tasks.push(Some(Task::of_step(step, covered)));
    }

    let mut needed = Vec::new();
    let mut is_needed = vec![false; tasks.len()];
    let mut pending = effects.clone();
    pending.extend(graph.outputs().iter().map(|&output| graph.position(output)));
    while let Some(position) = pending.pop() {
        if let Primitive::Input(_) = operations[position].primitive {
            continue;
        }
        let owner = *owners[position].get_or_insert_with(|| {
            tasks.push(Some(single(&fusion, position, cx)));
            is_needed.push(false);
            tasks.len() - 1
        });
        if let (false, Some(task)) = (std::mem::replace(&mut is_needed[owner], true), &tasks[owner])
        {
            needed.push((task.covered.iter().copied().max(), owner));
            pending.extend(task.inputs.iter().map(|&input| graph.position(input)));
        }
    }
    needed.sort_unstable();

    // What must come before each task: those that give its inputs, and the effect before its own.
    let mut before: Vec<SmallVec<[usize; 4]>> = vec![SmallVec::new(); tasks.len()];
    for &(_, owner) in &needed {
        let inputs = tasks[owner].iter().flat_map(|task| &task.inputs);
        before[owner].extend(inputs.filter_map(|&input| owners[graph.position(input)]));
    }
    for pair in effects.windows(2) {
        if let (Some(earlier), Some(later)) = (owners[pair[0]], owners[pair[1]])
            && earlier != later
        {
            before[later].push(earlier);
        }
    }
    let order = sort(needed.iter().map(|&(_, owner)| owner), before).map_err(|owner| {
        let blamed = tasks[owner].as_ref().map(|task| operations[task.covered[0]].origin);
        let cause = Diagnostic::error("internal error: fused steps need each other's results");
        Failure { origin: blamed.unwrap_or_default(), cause }
    })?;
    Ok(order.into_iter().filter_map(|owner| tasks[owner].take()).collect())
}

/// `wanted` in order, but each after all that is `before` it. Fails with a member of a cycle.
fn sort(
    wanted: impl Iterator<Item = usize>,
    mut before: Vec<SmallVec<[usize; 4]>>,
) -> Result<Vec<usize>, usize> {
    #[derive(Clone, Copy, PartialEq)]
    enum State {
        New,
        Waiting,
        Placed,
    }
    let (mut states, mut order, mut path) =
        (vec![State::New; before.len()], Vec::new(), Vec::new());
    for root in wanted {
        path.extend((states[root] == State::New).then_some(root));
        while let Some(&task) = path.last() {
            states[task] = State::Waiting;
            match before[task].pop().map(|earlier| (earlier, states[earlier])) {
                Some((earlier, State::New)) => path.push(earlier),
                Some((earlier, State::Waiting)) => return Err(earlier),
                Some((_, State::Placed)) => {}
                None => {
                    states[task] = State::Placed;
                    order.extend(path.pop());
                }
            }
        }
    }
    Ok(order)
}

/// The task for the one operation at `position`.
fn single<'a>(fusion: &Fusion<'a>, position: usize, cx: Context<'_>) -> Task<'a> {
    let (graph, operation) = (fusion.graph, fusion.operation(position));
    let covered = SmallVec::from_slice(&[position]);
    let task = |kind, inputs: &[Node]| Task {
        kind,
        inputs: inputs.into(),
        outputs: operation.results().collect(),
        covered: covered.clone(),
    };
    let operands = &operation.operands[..];
    let mut nodes = operands.iter().copied().chain(operation.results());
    let plain = nodes.all(|node| graph.element(node).is_plain());
    let kind = match &operation.primitive {
        Primitive::Constant(value) => TaskKind::Constant(value.clone()),
        Primitive::While { condition, body } => TaskKind::Loop { condition, body },
        Primitive::Case { branches } => TaskKind::Branches(branches),
        Primitive::Host { function, .. } => {
            TaskKind::Closure("closure".to_owned(), function.clone())
        }
        Primitive::Check { message } if plain => {
            return Task::of_step(check::step(fusion, message, operands), covered);
        }
        Primitive::Check { message } => {
            TaskKind::Closure("check".to_owned(), check::closure(message))
        }
        primitive => {
            if let Primitive::View(_) = primitive {
                let read = crate::strided::Strided::of(graph, fusion.result(position));
                if read.is_contiguous() {
                    return task(TaskKind::Alias { offset: read.offset }, operands);
                }
                let worth_keeping = |value: &&Tensor| {
                    cx.optimize && read.count() <= SMALL_BROADCAST.max(value.len())
                };
                let source = fusion.constant(read.base).filter(worth_keeping);
                if let Some(value) = source.and_then(|value| materialize(value, &read, cx)) {
                    return task(TaskKind::Constant(value), &[]);
                }
            }
            if plain {
                return Task::of_step(plain::step(fusion, position), covered);
            }
            TaskKind::Closure(plain::label(fusion, position), plain::closure(fusion, position))
        }
    };
    task(kind, operands)
}
