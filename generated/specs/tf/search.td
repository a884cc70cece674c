// Ops that sort, search and count.

#ifndef TF_SEARCH_TD
#define TF_SEARCH_TD

include "tf/reduction.td"

def TF_RankFunctions : ComputeFunctions<[{
  /// The `k` greatest elements along the last axis, and their places as `index_type`. They are always sorted.
  fn top_k(input, k, index_type, descending: true) {
    input: [*_, n];
    require(k >= 0, "`k` must not be negative, but is {}", k);
    require(k <= n, "cannot take {} of the {} elements of a row", k, n);
    let places = argsort(input, descending: descending, count: k);
    [take_along_last(input, places, "clamp"), as_indices_below(places, n, index_type)]
  }

  /// How many of `n` elements, which are part of `whole`, XLA keeps as candidates for the best `k`. It halves the tiles
  /// for as long as the chance that two of the best fall into one bin leaves the expected `recall`.
  fn candidate_count(n, whole, k, recall, tile) {
    if n <= tile { n } else if k == 1 { tile } else if recall == 1 { n } else {
      let bins = min(max(int(trunc((1.0 - k) / log(recall))), tile), n);
      let halvings = sum([if bins << it <= whole && 1 << it - 1 < n / tile { 1 } else { 0 } for it in range(1, 40)]);
      if bins * 2 > whole { n } else { ceil_div(ceil_div(n, tile), 1 << halvings) * tile }
    }
  }

  /// Whether fewer than `k` predictions in each row beat the target's. A target that is out of range, or whose row
  /// is not all finite, is not among the best.
  fn in_top_k(predictions, targets, k) {
    predictions: [rows, classes];
    targets: [rows];
    let is_in_top = if classes == 0 { zeros([rows], bool) } else {
      let targets = cast(targets, i64);
      let own = take_along_last(predictions, targets[:, newaxis], "clamp");
      let is_valid = reduce(is_finite(predictions), and, [1]) && targets >= 0 && targets < classes;
      let better = reduce_sum(cast(predictions > own, if classes < 1 << 31 { i32 } else { i64 }), [1]);
      is_valid && cast(better, i64) < cast(k, i64)
    };
    is_in_top: [rows];
    is_in_top
  }
}]>;

// The start of a signature, after which `along` is the axis that `axis` names. With none, `x` must be a vector.
defvar TF_UniqueAxis = [{
  axis: [_];
  let listed = ints(axis);
  require(len(listed) <= 1, "`axis` may hold one axis, but is {}", listed);
  let along = if len(listed) == 0 { x: [_]; 0 } else { wrap_axis(listed[0], rank(x)) };
}];

def TF_BucketizeOp : TF_Op<"Bucketize", [Pure, SameOperandsAndResultShape]> {
  let summary = "For each element, how many of the sorted `boundaries` it has reached.";
  let arguments = (ins TensorOf<[TF_F32OrF64, TF_I32OrI64]>:$input, F32ArrayAttr:$boundaries);
  let results = (outs TF_Int32Tensor:$output);
  let derived = (ins ElementTypeOf<["input"]>:$T);
  let hasKernel = 1;
}

def TF_HistogramFixedWidthOp : TF_Op<"HistogramFixedWidth", [Pure, ActsUnregistered]> {
  let summary = "Counts values in equal bins; those outside the range go to the end bins.";
  let arguments = (ins
    TensorOf<[TF_F32OrF64, TF_I32OrI64]>:$values,
    TensorOf<[TF_F32OrF64, TF_I32OrI64]>:$value_range,
    TF_Int32Tensor:$nbins
  );
  let results = (outs TF_I32OrI64Tensor:$out);
  let derived = (ins
    ElementTypeOf<["values", "value_range"]>:$T,
    ElementTypeOf<["out"], I32>:$dtype
  );
  let compute = [{
    value_range: [2];
    nbins: [];
    let [bins, low, high] = [int(nbins), value_range[0], value_range[1]];
    require(bins > 0, "`nbins` must be positive, but is {}", bins);
    require(low < high, "`value_range` must rise, but goes from {} to {}", low, high);
    require(values == values, "`values` must not hold NaN");
    let [column, low, high] = [cast(it, f64) for it in [reshape(max(values, low), [size(values), 1]), low, high]];
    let places = cast(min((column - low) / ((high - low) / bins), bins - 1), i32);
    scatter_nd(zeros([bins], out), places, full([size(values)], 1, out), add, "clamp")
  }];
}

