// TensorFlow 1's eight-bit ops. Each quantized tensor travels with the two floats that its least and its greatest
// integer stand for, as in the mode `MIN_FIRST` of `QuantizeV2`.
//
// The integers must be TensorFlow's, so each formula keeps its order of steps and its choice of `f32` or `f64`.

#ifndef TF_EIGHT_BIT_TD
#define TF_EIGHT_BIT_TD

include "tf/conv.td"
include "tf/matmul.td"
include "tf/pool.td"
include "tf/quantize.td"
include "tf/resize.td"

def TF_EightBitFunctions : ComputeFunctions<[{
  /// The two ends of a range, each of which must be one number.
  fn ends_of(least, greatest) {
    for end in [least, greatest] {
      require(size(end) == 1, "the end of a range must be one number, but has the shape {}", shape(end));
    }
    [reshape(least, []), reshape(greatest, [])]
  }

  /// The same for a range that must not be empty.
  fn rising_ends(least, greatest) {
    let [low, high] = ends_of(least, greatest);
    require(high > low, "needs a range that rises, but one goes from {} to {}", low, high);
    [low, high]
  }

  /// How many integers `type` has, and the width that a range has with one more step, as `f64`.
  fn levels_and_width(ends, type) {
    let count = cast(int(highest(type)) - int(lowest(type)) + 1, f64);
    [count, cast(ends[1] - ends[0], f64) * (count / (count - 1))]
  }

  /// The integer of `type` for the floats `x`, as an `i64` that may lie beyond the type.
  fn unheld_level(x, ends, type) {
    let [count, span] = levels_and_width(ends, type);
    let steps = round(cast(x, f64) * (count / span)) - round(cast(ends[0], f64) * (count / span));
    cast(select(ends[0] == ends[1], 0, steps), i64) + int(lowest(type))
  }

  /// Integers, moved into the range of `type` and cast to it.
  fn held_in(levels, type) { cast(clamp(levels, int(lowest(type)), int(highest(type))), type) }

  /// The nearest integer of `type` for the floats `x`.
  fn nearest_level(x, ends, type) { held_in(unheld_level(x, ends, type), type) }

  /// The floats that `levels` stand for.
  fn level_value(levels, ends) {
    let [count, span] = levels_and_width(ends, levels);
    let step = cast(span / count, f32);
    let value = cast(round(ends[0] / step) * step, f64) + (cast(levels, f64) - int(lowest(levels))) * (span / count);
    select(ends[0] == ends[1], ends[0], cast(value, f32))
  }

  /// `levels` in another range and type, by way of `f32`.
  fn in_other_range(levels, from, to, type) {
    cast(min_first_levels(min_first_values(levels, from[0], from[1]), to[0], to[1], type), type)
  }

  /// The range of the `i32` products of bytes in these two ranges.
  fn product_ends(left, right) {
    let step = ((left[1] - left[0]) / 255) * ((right[1] - right[0]) / 255);
    [step * -2147483648, step * 2147483648]
  }

  /// The integer that stands for zero among bytes, as an `i32`.
  fn zero_level(ends) { cast(unheld_level(0, ends, ui8), i32) }

  /// Unsigned bytes less 128, as `i32`. In this form they are widened signed bytes, which the int8 kernels read.
  fn centred_bytes(bytes) { cast(bitcast(bytes ^ 128, i8), i32) }

  /// The range that the elements of `levels` take, with zero in it.
  fn used_ends(levels, ends) {
    [min(level_value(reduce_min(levels), ends), 0), level_value(reduce_max(levels), ends)]
  }

  /// `i32` levels as bytes in another range, in fixed point with 16 bits behind the point.
  fn narrowed_levels(levels, from, to) {
    let [span, new_span] = [cast(it[1] - it[0], f64) for it in [from, to]];
    let middle = cast(cast(from[0] + from[1], f64) / 2, f32);
    let terms = [255 * 65536 * span / new_span, middle * cast(255 / new_span, f32) * 65536,
                 65536 * (cast(to[0], f64) * 255) / new_span];
    let [factor, start, new_start] = [select(new_span == 0, 0, cast(it, i64)) for it in terms];
    held_in(((cast(levels, i64) * factor >> 32) + (start - new_start + 32768)) >> 16, ui8)
  }

  /// The range of a sum: from minus to plus so many times the greatest magnitude in two others.
  fn sum_ends(left, right, headroom) {
    let reach = max(max(left[1], -left[0]), max(right[1], -right[0])) * headroom;
    [-reach, reach]
  }

  /// Bytes as `i32` levels in a wider range, on the line through those of the bytes 0 and 1.
  fn widened_levels(bytes, from, to) {
    let [first, second] = [unheld_level(level_value(cast(it, ui8), from), to, i32) for it in [0, 1]];
    held_in(first + cast(bytes, i64) * cast(cast(second - first, i32), i64), i32)
  }
}]>;

