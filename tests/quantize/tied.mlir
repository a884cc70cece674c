func.func @main(%tokens: tensor<3xi32>) -> tensor<3x40xf32> {
  %table = "tf.Const"() {value = NOISE<40x32xf32>} : () -> tensor<40x32xf32>
  %w = "tf.Const"() {value = NOISE<32x32xf32>} : () -> tensor<32x32xf32>
  %order = "tf.Const"() {value = dense<[1, 0]> : tensor<2xi32>} : () -> tensor<2xi32>
  %0 = "tf.Gather"(%table, %tokens) : (tensor<40x32xf32>, tensor<3xi32>) -> tensor<3x32xf32>
  %hidden = "tf.Tanh"(%0) : (tensor<3x32xf32>) -> tensor<3x32xf32>
  %1 = "tf.MatMul"(%hidden, %w) : (tensor<3x32xf32>, tensor<32x32xf32>) -> tensor<3x32xf32>
  %turned = "tf.Transpose"(%table, %order) : (tensor<40x32xf32>, tensor<2xi32>) -> tensor<32x40xf32>
  %2 = "tf.MatMul"(%1, %turned) : (tensor<3x32xf32>, tensor<32x40xf32>) -> tensor<3x40xf32>
  return %2 : tensor<3x40xf32>
}
