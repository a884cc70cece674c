//! Sets, whose members lie along the last axis of a dense or sparse tensor.

use std::collections::{BTreeMap, BTreeSet};

use opsmith_engine::semantics::{Effect, Host};

use super::{Coordinates, same};
use crate::tf::prelude::*;

/// An integer or a string.
trait Member<'a>: Copy + Ord {
    fn all(values: &'a Tensor) -> Result<Vec<Self>, Diagnostic>;
    fn tensor_of(members: &[Self], element: ElementType) -> Result<Tensor, Diagnostic>;
}

impl Member<'_> for i64 {
    fn all(values: &Tensor) -> Result<Vec<Self>, Diagnostic> {
        values.to_i64s()
    }

    fn tensor_of(members: &[Self], element: ElementType) -> Result<Tensor, Diagnostic> {
        Tensor::from_i64s(element, &[members.len()], members)
    }
}

impl<'a> Member<'a> for &'a [u8] {
    fn all(values: &'a Tensor) -> Result<Vec<Self>, Diagnostic> {
        Ok(values.as_slice::<Vec<u8>>()?.iter().map(Vec::as_slice).collect())
    }

    fn tensor_of(members: &[Self], _: ElementType) -> Result<Tensor, Diagnostic> {
        Ok(Tensor::vector(members.iter().map(|text| text.to_vec()).collect()))
    }
}

struct Sets<M> {
    /// The shape in which the sets are arranged.
    shape: Vec<usize>,
    /// Those that have members, by their coordinates. The members rise.
    filled: BTreeMap<Vec<i64>, Vec<M>>,
}

/// The elements among `parts`, which are one dense tensor or the three of a sparse one.
fn values(parts: &[Tensor]) -> &Tensor {
    &parts[parts.len() / 2]
}

impl<'a, M: Member<'a>> Sets<M> {
    /// The rank of `parts` is 2 or more.
    fn of(parts: &'a [Tensor], needs_order: bool, host: &dyn Host) -> Result<Self, Diagnostic> {
        let values = values(parts);
        let whole = match parts {
            [_, _, shape] => to_sizes(shape.as_slice()?, "a sparse shape")?.into_vec(),
            _ => values.shape().to_vec(),
        };
        host.admit(ElementType::I64, &[values.len(), whole.len() + 8])?;
        let places = match parts {
            [indices, _, _] => Coordinates::of(indices)?,
            _ => all_places(&whole, values.len()),
        };
        let is_ordered = places.rows().is_sorted_by(|a, b| a < b);
        ensure!(
            is_ordered || !needs_order,
            "the indices must be in row-major order, with no repeats"
        );
        let fits =
            |place: &&[i64]| zip(*place, &whole).all(|(&at, &size)| (at as u64) < size as u64);
        if let Some(place) = places.rows().find(|place| !fits(place)) {
            bail!("the index {place:?} is not within the shape {whole:?}");
        }
        let (outer, members) = (whole.len() - 1, M::all(values)?);
        let (mut filled, mut start) = (BTreeMap::<_, Vec<M>>::new(), 0);
        while start < members.len() {
            let place = &places.at(start)[..outer];
            let count =
                (start..members.len()).take_while(|&row| same(place, places.at(row))).count();
            filled.entry(place.to_vec()).or_default().extend(&members[start..][..count]);
            start += count;
        }
        for set in filled.values_mut() {
            set.sort_unstable();
            set.dedup();
        }
        Ok(Self { shape: whole[..outer].to_vec(), filled })
    }

    fn sizes(&self, host: &dyn Host) -> Result<Tensor, Diagnostic> {
        let mut sizes = vec![0; host.admit(ElementType::I32, &self.shape)?];
        for (place, members) in &self.filled {
            let at =
                zip(place, &self.shape).fold(0, |start, (&at, size)| start * size + at as usize);
            sizes[at] = members.len() as i32;
        }
        Tensor::new(&self.shape, sizes)
    }
}

