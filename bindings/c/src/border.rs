//! What every function does where C meets Rust: it checks pointers, and stops panics.

use std::ffi::{CStr, CString, c_char};
use std::mem::MaybeUninit;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

use opsmith::{Diagnostic, Diagnostics, ensure};

use crate::status::{OPSMITH_FAILED, OPSMITH_INTERNAL, OpsmithStatus};

/// The process that made the last call in the high half, and its calls in progress in the low half.
static CALLS: AtomicU64 = AtomicU64::new(0);

/// Counts a call, unless this process was forked during one, whose locks nobody will release.
fn enter() -> bool {
    let process = u64::from(std::process::id()) << 32;
    let counted = |calls: u64| match calls as u32 {
        0 => Some(process + 1),
        count => (calls - u64::from(count) == process).then_some(calls + 1),
    };
    CALLS.fetch_update(SeqCst, SeqCst, counted).is_ok()
}

/// Does the work of one function, and makes a status of its error or its panic.
pub fn guard(work: impl FnOnce() -> Result<(), Diagnostics>) -> Option<Box<OpsmithStatus>> {
    if !enter() {
        let message = "error: this process was forked while another thread was calling opsmith, \
                       so it cannot use it: fork between calls";
        return Some(OpsmithStatus::new(OPSMITH_FAILED, message));
    }
    let outcome = catch_unwind(AssertUnwindSafe(|| work().err().as_ref().map(OpsmithStatus::of)));
    CALLS.fetch_sub(1, SeqCst);
    outcome.unwrap_or_else(|panic| {
        let owned = panic.downcast_ref::<String>().map(String::as_str);
        let cause = owned.or(panic.downcast_ref::<&str>().copied()).unwrap_or("unknown cause");
        Some(OpsmithStatus::new(OPSMITH_INTERNAL, &format!("error: a bug in opsmith: {cause}")))
    })
}

/// [`guard`] for a function that makes an object.
pub fn create<T>(
    out: Option<&mut MaybeUninit<*mut T>>,
    make: impl FnOnce() -> Result<T, Diagnostics>,
) -> Option<Box<OpsmithStatus>> {
    let out = out.map(|out| out.write(std::ptr::null_mut()));
    guard(|| {
        let out = needed(out, "out")?;
        *out = Box::into_raw(Box::new(make()?));
        Ok(())
    })
}

/// Drops an object. It is leaked in a process that [`guard`] refuses, where a drop might hang.
pub fn free<T>(object: Option<Box<T>>) {
    let object = std::mem::ManuallyDrop::new(object);
    guard(|| {
        drop(std::mem::ManuallyDrop::into_inner(object));
        Ok(())
    });
}

pub fn needed<T>(argument: Option<T>, name: &str) -> Result<T, Diagnostic> {
    argument.ok_or_else(|| Diagnostic::error(format!("the argument `{name}` is NULL")))
}

/// Checks all that can be checked of a pointer to `count` items.
pub fn check_array<T>(items: *const T, count: usize, name: &str) -> Result<(), Diagnostic> {
    needed((count == 0 || !items.is_null()).then_some(()), name)?;
    ensure!(count == 0 || items.is_aligned(), "the argument `{name}` is not aligned");
    ensure!(std::alloc::Layout::array::<T>(count).is_ok(), "`{name}` cannot have {count} items");
    Ok(())
}

/// # Safety
/// `items` is null, or points to `count` items that do not change during `'a`.
pub unsafe fn array<'a, T>(
    items: *const T,
    count: usize,
    name: &str,
) -> Result<&'a [T], Diagnostic> {
    check_array(items, count, name)?;
    // SAFETY: the pointer is aligned and not null, and the caller answers for the rest.
    Ok(if count == 0 { &[] } else { unsafe { std::slice::from_raw_parts(items, count) } })
}

/// Room for `count` objects that a function will make, set to null.
///
/// # Safety
/// `places` is null, or points to room for `count` pointers that nothing else uses during `'a`.
pub unsafe fn places<'a, T>(
    places: *mut *mut T,
    count: usize,
    name: &str,
) -> Result<&'a mut [*mut T], Diagnostic> {
    check_array(places, count, name)?;
    if count == 0 {
        return Ok(&mut []);
    }
    // SAFETY: the pointer is aligned and not null, and zero bytes are a null pointer.
    Ok(unsafe {
        places.write_bytes(0, count);
        std::slice::from_raw_parts_mut(places, count)
    })
}

/// # Safety
/// `text` is null, or points to a string that ends in a zero byte and does not change during `'a`.
pub unsafe fn optional_text<'a>(
    text: *const c_char,
    name: &str,
) -> Result<Option<&'a str>, Diagnostic> {
    // SAFETY: the caller's promise.
    let text = (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) });
    let refusal = |_| Diagnostic::error(format!("the argument `{name}` is not UTF-8"));
    text.map(CStr::to_str).transpose().map_err(refusal)
}

/// # Safety
/// As for [`optional_text`].
pub unsafe fn text<'a>(text: *const c_char, name: &str) -> Result<&'a str, Diagnostic> {
    // SAFETY: the caller's promise.
    needed(unsafe { optional_text(text, name) }?, name)
}

/// Copies `count` strings of any bytes.
///
/// # Safety
/// Both arrays are as for [`array`], and so is each string with its length.
pub unsafe fn strings(
    strings: *const *const c_char,
    lengths: *const usize,
    count: usize,
) -> Result<Vec<Vec<u8>>, Diagnostic> {
    // SAFETY: the caller's promise.
    unsafe {
        let pairs = array(strings, count, "strings")?.iter().zip(array(lengths, count, "lengths")?);
        pairs.map(|(it, &length)| Ok(array(it.cast::<u8>(), length, "strings")?.to_vec())).collect()
    }
}

/// A zero byte would end the string early, so it is spelled out.
pub fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "\\00")).unwrap_or_default()
}
