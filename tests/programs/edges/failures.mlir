// run: last_possible_segment
// input: dense<[1]> : tensor<1xi32>
// input: dense<[9223372036854775807]> : tensor<1xi64>
// error: too many elements
func.func @last_possible_segment(%data: tensor<1xi32>, %ids: tensor<1xi64>) -> tensor<?xi32> {
  %r = "tf.SegmentProd"(%data, %ids) : (tensor<1xi32>, tensor<1xi64>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}

// run: unique_among_empty_rows
// input: dense<> : tensor<0x1099511627776xf32>
// error: memory limit
func.func @unique_among_empty_rows(%x: tensor<*xf32>) -> tensor<*xf32> {
  %axis = "tf.Const"() {value = dense<[1]> : tensor<1xi32>} : () -> tensor<1xi32>
  %r:2 = "tf.UniqueV2"(%x, %axis) : (tensor<*xf32>, tensor<1xi32>) -> (tensor<*xf32>, tensor<*xi32>)
  return %r#0 : tensor<*xf32>
}