/// The coordinates of the `count` elements of a dense tensor.
fn all_places(shape: &[usize], count: usize) -> Coordinates {
    let mut all = vec![0; count * shape.len()];
    for start in (shape.len()..all.len()).step_by(shape.len()) {
        let mut carry = 1;
        for (at, &size) in zip(start..start + shape.len(), shape).rev() {
            let next = all[at - shape.len()] + carry;
            (all[at], carry) = if next == size as i64 { (0, 1) } else { (next, 0) };
        }
    }
    Coordinates { all, count, rank: shape.len() }
}

/// The sparse tensor of the members for which `keeps` holds, given whether each side has them.
fn combine<'a, M: Member<'a>>(
    [a, b]: [&'a [Tensor]; 2],
    (keeps, needs_order): (fn(bool, bool) -> bool, bool),
    host: &dyn Host,
) -> Result<Vec<Tensor>, Diagnostic> {
    let [element, other] = [a, b].map(|parts| values(parts).element_type());
    ensure!(element == other, "has sets of {element} and of {other}");
    let (a, b) = (Sets::<M>::of(a, needs_order, host)?, Sets::<M>::of(b, needs_order, host)?);
    ensure!(a.shape == b.shape, "has sets in the shapes {:?} and {:?}", a.shape, b.shape);
    let (mut indices, mut members, mut widest) =
        (Coordinates::empty(a.shape.len() + 1), Vec::new(), 0);
    for place in a.filled.keys().chain(b.filled.keys()).collect::<BTreeSet<_>>() {
        let [mut this, mut that] = [&a, &b].map(|it| it.filled.get(place).map_or(&[][..], |it| it));
        let mut count = 0;
        while let Some(&least) = this.first().into_iter().chain(that.first()).min() {
            let [in_a, in_b] = [this, that].map(|set| set.first() == Some(&least));
            (this, that) = (&this[in_a.into()..], &that[in_b.into()..]);
            if keeps(in_a, in_b) {
                indices.push(place.iter().copied().chain([count]));
                members.push(least);
                count += 1;
            }
        }
        widest = widest.max(count);
    }
    let shape = a.shape.iter().map(|&size| size as i64).chain([widest]);
    Ok(vec![
        indices.into_tensor()?,
        M::tensor_of(&members, element)?,
        Tensor::vector(shape.collect()),
    ])
}

kernel!(
    [DenseToDenseSetOperationOp, DenseToSparseSetOperationOp, SparseToSparseSetOperationOp],
    |op, ir, cx| {
        let keeps: fn(bool, bool) -> bool = match op.set_operation(ir) {
            "a-b" => |_, in_b| !in_b,
            "b-a" => |in_a, _| !in_a,
            "intersection" => |in_a, in_b| in_a && in_b,
            _ => |_, _| true,
        };
        let (inputs, needs_order) = (cx.operands(ir.operands(op.id()))?, op.validate_indices(ir));
        cx.closure(&inputs, Effect::Pure, move |inputs, host| {
            let (a, b) = inputs.split_at(if inputs.len() == 6 { 3 } else { 1 });
            match values(a).element_type() {
                ElementType::String => combine::<&[u8]>([a, b], (keeps, needs_order), host),
                _ => combine::<i64>([a, b], (keeps, needs_order), host),
            }
        })
    }
);

kernel!([SetSizeOp], |op, ir, cx| {
    let (inputs, needs_order) = (cx.inputs::<3>()?, op.validate_indices(ir));
    cx.closure(&inputs, Effect::Pure, move |inputs, host| {
        Ok(vec![match values(&inputs).element_type() {
            ElementType::String => Sets::<&[u8]>::of(&inputs, needs_order, host)?.sizes(host)?,
            _ => Sets::<i64>::of(&inputs, needs_order, host)?.sizes(host)?,
        }])
    })
});
