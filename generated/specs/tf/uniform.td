// Uniform quantization, in which an integer `q` stands for `(q - zero_point) * scale`.

#ifndef TF_UNIFORM_TD
#define TF_UNIFORM_TD

include "tf/protobuf.td"
include "tf/quantize.td"

def TF_UniformFunctions : ComputeFunctions<[{
  /// The scales and the zero points of a tensor of the shape `dims`, shaped to broadcast against it.
  fn uniform_scheme(dims, scales, zero_points, axis) {
    let scheme = [per_slice(scales, dims, axis), per_slice(zero_points, dims, axis)];
    require(scales > 0, "{} must be positive, but holds {}", name(scales), scales);
    scheme
  }

  /// Fails unless there is one scale and zero point, or a vector of each for the slices along `axis`.
  fn check_scheme(scales, zero_points, axis) {
    if axis == -1 { scales: []; zero_points: []; } else { scales: [slices]; zero_points: [slices]; }
  }

  /// How many steps each element of `x` is from zero, as `i32`, and the size of a step.
  fn uniform_steps(x, scales, zero_points, axis) {
    let [step, zero] = uniform_scheme(shape(x), scales, zero_points, axis);
    [reshape(cast(x, i32) - zero, shape(x)), step]
  }

  /// The levels nearest to `x`, as floats of this type, before they are held within limits.
  fn uniform_levels(x, inverse_scales, zero_points, type: f64) {
    cast(floor(x * inverse_scales + 0.5), type) + cast(zero_points, type)
  }

  /// `steps` of the size `from` as `i64` steps of the size `to`. The ratio becomes a multiplier below 2^31 and a shift.
  fn rescaled_steps(steps, from, to) {
    let ratio = cast(from, f64) / cast(to, f64);
    require(is_finite(ratio) && ratio > 0, "needs positive scales, but their ratio is {}", ratio);
    let bits = bitcast(ratio, i64);
    // The 53 bits of its significand, rounded to 31, which may carry into the exponent.
    let rounded = ((bits & ((1 << 52) - 1)) + (1 << 52) + (1 << 21)) >> 22;
    let carry = rounded >> 31;
    let power = (bits >> 52) - 1022 + carry;
    let multiplier = select(power < -31, 0, select(power > 30, highest(i32), rounded >> carry));
    let shift = select(power < -31, 31, max(31 - power, 1));
    saturated((cast(steps, i64) * multiplier + (1 << (shift - 1))) >> shift, lowest(i32), highest(i32))
  }

  /// The sum of `terms` under other scales and zero points. Each term is a pair such as `uniform_steps` gives.
  fn requantized(terms, scales, zero_points, axis, least, greatest) {
    let dims = [];
    for [steps, _] in terms {
      dims = broadcast_shapes(dims, shape(steps));
    }
    let [step, zero] = uniform_scheme(dims, scales, zero_points, axis);
    let total = fold([rescaled_steps(steps, own, step) for [steps, own] in terms], add);
    reshape(saturated(total + cast(zero, i64), least, greatest), dims)
  }
}]>;

