// opsmith's C API. docs/c.md is its manual.
//
// - A function that can fail returns an OpsmithStatus, which is NULL for success. Free any other.
// - What a function makes comes back through its `out` argument, which is NULL after a failure.
//   The caller owns it, and may free objects in any order.
// - A pointer that a getter returns is valid until the object that it came from is freed.
// - Names and paths are UTF-8, and end in a zero byte.
// - A NULL where an object is needed is an error. A getter gives 0 or NULL for it, and a function
//   that frees does nothing. An array of no items may be NULL.
// - Any number of threads may use an object at once through `const` pointers.

#ifndef OPSMITH_H
#define OPSMITH_H

// Generated from bindings/c/src by `UPDATE_DOCS=1 cargo test -p opsmith-c`.

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Runs TensorFlow's ops one at a time, and keeps their plans.
typedef struct OpsmithEager OpsmithEager;

// A function or signature of a program.
typedef struct OpsmithFunction OpsmithFunction;

// One op with its inputs and attributes. It is checked against its spec when it is executed.
typedef struct OpsmithOp OpsmithOp;

// How to load and run. Wherever options are taken, NULL stands for the defaults.
typedef struct OpsmithOptions OpsmithOptions;

// A model that is ready to run, with its weights, its variables and its plans.
typedef struct OpsmithProgram OpsmithProgram;

// A failure, with its code and its message.
typedef struct OpsmithStatus OpsmithStatus;

// A dense array in row-major order.
typedef struct OpsmithTensor OpsmithTensor;

// The type of a tensor's elements. The numbers are those of TensorFlow's `TF_DataType`.
typedef int32_t OpsmithType;

// An input or an output of a function.
typedef struct OpsmithPort {
  // Its name in the signature, or else `arr_0`, `arr_1` and so on.
  const char *name;
  // The type of its elements.
  OpsmithType element;
  // The number of dimensions, or -1 if any will do.
  int64_t rank;
  // The size of each dimension, or -1 where any will do.
  const int64_t *shape;
} OpsmithPort;

// A setting that is a number.
typedef int32_t OpsmithSetting;

// A setting that is a list of names or paths.
typedef int32_t OpsmithList;

// The kind of a failure.
typedef int32_t OpsmithCode;

// Takes back the memory of a tensor. It may be called on any thread.
typedef void (*OpsmithDeallocator)(void *data, size_t size, void *context);

// What a getter gives when there is no type.
#define OPSMITH_NO_TYPE 0

#define OPSMITH_F32 1

#define OPSMITH_F64 2

#define OPSMITH_I32 3

#define OPSMITH_U8 4

#define OPSMITH_I16 5

#define OPSMITH_I8 6

// Any bytes, with a length.
#define OPSMITH_STRING 7

// Two `float`s.
#define OPSMITH_C64 8

#define OPSMITH_I64 9

// One byte.
#define OPSMITH_BOOL 10

#define OPSMITH_BF16 14

#define OPSMITH_U16 17

// Two `double`s.
#define OPSMITH_C128 18

#define OPSMITH_F16 19

// A variable, a table or a list, which can only be passed on. As an attribute it is `resource`.
#define OPSMITH_HANDLE 20

#define OPSMITH_U32 22

#define OPSMITH_U64 23

// How many threads one call may use. The default, and 0, is one for each core.
#define OPSMITH_THREADS 1

// The most bytes that one call may work in. The default is 4 GiB.
#define OPSMITH_MEMORY_LIMIT 2

// With 1, products and convolutions of f32 may round their operands to bf16. The default is 0.
#define OPSMITH_ALLOW_BF16 3

// The signatures to take from a SavedModel. The default is all.
#define OPSMITH_SIGNATURES 101

// The tags of a SavedModel's graph. The default is its only graph, or `serve`.
#define OPSMITH_TAGS 102

// Tensors of a GraphDef that become inputs beside its placeholders.
#define OPSMITH_FEEDS 103

// The outputs of a GraphDef. The default is the nodes that nothing consumes.
#define OPSMITH_FETCHES 104

