//! Finished bytecode, its tables, and the state on which it runs.

use std::cell::Cell;

use bytemuck::{bytes_of, bytes_of_mut};
use opsmith_diagnostics::Diagnostic;
use opsmith_kernels::elementwise::MapKernel;
use opsmith_kernels::with_scratch;
use opsmith_tensor::primitive::Origin;
use opsmith_tensor::{ElementType, Tensor};

use super::instructions::Instruction;
use super::tables::Block;
use super::word::{load, store};
use crate::check;
use crate::step::{Buffers, Fault};

/// Bursts of instructions between two polls.
pub(super) const POLL_EVERY: u32 = 64;

/// The registers of a frame, in code whose functions all need few, and in any other.
pub(super) const SMALL_FRAME: usize = 1 << 8;
pub(super) const LARGE_FRAME: usize = 1 << 16;

/// The most bytes in an operand or the result of a kernel.
pub(super) const WIDEST: usize = 64;

/// Functions that can call each other. A run starts with the first.
#[derive(Default)]
pub struct Code {
    pub(super) instructions: Vec<Instruction>,
    /// Where each instruction came from.
    pub(super) origins: Vec<Origin>,
    pub(super) functions: Vec<Function>,
    /// The function for each key of an indirect call.
    pub(super) listed: Vec<usize>,
    pub(super) applied: Vec<Applied>,
    pub(super) checks: Vec<Checked>,
    pub(super) blocks: Vec<Block>,
    pub(super) lists: Vec<Lists>,
    pub(super) needs_large_frames: bool,
}

/// A frame holds the arguments, in whose place the results come, then the constants, and then the other
/// values. The frame of a callee follows it.
pub(super) struct Function {
    pub entry: u32,
    pub first_constant: usize,
    /// A call sets these, and the function's first instruction any others.
    pub first_constants: [u64; 4],
    pub constants: Vec<u64>,
    pub result_count: usize,
}

/// A function with no instruction of its own.
pub(super) struct Applied {
    pub kernel: MapKernel,
    /// The bytes of each operand (0 if there is none), and of the result.
    pub operands: [usize; 3],
    pub result: usize,
    /// The bytes that a register holds of an operand, and of the result.
    pub per_register: [usize; 2],
}

pub(super) struct Checked {
    pub message: String,
    pub shown: Vec<ElementType>,
}

/// The registers of an instruction that may have any number of them.
pub(super) struct Lists {
    /// Which check, applied function, block or exit it is.
    pub index: usize,
    pub reads: Vec<Place>,
    pub writes: Vec<Place>,
}

#[derive(Clone, Copy)]
pub(super) struct Place {
    pub register: usize,
    pub is_object: bool,
    /// Nothing reads this object afterwards, so it may be taken.
    pub is_last_use: bool,
}

/// Memory that loads and stores reach.
///
/// They name it by an id, whose low half is its index among the buffers. One whose id is not the one that they
/// want pauses the code, so the owner decides when a buffer is filled, shared or gone.
#[derive(Default)]
pub struct Buffer {
    /// The id with which it may be read.
    pub readable: u64,
    /// The id with which it may be written.
    pub writable: u64,
    /// Its contents.
    pub bytes: Box<[u8]>,
}

/// Where a run is.
pub(super) struct Cursor {
    pub next: usize,
    /// Where the current frame starts.
    pub base: usize,
    pub fuel: u32,
    /// How many calls it is in, and room for those.
    pub depth: usize,
    pub callers: Vec<Caller>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Caller {
    pub next: u32,
    /// The register for the first result.
    pub to: u16,
    pub base: usize,
}

/// Why the loop has stopped.
pub(super) enum Pause {
    /// The first function has returned this first result.
    Done(u64),
    Exit,
    Miss {
        buffer: u64,
        writes: bool,
    },
    /// A call needs a larger stack, or room for its caller.
    NoRoom,
}

impl Cursor {
    pub fn new() -> Self {
        Self { next: 0, base: 0, fuel: POLL_EVERY, depth: 0, callers: Vec::new() }
    }
}

impl Function {
    #[inline(never)]
    pub fn load_constants(&self, frame: &[Cell<u64>]) {
        frame[self.first_constant..]
            .iter()
            .zip(&self.constants)
            .for_each(|(it, &word)| it.set(word));
    }
}

impl Code {
    /// Runs code that has no calls, loads, stores or exits as a step. So many of the first inputs and outputs
    /// are `tables`, and the others are its arguments and results.
    pub(super) fn run_as_step(
        &self,
        buffers: Buffers<'_, '_>,
        tables: [usize; 2],
    ) -> Result<(), Fault> {
        match self.needs_large_frames {
            false => self.run_in::<SMALL_FRAME>(&mut [0; SMALL_FRAME], buffers, tables),
            true => with_scratch(LARGE_FRAME, |it| self.run_in::<LARGE_FRAME>(it, buffers, tables)),
        }
    }

