//! Triangular factors of one matrix: Cholesky, LU and QR, and solving with them.

use std::ops::Range;

use opsmith_engine::{Diagnostic, ensure};

use super::matrix::{Matrix, Poll, Scalar};
use super::rows::{BAND, divide, dot, norm, subtract, subtract_product};

/// How many columns elimination takes before it updates the rest of the matrix.
const PANEL: usize = 16;

/// The bytes in a row of the right-hand sides that are solved together. All their rows stay in the cache.
const SIDES_BYTES: usize = 256;

/// Appends `item(row, step)` to `factors` for a band of `rows`, as [`subtract_product`] takes them.
fn gather_factors<T: Scalar>(
    factors: &mut Vec<[T; BAND]>,
    rows: &Range<usize>,
    steps: Range<usize>,
    item: impl Fn(usize, usize) -> T,
) {
    let band: [usize; BAND] = std::array::from_fn(|at| (rows.start + at).min(rows.end - 1));
    factors.extend(steps.map(|step| band.map(|row| item(row, step))));
}

/// `rows` in parts of `size`.
fn bands(rows: Range<usize>, size: usize) -> impl Iterator<Item = Range<usize>> {
    rows.clone().step_by(size).map(move |first| first..rows.end.min(first + size))
}

/// Which part of a square matrix is read.
#[derive(Clone, Copy, Debug)]
pub struct Triangle {
    /// Whether it is the part below the diagonal.
    pub lower: bool,
    /// Whether the diagonal counts as ones.
    pub unit_diagonal: bool,
}

/// The lower factor of a matrix given by its lower triangle. All of it is NaN if the matrix is found
/// not to be positive definite. A NaN in the matrix leaves the rows before its own as they would be.
pub(super) fn cholesky<T: Scalar>(a: Matrix<T>, poll: Poll<'_>) -> Result<Matrix<T>, Diagnostic> {
    // The factor's adjoint is made row by row.
    let (size, mut upper, mut factors) = (a.rows, a.adjoint(), Vec::new());
    drop(a);
    for band in bands(0..size, BAND) {
        poll()?;
        factors.clear();
        gather_factors(&mut factors, &band, 0..band.start, |i, k| upper[(k, i)].conj());
        let (done, rest) = upper.items[..band.end * size].split_at_mut(band.start * size);
        subtract_product(rest, &factors, done, size, band.start..size);
        for i in band.clone() {
            for k in band.start..i {
                let [row, earlier] = upper.two_rows(i, k);
                subtract(&mut row[i..], earlier[i].conj(), &earlier[i..]);
            }
            let (row, square) = (upper.row_mut(i), |row: &[T]| row[i].to_f64());
            if square(row) <= 0.0 {
                let item = |i, j| if j <= i { T::one().times(f64::NAN) } else { T::zero() };
                return Ok(Matrix::from_fn(size, size, item));
            }
            let root = square(row).sqrt();
            row[i + 1..].iter_mut().for_each(|item| *item = item.over(root));
            row[i] = T::from_f64(root).conj();
            row[..i].fill(T::zero().conj());
        }
    }
    Ok(upper.adjoint())
}

/// The `x` of `a x = b`. A zero on the diagonal gives infinities or NaN.
pub(super) fn substitute<T: Scalar>(
    a: &Matrix<T>,
    mut b: Matrix<T>,
    triangle: Triangle,
    poll: Poll<'_>,
) -> Result<Matrix<T>, Diagnostic> {
    let (size, mut factors, mut sides) = (a.rows, Vec::new(), b.permuted(&[]));
    let mirrored =
        |rows: Range<usize>| if triangle.lower { rows } else { size - rows.end..size - rows.start };
    for steps in bands(0..size, BAND) {
        let solved = mirrored(0..steps.start);
        gather_factors(&mut factors, &mirrored(steps), solved, |i, k| a[(i, k)]);
    }
    for columns in bands(0..b.columns, SIDES_BYTES / size_of::<T>()) {
        let (width, mut factors) = (columns.len(), &factors[..]);
        (sides.rows, sides.columns) = (size, width);
        sides.items.clear();
        (0..size).for_each(|row| sides.items.extend_from_slice(&b.row(row)[columns.clone()]));
        for steps in bands(0..size, BAND) {
            poll()?;
            let parts = [steps.clone(), 0..steps.start].map(mirrored);
            let parts = parts.map(|rows| rows.start * width..rows.end * width);
            let [band, solved] = sides.items.get_disjoint_mut(parts).expect("the rows differ");
            let own = factors.split_off(..steps.start).expect("each band has its factors");
            subtract_product(band, own, solved, width, 0..width);
            for step in steps.clone() {
                let i = mirrored(step..step + 1).start;
                for j in mirrored(steps.start..step) {
                    let [row, solved] = sides.two_rows(i, j);
                    subtract(row, a[(i, j)], solved);
                }
                if !triangle.unit_diagonal {
                    divide(sides.row_mut(i), a[(i, i)]);
                }
            }
        }
        (0..size).for_each(|row| b.row_mut(row)[columns.clone()].copy_from_slice(sides.row(row)));
    }
    Ok(b)
}

