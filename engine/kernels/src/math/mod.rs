//! Functions of single numbers and of vectors, beyond those that Rust and `libm` have.

pub(crate) mod complex;
pub(crate) mod double;
pub(crate) mod elementary;
pub(crate) mod incomplete;
pub(crate) mod ordinary;
pub(crate) mod real;
pub(crate) mod special;
pub(crate) mod vector;
pub(crate) mod wide;
