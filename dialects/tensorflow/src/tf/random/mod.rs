//! Random numbers.

pub(crate) mod call_sites;
mod distribution;

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Mutex, PoisonError};

use opsmith_engine::semantics::{Effect, Host, TensorType};

use self::distribution::{Distribution, WORDS_PER_DRAW, categorical, normals_from, permutation};
use super::prelude::*;
use opsmith_core::numerics::philox::Philox;

const PHILOX: i32 = 1;
const ANY_ALGORITHM: i32 = 3;

/// The generator of each stateful op that has run.
#[derive(Default)]
struct Generators(Mutex<HashMap<OpId, Philox>>);

/// Where an op gets its generator.
#[derive(Clone, Copy)]
enum Source {
    /// It has its own, with these seeds.
    Own(OpId, [i64; 2]),
    /// The operand at this index is a seed.
    Seed(usize),
    /// Its second, third and fourth operands are a key, a counter and an algorithm.
    Key,
}

macro_rules! own {
    ($op:expr, $ir:expr) => {
        Source::Own($op.id(), [$op.seed($ir), $op.seed2($ir)])
    };
}

fn check_algorithm(algorithm: &Tensor) -> Result<(), Diagnostic> {
    let number = *algorithm.item::<i32>()?;
    ensure!(
        matches!(number, PHILOX | ANY_ALGORITHM),
        "has only algorithm 1, Philox, but `alg` is {number}"
    );
    Ok(())
}

impl Source {
    fn effect(self) -> Effect {
        if matches!(self, Self::Own(..)) { Effect::Stateful } else { Effect::Pure }
    }

    /// The generator for one run. An op's own then moves on by `blocks`.
    fn generator(
        self,
        operands: &[Tensor],
        blocks: u64,
        host: &dyn Host,
    ) -> Result<Philox, Diagnostic> {
        match self {
            Self::Own(op, seeds) => {
                let all = host.state().get::<Generators>();
                let mut all = all.0.lock().unwrap_or_else(PoisonError::into_inner);
                let own = all.entry(op).or_insert_with(|| {
                    let by_chance = |_| RandomState::new().hash_one(op);
                    let [key, high] = if seeds == [0, 0] {
                        seeds.map(by_chance)
                    } else {
                        seeds.map(|it| it as u64)
                    };
                    Philox::new(key, [0, high])
                });
                Ok(std::mem::replace(own, own.skipping(blocks)))
            }
            Self::Seed(index) => {
                let seed = operands[index].to_i64s()?;
                Ok(Philox::from_seed([seed[0] as u64, seed[1] as u64]))
            }
            Self::Key => {
                check_algorithm(&operands[3])?;
                let &[low, high, ..] = operands[2].as_slice::<u64>()? else {
                    bail!("`counter` must have 2 numbers, but has {}", operands[2].len());
                };
                Ok(Philox::new(*operands[1].item()?, [low, high]))
            }
        }
    }
}

/// Lowers an op whose one result `make` gives, and whose own generator moves on by `blocks`.
fn lower_draw(
    cx: &mut Lowering<'_>,
    (source, blocks): (Source, u64),
    ty: TensorType,
    make: impl Fn(Philox, &TensorType, &[Tensor]) -> Result<Tensor, Diagnostic> + Send + Sync + 'static,
) -> Result<Node, Diagnostic> {
    let operands = cx.operands(cx.ir().operands(cx.op()))?;
    let results =
        cx.host(&operands, vec![ty.clone()], source.effect(), move |operands, host| {
            host.admit(ty.element, &ty.shape)?;
            Ok(vec![make(source.generator(&operands, blocks, host)?, &ty, &operands)?])
        })?;
    Ok(results[0])
}

fn draw(
    cx: &mut Lowering<'_>,
    source: Source,
    distribution: Distribution,
) -> Result<Node, Diagnostic> {
    let ty = cx.result_type(0)?;
    let blocks = (ty.count() as u64).wrapping_mul(WORDS_PER_DRAW);
    let fill = move |generator, ty: &_, operands: &_| distribution.fill(generator, ty, operands);
    if !matches!(distribution, Distribution::Normal) {
        return lower_draw(cx, (source, blocks), ty, fill);
    }
    let pairs = TensorType::new(ty.element.widened(), &[ty.count().div_ceil(2), 2]);
    let pairs = lower_draw(cx, (source, blocks), pairs, fill)?;
    let normals = normals_from(cx, pairs)?;
    let normals = cx.slice_axis(normals, 0, 0, ty.count())?;
    let normals = cx.reshape(normals, &ty.shape)?;
    cx.convert(normals, ty.element)
}

