// Ops that ask for a shape, change it or fill one.

#ifndef TF_SHAPE_TD
#define TF_SHAPE_TD

include "tf/base.td"

def TF_ShapeFunctions : ComputeFunctions<[{
  /// `x`. Unlike its bare name this is not elementwise, so all that is known of `x` is known of the result.
  fn passed_on(x) {
    x: [*_];
    x
  }

  /// `sizes`, which must be a scalar or a vector, and no longer than TensorFlow's highest rank.
  fn some_sizes(sizes) {
    require(rank(sizes) <= 1, "{} must be a scalar or a vector, but has the shape {}", name(sizes), shape(sizes));
    require(size(sizes) <= 254, "{} has {} entries, but the highest rank is 254", name(sizes), size(sizes));
    sizes
  }

  /// The same for a vector alone.
  fn vector_of_sizes(sizes) {
    sizes: [_];
    some_sizes(sizes)
  }

  /// `x`, which must fit a shape attribute.
  fn fitted_to(x, wanted) {
    if !wanted.unranked {
      let extents = wanted.extents;
      require(rank(x) == len(extents) && all(extents < 0 || (extents <= shape(x) && shape(x) <= extents)),
              "{} must have the shape {}, but has {}", name(x), extents, shape(x));
      x: select(extents < 0, shape(x), extents);
    }
    x
  }

  /// The axes on which the shape `own` has size 1 when it is broadcast with `other`. Equal shapes have none.
  fn summed_axes(own, other) {
    own: [_];
    let sizes = [*repeat(1, len(broadcast_shapes(own, other)) - size(own)), *ints(own)];
    let axes = [axis for [axis, n] in enumerate(sizes) if n == 1 && ints(own) != ints(other)];
    axes: [_];
    axes
  }
}]>;

def TF_BroadcastArgsOp : TF_Op<"BroadcastArgs", [Pure]> {
  let summary = "The shape to which two shapes broadcast.";
  let arguments = (ins TF_I32OrI64Tensor:$s0, TF_I32OrI64Tensor:$s1);
  let results = (outs TF_I32OrI64Tensor:$r0);
  let derived = (ins ElementTypeOf<["s0", "s1", "r0"], I32>:$T);
  let compute = [{ broadcast_shapes(vector_of_sizes(s0), vector_of_sizes(s1)) }];
}

def TF_BroadcastGradientArgsOp
    : TF_Op<"BroadcastGradientArgs", [Pure, TF_SameElementType]> {
  let summary = "For each of two shapes, the axes over which a broadcast's gradient is summed.";
  let arguments = (ins TF_I32OrI64Tensor:$s0, TF_I32OrI64Tensor:$s1);
  let results = (outs TF_I32OrI64Tensor:$r0, TF_I32OrI64Tensor:$r1);
  let derived = (ins ElementTypeOf<["s0", "s1", "r0", "r1"], I32>:$T);
  let compute = [{ summed_axes(s0, s1), summed_axes(s1, s0) }];
  let checks = [{
    s0: [_];
    s1: [_];
    r0: [_];
    r1: [_];
    if is_constant(s0) && is_constant(s1) {
      r0: shape(summed_axes(s0, s1));
      r1: shape(summed_axes(s1, s0));
    }
  }];
}

def TF_BroadcastToOp : TF_Op<"BroadcastTo", [Pure]> {
  let summary = "Repeats a tensor to fill a shape.";
  let arguments = (ins TF_Tensor:$input, TF_I32OrI64Tensor:$shape);
  let results = (outs TF_Tensor:$output);
  let derived = (ins ElementTypeOf<["input", "output"]>:$T, ElementTypeOf<["shape"], I32>:$Tidx);
  let compute = [{ broadcast_to(input, vector_of_sizes(shape)) }];
}

class TF_FiniteCheckOp<string name, list<Trait> traits = []> : TF_Op<name, traits> {
  let summary = "Gives its input, or fails with `message` if it holds a NaN or an infinity.";
  let arguments = (ins TF_FloatTensor:$tensor, StrAttr:$message);
  let results = (outs TF_FloatTensor:$output);
  let derived = (ins ElementTypeOf<["tensor", "output"]>:$T);
  let compute = [{ require(is_finite(tensor), "{}: found {}", message, tensor); tensor }];
}

