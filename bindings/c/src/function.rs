//! One function of a program, and calls of it.

use std::ffi::{CString, c_char};
use std::ptr::null;
use std::time::Duration;

use opsmith::ir::DYNAMIC;
use opsmith::{Cancel, Function, Port, ensure};

use crate::border::{array, c_string, free, guard, needed, optional_text, places};
use crate::element::{OpsmithType, code_of};
use crate::status::OpsmithStatus;
use crate::tensor::{Loans, OpsmithTensor, hand_over};

/// An input or an output of a function.
#[repr(C)]
pub struct OpsmithPort {
    /// Its name in the signature, or else `arr_0`, `arr_1` and so on.
    pub name: *const c_char,
    /// The type of its elements.
    pub element: OpsmithType,
    /// The number of dimensions, or -1 if any will do.
    pub rank: i64,
    /// The size of each dimension, or -1 where any will do.
    pub shape: *const i64,
}

/// A port for C, and what its pointers point to.
struct Described {
    port: OpsmithPort,
    _owned: (CString, Vec<i64>),
}

fn describe(port: &Port) -> Described {
    let ty = port.ty();
    let shape = if ty.is_shaped() { ty.shape() } else { Some(&[][..]) };
    let sizes = shape.unwrap_or_default().iter().map(|&it| if it == DYNAMIC { -1 } else { it });
    let (name, sizes) = (c_string(port.name()), Vec::from_iter(sizes));
    let (element, rank) = (code_of(ty.storage()), shape.map_or(-1, |it| it.len() as i64));
    let port = OpsmithPort { name: name.as_ptr(), element, rank, shape: sizes.as_ptr() };
    Described { port, _owned: (name, sizes) }
}

/// A function or signature of a program.
pub struct OpsmithFunction {
    function: Function,
    inputs: Vec<Described>,
    outputs: Vec<Described>,
    cancel: Cancel,
    timeout: Option<Duration>,
}

impl OpsmithFunction {
    pub(crate) fn new(function: &Function) -> Self {
        let [inputs, outputs] =
            [function.inputs(), function.outputs()].map(|it| it.iter().map(describe).collect());
        let cancel = Cancel::new();
        Self { function: function.with_cancel(&cancel), inputs, outputs, cancel, timeout: None }
    }
}

/// The number of inputs.
#[unsafe(no_mangle)]
pub extern "C" fn opsmith_function_input_count(function: Option<&OpsmithFunction>) -> usize {
    function.map_or(0, |it| it.inputs.len())
}

/// The number of outputs.
#[unsafe(no_mangle)]
pub extern "C" fn opsmith_function_output_count(function: Option<&OpsmithFunction>) -> usize {
    function.map_or(0, |it| it.outputs.len())
}

/// The input at `index`, or NULL past the last.
#[unsafe(no_mangle)]
pub extern "C" fn opsmith_function_input(
    function: Option<&OpsmithFunction>,
    index: usize,
) -> *const OpsmithPort {
    function.and_then(|it| it.inputs.get(index)).map_or(null(), |it| &raw const it.port)
}

/// The output at `index`, or NULL past the last.
#[unsafe(no_mangle)]
pub extern "C" fn opsmith_function_output(
    function: Option<&OpsmithFunction>,
    index: usize,
) -> *const OpsmithPort {
    function.and_then(|it| it.outputs.get(index)).map_or(null(), |it| &raw const it.port)
}

/// Runs a function. The inputs remain the caller's.
///
/// `names` is NULL for inputs in order, or else has a name or NULL for each input. `outputs` must be
/// another array than `inputs`, and `output_count` the function's. Each output is a new tensor, or
/// NULL after a failure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn opsmith_function_call(
    function: Option<&OpsmithFunction>,
    names: *const *const c_char,
    inputs: *const *mut OpsmithTensor,
    input_count: usize,
    outputs: *mut *mut OpsmithTensor,
    output_count: usize,
) -> Option<Box<OpsmithStatus>> {
    // SAFETY: the caller gives room for that many.
    let outputs = unsafe { places(outputs, output_count, "outputs") };
    guard(|| {
        let (outputs, this) = (outputs?, needed(function, "function")?);
        let (name, wanted) = (this.function.name(), this.outputs.len());
        ensure!(wanted == output_count, "`{name}` has {wanted} outputs, not {output_count}");
        let name_count = if names.is_null() { 0 } else { input_count };
        // SAFETY: the caller gives each array with its length.
        let (names, inputs) = unsafe {
            (array(names, name_count, "names")?, OpsmithTensor::list(inputs, input_count)?)
        };
        let (mut loans, mut named) = (Loans::default(), Vec::with_capacity(input_count));
        for (index, input) in inputs.into_iter().enumerate() {
            // SAFETY: each name is a C string or null.
            let name =
                unsafe { optional_text(names.get(index).map_or(null(), |&it| it), "names") }?;
            named.push((name, loans.take(input)?));
        }
        let inputs = this.function.arrange(named)?;
        let results = match this.timeout {
            Some(timeout) => this.function.with_timeout(timeout).call(inputs),
            None => this.function.call(inputs),
        };
        hand_over(results?, outputs);
        Ok(())
    })
}

/// Makes each later call fail with OPSMITH_CANCELLED soon after it has taken this long. 0 is no limit.
#[unsafe(no_mangle)]
pub extern "C" fn opsmith_function_set_timeout(
    function: Option<&mut OpsmithFunction>,
    milliseconds: u64,
) -> Option<Box<OpsmithStatus>> {
    guard(|| {
        let timeout = (milliseconds > 0).then(|| Duration::from_millis(milliseconds));
        needed(function, "function")?.timeout = timeout;
        Ok(())
    })
}

/// Makes the running and later calls through this object fail soon with OPSMITH_CANCELLED. Another
/// object for the same function is not affected.
#[unsafe(no_mangle)]
pub extern "C" fn opsmith_function_cancel(function: Option<&OpsmithFunction>) {
    if let Some(function) = function {
        function.cancel.cancel();
    }
}

/// Frees a function.
#[unsafe(no_mangle)]
pub extern "C" fn opsmith_function_free(function: Option<Box<OpsmithFunction>>) {
    free(function);
}
