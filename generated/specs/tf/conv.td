#ifndef TF_CONV_TD
#define TF_CONV_TD

include "stablehlo/windows.td"
include "tf/window.td"

def TF_ConvolutionFunctions : ComputeFunctions<[{
  /// `[sizes, geometry]`: the sizes of a convolution's result, and how its window slides. `input` and `filter` are
  /// sizes too, with the channels last. A filter is `[*taps, in / groups, out]`, or if it is `depthwise`
  /// `[*taps, in, multiplier]`.
  fn convolution_outline(input, filter, axes, depthwise) {
    let [batch, *dims, channels] = input;
    let [*taps, depth, outputs] = axis_entries(filter, range(len(input)), "the filter's shape");
    if depthwise {
      outputs *= agree(channels, depth, "the channels of the input and the filter");
    } else if is_known([channels, depth]) {
      require(depth > 0 && channels % depth == 0,
              "the input has {} channels, no multiple of the filter's {}", channels, depth);
    }
    let geometry = window_geometry(axes[1:-1], dims, taps);
    [[batch, *geometry[0], outputs], geometry]
  }

  /// `[groups, depth, width]`: the number of groups, and the input and output channels of each.
  fn convolution_groups(channels, filter, depthwise) {
    let [*_, depth, outputs] = filter;
    if depthwise { [channels, 1, outputs] } else {
      let groups = channels / depth;
      require(groups > 0 && outputs % groups == 0,
              "the filter's {} outputs do not divide into {} groups", outputs, groups);
      [groups, depth, outputs / groups]
    }
  }

  /// The convolution of `input`, which is in `data_format`, along the `sliding_axes`.
  fn convolution(input, filter, data_format, axes, depthwise) {
    let x = to_channels_last(input, data_format);
    let [sizes, [_, taps, strides, dilations, before, after]] =
      convolution_outline(shape(x), shape(filter), axes, depthwise);
    let y = if depthwise && 0 in sizes { zeros(sizes, x) } else {
      require(size(filter) > 0, "the filter must not be empty, but has the shape {}", shape(filter));
      spatial_axes(axes);
      let [groups, depth, width] = convolution_groups(shape(x)[-1], shape(filter), depthwise);
      convolve(x, reshape(filter, [*taps, depth, groups * width]), strides, dilations, before, after, groups)
    };
    y: sizes;
    from_channels_last(y, data_format)
  }

  /// The gradient of `convolution` for its input.
  fn convolution_input_gradient(input_sizes, filter, out_backprop, data_format, axes, depthwise) {
    let gradient = to_channels_last(out_backprop, data_format);
    let given = listed_sizes(input_sizes);
    // A plain 2-D convolution may be told just the height and the width.
    let input = if len(given) == 2 && len(axes) == 4 && !depthwise {
      filter: [_, _, channels, _];
      [shape(gradient)[0], given[0], given[1], channels]
    } else {
      axis_entries(given, channels_last_order(data_format), "`input_sizes`")
    };
    let [sizes, geometry] = convolution_outline(input, shape(filter), axes, depthwise);
    require_like_forward(out_backprop, sizes, data_format);
    input[0] = agree(input[0], shape(gradient)[0], "the batch sizes");

    let sums = if 0 in [*input, size(filter), size(gradient)] { zeros(input, gradient) } else {
      spatial_axes(axes);
      let [counts, taps, strides, dilations, before, _] = geometry;
      let [groups, depth, width] = convolution_groups(input[-1], shape(filter), depthwise);
      let filter = reshape(filter, [*taps, depth, groups, width]);
      let [n, reach] = [len(taps), (taps - 1) * dilations];
      // It is a convolution of the gradient, spread out by the strides, with the mirrored filter.
      let mirrored = transpose(reverse(filter, range(n)), [*range(n), -1, -2, -3]);
      let mirrored = reshape(mirrored, [*taps, width, groups * depth]);
      let behind = input[1:-1] + before - (counts - 1) * strides - 1;
      hlo_convolve(gradient, mirrored, [ints(repeat(1, n)), strides, dilations, reach - before, behind], groups)
    };
    sums: input;
    from_channels_last(sums, data_format)
  }

  /// The gradient of `convolution` for its filter.
  fn convolution_filter_gradient(input, filter_sizes, out_backprop, data_format, axes, depthwise) {
    let x = to_channels_last(input, data_format);
    let gradient = to_channels_last(out_backprop, data_format);
    let filter = axis_entries(listed_sizes(filter_sizes), range(len(axes)), "`filter_sizes`");
    let [sizes, geometry] = convolution_outline(shape(x), filter, axes, depthwise);
    require_like_forward(out_backprop, sizes, data_format);
    if 0 in [*filter, size(x), size(gradient)] { zeros(filter, x) } else {
      let summed = range(1 + len(spatial_axes(axes)));
      let [groups, depth, width] = convolution_groups(shape(x)[-1], filter, depthwise);
      let [_, _, strides, dilations, before, after] = geometry;
      let taps = filter[:-2];
      // Only `f32` has a fast kernel for a filter as large as an image.
      let spares_windows = wide_type(x) == f32 || size(x) * product(taps) > 1 << 26;
      if depth * width == 1 && product(taps) <= 49 {
        let sums = [reduce_sum(it * gradient, summed) for it in each_tap(window_patches(x, geometry), taps)];
        reshape(stack(sums), filter)
      } else if groups == 1 && all(strides <= 1) && spares_windows {
        // With the batch and the channels exchanged, the gradient is the filter, and no window is copied.
        let spatial = summed[1:];
        let [images, weights] = [transpose(x, [-1, *spatial, 0]), transpose(gradient, [*spatial, 0, -1])];
        move_axis(convolve(images, weights, dilations, 1, before, after), 0, -2)
      } else {
        let windows = reshape(window_patches(x, geometry), [*sizes[:-1], *taps, groups, depth]);
        let gradient = reshape(gradient, [*sizes[:-1], groups, width]);
        reshape(move_axis(contract(windows, gradient, summed, summed, [-2], [-2]), 0, -2), filter)
      }
    }
  }

  /// The windows of `x`, whose channels are last, each laid out along the channel axis.
  fn flat_patches(x, data_format, ksizes, axes) {
    let [batch, *dims, channels] = shape(to_channels_last(x, data_format));
    let [first, *taps, last] = window_entries(ksizes, data_format, "`ksizes`");
    require(first == 1 && last == 1, "`ksizes` must be 1 for the batch and the channels, but is {}", ksizes);
    let geometry = window_geometry(spatial_axes(axes), dims, taps);
    reshape(window_patches(x, geometry), [batch, *geometry[0], product(taps) * channels])
  }
}]>;

