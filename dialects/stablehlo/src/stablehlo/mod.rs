//! StableHLO: operations on tensors, as JAX and other front ends of XLA export them.

mod attributes;
pub(super) mod axes;
mod collectives;
mod control;
mod custom_call;
pub(super) mod elementwise;
mod lapack;
mod layers;
mod layouts;
mod linalg;
mod movement;
pub(super) mod quantized;
mod random;
mod reduce;
mod scatter;
mod sort;
pub(super) mod syntax;
mod transfers;
pub(super) mod types;
pub(crate) mod window;

use opsmith_engine::ir::Dialect;
use opsmith_engine::quantize::Quantizable;
pub use opsmith_generated::stablehlo::*;

#[cfg(feature = "linalg")]
pub use crate::to_linalg::legalize_to_linalg;

/// What every file of these hooks uses.
mod prelude {
    pub(super) use opsmith_engine::ir::{Attribute, OpState, RegionId};
    pub(super) use opsmith_engine::semantics::Graph;
    pub(super) use opsmith_generated::stablehlo::*;

    pub(super) use super::axes::*;
    pub(super) use super::types::type_inference;
    pub(super) use super::{Checked, Hooks};
    pub(super) use opsmith_engine::prelude::*;
}

use self::prelude::Diagnostic;

pub(super) type Checked = Result<(), Diagnostic>;

struct Hooks;

/// The dialect with all its hooks.
pub fn dialect() -> Dialect {
    let dialect = crate::bytecode::with_codecs(Stablehlo::dialect::<Hooks>());
    #[cfg(feature = "linalg")]
    let dialect = dialect.with_extension(crate::to_linalg::pass());
    let layers: Box<dyn Quantizable> = Box::new(layers::Layers);
    dialect.with_extension(crate::jax::frontend()).with_extension(layers)
}
