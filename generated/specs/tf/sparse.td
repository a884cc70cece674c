// Ops on sparse tensors.

#ifndef TF_SPARSE_TD
#define TF_SPARSE_TD

include "tf/base.td"
include "tf/rows.td"

def TF_SparseFunctions : ComputeFunctions<[{
  /// For each element of a sparse tensor, the one at its coordinates in `dense`, which is broadcast.
  fn dense_counterparts(indices, sparse_shape, dense) {
    let sizes = given_sizes(sparse_shape);
    require(broadcast_shapes(shape(dense), sizes) == sizes, "cannot broadcast {} to {}", shape(dense), sizes);
    require_indices_below(indices, sizes, "the coordinate");
    // An axis that is broadcast is read at 0, so the sparse shape may be far too large to spell out.
    let own = [*repeat(1, len(sizes) - rank(dense)), *shape(dense)];
    gather_nd(reshape(dense, own), indices * [select(size == 1, 0, 1) for size in own])
  }

  /// Combines a sparse tensor's values along `axes`. Where it has none, the result is 0.
  fn sparse_reduced(indices, values, sparse_shape, axes, keep_dims, combine, identity) {
    let [count, _] = sparse_sizes(indices, values, sparse_shape);
    require_scalar_or_vector(axes);
    let sizes = given_sizes(sparse_shape);
    let axes = [wrap_axis(axis, len(sizes)) for axis in ints(axes)];
    let kept = [!(axis in axes) for axis in range(len(sizes))];
    require_indices_below(indices, sizes, "the coordinate");
    let [places, values] = [indices * select(kept, 1, 0), cast(values, wide_type(values))];
    let start = scatter_nd(zeros(select(kept, sizes, 1), values), places, full([count], identity, values));
    let reduced = scatter_nd(start, places, values, combine);
    if keep_dims { reduced } else { reshape(reduced, [size for [size, is_kept] in zip(sizes, kept) if is_kept]) }
  }
}]>;

def TF_SparseConcatOp
    : TF_Op<"SparseConcat", [Pure, SameVariadicOperandSize, ActsUnregistered]> {
  let summary = "Joins sparse tensors along an axis.";
  let arguments = (ins
    Variadic<TF_Int64Tensor>:$indices,
    Variadic<TF_Tensor>:$values,
    Variadic<TF_Int64Tensor>:$shapes,
    I64Attr:$concat_dim
  );
  let results = (outs
    TF_Int64Tensor:$output_indices,
    TF_Tensor:$output_values,
    TF_Int64Tensor:$output_shape
  );
  let derived = (ins
    CountOf<["indices", "values", "shapes"]>:$N,
    ElementTypeOf<["values", "output_values"]>:$T
  );
  let shapes = [{
    require(len(values) > 0, "needs at least one tensor to join");
    indices: [_, rank], shapes: [rank];
    let count = sum([sparse_sizes(part[0], part[1], part[2])[0] for part in zip(indices, values, shapes)]);
    -> [count, rank], [count], [rank]
  }];
  let hasKernel = 1;
}

def TF_SparseFillEmptyRowsOp : TF_Op<"SparseFillEmptyRows", [Pure]> {
  let summary = "Gives each empty row of a sparse tensor `default_value` at its start.";
  let arguments = (ins
    TF_Int64Tensor:$indices,
    TF_Tensor:$values,
    TF_Int64Tensor:$dense_shape,
    TF_Tensor:$default_value
  );
  let results = (outs
    TF_Int64Tensor:$output_indices,
    TF_Tensor:$output_values,
    TF_BoolTensor:$empty_row_indicator,
    TF_Int64Tensor:$reverse_index_map
  );
  let derived = (ins ElementTypeOf<["values", "default_value", "output_values"]>:$T);
  let shapes = [{
    indices: [count, rank], values: [count], dense_shape: [rank], default_value: [];
    require(rank != 0, "`dense_shape` must not be empty");
    -> [?, rank], [?], [given_sizes(dense_shape)[0]], [count]
  }];
  let hasKernel = 1;
}

