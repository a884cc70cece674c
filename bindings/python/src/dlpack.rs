//! Gets bf16 past NumPy, which reads every other kind of DLPack tensor.
#![allow(unsafe_code)]

use std::ffi::c_void;

use pyo3::prelude::*;
use pyo3::types::PyCapsule;

const UNSIGNED: u8 = 1;
const BFLOAT: u8 = 4;

/// The start of a `DLTensor`, and so of a `DLManagedTensor`.
#[repr(C)]
struct Head {
    _data: *mut c_void,
    _device: [i32; 2],
    _rank: i32,
    code: u8,
    bits: u8,
}

/// The start of a `DLManagedTensorVersioned`. Only the version is the same in all versions.
#[repr(C)]
struct Versioned {
    major: u32,
    _minor: u32,
    _manager: *mut c_void,
    _deleter: *mut c_void,
    _flags: u64,
    head: Head,
}

/// Relabels the bf16 elements of a capsule from `__dlpack__` as uint16, and tells whether it had such.
#[pyfunction]
pub fn disguise_bfloat16(capsule: &Bound<'_, PyCapsule>) -> bool {
    let head = if let Ok(pointer) = capsule.pointer_checked(Some(c"dltensor")) {
        pointer.cast::<Head>().as_ptr()
    } else if let Ok(pointer) = capsule.pointer_checked(Some(c"dltensor_versioned")) {
        let versioned = pointer.cast::<Versioned>().as_ptr();
        // SAFETY: by the protocol, a capsule of this name holds a structure that starts with its version.
        if unsafe { (*versioned).major } != 1 {
            return false;
        }
        // SAFETY: in version 1 it has these fields.
        unsafe { &raw mut (*versioned).head }
    } else {
        return false;
    };
    // SAFETY: the name shows that nobody has consumed the capsule, so its description is alive. It was made
    // for this one consumer.
    let head = unsafe { &mut *head };
    let is_bfloat = (head.code, head.bits) == (BFLOAT, 16);
    if is_bfloat {
        head.code = UNSIGNED;
    }
    is_bfloat
}
