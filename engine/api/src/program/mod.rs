//! Loading a program and calling its functions, in any dialects.
//!
//! `opsmith::Options` and `opsmith::Program` are a [`Loader`] and an [`Executable`] whose dialects are the
//! bundled ones unless you name others. A dialect takes part in loading through a [`Frontend`].

mod entries;
mod frontend;
mod function;
mod load;
mod port;
mod summary;

use std::path::Path;
use std::sync::Arc;

use opsmith_diagnostics::Diagnostic;
use opsmith_ir::semantics::Sequence;
use opsmith_ir::{Ir, OpId};
use opsmith_runtime::Interpreter;
pub use opsmith_runtime::{Limits, ProfiledStep, Statistics};
use opsmith_tensor::Tensor;
use opsmith_tensor::primitive::Routine;

use self::entries::Entries;
pub use self::entries::find_function;
pub use self::frontend::{Exported, Frontend, Progress, Saver, Selection, frontends};
pub use self::function::Function;
pub use self::load::{Loader, Module, ThreadPool};
pub use self::port::{Port, Ports};
pub use self::summary::{Signature, Summary};
pub use crate::files::Folders;

/// A module that is ready to run, with its plans and its state, such as variables and tables.
///
/// Clones share all of that, and any number of threads may call it at once.
#[derive(Clone)]
pub struct Executable(Arc<Shared>);

struct Shared {
    ir: Ir,
    module: OpId,
    interpreter: Interpreter,
    memory_limit: usize,
    /// The signatures of a model that could not be imported, with the reason.
    refused: Vec<(String, Diagnostic)>,
    saver: Option<Box<dyn Saver>>,
}

impl Drop for Shared {
    fn drop(&mut self) {
        opsmith_runtime::release_memory();
    }
}

impl Executable {
    /// Calls the [`entry`](Self::entry) function.
    pub fn run(&self, inputs: impl IntoIterator<Item = Tensor>) -> Result<Vec<Tensor>, Diagnostic> {
        self.entry()?.call(inputs)
    }

    /// The function or signature of this name. It fails with a list of the ops that the function
    /// reaches and that cannot run, if there are any.
    pub fn function(&self, name: &str) -> Result<Function, Diagnostic> {
        self.function_or_entry(Some(name))
    }

    /// The function `main`, the signature `serving_default`, or else the only public function.
    pub fn entry(&self) -> Result<Function, Diagnostic> {
        self.function_or_entry(None)
    }

    /// The [function](Self::function) of this name, or with none the [entry](Self::entry).
    pub fn function_or_entry(&self, name: Option<&str>) -> Result<Function, Diagnostic> {
        let (name, op) = self.entries().find(name)?;
        Function::new(self.clone(), name, op)
    }

    /// The names of the public functions. One that is exported as signatures goes by their names.
    pub fn function_names(&self) -> Vec<&str> {
        self.entries().public().map(|(name, _)| name).collect()
    }

    /// How many threads one call may use.
    pub fn threads(&self) -> usize {
        self.0.interpreter.machine().threads()
    }

    /// The instruction set that its kernels use: `scalar`, `avx2`, `avx512` or `neon`.
    pub fn instruction_set(&self) -> &'static str {
        self.0.interpreter.machine().simd()
    }

    /// What it has planned and packed so far.
    pub fn statistics(&self) -> Statistics {
        self.0.interpreter.statistics()
    }

    /// Saves the variables as they are now. For a SavedModel that is a checkpoint with the prefix `path`.
    ///
    /// Each variable is read at one moment, but not all at the same: let calls that write them end first.
    pub fn save_variables(&self, path: impl AsRef<Path>) -> Result<(), Diagnostic> {
        let path = path.as_ref();
        let saved = match &self.0.saver {
            Some(saver) => saver.save(self, path),
            None => {
                Err(Diagnostic::error("the program was not loaded from a model with a checkpoint"))
            }
        };
        saved.map_err(|cause| {
            cause.prefixed(&format!("cannot save the variables to `{}`: ", path.display()))
        })
    }

    /// What lasts from one call to the next.
    pub fn state(&self) -> &opsmith_tensor::primitive::State {
        self.0.interpreter.state()
    }

    pub(crate) fn interpreter(&self) -> &Interpreter {
        &self.0.interpreter
    }

    /// Makes some of its ops callable from a closure.
    pub(crate) fn routine(&self, ops: Sequence) -> Routine {
        self.0.interpreter.body(&self.0.ir, ops).routine
    }

    fn entries(&self) -> Entries<'_> {
        Entries { ir: &self.0.ir, module: self.0.module, refused: &self.0.refused }
    }
}

impl std::fmt::Debug for Executable {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Executable")
            .field("functions", &self.function_names())
            .finish_non_exhaustive()
    }
}
