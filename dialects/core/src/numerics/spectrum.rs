//! Eigenvalues and singular values of one matrix, in double precision.
//!
//! Reflections reduce the matrix to two real diagonals, and shifted QR steps then wear the second
//! one away. Bases are kept as rows.

use std::iter::zip;
use std::ops::RangeInclusive;

use opsmith_engine::{Diagnostic, ensure};

use super::factor::{Reflections, reflection};
use super::matrix::{Matrix, Poll, Scalar};
use super::rows::{dot, rotate, subtract, subtract_two};

/// A value takes about two steps.
const MOST_STEPS: usize = 200;

/// In a matrix whose largest element is 1, what is below this counts as zero.
const NEGLIGIBLE: f64 = 1e-70;

/// The cosine and the sine that turn `[a, b]` into `[length, 0]`, and that length.
fn rotation(a: f64, b: f64) -> ([f64; 2], f64) {
    let square = a * a + b * b;
    if square > 1e-280 {
        return ([a / square.sqrt(), b / square.sqrt()], square.sqrt());
    }
    // The squares have lost their digits.
    let larger = a.abs().max(b.abs());
    if larger == 0.0 {
        return ([1.0, 0.0], 0.0);
    }
    let length = (a / larger).hypot(b / larger);
    ([a / larger / length, b / larger / length], larger * length)
}

/// Applies a rotation to two vectors of a basis, if that is wanted.
fn turn<T: Scalar>(basis: &mut Option<Matrix<T>>, [first, second]: [usize; 2], angle: [f64; 2]) {
    if let Some(basis) = basis {
        rotate(basis.two_rows(first, second), angle);
    }
}

/// The eigenvalue of `[[first, corner], [corner, last]]` that is nearer to `last`.
fn wilkinson_shift(first: f64, corner: f64, last: f64) -> f64 {
    let half = (first - last) / 2.0;
    last - corner * (corner / (half + half.hypot(corner).copysign(half)))
}

/// A symmetric tridiagonal matrix, or an upper bidiagonal one.
struct Diagonals {
    main: Vec<f64>,
    /// Element `k` joins `k` and `k + 1`.
    side: Vec<f64>,
}

impl Diagonals {
    /// Calls `step` on the last block that has no zero on its side, until none is left.
    fn iterate(
        &mut self,
        poll: Poll<'_>,
        step: &mut dyn FnMut(&mut Self, RangeInclusive<usize>),
    ) -> Result<(), Diagnostic> {
        for last in (1..self.main.len()).rev() {
            poll()?;
            for steps in 0.. {
                // Where small elements will not settle, the accuracy of the large ones must do.
                let floor = if steps < MOST_STEPS / 4 { NEGLIGIBLE } else { f64::EPSILON };
                let is_gap = |&k: &usize| {
                    let neighbours = self.main[k].abs() + self.main[k + 1].abs();
                    self.side[k].abs() <= floor.max(f64::EPSILON / 2.0 * neighbours)
                };
                let gap = (0..last).rfind(is_gap).inspect(|&k| self.side[k] = 0.0);
                let first = gap.map_or(0, |k| k + 1);
                if first == last {
                    break;
                }
                ensure!(
                    steps < MOST_STEPS,
                    "the decomposition did not converge in {MOST_STEPS} steps"
                );
                step(self, first..=last);
            }
        }
        Ok(())
    }

    fn symmetric_step<T: Scalar>(
        &mut self,
        block: RangeInclusive<usize>,
        basis: &mut Option<Matrix<T>>,
    ) {
        let (Self { main, side }, (first, last)) = (self, block.into_inner());
        let shift = wilkinson_shift(main[last - 1], side[last - 1], main[last]);
        let (mut lead, mut bulge) = (main[first] - shift, side[first]);
        for k in first..last {
            let (angle @ [cosine, sine], length) = rotation(lead, bulge);
            if k > first {
                side[k - 1] = length;
            }
            let mixed = (main[k + 1] - main[k]) * sine + 2.0 * cosine * side[k];
            main[k] += sine * mixed;
            main[k + 1] -= sine * mixed;
            side[k] = cosine * mixed - side[k];
            lead = side[k];
            if k + 1 < last {
                (bulge, side[k + 1]) = (sine * side[k + 1], cosine * side[k + 1]);
            }
            turn(basis, [k, k + 1], angle);
        }
    }