// TableGen files that define further ops.
#define OPSMITH_SPECS 105

// The folders in which the files that specs include are sought.
#define OPSMITH_INCLUDE_FOLDERS 106

// Files of TFR compositions that define further ops.
#define OPSMITH_LIBRARIES 107

// Folders in which a program may read, beside its own.
#define OPSMITH_ALLOWED_FOLDERS 108

// Success: the code of a NULL status.
#define OPSMITH_OK 0

// A file, a program or an argument is wrong.
#define OPSMITH_INVALID 1

// It needs an op, a type or a format that opsmith lacks.
#define OPSMITH_UNSUPPORTED 2

// A program failed as it ran, or a file could not be read or written.
#define OPSMITH_FAILED 3

// The call was cancelled, or passed its timeout.
#define OPSMITH_CANCELLED 4

// It needs more memory, depth or steps than a limit allows.
#define OPSMITH_OVER_LIMIT 5

// A bug in opsmith. The objects that the call was given should only be freed.
#define OPSMITH_INTERNAL 6

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The version of the library, such as "1.2.3".
const char *opsmith_version(void);

// Sets an integer attribute. Those that follow from the inputs, such as `T` and `N`, need no setting.
struct OpsmithStatus *opsmith_op_set_int(struct OpsmithOp *op,
                                         const char *name,
                                         int64_t value);

// Sets a float attribute.
struct OpsmithStatus *opsmith_op_set_float(struct OpsmithOp *op, const char *name, float value);

// Sets a boolean attribute.
struct OpsmithStatus *opsmith_op_set_bool(struct OpsmithOp *op, const char *name, bool value);

// Sets a string attribute to `length` bytes.
struct OpsmithStatus *opsmith_op_set_string(struct OpsmithOp *op,
                                            const char *name,
                                            const char *value,
                                            size_t length);

// Sets a type attribute.
struct OpsmithStatus *opsmith_op_set_type(struct OpsmithOp *op,
                                          const char *name,
                                          OpsmithType value);

// Sets a shape attribute. A size or a rank that is not known is -1.
struct OpsmithStatus *opsmith_op_set_shape(struct OpsmithOp *op,
                                           const char *name,
                                           const int64_t *shape,
                                           int64_t rank);

// Sets a tensor attribute to a copy of `value`.
struct OpsmithStatus *opsmith_op_set_tensor(struct OpsmithOp *op,
                                            const char *name,
                                            const struct OpsmithTensor *value);

// Sets a function attribute to one of the functions that `opsmith_eager_new` was given.
struct OpsmithStatus *opsmith_op_set_function(struct OpsmithOp *op,
                                              const char *name,
                                              const char *function);

// Sets any attribute from its text in MLIR, such as `!tf_type.variant` or `[1, 2]`.
struct OpsmithStatus *opsmith_op_set_text(struct OpsmithOp *op,
                                          const char *name,
                                          const char *value);

// Sets a list of integers.
struct OpsmithStatus *opsmith_op_set_int_list(struct OpsmithOp *op,
                                              const char *name,
                                              const int64_t *values,
                                              size_t count);

// Sets a list of floats.
struct OpsmithStatus *opsmith_op_set_float_list(struct OpsmithOp *op,
                                                const char *name,
                                                const float *values,
                                                size_t count);

// Sets a list of booleans.
struct OpsmithStatus *opsmith_op_set_bool_list(struct OpsmithOp *op,
                                               const char *name,
                                               const bool *values,
                                               size_t count);

// Sets a list of strings.
struct OpsmithStatus *opsmith_op_set_string_list(struct OpsmithOp *op,
                                                 const char *name,
                                                 const char *const *strings,
                                                 const size_t *lengths,
                                                 size_t count);

// Sets a list of types.
struct OpsmithStatus *opsmith_op_set_type_list(struct OpsmithOp *op,
                                               const char *name,
                                               const OpsmithType *values,
                                               size_t count);

