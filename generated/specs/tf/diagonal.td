// Ops on the diagonals of matrices.

#ifndef TF_DIAGONAL_TD
#define TF_DIAGONAL_TD

include "tf/base.td"

// The side on which short diagonals lie in their rows: those above the main one, then those below.
defvar TF_AlignAttr =
    TF_DefaultStr<TF_OneOf<["LEFT_RIGHT", "RIGHT_LEFT", "LEFT_LEFT", "RIGHT_RIGHT"]>, "RIGHT_LEFT">;

// Diagonal 0 is the main one, and those above it are positive. A band is the diagonals from `low` to `high`. Packed,
// they are the rows of a matrix with the highest first, or a vector if there is just one.
def TF_DiagonalFunctions : ComputeFunctions<[{
  /// `[low, high]` of the band that `k` names.
  fn band_of(k) {
    require(rank(k) <= 1, "`k` must be a scalar or a vector, but has the shape {}", shape(k));
    let ends = ints(k);
    require(len(ends) in [1, 2] && ends[0] <= ends[-1],
            "`k` must be a diagonal, or the lowest and the highest, but is {}", ends);
    [ends[0], ends[-1]]
  }

  /// The rows and the columns that come before a band's longest diagonal.
  fn band_corner(low, high) { [max(-high, 0), max(low, 0)] }

  /// The length of a band's longest diagonal in a matrix, within which the band must lie.
  fn longest_diagonal(low, high, rows, columns) {
    for k in [low, high] {
      require(k == 0 || -rows < k && k < columns, "a matrix of {} by {} has no diagonal {}", rows, columns, k);
    }
    max(fold([rows, columns] - band_corner(low, high), min), 0)
  }

  /// For a tensor of diagonals `k`: the length of each, and how much padding comes before it when it is packed.
  fn diagonal_extents(k, rows, columns, longest, align) {
    let length = min(rows + min(k, 0), columns - max(k, 0));
    let [above, below] = [if side == "RIGHT" { longest - length } else { 0 } for side in [align[:5], align[-5:]]];
    [length, select(k >= 0, above, below)]
  }

  /// The band `k` of each matrix, with `padding` around the short diagonals.
  fn packed_band(matrices, k, padding, align: "LEFT_LEFT") {
    matrices: [*batch, rows, columns];
    padding: [];
    let [low, high] = band_of(k);
    let longest = longest_diagonal(low, high, rows, columns);
    if low == high {
      let [row, column] = band_corner(low, high);
      let strides = [*row_major_strides(shape(matrices))[:-2], columns + 1];
      view(matrices, [*batch, longest], strides, row * columns + column)
    } else {
      let grid = [high - low + 1, longest];
      let k = high - iota(grid, 0);
      let [length, skipped] = diagonal_extents(k, rows, columns, longest, align);
      let along = iota(grid, 1) - skipped;
      let sources = (along - min(k, 0)) * columns + along + max(k, 0);
      let taken = take(reshape(matrices, [*batch, rows * columns]), sources, -1, out_of_range: "clamp");
      select(along >= 0 && along < length, taken, padding)
    }
  }

  /// `matrices` with the packed `diagonals` in place of a band.
  fn with_band(matrices, diagonals, low, high, longest, align: "LEFT_LEFT") {
    matrices: [*batch, rows, columns];
    if size(diagonals) == 0 { matrices } else if low == high && columns >= 16 {
      // One diagonal is a small part of a wide matrix.
      let [[row, column], grid] = [band_corner(low, high), [product(batch), longest]];
      let places = iota(grid, 0) * (rows * columns) + iota(grid, 1) * (columns + 1) + (row * columns + column);
      reshape(scatter_rows(reshape(matrices, [size(matrices)]), places, reshape(diagonals, grid)), shape(matrices))
    } else {
      let [row, column] = [iota([rows, columns], 0), iota([rows, columns], 1)];
      let k = column - row;
      let flat = reshape(diagonals, [*batch, (high - low + 1) * longest]);
      let spread = if low == high && longest == columns { expand_dims(flat, -2) } else {
        let [_, skipped] = diagonal_extents(k, rows, columns, longest, align);
        take(flat, (high - k) * longest + min(row, column) + skipped, -1, out_of_range: "clamp")
      };
      select(k >= low && k <= high, spread, matrices)
    }
  }

  /// `with_band` for the band `k`, which must lie within the matrices.
  fn set_band(matrices, diagonals, k, align: "LEFT_LEFT") {
    matrices: [*batch, rows, columns];
    let [low, high] = band_of(k);
    let longest = longest_diagonal(low, high, rows, columns);
    if low == high { diagonals: [*batch, longest]; } else { diagonals: [*batch, high - low + 1, longest]; }
    matrices: [*batch, rows, columns];
    with_band(matrices, diagonals, low, high, longest, align)
  }

  /// Matrices of `padding` with the packed `diagonals` as their band `k`. A size of -1 is the least that holds them,
  /// and if both are -1 the matrices are square.
  fn band_matrices(diagonals, k, num_rows, num_cols, padding, align: "LEFT_LEFT") {
    num_rows: []; num_cols: []; padding: [];
    let [low, high] = band_of(k);
    if low == high { diagonals: [*_, _]; } else { diagonals: [*_, high - low + 1, _]; }
    let [batch, longest] = [shape(diagonals)[:if low == high { -1 } else { -2 } ], shape(diagonals)[-1]];
    let [wanted, least] = [[int(num_rows), int(num_cols)], band_corner(low, high) + longest];
    let sizes = if wanted == [-1, -1] { repeat(fold(least, max), 2) } else { select(wanted < 0, least, wanted) };
    require(all(wanted >= -1) && all(sizes >= least) && any(sizes <= least),
            "the diagonals span {} rows and columns, which does not fit {}", least, wanted);
    with_band(broadcast_to(padding, [*batch, *sizes]), diagonals, low, high, longest, align)
  }
}]>;

