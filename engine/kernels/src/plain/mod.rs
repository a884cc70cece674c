//! Products and convolutions of every type that has arithmetic of its own.
//!
//! Integers wrap around, and booleans add with `or` and multiply with `and`. The 16-bit floats are
//! to be widened by the caller. Floats are summed in blocks, and the blocks in a `Cascade`.

mod convolution;

use std::ops::Neg;

use bytemuck::{Pod, Zeroable, cast_slice, cast_slice_mut};
use opsmith_tensor::{Complex32, Complex64, ElementType};

pub(crate) use self::convolution::convolve_as;
use crate::convolve::Geometry;
use crate::gemm::{Batched, Matrix, PARALLEL_CYCLES};
use crate::vector::{Vectors, opaque};
use crate::{Epilogue, Isa, Pool, autovectorised, with_fma, with_scratch};

/// Elements whose zero has no bit set.
pub(crate) trait Ring: Pod + Send + Sync {
    /// Whether the order of a sum matters.
    const ROUNDS: bool;
    fn plus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;

    /// `self * factor + term`, for a processor that has fused multiply-adds.
    #[inline(always)]
    fn times_plus(self, factor: Self, term: Self) -> Self {
        self.times(factor).plus(term)
    }

    /// Whether its products are common enough to have a microkernel.
    const HAS_TILES: bool = false;
}

macro_rules! rings {
    ($($rust:ty),+; rounds: $rounds:literal, |$a:ident, $b:ident| $sum:expr, $product:expr) => {
        $(rings!($rust; rounds: $rounds, |$a, $b| $sum, $product, {});)+
    };
    ($rust:ty; rounds: $rounds:literal, |$a:ident, $b:ident| $sum:expr, $product:expr, { $($more:item)* }) => {
        impl Ring for $rust {
            $($more)*
            const ROUNDS: bool = $rounds;

            #[inline(always)]
            fn plus(self, $b: Self) -> Self {
                let $a = self;
                $sum
            }

            #[inline(always)]
            fn times(self, $b: Self) -> Self {
                let $a = self;
                $product
            }
        }
    };
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
struct Truth(u8);

rings!(u32; rounds: false, |a, b| a.wrapping_add(b), a.wrapping_mul(b), { const HAS_TILES: bool = true; });
rings!(u8, u16, u64; rounds: false, |a, b| a.wrapping_add(b), a.wrapping_mul(b));
rings!(f64; rounds: true, |a, b| a + b, a * b, {
    const HAS_TILES: bool = true;

    #[inline(always)]
    fn times_plus(self, factor: Self, term: Self) -> Self {
        self.mul_add(factor, term)
    }
});
rings!(f32, Complex32, Complex64; rounds: true, |a, b| a + b, a * b);
rings!(Truth; rounds: false, |a, b| Truth(a.0 | b.0), Truth(a.0 & b.0));

/// The most products in a block, which are added one after another.
const DEPTH: usize = 64;

/// Keeps a long sum of blocks accurate. Like the digits of a counter, each level is emptied into
/// the next after [`RADIX`](Self::RADIX) additions, so that every addition is of like sizes.
struct Cascade<'a, T> {
    /// The levels above the sums themselves, each as long as those.
    levels: &'a mut [T],
    blocks: usize,
}

impl<'a, T: Ring> Cascade<'a, T> {
    const RADIX: usize = 16;

    /// How many levels a sum of so many blocks needs above itself.
    fn levels(blocks: usize) -> usize {
        if T::ROUNDS { blocks.max(1).ilog(Self::RADIX) as usize } else { 0 }
    }

    fn new(levels: &'a mut [T]) -> Self {
        levels.fill(T::zeroed());
        Self { levels, blocks: 0 }
    }

    /// To be called after each block that was added to `sums`.
    fn carry(&mut self, sums: &mut [T]) {
        if const { T::ROUNDS } {
            self.blocks += 1;
            let (mut below, mut count) = (sums, self.blocks);
            let mut levels = self.levels.chunks_mut(below.len());
            while count.is_multiple_of(Self::RADIX)
                && let Some(level) = levels.next()
            {
                Self::empty_into(level, below);
                (below, count) = (level, count / Self::RADIX);
            }
        }
    }

    /// Completes `sums`, and starts anew.
    fn collect(&mut self, sums: &mut [T]) {
        if const { T::ROUNDS } {
            self.levels.chunks_mut(sums.len()).for_each(|level| Self::empty_into(sums, level));
            self.blocks = 0;
        }
    }

    #[inline(never)]
    fn empty_into(sums: &mut [T], terms: &mut [T]) {
        sums.iter_mut().zip(&*terms).for_each(|(sum, &term)| *sum = sum.plus(term));
        terms.fill(T::zeroed());
    }
}

