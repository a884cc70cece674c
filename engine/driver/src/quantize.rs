//! `opsmith quantize`.

use std::path::PathBuf;
use std::sync::Arc;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use opsmith_engine::quantize::{Quantized, Quantizer, Ranges, Sample, WeightType};
use opsmith_engine::{Diagnostic, Diagnostics, numpy};
use opsmith_ir::Context;

use crate::bytecode::ModuleOutput;
use crate::model::{Model, Running, one_of};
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
    #[arg(long, value_name = "TYPE", value_parser = one_of::<WeightType>(["int8", "int4"]))]
    weight_only: Option<WeightType>,

    /// How the range of a layer's input is picked: least-error, extremes, percentile, or percentile=99.9 and the like
    #[arg(long, value_name = "METHOD", default_value = "least-error", value_parser = ranges)]
    ranges: Ranges,

    /// The relative error that an output may have on the data, beyond which the costliest layers are rounded less
    #[arg(long, value_name = "ERROR", default_value_t = Quantizer::default().tolerance)]
    tolerance: f64,

    #[command(flatten)]
    running: Running,

    #[command(flatten)]
    specs: Specs,

    #[command(flatten)]
    output: ModuleOutput,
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
        self.output.check()?;
        let mut loader = self.model.loader(self.specs.context(built_in)?);
        self.running.configure(&mut loader);

        // The data is for one signature.
        loader.selection.default_signature_only = !self.files.is_empty();
        let module = self.model.read(loader.clone(), |_, module| Ok(module))?;

        let mut quantizer = Quantizer::default();
        (quantizer.ranges, quantizer.tolerance) = (self.ranges, self.tolerance);
        quantizer.entry.clone_from(&self.model.entry);
        quantizer.weight_only = self.weight_only;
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

        self.output.write(&ir, module, true)?;
        output::report(&report.warnings);
        output::report_text(&report.to_string());
        Ok(())
    }
}