    /// Golub and Kahan's step, which is that of the matrix's square.
    fn bidiagonal_step<T: Scalar>(
        &mut self,
        block: RangeInclusive<usize>,
        [u, v]: &mut [Option<Matrix<T>>; 2],
    ) {
        let (Self { main, side }, (first, last)) = (&mut *self, block.clone().into_inner());
        let above = |k: usize| if k > first { side[k - 1] } else { 0.0 };
        let beside = |k: usize| above(k).abs() + if k < last { side[k].abs() } else { 0.0 };
        if let Some(zero) = block.clone().rfind(|&k| main[k].abs() <= f64::EPSILON * beside(k)) {
            return self.split_at_zero(block, zero, if zero < last { u } else { v });
        }
        let square = |k: usize| main[k] * main[k] + above(k) * above(k);
        let shift =
            wilkinson_shift(square(last - 1), main[last - 1] * side[last - 1], square(last));
        let (mut lead, mut bulge) = (square(first) - shift, main[first] * side[first]);
        for k in first..last {
            let (angle @ [cosine, sine], length) = rotation(lead, bulge);
            if k > first {
                side[k - 1] = length;
            }
            turn(v, [k, k + 1], angle);
            let (corner, next) = (cosine * side[k] - sine * main[k], cosine * main[k + 1]);
            let (angle @ [cosine, sine], length) =
                rotation(cosine * main[k] + sine * side[k], sine * main[k + 1]);
            turn(u, [k, k + 1], angle);
            (main[k], side[k]) = (length, cosine * corner + sine * next);
            (main[k + 1], lead) = (cosine * next - sine * corner, side[k]);
            if k + 1 < last {
                (bulge, side[k + 1]) = (sine * side[k + 1], cosine * side[k + 1]);
            }
        }
    }

    /// Clears the row of a zero on the main diagonal, or its column if it ends the block.
    fn split_at_zero<T: Scalar>(
        &mut self,
        block: RangeInclusive<usize>,
        zero: usize,
        basis: &mut Option<Matrix<T>>,
    ) {
        let (Self { main, side }, (first, last)) = (self, block.into_inner());
        let (count, is_row) = if zero < last { (last - zero, true) } else { (last - first, false) };
        let (mut angle, mut length) = ([0.0, -1.0], 0.0);
        main[zero] = length;
        for step in 1..=count {
            let (k, joint) =
                if is_row { (zero + step, zero + step - 1) } else { (zero - step, zero - step) };
            let bulge = -angle[1] * side[joint];
            side[joint] *= angle[0];
            (angle, length) = rotation(main[k], bulge);
            main[k] = length;
            turn(basis, [k, zero], angle);
        }
    }
}

/// Makes the [`reflection`] of `vector`, and gives its scale and its whole normal.
fn reflection_with_normal<T: Scalar>(vector: &mut [T]) -> (T, Vec<T>) {
    let (scale, mut normal) = (reflection(vector), vector.to_vec());
    normal[0] = T::one();
    (scale, normal)
}

/// Reduces the Hermitian matrix with these columns, of which it reads and updates only the parts from
/// the diagonal down. The reflections start below the diagonal.
fn tridiagonal<T: Scalar>(
    mut columns: Matrix<T>,
    poll: Poll<'_>,
) -> Result<(Diagonals, Reflections<T>), Diagnostic> {
    let (size, mut scales) = (columns.rows, Vec::new());
    for next in 1..size {
        poll()?;
        let (scale, normal) = reflection_with_normal(&mut columns.row_mut(next - 1)[next..]);
        scales.push(scale);
        if scale.is_zero() {
            continue;
        }
        let mut image = vec![T::zero(); normal.len()];
        // Backwards, since the columns that were updated last are still in the cache.
        for (at, &along) in normal.iter().enumerate().rev() {
            let column = &columns.row(next + at)[next + at..];
            image[at] = image[at] + dot(&normal[at..], column);
            subtract(&mut image[at + 1..], -along, &column[1..]);
        }
        image.iter_mut().for_each(|item| *item = scale * *item);
        let overlap = (scale * dot(&normal, &image)).times(0.5);
        subtract(&mut image, overlap, &normal);
        for (at, j) in (next..size).enumerate() {
            let factors = [image[at].conj(), normal[at].conj()];
            subtract_two(&mut columns.row_mut(j)[j..], factors, [&normal[at..], &image[at..]]);
        }
    }
    Ok((diagonals(&columns, &columns), Reflections { columns, scales }))
}

/// The main diagonal of one matrix, and the one above it of another.
fn diagonals<T: Scalar>(main: &Matrix<T>, side: &Matrix<T>) -> Diagonals {
    Diagonals {
        main: (0..main.rows).map(|k| main[(k, k)].to_f64()).collect(),
        side: (1..main.rows).map(|k| side[(k - 1, k)].to_f64()).collect(),
    }
}

