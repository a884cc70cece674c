// Calls every function of the header, rightly and wrongly. It runs from the project's root, and
// its argument is a prefix for a checkpoint.
#define _POSIX_C_SOURCE 200809L
#include <opsmith.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define CHECK(condition) ((condition) ? (void)0 : fail(__LINE__, #condition))
#define OK(call) expect(__LINE__, call, OPSMITH_OK, "")
#define FAILS(call, code, words) expect(__LINE__, call, code, words)
#define INVALID(call, words) FAILS(call, OPSMITH_INVALID, words)
#define SIZES(...) ((const int64_t[]){__VA_ARGS__})
#define INTS(...) ((const int32_t[]){__VA_ARGS__})
#define FLOATS(...) ((const float[]){__VA_ARGS__})
// Frees the tensor too.
#define HOLDS(tensor, array) holds(__LINE__, tensor, array, sizeof array)

static void fail(int line, const char *what) {
  fprintf(stderr, "api.c:%d: %s\n", line, what);
  exit(1);
}

static void expect(int line, OpsmithStatus *status, OpsmithCode code, const char *words) {
  const char *message = opsmith_status_message(status);
  if (opsmith_status_code(status) != code || !strstr(message, words))
    fail(line, status ? message : "it did not fail");
  opsmith_status_free(status);
}

static void holds(int line, OpsmithTensor *tensor, const void *data, size_t size) {
  if (opsmith_tensor_size(tensor) != size || memcmp(opsmith_tensor_data(tensor), data, size))
    fail(line, "the tensor holds something else");
  opsmith_tensor_free(tensor);
}

static bool is_string(const OpsmithTensor *tensor, size_t index, const char *bytes, size_t size) {
  size_t length;
  const char *found = opsmith_tensor_string(tensor, index, &length);
  return found && length == size && !memcmp(found, bytes, size);
}

// A vector of four-byte numbers, or a scalar if `count` is -1.
static OpsmithTensor *numbers(OpsmithType type, const void *data, int64_t count) {
  OpsmithTensor *tensor;
  OK(opsmith_tensor_copy(type, &count, count >= 0, data, 4 * (size_t)llabs(count), &tensor));
  return tensor;
}

static OpsmithFunction *parse(const char *text, const OpsmithOptions *options) {
  OpsmithProgram *program;
  OpsmithFunction *function;
  OK(opsmith_program_parse(text, strlen(text), options, &program));
  OK(opsmith_program_function(program, NULL, &function));
  opsmith_program_free(program);
  return function;
}

static const char ECHO[] =
    "func.func @main(%x: tensor<*xf32>) -> tensor<*xf32> { return %x : tensor<*xf32> }";

static void release(void *data, size_t size, void *count) {
  CHECK(size == 8);
  free(data);
  ++*(int *)count;
}

static void borrowed_memory(void) {
  OpsmithFunction *echo = parse(ECHO, NULL);
  OpsmithTensor *x, *y;
  int released = 0;
  float *data = calloc(2, sizeof(float));
  OK(opsmith_tensor_borrow(OPSMITH_F32, SIZES(2), 1, data, 8, release, &released, &x));
  OK(opsmith_function_call(echo, NULL, &x, 1, &y, 1));
  CHECK(opsmith_tensor_data(x) == data && opsmith_tensor_data(y) == data);
  opsmith_tensor_free(x);
  CHECK(released == 0);
  HOLDS(y, FLOATS(0, 0));
  CHECK(released == 1);
  INVALID(opsmith_tensor_borrow(OPSMITH_F32, SIZES(3), 1, calloc(2, 4), 8, release, &released, &x),
          "takes 12 bytes");
  INVALID(opsmith_tensor_borrow(OPSMITH_F32, SIZES(2), 1, calloc(2, 4), 8, release, &released, NULL),
          "`out` is NULL");
  CHECK(released == 3 && x == NULL);

  // With no deallocator, each call sees the present values, whether they are aligned or not.
  for (int offset = 0; offset < 2; offset++) {
    char *buffer = calloc(5, 1);
    OpsmithTensor *results[2];
    OK(opsmith_tensor_borrow(OPSMITH_F32, NULL, 0, buffer + offset, 4, NULL, NULL, &x));
    for (int call = 0; call < 2; call++) {
      memcpy(buffer + offset, FLOATS(call + 1), 4);
      OK(opsmith_function_call(echo, NULL, &x, 1, &results[call], 1));
    }
    opsmith_tensor_free(x);
    free(buffer);
    HOLDS(results[0], FLOATS(1));
    HOLDS(results[1], FLOATS(2));
  }
  opsmith_function_free(echo);
}

