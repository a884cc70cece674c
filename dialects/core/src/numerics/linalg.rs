//! Decompositions and solvers for batches of matrices, as closures in a graph.

use std::iter::zip;

use opsmith_engine::semantics::{
    Dims, Effect, Graph, Host, Node, ScalarOp, TensorType, broadcast_shapes,
};
use opsmith_engine::{Complex32, Complex64, Diagnostic, ElementType, Tensor, bail, ensure};

use super::factor::{self, Lu, Reflections, Triangle};
use super::matrix::{Matrix, Poll, Scalar};
use super::spectrum;

/// What is computed from each matrix of a batch, and the results in order.
#[derive(Clone, Copy, Debug)]
pub enum Decomposition {
    /// The lower factor, from the lower triangle. It is NaN if the matrix is not positive definite.
    Cholesky,
    /// Both factors in one matrix, and the order of the rows as `i64`. Fails if it is singular.
    Lu,
    /// The same factors of any matrix with LAPACK's pivots, and as `i64` the row that each step
    /// exchanged with its own.
    Elimination,
    /// Fails if the matrix is singular.
    Inverse,
    /// One number.
    Determinant,
    /// The determinant's sign or phase, and the logarithm of its size.
    LogDeterminant,
    /// `q`, which is square if `full`, and `r`.
    Qr {
        /// Whether the basis is completed.
        full: bool,
    },
    /// `r` with the normals of reflections below it, and their scales. See [`reflections_product`].
    Reflections,
    /// The rising eigenvalues of a Hermitian matrix given by its lower triangle, and its vectors.
    /// All are NaN if an element is not finite.
    Eigen {
        /// Whether the vectors are wanted.
        vectors: bool,
    },
    /// The falling singular values, and `u` and `v`, which are square if `full`.
    Singular {
        /// Whether the vectors are wanted.
        vectors: bool,
        /// Whether the basis is completed.
        full: bool,
    },
}

impl Decomposition {
    /// Whether it is defined on square matrices alone.
    pub fn needs_square(self) -> bool {
        !matches!(
            self,
            Self::Elimination | Self::Qr { .. } | Self::Reflections | Self::Singular { .. }
        )
    }

    /// The results' sizes for one matrix, of which `least` is the lesser size.
    pub fn shapes<D: Copy>(self, [rows, columns]: [D; 2], least: D) -> Vec<Vec<D>> {
        let width = |full: bool, size: D| if full { size } else { least };
        match self {
            Self::Cholesky | Self::Inverse => vec![vec![rows, columns]],
            Self::Lu => vec![vec![rows, columns], vec![rows]],
            Self::Elimination | Self::Reflections => vec![vec![rows, columns], vec![least]],
            Self::Determinant => vec![vec![]],
            Self::LogDeterminant => vec![vec![], vec![]],
            Self::Qr { full } => {
                vec![vec![rows, width(full, rows)], vec![width(full, rows), columns]]
            }
            Self::Eigen { vectors: false } | Self::Singular { vectors: false, .. } => {
                vec![vec![least]]
            }
            Self::Eigen { .. } => vec![vec![least], vec![rows, columns]],
            Self::Singular { full, .. } => {
                let basis = |size| vec![size, width(full, size)];
                vec![vec![least], basis(rows), basis(columns)]
            }
        }
    }

    fn run<T: Scalar>(self, a: Matrix<T>, poll: Poll<'_>) -> Result<Vec<Matrix<T>>, Diagnostic> {
        let (rows, columns) = (a.rows, a.columns);
        let width = |full: bool, size: usize| if full { size } else { rows.min(columns) };
        let single = |value: T| Matrix::from_fn(1, 1, |_, _| value);
        Ok(match self {
            Self::Cholesky => vec![factor::cholesky(a, poll)?],
            Self::Lu => {
                let Lu { factors, order, .. } = Lu::of(a, poll)?.invertible()?;
                vec![factors, Matrix::from_fn(1, rows, |_, k| T::from_i64(order[k] as i64))]
            }
            Self::Elimination => {
                let Lu { factors, exchanges, .. } = Lu::pivoting_by(T::sum_of_parts, a, poll)?;
                let row = |_, k: usize| T::from_i64(exchanges[k] as i64);
                vec![factors, Matrix::from_fn(1, exchanges.len(), row)]
            }
            Self::Inverse => {
                vec![Lu::of(a, poll)?.invertible()?.solve(&Matrix::identity(rows, rows), poll)?]
            }
            Self::Determinant => {
                let lu = Lu::of(a, poll)?;
                let product = lu.pivots().fold(lu.parity, |product, pivot| product * pivot);
                // A partial product may leave the type's range although the whole does not.
                let (phase, logarithm) = lu.log_determinant();
                let whole =
                    if product.is_normal() { product } else { phase.times(logarithm.exp()) };
                vec![single(whole)]
            }
            Self::LogDeterminant => {
                let (phase, logarithm) = Lu::of(a, poll)?.log_determinant();
                let phase = if logarithm == f64::NEG_INFINITY { T::zero() } else { phase };
                vec![single(phase), single(T::from_f64(logarithm))]
            }
            Self::Qr { full } => factor::qr(&a, width(full, rows), poll)?.into(),
            Self::Reflections => {
                let Reflections { columns, scales } = Reflections::of(&a, poll)?;
                vec![columns.transposed(), Matrix { rows: 1, columns: scales.len(), items: scales }]
            }
            Self::Eigen { vectors } => spectrum::eigen(&a, vectors, poll)?,
            Self::Singular { vectors, full } => {
                let widths = vectors.then(|| [width(full, rows), width(full, columns)]);
                spectrum::singular(&a, widths, poll)?
            }
        })
    }
}