def TF_SparseReorderOp : TF_Op<"SparseReorder", [Pure, ActsUnregistered]> {
  let summary = "Puts the elements of a sparse tensor in row-major order.";
  let arguments = (ins
    TF_Int64Tensor:$input_indices,
    TF_Tensor:$input_values,
    TF_Int64Tensor:$input_shape
  );
  let results = (outs TF_Int64Tensor:$output_indices, TF_Tensor:$output_values);
  let derived = (ins ElementTypeOf<["input_values", "output_values"]>:$T);
  let shapes = "input_indices: [count, rank], input_values: [count], input_shape: [rank] -> [count, rank], [count]";
  let hasKernel = 1;
}

def TF_SparseReshapeOp : TF_Op<"SparseReshape", [Pure]> {
  let summary = "The coordinates of a sparse tensor's elements in another shape.";
  let arguments = (ins
    TF_Int64Tensor:$input_indices,
    TF_Int64Tensor:$input_shape,
    TF_Int64Tensor:$new_shape
  );
  let results = (outs TF_Int64Tensor:$output_indices, TF_Int64Tensor:$output_shape);
  let shapes = "input_indices: [count, old], input_shape: [old], new_shape: [new] -> [count, new], [new]";
  let hasKernel = 1;
}

def TF_SparseTensorDenseMatMulOp : TF_Op<"SparseTensorDenseMatMul", [Pure]> {
  let summary = "The product of a sparse matrix and a dense one.";
  let arguments = (ins
    TF_I32OrI64Tensor:$a_indices,
    TF_Tensor:$a_values,
    TF_Int64Tensor:$a_shape,
    TF_Tensor:$b,
    TF_Default<BoolAttr, "false">:$adjoint_a,
    TF_Default<BoolAttr, "false">:$adjoint_b
  );
  let results = (outs TF_Tensor:$product);
  let derived = (ins
    ElementTypeOf<["a_values", "b", "product"]>:$T,
    ElementTypeOf<["a_indices"], I64>:$Tindices
  );
  let compute = [{
    a_indices: [count, 2];
    a_values: [count];
    a_shape: [2];
    b: [_, _];
    let [row, column] = if adjoint_a { [1, 0] } else { [0, 1] };
    let sizes = given_sizes(a_shape);
    let values = if adjoint_a { conjugate(a_values) } else { a_values };
    let right = if adjoint_b { adjoint(b) } else { b };
    agree(sizes[column], shape(right)[0], "the inner sizes of the two matrices");
    let wide = wide_type(product);
    let terms = cast(values, wide)[:, newaxis] * cast(gather_nd(right, a_indices[:, column, newaxis]), wide);
    cast(scatter_rows(zeros([sizes[row], shape(right)[1]], wide), a_indices[:, row], terms, add), product)
  }];
}

def TF_SparseToDenseOp : TF_Op<"SparseToDense", [Pure]> {
  let summary = "A dense tensor with values at given coordinates, and `default_value` elsewhere.";
  let arguments = (ins
    TF_I32OrI64Tensor:$sparse_indices,
    TF_I32OrI64Tensor:$output_shape,
    TF_Tensor:$sparse_values,
    TF_Tensor:$default_value,
    TF_Default<BoolAttr, "true">:$validate_indices
  );
  let results = (outs TF_Tensor:$dense);
  let derived = (ins
    ElementTypeOf<["sparse_values", "default_value", "dense"]>:$T,
    ElementTypeOf<["sparse_indices", "output_shape"]>:$Tindices
  );
  let compute = [{
    let sizes = given_sizes(output_shape);
    // A scalar or a vector indexes a vector.
    let indices = if rank(sparse_indices) < 2 { reshape(sparse_indices, [-1, 1]) } else { sparse_indices };
    indices: [count, len(sizes)];
    if rank(sparse_values) != 0 { sparse_values: [count]; }
    default_value: [];
    if validate_indices {
      require_indices_below(indices, sizes, "the coordinate");
      let places = reduce_sum(cast(indices, i64) * row_major_strides(sizes), 1);
      let [row, earlier, later] = [iota([count])[1:], places[:-1], places[1:]];
      require(earlier < later, "`sparse_indices` must rise, but its row {} names element {}, after element {}",
              row, later, earlier);
    }
    scatter_nd(full(sizes, default_value, dense), indices, broadcast_to(sparse_values, [count]))
  }];
}

