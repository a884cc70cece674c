//! Narrow weights in the order in which a tile reads them.

use std::ops::Range;

use bytemuck::{cast_slice, cast_slice_mut};
use fearless_simd::prelude::*;

use super::arithmetic::Arithmetic;
use crate::gemm::{Matrix, panel_width};
use crate::vector::Vectors;
use crate::{Buffer, Isa, Pool, Slab, autovectorised, with_simd};

/// How a product's operands are stored and multiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    /// Bytes times signed bytes, summed in `i32`.
    Int8,
    /// `bf16` times `bf16`, summed in `f32`. It needs an instruction set that [has it](Isa::multiplies_bf16).
    Bf16,
    /// `f32` times weights of `bf16`.
    WidenedBf16,
    /// `f32` times weights of signed bytes.
    WidenedI8,
    /// `f32` times weights of signed halves of bytes.
    WidenedI4,
}

impl Format {
    /// Whether the weights become `f32` on their way to the arithmetic.
    pub fn is_widened(self) -> bool {
        !matches!(self, Self::Int8 | Self::Bf16)
    }

    /// The bits of a weight.
    pub fn bits(self) -> usize {
        match self {
            Self::Bf16 | Self::WidenedBf16 => 16,
            Self::Int8 | Self::WidenedI8 => 8,
            Self::WidenedI4 => 4,
        }
    }

    pub(super) fn per_word(self) -> usize {
        32 / self.bits()
    }

    /// A word for the profile.
    pub fn name(self) -> &'static str {
        match self {
            Self::Int8 => "int8",
            Self::Bf16 => "bf16",
            Self::WidenedBf16 => "bf16-weight",
            Self::WidenedI8 => "int8-weight",
            Self::WidenedI4 => "int4-weight",
        }
    }
}

