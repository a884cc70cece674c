//! Runs a program tile by tile.

use std::ops::Range;
use std::slice::{from_raw_parts, from_raw_parts_mut};

use bytemuck::{Pod, cast_slice, cast_slice_mut};
use smallvec::SmallVec;

use super::chain::Chain;
use super::lower::{Computation, Lowered, Variable};
use super::strip::{self, STRIP_BYTES};
use super::{Place, Tile};
use crate::{Pool, autovectorised, share, with_scratch};

/// The functions of one element that are worth handing to a thread as one part.
const PART_WORK: usize = 1 << 16;

/// Where a variable's elements are written.
#[derive(Clone, Copy, Debug)]
pub(super) enum Home {
    /// They stay in a chain or in a source.
    None,
    /// In the scratch space, after buffers of this many bytes for each element.
    Buffer(usize),
    Output(usize),
}

pub(super) enum Instruction {
    Variable(usize),
    Chain(Box<Chain>),
}

/// Elementwise functions and row reductions that run as one pass. A
/// [`ProgramBuilder`](super::ProgramBuilder) makes one.
pub struct Program {
    pub(super) lowered: Lowered,
    pub(super) instructions: Vec<Instruction>,
    /// The first instructions that vary by column and by row. Earlier ones run only when they must.
    pub(super) first: [usize; 2],
    pub(super) homes: Vec<Home>,
    pub(super) tile_rows: usize,
    pub(super) tile_columns: usize,
    /// A tile ends at each multiple of this many rows, where a source could not be read as it lies any further.
    pub(super) period: usize,
    /// The elements in a buffer: of a value that is held in full, and of one that is held per row.
    pub(super) capacities: [usize; 2],
    /// The element sizes of all such buffers together.
    pub(super) buffer_bytes: [usize; 2],
    /// The most strips that a chain needs.
    pub(super) strips: usize,
    pub(super) needs_fence: bool,
    /// The least size of each source, and whether the only output may take its place.
    pub(super) source_bytes: Vec<(usize, bool)>,
    pub(super) output_bytes: Vec<usize>,
}

/// Where the first element of each source and output is, or would be.
struct Memory {
    sources: SmallVec<[*const u8; 8]>,
    outputs: SmallVec<[*mut u8; 4]>,
    /// A variable that is written to the output at once, and its copy, which is left out.
    shortcut: Option<[usize; 2]>,
}

// SAFETY: threads share it to work on different tiles, and a tile writes only its own elements.
unsafe impl Sync for Memory {}

impl Program {
    /// Fills in what the sources and the outputs must be like.
    pub(super) fn measured(mut self) -> Self {
        let Lowered { rows, columns, ref variables, .. } = self.lowered;
        let mut outputs: Vec<_> =
            variables.iter().filter(|variable| variable.output.is_some()).collect();
        outputs.sort_by_key(|variable| variable.output);
        let bytes = |variable: &&Variable| {
            variable.element_size.saturating_mul(if variable.per_row {
                rows
            } else {
                rows * columns
            })
        };
        self.output_bytes = outputs.iter().map(bytes).collect();
        for variable in variables {
            if let Computation::Load(load, _) = &variable.computation {
                self.source_bytes.resize(self.source_bytes.len().max(load.source + 1), (0, true));
                let (reach, replaceable) = &mut self.source_bytes[load.source];
                *reach = load.reach.max(*reach);
                *replaceable &= load.is_identity()
                    && matches!(outputs[..], [only] if !only.per_row && only.element_size == load.element_size);
            }
        }
        self
    }

    /// Whether the program has one output, and can write it over this source.
    pub fn can_overwrite(&self, source: usize) -> bool {
        self.source_bytes.get(source).is_some_and(|&(reach, replaceable)| reach > 0 && replaceable)
    }

    /// Fills `outputs`. If `overwritten` names a source, that one is read from the output instead.
    /// Panics if a slice has the wrong size, or is not aligned for its elements.
    pub fn run(
        &self,
        pool: &Pool,
        sources: &[&[u8]],
        outputs: &mut [&mut [u8]],
        overwritten: Option<usize>,
    ) {
        assert!(outputs.iter().map(|output| output.len()).eq(self.output_bytes.iter().copied()));
        let outputs = outputs.iter_mut().map(|output| output.as_mut_ptr()).collect();
        let memory = self.memory(sources, outputs, overwritten);
        let Lowered { rows, columns, whole_rows, ref variables, .. } = self.lowered;
        let count = rows * columns;
        let unit = if whole_rows || self.tile_rows > 1 { columns } else { 1024 };
        let parts = (count.saturating_mul(variables.len()) / PART_WORK).min(8 * pool.threads());
        if pool.threads() == 1 || parts < 2 {
            // SAFETY: the sizes were checked, and the range is everything.
            return unsafe { self.run_range(&memory, 0..count) };
        }
        let (units, parts) = (count.div_ceil(unit), parts.next_multiple_of(pool.threads()));
        pool.run(parts, &|part| {
            let share = share(units, parts, part);
            // SAFETY: the sizes were checked, and the shares are disjoint. They hold whole rows if
            // they must.
            unsafe { self.run_range(&memory, share.start * unit..count.min(share.end * unit)) }
        });
    }

