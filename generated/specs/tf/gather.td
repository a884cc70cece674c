// Ops that read or write at indices.

#ifndef TF_GATHER_TD
#define TF_GATHER_TD

include "tf/indexing.td"
include "tf/shape.td"

def TF_GatherFunctions : ComputeFunctions<[{
  /// How many leading axes a gather's operands share. A negative `batch_dims` counts from the end of `indices`.
  fn shared_axes(batch_dims, indices) {
    require(abs(batch_dims) <= rank(indices),
            "`batch_dims` is {}, but `indices` has rank {}", batch_dims, rank(indices));
    if batch_dims < 0 { batch_dims + rank(indices) } else { int(batch_dims) }
  }

  /// The same, which must all come before `axis`.
  fn shared_axes_before(axis, batch_dims, params, indices) {
    let [shared, axis] = [shared_axes(batch_dims, indices), wrap_axis(axis, rank(params))];
    require(shared <= axis, "`batch_dims` is {}, which is past `axis`, {}", batch_dims, axis);
    shared
  }

  /// `scatter_nd` as TensorFlow has it, for which neither tensor may be a scalar.
  fn scatter_slices(tensor, indices, updates, combine, policy) {
    tensor: [_, *_];
    updates: [_, *_];
    scatter_nd(tensor, indices, without_nan(updates, combine), combine, bad_indices(policy))
  }
}]>;

def TF_DynamicPartitionOp : TF_Op<"DynamicPartition", [Pure]> {
  let summary = "Deals the slices of `data` out to the results that `partitions` names.";
  let arguments = (ins TF_Tensor:$data, TF_Int32Tensor:$partitions);
  let results = (outs Variadic<TF_Tensor>:$outputs);
  let derived = (ins CountOf<["outputs"]>:$num_partitions, ElementTypeOf<["data", "outputs"]>:$T);
  let shapes = [{
    let [dims, picks] = [shape(data), shape(partitions)];
    require(dims[:len(picks)] == picks,
            "the shape of `data`, {}, must start with that of `partitions`, {}", dims, picks);
    -> repeat([?, *dims[len(picks):]], len(outputs))
  }];
  let hasKernel = 1;
}

def TF_GatherOp : TF_Op<"Gather", [Pure]> {
  let summary = "Picks slices along the first axis by their indices.";
  let arguments = (ins
    TF_Tensor:$params,
    TF_I32OrI64Tensor:$indices,
    TF_Default<BoolAttr, "true">:$validate_indices
  );
  let results = (outs TF_Tensor:$output);
  let derived = (ins
    ElementTypeOf<["params", "output"]>:$Tparams,
    ElementTypeOf<["indices"]>:$Tindices
  );
  let compute = [{ take(params, indices) }];
}

def TF_GatherNdOp : TF_Op<"GatherNd", [Pure]> {
  let summary = "Picks slices whose leading coordinates are the last axis of `indices`.";
  let arguments = (ins
    TF_Tensor:$params,
    TensorOf<[TF_I32OrI64, TF_Int16]>:$indices,
    TF_DefaultStr<StrAttr, "">:$bad_indices_policy
  );
  let results = (outs TF_Tensor:$output);
  let derived = (ins
    ElementTypeOf<["params", "output"]>:$Tparams,
    ElementTypeOf<["indices"]>:$Tindices
  );
  let compute = [{
    params: [_, *_];
    gather_nd(params, indices, bad_indices(bad_indices_policy))
  }];
}

def TF_GatherV2Op : TF_Op<"GatherV2", [Pure]> {
  let summary = "Picks slices along an axis by their indices.";
  let arguments = (ins
    TF_Tensor:$params,
    TensorOf<[TF_I32OrI64, TF_Int16]>:$indices,
    TF_I32OrI64Tensor:$axis,
    TF_Default<I64Attr, "0">:$batch_dims
  );
  let results = (outs TF_Tensor:$output);
  let derived = (ins
    ElementTypeOf<["params", "output"]>:$Tparams,
    ElementTypeOf<["indices"]>:$Tindices,
    ElementTypeOf<["axis"]>:$Taxis
  );
  let compute = [{
    params: [_, *_];
    take(params, indices, axis, shared_axes_before(axis, batch_dims, params, indices))
  }];
  let checks = [{
    shared_axes(batch_dims, indices);
    require(rank(axis) <= 1, "`axis` must be a scalar or a vector, but has the shape {}", shape(axis));
    if size(axis) == 1 { shared_axes_before(axis, batch_dims, params, indices); }
  }];
}

def TF_OneHotOp : TF_Op<"OneHot", [Pure]> {
  let summary = "Adds an axis that holds `on_value` at each index and `off_value` elsewhere.";
  let arguments = (ins
    TensorOf<[TF_I32OrI64, TF_Int8, TF_Uint8]>:$indices,
    TF_Int32Tensor:$depth,
    TF_Tensor:$on_value,
    TF_Tensor:$off_value,
    TF_Default<I64Attr, "-1">:$axis
  );
  let results = (outs TF_Tensor:$output);
  let derived = (ins
    ElementTypeOf<["on_value", "off_value", "output"]>:$T,
    ElementTypeOf<["indices"], I64>:$TI
  );
  let compute = [{
    depth: []; on_value: []; off_value: [];
    require(int(depth) >= 0, "`depth` must not be negative, but is {}", int(depth));
    require(axis >= -1, "`axis` must be -1 or more, but is {}", axis);
    let hot = match indices { i64 => indices, _ => cast(indices, i32) };
    let places = iota(inserted(shape(indices), axis, int(depth)), axis, hot);
    let is_hot = expand_dims(hot, axis) == places;
    match on_value {
      bool | integer | float | complex => select(is_hot, on_value, off_value),
      // Each string is copied once.
      _ => take(stack([off_value, on_value]), cast(is_hot, i32)),
    }
  }];
  let verifyOperandShapes = 1;
}

