"a.use"(%x) : (i32) -> ()
// -----
%x = "a.make"() : () -> i32
%x = "a.make"() : () -> i32
// -----
%x = "a.make"() : () -> i32
"a.use"(%x) : (f32) -> ()
// -----
"a.use"(%x) : (f32) -> ()
%x = "a.make"() : () -> i32
// -----
%x:2 = "a.make"() : () -> (i1, i1)
"a.use"(%x#2) : (i1) -> ()
// -----
%x, %y = "a.make"() : () -> i32
// -----
%x = "a.make"() : () -> i32
"a.use"(%x, %x) : (i32) -> ()
// -----
func.func @f() {
  "a.branch"()[^gone] : () -> ()
}
// -----
func.func @f() {
^a:
  return
^a:
  return
}
// -----
#a = 1
#a = 2
// -----
"a.op"() : () -> () loc(#never)
// -----
func.cal @f() : () -> ()
// -----
a.op
// -----
func.func @f() {
  return
// -----
"a.use"(%x) : (i32) -> ()
"a.hold"() ({
^entry(%x: i32):
}) : () -> ()
