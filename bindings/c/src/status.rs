//! What went wrong in a call.

use std::ffi::{CString, c_char};

use opsmith::{Diagnostics, ErrorKind, Severity};

use crate::border::c_string;

/// The kind of a failure.
pub type OpsmithCode = i32;
/// Success: the code of a NULL status.
pub const OPSMITH_OK: OpsmithCode = 0;
/// A file, a program or an argument is wrong.
pub const OPSMITH_INVALID: OpsmithCode = 1;
/// It needs an op, a type or a format that opsmith lacks.
pub const OPSMITH_UNSUPPORTED: OpsmithCode = 2;
/// A program failed as it ran, or a file could not be read or written.
pub const OPSMITH_FAILED: OpsmithCode = 3;
/// The call was cancelled, or passed its timeout.
pub const OPSMITH_CANCELLED: OpsmithCode = 4;
/// It needs more memory, depth or steps than a limit allows.
pub const OPSMITH_OVER_LIMIT: OpsmithCode = 5;
/// A bug in opsmith. The objects that the call was given should only be freed.
pub const OPSMITH_INTERNAL: OpsmithCode = 6;

/// A failure, with its code and its message.
pub struct OpsmithStatus {
    code: OpsmithCode,
    message: CString,
}

impl OpsmithStatus {
    pub(crate) fn new(code: OpsmithCode, message: &str) -> Box<Self> {
        Box::new(Self { code, message: c_string(message) })
    }

    pub(crate) fn of(diagnostics: &Diagnostics) -> Box<Self> {
        let first = diagnostics.iter().find(|it| it.severity() == Severity::Error);
        let code = match first.map(|it| it.kind()).unwrap_or_default() {
            ErrorKind::Invalid => OPSMITH_INVALID,
            ErrorKind::Unsupported => OPSMITH_UNSUPPORTED,
            ErrorKind::Cancelled => OPSMITH_CANCELLED,
            ErrorKind::OverLimit => OPSMITH_OVER_LIMIT,
            _ => OPSMITH_FAILED,
        };
        Self::new(code, &diagnostics.to_string())
    }
}

/// The kind of the failure.
#[unsafe(no_mangle)]
pub extern "C" fn opsmith_status_code(status: Option<&OpsmithStatus>) -> OpsmithCode {
    status.map_or(OPSMITH_OK, |it| it.code)
}

/// The cause and its place, as the command would print them. It is empty for a NULL status.
#[unsafe(no_mangle)]
pub extern "C" fn opsmith_status_message(status: Option<&OpsmithStatus>) -> *const c_char {
    status.map_or(c"", |it| &it.message).as_ptr()
}

/// Frees a status.
#[unsafe(no_mangle)]
pub extern "C" fn opsmith_status_free(status: Option<Box<OpsmithStatus>>) {
    drop(status);
}
