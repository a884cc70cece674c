//! The C++ strings of a spec (predicates, type transforms, builders and defaults) as trees.

use super::ClassName;
use crate::packed::described;
use opsmith_diagnostics::Text;

described! {
    /// An expression: what to do, and what to do it to.
    #[derive(Clone, Debug, PartialEq, Eq, Hash)]
    pub struct Expr {
        /// The operation.
        pub head: Head,
        /// Its arguments. The receiver of a method comes first.
        pub args: Vec<Expr>,
    }

    /// The operation of an [`Expr`].
    #[derive(Clone, Debug, PartialEq, Eq, Hash)]
    pub enum Head {
        /// `true` or `false`.
        Bool(bool),
        /// An integer, or the value of an enum's case.
        Int(i64),
        /// The bits of an `f64`.
        Float(u64),
        /// A string.
        Str(Text),
        /// No value: `nullptr`, `std::nullopt` or a default-constructed handle.
        Null,
        /// `$_self`: the type, attribute, property or region under test.
        Subject,
        /// `$_op`: the op under test.
        Op,
        /// `$name`: an operand, result, attribute or region of the op, or a parameter of the type or attribute.
        Named(Text),
        /// `$0`: the value handed to a constant builder.
        Input,
        /// The parameter of an enclosing [`Head::Let`] or [`Head::Lambda`]; 0 is the innermost.
        Local(u32),
        /// Evaluates the second argument with the first bound as a [`Head::Local`].
        Let,
        /// A function of one parameter, whose body is the argument.
        Lambda,
        /// The arguments as a list.
        List,
        /// Whether every argument holds.
        All,
        /// Whether some argument holds.
        Any,
        /// Whether the argument belongs to a class.
        Is(Class),
        /// An operator, function or method of the engine's vocabulary.
        Call(Word),
        /// The parameter of this name, of a type or attribute that a spec declares.
        Parameter(Text),
        /// The declared type with the arguments as its parameters.
        MakeType(ClassName),
        /// The declared attribute with the arguments as its parameters.
        MakeAttribute(ClassName),
        /// A class, function or method outside the vocabulary, by its last name. A hook can supply it.
        Unknown(Text),
        /// C++ outside the grammar, as it was written. Nothing can evaluate it.
        Opaque(Text),
    }

    /// A set of types or attributes.
    #[derive(Clone, Debug, PartialEq, Eq, Hash)]
    pub enum Class {
        /// One of the builtin classes.
        Builtin(BuiltinClass),
        /// The builtin floating-point type with this keyword, such as `bf16`.
        Float(Text),
        /// A `TypeDef` or an `AttrDef`.
        Declared(ClassName),
        /// Those that declare the interface or native trait with this C++ name (without its namespace).
        Interface(Text),
        /// A class that only C++ declares. A hook can supply it; without one, its name decides.
        Undeclared(UndeclaredClass),
    }

    /// A dialect's class of types or attributes for which the spec has no `TypeDef` or `AttrDef`.
    #[derive(Clone, Debug, PartialEq, Eq, Hash)]
    pub struct UndeclaredClass {
        /// The innermost namespace around it.
        pub namespace: Text,
        /// Its name, which ends in `Type` or `Attr`.
        pub name: Text,
        /// Whether the spec builds one, which shows that it is no base class.
        pub is_concrete: bool,
    }
}

impl UndeclaredClass {
    /// Whether it is a class of types, and not of attributes.
    pub fn is_type(&self) -> bool {
        self.name.ends_with("Type")
    }
}

impl Expr {
    /// The predicate that always holds.
    pub const TRUE: Self = Self::leaf(Head::Bool(true));

    /// An expression without arguments.
    pub const fn leaf(head: Head) -> Self {
        Self { head, args: Vec::new() }
    }

    /// An expression with arguments.
    pub fn new(head: Head, args: impl IntoIterator<Item = Self>) -> Self {
        Self { head, args: args.into_iter().collect() }
    }

