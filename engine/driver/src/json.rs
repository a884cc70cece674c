//! Results as JSON: an object with nested lists for each, as TensorFlow Serving gives them.

use std::fmt::Debug;
use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use opsmith_engine::ir::Type;
use opsmith_engine::numpy::Parts;
use opsmith_engine::{Complex32, Complex64, Diagnostic, ElementType, Port, Tensor, bail, dispatch};
use serde_json::{Value, json};

use crate::literal::values;
use crate::output::failure;

pub fn write(out: &mut dyn Write, ports: &[Port], arrays: &[impl Parts]) -> Result<(), Diagnostic> {
    let mut put = |text: &str| out.write_all(text.as_bytes()).map_err(failure);
    put("{")?;
    for (index, (port, array)) in ports.iter().zip(arrays).enumerate() {
        let name = port.name();
        put(&format!("{}{}: ", if index > 0 { ", " } else { "" }, Value::from(name)))?;
        write_array(&mut put, array, port.ty())
            .map_err(|cause| cause.prefixed(&format!("`{name}`: ")))?;
    }
    put("}\n")
}

type Put<'a> = dyn FnMut(&str) -> Result<(), Diagnostic> + 'a;

fn write_array(put: &mut Put<'_>, array: &dyn Parts, ty: &Type) -> Result<(), Diagnostic> {
    if array.shape().is_empty() {
        return array.each(&mut |scalar| put(&element(&values(scalar, ty)?, 0)?));
    }
    put("[")?;
    let mut separator = "";
    array.each(&mut |part| {
        let part = &values(part, ty)?;
        (0..part.shape()[0]).try_for_each(|row| {
            put(std::mem::replace(&mut separator, ", "))?;
            write_axes(put, part, &part.shape()[1..], row)
        })
    })?;
    put("]")
}

fn write_axes(
    put: &mut Put<'_>,
    part: &Tensor,
    shape: &[usize],
    outer: usize,
) -> Result<(), Diagnostic> {
    let Some((&size, inner)) = shape.split_first() else { return put(&element(part, outer)?) };
    put("[")?;
    for index in 0..size {
        put(if index > 0 { ", " } else { "" })?;
        write_axes(put, part, inner, outer * size + index)?;
    }
    put("]")
}

fn element(part: &Tensor, index: usize) -> Result<String, Diagnostic> {
    let pair = |re: &dyn Debug, im: &dyn Debug| format!("[{}, {}]", number(re), number(im));
    Ok(match part.element_type() {
        ElementType::Handle => bail!(Unsupported: "JSON cannot hold handles"),
        ElementType::String => string(&part.as_slice::<Vec<u8>>()?[index]),
        ElementType::C64 => {
            part.as_slice().map(|z: &[Complex32]| pair(&z[index].re, &z[index].im))?
        }
        ElementType::C128 => {
            part.as_slice().map(|z: &[Complex64]| pair(&z[index].re, &z[index].im))?
        }
        other => dispatch!(any T = other => number(&part.as_slice::<T>()?[index])),
    })
}

/// The fewest digits that read back as the same number. JSON has none for what is not finite, so
/// those are strings, which Python's `float` and JavaScript's `Number` both read.
fn number(value: &dyn Debug) -> String {
    match format!("{value:?}") {
        text if text == "NaN" => r#""NaN""#.into(),
        text if text == "inf" => r#""Infinity""#.into(),
        text if text == "-inf" => r#""-Infinity""#.into(),
        text => text,
    }
}

fn string(bytes: &[u8]) -> String {
    match str::from_utf8(bytes) {
        Ok(text) => Value::from(text).to_string(),
        Err(_) => json!({"b64": BASE64_STANDARD.encode(bytes)}).to_string(),
    }
}
