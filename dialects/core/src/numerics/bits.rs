//! The two counter-based generators of XLA, which give the bits that it gives.

use opsmith_engine::prelude::*;
use opsmith_engine::semantics::{Effect, Graph, TensorType, element_count, integer_like};

use super::philox::Philox;
use ElementType::{U32, U64};

/// A counter-based generator of random bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Generator {
    /// Threefry-2x32.
    ThreeFry,
    /// Philox-4x32.
    Philox,
}

/// The next state, and random bits. As `u64`, a state is a key and then a counter.
pub fn random_bits(
    graph: &mut Graph,
    generator: Generator,
    state: Node,
    element: ElementType,
    shape: &[usize],
) -> Nodes {
    let given = graph.type_of(state).clone();
    let Some(word) = integer_like(element, false) else {
        bail!("cannot generate {element} elements")
    };
    let (bytes, is_three_fry) =
        (given.count() * given.element.size(), generator == Generator::ThreeFry);
    let fits = matches!(given.element, U32 | U64) && (bytes == 16 || bytes == 24 && !is_three_fry);
    ensure!(fits, "{generator:?} cannot have a {given} as its state");
    let grouped = if given.element == U64 { vec![bytes / 8] } else { vec![bytes / 8, 2] };
    let words = graph.reshape(state, &grouped)?;
    let words = graph.bitcast(words, U64)?;
    let mut words =
        (0..bytes / 8).map(|at| graph.slice_axis(words, 0, at, 1)).collect::<Nodes>()?;

    let drawn = if word == U64 { U64 } else { U32 };
    let bits = if is_three_fry {
        three_fry(graph, &mut words, drawn, shape)?
    } else {
        philox(graph, &mut words, drawn, shape)?
    };
    let (bits, next) = (graph.convert(bits, word)?, graph.concat(&words, 0)?);
    let next = graph.bitcast(next, given.element)?;
    Ok(vec![graph.reshape(next, &given.shape)?, graph.bitcast(bits, element)?])
}

/// The low and the high half of `u64` elements.
fn halves(graph: &mut Graph, x: Node) -> Result<[Node; 2], Diagnostic> {
    let high = graph.map_number(ScalarOp::ShiftRightLogical, x, 32.0)?;
    Ok([graph.convert(x, U32)?, graph.convert(high, U32)?])
}

fn joined(graph: &mut Graph, low: Node, high: Node) -> Built {
    let (low, high) = (graph.convert(low, U64)?, graph.convert(high, U64)?);
    let high = graph.map_number(ScalarOp::ShiftLeft, high, 32.0)?;
    graph.map(ScalarOp::Or, &[low, high])
}

/// The next `count` values of a counter, which then moves past them.
fn advance(graph: &mut Graph, counter: &mut Node, count: usize) -> Built {
    let steps = graph.iota(U64, &[count], 0)?;
    let values = graph.add(*counter, steps)?;
    *counter = graph.map_number(ScalarOp::Add, *counter, count as f64)?;
    Ok(values)
}

/// Threefry-2x32 with 20 rounds (Salmon, Moraes, Dror and Shaw, 2011).
fn three_fry_blocks(
    graph: &mut Graph,
    state: &mut [Node],
    count: usize,
) -> Result<[Node; 2], Diagnostic> {
    const ROTATIONS: [[u8; 4]; 2] = [[13, 15, 26, 6], [17, 29, 16, 24]];
    let (key, counters) = (halves(graph, state[0])?, advance(graph, &mut state[1], count)?);
    let parity = graph.map(ScalarOp::Xor, &key)?;
    let keys = [key[0], key[1], graph.map_number(ScalarOp::Xor, parity, 0x1BD1_1BDA.into())?];
    let [low, high] = halves(graph, counters)?;
    let [mut a, mut b] = [graph.add(low, keys[0])?, graph.add(high, keys[1])?];
    for group in 1..=5 {
        for by in ROTATIONS[(group - 1) % 2] {
            a = graph.add(a, b)?;
            let up = graph.map_number(ScalarOp::ShiftLeft, b, by.into())?;
            let down = graph.map_number(ScalarOp::ShiftRightLogical, b, (32 - by).into())?;
            let rotated = graph.map(ScalarOp::Or, &[up, down])?;
            b = graph.map(ScalarOp::Xor, &[rotated, a])?;
        }
        let second = graph.map_number(ScalarOp::Add, keys[(group + 1) % 3], group as f64)?;
        [a, b] = [graph.add(a, keys[group % 3])?, graph.add(b, second)?];
    }
    Ok([a, b])
}

fn three_fry(graph: &mut Graph, state: &mut [Node], word: ElementType, shape: &[usize]) -> Built {
    if word == U64 {
        let [low, high] = three_fry_blocks(graph, state, element_count(shape)?)?;
        let bits = joined(graph, low, high)?;
        return graph.reshape(bits, shape);
    }
    // A block's two words are neighbours along the first even axis, or else along the longest.
    let mut sizes = if shape.is_empty() { vec![1] } else { shape.to_vec() };
    let longest = (0..sizes.len()).rev().max_by_key(|&axis| sizes[axis]);
    let axis = sizes.iter().position(|size| size % 2 == 0).or(longest).unwrap_or(0);
    let wanted = sizes[axis];
    sizes[axis] = wanted.div_ceil(2);
    let words = three_fry_blocks(graph, state, element_count(&sizes)?)?;
    let words = words.into_iter().map(|words| graph.reshape(words, &sizes)).collect::<Nodes>()?;
    let pairs = graph.stack(&words, axis + 1)?;
    sizes[axis] *= 2;
    let bits = graph.reshape(pairs, &sizes)?;
    let bits = graph.slice_axis(bits, axis, 0, wanted)?;
    graph.reshape(bits, shape)
}

/// The key stands in for a missing upper half of the counter.
fn philox(graph: &mut Graph, state: &mut [Node], word: ElementType, shape: &[usize]) -> Built {
    let (count, operands) =
        (element_count(shape)?, [state[0], state[1], *state.get(2).unwrap_or(&state[0])]);
    let (drawn, shape) = (count * word.size() / 4, Dims::from_slice(shape));
    let results =
        vec![TensorType::new(word, &shape), TensorType::new(U64, &[1]), TensorType::new(U64, &[1])];
    let results = graph.host(&operands, results, Effect::Pure, move |operands, host| {
        host.admit(word, &shape)?;
        let [key, low, high] = [0, 1, 2].map(|at| operands[at].item::<u64>().copied());
        let generator = Philox::new(key?, [low?, high?]);
        let mut words = generator.words();
        let bits = match word {
            U64 => Tensor::new(&shape, (0..count).map(|_| words.u64()).collect())?,
            _ => Tensor::new(&shape, generator.first_words(count))?,
        };
        let [low, high] = generator.skipping(drawn.div_ceil(4) as u64).counter_halves();
        Ok(vec![bits, Tensor::vector(vec![low]), Tensor::vector(vec![high])])
    })?;
    zip(&mut state[1..], &results[1..]).for_each(|(half, &next)| *half = next);
    Ok(results[0])
}