def TF_InTopKOp : TF_Op<"InTopK", [Pure, ActsUnregistered]> {
  let summary = "Whether fewer than `k` predictions in each row beat the target's.";
  let arguments = (ins TF_Float32Tensor:$predictions, TF_I32OrI64Tensor:$targets, I64Attr:$k);
  let results = (outs TF_BoolTensor:$precision);
  let derived = (ins ElementTypeOf<["targets"], I32>:$T);
  let compute = [{ cast(in_top_k(predictions, targets, k), precision) }];
}

def TF_InTopKV2Op : TF_Op<"InTopKV2", [Pure]> {
  let summary = "Whether fewer than `k` predictions in each row beat the target's.";
  let arguments = (ins
    TF_Float32Tensor:$predictions,
    TF_I32OrI64Tensor:$targets,
    TF_I32OrI64Tensor:$k
  );
  let results = (outs TF_BoolTensor:$precision);
  let derived = (ins ElementTypeOf<["targets", "k"], I32>:$T);
  let compute = [{
    k: [];
    cast(in_top_k(predictions, targets, k), precision)
  }];
}

def TF_ListDiffOp : TF_Op<"ListDiff", [Pure]> {
  let summary = "The elements of `x` that are not in `y`, and their places.";
  let arguments = (ins TF_Tensor:$x, TF_Tensor:$y);
  let results = (outs TF_Tensor:$out, TF_I32OrI64Tensor:$idx);
  let derived = (ins ElementTypeOf<["x", "y", "out"]>:$T, ElementTypeOf<["idx"], I32>:$out_idx);
  let shapes = "x: [_], y: [_] -> [?], [?]";
  let hasKernel = 1;
}

def TF_LowerBoundOp : TF_Op<"LowerBound", [Pure]> {
  let summary = "The first place in a sorted row at which each value could be put.";
  let arguments = (ins TF_Tensor:$sorted_inputs, TF_Tensor:$values);
  let results = (outs TF_I32OrI64Tensor:$output);
  let derived = (ins
    ElementTypeOf<["sorted_inputs", "values"]>:$T,
    ElementTypeOf<["output"], I32>:$out_type
  );
  let shapes = "sorted_inputs: [rows, _], values: [rows, columns] -> [rows, columns]";
  let hasKernel = 1;
}

def TF_NthElementOp : TF_Op<"NthElement", [Pure, ActsUnregistered]> {
  let summary = "The element at place `n` once the last axis is sorted.";
  let arguments = (ins
    TF_RealTensor:$input,
    TF_Int32Tensor:$n,
    TF_Default<BoolAttr, "false">:$reverse
  );
  let results = (outs TF_RealTensor:$values);
  let derived = (ins ElementTypeOf<["input", "values"]>:$T);
  let compute = [{
    input: [*batch, length];
    n: [];
    let n = int(n);
    require(n >= 0 && n < length, "`n` {} is not in [0, {})", n, length);
    reshape(take_along_last(input, argsort(input, reverse, n + 1)[..., n:], "clamp"), batch)
  }];
}

def TF_TopKOp : TF_Op<"TopK", [Pure, ActsUnregistered]> {
  let summary = "The `k` greatest elements along the last axis, and their places.";
  let arguments = (ins
    TF_RealTensor:$input,
    TF_IntAtLeast<0>:$k,
    TF_Default<BoolAttr, "true">:$sorted
  );
  let results = (outs TF_RealTensor:$values, TF_Int32Tensor:$indices);
  let derived = (ins ElementTypeOf<["input", "values"]>:$T);
  let compute = [{ top_k(input, k, indices) }];
}

