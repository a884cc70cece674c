//! The instructions that multiply narrow words, and the choice among them.

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

use fearless_simd::prelude::*;

use super::tile::{Tile, Words};
use super::{Coding, Format};
use crate::vector::Vectors;
use crate::{Isa, with_simd};

/// A microkernel of one height and width. See [`Tile::sums`] for what it needs.
pub(super) type Microkernel = unsafe fn(&mut Tile<'_>, Isa, *mut u32);

/// The microkernels of one format on one processor.
#[derive(Clone, Copy)]
pub(super) struct Arithmetic {
    lanes: usize,
    /// For each width in vectors, the heights from the least up. A width that it lacks has none.
    shapes: &'static [&'static [(usize, Microkernel)]],
    bytes: Taken,
}

/// How an instruction takes the bytes of a left operand.
#[derive(Clone, Copy, PartialEq)]
enum Taken {
    Unsigned,
    Signed,
    /// As numbers of 16 bits, from which the zero point has been taken.
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    Halves,
}

/// The microkernels that `$function` has for these heights, in one list for each width.
macro_rules! shapes {
    ($function:ident, $($vectors:literal: [$($rows:literal)*])+) => {
        &[$(&[$(($rows, $function::<$rows, $vectors> as Microkernel)),*]),+]
    };
}

/// Defines `$name` as [`Tile::sums`] for `$words`, compiled for these features.
macro_rules! with_features {
    ($name:ident, $features:literal, $words:expr) => {
        #[target_feature(enable = $features)]
        pub(super) unsafe fn $name<const ROWS: usize, const VECTORS: usize>(
            tile: &mut Tile<'_>,
            _: Isa,
            totals: *mut u32,
        ) {
            // SAFETY: the caller's promise.
            unsafe { tile.sums::<_, ROWS, VECTORS>(&$words, totals) }
        }
    };
}

impl Arithmetic {
    /// Panics for [`Format::Bf16`] unless `isa` has it.
    pub fn new(isa: Isa, format: Format) -> Self {
        macro_rules! widened {
            ($bits:literal) => {{
                unsafe fn run<const ROWS: usize, const VECTORS: usize>(tile: &mut Tile<'_>, isa: Isa, totals: *mut u32) {
                    with_simd!(isa, simd => if VECTORS == widened_vectors(simd) {
                        // SAFETY: the caller's promise.
                        unsafe { tile.sums::<_, ROWS, VECTORS>(&Widening::<_, $bits>(simd), totals) }
                    });
                }
                match with_simd!(isa, simd => widened_vectors(simd)) {
                    2 => shapes!(run, 1: [] 2: [1 2 4]),
                    _ => shapes!(run, 1: [] 2: [] 3: [] 4: [1 2 4]),
                }
            }};
        }
        let (shapes, bytes): (&[&[(usize, Microkernel)]], _) =
            match (format, isa.name(), isa.has_dot_products()) {
                (Format::WidenedBf16, ..) => (widened!(16), Taken::Unsigned),
                (Format::WidenedI8, ..) => (widened!(8), Taken::Unsigned),
                (Format::WidenedI4, ..) => (widened!(4), Taken::Unsigned),
                #[cfg(target_arch = "x86_64")]
                (Format::Bf16, ..) if isa.multiplies_bf16() => (
                    shapes!(bf16_512, 1: [1 8] 2: [1 4 8] 3: [1 4 8] 4: [1 2 4 6]),
                    Taken::Unsigned,
                ),
                (Format::Bf16, ..) => panic!("the instruction set does not multiply bf16"),
                #[cfg(target_arch = "x86_64")]
                (_, "avx512", true) => (
                    shapes!(vnni_512, 1: [1 8] 2: [1 4 8] 3: [1 4 8] 4: [1 2 4 6]),
                    Taken::Unsigned,
                ),
                #[cfg(target_arch = "x86_64")]
                (_, "avx2", true) => (shapes!(vnni_256, 1: [1 8] 2: [1 3 6]), Taken::Unsigned),
                #[cfg(target_arch = "x86_64")]
                (_, "avx2", false) => (shapes!(pairs_256, 1: [1 8] 2: [1 3 6]), Taken::Halves),
                #[cfg(target_arch = "aarch64")]
                (_, "neon", true) => {
                    (shapes!(sdot, 1: [1 8] 2: [1 4 8] 3: [1 4 8] 4: [1 2 4 6]), Taken::Signed)
                }
                _ => (shapes!(bytewise, 1: [1 4]), Taken::Signed),
            };
        Self { lanes: isa.lanes(), shapes, bytes }
    }