def TF_CheckNumericsOp : TF_FiniteCheckOp<"CheckNumerics", [TF_SameType, TF_KeepsReference]>;
def TF_CheckNumericsV2Op : TF_FiniteCheckOp<"CheckNumericsV2">;

def TF_ConjugateTransposeOp : TF_Op<"ConjugateTranspose", [Pure]> {
  let summary = "Reorders the axes, and conjugates complex elements.";
  let arguments = (ins TF_Tensor:$x, TF_I32OrI64Tensor:$perm);
  let results = (outs TF_Tensor:$y);
  let derived = (ins ElementTypeOf<["x", "y"]>:$T, ElementTypeOf<["perm"], I32>:$Tperm);
  let compute = [{
    perm: [rank(x)];
    conjugate(transpose(x, perm))
  }];
}

def TF_DeepCopyOp : TF_Op<"DeepCopy", [ActsUnregistered]> {
  let summary = "Gives a copy of its input.";
  let arguments = (ins TF_Tensor:$x);
  let results = (outs TF_Tensor:$y);
  let derived = (ins ElementTypeOf<["x", "y"]>:$T);
  let compute = [{ passed_on(x) }];
}

def TF_EmptyOp : TF_Op<"Empty"> {
  let summary = "A tensor of a given shape. It holds zeros, whatever `init` says.";
  let arguments = (ins TF_Int32Tensor:$shape, TF_Default<BoolAttr, "false">:$init);
  let results = (outs TF_Tensor:$output);
  let derived = (ins ElementTypeOf<["output"]>:$dtype);
  let compute = [{ zeros(vector_of_sizes(shape), output) }];
}

def TF_EnsureShapeOp : TF_Op<"EnsureShape", [Pure]> {
  let summary = "Gives its input, once its shape is seen to fit.";
  let arguments = (ins TF_Tensor:$input, TF_ShapeAttr:$shape);
  let results = (outs TF_Tensor:$output);
  let derived = (ins ElementTypeOf<["input", "output"]>:$T);
  let compute = [{ fitted_to(input, shape) }];
}

def TF_ExpandDimsOp : TF_Op<"ExpandDims", [Pure]> {
  let summary = "Adds an axis of size 1.";
  let arguments = (ins TF_Tensor:$input, TF_I32OrI64Tensor:$dim);
  let results = (outs TF_Tensor:$output);
  let derived = (ins ElementTypeOf<["input", "output"]>:$T, ElementTypeOf<["dim"], I32>:$Tdim);
  let compute = [{ expand_dims(input, dim) }];
}

def TF_FillOp : TF_Op<"Fill", [Pure]> {
  let summary = "A tensor of a given shape that repeats one value.";
  let arguments = (ins TF_I32OrI64Tensor:$dims, TF_Tensor:$value);
  let results = (outs TF_Tensor:$output);
  let derived = (ins
    ElementTypeOf<["value", "output"]>:$T,
    ElementTypeOf<["dims"], I32>:$index_type
  );
  let compute = [{
    // Old graphs have vectors of one element where a scalar belongs.
    require(rank(value) <= 1 && size(value) == 1, "`value` must be a scalar, but has the shape {}", shape(value));
    broadcast_to(reshape(value, []), some_sizes(dims))
  }];
  let checks = [{ dims: [_]; value: []; }];
}

def TF_GuaranteeConstOp : TF_Op<"GuaranteeConst", [ActsUnregistered]> {
  let summary = "Gives its input, with a promise that it never changes.";
  let arguments = (ins TF_Tensor:$input);
  let results = (outs TF_Tensor:$output);
  let derived = (ins ElementTypeOf<["input", "output"]>:$T);
  let compute = [{ passed_on(input) }];
}

