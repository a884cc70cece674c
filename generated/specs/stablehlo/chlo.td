// The `chlo` dialect: functions that StableHLO lacks, and ops that broadcast.

include "stablehlo/constraints.td"
include "stablehlo/functions.td"

def CHLO_Dialect : Dialect {
  let name = "chlo";
  let cppNamespace = "::mlir::chlo";
  let summary = "Special functions and other ops that front ends use beside StableHLO.";
  let hasConstantMaterializer = 1;
}

def CHLO_Precision : HLO_Enum<"Precision", "the least precision of a product's operand", "::mlir::chlo", HLO_Precisions>;
def CHLO_PrecisionAttr : EnumAttr<CHLO_Dialect, CHLO_Precision, "precision">;

def CHLO_ComparisonDirection : HLO_Enum<"ComparisonDirection", "a relation between two elements", "::mlir::chlo", HLO_Directions>;
def CHLO_ComparisonType : HLO_Enum<"ComparisonType", "an order of elements", "::mlir::chlo", HLO_Orders>;
def CHLO_ComparisonDirectionAttr : EnumAttr<CHLO_Dialect, CHLO_ComparisonDirection, "comparison_direction">;
def CHLO_ComparisonTypeAttr : EnumAttr<CHLO_Dialect, CHLO_ComparisonType, "comparison_type">;

// Its tensors need no rank.
def CHLO_Tensor : TensorOf<[HLO_Plain, HLO_PerTensor]>;
def CHLO_BoolTensor : TensorOf<[I1]>;
def CHLO_BitsTensor : TensorOf<!listconcat([I1], HLO_Integers)>;
def CHLO_IntegerTensor : TensorOf<HLO_Integers>;
def CHLO_FloatTensor : TensorOf<[AnyFloat]>;
def CHLO_InexactTensor : TensorOf<HLO_Inexact>;

def CHLO_RaggedDotDimensionNumbers : HLO_Struct<CHLO_Dialect, "RaggedDotDimensionNumbers", "ragged_dot", "What each axis of a ragged product's operands is for."> {
  let parameters = (ins
    HLO_OptionalList<"axes that the result keeps once">:$lhs_batching_dimensions,
    HLO_OptionalList<"their partners">:$rhs_batching_dimensions,
    HLO_OptionalList<"axes that are summed over">:$lhs_contracting_dimensions,
    HLO_OptionalList<"their partners">:$rhs_contracting_dimensions,
    HLO_OptionalList<"the one axis that is split into groups">:$lhs_ragged_dimensions,
    HLO_OptionalList<"the axis with a slice for each group, if any">:$rhs_group_dimensions);
}

class CHLO_Op<string mnemonic, string about, list<Trait> traits> : Op<CHLO_Dialect, mnemonic, traits>, Semantics {
  let summary = about;
}

class CHLO_UnaryOp<string mnemonic, string about, Type type, code expression, list<Trait> traits = [SameOperandsAndResultType]>
    : CHLO_Op<mnemonic, about, !listconcat([Pure], traits)> {
  let arguments = (ins type:$operand);
  let results = (outs type:$result);
  let assemblyFormat = "$operand attr-dict `:` type($operand) `->` type($result)";
  let compute = expression;
}

class CHLO_TestOp<string mnemonic, string about, code expression>
    : CHLO_UnaryOp<mnemonic, about, CHLO_FloatTensor, expression, [SameOperandsAndResultShape, HLO_InfersTypes]> {
  let results = (outs CHLO_BoolTensor:$result);
}

class CHLO_BinaryOp<string mnemonic, string about, Type type, string function, string first, string second>
    : CHLO_Op<mnemonic, about, [Pure, SameOperandsAndResultType]> {
  let arguments = !dag(ins, [type, type], [first, second]);
  let results = (outs type:$result);
  let assemblyFormat = "$" # first # " `,` $" # second # " attr-dict `:` type($" # first # ") `,` type($" # second # ") `->` type($result)";
  let compute = function # "(" # first # ", " # second # ")";
}

