//! Dialects and IR: parsing, passes and printing.

use std::path::PathBuf;

use opsmith::ir::bytecode::{BytecodeOptions, Input};
use opsmith::ir::{Context, Ir, OpId, PrintOptions};
use opsmith::passes::{AnyPass, Pass, PassManager};
use opsmith::program::{self, Folders, Loader};
use opsmith::spec::{self, SpecLoader};
use opsmith::{Diagnostic, Diagnostics};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::program::Settings;
use crate::unlocked::unlocked;

/// The bundled dialects and those of some specs, with the warnings about the specs.
#[pyclass(frozen, module = "opsmith._native")]
pub struct Dialects(pub Context, Vec<String>);

#[pymethods]
impl Dialects {
    #[new]
    fn new(
        py: Python<'_>,
        specs: Vec<PathBuf>,
        include_dirs: Vec<PathBuf>,
        allow_unregistered: bool,
    ) -> PyResult<Self> {
        unlocked(py, || {
            let mut context = opsmith::dialects::context();
            context.allow_unregistered(allow_unregistered);
            let loader = SpecLoader::new().include_dirs(include_dirs);
            let specs =
                specs.iter().map(|path| loader.load(path)).collect::<Result<Vec<_>, _>>()?;
            let warnings = specs.iter().flat_map(|spec| spec.warnings().iter());
            let warnings = warnings.map(Diagnostic::to_string).collect();
            spec::register_all(&mut context, specs);
            Ok::<_, Diagnostics>(Self(context, warnings))
        })
    }

    fn warnings(&self) -> Vec<String> {
        self.1.clone()
    }

    /// The name and summary of each pass.
    fn passes(&self) -> Vec<(String, String)> {
        let passes = AnyPass::all(&self.0).into_iter();
        passes.map(|pass| (pass.name().to_owned(), pass.summary().to_owned())).collect()
    }
}

/// A verified module, which never changes.
#[pyclass(frozen, module = "opsmith._native")]
#[derive(Clone)]
pub struct Module {
    ir: Ir,
    op: OpId,
    folders: Option<Folders>,
    assets: Vec<(Vec<u8>, Vec<u8>)>,
}

#[pymethods]
impl Module {
    #[staticmethod]
    fn parse(py: Python<'_>, content: &[u8], dialects: &Dialects) -> PyResult<Self> {
        let loader = Loader::new(dialects.0.clone());
        unlocked(py, || Self::verified(loader.read_input(Input::new("<text>", content)?)?))
    }

    #[staticmethod]
    fn read(
        py: Python<'_>,
        path: PathBuf,
        dialects: &Dialects,
        settings: Settings,
    ) -> PyResult<Self> {
        let loader = settings.loader(&dialects.0);
        unlocked(py, || Self::verified(loader.read(&path)?))
    }

    fn after_passes(&self, py: Python<'_>, pipelines: Vec<String>) -> PyResult<Self> {
        unlocked(py, || {
            let parse = |text: &String| match text.trim_start().starts_with("builtin.module(") {
                true => PassManager::parse_anchored(text, self.context()),
                false => PassManager::parse(text, self.context()),
            };
            let pipelines = pipelines.iter().map(parse).collect::<Result<Vec<_>, _>>()?;
            let mut next = self.clone();
            for pipeline in pipelines {
                pipeline.verify_each(true).run(&mut next.ir, next.op)?;
            }
            Ok::<_, Diagnostics>(next)
        })
    }

    fn text(
        &self,
        py: Python<'_>,
        generic: bool,
        debug_info: bool,
        elide_above: Option<usize>,
    ) -> PyResult<String> {
        let mut options = PrintOptions::default();
        (options.generic, options.debug_info) = (generic, debug_info);
        (options.elide_above, options.assume_verified) = (elide_above, true);
        unlocked(py, || Ok::<_, Diagnostic>(self.ir.print_with(self.op, &options)))
    }

    fn bytecode<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        let encode = || self.ir.to_bytecode(self.op, &BytecodeOptions::default());
        Ok(PyBytes::new(py, &unlocked(py, || encode().map(|it| it.to_vec()))?))
    }

    fn graphviz(&self, py: Python<'_>) -> PyResult<String> {
        unlocked(py, || Ok::<_, Diagnostic>(opsmith::driver::graphviz(&self.ir, self.op)))
    }
}

impl Module {
    pub fn verified(mut read: program::Module) -> Result<Self, Diagnostics> {
        let (folders, assets) = (read.folders.take(), std::mem::take(&mut read.assets));
        let (ir, op) = read.into_verified()?;
        Ok(Self { ir, op, folders, assets })
    }

    /// Other ops, with this module's files.
    pub fn rewritten(&self, ir: Ir, op: OpId) -> Self {
        Self { ir, op, folders: self.folders.clone(), assets: self.assets.clone() }
    }

    pub fn context(&self) -> &Context {
        self.ir.context()
    }

    pub fn to_runnable(&self) -> program::Module {
        let Self { ir, op, folders, assets } = self.clone();
        let mut module = program::Module::new(ir, op);
        (module.folders, module.assets) = (folders, assets);
        module
    }
}
