//! Diagnostics as exceptions.

use opsmith::{Diagnostic, Diagnostics, ErrorKind, Severity};
use pyo3::prelude::*;

/// The exception for the kind of the first error, whose text shows all the diagnostics.
pub fn exception(py: Python<'_>, diagnostics: impl Into<Diagnostics>) -> PyErr {
    let diagnostics: Diagnostics = diagnostics.into();
    let first = diagnostics.iter().find(|it| it.severity() == Severity::Error);
    let class = match first.map(Diagnostic::kind) {
        Some(ErrorKind::Invalid) => "InvalidError",
        Some(ErrorKind::Unsupported) => "UnsupportedError",
        Some(ErrorKind::Cancelled) => "CancelledError",
        Some(ErrorKind::OverLimit) => "OverLimitError",
        _ => "FailedError",
    };
    let make = || -> PyResult<PyErr> {
        let text = diagnostics.to_string();
        let text = text.strip_prefix("error: ").unwrap_or(&text);
        let error = py.import("opsmith._errors")?.call_method1(class, (text,))?;
        if let Some(place) = first.and_then(Diagnostic::place) {
            error.setattr("place", (&*place.file, place.line, place.column))?;
        }
        Ok(PyErr::from_value(error))
    };
    make().unwrap_or_else(|failure| failure)
}
