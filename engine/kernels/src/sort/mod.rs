//! Sorting and finding extremes. Elements of every type are first mapped to ordered integers.

use std::cmp::Ordering;

use bytemuck::{cast_slice, cast_slice_mut};
use opsmith_tensor::primitive::Reducer;
use opsmith_tensor::{ElementType, Number, dispatch};

use crate::math::real::pick;
use crate::reduce::fold_rows;
use crate::{Elements, Isa, Operand, Target, autovectorised};

/// The key of NaN, above that of any number.
const NAN: u64 = u64::MAX;

fn signed_key(value: i64) -> u64 {
    value as u64 ^ (1 << 63)
}

fn float_key(value: f64) -> u64 {
    // Both zeros get one key, and a narrow float's key ends in zeros whatever its sign.
    let size = value.abs().to_bits() as i64;
    if value.is_nan() { NAN } else { signed_key(if value < 0.0 { -size } else { size }) }
}

/// Each item's place among the distinct ones.
fn ranks<T: Ord>(items: &[T], keys: &mut Vec<u64>) {
    let mut sorted: Vec<&T> = items.iter().collect();
    sorted.sort_unstable();
    keys.extend(items.iter().map(|item| sorted.partition_point(|&other| other < item) as u64));
}

/// Replaces `keys` with those of `len` elements of `x` from `start`. A complex number has one for
/// each part. The keys of strings compare only to each other.
fn read_part_keys(x: &Operand<'_>, start: usize, len: usize, keys: &mut Vec<u64>) {
    keys.clear();
    let size = x.element.size();
    let bytes = match x.data {
        Elements::Plain(bytes) => &bytes[start * size..][..len * size],
        Elements::Strings(strings) => return ranks(&strings[start..][..len], keys),
        Elements::Handles(_) => return keys.resize(len, 0),
    };
    match x.element {
        ElementType::Bool => keys.extend(bytes.iter().map(|&truth| u64::from(truth))),
        ElementType::U64 => keys.extend(cast_slice::<u8, u64>(bytes)),
        element => dispatch!(float T = element.real() => {
            keys.extend(cast_slice::<u8, T>(bytes).iter().map(|&x| float_key(Number::to_f64(x))));
        }, else dispatch!(integer T = element => {
            keys.extend(cast_slice::<u8, T>(bytes).iter().map(|&x| signed_key(i128::from(x) as i64)));
        }, else ())),
    }
}

/// The same with one key for each element. They compare only to each other.
fn read_keys(x: &Operand<'_>, start: usize, len: usize, keys: &mut Vec<u64>) {
    read_part_keys(x, start, len, keys);
    if x.element.is_complex() {
        let parts = std::mem::take(keys);
        let pairs: &[[u64; 2]] = cast_slice(&parts);
        ranks(pairs, keys);
        keys.iter_mut()
            .zip(pairs)
            .filter(|(_, pair)| pair.contains(&NAN))
            .for_each(|(key, _)| *key = NAN);
    }
}

/// Finds each row's extreme, and then where it first occurs.
fn arg_reduce_rows(isa: Isa, x: &[f32], count: usize, greatest: bool, out: &mut [i64]) {
    const GROUP: usize = 16;
    let reducer = if greatest { Reducer::Max } else { Reducer::Min };
    for (out, row) in out.iter_mut().zip(x.chunks(count)) {
        let mut best = [0.0];
        fold_rows(isa, reducer, row, count, &mut best);
        let is_best = |x: &f32| (*x == best[0]) | x.is_nan();
        let lacks_it =
            |group: &&[f32; GROUP]| !group.iter().fold(false, |found, x| found | is_best(x));
        let skipped = GROUP * row.as_chunks().0.iter().take_while(lacks_it).count();
        *out = (skipped + row[skipped..].iter().position(is_best).unwrap_or(0)) as i64;
    }
}

