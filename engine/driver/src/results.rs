//! Where the results of `run` go, and in which format.

use std::io;
use std::iter::zip;
use std::path::{Path, PathBuf};

use opsmith_engine::numpy::{self, Parts};
use opsmith_engine::{Diagnostic, ElementType, Port, ensure};

use crate::spool::Spool;
use crate::{json, literal, output};

#[derive(clap::Args)]
pub struct Results {
    /// Write the results to a .npz or .safetensors file, or the only result to a .npy file, and do not print them
    #[arg(long, short, value_name = "FILE.npz")]
    output: Option<PathBuf>,

    /// Print every element of the results as JSON, or write that to the output file
    #[arg(long)]
    json: bool,
}

impl Results {
    fn has_ending(&self, ending: &str) -> bool {
        self.output.as_deref().and_then(Path::extension).is_some_and(|found| found == ending)
    }

    fn blame(&self, cause: Diagnostic) -> Diagnostic {
        cause.prefixed(&format!("cannot write {}: ", output::name(self.output.as_deref())))
    }

    /// Refuses before the run what could not be written after it.
    pub fn check(&self, ports: &[Port]) -> Result<(), Diagnostic> {
        let check = || {
            let is_binary = ["npy", "npz", "safetensors"].iter().any(|it| self.has_ending(it));
            ensure!(!(self.json && is_binary), "`--json` does not write that format");
            ensure!(!self.output.as_deref().is_some_and(Path::is_dir), Failed: "it is a folder");
            let count = ports.len();
            ensure!(count == 1 || !self.has_ending("npy"), "{count} results need a .npz file");
            for port in ports {
                let (name, element) = (port.name(), port.ty().storage());
                ensure!(
                    !(self.has_ending("safetensors") && element == Some(ElementType::String)),
                    Unsupported: "`{name}` holds strings, which need a .npz file or `--json`"
                );
            }
            Ok(())
        };
        check().map_err(|cause| self.blame(cause))
    }

    /// One spool for each port, on the disk that the output will be on.
    pub fn spools(&self, ports: &[Port]) -> Result<Vec<Spool>, Diagnostic> {
        let spools = output::scratch_folder(self.output.as_deref())
            .and_then(|folder| ports.iter().map(|_| Spool::new(&folder)).collect());
        spools.map_err(|error: io::Error| self.blame(output::failure(error)))
    }

    pub fn write(&self, ports: &[Port], arrays: &[impl Parts]) -> Result<(), Diagnostic> {
        let named = zip(ports, arrays).map(|(port, array)| (port.name(), array as &dyn Parts));
        if self.output.is_none() && !self.json {
            let lines = zip(ports, arrays).map(|(port, array)| line(port, array));
            return output::write(None, lines.collect::<Result<String, _>>()?);
        }
        output::write_complete(self.output.as_deref(), |file| match () {
            () if self.json => json::write(file, ports, arrays),
            () if self.has_ending("npy") => numpy::write_npy_parts(file, &arrays[0]),
            () if self.has_ending("safetensors") => numpy::write_safetensors(file, named),
            () => numpy::write_npz_parts(file, named),
        })
    }
}

fn line(port: &Port, array: &dyn Parts) -> Result<String, Diagnostic> {
    let value = literal::show(array, port.ty())?;
    Ok(match port.name().starts_with("arr_") {
        true => format!("{value}\n"),
        false => format!("{} = {value}\n", port.name()),
    })
}
