//! The `opsmith` command and its language server, for any set of dialects.
//!
//! This crate knows no dialect. Passes, importers and exporters come with the dialects that the caller
//! registers.

mod backends;
mod batch;
mod bench;
mod bytecode;
mod call;
mod completions;
mod convert;
mod expectations;
mod graph;
mod inputs;
mod inspect;
mod instruments;
mod json;
pub mod lit;
mod literal;
#[cfg(feature = "lsp")]
mod lsp;
mod model;
mod new;
mod ops;
mod opt;
mod output;
mod passes;
mod progress;
mod quantize;
mod results;
mod run;
mod specs;
mod spellings;
mod spool;
mod tblgen;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use opsmith_diagnostics::Diagnostics;
use opsmith_ir::Context;

pub use self::graph::graphviz;

/// MLIR's op definitions for Rust: reads TableGen specs, and checks, optimises and runs programs.
#[derive(Parser)]
#[command(name = "opsmith", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run a program, and print or save its results
    Run(run::Args),
    /// Time a program
    Bench(bench::Args),
    /// Show a model's signatures, variables and ops, and what of it cannot run
    Inspect(inspect::Args),
    /// Write a SavedModel or a GraphDef as MLIR
    Import(convert::Import),
    /// Write a frozen program of TensorFlow's ops as a GraphDef
    Export(convert::Export),
    /// Write a program whose products and convolutions are in int8, or whose weights are narrow
    Quantize(quantize::Args),
    /// Check a program, run passes on it in the order given, and print it
    Opt(opt::Opt),
    /// Check a program, and print nothing if it is valid
    Verify(opt::Verify),
    /// Evaluate a TableGen spec and print its records, or what is generated from them
    Tblgen(tblgen::Args),
    /// List the ops, and say which can run
    Ops(ops::Args),
    /// Start a crate for a new dialect, with a spec, hooks, a command and tests
    New(new::Args),
    /// Serve an editor as the language server for specs and MLIR text
    #[cfg(feature = "lsp")]
    Lsp(lsp::Args),
    /// Print a script that makes a shell complete this command's words
    Completions(completions::Args),
}

/// Runs the command on the arguments of this process, with `dialects` built in.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     opsmith::driver::main(&opsmith::dialects::context())
/// }
/// ```
pub fn main(dialects: &Context) -> ExitCode {
    main_with(dialects, std::env::args_os().collect())
}

/// [`main`] on `words`, of which the first is the command's name.
pub fn main_with(dialects: &Context, words: Vec<OsString>) -> ExitCode {
    match run(dialects, words) {
        Ok(()) => ExitCode::SUCCESS,
        Err(diagnostics) => {
            output::report(&diagnostics);
            ExitCode::FAILURE
        }
    }
}

/// An empty list of diagnostics fails in silence, for a command that has printed its own.
fn run(built_in: &Context, words: Vec<OsString>) -> Result<(), Diagnostics> {
    let grammar =
        || Arguments::command().mut_subcommand("opt", |opt| passes::add_flags(opt, built_in));
    let command = grammar();
    let words = spellings::normalized(&command, words)?;
    let matches = command.get_matches_from(words);
    match Arguments::from_arg_matches(&matches).unwrap_or_else(|usage| usage.exit()).command {
        Command::Run(args) => args.run(built_in),
        Command::Bench(args) => args.run(built_in),
        Command::Inspect(args) => args.run(built_in),
        Command::Import(args) => args.run(built_in),
        Command::Export(args) => args.run(built_in),
        Command::Quantize(args) => args.run(built_in),
        Command::Ops(args) => args.run(built_in),
        Command::Opt(args) => {
            let flags = matches.subcommand_matches("opt").expect("this is that subcommand");
            args.run(built_in, passes::from_flags(flags, built_in)?)
        }
        Command::Verify(args) => args.run(built_in),
        Command::Tblgen(args) => args.run(),
        Command::New(args) => args.run(),
        #[cfg(feature = "lsp")]
        Command::Lsp(args) => args.run(built_in),
        Command::Completions(args) => args.run(grammar()),
    }
}
