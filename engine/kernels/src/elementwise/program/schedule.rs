//! Orders the variables, joins them into chains, and lays out their buffers.

use smallvec::SmallVec;

use super::chain::{Chain, LONGEST_CHAIN, MOST_FETCHED, Traffic};
use super::lower::{Computation, Lowered, Variable, Varies, gcd};
use super::run::{Home, Instruction, Program};
use super::strip;
use crate::{CACHE_LINE, Caches};

/// The most elements in a tile that need not hold whole rows.
const LARGEST_TILE: usize = 1 << 14;

/// From this many bytes on, a tensor is likely to come from beyond the second cache.
const FETCHED_BYTES: usize = 1 << 20;

/// From this many bytes on, an output would leave the caches before anything reads it.
const STREAMED_BYTES: usize = 6 << 20;

/// How far ahead memory is asked for, if a program walks through it only once for each tile.
const FETCH_DISTANCE: usize = 16 << 10;

/// The variables whose places `variable` reads. A chain holds its constants itself.
fn reads<'a>(
    variables: &'a [Variable],
    variable: &'a Variable,
) -> impl Iterator<Item = usize> + 'a {
    let is_held = |operand: usize| {
        matches!(
            (&variable.computation, &variables[operand].computation),
            (Computation::Lanes(_), Computation::Constant(_))
        )
    };
    variable.operands.iter().copied().filter(move |&operand| !is_held(operand))
}

/// The variables that the outputs need: first those that do not vary by row, then the others in
/// stages that are by turns outside chains and within one. Gives each variable's stage too.
fn ordered(variables: &[Variable]) -> (Vec<usize>, Vec<usize>) {
    let mut needed: Vec<bool> =
        variables.iter().map(|variable| variable.output.is_some()).collect();
    for (index, variable) in variables.iter().enumerate().rev() {
        if needed[index] {
            reads(variables, variable).for_each(|operand| needed[operand] = true);
        }
    }
    let mut stages: Vec<usize> = Vec::with_capacity(variables.len());
    for variable in variables {
        let known =
            |&operand: &usize| stages[operand] + usize::from(variables[operand].is_chained_sum());
        let earliest = variable.operands.iter().map(known).max().unwrap_or(0);
        stages.push(earliest + usize::from((earliest % 2 == 1) != variable.is_chained()));
    }
    let mut order: Vec<usize> = (0..variables.len()).filter(|&index| needed[index]).collect();
    order.sort_by_key(|&index| (variables[index].varies, stages[index]));
    (order, stages)
}

/// Buffers that are used again once their value is dead. Sizes and offsets are in bytes for each
/// element of a tile, or for each of its rows.
#[derive(Default)]
struct Buffers {
    free: Vec<(usize, usize)>,
    end: usize,
}

impl Buffers {
    fn take(&mut self, size: usize) -> usize {
        match self.free.iter().rposition(|free| free.0 == size) {
            Some(found) => self.free.remove(found).1,
            None => {
                self.end += size;
                self.end - size
            }
        }
    }
}

/// Gives each variable that is kept a home, and says how large the two kinds of buffer are in all.
fn homes(
    variables: &[Variable],
    groups: &[&[usize]],
    last_read: &[Option<usize>],
) -> (Vec<Home>, [usize; 2]) {
    let mut homes = vec![Home::None; variables.len()];
    let mut buffers = [Buffers::default(), Buffers::default()];
    let mut dying: Vec<SmallVec<[(usize, usize); 2]>> = vec![SmallVec::new(); groups.len()];
    for (group, members) in groups.iter().enumerate() {
        for (place, &index) in members.iter().enumerate() {
            let variable = &variables[index];
            if variable.is_chained() {
                // A chain reads a strip before it writes one, so it may write where it has read.
                let is_read = |value| {
                    members[place + 1..]
                        .iter()
                        .any(|&later| variables[later].operands.contains(&value))
                };
                dying[group].retain(|&mut (value, offset)| {
                    let stays = variables[value].per_row || is_read(value);
                    if !stays {
                        buffers[0].free.push((variables[value].element_size, offset));
                    }
                    stays
                });
            }
            homes[index] = match (&variable.computation, variable.output) {
                (_, Some(output)) => Home::Output(output),
                (Computation::Lanes(_), _) if last_read[index] == Some(group) => Home::None,
                (Computation::Load(load, dense), _) if !load.may_copy(*dense) => Home::None,
                _ => {
                    let offset = buffers[usize::from(variable.per_row)].take(variable.element_size);
                    if variable.varies == Varies::ByRow {
                        dying[last_read[index].unwrap_or(group)].push((index, offset));
                    }
                    Home::Buffer(offset)
                }
            };
        }
        for &(index, offset) in &dying[group] {
            buffers[usize::from(variables[index].per_row)]
                .free
                .push((variables[index].element_size, offset));
        }
    }
    (homes, buffers.map(|buffers| buffers.end))
}

/// The rows and the columns of the largest tile, if each element takes `bytes` in all. They may
/// exceed the first cache, as reading from the second costs less than starting more instructions.
fn tile_size(lowered: &Lowered, bytes: usize) -> (usize, usize) {
    let strip = strip::length(lowered.isa);
    let room = (Caches::get().l1 * 3 / bytes.max(1)).clamp(2 * strip, LARGEST_TILE);
    if lowered.columns > room && !lowered.whole_rows {
        return (1, room / strip * strip);
    }
    let (rows, whole_strips) =
        ((room / lowered.columns).max(1), strip / gcd(strip, lowered.columns));
    let rows = if rows > whole_strips { rows / whole_strips * whole_strips } else { rows };
    (rows.min(lowered.rows), lowered.columns)
}

