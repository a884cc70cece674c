//! `opsmith import` and `opsmith export`.

use std::path::PathBuf;

use opsmith_engine::ir::{Ir, OpId};
use opsmith_engine::program::{Frontend, Loader, frontends};
use opsmith_engine::{Diagnostics, bail};
use opsmith_ir::Context;

use crate::bytecode::ModuleOutput;
use crate::model::Model;
use crate::output;
use crate::specs::Specs;

#[derive(clap::Args)]
pub struct Import {
    #[command(flatten)]
    model: Model,

    /// Make constants of the variables that no imported signature writes
    #[arg(long)]
    freeze: bool,

    /// Leave out the locations, which have the names of the nodes
    #[arg(long)]
    no_locations: bool,

    #[command(flatten)]
    specs: Specs,

    #[command(flatten)]
    output: ModuleOutput,
}

#[derive(clap::Args)]
pub struct Export {
    #[command(flatten)]
    model: Model,

    /// Write the text format, as is done for a file that ends in .pbtxt
    #[arg(long)]
    text: bool,

    /// Write to this file; without it, the text format goes to standard output
    #[arg(long, short, value_name = "FILE.pb")]
    output: Option<PathBuf>,

    #[command(flatten)]
    specs: Specs,
}

/// The verified module, frozen if that is asked for.
fn read(model: &Model, loader: Loader, freeze: bool) -> Result<(Ir, OpId), Diagnostics> {
    let context = loader.context.clone();
    let (mut ir, module) = model.read(loader, |_, module| module.into_verified())?;
    if freeze {
        frontends(&context).try_for_each(|frontend| frontend.freeze(&mut ir, module))?;
        ir.verify(module)?;
    }
    Ok((ir, module))
}

impl Import {
    pub fn run(self, built_in: &Context) -> Result<(), Diagnostics> {
        self.output.check()?;
        let loader = self.model.loader(self.specs.context(built_in)?);
        let (ir, module) = read(&self.model, loader, self.freeze)?;
        Ok(self.output.write(&ir, module, !self.no_locations)?)
    }
}

impl Export {
    pub fn run(self, built_in: &Context) -> Result<(), Diagnostics> {
        let mut loader = self.model.loader(self.specs.context(built_in)?);
        loader.selection.default_signature_only = true;
        let (ir, module) = read(&self.model, loader, true)?;
        let (entry, path) = (self.model.entry.as_deref(), self.output.as_deref());
        let export = |frontend: &dyn Frontend| {
            frontend.export(&ir, module, entry, path.filter(|_| !self.text)).transpose()
        };
        let Some(exported) = frontends(ir.context()).find_map(export).transpose()? else {
            bail!(Unsupported: "none of the built-in dialects has a format to export to");
        };
        output::write(path, exported.bytes)?;
        let (inputs, outputs) = (exported.inputs.join(", "), exported.outputs.join(", "));
        output::report_text(&format!("inputs: {inputs}\noutputs: {outputs}"));
        Ok(())
    }
}
