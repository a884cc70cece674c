//! The module `opsmith._native`. What users see is the package around it, in `../opsmith`.

mod arrays;
mod dlpack;
mod errors;
mod function;
mod module;
mod program;
mod quantize;
mod unlocked;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use pyo3::prelude::*;

/// Runs the `opsmith` command, and gives its exit status.
#[pyfunction]
fn command(py: Python<'_>, words: Vec<OsString>) -> u8 {
    py.detach(|| {
        let status = opsmith::driver::main_with(&opsmith::dialects::context(), words);
        // Python ends the process, and knows nothing of this buffer.
        let _ = std::io::stdout().flush();
        u8::from(status != ExitCode::SUCCESS)
    })
}

#[pymodule(gil_used = true)]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<function::Function>()?;
    module.add_class::<module::Dialects>()?;
    module.add_class::<module::Module>()?;
    module.add_class::<program::Program>()?;
    module.add_function(wrap_pyfunction!(command, module)?)?;
    module.add_function(wrap_pyfunction!(dlpack::disguise_bfloat16, module)?)?;
    module.add_function(wrap_pyfunction!(quantize::quantize, module)?)?;
    module.add_function(wrap_pyfunction!(unlocked::after_fork, module)?)
}
