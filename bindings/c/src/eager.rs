//! TensorFlow's ops, one at a time.

use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::sync::Arc;

use opsmith::eager::Eager;
use opsmith::ir::Attribute;
use opsmith::{Source, ensure};

use crate::border::{create, free, guard, needed, optional_text, places, text};
use crate::options::{OpsmithOptions, resolve};
use crate::status::OpsmithStatus;
use crate::tensor::{Loans, OpsmithTensor, hand_over};

/// Runs TensorFlow's ops one at a time, and keeps their plans.
pub struct OpsmithEager(Arc<Eager>);

/// One op with its inputs and attributes. It is checked against its spec when it is executed.
pub struct OpsmithOp {
    pub(crate) eager: Arc<Eager>,
    name: String,
    pub(crate) attributes: Vec<(String, Attribute)>,
    inputs: Vec<Operand>,
}

enum Operand {
    One(OpsmithTensor),
    List(Vec<OpsmithTensor>),
}

/// Makes what runs single ops. `functions` is NULL, or MLIR text with the functions that attributes
/// such as the `body` of `While` may name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn opsmith_eager_new(
    options: Option<&OpsmithOptions>,
    functions: *const c_char,
    out: Option<&mut MaybeUninit<*mut OpsmithEager>>,
) -> Option<Box<OpsmithStatus>> {
    create(out, || {
        let mut eager = Eager::with_options(resolve(options)?)?;
        // SAFETY: the caller gives a C string or null.
        if let Some(functions) = unsafe { optional_text(functions, "functions") }? {
            eager = eager.with_functions(Source::new("<functions>", functions))?;
        }
        Ok(OpsmithEager(Arc::new(eager)))
    })
}

/// Frees it. Its memory stays until its ops are freed too.
#[unsafe(no_mangle)]
pub extern "C" fn opsmith_eager_free(eager: Option<Box<OpsmithEager>>) {
    free(eager);
}

/// Starts on the op of this name, such as `MatMul`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn opsmith_op_new(
    eager: Option<&OpsmithEager>,
    name: *const c_char,
    out: Option<&mut MaybeUninit<*mut OpsmithOp>>,
) -> Option<Box<OpsmithStatus>> {
    create(out, || {
        let eager = Arc::clone(&needed(eager, "eager")?.0);
        // SAFETY: the caller gives a C string.
        let name = unsafe { text(name, "name") }?.to_owned();
        Ok(OpsmithOp { eager, name, attributes: Vec::new(), inputs: Vec::new() })
    })
}

/// Adds the next input. The tensor may be freed at once, but memory that it borrows with no deallocator
/// is read when the op is executed.
#[unsafe(no_mangle)]
pub extern "C" fn opsmith_op_add_input(
    op: Option<&mut OpsmithOp>,
    input: Option<&OpsmithTensor>,
) -> Option<Box<OpsmithStatus>> {
    guard(|| {
        needed(op, "op")?.inputs.push(Operand::One(needed(input, "input")?.clone()));
        Ok(())
    })
}

/// Adds the next input, which is a list, such as the `values` of `ConcatV2`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn opsmith_op_add_input_list(
    op: Option<&mut OpsmithOp>,
    inputs: *const *mut OpsmithTensor,
    count: usize,
) -> Option<Box<OpsmithStatus>> {
    guard(|| {
        // SAFETY: the caller gives the array with its length.
        let inputs = unsafe { OpsmithTensor::list(inputs, count) }?;
        needed(op, "op")?.inputs.push(Operand::List(inputs.into_iter().cloned().collect()));
        Ok(())
    })
}

/// Runs an op, which may be run again. `outputs` has room for `capacity` new tensors, and `count` is
/// set to how many the op gives. If that is more, the op has run but the call fails.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn opsmith_op_execute(
    op: Option<&OpsmithOp>,
    outputs: *mut *mut OpsmithTensor,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> Option<Box<OpsmithStatus>> {
    // SAFETY: the caller gives room for that many.
    let outputs = unsafe { places(outputs, capacity, "outputs") };
    let count = count.map(|count| count.write(0));
    guard(|| {
        let (op, outputs, count) = (needed(op, "op")?, outputs?, needed(count, "count")?);
        let mut loans = Loans::default();
        let mut call = op.eager.op(&op.name);
        for (name, value) in &op.attributes {
            call = call.attribute(name, value.clone());
        }
        for input in &op.inputs {
            call = match input {
                Operand::One(tensor) => call.input(loans.take(tensor)?),
                Operand::List(list) => {
                    let tensors = list.iter().map(|tensor| loans.take(tensor));
                    call.input_list(tensors.collect::<Result<Vec<_>, _>>()?)
                }
            };
        }
        let results = call.run()?;
        *count = results.len();
        ensure!(
            *count <= capacity,
            "`{}` gives {count} outputs, with room for {capacity}",
            op.name
        );
        hand_over(results, outputs);
        Ok(())
    })
}

/// Frees an op.
#[unsafe(no_mangle)]
pub extern "C" fn opsmith_op_free(op: Option<Box<OpsmithOp>>) {
    free(op);
}
