//! Runs instructions. Each has a function, which ends by calling that of the next.
//!
//! An optimiser makes those calls jumps, which a processor predicts better than the one jump of a `match`. Nothing
//! relies on that: a function gets the code as a slice that loses an instruction at each call, and when that runs
//! out all return to a loop. The same loop polls, and deals with whatever an instruction cannot do itself.

use std::cell::Cell;

use opsmith_diagnostics::Diagnostic;
use opsmith_tensor::primitive::Host;

use super::code::{Buffer, Caller, Code, Cursor, POLL_EVERY, Pause};
use super::instructions::{Instruction, Op};
use super::pairs::Handlers;
use super::tables::Memory;
use super::word::{load, store};

/// How many instructions run before the loop has its turn. As many must follow the last target of a jump.
pub(super) const BURST: usize = 512;

/// The most trips that a fill does at once.
const LONGEST_FILL: i64 = 1 << 10;

/// The registers of a frame. Any number modulo `N` is one, so a read needs no check.
pub(super) type Frame<'a, const N: usize> = &'a [Cell<u64>; N];

pub(super) type Handler<const N: usize> =
    for<'a> fn(&mut Running<'a>, &'a [Instruction], Frame<'a, N>) -> Halt;

pub(super) struct Running<'a> {
    code: &'a Code,
    instructions: &'a [Instruction],
    stack: &'a [Cell<u64>],
    buffers: &'a mut [Buffer],
    memory: Option<&'a mut dyn Memory>,
    callers: &'a mut [Caller],
    depth: usize,
    base: usize,
}

/// The instruction before which a burst has ended.
pub(super) struct Halt {
    position: usize,
    /// Whether that cannot run. If not, the slice has run out.
    is_stuck: bool,
}

/// What an instruction leads to.
pub(super) enum Flow<'a, const N: usize> {
    Next,
    /// This position, in this frame.
    To(usize, Frame<'a, N>),
    /// It has done nothing.
    Stuck,
}

/// An instruction that is running.
pub(super) struct Current<'r, 'a, const N: usize> {
    running: &'r mut Running<'a>,
    code: &'a [Instruction],
    instruction: &'a Instruction,
    frame: Frame<'a, N>,
}

/// What one kind of instruction does.
pub(super) trait Work {
    fn work<'a, const N: usize>(current: Current<'_, 'a, N>) -> Flow<'a, N>;
}

/// Runs the first instruction of `code`, and goes on.
#[inline(always)]
pub(super) fn run<'a, const N: usize, W: Work>(
    running: &mut Running<'a>,
    code: &'a [Instruction],
    frame: Frame<'a, N>,
) -> Halt {
    let [instruction, next, ..] = code else { return running.halt(code, false) };
    match W::work(Current { running, code, instruction, frame }) {
        Flow::Next => Handlers::<N>::ALL[usize::from(next.handler)](running, &code[1..], frame),
        Flow::To(position, frame) => running.go(position, code.len() - 1, frame),
        Flow::Stuck => running.halt(code, true),
    }
}

/// The same for the first two, of which the first does not jump.
pub(super) fn run_two<'a, const N: usize, First: Work, Second: Work>(
    running: &mut Running<'a>,
    code: &'a [Instruction],
    frame: Frame<'a, N>,
) -> Halt {
    let [instruction, _, _, ..] = code else { return running.halt(code, false) };
    match First::work(Current { running, code, instruction, frame }) {
        Flow::Next => run::<N, Second>(running, &code[1..], frame),
        _ => running.halt(code, true),
    }
}

impl<'a> Running<'a> {
    #[inline(always)]
    fn position(&self, code: &[Instruction]) -> usize {
        (code.as_ptr().addr() - self.instructions.as_ptr().addr()) / size_of::<Instruction>()
    }

    #[inline(always)]
    fn halt(&self, code: &[Instruction], is_stuck: bool) -> Halt {
        Halt { position: self.position(code), is_stuck }
    }

    #[inline(always)]
    fn go<const N: usize>(&mut self, position: usize, count: usize, frame: Frame<'a, N>) -> Halt {
        match self.instructions.get(position..position + count) {
            Some(code @ [first, ..]) => {
                Handlers::<N>::ALL[usize::from(first.handler)](self, code, frame)
            }
            _ => Halt { position, is_stuck: false },
        }
    }

    #[inline(always)]
    fn frame<const N: usize>(&self, base: usize) -> Option<Frame<'a, N>> {
        self.stack.get(base..base.wrapping_add(N))?.try_into().ok()
    }
}