    /// Whether this is [`Self::TRUE`].
    pub fn is_true(&self) -> bool {
        matches!(self.head, Head::Bool(true))
    }

    /// Calls `visit` on this expression and on all those within it, outermost first.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        for arg in &self.args {
            arg.walk(visit);
        }
    }

    /// The words that a hook can supply, each once, in order of appearance.
    pub fn unknown_words(&self) -> Vec<&str> {
        let mut words = Vec::new();
        self.walk(&mut |expr| match &expr.head {
            Head::Unknown(word)
            | Head::Is(Class::Undeclared(UndeclaredClass { name: word, .. }))
                if !words.contains(&&**word) =>
            {
                words.push(&**word)
            }
            _ => {}
        });
        words
    }

    /// Whether some of it is C++ that not even a hook can supply.
    pub fn has_opaque_part(&self) -> bool {
        matches!(self.head, Head::Opaque(_)) || self.args.iter().any(Self::has_opaque_part)
    }

    /// Whether the engine can evaluate all of it without a hook.
    pub fn is_translated(&self) -> bool {
        !matches!(self.head, Head::Unknown(_) | Head::Opaque(_) | Head::Is(Class::Undeclared(_)))
            && self.args.iter().all(Self::is_translated)
    }

    /// Whether it [is translated](Self::is_translated), but for types that go by their class's name.
    pub fn is_checked(&self) -> bool {
        let is_known = match &self.head {
            Head::Unknown(_) | Head::Opaque(_) => false,
            Head::Is(Class::Undeclared(class)) => class.is_type(),
            _ => true,
        };
        is_known && self.args.iter().all(Self::is_checked)
    }
}