def TF_TopKV2Op : TF_Op<"TopKV2", [Pure]> {
  let summary = "The `k` greatest elements along the last axis, and their places.";
  let arguments = (ins
    TF_RealTensor:$input,
    TensorOf<[TF_I32OrI64, TF_Int16]>:$k,
    TF_Default<BoolAttr, "true">:$sorted
  );
  let results = (outs TF_RealTensor:$values, TensorOf<[TF_I32OrI64, TF_Int16]>:$indices);
  let derived = (ins
    ElementTypeOf<["input", "values"]>:$T,
    ElementTypeOf<["k"], I32>:$Tk,
    ElementTypeOf<["indices"], I32>:$index_type
  );
  let compute = [{
    k: [];
    top_k(input, int(k), indices)
  }];
  let checks = [{
    input: [*_, _];
    k: [];
  }];
}

def TF_ApproxTopKOp : TF_Op<"ApproxTopK", [Pure]> {
  let summary = "The `k` greatest or least elements along an axis, and their places.";
  let description = [{
    The answer is exact, and so meets any `recall_target`. Without `aggregate_to_topk` it holds as many candidates as
    XLA keeps for that target.
  }];
  let arguments = (ins
    TensorOf<[TF_Float16, TF_Bfloat16, TF_Float32]>:$input,
    TF_IntAtLeast<0>:$k,
    TF_Default<I64Attr, "-1">:$reduction_dimension,
    TF_Default<F32Attr, "0.95f">:$recall_target,
    TF_Default<BoolAttr, "true">:$is_max_k,
    TF_Default<I64Attr, "-1">:$reduction_input_size_override,
    TF_Default<BoolAttr, "true">:$aggregate_to_topk
  );
  let results = (outs TensorOf<[TF_Float16, TF_Bfloat16, TF_Float32]>:$values, TF_Int32Tensor:$indices);
  let derived = (ins ElementTypeOf<["input", "values"]>:$T);
  let compute = [{
    require(0 < recall_target && recall_target <= 1, "`recall_target` must lie in (0, 1], but is {}", recall_target);
    let axis = wrap_axis(reduction_dimension, rank(input));
    let [rows, n] = [move_axis(input, axis, -1), shape(input)[axis]];
    let count = if aggregate_to_topk { int(k) } else {
      let whole = if reduction_input_size_override < 0 { n } else { int(reduction_input_size_override) };
      require(whole >= n, "`reduction_input_size_override` is {}, but the axis has {} elements", whole, n);
      candidate_count(n, whole, int(k), recall_target, if rank(input) == 1 { 1024 } else { 128 })
    };
    let [values, places] = top_k(rows, count, i32, descending: is_max_k);
    move_axis(values, -1, axis), move_axis(places, -1, axis)
  }];
}

def TF_UniqueOp : TF_Op<"Unique", [Pure]> {
  let summary = "The distinct elements in order of appearance, and which of them each element is.";
  let arguments = (ins TF_Tensor:$x);
  let results = (outs TF_Tensor:$y, TF_I32OrI64Tensor:$idx);
  let derived = (ins ElementTypeOf<["x", "y"]>:$T, ElementTypeOf<["idx"], I32>:$out_idx);
  let shapes = "x: [n] -> [?], [n]";
  let hasKernel = 1;
}

def TF_UniqueV2Op : TF_Op<"UniqueV2", [Pure]> {
  let summary = "The distinct slices along an axis, and which of them each slice is.";
  let arguments = (ins TF_Tensor:$x, TF_I32OrI64Tensor:$axis);
  let results = (outs TF_Tensor:$y, TF_I32OrI64Tensor:$idx);
  let derived = (ins
    ElementTypeOf<["x", "y"]>:$T,
    ElementTypeOf<["axis"], I64>:$Taxis,
    ElementTypeOf<["idx"], I32>:$out_idx
  );
  let shapes = TF_UniqueAxis # "-> replaced(shape(x), along, ?), [shape(x)[along]]";
  let hasKernel = 1;
}