def TF_SparseSliceOp : TF_Op<"SparseSlice", [Pure, ActsUnregistered]> {
  let summary = "The part of a sparse tensor that lies in a block.";
  let arguments = (ins
    TF_Int64Tensor:$indices,
    TF_Tensor:$values,
    TF_Int64Tensor:$shape,
    TF_Int64Tensor:$start,
    TF_Int64Tensor:$size
  );
  let results = (outs
    TF_Int64Tensor:$output_indices,
    TF_Tensor:$output_values,
    TF_Int64Tensor:$output_shape
  );
  let derived = (ins ElementTypeOf<["values", "output_values"]>:$T);
  let shapes = [{
    indices: [count, rank], values: [count], shape: [rank], start: [rank], size: [rank] -> [?, rank], [?], [rank]
  }];
  let hasKernel = 1;
}

def TF_SparseTensorDenseAddOp : TF_Op<"SparseTensorDenseAdd", [Pure, ActsUnregistered]> {
  let summary = "The sum of a sparse tensor and a dense one of the same shape.";
  let arguments = (ins
    TF_I32OrI64Tensor:$a_indices,
    TF_NumberTensor:$a_values,
    TF_I32OrI64Tensor:$a_shape,
    TF_NumberTensor:$b
  );
  let results = (outs TF_NumberTensor:$output);
  let derived = (ins
    ElementTypeOf<["a_values", "b", "output"]>:$T,
    ElementTypeOf<["a_indices", "a_shape"]>:$Tindices
  );
  let shapes = "a_indices: [count, rank], a_values: [count], a_shape: [rank], b: given_sizes(a_shape) -> shape(b)";
  let compute = [{
    let sizes = cast(shape(b), i64);
    require(cast(a_shape, i64) == sizes, "an axis has {} elements in `a_shape`, but {} in `b`", a_shape, sizes);
    cast(scatter_nd(b, a_indices, a_values, add), output)
  }];
}

// Gives new values for a sparse tensor, from a dense one that is broadcast to its shape.
class TF_SparseDenseOp<string name> : TF_Op<name, [Pure, ActsUnregistered]> {
  let arguments = (ins
    TF_Int64Tensor:$sp_indices,
    TF_NumberTensor:$sp_values,
    TF_Int64Tensor:$sp_shape,
    TF_NumberTensor:$dense
  );
  let results = (outs TF_NumberTensor:$output);
  let derived = (ins ElementTypeOf<["sp_values", "dense", "output"]>:$T);
  let shapes = "sp_indices: [count, rank], sp_values: [count], sp_shape: [rank] -> [count]";
}

def TF_SparseDenseCwiseAddOp : TF_SparseDenseOp<"SparseDenseCwiseAdd"> {
  let summary = "Adds to each value of a sparse tensor its dense counterpart.";
  let compute = [{ cast(sp_values + dense_counterparts(sp_indices, sp_shape, dense), output) }];
}

def TF_SparseDenseCwiseDivOp : TF_SparseDenseOp<"SparseDenseCwiseDiv"> {
  let summary = "Divides each value of a sparse tensor by its dense counterpart.";
  let compute = [{
    let divisors = dense_counterparts(sp_indices, sp_shape, dense);
    match divisors { integer => require(divisors != 0, "divides {} by zero", sp_values), _ => {} };
    cast(sp_values / divisors, output)
  }];
}

def TF_SparseDenseCwiseMulOp : TF_SparseDenseOp<"SparseDenseCwiseMul"> {
  let summary = "Multiplies each value of a sparse tensor by its dense counterpart.";
  let compute = [{ cast(sp_values * dense_counterparts(sp_indices, sp_shape, dense), output) }];
}

