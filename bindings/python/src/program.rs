//! Loading a program.

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use opsmith::ir::Context;
use opsmith::program::{Executable, Loader};
use opsmith::{Diagnostics, ErrorKind};
use pyo3::prelude::*;

use crate::module::{Dialects, Module};
use crate::unlocked::{Guarded, unlocked};

/// The fields of `opsmith._settings.Settings`, which has checked them.
#[derive(FromPyObject)]
pub struct Settings {
    threads: usize,
    precision: String,
    optimize: bool,
    memory_limit: Option<usize>,
    timeout: Option<f64>,
    signatures: Vec<String>,
    tags: Vec<String>,
    feeds: Vec<String>,
    fetches: Vec<String>,
    libraries: Vec<PathBuf>,
    allow_folders: Vec<PathBuf>,
}

impl Settings {
    pub fn loader(self, context: &Context) -> Loader {
        let mut loader = Loader::new(context.clone());
        loader.threads = NonZero::new(self.threads);
        loader.precision = self.precision.parse().unwrap_or_default();
        loader.optimize = self.optimize;
        loader.limits.memory = self.memory_limit.unwrap_or(loader.limits.memory);
        loader.setup_timeout = self.timeout.and_then(|it| Duration::try_from_secs_f64(it).ok());
        (loader.libraries, loader.allowed_folders) = (self.libraries, self.allow_folders);
        let selection = &mut loader.selection;
        (selection.signatures, selection.tags) = (self.signatures, self.tags);
        (selection.feeds, selection.fetches) = (self.feeds, self.fetches);
        loader
    }
}

#[pyclass(frozen, module = "opsmith._native")]
pub struct Program {
    pub executable: Guarded<Executable>,
    pub timeout: Option<Duration>,
}

#[pymethods]
impl Program {
    #[staticmethod]
    fn load(
        py: Python<'_>,
        path: PathBuf,
        dialects: &Dialects,
        settings: Settings,
    ) -> PyResult<Self> {
        let mut loader = settings.loader(&dialects.0);
        let timeout = loader.setup_timeout;
        let load = |loader: &Loader| loader.start(loader.read(&path)?);
        let is_unsupported =
            |causes: &Diagnostics| causes.iter().any(|it| it.kind() == ErrorKind::Unsupported);
        let executable = unlocked(py, || match load(&loader) {
            // What stands in the way may be the setup of a signature that the default one does not need.
            Err(causes) if path.is_dir() && is_unsupported(&causes) => {
                loader.selection.default_signature_only = true;
                load(&loader)
            }
            outcome => outcome,
        })?;
        Ok(Self { executable: Guarded::new(executable), timeout })
    }

    #[staticmethod]
    fn start(py: Python<'_>, module: &Module, settings: Settings) -> PyResult<Self> {
        let loader = settings.loader(module.context());
        let executable = unlocked(py, || loader.start(module.to_runnable()))?;
        Ok(Self { executable: Guarded::new(executable), timeout: loader.setup_timeout })
    }

    fn function_names(&self, py: Python<'_>) -> PyResult<Vec<&str>> {
        Ok(self.executable.get(py)?.function_names())
    }

    fn threads(&self, py: Python<'_>) -> PyResult<usize> {
        Ok(self.executable.get(py)?.threads())
    }

    fn instruction_set(&self, py: Python<'_>) -> PyResult<&'static str> {
        Ok(self.executable.get(py)?.instruction_set())
    }

    fn save_variables(&self, py: Python<'_>, prefix: PathBuf) -> PyResult<()> {
        let executable = self.executable.get(py)?;
        unlocked(py, || executable.save_variables(prefix))
    }
}
