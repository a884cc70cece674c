//! Translates whole graphs, with their loops and branches. Anything that does not fit gives `None`.
//!
//! A small tensor is spelt out with a register for each element, and any other is a [table](super::tables).

use std::iter::zip;
use std::sync::Arc;

use opsmith_tensor::primitive::{Graph, Node, Operation, Primitive, TensorType};
use opsmith_tensor::{ElementType, Tensor};
use smallvec::{SmallVec, smallvec};

use super::assemble::{Assembler, Register, Registers};
use super::instructions::Op;
use super::tables::{Home, Table};
use super::word::load;
use crate::strided::Strided;

/// The most elements that a tensor in registers may have.
pub(super) const SMALL: usize = 256;

/// About how many instructions run in the time that these take in a plan: a step, one more function in a
/// fused pass, and the counting and jumping of a loop.
const STEP_COST: usize = 100;
const MAP_COST: usize = 12;
const LOOP_COST: usize = 150;

/// Where a tensor is.
#[derive(Clone)]
pub(super) enum Held {
    /// Its elements in order. One of `C128` takes two registers.
    Registers(Registers),
    Table(Table),
}

pub(super) type Results = SmallVec<[Held; 2]>;

/// The registers of one element.
pub(super) fn width(element: ElementType) -> usize {
    element.size().div_ceil(8)
}

pub(super) struct Translator<'a> {
    pub assembler: &'a mut Assembler,
    /// The most elements that it spells out.
    pub most: usize,
    /// Where each table lies, and its current version.
    pub tables: Vec<(Home, usize)>,
    /// How many instructions it may come to. With more, the steps of a plan would be faster.
    allowance: usize,
}

impl Assembler {
    /// The outputs of a graph of scalars, given its inputs. After `None` nothing has been added.
    pub fn graph(&mut self, graph: &Graph, arguments: &[Register]) -> Option<Registers> {
        let (start, mut arguments) = (self.body.drafts.len(), arguments.iter().copied());
        let argument = |&input: &Node| {
            let registers = arguments.by_ref().take(width(graph.element(input)));
            (graph.type_of(input).count() == 1).then(|| Held::Registers(registers.collect()))
        };
        let arguments: Vec<Held> = graph.inputs().iter().map(argument).collect::<Option<_>>()?;
        let mut translator = Translator::new(self, 1);
        let outputs = translator.graph_in_registers(graph, &arguments);
        if outputs.is_none() {
            self.body.drafts.truncate(start);
        }
        outputs
    }
}

impl<'a> Translator<'a> {
    pub fn new(assembler: &'a mut Assembler, most: usize) -> Self {
        let allowance = assembler.body.drafts.len();
        Self { assembler, most, tables: Vec::new(), allowance }
    }

    /// Whether the code so far is faster than steps would be.
    pub fn pays(&self) -> bool {
        self.assembler.body.drafts.len() <= self.allowance
    }

    pub fn constant(&mut self, value: &Tensor) -> Held {
        match value.len() {
            1 => Held::Registers(
                value.bytes().chunks(8).map(|it| self.assembler.constant(load(it))).collect(),
            ),
            _ => self.table(Home::Constant(value.clone())),
        }
    }

    /// The elements of a tensor of this type, if it is small.
    pub fn registers(&mut self, held: &Held, of: &TensorType) -> Option<Registers> {
        match held {
            Held::Registers(registers) => Some(registers.clone()),
            Held::Table(_) => self.picked(held, of.element, 0..of.count()),
        }
    }

    /// The elements at these places.
    pub fn picked(
        &mut self,
        held: &Held,
        element: ElementType,
        places: impl ExactSizeIterator<Item = usize>,
    ) -> Option<Registers> {
        let width = Some(width(element)).filter(|_| places.len() <= self.most)?;
        match held {
            Held::Registers(all) => {
                Some(places.flat_map(|at| &all[at * width..][..width]).copied().collect())
            }
            &Held::Table(table) => {
                let start = self.assembler.constant(0);
                self.read(table, element, start, places)
            }
        }
    }

