//! Runs a program.

use std::time::{Duration, Instant};

use opsmith_diagnostics::{Diagnostic, ensure};
use opsmith_kernels::Loans;
use opsmith_tensor::Tensor;
use opsmith_tensor::primitive::Host;
use smallvec::SmallVec;

use crate::program::{Action, Call, Export, Home, HostCall, Place, Program, Slot};
use crate::step::{Buffers, Fault};
use crate::{Failure, results};

/// The cost of the instructions between two polls: about a millisecond at most.
const POLL_EVERY: u64 = 1 << 22;

/// How often an instruction ran, and for how long.
pub(crate) type Timing = (u64, Duration);

/// A program in the middle of a run.
pub(crate) struct Run<'a> {
    pub program: &'a Program,
    pub arena: &'a mut [u8],
    pub slots: &'a mut [Option<Tensor>],
    pub lent: &'a [&'a [u8]],
    pub host: &'a dyn Host,
}

impl Run<'_> {
    /// Runs every instruction. `timings` is empty, or has an entry for each.
    pub fn execute(&mut self, timings: &mut [Timing]) -> Result<(), Failure> {
        let (mut next, mut spent) = (0, 0_u64);
        while let Some(instruction) = self.program.instructions.get(next) {
            let timing = timings.get_mut(next).map(|timing| (timing, Instant::now()));
            let failure = |Fault { origin, cause }| Failure {
                origin: origin.unwrap_or(instruction.origin),
                cause,
            };
            if spent >= POLL_EVERY {
                spent = 0;
                self.host.poll().map_err(|cause| failure(cause.into()))?;
            }
            spent = spent.saturating_add(instruction.cost);
            next = self.perform(&instruction.action).map_err(failure)?.unwrap_or(next + 1);
            if let Some(((calls, time), start)) = timing {
                *calls += 1;
                *time += start.elapsed();
            }
        }
        Ok(())
    }

    /// Gives the next position, if `action` jumps.
    #[inline]
    fn perform(&mut self, action: &Action) -> Result<Option<usize>, Fault> {
        match action {
            Action::Call(call) => self.call(call)?,
            Action::Host(call) => self.call_host(call)?,
            Action::Transfer { from, to } => self.transfer(from, *to)?,
            Action::Release(slot) => self.slots[*slot] = None,
            Action::Label(_) => {}
            Action::Jump(target) => return Ok(Some(*target)),
            Action::JumpUnless { holds, target } => {
                return Ok((self.bytes(*holds) == [0]).then_some(*target));
            }
            Action::Switch { index, targets } => {
                let index: u32 = bytemuck::pod_read_unaligned(self.bytes(*index));
                return Ok(targets.get(index as usize).or(targets.last()).copied());
            }
        }
        Ok(None)
    }

    /// The bytes at `place`.
    #[inline]
    pub fn bytes(&self, place: Place) -> &[u8] {
        match self.program.homes[place.buffer] {
            Home::Arena(offset) => &self.arena[place.range(offset)],
            _ => outside_arena(self.program, self.slots, self.lent, place),
        }
    }

    fn call(&mut self, call: &Call) -> Result<(), Fault> {
        let program = self.program;
        let slot_of = |place: &Place| match program.homes[place.buffer] {
            Home::Slot(slot) => Some(slot),
            _ => None,
        };
        let mut tensors = SmallVec::<[Tensor; 1]>::new();
        for (index, place) in call.writes.iter().enumerate() {
            if let Some(slot) = slot_of(place) {
                // The other parts of a concatenation stay.
                let is_part = self.slots[slot].as_ref().is_some_and(|it| place.len < it.byte_len());
                tensors.push(match is_part || index < call.in_place.len() {
                    true => self.slots[slot].take().expect(FILLED),
                    false => self.writable(slot)?,
                });
            }
        }
        let outcome = {
            let loans = Loans::new(self.arena);
            let mut next_tensor = tensors.iter_mut();
            let mut outputs = SmallVec::<[&mut [u8]; 4]>::new();
            for place in &call.writes {
                outputs.push(match program.homes[place.buffer] {
                    Home::Arena(offset) => loans.write(place.range(offset)),
                    _ => {
                        let tensor = next_tensor.next().expect("only arena and slots are written");
                        &mut tensor.bytes_mut()[place.range(0)]
                    }
                });
            }
            let mut inputs = SmallVec::<[&[u8]; 8]>::new();
            for (index, &place) in call.reads.iter().enumerate() {
                inputs.push(match program.homes[place.buffer] {
                    _ if call.in_place.contains(&index) => &[],
                    Home::Arena(offset) => loans.read(place.range(offset)),
                    _ => outside_arena(program, self.slots, self.lent, place),
                });
            }
            let (in_place, host) = (!call.in_place.is_empty(), self.host);
            (call.kernel)(Buffers { inputs: &inputs, outputs: &mut outputs, in_place, host })
        };
        if !tensors.is_empty() {
            for (slot, tensor) in call.writes.iter().filter_map(slot_of).zip(tensors) {
                self.slots[slot] = Some(tensor);
            }
        }
        outcome
    }

    /// A tensor for `slot` that nobody else holds, with any contents.
    fn writable(&mut self, slot: usize) -> Result<Tensor, Diagnostic> {
        let Slot { tensor_type, recycles } = &self.program.slots[slot];
        match self.slots[slot].take().filter(Tensor::is_sole_owner) {
            Some(tensor) => Ok(tensor),
            None if *recycles => results::take(tensor_type),
            None => Tensor::zeros(tensor_type.element, &tensor_type.shape),
        }
    }

    fn call_host(&mut self, call: &HostCall) -> Result<(), Diagnostic> {
        let arguments = call.arguments.iter().map(|argument| self.export(argument));
        let results = call.function.call(arguments.collect::<Result<_, _>>()?, self.host)?;
        let (expected, found) = (call.results.len(), results.len());
        ensure!(expected == found, "expected {expected} results, but the kernel gave {found}");
        for (index, ((place, declared), result)) in call.results.iter().zip(results).enumerate() {
            ensure!(
                declared.describes(&result),
                "result {index} was declared as {declared}, but the kernel gave a {}",
                opsmith_tensor::primitive::TensorType::of(&result)
            );
            let Home::Slot(slot) = self.program.homes[place.buffer] else {
                unreachable!("a closure's result lives in a slot")
            };
            self.slots[slot] = Some(result);
        }
        Ok(())
    }

    fn transfer(&mut self, from: &Export, to: Place) -> Result<(), Diagnostic> {
        let (program, source) = (self.program, from.place);
        match (&program.homes[source.buffer], &program.homes[to.buffer]) {
            (&Home::Arena(offset), &Home::Arena(target)) => {
                self.arena.copy_within(source.range(offset), target);
            }
            (_, &Home::Arena(target)) => {
                let bytes = outside_arena(program, self.slots, self.lent, source);
                self.arena[to.range(target)].copy_from_slice(bytes);
            }
            (Home::Slot(_) | Home::Constant(_), &Home::Slot(slot))
                if !program.slots[slot].recycles =>
            {
                self.slots[slot] = Some(self.export(from)?);
            }
            (_, &Home::Slot(slot)) => {
                let mut tensor = self.writable(slot)?;
                tensor.bytes_mut().copy_from_slice(self.bytes(source));
                self.slots[slot] = Some(tensor);
            }
            (_, Home::Constant(_) | Home::Lent(_)) => unreachable!("these are never written"),
        }
        Ok(())
    }

    fn export(&mut self, export: &Export) -> Result<Tensor, Diagnostic> {
        let Export { place, tensor_type, last } = export;
        let whole = match self.program.homes[place.buffer] {
            Home::Slot(slot) if *last => self.slots[slot].take().expect(FILLED),
            Home::Slot(slot) => self.slots[slot].clone().expect(FILLED),
            Home::Constant(index) => self.program.constants[index].clone(),
            Home::Arena(_) | Home::Lent(_) => {
                let bytes = self.bytes(*place);
                return Tensor::from_bytes(tensor_type.element, &tensor_type.shape, bytes);
            }
        };
        if place.start == 0 && tensor_type.describes(&whole) {
            return Ok(whole);
        }
        whole.part(place.start / tensor_type.element.size(), &tensor_type.shape)
    }

    /// Appends the program's outputs to `outputs`, and remembers those that can be used again.
    pub fn collect(&mut self, outputs: &mut Vec<Tensor>) -> Result<(), Diagnostic> {
        let program = self.program;
        for output in &program.outputs {
            let tensor = self.export(output)?;
            if let Home::Slot(slot) = program.homes[output.place.buffer]
                && output.last
                && program.slots[slot].recycles
            {
                results::remember(&tensor);
            }
            outputs.push(tensor);
        }
        Ok(())
    }
}

const FILLED: &str = "a slot is filled before it is read";

#[inline]
fn outside_arena<'a>(
    program: &'a Program,
    slots: &'a [Option<Tensor>],
    lent: &[&'a [u8]],
    place: Place,
) -> &'a [u8] {
    let whole = match program.homes[place.buffer] {
        Home::Slot(slot) => slots[slot].as_ref().expect(FILLED).bytes(),
        Home::Constant(index) => program.constants[index].bytes(),
        Home::Lent(index) => lent[index],
        Home::Arena(_) => unreachable!("the caller reads the arena"),
    };
    &whole[place.range(0)]
}
