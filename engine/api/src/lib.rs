//! opsmith's public API with no dialect.
//!
//! The crate `opsmith` has all of this, and the bundled dialects. Those are written against this crate
//! alone, so whatever they do, any dialect can.

mod files;
mod macros;
#[cfg(feature = "ndarray")]
pub mod ndarray;
#[cfg(feature = "numpy")]
pub mod numpy;
pub mod prelude;
pub mod program;
pub mod quantize;
pub mod spec;

pub use opsmith_description::dialect as description;
pub use opsmith_diagnostics::{
    Diagnostic, Diagnostics, ErrorKind, Note, Place, Severity, Source, bail, ensure,
};
pub use opsmith_ir::hooks;
#[doc(hidden)]
pub use opsmith_macros::generate as __generate;
pub use opsmith_passes as passes;
pub use opsmith_runtime::{Cancel, Precision};
pub use opsmith_tensor::{
    Complex, Complex32, Complex64, Element, ElementType, Handle, Number, Tensor, bf16, dispatch,
    f16,
};

pub use self::program::{Function, Port, Statistics, ThreadPool};

/// Everything that generated code names.
#[doc(hidden)]
pub mod rt {
    pub use opsmith_ir::rt::*;
    pub use opsmith_passes as passes;
}

/// Ops, values, types and attributes, and their parser, printer and verifier.
pub mod ir {
    pub use opsmith_ir::{
        AffineExpr, AffineMap, AffineOperands, AffineOperator, Argument, AttrKind, Attribute,
        BlockId, Builder, CallTarget, Context, DYNAMIC, Definition, Dialect, Dictionary, Distinct,
        Elements, FloatKind, Flow, Flows, FunctionType, InsertPoint, Instance, IntegerSet,
        IntoValues, Ir, Location, LocationKind, Mapping, OpId, OpName, OpState, Operand, Ops,
        Parser, PrintOptions, Printer, RegionId, RegionStyle, Resource, SYMBOL_NAME,
        SYMBOL_VISIBILITY, Samples, Signedness, StridedLayout, SymbolRef, Token, Trait, Type,
        TypeKind, Use, Value, ValueOwner, Walk, bytecode, limits,
    };

    /// Evaluates the constraints and defaults in a dialect's [description](crate::description).
    pub mod constraint {
        pub use opsmith_ir::constraint::{build_attribute, build_type, meets};
    }
}

/// What a `Kernel` or `InferShapes` hook works with.
pub mod semantics {
    pub use opsmith_ir::constraint::shapes_agree;
    pub use opsmith_ir::semantics::{
        Body, BufferView, Dim, Emitter, Encoding, Encodings, Fact, InferShapes, Kernel, Knowledge,
        Label, Lifetime, Loop, Lowering, Sequence, Shape, ShapedType, Shapes, Variable, merge_dims,
    };
    pub use opsmith_runtime::Formula;
    pub use opsmith_tensor::primitive::*;
    pub use opsmith_tensor::scalar::ScalarOp;
    pub use opsmith_tensor::{Dims, element_count, integer_like};

    pub use crate::files::Files;
    pub use crate::macros::PerResult;
}
