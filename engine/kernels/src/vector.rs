//! What the dense `f32` kernels need of an instruction set beyond `fearless_simd`.

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64 as x86;

use fearless_simd::prelude::*;

/// A vector of `f32` in the native width.
pub(crate) type Floats<S> = <S as Simd>::f32s;

/// The most lanes that any instruction set has.
pub(crate) const MAX_LANES: usize = 16;

/// Unchecked loads and stores, and bounds that keep NaN.
pub(crate) trait Vectors: Simd {
    const LANES: usize = <Self::f32s as SimdBase<Self>>::LEN;
    const REGISTERS: usize = 16;
    /// Whether a vector is only an array. Unrolled code for those takes long to compile.
    const IS_EMULATED: bool = false;

    #[inline(always)]
    fn splat(self, value: f32) -> Floats<Self> {
        SimdBase::splat(self, value)
    }

    /// # Safety
    /// A whole vector must be readable at `from`.
    #[inline(always)]
    unsafe fn load(self, from: *const f32) -> Floats<Self> {
        // SAFETY: the caller's promise; the array has the alignment of its elements.
        SimdBase::load_array(self, unsafe { *from.cast() })
    }

    /// # Safety
    /// A whole vector must be writable at `to`.
    #[inline(always)]
    unsafe fn store(self, to: *mut f32, value: Floats<Self>) {
        // SAFETY: the caller's promise; the array has the alignment of its elements.
        unsafe { *to.cast() = value.to_array() }
    }

    /// Loads a signed byte for each lane.
    ///
    /// # Safety
    /// So many must be readable at `from`.
    #[inline(always)]
    unsafe fn load_bytes(self, from: *const i8) -> Self::i32s {
        // SAFETY: the caller's promise.
        SimdBase::from_fn(self, |lane| unsafe { *from.add(lane) }.into())
    }

    /// Loads `count` lanes, at most a vector, and zeros the rest.
    ///
    /// # Safety
    /// `count` elements must be readable at `from`.
    #[inline(always)]
    unsafe fn load_first(self, from: *const f32, count: usize) -> Floats<Self> {
        // SAFETY: only the first `count` elements are read.
        unsafe {
            if count == Self::LANES {
                return self.load(from);
            }
            SimdBase::from_fn(self, |lane| if lane < count { *from.add(lane) } else { 0.0 })
        }
    }

    /// Stores `count` lanes, at most a vector.
    ///
    /// # Safety
    /// `count` elements must be writable at `to`.
    #[inline(always)]
    unsafe fn store_first(self, to: *mut f32, count: usize, value: Floats<Self>) {
        // SAFETY: only the first `count` elements are written.
        unsafe {
            if count == Self::LANES {
                return self.store(to, value);
            }
            for lane in 0..Self::LANES {
                if lane < count {
                    *to.add(lane) = value[lane];
                }
            }
        }
    }

    /// `value`, raised to a bound that is not NaN. NaN stays.
    #[inline(always)]
    fn at_least(self, value: Floats<Self>, bound: Floats<Self>) -> Floats<Self> {
        // x86 gives the second operand if either is NaN, and NEON gives NaN.
        bound.max(value)
    }

    /// `value`, lowered to a bound that is not NaN. NaN stays.
    #[inline(always)]
    fn at_most(self, value: Floats<Self>, bound: Floats<Self>) -> Floats<Self> {
        bound.min(value)
    }
}

impl Vectors for fearless_simd::Fallback {
    const IS_EMULATED: bool = true;

    #[inline(always)]
    fn at_least(self, value: Floats<Self>, bound: Floats<Self>) -> Floats<Self> {
        SimdBase::from_fn(self, |at| if bound[at] > value[at] { bound[at] } else { value[at] })
    }

    #[inline(always)]
    fn at_most(self, value: Floats<Self>, bound: Floats<Self>) -> Floats<Self> {
        SimdBase::from_fn(self, |at| if bound[at] < value[at] { bound[at] } else { value[at] })
    }
}

#[cfg(target_arch = "aarch64")]
impl Vectors for fearless_simd::Neon {
    const REGISTERS: usize = 32;
}

#[cfg(target_arch = "x86_64")]
impl Vectors for fearless_simd::Avx2 {
    #[inline(always)]
    unsafe fn load_bytes(self, from: *const i8) -> Self::i32s {
        // SAFETY: the token proves AVX2, and the caller vouches for eight bytes.
        unsafe { x86::_mm256_cvtepi8_epi32(x86::_mm_loadl_epi64(from.cast())).simd_into(self) }
    }