def TF_DiagOp : TF_Op<"Diag", [Pure, TF_SameElementType]> {
  let summary = "A tensor of twice the rank, with the input on its diagonal and zeros elsewhere.";
  let arguments = (ins TensorOf<[TF_Inexact, TF_I32OrI64]>:$diagonal);
  let results = (outs TensorOf<[TF_Inexact, TF_I32OrI64]>:$output);
  let derived = (ins ElementTypeOf<["diagonal", "output"]>:$T);
  let compute = [{
    diagonal: [_, *_];
    let [dims, n] = [shape(diagonal), size(diagonal)];
    reshape(with_band(zeros([n, n], diagonal), diagonal, 0, 0, n), [*dims, *dims])
  }];
}

def TF_DiagPartOp : TF_Op<"DiagPart", [Pure]> {
  let summary = "The elements whose first and second halves of the index are equal.";
  let arguments = (ins TensorOf<[TF_Inexact, TF_I32OrI64]>:$input);
  let results = (outs TensorOf<[TF_Inexact, TF_I32OrI64]>:$diagonal);
  let derived = (ins ElementTypeOf<["input", "diagonal"]>:$T);
  let compute = [{
    input: [_, _, *_];
    let half = rank(input) / 2;
    let dims = agree(shape(input)[:half], shape(input)[half:], "the halves of its input's shape");
    reshape(view(input, [product(dims)], [product(dims) + 1]), dims)
  }];
}

def TF_MatrixBandPartOp : TF_Op<"MatrixBandPart", [Pure, TF_ResultLikeInput]> {
  let summary = "Zeroes what lies outside a band of each matrix; a negative width keeps that side.";
  let arguments = (ins
    TF_Tensor:$input,
    TF_I32OrI64Tensor:$num_lower,
    TF_I32OrI64Tensor:$num_upper
  );
  let results = (outs TF_Tensor:$band);
  let derived = (ins
    ElementTypeOf<["input", "band"]>:$T,
    ElementTypeOf<["num_lower", "num_upper"], I64>:$Tindex
  );
  let compute = [{
    input: [*_, rows, columns]; num_lower: []; num_upper: [];
    let [below, above] = [int(num_lower), int(num_upper)];
    require(below <= rows, "`num_lower` is {}, but the matrices are {} by {}", below, rows, columns);
    require(above <= columns, "`num_upper` is {}, but the matrices are {} by {}", above, rows, columns);
    let k = iota([rows, columns], 1) - iota([rows, columns], 0);
    select(k >= -select(below < 0, rows, below) && k <= select(above < 0, columns, above), input, zeros([], input))
  }];
  let checks = [{ input: [*_, _, _]; num_lower: []; num_upper: []; }];
}

def TF_MatrixDiagOp : TF_Op<"MatrixDiag", [Pure]> {
  let summary = "Square matrices with the given main diagonals.";
  let arguments = (ins TF_Tensor:$diagonal);
  let results = (outs TF_Tensor:$output);
  let derived = (ins ElementTypeOf<["diagonal", "output"]>:$T);
  let compute = [{ band_matrices(diagonal, 0, -1, -1, zeros([], diagonal)) }];
}

