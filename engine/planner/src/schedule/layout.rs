//! Gives each buffer its home, and each jump its position.

use std::collections::{BTreeMap, BTreeSet};

use opsmith_kernels::CACHE_LINE;

use super::Assembler;
use super::buffers::{Kind, Record};
use crate::program::{Action, Demand, Export, Home, Instruction, Program, Slot};

impl Assembler<'_> {
    pub(super) fn finish(self, outputs: Vec<Export>) -> Program {
        let Self { buffers, instructions, accounts, labels, .. } = self;
        let records = &buffers.records;
        let (mut slots, mut in_arena, mut demand) = (Vec::new(), Vec::new(), Demand::default());
        let mut homes = vec![Home::Arena(0); records.len()];
        for (buffer, record) in records.iter().enumerate().filter(|(_, x)| x.merged_into.is_none())
        {
            let Record { tensor_type, kind, origin, .. } = record;
            if matches!(kind, Kind::Working | Kind::Given) && record.bytes() > demand.bytes {
                let tensor_type = Some(tensor_type.clone());
                demand = Demand { bytes: record.bytes(), tensor_type, origin: *origin };
            }
            let plain = tensor_type.element.is_plain();
            match *kind {
                Kind::Constant(index) => homes[buffer] = Home::Constant(index),
                Kind::Lent(index) => homes[buffer] = Home::Lent(index),
                Kind::Working if plain && !record.leaves && !record.is_result => {
                    in_arena.push(buffer)
                }
                Kind::Working | Kind::Input | Kind::Given => {
                    homes[buffer] = Home::Slot(slots.len());
                    let recycles = plain && record.is_result;
                    slots.push(Slot { tensor_type: tensor_type.clone(), recycles });
                }
            }
        }
        let arena_len = pack(records, &in_arena, &mut homes);
        let results = records.iter().filter(|record| record.is_result).map(Record::bytes);
        let together = results.fold(arena_len, usize::saturating_add);
        if demand.admit(self.cx.host.memory_limit(), 0).is_ok() && together > demand.bytes {
            demand = Demand { bytes: together, tensor_type: None, ..demand };
        }
        // A buffer is merged into an earlier one, whose home is settled by then.
        for (buffer, record) in records.iter().enumerate() {
            if let Some(target) = record.merged_into {
                homes[buffer] = homes[target].clone();
            }
        }

        let steps = accounts.iter().flatten().count();
        let mut program = Program {
            instructions: Vec::with_capacity(steps + slots.len()),
            accounts: Vec::with_capacity(steps + slots.len()),
            homes,
            constants: buffers.constants,
            slots,
            outputs,
            // Even an empty slice must be aligned.
            arena_len: arena_len.max(CACHE_LINE),
            demand,
        };
        let mut positions = vec![0; labels];
        for (mut instruction, account) in instructions.into_iter().zip(accounts) {
            match instruction.action {
                Action::Label(label) => {
                    positions[label] = program.instructions.len();
                    continue;
                }
                Action::Release(buffer) => match program.homes[buffer] {
                    Home::Slot(slot) if !program.slots[slot].recycles => {
                        instruction.action = Action::Release(slot);
                    }
                    _ => continue,
                },
                _ => {}
            }
            program.instructions.push(instruction);
            program.accounts.push(account);
        }
        program.instructions.iter_mut().for_each(|instruction| resolve(instruction, &positions));
        program
    }
}

fn resolve(instruction: &mut Instruction, positions: &[usize]) {
    let targets = match &mut instruction.action {
        Action::Jump(target) | Action::JumpUnless { target, .. } => std::slice::from_mut(target),
        Action::Switch { targets, .. } => targets,
        _ => return,
    };
    targets.iter_mut().for_each(|target| *target = positions[*target]);
}

/// Places `buffers`, which are in the order of their first use, and gives the arena's length.
fn pack(records: &[Record], buffers: &[usize], homes: &mut [Home]) -> usize {
    let size = |buffer: usize| records[buffer].bytes().next_multiple_of(CACHE_LINE);
    let mut by_end = buffers.to_vec();
    by_end.sort_by_key(|&buffer| records[buffer].last);
    let (mut by_end, mut arena) = (by_end.into_iter().peekable(), Arena::default());
    for &buffer in buffers {
        while let Some(dead) = by_end.next_if(|&dead| records[dead].last < records[buffer].first) {
            if let Home::Arena(offset) = homes[dead] {
                arena.free(offset, size(dead));
            }
        }
        let Some(offset) = arena.take(size(buffer)) else { return usize::MAX };
        homes[buffer] = Home::Arena(offset);
    }
    arena.len
}

/// A best-fit allocator of offsets.
#[derive(Default)]
struct Arena {
    len: usize,
    /// The size of each gap by its start, and the same as pairs of size and start.
    gaps: BTreeMap<usize, usize>,
    by_size: BTreeSet<(usize, usize)>,
}

impl Arena {
    /// Gives `None` on overflow.
    fn take(&mut self, size: usize) -> Option<usize> {
        if size == 0 {
            return Some(0);
        }
        if let Some(&(room, start)) = self.by_size.range((size, 0)..).next() {
            self.close(start, room);
            self.open(start + size, room - size);
            return Some(start);
        }
        let start = match self.gaps.last_key_value() {
            Some((&start, &room)) if start + room == self.len => {
                self.close(start, room);
                start
            }
            _ => self.len,
        };
        self.len = start.checked_add(size)?;
        Some(start)
    }

    fn free(&mut self, mut start: usize, mut size: usize) {
        if size == 0 {
            return;
        }
        if let Some(&room) = self.gaps.get(&(start + size)) {
            self.close(start + size, room);
            size += room;
        }
        if let Some((&before, &room)) = self.gaps.range(..start).next_back()
            && before + room == start
        {
            self.close(before, room);
            (start, size) = (before, size + room);
        }
        self.open(start, size);
    }

    fn open(&mut self, start: usize, size: usize) {
        if size > 0 {
            self.gaps.insert(start, size);
            self.by_size.insert((size, start));
        }
    }

    fn close(&mut self, start: usize, size: usize) {
        self.gaps.remove(&start);
        self.by_size.remove(&(size, start));
    }
}
