// The weights are on the left.
func.func @main(%x: tensor<?x32xf32>) -> tensor<32x?xf32> {
  %w = stablehlo.constant NOISE<32x32xf32>
  %0 = stablehlo.dot_general %w, %x, contracting_dims = [1] x [1] : (tensor<32x32xf32>, tensor<?x32xf32>) -> tensor<32x?xf32>
  return %0 : tensor<32x?xf32>
}