def TF_IdentityOp : TF_Op<"Identity", [Pure, ForwardsValue, TF_SameType]> {
  let summary = "Gives its input.";
  let arguments = (ins TF_Tensor:$input);
  let results = (outs TF_Tensor:$output);
  let derived = (ins ElementTypeOf<["input", "output"]>:$T);
  let compute = [{ passed_on(input) }];
}

def TF_IdentityNOp : TF_Op<"IdentityN", [Pure]> {
  let summary = "Gives its inputs.";
  let arguments = (ins Variadic<TF_Tensor>:$input);
  let results = (outs Variadic<TF_Tensor>:$output);
  let derived = (ins ElementTypesOf<["input", "output"]>:$T);
  let compute = [{ input }];
}

def TF_InvertPermutationOp : TF_Op<"InvertPermutation", [Pure]> {
  let summary = "The permutation that undoes `x`.";
  let arguments = (ins TF_I32OrI64Tensor:$x);
  let results = (outs TF_I32OrI64Tensor:$y);
  let derived = (ins ElementTypeOf<["x", "y"], I32>:$T);
  let compute = [{
    x: [n];
    let places = iota([n], type: x);
    let inverse = scatter_rows(zeros([n], x), x, places);
    require(take(inverse, x) == places, "`x` holds {} twice", x);
    inverse
  }];
  let checks = [{ x: [_]; }];
}

def TF_LinSpaceOp : TF_Op<"LinSpace", [Pure]> {
  let summary = "`num` evenly spaced values, from `start` to `stop` inclusive.";
  let arguments = (ins TF_FloatTensor:$start, TF_FloatTensor:$stop, TF_I32OrI64Tensor:$num);
  let results = (outs TF_FloatTensor:$output);
  let derived = (ins
    ElementTypeOf<["start", "stop", "output"]>:$T,
    ElementTypeOf<["num"], I32>:$Tidx
  );
  let compute = [{
    start: []; stop: []; num: [];
    let steps = int(num) - 1;
    require(steps >= 0, "`num` must be positive, but is {}", int(num));
    if steps == 0 {
      reshape(start, [1])
    } else {
      let counts = cast(iota([steps + 1], type: if steps < 1 << 31 { i32 } else { i64 }), start);
      scatter_rows(start + counts * ((stop - start) / steps), cast(steps, i64), stop)
    }
  }];
}

def TF_PlaceholderOp : TF_Op<"Placeholder", [Pure]> {
  let summary = "Stands for a value that the caller feeds. Running it is an error.";
  let description = "Old programs hold `shape` as a string.";
  let arguments = (ins OptionalAttr<AnyAttrOf<[TF_ShapeAttr, StrAttr]>>:$shape);
  let results = (outs TF_Tensor:$output);
  let derived = (ins ElementTypeOf<["output"]>:$dtype);
  let shapes = [{
    -> if shape == absent || shape.unranked { ? } else { [if n < 0 { ? } else { n } for n in shape.extents] }
  }];
  let compute = [{ fail("stands for a tensor of {} with the shape {} that was not fed", type(output), shape(output)) }];
}

def TF_PlaceholderWithDefaultOp : TF_Op<"PlaceholderWithDefault", [Pure]> {
  let summary = "Stands for a value that the caller may feed, and else gives its input.";
  let arguments = (ins TF_Tensor:$input, OptionalAttr<TF_ShapeAttr>:$shape);
  let results = (outs TF_Tensor:$output);
  let derived = (ins ElementTypeOf<["input", "output"]>:$dtype);
  let shapes = [{
    if shape != absent { fitted_to(input, shape); }
    // What is fed need not be like the default.
    -> if shape == absent || shape.unranked { ? } else { [if n < 0 { ? } else { n } for n in shape.extents] }
  }];
  let compute = [{ passed_on(input) }];
}

def TF_PreventGradientOp
    : TF_Op<"PreventGradient", [Pure, TF_SameType, TF_KeepsReference]> {
  let summary = "Gives its input; asking for its gradient is an error.";
  let arguments = (ins TF_Tensor:$input, TF_DefaultStr<StrAttr, "">:$message);
  let results = (outs TF_Tensor:$output);
  let derived = (ins ElementTypeOf<["input", "output"]>:$T);
  let compute = [{ passed_on(input) }];
}