    /// Works out the output's `f32` elements from `start` on, in place: `values` holds those of the
    /// source `overwritten` at first. The program must not reduce rows.
    pub fn run_in_place(
        &self,
        sources: &[&[u8]],
        overwritten: usize,
        start: usize,
        values: &mut [f32],
    ) {
        let count = self.lowered.rows * self.lowered.columns;
        assert!(
            !self.lowered.whole_rows
                && self.output_bytes == [count.saturating_mul(size_of::<f32>())]
        );
        assert!(start <= count && values.len() <= count - start);
        let output = values.as_mut_ptr().wrapping_sub(start).cast();
        let memory = self.memory(sources, SmallVec::from_slice(&[output]), Some(overwritten));
        // SAFETY: within the range, the output and the overwritten source are `values`.
        unsafe { self.run_range(&memory, start..start + values.len()) }
    }

    fn memory(
        &self,
        sources: &[&[u8]],
        outputs: SmallVec<[*mut u8; 4]>,
        overwritten: Option<usize>,
    ) -> Memory {
        let start = |(index, &(reach, _)): (usize, &(usize, bool))| {
            if overwritten == Some(index) {
                assert!(self.can_overwrite(index));
                return outputs[0].cast_const();
            }
            assert!(sources[index].len() >= reach, "a source is too short");
            sources[index].as_ptr()
        };
        let sources = self.source_bytes.iter().enumerate().map(start).collect();
        Memory { sources, outputs, shortcut: self.lowered.detour.filter(|_| overwritten.is_none()) }
    }

    /// # Safety
    /// `memory` is valid for the elements in `range`, which nothing else writes meanwhile.
    unsafe fn run_range(&self, memory: &Memory, range: Range<usize>) {
        let [full, per_row] =
            [0, 1].map(|kind| self.capacities[kind].saturating_mul(self.buffer_bytes[kind]));
        let bytes = full.saturating_add(per_row).saturating_add(self.strips * STRIP_BYTES);
        with_scratch(bytes, |scratch: &mut [u8]| {
            let scratch = scratch.as_mut_ptr();
            let mut places = SmallVec::<[Place; 40]>::from_elem(Place::NOWHERE, self.homes.len());
            let buffers = [scratch, scratch.wrapping_add(full)];
            let mut evaluator = Evaluator {
                program: self,
                memory,
                buffers,
                tile: Tile::default(),
                places: &mut places,
            };
            let (width, mut left) = (self.lowered.columns, range.len());
            let (mut row, mut column) = (range.start / width, range.start % width);
            while left > 0 {
                let columns = self.tile_columns.min(width - column).min(left);
                let rows = match columns == width {
                    true => self.tile_rows.min(left / width).min(self.period - row % self.period),
                    false => 1,
                };
                let before =
                    std::mem::replace(&mut evaluator.tile, Tile { row, rows, column, columns });
                let first = match (before.rows, before.columns) == (rows, columns) {
                    true => self.first[usize::from(before.column == column)],
                    false => 0,
                };
                for instruction in &self.instructions[first..] {
                    // SAFETY: the tile is within the range and fits the buffers, and the schedule
                    // has put each instruction after those that give its operands.
                    unsafe { evaluator.execute(instruction, scratch.wrapping_add(full + per_row)) };
                }
                left -= rows * columns;
                (row, column) = if column + columns == width {
                    (row + rows, 0)
                } else {
                    (row, column + columns)
                };
            }
        });
        if self.needs_fence {
            strip::fence();
        }
    }
}

/// One thread's state, while it runs the instructions on tile after tile.
struct Evaluator<'a> {
    program: &'a Program,
    memory: &'a Memory,
    buffers: [*mut u8; 2],
    tile: Tile,
    places: &'a mut [Place],
}

