//! Descriptions of ops.

use super::{
    ConstraintId, ControlFlow, DataKind, Expr, Hook, OpFormat, PatternDef, Trait, TraitDef,
    TraitSet,
};
use crate::packed::described;
use opsmith_diagnostics::{Place, Text};

described! {
    /// One op.
    #[derive(Clone, Debug, Default)]
    pub struct OpDef {
        /// The full name, such as `arith.addi`.
        pub name: Text,
        /// The C++ class without namespace: `AddIOp` for `def Arith_AddIOp`.
        pub class: Text,
        /// One line about it.
        pub summary: Text,
        /// Markdown about it.
        pub description: Text,
        /// Its groups of operands.
        pub operands: Vec<ValueDef>,
        /// Its groups of results.
        pub results: Vec<ValueDef>,
        /// Its inherent attributes and properties, a slot for each. Segment sizes come last.
        pub attributes: Vec<AttributeDef>,
        /// Operands and attributes in the order of `arguments`.
        pub arguments: Vec<Part>,
        /// Attributes that are worked out, not stored.
        pub derived: Vec<DerivedDef>,
        /// Its regions. Only the last may be variadic.
        pub regions: Vec<ValueDef>,
        /// Its successors. Only the last may be variadic.
        pub successors: Vec<ValueDef>,
        /// How its operands divide into groups.
        pub operand_segments: Segments,
        /// How its results divide into groups.
        pub result_segments: Segments,
        /// Its traits and interfaces.
        pub traits: Vec<TraitDef>,
        /// Those of `traits` that the engine acts on.
        pub known_traits: TraitSet,
        /// What it calls, and where it passes values, as far as the spec says.
        pub control_flow: Option<Box<ControlFlow>>,
        /// What its predicate traits say of types, for inference. They are in `traits` as well.
        pub type_rules: Vec<TypeRule>,
        /// What it does to memory.
        pub effects: Effects,
        /// Its `assemblyFormat`.
        pub format: Option<OpFormat>,
        /// The dialect whose prefix ops in its regions may omit (`getDefaultDialect`), or nothing.
        pub default_dialect: Text,
        /// The hooks that it declares.
        pub hooks: Vec<Hook>,
        /// Its meaning in the `compute` language.
        pub compute: Option<Compute>,
        /// The signature that gives the shapes of its results, in the same language; or nothing.
        pub shapes: Text,
        /// The statements that its verifier evaluates, in the same language; or nothing.
        pub checks: Text,
        /// How far its verifier goes by its shape function.
        pub verified_shapes: VerifiedShapes,
        /// Its meaning in terms of other ops. The first that matches counts.
        pub compositions: Vec<PatternDef>,
        /// The shape of each group of results; empty if the spec does not say.
        pub result_shapes: Vec<ResultShape>,
        /// Where it is defined.
        pub place: Place,
    }

    /// An op's `compute`. It was checked with its spec, and is read again when the op is first used.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub struct Compute {
        /// Its text.
        pub source: Text,
        /// Whether evaluating it tells a builder the whole type of each result.
        pub gives_types: bool,
    }

    /// What a verifier asks of an op's shape function.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub enum VerifiedShapes {
        /// Nothing: operands that do not fit fail when the op runs.
        #[default]
        Nothing,
        /// That it accepts the operands.
        Operands,
        /// That the results can have the shapes that it gives, too.
        Results,
    }

    /// A group of operands, results, regions or successors.
    #[derive(Clone, Debug, Default)]
    pub struct ValueDef {
        /// Its name, which may be empty.
        pub name: Text,
        /// What `Arg` or `Res` says of it.
        pub summary: Text,
        /// The constraint on each member.
        pub constraint: ConstraintId,
        /// How many members it has.
        pub arity: Arity,
        /// Where it is declared.
        pub place: Place,
    }

    /// How many members a group has.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub enum Arity {
        /// One.
        #[default]
        Single,
        /// None or one.
        Optional,
        /// Any number.
        Variadic,
        /// Any number, divided further by the `array<i32>` in this slot.
        VariadicOfVariadic(usize),
    }

    /// How a flat list of values divides into groups.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub enum Segments {
        /// Every group is one value.
        #[default]
        Fixed,
        /// The groups that are not `Single` (often just one) share the other values equally.
        Equal,
        /// By the `array<i32>` in this slot.
        Sized(usize),
    }

    /// An inherent attribute or a property.
    #[derive(Clone, Debug, Default)]
    pub struct AttributeDef {
        /// Its name.
        pub name: Text,
        /// What `Arg` says of it.
        pub summary: Text,
        /// How it is declared.
        pub role: Role,
        /// What it holds.
        pub kind: DataKind,
        /// The constraint on the attribute in its slot.
        pub constraint: ConstraintId,
        /// Whether it stays absent when it is not given. Otherwise its default fills the slot.
        pub optional: bool,
        /// Builds the attribute that stands for an absent one.
        pub default: Option<Expr>,
        /// Builds the type that a custom form leaves out (`valueType`).
        pub value_type: Option<Expr>,
        /// Where it is declared.
        pub place: Place,
    }

    /// How a slot is declared.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub enum Role {
        /// As an `Attr`.
        #[default]
        Attribute,
        /// As a `Property`. The slot holds it as the generic form shows it.
        Property,
        /// By `AttrSizedOperandSegments` or `AttrSizedResultSegments`.
        SegmentSizes,
    }

    /// A named part of an op, by its index in the op's list of that kind.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub enum Part {
        /// A group of operands.
        Operand(usize),
        /// A group of results.
        Result(usize),
        /// An attribute or property.
        Attribute(usize),
        /// A group of regions.
        Region(usize),
        /// A group of successors.
        Successor(usize),
    }

    /// A relation between the types of an op's parts.
    #[derive(Clone, Debug)]
    pub enum TypeRule {
        /// `AllTypesMatch`.
        Same(Vec<Part>),
        /// `TypesMatchWith`.
        Transform {
            /// The part whose type is `$_self`.
            from: Part,
            /// The part whose type the transform gives.
            to: Part,
            /// The transform.
            transform: Expr,
        },
    }

    /// An attribute that follows from the rest of the op.
    #[derive(Clone, Debug)]
    pub struct DerivedDef {
        /// Its name.
        pub name: Text,
        /// What it says of `of`.
        pub kind: DerivedKind,
        /// The operands and results that it describes.
        pub of: Vec<Part>,
        /// Builds its value for callers that give none: a type attribute or an integer.
        pub default: Option<Expr>,
    }

    /// What a derived attribute says.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub enum DerivedKind {
        /// The one element type of all the values.
        ElementType,
        /// The number of values in each of the groups.
        Count,
        /// The element type of each value.
        ElementTypes,
        /// The shape of each value.
        Shapes,
        /// Something that only the spec's C++ can work out.
        Untranslated,
    }

    /// The shape of a group of results.
    #[derive(Clone, Debug, PartialEq, Eq, Hash)]
    pub enum ResultShape {
        /// That of this group of operands; pairwise if both are variadic.
        Like(usize),
        /// The broadcast of every value in these groups of operands.
        Broadcast(Vec<usize>),
        /// These extents, of which -1 is not known. A scalar has none.
        Fixed(Vec<i64>),
        /// Only what the result's type says.
        Declared,
    }

    /// What an op does to memory.
    #[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
    pub enum Effects {
        /// The spec does not say, so anything.
        #[default]
        Unknown,
        /// These and no others. A pure op lists none.
        Only(Vec<Effect>),
        /// These, and those of the ops in its regions.
        Recursive(Vec<Effect>),
    }

    /// One effect on memory.
    #[derive(Clone, Debug, PartialEq, Eq, Hash)]
    pub struct Effect {
        /// What is done.
        pub kind: EffectKind,
        /// The resource's name without namespace.
        pub resource: Text,
        /// The operand, result or attribute that it is done to, if one is named.
        pub on: Option<Part>,
    }

    /// What is done to memory.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub enum EffectKind {
        /// It is allocated.
        Allocate,
        /// It is freed.
        Free,
        /// It is read.
        Read,
        /// It is written.
        Write,
    }
}

