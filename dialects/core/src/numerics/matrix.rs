//! One dense matrix of real or complex numbers.

use std::ops::{Index, IndexMut};

use num_complex::ComplexFloat;
use opsmith_engine::{Complex32, Complex64, Number};

/// Fails if the work should stop. Long loops call it now and then.
pub(super) type Poll<'a> = &'a dyn Fn() -> Result<(), opsmith_engine::Diagnostic>;

/// `f32`, `f64` or a complex number of either.
pub(super) trait Scalar: Number + ComplexFloat {
    /// The absolute value.
    fn size(self) -> f64;

    /// The square of that.
    fn square(self) -> f64;

    /// The sum of the parts' absolute values, by which LAPACK picks a pivot.
    fn sum_of_parts(self) -> f64;

    /// The product with a real number.
    fn times(self, factor: f64) -> Self;

    /// The number of size 1 in the same direction, or 1 for zero.
    fn phase(self) -> Self {
        let size = self.size();
        match Self::TYPE.is_complex() {
            _ if size == 0.0 => Self::one(),
            true => self.over(size),
            false => Self::from_f64(self.to_f64().signum()),
        }
    }

    /// The quotient by a real number.
    fn over(self, divisor: f64) -> Self;

    /// `self - factor * source`. For complex numbers it treats both parts alike, which suits vectors.
    fn less(self, factor: Self, source: Self) -> Self;
}

macro_rules! scalars {
    ($($scalar:ty: $real:ty),+; |$held:ident, $factor:ident, $source:ident| $less:expr) => {
        $(#[allow(clippy::unnecessary_cast)]
        impl Scalar for $scalar {
            fn size(self) -> f64 {
                ComplexFloat::abs(self) as f64
            }
            #[inline(always)]
            fn square(self) -> f64 {
                let [re, im] = [ComplexFloat::re(self) as f64, ComplexFloat::im(self) as f64];
                re * re + im * im
            }
            fn sum_of_parts(self) -> f64 {
                ComplexFloat::l1_norm(&self) as f64
            }
            #[inline(always)]
            fn times(self, factor: f64) -> Self {
                self * factor as $real
            }
            #[inline(always)]
            fn over(self, divisor: f64) -> Self {
                self / divisor as $real
            }
            #[inline(always)]
            fn less(self, $factor: Self, $source: Self) -> Self {
                let $held = self;
                $less
            }
        })+
    };
}

scalars!(f32: f32, f64: f64; |held, factor, source| held - factor * source);
scalars!(Complex32: f32, Complex64: f64; |held, factor, source| {
    let crossed = Self::new(source.im * -factor.im, source.re * factor.im);
    held - source * factor.re - crossed
});

/// A row-major matrix.
#[derive(Clone)]
pub(super) struct Matrix<T> {
    pub rows: usize,
    pub columns: usize,
    pub items: Vec<T>,
}

impl<T: Scalar> Matrix<T> {
    pub fn from_fn(rows: usize, columns: usize, item: impl Fn(usize, usize) -> T) -> Self {
        let mut items = Vec::with_capacity(rows * columns);
        for row in (0..rows).take_while(|_| columns > 0) {
            items.extend((0..columns).map(|column| item(row, column)));
        }
        Self { rows, columns, items }
    }

    pub fn identity(rows: usize, columns: usize) -> Self {
        Self::from_fn(rows, columns, |i, j| if i == j { T::one() } else { T::zero() })
    }

    pub fn transposed(&self) -> Self {
        /// So many rows are read side by side, which stay in the cache.
        const ROWS: usize = 16;
        let (rows, columns, mut items) =
            (self.columns, self.rows, vec![T::zero(); self.items.len()]);
        for (first, band) in (0..).step_by(ROWS).zip(self.items.chunks(ROWS * rows.max(1))) {
            let height = band.len() / rows;
            for (column, row) in items.chunks_exact_mut(columns).enumerate() {
                for (at, item) in row[first..][..height].iter_mut().enumerate() {
                    *item = band[at * rows + column];
                }
            }
        }
        Self { rows, columns, items }
    }

    /// The conjugate transpose.
    pub fn adjoint(&self) -> Self {
        let mut adjoint = self.transposed();
        adjoint.items.iter_mut().for_each(|item| *item = item.conj());
        adjoint
    }

    /// The rows that `order` names.
    pub fn permuted(&self, order: &[usize]) -> Self {
        let items = Vec::from_iter(order.iter().map(|&row| self.row(row))).concat();
        Self { rows: order.len(), columns: self.columns, items }
    }

    pub fn row(&self, row: usize) -> &[T] {
        &self.items[row * self.columns..][..self.columns]
    }

    pub fn row_mut(&mut self, row: usize) -> &mut [T] {
        &mut self.items[row * self.columns..][..self.columns]
    }

    /// Two different rows.
    pub fn two_rows(&mut self, a: usize, b: usize) -> [&mut [T]; 2] {
        let ranges = [a, b].map(|row| row * self.columns..(row + 1) * self.columns);
        self.items.get_disjoint_mut(ranges).expect("the rows exist and differ")
    }

    pub fn is_finite(&self) -> bool {
        self.items.iter().all(|item| item.is_finite())
    }
}

impl<T> Index<(usize, usize)> for Matrix<T> {
    type Output = T;

    fn index(&self, (row, column): (usize, usize)) -> &T {
        &self.items[row * self.columns + column]
    }
}

impl<T> IndexMut<(usize, usize)> for Matrix<T> {
    fn index_mut(&mut self, (row, column): (usize, usize)) -> &mut T {
        &mut self.items[row * self.columns + column]
    }
}