    #[inline(always)]
    unsafe fn load_first(self, from: *const f32, count: usize) -> Floats<Self> {
        // SAFETY: the token proves AVX2, and lanes outside the mask are not touched.
        unsafe {
            match count {
                8 => self.load(from),
                _ => x86::_mm256_maskload_ps(from, first_lanes(self, count)).simd_into(self),
            }
        }
    }

    #[inline(always)]
    unsafe fn store_first(self, to: *mut f32, count: usize, value: Floats<Self>) {
        // SAFETY: the token proves AVX2, and the pieces add up to `count` elements.
        unsafe {
            if count == 8 {
                return self.store(to, value);
            }
            // In pieces, as a masked store is many times slower on Zen.
            let (mut to, mut rest) = (to, x86::_mm256_castps256_ps128(value.into()));
            if count & 4 != 0 {
                x86::_mm_storeu_ps(to, rest);
                (to, rest) = (to.add(4), x86::_mm256_extractf128_ps::<1>(value.into()));
            }
            if count & 2 != 0 {
                x86::_mm_storeu_si64(to.cast(), x86::_mm_castps_si128(rest));
                (to, rest) = (to.add(2), x86::_mm_movehl_ps(rest, rest));
            }
            if count & 1 != 0 {
                x86::_mm_store_ss(to, rest);
            }
        }
    }
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn first_lanes(simd: fearless_simd::Avx2, count: usize) -> x86::__m256i {
    let lanes = fearless_simd::i32x8::from_fn(simd, |lane| lane as i32);
    ((lanes - count as i32) >> 31).into()
}

#[cfg(target_arch = "x86_64")]
impl Vectors for fearless_simd::Avx512 {
    const REGISTERS: usize = 32;

    #[inline(always)]
    unsafe fn load_bytes(self, from: *const i8) -> Self::i32s {
        // SAFETY: the token proves AVX-512, and the caller vouches for sixteen bytes.
        unsafe { x86::_mm512_cvtepi8_epi32(x86::_mm_loadu_si128(from.cast())).simd_into(self) }
    }

    #[inline(always)]
    unsafe fn load_first(self, from: *const f32, count: usize) -> Floats<Self> {
        // SAFETY: the token proves AVX-512, and lanes outside the mask are not touched.
        unsafe { x86::_mm512_maskz_loadu_ps(((1_u32 << count) - 1) as u16, from).simd_into(self) }
    }

    #[inline(always)]
    unsafe fn store_first(self, to: *mut f32, count: usize, value: Floats<Self>) {
        // SAFETY: the token proves AVX-512, and lanes outside the mask are not touched.
        unsafe { x86::_mm512_mask_storeu_ps(to, ((1_u32 << count) - 1) as u16, value.into()) }
    }
}

/// Tells the compiler that the way here is seldom taken.
#[cold]
#[inline]
pub(crate) fn rarely<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// Asks for the line at `address` in the second-level cache. Any address will do.
#[inline(always)]
pub(crate) fn prefetch<T>(address: *const T) {
    // SAFETY: a prefetch never faults, and changes nothing that a program can see.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        x86::_mm_prefetch::<{ x86::_MM_HINT_T1 }>(address.cast());
    }
    // SAFETY: as above.
    #[cfg(target_arch = "aarch64")]
    unsafe {
        std::arch::asm!("prfm pldl2keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
    }
    let _ = address;
}

/// `index`, of which the compiler then knows nothing. That keeps it from giving each row of a loop a
/// pointer of its own, which costs more to set up than a short loop takes.
#[inline(always)]
#[allow(unused_mut)]
pub(crate) fn opaque(mut index: usize) -> usize {
    // SAFETY: it is no instruction at all.
    #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
    unsafe {
        std::arch::asm!("/* {} */", inout(reg) index, options(pure, nomem, nostack, preserves_flags));
    }
    index
}

/// The start of an output whose disjoint parts several threads write.
#[derive(Clone, Copy)]
pub(crate) struct SharedOutput<T = f32>(*mut T);

// SAFETY: it is only an address. Whoever writes through it says why the parts are disjoint.
unsafe impl<T: Send> Sync for SharedOutput<T> {}

impl<T> SharedOutput<T> {
    pub fn new(output: &mut [T]) -> Self {
        Self(output.as_mut_ptr())
    }

    #[inline(always)]
    pub fn at(self, index: usize) -> *mut T {
        self.0.wrapping_add(index)
    }
}
