//! Turns a simplified graph into a program: its steps in order, each with its buffers.

mod buffers;
mod control;
mod joins;
mod layout;
mod tasks;

use opsmith_tensor::primitive::{Graph, HostFn, Node, Origin};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::Failure;
use crate::plan::Context;
use crate::program::{Account, Action, Call, HostCall, Instruction, Place, Program};
use crate::step::{Reuse, Step};
use buffers::{Buffers, Kind};
use tasks::{Task, TaskKind};

/// The cost of an instruction that does next to nothing.
const LEAST_COST: u64 = 1 << 9;

/// What a closure is taken to cost, beyond its arguments.
const CLOSURE_COST: u64 = 1 << 19;

/// From this many bytes on, a closure's argument is made as a tensor, and not copied into one.
const LARGE_ARGUMENT: usize = 1 << 10;

/// How a program gets its inputs and gives its outputs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Inputs {
    /// As tensors.
    Owned,
    /// As bytes, which are read where they lie.
    Lent,
}

/// The program for `graph`, which must have been simplified. Its demand has yet to be admitted.
pub(crate) fn schedule(graph: &Graph, cx: Context<'_>, inputs: Inputs) -> Result<Program, Failure> {
    let mut assembler = Assembler {
        cx,
        buffers: Buffers::default(),
        instructions: Vec::new(),
        accounts: Vec::new(),
        labels: 0,
        origin: Origin::default(),
    };
    let input = |(index, &node): (usize, &Node)| {
        let kind = if inputs == Inputs::Lent { Kind::Lent(index) } else { Kind::Input };
        assembler.allocate(graph.type_of(node), kind)
    };
    let arguments: Vec<Place> = graph.inputs().iter().enumerate().map(input).collect();
    let mut places = assembler.assemble(graph, &arguments)?;
    if inputs == Inputs::Owned {
        for (place, &node) in places.iter_mut().zip(graph.outputs()) {
            assembler.origin = graph.producer(node).origin;
            *place = assembler.as_result(*place, graph.type_of(node));
        }
    }
    let outputs = places.iter().zip(graph.outputs());
    let outputs = outputs.map(|(&place, &node)| assembler.export(place, graph.type_of(node)));
    let outputs = outputs.collect();
    Ok(assembler.finish(outputs))
}

/// A program under construction.
///
/// Each buffer counts the reads of it that are still to come. A [`Place`] that is passed to or
/// given by a method here stands for one such read, which whoever has it must spend or hand on.
struct Assembler<'a> {
    cx: Context<'a>,
    buffers: Buffers,
    instructions: Vec<Instruction>,
    accounts: Vec<Option<Account>>,
    labels: usize,
    /// The origin of the instructions and buffers that follow.
    origin: Origin,
}

