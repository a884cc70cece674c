// int8: quantized types in StableHLO
!x = tensor<8x64x!quant.uniform<i8:f32, 0.008:-3>>
!w = tensor<64x16x!quant.uniform<i8:f32, 0.0125>>
!y = tensor<8x16x!quant.uniform<i32:f32, 0.0001>>
func.func @main(%x: tensor<8x64xf32>) -> tensor<8x16xf32> {
  %w = stablehlo.constant() {value = NOISE<64x16xi8>} : () -> !w
  %q = stablehlo.uniform_quantize %x : (tensor<8x64xf32>) -> !x
  %sums = stablehlo.dot %q, %w : (!x, !w) -> !y
  %y = stablehlo.uniform_dequantize %sums : (!y) -> tensor<8x16xf32>
  return %y : tensor<8x16xf32>
}

// -----
// int8: quantize and dequantize around a product of StableHLO
!x = tensor<8x64x!quant.uniform<i8:f32, 0.008:-3>>
!w = tensor<64x16x!quant.uniform<i8:f32:1, {0.010, 0.011, 0.012, 0.013, 0.014, 0.015, 0.016, 0.017, 0.018, 0.019, 0.020, 0.021, 0.022, 0.023, 0.024, 0.025}>>
func.func @main(%x: tensor<8x64xf32>) -> tensor<8x16xf32> {
  %w = stablehlo.constant() {value = NOISE<64x16xi8>} : () -> !w
  %q = stablehlo.uniform_quantize %x : (tensor<8x64xf32>) -> !x
  %a = stablehlo.uniform_dequantize %q : (!x) -> tensor<8x64xf32>
  %b = stablehlo.uniform_dequantize %w : (!w) -> tensor<64x16xf32>
  %y = stablehlo.dot %a, %b : (tensor<8x64xf32>, tensor<64x16xf32>) -> tensor<8x16xf32>
  return %y : tensor<8x16xf32>
}

// -----
// int8-weight: floats times a quantized type
!w = tensor<64x16x!quant.uniform<i8:f32:1, {0.010, 0.011, 0.012, 0.013, 0.014, 0.015, 0.016, 0.017, 0.018, 0.019, 0.020, 0.021, 0.022, 0.023, 0.024, 0.025}>>
func.func @main(%x: tensor<8x64xf32>) -> tensor<8x16xf32> {
  %w = stablehlo.constant() {value = NOISE<64x16xi8>} : () -> !w
  %y = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0] : (tensor<8x64xf32>, !w) -> tensor<8x16xf32>
  return %y : tensor<8x16xf32>
}

// -----
// int4-weight: floats times a quantized type of four bits
!w = tensor<64x16x!quant.uniform<i4:f32, 0.1>>
func.func @main(%x: tensor<8x64xf32>) -> tensor<8x16xf32> {
  %w = stablehlo.constant() {value = NOISE<64x16xi4>} : () -> !w
  %y = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0] : (tensor<8x64xf32>, !w) -> tensor<8x16xf32>
  return %y : tensor<8x16xf32>
}

// -----
// int4-weight: a constant of i4
func.func @main(%x: tensor<8x64xf32>) -> tensor<8x16xf32> {
  %w = stablehlo.constant NOISE<64x16xi4>
  %b = stablehlo.convert %w : (tensor<64x16xi4>) -> tensor<64x16xf32>
  %y = stablehlo.dot %x, %b : (tensor<8x64xf32>, tensor<64x16xf32>) -> tensor<8x16xf32>
  return %y : tensor<8x16xf32>
}

// -----
// int8: UniformQuantizedDot
func.func @main(%x: tensor<8x64xf32>) -> tensor<8x16xi32> {
  %bytes = "tf.Const"() {value = NOISE<64x16xi8>} : () -> tensor<64x16xi8>
  %w = "tf.Bitcast"(%bytes) : (tensor<64x16xi8>) -> tensor<64x16x!tf_type.qint8>
  %scale = "tf.Const"() {value = dense<0.008> : tensor<f32>} : () -> tensor<f32>
  %zero = "tf.Const"() {value = dense<-3> : tensor<i32>} : () -> tensor<i32>
  %none = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %q = "tf.UniformQuantize"(%x, %scale, %zero) {quantization_min_val = -128, quantization_max_val = 127} : (tensor<8x64xf32>, tensor<f32>, tensor<i32>) -> tensor<8x64x!tf_type.qint8>
  %sums = "tf.UniformQuantizedDot"(%q, %w, %scale, %zero, %scale, %none, %scale, %none) {lhs_quantization_min_val = -128, lhs_quantization_max_val = 127, rhs_quantization_min_val = -128, rhs_quantization_max_val = 127, output_quantization_min_val = -2147483648, output_quantization_max_val = 2147483647} : (tensor<8x64x!tf_type.qint8>, tensor<64x16x!tf_type.qint8>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>) -> tensor<8x16x!tf_type.qint32>
  %y = "tf.Bitcast"(%sums) : (tensor<8x16x!tf_type.qint32>) -> tensor<8x16xi32>
  return %y : tensor<8x16xi32>
}