// Sets a list of shapes, each with its rank.
struct OpsmithStatus *opsmith_op_set_shape_list(struct OpsmithOp *op,
                                                const char *name,
                                                const int64_t *const *shapes,
                                                const int64_t *ranks,
                                                size_t count);

// Sets a list of functions.
struct OpsmithStatus *opsmith_op_set_function_list(struct OpsmithOp *op,
                                                   const char *name,
                                                   const char *const *values,
                                                   size_t count);

// Makes what runs single ops. `functions` is NULL, or MLIR text with the functions that attributes
// such as the `body` of `While` may name.
struct OpsmithStatus *opsmith_eager_new(const struct OpsmithOptions *options,
                                        const char *functions,
                                        struct OpsmithEager **out);

// Frees it. Its memory stays until its ops are freed too.
void opsmith_eager_free(struct OpsmithEager *eager);

// Starts on the op of this name, such as `MatMul`.
struct OpsmithStatus *opsmith_op_new(const struct OpsmithEager *eager,
                                     const char *name,
                                     struct OpsmithOp **out);

// Adds the next input. The tensor may be freed at once, but memory that it borrows with no deallocator
// is read when the op is executed.
struct OpsmithStatus *opsmith_op_add_input(struct OpsmithOp *op,
                                           const struct OpsmithTensor *input);

// Adds the next input, which is a list, such as the `values` of `ConcatV2`.
struct OpsmithStatus *opsmith_op_add_input_list(struct OpsmithOp *op,
                                                struct OpsmithTensor *const *inputs,
                                                size_t count);

// Runs an op, which may be run again. `outputs` has room for `capacity` new tensors, and `count` is
// set to how many the op gives. If that is more, the op has run but the call fails.
struct OpsmithStatus *opsmith_op_execute(const struct OpsmithOp *op,
                                         struct OpsmithTensor **outputs,
                                         size_t capacity,
                                         size_t *count);

// Frees an op.
void opsmith_op_free(struct OpsmithOp *op);

// The number of inputs.
size_t opsmith_function_input_count(const struct OpsmithFunction *function);

// The number of outputs.
size_t opsmith_function_output_count(const struct OpsmithFunction *function);

// The input at `index`, or NULL past the last.
const struct OpsmithPort *opsmith_function_input(const struct OpsmithFunction *function,
                                                 size_t index);

// The output at `index`, or NULL past the last.
const struct OpsmithPort *opsmith_function_output(const struct OpsmithFunction *function,
                                                  size_t index);

// Runs a function. The inputs remain the caller's.
//
// `names` is NULL for inputs in order, or else has a name or NULL for each input. `outputs` must be
// another array than `inputs`, and `output_count` the function's. Each output is a new tensor, or
// NULL after a failure.
struct OpsmithStatus *opsmith_function_call(const struct OpsmithFunction *function,
                                            const char *const *names,
                                            struct OpsmithTensor *const *inputs,
                                            size_t input_count,
                                            struct OpsmithTensor **outputs,
                                            size_t output_count);

// Makes each later call fail with OPSMITH_CANCELLED soon after it has taken this long. 0 is no limit.
struct OpsmithStatus *opsmith_function_set_timeout(struct OpsmithFunction *function,
                                                   uint64_t milliseconds);

// Makes the running and later calls through this object fail soon with OPSMITH_CANCELLED. Another
// object for the same function is not affected.
void opsmith_function_cancel(const struct OpsmithFunction *function);

// Frees a function.
void opsmith_function_free(struct OpsmithFunction *function);

// Makes options with the default settings.
struct OpsmithStatus *opsmith_options_new(struct OpsmithOptions **out);

// Sets a number.
struct OpsmithStatus *opsmith_options_set(struct OpsmithOptions *options,
                                          OpsmithSetting setting,
                                          size_t value);

// Adds a name or a path to a list.
struct OpsmithStatus *opsmith_options_add(struct OpsmithOptions *options,
                                          OpsmithList list,
                                          const char *item);