defvar TF_ByteTensor = TensorOf<[TF_Quint8]>;
defvar TF_AnyByteTensor = TensorOf<[TF_Qint8, TF_Quint8]>;
defvar TF_SumTensor = TensorOf<[TF_Qint32]>;
defvar TF_ByteOrSumTensor = TensorOf<[TF_Qint32, TF_Quint8]>;

// The ends of ranges, by their names.
class TF_Ends<list<string> names> {
  dag operands = !dag(ins, !listsplat(TF_Float32Tensor, !size(names)), names);
  dag results = !dag(outs, !listsplat(TF_Float32Tensor, !size(names)), names);
}

// An op that gives one tensor and its range. The tensor's name is the first of `outputs`.
class TF_EightBitOp<string name, dag tensors, list<string> ends, Type result, list<string> outputs,
                    dag settings = (ins)> : TF_QuantizingOp<name, [ActsUnregistered]> {
  let arguments = !con(tensors, TF_Ends<ends>.operands, settings);
  let results = !con(!dag(outs, [result], [!head(outputs)]), TF_Ends<!tail(outputs)>.results);
}

//===--- Products and sums ---===//

def TF_QuantizedMatMulOp : TF_EightBitOp<"QuantizedMatMul", (ins TF_ByteTensor:$a, TF_ByteTensor:$b),
    ["min_a", "max_a", "min_b", "max_b"], TF_SumTensor, ["out", "min_out", "max_out"], (ins
      TF_Default<BoolAttr, "false">:$transpose_a,
      TF_Default<BoolAttr, "false">:$transpose_b,
      OptionalAttr<TypeAttr>:$Tactivation)> {
  let summary = "The product of two matrices of bytes, each less the integer that stands for zero.";
  let derived = (ins ElementTypeOf<["a"]>:$T1, ElementTypeOf<["b"]>:$T2, ElementTypeOf<["out"]>:$Toutput);
  let compute = [{
    a: [_, _];
    b: [_, _];
    let [left, right] = [rising_ends(min_a, max_a), rising_ends(min_b, max_b)];
    let x = cast(if transpose_a { transpose(a, [1, 0]) } else { a }, i32);
    let weights = centred_bytes(if transpose_b { transpose(b, [1, 0]) } else { b });
    // The zero points are taken from the sums, so that the product is one of bytes whatever they are.
    let shift = zero_level(right) - 128;
    let sums = matmul(x, weights) - shift * reduce_sum(x, [1], keep_dims: true)
        - zero_level(left) * (reduce_sum(weights, [0]) - shift * shape(weights)[0]);
    let [low, high] = product_ends(left, right);
    sums, low, high
  }];
}

