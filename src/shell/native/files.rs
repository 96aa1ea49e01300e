//! Saved data as files in one folder.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use atomic_write_file::AtomicWriteFile;

use crate::save::{Store, Unavailable};

#[derive(Clone)]
pub struct Files {
    /// `None` for a user with no home.
    pub folder: Option<PathBuf>,
}

impl Files {
    /// Keeps other windows out for as long as the result is held. A folder that cannot be locked
    /// may still be read, and writing to it reports its own failure.
    pub fn lock(&self) -> Option<File> {
        let folder = self.folder.as_ref()?;
        fs::create_dir_all(folder).ok()?;
        File::create(folder.join("lock")).ok().filter(|file| file.lock().is_ok())
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        Ok(self.folder.as_ref().ok_or(io::ErrorKind::NotFound)?.join(name).with_extension("txt"))
    }

    fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut file = AtomicWriteFile::open(self.path(name)?)?;
        file.write_all(bytes)?;
        file.commit()
    }
}

impl Store for Files {
    fn read(&mut self, name: &str) -> Result<Option<String>, Unavailable> {
        match self.path(name).and_then(fs::read) {
            Ok(bytes) => Ok(Some(String::from_utf8_lossy(&bytes).into_owned())),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(_) => Err(Unavailable),
        }
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), Unavailable> {
        self.replace(name, text.as_bytes()).map_err(|_| Unavailable)
    }

    fn copy(&mut self, from: &str, to: &str) -> Result<(), Unavailable> {
        self.path(from).and_then(fs::read).and_then(|bytes| self.replace(to, &bytes)).map_err(|_| Unavailable)
    }
}
