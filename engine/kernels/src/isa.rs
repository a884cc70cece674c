//! The choice of an instruction set, and the sizes of the caches.

use std::fmt;
use std::sync::LazyLock;

use fearless_simd::{Fallback, Level};
use opsmith_diagnostics::{Diagnostic, bail};

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug)]
pub struct Isa {
    pub(crate) token: Token,
    /// Whether the instructions for dot products of narrow numbers may be used, where there are any.
    may_dot: bool,
}

/// The proof that an instruction set may be used. Kernels are compiled for these alone.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Token {
    Scalar(Fallback),
    #[cfg(target_arch = "x86_64")]
    Avx2(fearless_simd::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(fearless_simd::Avx512),
    #[cfg(target_arch = "aarch64")]
    Neon(fearless_simd::Neon),
}

/// Evaluates `$body` in a function compiled for `$isa`, with `$simd` as its `fearless_simd` token.
/// Whatever the body calls must be `#[inline(always)]` to be compiled for it too.
macro_rules! with_simd {
    (@in $token:ident, $simd:pat => $body:expr) => {{
        let $simd = $token;
        fearless_simd::Simd::vectorize(
            $token,
            #[inline(always)]
            || $body,
        )
    }};
    ($isa:expr, $simd:pat => $body:expr) => {
        match $isa.token {
            $crate::isa::Token::Scalar(token) => $crate::with_simd!(@in token, $simd => $body),
            #[cfg(target_arch = "x86_64")]
            $crate::isa::Token::Avx2(token) => $crate::with_simd!(@in token, $simd => $body),
            #[cfg(target_arch = "x86_64")]
            $crate::isa::Token::Avx512(token) => $crate::with_simd!(@in token, $simd => $body),
            #[cfg(target_arch = "aarch64")]
            $crate::isa::Token::Neon(token) => $crate::with_simd!(@in token, $simd => $body),
        }
    };
}
pub(crate) use with_simd;

/// Evaluates `$body`, a simple loop that the compiler vectorises by itself, for `$isa`. Such loops
/// wait for memory, so a copy for AVX-512 would only lengthen the build.
macro_rules! autovectorised {
    ($isa:expr, $body:expr) => {
        match $isa {
            #[cfg(target_arch = "x86_64")]
            isa if isa.lanes() > 4 => $crate::isa::with_avx2(
                isa,
                #[inline(always)]
                || $body,
            ),
            _ => $body,
        }
    };
}
pub(crate) use autovectorised;

/// Evaluates `$body` as [`with_simd`] does, if `$isa` has fused multiply-adds.
macro_rules! with_fma {
    ($isa:expr, $simd:pat => $body:expr) => {
        match $isa.token {
            $crate::isa::Token::Scalar(_) => None,
            #[cfg(target_arch = "x86_64")]
            $crate::isa::Token::Avx2(token) => Some($crate::with_simd!(@in token, $simd => $body)),
            #[cfg(target_arch = "x86_64")]
            $crate::isa::Token::Avx512(token) => Some($crate::with_simd!(@in token, $simd => $body)),
            #[cfg(target_arch = "aarch64")]
            $crate::isa::Token::Neon(token) => Some($crate::with_simd!(@in token, $simd => $body)),
        }
    };
}
pub(crate) use with_fma;

/// Calls `work` in a function compiled for AVX2. Panics unless `isa` includes that.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(crate) fn with_avx2<R>(isa: Isa, work: impl FnOnce() -> R) -> R {
    fearless_simd::Simd::vectorize(isa.avx2(), work)
}

impl Isa {
    /// Plain Rust, which runs anywhere.
    pub const SCALAR: Self = Self { token: Token::Scalar(Fallback::new()), may_dot: true };

    /// Every instruction set that this processor has, from the plainest to the best.
    pub fn available() -> impl Iterator<Item = Self> {
        let level = Level::new();
        #[cfg(target_arch = "x86_64")]
        let tokens = [level.as_avx2().map(Token::Avx2), level.as_avx512().map(Token::Avx512)];
        #[cfg(target_arch = "aarch64")]
        let tokens = [level.as_neon().map(Token::Neon)];
        #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
        let tokens = [level].map(|_| None);
        std::iter::once(Self::SCALAR)
            .chain(tokens.into_iter().flatten().map(|token| Self { token, may_dot: true }))
    }

    #[cfg(target_arch = "x86_64")]
    fn avx2(self) -> fearless_simd::Avx2 {
        let level = match self.token {
            Token::Avx2(token) => return token,
            Token::Avx512(token) => fearless_simd::Simd::level(token),
            Token::Scalar(_) => Level::baseline(),
        };
        level.as_avx2().expect("the instruction set includes AVX2")
    }

    /// The best instruction set that this processor has.
    pub fn best() -> Self {
        Self::available().last().unwrap_or(Self::SCALAR)
    }

    /// The best instruction set that the environment variable `OPSMITH_SIMD` allows.
    pub fn from_env() -> Result<Self, Diagnostic> {
        match std::env::var_os("OPSMITH_SIMD") {
            Some(cap) if !cap.is_empty() => Self::at_most(&cap.to_string_lossy()),
            _ => Ok(Self::best()),
        }
    }

