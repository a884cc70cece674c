//! Calls of a function. This is the base class of `opsmith.Model`, so that a call runs no Python code.

use std::borrow::Cow;
use std::iter::zip;
use std::time::Duration;

use numpy::PyArrayDescr;
use opsmith::semantics::Shape;
use opsmith::{Diagnostic, Port, Tensor};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyDict, PyString, PyTuple};

use crate::arrays::{Borrowed, Outcome, dtype};
use crate::errors::exception;
use crate::program::Program;
use crate::unlocked::{Guarded, interrupt, unlocked};

/// A port's name, dtype, shape, type as text, and remark.
type Described<'py> =
    (String, Option<Bound<'py, PyArrayDescr>>, Option<Vec<Option<usize>>>, String, Option<String>);

/// A step's label, ops, calls, seconds and floating-point operations.
type Step = (String, Vec<String>, u64, f64, u64);

#[pyclass(frozen, subclass, module = "opsmith._native")]
pub struct Function {
    /// A program of several functions may have none that is the default.
    function: Guarded<Result<opsmith::Function, Diagnostic>>,
    output_names: Vec<Py<PyString>>,
    timeout: Option<Duration>,
}

#[pymethods]
impl Function {
    #[new]
    fn new(py: Python<'_>, program: &Program, name: Option<&str>) -> PyResult<Self> {
        let executable = program.executable.get(py)?;
        let function = unlocked(py, || match name {
            Some(name) => executable.function(name).map(Ok),
            None if executable.function_names().len() > 1 => Ok(executable.entry()),
            None => executable.entry().map(Ok),
        })?;
        let function = function.map(|it| it.with_cancel(&interrupt()));
        let outputs = function.iter().flat_map(|it| it.outputs());
        let output_names = outputs.map(|it| PyString::intern(py, it.name()).unbind()).collect();
        Ok(Self { function: Guarded::new(function), output_names, timeout: program.timeout })
    }

    #[pyo3(signature = (*args, **kwargs))]
    fn __call__<'py>(
        slf: &Bound<'py, Self>,
        args: &Bound<'py, PyTuple>,
        kwargs: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let (py, this, mut borrowed) = (slf.py(), slf.get(), Borrowed::default());
        let inputs = Self::inputs(slf, args, kwargs, &mut borrowed)?;
        let function = this.for_one_call(py)?;
        let outcomes = unlocked(py, || {
            function.call(inputs).map(|all| Vec::from_iter(all.into_iter().map(Outcome::claim)))
        })?;
        let results = PyDict::new(py);
        for ((key, port), outcome) in zip(zip(&this.output_names, function.outputs()), outcomes) {
            results.set_item(key, outcome.into_array(py, port.name())?)?;
        }
        Ok(results)
    }

    fn _profile<'py>(
        slf: &Bound<'py, Self>,
        args: &Bound<'py, PyTuple>,
        kwargs: &Bound<'py, PyDict>,
    ) -> PyResult<Vec<Step>> {
        let (py, mut borrowed) = (slf.py(), Borrowed::default());
        let inputs = Self::inputs(slf, args, Some(kwargs), &mut borrowed)?;
        let function = slf.get().for_one_call(py)?;
        let steps = unlocked(py, || function.profile(inputs))?.into_iter();
        Ok(steps
            .map(|(it, ops)| (it.label, ops, it.calls, it.time.as_secs_f64(), it.flops))
            .collect())
    }

    fn _name(&self, py: Python<'_>) -> PyResult<Option<&str>> {
        Ok(self.function.get(py)?.as_ref().ok().map(opsmith::Function::name))
    }

    /// Its inputs and its outputs.
    fn _ports<'py>(&self, py: Python<'py>) -> PyResult<(Vec<Described<'py>>, Vec<Described<'py>>)> {
        let function = self.function(py)?;
        let all = |ports: &[Port]| -> PyResult<Vec<Described<'py>>> {
            ports.iter().map(|port| describe(py, port)).collect()
        };
        Ok((all(function.inputs())?, all(function.outputs())?))
    }

    /// The names to which each input answers beside its own.
    fn _aliases(&self, py: Python<'_>) -> PyResult<Vec<Vec<String>>> {
        Ok(self.function(py)?.inputs().iter().map(|port| port.aliases().to_vec()).collect())
    }
}

impl Function {
    fn function(&self, py: Python<'_>) -> PyResult<&opsmith::Function> {
        self.function.get(py)?.as_ref().map_err(|error| exception(py, error.clone()))
    }

    /// The function, with the deadline of a call that starts now.
    fn for_one_call(&self, py: Python<'_>) -> PyResult<Cow<'_, opsmith::Function>> {
        let function = self.function(py)?;
        Ok(self.timeout.map_or(Cow::Borrowed(function), |it| Cow::Owned(function.with_timeout(it))))
    }

    /// The arguments as tensors, in the function's order.
    pub fn inputs<'py>(
        slf: &Bound<'py, Self>,
        args: &Bound<'py, PyTuple>,
        kwargs: Option<&Bound<'py, PyDict>>,
        borrowed: &mut Borrowed,
    ) -> PyResult<Vec<Tensor>> {
        let (py, function) = (slf.py(), slf.get().function(slf.py())?);
        // Plain arrays under the names of the inputs need no Python code.
        if let Some(Ok(inputs)) = arranged(function, args, kwargs, |it| borrowed.numbers(it))? {
            return Ok(inputs);
        }
        let kwargs = kwargs.cloned().unwrap_or_else(|| PyDict::new(py));
        let (args, kwargs): (Bound<'py, PyTuple>, Bound<'py, PyDict>) =
            slf.call_method1(intern!(py, "_prepare"), (args, kwargs))?.extract()?;
        let inputs =
            arranged(function, &args, Some(&kwargs), |it| borrowed.prepared(it).map(Some))?;
        inputs.expect("no value is declined").map_err(|error| exception(py, error))
    }
}

/// `None` if `convert` declines one of the values.
fn arranged<'py>(
    function: &opsmith::Function,
    args: &Bound<'py, PyTuple>,
    kwargs: Option<&Bound<'py, PyDict>>,
    mut convert: impl FnMut(&Bound<'py, PyAny>) -> PyResult<Option<Tensor>>,
) -> PyResult<Option<Result<Vec<Tensor>, Diagnostic>>> {
    let mut in_order = Vec::with_capacity(args.len());
    for value in args.iter_borrowed() {
        let Some(tensor) = convert(&value)? else { return Ok(None) };
        in_order.push(tensor);
    }
    if kwargs.is_none() && in_order.len() == function.inputs().len() {
        return Ok(Some(Ok(in_order)));
    }
    let mut given = Vec::from_iter(in_order.into_iter().map(|tensor| (None, tensor)));
    for (name, value) in kwargs.into_iter().flat_map(|it| it.iter()) {
        let Some(tensor) = convert(&value)? else { return Ok(None) };
        given.push((Some(name.extract::<PyBackedStr>()?), tensor));
    }
    Ok(Some(function.arrange(given)))
}

fn describe<'py>(py: Python<'py>, port: &Port) -> PyResult<Described<'py>> {
    let dtype = port.ty().storage().map(|element| dtype(py, element)).transpose()?.flatten();
    let shape = Shape::of_type(port.ty()).dims().map(<[_]>::to_vec);
    let remark = port.remark().map(str::to_owned);
    Ok((port.name().to_owned(), dtype, shape, port.ty().to_string(), remark))
}
