//! Tables: tensors that stay in memory while a loop reads and writes small blocks of them, such as the
//! sequences that a scan takes and gives.

use std::cell::Cell;
use std::iter::zip;

use opsmith_kernels::reduce::IN_ORDER;
use opsmith_tensor::ElementType::{self, Bool, I64, U64};
use opsmith_tensor::Tensor;
use opsmith_tensor::primitive::{Graph, Operation, OutOfRange, Primitive};
use opsmith_tensor::scalar::ScalarOp::{self, Add, And, Convert, Eq, Le, Max, Min, Mul, Select};

use super::assemble::{Register, Registers};
use super::code::{Code, Lists};
use super::graphs::{Held, Translator, width};
use super::instructions::Op;
use super::tensors::part;
use super::word::{load, store};
use crate::step::Buffers;
use crate::strided::Strided;

/// The most pairs of a place and an element that a gather or a scatter tries, if its tensor is in registers.
const MOST_CHOICES: usize = 256;

/// Where a table lies.
#[derive(Clone)]
pub(super) enum Home {
    Input(usize),
    /// Only these are written.
    Output(usize),
    Constant(Tensor),
}

/// A table's contents between two writes.
#[derive(Clone, Copy)]
pub(super) struct Table {
    pub number: usize,
    version: usize,
}

/// What an [`Op::Read`] or an [`Op::Write`] moves. Its first operand is the number of the first element.
pub(super) struct Block {
    home: Home,
    element_size: usize,
    /// For each register, the bytes from that element to its own.
    offsets: Vec<usize>,
}

/// The inputs and the outputs of the step that is running.
pub(super) trait Memory {
    fn input(&self, index: usize) -> &[u8];
    fn output(&mut self, index: usize) -> &mut [u8];
}

impl Memory for Buffers<'_, '_> {
    fn input(&self, index: usize) -> &[u8] {
        self.inputs[index]
    }

    fn output(&mut self, index: usize) -> &mut [u8] {
        self.outputs[index]
    }
}

impl Code {
    /// Runs an [`Op::Read`], or with `WRITES` an [`Op::Write`].
    #[inline(never)]
    pub(super) fn move_block<const WRITES: bool>(
        &self,
        lists: usize,
        registers: &[Cell<u64>],
        memory: &mut dyn Memory,
    ) {
        let Lists { index, reads, writes } = &self.lists[lists];
        let Block { home, element_size, offsets } = &self.blocks[*index];
        let start = registers[reads[0].register].get() as usize * element_size;
        let size = (*element_size).min(8);
        let bytes = match *home {
            Home::Output(index) if WRITES => {
                let bytes = &mut memory.output(index)[start..];
                for (place, &at) in zip(&reads[1..], offsets) {
                    store(registers[place.register].get(), &mut bytes[at..at + size]);
                }
                return;
            }
            Home::Output(index) => &memory.output(index)[start..],
            Home::Input(index) => &memory.input(index)[start..],
            Home::Constant(ref value) => &value.bytes()[start..],
        };
        for (place, &at) in zip(writes, offsets) {
            registers[place.register].set(load(&bytes[at..at + size]));
        }
    }
}

