//! The safetensors format: the length of a JSON header, the header, and the arrays' bytes.

use std::cmp::Reverse;
use std::fs::File;
use std::io::{BufReader, Read, Write};
use std::path::Path;

use opsmith_diagnostics::{Diagnostic, bail, ensure};
use opsmith_tensor::{Dims, ElementType, element_count};
use serde_json::{Map, Value, json};

use super::header::{Header, Item};
use super::{Parts, Reader, Section, failure, origin};

/// The format's own bound on the header.
const LONGEST: u64 = 100_000_000;

/// The one key of the header that is not an array.
const METADATA: &str = "__metadata__";

const CODES: [(&str, ElementType); 17] = {
    use ElementType::*;
    [
        ("BOOL", Bool),
        ("I8", I8),
        ("I16", I16),
        ("I32", I32),
        ("I64", I64),
        ("U8", U8),
        ("U16", U16),
        ("U32", U32),
        ("U64", U64),
        ("F16", F16),
        ("BF16", BF16),
        ("F32", F32),
        ("F64", F64),
        ("C64", C64),
        // The 8-bit floats are read as their bits.
        ("F8_E4M3", U8),
        ("F8_E5M2", U8),
        ("F8_E8M0", U8),
    ]
};

/// Opens the arrays of a `.safetensors` file, with their names, and reads only the header.
pub fn open_safetensors(path: impl AsRef<Path>) -> Result<Vec<(String, Reader)>, Diagnostic> {
    let path = path.as_ref();
    let (mut entries, data) = index(path).map_err(|it| it.prefixed(&origin(path, None)))?;
    entries.remove(METADATA);
    let open = |(name, entry): (String, Value)| {
        let origin = origin(path, Some(&name));
        let (header, bytes) = locate(&entry, &data).map_err(|it| it.prefixed(&origin))?;
        let available = bytes.len();
        Ok((name, Reader::new(origin, header, Box::new(BufReader::new(bytes)), available, None)?))
    };
    entries.into_iter().map(open).collect()
}

/// The header, and the bytes after it.
fn index(path: &Path) -> Result<(Map<String, Value>, Section), Diagnostic> {
    let mut file = File::open(path).and_then(Section::whole).map_err(failure)?;
    let mut length = [0; 8];
    let length = file.read_exact(&mut length).map_or(u64::MAX, |()| u64::from_le_bytes(length));
    ensure!(length <= LONGEST.min(file.len()), "it is not a safetensors file, or is cut short");
    match serde_json::from_reader(BufReader::new(file.part(0, length))) {
        Ok(entries) => Ok((entries, file.part(length, u64::MAX))),
        Err(error) => bail!("its header is damaged: {error}"),
    }
}

fn locate(entry: &Value, data: &Section) -> Result<(Header, Section), Diagnostic> {
    let sizes = |key: &str| -> Option<Dims> {
        entry[key].as_array()?.iter().map(|size| size.as_u64()?.try_into().ok()).collect()
    };
    let offsets = sizes("data_offsets");
    let (Some(code), Some(shape), Some(&[start, end])) =
        (entry["dtype"].as_str(), sizes("shape"), offsets.as_deref())
    else {
        bail!("it needs a `dtype`, a `shape` and two `data_offsets`");
    };
    let Some(&(_, element)) = CODES.iter().find(|row| row.0 == code) else {
        bail!(Unsupported: "the type `{code}` has no counterpart in tensors");
    };
    let len = element_count(&shape)? * element.size();
    ensure!(
        end.checked_sub(start) == Some(len),
        "its shape {shape:?} needs {len} bytes, but it goes from byte {start} to {end}"
    );
    let (item, swapped) = (Item::Number(element), cfg!(target_endian = "big"));
    Ok((Header { item, swapped, fortran_order: false, shape }, data.part(start as u64, len as u64)))
}

/// Writes named arrays as a `.safetensors` file, which holds no strings.
pub fn write_safetensors<'a>(
    mut out: impl Write,
    arrays: impl IntoIterator<Item = (&'a str, &'a dyn Parts)>,
) -> Result<(), Diagnostic> {
    ensure!(cfg!(target_endian = "little"), Unsupported: "safetensors needs a little-endian machine");
    // The format allows no gaps, so only this order aligns every array.
    let mut arrays = Vec::from_iter(arrays);
    arrays.sort_by_key(|(_, array)| Reverse(array.element_type().size()));
    let (mut entries, mut end) = (Map::new(), 0);
    for &(name, array) in &arrays {
        let (element, shape, start) = (array.element_type(), array.shape(), end);
        let Some((code, _)) = CODES.iter().find(|row| row.1 == element) else {
            bail!(Unsupported: "`{name}`: safetensors has no type for {element} elements");
        };
        end += element_count(shape)? * element.size();
        let entry = json!({"dtype": code, "shape": shape, "data_offsets": [start, end]});
        let is_new = name != METADATA && entries.insert(name.to_owned(), entry).is_none();
        ensure!(is_new, "the name `{name}` is taken");
    }
    let mut header = Value::Object(entries).to_string().into_bytes();
    header.resize(header.len().next_multiple_of(8), b' ');
    let mut write = |bytes: &[u8]| out.write_all(bytes).map_err(failure);
    write(&(header.len() as u64).to_le_bytes())?;
    write(&header)?;
    arrays.iter().try_for_each(|(_, array)| array.each(&mut |part| write(part.bytes())))
}