/// A right operand that is to be packed.
#[derive(Clone, Copy)]
pub enum Weights<'a> {
    /// Integers. For four bits, each must lie from -8 to 7.
    I8(Matrix<'a, i8>),
    /// The bits of `bf16`.
    Bf16(Matrix<'a, u16>),
    /// Floats that are to be rounded to `bf16`.
    F32(Matrix<'a>),
}

/// What the integers of quantized weights are multiplied by.
#[derive(Clone, Copy)]
pub struct Scales<'a> {
    /// One row for each block of consecutive rows of the weights.
    pub values: Matrix<'a>,
    /// The rows in a block. If there are several, it is a multiple of 8 and the format is widened.
    pub block: usize,
}

/// Narrow weights in panels of a few vectors' width, one after another.
pub struct Panels {
    pub(crate) isa: Isa,
    pub(super) format: Format,
    pub(super) arithmetic: Arithmetic,
    pub(crate) rows: usize,
    pub(crate) columns: usize,
    pub(crate) width: usize,
    words: Buffer,
    /// The sum of each column, for the zero point of a left operand of integers.
    pub(super) sums: Vec<i32>,
    /// For each panel, a row of factors for each block. Empty if there are none.
    scales: Vec<f32>,
    pub(super) block: usize,
}

impl Panels {
    /// Packs `weights`. Panics unless they and the scales suit the format.
    pub fn new(
        isa: Isa,
        pool: &Pool,
        format: Format,
        weights: Weights<'_>,
        scales: Option<Scales<'_>>,
        slab: Option<&Slab>,
    ) -> Self {
        let (rows, columns) = match weights {
            Weights::I8(it) if format.bits() <= 8 => (it.rows, it.columns),
            Weights::Bf16(it) if format.bits() == 16 => (it.rows, it.columns),
            Weights::F32(it) if format.bits() == 16 => (it.rows, it.columns),
            _ => panic!("the weights do not suit the format"),
        };
        let arithmetic = Arithmetic::new(isa, format);
        let width = arithmetic.panel_width(panel_width(isa, columns) / isa.lanes()) * isa.lanes();
        let block = scales.map_or(rows, |it| it.block);
        assert!(
            block == rows
                || format.is_widened()
                    && block > 0
                    && block.is_multiple_of(8)
                    && rows.is_multiple_of(block)
        );
        let (words, sums, factors) = (Buffer::zeroed(0), Vec::new(), Vec::new());
        let mut panels = Self {
            isa,
            format,
            arithmetic,
            rows,
            columns,
            width,
            words,
            sums,
            scales: factors,
            block,
        };
        let padded = columns.checked_next_multiple_of(panels.unit()).expect("too many columns");
        let mut words = Buffer::for_weights(panels.words(), padded, slab);
        let pool = if rows * columns < 1 << 17 { &Pool::SERIAL } else { pool };
        pool.chunks(words.as_mut_slice(), panels.words() * width, |index, panel: &mut [u32]| {
            let own = index * width..columns.min((index + 1) * width);
            autovectorised!(
                isa,
                match weights {
                    Weights::I8(it) if format == Format::WidenedI8 =>
                        panels.lay_out(it.block(0..rows, own), cast_slice_mut(panel)),
                    Weights::I8(it) =>
                        panels.interleave(it.block(0..rows, own), panel, |it| u32::from(it as u8)),
                    Weights::Bf16(it) =>
                        panels.interleave(it.block(0..rows, own), panel, u32::from),
                    Weights::F32(it) => panels
                        .interleave(it.block(0..rows, own), panel, |it| super::left::to_bf16(it)
                            .into()),
                }
            );
        });
        panels.words = words;
        if format == Format::Int8 {
            panels.sums = panels.column_sums(padded);
        }
        if let Some(Scales { values, .. }) = scales {
            assert!(
                values.columns == columns && values.rows == panels.blocks(),
                "a weight has no scale"
            );
            let each = (0..columns)
                .step_by(width)
                .flat_map(|first| (0..values.rows).map(move |block| (first, block)));
            let row = |(first, block)| {
                (first..first + width)
                    .map(move |at| if at < columns { values.at(block, at) } else { 0.0 })
            };
            panels.scales = each.flat_map(row).collect();
        }
        panels
    }

    /// The last panel is filled up with zeros to a multiple of this many columns.
    fn unit(&self) -> usize {
        if self.format.is_widened() { self.width } else { self.isa.lanes() }
    }

    /// The words in a column.
    pub(super) fn words(&self) -> usize {
        self.rows.div_ceil(self.format.per_word())
    }

    /// The bytes of an element of the left operand, as a tile reads it.
    pub(crate) fn left_size(&self) -> usize {
        match self.format {
            Format::Int8 => 1 + usize::from(self.arithmetic.takes_halves()),
            Format::Bf16 => 2,
            _ => 4,
        }
    }

    /// The bits below the weight of `row` in its word.
    fn shift(&self, row: usize) -> usize {
        let place = row % self.format.per_word();
        self.format.bits()
            * if self.arithmetic.takes_halves() { [0, 2, 1, 3][place] } else { place }
    }

    /// Where a weight is among the bytes of a panel of [`Format::WidenedI8`]. Its vectors hold their rows one
    /// after another, since one instruction loads and widens consecutive bytes.
    #[inline(always)]
    fn byte(&self, lanes: usize, row: usize, column: usize) -> usize {
        4 * (row / 4 * self.width + column - column % lanes) + row % 4 * lanes + column % lanes
    }

    /// The bytes of a row of the left operand, as a tile reads it.
    pub(super) fn left_bytes(&self) -> usize {
        self.words() * self.format.per_word() * self.left_size()
    }

    pub(super) fn blocks(&self) -> usize {
        self.rows.checked_div(self.block).unwrap_or(1)
    }

    /// The words across the panel that starts at `column`.
    pub(super) fn stride(&self, column: usize) -> usize {
        self.width.min(self.columns - column).next_multiple_of(self.unit())
    }

    /// The panel that starts at `column`.
    pub(super) fn panel(&self, column: usize) -> &[u32] {
        &self.words.as_slice()[column * self.words()..][..self.words() * self.stride(column)]
    }

    /// The factors of that panel, in a row of `width` for each block.
    pub(super) fn scales(&self, column: usize) -> Option<&[f32]> {
        self.scales.get(column * self.blocks()..(column + self.width) * self.blocks())
    }

    fn column_sums(&self, padded: usize) -> Vec<i32> {
        let mut sums = vec![0_i32; padded];
        for (index, sums) in sums.chunks_mut(self.width).enumerate() {
            autovectorised!(
                self.isa,
                for row in self.panel(index * self.width).chunks_exact(sums.len()) {
                    for (sum, &word) in sums.iter_mut().zip(row) {
                        let word = word as i32;
                        *sum = sum.wrapping_add(
                            (word << 24 >> 24)
                                + (word << 16 >> 24)
                                + (word << 8 >> 24)
                                + (word >> 24),
                        );
                    }
                }
            );
        }
        sums
    }

    /// How the weights are stored.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        self.words.len() + size_of_val(&self.sums[..]) + size_of_val(&self.scales[..])
    }

    /// Writes the integers as bytes, or the bits of the `bf16`, to rows that are `stride` elements apart.
    pub fn unpack(&self, out: &mut [u8], stride: usize) {
        let (bits, per_word) = (self.format.bits(), self.format.per_word());
        for first in (0..self.columns).step_by(self.width) {
            let (panel, len) = (self.panel(first), self.width.min(self.columns - first));
            for row in 0..self.rows {
                if self.format == Format::WidenedI8 {
                    let bytes: &[u8] = cast_slice(panel);
                    for (at, out) in out[row * stride + first..][..len].iter_mut().enumerate() {
                        *out = bytes[self.byte(self.isa.lanes(), row, at)];
                    }
                    continue;
                }
                let words = &panel[row / per_word * self.stride(first)..][..len];
                for (at, &word) in (row * stride + first..).zip(words) {
                    let weight = (word as i32) << (32 - bits - self.shift(row)) >> (32 - bits);
                    match bits {
                        16 => out[2 * at..][..2].copy_from_slice(&(weight as i16).to_ne_bytes()),
                        _ => out[at] = weight as u8,
                    }
                }
            }
        }
    }

    /// Writes a block of the weights, times their scales, as panels of `f32`. `columns` starts at a panel.
    pub(crate) fn widen(&self, rows: Range<usize>, columns: Range<usize>, out: &mut [f32]) {
        for (first, out) in
            columns.clone().step_by(self.width).zip(out.chunks_mut(rows.len() * self.width))
        {
            let stride = self.width.min(columns.end - first).next_multiple_of(self.isa.lanes());
            with_simd!(self.isa, simd => self.widen_panel(simd, first, rows.clone(), out, stride));
        }
    }

    #[inline(always)]
    fn widen_panel<S: Vectors>(
        &self,
        simd: S,
        first: usize,
        rows: Range<usize>,
        out: &mut [f32],
        stride: usize,
    ) {
        let (panel, scales, bits) =
            (self.panel(first), self.scales(first), self.format.bits() as u32);
        let shift = self.format.per_word().ilog2();
        let (mut block, mut in_block) = (rows.start / self.block, rows.start % self.block);
        for (row, out) in rows.zip(out.chunks_exact_mut(stride)) {
            let words: &[i32] = cast_slice(&panel[(row >> shift) * self.width..][..stride]);
            let up = 32 - bits * (row as u32 % (1 << shift) + 1);
            let factors = scales.map(|all| &all[block * self.width..][..stride]);
            for (at, out) in (0..stride).step_by(S::LANES).zip(out.chunks_exact_mut(S::LANES)) {
                let own = &words[at..at + S::LANES];
                let weights = match bits {
                    // SAFETY: the vector has the bytes of four rows.
                    8 => unsafe {
                        simd.load_bytes(own.as_ptr().cast::<i8>().add(row % 4 * S::LANES))
                    },
                    _ => S::i32s::from_slice(simd, own) << up >> (32 - bits),
                };
                let mut values: S::f32s =
                    if bits == 16 { (weights << 16).bitcast() } else { weights.to_float() };
                if let Some(factors) = factors {
                    values *= S::f32s::from_slice(simd, &factors[at..at + S::LANES]);
                }
                values.store_slice(out);
            }
            (block, in_block) =
                if in_block + 1 == self.block { (block + 1, 0) } else { (block, in_block + 1) };
        }
    }

    /// Fills a panel of [`Format::WidenedI8`] with `matrix`.
    #[inline(always)]
    fn lay_out(&self, matrix: Matrix<'_, i8>, panel: &mut [i8]) {
        let lanes = self.isa.lanes();
        for first in (0..matrix.columns).step_by(lanes) {
            let count = lanes.min(matrix.columns - first);
            for row in 0..matrix.rows {
                let own = &mut panel[self.byte(lanes, row, first)..][..count];
                match matrix.column_stride {
                    1 => own.copy_from_slice(&matrix.row(row)[first..][..count]),
                    _ => own
                        .iter_mut()
                        .zip(first..)
                        .for_each(|(byte, at)| *byte = matrix.at(row, at)),
                }
            }
        }
    }

    /// Fills a panel of zeros of any other format with `matrix`.
    #[inline(always)]
    fn interleave<T: Copy>(
        &self,
        matrix: Matrix<'_, T>,
        panel: &mut [u32],
        bits_of: impl Fn(T) -> u32,
    ) {
        let (mask, stride) = ((1 << self.format.bits()) - 1, panel.len() / self.words());
        for row in 0..matrix.rows {
            let words = &mut panel[row / self.format.per_word() * stride..][..matrix.columns];
            let shift = self.shift(row);
            let add = |word: &mut u32, weight: T| *word |= (bits_of(weight) & mask) << shift;
            match matrix.column_stride {
                1 => words.iter_mut().zip(matrix.row(row)).for_each(|(word, &it)| add(word, it)),
                _ => words
                    .iter_mut()
                    .enumerate()
                    .for_each(|(at, word)| add(word, matrix.at(row, at))),
            }
        }
    }
}
