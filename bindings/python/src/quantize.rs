//! Quantizing a module, with samples that Python yields one at a time.

use std::sync::{Arc, OnceLock};

use opsmith::quantize::{Quantized, Quantizer, Ranges};
use opsmith::{Cancel, Diagnostic, Tensor};
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyTuple};

use crate::arrays::Borrowed;
use crate::function::Function;
use crate::module::Module;
use crate::program::Settings;
use crate::unlocked::{interrupt, unlocked};

/// The fields of `opsmith._quantize.Method`, which has checked them.
#[derive(FromPyObject)]
pub struct Method {
    entry: Option<String>,
    weight_only: Option<String>,
    ranges: GivenRanges,
    tolerance: f64,
    progress: Option<Py<PyAny>>,
}

#[derive(FromPyObject)]
enum GivenRanges {
    Named(String),
    Percentile(f64),
}

/// A layer's name, shape, form, cost, and the reason why it is unchanged.
type Layer = (String, Option<Vec<usize>>, String, Option<f64>, Option<&'static str>);

/// The module, its layers, the error of each output, the report as text, and warnings.
type Outcome = (Module, Vec<Layer>, Vec<(String, f64)>, String, Vec<String>);

/// Keeps the first exception of the caller's code, which the engine cannot carry, and stops the work.
struct Callbacks {
    raised: OnceLock<PyErr>,
    cancel: Cancel,
}

impl Callbacks {
    fn call<T>(&self, code: impl FnOnce(Python<'_>) -> PyResult<T>) -> Result<T, Diagnostic> {
        let stopped = || Diagnostic::error("Python raised an exception");
        if self.raised.get().is_some() {
            return Err(stopped());
        }
        Python::attach(code).map_err(|error| {
            let _ = self.raised.set(error);
            self.cancel.cancel();
            stopped()
        })
    }
}

impl Method {
    fn quantizer(self, callbacks: &Arc<Callbacks>) -> Quantizer {
        let mut quantizer = Quantizer::default();
        (quantizer.entry, quantizer.tolerance) = (self.entry, self.tolerance);
        quantizer.weight_only = self.weight_only.and_then(|it| it.parse().ok());
        quantizer.ranges = match self.ranges {
            GivenRanges::Named(name) if name == "extremes" => Ranges::Extremes,
            GivenRanges::Named(_) => Ranges::LeastError,
            GivenRanges::Percentile(kept) => Ranges::Percentile(kept),
        };
        quantizer.cancel = Some(callbacks.cancel.clone());
        if let Some(progress) = self.progress {
            let callbacks = Arc::clone(callbacks);
            quantizer.progress = Some(Arc::new(move |stage, done, total| {
                let _ =
                    callbacks.call(|py| progress.call1(py, (stage.name(), done, total)).map(drop));
            }));
        }
        quantizer
    }
}

/// `model` runs `module`, and makes tensors of each tuple of arguments that `samples` yields.
#[pyfunction]
pub fn quantize(
    py: Python<'_>,
    module: &Module,
    model: Py<Function>,
    samples: Py<PyIterator>,
    method: Method,
    settings: Settings,
) -> PyResult<Outcome> {
    let callbacks = Arc::new(Callbacks { raised: OnceLock::new(), cancel: interrupt() });
    let (quantizer, loader) = (method.quantizer(&callbacks), settings.loader(module.context()));
    let next = |number| callbacks.call(|py| sample(model.bind(py), samples.bind(py), number));
    let outcome = unlocked(py, || {
        let samples = (1..).map_while(|number| next(number).transpose());
        quantizer.run(&loader, module.to_runnable(), samples)
    });
    if let Some(error) = callbacks.raised.get() {
        return Err(error.clone_ref(py));
    }
    let Quantized { ir, module: op, report, .. } = outcome?;
    let (text, warnings) = (report.to_string(), report.warnings.iter().map(Diagnostic::to_string));
    let layers = report.layers.into_iter();
    let layers = layers.map(|it| (it.name, it.shape, it.form.to_string(), it.cost, it.reason));
    let errors = report.outputs.into_iter().map(|it| (it.name, it.error));
    Ok((module.rewritten(ir, op), layers.collect(), errors.collect(), text, warnings.collect()))
}

/// The tensors are copies by the time they are returned, so a generator may fill one array again and again.
fn sample(
    model: &Bound<'_, Function>,
    samples: &Bound<'_, PyIterator>,
    number: usize,
) -> PyResult<Option<Vec<Tensor>>> {
    let Some(arguments) = samples.clone().next().transpose()? else { return Ok(None) };
    let inputs =
        Function::inputs(model, arguments.cast::<PyTuple>()?, None, &mut Borrowed::default());
    if let Err(error) = &inputs {
        error.add_note(model.py(), format!("in sample {number}"))?;
    }
    inputs.map(Some)
}
