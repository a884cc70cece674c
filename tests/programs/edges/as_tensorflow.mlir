// Unusual operands on which TensorFlow 2.22 gives these results.

!text = tensor<!tf_type.string>

// An update that is NaN is skipped, but a NaN that is there stays. A segment's NaN spreads.
// run: extremes
// input: dense<[0x7FC00000, 1.0, 1.0]> : tensor<3xf32>
// input: dense<[5.0, 0x7FC00000, 0x7FC00000, 5.0]> : tensor<4xf32>
// expect: dense<[0x7FC00000, 1.0, 5.0]> : tensor<3xf32>
// expect: dense<[0x7FC00000, 1.0, 1.0]> : tensor<3xf32>
// expect: dense<[0x7FC00000, 1.0, 5.0]> : tensor<3xf32>
// expect: dense<[5.0, 0x7FC00000, 0x7FC00000]> : tensor<3xf32>
func.func @extremes(%x: tensor<3xf32>, %new: tensor<4xf32>) -> (tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) {
  %at = "tf.Const"() {value = dense<[[0], [1], [2], [2]]> : tensor<4x1xi32>} : () -> tensor<4x1xi32>
  %ids = "tf.Const"() {value = dense<[0, 1, 2, 2]> : tensor<4xi32>} : () -> tensor<4xi32>
  %0 = "tf.TensorScatterMax"(%x, %at, %new) : (tensor<3xf32>, tensor<4x1xi32>, tensor<4xf32>) -> tensor<3xf32>
  %1 = "tf.TensorScatterMin"(%x, %at, %new) : (tensor<3xf32>, tensor<4x1xi32>, tensor<4xf32>) -> tensor<3xf32>
  %v = "tf.VarHandleOp"() {container = "", shared_name = "v"} : () -> tensor<!tf_type.resource<tensor<3xf32>>>
  "tf.AssignVariableOp"(%v, %x) : (tensor<!tf_type.resource<tensor<3xf32>>>, tensor<3xf32>) -> ()
  "tf.ResourceScatterMax"(%v, %ids, %new) : (tensor<!tf_type.resource<tensor<3xf32>>>, tensor<4xi32>, tensor<4xf32>) -> ()
  %2 = "tf.ReadVariableOp"(%v) : (tensor<!tf_type.resource<tensor<3xf32>>>) -> tensor<3xf32>
  %3 = "tf.SegmentMax"(%new, %ids) : (tensor<4xf32>, tensor<4xi32>) -> tensor<3xf32>
  return %0, %1, %2, %3 : tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>
}

// run: determinants
// input: dense<[[[2.0, 0x7F800000], [0x7F800000, 1.0]], [[2.0, 0x7FC00000], [0x7FC00000, 1.0]]]> : tensor<2x2x2xf32>
// expect: dense<[0xFF800000, 0x7FC00000]> : tensor<2xf32>
// expect: dense<[-1.0, 0x7FC00000]> : tensor<2xf32>
// expect: dense<[[[0.0, 0.0], [0.0, 0.0]], [[0x7FC00000, 0x7FC00000], [0x7FC00000, 0x7FC00000]]]> : tensor<2x2x2xf32>
func.func @determinants(%a: tensor<2x2x2xf32>) -> (tensor<2xf32>, tensor<2xf32>, tensor<2x2x2xf32>) {
  %0 = "tf.MatrixDeterminant"(%a) : (tensor<2x2x2xf32>) -> tensor<2xf32>
  %1:2 = "tf.LogMatrixDeterminant"(%a) : (tensor<2x2x2xf32>) -> (tensor<2xf32>, tensor<2xf32>)
  %2 = "tf.MatrixInverse"(%a) : (tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  return %0, %1#0, %2 : tensor<2xf32>, tensor<2xf32>, tensor<2x2x2xf32>
}

// run: one_slice
// input: dense<1.0> : tensor<1x2xf32>
// expect: dense<-1.007874> : tensor<f32>
// expect: dense<1.0> : tensor<1x2xf32>
func.func @one_slice(%x: tensor<1x2xf32>) -> (tensor<*xf32>, tensor<1x2xf32>) {
  %low = "tf.Const"() {value = dense<-1.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %high = "tf.Const"() {value = dense<1.0> : tensor<1xf32>} : () -> tensor<1xf32>
  %q:3 = "tf.QuantizeV2"(%x, %low, %high) {axis = 0 : i64, mode = "SCALED"}
      : (tensor<1x2xf32>, tensor<1xf32>, tensor<1xf32>) -> (tensor<1x2x!tf_type.qint8>, tensor<*xf32>, tensor<*xf32>)
  %0 = "tf.Dequantize"(%q#0, %q#1, %q#2) {axis = 0 : i64, mode = "SCALED"}
      : (tensor<1x2x!tf_type.qint8>, tensor<*xf32>, tensor<*xf32>) -> tensor<1x2xf32>
  return %q#1, %0 : tensor<*xf32>, tensor<1x2xf32>
}

// run: format
// input: dense<> : tensor<2x0xf32>
// input: dense<(1.0, 2.0)> : tensor<1xcomplex<f32>>
// expect: dense<"[\0A ...] [?]"> : tensor<!tf_type.string>
func.func @format(%empty: tensor<2x0xf32>, %z: tensor<1xcomplex<f32>>) -> !text {
  %0 = "tf.StringFormat"(%empty, %z) {template = "%s %s"} : (tensor<2x0xf32>, tensor<1xcomplex<f32>>) -> !text
  return %0 : !text
}

// run: rows_of_a_part
// input: dense<[1, 2, 3]> : tensor<3xi64>
// expect: dense<[12, 11]> : tensor<2xi32>
func.func @rows_of_a_part(%splits: tensor<3xi64>) -> tensor<?xi32> {
  %values = "tf.Const"() {value = dense<[10, 11, 12, 13]> : tensor<4xi32>} : () -> tensor<4xi32>
  %rows = "tf.Const"() {value = dense<[1, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  %0:2 = "tf.RaggedGather"(%splits, %values, %rows) : (tensor<3xi64>, tensor<4xi32>, tensor<2xi32>) -> (tensor<?xi64>, tensor<?xi32>)
  return %0#1 : tensor<?xi32>
}

// The quotient is 2.9992, which is 3 as an `f16`.
// run: whole_halves
// input: dense<[0.9, -0.9, 0.8]> : tensor<3xf16>
// input: dense<0.3> : tensor<3xf16>
// expect: dense<[3.0, -3.0, 2.0]> : tensor<3xf16>
// expect: dense<[3.0, -3.0, 2.0]> : tensor<3xf16>
func.func @whole_halves(%x: tensor<3xf16>, %y: tensor<3xf16>) -> (tensor<3xf16>, tensor<3xf16>) {
  %0 = "tf.FloorDiv"(%x, %y) : (tensor<3xf16>, tensor<3xf16>) -> tensor<3xf16>
  %1 = "tf.TruncateDiv"(%x, %y) : (tensor<3xf16>, tensor<3xf16>) -> tensor<3xf16>
  return %0, %1 : tensor<3xf16>, tensor<3xf16>
}