def CHLO_AcosOp : CHLO_UnaryOp<"acos", "The inverse of the cosine.", CHLO_InexactTensor, "acos(operand)">;
def CHLO_AcoshOp : CHLO_UnaryOp<"acosh", "The inverse of the hyperbolic cosine.", CHLO_InexactTensor, "acosh(operand)">;
def CHLO_AsinOp : CHLO_UnaryOp<"asin", "The inverse of the sine.", CHLO_InexactTensor, "asin(operand)">;
def CHLO_AsinhOp : CHLO_UnaryOp<"asinh", "The inverse of the hyperbolic sine.", CHLO_InexactTensor, "asinh(operand)">;
def CHLO_AtanOp : CHLO_UnaryOp<"atan", "The inverse of the tangent.", CHLO_InexactTensor, "atan(operand)">;
def CHLO_AtanhOp : CHLO_UnaryOp<"atanh", "The inverse of the hyperbolic tangent.", CHLO_InexactTensor, "atanh(operand)">;
// CHLO defines these two by exponentials, and halves in the exponent so that they overflow no sooner than the result.
class CHLO_HyperbolicOp<string mnemonic, string about, string far> : CHLO_UnaryOp<mnemonic, about, CHLO_InexactTensor,
    "match operand { complex => " # mnemonic # "(operand), _ => { let half = exp(abs(operand) - 0.6931471805599453); " #
    "select(abs(operand) < 1.0, " # mnemonic # "(operand), " # far # ") } }">;
def CHLO_CoshOp : CHLO_HyperbolicOp<"cosh", "The hyperbolic cosine.", "half + 0.25 / half">;
def CHLO_SinhOp : CHLO_HyperbolicOp<"sinh", "The hyperbolic sine.", "copysign(half - 0.25 / half, operand)">;
def CHLO_TanOp : CHLO_UnaryOp<"tan", "The tangent of an angle in radians.", CHLO_InexactTensor, "tan(operand)">;
def CHLO_ConjOp : CHLO_UnaryOp<"conj", "The complex conjugate.", CHLO_InexactTensor, "conj(operand)">;
def CHLO_SquareOp : CHLO_UnaryOp<"square", "Each element times itself.", CHLO_InexactTensor, "operand * operand">;
def CHLO_BesselI1eOp : CHLO_UnaryOp<"bessel_i1e", "The modified Bessel function of order 1, times `exp(-|x|)`.", CHLO_FloatTensor, "bessel_i1e(operand)">;
def CHLO_DigammaOp : CHLO_UnaryOp<"digamma", "The derivative of `lgamma`.", CHLO_FloatTensor,
    "select(operand == 0.0, nan, digamma(operand))">;
def CHLO_LgammaOp : CHLO_UnaryOp<"lgamma", "The logarithm of the gamma function's magnitude.", CHLO_FloatTensor, "lgamma(operand)">;
def CHLO_ErfOp : CHLO_UnaryOp<"erf", "The error function.", CHLO_FloatTensor, "erf(operand)">;
def CHLO_ErfcOp : CHLO_UnaryOp<"erfc", "`1 - erf(x)`, accurate for large `x`.", CHLO_FloatTensor, "erfc(operand)">;
def CHLO_ErfInvOp : CHLO_UnaryOp<"erf_inv", "The inverse of the error function.", CHLO_FloatTensor, "erfinv(operand)">;

def CHLO_IsInfOp : CHLO_TestOp<"is_inf", "Whether an element is an infinity.", "is_inf(operand)">;
def CHLO_IsNegInfOp : CHLO_TestOp<"is_neg_inf", "Whether an element is minus infinity.", "operand == -inf">;
def CHLO_IsPosInfOp : CHLO_TestOp<"is_pos_inf", "Whether an element is plus infinity.", "operand == inf">;

def CHLO_MulhiOp : CHLO_BinaryOp<"mulhi", "The upper half of the double-width product.", HLO_IntegerTensor, "mul_high", "lhs", "rhs">;
def CHLO_NextAfterOp : CHLO_BinaryOp<"next_after", "The float next to `x` in the direction of `y`.", CHLO_FloatTensor, "next_after", "x", "y">;
def CHLO_PolygammaOp : CHLO_BinaryOp<"polygamma", "The `n`th derivative of `digamma`.", CHLO_FloatTensor, "polygamma", "n", "x">;
def CHLO_ZetaOp : CHLO_BinaryOp<"zeta", "Hurwitz's zeta function.", CHLO_FloatTensor, "zeta", "x", "q">;

def CHLO_ConstantOp : CHLO_Op<"constant", "A tensor that is written out in the program.",
    [ConstantLike, Pure, AllTypesMatch<["value", "output"]>]> {
  let arguments = (ins ElementsAttr:$value);
  let results = (outs HLO_Tensor:$output);
  let assemblyFormat = "attr-dict $value";
  let resultShapes = [DeclaredShape];
  let hasKernel = 1;
}

def CHLO_ConstantLikeOp : CHLO_Op<"constant_like", "One value in the shape of the operand.", [Pure, SameOperandsAndResultShape]> {
  let arguments = (ins AnyAttr:$value, CHLO_Tensor:$operand);
  let results = (outs CHLO_Tensor:$result);
  let hasVerifier = 1;
  let hasKernel = 1;
}

