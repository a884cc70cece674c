//! Numbers a function's registers and jumps, and finds the last use of each object.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use opsmith_diagnostics::{Diagnostic, ensure};
use rustc_hash::FxHashSet;

use super::assemble::{Body, Draft, Register, Role};
use super::code::{Code, Function, LARGE_FRAME, Lists, Place, SMALL_FRAME};
use super::instructions::{Instruction, Op};
use super::liveness::{Liveness, label_positions};

/// The first and the last position at which a register must keep its value.
type Span = (usize, usize);

/// Adds a function to `code`.
pub(super) fn append(code: &mut Code, body: &Body, result_count: usize) -> Result<(), Diagnostic> {
    let (entry, labels) = (code.instructions.len(), label_positions(body));
    let spans = spans(body, &labels);
    let mut numbers = vec![0; body.variables.len()];
    let (mut slots, mut outgoing, mut constants) = (1, 0, Vec::new());
    for variable in &body.variables {
        match variable.role {
            Role::Slot(number) => slots = slots.max(number + 1),
            Role::Outgoing(number) => outgoing = outgoing.max(number + 1),
            _ => {}
        }
    }
    let mut locals = Vec::new();
    for (index, (variable, span)) in body.variables.iter().zip(spans).enumerate() {
        match (variable.role, span) {
            (Role::Slot(number), _) => numbers[index] = number,
            (Role::Constant(word), Some(_)) => {
                numbers[index] = slots + constants.len();
                constants.push(word);
            }
            (Role::Local, Some(span)) => locals.push((span, index)),
            _ => {}
        }
    }
    constants.resize(constants.len().max(4), 0);
    let frame = share_registers(locals, slots + constants.len(), &mut numbers);
    for (variable, number) in body.variables.iter().zip(&mut numbers) {
        if let Role::Outgoing(slot) = variable.role {
            *number = frame + slot;
        }
    }
    ensure!(
        frame + outgoing <= LARGE_FRAME,
        OverLimit: "needs more than {LARGE_FRAME} registers for the constants and live values of one function"
    );
    code.needs_large_frames |= frame + outgoing > SMALL_FRAME;
    if constants.len() > 4 {
        code.instructions.push(Instruction::new(Op::Constants, 0, [0; 4], code.functions.len()));
        code.origins.push(body.drafts[0].origin);
    }
    let (entry, first_constants) = (entry as u32, std::array::from_fn(|at| constants[at]));
    code.functions.push(Function {
        entry,
        first_constant: slots,
        first_constants,
        constants,
        result_count,
    });
    encode(code, body, &labels, &numbers);
    Ok(())
}

fn encode(code: &mut Code, body: &Body, labels: &[usize], numbers: &[usize]) {
    let (mut addresses, mut address) = (Vec::new(), code.instructions.len());
    for draft in &body.drafts {
        addresses.push(address);
        address += usize::from(draft.op != Op::Label);
    }
    let kept = objects_kept(body);
    let number = |it: Option<&Register>| it.map_or(0, |it| numbers[it.0 as usize] as u16);
    for (position, draft) in body.drafts.iter().enumerate().filter(|it| it.1.op != Op::Label) {
        let (Draft { op, to, from, .. }, mut extra) = (draft, draft.extra as usize);
        if op.jumps() {
            extra = addresses[labels[extra]];
        } else if matches!(
            op,
            Op::Check
                | Op::ApplyWide
                | Op::Read
                | Op::Write
                | Op::MoveObject
                | Op::DropObjects
                | Op::Exit
        ) {
            let mut seen = FxHashSet::default();
            let mut place = |&register: &Register| {
                let is_object = body.variable(register).is_object;
                let is_last_use =
                    is_object && seen.insert(register) && !kept.contains(&(position, register));
                Place { register: numbers[register.0 as usize], is_object, is_last_use }
            };
            let mut reads: Vec<Place> = from.iter().rev().map(&mut place).collect();
            reads.reverse();
            code.lists.push(Lists { index: extra, reads, writes: to.iter().map(place).collect() });
            extra = code.lists.len() - 1;
        }
        let (to, from) =
            (number(to.first().or(from.get(4))), [0, 1, 2, 3].map(|at| number(from.get(at))));
        code.instructions.push(Instruction::new(*op, to, from, extra));
        code.origins.push(draft.origin);
    }
}

/// The span of each register that occurs. Outside of loops a run only goes forward, so only there does a value
/// that crosses a label need more than the code between its first and its last mention.
fn spans(body: &Body, labels: &[usize]) -> Vec<Option<Span>> {
    let mut loops = Vec::<Span>::new();
    let mut spans = vec![None::<Span>; body.variables.len()];
    let (mut block_start, mut crosses) = (0, vec![false; body.variables.len()]);
    for (position, draft) in body.drafts.iter().enumerate() {
        if draft.op == Op::Label {
            block_start = position;
        } else if draft.op.jumps() && labels[draft.extra as usize] < position {
            let mut start = labels[draft.extra as usize];
            while let Some(inner) = loops.pop_if(|inner| inner.1 >= start) {
                start = start.min(inner.0);
            }
            loops.push((start, position));
        }
        for (at, register) in draft.from.iter().chain(&draft.to).enumerate() {
            let index = register.0 as usize;
            crosses[index] |=
                spans[index].map_or(at < draft.from.len(), |span| span.0 < block_start);
            spans[index] = Some((spans[index].map_or(position, |span| span.0), position));
        }
    }
    let around = |position: usize| {
        let found = loops.get(loops.partition_point(|it| it.1 < position));
        found.copied().filter(|it| it.0 <= position).unwrap_or((position, position))
    };
    for (span, _) in spans.iter_mut().zip(crosses).filter(|it| it.1) {
        *span = span.map(|(first, last)| (around(first).0, around(last).1));
    }
    spans
}

/// Gives locals whose spans do not meet the same number, from `first` on. The result is the next free one.
fn share_registers(mut locals: Vec<(Span, usize)>, first: usize, numbers: &mut [usize]) -> usize {
    locals.sort_unstable();
    let mut taken = BinaryHeap::<Reverse<(usize, usize)>>::new();
    for ((start, end), index) in locals {
        let free = taken.peek().filter(|it| it.0.0 < start).map(|it| it.0.1);
        numbers[index] = free.unwrap_or(first + taken.len());
        if free.is_some() {
            taken.pop();
        }
        taken.push(Reverse((end, numbers[index])));
    }
    first + taken.len()
}

/// Each position that reads an object which is read again later. The others hand theirs over, so that a
/// kernel can update it in place.
fn objects_kept(body: &Body) -> FxHashSet<(usize, Register)> {
    let (mut liveness, mut kept) = (None, FxHashSet::default());
    for object in
        (0..body.variables.len() as u32).map(Register).filter(|&it| body.variable(it).is_object)
    {
        liveness.get_or_insert_with(|| Liveness::new(body)).trace(object, |position| {
            let Draft { from, to, .. } = &body.drafts[position];
            kept.extend(
                (from.contains(&object) && !to.contains(&object)).then_some((position, object)),
            );
        });
    }
    kept
}
