//! Computes operations on constants while the plan is made. Whatever fails is left for run time,
//! where it may never be reached.

use opsmith_tensor::primitive::{Effect, Graph, Node, Primitive, TensorType};
use opsmith_tensor::{Shelf, Tensor};
use smallvec::SmallVec;

use super::builder::Builder;
use crate::key::{Key, Plain};
use crate::plain::apply_to_tensors;
use crate::plan::Context;
use crate::strided::{Strided, base_of, row_major};
use crate::{Machine, Options, Plan};

/// A fold may make a tensor of this many elements out of nothing, or else twice what it reads.
pub(super) const FREE_ELEMENTS: usize = 1 << 18;

/// A folded tensor up to this size is kept. A larger one is computed again if it is ever needed again.
const KEPT_BYTES: usize = 64 << 10;

/// The longest chain of folds that may be computed again, which bounds the recursion.
const DEEPEST_RESTORE: usize = 24;

/// A constant, and the read of it that is an operand.
type Argument = (Tensor, Strided);

/// The elements that `read` takes from `value`, unless they exceed the memory limit.
pub(crate) fn materialize(value: &Tensor, read: &Strided, cx: Context<'_>) -> Option<Tensor> {
    if read.is_contiguous() {
        return value.part(read.offset, &read.shape).ok();
    }
    let result = TensorType::new(value.element_type(), &read.shape);
    let shape = opsmith_tensor::Dims::from_slice(value.shape());
    let whole = Strided { base: read.base, offset: 0, strides: row_major(&shape), shape };
    folded(&Primitive::View(read.view()), &[(value.clone(), whole)], &result, cx)
}

/// The result of `primitive`, from the store unless it is small or its operands have no identity.
fn folded(
    primitive: &Primitive,
    arguments: &[Argument],
    result: &TensorType,
    cx: Context<'_>,
) -> Option<Tensor> {
    let limit = cx.host.memory_limit();
    let bytes = result.admit(limit).ok()? * result.element.size();
    for (value, read) in arguments.iter().filter(|(_, read)| !read.is_contiguous()) {
        TensorType::new(value.element_type(), &read.shape).admit(limit).ok()?;
    }
    let is_dense = matches!(
        primitive,
        Primitive::Contract(_) | Primitive::Convolve(_) | Primitive::Window { .. }
    );
    let compute = || match is_dense {
        true => run_alone(primitive, spelt_out(cx.machine, arguments)?, result, cx),
        false => apply(cx.machine, primitive, arguments, result),
    };
    let values = || arguments.iter().map(|(value, _)| value);
    let is_small =
        |value: &Tensor| value.element_type().is_plain() && value.byte_len() <= Shelf::SMALL;
    let is_trifle = bytes <= Shelf::SMALL && values().all(is_small);
    if is_trifle || !values().all(|value| is_small(value) || value.shelf().is_some()) {
        return compute();
    }
    let key = arguments.iter().fold(Key::of(("folded", result)), |key, (value, read)| {
        key.and_tensor(value).and((read.offset, &read.shape, &read.strides))
    });
    let depth = 1 + values().filter_map(Tensor::shelf).map(Shelf::depth).max().unwrap_or(0);
    let mut fresh = None;
    let found = cx.holdings.get(key.and(Plain(primitive)), || {
        let value = compute()?;
        if bytes <= Shelf::SMALL {
            return Some((value, bytes));
        }
        let value = value.shelved(depth);
        if bytes > KEPT_BYTES && !is_dense && depth <= DEEPEST_RESTORE {
            // Only the builder holds it, so a chain of folds keeps few at a time.
            fresh.insert(value.leased()).bytes();
            let arguments: Vec<_> =
                arguments.iter().map(|(x, read)| (x.leased(), read.clone())).collect();
            let (machine, primitive, result) =
                (cx.machine.serial(), primitive.clone(), result.clone());
            value.shelf()?.retire(Box::new(move || {
                apply(&machine, &primitive, &arguments, &result).expect("it was computed before")
            }));
        }
        Some((value, bytes))
    })?;
    Some(fresh.unwrap_or_else(|| found.value.leased()))
}