static void wrong_tensors(void) {
  OpsmithTensor *x;
  INVALID(opsmith_tensor_copy(99, NULL, 0, "abcd", 4, &x), "99 is not an OpsmithType");
  INVALID(opsmith_tensor_copy(OPSMITH_STRING, NULL, 0, "abcd", 4, &x), "raw bytes");
  INVALID(opsmith_tensor_copy(OPSMITH_U8, SIZES(-4), 1, "abcd", 4, &x), "negative size");
  INVALID(opsmith_tensor_copy(OPSMITH_U8, NULL, 1, "abcd", 4, &x), "`shape` is NULL");
  INVALID(opsmith_tensor_copy(OPSMITH_U8, SIZES(4), SIZE_MAX, "abcd", 4, &x), "cannot have");
  INVALID(opsmith_tensor_borrow(OPSMITH_U8, SIZES(4), 1, NULL, 4, NULL, NULL, &x), "`data` is NULL");
  FAILS(opsmith_tensor_copy(OPSMITH_U8, SIZES(INT64_MAX, 2), 2, "", 0, &x), OPSMITH_OVER_LIMIT, "");
  INVALID(opsmith_tensor_strings(NULL, 0, (const char *[]){NULL}, (size_t[]){1}, 1, &x), "is NULL");
  INVALID(opsmith_tensor_strings(SIZES(2), 1, NULL, NULL, 0, &x), "takes 2 elements");
  OK(opsmith_tensor_copy(OPSMITH_BF16, SIZES(3, 0), 2, NULL, 0, &x));
  CHECK(opsmith_tensor_type(x) == OPSMITH_BF16 && opsmith_tensor_count(x) == 0);
  CHECK(opsmith_tensor_rank(x) == 2 && opsmith_tensor_shape(x)[0] == 3);
  CHECK(!opsmith_tensor_string(x, 0, NULL));
  opsmith_tensor_free(x);
}

static void null_objects(void) {
  OpsmithProgram *program;
  OpsmithFunction *function;
  OpsmithOp *op;
  INVALID(opsmith_program_load(NULL, NULL, &program), "`path` is NULL");
  INVALID(opsmith_program_load("\xff", NULL, &program), "not UTF-8");
  INVALID(opsmith_program_function(NULL, NULL, &function), "`program` is NULL");
  INVALID(opsmith_program_save_variables(NULL, "a"), "`program` is NULL");
  INVALID(opsmith_function_call(NULL, NULL, NULL, 0, NULL, 0), "`function` is NULL");
  INVALID(opsmith_function_set_timeout(NULL, 1), "`function` is NULL");
  INVALID(opsmith_options_set(NULL, OPSMITH_THREADS, 1), "`options` is NULL");
  INVALID(opsmith_op_new(NULL, "Neg", &op), "`eager` is NULL");
  INVALID(opsmith_op_add_input(NULL, NULL), "`op` is NULL");
  INVALID(opsmith_op_set_int(NULL, "N", 1), "`op` is NULL");
  INVALID(opsmith_op_execute(NULL, NULL, 0, NULL), "`op` is NULL");
  CHECK(!opsmith_tensor_data(NULL) && !opsmith_tensor_shape(NULL) && !opsmith_tensor_type(NULL));
  CHECK(!opsmith_program_function_name(NULL, 0) && !opsmith_function_input(NULL, 0));
  opsmith_function_cancel(NULL);
  opsmith_tensor_free(NULL);
  opsmith_program_free(NULL);
}