    /// The width in vectors that is nearest to the `wanted` one.
    pub fn panel_width(self, wanted: usize) -> usize {
        if self.shapes.get(wanted - 1).is_some_and(|it| !it.is_empty()) {
            wanted
        } else {
            self.shapes.len()
        }
    }

    /// The rows in a whole tile of a panel of `width` columns.
    pub fn height(self, width: usize) -> usize {
        self.microkernel(width, usize::MAX).0
    }

    /// The lowest microkernel that takes all of `rows`, or else the highest, with its height.
    #[inline]
    pub fn microkernel(self, width: usize, rows: usize) -> (usize, Microkernel) {
        let all = self.shapes[width / self.lanes - 1];
        *all.iter().find(|(height, _)| *height >= rows).unwrap_or(&all[all.len() - 1])
    }

    /// Whether it takes bytes as numbers of 16 bits. The middle two of a word of weights then change places.
    pub fn takes_halves(self) -> bool {
        self.bytes == Taken::Halves
    }

    /// Whether the highest bit of each byte must be inverted for the instruction.
    pub fn flips(self, coding: Coding) -> bool {
        self.bytes == if coding.is_unsigned { Taken::Signed } else { Taken::Unsigned }
    }

    /// The zero point of the bytes as the instruction sees them.
    pub fn zero(self, coding: Coding) -> i32 {
        match (self.bytes, self.flips(coding)) {
            (Taken::Halves, _) => 0,
            (_, false) => coding.zero,
            (Taken::Signed, true) => coding.zero - 128,
            (Taken::Unsigned, true) => coding.zero + 128,
        }
    }
}

/// The width of a panel of widened weights, which is one that the microkernel for `f32` has too.
#[inline(always)]
fn widened_vectors<S: Vectors>(_: S) -> usize {
    S::REGISTERS / 8
}

#[inline(always)]
unsafe fn load_integers<S: Vectors>(simd: S, from: *const u32) -> S::i32s {
    // SAFETY: the caller vouches for a vector at `from`.
    unsafe { simd.load(from.cast()).bitcast() }
}

/// Floats times weights of `BITS` bits, which are widened in registers.
struct Widening<S, const BITS: u32>(S);

impl<S: Vectors, const BITS: u32> Words for Widening<S, BITS> {
    const LANES: usize = S::LANES;
    const TURNS: usize = 32 / BITS as usize;
    const WIDENS: bool = true;
    type Sum = S::f32s;
    type Left = S::f32s;
    type Right = S::f32s;

    #[inline(always)]
    unsafe fn zero(&self) -> S::f32s {
        self.0.splat(0.0)
    }

    #[inline(always)]
    unsafe fn left(&self, word: u32, _: u32) -> S::f32s {
        self.0.splat(f32::from_bits(word))
    }

    #[inline(always)]
    unsafe fn right(&self, from: *const u32, turn: usize) -> S::f32s {
        if BITS == 8 {
            // SAFETY: the caller's promise.
            return unsafe { self.0.load_bytes(from.cast::<i8>().add(turn * S::LANES)) }.to_float();
        }
        // SAFETY: the caller's promise.
        let highest = unsafe { load_integers(self.0, from) } << (32 - BITS * (turn as u32 + 1));
        if BITS == 16 {
            (highest >> 16 << 16).bitcast()
        } else {
            (highest >> (32 - BITS)).to_float()
        }
    }

    #[inline(always)]
    unsafe fn add_products(&self, sum: S::f32s, left: S::f32s, right: S::f32s) -> S::f32s {
        left.mul_add(right, sum)
    }

    #[inline(always)]
    unsafe fn add_sums(&self, a: S::f32s, b: S::f32s) -> S::f32s {
        a + b
    }

    #[inline(always)]
    unsafe fn keep(&self, sum: S::f32s, scale: *const f32, total: *mut u32, adds: bool) {
        // SAFETY: the caller's promise.
        unsafe {
            let sum = if scale.is_null() { sum } else { sum * self.0.load(scale) };
            self.0.store(total.cast(), if adds { sum + self.0.load(total.cast()) } else { sum });
        }
    }
}

