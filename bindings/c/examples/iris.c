// Names two flowers with the network in examples/iris.
#include <opsmith.h>
#include <stdio.h>
#include <stdlib.h>

static void check(OpsmithStatus *status) {
  if (status == NULL) return;
  fprintf(stderr, "%s\n", opsmith_status_message(status));
  opsmith_status_free(status);
  exit(1);
}

int main(int argc, char **argv) {
  OpsmithProgram *program;
  OpsmithFunction *function;
  check(opsmith_program_load(argc > 1 ? argv[1] : "examples/iris/iris.mlir", NULL, &program));
  check(opsmith_program_function(program, NULL, &function));

  float flowers[2][4] = {{5.1f, 3.5f, 1.4f, 0.2f}, {6.7f, 3.0f, 5.2f, 2.3f}};
  int64_t shape[] = {2, 4};
  OpsmithTensor *input, *outputs[2];
  check(opsmith_tensor_borrow(OPSMITH_F32, shape, 2, flowers, sizeof flowers, NULL, NULL, &input));
  check(opsmith_function_call(function, NULL, &input, 1, outputs, 2));

  const float *confidence = (const float *)opsmith_tensor_data(outputs[1]);
  for (size_t row = 0; row < 2; row++) {
    size_t length;
    const char *species = opsmith_tensor_string(outputs[0], row, &length);
    printf("%.*s %.1f\n", (int)length, species, confidence[row]);
  }

  opsmith_tensor_free(outputs[0]);
  opsmith_tensor_free(outputs[1]);
  opsmith_tensor_free(input);
  opsmith_function_free(function);
  opsmith_program_free(program);
  return 0;
}
