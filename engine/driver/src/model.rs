//! The arguments that name a program, and say which part of it is meant.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use opsmith_engine::program::{Loader, Module};
use opsmith_engine::{Diagnostic, Diagnostics};
use opsmith_ir::Context;

use crate::{output, progress};

#[derive(clap::Args)]
pub struct Model {
    /// MLIR text or bytecode, a JAX export, a SavedModel's folder or a GraphDef (.pb, .pbtxt); `-` or none reads MLIR from standard input
    program: Option<PathBuf>,

    /// The function or signature; one that is run defaults to `main`, `serving_default`, or the only public one
    #[arg(long, value_name = "NAME")]
    pub entry: Option<String>,

    /// An output of a GraphDef [default: the nodes that nothing consumes]
    #[arg(long = "fetch", value_name = "NODE[:N]")]
    fetches: Vec<String>,

    /// A tensor of a GraphDef that is an input beside its placeholders
    #[arg(long = "feed", value_name = "NODE[:N]")]
    feeds: Vec<String>,

    /// The tags of a SavedModel's graph [default: its only graph, or `serve`]
    #[arg(long, value_name = "TAG,...", value_delimiter = ',')]
    tags: Vec<String>,

    /// Let the program read in this folder too, as a model whose links lead there needs
    #[arg(long = "allow-folder", value_name = "DIR")]
    allowed_folders: Vec<PathBuf>,
}

impl Model {
    /// `None` for standard input.
    pub fn path(&self) -> Option<&Path> {
        self.program.as_deref().filter(|&path| path != Path::new("-"))
    }

    pub fn loader(&self, context: Context) -> Loader {
        let mut loader = Loader::new(context);
        loader.allowed_folders.clone_from(&self.allowed_folders);
        let selection = &mut loader.selection;
        (selection.signatures, selection.tags) =
            (Vec::from_iter(self.entry.clone()), self.tags.clone());
        (selection.feeds, selection.fetches) = (self.feeds.clone(), self.fetches.clone());
        loader
    }

    /// Reads the program and hands it to `then`, with a progress bar if that takes long.
    pub fn read<T>(
        &self,
        loader: Loader,
        then: impl FnOnce(&Loader, Module) -> Result<T, Diagnostics>,
    ) -> Result<T, Diagnostics> {
        match self.path() {
            Some(path) => progress::while_loading(path, loader, |it| then(it, it.read(path)?)),
            None => then(&loader, loader.read_input(output::read_input(None)?)?),
        }
    }
}

/// The arguments of any command that runs the program.
#[derive(clap::Args)]
pub struct Running {
    /// TFR compositions that define further ops
    #[arg(long = "library", value_name = "FILE.mlir")]
    libraries: Vec<PathBuf>,

    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Running {
    pub fn configure(&self, loader: &mut Loader) {
        loader.threads = self.threads.and_then(|threads| NonZero::new(threads.into()));
        loader.libraries.clone_from(&self.libraries);
    }
}

/// Reads a value from its word, and lists the `words` in the help.
pub fn one_of<T>(words: [&'static str; 2]) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = Diagnostic> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(words).try_map(|word| word.parse())
}