def TF_QuantizedConv2DOp : TF_EightBitOp<"QuantizedConv2D", (ins TF_ByteTensor:$input, TF_ByteTensor:$filter),
    ["min_input", "max_input", "min_filter", "max_filter"], TF_SumTensor, ["output", "min_output", "max_output"], (ins
      I64ArrayAttr:$strides,
      TF_PaddingAttr:$padding,
      TF_Default<I64ArrayAttr, "{1, 1, 1, 1}">:$dilations)> {
  let summary = "`Conv2D` of bytes, each less the integer that stands for zero.";
  let derived = (ins ElementTypeOf<["input"]>:$Tinput, ElementTypeOf<["filter"]>:$Tfilter,
                     ElementTypeOf<["output"]>:$out_type);
  let compute = [{
    input: [_, height, width, channels];
    filter: [rows, columns, channels, _];
    let axes = sliding_axes("NHWC", strides, padding, dilations);
    let [left, right] = [ends_of(min_input, max_input), ends_of(min_filter, max_filter)];
    let [x, weights, shift] = [cast(input, i32), centred_bytes(filter), zero_level(right) - 128];
    let [low, high] = product_ends(left, right);
    // Only a constant filter reaches the int8 kernels.
    let total = if !is_constant(filter) { convolution(x - zero_level(left), weights - shift, "NHWC", axes, false) } else {
      // As in `QuantizedMatMul`. The padding stands for zero, so only the taps within the image count.
      let pairs = [
        [x, weights],
        [reduce_sum(x, [3], keep_dims: true), full([rows, columns, 1, 1], 1, i32)],
        [full([1, height, width, 1], 1, i32), reduce_sum(weights, [2], keep_dims: true) - shift * channels]];
      let [sums, of_input, of_weights] = [convolution(it[0], it[1], "NHWC", axes, false) for it in pairs];
      sums - shift * of_input - zero_level(left) * of_weights
    };
    total, low, high
  }];
}

class TF_EightBitBinaryOp<string name> : TF_EightBitOp<name, (ins TF_ByteTensor:$x, TF_ByteTensor:$y),
    ["min_x", "max_x", "min_y", "max_y"], TF_SumTensor, ["z", "min_z", "max_z"]> {
  let derived = (ins ElementTypeOf<["x"]>:$T1, ElementTypeOf<["y"]>:$T2, ElementTypeOf<["z"]>:$Toutput);
}

def TF_QuantizedMulOp : TF_EightBitBinaryOp<"QuantizedMul"> {
  let summary = "Multiplies bytes that broadcast, each less the integer that stands for zero.";
  let compute = [{
    let [left, right] = [rising_ends(min_x, max_x), rising_ends(min_y, max_y)];
    let [low, high] = product_ends(left, right);
    (cast(x, i32) - zero_level(left)) * (cast(y, i32) - zero_level(right)), low, high
  }];
}

def TF_QuantizedAddOp : TF_EightBitBinaryOp<"QuantizedAdd"> {
  let summary = "Adds bytes that broadcast, in a range that is 2^14 times as wide as theirs.";
  let compute = [{
    let [left, right] = [rising_ends(min_x, max_x), rising_ends(min_y, max_y)];
    let ends = sum_ends(left, right, 16384);
    // TensorFlow takes one lone number through its float.
    let terms = [
      if is_lone { nearest_level(level_value(bytes, own), ends, i32) } else { widened_levels(bytes, own, ends) }
      for [bytes, own, is_lone] in [[x, left, size(x) == 1], [y, right, size(x) != 1 && size(y) == 1]]];
    reshape(terms[0] + terms[1], broadcast_shapes(shape(x), shape(y))), ends[0], ends[1]
  }];
}

def TF_QuantizedBiasAddOp : TF_EightBitOp<"QuantizedBiasAdd", (ins TF_AnyByteTensor:$input, TF_AnyByteTensor:$bias),
    ["min_input", "max_input", "min_bias", "max_bias"], TF_SumTensor, ["output", "min_out", "max_out"]> {
  let summary = "Adds a vector of bytes along the last axis, in a range that is 2^17 times as wide.";
  let derived = (ins ElementTypeOf<["input"]>:$T1, ElementTypeOf<["bias"]>:$T2, ElementTypeOf<["output"]>:$out_type);
  let compute = [{
    input: [_, *_, channels];
    bias: [channels];
    let [left, right] = [ends_of(min_input, max_input), ends_of(min_bias, max_bias)];
    let ends = sum_ends(left, right, 131072);
    in_other_range(input, left, ends, i32) + in_other_range(bias, right, ends, i32), ends[0], ends[1]
  }];
}