defvar TF_RangeTensor = TensorOf<[TF_Float, TF_SInt, TF_Uint16, TF_Uint32, TF_Uint64]>;

def TF_RangeOp : TF_Op<"Range", [Pure, TF_SameElementType]>, TF_Hooked {
  let summary = "The values from `start` in steps of `delta` that come before `limit`.";
  let arguments = (ins TF_RangeTensor:$start, TF_RangeTensor:$limit, TF_RangeTensor:$delta);
  let results = (outs TF_RangeTensor:$output);
  let derived = (ins ElementTypeOf<["start", "limit", "delta", "output"], I32>:$Tidx);
}

def TF_RankOp : TF_Op<"Rank", [Pure]> {
  let summary = "The number of axes.";
  let arguments = (ins TF_Tensor:$input);
  let results = (outs TF_Int32Tensor:$output);
  let derived = (ins ElementTypeOf<["input"]>:$T);
  let compute = [{ cast(rank(input), output) }];
}

def TF_ReshapeOp : TF_Op<"Reshape", [Pure]> {
  let summary = "The same elements in another shape, of which one size may be -1.";
  let arguments = (ins TF_Tensor:$tensor, TF_I32OrI64Tensor:$shape);
  let results = (outs TF_Tensor:$output);
  let derived = (ins ElementTypeOf<["tensor", "output"]>:$T, ElementTypeOf<["shape"], I32>:$Tshape);
  let compute = [{
    if size(some_sizes(shape)) == 1 && !is_constant(shape) {
      // A vector's length follows from the input, so the plan need not wait for `shape`.
      let [wanted, length] = [cast(shape, i64), size(tensor)];
      require(wanted == -1 || wanted == length, "cannot reshape {} elements to a vector of {}", length, wanted);
      reshape(tensor, [-1])
    } else {
      reshape(tensor, shape)
    }
  }];
  let checks = [{
    shape: [_];
    if is_known([shape(tensor), shape(output)]) {
      require(size(tensor) == size(output), "cannot reshape {} to {}", shape(tensor), shape(output));
    }
    // Sizes that are all given, but do not fit the input, fail only when the op runs.
    output: if is_known(shape) && all(ints(shape) >= 0) { shape } else { shape(reshape(tensor, some_sizes(shape))) };
  }];
  let hasVerifier = 1;
}

def TF_ShapeOp : TF_Op<"Shape", [Pure]> {
  let summary = "The sizes of the axes.";
  let arguments = (ins TF_Tensor:$input);
  let results = (outs TF_I32OrI64Tensor:$output);
  let derived = (ins ElementTypeOf<["input"]>:$T, ElementTypeOf<["output"], I32>:$out_type);
  let compute = [{ cast(shape(input), output) }];
  let verifyShapes = 1;
}

def TF_ShapeNOp : TF_Op<"ShapeN", [Pure]> {
  let summary = "The sizes of the axes of each input.";
  let arguments = (ins Variadic<TF_Tensor>:$input);
  let results = (outs Variadic<TF_I32OrI64Tensor>:$output);
  let derived = (ins
    CountOf<["input", "output"]>:$N,
    ElementTypeOf<["input"]>:$T,
    ElementTypeOf<["output"], I32>:$out_type
  );
  let compute = [{ [shape(each) for each in input] }];
  let verifyShapes = 1;
}

def TF_SizeOp : TF_Op<"Size", [Pure]> {
  let summary = "The number of elements.";
  let arguments = (ins TF_Tensor:$input);
  let results = (outs TF_I32OrI64Tensor:$output);
  let derived = (ins ElementTypeOf<["input"]>:$T, ElementTypeOf<["output"], I32>:$out_type);
  let compute = [{ cast(size(input), output) }];
  let verifyShapes = 1;
}

def TF_SnapshotOp : TF_Op<"Snapshot", [Pure, TF_SameType, TF_KeepsReference]> {
  let summary = "Gives its input as it is at this moment.";
  let arguments = (ins TF_Tensor:$input);
  let results = (outs TF_Tensor:$output);
  let derived = (ins ElementTypeOf<["input", "output"]>:$T);
  let compute = [{ passed_on(input) }];
}