    /// The best instruction set whose vectors are no wider than those of the one named.
    pub fn at_most(name: &str) -> Result<Self, Diagnostic> {
        let lanes = match name {
            "scalar" => return Ok(Self::SCALAR),
            "neon" => 4,
            "avx2" => 8,
            "avx512" => 16,
            _ => bail!("OPSMITH_SIMD must be scalar, avx2, avx512 or neon, but is `{name}`"),
        };
        Ok(Self::available().filter(|isa| isa.lanes() <= lanes).last().unwrap_or(Self::SCALAR))
    }

    /// The same without its dot products of bytes and of `bf16`, as older processors have it.
    #[must_use]
    pub fn without_dot_products(self) -> Self {
        Self { may_dot: false, ..self }
    }

    /// Whether it has VNNI or, on Arm, `sdot`.
    pub(crate) fn has_dot_products(self) -> bool {
        self.may_dot
            && match self.token {
                Token::Scalar(_) => false,
                #[cfg(target_arch = "x86_64")]
                Token::Avx2(_) => is_x86_feature_detected!("avxvnni"),
                #[cfg(target_arch = "x86_64")]
                Token::Avx512(_) => is_x86_feature_detected!("avx512vnni"),
                #[cfg(target_arch = "aarch64")]
                Token::Neon(_) => std::arch::is_aarch64_feature_detected!("dotprod"),
            }
    }

    /// Whether it multiplies `bf16` as they are.
    pub fn multiplies_bf16(self) -> bool {
        #[cfg(target_arch = "x86_64")]
        if let Token::Avx512(_) = self.token {
            return self.may_dot && is_x86_feature_detected!("avx512bf16");
        }
        false
    }

    /// The name by which `OPSMITH_SIMD` knows it.
    pub fn name(self) -> &'static str {
        match self.token {
            Token::Scalar(_) => "scalar",
            #[cfg(target_arch = "x86_64")]
            Token::Avx2(_) => "avx2",
            #[cfg(target_arch = "x86_64")]
            Token::Avx512(_) => "avx512",
            #[cfg(target_arch = "aarch64")]
            Token::Neon(_) => "neon",
        }
    }

    /// How many `f32` the kernels handle as one vector.
    pub fn lanes(self) -> usize {
        match self.token {
            #[cfg(target_arch = "x86_64")]
            Token::Avx2(_) => 8,
            #[cfg(target_arch = "x86_64")]
            Token::Avx512(_) => 16,
            _ => 4,
        }
    }
}

impl PartialEq for Isa {
    fn eq(&self, other: &Self) -> bool {
        std::mem::discriminant(&self.token) == std::mem::discriminant(&other.token)
    }
}

impl Eq for Isa {}

impl fmt::Display for Isa {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// The sizes in bytes of one core's data caches.
#[derive(Clone, Copy, Debug)]
pub struct Caches {
    /// The first level.
    pub l1: usize,
    /// The second level.
    pub l2: usize,
    /// About how many vectors of multiply-adds a core does while one `f32` arrives from memory.
    vectors_per_weight: f64,
}

impl Caches {
    /// This processor's sizes, or common ones if it does not tell.
    pub fn get() -> Self {
        static CACHES: LazyLock<Caches> = LazyLock::new(|| Caches {
            l1: cache_size(1).unwrap_or(32 << 10).clamp(16 << 10, 128 << 10),
            l2: cache_size(2).unwrap_or(1 << 20).clamp(256 << 10, 2 << 20),
            vectors_per_weight: vectors_per_weight(),
        });
        *CACHES
    }

    /// About how many multiply-adds a core does while one `f32` arrives from memory.
    pub(crate) fn products_per_weight(self, isa: Isa) -> f64 {
        isa.lanes() as f64 * self.vectors_per_weight
    }
}

#[cfg(target_arch = "x86_64")]
fn cache_size(level: u8) -> Option<usize> {
    let mut caches = raw_cpuid::CpuId::new().get_cache_parameters()?;
    let instructions = raw_cpuid::CacheType::Instruction;
    let cache =
        caches.find(|cache| cache.level() == level && cache.cache_type() != instructions)?;
    let set = cache.associativity() * cache.physical_line_partitions();
    Some(cache.sets() * set * cache.coherency_line_size())
}

#[cfg(not(target_arch = "x86_64"))]
fn cache_size(_level: u8) -> Option<usize> {
    None
}

fn vectors_per_weight() -> f64 {
    #[cfg(target_arch = "x86_64")]
    {
        let processor = raw_cpuid::CpuId::new();
        let family = processor.get_feature_info().map_or(0, |features| features.family_id());
        match processor.get_vendor_info().as_ref().map(|vendor| vendor.as_str()) {
            // One core of a Xeon reads memory at a third of the speed of AMD's.
            Some("GenuineIntel") => return 1.6,
            // Zen 5 has twice the multipliers of Zen 4, and the same memory.
            Some("AuthenticAMD") if family >= 0x1a => return 1.35,
            _ => {}
        }
    }
    0.7
}

impl std::hash::Hash for Isa {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}