impl OpDef {
    /// Whether it has this trait or interface.
    #[inline]
    pub fn has(&self, wanted: Trait) -> bool {
        self.known_traits.contains(wanted)
    }

    /// Whether it has the native trait or interface of this C++ name, such as one that a spec defines.
    pub fn has_trait(&self, name: &str) -> bool {
        self.traits.iter().any(|found| found.name() == Some(name))
    }

    /// The template arguments of a native trait.
    pub fn trait_arguments(&self, wanted: Trait) -> Option<&[Text]> {
        self.traits.iter().find_map(|found| match found {
            TraitDef::Native { name, arguments } if name == wanted.name() => Some(&**arguments),
            _ => None,
        })
    }

    /// Whether it declares this hook.
    pub fn declares(&self, hook: Hook) -> bool {
        self.hooks.contains(&hook)
    }

    /// Whether it has no effect on memory, whatever its regions hold.
    pub fn is_pure(&self) -> bool {
        matches!(&self.effects, Effects::Only(effects) if effects.is_empty())
    }

    /// The slot of the attribute or property of this name.
    pub fn slot(&self, name: &str) -> Option<usize> {
        self.attributes.iter().position(|attribute| attribute.name == name)
    }

    /// Every part, with its name.
    pub fn parts(&self) -> impl Iterator<Item = (&str, Part)> {
        fn named(
            groups: &[ValueDef],
            part: fn(usize) -> Part,
        ) -> impl Iterator<Item = (&str, Part)> {
            groups.iter().enumerate().map(move |(index, group)| (&*group.name, part(index)))
        }
        let slots = self.attributes.iter().enumerate();
        named(&self.operands, Part::Operand)
            .chain(slots.map(|(slot, attribute)| (&*attribute.name, Part::Attribute(slot))))
            .chain(named(&self.results, Part::Result))
            .chain(named(&self.regions, Part::Region))
            .chain(named(&self.successors, Part::Successor))
    }

    /// The part of this name.
    pub fn part(&self, name: &str) -> Option<Part> {
        self.parts().find(|&(found, _)| found == name && !name.is_empty()).map(|(_, part)| part)
    }

    /// The group that `part` names, unless it is an attribute.
    pub fn group(&self, part: Part) -> Option<&ValueDef> {
        match part {
            Part::Operand(index) => self.operands.get(index),
            Part::Result(index) => self.results.get(index),
            Part::Region(index) => self.regions.get(index),
            Part::Successor(index) => self.successors.get(index),
            Part::Attribute(_) => None,
        }
    }
}
