//! Runs of functions on 32 bits, compiled for a machine whose accumulator is a strip of vectors.
//!
//! Each micro-op combines the accumulator with a strip in memory, so a value is stored only if
//! something other than the next micro-op needs it.

use std::mem::MaybeUninit;
use std::slice::from_raw_parts;

use fearless_simd::prelude::*;
use smallvec::SmallVec;

use super::lower::{Computation, Variable};
use super::short::{self, Operand, Short};
use super::strip::{self, MicroOp, Op, VECTORS};
use super::{Place, Tile};
use crate::reduce::finish_sum;
use crate::vector::Vectors;
use crate::{Buffer, Isa, with_simd};

/// The most functions in a chain, and the most variables that it fetches ahead. A function names at
/// most four streams, and a micro-op has one byte for each.
pub(super) const LONGEST_CHAIN: usize = 60;
pub(super) const MOST_FETCHED: usize = 8;

/// What a micro-op reads or writes. Those that move on with the strip come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Stream {
    /// The elements of a variable.
    Read(usize),
    Write(usize),
    /// What lies a little after them.
    Ahead(usize),
    /// The row's sum so far. The last, padded strip of a row stores its elements here instead, so
    /// that the padding can be left out of the sum.
    Total(usize),
    /// A variable's one element for the row.
    Splat(usize),
    /// The bits of a constant.
    Constant(u32),
    /// A value that only later micro-ops need: at first its variable, and then the number of its strip.
    Temporary(usize),
}

/// What a chain prefetches, and what it writes past the caches.
#[derive(Default)]
pub(super) struct Traffic {
    /// The variables whose later elements it asks for, and how many bytes later those are.
    pub fetched: Vec<usize>,
    pub distance: usize,
    /// The variables that it writes past the caches.
    pub streamed: Vec<usize>,
}

pub(super) struct Chain {
    micro_ops: Vec<MicroOp>,
    /// The same for a padded strip, which is read at once and so must stay in the cache.
    padded_micro_ops: Vec<MicroOp>,
    /// What does the same as the micro-ops, but faster.
    short: Option<Short>,
    /// The variable of each stream up to the last splat.
    variables: Vec<usize>,
    /// Where the streams of each kind end.
    ends: Ends,
    /// Whether it reads or sums something for each row, so that rows cannot be taken as one.
    is_by_row: bool,
    /// A strip for each constant.
    constants: Buffer,
    traffic: Traffic,
}

#[derive(Clone, Copy)]
struct Ends {
    reads: usize,
    writes: usize,
    moving: usize,
    totals: usize,
    splats: usize,
    constants: usize,
    all: usize,
}

type Operation = (Op, SmallVec<[Stream; 2]>);

/// The variables that an operation needs: in the accumulator, and in memory.
type Form = (Op, usize, SmallVec<[usize; 2]>);

/// The best form of `variable`, if the accumulator holds `held`.
fn form(variable: &Variable, held: Option<usize>) -> Form {
    let Computation::Lanes(op) = variable.computation else {
        unreachable!("a chain holds nothing else")
    };
    match (op, &variable.operands[..], op.swapped()) {
        (Op::Mul, &[a, b], _) if a == b => (Op::Square, a, SmallVec::new()),
        (_, &[a, b], Some(swapped)) if held == Some(b) => (swapped, b, SmallVec::from_slice(&[a])),
        (_, operands, _) => (op, operands[0], operands[1..].into()),
    }
}

