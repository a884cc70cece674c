//! `opsmith quantize`.

use std::num::NonZero;
use std::path::PathBuf;
use std::sync::Arc;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use opsmith_engine::ir::PrintOptions;
use opsmith_engine::quantize::{Quantized, Quantizer, Ranges, Sample, WeightType};
use opsmith_engine::{Diagnostic, Diagnostics, numpy};
use opsmith_ir::Context;

use crate::bytecode::BytecodeFlags;
use crate::model::Model;
use crate::output;
use crate::specs::Specs;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("method").args(["files", "weight_only"]).required(true).multiple(true))]
pub struct Args {
    #[command(flatten)]
    model: Model,

    /// Representative inputs. A file has those of one call, or of several along a first axis
    #[arg(long = "calibrate", value_name = "DATA.npz", num_args = 1..)]
    files: Vec<PathBuf>,

    /// Round only the weights, which needs no data
    #[arg(long, value_name = "TYPE", value_parser = ["int8", "int4"])]
    weight_only: Option<String>,

    /// How the range of a layer's input is picked: least-error, extremes, percentile, or percentile=99.9 and the like
    #[arg(long, value_name = "METHOD", default_value = "least-error", value_parser = ranges)]
    ranges: Ranges,

    /// The relative error that an output may have on the data, beyond which the costliest layers are rounded less
    #[arg(long, value_name = "ERROR", default_value_t = Quantizer::default().tolerance)]
    tolerance: f64,

    /// TFR compositions that define further ops
    #[arg(long = "library", value_name = "FILE.mlir")]
    libraries: Vec<PathBuf>,

    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// Write to this file, and not to standard output
    #[arg(long, short, value_name = "FILE.mlir")]
    output: Option<PathBuf>,

    #[command(flatten)]
    specs: Specs,

    #[command(flatten)]
    bytecode: BytecodeFlags,
}

fn ranges(word: &str) -> Result<Ranges, Diagnostic> {
    let percentile = || word.strip_prefix("percentile=")?.parse().ok().map(Ranges::Percentile);
    match word {
        "least-error" => Ok(Ranges::LeastError),
        "extremes" => Ok(Ranges::Extremes),
        "percentile" => Ok(Ranges::Percentile(99.99)),
        _ => percentile().ok_or_else(|| {
            Diagnostic::error("expected `least-error`, `extremes`, `percentile` or `percentile=N`")
        }),
    }
}

fn sample(path: &PathBuf) -> Result<Sample, Diagnostic> {
    let inputs = numpy::read_npz(path)?.into_iter().map(|(name, it)| (Some(name), it)).collect();
    Ok(Sample { inputs, label: Some(format!("`{}`", path.display())) })
}

impl Args {
    pub fn run(self, built_in: &Context) -> Result<(), Diagnostics> {
        self.bytecode.check_destination(self.output.as_deref())?;
        let mut loader = self.model.loader(self.specs.context(built_in)?);
        loader.threads = self.threads.and_then(|threads| NonZero::new(threads.into()));
        loader.libraries.clone_from(&self.libraries);
        // The data is for one signature.
        loader.selection.default_signature_only = !self.files.is_empty();
        let module = self.model.read(loader.clone(), |_, module| Ok(module))?;

        let mut quantizer = Quantizer::default();
        (quantizer.ranges, quantizer.tolerance) = (self.ranges, self.tolerance);
        quantizer.entry.clone_from(&self.model.entry);
        let weight_type = |it| if it == "int4" { WeightType::Int4 } else { WeightType::Int8 };
        quantizer.weight_only = self.weight_only.as_deref().map(weight_type);
        let bar = ProgressBar::with_draw_target(None, ProgressDrawTarget::stderr());
        let style = ProgressStyle::with_template("{msg} {wide_bar} {pos} of {len}, {elapsed}");
        bar.set_style(style.expect("the template is valid"));
        quantizer.progress = Some(Arc::new({
            let bar = bar.clone();
            move |stage, done, total| {
                bar.set_length(total.unwrap_or(done + 1) as u64);
                bar.set_position(done as u64);
                bar.set_message(stage.name());
            }
        }));
        let outcome = quantizer.run(&loader, module, self.files.iter().map(sample));
        bar.finish_and_clear();
        let Quantized { ir, module, report, .. } = outcome?;

        let mut options = PrintOptions::default();
        (options.debug_info, options.assume_verified) = (true, true);
        let written = self.bytecode.write(&ir, module, &options)?;
        output::write_with(self.output.as_deref(), |out| written.write_to(out))?;
        output::report(&report.warnings);
        output::report_text(&report.to_string());
        Ok(())
    }
}
