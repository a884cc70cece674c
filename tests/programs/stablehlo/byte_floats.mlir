// The 8-bit floats, with values worked out by hand.

// 17 lies halfway between 16 and 18, and 0.3 is nearest to 0.3125. The sums are rounded once.
// run: main
// input: dense<[[17.0, 0.3], [-2.0, 448.0]]> : tensor<2x2xf32>
// expect: dense<[[16.0, -2.0], [0.3125, 448.0]]> : tensor<2x2xf8E4M3FN>
// expect: dense<[8.46875, 671.0]> : tensor<2xf32>
// expect: dense<[[32.0, -1.75], [-1.75, 0x7F]]> : tensor<2x2xf8E4M3FN>
func.func @main(%x: tensor<2x2xf32>) -> (tensor<2x2xf8E4M3FN>, tensor<2xf32>, tensor<2x2xf8E4M3FN>) {
  %q = stablehlo.convert %x : (tensor<2x2xf32>) -> tensor<2x2xf8E4M3FN>
  %0 = stablehlo.transpose %q, dims = [1, 0] : (tensor<2x2xf8E4M3FN>) -> tensor<2x2xf8E4M3FN>
  %w = stablehlo.constant dense<[0.5, 1.5]> : tensor<2xf8E5M2>
  %1 = stablehlo.dot_general %q, %w, contracting_dims = [1] x [0] : (tensor<2x2xf8E4M3FN>, tensor<2xf8E5M2>) -> tensor<2xf32>
  %2 = stablehlo.add %q, %0 : tensor<2x2xf8E4M3FN>
  return %0, %1, %2 : tensor<2x2xf8E4M3FN>, tensor<2xf32>, tensor<2x2xf8E4M3FN>
}

// run: from_bits
// input: dense<[56, 192]> : tensor<2xui8>
// expect: dense<[1.0, -2.0]> : tensor<2xf32>
func.func @from_bits(%x: tensor<2xui8>) -> tensor<2xf32> {
  %0 = stablehlo.bitcast_convert %x : (tensor<2xui8>) -> tensor<2xf8E4M3FN>
  %1 = stablehlo.convert %0 : (tensor<2xf8E4M3FN>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// As integers, the bits of -2 would be the greater.
// run: greatest
// input: dense<[1.0, -2.0]> : tensor<2xf8E4M3FN>
// expect: dense<1.0> : tensor<f8E4M3FN>
func.func @greatest(%x: tensor<2xf8E4M3FN>) -> tensor<f8E4M3FN> {
  %least = stablehlo.constant dense<-448.0> : tensor<f8E4M3FN>
  %0 = stablehlo.reduce(%x init: %least) applies stablehlo.maximum across dimensions = [0]
      : (tensor<2xf8E4M3FN>, tensor<f8E4M3FN>) -> tensor<f8E4M3FN>
  return %0 : tensor<f8E4M3FN>
}

// Its kernel would draw the bits as integers.
// run: drawn
// error: cannot compute with f8E4M3FN
func.func @drawn() -> tensor<2xf8E4M3FN> {
  %low = stablehlo.constant dense<-1.0> : tensor<f8E4M3FN>
  %high = stablehlo.constant dense<1.0> : tensor<f8E4M3FN>
  %shape = stablehlo.constant dense<2> : tensor<1xi64>
  %0 = stablehlo.rng %low, %high, %shape, distribution = UNIFORM
      : (tensor<f8E4M3FN>, tensor<f8E4M3FN>, tensor<1xi64>) -> tensor<2xf8E4M3FN>
  return %0 : tensor<2xf8E4M3FN>
}
