//! Tests of the library and the command, as users meet them.

#[cfg(all(feature = "arith", feature = "scf", feature = "spec"))]
mod arith;
#[cfg(all(feature = "cli", feature = "import"))]
mod batches;
#[cfg(feature = "core")]
mod blocks;
#[cfg(all(feature = "cli", feature = "core"))]
mod builders;
#[cfg(all(feature = "lsp", feature = "import", feature = "tfr"))]
mod command;
#[cfg(feature = "spec")]
mod compute;
#[cfg(all(feature = "arith", feature = "scf", feature = "spec"))]
mod control;
#[cfg(all(feature = "cli", feature = "core"))]
mod conversion;
#[cfg(feature = "core")]
mod core_dialects;
#[cfg(feature = "tf")]
mod damaged_files;
#[cfg(feature = "import")]
mod eager;
#[cfg(all(feature = "cli", feature = "tf", feature = "stablehlo"))]
mod every_op;
#[cfg(feature = "spec")]
mod formats;
#[cfg(feature = "spec")]
mod interfaces;
#[cfg(feature = "core")]
mod interpreting;
mod ir;
#[cfg(all(feature = "cli", feature = "core"))]
mod lit;
#[cfg(all(feature = "lsp", feature = "tf", feature = "arith", feature = "scf"))]
mod lsp;
mod manual;
#[cfg(all(feature = "cli", feature = "import"))]
mod models;
#[cfg(feature = "numpy")]
mod numpy;
#[cfg(feature = "core")]
mod passes;
#[cfg(feature = "spec")]
mod patterns;
mod programs;
#[cfg(all(feature = "cli", feature = "tf", feature = "stablehlo"))]
mod quantizing;
#[cfg(feature = "cli")]
mod reference;
mod running;
#[cfg(feature = "tf")]
mod serving;
#[cfg(feature = "spec")]
mod spec_files;
mod specs;
#[cfg(feature = "stablehlo")]
mod stablehlo;
#[cfg(feature = "cli")]
mod tblgen;
#[cfg(feature = "tf")]
mod tf_companions;
#[cfg(feature = "tf")]
mod tf_passes;
#[cfg(feature = "tf")]
mod tf_verifiers;
#[cfg(feature = "tfr")]
mod tfr;
#[cfg(feature = "tfrt")]
mod tfrt;
