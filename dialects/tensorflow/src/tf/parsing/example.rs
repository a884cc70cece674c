//! The messages `tf.Example` and `tf.SequenceExample`, which are read where they lie.

use prost::DecodeError;
use prost::encoding::{DecodeContext, WireType, decode_key, decode_varint, skip_field};

use opsmith_engine::prelude::*;

/// The content of a field: a number's bytes, or what follows a length.
#[derive(Clone, Copy)]
struct Field<'a> {
    tag: u32,
    kind: WireType,
    content: &'a [u8],
}

fn cause(error: DecodeError) -> Diagnostic {
    Diagnostic::error(error.to_string())
}

impl<'a> Field<'a> {
    /// The content, which must have a length or else be `unpacked`, as one number of a list may be.
    fn content(self, unpacked: Option<WireType>) -> Result<&'a [u8], Diagnostic> {
        let Self { tag, kind, content } = self;
        let fits = kind == WireType::LengthDelimited || Some(kind) == unpacked;
        ensure!(fits, "its field {tag} has the wrong wire type, {kind:?}");
        Ok(content)
    }
}

fn each_field<'a>(
    mut message: &'a [u8],
    mut visit: impl FnMut(Field<'a>) -> Result<(), Diagnostic>,
) -> Result<(), Diagnostic> {
    while !message.is_empty() {
        let (tag, kind) = decode_key(&mut message).map_err(cause)?;
        let mut start = message;
        skip_field(kind, tag, &mut message, DecodeContext::default()).map_err(cause)?;
        if kind == WireType::LengthDelimited {
            decode_varint(&mut start).map_err(cause)?;
        }
        visit(Field { tag, kind, content: &start[..start.len() - message.len()] })?;
    }
    Ok(())
}

/// Visits the content of each field with this tag, as [`Field::content`] gives it.
fn each_of<'a>(
    message: &'a [u8],
    (tag, unpacked): (u32, Option<WireType>),
    mut visit: impl FnMut(&'a [u8]) -> Result<(), Diagnostic>,
) -> Result<(), Diagnostic> {
    each_field(message, |it| if it.tag == tag { visit(it.content(unpacked)?) } else { Ok(()) })
}

/// A map of features, or of lists of them. A key need not be UTF-8, and a value is decoded only if it
/// is wanted.
struct Entries<'a>(Vec<[&'a [u8]; 2]>);

impl<'a> Entries<'a> {
    /// The map with this tag in `message`, which should be a `what`.
    fn read(message: &'a [u8], tag: u32, what: &str) -> Result<Self, Diagnostic> {
        let mut entries = Vec::new();
        let mut add = |entry| {
            let mut pair: [&[u8]; 2] = [&[]; 2];
            each_field(entry, |field| {
                if let Some(slot) = pair.get_mut(field.tag as usize - 1) {
                    *slot = field.content(None)?;
                }
                Ok(())
            })?;
            entries.push(pair);
            Ok(())
        };
        each_of(message, (tag, None), |map| each_of(map, (1, None), &mut add))
            .map_err(|error| error.prefixed(&format!("is no `{what}`: ")))?;
        Ok(Self(entries))
    }

    /// What `decode` makes of a key's value. Of two entries with one key, the later counts.
    fn find<T>(
        &self,
        key: &[u8],
        decode: impl FnOnce(&[u8]) -> Result<T, Diagnostic>,
    ) -> Result<Option<T>, Diagnostic> {
        let value = self.0.iter().rfind(|[own, _]| *own == key).map(|[_, value]| decode(value));
        value.transpose().map_err(|error| error.prefixed("is damaged: "))
    }
}

/// The values of a feature, if it has a list. A further list of the same type adds to them, and one of
/// another type replaces them.
fn values(feature: &[u8]) -> Result<Option<Tensor>, Diagnostic> {
    const STRINGS: u32 = 1;
    const FLOATS: u32 = 2;
    const INTEGERS: u32 = 3;
    let (mut last, mut strings, mut floats, mut integers) = (0, Vec::new(), Vec::new(), Vec::new());
    each_field(feature, |field| {
        if field.tag > INTEGERS {
            return Ok(());
        }
        if std::mem::replace(&mut last, field.tag) != field.tag {
            (strings, floats, integers) = Default::default();
        }
        let list = field.content(None)?;
        match field.tag {
            STRINGS => each_of(list, (1, None), |text| {
                strings.push(text.to_vec());
                Ok(())
            }),
            FLOATS => each_of(list, (1, Some(WireType::ThirtyTwoBit)), |bytes| {
                let (whole, rest) = bytes.as_chunks();
                ensure!(rest.is_empty(), "a list of floats has {} bytes", bytes.len());
                floats.extend(whole.iter().copied().map(f32::from_le_bytes));
                Ok(())
            }),
            _ => each_of(list, (1, Some(WireType::Varint)), |mut bytes| {
                integers.reserve(bytes.iter().filter(|byte| **byte < 0x80).count());
                while !bytes.is_empty() {
                    integers.push(decode_varint(&mut bytes).map_err(cause)? as i64);
                }
                Ok(())
            }),
        }
    })?;
    Ok(match last {
        STRINGS => Some(Tensor::vector(strings)),
        FLOATS => Some(Tensor::vector(floats)),
        INTEGERS => Some(Tensor::vector(integers)),
        _ => None,
    })
}

pub(super) struct Example<'a>(Entries<'a>);

impl<'a> Example<'a> {
    pub fn read(serialized: &'a [u8]) -> Result<Self, Diagnostic> {
        Entries::read(serialized, 1, "tf.Example").map(Self)
    }

    /// The values of a feature, if it has a list.
    pub fn feature(&self, key: &[u8]) -> Result<Option<Tensor>, Diagnostic> {
        Ok(self.0.find(key, values)?.flatten())
    }
}

/// A sequence example without its context, which has the tag of an example's features.
pub(super) struct FeatureLists<'a>(Entries<'a>);

impl<'a> FeatureLists<'a> {
    pub fn read(serialized: &'a [u8]) -> Result<Self, Diagnostic> {
        Entries::read(serialized, 2, "tf.SequenceExample").map(Self)
    }

    /// The values of each step, if there is a list of this key.
    pub fn list(&self, key: &[u8]) -> Result<Option<Vec<Option<Tensor>>>, Diagnostic> {
        self.0.find(key, |list| {
            let mut steps = Vec::new();
            each_of(list, (1, None), |step| values(step).map(|it| steps.push(it)))?;
            Ok(steps)
        })
    }
}