def TF_ScatterNdOp : TF_Op<"ScatterNd", [Pure]> {
  let summary = "Zeros of a given shape, with slices added at the coordinates in `indices`.";
  let arguments = (ins
    TensorOf<[TF_I32OrI64, TF_Int16]>:$indices,
    TF_Tensor:$updates,
    TensorOf<[TF_I32OrI64, TF_Int16]>:$shape,
    TF_DefaultStr<StrAttr, "">:$bad_indices_policy
  );
  let results = (outs TF_Tensor:$output);
  let derived = (ins
    ElementTypeOf<["updates", "output"]>:$T,
    ElementTypeOf<["indices", "shape"]>:$Tindices
  );
  let compute = [{ scatter_slices(zeros(vector_of_sizes(shape), updates), indices, updates, add, bad_indices_policy) }];
}

class TF_StitchOp<string name> : TF_Op<name, [Pure, SameVariadicOperandSize]>, TF_Hooked {
  let arguments = (ins Variadic<TF_Int32Tensor>:$indices, Variadic<TF_Tensor>:$data);
  let results = (outs TF_Tensor:$merged);
  let derived = (ins CountOf<["indices", "data"]>:$N, ElementTypeOf<["data", "merged"]>:$T);
}

def TF_DynamicStitchOp : TF_StitchOp<"DynamicStitch"> {
  let summary = "Puts slices in the rows that `indices` name; of several, the last wins.";
  let hasVerifier = 1;
}

def TF_ParallelDynamicStitchOp : TF_StitchOp<"ParallelDynamicStitch"> {
  let summary = "Puts slices in the rows that `indices` name, which should be distinct.";
}

// Combines `updates` into the slices whose leading coordinates are the last axis of `indices`. One
// out of range is an error, unless `bad_indices_policy` is IGNORE.
class TF_TensorScatterOp<string name, Type index = TF_I32OrI64Tensor> : TF_Op<name, [Pure]> {
  let arguments = (ins
    TF_Tensor:$tensor,
    index:$indices,
    TF_Tensor:$updates,
    TF_DefaultStr<StrAttr, "">:$bad_indices_policy
  );
  let results = (outs TF_Tensor:$output);
  let derived = (ins
    ElementTypeOf<["tensor", "updates", "output"]>:$T,
    ElementTypeOf<["indices"]>:$Tindices
  );
}

def TF_TensorScatterAddOp : TF_TensorScatterOp<"TensorScatterAdd"> {
  let summary = "Adds to the slices at given coordinates.";
  let compute = [{ scatter_slices(tensor, indices, updates, add, bad_indices_policy) }];
}

def TF_TensorScatterMaxOp : TF_TensorScatterOp<"TensorScatterMax"> {
  let summary = "Raises the slices at given coordinates to at least `updates`, of which a NaN is skipped.";
  let compute = [{ scatter_slices(tensor, indices, updates, max, bad_indices_policy) }];
}

def TF_TensorScatterMinOp : TF_TensorScatterOp<"TensorScatterMin"> {
  let summary = "Lowers the slices at given coordinates to at most `updates`, of which a NaN is skipped.";
  let compute = [{ scatter_slices(tensor, indices, updates, min, bad_indices_policy) }];
}

def TF_TensorScatterSubOp : TF_TensorScatterOp<"TensorScatterSub"> {
  let summary = "Subtracts from the slices at given coordinates.";
  let compute = [{ scatter_slices(tensor, indices, updates, sub, bad_indices_policy) }];
}

def TF_TensorScatterUpdateOp
    : TF_TensorScatterOp<"TensorScatterUpdate", TensorOf<[TF_I32OrI64, TF_Int16, TF_Uint16]>> {
  let summary = "Replaces the slices at given coordinates.";
  let compute = [{ scatter_slices(tensor, indices, updates, absent, bad_indices_policy) }];
  let checks = [{
    tensor: [_, *_];
    indices: [*_, depth];
    require(depth <= rank(tensor), "an index has {} coordinates, too many for the shape {}", depth, shape(tensor));
  }];
}

def TF_ScatterNdNonAliasingAddOp : TF_Op<"ScatterNdNonAliasingAdd", [Pure]> {
  let summary = "An older name of `TensorScatterAdd`.";
  let arguments = (ins TF_Tensor:$input, TF_I32OrI64Tensor:$indices, TF_Tensor:$updates,
                       TF_DefaultStr<StrAttr, "">:$bad_indices_policy);
  let results = (outs TF_Tensor:$output);
  let derived = (ins ElementTypeOf<["input", "updates", "output"]>:$T, ElementTypeOf<["indices"]>:$Tindices);
  let compute = [{ scatter_slices(input, indices, updates, add, bad_indices_policy) }];
}

#endif // TF_GATHER_TD