    fn graph(&mut self, graph: &Graph, arguments: &[Held]) -> Option<Vec<Held>> {
        let mut values = vec![None; graph.node_count()];
        for operation in graph.operations() {
            let results = match operation.primitive {
                Primitive::Input(index) => smallvec![arguments[index].clone()],
                _ => {
                    let operands = operation.operands.iter().map(|it| values[it.index()].clone());
                    self.operation(graph, operation, &operands.collect::<Option<Results>>()?)?
                }
            };
            zip(operation.results(), results)
                .for_each(|(node, it)| values[node.index()] = Some(it));
        }
        graph.outputs().iter().map(|output| values[output.index()].clone()).collect()
    }

    /// The outputs of `graph`, one after another.
    fn graph_in_registers(&mut self, graph: &Graph, arguments: &[Held]) -> Option<Registers> {
        let mut all = Registers::new();
        for (held, &node) in zip(self.graph(graph, arguments)?, graph.outputs()) {
            all.extend(self.registers(&held, graph.type_of(node))?);
        }
        Some(all)
    }

    pub fn operation(
        &mut self,
        graph: &Graph,
        operation: &Operation,
        operands: &[Held],
    ) -> Option<Results> {
        self.assembler.own_origin = operation.origin;
        let is_usual = |node| graph.element(node).is_plain() && graph.type_of(node).count() > 0;
        operation.results().chain(operation.operands.iter().copied()).all(is_usual).then_some(())?;
        self.allowance += match operation.primitive {
            Primitive::Constant(_) | Primitive::View(_) | Primitive::Bitcast => 0,
            Primitive::Map(_) => MAP_COST,
            Primitive::While { .. } => LOOP_COST,
            _ => STEP_COST,
        };
        let result = operation.results().next();
        Some(smallvec![match &operation.primitive {
            Primitive::While { condition, body } => return self.repeat(condition, body, operands),
            Primitive::Case { branches } => return self.branch(branches, operands),
            Primitive::Constant(value) => self.constant(value),
            Primitive::View(_) => match Strided::of(graph, result?) {
                read if read.is_reshape(graph) => operands[0].clone(),
                read => {
                    let places = (0..read.count()).map(|index| read.position(index));
                    Held::Registers(self.picked(&operands[0], graph.element(read.base), places)?)
                }
            },
            Primitive::Gather { .. } | Primitive::Scatter { .. } => {
                self.indexed(graph, operation, operands)?
            }
            _ if result.is_some_and(|it| graph.type_of(it).count() > self.most) => return None,
            primitive => {
                let mut spelt = SmallVec::<[Registers; 3]>::new();
                for (held, &node) in zip(operands, &operation.operands) {
                    spelt.push(self.registers(held, graph.type_of(node))?);
                }
                if let Primitive::Check { message } = primitive {
                    self.check_each(graph, operation, message, &spelt);
                    return Some(Results::new());
                }
                Held::Registers(self.spell_out(graph, operation, &spelt)?)
            }
        }])
    }