/// The result of Gaussian elimination with row exchanges.
pub(super) struct Lu<T> {
    /// The upper factor, and the lower one without its diagonal of ones.
    pub factors: Matrix<T>,
    /// Which row of the matrix each row of the factors' product is.
    pub order: Vec<usize>,
    /// For each step, the row that was exchanged with the one of its number.
    pub exchanges: Vec<usize>,
    /// The determinant of that permutation.
    pub parity: T,
}

impl<T: Scalar> Lu<T> {
    pub fn of(a: Matrix<T>, poll: Poll<'_>) -> Result<Self, Diagnostic> {
        Self::pivoting_by(T::size, a, poll)
    }

    /// Each pivot is the first candidate of the greatest `size`.
    pub fn pivoting_by(
        size: impl Fn(T) -> f64,
        mut a: Matrix<T>,
        poll: Poll<'_>,
    ) -> Result<Self, Diagnostic> {
        let (mut order, mut parity): (Vec<usize>, T) = ((0..a.rows).collect(), T::one());
        let (width, steps) = (a.columns, a.rows.min(a.columns));
        let (mut exchanges, mut factors) = (Vec::with_capacity(steps), Vec::new());
        for panel in bands(0..steps, PANEL) {
            poll()?;
            // The panel is worked on with its columns as rows, which vectors can run along.
            let (top, height) = (panel.start, a.rows - panel.start);
            let mut columns = Matrix::from_fn(panel.len(), height, |j, i| a[(top + i, top + j)]);
            for k in 0..panel.len() {
                let sizes = (k..).zip(columns.row(k)[k..].iter().map(|&item| size(item)));
                let largest = sizes.reduce(|best, it| if it.1 > best.1 { it } else { best });
                let pivot = largest.map_or(k, |it| it.0);
                exchanges.push(top + pivot);
                if pivot != k {
                    let [upper, lower] = a.two_rows(top + k, top + pivot);
                    upper.swap_with_slice(lower);
                    columns.items.chunks_exact_mut(height).for_each(|column| column.swap(k, pivot));
                    order.swap(top + k, top + pivot);
                    parity = -parity;
                }
                let divisor = columns[(k, k)];
                if divisor.is_zero() {
                    continue;
                }
                divide(&mut columns.row_mut(k)[k + 1..], divisor);
                for j in k + 1..panel.len() {
                    let [column, factors] = columns.two_rows(j, k);
                    let above = column[k];
                    subtract(&mut column[k + 1..], above, &factors[k + 1..]);
                }
            }
            for i in 0..height {
                let row = &mut a.row_mut(top + i)[panel.clone()];
                row.iter_mut().enumerate().for_each(|(j, item)| *item = columns[(j, i)]);
            }
            if panel.end == width {
                break;
            }
            for (i, k) in panel.clone().flat_map(|i| (panel.start..i).map(move |k| (i, k))) {
                let [row, earlier] = a.two_rows(i, k);
                let factor = row[k];
                subtract(&mut row[panel.end..], factor, &earlier[panel.end..]);
            }
            for band in bands(panel.end..a.rows, BAND) {
                factors.clear();
                gather_factors(&mut factors, &band, panel.clone(), |i, k| a[(i, k)]);
                let (above, band) = a.items[..band.end * width].split_at_mut(band.start * width);
                subtract_product(
                    band,
                    &factors,
                    &above[panel.start * width..],
                    width,
                    panel.end..width,
                );
            }
        }
        Ok(Self { factors: a, order, exchanges, parity })
    }

    pub fn pivots(&self) -> impl Iterator<Item = T> {
        (0..self.factors.rows).map(|k| self.factors[(k, k)])
    }

    /// Fails if a pivot is zero, or the first is NaN. As in TensorFlow, a later NaN only spreads.
    pub fn invertible(self) -> Result<Self, Diagnostic> {
        let least = self
            .pivots()
            .map(T::size)
            .reduce(|least, size| if size < least { size } else { least });
        ensure!(least.is_none_or(|least| least > 0.0), "the matrix is not invertible");
        Ok(self)
    }