class TF_SparseReductionOp<string name, Type tensor, list<Trait> traits = []>
    : TF_Op<name, [Pure] # traits> {
  let arguments = (ins
    TF_Int64Tensor:$input_indices,
    tensor:$input_values,
    TF_Int64Tensor:$input_shape,
    TF_Int32Tensor:$reduction_axes,
    TF_Default<BoolAttr, "false">:$keep_dims
  );
  let results = (outs tensor:$output);
  let derived = (ins ElementTypeOf<["input_values", "output"]>:$T);
}

def TF_SparseReduceMaxOp
    : TF_SparseReductionOp<"SparseReduceMax", TF_RealTensor, [ActsUnregistered]> {
  let summary = "The greatest of a sparse tensor's values along axes, or 0 where it has none.";
  let compute = [{
    let least = match input_values { float => -inf, _ => lowest(input_values) };
    cast(sparse_reduced(input_indices, input_values, input_shape, reduction_axes, keep_dims, max, least), output)
  }];
}

def TF_SparseReduceSumOp : TF_SparseReductionOp<"SparseReduceSum", TF_NumberTensor> {
  let summary = "Adds a sparse tensor's values along axes, into a dense tensor.";
  let compute = [{
    cast(sparse_reduced(input_indices, input_values, input_shape, reduction_axes, keep_dims, add, 0), output)
  }];
}

class TF_FillEmptyRowsGradOp<string name> : TF_Op<name, [Pure, ActsUnregistered]> {
  let arguments = (ins TF_Int64Tensor:$reverse_index_map, TF_Tensor:$grad_values);
  let results = (outs TF_Tensor:$d_values, TF_Tensor:$d_default_value);
  let derived = (ins ElementTypeOf<["grad_values", "d_values", "d_default_value"]>:$T);
  let compute = [{
    reverse_index_map: [count];
    grad_values: [_];
    let of_defaults = scatter_rows(grad_values, reverse_index_map, zeros([count], d_values));
    take(grad_values, reverse_index_map), reduce_sum(of_defaults)
  }];
}

def TF_SparseFillEmptyRowsGradOp : TF_FillEmptyRowsGradOp<"SparseFillEmptyRowsGrad"> {
  let summary = "The gradients of `SparseFillEmptyRows` for its values and its default.";
}

def TF_SparseAddOp : TF_Op<"SparseAdd", [Pure]> {
  let summary = "Adds two sparse tensors, and drops each sum whose magnitude is below `thresh`.";
  let arguments = (ins
    TF_Int64Tensor:$a_indices,
    TF_NumberTensor:$a_values,
    TF_Int64Tensor:$a_shape,
    TF_Int64Tensor:$b_indices,
    TF_NumberTensor:$b_values,
    TF_Int64Tensor:$b_shape,
    TF_RealTensor:$thresh
  );
  let results = (outs
    TF_Int64Tensor:$sum_indices,
    TF_NumberTensor:$sum_values,
    TF_Int64Tensor:$sum_shape
  );
  let derived = (ins
    ElementTypeOf<["a_values", "b_values", "sum_values"]>:$T,
    ElementTypeOf<["thresh"]>:$Treal
  );
  let shapes = [{
    a_indices: [a_count, rank], a_values: [a_count], a_shape: [rank],
    b_indices: [b_count, rank], b_values: [b_count], b_shape: [rank], thresh: []
    -> [?, rank], [?], [rank]
  }];
  let hasKernel = 1;
}

def TF_SparseSoftmaxOp : TF_Op<"SparseSoftmax", [Pure, ActsUnregistered]> {
  let summary = "The softmax along the last axis of the values that a sparse tensor has.";
  let arguments = (ins
    TF_Int64Tensor:$sp_indices,
    TensorOf<[TF_F32OrF64, TF_Float16]>:$sp_values,
    TF_Int64Tensor:$sp_shape
  );
  let results = (outs TensorOf<[TF_F32OrF64, TF_Float16]>:$output);
  let derived = (ins ElementTypeOf<["sp_values", "output"]>:$T);
  let shapes = [{
    sp_indices: [count, rank], sp_values: [count], sp_shape: [rank];
    require(rank >= 2, "needs a sparse tensor of rank 2 or more");
    -> [count]
  }];
  let hasKernel = 1;
}