// -----
// int8: UniformQuantizedDotHybrid
func.func @main(%x: tensor<8x64xf32>) -> tensor<8x16xf32> {
  %bytes = "tf.Const"() {value = NOISE<64x16xi8>} : () -> tensor<64x16xi8>
  %w = "tf.Bitcast"(%bytes) : (tensor<64x16xi8>) -> tensor<64x16x!tf_type.qint8>
  %scale = "tf.Const"() {value = dense<0.008> : tensor<f32>} : () -> tensor<f32>
  %none = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %y = "tf.UniformQuantizedDotHybrid"(%x, %w, %scale, %none) {rhs_quantization_min_val = -128, rhs_quantization_max_val = 127} : (tensor<8x64xf32>, tensor<64x16x!tf_type.qint8>, tensor<f32>, tensor<i32>) -> tensor<8x16xf32>
  return %y : tensor<8x16xf32>
}

// -----
// int8: UniformQuantizedConvolution
func.func @main(%x: tensor<8x64xf32>) -> tensor<1x16x8x8xi32> {
  %bytes = "tf.Const"() {value = NOISE<16x8x3x3xi8>} : () -> tensor<16x8x3x3xi8>
  %w = "tf.Bitcast"(%bytes) : (tensor<16x8x3x3xi8>) -> tensor<16x8x3x3x!tf_type.qint8>
  %scale = "tf.Const"() {value = dense<0.008> : tensor<f32>} : () -> tensor<f32>
  %zero = "tf.Const"() {value = dense<-3> : tensor<i32>} : () -> tensor<i32>
  %none = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %q = "tf.UniformQuantize"(%x, %scale, %zero) {quantization_min_val = -128, quantization_max_val = 127} : (tensor<8x64xf32>, tensor<f32>, tensor<i32>) -> tensor<8x64x!tf_type.qint8>
  %shape = "tf.Const"() {value = dense<[1, 8, 8, 8]> : tensor<4xi32>} : () -> tensor<4xi32>
  %image = "tf.Reshape"(%q, %shape) : (tensor<8x64x!tf_type.qint8>, tensor<4xi32>) -> tensor<1x8x8x8x!tf_type.qint8>
  %sums = "tf.UniformQuantizedConvolution"(%image, %w, %scale, %zero, %scale, %none, %scale, %none) {padding = "SAME", lhs_quantization_min_val = -128, lhs_quantization_max_val = 127, rhs_quantization_min_val = -128, rhs_quantization_max_val = 127, output_quantization_min_val = -2147483648, output_quantization_max_val = 2147483647} : (tensor<1x8x8x8x!tf_type.qint8>, tensor<16x8x3x3x!tf_type.qint8>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<i32>) -> tensor<1x16x8x8x!tf_type.qint32>
  %y = "tf.Bitcast"(%sums) : (tensor<1x16x8x8x!tf_type.qint32>) -> tensor<1x16x8x8xi32>
  return %y : tensor<1x16x8x8xi32>
}

// -----
// int8: UniformQuantize and UniformDequantize around MatMul
func.func @main(%x: tensor<8x64xf32>) -> tensor<8x16xf32> {
  %bytes = "tf.Const"() {value = NOISE<64x16xi8>} : () -> tensor<64x16xi8>
  %w = "tf.Bitcast"(%bytes) : (tensor<64x16xi8>) -> tensor<64x16x!tf_type.qint8>
  %scale = "tf.Const"() {value = dense<0.008> : tensor<f32>} : () -> tensor<f32>
  %zero = "tf.Const"() {value = dense<-3> : tensor<i32>} : () -> tensor<i32>
  %none = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %q = "tf.UniformQuantize"(%x, %scale, %zero) {quantization_min_val = -128, quantization_max_val = 127} : (tensor<8x64xf32>, tensor<f32>, tensor<i32>) -> tensor<8x64x!tf_type.qint8>
  %a = "tf.UniformDequantize"(%q, %scale, %zero) {quantization_min_val = -128, quantization_max_val = 127} : (tensor<8x64x!tf_type.qint8>, tensor<f32>, tensor<i32>) -> tensor<8x64xf32>
  %b = "tf.UniformDequantize"(%w, %scale, %none) {quantization_min_val = -128, quantization_max_val = 127} : (tensor<64x16x!tf_type.qint8>, tensor<f32>, tensor<i32>) -> tensor<64x16xf32>
  %y = "tf.MatMul"(%a, %b) : (tensor<8x64xf32>, tensor<64x16xf32>) -> tensor<8x16xf32>
  return %y : tensor<8x16xf32>
}

