//! Products whose right operand is narrower than `f32`.
//!
//! A panel is made of 32-bit words, each of which holds several consecutive rows of one column. So
//! it has the geometry of a panel of `f32`, and only the arithmetic on a word differs.
//!
//! Sums of integers are exact. What follows them is never fused into a multiply-add, so it gives the
//! same bits at every instruction set.

mod arithmetic;
mod left;
mod output;
mod panels;
mod tile;

use std::ops::Range;
use std::sync::Arc;

use smallvec::SmallVec;

pub use self::left::{Activations, Coding, Quantizer, Rounding};
pub use self::panels::{Format, Panels, Scales, Weights};
use self::tile::Tile;
use super::blocks::{share_result, split_evenly};
use super::{Left, Product, Right, activate_block, check_output};
use crate::vector::SharedOutput;
use crate::{Caches, Epilogue, Pool, with_scratch};

/// Up to this many rows, weights are widened in registers. For more, a block at a time is.
const THIN: usize = 4;

/// The most rows that are read or converted at a time.
const MOST_ROWS: usize = 252;

/// Packed narrow weights, as one layer uses them.
#[derive(Clone)]
pub struct Narrow {
    /// The weights, which layers share.
    pub panels: Arc<Panels>,
    /// What the left operand of [`Format::Int8`] stands for.
    pub coding: Coding,
    /// For each column, what is added to a sum of integers.
    pub offsets: Option<Vec<i32>>,
    /// Whether the result holds the bits of the sums of integers, and has no epilogue.
    pub gives_integers: bool,
    /// A factor for each column's sums.
    pub scale: Option<Vec<f32>>,
}

impl Narrow {
    /// The weights with no scale and no offsets, for a left operand of signed bytes.
    pub fn new(panels: Arc<Panels>) -> Self {
        Self {
            panels,
            coding: Coding::default(),
            offsets: None,
            gives_integers: false,
            scale: None,
        }
    }

    /// Writes the product of `rows` rows of `left`, which are `stride` apart, and these weights. The sums of each
    /// row are multiplied by its `row_scale`. Panics if a slice is too short, or `left` does not suit the format.
    pub fn multiply(
        &self,
        pool: &Pool,
        (left, rows, stride): (Activations<'_>, usize, usize),
        row_scale: Option<&[f32]>,
        out: &mut [f32],
        epilogue: &Epilogue<'_>,
    ) {
        let left =
            Left { data: left, rows: &[(rows, stride)], segments: &[0], depth: self.panels.rows };
        NarrowProduct { left, right: self, row_scale, out_stride: self.panels.columns, epilogue }
            .run(pool, 0..rows, out);
    }
}

/// The counterpart of [`Product`].
#[derive(Clone, Copy)]
pub(crate) struct NarrowProduct<'a> {
    pub left: Left<'a, Activations<'a>>,
    pub right: &'a Narrow,
    /// A factor for each row that is computed.
    pub row_scale: Option<&'a [f32]>,
    pub out_stride: usize,
    pub epilogue: &'a Epilogue<'a>,
}

