//! Plans of graphs that are built by hand or at random, beside a plain evaluator.

mod attention;
mod control;
mod failures;
mod generator;
mod host;
mod images;
mod memory;
mod narrow;
mod random;
mod reference;
mod rows;
mod short;
mod simplification;
mod support;
