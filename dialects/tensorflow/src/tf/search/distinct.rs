//! Ops that find equal elements.

use std::hash::Hash;

use foldhash::HashMap;
use opsmith_engine::dispatch;
use opsmith_engine::semantics::Effect;

use crate::tf::arrays::index_tensor;
use crate::tf::prelude::*;
use crate::tf::rows::{copy_runs, take_rows, words, zeros};

/// Rows in groups of equal ones, which are numbered in order of appearance.
#[derive(Default)]
struct Groups {
    /// The first row of each group.
    firsts: Vec<usize>,
    /// The group of each row.
    of_row: Vec<i64>,
}

impl Groups {
    /// Groups the slices along the first axis. Zeros are equal whatever their sign, and NaN equals
    /// nothing.
    fn of(rows: &Tensor) -> Result<Self, Diagnostic> {
        let (count, element) = (rows.shape()[0], rows.element_type());
        if element.real().is_float() {
            let parts = dispatch!(complex T = element => {
                let parts = rows.as_slice::<T>()?.iter().flat_map(|z| [z.re, z.im]);
                parts.map(opsmith_engine::Number::to_f64).collect()
            }, else rows.to_f64s()?);
            let bits: Vec<u64> = parts.iter().map(|part: &f64| (part + 0.0).to_bits()).collect();
            return Ok(Self::by_rows(&bits, count, |bits| f64::from_bits(*bits).is_nan()));
        }
        Ok(match element {
            ElementType::String => Self::by_rows(rows.as_slice::<Vec<u8>>()?, count, |_| false),
            ElementType::Handle => bail!("cannot compare resources or variants"),
            _ => match words(rows, rows.len() / count.max(1)) {
                Some(keys) => Self::by_key(count, |row| Some(keys[row])),
                None => Self::by_rows(rows.bytes(), count, |_| false),
            },
        })
    }

    fn by_rows<T: Hash + Eq>(
        items: &[T],
        count: usize,
        equals_nothing: impl Fn(&T) -> bool,
    ) -> Self {
        let width = items.len() / count.max(1);
        Self::by_key(count, |row| {
            Some(&items[row * width..][..width]).filter(|it| !it.iter().any(&equals_nothing))
        })
    }

    /// A row without a key is alone in its group.
    fn by_key<K: Hash + Eq>(count: usize, key: impl Fn(usize) -> Option<K>) -> Self {
        let (mut groups, mut seen) = (Self::default(), HashMap::default());
        groups.of_row.reserve(count);
        for row in 0..count {
            let next = groups.firsts.len();
            let group = key(row).map_or(next, |key| *seen.entry(key).or_insert(next));
            if group == next {
                groups.firsts.push(row);
            }
            groups.of_row.push(group as i64);
        }
        groups
    }
}

fn unique(cx: &mut Lowering<'_>) -> Result<Vec<Node>, Diagnostic> {
    let (operands, results) = (cx.ir().operands(cx.op()), cx.ir().results(cx.op()).len());
    let (x, element) = (cx.operand(operands[0])?, cx.result_element(1)?);
    let listed = operands.get(1).map_or(Ok(Vec::new()), |&axis| cx.ints(axis))?;
    let axis = wrap_axis(listed.first().copied().unwrap_or(0), cx.rank(x))?;
    let rows = cx.move_axis(x, axis, 0)?;
    cx.closure(&[x, rows], Effect::Pure, move |inputs, host| {
        // An empty tensor may have any number of rows.
        host.admit(ElementType::I64, &inputs[1].shape()[..1])?;
        let (x, Groups { firsts, of_row }) = (&inputs[0], Groups::of(&inputs[1])?);
        let mut shape = x.shape().to_vec();
        let (before, inner) = (shape[axis], shape[axis + 1..].iter().product::<usize>());
        shape[axis] = firsts.len();
        let mut y = zeros(x.element_type(), &shape, host)?;
        let source = |run: usize| run / firsts.len() * before + firsts[run % firsts.len()];
        let mut moves = (0..y.len() / inner.max(1)).map(|run| (run * inner, source(run) * inner));
        copy_runs(&mut y, x, inner, &mut moves)?;

        let mut counts = vec![0; firsts.len()];
        of_row.iter().take_while(|_| results > 2).for_each(|&group| counts[group as usize] += 1);
        let indices = [of_row, counts].map(|list| index_tensor(element, &[list.len()], &list));
        [Ok(y)].into_iter().chain(indices).take(results).collect()
    })
}

kernel!([UniqueOp, UniqueV2Op, UniqueWithCountsOp, UniqueWithCountsV2Op], |_, _, cx| unique(cx));

kernel!([ListDiffOp], |_, _, cx| {
    let ([x, y], element) = (cx.inputs()?, cx.result_element(1)?);
    let both = cx.concat(&[y, x], 0)?;
    cx.closure(&[x, both], Effect::Pure, move |inputs, host| {
        let (x, groups) = (&inputs[0], Groups::of(&inputs[1])?);
        let start = inputs[1].len() - x.len();
        let is_new = |&row: &usize| groups.firsts[groups.of_row[start + row] as usize] >= start;
        let rows: Vec<usize> = (0..x.len()).filter(is_new).collect();
        let places: Vec<i64> = rows.iter().map(|&row| row as i64).collect();
        Ok(vec![take_rows(x, 1, &rows, host)?, index_tensor(element, &[rows.len()], &places)?])
    })
});
