//! The threads and instruction set that plans run on.

use std::fmt;

use opsmith_diagnostics::{Diagnostic, ensure};
use opsmith_kernels::{Isa, Pool};

/// What plans run on. Clones share their threads.
#[derive(Clone)]
pub struct Machine {
    pub(crate) pool: Pool,
    pub(crate) isa: Isa,
    pub(crate) precision: Precision,
}

/// How exactly products and convolutions of `f32` must be computed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Precision {
    /// In `f32`, as the program says.
    #[default]
    F32,
    /// Those with constant weights may round their operands to `bf16`, where the processor is faster that way.
    /// Sums stay in `f32`.
    Bf16,
}

impl std::str::FromStr for Precision {
    type Err = Diagnostic;

    fn from_str(word: &str) -> Result<Self, Diagnostic> {
        match word {
            "f32" => Ok(Self::F32),
            "bf16" => Ok(Self::Bf16),
            _ => Err(Diagnostic::error("expected `f32` or `bf16`")),
        }
    }
}

impl Machine {
    /// A machine with `threads` threads, which start on first need, and the best instruction set
    /// that `OPSMITH_SIMD` allows.
    pub fn new(threads: usize) -> Result<Self, Diagnostic> {
        let most = Pool::MAX_THREADS;
        ensure!((1..=most).contains(&threads), "expected 1 to {most} threads, but found {threads}");
        Ok(Self::with_isa(threads, Isa::from_env()?))
    }

    /// A machine with the given instruction set, whatever the environment says.
    #[doc(hidden)]
    pub fn with_isa(threads: usize, isa: Isa) -> Self {
        Self { pool: Pool::new(threads), isa, precision: Precision::F32 }
    }

    /// The same threads, for plans that may round so.
    #[must_use]
    pub fn with_precision(self, precision: Precision) -> Self {
        Self { precision, ..self }
    }

    /// The number of threads, counting the caller's.
    pub fn threads(&self) -> usize {
        self.pool.threads()
    }

    /// The name of the instruction set, as `OPSMITH_SIMD` has it.
    pub fn simd(&self) -> &'static str {
        self.isa.name()
    }

    /// This machine with the caller's thread alone.
    pub(crate) fn serial(&self) -> Self {
        Self { pool: Pool::SERIAL, ..*self }
    }
}

impl fmt::Debug for Machine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Machine({} threads, {})", self.threads(), self.simd())
    }
}
