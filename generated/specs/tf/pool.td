#ifndef TF_POOL_TD
#define TF_POOL_TD

include "tf/window.td"

def TF_PoolFunctions : ComputeFunctions<[{
  /// The `window_geometry` of a pool over the spatial axes of `sizes`, whose channels are last.
  fn pool_geometry(sizes, data_format, ksize, strides, padding, explicit_paddings: []) {
    let axes = sliding_axes(data_format, strides, padding, explicit_paddings: explicit_paddings);
    let [images, *taps, channels] = window_entries(ksize, data_format, "`ksize`");
    require(images == 1, "cannot pool along the batch");
    require(channels == 1, "cannot pool along the channels");
    let geometry = window_geometry(spatial_axes(axes), sizes[1:-1], taps);
    let [*_, before, after] = geometry;
    for [amount, size] in zip(max(before, after), taps) {
      require(amount < size, "a padding of {} would fill a window of {}", amount, size);
    }
    geometry
  }

  /// The sizes of a pool's result, with the channels last.
  fn pooled_sizes(sizes, geometry) { [sizes[0], *geometry[0], sizes[-1]] }

  /// Combines each window of `[batch, *spatial, channels]` by a function of `reduce`.
  fn pooled(x, function, geometry) {
    let [_, taps, strides, _, before, after] = geometry;
    window(x, function, [1, *taps, 1], [1, *strides, 1], 1, [0, *before, 0], [0, *after, 0])
  }

  /// A value for each window, repeated in the shape of `window_patches`.
  fn for_each_tap(x, geometry) {
    let [_, taps, *_] = geometry;
    broadcast_to(x, [*shape(x)[:-1], *taps, shape(x)[-1]], [*range(len(taps) + 1), -1])
  }

  /// Each window's value, divided by the number of its taps that lie within a tensor of `sizes`.
  fn per_tap_inside(x, geometry, sizes) {
    let [_, taps, _, _, before, after] = geometry;
    if sum([before, after]) == 0 { x / product(taps) } else {
      x / pooled(full([1, *sizes[1:-1], 1], 1, x), add, geometry)
    }
  }

  /// The mean of each window, not counting the padding.
  fn average_pool(input, data_format, ksize, strides, padding) {
    let x = to_channels_last(input, data_format);
    let geometry = pool_geometry(shape(x), data_format, ksize, strides, padding);
    from_channels_last(per_tap_inside(pooled(x, add, geometry), geometry, shape(x)), data_format)
  }

  /// The gradient of `average_pool`.
  fn average_pool_gradient(input_shape, grad, data_format, ksize, strides, padding) {
    let sizes = axis_entries(listed_sizes(input_shape), channels_last_order(data_format), name(input_shape));
    let geometry = pool_geometry(sizes, data_format, ksize, strides, padding);
    require_like_forward(grad, pooled_sizes(sizes, geometry), data_format);
    let shares = per_tap_inside(to_channels_last(grad, data_format), geometry, sizes);
    from_channels_last(overlap_add(for_each_tap(shares, geometry), geometry, sizes), data_format)
  }

  /// The greatest element of each window. The window may lie along the channels instead of the spatial axes.
  fn max_pool(input, data_format, ksize, strides, padding, explicit_paddings: []) {
    let x = to_channels_last(input, data_format);
    let [*others, depth] = window_entries(ksize, data_format, "`ksize`");
    let greatest = if depth == 1 {
      // TensorFlow starts from the lowest finite number, and keeps only what is greater. The planner fuses this form
      // into the window.
      let counted = match x { float => select(x > lowest(x), x, lowest(x)), _ => x };
      pooled(counted, max, pool_geometry(shape(x), data_format, ksize, strides, padding, explicit_paddings))
    } else {
      let axes = sliding_axes(data_format, strides, padding, explicit_paddings: explicit_paddings);
      let [stride, channels] = [axes[-1][0], shape(x)[-1]];
      require_straight(axes[0], "batch");
      require(stride == depth && channels % depth == 0,
              "windows of {} at a stride of {} do not tile {} channels", depth, stride, channels);
      require(others <= 1, "cannot pool along both the channels and another axis");
      let [_, taps, strides, _, before, after] = window_geometry(axes, shape(x), [*others, depth]);
      window(x, max, taps, strides, 1, before, after)
    };
    from_channels_last(greatest, data_format)
  }

  /// For each window of `[batch, *spatial, channels]`, the index among all elements of its first greatest one. NaN
  /// wins only by coming first.
  fn pool_winners(x, geometry) {
    let [batch, *dims, channels] = shape(x);
    // The search is among the places in one image, which are few and mostly narrow.
    let index = if product(dims) < 0x7fffffff { i32 } else { i64 };
    let places = reshape(iota([product(dims)], 0, index), [1, *dims, 1]);
    let keys = match x { float => select(x == x, x, -inf), _ => x };
    let is_greatest = window_patches(keys, geometry) == for_each_tap(pooled(keys, max, geometry), geometry);
    let candidates = select(is_greatest, window_patches(places, geometry, highest(index)), highest(index));
    let winners = reduce_min(candidates, range(rank(x) - 1, rank(candidates) - 1));
    let firsts = pooled(places, min, geometry);
    let leaders = take(reshape(x, [batch, product(dims), channels]), reshape(firsts, [size(firsts)]), 1);
    let winners = cast(select(reshape(leaders == leaders, shape(winners)), winners, firsts), i64);
    let images = reshape(iota([batch]), [batch, *repeat(1, len(dims) + 1)]);
    (images * product(dims) + winners) * channels + iota([channels])
  }

  /// Zeros of `sizes` plus `values` at the flat `indices`, which count anew in each of `parts`.
  fn added_at_flat(values, indices, sizes, parts: 1) {
    if size(values) == 0 { zeros(sizes, values) } else {
      let column = [parts, size(values) / parts, 1];
      let rows = zeros([parts, product(sizes) / parts], values);
      reshape(scatter(rows, reshape(indices, column), reshape(values, column), add, batch_axes: 1), sizes)
    }
  }

  /// The gradient of `max_pool`, which the first of the elements that tie gets.
  fn max_pool_gradient(input, output, grad, data_format, ksize, strides, padding, explicit_paddings: []) {
    let x = to_channels_last(input, data_format);
    let geometry = pool_geometry(shape(x), data_format, ksize, strides, padding, explicit_paddings);
    for result in [output, grad] { require_like_forward(result, pooled_sizes(shape(x), geometry), data_format); }
    let sums = added_at_flat(to_channels_last(grad, data_format), pool_winners(x, geometry), shape(x));
    from_channels_last(sums, data_format)
  }
}]>;

