//! Fourier transforms, matrix decompositions and random bits, for any dialect to lower to.
//!
//! Each function adds primitives to a graph. It takes any float or complex type, and treats the
//! leading axes as a batch.

#![cfg_attr(not(all(feature = "tf", feature = "stablehlo")), allow(dead_code))]

mod factor;
mod fourier;
mod linalg;
mod matrix;
pub(crate) mod philox;
mod spectrum;

pub(crate) use factor::Triangle;
pub(crate) use fourier::{Fourier, fft};
pub(crate) use linalg::*;
