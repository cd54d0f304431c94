//! Files that are slow to make and can always be made again.

use std::fs::{self, DirBuilder, File};
use std::io::{self, Read, Write};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

const CHECKSUM_BYTES: u64 = 32;

/// The SHA-256 of `bytes`, in hexadecimal.
pub fn digest(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

/// A folder that several processes may share. Each entry ends with its own checksum.
#[derive(Clone, Debug)]
pub struct Cache {
    folder: PathBuf,
}

impl Cache {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The entry's file, if it is there and undamaged.
    pub(crate) fn find(&self, name: &str) -> Option<PathBuf> {
        let path = self.folder.join(name);
        is_sound(&path).unwrap_or(false).then_some(path)
    }

    /// The entry's content, if it is there and undamaged.
    pub fn read(&self, name: &str) -> Option<Vec<u8>> {
        let mut content = fs::read(self.folder.join(name)).ok()?;
        let checksum = content.split_off(content.len().checked_sub(CHECKSUM_BYTES as usize)?);
        (Sha256::digest(&content)[..] == checksum).then_some(content)
    }

    /// Writes the entry whole or not at all.
    pub fn write(&self, name: &str, content: &[u8]) -> io::Result<PathBuf> {
        self.create()?;
        let mut file = tempfile::NamedTempFile::new_in(&self.folder)?;
        file.write_all(content)?;
        file.write_all(&Sha256::digest(content))?;
        let path = self.folder.join(name);
        file.persist(&path)?;
        Ok(path)
    }

    /// Waits until no other process holds the lock `name`, and holds it until the file is dropped.
    pub fn lock(&self, name: &str) -> io::Result<File> {
        self.create()?;
        let file = File::create(self.folder.join(format!("{name}.lock")))?;
        file.lock()?;
        Ok(file)
    }

    pub fn create(&self) -> io::Result<()> {
        // Entries are run as native code, so nobody else may write here.
        DirBuilder::new().recursive(true).mode(0o700).create(&self.folder)
    }
}

fn is_sound(path: &Path) -> io::Result<bool> {
    let mut file = File::open(path)?;
    let length = file.metadata()?.len().saturating_sub(CHECKSUM_BYTES);
    let (mut hasher, mut checksum) = (Sha256::new(), Vec::new());
    io::copy(&mut (&mut file).take(length), &mut hasher)?;
    file.read_to_end(&mut checksum)?;
    Ok(hasher.finalize()[..] == checksum)
}
