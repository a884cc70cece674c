// Ops that imitate quantizing, or map a range of floats to integers.
//
// A last bit can tip a value to the next level, so each formula keeps TensorFlow's order of steps.

#ifndef TF_QUANTIZE_TD
#define TF_QUANTIZE_TD

include "tf/base.td"

def TF_QuantizeFunctions : ComputeFunctions<[{
  /// Fails unless `axis` is -1 or an axis of the shape `dims`.
  fn check_range_axis(dims, axis) {
    require(axis >= -1 && axis < len(dims),
            "the axis of quantization must be -1 or one of the shape {}, but is {}", dims, axis);
  }

  /// `x`, which has one element or one for each index along `axis`, shaped to broadcast against a tensor of `rank`.
  fn along_axis(x, axis, rank) { reshape(x, [size(x), *repeat(1, rank - int(axis) - 1)]) }

  /// A `parameter` of each slice along `axis` of the shape `dims`, shaped to broadcast. For -1 it is one scalar.
  fn per_slice(parameter, dims, axis) {
    check_range_axis(dims, axis);
    if axis == -1 {
      parameter: [];
      parameter
    } else {
      let slices = dims[axis];
      parameter: [slices];
      along_axis(parameter, axis, len(dims))
    }
  }

  /// The least and the greatest element of `x` at each index along `axis`, or of all if that is -1.
  fn slice_extremes(x, axis) {
    let others = [other for other in range(rank(x)) if other != axis];
    [reduce_min(x, others, keep_dims: true), reduce_max(x, others, keep_dims: true)]
  }

  /// `x` held between two ends, of which `low` wins if they cross.
  fn saturated(x, low, high) { max(min(x, high), low) }

  /// The greater of two numbers, or the other if one is NaN.
  fn greater_number(a, b) { select(a > b || is_nan(b), a, b) }

  /// `gradients` where `mask` holds. It multiplies, so that one which is not finite gives NaN.
  fn masked_gradients(gradients, mask) { gradients * cast(mask, gradients) }
}]>;

class TF_QuantizingOp<string name, list<Trait> traits = []> : TF_Op<name, [Pure] # traits>;

defvar TF_NarrowRange = (ins TF_Default<BoolAttr, "false">:$narrow_range);

// The axis along which each index has a range of its own, or -1 for one range.
defvar TF_RangeAxis = (ins TF_Default<I64Attr, "-1">:$axis);

//===--- Fake quantization: floats rounded to evenly spaced levels, of which zero is one ---===//

def TF_FakeQuantFunctions : ComputeFunctions<[{
  /// The ends of a range once it is shifted so that zero is a level, the step between levels, and its inverse.
  fn nudged_range(least, greatest, num_bits, narrow_range) {
    require(num_bits >= 2 && num_bits <= 16, "`num_bits` must be from 2 to 16, but is {}", num_bits);
    let [first, last] = [if narrow_range { 1 } else { 0 }, (1 << int(num_bits)) - 1];
    let step = (greatest - least) / (last - first);
    let zero = round(clamp(first - least / step, first, last));
    [(first - zero) * step, (last - zero) * step, step, (last - first) / (greatest - least)]
  }

  /// `x` rounded to the nearest level. The ops differ in whether they divide by the step or multiply by its inverse.
  /// A range from 0 to 0 gives zeros.
  fn fake_quantized(x, least, greatest, num_bits, narrow_range, divides: false) {
    let is_empty = least == 0 && greatest == 0;
    let [low, high, step, inverse] =
        [select(is_empty, 0, it) for it in nudged_range(least, greatest, num_bits, narrow_range)];
    let offset = saturated(x, low, high) - low;
    let level = if divides { offset / select(is_empty, 1, step) } else { offset * inverse };
    floor(level - floor(-low * inverse + 0.5) + 0.5) * step
  }

  /// The gradients of `fake_quantized`: for its input, and for the two ends of its range.
  fn fake_quantized_gradients(gradients, inputs, least, greatest, num_bits, narrow_range) {
    let [low, high, _, _] = nudged_range(least, greatest, num_bits, narrow_range);
    let is_empty = least == 0 && greatest == 0;
    let [low, high] = [select(is_empty, -inf, low), select(is_empty, inf, high)];
    let summed = range(rank(inputs) - rank(least));
    let lost = [reduce_sum(masked_gradients(gradients, is_past), summed) for is_past in [inputs < low, inputs > high]];
    [masked_gradients(gradients, inputs >= low && inputs <= high), *[reshape(it, shape(least)) for it in lost]]
  }

  /// The ends of a range that attributes give, as tensors.
  fn fixed_range(least, greatest) {
    require(least < greatest, "`min` must be less than `max`, but they are {} and {}", least, greatest);
    [cast(least, f32), cast(greatest, f32)]
  }
}]>;

