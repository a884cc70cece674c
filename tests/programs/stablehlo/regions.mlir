// Regions that are not one plain function.

!f = tensor<f32>
!i = tensor<i32>

// run: reduce_in_order
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// input: dense<10> : tensor<i32>
// expect: dense<[123, 456]> : tensor<2xi32>
func.func @reduce_in_order(%x: tensor<2x3xi32>, %base: !i) -> tensor<2xi32> {
  %zero = stablehlo.constant dense<0> : !i
  %0 = stablehlo.reduce(%x init: %zero) across dimensions = [1] : (tensor<2x3xi32>, !i) -> tensor<2xi32>
   reducer(%total: !i, %digit: !i) {
    %shifted = stablehlo.multiply %total, %base : !i
    %next = stablehlo.add %shifted, %digit : !i
    stablehlo.return %next : !i
  }
  return %0 : tensor<2xi32>
}

// The last element that is not zero, among so many that they are combined in pairs.
// run: reduce_in_pairs
// input: dense<131> : tensor<i32>
// expect: dense<130> : tensor<i32>
// run: reduce_in_pairs
// input: dense<999> : tensor<i32>
// expect: dense<300> : tensor<i32>
func.func @reduce_in_pairs(%end: !i) -> !i {
  %zero = stablehlo.constant dense<0> : !i
  %all = stablehlo.iota dim = 0 : tensor<301xi32>
  %x = "stablehlo.map"(%all) ({
  ^bb0(%a: !i):
    %below = stablehlo.compare LT, %a, %end : (!i, !i) -> tensor<i1>
    %kept = stablehlo.select %below, %a, %zero : tensor<i1>, !i
    stablehlo.return %kept : !i
  }) {dimensions = array<i64: 0>} : (tensor<301xi32>) -> tensor<301xi32>
  %0 = stablehlo.reduce(%x init: %zero) across dimensions = [0] : (tensor<301xi32>, !i) -> !i
   reducer(%a: !i, %b: !i) {
    %empty = stablehlo.compare EQ, %b, %zero : (!i, !i) -> tensor<i1>
    %last = stablehlo.select %empty, %a, %b : tensor<i1>, !i
    stablehlo.return %last : !i
  }
  return %0 : !i
}

// run: reduce_in_a_wider_type
// input: dense<[100, 100, 100]> : tensor<3xi8>
// expect: dense<305> : tensor<i32>
func.func @reduce_in_a_wider_type(%x: tensor<3xi8>) -> !i {
  %five = stablehlo.constant dense<5> : tensor<i8>
  %0 = stablehlo.reduce(%x init: %five) across dimensions = [0] : (tensor<3xi8>, tensor<i8>) -> !i
   reducer(%a: !i, %b: !i) {
    %sum = stablehlo.add %b, %a : !i
    stablehlo.return %sum : !i
  }
  return %0 : !i
}

// run: map_with_a_loop
// input: dense<[[1, 3], [5, 100]]> : tensor<2x2xi32>
// expect: dense<[[1, 4], [8, 128]]> : tensor<2x2xi32>
func.func @map_with_a_loop(%x: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %0 = "stablehlo.map"(%x) ({
  ^bb0(%least: !i):
    %one = stablehlo.constant dense<1> : !i
    %power = stablehlo.while(%p = %one) : !i cond {
      %small = stablehlo.compare LT, %p, %least : (!i, !i) -> tensor<i1>
      stablehlo.return %small : tensor<i1>
    } do {
      %twice = stablehlo.add %p, %p : !i
      stablehlo.return %twice : !i
    }
    stablehlo.return %power : !i
  }) {dimensions = array<i64: 0, 1>} : (tensor<2x2xi32>) -> tensor<2x2xi32>
  return %0 : tensor<2x2xi32>
}

