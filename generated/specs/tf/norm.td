#ifndef TF_NORM_TD
#define TF_NORM_TD

include "tf/window.td"

def TF_NormFunctions : ComputeFunctions<[{
  /// The sizes of `x`, which is in `data_format`. Each of `vectors` must have an element for each channel.
  fn sizes_with_channels(x, vectors, data_format) {
    let sizes = axis_entries(shape(x), range(len(data_format)), "the shape of " + name(x));
    let axis = channel_axis(data_format);
    for vector in vectors {
      vector: [length];
      sizes[axis] = agree(sizes[axis], length, "the channels of " + name(x) + " and the length of " + name(vector));
    }
    sizes
  }

  /// The sizes of a batch normalisation's `x`. In training, a `weight` of 1 leaves `mean` and `variance` unread, and
  /// they may then be empty.
  fn batch_norm_sizes(x, scale, offset, mean, variance, weight, data_format, is_training) {
    mean: [_];
    variance: [_];
    let statistics = if is_training && weight == 1 { [] } else { [mean, variance] };
    sizes_with_channels(x, [scale, offset, *statistics], data_format)
  }

  /// A value for each channel, repeated to fill `sizes`.
  fn for_each_channel(vector, sizes, data_format) { broadcast_to(vector, sizes, [channel_axis(data_format)]) }

  /// `values` in the types of the first of `results`. The others are scratch space that only a GPU fills: they are
  /// zeros, as few as their types allow.
  fn with_scratch_space(values, results) {
    let scratch = [
      zeros(if is_known(rank(it)) { [if is_known(n) { n } else { 0 } for n in shape(it)] } else { [0] }, it)
      for it in results[len(values):]
    ];
    [*[cast(value, it) for [value, it] in zip(values, results[:len(values)])], *scratch]
  }

  /// For each element of `[batch, h, w, channels]`, the sum over the channels within `radius` of it.
  fn sum_of_near_channels(x, radius) {
    require(radius >= 0, "`depth_radius` must not be negative, but is {}", radius);
    let radius = min(radius, shape(x)[3]);
    window(x, add, [1, 1, 1, 2 * radius + 1], before: [0, 0, 0, radius], after: [0, 0, 0, radius])
  }

  /// `pow(x, -beta)`. The usual exponents are made of square roots, as in TensorFlow.
  fn inverse_power(x, beta) {
    if beta == 0.5 { rsqrt(x) } else if beta == 0.75 { rsqrt(x) * sqrt(rsqrt(x)) } else { pow(x, -beta) }
  }
}]>;

def TF_NormTensor : TensorOf<[TF_Bfloat16, TF_Float16, TF_Float32]>;
def TF_AnyRankFormatAttr : TF_OneOf<["NHWC", "NCHW", "NDHWC", "NCDHW"]>;

