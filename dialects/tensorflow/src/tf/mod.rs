//! TensorFlow's ops.

// Each file has the hooks of the spec of its name in `generated/specs/tf`.

mod arrays;
mod audio;
pub(crate) mod build;
#[cfg(feature = "images")]
mod codec;
mod control;
mod ctc;
pub(crate) mod device;
mod fft;
mod gather;
mod handles;
mod hlo;
mod inference;
mod layers;
#[cfg(not(all(feature = "images", feature = "text")))]
mod left_out;
mod linalg;
mod list;
mod lookup;
mod parsing;
mod patterns;
mod quantize;
pub(crate) mod random;
mod range;
mod reduction;
mod rows;
mod search;
mod segment;
mod slice;
#[cfg(feature = "import")]
mod snapshot;
mod sparse;
mod string;
mod suppression;
mod tensor_array;
mod traits;
pub(super) mod types;
mod value;
mod variable;
mod warp;
pub(crate) mod xla;

use opsmith_engine::ir::Dialect;
use opsmith_engine::passes::AnyPass;
use opsmith_engine::passes::analysis::{IrregularFlows, Speculation, Subtypes};
use opsmith_engine::program::Frontend;
use opsmith_engine::quantize::Quantizable;
pub use opsmith_generated::tf::*;

pub use self::device::{Feeds, Sharding, set_infeed_layouts};
pub use self::inference::infer_shapes;
pub use self::layers::quantize_weights;
#[cfg(feature = "import")]
pub(crate) use self::snapshot::snapshot;
use crate::frontend::TensorFlow;

/// What every file of these hooks uses.
mod prelude {
    pub(super) use opsmith_generated::tf::*;

    pub(super) use super::Hooks;
    pub(super) use opsmith_engine::prelude::*;
}

struct Hooks;

/// The `tf` dialect. As in TensorFlow, an op that it does not list is accepted, but cannot run.
pub fn dialect() -> Dialect {
    Tf::dialect::<Hooks>()
        .allowing_unknown_ops()
        .with_extension(Box::new(TensorFlow) as Box<dyn Frontend>)
        .with_extension(Box::new(layers::Layers) as Box<dyn Quantizable>)
        .with_extension(IrregularFlows::new(crate::flows::irregular_flows))
        .with_extension(Subtypes::new(types::subtypes, types::with_subtypes))
        // Even a pure op refuses some data, such as an index that is out of range.
        .with_extension(Speculation::new(|op, ir| {
            (ir.op_name(op).dialect_name() == "tf" && !ir.operands(op).is_empty()).then_some(false)
        }))
        .with_extension(AnyPass::from_fn(
            "tf-shape-inference",
            "Make types as precise as the shape functions allow",
            infer_shapes,
        ))
        .with_extension(AnyPass::from_fn(
            "tf-quantize-weights",
            "Store constant weights as i8, with a scale for each channel",
            quantize_weights,
        ))
        .with_extension(AnyPass::from_fn(
            "tf-set-tpu-infeed-layout",
            "Give the infeed's ops row-major layouts where they have none",
            set_infeed_layouts,
        ))
}