/// Declares an enum whose variants stand for C++ names.
macro_rules! spelled {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $($spelling:literal)|+,)* }) => {
        described! {
            $(#[$doc])*
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
            pub enum $name {
                $($(#[doc = concat!("`", $spelling, "`")])+ $variant,)*
            }
        }

        impl $name {
            /// Looks up a C++ name.
            pub fn from_spelling(spelling: &str) -> Option<Self> {
                match spelling {
                    $($($spelling)|+ => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }
    };
}

spelled! {
    /// The builtin classes of types and attributes.
    BuiltinClass {
        Type = "Type",
        IntegerType = "IntegerType",
        IndexType = "IndexType",
        FloatType = "FloatType",
        ComplexType = "ComplexType",
        NoneType = "NoneType",
        FunctionType = "FunctionType",
        TupleType = "TupleType",
        OpaqueType = "OpaqueType",
        ShapedType = "ShapedType",
        TensorType = "TensorType",
        RankedTensorType = "RankedTensorType",
        UnrankedTensorType = "UnrankedTensorType",
        VectorType = "VectorType",
        FixedVectorType = "FixedVectorType",
        ScalableVectorType = "ScalableVectorType",
        BaseMemRefType = "BaseMemRefType",
        MemRefType = "MemRefType",
        UnrankedMemRefType = "UnrankedMemRefType",
        ValueSemantics = "ValueSemantics",
        VectorElementTypeInterface = "VectorElementTypeInterface",
        MemRefElementTypeInterface = "MemRefElementTypeInterface",
        PtrLikeTypeInterface = "PtrLikeTypeInterface",
        Attribute = "Attribute",
        TypedAttr = "TypedAttr",
        UnitAttr = "UnitAttr",
        BoolAttr = "BoolAttr",
        IntegerAttr = "IntegerAttr",
        FloatAttr = "FloatAttr",
        StringAttr = "StringAttr",
        TypeAttr = "TypeAttr",
        ArrayAttr = "ArrayAttr",
        DictionaryAttr = "DictionaryAttr",
        SymbolRefAttr = "SymbolRefAttr",
        FlatSymbolRefAttr = "FlatSymbolRefAttr",
        ElementsAttr = "ElementsAttr",
        DenseElementsAttr = "DenseElementsAttr",
        DenseIntElementsAttr = "DenseIntElementsAttr",
        DenseFPElementsAttr = "DenseFPElementsAttr",
        DenseIntOrFPElementsAttr = "DenseIntOrFPElementsAttr",
        DenseStringElementsAttr = "DenseStringElementsAttr",
        DenseResourceElementsAttr = "DenseResourceElementsAttr",
        SplatElementsAttr = "SplatElementsAttr",
        SparseElementsAttr = "SparseElementsAttr",
        DenseArrayAttr = "DenseArrayAttr",
        DenseBoolArrayAttr = "DenseBoolArrayAttr",
        DenseI8ArrayAttr = "DenseI8ArrayAttr",
        DenseI16ArrayAttr = "DenseI16ArrayAttr",
        DenseI32ArrayAttr = "DenseI32ArrayAttr",
        DenseI64ArrayAttr = "DenseI64ArrayAttr",
        DenseF32ArrayAttr = "DenseF32ArrayAttr",
        DenseF64ArrayAttr = "DenseF64ArrayAttr",
        AffineMapAttr = "AffineMapAttr",
        IntegerSetAttr = "IntegerSetAttr",
        StridedLayoutAttr = "StridedLayoutAttr",
        MemRefLayoutAttrInterface = "MemRefLayoutAttrInterface",
        LocationAttr = "LocationAttr",
    }
}

spelled! {
    /// The operators, functions and methods that the engine evaluates. A builder or context is never an argument.
    Word {
        Not = "!",
        Negate = "unary-",
        Complement = "~",
        Equal = "==" | "equal" | "equal_to" | "eq",
        NotEqual = "!=" | "not_equal_to" | "ne",
        Less = "<" | "slt",
        LessOrEqual = "<=" | "sle",
        Greater = ">" | "sgt",
        GreaterOrEqual = ">=" | "sge",
        Add = "+",
        Subtract = "-",
        Multiply = "*",
        Divide = "/",
        Remainder = "%",
        BitAnd = "&",
        BitOr = "|",
        BitXor = "^",
        ShiftLeft = "<<",
        ShiftRight = ">>",
        Choose = "?:",
        Truth = "bool" | "has_value",
        Min = "min",
        Max = "max",

        Index = "[]",
        Size = "size",
        Empty = "empty",
        Front = "front",
        Back = "back",
        DropFront = "drop_front",
        DropBack = "drop_back",
        Contains = "is_contained" | "contains",
        AllOf = "all_of",
        AnyOf = "any_of",
        NoneOf = "none_of",
        Map = "map_range",
        AllEqual = "all_equal",
        IsSorted = "is_sorted",
        Repeat = "SmallVector(n,x)",
        HasAdjacentEqual = "adjacent_find",
        Items = "getValues" | "asArrayRef" | "getAsRange" | "getAsValueRange",

        TypeOf = "getType" | "getTypes",
        TypeId = "getTypeID",
        ElementType = "getElementType",
        ElementTypeOrSelf = "getElementTypeOrSelf",
        Shape = "getShape",
        Rank = "getRank",
        HasRank = "hasRank",
        HasStaticShape = "hasStaticShape",
        DimSize = "getDimSize",
        IsDynamicDim = "isDynamicDim",
        IsDynamic = "isDynamic",
        NumElements = "getNumElements",
        NumDynamicDims = "getNumDynamicDims",
        ScalableDims = "getScalableDims",
        IsScalable = "isScalable",
        AllDimsScalable = "allDimsScalable",
        IsStrided = "isStrided",
        MemorySpace = "getMemorySpace",
        Encoding = "getEncoding",
        Width = "getWidth" | "getIntOrFloatBitWidth",
        ElementWidth = "getElementTypeBitWidth",
        Inputs = "getInputs",
        Results = "getResults",
        FlattenedTypes = "getFlattenedTypes",
        IsOpaqueNamed = "isOpaqueTypeWithName",
        CompatibleShapes = "verifyCompatibleShape",
        BroadcastedType = "getBroadcastedType",

        IsInteger = "isInteger",
        IsSignless = "isSignlessInteger" | "isSignless",
        IsSigned = "isSignedInteger" | "isSigned",
        IsUnsigned = "isUnsignedInteger" | "isUnsigned",
        IsSignlessOrIndex = "isSignlessIntOrIndex",
        IsSignlessOrFloat = "isSignlessIntOrFloat",
        IsSignlessOrIndexOrFloat = "isSignlessIntOrIndexOrFloat",
        IsIntOrIndex = "isIntOrIndex",
        IsIntOrFloat = "isIntOrFloat",
        IsIntOrIndexOrFloat = "isIntOrIndexOrFloat",

        Value = "getValue",
        Int = "getInt" | "getSInt" | "getSExtValue",
        UnsignedInt = "getUInt" | "getZExtValue",
        IsNegative = "isNegative",
        IsNonNegative = "isNonNegative",
        IsPositive = "isStrictlyPositive",
        IsPowerOfTwo = "isPowerOf2" | "isPowerOf2_32" | "isPowerOf2_64",
        IsZero = "isZero",
        IsSplat = "isSplat",

        Operand = "getOperand",
        Operands = "getOperands",
        OperandTypes = "getOperandTypes",
        NumOperands = "getNumOperands",
        Result = "getResult",
        ResultTypes = "getResultTypes",
        NumResults = "getNumResults",
        ParentOp = "getParentOp",
        DefiningOp = "getDefiningOp",
        AttributeNamed = "getAttr" | "getAttrOfType",
        HasNoUse = "use_empty",
        HasOneUse = "hasOneUse",
        HasItems = "hasNItems",
        HasItemsOrMore = "hasNItemsOrMore",
        HasItemsOrLess = "hasNItemsOrLess",
        NumArguments = "getNumArguments",

        MakeInteger = "IntegerType::get" | "getIntegerType",
        MakeIndex = "IndexType::get" | "getIndexType",
        MakeFloat = "FloatType::get",
        MakeNone = "NoneType::get" | "getNoneType",
        MakeComplex = "ComplexType::get",
        MakeVector = "VectorType::get",
        MakeTensor = "RankedTensorType::get",
        MakeUnrankedTensor = "UnrankedTensorType::get",
        MakeMemRef = "MemRefType::get",
        MakeTuple = "TupleType::get" | "getTupleType",
        MakeFunction = "FunctionType::get" | "getFunctionType",
        MakeOpaque = "OpaqueType::get",
        Clone = "clone",
        CloneWith = "cloneWith",
        BoolsOfSameShape = "getI1SameShape",
        DropDim = "dropDim",
        SetDim = "setDim",
        ScaleElementWidth = "scaleElementBitwidth",

        MakeUnitAttr = "UnitAttr::get" | "getUnitAttr",
        MakeBoolAttr = "BoolAttr::get" | "getBoolAttr",
        MakeNumberAttr = "IntegerAttr::get" | "FloatAttr::get" | "getIntegerAttr" | "getFloatAttr",
        MakeStringAttr = "StringAttr::get" | "getStringAttr",
        MakeTypeAttr = "TypeAttr::get",
        MakeSymbolAttr = "SymbolRefAttr::get" | "FlatSymbolRefAttr::get",
        MakeArrayAttr = "ArrayAttr::get" | "getArrayAttr",
        MakeDictionaryAttr = "DictionaryAttr::get" | "getDictionaryAttr",
        MakeDenseArrayAttr = "DenseArrayAttr::get",
        MakeElementsAttr = "DenseElementsAttr::get" | "DenseIntElementsAttr::get" | "DenseFPElementsAttr::get",
    }
}

/// Whether two names are alike but for case and underscores, as `lhs_mask` and the `LhsMask` of its
/// C++ getter are.
pub fn loosely_equal(a: &str, b: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        name.bytes().filter(|&byte| byte != b'_').map(|byte| byte.to_ascii_lowercase())
    }
    letters(a).eq(letters(b))
}