// -----
// int8: QuantizeV2 and Dequantize around MatMul
func.func @main(%x: tensor<8x64xf32>) -> tensor<8x16xf32> {
  %bytes = "tf.Const"() {value = NOISE<64x16xi8>} : () -> tensor<64x16xi8>
  %w = "tf.Bitcast"(%bytes) : (tensor<64x16xi8>) -> tensor<64x16x!tf_type.qint8>
  %low = "tf.Const"() {value = dense<-0.9> : tensor<f32>} : () -> tensor<f32>
  %high = "tf.Const"() {value = dense<1.3> : tensor<f32>} : () -> tensor<f32>
  %q:3 = "tf.QuantizeV2"(%x, %low, %high) {mode = "SCALED"} : (tensor<8x64xf32>, tensor<f32>, tensor<f32>) -> (tensor<8x64x!tf_type.qint8>, tensor<f32>, tensor<f32>)
  %a = "tf.Dequantize"(%q#0, %q#1, %q#2) {mode = "SCALED"} : (tensor<8x64x!tf_type.qint8>, tensor<f32>, tensor<f32>) -> tensor<8x64xf32>
  %b = "tf.Dequantize"(%w, %low, %high) {mode = "SCALED"} : (tensor<64x16x!tf_type.qint8>, tensor<f32>, tensor<f32>) -> tensor<64x16xf32>
  %y = "tf.MatMul"(%a, %b) : (tensor<8x64xf32>, tensor<64x16xf32>) -> tensor<8x16xf32>
  return %y : tensor<8x16xf32>
}

// -----
// int8: QuantizedMatMul
func.func @main(%x: tensor<8x64xf32>) -> tensor<8x16xi32> {
  %bytes = "tf.Const"() {value = NOISE<64x16xi8>} : () -> tensor<64x16xi8>
  %w = "tf.Bitcast"(%bytes) : (tensor<64x16xi8>) -> tensor<64x16x!tf_type.quint8>
  %low = "tf.Const"() {value = dense<-0.9> : tensor<f32>} : () -> tensor<f32>
  %high = "tf.Const"() {value = dense<1.3> : tensor<f32>} : () -> tensor<f32>
  %q:3 = "tf.QuantizeV2"(%x, %low, %high) {mode = "MIN_FIRST"} : (tensor<8x64xf32>, tensor<f32>, tensor<f32>) -> (tensor<8x64x!tf_type.quint8>, tensor<f32>, tensor<f32>)
  %sums:3 = "tf.QuantizedMatMul"(%q#0, %w, %q#1, %q#2, %low, %high) : (tensor<8x64x!tf_type.quint8>, tensor<64x16x!tf_type.quint8>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<8x16x!tf_type.qint32>, tensor<f32>, tensor<f32>)
  %y = "tf.Bitcast"(%sums#0) : (tensor<8x16x!tf_type.qint32>) -> tensor<8x16xi32>
  return %y : tensor<8x16xi32>
}

// -----
// int8: QuantizedConv2D
func.func @main(%x: tensor<8x64xf32>) -> tensor<1x8x8x16xi32> {
  %bytes = "tf.Const"() {value = NOISE<3x3x8x16xi8>} : () -> tensor<3x3x8x16xi8>
  %w = "tf.Bitcast"(%bytes) : (tensor<3x3x8x16xi8>) -> tensor<3x3x8x16x!tf_type.quint8>
  %low = "tf.Const"() {value = dense<-0.9> : tensor<f32>} : () -> tensor<f32>
  %high = "tf.Const"() {value = dense<1.3> : tensor<f32>} : () -> tensor<f32>
  %q:3 = "tf.QuantizeV2"(%x, %low, %high) {mode = "MIN_FIRST"} : (tensor<8x64xf32>, tensor<f32>, tensor<f32>) -> (tensor<8x64x!tf_type.quint8>, tensor<f32>, tensor<f32>)
  %shape = "tf.Const"() {value = dense<[1, 8, 8, 8]> : tensor<4xi32>} : () -> tensor<4xi32>
  %image = "tf.Reshape"(%q#0, %shape) : (tensor<8x64x!tf_type.quint8>, tensor<4xi32>) -> tensor<1x8x8x8x!tf_type.quint8>
  %sums:3 = "tf.QuantizedConv2D"(%image, %w, %q#1, %q#2, %low, %high) {strides = [1, 1, 1, 1], padding = "SAME"} : (tensor<1x8x8x8x!tf_type.quint8>, tensor<3x3x8x16x!tf_type.quint8>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<1x8x8x16x!tf_type.qint32>, tensor<f32>, tensor<f32>)
  %y = "tf.Bitcast"(%sums#0) : (tensor<1x8x8x16x!tf_type.qint32>) -> tensor<1x8x8x16xi32>
  return %y : tensor<1x8x8x16xi32>
}

// -----
// int8: XlaDotV2
func.func @main(%x: tensor<8x64xf32>) -> tensor<8x16xi32> {
  %w = "tf.Const"() {value = NOISE<64x16xi8>} : () -> tensor<64x16xi8>
  %factor = "tf.Const"() {value = dense<100.0> : tensor<f32>} : () -> tensor<f32>
  %steps = "tf.Mul"(%x, %factor) : (tensor<8x64xf32>, tensor<f32>) -> tensor<8x64xf32>
  %q = "tf.Cast"(%steps) : (tensor<8x64xf32>) -> tensor<8x64xi8>
  %y = "tf.XlaDotV2"(%q, %w) {dimension_numbers = "\0A\01\01\12\01\00", precision_config = ""} : (tensor<8x64xi8>, tensor<64x16xi8>) -> tensor<8x16xi32>
  return %y : tensor<8x16xi32>
}

// -----
// int8-weight: scales and zero points that are gathered for each row, as in Keras's int4 layers
func.func @main(%x: tensor<8x64xf32>) -> tensor<8x16xf32> {
  %w = "tf.Const"() {value = NOISE<64x16xi4>} : () -> tensor<64x16xi4>
  %zeros = "tf.Const"() {value = NOISE<4x16xi4>} : () -> tensor<4x16xi4>
  %scales = "tf.Const"() {value = NOISE<4x16xf32>} : () -> tensor<4x16xf32>
  %blocks = "tf.Const"() {value = dense<[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]> : tensor<64xi32>} : () -> tensor<64xi32>
  %zero = "tf.Gather"(%zeros, %blocks) : (tensor<4x16xi4>, tensor<64xi32>) -> tensor<64x16xi4>
  %scale = "tf.Gather"(%scales, %blocks) : (tensor<4x16xf32>, tensor<64xi32>) -> tensor<64x16xf32>
  %0 = "tf.Cast"(%w) : (tensor<64x16xi4>) -> tensor<64x16xf32>
  %1 = "tf.Cast"(%zero) : (tensor<64x16xi4>) -> tensor<64x16xf32>
  %2 = "tf.Sub"(%0, %1) : (tensor<64x16xf32>, tensor<64x16xf32>) -> tensor<64x16xf32>
  %b = "tf.Mul"(%scale, %2) : (tensor<64x16xf32>, tensor<64x16xf32>) -> tensor<64x16xf32>
  %y = "tf.MatMul"(%x, %b) : (tensor<8x64xf32>, tensor<64x16xf32>) -> tensor<8x16xf32>
  return %y : tensor<8x16xf32>
}

// -----
// int8-weight: weights that are widened in a loop
func.func @main(%x: tensor<8x64xf32>) -> tensor<8x64xf32> {
  %w = stablehlo.constant NOISE<64x64xi8>
  %scale = stablehlo.constant dense<0.002> : tensor<64x64xf32>
  %one = stablehlo.constant dense<1> : tensor<i32>
  %0:2 = stablehlo.while(%trip = %one, %h = %x) : tensor<i32>, tensor<8x64xf32>
  cond {
    %last = stablehlo.constant dense<3> : tensor<i32>
    %more = stablehlo.compare LE, %trip, %last : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %more : tensor<i1>
  } do {
    %wide = stablehlo.convert %w : (tensor<64x64xi8>) -> tensor<64x64xf32>
    %scaled = stablehlo.multiply %wide, %scale : tensor<64x64xf32>
    %y = stablehlo.dot %h, %scaled : (tensor<8x64xf32>, tensor<64x64xf32>) -> tensor<8x64xf32>
    %next = stablehlo.add %trip, %one : tensor<i32>
    stablehlo.return %next, %y : tensor<i32>, tensor<8x64xf32>
  }
  return %0#1 : tensor<8x64xf32>
}