/// The operations that work out `members`, each with what it reads or writes.
fn operations(
    variables: &[Variable],
    members: &[usize],
    is_kept: &dyn Fn(usize) -> bool,
    traffic: &Traffic,
) -> Vec<Operation> {
    let stream = |&variable: &usize| match &variables[variable].computation {
        Computation::Constant(scalar) => {
            Stream::Constant(bytemuck::pod_read_unaligned(scalar.bytes()))
        }
        _ if variables[variable].per_row => Stream::Splat(variable),
        _ if !members.contains(&variable) => Stream::Read(variable),
        _ if is_kept(variable) => Stream::Write(variable),
        _ => Stream::Temporary(variable),
    };
    let held = |place: usize| {
        let last = members[place.checked_sub(1)?];
        Some(if variables[last].is_chained_sum() { variables[last].operands[0] } else { last })
    };
    let forms: Vec<Form> =
        (0..members.len()).map(|place| form(&variables[members[place]], held(place))).collect();
    let mut operations = Vec::new();
    let mut fetched = traffic
        .fetched
        .iter()
        .map(|&variable| (Op::Fetch, SmallVec::from_slice(&[Stream::Ahead(variable)])));
    for (place, (op, first, others)) in forms.iter().enumerate() {
        if held(place) != Some(*first) {
            operations.push((Op::Load, SmallVec::from_slice(&[stream(first)])));
        }
        if op.cost() > 1 {
            // A prefetch may stall until the cache has room for it, which a slow function hides.
            operations.extend(fetched.next());
        }
        let variable = members[place];
        if *op == Op::Sum {
            operations.push((Op::Sum, SmallVec::from_slice(&[Stream::Total(variable)])));
            continue;
        }
        operations.push((*op, others.iter().map(stream).collect()));
        let reads_it = |(later, (_, first, others)): (usize, &Form)| {
            others.contains(&variable) || (*first == variable && held(later) != Some(variable))
        };
        if is_kept(variable) || forms.iter().enumerate().skip(place + 1).any(reads_it) {
            let op = if traffic.streamed.contains(&variable) { Op::Stream } else { Op::Store };
            operations.push((op, SmallVec::from_slice(&[stream(&variable)])));
        }
    }
    operations.extend(fetched);
    operations.push((Op::End, SmallVec::new()));
    share_strips(&mut operations);
    operations
}

/// Gives temporaries that are never needed together one strip, so that a long chain stays in the first cache.
fn share_strips(operations: &mut [Operation]) {
    // From the end, a strip is taken at a value's last read and given back where that is stored.
    let mut holders = SmallVec::<[Option<usize>; 8]>::new();
    for (op, streams) in operations.iter_mut().rev() {
        for stream in streams {
            let Stream::Temporary(variable) = *stream else { continue };
            let find = |wanted| holders.iter().position(|&holder| holder == wanted);
            let strip = find(Some(variable)).or(find(None)).unwrap_or(holders.len());
            holders.resize(holders.len().max(strip + 1), None);
            holders[strip] = Some(variable).filter(|_| *op != Op::Store);
            *stream = Stream::Temporary(strip);
        }
    }
}

/// The short chain that does `operations`, if there is one.
fn as_short(isa: Isa, operations: &[Operation]) -> Option<Short> {
    let work = operations.iter().filter(|(op, _)| !matches!(op, Op::Fetch | Op::End));
    let cached = |&(op, _): &(Op, _)| if op == Op::Stream { Op::Store } else { op };
    let run = short::find(isa, &work.clone().map(cached).collect::<Vec<_>>())?;
    let mut operands = [Operand::Constant(0.0); short::LONGEST];
    for (operand, (op, streams)) in operands.iter_mut().zip(work) {
        *operand = match streams.first() {
            Some(&(Stream::Read(variable) | Stream::Write(variable))) => {
                Operand::Elements(variable)
            }
            _ if *op == Op::Load => return None,
            Some(&(Stream::Splat(variable) | Stream::Total(variable))) => Operand::Single(variable),
            Some(&Stream::Constant(bits)) => Operand::Constant(f32::from_bits(bits)),
            Some(Stream::Ahead(_) | Stream::Temporary(_)) => return None,
            None => continue,
        };
    }
    Some(Short { run, operands })
}