fn spelt_out(machine: &Machine, arguments: &[Argument]) -> Option<Vec<Tensor>> {
    let one = |(value, read): &Argument| {
        if read.is_contiguous() {
            return value.leased().part(read.offset, &read.shape).ok();
        }
        let result = TensorType::new(value.element_type(), &read.shape);
        apply_to_tensors(machine, &Primitive::View(read.view()), vec![value.leased()], &result).ok()
    };
    arguments.iter().map(one).collect()
}

fn apply(
    machine: &Machine,
    primitive: &Primitive,
    arguments: &[Argument],
    result: &TensorType,
) -> Option<Tensor> {
    apply_to_tensors(machine, primitive, spelt_out(machine, arguments)?, result).ok()
}

fn run_alone(
    primitive: &Primitive,
    arguments: Vec<Tensor>,
    result: &TensorType,
    cx: Context<'_>,
) -> Option<Tensor> {
    let mut graph = Graph::default();
    let inputs: Vec<Node> = arguments.iter().map(|x| graph.input(TensorType::of(x))).collect();
    let output = graph.push_one(primitive.clone(), &inputs, result.clone());
    graph.set_outputs(vec![output]);
    let plan = Plan::new(graph, cx.machine, cx.host, Options::QUICK).ok()?;
    plan.run(arguments, cx.host).ok()?.pop()
}

impl Builder<'_> {
    /// The operation's value as a constant, if its operands are known and it is not too large.
    pub fn fold(
        &mut self,
        primitive: &Primitive,
        operands: &[Node],
        result: &TensorType,
    ) -> Option<Node> {
        // A view of a constant costs nothing, and its reader may want the strides.
        if matches!(primitive, Primitive::View(_)) && self.value(operands[0]).is_some() {
            return None;
        }
        let arguments = self.arguments(operands, std::slice::from_ref(result))?;
        Some(self.constant(folded(primitive, &arguments, result, self.cx)?))
    }

    /// [`fold`](Self::fold) for a `Host`.
    pub fn fold_closure(
        &mut self,
        primitive: &Primitive,
        operands: &[Node],
        results: &[TensorType],
    ) -> Option<SmallVec<[Node; 2]>> {
        let Primitive::Host { function, effect: Effect::Pure } = primitive else { return None };
        let limit = self.cx.host.memory_limit();
        if !self.cx.optimize || results.iter().any(|result| result.admit(limit).is_err()) {
            return None;
        }
        let arguments = self.arguments(operands, results)?;
        let arguments =
            arguments.iter().map(|(value, read)| materialize(&value.leased(), read, self.cx));
        let values = function.call(arguments.collect::<Option<_>>()?, self.cx.host).ok()?;
        let as_declared = values.len() == results.len()
            && results.iter().zip(&values).all(|(result, value)| result.describes(value));
        as_declared.then(|| values.into_iter().map(|value| self.constant(value)).collect())
    }

    /// Whether a check of `holds` cannot fail.
    pub fn always_holds(&self, holds: Node) -> bool {
        let all_true = |(value, _): (&Tensor, Strided)| !value.bytes().contains(&0);
        self.graph.type_of(holds).count() == 0 || self.known(holds).is_some_and(all_true)
    }

    /// The values of `operands`, if all are known and neither they nor `results` are much larger
    /// than the data behind them.
    fn arguments(
        &self,
        operands: &[Node],
        results: &[TensorType],
    ) -> Option<SmallVec<[Argument; 2]>> {
        operands
            .iter()
            .all(|&operand| self.value(base_of(&self.graph, operand)).is_some())
            .then_some(())?;
        let known: SmallVec<[_; 2]> =
            operands.iter().map(|&operand| self.known(operand)).collect::<Option<_>>()?;
        let stored = known.iter().map(|(value, read)| read.distinct().min(value.len()));
        let most = FREE_ELEMENTS.max(2 * stored.sum::<usize>());
        let counts = known.iter().map(|(_, read)| read.count());
        if counts.chain(results.iter().map(TensorType::count)).any(|count| count > most) {
            return None;
        }
        Some(known.into_iter().map(|(value, read)| (value.clone(), read)).collect())
    }
}