// run: map_with_shapes_from_data
// input: dense<[3, 0, 5]> : tensor<3xi32>
// expect: dense<[3, 0, 10]> : tensor<3xi32>
func.func @map_with_shapes_from_data(%x: tensor<3xi32>) -> tensor<3xi32> {
  %zero = stablehlo.constant dense<0> : !i
  %0 = "stablehlo.map"(%x) ({
  ^bb0(%n: !i):
    %shape = stablehlo.reshape %n : (!i) -> tensor<1xi32>
    %below = stablehlo.dynamic_iota %shape, dim = 0 : (tensor<1xi32>) -> tensor<?xi32>
    %sum = stablehlo.reduce(%below init: %zero) applies stablehlo.add across dimensions = [0] : (tensor<?xi32>, !i) -> !i
    stablehlo.return %sum : !i
  }) {dimensions = array<i64: 0>} : (tensor<3xi32>) -> tensor<3xi32>
  return %0 : tensor<3xi32>
}

// run: scatter_in_order
// input: dense<[2, 0, 2, 7, -1]> : tensor<5xi32>
// expect: dense<[12, 1, 113]> : tensor<3xi32>
func.func @scatter_in_order(%at: tensor<5xi32>) -> tensor<3xi32> {
  %x = stablehlo.constant dense<1> : tensor<3xi32>
  %digits = stablehlo.constant dense<[1, 2, 3, 4, 5]> : tensor<5xi32>
  %0 = "stablehlo.scatter"(%x, %at, %digits) ({
  ^bb0(%old: !i, %digit: !i):
    %ten = stablehlo.constant dense<10> : !i
    %shifted = stablehlo.multiply %old, %ten : !i
    %new = stablehlo.add %shifted, %digit : !i
    stablehlo.return %new : !i
  }) {scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}
      : (tensor<3xi32>, tensor<5xi32>, tensor<5xi32>) -> tensor<3xi32>
  return %0 : tensor<3xi32>
}

// The first comparator has a key, and the second has none.
// run: sort
// input: dense<[[3.0, 1.0], [-4.0, -1.0], [2.0, 0.5]]> : tensor<3x2xf32>
// expect: dense<[[-4.0, 1.0], [3.0, -1.0], [2.0, 0.5]]> : tensor<3x2xf32>
// expect: dense<[[-4.0, -1.0], [2.0, 0.5], [3.0, 1.0]]> : tensor<3x2xf32>
func.func @sort(%x: tensor<3x2xf32>) -> (tensor<3x2xf32>, tensor<3x2xf32>) {
  %0 = "stablehlo.sort"(%x) ({
  ^bb0(%a: !f, %b: !f):
    %p = stablehlo.abs %a : !f
    %q = stablehlo.abs %b : !f
    %larger = stablehlo.compare LT, %q, %p, TOTALORDER : (!f, !f) -> tensor<i1>
    stablehlo.return %larger : tensor<i1>
  }) {dimension = 0 : i64, is_stable = true} : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %zero = stablehlo.constant dense<0.0> : !f
  %1 = "stablehlo.sort"(%x) ({
  ^bb0(%a: !f, %b: !f):
    %difference = stablehlo.subtract %a, %b : !f
    %less = stablehlo.compare LT, %difference, %zero : (!f, !f) -> tensor<i1>
    stablehlo.return %less : tensor<i1>
  }) {dimension = -2 : i64} : (tensor<3x2xf32>) -> tensor<3x2xf32>
  return %0, %1 : tensor<3x2xf32>, tensor<3x2xf32>
}

