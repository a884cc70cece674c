//! Descriptions of a dialect's types, attributes and enums, and of the data in them.

use super::{ClassName, ConstraintId, EnumId, Expr, Hook, ParameterFormat, TraitDef};
use crate::packed::described;
use opsmith_diagnostics::{Place, Text};
use opsmith_tensor::ElementType;

described! {
    /// A `TypeDef` or an `AttrDef`.
    #[derive(Clone, Debug, Default)]
    pub struct DataDef {
        /// The C++ class without namespace, such as `PairType`. No two in a dialect are alike.
        pub class: Text,
        /// The word after the dialect's name in IR; empty if it has none.
        pub mnemonic: Text,
        /// One line about it.
        pub summary: Text,
        /// Markdown about it.
        pub description: Text,
        /// Its parameters.
        pub parameters: Vec<ParameterDef>,
        /// Its traits and interfaces.
        pub traits: Vec<TraitDef>,
        /// Its `assemblyFormat`.
        pub format: Option<ParameterFormat>,
        /// The hooks that it declares.
        pub hooks: Vec<Hook>,
        /// How the elements of a tensor of this type are stored at run time (`StoredAs`).
        pub stored_as: Option<ElementType>,
        /// Builds the element type of the tensor in the cell that this type is (`ReferenceTo`).
        pub reference_to: Option<Expr>,
        /// Where it is defined.
        pub place: Place,
    }

    /// A parameter of a type or attribute.
    #[derive(Clone, Debug, Default)]
    pub struct ParameterDef {
        /// Its name.
        pub name: Text,
        /// One line about it.
        pub summary: Text,
        /// What it holds.
        pub kind: DataKind,
        /// Its C++ type.
        pub cpp_type: Text,
        /// The constraint on it, if it is declared by one.
        pub constraint: Option<ConstraintId>,
        /// Whether it may be left out. With no `default` it is then absent, empty or zero.
        pub optional: bool,
        /// Builds the value that it has when it is left out.
        pub default: Option<Expr>,
        /// Whether it is the attribute's own type (`AttributeSelfTypeParameter`).
        pub self_type: bool,
    }

    /// What an attribute, property or parameter holds. Each is stored as an attribute.
    #[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
    pub enum DataKind {
        /// Any attribute that meets the constraint.
        #[default]
        Attribute,
        /// Nothing: the unit attribute, or its absence.
        Unit,
        /// An `i1`.
        Bool,
        /// An integer attribute.
        Integer {
            /// Its width; 0 if any will do.
            bits: u32,
            /// The kind of its type.
            sign: Sign,
        },
        /// A float attribute of this width; 0 if any will do.
        Float(u32),
        /// A string attribute.
        String,
        /// A string attribute that is written `@name`.
        SymbolName,
        /// A reference `@name`.
        FlatSymbolRef,
        /// A reference `@outer::@inner`.
        SymbolRef,
        /// A type attribute.
        Type,
        /// A type attribute that holds a dialect's type.
        DialectType(ClassName),
        /// A dialect's attribute.
        DialectAttribute(ClassName),
        /// An integer attribute of the enum's width.
        Enum(EnumId),
        /// A dialect's attribute whose one parameter is the enum (`EnumAttr`).
        EnumAttribute(EnumId, ClassName),
        /// An array attribute.
        Array(Box<DataKind>),
        /// A dense array, `array<i64: 1, 2>`.
        DenseArray(Box<DataKind>),
        /// An elements attribute, with the kind of its elements if that is known.
        Elements(Box<DataKind>),
        /// A property or parameter of type `std::optional`.
        Optional(Box<DataKind>),
        /// A C++ type of which nothing is known. Hooks store any attribute for it.
        Opaque,
    }

    /// The kind of an integer type.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub enum Sign {
        /// `i32`, and C++'s signed integers.
        Signless,
        /// `si32`.
        Signed,
        /// `ui32`, and C++'s unsigned integers.
        Unsigned,
        /// `index`.
        Index,
    }

    /// An enum or a set of flags.
    #[derive(Clone, Debug, Default)]
    pub struct EnumDef {
        /// The C++ class without namespace.
        pub class: Text,
        /// The C++ namespace, with no `::` in front.
        pub namespace: Text,
        /// One line about it.
        pub summary: Text,
        /// The width of its values.
        pub bits: u32,
        /// Its cases, in the order of the spec.
        pub cases: Vec<EnumCase>,
        /// How sets are written, if it is a bit enum.
        pub flags: Option<FlagSyntax>,
        /// Where it is defined.
        pub place: Place,
    }

    /// A case of an enum.
    #[derive(Clone, Debug, PartialEq, Eq, Hash)]
    pub struct EnumCase {
        /// Its name in code.
        pub symbol: Text,
        /// Its name in IR.
        pub text: Text,
        /// Its value, cut to the enum's width.
        pub value: u64,
    }

    /// How a set of flags is written.
    #[derive(Clone, Debug, PartialEq, Eq, Hash)]
    pub struct FlagSyntax {
        /// What stands between two flags, spaces included.
        pub separator: Text,
        /// Whether a group's name replaces those of its members (`printBitEnumPrimaryGroups`).
        pub primary_groups: bool,
        /// Whether more than one flag is written in quotes (`printBitEnumQuoted`).
        pub quoted: bool,
    }
}

impl DataDef {
    /// Whether it has the native trait or interface of this name.
    pub fn has_trait(&self, name: &str) -> bool {
        self.traits.iter().any(|found| found.name() == Some(name))
    }
}

impl ParameterDef {
    /// Whether it has no value at all when it is left out, rather than a default, zero or no items.
    pub fn may_be_absent(&self) -> bool {
        use DataKind::{Array, Bool, Enum, Integer, String};
        let has_zero = matches!(self.kind, Array(_) | Bool | Enum(_) | Integer { .. } | String)
            && !self.cpp_type.ends_with("Attr");
        self.optional && self.default.is_none() && !has_zero
    }
}