defvar TF_Pool2DAttrs = (ins
  TF_IntsAtLeast<4>:$ksize,
  TF_IntsAtLeast<4>:$strides,
  TF_PaddingAttr:$padding,
  TF_DefaultStr<TF_DataFormatAttr, "NHWC">:$data_format
);

defvar TF_Pool3DAttrs = (ins
  TF_IntsAtLeast<5>:$ksize,
  TF_IntsAtLeast<5>:$strides,
  TF_PaddingAttr:$padding,
  TF_DefaultStr<TF_DataFormat3DAttr, "NDHWC">:$data_format
);

def TF_MaxPoolTensor : TensorOf<[TF_Float, TF_SInt, TF_Qint8, TF_Uint16, TF_Uint8]>;
def TF_MaxPool3DTensor : TensorOf<[TF_Bfloat16, TF_Float16, TF_Float32]>;

def TF_AvgPoolOp : TF_Op<"AvgPool", [Pure]> {
  let summary = "The mean of each window of images, not counting the padding.";
  let arguments = !con((ins TF_FloatTensor:$value), TF_Pool2DAttrs);
  let results = (outs TF_FloatTensor:$output);
  let derived = (ins ElementTypeOf<["value", "output"]>:$T);
  let compute = [{ average_pool(value, data_format, ksize, strides, padding) }];
}

def TF_AvgPool3DOp : TF_Op<"AvgPool3D", [Pure]> {
  let summary = "The mean of each window of volumes, not counting the padding.";
  let arguments = !con((ins TF_FloatTensor:$input), TF_Pool3DAttrs);
  let results = (outs TF_FloatTensor:$output);
  let derived = (ins ElementTypeOf<["input", "output"]>:$T);
  let compute = [{ average_pool(input, data_format, ksize, strides, padding) }];
}

def TF_AvgPool3DGradOp : TF_Op<"AvgPool3DGrad", [Pure]> {
  let summary = "The gradient of `AvgPool3D`.";
  let arguments = !con((ins
    TF_Int32Tensor:$orig_input_shape,
    TF_FloatTensor:$grad
  ), TF_Pool3DAttrs);
  let results = (outs TF_FloatTensor:$output);
  let derived = (ins ElementTypeOf<["grad", "output"]>:$T);
  let compute = [{ average_pool_gradient(orig_input_shape, grad, data_format, ksize, strides, padding) }];
}