/// Reduces the tall matrix with these columns by reflections from the left, and from the right.
/// Those start below the diagonal.
fn bidiagonal<T: Scalar>(
    mut columns: Matrix<T>,
    poll: Poll<'_>,
) -> Result<(Diagonals, [Reflections<T>; 2]), Diagnostic> {
    let size = columns.rows;
    let (mut rows, [mut left, mut right]) =
        (Matrix::identity(size, size), [Vec::new(), Vec::new()]);
    // A reflection from the right takes a multiple of one vector from each column. That waits for the
    // next one from the left, so that the matrix passes through the cache once for both.
    let (mut factors, mut image) = (vec![T::zero(); size], vec![T::zero(); columns.columns]);
    for (k, next) in (0..size).zip(1..) {
        poll()?;
        subtract(&mut columns.row_mut(k)[k..], factors[k], &image);
        let (scale, normal) = reflection_with_normal(&mut columns.row_mut(k)[k..]);
        left.push(scale);
        let overlap = dot(&image, &normal);
        for j in next..size {
            let column = &mut columns.row_mut(j)[k..];
            let factor = scale.conj() * (dot(column, &normal) - factors[j] * overlap);
            subtract_two(column, [factors[j], factor], [&image, &normal]);
            rows[(k, j)] = column[0].conj();
        }
        if next == size {
            break;
        }
        let (scale, normal) = reflection_with_normal(&mut rows.row_mut(k)[next..]);
        right.push(scale);
        image = vec![T::zero(); columns.columns - next];
        zip(&mut factors[next..], &normal)
            .for_each(|(factor, along)| *factor = scale * along.conj());
        let (column, (pairs, last)) = (|at| &columns.row(next + at)[next..], normal.as_chunks());
        if let [along] = last {
            subtract(&mut image, -*along, column(normal.len() - 1));
        }
        for (at, &[first, second]) in pairs.iter().enumerate().rev() {
            subtract_two(&mut image, [-first, -second], [column(2 * at), column(2 * at + 1)]);
        }
    }
    let diagonals = diagonals(&columns, &rows);
    Ok((
        diagonals,
        [(columns, left), (rows, right)].map(|(columns, scales)| Reflections { columns, scales }),
    ))
}

/// Divides a matrix by its largest element's size, and gives that.
fn normalize<T: Scalar>(a: &mut Matrix<T>) -> f64 {
    let scale = a.items.iter().map(|item| item.size()).fold(f64::MIN_POSITIVE, f64::max);
    a.items.iter_mut().for_each(|item| *item = item.over(scale));
    scale
}

fn nans<T: Scalar>((rows, columns): (usize, usize)) -> Matrix<T> {
    Matrix::from_fn(rows, columns, |_, _| T::from_f64(f64::NAN))
}

/// The rising eigenvalues of the Hermitian matrix with this lower triangle, then, if `vectors` is
/// set, the eigenvectors as columns. All are NaN if an element is not finite.
pub(super) fn eigen<T: Scalar>(
    lower: &Matrix<T>,
    vectors: bool,
    poll: Poll<'_>,
) -> Result<Vec<Matrix<T>>, Diagnostic> {
    let size = lower.rows;
    let mirrored = |i, j| if j < i { lower[(i, j)].conj() } else { lower[(j, i)] };
    let mut a = Matrix::from_fn(size, size, mirrored);
    if !a.is_finite() {
        return Ok([(1, size)]
            .into_iter()
            .chain(vectors.then_some((size, size)))
            .map(nans)
            .collect());
    }
    let scale = normalize(&mut a);
    (0..size).for_each(|k| a[(k, k)] = T::from_f64(a[(k, k)].to_f64()));
    let (mut diagonals, reflections) = tridiagonal(a, poll)?;
    let mut basis = vectors.then(|| reflections.basis(size, 1, poll)).transpose()?;
    diagonals.iterate(poll, &mut |it, block| it.symmetric_step(block, &mut basis))?;
    let (values, mut order) = (diagonals.main, Vec::from_iter(0..size));
    order.sort_by(|&i, &j| values[i].total_cmp(&values[j]));
    let mut results = vec![Matrix::from_fn(1, size, |_, k| T::from_f64(values[order[k]] * scale))];
    results.extend(basis.map(|basis| basis.permuted(&order).transposed()));
    Ok(results)
}