/// Signed bytes, one of each word at a time, for processors with no better instruction.
struct Bytewise<S>(S);

unsafe fn bytewise<const ROWS: usize, const VECTORS: usize>(
    tile: &mut Tile<'_>,
    isa: Isa,
    totals: *mut u32,
) {
    // SAFETY: the caller's promise.
    with_simd!(isa, simd => unsafe { tile.sums::<_, ROWS, VECTORS>(&Bytewise(simd), totals) });
}

impl<S: Vectors> Words for Bytewise<S> {
    const LANES: usize = S::LANES;
    type Sum = S::i32s;
    type Left = [i8; 4];
    type Right = [S::i32s; 4];

    #[inline(always)]
    unsafe fn zero(&self) -> S::i32s {
        SimdBase::splat(self.0, 0)
    }

    #[inline(always)]
    unsafe fn left(&self, word: u32, flip: u32) -> [i8; 4] {
        bytemuck::cast(word ^ flip)
    }

    #[inline(always)]
    unsafe fn right(&self, from: *const u32, _: usize) -> [S::i32s; 4] {
        // SAFETY: the caller's promise.
        let words = unsafe { load_integers(self.0, from) };
        [words << 24 >> 24, words << 16 >> 24, words << 8 >> 24, words >> 24]
    }

    #[inline(always)]
    unsafe fn add_products(
        &self,
        sum: S::i32s,
        [a, b, c, d]: [i8; 4],
        right: [S::i32s; 4],
    ) -> S::i32s {
        sum + right[0] * i32::from(a)
            + right[1] * i32::from(b)
            + right[2] * i32::from(c)
            + right[3] * i32::from(d)
    }

    #[inline(always)]
    unsafe fn keep(&self, sum: S::i32s, _: *const f32, total: *mut u32, _: bool) {
        // SAFETY: the caller's promise.
        unsafe { self.0.store(total.cast(), sum.bitcast()) }
    }
}

/// Implements [`Words`] for a processor's own vectors of integers, whose sums are formed in one run.
macro_rules! integer_words {
    ($name:ident: $lanes:literal x $vector:ty, $turns:literal; |$word:ident| $left:expr; |$words:ident, $turn:pat_param| $right:expr;
     |$sum:ident, $a:ident, $b:ident| $add:expr) => {
        struct $name;

        impl Words for $name {
            const LANES: usize = $lanes;
            const TURNS: usize = $turns;
            type Sum = $vector;
            type Left = $vector;
            type Right = $vector;

            #[inline(always)]
            unsafe fn zero(&self) -> $vector {
                // SAFETY: any bits are a vector.
                unsafe { std::mem::zeroed() }
            }

            #[inline(always)]
            unsafe fn left(&self, word: u32, flip: u32) -> $vector {
                let $word = [word as i32, flip as i32];
                // SAFETY: the caller's promise.
                unsafe { $left }
            }

            #[inline(always)]
            #[allow(unused_unsafe)]
            unsafe fn right(&self, from: *const u32, $turn: usize) -> $vector {
                // SAFETY: the caller's promise.
                unsafe {
                    let from = from.cast::<$vector>();
                    // Each turn loads them again, as there is no register to keep them in. A panel is aligned.
                    let $words =
                        if $turns > 1 { from.read_volatile() } else { from.read_unaligned() };
                    $right
                }
            }

            #[inline(always)]
            unsafe fn add_products(&self, $sum: $vector, $a: $vector, $b: $vector) -> $vector {
                // SAFETY: the caller's promise.
                unsafe { $add }
            }

            #[inline(always)]
            unsafe fn keep(&self, sum: $vector, _: *const f32, total: *mut u32, _: bool) {
                // SAFETY: the caller's promise.
                unsafe { total.cast::<$vector>().write_unaligned(sum) }
            }
        }
    };
}

#[cfg(target_arch = "x86_64")]
use x86::{bf16_512, pairs_256, vnni_256, vnni_512};

#[cfg(target_arch = "x86_64")]
mod x86 {
    use super::*;

    integer_words!(Vnni512: 16 x __m512i, 1;
        |word| _mm512_xor_si512(_mm512_set1_epi32(word[0]), _mm512_set1_epi32(word[1]));
        |words, _| words;
        |sum, left, right| _mm512_dpbusd_epi32(sum, left, right));