impl Assembler<'_> {
    /// Appends the instructions of `graph`, and gives the places of its outputs.
    fn assemble(&mut self, graph: &Graph, arguments: &[Place]) -> Result<Vec<Place>, Failure> {
        let mut tasks = tasks::in_order(graph, self.cx)?;
        let parts =
            if self.cx.optimize { joins::find(graph, &mut tasks) } else { Default::default() };
        self.instructions.reserve(3 * tasks.len());
        self.accounts.reserve(3 * tasks.len());
        self.buffers.records.reserve(tasks.len());
        let mut wholes = FxHashMap::<Node, Place>::default();
        let mut reads = vec![0; graph.node_count()];
        let inputs = tasks.iter().flat_map(|task| &task.inputs);
        inputs.chain(graph.outputs()).for_each(|node| reads[node.index()] += 1);

        let mut places = vec![None; graph.node_count()];
        let mut bind = |assembler: &mut Self, places: &mut [_], nodes: &[Node], given: &[Place]| {
            for (node, &place) in nodes.iter().zip(given) {
                places[node.index()] = Some(place);
                assembler.buffers.retain(place, std::mem::take(&mut reads[node.index()]));
                assembler.spend(place);
            }
        };
        let find = |places: &[Option<Place>], node: &Node| {
            places[node.index()].expect("a task comes after those that give its inputs")
        };
        bind(self, &mut places, graph.inputs(), arguments);
        for task in tasks {
            let operands: SmallVec<[Place; 4]> =
                task.inputs.iter().map(|node| find(&places, node)).collect();
            let outputs = task.outputs.clone();
            let target = outputs.first().and_then(|node| Some((node, parts.get(node)?))).map(
                |(&node, &(whole, start))| {
                    let place = match wholes.get(&whole) {
                        Some(&place) => self.buffers.retain(place, 1),
                        None => *wholes
                            .entry(whole)
                            .or_insert(self.allocate(graph.type_of(whole), Kind::Working)),
                    };
                    Place {
                        start,
                        len: graph.type_of(node).count() * graph.element(node).size(),
                        ..place
                    }
                },
            );
            let given = self.add_task(graph, task, &operands, target)?;
            bind(self, &mut places, &outputs, &given);
        }
        Ok(graph.outputs().iter().map(|node| find(&places, node)).collect())
    }

    /// Appends the instructions of `task`. If it is a step, `target` may say where its result goes.
    fn add_task(
        &mut self,
        graph: &Graph,
        task: Task<'_>,
        operands: &[Place],
        target: Option<Place>,
    ) -> Result<Vec<Place>, Failure> {
        let Task { kind, inputs, outputs, covered } = task;
        self.origin = graph.operations()[covered[0]].origin;
        let describe = self.cx.describe;
        let account = |label: String, flops: u64| {
            if !describe {
                return Account { label, origins: Vec::new(), flops };
            }
            let mut origins: Vec<Origin> =
                covered.iter().map(|&position| graph.operations()[position].origin).collect();
            let blamed = origins[0];
            origins.sort_unstable_by_key(|&origin| (origin != blamed, origin));
            origins.dedup();
            Account { label, origins, flops }
        };
        Ok(match kind {
            TaskKind::Constant(value) => vec![self.constant(value)],
            TaskKind::Alias { offset } => {
                let result = graph.type_of(outputs[0]);
                let (whole, size) = (operands[0], result.element.size());
                vec![Place {
                    start: whole.start + offset * size,
                    len: result.count() * size,
                    ..whole
                }]
            }
            TaskKind::Joined => {
                operands[1..].iter().for_each(|&part| self.spend(part));
                vec![Place { len: operands.iter().map(|part| part.len).sum(), ..operands[0] }]
            }
            TaskKind::Step(mut step) => {
                let account = account(std::mem::take(&mut step.label), step.flops);
                self.add_step(graph, *step, operands, target, account)
            }
            TaskKind::Closure(label, function) => {
                let account = account(label, 0);
                self.add_closure(graph, function, [&inputs, &outputs], operands, account)
            }
            TaskKind::Loop { condition, body } => self.add_loop(condition, body, operands)?,
            TaskKind::Branches(branches) => self.add_branches(branches, operands)?,
        })
    }

    fn add_step(
        &mut self,
        graph: &Graph,
        step: Step,
        operands: &[Place],
        target: Option<Place>,
        account: Account,
    ) -> Vec<Place> {
        let mut reads: Box<[Place]> = operands.into();
        reads.iter().for_each(|&place| self.buffers.hold_constant(place));
        let in_place = match step.reuse {
            _ if target.is_some() => 0..0,
            Reuse::Never => 0..0,
            Reuse::May(candidates) => {
                let is_free = |&index: &usize| {
                    candidates >> index & 1 == 1
                        && graph.element(step.inputs[index]) == graph.element(step.outputs[0])
                        && self.buffers.is_disposable(reads[index])
                };
                (0..reads.len().min(64)).rfind(is_free).map_or(0..0, |index| index..index + 1)
            }
            Reuse::Updates(count) => {
                for (read, &node) in reads[..count].iter_mut().zip(&step.inputs) {
                    if !self.buffers.is_owned(*read) {
                        *read = self.duplicate(*read, graph.type_of(node));
                    }
                }
                0..count
            }
        };
        let write = |(index, &node): (usize, &Node)| match reads[in_place.clone()].get(index) {
            Some(&shared) => self.buffers.retain(shared, 1),
            None => target.unwrap_or_else(|| self.allocate(graph.type_of(node), Kind::Working)),
        };
        let writes: Vec<Place> = step.outputs.iter().enumerate().map(write).collect();
        let bytes = reads.iter().chain(&writes).fold(0_usize, |sum, x| sum.saturating_add(x.len));
        let cost = step.flops.saturating_add(bytes as u64);
        let call =
            Call { kernel: step.kernel, reads: reads.clone(), writes: writes[..].into(), in_place };
        self.push(Action::Call(call), cost, Some(account));
        reads.iter().for_each(|&place| self.spend(place));
        writes
    }

    fn add_closure(
        &mut self,
        graph: &Graph,
        function: HostFn,
        [inputs, outputs]: [&[Node]; 2],
        operands: &[Place],
        account: Account,
    ) -> Vec<Place> {
        let argument = |(&place, &node): (&Place, &Node)| {
            if place.len >= LARGE_ARGUMENT {
                self.buffers.prefer_tensor(place);
            }
            self.export(place, graph.type_of(node))
        };
        let arguments = operands.iter().zip(inputs).map(argument).collect();
        let types = outputs.iter().map(|&node| graph.type_of(node));
        let results: Vec<_> = types.map(|x| (self.allocate(x, Kind::Given), x.clone())).collect();
        let places = results.iter().map(|(place, _)| *place).collect();
        let bytes = operands.iter().fold(0_u64, |sum, place| sum.saturating_add(place.len as u64));
        let call = HostCall { function, arguments, results };
        self.push(Action::Host(Box::new(call)), CLOSURE_COST.saturating_add(bytes), Some(account));
        places
    }

    fn push(&mut self, action: Action, cost: u64, account: Option<Account>) {
        let (cost, origin) = (cost.max(LEAST_COST), self.origin);
        self.instructions.push(Instruction { action, cost, origin });
        self.accounts.push(account);
    }
}