// Frees options. What was made with them does not need them.
void opsmith_options_free(struct OpsmithOptions *options);

// Loads what `opsmith run` takes: a SavedModel, a GraphDef, a JAX export, or MLIR.
struct OpsmithStatus *opsmith_program_load(const char *path,
                                           const struct OpsmithOptions *options,
                                           struct OpsmithProgram **out);

// Reads MLIR text or bytecode from `size` bytes of memory, which it does not keep.
struct OpsmithStatus *opsmith_program_parse(const void *data,
                                            size_t size,
                                            const struct OpsmithOptions *options,
                                            struct OpsmithProgram **out);

// The name of the public function or signature at `index`, or NULL past the last.
const char *opsmith_program_function_name(const struct OpsmithProgram *program, size_t index);

// Finds a function or signature. NULL as the name is `main`, `serving_default`, or the only one.
struct OpsmithStatus *opsmith_program_function(const struct OpsmithProgram *program,
                                               const char *name,
                                               struct OpsmithFunction **out);

// Saves a SavedModel's variables, as they are now, as a checkpoint with this prefix.
struct OpsmithStatus *opsmith_program_save_variables(const struct OpsmithProgram *program,
                                                     const char *prefix);

// Frees a program. Its memory stays until its functions are freed too.
void opsmith_program_free(struct OpsmithProgram *program);

// The kind of the failure.
OpsmithCode opsmith_status_code(const struct OpsmithStatus *status);

// The cause and its place, as the command would print them. It is empty for a NULL status.
const char *opsmith_status_message(const struct OpsmithStatus *status);

// Frees a status.
void opsmith_status_free(struct OpsmithStatus *status);

// Makes a tensor of numbers from a copy of `data`, whose `size` is in bytes.
struct OpsmithStatus *opsmith_tensor_copy(OpsmithType element,
                                          const int64_t *shape,
                                          size_t rank,
                                          const void *data,
                                          size_t size,
                                          struct OpsmithTensor **out);

// Makes a tensor of numbers that reads `data` in place, and never writes it. Data that is not
// aligned for its type is copied.
//
// With a deallocator, `data` must stay as it is until that is called. It is called exactly once,
// even if this function fails: when no tensor, result or variable needs the memory any more.
//
// With NULL as the deallocator, `data` is read only during the calls that are given the tensor,
// and may be changed between them. What such a call keeps of it is copied before the call returns.
struct OpsmithStatus *opsmith_tensor_borrow(OpsmithType element,
                                            const int64_t *shape,
                                            size_t rank,
                                            const void *data,
                                            size_t size,
                                            OpsmithDeallocator deallocator,
                                            void *context,
                                            struct OpsmithTensor **out);

// Makes a tensor from copies of `count` strings, which may hold any bytes.
struct OpsmithStatus *opsmith_tensor_strings(const int64_t *shape,
                                             size_t rank,
                                             const char *const *strings,
                                             const size_t *lengths,
                                             size_t count,
                                             struct OpsmithTensor **out);

// The type of the elements.
OpsmithType opsmith_tensor_type(const struct OpsmithTensor *tensor);

// The number of dimensions.
size_t opsmith_tensor_rank(const struct OpsmithTensor *tensor);

// The size of each dimension.
const int64_t *opsmith_tensor_shape(const struct OpsmithTensor *tensor);

// The number of elements.
size_t opsmith_tensor_count(const struct OpsmithTensor *tensor);

// The elements, which must not be written. It is NULL for strings and handles.
const void *opsmith_tensor_data(const struct OpsmithTensor *tensor);

// The number of bytes at `opsmith_tensor_data`.
size_t opsmith_tensor_size(const struct OpsmithTensor *tensor);

// The string at `index` in row-major order, with no zero byte after it, and its `length`. It is NULL
// if there is no such string.
const char *opsmith_tensor_string(const struct OpsmithTensor *tensor,
                                  size_t index,
                                  size_t *length);

// Frees a tensor.
void opsmith_tensor_free(struct OpsmithTensor *tensor);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* OPSMITH_H */