/// Evaluates `$call` with `$T` as the [`Ring`] of `$element`. Signs do not matter to wrapping.
macro_rules! with_ring {
    ($element:expr, $T:ident => $call:expr) => {
        with_ring!(@ $element, $T, $call; Bool => Truth, I8 | U8 => u8, I16 | U16 => u16,
            I32 | U32 => u32, I64 | U64 => u64, F32 => f32, F64 => f64, C64 => Complex32,
            C128 => Complex64)
    };
    (@ $element:expr, $T:ident, $call:expr; $($($variant:ident)|+ => $rust:ty),+) => {
        match $element {
            $($(ElementType::$variant)|+ => {
                type $T = $rust;
                $call
            })+
            other => panic!("{other} has no arithmetic of its own"),
        }
    };
}

/// Writes a batch of products to `out`. Panics if a slice is too short or not aligned.
pub fn contract(
    isa: Isa,
    pool: &Pool,
    element: ElementType,
    sizes: &Batched,
    [left, right]: [&[u8]; 2],
    out: &mut [u8],
) {
    if sizes.depth == 0 || out.is_empty() {
        return out.fill(0);
    }
    // With few rows, spelling out the right operand would take longer than the product.
    match element {
        ElementType::C64 if sizes.rows >= TILE_ROWS => {
            return contract_by_parts::<f32>(isa, pool, sizes, [left, right], out);
        }
        ElementType::C128 if sizes.rows >= TILE_ROWS => {
            return contract_by_parts::<f64>(isa, pool, sizes, [left, right], out);
        }
        _ => {}
    }
    with_ring!(element, T => {
        contract_as::<T>(isa, pool, sizes, [cast_slice(left), cast_slice(right)], cast_slice_mut(out));
    });
}

/// Complex products as real ones of twice the depth and width, in which an element of the right
/// operand is the matrix `[[re, im], [-im, re]]`. The same four products are formed.
fn contract_by_parts<T: Pod + Neg<Output = T>>(
    isa: Isa,
    pool: &Pool,
    sizes: &Batched,
    operands: [&[u8]; 2],
    out: &mut [u8],
) {
    /// About how many elements are spelt out at a time, if the products are small.
    const GROUP: usize = 1 << 14;
    let Batched { rows, depth, columns, .. } = *sizes;
    let [left, right] = operands.map(cast_slice::<u8, [T; 2]>);
    let is_dense = sizes.left == [depth, 1] && sizes.count() == 1;
    let (left_len, right_len) = (if is_dense { 0 } else { rows * depth }, 2 * depth * columns);
    let (group, bytes) =
        ((GROUP / (left_len + right_len)).max(1), rows * columns * size_of::<[T; 2]>());
    for (first, out) in (0..).step_by(group).zip(out.chunks_mut(group * bytes)) {
        let count = out.len() / bytes;
        with_scratch(count * (left_len + right_len), |scratch: &mut [[T; 2]]| {
            let (lefts, rights) = scratch.split_at_mut(count * left_len);
            for (row, to) in lefts.chunks_exact_mut(depth).enumerate() {
                let left = sizes.left_of(left, first + row / rows);
                to.iter_mut().enumerate().for_each(|(at, to)| *to = left.at(row % rows, at));
            }
            for (row, to) in rights.chunks_exact_mut(2 * columns).enumerate() {
                let right = sizes.right_of(right, first + row / depth);
                for column in 0..columns {
                    let [re, im] = right.at(row % depth, column);
                    (to[column], to[columns + column]) = ([re, im], [-im, re]);
                }
            }
            let real = Batched {
                batch: [(count, [2 * left_len, 2 * right_len])].into_iter().collect(),
                rows,
                depth: 2 * depth,
                columns: 2 * columns,
                left: [2 * depth, 1],
                right: [2 * columns, 1],
            };
            let parts = [if is_dense { left } else { lefts }, rights].map(cast_slice::<_, u8>);
            if size_of::<T>() == size_of::<f32>() {
                real.multiply(
                    isa,
                    pool,
                    parts.map(cast_slice),
                    cast_slice_mut(out),
                    &Epilogue::default(),
                );
            } else {
                contract_as::<f64>(isa, pool, &real, parts.map(cast_slice), cast_slice_mut(out));
            }
        });
    }
}

