// Ops that count how often each integer occurs.

#ifndef TF_BINCOUNT_TD
#define TF_BINCOUNT_TD

include "tf/segment.td"

def TF_BincountFunctions : ComputeFunctions<[{
  /// The number of bins. `weights` must be empty, or one for each of `values`.
  fn bin_count(values, size, weights) {
    if size(weights) > 0 { weights: shape(values); }
    given_count(size)
  }

  /// Adds the weight of each value to its bin, in a tensor of the shape `sizes`. `rows` is an empty list, or holds a
  /// tensor with the row of each value. Values past the last bin are left out.
  fn bin_sums(values, weights, sizes, rows: [], binary: false) {
    let [length, values] = [size(values), if len(rows) == 0 { values } else { cast(values, i64) } ];
    require(values >= 0, "cannot count the negative value {}", values);
    let places = reshape(values, [length]);
    for row in rows {
      places = select(places < sizes[-1], reshape(row, [length]) * sizes[-1] + places, -1);
    }
    // Floats would stop counting at 2^24.
    let weights = if binary || size(weights) == 0 { full([length], 1, i64) } else { reshape(weights, [length]) };
    if 0 in sizes { zeros(sizes, weights) } else {
      let bins = zeros([product(sizes)], weights);
      reshape(scatter_rows(bins, places, weights, if binary { absent } else { add }, "skip"), sizes)
    }
  }
}]>;

def TF_BincountOp : TF_Op<"Bincount", [Pure]> {
  let summary = "Counts each integer below `size`, or adds its weights if there are any.";
  let arguments = (ins
    TF_Int32Tensor:$arr,
    TF_Int32Tensor:$size,
    TensorOf<[TF_F32OrF64, TF_I32OrI64]>:$weights
  );
  let results = (outs TensorOf<[TF_F32OrF64, TF_I32OrI64]>:$bins);
  let derived = (ins ElementTypeOf<["weights", "bins"]>:$T);
  let compute = [{ cast(bin_sums(arr, weights, [bin_count(arr, size, weights)]), bins) }];
}

def TF_DenseBincountOp : TF_Op<"DenseBincount", [Pure, ActsUnregistered]> {
  let summary = "Counts or weighs each integer below `size`, row by row for a matrix.";
  let arguments = (ins
    TF_I32OrI64Tensor:$input,
    TF_I32OrI64Tensor:$size,
    TensorOf<[TF_F32OrF64, TF_I32OrI64]>:$weights,
    TF_Default<BoolAttr, "false">:$binary_output
  );
  let results = (outs TensorOf<[TF_F32OrF64, TF_I32OrI64]>:$output);
  let derived = (ins
    ElementTypeOf<["input", "size"]>:$Tidx,
    ElementTypeOf<["weights", "output"]>:$T
  );
  let compute = [{
    require(rank(input) <= 2, "`input` must have rank 2 at most, but has the shape {}", shape(input));
    let rows = if rank(input) == 2 { [iota(shape(input))] } else { [] };
    let sizes = [*shape(input)[:-1], bin_count(input, size, weights)];
    cast(bin_sums(input, weights, sizes, rows, binary_output), output)
  }];
}

def TF_RaggedBincountOp : TF_Op<"RaggedBincount", [Pure, ActsUnregistered]> {
  let summary = "Counts or weighs each integer below `size` in each row of a ragged tensor.";
  let arguments = (ins
    TF_Int64Tensor:$splits,
    TF_I32OrI64Tensor:$values,
    TF_I32OrI64Tensor:$size,
    TensorOf<[TF_F32OrF64, TF_I32OrI64]>:$weights,
    TF_Default<BoolAttr, "false">:$binary_output
  );
  let results = (outs TensorOf<[TF_F32OrF64, TF_I32OrI64]>:$output);
  let derived = (ins
    ElementTypeOf<["values", "size"]>:$Tidx,
    ElementTypeOf<["weights", "output"]>:$T
  );
  let compute = [{
    let [height, length] = [ragged_row_count(splits), size(values)];
    require(splits[0] == 0 && splits[-1] == length,
            "the row splits must go from 0 to {}, but go from {} to {}", length, splits[0], splits[-1]);
    require_sorted_vector(splits);
    // A value's row is the number of rows that end at or before it.
    let rows = scan(segment_fold(full([height], 1, i64), splits[1:], length), add, 0);
    cast(bin_sums(values, weights, [height, bin_count(values, size, weights)], [rows], binary_output), output)
  }];
}

