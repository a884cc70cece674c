//! Work without the interpreter's lock: how signals reach it, and what `fork` does to it.

use std::cell::{Cell, RefCell};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use opsmith::{Cancel, Diagnostic, Diagnostics, ErrorKind};
use pyo3::prelude::*;

use crate::errors::exception;

/// How often a long run takes the lock to let Python handle signals. A busy thread may keep it waiting 5 ms.
const PERIOD: Duration = Duration::from_millis(100);

/// Stops a run once a signal's handler has raised an exception.
pub fn interrupt() -> Cancel {
    Cancel::when(is_interrupted)
}

/// How many threads are in [`unlocked`]. The interpreter's lock orders all uses of this and of `EPOCH`.
static ACTIVE: AtomicUsize = AtomicUsize::new(0);

/// How many forks on the way to this process cut off such a thread.
static EPOCH: AtomicUsize = AtomicUsize::new(0);

#[derive(Clone, Copy, PartialEq)]
enum Watch {
    Off,
    Starting,
    Until(Instant),
    InHandler,
    Raised,
}

thread_local! {
    static WATCH: Cell<Watch> = const { Cell::new(Watch::Off) };
    static RAISED: RefCell<Option<PyErr>> = const { RefCell::new(None) };
}

/// Counts a thread as active, even through a panic. It keeps the watch of the work whose callback this is, if any.
struct Active(Watch);

impl Active {
    fn new() -> Self {
        ACTIVE.store(ACTIVE.load(Relaxed) + 1, Relaxed);
        Self(WATCH.replace(Watch::Starting))
    }
}

impl Drop for Active {
    fn drop(&mut self) {
        WATCH.set(self.0);
        // A signal's handler may have forked, which set the count to 0.
        ACTIVE.store(ACTIVE.load(Relaxed).saturating_sub(1), Relaxed);
    }
}

/// Lets other Python threads run during `work`. All that takes one of the engine's locks must come
/// through here, since a run may hold one of those as it asks for Python's.
pub fn unlocked<T: Send, E: Into<Diagnostics> + Send>(
    py: Python<'_>,
    work: impl FnOnce() -> Result<T, E> + Send,
) -> PyResult<T> {
    if WATCH.get() == Watch::InHandler {
        let message =
            "a signal's handler cannot use opsmith while the call that it interrupted runs";
        return Err(exception(py, Diagnostic::error(message)));
    }
    let active = Active::new();
    let outcome = py.detach(work);
    let raised = if WATCH.get() == Watch::Raised { RAISED.take() } else { None };
    drop(active);
    raised.map_or_else(|| outcome.map_err(|error| exception(py, error)), Err)
}

fn is_interrupted() -> bool {
    match WATCH.get() {
        Watch::Starting => WATCH.set(Watch::Until(Instant::now() + PERIOD)),
        Watch::Until(due) if Instant::now() >= due => {
            WATCH.set(Watch::InHandler);
            WATCH.set(match Python::try_attach(handle_signals) {
                Some(Ok(true)) => Watch::Starting,
                Some(Ok(false)) | None => Watch::Off,
                Some(Err(error)) => {
                    RAISED.set(Some(error));
                    Watch::Raised
                }
            });
        }
        _ => {}
    }
    WATCH.get() == Watch::Raised
}

/// Runs the handlers that are due, and tells whether this is the one thread that ever does.
fn handle_signals(py: Python<'_>) -> PyResult<bool> {
    py.check_signals()?;
    let threading = py.import("threading")?;
    let main = threading.call_method0("main_thread")?.getattr("ident")?;
    main.eq(threading.call_method0("get_ident")?)
}

/// To be called in the child. A thread that was at work is gone there, and may have left locks held.
#[pyfunction]
pub fn after_fork() {
    if ACTIVE.swap(0, Relaxed) > 0 {
        EPOCH.fetch_add(1, Relaxed);
    }
}

/// Holds a program, which must not be touched after a fork that cut off a thread at work.
pub struct Guarded<T> {
    /// Only `drop` takes it.
    value: Option<T>,
    epoch: usize,
}

impl<T> Guarded<T> {
    pub fn new(value: T) -> Self {
        Self { value: Some(value), epoch: EPOCH.load(Relaxed) }
    }

    pub fn get(&self, py: Python<'_>) -> PyResult<&T> {
        self.value.as_ref().filter(|_| self.is_sound()).ok_or_else(|| {
            let error =
                Diagnostic::error("this process was forked while another thread was in opsmith");
            let error = error.note("load the model again here, or start processes with `spawn`");
            exception(py, error.with_kind(ErrorKind::Failed))
        })
    }

    fn is_sound(&self) -> bool {
        self.epoch == EPOCH.load(Relaxed)
    }
}

impl<T> Drop for Guarded<T> {
    fn drop(&mut self) {
        if !self.is_sound() {
            std::mem::forget(self.value.take());
        }
    }
}