impl Chain {
    /// Compiles the variables `members`. Those that are kept are written to their places.
    pub fn new(
        isa: Isa,
        variables: &[Variable],
        members: &[usize],
        is_kept: &dyn Fn(usize) -> bool,
        traffic: Traffic,
    ) -> Self {
        let mut operations = operations(variables, members, is_kept, &traffic);
        let short = as_short(isa, &operations);
        // A sum pairs with more of its neighbours than a difference.
        for (op, streams) in &mut operations {
            if let (Op::Sub, [Stream::Constant(bits)]) = (*op, &mut streams[..]) {
                (*op, *bits) = (Op::Add, (-f32::from_bits(*bits)).to_bits());
            }
        }
        let mut streams: Vec<Stream> =
            operations.iter().flat_map(|operation| operation.1.clone()).collect();
        streams.sort_unstable();
        streams.dedup();
        let index_of = |stream: &Stream| {
            u8::try_from(streams.partition_point(|other| other < stream)).expect("a chain is short")
        };
        let mut micro_ops: Vec<MicroOp> = Vec::new();
        for (op, operands) in &operations {
            let [first, second] = [0, 1].map(|slot| operands.get(slot).map_or(0, index_of));
            let op = match operands[..] {
                [Stream::Splat(_)] => op.of_one(None),
                [Stream::Constant(bits)] => op.of_one(Some(f32::from_bits(bits))),
                _ => *op,
            };
            let last = micro_ops.last_mut().filter(|last| last.store == MicroOp::NONE);
            let alone =
                MicroOp { op, streams: [first, second], load: MicroOp::NONE, store: MicroOp::NONE };
            match (last, op) {
                (_, Op::Load) => micro_ops.push(MicroOp { load: first, ..alone }),
                (Some(last), _) if last.op == Op::Load => {
                    *last = MicroOp { load: last.load, ..alone }
                }
                (Some(last), Op::Store) => last.store = first,
                (last, _) => match last.and_then(|last| Some((last.op.followed_by(op)?, last))) {
                    Some((pair, last)) => (last.op, last.streams[1]) = (pair, first),
                    None => micro_ops.push(alone),
                },
            }
        }

        let before = |stream: Stream| streams.partition_point(|other| *other < stream);
        let ends = Ends {
            reads: before(Stream::Write(0)),
            writes: before(Stream::Ahead(0)),
            moving: before(Stream::Total(0)),
            totals: before(Stream::Splat(0)),
            splats: before(Stream::Constant(0)),
            constants: before(Stream::Temporary(0)),
            all: streams.len(),
        };
        let is_by_row = streams.iter().any(|stream| match *stream {
            Stream::Splat(variable) => !variables[variable].is_uniform(),
            other => matches!(other, Stream::Total(_)),
        });
        let mut constants =
            Buffer::zeroed((ends.constants - ends.splats) * strip::length(isa) * size_of::<u32>());
        let mut strips = constants.as_mut_slice::<u32>().chunks_mut(strip::length(isa));
        let mut variables = Vec::new();
        for stream in streams {
            match stream {
                Stream::Read(variable)
                | Stream::Write(variable)
                | Stream::Ahead(variable)
                | Stream::Total(variable)
                | Stream::Splat(variable) => variables.push(variable),
                Stream::Constant(bits) => {
                    strips.next().expect("each constant has a strip").fill(bits)
                }
                Stream::Temporary(_) => {}
            }
        }
        let cached = |&micro_op: &MicroOp| match micro_op.op {
            Op::Stream | Op::Sum => MicroOp { op: Op::Store, ..micro_op },
            _ => micro_op,
        };
        let padded_micro_ops = micro_ops.iter().map(cached).collect();
        Self { micro_ops, padded_micro_ops, short, variables, ends, is_by_row, constants, traffic }
    }

    /// The strips of scratch space that it needs.
    pub fn strip_count(&self) -> usize {
        self.ends.all + self.ends.totals - self.ends.moving
    }

    /// The variables that it writes to their places.
    #[inline]
    pub fn kept(&self) -> impl Iterator<Item = usize> {
        let Ends { reads, writes, moving, totals, .. } = self.ends;
        (reads..writes).chain(moving..totals).map(|index| self.variables[index])
    }

    /// Whether [`strip::fence`] must follow, before anything reads what it wrote.
    pub fn needs_fence(&self) -> bool {
        !self.traffic.streamed.is_empty()
    }