static void saved_model(const char *checkpoint) {
  OpsmithOptions *options;
  OpsmithProgram *program;
  OpsmithFunction *count;
  OK(opsmith_options_new(&options));
  OK(opsmith_options_add(options, OPSMITH_SIGNATURES, "count"));
  INVALID(opsmith_options_add(options, OPSMITH_THREADS, "1"), "not an OpsmithList");
  INVALID(opsmith_options_set(options, OPSMITH_TAGS, 1), "not an OpsmithSetting");
  FAILS(opsmith_program_load("nowhere.mlir", options, &program), OPSMITH_FAILED, "nowhere.mlir");
  OK(opsmith_program_load("tests/models/tagger", options, &program));
  opsmith_options_free(options);
  CHECK(!strcmp(opsmith_program_function_name(program, 0), "count"));
  CHECK(!opsmith_program_function_name(program, 1));
  INVALID(opsmith_program_function(program, "cuont", &count), "the program has: count");
  OK(opsmith_program_function(program, "count", &count));

  const OpsmithPort *in = opsmith_function_input(count, 0), *out = opsmith_function_output(count, 0);
  CHECK(opsmith_function_input_count(count) == 1 && opsmith_function_output_count(count) == 2);
  CHECK(!strcmp(in->name, "words") && in->element == OPSMITH_STRING);
  CHECK(in->rank == 1 && in->shape[0] == -1 && out->rank == 0 && !opsmith_function_input(count, 1));

  OpsmithTensor *words, *wrong = numbers(OPSMITH_I32, INTS(1), 1), *none = NULL, *results[2];
  OK(opsmith_tensor_strings(SIZES(3), 1, (const char *[]){"tea", "a\0\xff", NULL},
                            (size_t[]){3, 3, 0}, 3, &words));
  CHECK(is_string(words, 1, "a\0\xff", 3) && is_string(words, 2, "", 0));
  CHECK(!opsmith_tensor_data(words) && !opsmith_tensor_string(words, 3, NULL));
  OK(opsmith_function_call(count, (const char *[]){"words"}, &words, 1, results, 2));
  opsmith_tensor_free(results[0]);
  HOLDS(results[1], FLOATS(1.5f, -1, -1));
  INVALID(opsmith_function_call(count, (const char *[]){"word"}, &words, 1, results, 2), "`words`?");
  CHECK(!results[0] && !results[1]);
  INVALID(opsmith_function_call(count, NULL, &wrong, 1, results, 2), "but is a tensor<1xi32>");
  INVALID(opsmith_function_call(count, NULL, &none, 1, results, 2), "`inputs[0]` is NULL");
  INVALID(opsmith_function_call(count, NULL, NULL, 0, results, 2), "is not given its input");
  INVALID(opsmith_function_call(count, NULL, &words, 1, results, 1), "has 2 outputs, not 1");
  INVALID(opsmith_function_call(count, NULL, &words, 1, NULL, 2), "`outputs` is NULL");
  OK(opsmith_program_save_variables(program, checkpoint));
  opsmith_tensor_free(words);
  opsmith_tensor_free(wrong);
  opsmith_program_free(program);
  opsmith_function_free(count);
}

static void op_from_a_spec(void) {
  static const char text[] = "func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {\n"
                             "  %y = nn.mish %x : tensor<2xf32>\n"
                             "  return %y : tensor<2xf32>\n}";
  OpsmithOptions *options;
  OpsmithProgram *program;
  OK(opsmith_options_new(&options));
  INVALID(opsmith_program_parse(text, strlen(text), options, &program), ":2:8");
  OK(opsmith_options_add(options, OPSMITH_SPECS, "examples/mish/mish.td"));
  OpsmithFunction *mish = parse(text, options);
  OpsmithTensor *x = numbers(OPSMITH_F32, FLOATS(0, 20), 2), *y;
  OK(opsmith_function_call(mish, NULL, &x, 1, &y, 1));
  HOLDS(y, FLOATS(0, 20));
  opsmith_tensor_free(x);
  opsmith_function_free(mish);
  opsmith_options_free(options);
}

static OpsmithEager *eager;
static OpsmithOp *op;

static void add(OpsmithTensor *input) {
  OK(opsmith_op_add_input(op, input));
  opsmith_tensor_free(input);
}

static void start(const char *name) { OK(opsmith_op_new(eager, name, &op)); }

static OpsmithTensor *finish(void) {
  OpsmithTensor *result;
  size_t count;
  OK(opsmith_op_execute(op, &result, 1, &count));
  CHECK(count == (result != NULL));
  opsmith_op_free(op);
  return result;
}

static OpsmithTensor *strings(const char *text, size_t length, size_t rank) {
  OpsmithTensor *tensor;
  OK(opsmith_tensor_strings(SIZES(1), rank, &text, &length, 1, &tensor));
  return tensor;
}