kernel!([RandomUniformOp], |op, ir, cx| draw(cx, own!(op, ir), Distribution::Uniform));
kernel!([RandomStandardNormalOp], |op, ir, cx| draw(cx, own!(op, ir), Distribution::Normal));
kernel!([TruncatedNormalOp], |op, ir, cx| draw(cx, own!(op, ir), Distribution::TruncatedNormal));
kernel!([RandomUniformIntOp], |op, ir, cx| draw(cx, own!(op, ir), Distribution::Between));

kernel!([StatelessRandomUniformOp, StatelessRandomUniformFullIntOp], |_, _, cx| {
    draw(cx, Source::Seed(1), Distribution::Uniform)
});
kernel!([StatelessRandomNormalOp], |_, _, cx| draw(cx, Source::Seed(1), Distribution::Normal));
kernel!([StatelessTruncatedNormalOp], |_, _, cx| draw(
    cx,
    Source::Seed(1),
    Distribution::TruncatedNormal
));
kernel!([StatelessRandomUniformIntOp], |_, _, cx| draw(cx, Source::Seed(1), Distribution::Between));

kernel!([StatelessRandomUniformV2Op, StatelessRandomUniformFullIntV2Op], |_, _, cx| {
    draw(cx, Source::Key, Distribution::Uniform)
});
kernel!([StatelessRandomNormalV2Op], |_, _, cx| draw(cx, Source::Key, Distribution::Normal));
kernel!([StatelessTruncatedNormalV2Op], |_, _, cx| draw(
    cx,
    Source::Key,
    Distribution::TruncatedNormal
));
kernel!([StatelessRandomUniformIntV2Op], |_, _, cx| draw(cx, Source::Key, Distribution::Between));

fn draw_classes(cx: &mut Lowering<'_>, source: Source) -> Result<Node, Diagnostic> {
    let ty = cx.result_type(0)?;
    let words = (ty.shape[0] * ty.shape[1].next_multiple_of(4) * 2) as u64;
    let reserved = (source, words.wrapping_mul(WORDS_PER_DRAW));
    lower_draw(cx, reserved, ty, |generator, ty, operands| categorical(generator, &operands[0], ty))
}

kernel!([MultinomialOp], |op, ir, cx| draw_classes(cx, own!(op, ir)));
kernel!([StatelessMultinomialOp], |_, _, cx| draw_classes(cx, Source::Seed(2)));

fn shuffle(cx: &mut Lowering<'_>, source: Source, value: Value) -> Result<Node, Diagnostic> {
    let value = cx.operand(value)?;
    if cx.type_of(value).count() <= 1 {
        return Ok(value);
    }
    let count = cx.shape(value)[0];
    let (reserved, ty) =
        ((source, (count as u64 - 1).div_ceil(4)), TensorType::new(ElementType::I64, &[count]));
    let order =
        lower_draw(cx, reserved, ty, move |generator, _, _| Ok(permutation(generator, count)))?;
    cx.take(value, order, 0, 0, OutOfRange::Fail)
}

kernel!([RandomShuffleOp], |op, ir, cx| shuffle(cx, own!(op, ir), op.value(ir)));
kernel!([StatelessShuffleOp], |op, ir, cx| shuffle(cx, Source::Key, op.value(ir)));

kernel!([StatelessRandomGetKeyCounterOp, StatelessRandomGetKeyCounterAlgOp], |op, ir, cx| {
    let (seed, count) = (cx.inputs::<1>()?, ir.results(op.id()).len());
    cx.closure(&seed, Effect::Pure, move |seed, host| {
        let generator = Source::Seed(0).generator(&seed, 0, host)?;
        let (key, counter) = (vec![generator.key], generator.counter_halves().to_vec());
        Ok([Tensor::vector(key), Tensor::vector(counter), Tensor::scalar(PHILOX)][..count].to_vec())
    })
});

kernel!([RngReadAndSkipOp], |_, _, cx| {
    let inputs = cx.inputs::<3>()?;
    cx.closure(&inputs, Effect::Stateful, |inputs, _| {
        check_algorithm(&inputs[1])?;
        let blocks = inputs[2].item::<u64>()?.wrapping_mul(WORDS_PER_DRAW);
        let Some(variable) =
            inputs[0].item::<opsmith_engine::Handle>()?.get::<opsmith_engine::semantics::Cell>()
        else {
            bail!("needs a variable as its resource");
        };
        let mut content = variable.lock();
        let Some(state) = content.as_mut() else {
            bail!("reads the variable `{}`, which was never assigned", variable.name());
        };
        let (found, is_vector) = (TensorType::of(state), state.rank() == 1);
        let (Ok([low, high, key, ..]), true) = (state.as_mut_slice::<i64>(), is_vector) else {
            bail!("needs a vector of 3 or more i64 as the generator's state, but has a {found}");
        };
        let before = Tensor::vector(vec![*low, *high, *key]);
        let moved = Philox::new(0, [*low as u64, *high as u64]).skipping(blocks);
        [*low, *high] = moved.counter_halves().map(|half| half as i64);
        Ok(vec![before])
    })
});