def TF_AvgPoolGradOp : TF_Op<"AvgPoolGrad", [Pure]> {
  let summary = "The gradient of `AvgPool`.";
  let arguments = !con((ins
    TF_Int32Tensor:$orig_input_shape,
    TF_FloatTensor:$grad
  ), TF_Pool2DAttrs);
  let results = (outs TF_FloatTensor:$output);
  let derived = (ins ElementTypeOf<["grad", "output"]>:$T);
  let compute = [{ average_pool_gradient(orig_input_shape, grad, data_format, ksize, strides, padding) }];
}

def TF_MaxPoolOp : TF_Op<"MaxPool", [Pure]> {
  let summary = "The greatest element in each window of images.";
  let description = [{
    As on TensorFlow's CPU, a spatial window skips NaN, and gives no less than the lowest finite number.
  }];
  let arguments = (ins
    TF_MaxPoolTensor:$input,
    TF_IntsAtLeast<4>:$ksize,
    TF_IntsAtLeast<4>:$strides,
    TF_ExplicitPaddingAttr:$padding,
    TF_Default<I64ArrayAttr, "{}">:$explicit_paddings,
    TF_DefaultStr<TF_OneOf<["NHWC", "NCHW", "NCHW_VECT_C"]>, "NHWC">:$data_format
  );
  let results = (outs TF_MaxPoolTensor:$output);
  let derived = (ins ElementTypeOf<["input", "output"], F32>:$T);
  let compute = [{ max_pool(input, data_format, ksize, strides, padding, explicit_paddings) }];
}

def TF_MaxPool3DOp : TF_Op<"MaxPool3D", [Pure]> {
  let summary = "The greatest element in each window of volumes.";
  let arguments = !con((ins TF_MaxPool3DTensor:$input), TF_Pool3DAttrs);
  let results = (outs TF_MaxPool3DTensor:$output);
  let derived = (ins ElementTypeOf<["input", "output"]>:$T);
  let compute = [{ max_pool(input, data_format, ksize, strides, padding) }];
}

def TF_MaxPool3DGradOp : TF_Op<"MaxPool3DGrad", [Pure]> {
  let summary = "The gradient of `MaxPool3D`, which all elements that tie get in full.";
  let arguments = !con((ins
    TF_MaxPool3DTensor:$orig_input,
    TF_MaxPool3DTensor:$orig_output,
    TF_MaxPool3DTensor:$grad
  ), TF_Pool3DAttrs);
  let results = (outs TF_MaxPool3DTensor:$output);
  let derived = (ins
    ElementTypeOf<["grad", "output"], F32>:$T,
    ElementTypeOf<["orig_input", "orig_output"], F32>:$TInput
  );
  let compute = [{
    let [x, y, gradient] = [cast(to_channels_last(it, data_format), f32) for it in [orig_input, orig_output, grad]];
    let geometry = pool_geometry(shape(x), data_format, ksize, strides, padding);
    for result in [orig_output, grad] { require_like_forward(result, pooled_sizes(shape(x), geometry), data_format); }
    // In three dimensions TensorFlow gives the gradient to all elements this near the greatest.
    let wins = abs(window_patches(x, geometry) - for_each_tap(y, geometry)) < 1e-5;
    let sums = overlap_add(select(wins, for_each_tap(gradient, geometry), 0), geometry, shape(x));
    from_channels_last(cast(sums, output), data_format)
  }];
}

def TF_MaxPoolGradOp : TF_Op<"MaxPoolGrad", [Pure]> {
  let summary = "The gradient of `MaxPool`, which the first of the elements that tie gets.";
  let arguments = (ins
    TF_RealTensor:$orig_input,
    TF_RealTensor:$orig_output,
    TF_RealTensor:$grad,
    TF_IntsAtLeast<4>:$ksize,
    TF_IntsAtLeast<4>:$strides,
    TF_ExplicitPaddingAttr:$padding,
    TF_Default<I64ArrayAttr, "{}">:$explicit_paddings,
    TF_DefaultStr<TF_DataFormatAttr, "NHWC">:$data_format
  );
  let results = (outs TF_RealTensor:$output);
  let derived = (ins ElementTypeOf<["orig_input", "orig_output", "grad", "output"], F32>:$T);
  let compute = [{
    max_pool_gradient(orig_input, orig_output, grad, data_format, ksize, strides, padding, explicit_paddings)
  }];
  let checks = "orig_input: [_, _, _, _]; orig_output: [_, _, _, _]; grad: [_, _, _, _];";
}