    /// The determinant's phase, and the logarithm of its size.
    pub fn log_determinant(&self) -> (T, f64) {
        let logarithm: f64 = self.pivots().map(|pivot| pivot.size().ln()).sum();
        let phase = self.pivots().fold(self.parity, |phase, pivot| phase * pivot.phase());
        (phase, logarithm)
    }

    pub fn solve(&self, b: &Matrix<T>, poll: Poll<'_>) -> Result<Matrix<T>, Diagnostic> {
        let [lower, upper] = [true, false].map(|lower| Triangle { lower, unit_diagonal: lower });
        let halfway = substitute(&self.factors, b.permuted(&self.order), lower, poll)?;
        substitute(&self.factors, halfway, upper, poll)
    }
}

/// A matrix as a product of Householder reflections and an upper triangle, in LAPACK's form.
pub(super) struct Reflections<T> {
    /// The columns, as rows. Column `k` has the triangle down to the diagonal, and below that the
    /// normal `v` of reflection `k`, without its leading 1.
    pub columns: Matrix<T>,
    /// Reflection `k` is `I - scales[k] v vᴴ`.
    pub scales: Vec<T>,
}

impl<T: Scalar> Reflections<T> {
    pub fn of(a: &Matrix<T>, poll: Poll<'_>) -> Result<Self, Diagnostic> {
        let (mut columns, mut scales) = (a.transposed(), vec![T::zero(); a.rows.min(a.columns)]);
        for (k, scale) in scales.iter_mut().enumerate() {
            poll()?;
            *scale = clear_column(&mut columns, k);
        }
        Ok(Self { columns, scales })
    }

    /// The first `width` columns of the reflections' product.
    pub fn product(&self, width: usize, poll: Poll<'_>) -> Result<Matrix<T>, Diagnostic> {
        Ok(self.basis(width, 0, poll)?.transposed())
    }

    /// The same as rows, for reflections that start `offset` below the diagonal.
    pub fn basis(
        &self,
        width: usize,
        offset: usize,
        poll: Poll<'_>,
    ) -> Result<Matrix<T>, Diagnostic> {
        let mut basis = Matrix::identity(width, self.columns.columns);
        for (k, &scale) in self.scales.iter().enumerate().rev().filter(|(_, it)| !it.is_zero()) {
            poll()?;
            let (first, normal) = (k + offset, &self.columns.row(k)[k + offset + 1..]);
            (first..width).for_each(|j| reflect(&mut basis.row_mut(j)[first..], scale, normal));
        }
        Ok(basis)
    }
}

/// Finds the reflection whose adjoint leaves of `vector` only a real first element. That element and
/// the rest of the normal take the vector's place, and it gives the scale.
pub(super) fn reflection<T: Scalar>(vector: &mut [T]) -> T {
    let head = vector[0];
    let is_real = !T::TYPE.is_complex() || head == head.conj();
    if is_real && vector[1..].iter().all(T::is_zero) {
        return T::zero();
    }
    let length = norm(vector);
    // Subnormal numbers have too few digits for the reflection to keep lengths.
    if length < if size_of::<T::Real>() == 4 { 1e-30 } else { 1e-290 } {
        const GROWTH: f64 = (1_u128 << 100) as f64;
        vector.iter_mut().for_each(|item| *item = item.times(GROWTH));
        let scale = reflection(vector);
        vector[0] = vector[0].over(GROWTH);
        return scale;
    }
    let diagonal = if head.to_f64() >= 0.0 { -length } else { length };
    let lead = head - T::from_f64(diagonal);
    divide(vector, lead);
    vector[0] = T::from_f64(diagonal);
    -lead.over(diagonal)
}

/// Makes the [`reflection`] of column `k` from the diagonal down, and applies it to the later ones.
fn clear_column<T: Scalar>(columns: &mut Matrix<T>, k: usize) -> T {
    let scale = reflection(&mut columns.row_mut(k)[k..]);
    for j in (k + 1..columns.rows).take_while(|_| !scale.is_zero()) {
        let [target, normal] = columns.two_rows(j, k);
        reflect(&mut target[k..], scale.conj(), &normal[k + 1..]);
    }
    scale
}

/// `normal` lacks its leading 1.
fn reflect<T: Scalar>(target: &mut [T], scale: T, normal: &[T]) {
    let factor = scale * (target[0] + dot(&target[1..], normal));
    target[0] = target[0] - factor;
    subtract(&mut target[1..], factor, normal);
}

