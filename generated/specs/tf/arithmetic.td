// Arithmetic on each element, with broadcasting.

#ifndef TF_ARITHMETIC_TD
#define TF_ARITHMETIC_TD

include "tf/base.td"

def TF_ArithmeticTensor : TensorOf<[TF_Real, TF_Complex]>;
def TF_SignedTensor : TensorOf<[TF_Inexact, TF_SInt]>;

// A division or remainder, in which an integer divisor must not be zero.
class TF_DivisionOp<string name, Type tensor, code ofIntegers, code ofOthers,
                    list<Trait> traits = [TF_SameElementType]> : TF_BinaryOp<name, tensor, traits> {
  let compute = [{ match x { integer => { require(y != 0, "divides {} by zero", x); }]
      # ofIntegers # " }, _ => " # ofOthers # " }";
}

def TF_AddOp : TF_BinaryOp<"Add", TensorOf<[TF_Inexact, TF_SInt, TF_Str, TF_Uint8]>> {
  let summary = "Adds numbers, or joins strings.";
  let compute = [{ x + y }];
}

def TF_AddV2Op : TF_BinaryOp<"AddV2", TF_ArithmeticTensor, [Commutative, TF_SameElementType]> {
  let summary = "Adds.";
  let compute = [{ x + y }];
}

def TF_SubOp : TF_BinaryOp<"Sub", TF_ArithmeticTensor> {
  let summary = "Subtracts.";
  let compute = [{ x - y }];
}

def TF_MulOp : TF_BinaryOp<"Mul", TF_ArithmeticTensor, [Commutative, TF_SameElementType]> {
  let summary = "Multiplies.";
  let compute = [{ x * y }];
}

def TF_MulNoNanOp : TF_BinaryOp<"MulNoNan", TF_InexactTensor, []> {
  let summary = "Multiplies, but gives 0 where `y` is 0, whatever `x` is.";
  let compute = [{ select(y == 0, 0, x * y) }];
}

def TF_DivOp : TF_DivisionOp<"Div", TF_ArithmeticTensor, "x / y", "x / y"> {
  let summary = "Divides; integers round toward zero.";
}

def TF_RealDivOp : TF_DivisionOp<"RealDiv", TF_ArithmeticTensor, "x / y", "x / y", []> {
  let summary = "Divides real numbers.";
}

// As in TensorFlow, a quotient of 16-bit floats is rounded to their type before it is made whole.
def TF_FloorDivOp
    : TF_DivisionOp<"FloorDiv", TF_ArithmeticTensor, "floor_div(x, y)", "floor(cast(x / y, x))", []> {
  let summary = "Divides and rounds down.";
}

def TF_TruncateDivOp
    : TF_DivisionOp<"TruncateDiv", TF_ArithmeticTensor, "x / y", "trunc(cast(x / y, x))", []> {
  let summary = "Divides and rounds toward zero.";
}

def TF_FloorModOp : TF_DivisionOp<"FloorMod", TF_RealTensor, "floor_mod(x, y)", "floor_mod(x, y)"> {
  let summary = "The remainder with the sign of the divisor.";
}

def TF_ModOp : TF_DivisionOp<"Mod", TensorOf<[TF_Float, TF_I32OrI64]>, "x % y", "x % y"> {
  let summary = "The remainder with the sign of the dividend.";
}

def TF_TruncateModOp
    : TF_DivisionOp<"TruncateMod", TensorOf<[TF_Float, TF_I32OrI64]>, "x % y", "x % y"> {
  let summary = "The remainder that goes with `TruncateDiv`.";
}

def TF_DivNoNanOp : TF_BinaryOp<"DivNoNan", TF_InexactTensor> {
  let summary = "Divides, but gives 0 where `y` is 0.";
  let compute = [{ select(y == 0, 0, x / y) }];
}

def TF_XdivyOp : TF_BinaryOp<"Xdivy", TF_InexactTensor> {
  let summary = "Divides, but gives 0 where `x` is 0.";
  let compute = [{ select(x == 0, 0, x / y) }];
}

def TF_PowOp : TF_BinaryOp<"Pow", TF_SignedTensor> {
  let summary = "Raises `x` to the power `y`.";
  let compute = [{
    match x {
      integer => {
        require(y >= 0, "raises the integer {} to the negative power {}", x, y);
        pow(x, y)
      },
      _ => pow(x, y)
    }
  }];
}

def TF_MaximumOp : TF_BinaryOp<"Maximum", TF_RealTensor> {
  let summary = "The greater of the two, or NaN if either is.";
  let compute = [{ max(x, y) }];
}

def TF_MinimumOp : TF_BinaryOp<"Minimum", TF_RealTensor> {
  let summary = "The lesser of the two, or NaN if either is.";
  let compute = [{ min(x, y) }];
}

def TF_SquaredDifferenceOp
    : TF_BinaryOp<"SquaredDifference", TensorOf<[TF_Inexact, TF_I32OrI64]>, [Commutative]> {
  let summary = "The squared distance between the two.";
  let compute = [{ let d = x - y; match x { complex => conj(d) * d, _ => d * d } }];
}

def TF_NegOp : TF_SameShapeOp<"Neg", TF_SignedTensor> {
  let summary = "Negates.";
  let compute = [{ -x }];
}

def TF_AbsOp : TF_SameShapeOp<"Abs", TensorOf<[TF_Float, TF_SInt]>> {
  let summary = "The magnitude of a real number.";
  let compute = [{ abs(x) }];
}

def TF_SignOp : TF_SameShapeOp<"Sign", TF_SignedTensor> {
  let summary = "-1, 0 or 1; for a complex number, its direction.";
  let compute = [{ sign(x) }];
}

def TF_SquareOp : TF_SameShapeOp<"Square", TF_ArithmeticTensor> {
  let summary = "Multiplies each element by itself.";
  let compute = [{ x * x }];
}

def TF_ReciprocalOp : TF_SameShapeOp<"Reciprocal", TF_SignedTensor> {
  let summary = "One over each element.";
  let compute = [{
    match x { integer => { require(x != 0, "divides 1 by zero"); 1 / x }, _ => 1 / x }
  }];
}

def TF_InvOp : TF_SameShapeOp<"Inv", TF_SignedTensor> {
  let summary = "An older name for `Reciprocal`.";
  let compute = [{
    match x { integer => { require(x != 0, "divides 1 by zero"); 1 / x }, _ => 1 / x }
  }];
}

def TF_FloorOp : TF_SameShapeOp<"Floor", TF_FloatTensor> {
  let summary = "Rounds down.";
  let compute = [{ floor(x) }];
}

def TF_CeilOp : TF_SameShapeOp<"Ceil", TF_FloatTensor> {
  let summary = "Rounds up.";
  let compute = [{ ceil(x) }];
}

def TF_RintOp : TF_SameShapeOp<"Rint", TF_FloatTensor> {
  let summary = "Rounds to the nearest whole number, and halves to an even one.";
  let compute = [{ round_even(x) }];
}

def TF_RoundOp : TF_SameShapeOp<"Round", TF_SignedTensor> {
  let summary = "As `Rint`, and leaves integers as they are.";
  let compute = [{ round_even(x) }];
}

def TF_ClipByValueOp
    : TF_UniformOp<"ClipByValue", TF_NumberTensor,
                   ["t", "clip_value_min", "clip_value_max", "output"], [TF_SameElementType]> {
  let summary = "Moves each element into a range.";
  let compute = [{ max(min(t, clip_value_max), clip_value_min) }];
  let shapes = [{
    if rank(clip_value_min) > 0 { t: shape(clip_value_min); }
    if rank(clip_value_max) > 0 { t: shape(clip_value_max); }
    -> shape(t)
  }];
}

def TF_AddNOp : TF_Op<"AddN", [Pure, Commutative]> {
  let summary = "Adds any number of tensors of one shape.";
  let arguments = (ins Variadic<TensorOf<[TF_Number, TF_Variant]>>:$inputs);
  let results = (outs TensorOf<[TF_Number, TF_Variant]>:$sum);
  let derived = (ins CountOf<["inputs"]>:$N, ElementTypeOf<["inputs", "sum"]>:$T);
  let compute = [{ fold(inputs, add) }];
  let shapes = "inputs: [*dims] -> dims";
  let hasKernel = 1;
}

def TF_ZerosLikeOp : TF_SameShapeOp<"ZerosLike", TF_Tensor> {
  let summary = "Zeros, or empty strings, in the shape of `x`.";
  let hasKernel = 1;
}

def TF_OnesLikeOp : TF_SameShapeOp<"OnesLike", TensorOf<[TF_Real, TF_Complex, TF_Bool]>> {
  let summary = "Ones in the shape of `x`.";
  let compute = [{ cast(1, x) }];
}

def TF_AccumulateNV2Op : TF_Op<"AccumulateNV2", [Pure, Commutative]> {
  let summary = "`AddN` of numbers, with their shape as an attribute.";
  let arguments = (ins Variadic<TF_NumberTensor>:$inputs, TF_ShapeAttr:$shape);
  let results = (outs TF_NumberTensor:$sum);
  let derived = (ins CountOf<["inputs"]>:$N, ElementTypeOf<["inputs", "sum"]>:$T);
  let shapes = "inputs: [*dims] -> dims";
  let compute = [{ fold(inputs, add) }];
}

#endif // TF_ARITHMETIC_TD