/// For each group, what it prefetches and streams. The chains that take longest ask for what the
/// next tile needs, so that memory works while they do.
fn traffic(
    lowered: &Lowered,
    groups: &[&[usize]],
    last_read: &[Option<usize>],
    tile: usize,
) -> Vec<Traffic> {
    let (variables, bytes) =
        (&lowered.variables, lowered.rows * lowered.columns * size_of::<f32>());
    let mut traffic: Vec<Traffic> = groups.iter().map(|_| Traffic::default()).collect();
    let cost = |&index: &usize| {
        if let Computation::Lanes(op) = variables[index].computation { op.cost() } else { 0 }
    };
    let mut chains: Vec<usize> =
        (0..groups.len()).filter(|&group| variables[groups[group][0]].is_chained()).collect();
    if bytes < FETCHED_BYTES || chains.is_empty() {
        return traffic;
    }
    chains.sort_by_key(|&group| std::cmp::Reverse(groups[group].iter().map(cost).sum::<usize>()));
    let walks = groups.iter().filter(|members| {
        !matches!(variables[members[0]].computation, Computation::Load(..))
            && variables[members[0]].varies == Varies::ByRow
    });
    let distance = if walks.count() == 1 { FETCH_DISTANCE } else { tile * size_of::<f32>() };
    let mut far = Vec::new();
    for (group, members) in groups.iter().enumerate() {
        for &index in
            members.iter().filter(|&&index| variables[index].element_size == size_of::<f32>())
        {
            let variable = &variables[index];
            let is_final = variable.output.is_some()
                && variable.is_chained()
                && !variable.is_chained_sum()
                && last_read[index].is_none();
            if is_final && bytes >= STREAMED_BYTES {
                traffic[group].streamed.push(index);
            } else if matches!(&variable.computation, Computation::Load(load, _) if load.is_contiguous())
                || (variable.output.is_some() && !variable.per_row)
            {
                far.push(index);
            }
        }
    }
    for (&index, &group) in far.iter().take(MOST_FETCHED).zip(chains.iter().take(2).cycle()) {
        traffic[group].fetched.push(index);
        traffic[group].distance = distance;
    }
    traffic
}

pub(super) fn schedule(lowered: Lowered) -> Program {
    let variables = &lowered.variables;
    let (order, stages) = ordered(variables);
    let runs = order.chunk_by(|&a, &b| variables[a].is_chained() && stages[a] == stages[b]);
    let groups: Vec<&[usize]> = runs.flat_map(|run| run.chunks(LONGEST_CHAIN)).collect();
    let mut last_read = vec![None; variables.len()];
    for (group, members) in groups.iter().enumerate() {
        for &index in *members {
            reads(variables, &variables[index])
                .for_each(|operand| last_read[operand] = Some(group));
        }
    }
    let (homes, [element_bytes, row_bytes]) = homes(variables, &groups, &last_read);

    // What comes from memory or goes to it passes through the cache as well.
    let is_streamed = |&&index: &&usize| {
        let variable = &variables[index];
        !variable.per_row
            && (variable.output.is_some()
                || matches!(
                    (&variable.computation, homes[index]),
                    (Computation::Load(..), Home::None)
                ))
    };
    let streamed: usize =
        order.iter().filter(is_streamed).map(|&index| variables[index].element_size).sum();
    let (tile_rows, tile_columns) =
        tile_size(&lowered, if element_bytes == 0 { 0 } else { element_bytes + streamed });

    let periods = variables.iter().filter_map(|variable| match &variable.computation {
        Computation::Load(load, _) => load.period().filter(|rows| 2 * rows >= tile_rows),
        _ => None,
    });
    let period = periods.min().unwrap_or(usize::MAX);

    let traffic = traffic(&lowered, &groups, &last_read, tile_rows * tile_columns);
    let is_kept = |index: usize| !matches!(homes[index], Home::None);
    let chain = |(members, traffic): (&&[usize], Traffic)| {
        variables[members[0]]
            .is_chained()
            .then(|| Chain::new(lowered.isa, variables, members, &is_kept, traffic))
    };
    let chains: Vec<Option<Chain>> = groups.iter().zip(traffic).map(chain).collect();

    let start_of = |varies| groups.partition_point(|members| variables[members[0]].varies < varies);
    let first = [start_of(Varies::ByColumn), start_of(Varies::ByRow)];
    let strips = chains.iter().flatten().map(Chain::strip_count).max().unwrap_or(0);
    let needs_fence = chains.iter().flatten().any(Chain::needs_fence);
    let instructions = groups.iter().zip(chains).map(|(members, chain)| match chain {
        Some(chain) => Instruction::Chain(Box::new(chain)),
        None => Instruction::Variable(members[0]),
    });
    Program {
        instructions: instructions.collect(),
        first,
        homes,
        tile_rows,
        tile_columns,
        period,
        capacities: [tile_rows * tile_columns, tile_rows]
            .map(|count| count.checked_next_multiple_of(CACHE_LINE).unwrap_or(usize::MAX)),
        buffer_bytes: [element_bytes, row_bytes],
        strips,
        needs_fence,
        source_bytes: Vec::new(),
        output_bytes: Vec::new(),
        lowered,
    }
    .measured()
}