/// Decomposes each matrix of `x`.
pub fn decompose(cx: &mut Graph, x: Node, kind: Decomposition) -> Result<Vec<Node>, Diagnostic> {
    let (element, (_, [rows, columns])) = (cx.element(x), split(cx, x)?);
    let fits = rows == columns || !kind.needs_square();
    ensure!(fits, "expected square matrices, but found {rows} x {columns}");
    let iterates = matches!(kind, Decomposition::Eigen { .. } | Decomposition::Singular { .. });
    let working = match (iterates, element.is_complex()) {
        (true, true) => ElementType::C128,
        (true, false) => ElementType::F64,
        (false, _) => element.widened(),
    };
    let (x, shapes) = (cx.convert(x, working)?, kind.shapes([rows, columns], rows.min(columns)));
    let results = each_matrix(cx, &[x], &shapes, Job::Decompose(kind))?;
    let gives_rows = matches!(kind, Decomposition::Lu | Decomposition::Elimination);
    let second = if gives_rows { ElementType::I64 } else { element };
    zip(results, [element, second, element]).map(|(x, element)| cx.convert(x, element)).collect()
}

/// The one result of [`Decomposition::Cholesky`].
pub fn cholesky(cx: &mut Graph, x: Node) -> Result<Node, Diagnostic> {
    Ok(decompose(cx, x, Decomposition::Cholesky)?[0])
}

/// The `x` of `a x = b`, with the batches broadcast. Fails if `a` is singular.
pub fn solve(cx: &mut Graph, a: Node, b: Node) -> Result<Node, Diagnostic> {
    solve_by(cx, a, b, Job::Solve)
}

/// [`solve`] with a triangle of `a`. A zero on the diagonal gives infinities or NaN.
pub fn triangular_solve(
    cx: &mut Graph,
    a: Node,
    b: Node,
    triangle: Triangle,
) -> Result<Node, Diagnostic> {
    solve_by(cx, a, b, Job::Substitute(triangle))
}

/// [`solve`] with the elements below, on and above the diagonal, each as a vector with one entry for
/// each row. The solution is NaN if the matrix is singular.
pub fn tridiagonal_solve(
    cx: &mut Graph,
    diagonals: [Node; 3],
    b: Node,
) -> Result<Node, Diagnostic> {
    let (batch, sides) = split(cx, b)?;
    let (wanted, mut columns) = ([&batch[..], &sides[..1]].concat(), Vec::new());
    for diagonal in diagonals {
        let found = cx.shape(diagonal);
        ensure!(
            *found == wanted,
            "expected diagonals of the shape {wanted:?}, but found {found:?}"
        );
        columns.push(cx.insert_axis(diagonal, wanted.len())?);
    }
    let bands = cx.concat(&columns, wanted.len())?;
    one_for_each(cx, [bands, b], sides, Job::Tridiagonal)
}

/// The `q` that the two results of [`Decomposition::Reflections`] stand for, in the shape of `a`.
pub fn reflections_product(cx: &mut Graph, a: Node, scales: Node) -> Result<Node, Diagnostic> {
    let ((batch, [rows, columns]), found) = (split(cx, a)?, cx.shape(scales));
    let fits = |(&count, outer): (&usize, &[usize])| *outer == *batch && count <= columns;
    ensure!(
        columns <= rows && found.split_last().is_some_and(fits),
        "cannot form matrices of the shape {:?} from scales of the shape {found:?}",
        cx.shape(a)
    );
    let scales = cx.insert_axis(scales, batch.len())?;
    one_for_each(cx, [a, scales], [rows, columns], Job::Reflect)
}

/// `x` with its last two axes exchanged.
pub fn transposed(cx: &mut Graph, x: Node, conjugate: bool) -> Result<Node, Diagnostic> {
    let rows = split(cx, x)?.0.len();
    let x = cx.move_axis(x, rows + 1, rows)?;
    if conjugate && cx.element(x).is_complex() { cx.map(ScalarOp::Conj, &[x]) } else { Ok(x) }
}

