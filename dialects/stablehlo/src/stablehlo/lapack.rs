//! The LAPACK routines that JAX calls when it exports linear algebra for a CPU.
//!
//! Their options are letters, and most end with a status for each matrix, which is 0 for success.

use super::custom_call::{self, Target, setting};
use super::linalg::{cholesky, solve};
use super::prelude::*;
use opsmith_core::numerics::{
    Decomposition, Triangle, decompose, reflections_product, transposed, tridiagonal_solve,
};

pub(super) fn target(name: &str) -> Option<Target> {
    routine(name).map(|_| call as Target)
}

/// The routine that a name such as `lapack_spotrf_ffi` stands for.
fn routine(name: &str) -> Option<Target> {
    let typed = name.strip_prefix("lapack_")?.strip_suffix("_ffi")?;
    Some(match typed.strip_prefix(['s', 'd', 'c', 'z'])? {
        "potrf" => potrf,
        "trsm" => trsm,
        "getrf" => getrf,
        "gtsv" => gtsv,
        "geqrf" => geqrf,
        "orgqr" | "ungqr" => orgqr,
        "syevd" | "heevd" => syevd,
        "gesdd" => gesdd,
        _ => return None,
    })
}

fn call(op: CustomCallOp, cx: &mut Lowering<'_>) -> Nodes {
    let routine = routine(op.call_target_name(cx.ir())).expect("`target` has found it");
    let mut results = routine(op, cx)?;
    for (index, result) in results.iter_mut().enumerate() {
        let [stated, own] = axis_orders(op, cx, "result_layouts", index, *result)?;
        *result = reread(cx, *result, &own, &stated)?;
    }
    Ok(results)
}

/// The operands as the routine finds them in memory.
fn inputs<const N: usize>(
    op: CustomCallOp,
    cx: &mut Lowering<'_>,
) -> Result<[Node; N], Diagnostic> {
    let mut operands = custom_call::inputs(op, cx)?;
    for (index, operand) in operands.iter_mut().enumerate() {
        let [stated, own] = axis_orders(op, cx, "operand_layouts", index, *operand)?;
        *operand = reread(cx, *operand, &stated, &own)?;
    }
    Ok(operands)
}

/// The axes of `x` from major to minor: as entry `index` of the layouts `name` has them, and as the
/// routine does, whose matrices are column-major. Without layouts, both are the routine's.
fn axis_orders(
    op: CustomCallOp,
    cx: &Lowering<'_>,
    name: &str,
    index: usize,
    x: Node,
) -> Result<[Dims; 2], Diagnostic> {
    let (ir, rank) = (cx.ir(), cx.rank(x));
    let matrix_rank = op.inputs(ir).iter().filter_map(|operand| operand.rank(ir)).max();
    let mut own: Dims = (0..rank).collect();
    if rank >= 2 && Some(rank) == matrix_rank {
        own.swap(rank - 2, rank - 1);
    }
    let Some(layouts) = ir.attribute(op.id(), name).and_then(Attribute::as_array) else {
        return Ok([own.clone(), own]);
    };
    let layout = layouts.get(index).and_then(Attribute::as_dense).filter(|it| it.len() == rank);
    let Some(layout) = layout.and_then(|layout| layout.to_i64s()) else {
        bail!("entry {index} of `{name}` must list {rank} axes");
    };
    Ok([to_axes(&layout, rank, name)?.into_iter().rev().collect(), own])
}

/// What is found if `x` is written to memory with its axes in one order, and read in another.
fn reread(graph: &mut Graph, x: Node, written: &[usize], read: &[usize]) -> Built {
    if written == read {
        return Ok(x);
    }
    let (shape, memory) = (graph.shape(x), graph.transpose(x, written)?);
    let found = graph.reshape(memory, &pick(&shape, read))?;
    graph.transpose(found, &inverse(read))
}

fn is(op: CustomCallOp, ir: &Ir, name: &str, letter: u8) -> Result<bool, Diagnostic> {
    Ok(setting(op, ir, name)? == i64::from(letter))
}

/// The status of each matrix in `x`: 1 if it holds a NaN.
fn status(graph: &mut Graph, x: Node) -> Built {
    let (is_nan, rank) = (graph.map(ScalarOp::Ne, &[x, x])?, graph.rank(x));
    let failed = graph.reduce(is_nan, Reducer::Or, &[rank - 2, rank - 1], false)?;
    graph.convert(failed, ElementType::I32)
}

