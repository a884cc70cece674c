//! The edit distance between the sequences in sparse tensors.

use std::collections::BTreeMap;

use foldhash::HashMap;
use opsmith_engine::semantics::Effect;

use super::{Coordinates, same};
use crate::tf::prelude::*;
use crate::tf::rows::words;

/// For the elements of two tensors of one type, numbers that are equal where the elements are.
fn symbols(sides: [&Tensor; 2]) -> [Vec<u64>; 2] {
    let mut seen = HashMap::<&[u8], u64>::default();
    sides.map(|values| {
        let mut number = |bytes| {
            let next = seen.len() as u64;
            *seen.entry(bytes).or_insert(next)
        };
        words(values, 1).unwrap_or_else(|| match values.as_slice::<Vec<u8>>() {
            Ok(texts) => texts.iter().map(|text| number(&text[..])).collect(),
            Err(_) => values.bytes().chunks(values.element_type().size()).map(number).collect(),
        })
    })
}

kernel!([EditDistanceOp], |op, ir, cx| {
    let (operands, normalizes): ([Node; 6], _) = (cx.inputs()?, op.normalize(ir));
    ensure!(cx.element(operands[1]) != ElementType::Handle, "cannot compare handles");
    cx.closure(&operands, Effect::Pure, move |inputs, host| {
        let sizes =
            Vec::from_iter(zip(inputs[2].to_i64s()?, inputs[5].to_i64s()?).map(|(a, b)| a.max(b)));
        let shape = to_sizes(&sizes[..sizes.len() - 1], "the shape")?;
        let mut distances = vec![0.0_f32; host.admit(ElementType::F32, &shape)?];

        // By its place in the result, each guessed and true sequence of which one is not empty.
        let mut pairs = BTreeMap::<usize, [Vec<u64>; 2]>::new();
        for (side, symbols) in symbols([&inputs[1], &inputs[4]]).into_iter().enumerate() {
            let indices = Coordinates::of(&inputs[3 * side])?;
            let outer = |row: usize| &indices.at(row)[..shape.len()];
            for rows in indices.order().chunk_by(|&a, &b| same(outer(a), outer(b))) {
                let (index, mut place) = (indices.at(rows[0]), 0);
                for (&at, &size) in zip(index, shape.iter()) {
                    ensure!(
                        (0..size as i64).contains(&at),
                        "the index {index:?} is outside {sizes:?}"
                    );
                    place = place * size + at as usize;
                }
                pairs.entry(place).or_default()[side] =
                    rows.iter().map(|&row| symbols[row]).collect();
            }
        }
        for (place, [guess, truth]) in pairs {
            host.poll()?;
            let edits = strsim::generic_levenshtein(&guess, &truth) as f32;
            distances[place] = if normalizes { edits / truth.len() as f32 } else { edits };
        }
        Ok(vec![Tensor::new(&shape, distances)?])
    })
});