static void single_ops(void) {
  OpsmithTensor *x = numbers(OPSMITH_F32, FLOATS(-2, 4), 2), *y;
  size_t count;
  INVALID(opsmith_eager_new(NULL, "func.func", &eager), "<functions>:1:");
  OK(opsmith_eager_new(NULL,
                       "func.func @main(%x: tensor<*xf32>) -> tensor<*xf32> {"
                       "  %y = \"tf.Neg\"(%x) : (tensor<*xf32>) -> tensor<*xf32>"
                       "  return %y : tensor<*xf32> }"
                       "func.func @same(%x: tensor<*xf32>) -> tensor<*xf32> {"
                       "  return %x : tensor<*xf32> }",
                       &eager));
  start("LeakyRelu");
  OK(opsmith_op_add_input(op, x));
  OK(opsmith_op_set_float(op, "alpha", 9));
  OK(opsmith_op_set_float(op, "alpha", 0.25f));
  HOLDS(finish(), FLOATS(-0.5f, 4));

  start("Pack");
  OK(opsmith_op_add_input_list(op, (OpsmithTensor *[]){x, x}, 2));
  OK(opsmith_op_set_int(op, "axis", 1));
  y = finish();
  start("Cast");
  add(y);
  OK(opsmith_op_set_type(op, "DstT", OPSMITH_I32));
  OK(opsmith_op_set_bool(op, "Truncate", false));
  HOLDS(finish(), INTS(-2, -2, 4, 4));

  start("Bucketize");
  OK(opsmith_op_add_input(op, x));
  OK(opsmith_op_set_float_list(op, "boundaries", FLOATS(-3, 0, 1), 3));
  HOLDS(finish(), INTS(1, 3));

  start("Const");
  y = strings("a-b", 3, 1);
  OK(opsmith_op_set_tensor(op, "value", y));
  OK(opsmith_op_set_type(op, "dtype", OPSMITH_STRING));
  opsmith_tensor_free(y);
  y = finish();
  start("Squeeze");
  add(y);
  OK(opsmith_op_set_int_list(op, "squeeze_dims", SIZES(0), 1));
  y = finish();
  start("StaticRegexReplace");
  add(y);
  OK(opsmith_op_set_string(op, "pattern", "-?", 1));
  OK(opsmith_op_set_text(op, "rewrite", "\"+\""));
  y = finish();
  CHECK(opsmith_tensor_rank(y) == 0 && is_string(y, 0, "a+b", 3));
  opsmith_tensor_free(y);

  start("Case");
  add(numbers(OPSMITH_I32, INTS(1), -1));
  OK(opsmith_op_add_input_list(op, &x, 1));
  OK(opsmith_op_set_function_list(op, "branches", (const char *[]){"same", "main"}, 2));
  OK(opsmith_op_set_type_list(op, "Tout", (OpsmithType[]){OPSMITH_F32}, 1));
  OK(opsmith_op_set_shape_list(op, "output_shapes", (const int64_t *[]){SIZES(-1)}, SIZES(1), 1));
  OK(opsmith_op_set_bool(op, "is_stateless", true));
  HOLDS(finish(), FLOATS(2, -4));

  start("PartitionedCall");
  OK(opsmith_op_add_input_list(op, &x, 1));
  OK(opsmith_op_set_function(op, "f", "main"));
  OK(opsmith_op_set_type_list(op, "Tout", (OpsmithType[]){OPSMITH_F32}, 1));
  INVALID(opsmith_op_execute(op, NULL, 0, &count), "gives 1 outputs");
  CHECK(count == 1);
  HOLDS(finish(), FLOATS(2, -4));

  // A variable keeps its value when the memory that it came from is gone.
  start("VarHandleOp");
  OK(opsmith_op_set_type(op, "dtype", OPSMITH_F32));
  OK(opsmith_op_set_shape(op, "shape", SIZES(2), 1));
  OpsmithTensor *variable = finish();
  CHECK(opsmith_tensor_type(variable) == OPSMITH_HANDLE);
  float *value = memcpy(malloc(8), FLOATS(5, 6), 8);
  OK(opsmith_tensor_borrow(OPSMITH_F32, SIZES(2), 1, value, 8, NULL, NULL, &y));
  start("AssignVariableOp");
  OK(opsmith_op_add_input(op, variable));
  add(y);
  CHECK(!finish());
  free(memset(value, 0, 8));
  start("ReadVariableOp");
  add(variable);
  OK(opsmith_op_set_type(op, "dtype", OPSMITH_F32));
  HOLDS(finish(), FLOATS(5, 6));

  // A value of the wrong kind shows in the message as it arrived.
  start("Squeeze");
  add(x);
  OK(opsmith_op_set_bool_list(op, "squeeze_dims", (bool[]){true, false}, 2));
  INVALID(opsmith_op_execute(op, &y, 1, &count), "[true, false]");
  OK(opsmith_op_set_string_list(op, "squeeze_dims", (const char *[]){"ab"}, (size_t[]){1}, 1));
  INVALID(opsmith_op_execute(op, &y, 1, &count), "[\"a\"]");
  INVALID(opsmith_op_set_shape(op, "shape", SIZES(-2), 1), "only -1");
  INVALID(opsmith_op_set_int_list(op, "squeeze_dims", NULL, 1), "`values` is NULL");
  INVALID(opsmith_op_set_text(op, "squeeze_dims", "[1,"), "`squeeze_dims`: ");
  opsmith_op_free(op);
  start("MatMull");
  opsmith_eager_free(eager);
  INVALID(opsmith_op_execute(op, &y, 1, &count), "tf.MatMul`");
  opsmith_op_free(op);
}