/// Cholesky's factor in one triangle, with the other as it was.
fn potrf(op: CustomCallOp, cx: &mut Lowering<'_>) -> Nodes {
    let ([a], lower) = (inputs(op, cx)?, is(op, cx.ir(), "uplo", b'L')?);
    let (factor, shape) = (cholesky(cx, a, lower)?, cx.shape(a));
    let places = (shape.len() - 2..shape.len()).map(|axis| cx.iota(ElementType::I64, &shape, axis));
    let places = places.collect::<Nodes>()?;
    let is_factor = cx.map(if lower { ScalarOp::Ge } else { ScalarOp::Le }, &places)?;
    // A failure makes all of the factor NaN. A NaN in the operand only spreads onwards from its row.
    let last = shape.len() - 1;
    let corner = cx.slice_axis(factor, last, 0, shape[last].min(1))?;
    let corner = cx.slice_axis(corner, last - 1, 0, shape[last].min(1))?;
    Ok(vec![cx.select(is_factor, factor, a)?, status(cx, corner)?])
}

fn trsm(op: CustomCallOp, cx: &mut Lowering<'_>) -> Nodes {
    let (operands, ir) = (inputs(op, cx)?, cx.ir());
    let triangle =
        Triangle { lower: is(op, ir, "uplo", b'L')?, unit_diagonal: is(op, ir, "diag", b'U')? };
    let first = match (is(op, ir, "trans_x", b'T')?, is(op, ir, "trans_x", b'C')?) {
        (true, _) => Transpose::Transpose,
        (_, true) => Transpose::Adjoint,
        _ => Transpose::NoTranspose,
    };
    Ok(vec![solve(cx, operands, triangle, is(op, ir, "side", b'L')?, first)?])
}

/// Both triangular factors, and the row, counted from 1, with which each row was exchanged.
fn getrf(op: CustomCallOp, cx: &mut Lowering<'_>) -> Nodes {
    let [a] = inputs(op, cx)?;
    let parts = decompose(cx, a, Decomposition::Elimination)?;
    let rows = cx.map_number(ScalarOp::Add, parts[1], 1.0)?;
    Ok(vec![parts[0], cx.convert(rows, ElementType::I32)?, status(cx, parts[0])?])
}

/// The three diagonals, which LAPACK would overwrite, and the solution.
fn gtsv(op: CustomCallOp, cx: &mut Lowering<'_>) -> Nodes {
    let [below, diagonal, above, b] = inputs(op, cx)?;
    let x = tridiagonal_solve(cx, [below, diagonal, above], b)?;
    Ok(vec![below, diagonal, above, x, status(cx, x)?])
}

fn geqrf(op: CustomCallOp, cx: &mut Lowering<'_>) -> Nodes {
    let [a] = inputs(op, cx)?;
    decompose(cx, a, Decomposition::Reflections)
}

fn orgqr(op: CustomCallOp, cx: &mut Lowering<'_>) -> Nodes {
    let [a, scales] = inputs(op, cx)?;
    Ok(vec![reflections_product(cx, a, scales)?])
}

/// The eigenvectors and eigenvalues of Hermitian matrices.
fn syevd(op: CustomCallOp, cx: &mut Lowering<'_>) -> Nodes {
    let ([mut a], ir) = (inputs(op, cx)?, cx.ir());
    if !is(op, ir, "uplo", b'L')? {
        a = transposed(cx, a, true)?;
    }
    let ir = cx.ir();
    let vectors = ir.results(op.id()).first().is_some_and(|&it| ir.uses(it).next().is_some());
    let parts = decompose(cx, a, Decomposition::Eigen { vectors })?;
    let (real, rank) = (cx.element(a).real(), cx.rank(parts[0]));
    let values = cx.insert_axis(parts[0], rank)?;
    Ok(vec![*parts.get(1).unwrap_or(&a), cx.convert(parts[0], real)?, status(cx, values)?])
}

/// The operand, which LAPACK would overwrite, its singular values, `u`, and the adjoint of `v`.
fn gesdd(op: CustomCallOp, cx: &mut Lowering<'_>) -> Nodes {
    let ([a], ir) = (inputs(op, cx)?, cx.ir());
    let (vectors, full) = (!is(op, ir, "mode", b'N')?, is(op, ir, "mode", b'A')?);
    let (parts, element) =
        (decompose(cx, a, Decomposition::Singular { vectors, full })?, cx.element(a));
    let values = cx.convert(parts[0], element.real())?;
    let mut unused = |index| cx.result_shape(index).and_then(|shape| cx.zeros(element, &shape));
    let (u, v) = match parts[..] {
        [_, u, v] => (u, transposed(cx, v, true)?),
        _ => (unused(2)?, unused(3)?),
    };
    Ok(vec![a, values, u, v, status(cx, a)?])
}