impl<'a, const N: usize> Current<'_, 'a, N> {
    #[inline(always)]
    pub fn read(&self, operand: usize) -> u64 {
        self.frame[usize::from(self.instruction.from[operand]) % N].get()
    }

    #[inline(always)]
    fn result(&self) -> &'a Cell<u64> {
        &self.frame[usize::from(self.instruction.to) % N]
    }

    #[inline(always)]
    fn extra(&self) -> usize {
        self.instruction.extra as usize
    }

    #[inline(always)]
    pub fn give(&self, word: u64) -> Flow<'a, N> {
        self.result().set(word);
        Flow::Next
    }

    #[inline(always)]
    pub fn jump_if(&self, holds: bool) -> Flow<'a, N> {
        if holds { Flow::To(self.extra(), self.frame) } else { Flow::Next }
    }

    /// The address of the element that a load or a store wants, if its index is within the size.
    #[inline(always)]
    fn address(&self, bytes: usize) -> Option<usize> {
        let address = self.read(1).wrapping_add(self.read(2).wrapping_mul(bytes as u64));
        usize::try_from(address).ok().filter(|_| self.read(2) < self.read(3))
    }

    #[inline(always)]
    pub fn load<const BYTES: usize>(self) -> Option<Flow<'a, N>> {
        let (id, address) = (self.read(0), self.address(BYTES)?);
        let buffer = self.running.buffers.get(id as u32 as usize).filter(|it| it.readable == id)?;
        Some(self.give(load(buffer.bytes.get(address..address.checked_add(BYTES)?)?)))
    }

    #[inline(always)]
    pub fn store<const BYTES: usize>(self) -> Option<Flow<'a, N>> {
        let (id, address, word) = (self.read(0), self.address(BYTES)?, self.result().get());
        let buffer =
            self.running.buffers.get_mut(id as u32 as usize).filter(|it| it.writable == id)?;
        store(word, buffer.bytes.get_mut(address..address.checked_add(BYTES)?)?);
        Some(Flow::Next)
    }

    #[inline(always)]
    pub fn fill(self) -> Flow<'a, N> {
        let (code, buffers) = (
            &self.running.instructions[self.running.position(self.code)..],
            &mut *self.running.buffers,
        );
        match self.instruction.extra {
            1 => fill::<1>(code, self.frame, buffers),
            2 => fill::<2>(code, self.frame, buffers),
            4 => fill::<4>(code, self.frame, buffers),
            _ => fill::<8>(code, self.frame, buffers),
        };
        Flow::Next
    }

    #[inline(always)]
    pub fn apply(self) -> Flow<'a, N> {
        self.give(self.running.code.applied[self.extra()].call(
            self.read(0),
            self.read(1),
            self.read(2),
        ))
    }

    #[inline(always)]
    pub fn apply_wide(self) -> Flow<'a, N> {
        self.running.code.apply_wide(self.extra(), self.frame);
        Flow::Next
    }

    #[inline(always)]
    pub fn move_block<const WRITES: bool>(self) -> Flow<'a, N> {
        let (code, lists) = (self.running.code, self.extra());
        let memory = self.running.memory.as_deref_mut().expect("only a step has tables");
        code.move_block::<WRITES>(lists, self.frame, memory);
        Flow::Next
    }

    #[inline(always)]
    pub fn load_constants(self) -> Flow<'a, N> {
        self.running.code.functions[self.extra()].load_constants(self.frame);
        Flow::Next
    }

    #[inline(always)]
    pub fn call(self, is_direct: bool) -> Option<Flow<'a, N>> {
        let code = self.running.code;
        let number =
            if is_direct { self.extra() } else { *code.listed.get(self.read(1) as usize)? };
        let (function, running) = (code.functions.get(number)?, self.running);
        let base = running.base + usize::from(self.instruction.from[0]);
        let (frame, next) = (running.frame::<N>(base)?, running.position(self.code) as u32 + 1);
        let constants = frame.get(function.first_constant..)?.first_chunk::<4>()?;
        *running.callers.get_mut(running.depth)? =
            Caller { next, to: self.instruction.to, base: running.base };
        (running.depth, running.base) = (running.depth + 1, base);
        for (at, register) in constants.iter().enumerate() {
            register.set(function.first_constants[at]);
        }
        Some(Flow::To(function.entry as usize, frame))
    }

    #[inline(always)]
    pub fn return_to_caller(self) -> Option<Flow<'a, N>> {
        let (result, running) = (self.read(0), self.running);
        let Caller { next, to, base } = *running.callers.get(running.depth.wrapping_sub(1))?;
        let frame = running.frame::<N>(base)?;
        (running.depth, running.base) = (running.depth - 1, base);
        frame[usize::from(to) % N].set(result);
        Some(Flow::To(next as usize, frame))
    }
}