impl Evaluator<'_> {
    /// The bytes in one row of `variable`.
    #[inline]
    fn row_bytes(&self, variable: usize) -> usize {
        let variable = &self.program.lowered.variables[variable];
        variable.element_size * if variable.per_row { 1 } else { self.tile.columns }
    }

    /// Where `index` is to be written, with no gap between rows.
    #[inline]
    fn home(&self, index: usize) -> Place {
        let (program, tile) = (self.program, self.tile);
        let variable = &program.lowered.variables[index];
        let start = match program.homes[index] {
            Home::None => return Place::NOWHERE,
            Home::Buffer(offset) => {
                let kind = usize::from(variable.per_row);
                self.buffers[kind].wrapping_add(offset * program.capacities[kind])
            }
            Home::Output(output) => {
                let first = if variable.per_row {
                    tile.row
                } else {
                    tile.row * program.lowered.columns + tile.column
                };
                self.memory.outputs[output].wrapping_add(first * variable.element_size)
            }
        };
        Place { start, stride: self.row_bytes(index) as isize }
    }

    /// # Safety
    /// The places of the instruction's operands are those of this tile, and `strips` has room for
    /// the program's strips.
    #[inline]
    unsafe fn execute(&mut self, instruction: &Instruction, strips: *mut u8) {
        let (isa, tile) = (self.program.lowered.isa, self.tile);
        let index = match instruction {
            Instruction::Variable(index) => *index,
            Instruction::Chain(chain) => {
                for index in chain.kept() {
                    self.places[index] = self.home(index);
                }
                // SAFETY: all that the chain reads and keeps has its place.
                return unsafe { chain.run(isa, self.places, tile, strips) };
            }
        };
        let home = match self.memory.shortcut {
            Some([_, copy]) if index == copy => return,
            Some([original, copy]) if index == original => self.home(copy),
            _ => self.home(index),
        };
        let variable = &self.program.lowered.variables[index];
        if let Computation::Load(load, dense) = &variable.computation {
            // SAFETY: the source's size was checked, and a load that may copy has a buffer.
            self.places[index] = unsafe {
                load.place(isa, self.memory.sources[load.source], tile, *dense, home.start)
            };
            return;
        }
        self.places[index] = home;
        let mut dense = true;
        for &operand in &variable.operands {
            dense &= self.places[operand].stride == self.row_bytes(operand) as isize;
        }
        let (calls, rows) = if dense { (1, tile.rows) } else { (tile.rows, 1) };
        for row in 0..calls {
            let mut operands: [&[u8]; 3] = [&[]; 3];
            for (slot, &operand) in variable.operands.iter().enumerate() {
                // SAFETY: these rows of the tile are consecutive.
                operands[slot] = unsafe {
                    from_raw_parts(self.places[operand].row(row), rows * self.row_bytes(operand))
                };
            }
            // SAFETY: a home holds the tile, and is never that of an operand.
            let out = unsafe { from_raw_parts_mut(home.row(row), rows * home.stride as usize) };
            match &variable.computation {
                Computation::Map(kernel) => kernel.run(operands, out),
                Computation::Reduce(fold) => fold.run(operands[0], tile.columns, 1, out),
                Computation::Constant(scalar) => {
                    expand(isa, variable.element_size, scalar.bytes(), rows, out)
                }
                Computation::Expand => {
                    expand(isa, variable.element_size, operands[0], tile.columns, out)
                }
                Computation::Load(..) | Computation::Lanes(_) => {
                    unreachable!("these have instructions of their own")
                }
            }
        }
    }
}

/// Writes each of `elements` to `out` so many `times`.
fn expand(isa: crate::Isa, size: usize, elements: &[u8], times: usize, out: &mut [u8]) {
    #[inline(always)]
    fn typed<T: Pod>(elements: &[u8], times: usize, out: &mut [u8]) {
        const RUN: usize = 16;
        let (elements, out): (&[T], &mut [T]) = (cast_slice(elements), cast_slice_mut(out));
        let padded = times.next_multiple_of(RUN);
        for (row, &element) in elements.iter().enumerate() {
            // Whole vectors may spill into the rows that are still to be written.
            match out.get_mut(row * times..row * times + padded) {
                Some(runs) => {
                    runs.as_chunks_mut().0.iter_mut().for_each(|run| *run = [element; RUN])
                }
                None => out[row * times..][..times].fill(element),
            }
        }
    }
    match size {
        1 => typed::<u8>(elements, times, out),
        2 => typed::<u16>(elements, times, out),
        4 => autovectorised!(isa, typed::<u32>(elements, times, out)),
        8 => typed::<[u32; 2]>(elements, times, out),
        _ => typed::<[u64; 2]>(elements, times, out),
    }
}