def TF_SparseBincountOp : TF_Op<"SparseBincount", [Pure, ActsUnregistered]> {
  let summary = "Counts or weighs each integer below `size` in each row of a sparse tensor.";
  let arguments = (ins
    TF_Int64Tensor:$indices,
    TF_I32OrI64Tensor:$values,
    TF_Int64Tensor:$dense_shape,
    TF_I32OrI64Tensor:$size,
    TensorOf<[TF_F32OrF64, TF_I32OrI64]>:$weights,
    TF_Default<BoolAttr, "false">:$binary_output
  );
  let results = (outs TensorOf<[TF_F32OrF64, TF_I32OrI64]>:$output);
  let derived = (ins
    ElementTypeOf<["values", "size"]>:$Tidx,
    ElementTypeOf<["weights", "output"]>:$T
  );
  let compute = [{
    let [_, rank] = sparse_sizes(indices, values, dense_shape);
    require(rank != 0, "`dense_shape` must not be empty");
    let [sizes, rows] = [[bin_count(values, size, weights)], []];
    if rank > 1 {
      sizes = [given_sizes(dense_shape)[0], *sizes];
      rows = [indices[:, 0]];
      require_indices_below(rows[0], sizes[0], "the row");
    }
    cast(bin_sums(values, weights, sizes, rows, binary_output), output)
  }];
}

def TF_TallyTensor : TensorOf<[TF_I32OrI64, TF_F32OrF64]>;

// `maxlength` drops the values from there on, and sets the number of bins. Without it there are `minlength` at least.
class TF_SparseCountOp<string name, string input, dag operands> : TF_Op<name # "CountSparseOutput", [Pure]> {
  let summary = "Counts or weighs the values in each row of " # input # ", into a sparse tensor.";
  let arguments = !con(operands, (ins
    TF_TallyTensor:$weights,
    TF_Default<TF_IntAtLeast<-1>, "-1">:$minlength,
    TF_Default<TF_IntAtLeast<-1>, "-1">:$maxlength,
    BoolAttr:$binary_output));
  let results = (outs TF_Int64Tensor:$output_indices, TF_TallyTensor:$output_values,
                      TF_Int64Tensor:$output_dense_shape);
  let derived = (ins ElementTypeOf<["values"]>:$T, ElementTypeOf<["weights", "output_values"]>:$output_type);
  let hasKernel = 1;
}

def TF_DenseCountSparseOutputOp : TF_SparseCountOp<"Dense", "a vector or a matrix", (ins TF_I32OrI64Tensor:$values)> {
  let shapes = [{
    require(rank(values) in [1, 2], "`values` must be a vector or a matrix, but has the shape {}", shape(values));
    -> [?, rank(values)], [?], [rank(values)]
  }];
}

def TF_SparseCountSparseOutputOp : TF_SparseCountOp<"Sparse", "a sparse tensor",
    (ins TF_Int64Tensor:$indices, TF_I32OrI64Tensor:$values, TF_Int64Tensor:$dense_shape)> {
  let shapes = [{
    indices: [count, rank], values: [count], dense_shape: [rank];
    require(rank in [1, 2], "the sparse tensor must have rank 1 or 2, not {}", rank);
    -> [?, rank], [?], [rank]
  }];
}

def TF_RaggedCountSparseOutputOp
    : TF_SparseCountOp<"Ragged", "a ragged tensor", (ins TF_Int64Tensor:$splits, TF_I32OrI64Tensor:$values)> {
  let shapes = "splits: [_], values: [_] -> [?, 2], [?], [2]";
}

#endif // TF_BINCOUNT_TD