static void *cancel(void *function) {
  opsmith_function_cancel(function);
  return NULL;
}

static void stopping(void) {
  OpsmithFunction *endless = parse("func.func @main() { cf.br ^on ^on: cf.br ^on }", NULL);
  OK(opsmith_function_set_timeout(endless, 1));
  FAILS(opsmith_function_call(endless, NULL, NULL, 0, NULL, 0), OPSMITH_CANCELLED, "deadline");
  OK(opsmith_function_set_timeout(endless, 0));
  pthread_t thread;
  CHECK(!pthread_create(&thread, NULL, cancel, endless));
  FAILS(opsmith_function_call(endless, NULL, NULL, 0, NULL, 0), OPSMITH_CANCELLED, "cancelled");
  pthread_join(thread, NULL);
  opsmith_function_free(endless);
}

static OpsmithFunction *square;
static OpsmithTensor *ones;
static pthread_barrier_t barrier;

static void multiply(void) {
  OpsmithTensor *y;
  OK(opsmith_function_call(square, NULL, &ones, 1, &y, 1));
  const float *data = opsmith_tensor_data(y);
  for (size_t at = 0; at < 256 * 256; at++) CHECK(data[at] == 256);
  opsmith_tensor_free(y);
}

static void refused(void) {
  OpsmithTensor *y;
  FAILS(opsmith_function_call(square, NULL, &ones, 1, &y, 1), OPSMITH_FAILED, "forked");
}

static void in_a_child(void (*work)(void)) {
  pid_t child = fork();
  if (child == 0) {
    alarm(120);
    work();
    // A leak check at an exit would report the memory of the threads that the fork left behind.
    execlp("true", "true", (char *)NULL);
    _exit(1);
  }
  int status;
  CHECK(waitpid(child, &status, 0) == child && status == 0);
}

// Keeps its thread inside opsmith from one wait at the barrier to the next.
static void linger(void *data, size_t size, void *context) {
  (void)data, (void)size, (void)context;
  pthread_barrier_wait(&barrier);
  pthread_barrier_wait(&barrier);
}

static void *free_slowly(void *tensor) {
  opsmith_tensor_free(tensor);
  return NULL;
}

static void forking(void) {
  static float data[256 * 256];
  for (size_t at = 0; at < 256 * 256; at++) data[at] = 1;
  OpsmithOptions *options;
  OK(opsmith_options_new(&options));
  OK(opsmith_options_set(options, OPSMITH_THREADS, 2));
  square = parse("!t = tensor<256x256xf32> func.func @main(%x: !t) -> !t {"
                 "  %y = \"tf.MatMul\"(%x, %x) : (!t, !t) -> !t  return %y : !t }",
                 options);
  opsmith_options_free(options);
  OK(opsmith_tensor_copy(OPSMITH_F32, SIZES(256, 256), 2, data, sizeof data, &ones));
  multiply();
  in_a_child(multiply);

  OpsmithTensor *slow;
  pthread_t thread;
  OK(opsmith_tensor_borrow(OPSMITH_F32, NULL, 0, data, 4, linger, NULL, &slow));
  CHECK(!pthread_barrier_init(&barrier, NULL, 2) && !pthread_create(&thread, NULL, free_slowly, slow));
  pthread_barrier_wait(&barrier);
  in_a_child(refused);
  multiply();
  pthread_barrier_wait(&barrier);
  pthread_join(thread, NULL);
  opsmith_tensor_free(ones);
  opsmith_function_free(square);
}

int main(int argc, char **argv) {
  CHECK(argc == 2);
  borrowed_memory();
  wrong_tensors();
  null_objects();
  saved_model(argv[1]);
  op_from_a_spec();
  single_ops();
  stopping();
  forking();
  puts(opsmith_version());
  return 0;
}
