#ifndef TF_LINALG_TD
#define TF_LINALG_TD

include "tf/base.td"

def TF_MatricesTensor : TensorOf<[TF_Complex, TF_F32OrF64, TF_Float16]>;

// An op on each matrix of a batch, whose `outputs` all have the type of its input.
class TF_DecompositionOp<string name, list<string> outputs, dag attributes = (ins),
                         list<Trait> traits = []> : TF_Op<name, [Pure] # traits> {
  let arguments = !con((ins TF_MatricesTensor:$input), attributes);
  let results = !dag(outs, !listsplat(TF_MatricesTensor, !size(outputs)), outputs);
  let derived = (ins ElementTypeOf<["input"] # outputs>:$T);
  let hasKernel = 1;
}

def TF_CholeskyOp : TF_DecompositionOp<"Cholesky", ["output"]> {
  let summary = "The lower triangular square root of each positive definite matrix, or else NaN.";
  let shapes = "input: [*batch, n, n] -> [*batch, n, n]";
}

def TF_CrossOp : TF_Op<"Cross", [Pure, TF_SameType, TF_KeepsReference]> {
  let summary = "The cross product of vectors of three elements.";
  let arguments = (ins TF_RealTensor:$a, TF_RealTensor:$b);
  let results = (outs TF_RealTensor:$product);
  let derived = (ins ElementTypeOf<["a", "b", "product"]>:$T);
  let shapes = "a: [*batch, 3], b: [*batch, 3] -> [*batch, 3]";
  let compute = [{
    let parts = [cast(a[..., i] * b[..., j], product) - cast(a[..., j] * b[..., i], product)
                 for [i, j] in [[1, 2], [2, 0], [0, 1]]];
    stack(parts, -1)
  }];
}

def TF_LogMatrixDeterminantOp : TF_DecompositionOp<"LogMatrixDeterminant",
    ["sign", "log_abs_determinant"], (ins), [ActsUnregistered]> {
  let summary = "The sign of each determinant, and the logarithm of its size.";
  let shapes = "input: [*batch, n, n] -> batch, batch";
}

def TF_LuOp : TF_Op<"Lu", [Pure, ActsUnregistered]> {
  let summary = "Both triangular factors of each invertible matrix, and the order of its rows.";
  let arguments = (ins TF_MatricesTensor:$input);
  let results = (outs TF_MatricesTensor:$lu, TF_I32OrI64Tensor:$p);
  let derived = (ins ElementTypeOf<["input", "lu"]>:$T, ElementTypeOf<["p"], I32>:$output_idx_type);
  let shapes = "input: [*batch, n, n] -> [*batch, n, n], [*batch, n]";
  let hasKernel = 1;
}

def TF_MatrixDeterminantOp
    : TF_DecompositionOp<"MatrixDeterminant", ["output"], (ins), [ActsUnregistered]> {
  let summary = "The determinant of each matrix.";
  let shapes = "input: [*batch, n, n] -> batch";
}

def TF_MatrixInverseOp : TF_DecompositionOp<"MatrixInverse", ["output"],
    (ins TF_Default<BoolAttr, "false">:$adjoint)> {
  let summary = "The inverse of each matrix. Fails if one is singular.";
  let shapes = "input: [*batch, n, n] -> [*batch, n, n]";
}

def TF_MatrixSolveOp : TF_Op<"MatrixSolve", [Pure]> {
  let summary = "Solves systems of linear equations. Fails if one is singular.";
  let arguments = (ins
    TF_MatricesTensor:$matrix,
    TF_MatricesTensor:$rhs,
    TF_Default<BoolAttr, "false">:$adjoint
  );
  let results = (outs TF_MatricesTensor:$output);
  let derived = (ins ElementTypeOf<["matrix", "rhs", "output"]>:$T);
  let shapes = "matrix: [*batch, n, n], rhs: [*batch, n, k] -> [*batch, n, k]";
  let hasKernel = 1;
}

