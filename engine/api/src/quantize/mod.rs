//! Makes a program whose products and convolutions are in int8, or whose weights are narrow.
//!
//! A [`Quantizer`] knows no op. A dialect takes part through [`Quantizable`].

mod balance;
mod calibrate;
mod constants;
mod dialect;
mod distance;
mod layers;
mod ranges;
mod report;
mod rewrite;
mod samples;
mod trial;
mod weights;

use std::iter::zip;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use opsmith_diagnostics::{Diagnostic, Diagnostics, Severity, ensure};
use opsmith_ir::{Context, Ir, OpId};
use opsmith_runtime::Cancel;

pub use self::dialect::{Call, Layer, LayerKind, Quantizable, Request};
use self::distance::Distance;
use self::layers::Survey;
pub use self::report::{Form, LayerReport, OutputReport, Report};
use self::rewrite::Rewriter;
pub use self::samples::{IntoSample, Sample};
use crate::Function;
use crate::program::{Folders, Loader, Module, frontends};

/// How the range of a layer's input follows from the values that it takes. Every range holds zero.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Ranges {
    /// From the least to the greatest.
    Extremes,
    /// Each end leaves out all but this percentage of the values that are not zero, such as 99.99.
    Percentile(f64),
    /// The one in which rounding and clipping give the least squared error.
    LeastError,
}

/// The type in which weights are stored when inputs are not rounded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WeightType {
    /// With a scale for each channel.
    Int8,
    /// With a scale for each block of 32 weights in a channel.
    Int4,
}

impl std::str::FromStr for WeightType {
    type Err = Diagnostic;

    fn from_str(word: &str) -> Result<Self, Diagnostic> {
        match word {
            "int8" => Ok(Self::Int8),
            "int4" => Ok(Self::Int4),
            _ => Err(Diagnostic::error("expected `int8` or `int4`")),
        }
    }
}

/// What a [`Quantizer`] is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// It runs the samples.
    Calibrating,
    /// It rounds each layer's weights.
    Rounding,
    /// It measures what each layer costs.
    Measuring,
    /// It steps back from the layers that cost most, in rounds.
    Choosing,
}

impl Stage {
    /// A word for a progress bar.
    pub fn name(self) -> &'static str {
        match self {
            Self::Calibrating => "calibrating",
            Self::Rounding => "rounding weights",
            Self::Measuring => "measuring layers",
            Self::Choosing => "choosing forms",
        }
    }
}

/// Is told the stage, how many of its items are done, and how many it has if that is known.
pub type Progress = Arc<dyn Fn(Stage, usize, Option<usize>) + Send + Sync>;

/// How to quantize a program.
#[derive(Clone)]
#[non_exhaustive]
pub struct Quantizer {
    /// The function that the samples are for. By default it is the program's entry.
    pub entry: Option<String>,
    /// Round only the weights, to this type. That needs no samples.
    pub weight_only: Option<WeightType>,
    /// The default is [`Ranges::LeastError`].
    pub ranges: Ranges,
    /// The [error](OutputReport::error) that an output may have on the samples. Beyond it, the layers that cost
    /// most take a more exact form. The default is 0.1, which is a cosine of about 0.995.
    pub tolerance: f64,
    /// Follows the work.
    pub progress: Option<Progress>,
    /// Once this is set, the next run of the program fails, and the work with it.
    pub cancel: Option<Cancel>,
}

impl Default for Quantizer {
    fn default() -> Self {
        let (entry, weight_only, progress, cancel) = Default::default();
        Self { entry, weight_only, ranges: Ranges::LeastError, tolerance: 0.1, progress, cancel }
    }
}

/// A verified module with the inputs and results of the original, and how it was made.
#[non_exhaustive]
pub struct Quantized {
    /// Its ops.
    pub ir: Ir,
    /// The outermost of them.
    pub module: OpId,
    /// What became of each layer, and the errors.
    pub report: Report,
}

impl Quantizer {
    /// Quantizes a module that `loader` has read. The samples are read once, and only a few are kept.
    ///
    /// # Errors
    /// If there are no samples and inputs are to be rounded, if a sample does not fit the function or holds NaN, if
    /// a run fails, or if no layer can be quantized.
    pub fn run<S: IntoSample>(
        &self,
        loader: &Loader,
        module: Module,
        samples: impl IntoIterator<Item = S>,
    ) -> Result<Quantized, Diagnostics> {
        self.run_on(loader, module, &mut samples.into_iter().map(S::into_sample))
    }

    fn check(&self) -> Result<(), Diagnostic> {
        let tolerance = self.tolerance;
        ensure!(tolerance >= 0.0, "the tolerance must be 0 or more, but is {tolerance}");
        if let Ranges::Percentile(kept) = self.ranges {
            ensure!(
                50.0 < kept && kept <= 100.0,
                "a percentile must be above 50 and at most 100, but is {kept}"
            );
        }
        Ok(())
    }