/// Writes a convolution to `out`. Panics if a slice is too short or not aligned.
pub fn convolve(
    isa: Isa,
    pool: &Pool,
    element: ElementType,
    geometry: &Geometry,
    [input, filter]: [&[u8]; 2],
    out: &mut [u8],
) {
    if input.is_empty() || filter.is_empty() || out.is_empty() {
        return out.fill(0);
    }
    with_ring!(element, T => {
        let operands = [cast_slice(input), cast_slice(filter)];
        convolve_as::<T>(isa, pool, geometry, operands, cast_slice_mut(out));
    });
}

/// How many of `count` items, which take `cycles` each, go to one thread.
fn items_per_thread(pool: &Pool, count: usize, cycles: usize) -> usize {
    count.div_ceil(pool.threads()).max(PARALLEL_CYCLES / cycles.max(1))
}

fn contract_as<T: Ring>(
    isa: Isa,
    pool: &Pool,
    sizes: &Batched,
    [left, right]: [&[T]; 2],
    out: &mut [T],
) {
    let Batched { rows, depth, columns, .. } = *sizes;
    let each = items_per_thread(pool, out.len() / columns, depth * columns);
    pool.chunks(out, each * columns, |part, mut out| {
        let mut row = part * each;
        while !out.is_empty() {
            let (index, first) = (row / rows, row % rows);
            let count = (rows - first).min(out.len() / columns);
            let sums;
            (sums, out) = out.split_at_mut(count * columns);
            let left = sizes.left_of(left, index).block(first..first + count, 0..depth);
            let right = sizes.right_of(right, index);
            // The choice does not depend on the threads, and so neither does the rounding.
            if const { T::HAS_TILES } && isa != Isa::SCALAR && rows >= TILE_ROWS {
                multiply_by_tiles(isa, left, right, sums);
            } else {
                multiply(isa, left, right, sums);
            }
            row += count;
        }
    });
}

/// Goes through `right` in dense blocks that stay in the cache.
fn multiply<T: Ring>(isa: Isa, left: Matrix<'_, T>, right: Matrix<'_, T>, out: &mut [T]) {
    let (width, columns) = (512 / size_of::<T>(), right.columns);
    out.fill(T::zeroed());
    let levels_len = Cascade::<T>::levels(right.rows.div_ceil(DEPTH)) * out.len();
    with_scratch(DEPTH * (width + 1) + levels_len, |scratch: &mut [T]| {
        let (factors, rest) = scratch.split_at_mut(DEPTH);
        let (block, levels) = rest.split_at_mut(DEPTH * width);
        let mut cascade = Cascade::new(levels);
        for top in (0..right.rows).step_by(DEPTH) {
            let factors = &mut factors[..DEPTH.min(right.rows - top)];
            for first in (0..columns).step_by(width) {
                let width = width.min(columns - first);
                for (row, to) in (top..top + factors.len()).zip(block.chunks_exact_mut(width)) {
                    (first..).zip(to).for_each(|(column, to)| *to = right.at(row, column));
                }
                for (row, sums) in out.chunks_exact_mut(columns).enumerate() {
                    (top..).zip(&mut *factors).for_each(|(at, to)| *to = left.at(row, at));
                    add_rows(isa, &mut sums[first..][..width], factors, block, width);
                }
            }
            cascade.carry(out);
        }
        cascade.collect(out);
    });
}

/// The rows of a microkernel's tile, whose columns take two vectors.
const TILE_ROWS: usize = 6;

/// Packs a block of `right` into panels, and takes a few rows of `left` at a time across them.
fn multiply_by_tiles<T: Ring>(isa: Isa, left: Matrix<'_, T>, right: Matrix<'_, T>, out: &mut [T]) {
    const PANELS: usize = 32;
    let (width, columns) = (2 * isa.lanes() * size_of::<f32>() / size_of::<T>(), right.columns);
    out.fill(T::zeroed());
    let levels_len = Cascade::<T>::levels(right.rows.div_ceil(DEPTH)) * out.len();
    with_scratch(DEPTH * width * PANELS + levels_len, |scratch: &mut [T]| {
        let (block, levels) = scratch.split_at_mut(DEPTH * width * PANELS);
        let (mut cascade, mut factors) = (Cascade::new(levels), [[T::zeroed(); TILE_ROWS]; DEPTH]);
        for top in (0..right.rows).step_by(DEPTH) {
            let factors = &mut factors[..DEPTH.min(right.rows - top)];
            for first in (0..columns).step_by(width * PANELS) {
                let starts = (first..columns).step_by(width).take(PANELS);
                for (start, panel) in starts.clone().zip(block.chunks_exact_mut(DEPTH * width)) {
                    for (row, to) in (top..top + factors.len()).zip(panel.chunks_exact_mut(width)) {
                        let (to, padding) = to.split_at_mut(width.min(columns - start));
                        (start..).zip(to).for_each(|(column, to)| *to = right.at(row, column));
                        padding.fill(T::zeroed());
                    }
                }
                for (upper, out) in
                    (0..).step_by(TILE_ROWS).zip(out.chunks_mut(TILE_ROWS * columns))
                {
                    for row in 0..TILE_ROWS.min(left.rows - upper) {
                        (top..)
                            .zip(&mut *factors)
                            .for_each(|(at, to)| to[row] = left.at(upper + row, at));
                    }
                    for (start, panel) in starts.clone().zip(block.chunks_exact(DEPTH * width)) {
                        add_tile(
                            isa,
                            factors,
                            panel,
                            &mut out[start..],
                            [columns, width.min(columns - start)],
                        );
                    }
                }
            }
            cascade.carry(out);
        }
        cascade.collect(out);
    });
}

