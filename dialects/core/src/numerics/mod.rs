//! Fourier transforms, matrix decompositions and random bits, for any dialect to lower to.
//!
//! Each function adds primitives to a graph. It takes any float or complex type, and treats the
//! leading axes as a batch.

mod bits;
mod factor;
mod fourier;
mod linalg;
mod matrix;
pub mod philox;
mod rows;
mod spectrum;

pub use bits::{Generator, random_bits};
pub use factor::Triangle;
pub use fourier::{Fourier, fft};
pub use linalg::*;
