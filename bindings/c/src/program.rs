//! Loaded programs.

use std::ffi::{CString, c_char, c_void};
use std::mem::MaybeUninit;

use opsmith::Program;

use crate::border::{array, c_string, create, free, guard, needed, optional_text, text};
use crate::function::OpsmithFunction;
use crate::options::{OpsmithOptions, resolve};
use crate::status::OpsmithStatus;

/// A model that is ready to run, with its weights, its variables and its plans.
pub struct OpsmithProgram {
    program: Program,
    names: Vec<CString>,
}

impl OpsmithProgram {
    fn new(program: Program) -> Self {
        Self { names: program.function_names().into_iter().map(c_string).collect(), program }
    }
}

/// Loads what `opsmith run` takes: a SavedModel, a GraphDef, a JAX export, or MLIR.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn opsmith_program_load(
    path: *const c_char,
    options: Option<&OpsmithOptions>,
    out: Option<&mut MaybeUninit<*mut OpsmithProgram>>,
) -> Option<Box<OpsmithStatus>> {
    create(out, || {
        // SAFETY: the caller gives a C string.
        let path = unsafe { text(path, "path") }?;
        resolve(options)?.load(path).map(OpsmithProgram::new)
    })
}

/// Reads MLIR text or bytecode from `size` bytes of memory, which it does not keep.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn opsmith_program_parse(
    data: *const c_void,
    size: usize,
    options: Option<&OpsmithOptions>,
    out: Option<&mut MaybeUninit<*mut OpsmithProgram>>,
) -> Option<Box<OpsmithStatus>> {
    create(out, || {
        // SAFETY: the caller gives the bytes with their length.
        let bytes = unsafe { array(data.cast(), size, "data") }?;
        resolve(options)?.load_bytes(bytes).map(OpsmithProgram::new)
    })
}

/// The name of the public function or signature at `index`, or NULL past the last.
#[unsafe(no_mangle)]
pub extern "C" fn opsmith_program_function_name(
    program: Option<&OpsmithProgram>,
    index: usize,
) -> *const c_char {
    program.and_then(|it| it.names.get(index)).map_or(std::ptr::null(), |name| name.as_ptr())
}

/// Finds a function or signature. NULL as the name is `main`, `serving_default`, or the only one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn opsmith_program_function(
    program: Option<&OpsmithProgram>,
    name: *const c_char,
    out: Option<&mut MaybeUninit<*mut OpsmithFunction>>,
) -> Option<Box<OpsmithStatus>> {
    create(out, || {
        let program = &needed(program, "program")?.program;
        // SAFETY: the caller gives a C string or null.
        let name = unsafe { optional_text(name, "name") }?;
        Ok(OpsmithFunction::new(&name.map_or_else(|| program.entry(), |it| program.function(it))?))
    })
}

/// Saves a SavedModel's variables, as they are now, as a checkpoint with this prefix.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn opsmith_program_save_variables(
    program: Option<&OpsmithProgram>,
    prefix: *const c_char,
) -> Option<Box<OpsmithStatus>> {
    guard(|| {
        // SAFETY: the caller gives a C string.
        let prefix = unsafe { text(prefix, "prefix") }?;
        Ok(needed(program, "program")?.program.save_variables(prefix)?)
    })
}

/// Frees a program. Its memory stays until its functions are freed too.
#[unsafe(no_mangle)]
pub extern "C" fn opsmith_program_free(program: Option<Box<OpsmithProgram>>) {
    free(program);
}
