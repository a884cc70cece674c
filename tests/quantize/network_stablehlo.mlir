func.func @main(%x: tensor<?x6x6x8xf32>) -> tensor<?x24xf32> {
  %filter = stablehlo.constant NOISE<32x8x3x3xf32>
  %wide = stablehlo.constant NOISE<2x2x32x64xf32>
  %stored = stablehlo.constant NOISE<24x64xf32>
  %0 = stablehlo.convolution(%x, %filter) dim_numbers = [b, 0, 1, f]x[o, i, 0, 1]->[b, 0, 1, f], window = {stride = [2, 2]}
      {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<?x6x6x8xf32>, tensor<32x8x3x3xf32>) -> tensor<?x2x2x32xf32>
  %1 = stablehlo.abs %0 : tensor<?x2x2x32xf32>
  %2 = stablehlo.dot_general %1, %wide, contracting_dims = [1, 2, 3] x [0, 1, 2] : (tensor<?x2x2x32xf32>, tensor<2x2x32x64xf32>) -> tensor<?x64xf32>
  %last = stablehlo.transpose %stored, dims = [1, 0] : (tensor<24x64xf32>) -> tensor<64x24xf32>
  %3 = stablehlo.dot %2, %last : (tensor<?x64xf32>, tensor<64x24xf32>) -> tensor<?x24xf32>
  return %3 : tensor<?x24xf32>
}