impl Translator<'_> {
    pub fn table(&mut self, home: Home) -> Held {
        self.tables.push((home, 0));
        Held::Table(Table { number: self.tables.len() - 1, version: 0 })
    }

    /// Whether nothing has overwritten it.
    pub fn is_current(&self, table: Table) -> bool {
        self.tables[table.number].1 == table.version
    }

    fn block(
        &self,
        table: Table,
        element: ElementType,
        places: impl Iterator<Item = usize>,
    ) -> Option<Block> {
        let element_size = element.size();
        let parts =
            |place: usize| (0..element_size).step_by(8).map(move |it| place * element_size + it);
        let (home, offsets) =
            (self.tables[table.number].0.clone(), places.flat_map(parts).collect());
        self.is_current(table).then_some(Block { home, element_size, offsets })
    }

    /// The elements at `places` after the one that `start` has the number of.
    pub fn read(
        &mut self,
        table: Table,
        element: ElementType,
        start: Register,
        places: impl Iterator<Item = usize>,
    ) -> Option<Registers> {
        let (block, assembler) = (self.block(table, element, places)?, &mut *self.assembler);
        if let (Home::Constant(value), Some(start)) = (&block.home, assembler.known(start)) {
            let (value, size) = (value.leased(), element.size());
            let word =
                |at: &usize| load(&value.bytes()[start as usize * size + at..][..size.min(8)]);
            return Some(block.offsets.iter().map(|at| assembler.constant(word(at))).collect());
        }
        let registers: Registers = block.offsets.iter().map(|_| assembler.fresh(false)).collect();
        assembler.emit(Op::Read, &registers, &[start], assembler.code.blocks.len());
        assembler.code.blocks.push(block);
        Some(registers)
    }

    /// The reverse of [`read`](Self::read). It gives the table's new contents.
    pub fn write(
        &mut self,
        table: Table,
        (element, values): (ElementType, &[Register]),
        start: Register,
        places: impl Iterator<Item = usize>,
    ) -> Option<Table> {
        let block =
            self.block(table, element, places).filter(|it| matches!(it.home, Home::Output(_)))?;
        self.assembler.emit(
            Op::Write,
            &[],
            &[&[start], values].concat(),
            self.assembler.code.blocks.len(),
        );
        self.assembler.code.blocks.push(block);
        self.tables[table.number].1 += 1;
        Some(Table { version: table.version + 1, ..table })
    }

    /// The result of a gather or a scatter.
    pub fn indexed(
        &mut self,
        graph: &Graph,
        operation: &Operation,
        operands: &[Held],
    ) -> Option<Held> {
        let (axes, out_of_range, combine) = match &operation.primitive {
            Primitive::Gather { axes, out_of_range } => (axes, *out_of_range, None),
            Primitive::Scatter { axes, out_of_range, combine } => (axes, *out_of_range, *combine),
            _ => return None,
        };
        let (nodes, mut whole) = (&operation.operands, operands[0].clone());
        let blocks = graph.type_of(nodes.get(2).copied().or(operation.results().next())?);
        let (layout, element) = (Strided::whole(graph, nodes[0]), blocks.element);
        (blocks.count() <= self.most && (combine.is_none() || blocks.shape[1] <= IN_ORDER))
            .then_some(())?;
        let indices = self.registers(&operands[1], graph.type_of(nodes[1]))?;
        let updates =
            operands.get(2).map(|it| self.registers(it, blocks).ok_or(())).transpose().ok()?;
        let (shape, strides) = (blocks.shape[2..].into(), layout.strides[1..].into());
        let block = Strided { shape, strides, ..layout };
        let places: Vec<usize> = (0..block.count()).map(|index| block.position(index)).collect();

        let mut gathered = Registers::new();
        for number in 0..blocks.shape[0] * blocks.shape[1] {
            let first = number / blocks.shape[1] * layout.strides[0].unsigned_abs();
            let (mut start, mut is_inside) = (self.number(first), self.number(1));
            let mut candidates = vec![first];
            for (&axis, &index) in zip(axes, part(&indices, number, axes.len())) {
                let (size, extent) = (block.shape[axis], layout.shape[axis + 1]);
                let stride = block.strides[axis].unsigned_abs();
                // A block that is partly outside would need a decision for each element.
                (size == 1 || out_of_range != OutOfRange::Skip).then_some(())?;
                let (index_type, last) = (graph.element(nodes[1]), self.number(extent - size));
                let wide = if index_type.is_signed() { I64 } else { U64 };
                let mut along = self.assembler.map(Convert, &[index], index_type, wide)?[0];
                let holds = self.assembler.map(Le, &[along, last], U64, Bool)?[0];
                match out_of_range {
                    OutOfRange::Fail => {
                        let message = OutOfRange::complaint("{}", size, extent);
                        self.assembler.check(&[holds, index], &message, vec![index_type]);
                    }
                    OutOfRange::Skip => is_inside = self.on_numbers(And, is_inside, holds, Bool)?,
                    OutOfRange::Clamp => {}
                }
                // Even after a check, as a constant index is looked up at once.
                let (zero, by) = (self.number(0), self.number(stride));
                along = self.on_numbers(Max, along, zero, wide)?;
                along = self.on_numbers(Min, along, last, wide)?;
                along = self.on_numbers(Mul, along, by, I64)?;
                start = self.on_numbers(Add, start, along, I64)?;
                if let Held::Registers(_) = whole {
                    let moved = |at: usize| (0..=extent - size).map(move |step| at + step * stride);
                    candidates = candidates.into_iter().flat_map(moved).collect();
                }
            }
            if let Some(known) = self.assembler.known(start) {
                candidates = vec![known as usize];
            }
            (candidates.len() * places.len() <= MOST_CHOICES).then_some(())?;
            let spot = Spot { element, start, candidates: &candidates, places: &places };
            let is_whole = self.assembler.known(is_inside) == Some(1);
            let Some(updates) = &updates else {
                let found = self.fetch(&whole, &spot)?;
                let zeros = Registers::from_elem(self.number(0), found.len());
                gathered.extend(self.choose(is_inside, &found, &zeros)?);
                continue;
            };
            let mut new =
                Registers::from_slice(part(updates, number, places.len() * width(element)));
            if combine.is_some() || !is_whole {
                let old = self.fetch(&whole, &spot)?;
                if let Some(op) = combine {
                    new = self.assembler.map_each(
                        op,
                        &[old.clone(), new],
                        places.len(),
                        [element; 2],
                    )?;
                }
                new = self.choose(is_inside, &new, &old)?;
            }
            whole = self.put(whole, &spot, &new)?;
        }
        Some(if updates.is_some() { whole } else { Held::Registers(gathered) })
    }

    fn number(&mut self, number: usize) -> Register {
        self.assembler.constant(number as u64)
    }

    fn on_numbers(
        &mut self,
        op: ScalarOp,
        a: Register,
        b: Register,
        element: ElementType,
    ) -> Option<Register> {
        Some(self.assembler.map(op, &[a, b], element, element)?[0])
    }

    /// `chosen` if `condition` holds, and else `others`.
    fn choose(
        &mut self,
        condition: Register,
        chosen: &[Register],
        others: &[Register],
    ) -> Option<Registers> {
        let one = |(&a, &b)| Some(self.assembler.map(Select, &[condition, a, b], U64, U64)?[0]);
        zip(chosen, others).map(one).collect()
    }

    /// The block of `whole` that starts at `candidate`, and whether that is the one at `spot`.
    fn candidate(
        &mut self,
        whole: &Held,
        spot: &Spot<'_>,
        candidate: usize,
    ) -> Option<(Registers, Register)> {
        let (number, places) =
            (self.number(candidate), spot.places.iter().map(|it| candidate + it));
        let is_it = self.assembler.map(Eq, &[spot.start, number], U64, Bool)?[0];
        Some((self.picked(whole, spot.element, places)?, is_it))
    }

    fn fetch(&mut self, whole: &Held, spot: &Spot<'_>) -> Option<Registers> {
        if let &Held::Table(table) = whole {
            return self.read(table, spot.element, spot.start, spot.places.iter().copied());
        }
        let (first, _) = self.candidate(whole, spot, spot.candidates[0])?;
        spot.candidates[1..].iter().try_fold(first, |found, &candidate| {
            let (own, is_it) = self.candidate(whole, spot, candidate)?;
            self.choose(is_it, &own, &found)
        })
    }

    fn put(&mut self, mut whole: Held, spot: &Spot<'_>, values: &[Register]) -> Option<Held> {
        if let Held::Table(table) = whole {
            let places = spot.places.iter().copied();
            return self.write(table, (spot.element, values), spot.start, places).map(Held::Table);
        }
        for &candidate in spot.candidates {
            let (old, is_it) = self.candidate(&whole, spot, candidate)?;
            let (new, width) = (self.choose(is_it, values, &old)?, width(spot.element));
            let Held::Registers(all) = &mut whole else { return None };
            for (place, own) in zip(spot.places, new.chunks(width)) {
                all[(candidate + place) * width..][..width].copy_from_slice(own);
            }
        }
        Some(whole)
    }
}

/// One block of a gather or a scatter.
struct Spot<'a> {
    element: ElementType,
    /// It holds the number of the block's first element.
    start: Register,
    /// All that it may hold, if the tensor is in registers.
    candidates: &'a [usize],
    /// How far each element is from the first.
    places: &'a [usize],
}
