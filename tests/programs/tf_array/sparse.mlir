// The results were recorded from TensorFlow 2.22, which also refuses the calls that fail.

// run: to_dense
// input: dense<[[0, 1], [1, 0]]> : tensor<2x2xi32>
// input: dense<[2, 2]> : tensor<2xi32>
// input: dense<[5, 7]> : tensor<2xi32>
// input: dense<-1> : tensor<i32>
// expect: dense<[[-1, 5], [7, -1]]> : tensor<2x2xi32>
// run: to_dense
// input: dense<[[1, 0], [0, 1]]> : tensor<2x2xi32>
// input: dense<[2, 2]> : tensor<2xi32>
// input: dense<[5, 7]> : tensor<2xi32>
// input: dense<-1> : tensor<i32>
// error: `sparse_indices` must rise, but its row 1 names element 1, after element 2
func.func @to_dense(%sparse_indices: tensor<*xi32>, %output_shape: tensor<*xi32>, %sparse_values: tensor<*xi32>, %default_value: tensor<*xi32>) -> tensor<*xi32> {
  %0 = "tf.SparseToDense"(%sparse_indices, %output_shape, %sparse_values, %default_value) : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
  return %0 : tensor<*xi32>
}

// run: fill_rows
// input: dense<[[0, 1], [2, 0]]> : tensor<2x2xi64>
// input: dense<[5, 7]> : tensor<2xi32>
// input: dense<[3, 2]> : tensor<2xi64>
// input: dense<-1> : tensor<i32>
// expect: dense<[[0, 1], [1, 0], [2, 0]]> : tensor<3x2xi64>
// expect: dense<[5, -1, 7]> : tensor<3xi32>
// expect: dense<[false, true, false]> : tensor<3xi1>
// expect: dense<[0, 2]> : tensor<2xi64>
func.func @fill_rows(%indices: tensor<*xi64>, %values: tensor<*xi32>, %dense_shape: tensor<*xi64>, %default_value: tensor<*xi32>) -> (tensor<*xi64>, tensor<*xi32>, tensor<*xi1>, tensor<*xi64>) {
  %0:4 = "tf.SparseFillEmptyRows"(%indices, %values, %dense_shape, %default_value) : (tensor<*xi64>, tensor<*xi32>, tensor<*xi64>, tensor<*xi32>) -> (tensor<*xi64>, tensor<*xi32>, tensor<*xi1>, tensor<*xi64>)
  return %0#0, %0#1, %0#2, %0#3 : tensor<*xi64>, tensor<*xi32>, tensor<*xi1>, tensor<*xi64>
}

// run: reshape
// input: dense<[[0, 1], [2, 0]]> : tensor<2x2xi64>
// input: dense<[3, 2]> : tensor<2xi64>
// input: dense<[-1, 3]> : tensor<2xi64>
// expect: dense<[[0, 1], [1, 1]]> : tensor<2x2xi64>
// expect: dense<[2, 3]> : tensor<2xi64>
// run: reshape
// input: dense<[[0, 1], [2, 0]]> : tensor<2x2xi64>
// input: dense<[3, 2]> : tensor<2xi64>
// input: dense<[4]> : tensor<1xi64>
// error: cannot reshape [3, 2] to [4]
func.func @reshape(%input_indices: tensor<*xi64>, %input_shape: tensor<*xi64>, %new_shape: tensor<*xi64>) -> (tensor<*xi64>, tensor<*xi64>) {
  %0:2 = "tf.SparseReshape"(%input_indices, %input_shape, %new_shape) : (tensor<*xi64>, tensor<*xi64>, tensor<*xi64>) -> (tensor<*xi64>, tensor<*xi64>)
  return %0#0, %0#1 : tensor<*xi64>, tensor<*xi64>
}

// run: add
// input: dense<[[0, 1], [2, 0]]> : tensor<2x2xi64>
// input: dense<[5, 7]> : tensor<2xi32>
// input: dense<[3, 2]> : tensor<2xi64>
// input: dense<[[0, 1], [1, 1]]> : tensor<2x2xi64>
// input: dense<[-5, 1]> : tensor<2xi32>
// input: dense<[3, 2]> : tensor<2xi64>
// input: dense<2> : tensor<i32>
// expect: dense<[[1, 1], [2, 0]]> : tensor<2x2xi64>
// expect: dense<[1, 7]> : tensor<2xi32>
// expect: dense<[3, 2]> : tensor<2xi64>
func.func @add(%a_indices: tensor<*xi64>, %a_values: tensor<*xi32>, %a_shape: tensor<*xi64>, %b_indices: tensor<*xi64>, %b_values: tensor<*xi32>, %b_shape: tensor<*xi64>, %thresh: tensor<*xi32>) -> (tensor<*xi64>, tensor<*xi32>, tensor<*xi64>) {
  %0:3 = "tf.SparseAdd"(%a_indices, %a_values, %a_shape, %b_indices, %b_values, %b_shape, %thresh) : (tensor<*xi64>, tensor<*xi32>, tensor<*xi64>, tensor<*xi64>, tensor<*xi32>, tensor<*xi64>, tensor<*xi32>) -> (tensor<*xi64>, tensor<*xi32>, tensor<*xi64>)
  return %0#0, %0#1, %0#2 : tensor<*xi64>, tensor<*xi32>, tensor<*xi64>
}