def TF_QuantizedBatchNormWithGlobalNormalizationOp : TF_QuantizingOp<"QuantizedBatchNormWithGlobalNormalization",
    [ActsUnregistered]> {
  let summary = "Normalises bytes by given moments, in fixed point with 11 bits behind the point.";
  let arguments = !con(
    !foldl((ins), ["t", "m", "v", "beta", "gamma"], all, it,
           !con(all, !dag(ins, [TF_ByteTensor], [it]), TF_Ends<[it # "_min", it # "_max"]>.operands)),
    (ins F32Attr:$variance_epsilon, BoolAttr:$scale_after_normalization));
  let results = !con((outs TF_SumTensor:$result), TF_Ends<["result_min", "result_max"]>.results);
  let derived = (ins ElementTypeOf<["t", "m", "v", "beta", "gamma"]>:$Tinput, ElementTypeOf<["result"]>:$out_type);
  let compute = [{
    t: [_, _, _, channels];
    m: [channels];
    v: [channels];
    beta: [channels];
    gamma: [channels];
    let given = [[t, t_min, t_max], [m, m_min, m_max], [v, v_min, v_max], [beta, beta_min, beta_max],
                 [gamma, gamma_min, gamma_max]];
    let [x, mean, variance, offset, gain] = [level_value(it[0], ends_of(it[1], it[2])) for it in given];
    let scale = 1 / sqrt(variance + variance_epsilon);
    if scale_after_normalization { scale *= gain; }
    let ends = [cast(-1048576, f32), cast(1048576, f32)];
    let [level, factor, shift, one] = [nearest_level(it, ends, i32) for it in [x, scale, -mean * scale + offset, 1]];
    level * factor / one + shift, ends[0], ends[1]
  }];
}

def TF_QuantizedInstanceNormOp : TF_EightBitOp<"QuantizedInstanceNorm", (ins TF_ByteTensor:$x), ["x_min", "x_max"],
    TF_ByteTensor, ["y", "y_min", "y_max"], (ins
      TF_Default<BoolAttr, "false">:$output_range_given,
      TF_Default<F32Attr, "0.0f">:$given_y_min,
      TF_Default<F32Attr, "0.0f">:$given_y_max,
      TF_Default<F32Attr, "1e-5f">:$variance_epsilon,
      TF_Default<F32Attr, "0.001f">:$min_separation)> {
  let summary = "Normalises each channel of each image by its own moments, to bytes in a given range or in that of the result.";
  let derived = (ins ElementTypeOf<["x", "y"]>:$T);
  let compute = [{
    x: [_, _, _, _];
    let ends = rising_ends(x_min, x_max);
    let [step, bytes] = [(ends[1] - ends[0]) / 255, cast(x, f32)];
    let centred = bytes - reduce_mean(bytes, [1, 2], keep_dims: true);
    let variance = step * step * reduce_mean(square(centred), [1, 2], keep_dims: true);
    let normal = step * centred * rsqrt(variance + variance_epsilon);
    let [low, high] = if output_range_given { rising_ends(cast(given_y_min, f32), cast(given_y_max, f32)) }
        else { [reduce_min(normal), reduce_max(normal)] };
    high = select(high - low < min_separation, low + min_separation, high);
    held_in(min_first_levels(normal, low, high, ui8), ui8), low, high
  }];
}

//===--- From sums back to bytes ---===//

def TF_RequantizationRangeOp : TF_QuantizingOp<"RequantizationRange", [ActsUnregistered]> {
  let summary = "The range that the elements really take, with zero in it.";
  let arguments = !con((ins TF_SumTensor:$input), TF_Ends<["input_min", "input_max"]>.operands);
  let results = TF_Ends<["output_min", "output_max"]>.results;
  let derived = (ins ElementTypeOf<["input"]>:$Tinput);
  let compute = [{
    let [low, high] = used_ends(input, ends_of(input_min, input_max));
    low, high
  }];
}

class TF_NarrowingOp<string name, list<string> more> : TF_EightBitOp<name, (ins TF_SumTensor:$input),
    ["input_min", "input_max"] # more, TF_ByteTensor, ["output", "output_min", "output_max"]> {
  let derived = (ins ElementTypeOf<["input"]>:$Tinput, ElementTypeOf<["output"]>:$out_type);
}

def TF_RequantizeOp : TF_NarrowingOp<"Requantize", ["requested_output_min", "requested_output_max"]> {
  let summary = "Rounds sums to the bytes of a given range.";
  let compute = [{
    let [low, high] = ends_of(requested_output_min, requested_output_max);
    require(low <= 0 && low <= high, "cannot give a range from {} to {}: it must rise from zero or less", low, high);
    narrowed_levels(input, ends_of(input_min, input_max), [low, high]), low, high
  }];
}

def TF_QuantizeDownAndShrinkRangeOp : TF_NarrowingOp<"QuantizeDownAndShrinkRange", []> {
  let summary = "`Requantize` to the range that `RequantizationRange` gives.";
  let compute = [{
    let ends = ends_of(input_min, input_max);
    let used = used_ends(input, ends);
    narrowed_levels(input, ends, used), used[0], used[1]
  }];
}

//===--- Ops that keep the type ---===//

class TF_EightBitReluOp<string name, code levels> : TF_EightBitOp<name, (ins TF_ByteOrSumTensor:$features),
    ["min_features", "max_features"], TF_ByteOrSumTensor, ["activations", "min_activations", "max_activations"]> {
  let summary = "`" # !substr(name, 9) # "` of the floats that the integers stand for, in the same range.";
  let derived = (ins ElementTypeOf<["features"]>:$Tinput, ElementTypeOf<["activations"]>:$out_type);
  let compute = [{
    let ends = ends_of(min_features, max_features);
    let raised = max(features, nearest_level(0, ends, features));
    }] # levels # ", ends[0], ends[1]";
}

def TF_QuantizedReluOp : TF_EightBitReluOp<"QuantizedRelu", "raised">;
def TF_QuantizedRelu6Op : TF_EightBitReluOp<"QuantizedRelu6", "min(raised, nearest_level(6, ends, features))">;

class TF_EightBitPoolOp<string name, code levels> : TF_EightBitOp<name, (ins TF_AnyByteTensor:$input),
    ["min_input", "max_input"], TF_AnyByteTensor, ["output", "min_output", "max_output"],
    (ins I64ArrayAttr:$ksize, I64ArrayAttr:$strides, TF_PaddingAttr:$padding)> {
  let derived = (ins ElementTypeOf<["input", "output"]>:$T);
  let compute = [{
    input: [_, height, width, _];
    let geometry = pool_geometry(shape(input), "NHWC", ksize, strides, padding);
    let [low, high] = ends_of(min_input, max_input);
    }] # levels # ", low, high";
}

def TF_QuantizedMaxPoolOp : TF_EightBitPoolOp<"QuantizedMaxPool", "pooled(input, max, geometry)"> {
  let summary = "The greatest byte in each window of images.";
}

def TF_QuantizedAvgPoolOp : TF_EightBitPoolOp<"QuantizedAvgPool",
    "cast(pooled(cast(input, i32), add, geometry) / pooled(full([1, height, width, 1], 1, i32), add, geometry), input)"> {
  let summary = "The mean of the bytes in each window of images, rounded toward zero.";
}

def TF_QuantizedReshapeOp : TF_EightBitOp<"QuantizedReshape", (ins TF_Tensor:$tensor, TF_I32OrI64Tensor:$shape),
    ["input_min", "input_max"], TF_Tensor, ["output", "output_min", "output_max"]> {
  let summary = "`Reshape`, which hands the range on.";
  let derived = (ins ElementTypeOf<["tensor", "output"]>:$T, ElementTypeOf<["shape"], I32>:$Tshape);
  let compute = [{
    let [low, high] = ends_of(input_min, input_max);
    reshape(tensor, shape), low, high
  }];
}

def TF_QuantizedConcatOp : TF_QuantizingOp<"QuantizedConcat", [SameVariadicOperandSize, ActsUnregistered]> {
  let summary = "Joins tensors along an axis, in a range that holds zero and all of theirs.";
  let arguments = (ins TF_Int32Tensor:$concat_dim, Variadic<TF_ByteOrSumTensor>:$values,
                       Variadic<TF_Float32Tensor>:$input_mins, Variadic<TF_Float32Tensor>:$input_maxes);
  let results = !con((outs TF_ByteOrSumTensor:$output), TF_Ends<["output_min", "output_max"]>.results);
  let derived = (ins CountOf<["values", "input_mins", "input_maxes"]>:$N, ElementTypeOf<["values", "output"]>:$T);
  let compute = [{
    let ranges = [ends_of(low, high) for [low, high] in zip(input_mins, input_maxes)];
    let [low, high] = [min(fold([it[0] for it in ranges], min), 0), fold([it[1] for it in ranges], max)];
    if type(output) == i32 {
      high = max(abs(low), abs(high));
      low = -high;
    }
    let parts = [select(own[0] == low && own[1] == high, part, in_other_range(part, own, [low, high], part))
                 for [part, own] in zip(values, ranges)];
    concat(parts, concat_dim), low, high
  }];
}

def TF_QuantizedResizeBilinearOp : TF_EightBitOp<"QuantizedResizeBilinear",
    (ins TF_ByteOrSumTensor:$images, TF_Int32Tensor:$size), ["min", "max"], TF_ByteOrSumTensor,
    ["resized_images", "out_min", "out_max"], TF_AlignmentAttrs> {
  let summary = "`ResizeBilinear` in fixed point, which hands the range on.";
  let derived = (ins ElementTypeOf<["images", "resized_images"]>:$T);
  let compute = [{
    let [n, height, width, c] = resized_shape(images, size);
    images: [_, h, w, _];
    let one = int(if type(images) == i32 { 1 << 30 } else { 1 << 7 });
    let [top, bottom, down] = linear_neighbours(h, height, align_corners, half_pixel_centers);
    let [left, right, across] = linear_neighbours(w, width, align_corners, half_pixel_centers);
    let wide = if type(images) == i32 { i64 } else { i32 };
    // Each row of the images is stretched once, unless most are not needed.
    let wanted = if h <= 2 * height { [iota([h], type: top)] } else { [top, bottom] };
    let corners = [[cast(crossing_pixels(images, rows, it), wide) for it in [left, right]] for rows in wanted];
    let weights = reshape(broadcast_to(cast(across * one, wide)[:, newaxis], [width, c]), [width * c]);
    let lines = [[reshape(it, [n, shape(it)[1], width * c]) for it in pair] for pair in corners];
    let lines = [a * one + (b - a) * weights for [a, b] in lines];
    let [upper, lower] = if h <= 2 * height { [take(lines[0], it, 1) for it in [top, bottom]] } else { lines };
    let mixed = upper + (lower - upper) / one * cast(down * one, wide)[:, newaxis];
    let [low, high] = ends_of(min, max);
    // Bytes are never negative, so a shift divides them.
    let rounded = if type(images) == i32 { (mixed + one / 2) / one } else { (mixed + one / 2) >> 7 };
    cast(reshape(rounded, [n, height, width, c]), images), low, high
  }];
}

#endif // TF_EIGHT_BIT_TD
