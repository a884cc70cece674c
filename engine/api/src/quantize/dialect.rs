//! What a dialect tells the quantizer.

use opsmith_diagnostics::Diagnostic;
use opsmith_ir::{Builder, Elements, Ir, OpId, Type, Value};
use opsmith_tensor::scalar::ScalarOp;

/// Which of a dialect's ops are layers, and how it spells the arithmetic that rounds their operands.
///
/// A layer's op stays as it is. Its weights become `convert(integers) * scales`, and its input is rounded to bytes
/// and widened again. The planner finds the integers behind both, and multiplies those.
///
/// Register one as `dialect.with_extension(Box::new(it) as Box<dyn Quantizable>)`.
pub trait Quantizable: Send + Sync {
    /// The operands of `op` that may be its weights, the likeliest first. There are none unless it is a layer.
    fn weight_operands(&self, ir: &Ir, op: OpId) -> &'static [usize];

    /// What `op` does with weights of this shape in one of those operands. `None` if they do not suit it.
    fn layer(&self, ir: &Ir, op: OpId, operand: usize, shape: &[usize]) -> Option<Layer>;

    /// The function that `op` calls, if its spec cannot say so.
    fn call(&self, _ir: &Ir, _op: OpId) -> Option<Call> {
        None
    }

    /// Whether each result of `op` is the operand in its place, if its spec cannot say so.
    fn forwards(&self, _ir: &Ir, _op: OpId) -> bool {
        false
    }

    /// Builds a constant.
    fn constant(&self, b: &mut Builder<'_>, value: Elements) -> Result<Value, Diagnostic>;

    /// Builds `Convert`, `Abs`, `RoundEven`, `Add`, `Sub`, `Mul`, `Div`, `Min` or `Max`. The result has the shape of
    /// the first operand. A second broadcasts to that, as in NumPy.
    fn map(
        &self,
        b: &mut Builder<'_>,
        function: ScalarOp,
        operands: &[Value],
        element: Type,
    ) -> Result<Value, Diagnostic>;

    /// Builds the same elements in a static shape.
    fn reshape(&self, b: &mut Builder<'_>, x: Value, shape: &[i64]) -> Result<Value, Diagnostic>;

    /// Builds the greatest of `x` along `axes`, in a shape that [`map`](Self::map) takes beside `x`. No element is
    /// negative.
    fn greatest(&self, b: &mut Builder<'_>, x: Value, axes: &[i64]) -> Result<Value, Diagnostic>;
}

/// How an op uses its weights.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layer {
    /// Which kernels can serve it.
    pub kind: LayerKind,
    /// The axes of the weights along which one scale holds, such as those that are summed over. Blocks lie along
    /// the last of them.
    pub summed: Vec<usize>,
}

/// The kinds of [`Layer`]. The input of a product or a convolution is the other of its first two operands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LayerKind {
    /// One matrix multiplies all of the input.
    Product {
        /// The input's axes that are summed over. A negative one counts from the end.
        input_summed: Vec<i64>,
    },
    /// A convolution that sums over several channels.
    Convolution,
    /// One that gains nothing from an input of bytes, such as a lookup or a depthwise convolution.
    Other,
}

impl Layer {
    /// A product in Einstein's notation, of which operand 0 or 1 holds weights of this shape.
    pub fn of_einsum(equation: &str, operand: usize, shape: &[usize]) -> Option<Self> {
        let equation = equation.replace("...", ".").replace(' ', "");
        let (operands, result) = equation.split_once("->")?;
        let (first, second) = operands.split_once(',')?;
        let (own, other) = if operand == 0 { (first, second) } else { (second, first) };
        let unnamed = shape.len().checked_sub(own.chars().filter(|&it| it != '.').count())?;
        let labels = Vec::from_iter(own.replace('.', &".".repeat(unnamed)).chars());
        (labels.len() == shape.len()).then_some(())?;
        let is_summed = |label: char| label != '.' && !result.contains(label);
        let is_batched = std::iter::zip(&labels, shape)
            .any(|(&label, &size)| size > 1 && !is_summed(label) && other.contains(label));
        let input_summed = other.char_indices().filter(|it| is_summed(it.1)).map(|(at, _)| {
            at as i64 - if other[..at].contains('.') { other.len() as i64 } else { 0 }
        });
        let input_summed = Vec::from_iter(input_summed);
        let kind = match is_batched || input_summed.is_empty() {
            true => LayerKind::Other,
            false => LayerKind::Product { input_summed },
        };
        Some(Self { kind, summed: (0..shape.len()).filter(|&it| is_summed(labels[it])).collect() })
    }

    /// A convolution whose filter has this shape, with its input and output channels on these axes.
    pub fn of_convolution(shape: &[usize], inputs: usize, outputs: usize) -> Option<Self> {
        let kind = if *shape.get(inputs)? > 1 { LayerKind::Convolution } else { LayerKind::Other };
        let taps = (0..shape.len()).filter(|axis| ![inputs, outputs].contains(axis));
        Some(Self { kind, summed: taps.chain([inputs]).collect() })
    }

    /// A layer of the kind [`Other`](LayerKind::Other), with a scale for each index along `channels`.
    pub fn with_channels(shape: &[usize], channels: &[usize]) -> Self {
        let summed = (0..shape.len()).filter(|axis| !channels.contains(axis)).collect();
        Self { kind: LayerKind::Other, summed }
    }
}

/// A call whose operands are the last arguments of its function.
#[derive(Clone, Copy, Debug)]
pub struct Call {
    /// The function.
    pub function: OpId,
    /// What the program asks for the layers in it.
    pub request: Option<Request>,
}

/// A method that a program names for some of its layers. It counts for more than the quantizer's settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Request {
    /// They stay in `f32`.
    Unchanged,
    /// Only their weights become bytes.
    Weights {
        /// Whether each channel has a scale of its own.
        by_channel: bool,
    },
    /// Their inputs become bytes too, in ranges that calibration finds.
    StaticRanges,
}