// `x` and `y` are of `data`. The other operands and results are of `vector`.
class TF_BatchNormOp<string name, Type data, Type vector, Attr format, list<string> scratch = []>
    : TF_Op<name, [Pure]> {
  defvar outputs = ["batch_mean", "batch_variance", "reserve_space_1", "reserve_space_2"] # scratch;
  list<string> vectors = ["scale", "offset", "mean", "variance"] # outputs;
  let arguments = (ins
    data:$x,
    vector:$scale,
    vector:$offset,
    vector:$mean,
    vector:$variance,
    TF_Default<F32Attr, "0.0001f">:$epsilon,
    TF_Default<F32Attr, "1.0f">:$exponential_avg_factor,
    TF_DefaultStr<format, "NHWC">:$data_format,
    TF_Default<BoolAttr, "true">:$is_training
  );
  let results = !con((outs data:$y), !dag(outs, !listsplat(vector, !size(outputs)), outputs));
  let derived = (ins ElementTypeOf<["x", "y"]>:$T, ElementTypeOf<vectors>:$U);
  let compute = [{
    let sizes = batch_norm_sizes(x, scale, offset, mean, variance, exponential_avg_factor, data_format, is_training);
    x: sizes;
    let [x, scale, offset, mean, variance] = [cast(it, f32) for it in [x, scale, offset, mean, variance]];
    let [channels, others] = [sizes[channel_axis(data_format)], other_axes([channel_axis(data_format)], len(sizes))];
    let [normal, *statistics] = if 0 in sizes {
      [x, *[full([channels], it, f32) for it in [nan, nan, 0, 0]]]
    } else {
      let centre = if is_training { reduce_mean(x, others) } else { mean };
      let centred = x - for_each_channel(centre, sizes, data_format);
      let spread = if is_training { reduce_mean(square(centred), others) } else { variance };
      let running = if !is_training { [mean, variance] } else {
        let [n, weight] = [product(sizes[others]), exponential_avg_factor];
        let unbiased = spread * cast(cast(n, f64) / max(n - 1, 1), f32);
        [if weight == 1 { new } else { old * (1 - weight) + new * weight }
         for [old, new] in [[mean, centre], [variance, unbiased]]]
      };
      let factor = for_each_channel(rsqrt(spread + epsilon) * scale, sizes, data_format);
      [centred * factor + for_each_channel(offset, sizes, data_format), *running, centre, spread]
    };
    statistics: [channels];
    with_scratch_space([normal, *statistics], [y, }] # !interleave(outputs, ", ") # "])";
}

// `saved` names the operands that the forward op reserved, and `scratch` the last results.
class TF_BatchNormGradOp<string name, Type data, Attr format, list<string> saved,
                         list<string> scratch> : TF_Op<name, [Pure]> {
  defvar outputs = ["scale_backprop", "offset_backprop"] # scratch;
  list<string> vectors = saved # outputs;
  let arguments = !con(
    (ins data:$y_backprop, data:$x, TF_Float32Tensor:$scale),
    !dag(ins, !listsplat(TF_Float32Tensor, !size(saved)), saved),
    (ins TF_Default<F32Attr, "0.0001f">:$epsilon,
         TF_DefaultStr<format, "NHWC">:$data_format,
         TF_Default<BoolAttr, "true">:$is_training));
  let results = !con(
    (outs data:$x_backprop), !dag(outs, !listsplat(TF_Float32Tensor, !size(outputs)), outputs));
  let derived = (ins
    ElementTypeOf<["y_backprop", "x", "x_backprop"]>:$T,
    ElementTypeOf<vectors>:$U
  );
  let compute = [{
    y_backprop: shape(x);
    x: shape(y_backprop);
    let sizes = sizes_with_channels(x, [scale, reserve_space_1, reserve_space_2], data_format);
    x: sizes;
    y_backprop: sizes;
    let [gradient, others] = [cast(y_backprop, f32), other_axes([channel_axis(data_format)], len(sizes))];
    let inverse = rsqrt(reserve_space_2 + epsilon);
    let centred = cast(x, f32) - for_each_channel(reserve_space_1, sizes, data_format);
    let normal = centred * for_each_channel(inverse, sizes, data_format);
    let [of_scale, of_offset] = [reduce_sum(gradient * normal, others), reduce_sum(gradient, others)];
    // In training, the batch's mean and variance depend on `x` too.
    let of_normal = if !is_training { gradient } else {
      let n = product(sizes[others]);
      let [slope, shift] = [for_each_channel(it / n, sizes, data_format) for it in [of_scale, of_offset]];
      gradient - shift - normal * slope
    };
    let of_x = of_normal * for_each_channel(scale * inverse, sizes, data_format);
    with_scratch_space([of_x, of_scale, of_offset], [x_backprop, }] # !interleave(outputs, ", ") # "])";
}

def TF_FusedBatchNormOp
    : TF_BatchNormOp<"FusedBatchNorm", TF_Float32Tensor, TF_Float32Tensor, TF_DataFormatAttr> {
  let summary = "Standardises each channel, by given statistics or in training by the batch's.";
  let derived = (ins ElementTypeOf<["x", "y"] # vectors>:$T);
  let checks = [{
    x: [_, _, _, _];
    for vector in [scale, offset, mean, variance] { vector: [_]; }
  }];
}

def TF_FusedBatchNormV2Op
    : TF_BatchNormOp<"FusedBatchNormV2", TF_NormTensor, TF_Float32Tensor, TF_DataFormatAttr> {
  let summary = "`FusedBatchNorm` for 16-bit floats too.";
}

def TF_FusedBatchNormV3Op : TF_BatchNormOp<"FusedBatchNormV3", TF_NormTensor,
    TensorOf<[TF_Bfloat16, TF_Float32]>, TF_AnyRankFormatAttr, ["reserve_space_3"]> {
  let summary = "`FusedBatchNormV2` for volumes too.";
  // As in TensorFlow, nothing is inferred of the scratch space.
  let shapes = [{
    let sizes = batch_norm_sizes(x, scale, offset, mean, variance, exponential_avg_factor, data_format, is_training);
    let channels = sizes[channel_axis(data_format)];
    -> sizes, [channels], [channels], [channels], [channels], ?
  }];
}

def TF_FusedBatchNormGradOp : TF_BatchNormGradOp<"FusedBatchNormGrad", TF_Float32Tensor,
    TF_DataFormatAttr, ["reserve_space_1", "reserve_space_2"],
    ["reserve_space_3", "reserve_space_4"]> {
  let summary = "The gradients of `FusedBatchNorm`.";
  let derived = (ins ElementTypeOf<["y_backprop", "x", "scale", "x_backprop"] # vectors>:$T);
}

def TF_FusedBatchNormGradV2Op : TF_BatchNormGradOp<"FusedBatchNormGradV2", TF_NormTensor,
    TF_DataFormatAttr, ["reserve_space_1", "reserve_space_2"],
    ["reserve_space_3", "reserve_space_4"]> {
  let summary = "The gradients of `FusedBatchNormV2`.";
}

def TF_FusedBatchNormGradV3Op : TF_BatchNormGradOp<"FusedBatchNormGradV3", TF_NormTensor,
    TF_AnyRankFormatAttr, ["reserve_space_1", "reserve_space_2", "reserve_space_3"],
    ["reserve_space_4", "reserve_space_5"]> {
  let summary = "The gradients of `FusedBatchNormV3`.";
}

class TF_LocalResponseOp<string name, list<string> inputs> : TF_Op<name, [Pure]> {
  let arguments = !con(!dag(ins, !listsplat(TF_NormTensor, !size(inputs)), inputs), (ins
    TF_Default<I64Attr, "5">:$depth_radius,
    TF_Default<F32Attr, "1.0f">:$bias,
    TF_Default<F32Attr, "1.0f">:$alpha,
    TF_Default<F32Attr, "0.5f">:$beta
  ));
  let results = (outs TF_NormTensor:$output);
  let derived = (ins ElementTypeOf<inputs # ["output"], F32>:$T);
}

def TF_LRNOp : TF_LocalResponseOp<"LRN", ["input"]> {
  let summary = "Divides each element by a power of the energy in the channels near it.";
  let compute = [{
    input: [_, _, _, _];
    input * inverse_power(sum_of_near_channels(square(input), depth_radius) * alpha + bias, beta)
  }];
}

def TF_LRNGradOp : TF_LocalResponseOp<"LRNGrad", ["input_grads", "input_image", "output_image"]> {
  let summary = "The gradient of `LRN`.";
  let compute = [{
    input_grads: [n, h, w, c];
    input_image: [n, h, w, c];
    output_image: [n, h, w, c];
    let energy = sum_of_near_channels(square(input_image), depth_radius) * alpha + bias;
    let pull = sum_of_near_channels(input_grads * output_image / energy, depth_radius) * input_image;
    let gradient = input_grads * inverse_power(energy, beta) - pull * (2 * alpha * beta);
    gradient: [n, h, w, c];
    gradient
  }];
}

def TF_LogSoftmaxOp
    : TF_SameShapeOp<"LogSoftmax", TF_FloatTensor, ["logits", "logsoftmax"]> {
  let summary = "Turns the last axis into logarithms of probabilities.";
  let compute = [{
    logits: [*_, classes];
    log_softmax(logits)
  }];
}

def TF_SoftmaxOp : TF_SameShapeOp<"Softmax", TF_FloatTensor, ["logits", "softmax"]> {
  let summary = "Turns the last axis into probabilities.";
  let compute = [{
    logits: [*_, classes];
    softmax(logits)
  }];
  let verifyOperandShapes = 1;
}

def TF_SoftmaxCrossEntropyWithLogitsOp
    : TF_Op<"SoftmaxCrossEntropyWithLogits", [Pure, AllElementTypesMatch<["features", "labels"]>]> {
  let summary = "Each row's cross entropy against given probabilities, and its gradient.";
  let arguments = (ins TF_FloatTensor:$features, TF_FloatTensor:$labels);
  let results = (outs TF_FloatTensor:$loss, TF_FloatTensor:$backprop);
  let derived = (ins ElementTypeOf<["features", "labels", "loss", "backprop"]>:$T);
  let compute = [{
    let sizes = broadcast_shapes(shape(features), shape(labels));
    let logits = broadcast_to(features, axis_entries(sizes, [0, 1], "the shape of `features` and `labels` together"));
    let [terms, gradient] = [labels * (0 - log_softmax(logits)), softmax(logits) - labels];
    terms: shape(logits);
    gradient: shape(logits);
    reduce_sum(terms, [1]), gradient
  }];
  let checks = [{
    let sizes = broadcast_shapes(shape(features), shape(labels));
    axis_entries(sizes, [0, 1], "the shape of `features` and `labels` together");
  }];
}

def TF_SparseSoftmaxCrossEntropyWithLogitsOp
    : TF_Op<"SparseSoftmaxCrossEntropyWithLogits", [Pure]> {
  let summary = "Each row's cross entropy against one right class, and its gradient.";
  let arguments = (ins TF_FloatTensor:$features, TF_I32OrI64Tensor:$labels);
  let results = (outs TF_FloatTensor:$loss, TF_FloatTensor:$backprop);
  let derived = (ins
    ElementTypeOf<["features", "loss", "backprop"]>:$T,
    ElementTypeOf<["labels"], I64>:$Tlabels
  );
  let compute = [{
    features: [batch, classes];
    labels: [batch];
    require(classes > 0, "`features` must have a class, but has the shape {}", shape(features));
    let [logits, labels] = [reshape(features, [batch, classes]), cast(labels, i64)];
    // As an unsigned number, a negative label is too large.
    require(cast(labels, ui64) < classes, "the label {} is not in [0, {})", labels, classes);
    let is_label = labels[:, newaxis] == iota([batch, classes], 1);
    reduce_sum(select(is_label, 0 - log_softmax(logits), 0), [1]), softmax(logits) - cast(is_label, logits)
  }];
  let checks = [{
    features: [batch, classes];
    labels: [batch];
  }];
}

#endif // TF_NORM_TD