defvar TF_PlanarWindow = (ins
  TF_ExplicitPaddingAttr:$padding,
  TF_Default<I64ArrayAttr, "{}">:$explicit_paddings,
  TF_DefaultStr<TF_DataFormatAttr, "NHWC">:$data_format,
  TF_Default<I64ArrayAttr, "{1, 1, 1, 1}">:$dilations
);

// What a kind of convolution shares with its gradients: the attributes, and the `sliding_axes` that they give.
class TF_ConvolutionKind<dag declared, string sliding, string isDepthwise = "false"> {
  dag attributes = declared;
  string axes = "let axes = sliding_axes(data_format, strides, padding, " # sliding # ");\n";
  string options = "data_format, axes, depthwise: " # isDepthwise;
}

def TF_PlanarKind : TF_ConvolutionKind<
  !con((ins I64ArrayAttr:$strides, TF_Default<BoolAttr, "true">:$use_cudnn_on_gpu), TF_PlanarWindow),
  "dilations, explicit_paddings">;

def TF_DepthwiseKind
    : TF_ConvolutionKind<!con((ins I64ArrayAttr:$strides), TF_PlanarWindow), "dilations, explicit_paddings", "true">;

def TF_VolumeKind : TF_ConvolutionKind<(ins
  TF_IntsAtLeast<5>:$strides,
  TF_PaddingAttr:$padding,
  TF_DefaultStr<TF_DataFormat3DAttr, "NDHWC">:$data_format,
  TF_Default<I64ArrayAttr, "{1, 1, 1, 1, 1}">:$dilations
), "dilations">;

def TF_Conv2DTensor : TensorOf<[TF_Float, TF_Int32]>;

class TF_ConvolutionOp<string name, Type tensor, TF_ConvolutionKind kind, list<Trait> traits = []>
    : TF_Op<name, [Pure] # traits> {
  let arguments = !con((ins tensor:$input, tensor:$filter), kind.attributes);
  let results = (outs tensor:$output);
  let derived = (ins ElementTypeOf<["input", "filter", "output"]>:$T);
  let compute = kind.axes # "convolution(input, filter, " # kind.options # ")";
}

// As in TensorFlow, the verifier leaves empty filters, uneven groups and strides along the batch to the run.
class TF_VerifiedConvolutionOp<string name, Type tensor, TF_ConvolutionKind kind>
    : TF_ConvolutionOp<name, tensor, kind, [TF_KeepsReference]> {
  let checks = kind.axes # [{
    let [sizes, _] = convolution_outline(shape(to_channels_last(input, data_format)), shape(filter), axes, false);
    agree(sizes_in_format(sizes, data_format), shape(output), "the shapes of the convolution and of `output`");
  }];
}