defvar TF_FakeLevels = !con((ins TF_Default<I64Attr, "8">:$num_bits), TF_NarrowRange);
defvar TF_FixedRange =
    (ins TF_Float32Tensor:$inputs, TF_Default<F32Attr, "-6.0f">:$min, TF_Default<F32Attr, "6.0f">:$max);
defvar TF_GivenRange = (ins TF_Float32Tensor:$inputs, TF_Float32Tensor:$min, TF_Float32Tensor:$max);

class TF_FakeQuantOp<string name, dag range, list<Trait> traits = []> : TF_QuantizingOp<name, traits> {
  let arguments = !con(range, TF_FakeLevels);
  let results = (outs TF_Float32Tensor:$outputs);
  let verifyOperandShapes = 1;
}

def TF_FakeQuantWithMinMaxArgsOp
    : TF_FakeQuantOp<"FakeQuantWithMinMaxArgs", TF_FixedRange, [SameOperandsAndResultShape, TF_KeepsReference]> {
  let summary = "Rounds to the nearest level of a fixed range.";
  let compute = [{
    let [least, greatest] = fixed_range(min, max);
    cast(fake_quantized(inputs, least, greatest, num_bits, narrow_range), outputs)
  }];
}

def TF_FakeQuantWithMinMaxVarsOp : TF_FakeQuantOp<"FakeQuantWithMinMaxVars", TF_GivenRange> {
  let summary = "Rounds to the nearest level between two scalars.";
  let compute = [{
    min: [];
    max: [];
    cast(fake_quantized(inputs, min, max, num_bits, narrow_range, divides: true), outputs)
  }];
  let hasVerifier = 1;
}

def TF_FakeQuantWithMinMaxVarsPerChannelOp : TF_FakeQuantOp<"FakeQuantWithMinMaxVarsPerChannel", TF_GivenRange> {
  let summary = "Rounds to the nearest level, with a range for each index along the last axis.";
  let compute = [{
    inputs: [*_, channels];
    min: [channels];
    max: [channels];
    cast(fake_quantized(inputs, min, max, num_bits, narrow_range), outputs)
  }];
  let hasVerifier = 1;
}

def TF_FakeQuantWithMinMaxArgsGradientOp
    : TF_QuantizingOp<"FakeQuantWithMinMaxArgsGradient", [SameOperandsAndResultShape, TF_KeepsReference]> {
  let summary = "Keeps the gradients of the inputs that are within a fixed range.";
  let arguments = !con((ins TF_Float32Tensor:$gradients), TF_FixedRange, TF_FakeLevels);
  let results = (outs TF_Float32Tensor:$backprops);
  let compute = [{
    inputs: shape(gradients);
    gradients: shape(inputs);
    let [least, greatest] = fixed_range(min, max);
    cast(fake_quantized_gradients(gradients, inputs, least, greatest, num_bits, narrow_range)[0], backprops)
  }];
}

