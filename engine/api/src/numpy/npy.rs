//! One array in NumPy's format.

use std::io::Write;

use opsmith_diagnostics::{Diagnostic, ErrorKind, bail};
use opsmith_tensor::primitive::row_major_strides;
use opsmith_tensor::{Dims, ElementType, Tensor, element_count};

use super::header::{self, Header, Item};
use super::{Parts, damaged, failure};

/// Makes an array of `shape` from the bytes that `fill` gives, which lie as `header` says.
pub(super) fn decode(
    header: &Header,
    shape: &[usize],
    fill: impl FnOnce(&mut [u8]) -> std::io::Result<()>,
) -> Result<Tensor, Diagnostic> {
    let &Header { item, swapped, fortran_order, .. } = header;
    let (element, word) = match item {
        Item::Number(element) => (element, element.real().size()),
        Item::Bytes(_) => (ElementType::U8, 1),
        Item::Text(_) => (ElementType::U8, 4),
    };
    let (count, size) = (element_count(shape)?, item.size());
    let mut data = Tensor::zeros(element, &[count * size / element.size()])?;
    let bytes = data.bytes_mut();
    fill(bytes).map_err(damaged)?;
    if swapped {
        bytes.chunks_exact_mut(word).for_each(<[u8]>::reverse);
    }
    if fortran_order {
        to_row_major(bytes, shape, size);
    }
    let items = (0..count).map(|index| &data.bytes()[index * size..][..size]);
    match item {
        Item::Number(ElementType::Bool) => Tensor::from_bytes(element, shape, data.bytes()),
        Item::Number(_) => data.reshaped(shape),
        Item::Bytes(_) => Tensor::new(shape, items.map(|item| unpadded(item.to_vec())).collect()),
        Item::Text(_) => Tensor::new(shape, items.map(to_utf8).collect::<Result<_, _>>()?),
    }
}

/// Writes one array as `numpy.save` does. It refuses a string that ends in a zero byte, which the
/// format cannot tell from padding.
pub fn write_npy(out: impl Write, tensor: &Tensor) -> Result<(), Diagnostic> {
    write_npy_parts(out, tensor)
}

/// [`write_npy`] for an array that need not fit in memory.
pub fn write_npy_parts(mut out: impl Write, array: &dyn Parts) -> Result<(), Diagnostic> {
    let mut write = |bytes: &[u8]| out.write_all(bytes).map_err(failure);
    if array.element_type() != ElementType::String {
        write(&header::encode(Item::Number(array.element_type()), array.shape())?)?;
        return array.each(&mut |part| write(part.bytes()));
    }
    let padding = vec![0; width(array)?];
    write(&header::encode(Item::Bytes(padding.len()), array.shape())?)?;
    array.each(&mut |part| {
        let strings = part.as_slice::<Vec<u8>>()?.iter();
        strings.flat_map(|string| [&string[..], &padding[string.len()..]]).try_for_each(&mut write)
    })
}

/// The bytes that each of an array's strings takes in a file.
fn width(array: &dyn Parts) -> Result<usize, Diagnostic> {
    let (mut index, mut width) = (0_usize, 1);
    array.each(&mut |part| {
        for string in part.as_slice::<Vec<u8>>()? {
            if string.ends_with(&[0]) {
                let cause =
                    format!("string {index} ends in a zero byte (NUL), which NumPy's files lose");
                return Err(Diagnostic::error(cause).with_kind(ErrorKind::Unsupported).note(
                    "print the result, or let the program encode the string or give its bytes",
                ));
            }
            (index, width) = (index + 1, width.max(string.len()));
        }
        Ok(())
    })?;
    Ok(width)
}

fn to_row_major(bytes: &mut [u8], shape: &[usize], size: usize) {
    let (source, strides) = (bytes.to_vec(), row_major_strides(shape));
    let mut index = Dims::from_elem(0, shape.len());
    for item in source.chunks_exact(size.max(1)) {
        let at: usize = index.iter().zip(&strides).map(|(&i, by)| i * by.unsigned_abs()).sum();
        bytes[at * size..][..size].copy_from_slice(item);
        for (i, &extent) in index.iter_mut().zip(shape) {
            *i = (*i + 1) % extent;
            if *i > 0 {
                break;
            }
        }
    }
}

fn unpadded(mut string: Vec<u8>) -> Vec<u8> {
    string.truncate(string.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1));
    string
}

fn to_utf8(item: &[u8]) -> Result<Vec<u8>, Diagnostic> {
    let points = item.as_chunks().0.iter().map(|&point| char::from_u32(u32::from_ne_bytes(point)));
    match points.collect::<Option<String>>() {
        Some(text) => Ok(unpadded(text.into_bytes())),
        None => bail!("one of its strings is not valid Unicode"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: Vec<u8>) -> Result<Tensor, Diagnostic> {
        let available = bytes.len() as u64;
        let input = Box::new(std::io::Cursor::new(bytes));
        crate::numpy::Reader::of_npy(String::new(), input, available, None)?.read_all()
    }

    fn file(dictionary: &str, data: &[u8]) -> Result<Tensor, Diagnostic> {
        let length = u16::try_from(dictionary.len()).unwrap().to_le_bytes();
        let bytes = [b"\x93NUMPY\x01\x00", &length[..], dictionary.as_bytes(), data].concat();
        read(bytes)
    }

    #[test]
    fn what_is_written_reads_back() {
        let numbers = ElementType::ALL.into_iter().filter(|e| e.is_plain());
        let mut tensors: Vec<Tensor> =
            numbers.map(|e| Tensor::from_i64s(e, &[2, 1], &[0, 1]).unwrap()).collect();
        tensors.push(Tensor::vector(vec![b"a\0b".to_vec(), vec![], "é".into()]));
        tensors.extend([Tensor::scalar(2.5_f32), Tensor::new::<i8>(&[3, 0], vec![]).unwrap()]);
        for tensor in tensors {
            let mut bytes = Vec::new();
            write_npy(&mut bytes, &tensor).unwrap();
            assert_eq!(read(bytes).unwrap(), tensor);
        }
    }

    #[test]
    fn reads_big_endian_fortran_order_and_text() {
        let columns = [0, 1, 0, 4, 0, 2, 0, 5, 0, 3, 0, 6];
        let matrix = file("{'descr': '>i2', 'fortran_order': True, 'shape': (2, 3)}", &columns);
        assert_eq!(matrix.unwrap(), Tensor::new(&[2, 3], vec![1_i16, 2, 3, 4, 5, 6]).unwrap());
        let text = file("{'descr':'>U2','fortran_order':False,'shape':()}", b"\0\0\0\xe9\0\0\0\0");
        assert_eq!(text.unwrap(), Tensor::scalar(Vec::from("é")));
    }

    #[test]
    fn says_what_is_wrong_with_a_file() {
        for (descr, shape, cause) in [
            ("'<f4'", "(9999999999999,)", "cut short"),
            ("'|S0'", "(9999999999999,)", "cut short"),
            ("'<f4'", "(2,)", "damaged"),
            ("'<f4'", "(-1,)", "damaged"),
            ("'|O'", "(1,)", "pickled"),
            ("[('a', '<i4')]", "(1,)", "records"),
            ("'<M8[s]'", "(1,)", "no counterpart"),
        ] {
            let header = format!("{{'descr': {descr}, 'fortran_order': False, 'shape': {shape}}}");
            let error = file(&header, &[0; 4]).unwrap_err();
            assert!(error.message().contains(cause), "{error}");
        }
    }
}