    integer_words!(Vnni256: 8 x __m256i, 1;
        |word| _mm256_xor_si256(_mm256_set1_epi32(word[0]), _mm256_set1_epi32(word[1]));
        |words, _| words;
        |sum, left, right| _mm256_dpbusd_avx_epi32(sum, left, right));

    // The even and the odd bytes go as 16-bit numbers, since the instruction for bytes saturates.
    integer_words!(Pairs256: 8 x __m256i, 2;
        |word| _mm256_set1_epi32(word[0]);
        |words, turn| _mm256_srai_epi16::<8>(if turn == 0 { _mm256_slli_epi16::<8>(words) } else { words });
        |sum, left, right| add_pairs(sum, left, right));

    /// As intrinsics, the compiler would regroup these additions, and run out of registers.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn add_pairs(mut sum: __m256i, left: __m256i, right: __m256i) -> __m256i {
        // SAFETY: the function has the feature, and the instructions touch only these registers.
        unsafe {
            std::arch::asm!(
                "vpmaddwd {pairs}, {left}, {right}",
                "vpaddd {sum}, {sum}, {pairs}",
                sum = inout(ymm_reg) sum, left = in(ymm_reg) left, right = in(ymm_reg) right, pairs = out(ymm_reg) _,
                options(nomem, nostack, preserves_flags),
            );
        }
        sum
    }

    struct Bf16x32;

    impl Words for Bf16x32 {
        const LANES: usize = 16;
        type Sum = __m512;
        type Left = __m512bh;
        type Right = __m512bh;

        #[inline(always)]
        unsafe fn zero(&self) -> __m512 {
            // SAFETY: the caller's promise.
            unsafe { _mm512_setzero_ps() }
        }

        #[inline(always)]
        unsafe fn left(&self, word: u32, _: u32) -> __m512bh {
            // SAFETY: the caller's promise; any bits are a vector.
            unsafe { std::mem::transmute(_mm512_set1_epi32(word as i32)) }
        }

        #[inline(always)]
        unsafe fn right(&self, from: *const u32, _: usize) -> __m512bh {
            // SAFETY: the caller's promise.
            unsafe { from.cast::<__m512bh>().read_unaligned() }
        }

        #[inline(always)]
        unsafe fn add_products(&self, sum: __m512, left: __m512bh, right: __m512bh) -> __m512 {
            // SAFETY: the caller's promise.
            unsafe { _mm512_dpbf16_ps(sum, left, right) }
        }

        #[inline(always)]
        unsafe fn keep(&self, sum: __m512, _: *const f32, total: *mut u32, adds: bool) {
            // SAFETY: the caller's promise.
            unsafe {
                _mm512_storeu_ps(
                    total.cast(),
                    if adds { _mm512_add_ps(sum, _mm512_loadu_ps(total.cast())) } else { sum },
                )
            }
        }
    }

    with_features!(vnni_512, "avx512f,avx512vnni", Vnni512);
    with_features!(vnni_256, "avx2,avxvnni", Vnni256);
    with_features!(pairs_256, "avx2", Pairs256);
    with_features!(bf16_512, "avx512f,avx512bf16", Bf16x32);
}

#[cfg(target_arch = "aarch64")]
use arm::sdot;

#[cfg(target_arch = "aarch64")]
mod arm {
    use std::arch::aarch64::*;

    use super::*;

    /// The intrinsic for this instruction is not stable.
    #[inline]
    #[target_feature(enable = "dotprod")]
    fn add_dots(mut sum: int32x4_t, left: int32x4_t, right: int32x4_t) -> int32x4_t {
        // SAFETY: the function has the feature, and the instruction touches only these registers.
        unsafe {
            std::arch::asm!(
                "sdot {sum:v}.4s, {left:v}.16b, {right:v}.16b",
                sum = inout(vreg) sum, left = in(vreg) left, right = in(vreg) right,
                options(pure, nomem, nostack, preserves_flags),
            );
        }
        sum
    }

    integer_words!(Dots: 4 x int32x4_t, 1;
        |word| veorq_s32(vdupq_n_s32(word[0]), vdupq_n_s32(word[1]));
        |words, _| words;
        |sum, left, right| add_dots(sum, left, right));

    with_features!(sdot, "neon,dotprod", Dots);
}