/// The falling singular values, then `u` and `v` if `widths` says how many columns they have.
/// All are NaN if an element is not finite.
pub(super) fn singular<T: Scalar>(
    a: &Matrix<T>,
    widths: Option<[usize; 2]>,
    poll: Poll<'_>,
) -> Result<Vec<Matrix<T>>, Diagnostic> {
    if a.rows < a.columns {
        let mut results = singular(&a.adjoint(), widths.map(|[u, v]| [v, u]), poll)?;
        results[1..].reverse();
        return Ok(results);
    }
    let size = a.columns;
    if !a.is_finite() {
        let vectors = widths.into_iter().flat_map(|[u, v]| [(a.rows, u), (size, v)]);
        return Ok([(1, size)].into_iter().chain(vectors).map(nans).collect());
    }
    let mut columns = a.transposed();
    let scale = normalize(&mut columns);
    let (mut diagonals, [left, right]) = bidiagonal(columns, poll)?;
    let mut bases = match widths {
        Some([width, _]) => [Some(left.basis(width, 0, poll)?), Some(right.basis(size, 1, poll)?)],
        None => [None, None],
    };
    diagonals.iterate(poll, &mut |it, block| it.bidiagonal_step(block, &mut bases))?;
    let (values, mut order) = (diagonals.main, Vec::from_iter(0..size));
    order.sort_by(|&i, &j| values[j].abs().total_cmp(&values[i].abs()));
    let sizes = Matrix::from_fn(1, size, |_, k| T::from_f64(values[order[k]].abs() * scale));
    let [Some(u), Some(mut v)] = bases else { return Ok(vec![sizes]) };
    for k in (0..size).filter(|&k| values[k] < 0.0) {
        v.row_mut(k).iter_mut().for_each(|item| *item = -*item);
    }
    let v = v.permuted(&order).transposed();
    order.extend(size..u.rows);
    Ok(vec![sizes, u.permuted(&order).transposed(), v])
}

#[cfg(test)]
mod tests {
    use opsmith_engine::Complex64;

    use super::*;

    /// Matrices of full rank, of low rank, of zeros, near both ends of the range, graded either
    /// way, and with zeros on the diagonal.
    fn samples(rows: usize, columns: usize) -> Vec<(Matrix<Complex64>, f64)> {
        let sample = |period: usize, scale: f64| {
            let angle = |i: usize, j: usize| ((i % period + 2) * (j % period + 3)).pow(2) as f64;
            let item = |i, j| Complex64::new(angle(i, j).sin(), angle(j, i + 1).cos()) * scale;
            (Matrix::from_fn(rows, columns, item), scale)
        };
        let mut all = vec![
            sample(99, 1.0),
            sample(2, 1.0),
            sample(99, 0.0),
            sample(99, 1e300),
            sample(99, 1e-300),
        ];
        let weights: [&dyn Fn(usize, usize) -> f64; 4] = [
            &|i, j| 1e-4_f64.powi((i + j) as i32),
            &|i, j| 1e-4_f64.powi((rows + columns - 2 - i - j) as i32),
            &|i, j| f64::from(j == i + 1),
            &|i, j| f64::from(j == i + 1 || j == i && i % 3 != 2),
        ];
        for weight in weights {
            all.push((Matrix::from_fn(rows, columns, |i, j| all[0].0[(i, j)] * weight(i, j)), 1.0));
        }
        all
    }

    /// `u` and `v` must have orthonormal columns, and give `a` with `values` between them.
    fn check([a, values, u, v]: [&Matrix<Complex64>; 4], scale: f64) {
        for (i, j) in (0..a.rows).flat_map(|i| (0..a.columns).map(move |j| (i, j))) {
            let terms = (0..values.columns).map(|k| u[(i, k)] * values[(0, k)] * v[(j, k)].conj());
            assert!((terms.sum::<Complex64>() - a[(i, j)]).size() <= 1e-12 * scale);
        }
        for basis in [u.adjoint(), v.adjoint()] {
            for (i, j) in (0..basis.rows).flat_map(|i| (0..=i).map(move |j| (i, j))) {
                assert!((dot(basis.row(i), basis.row(j)) - f64::from(i == j)).size() < 1e-12);
            }
        }
    }

    #[test]
    fn singular_vectors_rebuild_the_matrix() {
        for (rows, columns) in [(1, 1), (7, 4), (4, 7), (12, 12), (3, 0), (45, 38)] {
            for widths in [[rows, columns], [rows.min(columns); 2]] {
                for (a, scale) in samples(rows, columns) {
                    let parts = singular(&a, Some(widths), &|| Ok(())).unwrap();
                    assert!(parts[0].items.is_sorted_by(|a, b| a.re >= b.re));
                    assert_eq!([parts[1].columns, parts[2].columns], widths);
                    check([&a, &parts[0], &parts[1], &parts[2]], scale);
                }
            }
        }
    }

    #[test]
    fn eigenvectors_rebuild_the_matrix() {
        for (a, scale) in [1, 2, 13, 41].into_iter().flat_map(|size| samples(size, size)) {
            let a = Matrix::from_fn(a.rows, a.rows, |i, j| a[(i, j)] + a[(j, i)].conj());
            let parts = eigen(&a, true, &|| Ok(())).unwrap();
            assert!(parts[0].items.is_sorted_by(|a, b| a.re <= b.re));
            check([&a, &parts[0], &parts[1], &parts[1]], scale);
        }
    }
}