def TF_UniqueWithCountsOp : TF_Op<"UniqueWithCounts", [Pure, ActsUnregistered]> {
  let summary = "The distinct elements, which of them each element is, and their counts.";
  let arguments = (ins TF_Tensor:$x);
  let results = (outs TF_Tensor:$y, TF_I32OrI64Tensor:$idx, TF_I32OrI64Tensor:$count);
  let derived = (ins ElementTypeOf<["x", "y"]>:$T, ElementTypeOf<["idx", "count"], I32>:$out_idx);
  let shapes = "x: [n] -> [?], [n], [?]";
  let hasKernel = 1;
}

def TF_UniqueWithCountsV2Op : TF_Op<"UniqueWithCountsV2", [Pure, ActsUnregistered]> {
  let summary = "The distinct slices along an axis, which each slice is, and their counts.";
  let arguments = (ins TF_Tensor:$x, TF_I32OrI64Tensor:$axis);
  let results = (outs TF_Tensor:$y, TF_I32OrI64Tensor:$idx, TF_I32OrI64Tensor:$count);
  let derived = (ins
    ElementTypeOf<["x", "y"]>:$T,
    ElementTypeOf<["axis"], I64>:$Taxis,
    ElementTypeOf<["idx", "count"], I32>:$out_idx
  );
  let shapes = TF_UniqueAxis # "-> replaced(shape(x), along, ?), [shape(x)[along]], [?]";
  let hasKernel = 1;
}

def TF_UnravelIndexOp : TF_Op<"UnravelIndex", [Pure, ActsUnregistered]> {
  let summary = "The coordinates that row-major positions have in a shape.";
  let arguments = (ins TF_I32OrI64Tensor:$indices, TF_I32OrI64Tensor:$dims);
  let results = (outs TF_I32OrI64Tensor:$output);
  let derived = (ins ElementTypeOf<["indices", "dims", "output"], I32>:$Tidx);
  let compute = [{
    dims: [depth];
    require(rank(indices) <= 1, "`indices` must be a scalar or a vector, but has the shape {}", shape(indices));
    let sizes = ints(dims);
    require(sizes > 0, "`dims` must be positive, but is {}", sizes);
    let count = product(sizes);
    require(count <= highest(indices), "{} does not fit {}", count, type(indices));
    require(indices >= 0 && indices < count, "the index {} is not in [0, {})", indices, count);
    let column = [depth, *repeat(1, rank(indices))];
    indices / reshape(cast(row_major_strides(sizes), indices), column) % reshape(cast(sizes, indices), column)
  }];
}

def TF_UpperBoundOp : TF_Op<"UpperBound", [Pure]> {
  let summary = "The last place in a sorted row at which each value could be put.";
  let arguments = (ins TF_Tensor:$sorted_inputs, TF_Tensor:$values);
  let results = (outs TF_I32OrI64Tensor:$output);
  let derived = (ins
    ElementTypeOf<["sorted_inputs", "values"]>:$T,
    ElementTypeOf<["output"], I32>:$out_type
  );
  let shapes = "sorted_inputs: [rows, _], values: [rows, columns] -> [rows, columns]";
  let hasKernel = 1;
}

def TF_WhereOp : TF_Op<"Where", [Pure]> {
  let summary = "The coordinates of the elements that are not zero, in row-major order.";
  let arguments = (ins TensorOf<[TF_Number, TF_Bool]>:$input);
  let results = (outs TF_Int64Tensor:$index);
  let derived = (ins ElementTypeOf<["input"], I1>:$T);
  let shapes = "-> [?, rank(input)]";
  let hasKernel = 1;
}

#endif // TF_SEARCH_TD
