func.func @main(%x: tensor<3x32xf32>) -> tensor<3x32xf32> {
  %w = "tf.Const"() {value = NOISE<32x32xf32>} : () -> tensor<32x32xf32>
  %0 = "tf.XlaCallModule"(%x, %w) {Sout = [#tf_type.shape<3x32>], _entry_function = @layer, _quantization_method = "METHOD",
                                   module = "", version = 9 : i64} : (tensor<3x32xf32>, tensor<32x32xf32>) -> tensor<3x32xf32>
  return %0 : tensor<3x32xf32>
}

func.func private @layer(%x: tensor<3x32xf32>, %w: tensor<32x32xf32>) -> tensor<3x32xf32> {
  %0 = stablehlo.dot %x, %w : (tensor<3x32xf32>, tensor<32x32xf32>) -> tensor<3x32xf32>
  return %0 : tensor<3x32xf32>
}