    /// # Safety
    /// Each variable that it reads or keeps has a place that is valid for `tile`, and `strips` has
    /// room for [`strip_count`](Self::strip_count) strips.
    pub unsafe fn run(&self, isa: Isa, places: &[Place], tile: Tile, strips: *mut u8) {
        let row_bytes = tile.columns * size_of::<f32>();
        let mut is_one_run = !self.is_by_row;
        for &variable in &self.variables[..self.ends.reads] {
            is_one_run &= places[variable].stride == row_bytes as isize;
        }
        let (rows, bytes) =
            if is_one_run { (1, tile.rows * row_bytes) } else { (tile.rows, row_bytes) };
        if let Some(short) = &self.short {
            let sizes = [rows, bytes / size_of::<f32>()];
            // SAFETY: as below, and `as_short` has looked at the kinds of the operands.
            return unsafe { (short.run)(isa, &short.operands, &self.traffic, places, sizes) };
        }
        // SAFETY: the caller vouches for the places, and each has `rows` runs of `bytes`.
        with_simd!(isa, simd => unsafe { self.run_rows(simd, places, rows, bytes, strips) });
    }

    #[inline(always)]
    unsafe fn run_rows<S: Vectors>(
        &self,
        simd: S,
        places: &[Place],
        rows: usize,
        bytes: usize,
        strips: *mut u8,
    ) {
        let (ends, variables, strip_bytes) =
            (self.ends, &self.variables[..], VECTORS * size_of::<S::f32s>());
        let own_strip = |index: usize| strips.wrapping_add(index * strip_bytes);
        let rest_of_sum = |index: usize| own_strip(ends.all + index - ends.moving);
        let constants = self.constants.as_slice::<u8>().as_ptr().cast_mut();
        let mut cursors = [MaybeUninit::<*mut u8>::uninit(); 256];
        for (index, cursor) in cursors[..ends.all].iter_mut().enumerate().skip(ends.moving) {
            let is_constant = (ends.splats..ends.constants).contains(&index);
            cursor.write(if is_constant {
                constants.wrapping_add((index - ends.splats) * strip_bytes)
            } else {
                own_strip(index)
            });
        }
        let cursors = cursors.as_mut_ptr().cast::<*mut u8>();
        let (whole, rest) = (bytes / strip_bytes, bytes % strip_bytes);
        for row in 0..rows {
            let start = |index: usize| places[variables[index]].row(row);
            // SAFETY: there are fewer than 256 streams, and each has a strip of its own. One that
            // reads or writes has `bytes` from its start, and a splat or a sum has one element there.
            unsafe {
                for index in 0..ends.moving {
                    *cursors.add(index) = start(index).wrapping_add(if index < ends.writes {
                        0
                    } else {
                        self.traffic.distance
                    });
                }
                for index in ends.moving..ends.totals {
                    *cursors.add(index) = own_strip(index);
                    own_strip(index).cast::<S::f32s>().write_unaligned(S::f32s::splat(simd, -0.0));
                }
                for index in ends.totals..ends.splats {
                    strip::fill(
                        simd,
                        own_strip(index),
                        start(index).cast::<f32>().read_unaligned(),
                    );
                }
                // The whole strips are worked on where they lie, and the rest is padded to one more.
                let mut padded = whole == 0;
                loop {
                    for index in 0..if padded { ends.writes } else { 0 } {
                        if index < ends.reads {
                            strip::fill(simd, own_strip(index), 1.0);
                            own_strip(index).copy_from_nonoverlapping(*cursors.add(index), rest);
                        }
                        *cursors.add(index) = own_strip(index);
                    }
                    for index in ends.moving..if padded { ends.totals } else { 0 } {
                        *cursors.add(index) = rest_of_sum(index);
                    }
                    let micro_ops = if padded { &self.padded_micro_ops } else { &self.micro_ops };
                    strip::interpret(
                        simd,
                        micro_ops.as_ptr(),
                        cursors,
                        ends.moving,
                        if padded { 1 } else { whole },
                    );
                    if padded || rest == 0 {
                        break;
                    }
                    padded = true;
                }
                for index in ends.moving..ends.totals {
                    let total = own_strip(index).cast::<S::f32s>().read_unaligned();
                    let rest = from_raw_parts(rest_of_sum(index).cast(), rest / size_of::<f32>());
                    start(index).cast::<f32>().write_unaligned(finish_sum(simd, total, rest));
                }
                for index in ends.reads..if padded { ends.writes } else { 0 } {
                    start(index).add(bytes - rest).copy_from_nonoverlapping(own_strip(index), rest);
                }
            }
        }
    }
}
