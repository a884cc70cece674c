!i = tensor<i32>
!any = tensor<*xi32>
!list = tensor<!tf_type.variant<tensor<*xi32>>>

// Sets the first `count` of three items, whose shape the list is not told, to the rows of `x`.
func.func private @filled(%x: tensor<?x2xi32>, %count: !i) -> !list {
  %zero = "tf.Const"() {value = dense<0> : !i} : () -> !i
  %one = "tf.Const"() {value = dense<1> : !i} : () -> !i
  %three = "tf.Const"() {value = dense<3> : !i} : () -> !i
  %unknown = "tf.Const"() {value = dense<-1> : !i} : () -> !i
  %rows = "tf.TensorListFromTensor"(%x, %unknown) : (tensor<?x2xi32>, !i) -> !list
  %empty = "tf.TensorListReserve"(%unknown, %three) : (!i, !i) -> !list
  %0:2 = "tf.WhileRegion"(%zero, %empty) ({
  ^bb0(%at: !i, %list: !list):
    %more = "tf.Less"(%at, %count) : (!i, !i) -> tensor<i1>
    "tf.Yield"(%more) : (tensor<i1>) -> ()
  }, {
  ^bb0(%at: !i, %list: !list):
    %row = "tf.TensorListGetItem"(%rows, %at, %unknown) : (!list, !i, !i) -> !any
    %set = "tf.TensorListSetItem"(%list, %at, %row) : (!list, !i, !any) -> !list
    %next = "tf.AddV2"(%at, %one) : (!i, !i) -> !i
    "tf.Yield"(%next, %set) : (!i, !list) -> ()
  }) {is_stateless = true} : (!i, !list) -> (!i, !list)
  return %0#1 : !list
}

// run: stack
// input: dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
// input: dense<2> : tensor<i32>
// expect: dense<[[1, 2], [3, 4], [0, 0]]> : tensor<3x2xi32>
// run: stack
// input: dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
// input: dense<0> : tensor<i32>
// error: no item is set
// run: stack
// input: dense<1> : tensor<4x2xi32>
// input: dense<4> : tensor<i32>
// error: tf.TensorListSetItem
// error: index 3
func.func @stack(%x: tensor<?x2xi32>, %count: !i) -> !any {
  %unknown = "tf.Const"() {value = dense<-1> : !i} : () -> !i
  %list = func.call @filled(%x, %count) : (tensor<?x2xi32>, !i) -> !list
  %0 = "tf.TensorListStack"(%list, %unknown) : (!list, !i) -> !any
  return %0 : !any
}

// The sum of a list, itself and its zeros, less the last item. The list itself stays as it was.
// run: sums
// input: dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
// input: dense<2> : tensor<i32>
// expect: dense<[[2, 4], [6, 8]]> : tensor<2x2xi32>
// expect: dense<[0, 0]> : tensor<2xi32>
// expect: dense<3> : tensor<i32>
func.func @sums(%x: tensor<?x2xi32>, %count: !i) -> (!any, !any, !i) {
  %unknown = "tf.Const"() {value = dense<-1> : !i} : () -> !i
  %list = func.call @filled(%x, %count) : (tensor<?x2xi32>, !i) -> !list
  %zeros = "tf.ZerosLike"(%list) : (!list) -> !list
  %sum = "tf.AddN"(%list, %zeros, %list) : (!list, !list, !list) -> !list
  %rest, %last = "tf.TensorListPopBack"(%sum, %unknown) : (!list, !i) -> (!list, !any)
  %rows = "tf.TensorListStack"(%rest, %unknown) : (!list, !i) -> !any
  %length = "tf.TensorListLength"(%sum) : (!list) -> !i
  return %rows, %last, %length : !any, !any, !i
}

// run: optional
// input: dense<true> : tensor<i1>
// input: dense<4> : tensor<i32>
// expect: dense<4> : tensor<i32>
// run: optional
// input: dense<false> : tensor<i1>
// input: dense<4> : tensor<i32>
// error: the optional holds nothing
func.func @optional(%has: tensor<i1>, %x: !i) -> !i {
  %0 = "tf.IfRegion"(%has) ({
    %some = "tf.OptionalFromValue"(%x) : (!i) -> tensor<!tf_type.variant>
    "tf.Yield"(%some) : (tensor<!tf_type.variant>) -> ()
  }, {
    %none = "tf.OptionalNone"() : () -> tensor<!tf_type.variant>
    "tf.Yield"(%none) : (tensor<!tf_type.variant>) -> ()
  }) {is_stateless = true} : (tensor<i1>) -> tensor<!tf_type.variant>
  %1 = "tf.OptionalGetValue"(%0) : (tensor<!tf_type.variant>) -> !i
  return %1 : !i
}

!array = tensor<2x!tf_type.resource>
!flow = tensor<f32>

// run: array
// input: dense<[2, 0]> : tensor<2xi32>
// expect: dense<[0, 0, 2]> : tensor<3xi32>
// run: array
// input: dense<[1, 1]> : tensor<2xi32>
// error: cannot write item 1 twice
func.func @array(%indices: tensor<2xi32>) -> !any {
  %zero = "tf.Const"() {value = dense<0> : !i} : () -> !i
  %all = "tf.Const"() {value = dense<[0, 1, 2]> : tensor<3xi32>} : () -> tensor<3xi32>
  %array, %f0 = "tf.TensorArrayV3"(%zero) {dtype = i32, dynamic_size = true, identical_element_shapes = true} : (!i) -> (!array, !flow)
  %f1 = "tf.TensorArrayScatterV3"(%array, %indices, %indices, %f0) : (!array, tensor<2xi32>, tensor<2xi32>, !flow) -> !flow
  %0 = "tf.TensorArrayGatherV3"(%array, %all, %f1) : (!array, tensor<3xi32>, !flow) -> !any
  return %0 : !any
}

// run: said_shape
// input: dense<[2]> : tensor<1xi32>
// input: dense<-1> : tensor<i32>
// expect: dense<[3, 4]> : tensor<2xi32>
// run: said_shape
// input: dense<[3]> : tensor<1xi32>
// input: dense<-1> : tensor<i32>
// error: tf.TensorListGetItem
// error: `element_shape` is [3], but the item's is [2]
// run: said_shape
// input: dense<-1> : tensor<i32>
// input: dense<-1> : tensor<2xi32>
// error: tf.TensorListPopBack
// error: `element_shape` is [?, ?], but the item's is [2]
func.func @said_shape(%of_get: !any, %of_pop: !any) -> !any {
  %unknown = "tf.Const"() {value = dense<-1> : !i} : () -> !i
  %one = "tf.Const"() {value = dense<1> : !i} : () -> !i
  %x = "tf.Const"() {value = dense<[[1, 2], [3, 4], [5, 6]]> : tensor<3x2xi32>} : () -> tensor<3x2xi32>
  %list = "tf.TensorListFromTensor"(%x, %unknown) : (tensor<3x2xi32>, !i) -> !list
  %rest, %last = "tf.TensorListPopBack"(%list, %of_pop) : (!list, !any) -> (!list, !any)
  %0 = "tf.TensorListGetItem"(%rest, %one, %of_get) : (!list, !i, !any) -> !any
  return %0 : !any
}