// `range` declares the shapes of `min` and `max`.
class TF_FakeQuantGradientOp<string name, string range> : TF_QuantizingOp<name # "Gradient"> {
  let summary = "The gradients of `" # name # "`: those of inputs outside the range go to its nearer end.";
  let arguments = !con((ins TF_Float32Tensor:$gradients), TF_GivenRange, TF_FakeLevels);
  let results = (outs TF_Float32Tensor:$backprops_wrt_input, TF_Float32Tensor:$backprop_wrt_min,
                      TF_Float32Tensor:$backprop_wrt_max);
  let compute = [{
    inputs: shape(gradients);
    gradients: shape(inputs);
    }] # range # [{
    let [kept, below, above] = fake_quantized_gradients(gradients, inputs, min, max, num_bits, narrow_range);
    cast(kept, backprops_wrt_input), below, above
  }];
}

def TF_FakeQuantWithMinMaxVarsGradientOp
    : TF_FakeQuantGradientOp<"FakeQuantWithMinMaxVars", "min: []; max: [];">;
def TF_FakeQuantWithMinMaxVarsPerChannelGradientOp : TF_FakeQuantGradientOp<"FakeQuantWithMinMaxVarsPerChannel",
    "inputs: [*_, channels]; min: [channels]; max: [channels];">;

def TF_RoundTripFunctions : ComputeFunctions<[{
  /// The `f64` that is nearest to `x` among the numbers of `type`.
  fn nearest_in_type(x, type) { cast(cast(x, type), f64) }

  /// `input` rounded to whole multiples of the least step with which the levels span a range. Every step of the way is
  /// rounded to the input's type.
  fn quantized_and_back(input, input_min, input_max, axis, range_given, num_bits, signed_input, narrow_range,
                        halves_up) {
    let [bits, sign_bits] = [int(num_bits), if signed_input { 1 } else { 0 } ];
    require(bits >= 1 && bits <= 62 - sign_bits, "`num_bits` must be from 1 to {}, but is {}", 62 - sign_bits, bits);
    let end = 1 << (bits - sign_bits);
    let levels = [if !signed_input { 0 } else if narrow_range { 1 - end } else { -end }, end - 1];
    let [first, last] = [nearest_in_type(cast(level, f64), input) for level in levels];
    check_range_axis(shape(input), axis);
    let ends = if range_given { [per_slice(it, shape(input), axis) for it in [input_min, input_max]] }
        else { slice_extremes(input, axis) };
    let [least, greatest] = [cast(it, f64) for it in ends];
    if range_given {
      require(least <= greatest, "`input_min` is {}, which exceeds `input_max`, {}", least, greatest);
    }
    let [below, above] = [
      select(level * bound > 0, nearest_in_type(level / bound, input), highest(input))
      for [level, bound] in [[first, least], [last, greatest]]];
    let is_tight_below = below < above;
    let step = nearest_in_type(select(is_tight_below, least / first, greatest / last), input);
    let low = cast(select(is_tight_below, least, first * step), input);
    let high = cast(select(is_tight_below, last * step, greatest), input);
    let held = if range_given { saturated(input, low, high) } else { input };
    let level = cast(held * cast(select(is_tight_below, below, above), input), input);
    let level = if halves_up { floor(cast(level + 0.5, input)) } else { round_even(level) };
    reshape(level * cast(step, input), shape(input))
  }
}]>;

defvar TF_InputAndRange = (ins TF_FloatTensor:$input, TF_FloatTensor:$input_min, TF_FloatTensor:$input_max);

class TF_RoundTripOp<string name, dag settings, string halvesUp> : TF_QuantizingOp<name> {
  let summary = "Rounds to whole multiples of the least step with which the levels span a range.";
  let description = "Unless `range_given` is set, the range is that of the input.";
  let arguments = !con(TF_InputAndRange, settings, TF_NarrowRange, TF_RangeAxis);
  let results = (outs TF_FloatTensor:$output);
  let derived = (ins ElementTypeOf<["input", "input_min", "input_max", "output"]>:$T);
  let compute = [{
    quantized_and_back(input, input_min, input_max, axis, range_given, num_bits, signed_input, narrow_range,
                       halves_up: }] # halvesUp # ")";
}

foreach version = ["V2", "V4"] in
  def "TF_QuantizeAndDequantize" # version # "Op" : TF_RoundTripOp<"QuantizeAndDequantize" # version, (ins
    TF_Default<BoolAttr, "true">:$signed_input,
    TF_Default<I64Attr, "8">:$num_bits,
    TF_Default<BoolAttr, "false">:$range_given,
    TF_DefaultStr<TF_OneOf<["HALF_TO_EVEN", "HALF_UP"]>, "HALF_TO_EVEN">:$round_mode
  ), "round_mode == \"HALF_UP\"">;