    fn run_on(
        &self,
        loader: &Loader,
        module: Module,
        samples: &mut dyn Iterator<Item = Result<Sample, Diagnostic>>,
    ) -> Result<Quantized, Diagnostics> {
        self.check()?;
        let (least, most) = samples.size_hint();
        let mut samples = samples.peekable();
        let has_samples = samples.peek().is_some();
        if !has_samples && self.weight_only.is_none() {
            let advice = "give representative inputs, or round the weights alone";
            return Err(Diagnostic::error("there are no samples to calibrate with")
                .note(advice)
                .into());
        }
        let mut job = Job::new(self, loader, module)?;
        let context = job.ir.context().clone();
        let mut survey = Survey::of(&context, &mut job.ir, job.root)?;
        survey.allow(self.weight_only);

        let (mut rewriter, mut measured) = (Rewriter::default(), None);
        if has_samples {
            let total = most.filter(|&most| most == least);
            let examples = calibrate::calibrate(&job, &mut survey.sites, &mut samples, total)?;
            let repeats =
                trial::choose_forms(&job, &mut rewriter, &mut survey.sites, &examples.kept)?;
            measured = Some((examples, repeats));
        }
        let mut report = Report::of(&job.ir, &survey);
        if let Some(why) = report.why_nothing(Severity::Error) {
            return Err(why.into());
        }
        let count = survey.sites.len();
        let progress = |done| {
            if !has_samples {
                self.report(Stage::Rounding, done, Some(count))
            }
        };
        rewriter.finish(&mut job.ir, job.root, &survey, &progress)?;
        job.ir.verify(job.root)?;
        if let Some((examples, repeats)) = measured {
            (report.calls, report.measured_calls) = (examples.count, examples.kept.len());
            let function = job.start(job.ir.clone())?;
            let distances = Distance::of_outputs(&function, &examples.kept)?;
            let outputs = zip(function.outputs(), distances).map(|(port, it)| OutputReport {
                name: port.name().to_owned(),
                error: it.relative(),
            });
            report.outputs = outputs.collect();
            let caution = "the program's results differ from run to run, so the errors include that, \
                           and no layer was held to the tolerance";
            report.warnings.extend((!repeats).then(|| Diagnostic::warning(caution)));
        }
        Ok(Quantized { ir: job.ir, module: job.root, report })
    }

    fn report(&self, stage: Stage, done: usize, total: Option<usize>) {
        self.progress.iter().for_each(|progress| progress(stage, done, total));
    }
}

/// Rounds the constant weights in a verified module, as a pass does: it neither links nor freezes the module.
pub fn round_weights(ir: &mut Ir, module: OpId, to: WeightType) -> Result<Report, Diagnostic> {
    let context = ir.context().clone();
    let mut survey = Survey::of(&context, ir, module)?;
    survey.allow(Some(to));
    let report = Report::of(ir, &survey);
    if survey.sites.iter().any(|site| site.form() != Form::Float) {
        Rewriter::default().finish(ir, module, &survey, &|_| ())?;
    }
    Ok(report)
}

/// A linked and frozen module, and what it takes to run copies of it.
struct Job<'a> {
    settings: &'a Quantizer,
    loader: Loader,
    ir: Ir,
    root: OpId,
    folders: Option<Folders>,
}

impl<'a> Job<'a> {
    fn new(settings: &'a Quantizer, loader: &Loader, module: Module) -> Result<Self, Diagnostics> {
        let folders = module.folders.clone();
        let (ir, root) = module.into_verified()?;
        let (context, mut module) = (ir.context().clone(), Module::new(ir, root));
        frontends(&context).try_for_each(|frontend| frontend.link(&mut module, loader))?;
        frontends(&context).try_for_each(|frontend| frontend.freeze(&mut module.ir, root))?;
        let mut loader = loader.clone();
        // The module holds what it needs of the libraries now.
        (loader.libraries, loader.thread_pool) = (Vec::new(), Some(loader.pool()?));
        Ok(Self { settings, loader, ir: module.ir, root, folders })
    }

    fn start(&self, ir: Ir) -> Result<Function, Diagnostics> {
        let module = Module { folders: self.folders.clone(), ..Module::new(ir, self.root) };
        let program = self.loader.start(module)?;
        let function = program.function_or_entry(self.settings.entry.as_deref())?;
        Ok(self.settings.cancel.iter().fold(function, |it, cancel| it.with_cancel(cancel)))
    }
}

fn dialects(context: &Context) -> impl Iterator<Item = &dyn Quantizable> {
    context.extensions::<Box<dyn Quantizable>>().map(|it| &**it as _)
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