class TF_InputGradientOp<string name, Type tensor, TF_ConvolutionKind kind, Type sizes = TF_Int32Tensor>
    : TF_Op<name, [Pure]> {
  let arguments = !con((ins sizes:$input_sizes, tensor:$filter, tensor:$out_backprop), kind.attributes);
  let results = (outs tensor:$output);
  let derived = (ins ElementTypeOf<["filter", "out_backprop", "output"]>:$T);
  let compute = kind.axes # "convolution_input_gradient(input_sizes, filter, out_backprop, " # kind.options # ")";
}

class TF_FilterGradientOp<string name, TF_ConvolutionKind kind> : TF_Op<name, [Pure]> {
  let arguments = !con(
    (ins TF_FloatTensor:$input, TF_Int32Tensor:$filter_sizes, TF_FloatTensor:$out_backprop),
    kind.attributes);
  let results = (outs TF_FloatTensor:$output);
  let derived = (ins ElementTypeOf<["input", "out_backprop", "output"]>:$T);
  let compute = kind.axes # "convolution_filter_gradient(input, filter_sizes, out_backprop, " # kind.options # ")";
}

def TF_ConvOp : TF_Op<"Conv", [Pure]> {
  let summary = "A convolution along two or three axes, behind any number of batch axes.";
  let arguments = (ins
    TF_Conv2DTensor:$input,
    TF_Conv2DTensor:$filter,
    I64ArrayAttr:$strides,
    TF_ExplicitPaddingAttr:$padding,
    TF_Default<I64ArrayAttr, "{}">:$explicit_paddings,
    TF_DefaultStr<TF_OneOf<["CHANNELS_FIRST", "CHANNELS_LAST"]>, "CHANNELS_LAST">:$data_format,
    TF_Default<I64ArrayAttr, "{}">:$dilations,
    TF_Default<I64Attr, "1">:$batch_dims,
    TF_Default<I64Attr, "1">:$groups
  );
  let results = (outs TF_Conv2DTensor:$output);
  let derived = (ins ElementTypeOf<["input", "filter", "output"]>:$T);
  let compute = [{
    let spatial = rank(filter) - 2;
    require(spatial in [2, 3], "`filter` must have rank 4 or 5, but has the shape {}", shape(filter));
    require(batch_dims >= 0 && rank(input) == batch_dims + spatial + 1,
            "`input` must have {} batch axes and {} others, but has the shape {}", batch_dims, spatial + 1, shape(input));
    let [batch, image] = [shape(input)[:batch_dims], shape(input)[batch_dims:]];
    let formats = if data_format == "CHANNELS_LAST" { ["NHWC", "NDHWC"] } else { ["NCHW", "NCDHW"] };
    let channels = if data_format == "CHANNELS_LAST" { image[-1] } else { image[0] };
    agree(channels, groups * shape(filter)[-2], "the channels of the input and of the filter's groups");
    let format = formats[spatial - 2];
    let axes = sliding_axes(format, strides, padding, if dilations == [] { absent } else { dilations }, explicit_paddings);
    let y = convolution(reshape(input, [product(batch), *image]), filter, format, axes, depthwise: false);
    reshape(y, [*batch, *shape(y)[1:]])
  }];
}

def TF_Conv2DOp : TF_VerifiedConvolutionOp<"Conv2D", TF_Conv2DTensor, TF_PlanarKind> {
  let summary = "Slides filters over images.";
}

def TF_Conv2DBackpropFilterOp : TF_FilterGradientOp<"Conv2DBackpropFilter", TF_PlanarKind> {
  let summary = "The gradient of `Conv2D` for its filter.";
}

def TF_Conv2DBackpropInputOp
    : TF_InputGradientOp<"Conv2DBackpropInput", TF_Conv2DTensor, TF_PlanarKind> {
  let summary = "The gradient of `Conv2D` for its input: a transposed convolution.";
  let checks = [{
    filter: [_, _, _, _];
    out_backprop: [_, _, _, _];
    output: [_, _, _, _];
    sliding_axes(data_format, strides, padding, dilations, explicit_paddings);
  }];
}

def TF_Conv3DOp : TF_VerifiedConvolutionOp<"Conv3D", TF_FloatTensor, TF_VolumeKind> {
  let summary = "Slides filters over volumes.";
}

def TF_Conv3DBackpropFilterV2Op : TF_FilterGradientOp<"Conv3DBackpropFilterV2", TF_VolumeKind> {
  let summary = "The gradient of `Conv3D` for its filter.";
}

