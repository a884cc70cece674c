//! Tensors as text in a template.

use opsmith_engine::{Number, dispatch};

use super::printf::Conversion;
use super::*;

/// The fewest digits of the two that TensorFlow tries with which the number reads back.
fn write_float(value: f64, element: ElementType) -> Bytes {
    let is_double = element == ElementType::F64;
    let (short, long) = if is_double { (15, 17) } else { (6, 9) };
    let text = Conversion::shortest(short).float(value);
    let read = str::from_utf8(&text).ok().and_then(|text| text.parse::<f64>().ok());
    let reads_back = read
        .is_some_and(|read| if is_double { read == value } else { read as f32 == value as f32 });
    if reads_back { text } else { Conversion::shortest(long).float(value) }
}

fn write_string(text: &[u8], out: &mut Bytes) {
    out.push(b'"');
    for &byte in text {
        match byte {
            b'\n' | b'\r' | b'\t' | b'"' | b'\'' | b'\\' => out.extend(byte.escape_ascii()),
            ..b' ' | 0x7f => out.extend(format!("\\{byte:03o}").bytes()),
            _ => out.push(byte),
        }
    }
    out.push(b'"');
}

/// Writes the element of `tensor` at `index`.
fn write_scalar(tensor: &Tensor, index: usize, out: &mut Bytes) -> Result<(), Diagnostic> {
    let mut digits = itoa::Buffer::new();
    match tensor.element_type() {
        ElementType::String => write_string(&tensor.as_slice::<Bytes>()?[index], out),
        ElementType::Bool => out.push(b'0' + tensor.bytes()[index]),
        element => dispatch!(float T = element => {
            out.extend(write_float(Number::to_f64(tensor.as_slice::<T>()?[index]), element));
        }, else dispatch!(integer T = element => {
            out.extend(digits.format(tensor.as_slice::<T>()?[index]).bytes());
        }, else bail!("cannot write {element} elements"))),
    }
    Ok(())
}

/// Writes the part of `tensor` that starts at the element `start` and lies `depth` brackets deep, with
/// `ends` entries at both ends of each axis.
fn write_tensor(
    tensor: &Tensor,
    [start, depth]: [usize; 2],
    ends: usize,
    out: &mut Bytes,
    budget: &mut Budget<'_>,
) -> Result<(), Diagnostic> {
    budget.spend(tensor.rank() + 1)?;
    let Some((&size, inner)) = tensor.shape()[depth..].split_first() else {
        return write_scalar(tensor, start, out);
    };
    let gap = match inner.len() {
        0 => " ".to_owned(),
        lines => "\n".repeat(lines) + &" ".repeat(depth + 1),
    };
    let (head, stride) = (size.min(ends), inner.iter().product::<usize>());
    let tail = size.saturating_sub(ends).max(head);
    let entries =
        (0..head).map(Some).chain((head < tail).then_some(None)).chain((tail..size).map(Some));
    out.push(b'[');
    for (position, entry) in entries.enumerate() {
        if position > 0 || entry.is_none() {
            out.extend(gap.bytes());
        }
        match entry {
            Some(index) => {
                write_tensor(tensor, [start + index * stride, depth + 1], ends, out, budget)?
            }
            None => out.extend(b"..."),
        }
    }
    out.push(b']');
    Ok(())
}

/// TensorFlow has no text for a complex number, and writes a flat list of at most `most` marks.
fn write_marks(tensor: &Tensor, most: usize, out: &mut Bytes) {
    let (marks, more) = (vec!["?"; most].join(" "), if most < tensor.len() { "..." } else { "" });
    let (open, close) = if tensor.rank() > 0 { ("[", "]") } else { ("", "") };
    out.extend([open, &marks, more, close].concat().bytes());
}

kernel!([StringFormatOp], |op, ir, cx| {
    let given =
        ["template", "strtemplate"].into_iter().find_map(|name| ir.attribute(op.id(), name));
    let template = given.and_then(Attribute::as_bytes).unwrap_or(b"%s").to_vec();
    let (placeholder, inputs) = (op.placeholder(ir), cx.operands(op.inputs(ir))?);
    ensure!(!placeholder.is_empty(), "needs a `placeholder` that is not empty");
    let holes: Vec<_> = memchr::memmem::find_iter(&template, placeholder)
        .map(|at| at..at + placeholder.len())
        .collect();
    ensure!(
        holes.len() == inputs.len(),
        "has {} placeholders, but {} inputs",
        holes.len(),
        inputs.len()
    );
    let ends = op.summarize(ir).try_into().unwrap_or(usize::MAX);
    cx.closure(&inputs, Effect::Pure, move |inputs, host| {
        let (mut out, mut copied, mut budget) = (Vec::new(), 0, Budget::new(host));
        for (hole, input) in zip(&holes, &inputs) {
            out.extend(&template[copied..hole.start]);
            let ends = ends.min(input.len());
            if input.element_type().is_complex() {
                write_marks(input, ends, &mut out);
            } else {
                write_tensor(input, [0, 0], ends, &mut out, &mut budget)?;
            }
            copied = hole.end;
        }
        out.extend(&template[copied..]);
        Ok(vec![Tensor::scalar(out)])
    })
});