def TF_QuantizeAndDequantizeV3Op : TF_RoundTripOp<"QuantizeAndDequantizeV3", (ins
  TF_Int32Tensor:$num_bits,
  TF_Default<BoolAttr, "true">:$signed_input,
  TF_Default<BoolAttr, "true">:$range_given
), "false">;

def TF_QuantizeAndDequantizeV4GradOp : TF_QuantizingOp<"QuantizeAndDequantizeV4Grad", [ActsUnregistered]> {
  let summary = "Keeps the gradients of the inputs that are within the range, whose own are zero.";
  let arguments = !con((ins TF_FloatTensor:$gradients), TF_InputAndRange, TF_RangeAxis);
  let results = (outs TF_FloatTensor:$input_backprop, TF_FloatTensor:$input_min_backprop,
                      TF_FloatTensor:$input_max_backprop);
  let derived = (ins ElementTypeOf<["gradients", "input", "input_min", "input_max", "input_backprop",
                                    "input_min_backprop", "input_max_backprop"]>:$T);
  let compute = [{
    input: shape(gradients);
    let [low, high] = [per_slice(end, shape(input), axis) for end in [input_min, input_max]];
    reshape(masked_gradients(gradients, input >= low && input <= high), shape(input)),
    zeros(shape(input_min), input_min_backprop), zeros(shape(input_max), input_max_backprop)
  }];
}

//===--- Integers that span a range of floats ---===//

def TF_RangeFunctions : ComputeFunctions<[{
  /// How many ranges `input` has.
  fn range_count(input, axis) {
    check_range_axis(shape(input), axis);
    if axis == -1 { 1 } else { shape(input)[axis] }
  }

  /// An `end` of the ranges of `input`, shaped to broadcast. TensorFlow treats an axis with one range as it treats no
  /// axis. If the end `may_be_lone`, one number of any rank will do for it.
  fn range_end(end, input, axis, mode, may_be_lone) {
    let count = range_count(input, axis);
    require(count == 1 || mode != "MIN_FIRST", "cannot have an `axis` in the mode `MIN_FIRST`");
    let end = if may_be_lone && size(end) == 1 { end } else { per_slice(end, shape(input), axis) };
    if count == 1 { reshape(end, []) } else { end }
  }

  /// The integers of `type` for the floats `x` in the mode `MIN_FIRST`, as floats that a cast will hold within it.
  fn min_first_levels(x, low, high, type) {
    let [first, last] = [int(lowest(type)), int(highest(type))];
    let scale = select(low == high, 0, cast((last - first) / cast(high - low, f64), f32));
    // The limit is the greatest `f32` that an `i32` holds.
    min(round(x * scale) - (round(low * scale) - first), 2147483520)
  }

  /// The floats that `levels` stand for in that mode.
  fn min_first_values(levels, low, high) {
    let [first, last] = [int(lowest(levels)), int(highest(levels))];
    let step = cast(cast(high - low, f64) / (last - first), f32);
    cast(levels, f32) * step + (select(low == high, low, round(low / step) * step) - first * step)
  }
}]>;

defvar TF_RangeAndMode = (ins
  TF_Float32Tensor:$min_range,
  TF_Float32Tensor:$max_range,
  TF_DefaultStr<TF_OneOf<["MIN_COMBINED", "MIN_FIRST", "SCALED"]>, "MIN_COMBINED">:$mode
);