    fn run_in<const N: usize>(
        &self,
        frame: &mut [u64],
        mut buffers: Buffers<'_, '_>,
        tables: [usize; 2],
    ) -> Result<(), Fault> {
        self.load_first_constants(frame);
        let arguments = &buffers.inputs[tables[0]..];
        frame.iter_mut().zip(arguments).for_each(|(word, bytes)| *word = load(bytes));
        let (mut cursor, host) = (Cursor::new(), buffers.host);
        let pause = self.interpret::<N>(frame, &mut cursor, &mut [], Some(&mut buffers), host);
        let fault = |cause| Fault { origin: Some(self.origins[cursor.next - 1]), cause };
        if let Pause::Done(first) = pause.map_err(fault)? {
            frame[0] = first;
        }
        let results = &mut buffers.outputs[tables[1]..];
        frame.iter().zip(results).for_each(|(&word, bytes)| store(word, bytes));
        Ok(())
    }

    pub(super) fn load_first_constants(&self, frame: &mut [u64]) {
        let first = &self.functions[0];
        frame[first.first_constant..][..4].copy_from_slice(&first.first_constants);
    }

    #[inline(never)]
    pub(super) fn apply_wide(&self, lists: usize, registers: &[Cell<u64>]) {
        let Lists { index, reads, writes } = &self.lists[lists];
        let (applied, mut words) = (&self.applied[*index], reads.iter());
        let (mut operands, mut result) = ([[0_u64; WIDEST / 8]; 3], [0_u64; WIDEST / 8]);
        let [operand_bytes, result_bytes] = applied.per_register;
        for (operand, size) in operands.iter_mut().zip(applied.operands) {
            for (bytes, place) in
                bytes_of_mut(operand)[..size].chunks_mut(operand_bytes).zip(&mut words)
            {
                store(registers[place.register].get(), bytes);
            }
        }
        let operands = [0, 1, 2].map(|at| &bytes_of(&operands[at])[..applied.operands[at]]);
        let result = &mut bytes_of_mut(&mut result)[..applied.result];
        applied.kernel.run(operands, result);
        writes
            .iter()
            .zip(result.chunks(result_bytes))
            .for_each(|(to, bytes)| registers[to.register].set(load(bytes)));
    }

    #[cold]
    pub(super) fn failure(&self, lists: usize, registers: &[Cell<u64>]) -> Diagnostic {
        let Lists { index, reads, .. } = &self.lists[lists];
        let (Checked { message, shown }, mut words) = (&self.checks[*index], reads[1..].iter());
        let shown = shown.iter().map(|&element| {
            let bytes = &mut [0; 16][..element.size()];
            for (part, place) in bytes.chunks_mut(8).zip(&mut words) {
                store(registers[place.register].get(), part);
            }
            Tensor::from_bytes(element, &[], bytes)
        });
        check::failure(message, shown)
    }
}

impl Applied {
    #[inline(never)]
    pub fn call(&self, a: u64, b: u64, c: u64) -> u64 {
        let (mut operands, mut result) = ([0_u64; 3], 0_u64);
        for ((operand, word), size) in operands.iter_mut().zip([a, b, c]).zip(self.operands) {
            store(word, &mut bytes_of_mut(operand)[..size]);
        }
        let operands = [0, 1, 2].map(|at| &bytes_of(&operands[at])[..self.operands[at]]);
        let result = &mut bytes_of_mut(&mut result)[..self.result];
        self.kernel.run(operands, result);
        load(result)
    }
}