/// `[q, r]`, with LAPACK's signs. `q` has `width` columns.
pub(super) fn qr<T: Scalar>(
    a: &Matrix<T>,
    width: usize,
    poll: Poll<'_>,
) -> Result<[Matrix<T>; 2], Diagnostic> {
    let reflections = Reflections::of(a, poll)?;
    let upper = |i, j| if i <= j { reflections.columns[(j, i)] } else { T::zero() };
    Ok([reflections.product(width, poll)?, Matrix::from_fn(width, a.columns, upper)])
}

/// The `x` of `a x = b`, by elimination with row exchanges. Row `i` of `bands` is that of the
/// tridiagonal `a` around its diagonal. All of `x` is NaN if `a` is singular.
pub(super) fn solve_tridiagonal<T: Scalar>(mut bands: Matrix<T>, mut b: Matrix<T>) -> Matrix<T> {
    // Once its first element is eliminated, a row holds its diagonal and the two elements after it.
    let size = bands.rows;
    bands.row_mut(0).copy_within(1.., 0);
    bands[(0, 2)] = T::zero();
    for k in 0..size - 1 {
        let ([upper, lower], [upper_side, lower_side]) =
            (bands.two_rows(k, k + 1), b.two_rows(k, k + 1));
        if lower[0].sum_of_parts() > upper[0].sum_of_parts() {
            upper.swap_with_slice(lower);
            upper_side.swap_with_slice(lower_side);
        }
        divide(&mut lower[..1], upper[0]);
        let factor = lower[0];
        subtract(lower, factor, upper);
        subtract(lower_side, factor, upper_side);
        lower.copy_within(1.., 0);
        lower[2] = T::zero();
    }
    for k in (0..size).rev() {
        if bands[(k, 0)].is_zero() {
            return Matrix::from_fn(size, b.columns, |_, _| T::one().times(f64::NAN));
        }
        for j in k + 1..size.min(k + 3) {
            let [row, solved] = b.two_rows(k, j);
            subtract(row, bands[(k, j - k)], solved);
        }
        divide(b.row_mut(k), bands[(k, 0)]);
    }
    b
}

#[cfg(test)]
mod tests {
    use opsmith_engine::Complex64;

    use super::*;

    fn sample<T: Scalar>(rows: usize, columns: usize, unit: T) -> Matrix<T> {
        let angle = |i: usize, j: usize| ((i + 2) * (j + 3)).pow(2) as f64;
        Matrix::from_fn(rows, columns, |i, j| {
            T::from_f64(angle(i, j).sin()) + unit.times(angle(j, i + 1).cos())
        })
    }

    fn product<T: Scalar>(a: &Matrix<T>, b: &Matrix<T>) -> Matrix<T> {
        Matrix::from_fn(a.rows, b.columns, |i, j| {
            (0..a.columns).fold(T::zero(), |sum, k| sum + a[(i, k)] * b[(k, j)])
        })
    }

    /// Sizes on both sides of a band, a panel, a group of columns and a block of right-hand sides.
    fn check<T: Scalar>(unit: T, tolerance: f64) {
        let assert_near = |a: &Matrix<T>, b: &Matrix<T>| {
            assert!(
                a.items
                    .iter()
                    .zip(&b.items)
                    .all(|(&a, &b)| (a - b).size() < tolerance * (1.0 + b.size()))
            );
        };
        let poll: Poll<'_> = &|| Ok(());
        for (rows, columns) in [(1, 1), (5, 3), (16, 16), (17, 39), (43, 18), (37, 37), (9, 70)] {
            let (a, least) = (sample(rows, columns, unit), rows.min(columns));
            let Lu { factors, order, .. } = Lu::of(a.clone(), poll).unwrap();
            let lower = Matrix::from_fn(rows, least, |i, j| {
                if i > j { factors[(i, j)] } else { T::from_f64(f64::from(i == j)) }
            });
            let upper =
                Matrix::from_fn(
                    least,
                    columns,
                    |i, j| if i <= j { factors[(i, j)] } else { T::zero() },
                );
            assert_near(&product(&lower, &upper), &a.permuted(&order));

            let mut definite = product(&a, &a.adjoint());
            (0..rows)
                .for_each(|k| definite[(k, k)] = definite[(k, k)] + T::from_f64(columns as f64));
            let root = cholesky(definite.clone(), poll).unwrap();
            assert_near(&product(&root, &root.adjoint()), &definite);
            let solution = Lu::of(definite.clone(), poll).unwrap().solve(&a, poll).unwrap();
            assert_near(&product(&definite, &solution), &a);
        }
    }

    #[test]
    fn factors_rebuild_their_matrix() {
        check(1.0_f32, 1e-4);
        check(1.0_f64, 1e-12);
        check(Complex64::i(), 1e-12);
    }
}
