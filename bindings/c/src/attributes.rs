//! The attributes of an op, with a setter for each kind that TensorFlow has.

use std::ffi::c_char;

use opsmith::dialects::tf_type::ShapeAttr;
use opsmith::ir::{Attribute, Context, Elements, Type};
use opsmith::{Diagnostic, ElementType, Tensor, ensure};

use crate::border::{self, array, guard, needed, text};
use crate::eager::OpsmithOp;
use crate::element::{OpsmithType, element_of};
use crate::status::OpsmithStatus;
use crate::tensor::{Loans, OpsmithTensor};

/// # Safety
/// `name` is null or a C string.
unsafe fn set(
    op: Option<&mut OpsmithOp>,
    name: *const c_char,
    value: impl FnOnce(&Context) -> Result<Attribute, Diagnostic>,
) -> Option<Box<OpsmithStatus>> {
    guard(|| {
        // SAFETY: the caller's promise.
        let (op, name) = (needed(op, "op")?, unsafe { text(name, "name") }?);
        let value = value(op.eager.context()).map_err(|it| it.prefixed(&format!("`{name}`: ")))?;
        op.attributes.retain(|earlier| earlier.0 != name);
        op.attributes.push((name.to_owned(), value));
        Ok(())
    })
}

/// # Safety
/// As for [`set`] and [`array`].
unsafe fn set_list<T: Copy>(
    op: Option<&mut OpsmithOp>,
    name: *const c_char,
    (values, count): (*const T, usize),
    item: impl Fn(&Context, T) -> Result<Attribute, Diagnostic>,
) -> Option<Box<OpsmithStatus>> {
    // SAFETY: the caller's promise.
    unsafe {
        set(op, name, |context| {
            list(array(values, count, "values")?.iter().map(|&value| item(context, value)))
        })
    }
}

fn list(
    items: impl Iterator<Item = Result<Attribute, Diagnostic>>,
) -> Result<Attribute, Diagnostic> {
    items.collect::<Result<Vec<_>, _>>().map(Attribute::array)
}

fn type_of(context: &Context, element: ElementType) -> Result<Type, Diagnostic> {
    let own = if element == ElementType::String { "!tf_type.string" } else { "!tf_type.resource" };
    Type::from_element(element).map_or_else(|| context.parse_type(own), Ok)
}

fn type_attribute(context: &Context, code: OpsmithType) -> Result<Attribute, Diagnostic> {
    type_of(context, element_of(code)?).map(Attribute::from)
}

/// # Safety
/// As for [`array`], unless `rank` is negative.
unsafe fn shape_attribute(shape: *const i64, rank: i64) -> Result<Attribute, Diagnostic> {
    // SAFETY: the caller's promise.
    let sizes = unsafe { array(shape, rank.max(0) as usize, "shape") }?;
    ensure!(rank >= -1 && sizes.iter().all(|&size| size >= -1), "only -1 stands for unknown");
    Ok(ShapeAttr::new(sizes, rank < 0).into())
}

/// A copy, since plans keep an attribute long after the op is freed.
fn tensor_attribute(context: &Context, tensor: &OpsmithTensor) -> Result<Attribute, Diagnostic> {
    let mut loans = Loans::default();
    let mut values = loans.take(tensor)?;
    let element = values.element_type();
    if element.is_plain() {
        values = Tensor::from_bytes(element, values.shape(), values.bytes())?;
    }
    let shape = Vec::from_iter(values.shape().iter().map(|&size| size as i64));
    Elements::new(Type::tensor(&shape, type_of(context, element)?), values).map(Attribute::from)
}

/// Sets an integer attribute. Those that follow from the inputs, such as `T` and `N`, need no setting.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn opsmith_op_set_int(
    op: Option<&mut OpsmithOp>,
    name: *const c_char,
    value: i64,
) -> Option<Box<OpsmithStatus>> {
    // SAFETY: the caller gives a C string as the name.
    unsafe { set(op, name, |_| Ok(Attribute::i64(value))) }
}

/// Sets a float attribute.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn opsmith_op_set_float(
    op: Option<&mut OpsmithOp>,
    name: *const c_char,
    value: f32,
) -> Option<Box<OpsmithStatus>> {
    // SAFETY: the caller gives a C string as the name.
    unsafe { set(op, name, |_| Ok(Attribute::f32(value))) }
}

/// Sets a boolean attribute.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn opsmith_op_set_bool(
    op: Option<&mut OpsmithOp>,
    name: *const c_char,
    value: bool,
) -> Option<Box<OpsmithStatus>> {
    // SAFETY: the caller gives a C string as the name.
    unsafe { set(op, name, |_| Ok(Attribute::bool(value))) }
}

/// Sets a string attribute to `length` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn opsmith_op_set_string(
    op: Option<&mut OpsmithOp>,
    name: *const c_char,
    value: *const c_char,
    length: usize,
) -> Option<Box<OpsmithStatus>> {
    // SAFETY: the caller gives a C string, and the array with its length.
    unsafe { set(op, name, |_| Ok(Attribute::string(array(value.cast::<u8>(), length, "value")?))) }
}