def TF_MatrixDiagPartOp : TF_Op<"MatrixDiagPart", [Pure, ActsUnregistered]> {
  let summary = "The main diagonal of each matrix.";
  let arguments = (ins TF_Tensor:$input);
  let results = (outs TF_Tensor:$diagonal);
  let derived = (ins ElementTypeOf<["input", "diagonal"]>:$T);
  let compute = [{ packed_band(input, 0, zeros([], input)) }];
}

def TF_MatrixDiagPartV2Op : TF_Op<"MatrixDiagPartV2", [Pure, ActsUnregistered]> {
  let summary = "A band of diagonals of each matrix; short ones are padded at the end.";
  let arguments = (ins TF_Tensor:$input, TF_Int32Tensor:$k, TF_Tensor:$padding_value);
  let results = (outs TF_Tensor:$diagonal);
  let derived = (ins ElementTypeOf<["input", "padding_value", "diagonal"]>:$T);
  let compute = [{ packed_band(input, k, padding_value) }];
}

def TF_MatrixDiagPartV3Op : TF_Op<"MatrixDiagPartV3", [Pure]> {
  let summary = "A band of diagonals of each matrix; short ones are placed as `align` says.";
  let arguments = (ins
    TF_Tensor:$input,
    TF_Int32Tensor:$k,
    TF_Tensor:$padding_value,
    TF_AlignAttr:$align
  );
  let results = (outs TF_Tensor:$diagonal);
  let derived = (ins ElementTypeOf<["input", "padding_value", "diagonal"]>:$T);
  let compute = [{ packed_band(input, k, padding_value, align) }];
}

def TF_MatrixDiagV2Op : TF_Op<"MatrixDiagV2", [Pure]> {
  let summary = "Matrices with a given band of diagonals; short ones are padded at the end.";
  let arguments = (ins
    TF_Tensor:$diagonal,
    TF_Int32Tensor:$k,
    TF_Int32Tensor:$num_rows,
    TF_Int32Tensor:$num_cols,
    TF_Tensor:$padding_value
  );
  let results = (outs TF_Tensor:$output);
  let derived = (ins ElementTypeOf<["diagonal", "padding_value", "output"]>:$T);
  let compute = [{ band_matrices(diagonal, k, num_rows, num_cols, padding_value) }];
}

def TF_MatrixDiagV3Op : TF_Op<"MatrixDiagV3", [Pure]> {
  let summary = "Matrices with a given band of diagonals; short ones are placed as `align` says.";
  let arguments = (ins
    TF_Tensor:$diagonal,
    TF_Int32Tensor:$k,
    TF_Int32Tensor:$num_rows,
    TF_Int32Tensor:$num_cols,
    TF_Tensor:$padding_value,
    TF_AlignAttr:$align
  );
  let results = (outs TF_Tensor:$output);
  let derived = (ins ElementTypeOf<["diagonal", "padding_value", "output"]>:$T);
  let compute = [{ band_matrices(diagonal, k, num_rows, num_cols, padding_value, align) }];
}

def TF_MatrixSetDiagOp : TF_Op<"MatrixSetDiag", [Pure]> {
  let summary = "Replaces the main diagonal of each matrix.";
  let arguments = (ins TF_Tensor:$input, TF_Tensor:$diagonal);
  let results = (outs TF_Tensor:$output);
  let derived = (ins ElementTypeOf<["input", "diagonal", "output"]>:$T);
  let compute = [{ set_band(input, diagonal, 0) }];
}

def TF_MatrixSetDiagV2Op : TF_Op<"MatrixSetDiagV2", [Pure]> {
  let summary = "Replaces a band of diagonals of each matrix; short ones are padded at the end.";
  let arguments = (ins TF_Tensor:$input, TF_Tensor:$diagonal, TF_Int32Tensor:$k);
  let results = (outs TF_Tensor:$output);
  let derived = (ins ElementTypeOf<["input", "diagonal", "output"]>:$T);
  let compute = [{ set_band(input, diagonal, k) }];
}

def TF_MatrixSetDiagV3Op : TF_Op<"MatrixSetDiagV3", [Pure]> {
  let summary = "Replaces a band of diagonals; short ones are placed as `align` says.";
  let arguments = (ins
    TF_Tensor:$input,
    TF_Tensor:$diagonal,
    TF_Int32Tensor:$k,
    TF_AlignAttr:$align
  );
  let results = (outs TF_Tensor:$output);
  let derived = (ins ElementTypeOf<["input", "diagonal", "output"]>:$T);
  let compute = [{ set_band(input, diagonal, k, align) }];
}

#endif // TF_DIAGONAL_TD