def TF_MaxPoolV2Op : TF_Op<"MaxPoolV2", [Pure]> {
  let summary = "`MaxPool` with its window as operands.";
  let arguments = (ins
    TF_MaxPoolTensor:$input,
    TF_Int32Tensor:$ksize,
    TF_Int32Tensor:$strides,
    TF_PaddingAttr:$padding,
    TF_DefaultStr<TF_OneOf<["NHWC", "NCHW", "NCHW_VECT_C"]>, "NHWC">:$data_format
  );
  let results = (outs TF_MaxPoolTensor:$output);
  let derived = (ins ElementTypeOf<["input", "output"], F32>:$T);
  let compute = [{
    ksize: [_];
    strides: [_];
    max_pool(input, data_format, ints(ksize), ints(strides), padding)
  }];
}

def TF_MaxPoolWithArgmaxOp : TF_Op<"MaxPoolWithArgmax", [Pure, ActsUnregistered]> {
  let summary = "The greatest element in each window of images, and its flat index.";
  let arguments = (ins
    TF_RealTensor:$input,
    TF_IntsAtLeast<4>:$ksize,
    TF_IntsAtLeast<4>:$strides,
    TF_PaddingAttr:$padding,
    TF_Default<BoolAttr, "false">:$include_batch_in_index
  );
  let results = (outs TF_RealTensor:$output, TF_I32OrI64Tensor:$argmax);
  let derived = (ins
    ElementTypeOf<["argmax"], I64>:$Targmax,
    ElementTypeOf<["input", "output"]>:$T
  );
  let compute = [{
    input: [_, h, w, c];
    let winners = pool_winners(input, pool_geometry(shape(input), "NHWC", ksize, strides, padding));
    take(reshape(input, [size(input)]), winners),
    cast(if include_batch_in_index { winners } else { winners % (h * w * c) }, argmax)
  }];
}

def TF_MaxPoolGradV2Op : TF_Op<"MaxPoolGradV2", [Pure, ActsUnregistered]> {
  let summary = "`MaxPoolGrad` with its window as operands.";
  let arguments = (ins
    TF_RealTensor:$orig_input,
    TF_RealTensor:$orig_output,
    TF_RealTensor:$grad,
    TF_Int32Tensor:$ksize,
    TF_Int32Tensor:$strides,
    TF_PaddingAttr:$padding,
    TF_DefaultStr<TF_DataFormatAttr, "NHWC">:$data_format
  );
  let results = (outs TF_RealTensor:$output);
  let derived = (ins ElementTypeOf<["orig_input", "orig_output", "grad", "output"], F32>:$T);
  let compute = [{
    ksize: [_];
    strides: [_];
    max_pool_gradient(orig_input, orig_output, grad, data_format, ints(ksize), ints(strides), padding)
  }];
}

def TF_MaxPoolGradWithArgmaxOp
    : TF_Op<"MaxPoolGradWithArgmax", [Pure, ActsUnregistered]> {
  let summary = "The gradient of `MaxPoolWithArgmax`.";
  let arguments = (ins
    TF_RealTensor:$input,
    TF_RealTensor:$grad,
    TF_I32OrI64Tensor:$argmax,
    TF_IntsAtLeast<4>:$ksize,
    TF_IntsAtLeast<4>:$strides,
    TF_PaddingAttr:$padding,
    TF_Default<BoolAttr, "false">:$include_batch_in_index
  );
  let results = (outs TF_RealTensor:$output);
  let derived = (ins
    ElementTypeOf<["argmax"]>:$Targmax,
    ElementTypeOf<["input", "grad", "output"]>:$T
  );
  let compute = [{
    input: [batch, _, _, _];
    let sizes = pooled_sizes(shape(input), pool_geometry(shape(input), "NHWC", ksize, strides, padding));
    for result in [grad, argmax] { require_like_forward(result, sizes, "NHWC"); }
    added_at_flat(grad, argmax, shape(input), if include_batch_in_index { 1 } else { batch })
  }];
}

#endif // TF_POOL_TD