    /// The condition comes twice, before the loop and at its end, so that a pass takes one jump.
    fn repeat(&mut self, condition: &Graph, body: &Graph, operands: &[Held]) -> Option<Results> {
        let (origin, count) = (self.assembler.own_origin, body.outputs().len());
        let mut arguments = Results::new();
        for (index, (held, &input)) in zip(operands, body.inputs()).enumerate() {
            let stays = matches!(held, Held::Table(_))
                && match index < count {
                    true => is_updated(body, index),
                    false => [condition, body].iter().any(|it| wants_table(it, index, self.most)),
                };
            arguments.push(match stays {
                true => held.clone(),
                false => {
                    let registers = self.registers(held, body.type_of(input))?;
                    let own = (index < count).then(|| self.assembler.copies(&registers));
                    Held::Registers(own.unwrap_or(registers))
                }
            });
        }
        let (top, end) = (self.assembler.label(), self.assembler.label());
        let holds = self.graph_in_registers(condition, &arguments)?[0];
        self.assembler.jump_if(holds, false, end);
        self.assembler.place(top);
        let (mut state, mut next) = (Registers::new(), Registers::new());
        let outputs = self.graph(body, &arguments)?;
        for ((old, new), &node) in zip(&mut arguments, outputs).zip(body.outputs()) {
            match (old, new) {
                (Held::Registers(own), new) => {
                    state.extend_from_slice(own);
                    next.extend(self.registers(&new, body.type_of(node))?);
                }
                (Held::Table(old), Held::Table(new)) if old.number == new.number => *old = new,
                _ => return None,
            }
        }
        self.assembler.assign(&state, &next);
        let holds = self.graph_in_registers(condition, &arguments)?[0];
        self.assembler.own_origin = origin;
        self.assembler.jump_if(holds, true, top);
        self.assembler.place(end);
        // The next trip must find every table as this one has passed it on.
        let is_intact = |held: &Held| match held {
            &Held::Table(table) => self.is_current(table),
            Held::Registers(_) => true,
        };
        arguments.iter().all(is_intact).then(|| arguments.into_iter().take(count).collect())
    }

    fn branch(&mut self, branches: &[Arc<Graph>], operands: &[Held]) -> Option<Results> {
        let (last, end) = (branches.last()?, self.assembler.label());
        let index = self.picked(&operands[0], ElementType::I32, 0..1)?[0];
        let (mut all, mut results) = (Registers::new(), Results::new());
        for of in last.outputs().iter().map(|&output| last.type_of(output)) {
            let count = (of.count() <= self.most).then(|| of.count() * width(of.element))?;
            let own: Registers = (0..count).map(|_| self.assembler.fresh(false)).collect();
            all.extend_from_slice(&own);
            results.push(Held::Registers(own));
        }
        for (number, branch) in branches.iter().enumerate() {
            let next = self.assembler.label();
            if number + 1 < branches.len() {
                let expected = self.assembler.constant(number as u64);
                let is_chosen = self.assembler.value(Op::Same, &[index, expected], 0);
                self.assembler.jump_if(is_chosen, false, next);
            }
            let outputs = self.graph_in_registers(branch, &operands[1..])?;
            self.assembler.assign(&all, &outputs);
            self.assembler.jump(end);
            self.assembler.place(next);
        }
        self.assembler.place(end);
        Some(results)
    }
}

/// Whether a loop's body gives its carried value number `index` back with only some blocks changed.
pub(super) fn is_updated(body: &Graph, index: usize) -> bool {
    let mut node = body.outputs()[index];
    loop {
        let producer = body.producer(node);
        node = match &producer.primitive {
            &Primitive::Input(found) => return found == index && body.type_of(node).count() > 1,
            Primitive::Scatter { .. } => producer.operands[0],
            Primitive::View(_) if Strided::of(body, node).is_reshape(body) => producer.operands[0],
            Primitive::While { body: inner, .. } => {
                match producer.results().position(|result| result == node) {
                    Some(at) if is_updated(inner, at) => producer.operands[at],
                    _ => return false,
                }
            }
            _ => return false,
        };
    }
}

/// Whether an input of `graph` is better left in memory: it is large, or may be read at changing places.
fn wants_table(graph: &Graph, index: usize, most: usize) -> bool {
    let input = graph.inputs()[index];
    let indexes = |operation: &Operation| match operation.primitive {
        Primitive::Gather { .. } => Strided::of(graph, operation.operands[0]).base == input,
        Primitive::While { .. } => operation.operands.contains(&input),
        _ => false,
    };
    graph.type_of(input).count() > most || graph.operations().iter().any(indexes)
}
