//! A range of a file that is read at its own pace, so that many arrays need only one open file.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::sync::{Arc, Mutex, PoisonError};

#[derive(Clone)]
pub(super) struct Section {
    file: Arc<Mutex<File>>,
    start: u64,
    end: u64,
}

impl Section {
    pub fn whole(file: File) -> io::Result<Self> {
        let end = file.metadata()?.len();
        Ok(Self { file: Arc::new(Mutex::new(file)), start: 0, end })
    }

    /// The bytes that have not been read.
    pub fn len(&self) -> u64 {
        self.end - self.start
    }

    /// As many of the `len` bytes from `offset` as there are.
    pub fn part(&self, offset: u64, len: u64) -> Self {
        let start = self.start + offset.min(self.len());
        Self { file: Arc::clone(&self.file), start, end: start + len.min(self.end - start) }
    }
}

impl Read for Section {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(self.start))?;
        let count = file.by_ref().take(self.len()).read(buffer)?;
        self.start += count as u64;
        Ok(count)
    }
}