// A running total from the end, a sum whose padding counts, and the gradient of a pool.
// run: windows
// input: dense<[1, 5, 5, 2]> : tensor<4xi32>
// expect: dense<[13, 12, 7, 2]> : tensor<4xi32>
// expect: dense<[201, 110, 202]> : tensor<3xi32>
// expect: dense<[1, 5, 7, 2]> : tensor<4xi32>
func.func @windows(%x: tensor<4xi32>) -> (tensor<4xi32>, tensor<3xi32>, tensor<4xi32>) {
  %zero = stablehlo.constant dense<0> : !i
  %hundred = stablehlo.constant dense<100> : !i
  %0 = "stablehlo.reduce_window"(%x, %zero) ({
  ^bb0(%a: !i, %b: !i):
    %sum = stablehlo.add %a, %b : !i
    stablehlo.return %sum : !i
  }) {window_dimensions = array<i64: 4>, padding = dense<[[0, 3]]> : tensor<1x2xi64>} : (tensor<4xi32>, !i) -> tensor<4xi32>
  %1 = "stablehlo.reduce_window"(%x, %hundred) ({
  ^bb0(%a: !i, %b: !i):
    %sum = stablehlo.add %a, %b : !i
    stablehlo.return %sum : !i
  }) {window_dimensions = array<i64: 2>, window_strides = array<i64: 2>, padding = dense<1> : tensor<1x2xi64>}
      : (tensor<4xi32>, !i) -> tensor<3xi32>
  %source = stablehlo.constant dense<[1, 2, 3, 7, 2]> : tensor<5xi32>
  %2 = "stablehlo.select_and_scatter"(%x, %source, %zero) ({
  ^bb0(%a: !i, %b: !i):
    %wins = stablehlo.compare GE, %a, %b : (!i, !i) -> tensor<i1>
    stablehlo.return %wins : tensor<i1>
  }, {
  ^bb0(%a: !i, %b: !i):
    %sum = stablehlo.add %a, %b : !i
    stablehlo.return %sum : !i
  }) {window_dimensions = array<i64: 2>, padding = dense<1> : tensor<1x2xi64>} : (tensor<4xi32>, tensor<5xi32>, !i) -> tensor<4xi32>
  return %0, %1, %2 : tensor<4xi32>, tensor<3xi32>, tensor<4xi32>
}

// run: scan_backwards
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// expect: dense<[[5, 3, 0], [11, 6, 0]]> : tensor<2x3xi32>
// expect: dense<[6, 15]> : tensor<2xi32>
func.func @scan_backwards(%x: tensor<2x3xi32>) -> (tensor<2x3xi32>, tensor<2xi32>) {
  %zeros = stablehlo.constant dense<0> : tensor<2xi32>
  %0:2 = chlo.scan(%x) inits (%zeros) dimension=1 attributes {is_reverse = true} {
  ^bb0(%slice: tensor<2xi32>, %carry: tensor<2xi32>):
    %sum = stablehlo.add %slice, %carry : tensor<2xi32>
    stablehlo.return %carry, %sum : tensor<2xi32>, tensor<2xi32>
  } : (tensor<2x3xi32>, tensor<2xi32>) -> (tensor<2x3xi32>, tensor<2xi32>)
  return %0#0, %0#1 : tensor<2x3xi32>, tensor<2xi32>
}

// The first greatest wins, and a NaN before any number. The initial value takes part.
// run: arg_max
// input: dense<[[1.0, 5.0, 0.0], [7.0, 0x7FC00000, 1.0], [7.0, 0x7FC00000, 2.0]]> : tensor<3x3xf32>
// input: dense<3.0> : tensor<f32>
// expect: dense<[7.0, 0x7FC00000, 3.0]> : tensor<3xf32>
// expect: dense<[1, 1, 9]> : tensor<3xi32>
func.func @arg_max(%x: tensor<3x3xf32>, %least: !f) -> (tensor<3xf32>, tensor<3xi32>) {
  %none = stablehlo.constant dense<9> : !i
  %places = stablehlo.iota dim = 0 : tensor<3x3xi32>
  %0:2 = stablehlo.reduce(%x init: %least), (%places init: %none) across dimensions = [0]
      : (tensor<3x3xf32>, tensor<3x3xi32>, !f, !i) -> (tensor<3xf32>, tensor<3xi32>)
   reducer(%a: !f, %b: !f) (%i: !i, %j: !i) {
    %beats = stablehlo.compare GT, %a, %b, FLOAT : (!f, !f) -> tensor<i1>
    %is_nan = stablehlo.compare NE, %a, %a, FLOAT : (!f, !f) -> tensor<i1>
    %wins = stablehlo.or %beats, %is_nan : tensor<i1>
    %is_equal = stablehlo.compare EQ, %a, %b, FLOAT : (!f, !f) -> tensor<i1>
    %is_earlier = stablehlo.compare LT, %i, %j, SIGNED : (!i, !i) -> tensor<i1>
    %ties = stablehlo.and %is_equal, %is_earlier : tensor<i1>
    %keeps = stablehlo.or %wins, %ties : tensor<i1>
    %value = stablehlo.select %wins, %a, %b : tensor<i1>, !f
    %index = stablehlo.select %keeps, %i, %j : tensor<i1>, !i
    stablehlo.return %value, %index : !f, !i
  }
  return %0#0, %0#1 : tensor<3xf32>, tensor<3xi32>
}

