//! opsmith's C API. The header is generated from these files, so their comments are for C's users.
//!
//! No function lets a panic out: each that does more than read a field goes through [`guard`]. Objects
//! cross the border as references and boxes inside an `Option`, so `unsafe` is needed only for strings
//! and arrays.

#![allow(unsafe_code)]
// The contract on pointers is the same for all, and stands once, at the top of the header.
#![allow(clippy::missing_safety_doc)]

mod attributes;
mod border;
mod eager;
mod element;
mod function;
mod options;
mod program;
mod status;
mod tensor;

use std::ffi::c_char;

pub use self::border::guard;
pub use self::status::{OPSMITH_INTERNAL, opsmith_status_code, opsmith_status_message};

/// The version of the library, such as "1.2.3".
#[unsafe(no_mangle)]
pub extern "C" fn opsmith_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
