//! The left operand of a narrow product, which is rounded or quantized on its way if it holds floats.

use bytemuck::{cast_slice, cast_slice_mut};

use super::{Format, Narrow};
use crate::gemm::Left;
use crate::{Isa, autovectorised, with_simd};

/// The elements of a left operand.
#[derive(Clone, Copy, Debug)]
pub enum Activations<'a> {
    /// Floats, which suit every format.
    F32(&'a [f32]),
    /// The bits of `bf16` for [`Format::Bf16`], or integers that have been widened for [`Format::Int8`].
    Halves(&'a [u16]),
    /// Integers, for [`Format::Int8`].
    Bytes(&'a [u8]),
}

impl<'a> Activations<'a> {
    /// `bytes` as elements of this `size`.
    pub fn of_size(size: usize, bytes: &'a [u8]) -> Self {
        match size {
            4 => Self::F32(cast_slice(bytes)),
            2 => Self::Halves(cast_slice(bytes)),
            _ => Self::Bytes(bytes),
        }
    }

    /// The bytes of one element.
    pub(crate) fn size(self) -> usize {
        match self {
            Self::F32(_) => 4,
            Self::Halves(_) => 2,
            Self::Bytes(_) => 1,
        }
    }

    pub(crate) fn bytes(self) -> &'a [u8] {
        match self {
            Self::F32(values) => cast_slice(values),
            Self::Halves(values) => cast_slice(values),
            Self::Bytes(values) => values,
        }
    }

    pub(crate) fn len(self) -> usize {
        self.bytes().len() / self.size()
    }

    /// `len` elements from `start`.
    #[inline]
    pub(crate) fn part(self, start: usize, len: usize) -> Self {
        match self {
            Self::F32(values) => Self::F32(&values[start..][..len]),
            Self::Halves(values) => Self::Halves(&values[start..][..len]),
            Self::Bytes(values) => Self::Bytes(&values[start..][..len]),
        }
    }

    /// Panics unless they are `f32`.
    pub(crate) fn floats(self) -> &'a [f32] {
        let Self::F32(values) = self else { panic!("the elements are not `f32`") };
        values
    }
}

/// What the bytes of a left operand stand for: each is its integer less `zero`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Coding {
    /// Whether the bytes are `u8`.
    pub is_unsigned: bool,
    /// The zero point, which a byte can hold.
    pub zero: i32,
    /// How floats become such bytes.
    pub quantizer: Option<Quantizer>,
}

/// `clamp(round(x * factor + before) + after)`, with 0 for NaN. Each step rounds as it would alone.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Quantizer {
    pub factor: f32,
    /// Whether `factor` is a divisor instead.
    pub divides: bool,
    pub before: f32,
    pub rounding: Rounding,
    pub after: f32,
    /// The least and the greatest result, which a byte can hold.
    pub limits: [i32; 2],
}

/// How a float becomes an integer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rounding {
    /// To the nearest, and halves to the even one.
    Even,
    /// To the nearest, and halves away from zero.
    Away,
    /// Down.
    Floor,
}

impl Coding {
    /// Writes the integers that `bytes` stand for.
    #[inline(always)]
    fn widen(&self, bytes: &[u8], to: &mut [i16]) {
        let flip = if self.is_unsigned { 0 } else { 0x80 };
        let zero = self.zero as i16 + i16::from(flip);
        to.iter_mut()
            .zip(bytes)
            .for_each(|(to, byte)| *to = i16::from(byte ^ flip).wrapping_sub(zero));
    }
}

impl Quantizer {
    fn run(&self, isa: Isa, from: &[f32], to: &mut [u8]) {
        with_simd!(isa, _ => self.apply(from, to));
    }

    #[inline(always)]
    fn apply(&self, from: &[f32], to: &mut [u8]) {
        let Self { factor, before, .. } = *self;
        match (self.divides, self.rounding) {
            (false, Rounding::Even) => {
                self.each(from, to, |x| (x * factor + before).round_ties_even())
            }
            (true, Rounding::Even) => {
                self.each(from, to, |x| (x / factor + before).round_ties_even())
            }
            (false, Rounding::Away) => self.each(from, to, |x| (x * factor + before).round()),
            (true, Rounding::Away) => self.each(from, to, |x| (x / factor + before).round()),
            (false, Rounding::Floor) => self.each(from, to, |x| (x * factor + before).floor()),
            (true, Rounding::Floor) => self.each(from, to, |x| (x / factor + before).floor()),
        }
    }

