// Two layers share a function, a third is in a loop that carries its weights, and a table is read at a computed row.
func.func @main(%x: tensor<3x32xf32>) -> tensor<3x32xf32> {
  %a = "tf.Const"() {value = NOISE<32x32xf32>} : () -> tensor<32x32xf32>
  %b = "tf.Const"() {value = NOISE<32x32xf32>} : () -> tensor<32x32xf32>
  %c = "tf.Const"() {value = NOISE<32x32xf32>} : () -> tensor<32x32xf32>
  %table = "tf.Const"() {value = NOISE<32x32xf32>} : () -> tensor<32x32xf32>
  %zero = "tf.Const"() {value = dense<0> : tensor<i32>} : () -> tensor<i32>
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %0 = func.call @dense(%x, %a) : (tensor<3x32xf32>, tensor<32x32xf32>) -> tensor<3x32xf32>
  %1 = func.call @dense(%0, %b) : (tensor<3x32xf32>, tensor<32x32xf32>) -> tensor<3x32xf32>
  %2:3 = "tf.While"(%zero, %1, %c) {cond = @goes_on, body = @step, is_stateless = true}
      : (tensor<i32>, tensor<3x32xf32>, tensor<32x32xf32>) -> (tensor<i32>, tensor<3x32xf32>, tensor<32x32xf32>)
  %3:2 = "tf.IdentityN"(%2#1, %a) : (tensor<3x32xf32>, tensor<32x32xf32>) -> (tensor<3x32xf32>, tensor<32x32xf32>)
  %best = "tf.ArgMax"(%x, %one) : (tensor<3x32xf32>, tensor<i32>) -> tensor<3xi32>
  %rows = "tf.GatherV2"(%table, %best, %zero) : (tensor<32x32xf32>, tensor<3xi32>, tensor<i32>) -> tensor<3x32xf32>
  %4 = "tf.AddV2"(%3#0, %rows) : (tensor<3x32xf32>, tensor<3x32xf32>) -> tensor<3x32xf32>
  return %4 : tensor<3x32xf32>
}

func.func private @dense(%x: tensor<3x32xf32>, %w: tensor<32x32xf32>) -> tensor<3x32xf32> {
  %0 = "tf.MatMul"(%x, %w) : (tensor<3x32xf32>, tensor<32x32xf32>) -> tensor<3x32xf32>
  return %0 : tensor<3x32xf32>
}

func.func private @goes_on(%trips: tensor<i32>, %x: tensor<3x32xf32>, %w: tensor<32x32xf32>) -> tensor<i1> {
  %two = "tf.Const"() {value = dense<2> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.Less"(%trips, %two) : (tensor<i32>, tensor<i32>) -> tensor<i1>
  return %0 : tensor<i1>
}

func.func private @step(%trips: tensor<i32>, %x: tensor<3x32xf32>, %w: tensor<32x32xf32>)
    -> (tensor<i32>, tensor<3x32xf32>, tensor<32x32xf32>) {
  %one = "tf.Const"() {value = dense<1> : tensor<i32>} : () -> tensor<i32>
  %0 = "tf.AddV2"(%trips, %one) : (tensor<i32>, tensor<i32>) -> tensor<i32>
  %1 = func.call @dense(%x, %w) : (tensor<3x32xf32>, tensor<32x32xf32>) -> tensor<3x32xf32>
  return %0, %1, %w : tensor<i32>, tensor<3x32xf32>, tensor<32x32xf32>
}
