!table = tensor<!tf_type.resource>
!text = tensor<!tf_type.string>
!words = tensor<?x!tf_type.string>
!ids = tensor<?xi64>

// run: find
// input: dense<["tea"]> : tensor<1x!tf_type.string>
// error: has not been initialized
// run: read
// input: dense<"../list/lists.mlir"> : tensor<!tf_type.string>
// error: outside the program's folder
// run: read
// input: dense<"tables.mlir"> : tensor<!tf_type.string>
// error: in `tables.mlir`: line 5 is empty
// run: read
// input: dense<"drinks.tsv"> : tensor<!tf_type.string>
func.func @read(%file: !text) {
  %t = "tf.HashTableV2"() {shared_name = "drinks", key_dtype = !tf_type.string, value_dtype = i64} : () -> !table
  "tf.InitializeTableFromTextFileV2"(%t, %file) {key_index = 0, value_index = 1} : (!table, !text) -> ()
  return
}

// The file has CRLF, and a byte order mark, which stays in its first key as in TensorFlow.
// run: find
// input: dense<["tea", "café", "\EF\BB\BFcafé"]> : tensor<3x!tf_type.string>
// expect: dense<[9, -1, 7]> : tensor<3xi64>
func.func @find(%keys: !words) -> !ids {
  %t = "tf.HashTableV2"() {shared_name = "drinks", key_dtype = !tf_type.string, value_dtype = i64} : () -> !table
  %none = "tf.Const"() {value = dense<-1> : tensor<i64>} : () -> tensor<i64>
  %0 = "tf.LookupTableFindV2"(%t, %keys, %none) : (!table, !words, tensor<i64>) -> !ids
  return %0 : !ids
}

// run: change
// input: dense<[1, 2]> : tensor<2xi64>
// input: dense<[5]> : tensor<1xi64>
// expect: dense<2> : tensor<i64>
// run: change
// input: dense<[2, 3]> : tensor<2xi64>
// input: dense<[1, 2]> : tensor<2xi64>
// expect: dense<1> : tensor<i64>
func.func @change(%added: !ids, %removed: !ids) -> tensor<i64> {
  %t = "tf.MutableHashTableV2"() {key_dtype = i64, value_dtype = i64} : () -> !table
  "tf.LookupTableInsertV2"(%t, %added, %added) : (!table, !ids, !ids) -> ()
  "tf.LookupTableRemoveV2"(%t, %removed) : (!table, !ids) -> ()
  %0 = "tf.LookupTableSizeV2"(%t) : (!table) -> tensor<i64>
  return %0 : tensor<i64>
}

// New keys take the places of removed ones, and of equal keys the last counts.
// run: replace
// input: dense<[1, 2, 3]> : tensor<3xi64>
// input: dense<[10, 20, 30]> : tensor<3xi64>
// input: dense<[2, 1, 9]> : tensor<3xi64>
// expect: dense<[3]> : tensor<1xi64>
// expect: dense<[30]> : tensor<1xi64>
// run: replace
// input: dense<[7, 4, 5, 7, 3]> : tensor<5xi64>
// input: dense<[70, 40, 50, 71, 31]> : tensor<5xi64>
// input: dense<[5, 5]> : tensor<2xi64>
// expect: dense<[3, 4, 7]> : tensor<3xi64>
// expect: dense<[31, 40, 71]> : tensor<3xi64>
func.func @replace(%keys: !ids, %values: !ids, %removed: !ids) -> (!ids, !ids) {
  %t = "tf.MutableHashTableV2"() {shared_name = "replaced", key_dtype = i64, value_dtype = i64} : () -> !table
  "tf.LookupTableInsertV2"(%t, %keys, %values) : (!table, !ids, !ids) -> ()
  "tf.LookupTableRemoveV2"(%t, %removed) : (!table, !ids) -> ()
  %0:2 = "tf.LookupTableExportV2"(%t) : (!table) -> (!ids, !ids)
  return %0#0, %0#1 : !ids, !ids
}