    #[inline(always)]
    fn each(&self, from: &[f32], to: &mut [u8], level: impl Fn(f32) -> f32) {
        /// Added to a small whole number, this leaves it in the low bits in two's complement.
        const MAGIC: f32 = (3 << 22) as f32;
        let ([least, greatest], after) = (self.limits.map(|limit| limit as f32), self.after);
        for (to, &x) in to.iter_mut().zip(from) {
            let level = level(x) + after;
            let raised = if level < least { least } else { level };
            let held = if raised > greatest { greatest } else { raised };
            *to = if level.is_nan() { 0 } else { (held + MAGIC).to_bits() } as u8;
        }
    }
}

/// The nearest `bf16`, with halves going to the even one.
#[inline(always)]
pub(super) fn to_bf16(value: f32) -> u16 {
    let bits = value.to_bits();
    let rounded =
        if value.is_nan() { bits | 1 << 22 } else { bits.wrapping_add(0x7fff + (bits >> 16 & 1)) };
    (rounded >> 16) as u16
}

impl Narrow {
    /// Writes elements of the left operand as a tile reads them. Panics unless they suit the format.
    pub(crate) fn convert(&self, from: Activations<'_>, to: &mut [u8]) {
        let (isa, format) = (self.panels.isa, self.panels.format);
        match (from, format) {
            _ if from.size() == self.panels.left_size() => to.copy_from_slice(from.bytes()),
            (Activations::Bytes(from), Format::Int8) => {
                autovectorised!(isa, self.coding.widen(from, cast_slice_mut(to)))
            }
            (Activations::F32(from), Format::Int8) if self.panels.left_size() == 2 => {
                const RUN: usize = 512;
                let (quantizer, mut bytes) =
                    (self.coding.quantizer.expect("floats need a quantizer"), [0; RUN]);
                for (from, to) in from.chunks(RUN).zip(to.chunks_mut(2 * RUN)) {
                    quantizer.run(isa, from, &mut bytes);
                    self.convert(Activations::Bytes(&bytes[..from.len()]), to);
                }
            }
            (Activations::F32(from), Format::Int8) => {
                self.coding.quantizer.expect("floats need a quantizer").run(isa, from, to);
            }
            (Activations::F32(from), Format::Bf16) => with_simd!(isa, _ => {
                for (to, &from) in cast_slice_mut(to).iter_mut().zip(from) {
                    *to = to_bf16(from);
                }
            }),
            _ => panic!("the left operand does not suit the format"),
        }
    }

    /// The byte that fills an element which stands for zero.
    pub(crate) fn zero_byte(&self) -> u8 {
        if self.panels.left_size() == 1 { self.coding.zero as u8 } else { 0 }
    }
}

/// Writes the rows at `starts` one after another, each filled up to whole words with zeros.
pub(super) fn gather(
    right: &Narrow,
    left: Left<'_, Activations<'_>>,
    starts: &[usize],
    to: &mut [u8],
) {
    let (row_bytes, len) = (right.panels.left_bytes(), left.depth * right.panels.left_size());
    let is_dense =
        len == row_bytes && starts.windows(2).all(|pair| pair[1] == pair[0] + left.depth);
    if let (&[segment], true) = (left.segments, is_dense) {
        let from = left.data.part(starts[0] + segment, starts.len() * left.depth);
        return right.convert(from, &mut to[..starts.len() * len]);
    }
    let is_copy = left.data.size() == right.panels.left_size();
    let (bytes, size) = (left.data.bytes(), left.data.size());
    for (row, &start) in starts.iter().enumerate() {
        for (index, &segment) in left.segments.iter().enumerate() {
            let (from, at) = ((start + segment) * size, row * row_bytes + index * len);
            // A short segment goes as one move of a fixed size. The next one overwrites the excess.
            match (bytes[from..].first_chunk::<64>(), to[at..].first_chunk_mut::<64>()) {
                (Some(from), Some(to)) if is_copy && len <= 64 => *to = *from,
                _ => {
                    right.convert(left.data.part(start + segment, left.depth), &mut to[at..][..len])
                }
            }
        }
        to[row * row_bytes + left.segments.len() * len..(row + 1) * row_bytes].fill(0);
    }
}