def TF_SqueezeOp : TF_Op<"Squeeze", [Pure]> {
  let summary = "Drops axes of size 1.";
  let arguments = (ins TF_Tensor:$input, TF_Default<I64ArrayAttr, "{}">:$squeeze_dims);
  let results = (outs TF_Tensor:$output);
  let derived = (ins ElementTypeOf<["input", "output"]>:$T);
  let compute = [{
    let dims = shape(input);
    let axes = [wrap_axis(axis, rank(input)) for axis in squeeze_dims];
    for axis in axes {
      require(dims[axis] == 1, "cannot drop axis {} of the shape {}: its size is not 1", axis, dims);
    }
    reshape(input, [n for [axis, n] in enumerate(dims) if !(axis in axes || axes == [] && n == 1)])
  }];
  let checks = "for axis in squeeze_dims { wrap_axis(axis, rank(input)); }";
}

def TF_StopGradientOp : TF_Op<"StopGradient", [Pure, TF_ResultLikeInput]> {
  let summary = "Gives its input, which counts as a constant when gradients are taken.";
  let arguments = (ins TF_Tensor:$input);
  let results = (outs TF_Tensor:$output);
  let derived = (ins ElementTypeOf<["input", "output"]>:$T);
  let compute = [{ passed_on(input) }];
}

def TF_TransposeOp : TF_Op<"Transpose", [Pure]> {
  let summary = "Reorders the axes.";
  let arguments = (ins TF_Tensor:$x, TF_I32OrI64Tensor:$perm);
  let results = (outs TF_Tensor:$y);
  let derived = (ins ElementTypeOf<["x", "y"]>:$T, ElementTypeOf<["perm"], I32>:$Tperm);
  let compute = [{
    perm: [rank(x)];
    transpose(x, perm)
  }];
  let verifyShapes = 1;
}

def TF_DeviceIndexOp : TF_Op<"DeviceIndex"> {
  let summary = "Where `CPU` is among `device_names`, or else their number.";
  let arguments = (ins StrArrayAttr:$device_names);
  let results = (outs TF_Int32Tensor:$index);
  let compute = [{ cast(index_of([*device_names, "CPU"], "CPU"), i32) }];
}

class TF_DataFormatOp<string name> : TF_Op<name, [Pure]> {
  let arguments = (ins TF_I32OrI64Tensor:$x, TF_DefaultStr<StrAttr, "NHWC">:$src_format,
                       TF_DefaultStr<StrAttr, "NCHW">:$dst_format);
  let results = (outs TF_I32OrI64Tensor:$y);
  let derived = (ins ElementTypeOf<["x", "y"], I32>:$T);
  string formats = [{
    let [from, to] = [bytes(src_format), bytes(dst_format)];
    require(sorted(from) == sorted(to) && [index_of(from, axis) for axis in from] == range(len(from)),
            "{} and {} are not two orders of the same axes", src_format, dst_format);
  }];
}

def TF_DataFormatDimMapOp : TF_DataFormatOp<"DataFormatDimMap"> {
  let summary = "The place in `dst_format` of each given axis of `src_format`.";
  let compute = formats # [{ take(cast([index_of(to, axis) for axis in from], x), floor_mod(x, len(from)), 0) }];
}

def TF_DataFormatVecPermuteOp : TF_DataFormatOp<"DataFormatVecPermute"> {
  let summary = "Puts entries for all axes, or for the spatial ones, in the order of `dst_format`.";
  let shapes = "x: [_, *_] -> shape(x)";
  let compute = formats # [{
    let left_out = if shape(x)[0] == len(from) { [] } else { bytes("NC") };
    let [from, to] = [[axis for axis in format if !(axis in left_out)] for format in [from, to]];
    if rank(x) == 1 { x: [len(from)]; } else { x: [len(from), 2]; }
    take(x, [index_of(from, axis) for axis in to], 0)
  }];
}

#endif // TF_SHAPE_TD