fn solve_by(cx: &mut Graph, a: Node, b: Node, job: Job) -> Result<Node, Diagnostic> {
    let ((left, system), (right, sides)) = (split(cx, a)?, split(cx, b)?);
    ensure!(system == [sides[0]; 2], "cannot solve a system of {system:?} for sides of {sides:?}");
    let (batch, mut operands) = (broadcast_shapes(&left, &right)?, [a, b]);
    for (operand, sizes) in zip(&mut operands, [system, sides]) {
        *operand = cx.broadcast_to(*operand, &[&batch[..], &sizes].concat())?;
    }
    one_for_each(cx, operands, sides, job)
}

/// Runs a `job` that makes one matrix of `sizes` from each pair in two equal batches.
fn one_for_each(
    cx: &mut Graph,
    [a, b]: [Node; 2],
    sizes: [usize; 2],
    job: Job,
) -> Result<Node, Diagnostic> {
    let (element, operands) = (cx.element(b), [cx.widen(a)?, cx.widen(b)?]);
    let result = each_matrix(cx, &operands, &[sizes.into()], job)?[0];
    cx.convert(result, element)
}

/// The sizes of the batch, and of one matrix.
fn split(cx: &Graph, x: Node) -> Result<(Dims, [usize; 2]), Diagnostic> {
    match cx.shape(x).split_last_chunk() {
        Some((batch, &sizes)) => Ok((batch.into(), sizes)),
        None => bail!("expected matrices, but found the shape {:?}", cx.shape(x)),
    }
}

#[derive(Clone, Copy)]
enum Job {
    Decompose(Decomposition),
    Solve,
    Substitute(Triangle),
    Tridiagonal,
    Reflect,
}

/// Runs `job` on operands of one batch and type. `shapes` are its results' for one matrix.
fn each_matrix(
    cx: &mut Graph,
    operands: &[Node],
    shapes: &[Vec<usize>],
    job: Job,
) -> Result<Vec<Node>, Diagnostic> {
    let (element, batch) = (cx.element(operands[0]), split(cx, operands[0])?.0);
    let run = match element {
        ElementType::F32 => run_batch::<f32>,
        ElementType::F64 => run_batch::<f64>,
        ElementType::C64 => run_batch::<Complex32>,
        ElementType::C128 => run_batch::<Complex64>,
        _ => bail!("expected floats or complex numbers, but found {element}"),
    };
    let batched = |shape: &Vec<usize>| TensorType::new(element, &[&batch[..], shape].concat());
    let results: Vec<TensorType> = shapes.iter().map(batched).collect();
    if results.iter().all(|result| result.shape.contains(&0)) {
        return results.iter().map(|result| cx.zeros(element, &result.shape)).collect();
    }
    cx.host(operands, results.clone(), Effect::Pure, move |operands, host| {
        run(job, &operands, &results, host)
    })
}

fn run_batch<T: Scalar>(
    job: Job,
    operands: &[Tensor],
    results: &[TensorType],
    host: &dyn Host,
) -> Result<Vec<Tensor>, Diagnostic> {
    let (batch_rank, poll) = (operands[0].rank() - 2, &|| host.poll());
    let (count, mut outputs) = (operands[0].shape()[..batch_rank].iter().product(), Vec::new());
    for result in results {
        let len = host.admit(T::TYPE, &result.shape)?;
        outputs.push(Vec::<T>::with_capacity(if count == 1 { 0 } else { len }));
    }
    for index in 0..count {
        let matrix = |operand: &Tensor| {
            let (rows, columns) = (operand.shape()[batch_rank], operand.shape()[batch_rank + 1]);
            let items = operand.as_slice()?[index * rows * columns..][..rows * columns].to_vec();
            Ok::<_, Diagnostic>(Matrix::<T> { rows, columns, items })
        };
        let a = matrix(&operands[0])?;
        let parts = match job {
            Job::Decompose(kind) => kind.run(a, poll)?,
            Job::Solve => vec![Lu::of(a, poll)?.invertible()?.solve(&matrix(&operands[1])?, poll)?],
            Job::Substitute(triangle) => {
                vec![factor::substitute(&a, matrix(&operands[1])?, triangle, poll)?]
            }
            Job::Tridiagonal => vec![factor::solve_tridiagonal(a, matrix(&operands[1])?)],
            Job::Reflect => {
                let (columns, scales) = (a.transposed(), matrix(&operands[1])?.items);
                vec![Reflections { columns, scales }.product(a.columns, poll)?]
            }
        };
        for (output, part) in zip(&mut outputs, parts) {
            // The only matrix of a batch needs no copy.
            if count == 1 {
                *output = part.items;
            } else {
                output.extend_from_slice(&part.items);
            }
        }
    }
    zip(results, outputs).map(|(result, items)| Tensor::new(&result.shape, items)).collect()
}