def TF_MatrixTriangularSolveOp : TF_Op<"MatrixTriangularSolve", [Pure]> {
  let summary = "Solves triangular systems of linear equations, with the batch axes broadcast.";
  let arguments = (ins
    TF_InexactTensor:$matrix,
    TF_InexactTensor:$rhs,
    TF_Default<BoolAttr, "true">:$lower,
    TF_Default<BoolAttr, "false">:$adjoint
  );
  let results = (outs TF_InexactTensor:$output);
  let derived = (ins ElementTypeOf<["matrix", "rhs", "output"]>:$T);
  let shapes = "matrix: [*left, n, n], rhs: [*right, n, k] -> [*broadcast_shapes(left, right), n, k]";
  let hasKernel = 1;
}

def TF_QrOp
    : TF_DecompositionOp<"Qr", ["q", "r"], (ins TF_Default<BoolAttr, "false">:$full_matrices)> {
  let summary = "Splits each matrix into orthonormal columns and an upper triangle.";
  let shapes = [{
    input: [*batch, m, n];
    let k = if full_matrices { m } else { min(m, n) };
    -> [*batch, m, k], [*batch, k, n]
  }];
}

def TF_SelfAdjointEigV2Op : TF_DecompositionOp<"SelfAdjointEigV2", ["e", "v"],
    (ins TF_Default<BoolAttr, "true">:$compute_v)> {
  let summary = "The rising eigenvalues of each Hermitian matrix, and its eigenvectors.";
  let description = "Only the lower triangle is read. A vector's sign or phase is arbitrary.";
  let shapes = "input: [*batch, n, n] -> [*batch, n], if compute_v { [*batch, n, n] } else { [0] }";
}

def TF_SvdOp : TF_DecompositionOp<"Svd", ["s", "u", "v"],
    (ins TF_Default<BoolAttr, "true">:$compute_uv, TF_Default<BoolAttr, "false">:$full_matrices)> {
  let summary = "The falling singular values of each matrix, and its singular vectors.";
  let description = "The sign or phase of each pair of vectors is arbitrary.";
  let shapes = [{
    input: [*batch, m, n];
    let k = min(m, n);
    let [left, right] = [[*batch, size, select(full_matrices, size, k)] for size in [m, n]];
    -> [*batch, k], if compute_uv { left } else { [0] }, if compute_uv { right } else { [0] }
  }];
}

def TF_BandsTensor : TensorOf<[TF_Complex, TF_F32OrF64]>;

def TF_TridiagonalMatMulOp
    : TF_UniformOp<"TridiagonalMatMul", TF_BandsTensor, ["superdiag", "maindiag", "subdiag", "rhs", "output"], []> {
  let summary = "Multiplies by matrices of three diagonals, each of which has an entry for each row.";
  let shapes = [{
    superdiag: [*batch, 1, n], maindiag: [*batch, 1, n], subdiag: [*batch, 1, n], rhs: [*batch, n, k] -> [*batch, n, k]
  }];
  let compute = [{
    let [above, on, below] = [matrix_transpose(it) for it in [superdiag, maindiag, subdiag]];
    if size(rhs) == 0 { rhs } else {
      let padded = pad_axis(rhs, -2, 1, 1);
      on * rhs + pad_axis(above[..., :-1, :], -2, 0, 1) * padded[..., 2:, :]
        + pad_axis(below[..., 1:, :], -2, 1, 0) * padded[..., :-2, :]
    }
  }];
}

def TF_TridiagonalSolveOp : TF_Op<"TridiagonalSolve", [Pure]> {
  let summary = "Solves systems of three diagonals, which are given from the top. A singular one gives NaN.";
  let arguments = (ins
    TF_BandsTensor:$diagonals,
    TF_BandsTensor:$rhs,
    TF_Default<BoolAttr, "true">:$partial_pivoting,
    TF_Default<BoolAttr, "false">:$perturb_singular
  );
  let results = (outs TF_BandsTensor:$output);
  let derived = (ins ElementTypeOf<["diagonals", "rhs", "output"]>:$T);
  let shapes = "diagonals: [*batch, 3, n], rhs: [*batch, n, k] -> [*batch, n, k]";
  let hasKernel = 1;
}

#endif // TF_LINALG_TD