/// Searches down the columns of each block of `count` rows, with a vector of columns at a time.
fn arg_reduce_columns(
    isa: Isa,
    x: &[f32],
    [count, inner]: [usize; 2],
    greatest: bool,
    out: &mut [i64],
) {
    const COLUMNS: usize = 512;
    let (sign, mut best, mut rows) =
        (if greatest { 1.0 } else { -1.0 }, [0.0_f32; COLUMNS], [0_u32; COLUMNS]);
    for (block, out) in x.chunks(count * inner).zip(out.chunks_mut(inner)) {
        for (first, out) in (0..).step_by(COLUMNS).zip(out.chunks_mut(COLUMNS)) {
            let (best, rows) = (&mut best[..out.len()], &mut rows[..out.len()]);
            best.fill(f32::NEG_INFINITY);
            rows.fill(0);
            autovectorised!(isa, {
                for (index, row) in (0..).zip(block.chunks(inner)) {
                    for ((best, found), x) in best.iter_mut().zip(&mut *rows).zip(&row[first..]) {
                        let leads = ((x * sign > *best) | x.is_nan()) & !best.is_nan();
                        (*best, *found) =
                            (pick(leads, x * sign, *best), pick(leads, index, *found));
                    }
                }
            });
            out.iter_mut().zip(rows).for_each(|(out, row)| *out = (*row).into());
        }
    }
}

pub(crate) fn arg_reduce(
    isa: Isa,
    x: &Operand<'_>,
    axis: usize,
    greatest: bool,
    target: &mut Target<'_>,
) {
    let [_, count, inner] = x.around(axis..axis + 1);
    if x.element == ElementType::F32 && inner == 1 {
        return arg_reduce_rows(
            isa,
            cast_slice(x.bytes()),
            count,
            greatest,
            cast_slice_mut(target.bytes()),
        );
    }
    let out = cast_slice_mut(target.bytes());
    if x.element == ElementType::F32 && inner >= 4 && u32::try_from(count).is_ok() {
        arg_reduce_columns(isa, cast_slice(x.bytes()), [count, inner], greatest, out);
    } else if x.element.is_complex() {
        first_extremes::<2>(x, [count, inner], greatest, out);
    } else {
        first_extremes::<1>(x, [count, inner], greatest, out);
    }
}

/// Searches the middle axis of `[outer, count, inner]`, where an element has `PARTS` keys.
fn first_extremes<const PARTS: usize>(
    x: &Operand<'_>,
    [count, inner]: [usize; 2],
    greatest: bool,
    out: &mut [i64],
) {
    /// How many elements have keys at one time.
    const BATCH: usize = 4096;
    // All strings of a block are ranked together. Their keys take less room than they do.
    let batch = if x.element == ElementType::String { count * inner } else { BATCH };
    let rows_at_once = (batch / inner).max(1);
    // Turns the wanted end into the least key. Adding 1 wraps NaN around to 0.
    let flip = if greatest { u64::MAX } else { 0 };
    let shift = u64::from(!greatest && !x.element.is_integer());
    let turned = |key: [u64; PARTS]| {
        let key = if PARTS > 1 && key.contains(&NAN) { [NAN; PARTS] } else { key };
        key.map(|part| (part ^ flip).wrapping_add(shift))
    };
    let (mut keys, mut best) = (Vec::new(), Vec::new());
    for (block, out) in out.chunks_mut(inner).enumerate() {
        for (first_column, out) in (0..).step_by(batch).zip(out.chunks_mut(batch)) {
            out.fill(0);
            best.clear();
            best.resize(out.len(), [u64::MAX; PARTS]);
            for top in (0..count).step_by(rows_at_once) {
                let len = rows_at_once.min(count - top) * out.len();
                read_part_keys(x, (block * count + top) * inner + first_column, len, &mut keys);
                let keys = keys.as_chunks::<PARTS>().0;
                if let ([best], [out]) = (&mut best[..], &mut *out) {
                    let mut leader = (*best, *out);
                    for (&key, index) in keys.iter().zip(top as i64..) {
                        leader = if turned(key) < leader.0 { (turned(key), index) } else { leader };
                    }
                    (*best, *out) = leader;
                    continue;
                }
                for (row, index) in keys.chunks(out.len()).zip(top as i64..) {
                    for ((best, out), &key) in best.iter_mut().zip(&mut *out).zip(row) {
                        let key = turned(key);
                        (*best, *out) = if key < *best { (key, index) } else { (*best, *out) };
                    }
                }
            }
        }
    }
}

