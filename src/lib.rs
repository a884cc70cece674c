#![doc = include_str!("../README.md")]

pub mod dialects;
#[cfg(feature = "import")]
pub mod eager;
mod files;
#[cfg(feature = "ndarray")]
pub mod ndarray;
#[cfg(any(feature = "tf", feature = "stablehlo"))]
mod numerics;
#[cfg(feature = "numpy")]
pub mod numpy;
pub mod passes;
mod program;
pub mod spec;
#[cfg(feature = "import")]
pub mod tensorflow;

pub use opsmith_ir::hooks;
#[doc(hidden)]
pub use opsmith_ir::rt;
#[doc(hidden)]
pub use opsmith_macros::generate as __generate;
pub use opsmith_model::{
    Complex, Diagnostic, Diagnostics, Element, ElementType, Handle, Note, Number, Place, Severity,
    Source, Tensor, bail, bf16, ensure, f16,
};
pub use opsmith_runtime::Cancel;

pub use self::program::{Function, Options, Port, Program};
#[doc(hidden)]
pub use self::program::{Signature, Summary};

/// Ops, values, types and attributes, and their parser, printer and verifier.
pub mod ir {
    pub use opsmith_ir::{
        AffineExpr, AffineMap, AffineOperator, Argument, AttrKind, Attribute, BlockId, Builder,
        Context, DYNAMIC, Definition, Dialect, Dictionary, Distinct, Elements, FloatKind,
        FunctionType, InsertPoint, Instance, IntegerSet, Ir, Location, LocationKind, Mapping, OpId,
        OpName, OpState, Operand, Ops, Parser, PrintOptions, Printer, RegionId, RegionStyle,
        Resource, SYMBOL_NAME, SYMBOL_VISIBILITY, Samples, Signedness, StridedLayout, SymbolRef,
        Token, Type, TypeKind, Use, Value, ValueOwner, Walk, limits,
    };
}

/// What a `Kernel` or `InferShapes` hook works with.
pub mod semantics {
    pub use opsmith_ir::semantics::{
        Body, Dim, Fact, InferShapes, Kernel, Loop, Lowering, Sequence, Shape, Shapes, merge_dims,
    };
    pub use opsmith_model::Dims;
    pub use opsmith_model::primitive::{
        Cell, Contraction, Effect, Graph, Host, Node, OutOfRange, Padding, Reducer, Routine, Span,
        State, TensorType, View,
    };
    pub use opsmith_model::scalar::ScalarOp;
}
