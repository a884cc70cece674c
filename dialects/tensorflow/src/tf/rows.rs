//! What closures do to tensors: they read sizes from them, and cut, copy and join their rows.

use opsmith_engine::Handle;
use opsmith_engine::semantics::{Host, element_count};

use super::prelude::*;

pub(super) type Tensors = Result<Vec<Tensor>, Diagnostic>;

/// The one element of an integer tensor, which messages call `what`.
pub(super) fn one_int(tensor: &Tensor, what: &str) -> Result<i64, Diagnostic> {
    let shape = tensor.shape();
    ensure!(shape.is_empty(), "{what} must be a scalar, but has the shape {shape:?}");
    Ok(tensor.to_i64s()?[0])
}

/// The same for a number that must not be negative.
pub(super) fn natural(tensor: &Tensor, what: &str) -> Result<usize, Diagnostic> {
    Ok(to_sizes(&[one_int(tensor, what)?], what)?[0])
}

/// The elements of an integer vector, none of which may be negative.
pub(super) fn naturals(tensor: &Tensor, what: &str) -> Result<Vec<usize>, Diagnostic> {
    Shape::of_sizes(tensor.shape()).with_rank(1, what)?;
    Ok(to_sizes(&tensor.to_i64s()?, what)?.into_vec())
}

/// Copies runs of `width` elements. Each of `moves` is a start in `target` and one in `source`, and
/// the caller has seen to it that they lie within them.
pub(super) fn copy_runs(
    target: &mut Tensor,
    source: &Tensor,
    width: usize,
    moves: &mut impl Iterator<Item = (usize, usize)>,
) -> Result<(), Diagnostic> {
    // In batches, neither the loop over the moves nor the one that copies makes a call for each.
    let mut batch = [(0, 0); 64];
    loop {
        let mut count = 0;
        for (slot, next) in zip(&mut batch, &mut *moves) {
            (*slot, count) = (next, count + 1);
        }
        copy_batch(target, source, width, &batch[..count])?;
        if count < batch.len() {
            return Ok(());
        }
    }
}

fn copy_batch(
    target: &mut Tensor,
    source: &Tensor,
    width: usize,
    moves: &[(usize, usize)],
) -> Result<(), Diagnostic> {
    fn copy<T: Clone>((target, source): (&mut [T], &[T]), width: usize, moves: &[(usize, usize)]) {
        for &(to, from) in moves {
            match width {
                1 => target[to] = source[from].clone(),
                _ => target[to..][..width].clone_from_slice(&source[from..][..width]),
            }
        }
    }
    fn plain<'a, const SIZE: usize>(
        target: &'a mut Tensor,
        source: &'a Tensor,
    ) -> (&'a mut [[u8; SIZE]], &'a [[u8; SIZE]]) {
        (target.bytes_mut().as_chunks_mut().0, source.bytes().as_chunks().0)
    }
    let (element, other) = (target.element_type(), source.element_type());
    ensure!(element == other, "expected one element type, but found {element} and {other}");
    match (element, element.size()) {
        _ if width == 0 => {}
        (ElementType::String, _) => {
            copy::<Vec<u8>>((target.as_mut_slice()?, source.as_slice()?), width, moves)
        }
        (ElementType::Handle, _) => {
            copy::<Handle>((target.as_mut_slice()?, source.as_slice()?), width, moves)
        }
        (_, 1) => copy(plain::<1>(target, source), width, moves),
        (_, 2) => copy(plain::<2>(target, source), width, moves),
        (_, 4) => copy(plain::<4>(target, source), width, moves),
        (_, 8) => copy(plain::<8>(target, source), width, moves),
        _ => copy(plain::<16>(target, source), width, moves),
    }
    Ok(())
}

/// The bytes of each run of `width` plain elements as one number, if they are as many as an integer
/// has. Such numbers hash and compare several times as fast as slices, and are ordered as those are.
pub(super) fn words(tensor: &Tensor, width: usize) -> Option<Vec<u64>> {
    fn of<const SIZE: usize>(bytes: &[u8]) -> Vec<u64> {
        let word = |run: &[u8; SIZE]| {
            let mut word = [0; 8];
            word[8 - SIZE..].copy_from_slice(run);
            u64::from_be_bytes(word)
        };
        bytes.as_chunks().0.iter().map(word).collect()
    }
    let element = Some(tensor.element_type()).filter(|it| it.is_plain())?;
    Some(match width * element.size() {
        1 => of::<1>(tensor.bytes()),
        2 => of::<2>(tensor.bytes()),
        4 => of::<4>(tensor.bytes()),
        8 => of::<8>(tensor.bytes()),
        _ => return None,
    })
}

