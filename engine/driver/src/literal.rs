//! Tensors on the command line and in printed results, as MLIR literals.

use opsmith_engine::ir::{Context, Type};
use opsmith_engine::numpy::Parts;
use opsmith_engine::{Diagnostic, ElementType, Tensor};
use opsmith_tensor::{Complex32, Complex64, dispatch};

/// A result with more elements than this is printed by the ends of each axis.
const SHOWN_WHOLE: usize = 1000;
const ENDS: usize = 3;

/// A literal that is one value for all its elements may stand for this many bytes.
const LARGEST: usize = 1 << 30;

pub fn parse(context: &Context, text: &str) -> Result<Tensor, Diagnostic> {
    let hint = "an input is a .npy file, a literal such as 'dense<[1, 2]> : tensor<2xi32>', \
                or @FILE for a file's bytes";
    context
        .parse_attribute(text)
        .and_then(|attribute| attribute.to_tensor(LARGEST))
        .map_err(|error| error.note(hint))
}

/// The numbers that a tensor of this type stands for: it holds only the bits of an 8-bit float.
pub fn values(tensor: &Tensor, declared: &Type) -> Result<Tensor, Diagnostic> {
    let Some(kind) = declared.element_or_self().as_byte_float() else { return Ok(tensor.clone()) };
    let values = tensor.bytes().iter().map(|&bits| kind.decode(bits.into()) as f32);
    Tensor::new(tensor.shape(), values.collect())
}

pub fn show(array: &dyn Parts, declared: &Type) -> Result<String, Diagnostic> {
    let (shape, mut elements) = (array.shape(), String::new());
    let len: usize = shape.iter().product();
    let (is_long, mut first) = (len > SHOWN_WHOLE, 0);
    if len > 0 {
        array.each(&mut |part| {
            let part = &values(part, declared)?;
            write_axes(&mut elements, part, is_long, shape, first, 0);
            first += part.shape().first().unwrap_or(&0);
            Ok(())
        })?;
    }
    let element = declared.element_or_self();
    if !declared.is_shaped() && shape.is_empty() {
        return Ok(format!("{elements} : {element}"));
    }
    let sizes: String = shape.iter().map(|size| format!("{size}x")).collect();
    Ok(format!("dense<{elements}> : tensor<{sizes}{element}>"))
}

/// Writes as much of the axes of `shape` as `part` holds. On the outermost, it starts at `first`.
fn write_axes(
    out: &mut String,
    part: &Tensor,
    is_long: bool,
    shape: &[usize],
    first: usize,
    outer: usize,
) {
    let Some((&size, inner)) = shape.split_first() else {
        return out.push_str(&element(part, outer).unwrap_or_default());
    };
    let held = part.shape()[part.rank() - shape.len()];
    let hidden = if is_long { ENDS..size.saturating_sub(ENDS) } else { 0..0 };
    for index in (first..first + held).filter(|index| !hidden.contains(index) || *index == ENDS) {
        out.push_str(if index > 0 { ", " } else { "[" });
        match hidden.contains(&index) {
            true => out.push_str("..."),
            false => write_axes(out, part, is_long, inner, 0, outer * held + index - first),
        }
    }
    if first + held == size {
        out.push(']');
    }
}

fn element(tensor: &Tensor, index: usize) -> Result<String, Diagnostic> {
    let item = tensor.part(index, &[])?;
    Ok(match item.element_type() {
        ElementType::String => quoted(item.item::<Vec<u8>>()?),
        ElementType::C64 => item.item().map(|z: &Complex32| pair(z.re, z.im))?,
        ElementType::C128 => item.item().map(|z: &Complex64| pair(z.re, z.im))?,
        other => dispatch!(any T = other => with_point(format!("{:?}", item.item::<T>()?))),
    })
}

fn pair(re: impl std::fmt::Debug, im: impl std::fmt::Debug) -> String {
    format!("({}, {})", with_point(format!("{re:?}")), with_point(format!("{im:?}")))
}

/// MLIR reads `1.0e-7`, but not `1e-7`.
fn with_point(number: String) -> String {
    match number.split_once('e') {
        Some((digits, power)) if digits.parse::<i8>().is_ok() => format!("{digits}.0e{power}"),
        _ => number,
    }
}

fn quoted(bytes: &[u8]) -> String {
    let mut out = String::from('"');
    let escape =
        |out: &mut String, bytes: &[u8]| out.extend(bytes.iter().map(|b| format!("\\{b:02X}")));
    for chunk in bytes.utf8_chunks() {
        for character in chunk.valid().chars() {
            match character.is_control() || matches!(character, '"' | '\\') {
                true => escape(&mut out, character.to_string().as_bytes()),
                false => out.push(character),
            }
        }
        escape(&mut out, chunk.invalid());
    }
    out + "\""
}