/// Does trips of the loop that `code` starts with. It leaves the last to the loop, and any that would be stuck.
#[inline(never)]
fn fill<const BYTES: usize>(
    code: &[Instruction],
    frame: &[Cell<u64>],
    buffers: &mut [Buffer],
) -> Option<()> {
    let [_, storing, counting] = code.first_chunk()?;
    let read = |register: u16| frame[usize::from(register)].get() as i64;
    let ([id, address, index, size], [_, step, end, _]) =
        (storing.from.map(read), counting.from.map(read));
    let room =
        size.min(end).checked_sub(index).filter(|&room| index >= 0 && 0 < step && step < room)?;
    let (length, mut value) = (((room - 1) / step).min(LONGEST_FILL) * step, [0; BYTES]);
    store(read(storing.to) as u64, &mut value);

    let buffer = buffers.get_mut(id as u32 as usize).filter(|it| it.writable == id as u64)?;
    let start = address.checked_add(index.checked_mul(BYTES as i64)?)?;
    let elements = buffer.bytes.get_mut(usize::try_from(start).ok()?..)?.as_chunks_mut().0;
    let elements = elements.get_mut(..usize::try_from(length).ok()?)?;
    match step {
        1 => elements.fill(value),
        _ => elements.iter_mut().step_by(step as usize).for_each(|element| *element = value),
    }
    frame[usize::from(counting.to)].set((index + length) as u64);
    Some(())
}

impl Code {
    /// Runs from the cursor, which it leaves just after the instruction at which it pauses or fails.
    pub(super) fn interpret<const N: usize>(
        &self,
        stack: &mut [u64],
        cursor: &mut Cursor,
        buffers: &mut [Buffer],
        memory: Option<&mut dyn Memory>,
        host: &dyn Host,
    ) -> Result<Pause, Diagnostic> {
        let (instructions, stack) =
            (&self.instructions[..], Cell::from_mut(stack).as_slice_of_cells());
        let (callers, depth, base) = (&mut cursor.callers[..], cursor.depth, cursor.base);
        let memory = memory.map(|it| it as &mut dyn Memory);
        let mut running =
            Running { code: self, instructions, stack, buffers, memory, callers, depth, base };
        loop {
            let frame = running.frame::<N>(running.base).expect("a call makes room for its frame");
            let halt = running.go(cursor.next, BURST.min(instructions.len() - cursor.next), frame);
            (cursor.next, cursor.depth, cursor.base) =
                (halt.position + 1, running.depth, running.base);
            cursor.fuel -= 1;
            if cursor.fuel == 0 {
                cursor.fuel = POLL_EVERY;
                host.poll()?;
            }
            if halt.is_stuck {
                return self.pause(&instructions[halt.position], &stack[running.base..]);
            }
            cursor.next = halt.position;
        }
    }

    /// Why an instruction is stuck.
    fn pause(&self, instruction: &Instruction, frame: &[Cell<u64>]) -> Result<Pause, Diagnostic> {
        let (read, extra) = (
            |at: usize| frame[usize::from(instruction.from[at])].get(),
            instruction.extra as usize,
        );
        let outside = |index: u64| {
            let (index, size) = (index as i64, read(3));
            Diagnostic::error(format!(
                "index {index} is out of bounds for dimension {extra}, of size {size}"
            ))
        };
        let is_listed =
            || self.listed.get(read(1) as usize).is_some_and(|&it| it < self.functions.len());
        match instruction.op {
            Op::Return => Ok(Pause::Done(read(0))),
            Op::MoveObject | Op::DropObjects | Op::Exit => Ok(Pause::Exit),
            Op::CallIndirect if !is_listed() => {
                Err(Diagnostic::error("calls a value that holds no function with a body"))
            }
            Op::Call | Op::CallIndirect => Ok(Pause::NoRoom),
            Op::Check => Err(self.failure(extra, frame)),
            Op::Step => Err(outside(read(1))),
            _ if read(2) >= read(3) => Err(outside(read(2))),
            access => Ok(Pause::Miss { buffer: read(0), writes: access.stored_bytes().is_some() }),
        }
    }
}