/// The slices of `source` at `rows`, which count through its first `axes` axes and lie within them.
pub(super) fn take_rows(
    source: &Tensor,
    axes: usize,
    rows: &[usize],
    host: &dyn Host,
) -> Result<Tensor, Diagnostic> {
    let slice = &source.shape()[axes..];
    let width = element_count(slice)?;
    let mut taken = zeros(source.element_type(), &[&[rows.len()], slice].concat(), host)?;
    let mut moves = rows.iter().enumerate().map(|(to, from)| (to * width, from * width));
    copy_runs(&mut taken, source, width, &mut moves)?;
    Ok(taken)
}

/// Zeros, if they are within the memory limit.
pub(super) fn zeros(
    element: ElementType,
    shape: &[usize],
    host: &dyn Host,
) -> Result<Tensor, Diagnostic> {
    host.admit(element, shape)?;
    Tensor::zeros(element, shape)
}

/// Checks that `count` values of type `T` are within the memory limit.
pub(super) fn admit_many<T>(count: usize, host: &dyn Host) -> Result<(), Diagnostic> {
    let fits = count.checked_mul(size_of::<T>()).is_some_and(|bytes| bytes <= host.memory_limit());
    ensure!(fits, OverLimit: "{count} items are over the memory limit of {} bytes", host.memory_limit());
    Ok(())
}

/// The rows of `tensor`, with no copy.
pub(super) fn rows(tensor: &Tensor, host: &dyn Host) -> Tensors {
    let Some((&count, row)) = tensor.shape().split_first() else {
        bail!("cannot take the rows of a scalar");
    };
    admit_many::<Tensor>(count, host)?;
    let size: usize = row.iter().product();
    (0..count).map(|index| tensor.part(index * size, row)).collect()
}

/// `tensor` in consecutive runs of `lengths` rows, with no copy.
pub(super) fn runs(tensor: &Tensor, lengths: &Tensor) -> Tensors {
    let (lengths, shape) = (naturals(lengths, "`lengths`")?, tensor.shape());
    let total = lengths.iter().try_fold(0_usize, |total, &length| total.checked_add(length));
    ensure!(
        total.is_some() && total.as_ref() == shape.first(),
        "the lengths {lengths:?} do not add up to the rows of the shape {shape:?}"
    );
    let mut start = 0;
    let run = |&length: &usize| {
        let run = tensor.part(start, &[&[length], &shape[1..]].concat())?;
        start += run.len();
        Ok(run)
    };
    lengths.iter().map(run).collect()
}

/// The elements of `parts` in order, as a tensor of `shape`.
pub(super) fn joined(
    element: ElementType,
    shape: &[usize],
    parts: &[Tensor],
    host: &dyn Host,
) -> Result<Tensor, Diagnostic> {
    let mut whole = zeros(element, shape, host)?;
    let fits = parts.iter().all(|part| part.element_type() == element)
        && parts.iter().map(Tensor::len).sum::<usize>() == whole.len();
    ensure!(fits, "the items do not make a tensor of {element} with the shape {shape:?}");
    let mut start = 0;
    for part in parts {
        copy_runs(&mut whole, part, part.len(), &mut std::iter::once((start, 0)))?;
        start += part.len();
    }
    Ok(whole)
}

/// `items` as the rows of one tensor. Each must have the shape `row`.
pub(super) fn stacked(
    element: ElementType,
    row: &[usize],
    items: &[Tensor],
    host: &dyn Host,
) -> Result<Tensor, Diagnostic> {
    if let Some(other) = items.iter().map(Tensor::shape).find(|&shape| shape != row) {
        bail!("cannot stack items of the shapes {row:?} and {other:?}");
    }
    joined(element, &[&[items.len()], row].concat(), items, host)
}

/// `items` end to end along their first axis, and their sizes on it. Their rows have the shape `row`.
pub(super) fn concatenated(
    element: ElementType,
    row: &[usize],
    items: &[Tensor],
    host: &dyn Host,
) -> Tensors {
    if let Some(other) = items.iter().map(Tensor::shape).find(|shape| shape.get(1..) != Some(row)) {
        bail!("cannot join an item of the shape {other:?} to rows of the shape {row:?}");
    }
    let lengths = items.iter().map(|item| item.shape()[0]);
    let total = lengths.clone().fold(0, usize::saturating_add);
    let lengths = Tensor::vector(lengths.map(|length| length as i64).collect());
    Ok(vec![joined(element, &[&[total], row].concat(), items, host)?, lengths])
}