def TF_SparseSplitOp
    : TF_Op<"SparseSplit", [Pure, SameVariadicResultSize, ActsUnregistered]> {
  let summary = "Cuts a sparse tensor along an axis; the first parts may be longer by one.";
  let arguments = (ins
    TF_Int64Tensor:$split_dim,
    TF_Int64Tensor:$indices,
    TF_Tensor:$values,
    TF_Int64Tensor:$shape
  );
  let results = (outs
    Variadic<TF_Int64Tensor>:$output_indices,
    Variadic<TF_Tensor>:$output_values,
    Variadic<TF_Int64Tensor>:$output_shape
  );
  let derived = (ins
    CountOf<["output_indices", "output_values", "output_shape"]>:$num_split,
    ElementTypeOf<["values", "output_values"]>:$T
  );
  let shapes = [{
    split_dim: [], indices: [count, rank], values: [count], shape: [rank]
    -> [repeat(part, len(output_values)) for part in [[?, rank], [?], [rank]]]
  }];
  let hasKernel = 1;
}

foreach pair = [["Maximum", "greater"], ["Minimum", "lesser"]] in
  def "TF_SparseSparse" # pair[0] # "Op" : TF_Op<"SparseSparse" # pair[0], [Pure]> {
    let summary = "The " # pair[1] # " element wherever one of two sparse tensors has any. A missing one is 0.";
    let arguments = (ins TF_Int64Tensor:$a_indices, TF_RealTensor:$a_values, TF_Int64Tensor:$a_shape,
                         TF_Int64Tensor:$b_indices, TF_RealTensor:$b_values, TF_Int64Tensor:$b_shape);
    let results = (outs TF_Int64Tensor:$output_indices, TF_RealTensor:$output_values);
    let derived = (ins ElementTypeOf<["a_values", "b_values", "output_values"]>:$T);
    let shapes = [{
      a_indices: [a_count, rank], a_values: [a_count], a_shape: [rank],
      b_indices: [b_count, rank], b_values: [b_count], b_shape: [rank]
      -> [?, rank], [?]
    }];
    let hasKernel = 1;
  }

foreach kind = ["Sum", "Max"] in {
  defvar tensor = !if(!eq(kind, "Sum"), TF_NumberTensor, TF_RealTensor);
  def "TF_SparseReduce" # kind # "SparseOp" : TF_SparseReductionOp<"SparseReduce" # kind # "Sparse", tensor> {
    let summary = "`SparseReduce" # kind # "` into a sparse tensor.";
    let results = (outs TF_Int64Tensor:$output_indices, tensor:$output_values, TF_Int64Tensor:$output_shape);
    let derived = (ins ElementTypeOf<["input_values", "output_values"]>:$T);
    let shapes = "input_indices: [count, rank], input_values: [count], input_shape: [rank] -> [?, ?], [?], [?]";
    let hasKernel = 1;
  }
}

def TF_EditDistanceOp : TF_Op<"EditDistance", [Pure]> {
  let summary = "Levenshtein's distance between the sequences along the last axes of two sparse tensors.";
  let description = "With `normalize`, it is divided by the length of the true sequence.";
  let arguments = (ins
    TF_Int64Tensor:$hypothesis_indices,
    TF_Tensor:$hypothesis_values,
    TF_Int64Tensor:$hypothesis_shape,
    TF_Int64Tensor:$truth_indices,
    TF_Tensor:$truth_values,
    TF_Int64Tensor:$truth_shape,
    TF_Default<BoolAttr, "true">:$normalize
  );
  let results = (outs TF_Float32Tensor:$output);
  let derived = (ins ElementTypeOf<["hypothesis_values", "truth_values"]>:$T);
  let shapes = [{
    hypothesis_indices: [guessed, rank], hypothesis_values: [guessed], hypothesis_shape: [rank],
    truth_indices: [known, rank], truth_values: [known], truth_shape: [rank];
    require(rank >= 2, "the sparse tensors must have rank 2 or more, not {}", rank);
    -> max(given_sizes(hypothesis_shape), given_sizes(truth_shape))[:-1]
  }];
  let hasKernel = 1;
}

#endif // TF_SPARSE_TD
