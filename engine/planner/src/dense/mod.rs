//! Contractions, convolutions and windows, with what fuses into them.
//!
//! Each becomes a [`Layer`], which reads through the views and pads in front of it, and takes the
//! ops that follow it into its epilogue. A depthwise or pooling layer may then share one step with
//! the convolutions on either side of it.

mod activation;
mod chain;
mod contract;
mod convolve;
mod epilogue;
mod kernel;
mod narrow;
mod pack;
mod source;

use opsmith_kernels::convolve::{Convolver, Pooling};
use opsmith_kernels::gemm::Batched;
use opsmith_kernels::{Sliding, convolve::Geometry};
use opsmith_tensor::primitive::{Node, Primitive, Reducer};
use opsmith_tensor::{ElementType, Tensor};
use smallvec::{SmallVec, smallvec};

use self::epilogue::EpilogueOps;
use self::narrow::Narrowing;
use self::source::{Source, Weights};
use crate::fusion::Fusion;

/// One contraction, convolution or window, and all that its kernel does besides.
struct Layer {
    /// That of its output.
    element: ElementType,
    method: Method,
    /// What `method` reads at run time.
    sources: SmallVec<[Source; 2]>,
    /// The second operand, if it is a constant that is to be packed.
    weights: Option<Weights>,
    narrow: Option<Narrowing>,
    epilogue: EpilogueOps,
    output: Node,
    /// Its operations, the one that it is named for first.
    covered: SmallVec<[usize; 8]>,
    label: String,
    flops: u64,
}

/// The kernel of a layer. Unless it is a narrow one, the 16-bit floats are widened for it.
enum Method {
    Products(Batched),
    /// A few rows times a table of bytes, as it lies.
    Scores(Batched),
    Convolution(Convolver),
    Pooling(Pooling),
    PlainProducts(Batched),
    PlainConvolution(Geometry),
    PlainWindows(Reducer, Sliding),
}

/// Gives a step for every free `Contract`, `Convolve` and `Window`.
pub(crate) fn claim(fusion: &mut Fusion<'_>) {
    let mut layers = Vec::new();
    for (position, operation) in fusion.graph.operations().iter().enumerate() {
        layers.push(Box::new(match &operation.primitive {
            _ if !fusion.is_free(position) => continue,
            Primitive::Contract(contraction) => contract::layer(fusion, position, contraction),
            Primitive::Convolve(convolution) => convolve::layer(fusion, position, convolution),
            Primitive::Window { reducer, axes } => {
                convolve::window(fusion, position, *reducer, axes)
            }
            _ => continue,
        }));
    }
    if fusion.optimize && !layers.is_empty() {
        // What one layer does while it reads its input is not free for another's epilogue.
        let mut taken = vec![false; fusion.graph.operations().len()];
        let bypassed = narrow::settle(fusion, &mut layers);
        layers
            .iter()
            .flat_map(|layer| &layer.covered)
            .chain(&bypassed)
            .for_each(|&position| taken[position] = true);
        for layer in &mut layers {
            if layer.element == ElementType::F32 || layer.gives_integers() {
                epilogue::extend(fusion, layer, &taken);
            }
            if layer.element == ElementType::F32 {
                activation::extend(fusion, layer, &taken);
            }
            layer.covered.iter().for_each(|&position| taken[position] = true);
        }
    }
    let mut groups = chain::group(fusion, layers);
    // Weights are packed in the order of their use, so that prefetching runs on into the next.
    groups
        .sort_by_cached_key(|group| group.layers().flat_map(|layer| &layer.covered).max().copied());
    for group in groups {
        let covered: Vec<_> = group.layers().flat_map(|layer| &layer.covered).copied().collect();
        let step = kernel::step(fusion, group);
        fusion.add(step, &covered);
    }
}

impl Layer {
    fn new(
        fusion: &Fusion<'_>,
        position: usize,
        method: Method,
        label: String,
        depth: usize,
    ) -> Self {
        let output = fusion.result(position);
        let each =
            if matches!(method, Method::Pooling(_) | Method::PlainWindows(..)) { 1 } else { 2 };
        let count = fusion.graph.type_of(output).count() as u64;
        Self {
            element: fusion.graph.element(output),
            method,
            sources: SmallVec::new(),
            weights: None,
            narrow: None,
            epilogue: EpilogueOps::default(),
            output,
            covered: smallvec![position],
            label,
            flops: count.saturating_mul(depth as u64).saturating_mul(each),
        }
    }

    /// Whether a narrow kernel gives its sums as they are.
    fn gives_integers(&self) -> bool {
        self.narrow.is_some() && self.element == ElementType::I32
    }

    /// Makes its kernel a narrow one.
    fn narrowed(&mut self, narrow: Option<Narrowing>) {
        let factor = narrow.as_ref().and_then(|it| it.factor);
        self.epilogue.scale = factor
            .zip(self.channels())
            .map(|(factor, channels)| Tensor::vector(vec![factor; channels]));
        self.narrow = narrow;
    }

    /// Whether its kernel adds a residual in its registers.
    fn takes_addend(&self) -> bool {
        match &self.method {
            Method::Convolution(convolver) => !convolver.is_depthwise(),
            method => matches!(method, Method::Products(_) | Method::Scores(_)),
        }
    }

    /// The length of the result's rows, if its kernel has an epilogue.
    fn channels(&self) -> Option<usize> {
        match &self.method {
            Method::Products(sizes) | Method::Scores(sizes) => Some(sizes.columns),
            Method::Convolution(convolver) => Some(convolver.geometry().channels_out()),
            Method::Pooling(pooling) => Some(pooling.channels()),
            _ => None,
        }
    }
}

/// `sizes` with an `x` between them.
fn crossed(sizes: impl IntoIterator<Item = usize>) -> String {
    sizes.into_iter().map(|size| size.to_string()).collect::<Vec<_>>().join("x")
}
