//! Arrays as NumPy writes them; `tests/models/make_files.py` makes the archive.

use std::collections::BTreeMap;
use std::fs;

use opsmith::numpy::{open_npz, open_safetensors, read_npy, read_npz, write_npy, write_npz};
use opsmith::{ElementType, Tensor};

const ARCHIVE: &str = "tests/models/arrays.npz";

#[test]
fn every_form_reads_as_the_same_values() {
    use ElementType::*;
    let matrix = |element| Tensor::from_i64s(element, &[2, 3], &[0, 1, 2, 3, 4, 5]).unwrap();
    let expected = [
        ("<f2", matrix(F16)),
        (">f8", matrix(F64)),
        (">c8", matrix(C64)),
        (">u4", matrix(U32)),
        ("i1", matrix(I8)),
        ("fortran", matrix(I16)),
        ("version2", matrix(I64)),
        ("version3", matrix(I64)),
        ("bool", Tensor::from_i64s(Bool, &[2, 3], &[0, 0, 0, 1, 1, 1]).unwrap()),
        ("empty", Tensor::zeros(F32, &[2, 0]).unwrap()),
        ("scalar", Tensor::scalar(2.5_f32)),
        ("bytes", Tensor::vector(vec![b"a\0b".to_vec(), vec![]])),
        ("text", Tensor::new(&[2, 1], vec![Vec::from("é"), Vec::from("日本")]).unwrap()),
    ];
    let expected = BTreeMap::from(expected.map(|(name, tensor)| (name.to_owned(), tensor)));
    assert_eq!(BTreeMap::from_iter(read_npz(ARCHIVE).unwrap()), expected);
}

#[test]
fn written_files_read_back() {
    let (arrays, folder) = (read_npz(ARCHIVE).unwrap(), tempfile::tempdir().unwrap());
    let path = folder.path().join("file");
    write_npz(fs::File::create(&path).unwrap(), arrays.iter().map(|(name, it)| (&**name, it)))
        .unwrap();
    assert_eq!(read_npz(&path).unwrap(), arrays);
    assert!(read_npy(&path).unwrap_err().message().contains("it is a .npz archive"));
    write_npy(fs::File::create(&path).unwrap(), &arrays[0].1).unwrap();
    assert_eq!(read_npy(&path).unwrap(), arrays[0].1);
    assert!(read_npz(&path).unwrap_err().message().contains("not a .npz archive"));
}

#[test]
fn a_damaged_archive_never_gives_other_values() {
    let (bytes, arrays) = (fs::read(ARCHIVE).unwrap(), read_npz(ARCHIVE).unwrap());
    let file = tempfile::NamedTempFile::new().unwrap();
    for at in (0..bytes.len()).step_by(7) {
        let mut damaged = bytes.clone();
        damaged[at] ^= 0x55;
        fs::write(&file, damaged).unwrap();
        for (_, tensor) in read_npz(&file).unwrap_or_default() {
            assert!(arrays.iter().any(|(_, known)| *known == tensor), "byte {at}: {tensor:?}");
        }
        fs::write(&file, &bytes[..at]).unwrap();
        assert!(read_npz(&file).is_err(), "cut at {at}");
    }
}

#[test]
fn bf16_is_two_bare_bytes() {
    let (tensor, mut bytes) =
        (Tensor::from_i64s(ElementType::BF16, &[2], &[1, 2]).unwrap(), Vec::new());
    write_npy(&mut bytes, &tensor).unwrap();
    assert!(bytes[10..].starts_with(b"{'descr': '<V2'") && bytes.ends_with(&[0x80, 0x3f, 0, 0x40]));
    let file = tempfile::NamedTempFile::new().unwrap();
    write_npz(file.as_file(), [("x", &tensor)]).unwrap();
    assert_eq!(read_npz(&file).unwrap(), [("x".to_owned(), tensor)]);
}

#[test]
fn a_string_that_would_come_back_shorter_is_refused() {
    let strings = Tensor::vector(vec![b"a\0b".to_vec(), b"a\0".to_vec()]);
    let error = write_npy(Vec::new(), &strings).unwrap_err();
    assert!(error.message().contains("string 1 ends in a zero byte"), "{error}");
}

#[test]
fn rows_read_one_by_one_are_those_of_the_whole() {
    let folder = tempfile::tempdir().unwrap();
    let (npy, header) =
        (folder.path().join("a.npy"), "{'descr':'|u1','fortran_order':True,'shape':(3,2,2)}");
    let start = [b"\x93NUMPY\x01\x00", &[header.len() as u8, 0][..], header.as_bytes()].concat();
    fs::write(&npy, [start, Vec::from_iter(0..12)].concat()).unwrap();
    let columns = (opsmith::numpy::open_npy(&npy).unwrap(), read_npy(&npy).unwrap());
    let archived = open_npz(ARCHIVE).unwrap().into_iter().zip(read_npz(ARCHIVE).unwrap());
    for (mut reader, whole) in archived.map(|(a, b)| (a.1, b.1)).chain([columns]) {
        let Some((&rows, inner)) = whole.shape().split_first() else { continue };
        for row in 0..rows {
            let expected = whole.part(row * whole.len() / rows, &[&[1], inner].concat());
            assert_eq!(reader.read_rows(1).unwrap(), expected.unwrap());
        }
        assert_eq!(reader.read_rows(1).unwrap().shape()[0], 0);
    }
}

#[test]
fn safetensors_are_checked_against_their_header() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let read = |entry: &str| {
        let header = format!(r#"{{"__metadata__": {{"format": "pt"}}, "w": {entry}}}"#);
        let length = (header.len() as u64).to_le_bytes();
        fs::write(&file, [&length, header.as_bytes(), &[9, 1, 0, 0, 1]].concat()).unwrap();
        open_safetensors(&file)?.remove(0).1.read_all()
    };
    let good = r#"{"dtype": "I16", "shape": [2], "data_offsets": [1, 5]}"#;
    assert_eq!(read(good).unwrap(), Tensor::vector(vec![1_i16, 256]));
    let floats = good.replace("I16", "F8_E4M3").replace("[2]", "[4]");
    assert_eq!(read(&floats).unwrap(), Tensor::vector(vec![1_u8, 0, 0, 1]));
    for (from, to, cause) in [
        ("I16", "F6_E2M3", "array `w`: the type `F6_E2M3` has no counterpart"),
        ("[2]", "[3]", "needs 6 bytes"),
        ("[2]", "[-2]", "needs a `dtype`, a `shape`"),
        ("[2]", "[4294967296, 4294967296]", "too many elements"),
        ("[1, 5]", "[5, 1]", "from byte 5 to 1"),
        ("[1, 5]", "[3, 7]", "cut short"),
        ("}", "", "header is damaged"),
    ] {
        let error = read(&good.replace(from, to)).unwrap_err();
        assert!(error.message().contains(cause), "{error}");
    }
    assert!(open_safetensors(ARCHIVE).unwrap_err().message().contains("not a safetensors file"));
}

#[test]
fn an_archive_that_does_not_fit_is_an_error_wherever_it_ends() {
    let (tensor, mut bytes) = (Tensor::vector(vec![1, 2, 3]), Vec::new());
    let arrays = [("a", &tensor), ("b", &tensor)];
    write_npz(std::io::Cursor::new(&mut bytes), arrays).unwrap();
    for size in 0..bytes.len() {
        assert!(write_npz(std::io::Cursor::new(&mut bytes[..size]), arrays).is_err(), "{size}");
    }
}