def TF_Conv3DBackpropInputV2Op : TF_InputGradientOp<"Conv3DBackpropInputV2", TF_FloatTensor,
    TF_VolumeKind, TF_I32OrI64Tensor> {
  let summary = "The gradient of `Conv3D` for its input: a transposed convolution.";
  let derived = (ins
    ElementTypeOf<["filter", "out_backprop", "output"]>:$T,
    ElementTypeOf<["input_sizes"], I32>:$Tshape
  );
}

def TF_DepthwiseConv2dNativeOp
    : TF_ConvolutionOp<"DepthwiseConv2dNative", TF_FloatTensor, TF_DepthwiseKind> {
  let summary = "Slides filters over each channel of images apart.";
}

def TF_DepthwiseConv2dNativeBackpropFilterOp
    : TF_FilterGradientOp<"DepthwiseConv2dNativeBackpropFilter", TF_DepthwiseKind> {
  let summary = "The gradient of `DepthwiseConv2dNative` for its filter.";
}

def TF_DepthwiseConv2dNativeBackpropInputOp
    : TF_InputGradientOp<"DepthwiseConv2dNativeBackpropInput", TF_FloatTensor, TF_DepthwiseKind> {
  let summary = "The gradient of `DepthwiseConv2dNative` for its input.";
}

def TF_Dilation2DOp : TF_Op<"Dilation2D", [Pure, ActsUnregistered]> {
  let summary = "The greatest sum of an element and its tap of the filter, in each window.";
  let arguments = (ins
    TF_RealTensor:$input,
    TF_RealTensor:$filter,
    TF_IntsAtLeast<4>:$strides,
    TF_IntsAtLeast<4>:$rates,
    TF_PaddingAttr:$padding
  );
  let results = (outs TF_RealTensor:$output);
  let derived = (ins ElementTypeOf<["input", "filter", "output"]>:$T);
  let compute = [{
    input: [batch, h, w, channels];
    filter: [rows, columns, channels];
    let axes = spatial_axes(sliding_axes("NHWC", strides, padding, rates));
    let geometry = window_geometry(axes, [h, w], [rows, columns]);
    let [pixels, inside] = [window_patches(it, geometry) for it in [input, full([1, h, w, 1], true, bool)]];
    // Neither padding nor NaN counts. A few taps make one pass, with no tensor of all windows.
    let greatest = if rows * columns > 0 && rows * columns <= 49 {
      let [best, weights] = [lowest(input), reshape(filter, [rows * columns, channels])];
      for [tap, [x, counts]] in enumerate(zip(each_tap(pixels, [rows, columns]), each_tap(inside, [rows, columns]))) {
        let sums = x + weights[tap];
        best = select(counts && sums > best, sums, best);
      }
      best
    } else {
      let sums = pixels + filter;
      reduce_max(select(inside && sums > lowest(input), sums, lowest(input)), [3, 4])
    };
    let [counts, *_] = geometry;
    greatest: [batch, *counts, channels];
    greatest
  }];
}

def TF_ExtractImagePatchesOp : TF_Op<"ExtractImagePatches", [Pure]> {
  let summary = "Lays out each window of images along the channel axis.";
  let arguments = (ins
    TensorOf<[TF_Real, TF_Complex, TF_Bool]>:$images,
    TF_IntsAtLeast<4>:$ksizes,
    TF_IntsAtLeast<4>:$strides,
    TF_IntsAtLeast<4>:$rates,
    TF_PaddingAttr:$padding
  );
  let results = (outs TensorOf<[TF_Real, TF_Complex, TF_Bool]>:$patches);
  let derived = (ins ElementTypeOf<["images", "patches"]>:$T);
  let compute = [{ flat_patches(images, "NHWC", ksizes, sliding_axes("NHWC", strides, padding, rates)) }];
}

def TF_ExtractVolumePatchesOp : TF_Op<"ExtractVolumePatches", [Pure, ActsUnregistered]> {
  let summary = "Lays out each window of volumes along the channel axis.";
  let arguments = (ins
    TF_RealTensor:$input,
    TF_IntsAtLeast<5>:$ksizes,
    TF_IntsAtLeast<5>:$strides,
    TF_PaddingAttr:$padding
  );
  let results = (outs TF_RealTensor:$patches);
  let derived = (ins ElementTypeOf<["input", "patches"]>:$T);
  let compute = [{ flat_patches(input, "NDHWC", ksizes, sliding_axes("NDHWC", strides, padding)) }];
}

#endif // TF_CONV_TD
