//! The flags that ask for bytecode, and the check that a module survives being written.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use opsmith_diagnostics::{Diagnostic, Source, ensure};
use opsmith_ir::bytecode::{Bytecode, BytecodeOptions, Encoded};
use opsmith_ir::{Ir, OpId, PrintOptions};

use crate::output;

#[derive(clap::Args)]
#[command(next_help_heading = "Bytecode")]
pub struct BytecodeFlags {
    /// Write MLIR bytecode, not text
    #[arg(long)]
    emit_bytecode: bool,

    /// Write this version of bytecode, from 0 to 6
    #[arg(long, value_name = "N")]
    emit_bytecode_version: Option<u64>,

    /// Write a dialect's stable form: `stablehlo` or `stablehlo-1.8.0` is a portable artifact
    #[arg(long, value_name = "TARGET")]
    emit_bytecode_target: Option<String>,
}

/// Where a command writes the module that it has made, and in what form.
#[derive(clap::Args)]
pub struct ModuleOutput {
    /// Write to this file, and not to standard output
    #[arg(long, short, value_name = "FILE.mlir")]
    output: Option<PathBuf>,

    #[command(flatten)]
    bytecode: BytecodeFlags,
}

impl ModuleOutput {
    pub fn check(&self) -> Result<(), Diagnostic> {
        self.bytecode.check_destination(self.output.as_deref())
    }

    /// Writes a module that has been verified.
    pub fn write(&self, ir: &Ir, module: OpId, with_locations: bool) -> Result<(), Diagnostic> {
        let mut options = PrintOptions::default();
        (options.debug_info, options.assume_verified) = (with_locations, true);
        let written = self.bytecode.write(ir, module, &options)?;
        output::write_with(self.output.as_deref(), |out| written.write_to(out))
    }
}

/// A module in the form that was asked for.
pub enum Written {
    Text(String),
    Bytecode(Encoded),
}

impl BytecodeFlags {
    pub fn is_asked_for(&self) -> bool {
        self.emit_bytecode
            || self.emit_bytecode_version.is_some()
            || self.emit_bytecode_target.is_some()
    }

    /// Bytecode would garble a terminal.
    pub fn check_destination(&self, path: Option<&Path>) -> Result<(), Diagnostic> {
        let is_shown = output::named_file(path).is_none() && std::io::stdout().is_terminal();
        ensure!(
            !(is_shown && self.is_asked_for()),
            "bytecode is not for a terminal: name a file with `-o`"
        );
        Ok(())
    }

    pub fn write(&self, ir: &Ir, module: OpId, text: &PrintOptions) -> Result<Written, Diagnostic> {
        if !self.is_asked_for() {
            return Ok(Written::Text(ir.print_with(module, text)));
        }
        let mut options = BytecodeOptions::default();
        options.version = self.emit_bytecode_version;
        options.target.clone_from(&self.emit_bytecode_target);
        ir.to_bytecode(module, &options).map(Written::Bytecode)
    }
}

impl Written {
    pub fn write_to(&self, out: &mut dyn std::io::Write) -> std::io::Result<()> {
        match self {
            Self::Text(text) => out.write_all(text.as_bytes()),
            Self::Bytecode(bytecode) => bytecode.write_to(out),
        }
    }
}

/// Checks that a verified module reads back the same from its text and from its bytecode.
pub fn verify_roundtrip(ir: &Ir, module: OpId) -> Result<(), Diagnostic> {
    // Custom syntax may leave out defaults, and the locations of what it implies.
    let mut custom = PrintOptions::default();
    custom.assume_verified = true;
    let mut generic = custom.clone();
    (generic.generic, generic.debug_info) = (true, true);
    let [short, whole] =
        [&custom, &generic].map(|it| Source::new("<text>", ir.print_with(module, it)));
    let bytes = ir.to_bytecode(module, &BytecodeOptions::default()).map(|it| it.to_vec());
    let mut copy = Ir::new(ir.context());
    let from_bytes = bytes.and_then(|it| copy.read_bytecode(&Bytecode::new("<bytecode>", it)));
    let copies = [
        ("bytecode", from_bytes, &generic, &whole),
        ("generic text", copy.parse(&whole), &generic, &whole),
        ("text", copy.parse(&short), &custom, &short),
    ];
    for (form, read, options, expected) in copies {
        let message = format!("the module does not read back the same from its {form}");
        let blame = |error: Diagnostic| error.prefixed(&format!("{message}: "));
        let read = read.map_err(blame)?;
        if let Some(first) = copy.verify(read).err().and_then(|all| all.into_iter().next()) {
            return Err(blame(first));
        }
        let found = copy.print_with(read, options);
        if found != expected.text() {
            let mut lines = std::iter::zip(expected.text().lines(), found.lines());
            let (old, new) = lines.find(|it| it.0 != it.1).unwrap_or_default();
            let [old, new] = [old, new].map(|it| String::from_iter(it.trim().chars().take(400)));
            let error = Diagnostic::error(message).at(ir.location(module).place());
            return Err(error.note(format!("before: {old}")).note(format!("after: {new}")));
        }
    }
    Ok(())
}
