//! NumPy's archives: a zip file with one `.npy` file for each array.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;

use flate2::CrcReader;
use flate2::read::DeflateDecoder;
use opsmith_diagnostics::{Diagnostic, bail, ensure};
use opsmith_tensor::Tensor;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::reader::Input;
use super::{Parts, Reader, Section, failure, origin, write_npy_parts};

/// Deflate cannot pack more than this many bytes into one, so a larger claim is false.
const MOST_COMPRESSION: u64 = 1032;

/// Where an array lies in the archive. The `zip` crate lends out one entry at a time, and a job
/// reads several in step, so we unpack them ourselves.
struct Entry {
    name: String,
    packed: Section,
    is_deflated: bool,
    size: u64,
    checksum: u32,
}

/// Reads the arrays of a `.npz` file, with their names.
pub fn read_npz(path: impl AsRef<Path>) -> Result<Vec<(String, Tensor)>, Diagnostic> {
    open_npz(path)?.into_iter().map(|(name, array)| Ok((name, array.read_all()?))).collect()
}

/// Opens the arrays of a `.npz` file, with their names, and reads only their headers.
pub fn open_npz(path: impl AsRef<Path>) -> Result<Vec<(String, Reader)>, Diagnostic> {
    let path = path.as_ref();
    let entries = entries(path).map_err(|cause| cause.prefixed(&origin(path, None)))?;
    let open = |Entry { name, packed, is_deflated, size, checksum }| {
        let most = packed.len().saturating_mul(if is_deflated { MOST_COMPRESSION } else { 1 });
        let (bytes, in_place): (Input, _) = match is_deflated {
            true => (Box::new(DeflateDecoder::new(packed).take(size)), None),
            false => (Box::new(BufReader::new(packed.clone())), Some(packed)),
        };
        let input = Box::new(Checked(CrcReader::new(bytes), checksum));
        let array = Reader::of_npy(origin(path, Some(&name)), input, most.min(size), in_place)?;
        Ok((name, array))
    };
    entries.into_iter().map(open).collect()
}

fn entries(path: &Path) -> Result<Vec<Entry>, Diagnostic> {
    let file = File::open(path).map_err(failure)?;
    let whole = file.try_clone().and_then(Section::whole).map_err(failure)?;
    let mut archive = ZipArchive::new(BufReader::new(file))
        .map_err(|error| failure(error).prefixed("it is not a .npz archive: "))?;
    let entries = (0..archive.len()).map(|index| {
        let entry = archive.by_index_raw(index).map_err(failure)?;
        let name = entry.name().map_err(failure)?;
        let name = name.strip_suffix(".npy").unwrap_or(&name).to_owned();
        ensure!(!entry.encrypted(), Unsupported: "array `{name}` is encrypted");
        let is_deflated = match entry.compression() {
            CompressionMethod::Stored => false,
            CompressionMethod::Deflated => true,
            _ => bail!(Unsupported: "array `{name}` is compressed in another way than NumPy's"),
        };
        let packed = whole.part(entry.data_start().unwrap_or(u64::MAX), entry.compressed_size());
        Ok(Entry { name, packed, is_deflated, size: entry.size(), checksum: entry.crc32() })
    });
    entries.collect()
}

/// Bytes whose end is an error unless they have this checksum.
struct Checked(CrcReader<Input>, u32);

impl Read for Checked {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.0.read(buffer)? {
            0 if !buffer.is_empty() && self.0.crc().sum() != self.1 => {
                Err(io::Error::other("its checksum is wrong"))
            }
            count => Ok(count),
        }
    }
}

/// Writes named arrays as `numpy.savez` does.
pub fn write_npz<'a>(
    out: impl Write + Seek,
    arrays: impl IntoIterator<Item = (&'a str, &'a Tensor)>,
) -> Result<(), Diagnostic> {
    write_npz_parts(out, arrays.into_iter().map(|(name, tensor)| (name, tensor as &dyn Parts)))
}

/// [`write_npz`] for arrays that need not fit in memory.
pub fn write_npz_parts<'a>(
    out: impl Write + Seek,
    arrays: impl IntoIterator<Item = (&'a str, &'a dyn Parts)>,
) -> Result<(), Diagnostic> {
    let mut archive = ZipWriter::new(Fused::new(out).map_err(failure)?);
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, array) in arrays {
        archive.start_file(format!("{name}.npy"), stored.large_file(true)).map_err(failure)?;
        write_npy_parts(&mut archive, array).map_err(|it| it.prefixed(&format!("`{name}`: ")))?;
    }
    archive.finish().map(drop).map_err(failure)
}

/// An output that fails once, and then only pretends to work. A `ZipWriter` that is dropped after an
/// error tries to finish, and would print a second failure on standard error.
struct Fused<W> {
    out: Option<W>,
    position: u64,
    end: u64,
}

impl<W: Write + Seek> Fused<W> {
    fn new(mut out: W) -> io::Result<Self> {
        let position = out.stream_position()?;
        Ok(Self { out: Some(out), position, end: position })
    }

    fn attempt<T>(
        &mut self,
        pretence: T,
        work: impl FnOnce(&mut W) -> io::Result<T>,
    ) -> io::Result<T> {
        self.out.as_mut().map_or(Ok(pretence), work).inspect_err(|_| self.out = None)
    }
}

impl<W: Write + Seek> Write for Fused<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.attempt((), |out| out.write_all(bytes))?;
        self.position += bytes.len() as u64;
        self.end = self.end.max(self.position);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt((), W::flush)
    }
}

impl<W: Write + Seek> Seek for Fused<W> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let target = match to {
            SeekFrom::Start(position) => position,
            SeekFrom::Current(by) => self.position.saturating_add_signed(by),
            SeekFrom::End(by) => self.end.saturating_add_signed(by),
        };
        self.position = self.attempt(target, |out| out.seek(to))?;
        Ok(self.position)
    }
}
