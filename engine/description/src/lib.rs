//! Descriptions of dialects: plain data, which is read from a spec or unpacked from generated code.
//!
//! This crate knows neither TableGen nor the IR.

pub mod dialect;
#[doc(hidden)]
pub mod packed;
mod rows;

pub use rows::Rows;
