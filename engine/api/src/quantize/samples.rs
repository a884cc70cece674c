//! The representative inputs: their checks, and the few that are kept for measuring errors.

use std::iter::zip;

use opsmith_diagnostics::{Diagnostic, ensure};
use opsmith_tensor::Tensor;

use crate::{Function, Port};

/// At most this many calls are kept, and fewer if they take more than this many bytes.
const MOST_KEPT: usize = 8;
const MOST_KEPT_BYTES: usize = 256 << 20;

/// The inputs of one call, or of several that are stacked along a first axis.
#[derive(Clone, Debug, Default)]
pub struct Sample {
    /// Each with its name. Those with none fill the places that the others leave.
    pub inputs: Vec<(Option<String>, Tensor)>,
    /// What messages call it, such as its file. By default that is its number.
    pub label: Option<String>,
}

/// A [`Sample`], inputs in order or by name, or the `Result` of reading one of those.
pub trait IntoSample {
    /// The sample, or why there is none.
    fn into_sample(self) -> Result<Sample, Diagnostic>;
}

impl IntoSample for Sample {
    fn into_sample(self) -> Result<Sample, Diagnostic> {
        Ok(self)
    }
}

impl IntoSample for Vec<Tensor> {
    fn into_sample(self) -> Result<Sample, Diagnostic> {
        Ok(Sample { inputs: self.into_iter().map(|it| (None, it)).collect(), label: None })
    }
}

impl<N: Into<String>> IntoSample for Vec<(N, Tensor)> {
    fn into_sample(self) -> Result<Sample, Diagnostic> {
        let inputs = self.into_iter().map(|(name, it)| (Some(name.into()), it)).collect();
        Ok(Sample { inputs, label: None })
    }
}

impl<S: IntoSample> IntoSample for Result<S, Diagnostic> {
    fn into_sample(self) -> Result<Sample, Diagnostic> {
        self?.into_sample()
    }
}

impl Sample {
    /// The inputs of each call in it, in order.
    pub(super) fn calls(self, function: &Function) -> Result<Vec<Vec<Tensor>>, Diagnostic> {
        let (inputs, ports) = (function.arrange(self.inputs)?, function.inputs());
        for (port, input) in zip(ports, &inputs).filter(|it| it.1.element_type().is_float()) {
            let has_nan = input.to_f64s()?.into_iter().any(f64::is_nan);
            ensure!(!has_nan, "input `{}` holds NaN", port.name());
        }
        let mut arrays = inputs.iter().filter(|input| input.rank() > 0).peekable();
        ensure!(
            arrays.peek().is_none() || !arrays.all(Tensor::is_empty),
            "all its arrays are empty"
        );
        let stacks: Option<Vec<_>> =
            zip(ports, &inputs).map(|(port, it)| stack(port, it)).collect();
        let agree = |stacks: &Vec<(usize, _)>| {
            stacks.len() == inputs.len().max(1) && stacks.iter().all(|it| it.0 == stacks[0].0)
        };
        let Some(stacks) = stacks.filter(agree) else { return Ok(vec![inputs]) };
        let call = |index: usize| {
            let part = |(input, (count, shape)): (&Tensor, &(usize, Vec<usize>))| {
                input.part(index * (input.len() / count), shape)
            };
            zip(&inputs, &stacks).map(part).collect()
        };
        (0..stacks[0].0).map(call).collect()
    }
}

/// How many values of `port` lie in `input`, and their shape. It holds several if it has one more axis, or if its
/// first size is a multiple of a fixed one.
fn stack(port: &Port, input: &Tensor) -> Option<(usize, Vec<usize>)> {
    let (declared, (&first, rest)) = (port.ty().shape()?, input.shape().split_first()?);
    let (count, shape) = if declared.len() == rest.len() {
        (first, rest.to_vec())
    } else {
        let batch = usize::try_from(*declared.first()?).ok().filter(|&it| it > 0)?;
        first.is_multiple_of(batch).then(|| (first / batch, [&[batch], rest].concat()))?
    };
    crate::semantics::Shape::of_type(port.ty()).admits(&shape).then_some((count, shape))
}

/// A call with the results of the original program.
pub(super) struct Example {
    pub inputs: Vec<Tensor>,
    pub outputs: Vec<Tensor>,
}

/// Keeps a few calls, evenly spaced among any number.
#[derive(Default)]
pub(super) struct Examples {
    pub kept: Vec<Example>,
    /// How many have been offered.
    pub count: usize,
    /// How often every other one has been dropped.
    halvings: u32,
}

impl Examples {
    pub fn offer(&mut self, example: Example) {
        if self.count.is_multiple_of(1 << self.halvings) {
            self.kept.push(example);
        }
        self.count += 1;
        let tensors = self.kept.iter().flat_map(|it| it.inputs.iter().chain(&it.outputs));
        let is_large = tensors.map(Tensor::byte_len).sum::<usize>() > MOST_KEPT_BYTES;
        if self.kept.len() > if is_large { 1 } else { MOST_KEPT } {
            self.kept = std::mem::take(&mut self.kept).into_iter().step_by(2).collect();
            self.halvings += 1;
        }
    }
}
