//! Turns a graph of opsmith's primitives into fused steps over one arena, and runs them.
//!
//! This crate knows primitives and kernels, but no IR and no dialect. A graph is simplified
//! (`simplify`), its operations are grouped into steps (`fusion`), and the steps are ordered and
//! given buffers (`schedule`). That makes a flat `program`, which `execute` runs.

mod block;
mod check;
mod dense;
mod execute;
mod fusion;
mod key;
mod machine;
mod plain;
mod plan;
mod program;
mod resample;
mod results;
mod rows;
pub mod scalar;
mod schedule;
mod simplify;
mod slices;
mod step;
mod store;
mod strided;
mod widening;

pub use key::Key;
pub use machine::{Machine, Precision};
pub use opsmith_kernels::{idle_scratch, scratch_in_use};
pub use plan::{Failure, MAX_NESTING, Options, Plan, StepProfile, evaluate, simplified};
pub use results::{claim_result, end_call, release_memory};
pub use store::{Holdings, Store};
