//! The traits and interfaces that the engine acts on, as typed values.

use super::TraitDef;
use crate::packed::described;

/// The name that a trait has in C++, which is that of its variant unless another is given.
macro_rules! cpp_name {
    ($variant:ident) => {
        stringify!($variant)
    };
    ($variant:ident $name:literal) => {
        $name
    };
}

macro_rules! traits {
    ($($(#[$doc:meta])+ $variant:ident $(= $name:literal)?,)+) => {
        /// A trait or interface that the engine checks or obeys, by its name in a spec.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Trait {
            $($(#[$doc])+ $variant,)+
        }

        const _: () = assert!([$(Trait::$variant),+].len() <= u64::BITS as usize);

        impl Trait {
            /// Its name in C++, such as `IsTerminator`.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => cpp_name!($variant $($name)?),)+
                }
            }

            /// The trait with this [`name`](Self::name).
            pub fn from_name(name: &str) -> Option<Self> {
                match name {
                    $(cpp_name!($variant $($name)?) => Some(Self::$variant),)+
                    _ => None,
                }
            }
        }
    };
}

traits! {
    /// The op is verified and printed as an unregistered one is.
    ActsUnregistered,
    /// It cannot fail, so it may run even where the program would not run it.
    AlwaysSpeculatable = "AlwaysSpeculatableImplTrait",
    /// Its regions hold at most one op of each listed kind.
    AtMostOneChildOf,
    /// An attribute holds the size of each group of operands.
    AttrSizedOperandSegments,
    /// An attribute holds the size of each group of results.
    AttrSizedResultSegments,
    /// It jumps to other blocks of its region.
    BranchOpInterface,
    /// It calls a function.
    CallOpInterface,
    /// The order of its operands does not matter.
    Commutative = "IsCommutative",
    /// Its result is a constant.
    ConstantLike,
    /// It works on corresponding elements of its operands.
    Elementwise,
    /// Its first attribute gives the type of its results.
    FirstAttrDerivedResultType,
    /// It gives its one operand as it is, under any type that fits.
    ForwardsValue,
    /// It defines or declares a function.
    FunctionOpInterface,
    /// In its regions, a value may be used before it is defined.
    HasOnlyGraphRegion,
    /// It may stand only in the listed ops.
    HasParent,
    /// Applying it twice is the same as applying it once.
    Idempotent = "IsIdempotent",
    /// The types of its results follow from the rest of it.
    InferTypeOpInterface,
    /// Applying it twice gives the operand back.
    Involution = "IsInvolution",
    /// Its regions use no value from outside.
    IsolatedFromAbove = "IsIsolatedFromAbove",
    /// It may run its regions any number of times.
    LoopLikeOpInterface,
    /// Its regions take no arguments.
    NoRegionArguments,
    /// Its blocks need no terminator.
    NoTerminator,
    /// It has a say in how it is printed.
    OpAsmOpInterface,
    /// Its operands are floats, or hold floats.
    OperandsAreFloatLike,
    /// Its operands are signless integers or indices, or hold such.
    OperandsAreSignlessIntegerLike,
    /// It goes to the successor or region of the case that equals its first operand, or else to its first.
    PicksByCase,
    /// It runs the region whose number is its first operand, or else the last.
    PicksRegionByIndex,
    /// It runs its first region if its first operand is true, and else its second.
    PicksRegionByTruth,
    /// It goes to the successor whose number is its first operand, or else to the last.
    PicksSuccessorByIndex,
    /// It goes to its first successor if its first operand is true, and else to its second.
    PicksSuccessorByTruth,
    /// It is a function that may be public without a body.
    PublicDeclarations,
    /// It has the effects of the ops in its regions.
    RecursiveMemoryEffects = "HasRecursiveMemoryEffects",
    /// It cannot fail unless an op in its regions does.
    RecursivelySpeculatable = "RecursivelySpeculatableImplTrait",
    /// It ends a region, and hands control back to the op that holds the region.
    RegionBranchTerminatorOpInterface,
    /// Some of its regions may be graphs.
    RegionKindInterface,
    /// Its results are booleans, or hold booleans.
    ResultsAreBoolLike,
    /// Its results are floats, or hold floats.
    ResultsAreFloatLike,
    /// Its results are signless integers or indices, or hold such.
    ResultsAreSignlessIntegerLike,
    /// Its results have the shape that its operands broadcast to.
    ResultsBroadcastableShape,
    /// It ends a region, and gives its operands to the op that holds the region.
    ReturnLike,
    /// It has no meaning alone: the kernel of the op that holds it runs it.
    RunByParent,
    /// It only groups the ops in its region, which run in its place.
    RunsInPlace,
    /// Its operands and results have one element type.
    SameOperandsAndResultElementType,
    /// Its operands and results have one rank.
    SameOperandsAndResultRank,
    /// Its operands and results have one shape.
    SameOperandsAndResultShape,
    /// Its operands and results have one type, but for sizes that are not known.
    SameOperandsAndResultType,
    /// Its operands have one element type.
    SameOperandsElementType,
    /// Its operands have one shape.
    SameOperandsShape,
    /// Its operands have one type.
    SameTypeOperands,
    /// Its variadic groups of operands are of one size.
    SameVariadicOperandSize,
    /// Its variadic groups of results are of one size.
    SameVariadicResultSize,
    /// Each of its regions has at most one block.
    SingleBlock,
    /// Its regions end in a certain op, which their text may leave out.
    SingleBlockImplicitTerminator,
    /// It has a name by which other ops refer to it.
    Symbol = "SymbolOpInterface",
    /// The symbols in its region are looked up in it.
    SymbolTable,
    /// It ends its block.
    Terminator = "IsTerminator",
}

described! {
    /// Some of the [`Trait`]s, with one bit for each.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct TraitSet(pub u64);
}

impl TraitSet {
    /// Those of the `declared` traits that the engine knows.
    pub fn of(declared: &[TraitDef]) -> Self {
        let known = declared.iter().filter_map(|it| Trait::from_name(it.name()?));
        Self(known.fold(0, |bits, known| bits | 1 << known as u32))
    }

    /// Whether `wanted` is among them.
    #[inline]
    pub fn contains(self, wanted: Trait) -> bool {
        self.0 & 1 << wanted as u32 != 0
    }
}
