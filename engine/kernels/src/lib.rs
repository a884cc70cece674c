//! opsmith's SIMD kernels and thread pool.
//!
//! This crate knows slices and shapes, but no graph. All of opsmith's `unsafe` is here, behind safe
//! functions that check their bounds. Its entry points are not generic, so that optimising this
//! crate alone makes a debug build fast.

#![allow(unsafe_code)]

mod apply;
pub mod convolve;
mod elements;
pub mod elementwise;
mod epilogue;
pub mod gemm;
mod isa;
mod math;
mod memory;
pub mod movement;
pub mod plain;
mod pool;
pub mod reduce;
mod resample;
mod scratch;
mod sliding;
mod sort;
mod vector;
mod window;

pub use apply::apply;
pub use elements::{Elements, ElementsMut, Operand, Target};
pub use epilogue::{Activation, Addend, Epilogue};
pub use isa::{Caches, Isa};
pub use memory::{Buffer, CACHE_LINE, Loans, Slab};
pub use pool::{Pool, share};
pub use resample::Resampling;
pub use scratch::{idle_scratch, release_scratch, scratch_in_use, shrink_scratch, with_scratch};
pub use sliding::Sliding;
pub use sort::sort_words;
pub use window::Windows;

pub(crate) use isa::{autovectorised, with_fma, with_simd};