def CHLO_TopKOp : CHLO_Op<"top_k", "The `k` greatest elements along the last axis, greatest first, and their indices.",
    [Pure, AllElementTypesMatch<["operand", "values"]>]> {
  let description = "Of equal elements the earlier comes first. Floats are in their total order.";
  let arguments = (ins CHLO_Tensor:$operand, I64Attr:$k);
  let results = (outs CHLO_Tensor:$values, TensorOf<[I32]>:$indices);
  let assemblyFormat = "`(` $operand `,` `k` `=` $k `)` attr-dict `:` type($operand) `->` `(` type($values) `,` type($indices) `)`";
  let compute = [{
    let order = argsort(hlo_total_order(operand), descending: true, count: k);
    take_along_last(operand, order, "clamp"), cast(order, i32)
  }];
  let verifyShapes = 1;
}

def CHLO_RaggedDotOp : CHLO_Op<"ragged_dot", "A product in which one axis of `lhs` is split into groups of the given sizes.", [Pure]> {
  let description = [{
    If that axis is free, each group meets its own slice of `rhs`. If it is summed over, each group
    gives its own slice of the result. If it is a batch axis, the groups make no difference.
  }];
  let arguments = (ins HLO_Tensor:$lhs, HLO_Tensor:$rhs, HLO_IntegerTensor:$group_sizes,
                       CHLO_RaggedDotDimensionNumbers:$ragged_dot_dimension_numbers,
                       OptionalAttr<TypedArrayAttrBase<CHLO_PrecisionAttr, "precisions">>:$precision_config);
  let results = (outs HLO_Tensor:$result);
  let shapes = [{
    let numbers = ragged_dot_dimension_numbers;
    let [ragged, group] = [hlo_or(numbers.lhs_ragged_dimensions, []), hlo_or(numbers.rhs_group_dimensions, [])];
    let axes = hlo_product_axes(numbers);
    let [batch, rhs_batch, summed, rhs_summed] = axes;
    hlo_check_length(ragged, 1, "lhs_ragged_dimensions");
    hlo_check_axes(ragged, rank(lhs), "lhs_ragged_dimensions");
    hlo_check_axes([*rhs_batch, *rhs_summed, *group], rank(rhs), "rhs_group_dimensions` with the others of `rhs");
    let dims = hlo_product_shape(lhs, rhs, axes, skipped: group);
    let [is_summed, is_free] = [ragged[0] in summed, !(ragged[0] in [*batch, *summed])];
    let wanted = if is_free { 1 } else { 0 };
    require(len(group) == wanted, "needs one group axis if its ragged axis is free, and otherwise none");

    // The sizes may vary along the batch axes, and along those of the ragged axis's kind that come before it.
    group_sizes: [*leading, groups];
    let varying = [*batch, *(if is_summed { summed } else { other_axes([*batch, *summed], rank(lhs)) })];
    if len(leading) > 0 {
      let own = shape(lhs)[varying[:index_of(varying, ragged[0])]];
      agree(leading, own, "the leading axes of `group_sizes` and of `lhs`");
    }
    if is_free { agree(groups, shape(rhs)[group[0]], "the numbers of groups"); }
    -> if is_summed { [groups, *dims] } else { dims }
  }];
  let verifyShapes = 1;
  let hasKernel = 1;
}

def CHLO_ScanOp : CHLO_Op<"scan", "Runs a region on each slice along one axis, and carries values from one to the next.",
    [AttrSizedOperandSegments, AttrSizedResultSegments, RecursiveMemoryEffects, RecursivelySpeculatable]> {
  let description = "The body takes a slice of each input and then the carries. It gives a slice of each output and then the next carries.";
  let arguments = (ins Variadic<HLO_Tensor>:$inputs, Variadic<HLO_Tensor>:$inits,
                       ConfinedAttr<I64Attr, [IntNonNegative]>:$dimension, OptionalAttr<I64Attr>:$scan_dim_size,
                       DefaultValuedOptionalAttr<BoolAttr, "false">:$is_reverse, OptionalAttr<BoolAttr>:$is_associative);
  let results = (outs Variadic<HLO_Tensor>:$outputs, Variadic<HLO_Tensor>:$carries);
  let regions = (region SizedRegion<1>:$body);
  let resultShapes = [DeclaredShape, ShapeLike<"inits">];
  let hasCustomAssemblyFormat = 1;
  let hasRegionVerifier = 1;
  let hasKernel = 1;
}

include "stablehlo/broadcasting.td"
