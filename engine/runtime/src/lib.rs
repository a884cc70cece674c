//! opsmith's interpreter: traces IR into primitives, and keeps a plan for each set of shapes.
//!
//! A function runs as a series of *segments*, each with one plan. A segment is as many ops as can be
//! lowered while every shape is known, which is usually all of them. It ends before an op that needs a
//! value which exists only at run time, and after one whose results' shapes depend on data. A segment
//! is planned when a run first reaches it, and used again whenever its inputs have the same types.
//!
//! A function with branches between blocks, with memrefs, or with numbers alone runs as bytecode instead
//! (`code`), which hands its ops on tensors and on whole buffers back to segments.
//!
//! This crate knows no dialect: it sees ops only through their descriptions and hooks.

mod cache;
mod code;
mod destinations;
mod dynamic;
mod fold;
mod formula;
mod in_place;
mod interpreter;
mod memo;
mod memory;
mod obstacles;
mod profile;
mod rehearsal;
mod routine;
mod segment;
mod sites;
mod trace;
mod update;

pub use cache::Statistics;
pub use fold::{Folded, Folder};
pub use formula::Formula;
pub use interpreter::{Cancel, Control, Interpreter, Limits};
pub use obstacles::{can_run, check_runnable, obstacles};
pub use opsmith_planner::Precision;
pub use opsmith_planner::{Machine, idle_scratch, release_memory};
pub use profile::{Profile, ProfiledStep};
pub use rehearsal::rehearse;
pub use trace::Tap;