/// Adds the product of `factors` and `panel` to the first `count` elements of the rows in `out`,
/// which are `stride` apart.
#[inline(never)]
fn add_tile<T: Ring>(
    isa: Isa,
    factors: &[[T; TILE_ROWS]],
    panel: &[T],
    out: &mut [T],
    sizes: [usize; 2],
) {
    #[inline(always)]
    fn add<T: Ring, const WIDTH: usize>(
        factors: &[[T; TILE_ROWS]],
        panel: &[T],
        out: &mut [T],
        [stride, count]: [usize; 2],
    ) {
        let mut tile = [[T::zeroed(); WIDTH]; TILE_ROWS];
        let panel = panel.as_chunks::<WIDTH>().0;
        for (step, factors) in factors.iter().enumerate() {
            // The compiler would otherwise vectorise sums of integers along their terms.
            let terms = &panel[opaque(step)];
            // Spelt out for each row, so that the tile stays in registers.
            macro_rules! rows {
                ($($row:literal)+) => {$(
                    for column in 0..WIDTH {
                        tile[$row][column] = factors[$row].times_plus(terms[column], tile[$row][column]);
                    }
                )+};
            }
            rows!(0 1 2 3 4 5);
        }
        for (out, sums) in out.chunks_mut(stride).zip(tile) {
            match out.first_chunk_mut::<WIDTH>().filter(|_| count == WIDTH) {
                Some(out) => *out = std::array::from_fn(|column| out[column].plus(sums[column])),
                None => {
                    out[..count].iter_mut().zip(sums).for_each(|(out, sum)| *out = out.plus(sum))
                }
            }
        }
    }
    with_fma!(isa, simd => match lanes_of(simd) * 2 * size_of::<f32>() / size_of::<T>() {
        4 => add::<T, 4>(factors, panel, out, sizes),
        8 => add::<T, 8>(factors, panel, out, sizes),
        16 => add::<T, 16>(factors, panel, out, sizes),
        _ => add::<T, 32>(factors, panel, out, sizes),
    });
}

#[inline(always)]
fn lanes_of<S: Vectors>(_: S) -> usize {
    S::LANES
}

/// Adds each of `rows`, which are `stride` apart, times its factor to `sums`.
#[inline(never)]
fn add_rows<T: Ring>(isa: Isa, sums: &mut [T], factors: &[T], rows: &[T], stride: usize) {
    /// Does as many groups of `HELD` columns from `first` on as fit, and gives where they end.
    #[inline(always)]
    fn add<T: Ring, const HELD: usize>(
        (sums, factors, rows, stride): (&mut [T], &[T], &[T], usize),
        first: usize,
    ) -> usize {
        let blocks = sums[first..].as_chunks_mut::<HELD>().0;
        for (index, block) in blocks.iter_mut().enumerate() {
            let mut held = [T::zeroed(); HELD];
            for (row, &factor) in factors.iter().enumerate() {
                // The compiler would otherwise vectorise few sums of integers along their terms.
                let row = if HELD == 8 { opaque(row) } else { row };
                let row = &rows[row * stride + first + index * HELD..][..HELD];
                held.iter_mut().zip(row).for_each(|(sum, &x)| *sum = sum.plus(factor.times(x)));
            }
            block.iter_mut().zip(held).for_each(|(sum, more)| *sum = sum.plus(more));
        }
        first + blocks.len() * HELD
    }
    autovectorised!(isa, {
        let first = add::<T, 32>((sums, factors, rows, stride), 0);
        let first = add::<T, 8>((sums, factors, rows, stride), first);
        for (column, sum) in (first..).zip(&mut sums[first..]) {
            let terms =
                factors.iter().enumerate().map(|(row, a)| a.times(rows[row * stride + column]));
            *sum = sum.plus(terms.fold(T::zeroed(), T::plus));
        }
    });
}
