func.func @main(%x: tensor<?x6x6x8xf32>) -> tensor<*xf32> {
  %filter = "tf.Const"() {value = NOISE<3x3x8x32xf32>} : () -> tensor<3x3x8x32xf32>
  %bias = "tf.Const"() {value = NOISE<32xf32>} : () -> tensor<32xf32>
  %heads = "tf.Const"() {value = NOISE<32x4x16xf32>} : () -> tensor<32x4x16xf32>
  %last = "tf.Const"() {value = NOISE<4x16x24xf32>} : () -> tensor<4x16x24xf32>
  %0 = "tf.Conv2D"(%x, %filter) {strides = [1, 1, 1, 1], padding = "SAME"} : (tensor<?x6x6x8xf32>, tensor<3x3x8x32xf32>) -> tensor<*xf32>
  %1 = "tf.BiasAdd"(%0, %bias) : (tensor<*xf32>, tensor<32xf32>) -> tensor<*xf32>
  %2 = "tf.Relu"(%1) : (tensor<*xf32>) -> tensor<*xf32>
  %3 = "tf.Einsum"(%2, %heads) {equation = "...c,chk->...hk"} : (tensor<*xf32>, tensor<32x4x16xf32>) -> tensor<*xf32>
  %4 = "tf.Tanh"(%3) : (tensor<*xf32>) -> tensor<*xf32>
  %5 = "tf.Einsum"(%4, %last) {equation = "...hk,hkn->...n"} : (tensor<*xf32>, tensor<4x16x24xf32>) -> tensor<*xf32>
  return %5 : tensor<*xf32>
}
