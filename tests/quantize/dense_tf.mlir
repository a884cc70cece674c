func.func @main(%x: tensor<?x32xf32>) -> tensor<?x32xf32> {
  %w = "tf.Const"() {value = NOISE<32x32xf32>} : () -> tensor<32x32xf32>
  %0 = "tf.MatMul"(%x, %w) {transpose_b = true} : (tensor<?x32xf32>, tensor<32x32xf32>) -> tensor<?x32xf32>
  return %0 : tensor<?x32xf32>
}