def TF_QuantizeV2Op : TF_QuantizingOp<"QuantizeV2"> {
  let summary = "Maps a range of floats, widened to hold zero, to a quantized type, and gives that range.";
  let arguments = !con(
    (ins TF_Float32Tensor:$input),
    TF_RangeAndMode,
    (ins TF_DefaultStr<TF_OneOf<["HALF_AWAY_FROM_ZERO", "HALF_TO_EVEN"]>, "HALF_AWAY_FROM_ZERO">:$round_mode),
    TF_NarrowRange,
    TF_RangeAxis,
    (ins TF_Default<F32Attr, "0.01f">:$ensure_minimum_range)
  );
  let results = (outs TF_QuantizedTensor:$output, TF_Float32Tensor:$output_min, TF_Float32Tensor:$output_max);
  let derived = (ins ElementTypeOf<["output"]>:$T);
  let compute = [{
    require(round_mode != "HALF_TO_EVEN" || mode == "SCALED",
            "can round halves to even only in the mode `SCALED`, not `{}`", mode);
    let [least, greatest] = [range_end(end, input, axis, mode, axis == -1) for end in [min_range, max_range]];
    require(least <= greatest, "`min_range` is {}, which exceeds `max_range`, {}", least, greatest);
    let low = min(least, 0);
    let high = max(greater_number(greatest, low + max(max(abs(least), abs(greatest)), 1) * ensure_minimum_range), 0);
    let [first, last] = [int(lowest(output)), int(highest(output))];
    let scale = cast((last - first) / cast(high - low, f64), f32);
    let level = match mode {
      SCALED => {
        let bottom = if narrow_range { first + 1 } else { first };
        scale = highest(f32);
        for [level, end] in [[bottom, low], [last, high]] {
          scale = min(scale, select(level * end > 0, level / end, highest(f32)));
        }
        low = bottom / scale;
        high = last / scale;
        let level = saturated(input, low, high) * scale;
        if round_mode == "HALF_TO_EVEN" { round_even(level) } else { round(level) }
      },
      MIN_FIRST => min_first_levels(input, low, high, output),
      MIN_COMBINED => {
        let level = (saturated(input, low, high) - low) * scale;
        if first == 0 { floor(level + 0.5) } else { round(level + first) }
      },
    };
    // TensorFlow's own inference calls the range of one slice a vector, so a type may say that too.
    let count = range_count(input, axis);
    let [low, high] = [
      reshape(end, if count != 1 || axis >= 0 && is_known(declared) && declared == 1 { [count] } else { [] })
      for [end, declared] in [[low, rank(output_min)], [high, rank(output_max)]]];
    cast(reshape(level, shape(input)), output), low, high
  }];
}

def TF_DequantizeOp : TF_QuantizingOp<"Dequantize"> {
  let summary = "Maps a quantized type to a range of floats.";
  let arguments = !con((ins TF_QuantizedTensor:$input), TF_RangeAndMode, TF_NarrowRange, TF_RangeAxis);
  let results = (outs TensorOf<[TF_Bfloat16, TF_Float32]>:$output);
  let derived = (ins ElementTypeOf<["input"]>:$T, ElementTypeOf<["output"], F32>:$dtype);
  let compute = [{
    require(type(output) == f32 || mode == "MIN_COMBINED",
            "gives {} only in the mode `MIN_COMBINED`, not `{}`", type(output), mode);
    let may_be_lone = range_count(input, axis) == 1;
    let [low, high] = [range_end(end, input, axis, mode, may_be_lone) for end in [min_range, max_range]];
    let [first, last] = [int(lowest(input)), int(highest(input))];
    let [level, step] = [cast(input, f32), cast(cast(high - low, f64) / (last - first), f32)];
    let number = match mode {
      SCALED => {
        let [below, above] = [cast(low, f64) / if narrow_range { first + 1 } else { first }, cast(high, f64) / last];
        level * cast(if first == 0 { above } else { greater_number(below, above) }, f32)
      },
      MIN_FIRST => min_first_values(input, low, high),
      MIN_COMBINED => (level - first) * step + low,
    };
    cast(reshape(number, shape(input)), output)
  }];
}

#endif // TF_QUANTIZE_TD
