//! Which layers run depth-first in one step.

use opsmith_kernels::Caches;
use opsmith_tensor::ElementType;

use super::source::Access;
use super::{Layer, Method};
use crate::fusion::Fusion;

/// The layers of a step. If there are several, they make a
/// [`LayerChain`](opsmith_kernels::convolve::LayerChain).
pub(super) struct ChainedLayers {
    pub first: Option<Box<Layer>>,
    pub middle: Box<Layer>,
    pub last: Option<Box<Layer>>,
}

impl ChainedLayers {
    pub fn layers(&self) -> impl DoubleEndedIterator<Item = &Layer> {
        self.first.iter().chain([&self.middle]).chain(&self.last).map(Box::as_ref)
    }
}

/// Joins each layer that keeps its channels apart with the convolutions on either side of it, where
/// what lies between them would crowd the cache and their weights do not.
#[expect(clippy::vec_box, reason = "a layer is large, and is moved several times in each planning")]
pub(super) fn group(fusion: &Fusion<'_>, layers: Vec<Box<Layer>>) -> Vec<ChainedLayers> {
    let alone = |middle| ChainedLayers { first: None, middle, last: None };
    if !fusion.optimize || layers.len() < 2 {
        return layers.into_iter().map(alone).collect();
    }
    let mut owners = vec![None; fusion.graph.operations().len()];
    for (index, layer) in layers.iter().enumerate() {
        layer.covered.iter().for_each(|&position| owners[position] = Some(index));
    }
    let mut layers: Vec<_> = layers.into_iter().map(Some).collect();
    let mut groups = Vec::new();
    for index in 0..layers.len() {
        let Some(middle) = layers[index].take_if(|layer| can_be_middle(layer)) else { continue };
        let producer = owners[fusion.graph.position(middle.sources[0].node)];
        let first = producer.and_then(|index| {
            layers[index]
                .take_if(|first| can_be_first(first) && joins(fusion, first, &middle, false))
        });
        let consumer = fusion.sole_user(middle.output).and_then(|position| owners[position]);
        let last = consumer.and_then(|index| {
            layers[index]
                .take_if(|last| can_be_last(last) && joins(fusion, &middle, last, first.is_some()))
        });
        groups.push(ChainedLayers { first, middle, last });
    }
    groups.extend(layers.into_iter().flatten().map(alone));
    groups
}

fn can_be_first(layer: &Layer) -> bool {
    matches!(&layer.method, Method::Convolution(convolver) if convolver.is_direct() && layer.weights.is_some())
        && matches!(layer.sources[0].access, Access::Run(_))
}

fn can_be_middle(layer: &Layer) -> bool {
    match &layer.method {
        _ if layer.element != ElementType::F32 => false,
        Method::Convolution(convolver) => convolver.is_depthwise() && layer.weights.is_some(),
        Method::Pooling(_) => true,
        _ => false,
    }
}

fn can_be_last(layer: &Layer) -> bool {
    matches!(&layer.method, Method::Convolution(convolver) if convolver.is_pointwise() && layer.weights.is_some())
}

/// Whether `from` should hand its rows straight to `to`. A chain that `exists` takes any size.
fn joins(fusion: &Fusion<'_>, from: &Layer, to: &Layer, exists: bool) -> bool {
    let (between, l2) = (fusion.graph.type_of(from.output), Caches::get().l2 / size_of::<f32>());
    // The operations after the layer's own are its epilogue, which would need all of the tensor.
    let readers: Vec<usize> =
        to.covered.iter().copied().filter(|&at| at <= to.covered[0]).collect();
    let is_private = fusion.is_read_only_by(from.output, &readers)
        && to.sources[0].node == from.output
        && to.sources[0].is_whole(fusion);
    let channels_in = match &to.method {
        Method::Convolution(convolver) => Some(convolver.geometry().channels_in()),
        _ => to.channels(),
    };
    let weights = [from, to].into_iter().flat_map(|layer| &layer.weights);
    let fits = weights.map(|weights| weights.packed_bytes()).sum::<usize>() <= Caches::get().l2 / 4;
    is_private && channels_in == from.channels() && fits && (exists || between.count() > l2 / 4)
}
