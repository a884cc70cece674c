//! The header of a `.npy` file: a Python dictionary with three fixed keys.

use std::io::Read;

use opsmith_diagnostics::{Diagnostic, bail, ensure};
use opsmith_tensor::{Dims, ElementType};

use super::failure;

const MAGIC: &[u8; 6] = b"\x93NUMPY";

/// NumPy itself refuses far shorter headers.
const LONGEST: usize = 1 << 16;

const CODES: [(&str, ElementType); 17] = {
    use ElementType::*;
    [
        ("b1", Bool),
        ("i1", I8),
        ("i2", I16),
        ("i4", I32),
        ("i8", I64),
        ("u1", U8),
        ("u2", U16),
        ("u4", U32),
        ("u8", U64),
        ("f2", F16),
        // NumPy has no such type. It saves that of `ml_dtypes`, which JAX uses, as two bare bytes.
        ("V2", BF16),
        // Its 8-bit floats, which are read as their bits.
        ("V1", U8),
        ("f1", U8),
        ("f4", F32),
        ("f8", F64),
        ("c8", C64),
        ("c16", C128),
    ]
};

/// How one element lies in the file.
#[derive(Clone, Copy)]
pub(super) enum Item {
    Number(ElementType),
    /// This many bytes, padded with zeros.
    Bytes(usize),
    /// This many code points of four bytes, padded with zeros.
    Text(usize),
}

impl Item {
    /// The bytes of one element.
    pub fn size(self) -> usize {
        match self {
            Self::Number(element) => element.size(),
            Self::Bytes(width) => width,
            Self::Text(width) => width.saturating_mul(4),
        }
    }
}

pub(super) struct Header {
    pub item: Item,
    /// Whether the bytes of a number are in the opposite order to this machine's.
    pub swapped: bool,
    pub fortran_order: bool,
    pub shape: Dims,
}

impl Header {
    pub fn read(input: &mut impl Read) -> Result<Self, Diagnostic> {
        let (mut start, mut length) = ([0; 8], [0; 4]);
        let is_npy = input.read_exact(&mut start).is_ok() && start.starts_with(MAGIC);
        ensure!(is_npy || !start.starts_with(b"PK"), "it is a .npz archive, not one .npy array");
        ensure!(is_npy, "it is not a .npy file");
        let version = start[6];
        ensure!((1..=3).contains(&version), Unsupported: "version {version} of the .npy format is not known");
        input.read_exact(&mut length[..if version == 1 { 2 } else { 4 }]).map_err(failure)?;
        let length = u32::from_le_bytes(length) as usize;
        ensure!(length <= LONGEST, OverLimit: "its header claims {length} bytes, over the limit of {LONGEST}");
        let mut text = vec![0; length];
        input.read_exact(&mut text).map_err(failure)?;
        Self::parse(&String::from_utf8_lossy(&text).replace('"', "'").replace(' ', ""))
    }

    fn parse(text: &str) -> Result<Self, Diagnostic> {
        let field = |key: &str, open: &str, close: &[char]| {
            let (_, value) = text.split_once(&format!("'{key}':{open}"))?;
            Some(value.split_once(close)?.0)
        };
        ensure!(!text.contains("'descr':["), Unsupported: "it holds records, not plain numbers or strings");
        let sizes = field("shape", "(", &[')']).and_then(|sizes| {
            sizes
                .split_terminator(',')
                .map(|size| size.trim_end_matches('L').parse().ok())
                .collect()
        });
        let order = field("fortran_order", "", &[',', '}']);
        let (Some(descr), Some(order @ ("True" | "False")), Some(shape)) =
            (field("descr", "'", &['\'']), order, sizes)
        else {
            bail!("its header is damaged");
        };
        let code = descr.trim_start_matches(['<', '>', '|', '=']);
        let width = |kind: char| code.strip_prefix(kind)?.parse::<u32>().ok().map(|n| n as usize);
        let number = CODES.iter().find(|(known, _)| *known == code).map(|row| Item::Number(row.1));
        let Some(item) = number.or(width('S').map(Item::Bytes)).or(width('U').map(Item::Text))
        else {
            ensure!(
                !code.starts_with('O'),
                Unsupported: "it holds pickled objects; save strings with `astype('S')`"
            );
            bail!(Unsupported: "NumPy's type `{descr}` has no counterpart in tensors");
        };
        let swapped = descr.starts_with(if cfg!(target_endian = "little") { '>' } else { '<' });
        Ok(Self { item, swapped, fortran_order: order == "True", shape })
    }
}

/// The header of a row-major array in this machine's byte order.
pub(super) fn encode(item: Item, shape: &[usize]) -> Result<Vec<u8>, Diagnostic> {
    let order = if cfg!(target_endian = "little") { '<' } else { '>' };
    let descr = match item {
        Item::Bytes(width) => format!("|S{width}"),
        Item::Text(width) => format!("{order}U{width}"),
        Item::Number(element) => match CODES.iter().find(|row| row.1 == element) {
            Some((code, _)) => format!("{order}{code}"),
            None => {
                bail!(Unsupported: "NumPy has no type for {element}; let the program convert it")
            }
        },
    };
    let sizes: String = shape.iter().map(|size| format!("{size}, ")).collect();
    let text = format!("{{'descr': '{descr}', 'fortran_order': False, 'shape': ({sizes}), }}");
    // The data starts at a multiple of 64, after ten bytes, the text and a line break.
    let length = (text.len() + 11).next_multiple_of(64) - 10;
    let Ok(field) = u16::try_from(length) else { bail!("rank {} is too high", shape.len()) };
    let text = format!("{text:width$}\n", width = length - 1);
    Ok([&MAGIC[..], &[1, 0], &field.to_le_bytes(), text.as_bytes()].concat())
}
