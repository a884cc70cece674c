// The results were recorded from TensorFlow 2.22, which also refuses the calls that fail.

// run: flatten
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// input: dense<[6]> : tensor<1xi32>
// expect: dense<[1, 2, 3, 4, 5, 6]> : tensor<6xi32>
// run: flatten
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// input: dense<[-1]> : tensor<1xi32>
// expect: dense<[1, 2, 3, 4, 5, 6]> : tensor<6xi32>
// run: flatten
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// input: dense<[7]> : tensor<1xi32>
// error: cannot reshape 6 elements to a vector of 7
// run: flatten
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// input: dense<[-1, 2]> : tensor<2xi32>
// expect: dense<[[1, 2], [3, 4], [5, 6]]> : tensor<3x2xi32>
func.func @flatten(%tensor: tensor<*xi32>, %shape: tensor<*xi32>) -> tensor<*xi32> {
  %0 = "tf.Reshape"(%tensor, %shape) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
  return %0 : tensor<*xi32>
}

// run: fill
// input: dense<[2, 1]> : tensor<2xi32>
// input: dense<"a"> : tensor<!tf_type.string>
// expect: dense<[["a"], ["a"]]> : tensor<2x1x!tf_type.string>
// run: fill
// input: dense<[2, -1]> : tensor<2xi32>
// input: dense<"a"> : tensor<!tf_type.string>
// error: must not be negative
func.func @fill(%dims: tensor<*xi32>, %value: tensor<*x!tf_type.string>) -> tensor<*x!tf_type.string> {
  %0 = "tf.Fill"(%dims, %value) : (tensor<*xi32>, tensor<*x!tf_type.string>) -> tensor<*x!tf_type.string>
  return %0 : tensor<*x!tf_type.string>
}

// run: broadcast
// input: dense<[1, 2]> : tensor<2xi32>
// input: dense<[2, 2]> : tensor<2xi32>
// expect: dense<[[1, 2], [1, 2]]> : tensor<2x2xi32>
// run: broadcast
// input: dense<[1, 2]> : tensor<2xi32>
// input: dense<[2, 3]> : tensor<2xi32>
// error: cannot broadcast `input` of the shape [2] to [2, 3]
func.func @broadcast(%input: tensor<*xi32>, %shape: tensor<*xi32>) -> tensor<*xi32> {
  %0 = "tf.BroadcastTo"(%input, %shape) : (tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
  return %0 : tensor<*xi32>
}

// run: summed_axes
// input: dense<[2, 1, 3]> : tensor<3xi32>
// input: dense<[1, 3]> : tensor<2xi32>
// expect: dense<[1]> : tensor<1xi32>
// expect: dense<[0, 1]> : tensor<2xi32>
// run: summed_axes
// input: dense<[1, 3]> : tensor<2xi32>
// input: dense<[1, 3]> : tensor<2xi32>
// expect: dense<> : tensor<0xi32>
// expect: dense<> : tensor<0xi32>
func.func @summed_axes(%s0: tensor<*xi32>, %s1: tensor<*xi32>) -> (tensor<*xi32>, tensor<*xi32>) {
  %0:2 = "tf.BroadcastGradientArgs"(%s0, %s1) : (tensor<*xi32>, tensor<*xi32>) -> (tensor<*xi32>, tensor<*xi32>)
  return %0#0, %0#1 : tensor<*xi32>, tensor<*xi32>
}

// run: range
// input: dense<5> : tensor<i32>
// input: dense<-2> : tensor<i32>
// input: dense<-3> : tensor<i32>
// expect: dense<[5, 2, -1]> : tensor<3xi32>
// run: range
// input: dense<3> : tensor<i32>
// input: dense<3> : tensor<i32>
// input: dense<1> : tensor<i32>
// expect: dense<> : tensor<0xi32>
// run: range
// input: dense<0> : tensor<i32>
// input: dense<4> : tensor<i32>
// input: dense<-1> : tensor<i32>
// error: do not lead from 0 to 4
func.func @range(%start: tensor<*xi32>, %limit: tensor<*xi32>, %delta: tensor<*xi32>) -> tensor<*xi32> {
  %0 = "tf.Range"(%start, %limit, %delta) : (tensor<*xi32>, tensor<*xi32>, tensor<*xi32>) -> tensor<*xi32>
  return %0 : tensor<*xi32>
}

// run: float_range
// input: dense<0.7> : tensor<f32>
// input: dense<0.2> : tensor<f32>
// expect: dense<[0.1, 0.3, 0.5]> : tensor<3xf32>
func.func @float_range(%limit: tensor<*xf32>, %delta: tensor<*xf32>) -> tensor<*xf32> {
  %start = "tf.Const"() {value = dense<0.1> : tensor<f32>} : () -> tensor<f32>
  %0 = "tf.Range"(%start, %limit, %delta) : (tensor<f32>, tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// run: invert
// input: dense<[2, 0, 1]> : tensor<3xi32>
// expect: dense<[1, 2, 0]> : tensor<3xi32>
// run: invert
// input: dense<[1, 1]> : tensor<2xi32>
// error: holds 1 twice
func.func @invert(%x: tensor<*xi32>) -> tensor<*xi32> {
  %0 = "tf.InvertPermutation"(%x) : (tensor<*xi32>) -> tensor<*xi32>
  return %0 : tensor<*xi32>
}

// run: check
// input: dense<[1.0]> : tensor<1xf32>
// expect: dense<[1.0]> : tensor<1xf32>
// run: check
// input: dense<[1.0, 0x7F800000]> : tensor<2xf32>
// error: loss: found
func.func @check(%tensor: tensor<*xf32>) -> tensor<*xf32> {
  %0 = "tf.CheckNumerics"(%tensor) {message = "loss"} : (tensor<*xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// Wide matrices have only the one diagonal written.
// run: diagonal_of_wide_matrix
// input: dense<14> : tensor<i32>
// expect: dense<[[1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 7, 1], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 8], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]]> : tensor<3x16xi32>
// run: diagonal_of_wide_matrix
// input: dense<-1> : tensor<i32>
// expect: dense<[[1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], [7, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], [1, 8, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]]> : tensor<3x16xi32>
func.func @diagonal_of_wide_matrix(%k: tensor<i32>) -> tensor<3x16xi32> {
  %ones = "tf.Const"() {value = dense<1> : tensor<3x16xi32>} : () -> tensor<3x16xi32>
  %diagonal = "tf.Const"() {value = dense<[7, 8]> : tensor<2xi32>} : () -> tensor<2xi32>
  %0 = "tf.MatrixSetDiagV3"(%ones, %diagonal, %k) : (tensor<3x16xi32>, tensor<2xi32>, tensor<i32>) -> tensor<3x16xi32>
  return %0 : tensor<3x16xi32>
}
