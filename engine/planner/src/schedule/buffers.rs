//! Buffers while a program is assembled: who still reads each, and for how long it lives.

use opsmith_tensor::Tensor;
use opsmith_tensor::primitive::{Origin, TensorType};
use rustc_hash::FxHashSet;

use super::Assembler;
use crate::program::{Account, Action, Export, Place};

/// Where a buffer's contents come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// The program writes them.
    Working,
    /// A tensor from the caller.
    Input,
    /// A tensor from a closure.
    Given,
    Constant(usize),
    Lent(usize),
}

pub(super) struct Record {
    pub tensor_type: TensorType,
    pub kind: Kind,
    pub origin: Origin,
    /// The first and last instructions during which it must keep its contents.
    pub first: usize,
    pub last: usize,
    /// Whether it leaves the program whole, so that it had better be a tensor from the start.
    pub leaves: bool,
    pub is_result: bool,
    /// The buffer whose memory it takes.
    pub merged_into: Option<usize>,
    pending: usize,
}

impl Record {
    pub fn bytes(&self) -> usize {
        self.tensor_type.count() * self.tensor_type.element.size()
    }
}

#[derive(Default)]
pub(super) struct Buffers {
    pub records: Vec<Record>,
    pub constants: Vec<Tensor>,
}

impl Buffers {
    /// Adds `count` reads of `place`.
    pub fn retain(&mut self, place: Place, count: usize) -> Place {
        self.records[place.buffer].pending += count;
        place
    }

    /// Takes back one read of `place` with no other effect, and tells whether it was the last.
    pub fn forget(&mut self, place: Place) -> bool {
        let pending = &mut self.records[place.buffer].pending;
        *pending -= 1;
        *pending == 0
    }

    /// Has the program hold the elements at `place` from now on, if they are a constant's. One that it
    /// only hands on may leave memory.
    pub fn hold_constant(&self, place: Place) {
        if let Kind::Constant(index) = self.records[place.buffer].kind {
            self.constants[index].bytes();
        }
    }

    fn is_whole(&self, place: Place) -> bool {
        place.len == self.records[place.buffer].bytes()
    }

    /// Whether `place` is the last read of a whole buffer that may be overwritten. A tensor from
    /// elsewhere may still turn out to be shared, and is then copied when it is written.
    pub fn is_owned(&self, place: Place) -> bool {
        let Record { kind, pending, .. } = self.records[place.buffer];
        pending == 1 && self.is_whole(place) && !matches!(kind, Kind::Constant(_) | Kind::Lent(_))
    }

    /// Whether `place` is owned, and the program's own memory.
    pub fn is_disposable(&self, place: Place) -> bool {
        self.is_owned(place) && self.records[place.buffer].kind == Kind::Working
    }

    /// Has the buffer made as a tensor, if `place` is all of it.
    pub fn prefer_tensor(&mut self, place: Place) {
        self.records[place.buffer].leaves |= self.is_whole(place);
    }

    /// Lets `from` have been made in the memory of `to` all along, if that was idle throughout.
    fn merge(&mut self, from: Place, to: Place, now: usize) -> bool {
        let (source, target) = (&self.records[from.buffer], &self.records[to.buffer]);
        let possible =
            self.is_disposable(from) && target.pending == 0 && target.last < source.first;
        if possible {
            let leaves = source.leaves;
            self.forget(from);
            self.records[from.buffer].merged_into = Some(to.buffer);
            let target = &mut self.records[to.buffer];
            (target.leaves, target.last) = (target.leaves || leaves, now);
        }
        possible
    }
}

impl Assembler<'_> {
    /// A new buffer, which the next instruction fills.
    pub(super) fn allocate(&mut self, tensor_type: &TensorType, kind: Kind) -> Place {
        let now = self.instructions.len();
        let record = Record {
            tensor_type: tensor_type.clone(),
            kind,
            origin: self.origin,
            first: now,
            last: now,
            leaves: false,
            is_result: false,
            merged_into: None,
            pending: 1,
        };
        let place = Place { buffer: self.buffers.records.len(), start: 0, len: record.bytes() };
        self.buffers.records.push(record);
        place
    }

    pub(super) fn constant(&mut self, value: Tensor) -> Place {
        let kind = Kind::Constant(self.buffers.constants.len());
        let place = self.allocate(&TensorType::of(&value), kind);
        self.buffers.constants.push(value);
        place
    }

    /// Spends a read of `place` that the last instruction made, or that is not made after all.
    pub(super) fn spend(&mut self, place: Place) {
        let record = &mut self.buffers.records[place.buffer];
        record.last = record.last.max(self.instructions.len().saturating_sub(1));
        let may_be_slot = !matches!(record.kind, Kind::Constant(_) | Kind::Lent(_));
        if self.buffers.forget(place) && may_be_slot {
            self.push(Action::Release(place.buffer), 0, None);
        }
    }

    /// Spends a read of `place` that the next instruction makes, as a tensor.
    pub(super) fn export(&mut self, place: Place, tensor_type: &TensorType) -> Export {
        self.buffers.records[place.buffer].last = self.instructions.len();
        Export { place, tensor_type: tensor_type.clone(), last: self.buffers.forget(place) }
    }

    /// Fills `to`, which is a whole buffer, from `from`.
    fn transfer(&mut self, from: Place, to: Place) {
        let now = self.instructions.len();
        let target = &mut self.buffers.records[to.buffer];
        target.last = now;
        let tensor_type = target.tensor_type.clone();
        let export = self.export(from, &tensor_type);
        let (last, label) = (export.last, self.cx.label(|| format!("move {tensor_type}")));
        let account = Account { label, origins: vec![self.origin], flops: 0 };
        self.push(Action::Transfer { from: Box::new(export), to }, from.len as u64, Some(account));
        if last {
            self.push(Action::Release(from.buffer), 0, None);
        }
    }

    /// The value at `place` in a buffer of its own.
    pub(super) fn duplicate(&mut self, place: Place, tensor_type: &TensorType) -> Place {
        let copy = self.allocate(tensor_type, Kind::Working);
        self.transfer(place, copy);
        copy
    }

    /// `place`, or a copy of it, in a buffer that can be given to the caller.
    pub(super) fn as_result(&mut self, mut place: Place, tensor_type: &TensorType) -> Place {
        let working =
            |buffers: &Buffers, place: Place| buffers.records[place.buffer].kind == Kind::Working;
        if working(&self.buffers, place) && !self.buffers.is_whole(place) {
            place = self.duplicate(place, tensor_type);
        }
        self.buffers.records[place.buffer].is_result = working(&self.buffers, place);
        place
    }

    /// Moves each of `sources` to its `targets` at once. The targets are whole, distinct buffers
    /// that nothing but the sources reads any more, and each has one read afterwards.
    pub(super) fn move_all(&mut self, mut sources: Vec<Place>, targets: &[Place]) {
        let moves = sources.iter().zip(targets).filter(|(from, to)| from != to);
        let overwritten: FxHashSet<usize> = moves.map(|(_, to)| to.buffer).collect();
        for (from, to) in sources.iter_mut().zip(targets) {
            if overwritten.contains(&from.buffer) {
                let tensor_type = self.buffers.records[to.buffer].tensor_type.clone();
                *from = self.duplicate(*from, &tensor_type);
            }
        }
        for (from, &to) in sources.into_iter().zip(targets).filter(|(from, to)| from != *to) {
            if !(self.cx.optimize && self.buffers.merge(from, to, self.instructions.len())) {
                self.transfer(from, to);
            }
            self.buffers.retain(to, 1);
        }
    }
}