/// Sets a type attribute.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn opsmith_op_set_type(
    op: Option<&mut OpsmithOp>,
    name: *const c_char,
    value: OpsmithType,
) -> Option<Box<OpsmithStatus>> {
    // SAFETY: the caller gives a C string as the name.
    unsafe { set(op, name, |context| type_attribute(context, value)) }
}

/// Sets a shape attribute. A size or a rank that is not known is -1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn opsmith_op_set_shape(
    op: Option<&mut OpsmithOp>,
    name: *const c_char,
    shape: *const i64,
    rank: i64,
) -> Option<Box<OpsmithStatus>> {
    // SAFETY: the caller gives a C string, and the array with its length.
    unsafe { set(op, name, |_| shape_attribute(shape, rank)) }
}

/// Sets a tensor attribute to a copy of `value`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn opsmith_op_set_tensor(
    op: Option<&mut OpsmithOp>,
    name: *const c_char,
    value: Option<&OpsmithTensor>,
) -> Option<Box<OpsmithStatus>> {
    // SAFETY: the caller gives a C string as the name.
    unsafe { set(op, name, |context| tensor_attribute(context, needed(value, "value")?)) }
}

/// Sets a function attribute to one of the functions that `opsmith_eager_new` was given.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn opsmith_op_set_function(
    op: Option<&mut OpsmithOp>,
    name: *const c_char,
    function: *const c_char,
) -> Option<Box<OpsmithStatus>> {
    // SAFETY: the caller gives two C strings.
    unsafe { set(op, name, |_| Ok(Attribute::symbol(text(function, "function")?))) }
}

/// Sets any attribute from its text in MLIR, such as `!tf_type.variant` or `[1, 2]`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn opsmith_op_set_text(
    op: Option<&mut OpsmithOp>,
    name: *const c_char,
    value: *const c_char,
) -> Option<Box<OpsmithStatus>> {
    // SAFETY: the caller gives two C strings.
    unsafe { set(op, name, |context| context.parse_attribute(text(value, "value")?)) }
}

/// Sets a list of integers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn opsmith_op_set_int_list(
    op: Option<&mut OpsmithOp>,
    name: *const c_char,
    values: *const i64,
    count: usize,
) -> Option<Box<OpsmithStatus>> {
    // SAFETY: the caller gives a C string, and the array with its length.
    unsafe { set_list(op, name, (values, count), |_, value| Ok(Attribute::i64(value))) }
}

/// Sets a list of floats.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn opsmith_op_set_float_list(
    op: Option<&mut OpsmithOp>,
    name: *const c_char,
    values: *const f32,
    count: usize,
) -> Option<Box<OpsmithStatus>> {
    // SAFETY: the caller gives a C string, and the array with its length.
    unsafe { set_list(op, name, (values, count), |_, value| Ok(Attribute::f32(value))) }
}

/// Sets a list of booleans.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn opsmith_op_set_bool_list(
    op: Option<&mut OpsmithOp>,
    name: *const c_char,
    values: *const bool,
    count: usize,
) -> Option<Box<OpsmithStatus>> {
    // SAFETY: the caller gives a C string, and the array with its length.
    unsafe {
        set_list(op, name, (values.cast::<u8>(), count), |_, byte| Ok(Attribute::bool(byte != 0)))
    }
}

/// Sets a list of strings.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn opsmith_op_set_string_list(
    op: Option<&mut OpsmithOp>,
    name: *const c_char,
    strings: *const *const c_char,
    lengths: *const usize,
    count: usize,
) -> Option<Box<OpsmithStatus>> {
    // SAFETY: the caller gives a C string, and each array with its length.
    unsafe {
        set(op, name, |_| {
            let strings = border::strings(strings, lengths, count)?;
            Ok(Attribute::array(strings.into_iter().map(Attribute::string)))
        })
    }
}

/// Sets a list of types.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn opsmith_op_set_type_list(
    op: Option<&mut OpsmithOp>,
    name: *const c_char,
    values: *const OpsmithType,
    count: usize,
) -> Option<Box<OpsmithStatus>> {
    // SAFETY: the caller gives a C string, and the array with its length.
    unsafe { set_list(op, name, (values, count), type_attribute) }
}

/// Sets a list of shapes, each with its rank.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn opsmith_op_set_shape_list(
    op: Option<&mut OpsmithOp>,
    name: *const c_char,
    shapes: *const *const i64,
    ranks: *const i64,
    count: usize,
) -> Option<Box<OpsmithStatus>> {
    // SAFETY: the caller gives a C string, and each array with its length.
    unsafe {
        set(op, name, |_| {
            let pairs = array(shapes, count, "shapes")?.iter().zip(array(ranks, count, "ranks")?);
            list(pairs.map(|(&shape, &rank)| shape_attribute(shape, rank)))
        })
    }
}

/// Sets a list of functions.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn opsmith_op_set_function_list(
    op: Option<&mut OpsmithOp>,
    name: *const c_char,
    values: *const *const c_char,
    count: usize,
) -> Option<Box<OpsmithStatus>> {
    // SAFETY: the caller gives C strings, and each array with its length.
    unsafe {
        set_list(op, name, (values, count), |_, value| {
            Ok(Attribute::symbol(text(value, "values")?))
        })
    }
}
