// Fails on a string that is no number.
func.func @main(%x: tensor<?x!tf_type.string>) -> tensor<?xi32> {
  %y = "tf.StringToNumber"(%x) : (tensor<?x!tf_type.string>) -> tensor<?xi32>
  return %y : tensor<?xi32>
}