/// The size, in 64-bit words, of the largest buffer that `ArgSort` needs for these shapes.
pub fn sort_words(operand: &[usize], result: &[usize]) -> usize {
    let (count, wanted) = (last(operand), last(result));
    count.max(2 * candidates(count, wanted))
}

fn last(shape: &[usize]) -> usize {
    shape.last().copied().unwrap_or(1)
}

/// How many entries [`least`] holds at one time.
fn candidates(count: usize, wanted: usize) -> usize {
    count.min(2 * wanted + 64)
}

pub(crate) fn arg_sort(operands: &[Operand<'_>], descending: bool, target: &mut Target<'_>) {
    let (count, wanted) = (last(operands[0].shape), last(target.shape));
    let (mut keys, mut order, mut packed) =
        (vec![Vec::new(); operands.len()], Vec::new(), Vec::new());
    for (row, out) in cast_slice_mut::<u8, i64>(target.bytes()).chunks_mut(wanted).enumerate() {
        for (operand, keys) in operands.iter().zip(&mut keys) {
            read_keys(operand, row * count, count, keys);
            if descending {
                keys.iter_mut().for_each(|key| *key = !*key);
            }
        }
        if let [keys] = &mut keys[..]
            && let Some(mask) = pack_indices(keys)
        {
            least(keys.iter().copied(), wanted, &mut packed, u64::cmp);
            out.iter_mut().zip(&packed).for_each(|(out, entry)| *out = (entry & mask) as i64);
            continue;
        }
        // The index as the last key makes any sort stable.
        let compare = |a: &Entry, b: &Entry| {
            a.0.cmp(&b.0).then_with(|| {
                let mut later = keys[1..].iter().map(|keys| keys[a.1].cmp(&keys[b.1]));
                later.find(|order| order.is_ne()).unwrap_or(a.1.cmp(&b.1))
            })
        };
        least(keys[0].iter().copied().zip(0..count), wanted, &mut order, compare);
        out.iter_mut().zip(&order).for_each(|(out, &(_, index))| *out = index as i64);
    }
}

/// An element's first key, and its index.
type Entry = (u64, usize);

/// Puts each key's index in its lowest bits and gives their mask, if the bits in which keys differ
/// leave room for that. Plain integers sort several times as fast as pairs.
fn pack_indices(keys: &mut [u64]) -> Option<u64> {
    let least = keys.iter().copied().min()?;
    let used = keys.iter().fold(0, |used, key| used | (key - least)).max(1);
    let (spare, places) = (used.leading_zeros(), keys.len().ilog2() + 1);
    if spare + used.trailing_zeros() < places {
        return None;
    }
    keys.iter_mut().zip(0..).for_each(|(key, index)| *key = (*key - least) << spare | index);
    Some((1 << places) - 1)
}

/// Fills `order` with the `wanted` least of `entries`, rising.
fn least<T: Copy>(
    mut entries: impl ExactSizeIterator<Item = T>,
    wanted: usize,
    order: &mut Vec<T>,
    compare: impl Fn(&T, &T) -> Ordering + Copy,
) {
    let room = candidates(entries.len(), wanted);
    order.clear();
    order.extend(entries.by_ref().take(room));
    while order.len() > wanted {
        // Most of a long row is beyond the last of the best so far, and is passed over at once.
        let (_, &mut bound, _) = order.select_nth_unstable_by(wanted - 1, compare);
        order.resize(room, bound);
        let mut len = wanted;
        while len < room
            && let Some(entry) = entries.next()
        {
            order[len] = entry;
            len += usize::from(compare(&entry, &bound).is_lt());
        }
        order.truncate(len);
    }
    order.sort_unstable_by(compare);
}
