//! Declarative syntax: an `assemblyFormat` that has been checked, as steps for one engine.
//!
//! Spacing and the origin of every omitted type are worked out when the spec is read. A slot is an
//! index into an op's attributes, or into the parameters of a type or attribute.

use super::{ClassName, EnumId, Expr, Part, Sign};
use crate::packed::described;
use opsmith_diagnostics::Text;

described! {
    /// The `assemblyFormat` of an op.
    #[derive(Clone, Debug, Default)]
    pub struct OpFormat {
        /// What follows the op's name.
        pub steps: Vec<Step>,
        /// Gives the types that the text leaves out, each from types known before it.
        pub inferences: Vec<Inference>,
        /// Whether the `InferTypes` hook gives the types of the results.
        pub infers_results: bool,
        /// The slots that the steps spell or imply, and that dictionaries therefore leave out.
        pub spelled: Vec<usize>,
        /// Whether `prop-dict`, and not `attr-dict`, holds the other slots.
        pub has_prop_dict: bool,
        /// The `custom<>` directives that it needs a hook for, each once.
        pub directives: Vec<Text>,
        /// The [standard](super::StandardDirective) ones that it uses, each once.
        pub standard_directives: Vec<Text>,
    }

    /// The `assemblyFormat` of a type or attribute.
    #[derive(Clone, Debug, Default)]
    pub struct ParameterFormat {
        /// What follows the mnemonic.
        pub steps: Vec<Step>,
        /// The `custom<>` directives that it uses, each once. A parameter whose syntax is C++
        /// counts as one.
        pub directives: Vec<Text>,
    }

    /// One piece of syntax.
    #[derive(Clone, Debug)]
    pub enum Step {
        /// A keyword.
        Keyword(Text),
        /// Punctuation.
        Punctuation(Text),
        /// Prints a space.
        Space,
        /// Prints a space if one of these parameters is printed.
        SpaceBefore(Vec<usize>),
        /// Prints a line break.
        Newline,
        /// An attribute, property or parameter.
        Slot {
            /// Which one.
            slot: usize,
            /// How it is written.
            spelling: Spelling,
            /// Whether the parser goes on if it is not there.
            optional: bool,
        },
        /// Has no text: reaching it sets this unit slot.
        Flag(usize),
        /// Operands, regions, successors, types or a dictionary.
        Item(Item),
        /// The type of one value, which may leave out the name of this class.
        StrippedType(Part, ClassName),
        /// `functional-type`, of two items that are types.
        FunctionalType(Item, Item),
        /// `attr-dict-with-keyword`.
        KeywordAttrDict,
        /// An optional group.
        Group {
            /// `then` is printed if one of these is present.
            anchor: Vec<Item>,
            /// Whether the anchor is in `otherwise`, which turns that around.
            inverted: bool,
            /// Parsed if the first of its steps that is not white space finds its text.
            then: Vec<Step>,
            /// The other branch.
            otherwise: Vec<Step>,
        },
        /// `oilist`.
        Clauses(Vec<Clause>),
        /// `params`, or `struct` if `named`.
        Fields {
            /// Whether each is written `name = value`, in any order.
            named: bool,
            /// Each parameter's slot, and the one step that spells it.
            fields: Vec<(usize, Step)>,
        },
        /// `custom<name>(arguments)`.
        Custom {
            /// The directive's name.
            name: Text,
            /// What it is given.
            arguments: Vec<DirectiveArgument>,
        },
    }

    /// Something that a format names.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub enum Item {
        /// `$name`. A parameter is a [`Part::Attribute`].
        Part(Part),
        /// `type($name)`.
        TypeOf(Part),
        /// `operands`.
        Operands,
        /// `type(operands)`.
        OperandTypes,
        /// `type(results)`.
        ResultTypes,
        /// `regions`.
        Regions,
        /// `successors`.
        Successors,
        /// `attr-dict`.
        AttrDict,
        /// `prop-dict`.
        PropDict,
    }

    /// An argument of a `custom<>` directive.
    #[derive(Clone, Debug, PartialEq, Eq, Hash)]
    pub enum DirectiveArgument {
        /// What the directive parses.
        Bound(Item),
        /// `ref(...)`: what was parsed before it.
        Ref(Item),
        /// A string, as the spec has it.
        Text(Text),
    }

    /// A clause of an `oilist`.
    #[derive(Clone, Debug)]
    pub struct Clause {
        /// It is printed if one of these is present.
        pub anchor: Vec<Item>,
        /// Its steps. The first that is not white space is its keyword.
        pub steps: Vec<Step>,
    }

    /// How the attribute in a slot is written.
    #[derive(Clone, Debug, PartialEq, Eq, Hash)]
    pub enum Spelling {
        /// As it is anywhere else.
        Attribute,
        /// Without the type, which is the slot's `value_type`.
        Untyped,
        /// As the parameters alone of this dialect attribute.
        Stripped(ClassName),
        /// As a type; if it is of this class, as its parameters alone.
        Type(Option<ClassName>),
        /// A string, as `@name`.
        SymbolName,
        /// A string in quotes.
        String,
        /// A number alone, with the width (0 for any) and sign that it is stored with.
        Integer(u32, Sign),
        /// A number alone, with its width.
        Float(u32),
        /// `true` or `false`.
        Bool,
        /// `unit` or `unit_absent`.
        Unit,
        /// An affine map without `affine_map<>` around it.
        AffineMap,
        /// The name of a case, or of several flags.
        Enum(EnumId, Quoting),
        /// `keyword<inner>`.
        Named(Text, Box<Spelling>),
        /// An array, as `a, b`.
        List(Box<Spelling>),
        /// An array, as `[a, b]`.
        Array(Box<Spelling>),
        /// A dense array, as `[a, b]`.
        DenseArray(Box<Spelling>),
        /// An array of at most one item, as `none` or else `some<a>`; just `a` if the flag is set.
        Optional(Box<Spelling>, bool),
    }

    /// Which sets of flags are written in quotes. A name that is no keyword always is.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub enum Quoting {
        /// None.
        Never,
        /// Those that have no name of their own.
        Unnamed,
        /// All but single flags.
        AllButSingle,
    }

    /// Where the types of a group of operands or results come from.
    #[derive(Clone, Debug)]
    pub struct Inference {
        /// The group.
        pub target: Part,
        /// The part whose types it has, or that `build` takes as `$_self`.
        pub source: Option<Part>,
        /// Builds the types.
        pub build: Option<Expr>,
    }
}