// With one comparison turned, ties go to the last.
// run: last_arg_min
// input: dense<[4, 2, 2, 3]> : tensor<4xi32>
// expect: dense<2> : tensor<i32>
func.func @last_arg_min(%x: tensor<4xi32>) -> !i {
  %most = stablehlo.constant dense<99> : !i
  %places = stablehlo.iota dim = 0 : tensor<4xi32>
  %0:2 = stablehlo.reduce(%x init: %most), (%places init: %most) across dimensions = [0]
      : (tensor<4xi32>, tensor<4xi32>, !i, !i) -> (!i, !i)
   reducer(%a: !i, %b: !i) (%i: !i, %j: !i) {
    %beats = stablehlo.compare LT, %a, %b, SIGNED : (!i, !i) -> tensor<i1>
    %is_nan = stablehlo.compare NE, %a, %a, SIGNED : (!i, !i) -> tensor<i1>
    %wins = stablehlo.or %beats, %is_nan : tensor<i1>
    %is_equal = stablehlo.compare EQ, %a, %b, SIGNED : (!i, !i) -> tensor<i1>
    %is_later = stablehlo.compare LT, %j, %i, SIGNED : (!i, !i) -> tensor<i1>
    %ties = stablehlo.and %is_equal, %is_later : tensor<i1>
    %keeps = stablehlo.or %wins, %ties : tensor<i1>
    %value = stablehlo.select %wins, %a, %b : tensor<i1>, !i
    %index = stablehlo.select %keeps, %i, %j : tensor<i1>, !i
    stablehlo.return %value, %index : !i, !i
  }
  return %0#1 : !i
}

// The slice that reaches farthest decides how much is sorted.
// run: sort_sliced
// input: dense<[3, 9, 1, 7, 5, 8]> : tensor<6xi32>
// expect: dense<9> : tensor<1xi32>
// expect: dense<[5, 4]> : tensor<2xi32>
func.func @sort_sliced(%x: tensor<6xi32>) -> (tensor<1xi32>, tensor<2xi32>) {
  %places = stablehlo.iota dim = 0 : tensor<6xi32>
  %0:2 = "stablehlo.sort"(%x, %places) <{dimension = 0 : i64}> ({
  ^bb0(%a: !i, %b: !i, %i: !i, %j: !i):
    %precedes = stablehlo.compare GT, %a, %b, SIGNED : (!i, !i) -> tensor<i1>
    stablehlo.return %precedes : tensor<i1>
  }) : (tensor<6xi32>, tensor<6xi32>) -> (tensor<6xi32>, tensor<6xi32>)
  %1 = stablehlo.slice %0#0 [0:1] : (tensor<6xi32>) -> tensor<1xi32>
  %2 = stablehlo.slice %0#1 [1:4:2] : (tensor<6xi32>) -> tensor<2xi32>
  return %1, %2 : tensor<1xi32>, tensor<2xi32>
}