// The scales and zero points of the tensors with these prefixes.
class TF_ScalesOf<list<string> prefixes> {
  dag operands = !foldl((ins), prefixes, all, prefix, !con(all,
      !dag(ins, [TF_Float32Tensor, TF_Int32Tensor], [prefix # "scales", prefix # "zero_points"])));
}

// Their axes, of which -1 means one scale for all, and the limits of their integers.
class TF_LimitsOf<list<string> prefixes> {
  list<Attr> kinds = [TF_Default<I64Attr, "-1">, I64Attr, I64Attr];
  dag attributes = !foldl((ins), prefixes, all, prefix, !con(all,
      !dag(ins, kinds, !foreach(word, ["axis", "min_val", "max_val"], prefix # "quantization_" # word))));
}

class TF_UniformQuantizedOp<string name, dag values, list<string> prefixes, Type result, dag more = (ins)>
    : TF_QuantizingOp<name> {
  let arguments = !con(values, TF_ScalesOf<prefixes>.operands, more, TF_LimitsOf<prefixes>.attributes);
  let results = (outs result:$output);
  let checks = !interleave(!foreach(it, prefixes,
      "check_scheme(" # it # "scales, " # it # "zero_points, " # it # "quantization_axis);"), " ");
}

defvar TF_Qint8Tensor = TensorOf<[TF_Qint8]>;
defvar TF_Qint32Tensor = TensorOf<[TF_Qint32]>;
defvar TF_UniformTensor = TensorOf<[TF_Qint32, TF_Qint8, TF_Quint8]>;
defvar TF_SignedUniformTensor = TensorOf<[TF_Qint32, TF_Qint8]>;
defvar TF_BothSidesAndOutput = ["lhs_", "rhs_", "output_"];

let derived = (ins ElementTypeOf<["input"]>:$Tin, ElementTypeOf<["output"]>:$Tout) in {
  def TF_UniformQuantizeOp
      : TF_UniformQuantizedOp<"UniformQuantize", (ins TF_Float32Tensor:$input), [""], TF_UniformTensor> {
    let summary = "The nearest quantized values; halves go up.";
    let compute = [{
      let [step, zero] = uniform_scheme(shape(input), scales, zero_points, quantization_axis);
      // Levels and zero points that `f32` holds exactly need no `f64`.
      let is_narrow = width(output) == 8 && is_constant(zero_points) && all(abs(ints(zero_points)) < 1 << 24);
      let levels = uniform_levels(input, 1 / step, zero, if is_narrow { f32 } else { f64 });
      cast(reshape(saturated(levels, quantization_min_val, quantization_max_val), shape(input)), output)
    }];
  }

  def TF_UniformDequantizeOp
      : TF_UniformQuantizedOp<"UniformDequantize", (ins TF_UniformTensor:$input), [""], TF_Float32Tensor> {
    let summary = "The floats that quantized values stand for.";
    let compute = [{
      let [steps, step] = uniform_steps(input, scales, zero_points, quantization_axis);
      reshape(cast(steps, output) * step, shape(input))
    }];
  }

  def TF_UniformRequantizeOp : TF_UniformQuantizedOp<"UniformRequantize",
      (ins TF_SignedUniformTensor:$input), ["input_", "output_"], TF_SignedUniformTensor> {
    let summary = "The nearest values under other scales and zero points.";
    let compute = [{
      let axes = [input_quantization_axis, output_quantization_axis];
      require(axes[0] == axes[1] || -1 in axes, "cannot go between the axes {}", axes);
      let term = uniform_steps(input, input_scales, input_zero_points, input_quantization_axis);
      cast(requantized([term], output_scales, output_zero_points, output_quantization_axis,
                       output_quantization_min_val, output_quantization_max_val), output)
    }];
  }
}

def TF_UniformQuantizedAddOp : TF_UniformQuantizedOp<"UniformQuantizedAdd",
    (ins TF_Qint32Tensor:$lhs, TF_Qint32Tensor:$rhs), TF_BothSidesAndOutput, TF_Qint32Tensor> {
  let summary = "Brings both operands to the output's scales, and adds them.";
  let derived = (ins ElementTypeOf<["lhs", "rhs", "output"]>:$T);
  let compute = [{
    let left = uniform_steps(lhs, lhs_scales, lhs_zero_points, lhs_quantization_axis);
    let right = uniform_steps(rhs, rhs_scales, rhs_zero_points, rhs_quantization_axis);
    cast(requantized([left, right], output_scales, output_zero_points, output_quantization_axis,
                     output_quantization_min_val, output_quantization_max_val), output)
  }];
}

def TF_UniformQuantizedClipByValueOp : TF_UniformQuantizedOp<"UniformQuantizedClipByValue",
    (ins TF_Qint32Tensor:$operand, TF_Qint32Tensor:$min, TF_Qint32Tensor:$max), [""], TF_Qint32Tensor> {
  let summary = "Holds quantized values between two others of the same scales.";
  let derived = (ins ElementTypeOf<["operand", "min", "max", "output"]>:$T);
  let compute = [{
    let [low, high, _, _] =
        [per_slice(it, shape(operand), quantization_axis) for it in [min, max, scales, zero_points]];
    cast(reshape(clamp(operand, low, high), shape(operand)), output)
  }];
}

//===--- Products ---===//

def TF_UniformProductFunctions : ComputeFunctions<[{
  /// Fails unless a tensor has one scale, or one for each index along `channels`.
  fn check_channel_axis(axis, channels, what) {
    require(axis == -1 || axis == channels, "`{}` must be -1 or {}, but is {}", what, channels, axis);
  }

  /// Floats as `i8`, with each index along `batch` quantized by its own range, and then the zero points and the steps.
  fn dynamic_levels(x, batch) {
    let [least, greatest] = [cast(end, f64) for end in slice_extremes(x, batch)];
    let [low, high] = [select(least < 0, least, 0), select(greatest > 0, greatest, 0)];
    let [step, inverse] = [cast((high - low) / 255, f32), cast(255 / (high - low), f32)];
    let [below, above] = [low / cast(step, f64), high / cast(step, f64)];
    // The end that is nearer to zero gives the more exact zero point.
    let zero = round(clamp(select(128 - below < 127 + above, -128 - below, 127 - above), -128, 127));
    let is_flat = step == 0 || !is_finite(inverse);
    let zero = cast(select(is_flat, 0, zero), f32);
    let level = saturated(uniform_levels(x, select(is_flat, 0, inverse), zero), -128, 127);
    [reshape(cast(level, i8), shape(x)), cast(zero, i32), select(is_flat, 1, step)]
  }

  /// The axes of `lhs`, of `rhs` and of the result, in the order that `convolve` has them. `dimension_numbers` is
  /// empty, or an encoded `UniformQuantizedConvolutionDimensionNumbersAttr`.
  fn uniform_convolution_axes(lhs, rhs, dimension_numbers) {
    let count = agree(rank(lhs), rank(rhs), "the ranks of `lhs` and `rhs`");
    require(count >= 2, "needs operands of rank 2 or more, but has rank {}", count);
    let spatial = range(2, count);
    let orders = if dimension_numbers == "" { [[0, *spatial, 1], [*spatial, 1, 0], [0, *spatial, 1]] } else {
      let fields = protobuf_integers(dimension_numbers, 9, "`dimension_numbers`");
      let one = [protobuf_single(values) for values in fields];
      [[one[1], *fields[3], one[2]], [*fields[6], one[4], one[5]], [one[7], *fields[9], one[8]]]
    };
    for axes in orders {
      require(all(axes < len(axes)) && sorted(axes) == range(count),
              "`dimension_numbers` has the axes {} for a rank of {}", axes, count);
    }
    orders
  }

  /// The `count` numbers of an attribute, each of which is `least` if it has none.
  fn window_numbers(given, count, least, what) {
    require(given == [] || len(given) == count && all(given >= least) && all(given <= highest(i32)),
            "`{}` must be {} numbers from {} up to 2^31, but is {}", what, count, least, given);
    if given == [] { repeat(int(least), count) } else { ints(given) }
  }

  /// The convolution of integers whose axes lie in these `orders`.
  fn uniform_convolution(lhs, rhs, orders, window_strides, padding, explicit_padding, lhs_dilation, rhs_dilation,
                         batch_group_count, feature_group_count) {
    let [x, filter] = [transpose(lhs, orders[0]), transpose(rhs, orders[1])];
    let [[batch, *dims, channels], [*taps, _, _]] = [shape(x), shape(filter)];
    let strides = window_numbers(window_strides, len(dims), 1, "window_strides");
    let gaps = window_numbers(lhs_dilation, len(dims), 1, "lhs_dilation") - 1;
    let dilations = window_numbers(rhs_dilation, len(dims), 1, "rhs_dilation");
    let [batch_groups] = window_numbers([batch_group_count], 1, 1, "batch_group_count");
    let [feature_groups] = window_numbers([feature_group_count], 1, 1, "feature_group_count");
    require(batch_groups == 1 || feature_groups == 1, "cannot have groups of both the batch and the features");
    require(batch % batch_groups == 0, "cannot split a batch of {} into {} groups", batch, batch_groups);
    let [before, after] = match padding {
      SAME => same_padding(window_extent(dims, gaps + 1), taps, strides, dilations),
      VALID => [0, 0],
      EXPLICIT => {
        let ends = window_numbers(explicit_padding, 2 * len(dims), 0, "explicit_padding");
        [ends[0::2], ends[1::2]]
      },
    };
    // Groups of the batch move to the channels, where they are groups of features.
    let grouped = move_axis(reshape(x, [batch_groups, batch / batch_groups, *dims, channels]), 0, -2);
    let grouped = reshape(grouped, [batch / batch_groups, *dims, batch_groups * channels]);
    let spread = pad(grouped, 0, 0, between: [0, *gaps, 0]);
    let sums = convolve(spread, filter, strides, dilations, before, after, batch_groups * feature_groups);
    transpose(sums, inverse_order(orders[2]))
  }
}]>;

// A sum of products: its attributes, statements that name the `orders` of axes as `uniform_convolution_axes` gives
// them, and its value for the integers `x` and `weights`.
class TF_IntegerProduct<dag settings, code statements, code value> {
  dag attributes = settings;
  code setup = statements;
  code sums = value;
}

def TF_IntegerDot : TF_IntegerProduct<(ins), [{
    lhs: [_, depth];
    rhs: [depth, _];
    let orders = repeat([0, 1], 3);}], "matmul(x, weights)">;

def TF_IntegerConvolution : TF_IntegerProduct<(ins
  TF_Default<I64ArrayAttr, "{}">:$window_strides,
  StrAttr:$padding,
  TF_Default<I64ArrayAttr, "{}">:$explicit_padding,
  TF_Default<I64ArrayAttr, "{}">:$lhs_dilation,
  TF_Default<I64ArrayAttr, "{}">:$rhs_dilation,
  TF_Default<I64Attr, "1">:$batch_group_count,
  TF_Default<I64Attr, "1">:$feature_group_count,
  TF_DefaultStr<StrAttr, "">:$dimension_numbers
), [{
    let orders = uniform_convolution_axes(lhs, rhs, dimension_numbers);}],
  [{uniform_convolution(x, weights, orders, window_strides, padding, explicit_padding, lhs_dilation,
                                   rhs_dilation, batch_group_count, feature_group_count)}]>;

class TF_QuantizedProductOp<string name, TF_IntegerProduct product> : TF_UniformQuantizedOp<name,
    (ins TF_Qint8Tensor:$lhs, TF_Qint8Tensor:$rhs), TF_BothSidesAndOutput, TF_Qint32Tensor, product.attributes> {
  let derived = (ins ElementTypeOf<["lhs", "rhs"]>:$Tin, ElementTypeOf<["output"]>:$Tout);
  let compute = product.setup # [{
    require(lhs_quantization_axis == -1, "`lhs_quantization_axis` must be -1, but is {}", lhs_quantization_axis);
    check_channel_axis(output_quantization_axis, orders[2][-1], "output_quantization_axis");
    check_channel_axis(rhs_quantization_axis, orders[1][-1], "rhs_quantization_axis");
    let [weights, rhs_step] = uniform_steps(rhs, rhs_scales, rhs_zero_points, rhs_quantization_axis);
    let [x, lhs_step] = uniform_steps(lhs, lhs_scales, lhs_zero_points, -1);
    let sums = }] # product.sums # [{;
    let step = cast(lhs_step, f64) * cast(along_axis(rhs_step, orders[2][-1], rank(sums)), f64);
    cast(requantized([[sums, step]], output_scales, output_zero_points, output_quantization_axis,
                     output_quantization_min_val, output_quantization_max_val), output)
  }];
}

def TF_UniformQuantizedDotOp : TF_QuantizedProductOp<"UniformQuantizedDot", TF_IntegerDot> {
  let summary = "The product of two quantized matrices.";
}

def TF_UniformQuantizedConvolutionOp
    : TF_QuantizedProductOp<"UniformQuantizedConvolution", TF_IntegerConvolution> {
  let summary = "A convolution of quantized tensors, whose channels are axis 1 unless `dimension_numbers` says "
                "otherwise.";
}

class TF_HybridProductOp<string name, TF_IntegerProduct product, code rules = "">
    : TF_UniformQuantizedOp<name # "Hybrid",
    (ins TF_Float32Tensor:$lhs, TF_Qint8Tensor:$rhs), ["rhs_"], TF_Float32Tensor, product.attributes> {
  let summary = "`" # name # "` of floats, each batch entry of which is first quantized to 8 bits.";
  let derived = (ins ElementTypeOf<["lhs"]>:$Tlhs, ElementTypeOf<["rhs"]>:$Trhs, ElementTypeOf<["output"]>:$Tout);
  let compute = product.setup # rules # [{
    check_channel_axis(rhs_quantization_axis, orders[1][-1], "rhs_quantization_axis");
    let [weights, rhs_step] = uniform_steps(rhs, rhs_scales, rhs_zero_points, rhs_quantization_axis);
    let [bytes, zero, lhs_step] = dynamic_levels(lhs, orders[0][0]);
    // The zero points are taken from the sums, so that the product is one of bytes.
    let [channels, depth] = [orders[0][-1], orders[1][-2]];
    let groups = max(shape(lhs)[channels], 1) / max(shape(rhs)[depth], 1);
    let ones = full(replaced(replaced(shape(lhs), orders[0][0], 1), channels, groups), 1, i32);
    let pairs = [[cast(bytes, i32), weights], [ones, reduce_sum(weights, [depth], keep_dims: true)]];
    let [sums, of_weights] = [}] # product.sums # [{ for [x, weights] in pairs];
    sums -= along_axis(zero, orders[2][0], rank(sums)) * of_weights;
    let scaled = cast(sums, output) * along_axis(lhs_step, orders[2][0], rank(sums));
    reshape(scaled * along_axis(rhs_step, orders[2][-1], rank(sums)), shape(sums))
  }];
}

def TF_UniformQuantizedDotHybridOp : TF_HybridProductOp<"UniformQuantizedDot", TF_IntegerDot>;
def TF_UniformQuantizedConvolutionHybridOp
    : TF_HybridProductOp<"UniformQuantizedConvolution", TF_IntegerConvolution, [{
    require(batch_group_count == 1, "cannot have groups of a batch of floats");}]>;

#endif // TF_UNIFORM_TD
