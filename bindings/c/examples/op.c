// Multiplies a row by its own transpose, with one of TensorFlow's ops and no program.
#include <opsmith.h>
#include <stdio.h>
#include <stdlib.h>

static void check(OpsmithStatus *status) {
  if (status != NULL) {
    fputs(opsmith_status_message(status), stderr);
    exit(1);
  }
}

int main(void) {
  OpsmithTensor *row, *product;
  const float numbers[] = {3, 4};
  check(opsmith_tensor_copy(OPSMITH_F32, (int64_t[]){1, 2}, 2, numbers, sizeof numbers, &row));

  OpsmithEager *eager;
  OpsmithOp *op;
  size_t count;
  check(opsmith_eager_new(NULL, NULL, &eager));
  check(opsmith_op_new(eager, "MatMul", &op));
  check(opsmith_op_add_input(op, row));
  check(opsmith_op_add_input(op, row));
  check(opsmith_op_set_bool(op, "transpose_b", true));
  check(opsmith_op_execute(op, &product, 1, &count));
  printf("%g\n", *(const float *)opsmith_tensor_data(product));

  opsmith_tensor_free(product);
  opsmith_tensor_free(row);
  opsmith_op_free(op);
  opsmith_eager_free(eager);
  return 0;
}
