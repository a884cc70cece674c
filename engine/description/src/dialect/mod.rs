//! Descriptions of dialects, the same whether compiled in or loaded at run time.
//!
//! Fields and variants may be added in any release. Read them; leave making them to opsmith.

mod control;
mod data;
mod format;
mod inference;
mod op;
mod pattern;
mod predicate;
mod standard;
mod traits;

use std::ops::Index;

pub use control::*;
pub use data::*;
pub use format::*;
pub use op::*;
pub use pattern::*;
pub use predicate::*;
pub use standard::{IndexList, StandardDirective};
pub use traits::{Trait, TraitSet};

use crate::Rows;
use crate::packed::described;
use opsmith_diagnostics::{Place, Text};

described! {
    /// One dialect.
    #[derive(Clone, Debug, Default)]
    pub struct DialectDef {
        /// The prefix of its ops' names.
        pub name: Text,
        /// Its C++ namespace, with no `::` in front.
        pub namespace: Text,
        /// One line about it.
        pub summary: Text,
        /// Markdown about it.
        pub description: Text,
        /// Its ops, sorted by name.
        pub ops: Rows<OpDef>,
        /// Its types, in the order of the spec.
        pub types: Vec<DataDef>,
        /// Its attributes, in the order of the spec.
        pub attributes: Vec<DataDef>,
        /// The enums that it uses, those of other dialects included.
        pub enums: Vec<EnumDef>,
        /// Each distinct constraint, once.
        pub constraints: Rows<Constraint>,
        /// The hooks that the dialect itself declares.
        pub hooks: Vec<Hook>,
        /// The native traits of its ops that a hook checks (`VerifiedOpTrait`).
        pub verified_traits: Vec<Text>,
        /// The name and the text of each function of the spec that its ops' `compute` and the like call.
        pub functions: Vec<(Text, Text)>,
        /// The patterns that replace its ops, the highest benefit first.
        pub patterns: Rows<PatternDef>,
        /// Where it is defined.
        pub place: Place,
    }

    /// A condition on a type, attribute, region, successor or whole op.
    #[derive(Clone, Debug)]
    pub struct Constraint {
        /// The condition in words. That of a variadic operand describes one value.
        pub summary: Text,
        /// The condition.
        pub predicate: Expr,
        /// The one type that meets it, if the spec says how to build that (`builderCall`).
        pub builder: Option<Expr>,
        /// The `TypeDef` or `AttrDef` that its C++ class names, if any.
        pub class: Option<ClassName>,
        /// Its C++ class (`cppType` or `storageType`), such as `::mlir::VectorType`.
        pub cpp_class: Text,
        /// Where it is defined.
        pub place: Place,
    }

    /// An index into [`DialectDef::constraints`].
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct ConstraintId(pub usize);

    /// An index into [`DialectDef::enums`].
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct EnumId(pub usize);

    /// A type or attribute of this or another dialect.
    #[derive(Clone, Debug, PartialEq, Eq, Hash)]
    pub struct ClassName {
        /// Its dialect's name.
        pub dialect: Text,
        /// Its [`DataDef::class`].
        pub class: Text,
    }

    /// Rust code that a spec declares.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
    pub enum Hook {
        /// `hasVerifier` of an op, `genVerifyDecl` of a type or attribute.
        Verify,
        /// `hasRegionVerifier`: runs after the ops inside are verified.
        VerifyRegions,
        /// `hasFolder`.
        Fold,
        /// `hasCanonicalizer` or `hasCanonicalizeMethod`.
        Canonicalize,
        /// `hasCustomAssemblyFormat` with no `assemblyFormat`.
        Syntax,
        /// `InferTypeOpInterface`, where the spec's traits do not give the result types.
        InferTypes,
        /// `getAsmResultNames` of `OpAsmOpInterface`.
        ResultNames,
        /// `hasShapeFunction`.
        InferShapes,
        /// `hasKernel`.
        Kernel,
        /// A dialect's `hasOperationAttrVerify`, `hasRegionArgAttrVerify` or
        /// `hasRegionResultAttrVerify`.
        VerifyAttribute,
        /// A dialect's `hasConstantMaterializer`.
        Materialize,
    }

    /// A property of an op, type or attribute. Trait lists are flattened, and the traits and
    /// interfaces that others depend on are included.
    #[derive(Clone, Debug, PartialEq, Eq, Hash)]
    pub enum TraitDef {
        /// A trait that is known by its C++ name.
        Native {
            /// The name without namespace or arguments, such as `IsTerminator` or `HasParent`.
            name: Text,
            /// Its template arguments. One that names an op of the spec is that op's full name
            /// (`func.func`); any other is C++ text (`::mlir::ModuleOp`, `2`).
            arguments: Vec<Text>,
        },
        /// An interface, by its `cppInterfaceName` without namespace.
        Interface(Text),
        /// A `PredOpTrait` or the like.
        Predicate(ConstraintId),
    }
}

impl DialectDef {
    /// The index in `ops` of the op with this full name.
    pub fn op_index(&self, name: &str) -> Option<usize> {
        self.ops.find(name)
    }
}

impl Index<ConstraintId> for DialectDef {
    type Output = Constraint;

    fn index(&self, id: ConstraintId) -> &Constraint {
        &self.constraints[id.0]
    }
}

impl Index<EnumId> for DialectDef {
    type Output = EnumDef;

    fn index(&self, id: EnumId) -> &EnumDef {
        &self.enums[id.0]
    }
}

impl TraitDef {
    /// The name of a native trait or an interface.
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Native { name, .. } | Self::Interface(name) => Some(name),
            Self::Predicate(_) => None,
        }
    }
}