impl NarrowProduct<'_> {
    /// As [`Product::run`].
    pub fn run(&self, pool: &Pool, rows: Range<usize>, out: &mut [f32]) {
        let Self { left, right, out_stride, epilogue, .. } = *self;
        let panels = &*right.panels;
        if rows.is_empty() || panels.columns == 0 {
            return;
        }
        if panels.format.is_widened() && (rows.len() > THIN || panels.rows > 1 << 14) {
            let (Activations::F32(data), None) = (left.data, self.row_scale) else {
                panic!("only floats meet widened weights")
            };
            let product = Product {
                isa: panels.isa,
                left: left.with(data),
                right: Right::Widened(right),
                out_stride,
                epilogue,
            };
            return product.run(pool, rows, out);
        }
        left.check(left.data.len(), &rows, panels.rows);
        check_output(out, out_stride, (rows.len(), panels.columns), epilogue);
        let lengths = [right.scale.as_ref().map(Vec::len), right.offsets.as_ref().map(Vec::len)];
        assert!(
            lengths.iter().flatten().all(|&len| len >= panels.columns),
            "a column has no scale"
        );
        assert!(self.row_scale.is_none_or(|it| it.len() >= rows.len()), "a row has no scale");
        let (out, tile) =
            (SharedOutput::new(out), [panels.arithmetic.height(panels.width), panels.width]);
        let cycles =
            rows.len().max(4) * panels.columns.div_ceil(panels.isa.lanes()) * (panels.words() + 8)
                / 2;
        share_result(pool, [rows.len(), panels.columns], tile, cycles, false, &|part, columns| {
            self.part(rows.start, part, columns, out);
        });
    }

    /// Computes one thread's block of the result. Its `rows` count from the row `first` of the left operand.
    fn part(&self, first: usize, rows: Range<usize>, columns: Range<usize>, out: SharedOutput) {
        let (left, panels) = (self.left, &*self.right.panels);
        let (Caches { l1, l2, .. }, height) =
            (Caches::get(), panels.arithmetic.height(panels.width));
        let (size, row_bytes) = (panels.left_size(), panels.left_bytes());
        let stays = panels.words() * columns.len() * 4 <= l2 / 2;
        let most = match stays {
            true => (l1 / 4 / row_bytes.max(1)).clamp(2 * height, 48),
            false => (l2 / 2 / row_bytes.max(1)).clamp(height, MOST_ROWS),
        };
        let in_place =
            left.data.size() == size && left.depth.is_multiple_of(panels.format.per_word());
        let segments: SmallVec<[usize; 16]> = match in_place {
            true => left.segments.iter().map(|start| start * size).collect(),
            false => SmallVec::from_slice(&[0]),
        };
        let copy_len = if in_place { 0 } else { (most + height).min(rows.len()) * row_bytes };
        with_scratch(copy_len.div_ceil(4), |copy: &mut [u32]| {
            let (copy, mut starts) =
                (bytemuck::cast_slice_mut(copy), SmallVec::<[usize; 256]>::new());
            for rows in split_evenly(rows, most, height) {
                starts.resize(rows.len(), 0);
                left.locate(first + rows.start, &mut starts);
                let (source, source_size) = (left.data.bytes().as_ptr(), left.data.size());
                let span = starts[starts.len() - 1].saturating_sub(starts[0]) * source_size;
                let next_rows = source.wrapping_add(
                    (starts[0] + left.segments[left.segments.len() - 1]) * source_size + span,
                );
                let data = if in_place {
                    starts.iter_mut().for_each(|start| *start *= size);
                    source
                } else {
                    left::gather(self.right, left, &starts, copy);
                    starts.iter_mut().enumerate().for_each(|(row, start)| *start = row * row_bytes);
                    copy.as_ptr()
                };
                let (count, words) =
                    (columns.len().div_ceil(panels.width), panels.words() / segments.len());
                for (index, column) in columns.clone().step_by(panels.width).enumerate() {
                    let panel = panels.panel(column);
                    // While it computes, it asks for whatever comes from memory next.
                    let ahead = match stays {
                        true => (next_rows.wrapping_add(index * span / count), span / count),
                        false => (panel.as_ptr_range().end.cast(), size_of_val(panel)),
                    };
                    let tile = Tile::new(
                        self.right,
                        column,
                        &segments,
                        words,
                        ahead,
                        rows.len().div_ceil(height),
                    );
                    // SAFETY: `run` checked the left operand and the output, and the block is this thread's alone.
                    unsafe { output::sweep(self, tile, (data, &starts), rows.start, column, out) };
                }
                // SAFETY: as above.
                unsafe {
                    activate_block(self.epilogue, out, self.out_stride, rows, columns.clone())
                };
            }
        });
    }
}
