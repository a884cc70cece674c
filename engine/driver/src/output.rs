//! Standard streams and output files.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use opsmith_diagnostics::{Diagnostic, ErrorKind, Source, bail};
use opsmith_ir::bytecode::Input;
use signal_hook::consts::{SIGINT, SIGTERM};

/// The most bytes that are written between two looks for a signal.
const PIECE: usize = 1 << 20;

/// The most bytes that wait for a pipe in memory. More wait in a temporary file.
const HELD: usize = 4 << 20;

/// Reads MLIR in either form from a file, or from standard input for `-` or no path.
pub fn read_input(path: Option<&Path>) -> Result<Input<'static>, Diagnostic> {
    let mut bytes = Vec::new();
    match named_file(path) {
        Some(path) => Input::read(path),
        None => match io::stdin().read_to_end(&mut bytes) {
            Ok(_) => Input::new("<stdin>", bytes),
            Err(error) => bail!(Failed: "cannot read standard input: {error}"),
        },
    }
}

/// Reads a text file, or standard input for `-` or no path.
pub fn read_source(path: Option<&Path>) -> Result<Source, Diagnostic> {
    match named_file(path) {
        Some(path) => Source::read(path),
        None => match io::read_to_string(io::stdin()) {
            Ok(text) => Ok(Source::new("<stdin>", text)),
            Err(error) => bail!(Failed: "cannot read standard input: {error}"),
        },
    }
}

/// Lets `fill` write a file, which changes only if all goes well, or standard output for `-` or no
/// path. A reader that has closed its pipe has all that it wants, so that is no error.
pub fn write_with(
    path: Option<&Path>,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Diagnostic> {
    let written = match named_file(path) {
        Some(path) if is_replaced(path) => replace_file(path, |draft| fill(draft)),
        Some(path) => File::create(path).and_then(|device| buffered(device, |out| fill(out))),
        None => buffered(io::stdout().lock(), |out| fill(out)),
    };
    judge(written, &name(path))
}

/// [`write_with`] for a `fill` that seeks, or that may fail for reasons of its own. Even a pipe gets
/// nothing unless it succeeds.
pub fn write_complete(
    path: Option<&Path>,
    fill: impl FnOnce(&mut dyn Draft) -> Result<(), Diagnostic>,
) -> Result<(), Diagnostic> {
    let mut refusal = None;
    let fill = |draft: &mut dyn Draft| {
        fill(draft).map_err(|cause| io::Error::other(refusal.insert(cause).message()))
    };
    let written = match named_file(path).filter(|path| is_replaced(path)) {
        Some(file) => judge(replace_file(file, fill), &name(path)),
        None => {
            let mut draft = tempfile::spooled_tempfile(HELD);
            match buffered(&mut draft, |out| fill(out)).and_then(|()| draft.rewind()) {
                Ok(()) => write_with(path, |out| io::copy(&mut draft, out).map(drop)),
                Err(error) => judge(Err(error), &name(path)),
            }
        }
    };
    refusal.map_or(written, |it| Err(it.prefixed(&format!("cannot write {}: ", name(path)))))
}

/// What messages call an output.
pub fn name(path: Option<&Path>) -> String {
    named_file(path).map_or("standard output".into(), |path| format!("`{}`", path.display()))
}

/// An error of the system, with nothing yet said of the file.
pub fn failure(error: io::Error) -> Diagnostic {
    Diagnostic::error(error.to_string()).with_kind(ErrorKind::Failed)
}

/// Where to keep what is on its way to an output: beside the file, since the system's temporary
/// folder may be small or in memory.
pub fn scratch_folder(path: Option<&Path>) -> io::Result<PathBuf> {
    match named_file(path).filter(|path| is_replaced(path)) {
        Some(path) => Ok(target_of(path)?.with_file_name("")),
        None => Ok(std::env::temp_dir()),
    }
}

/// Writes on standard error what the user asked to have there, so that its loss is a failure.
pub fn write_aside(content: &str) -> Result<(), Diagnostic> {
    judge(io::stderr().write_all(content.as_bytes()), "standard error")
}

fn judge(written: io::Result<()>, name: &str) -> Result<(), Diagnostic> {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            bail!(Failed: "cannot write {name}: {error}")
        }
        _ => Ok(()),
    }
}

/// [`write_with`] for content that is at hand.
pub fn write(path: Option<&Path>, content: impl AsRef<[u8]>) -> Result<(), Diagnostic> {
    write_with(path, |out| out.write_all(content.as_ref()))
}

/// Prints diagnostics on standard error.
pub fn report(diagnostics: &[Diagnostic]) {
    let colour = io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    for diagnostic in diagnostics {
        report_text(&diagnostic.render(colour));
    }
}

/// Prints a line on standard error. If that is gone, there is nowhere left to say so.
pub fn report_text(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}

pub fn named_file(path: Option<&Path>) -> Option<&Path> {
    path.filter(|path| path.as_os_str() != "-")
}

fn buffered<W: Write>(
    out: W,
    fill: impl FnOnce(&mut BufWriter<W>) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    fill(&mut out)?;
    out.flush()
}

/// A device or a pipe is written to, not replaced.
fn is_replaced(path: &Path) -> bool {
    fs::metadata(path).map_or(true, |metadata| metadata.is_file())
}

/// The file that takes the content, so that a link stays a link.
fn target_of(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize().or_else(|_| std::path::absolute(path))
}

/// An output that nobody sees yet.
pub trait Draft: Write + Seek {}

impl<T: Write + Seek> Draft for T {}

fn replace_file(
    path: &Path,
    fill: impl FnOnce(&mut dyn Draft) -> io::Result<()>,
) -> io::Result<()> {
    let (existing, target) = (fs::metadata(path).ok(), target_of(path)?);
    let folder = target.parent().unwrap_or(&target);
    before_signals(|| {
        let draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
        buffered(UntilSignal(draft.as_file()), |out| fill(out))?;
        if let Some(metadata) = existing {
            draft.as_file().set_permissions(metadata.permissions())?;
        }
        draft.persist(&target)?;
        Ok(())
    })
}

struct Signals {
    /// Whether one ends the process at once.
    act_now: Arc<AtomicBool>,
    /// The number of the last that came, or 0.
    received: Arc<AtomicUsize>,
}

static SIGNALS: LazyLock<Signals> = LazyLock::new(|| {
    let signals = Signals { act_now: Arc::new(true.into()), received: Arc::default() };
    // If one cannot be caught, it ends the process as before.
    for signal in [SIGINT, SIGTERM] {
        let _ = signal_hook::flag::register_conditional_default(signal, signals.act_now.clone());
        let _ =
            signal_hook::flag::register_usize(signal, signals.received.clone(), signal as usize);
    }
    signals
});

/// Lets `work` finish or clean up before Ctrl-C or a request to terminate ends the process.
pub fn before_signals<T>(work: impl FnOnce() -> T) -> T {
    SIGNALS.act_now.store(false, Ordering::SeqCst);
    let outcome = work();
    SIGNALS.act_now.store(true, Ordering::SeqCst);
    if let signal @ 1.. = SIGNALS.received.load(Ordering::SeqCst) {
        let _ = signal_hook::low_level::emulate_default_handler(signal as i32);
    }
    outcome
}

/// A file that takes no more once a signal waits.
struct UntilSignal<'a>(&'a File);

impl Seek for UntilSignal<'_> {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.0.seek(position)
    }
}

impl Write for UntilSignal<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match SIGNALS.received.load(Ordering::SeqCst) {
            0 => self.0.write(&bytes[..bytes.len().min(PIECE)]),
            _ => Err(io::Error::other("it was interrupted")),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
