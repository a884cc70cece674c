//! What `run` and `bench` share: the program, its entry and its inputs.

use std::path::PathBuf;
use std::time::Duration;

use opsmith_engine::program::Loader;
use opsmith_engine::{Diagnostic, Diagnostics, Function, Precision};
use opsmith_ir::Context;

use crate::inputs::{self, Input};
use crate::model::{Model, Running, one_of};
use crate::specs::Specs;

#[derive(clap::Args)]
pub struct Call {
    #[command(flatten)]
    model: Model,

    /// One argument, in order or by name: a .npy file, a literal such as 'dense<[1, 2]> : tensor<2xi32>', @FILE for a file's bytes, or @FOLDER for those of each file in it
    #[arg(long = "input", value_name = "[NAME=]VALUE", allow_hyphen_values = true)]
    single_inputs: Vec<String>,

    /// Arguments from a .npz or .safetensors file: by name, or in order as arr_0, arr_1, ...
    #[arg(long = "inputs", value_name = "FILE.npz")]
    archives: Vec<PathBuf>,

    #[command(flatten)]
    running: Running,

    /// The most memory that a call may work in [default: 4096]
    #[arg(long, value_name = "MIB")]
    memory_limit: Option<usize>,

    /// Fail if running takes longer than this
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,

    /// With bf16, products and convolutions of f32 may round their operands, where that is faster
    #[arg(long, value_name = "TYPE", default_value = "f32", value_parser = one_of::<Precision>(["f32", "bf16"]))]
    precision: Precision,

    /// Run each primitive alone, with no fusion
    #[arg(long)]
    no_optimize: bool,

    #[command(flatten)]
    specs: Specs,
}

impl Call {
    /// The function, and its inputs in order with their data still unread.
    pub fn open(&self, built_in: &Context) -> Result<(Function, Vec<Input>), Diagnostics> {
        let context = self.specs.context(built_in)?;
        let mut inputs = Vec::new();
        for path in &self.archives {
            inputs.extend(inputs::of_archive(path)?);
        }
        for word in &self.single_inputs {
            inputs.push(inputs::of_word(&context, word)?);
        }

        let mut loader = self.model.loader(context);
        (loader.optimize, loader.setup_timeout) = (!self.no_optimize, self.timeout);
        self.running.configure(&mut loader);
        loader.precision = self.precision;
        if let Some(mebibytes) = self.memory_limit {
            loader.limits.memory = mebibytes.saturating_mul(1 << 20);
        }
        // Only what this one call needs is taken from a model.
        loader.selection.default_signature_only = true;
        loader.selection.optional_feeds =
            inputs.iter().filter_map(|(name, _)| name.clone()).collect();
        let program = self.model.read(loader, Loader::start)?;
        let function = program.function_or_entry(self.model.entry.as_deref())?;
        let inputs = function.arrange(inputs)?;
        Ok((self.timeout.iter().fold(function, |it, &limit| it.with_timeout(limit)), inputs))
    }
}

fn seconds(text: &str) -> Result<Duration, Diagnostic> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or_else(|| Diagnostic::error("expected a number of seconds"))
}