// run: multiply
// input: dense<[[0, 1], [2, 0]]> : tensor<2x2xi64>
// input: dense<[5.0, 7.0]> : tensor<2xf32>
// input: dense<[3, 2]> : tensor<2xi64>
// input: dense<[[1.0, 2.0], [3.0, -4.0], [5.0, 6.0]]> : tensor<3x2xf32>
// expect: dense<[[35.0, 42.0], [5.0, 10.0]]> : tensor<2x2xf32>
func.func @multiply(%a_indices: tensor<*xi64>, %a_values: tensor<*xf32>, %a_shape: tensor<*xi64>, %b: tensor<*xf32>) -> tensor<*xf32> {
  %0 = "tf.SparseTensorDenseMatMul"(%a_indices, %a_values, %a_shape, %b) {adjoint_a = true} : (tensor<*xi64>, tensor<*xf32>, tensor<*xi64>, tensor<*xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// run: ragged_gather
// input: dense<[0, 2, 2, 3]> : tensor<4xi64>
// input: dense<["a", "b", "c"]> : tensor<3x!tf_type.string>
// input: dense<[2, 0]> : tensor<2xi32>
// expect: dense<[0, 1, 3]> : tensor<3xi64>
// expect: dense<["c", "a", "b"]> : tensor<3x!tf_type.string>
func.func @ragged_gather(%params_nested_splits0: tensor<*xi64>, %params_dense_values: tensor<*x!tf_type.string>, %indices: tensor<*xi32>) -> (tensor<*xi64>, tensor<*x!tf_type.string>) {
  %0:2 = "tf.RaggedGather"(%params_nested_splits0, %params_dense_values, %indices) : (tensor<*xi64>, tensor<*x!tf_type.string>, tensor<*xi32>) -> (tensor<*xi64>, tensor<*x!tf_type.string>)
  return %0#0, %0#1 : tensor<*xi64>, tensor<*x!tf_type.string>
}

// run: ragged_range
// input: dense<[0, 5]> : tensor<2xi32>
// input: dense<[3, 2]> : tensor<2xi32>
// input: dense<1> : tensor<i32>
// expect: dense<[0, 3, 3]> : tensor<3xi64>
// expect: dense<[0, 1, 2]> : tensor<3xi32>
func.func @ragged_range(%starts: tensor<*xi32>, %limits: tensor<*xi32>, %deltas: tensor<*xi32>) -> (tensor<*xi64>, tensor<*xi32>) {
  %0:2 = "tf.RaggedRange"(%starts, %limits, %deltas) : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) -> (tensor<*xi64>, tensor<*xi32>)
  return %0#0, %0#1 : tensor<*xi64>, tensor<*xi32>
}

// run: ragged_to_dense
// input: dense<[-1, 2]> : tensor<2xi32>
// input: dense<[1, 2, 3, 4]> : tensor<4xi32>
// input: dense<0> : tensor<i32>
// input: dense<[0, 3, 3, 4]> : tensor<4xi64>
// expect: dense<[[1, 2], [0, 0], [4, 0]]> : tensor<3x2xi32>
// run: ragged_to_dense
// input: dense<[-1, 2]> : tensor<2xi32>
// input: dense<[1]> : tensor<1xi32>
// input: dense<0> : tensor<i32>
// input: dense<[0, 3]> : tensor<2xi64>
// error: must lie within 0 to 1
func.func @ragged_to_dense(%shape: tensor<*xi32>, %values: tensor<*xi32>, %default_value: tensor<*xi32>, %row_partition_tensors0: tensor<*xi64>) -> tensor<*xi32> {
  %0 = "tf.RaggedTensorToTensor"(%shape, %values, %default_value, %row_partition_tensors0) {row_partition_types = ["ROW_SPLITS"]} : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>, tensor<*xi64>) -> tensor<*xi32>
  return %0 : tensor<*xi32>
}

// Rows in order, rows out of order, and coordinates that do not fit one word together.
// run: reorder_any_coordinates
// input: dense<[[0, 5], [0, 2], [1, 1], [1, 0]]> : tensor<4x2xi64>
// expect: dense<[2, 1, 4, 3]> : tensor<4xi32>
// run: reorder_any_coordinates
// input: dense<[[1, 5], [0, 2], [1, 1], [0, 2]]> : tensor<4x2xi64>
// expect: dense<[2, 4, 3, 1]> : tensor<4xi32>
// run: reorder_any_coordinates
// input: dense<[[4000000000, 1], [0, 4000000000], [4000000000, 0], [0, 2]]> : tensor<4x2xi64>
// expect: dense<[4, 2, 3, 1]> : tensor<4xi32>
func.func @reorder_any_coordinates(%indices: tensor<4x2xi64>) -> tensor<4xi32> {
  %values = "tf.Const"() {value = dense<[1, 2, 3, 4]> : tensor<4xi32>} : () -> tensor<4xi32>
  %shape = "tf.Const"() {value = dense<5000000000> : tensor<2xi64>} : () -> tensor<2xi64>
  %0:2 = "tf.SparseReorder"(%indices, %values, %shape) : (tensor<4x2xi64>, tensor<4xi32>, tensor<2xi64>) -> (tensor<4x2xi64>, tensor<4xi32>)
  return %0#1 : tensor<4xi32>
}
