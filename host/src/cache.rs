//! Files that are slow to make and can always be made again.

use std::fs::{self, DirBuilder, File};
use std::io::{self, Read, Write};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use sha2::{Digest, Sha256};

const CHECKSUM_BYTES: u64 = 32;
/// Entries that are made from one bot or game. Only these are ever removed: the Python runtimes
/// take minutes and a network to make again.
const REMOVABLE: [&str; 2] = [".cwasm", ".file"];

/// A folder that several processes may share. Each entry ends with its own checksum.
#[derive(Clone, Debug)]
pub struct Cache {
    folder: PathBuf,
    /// For the removable entries, in all.
    max_bytes: u64,
}

impl Cache {
    pub const USUAL_BYTES: u64 = 2 << 30;

    pub fn new(folder: PathBuf) -> Self {
        Self { folder, max_bytes: Self::USUAL_BYTES }
    }

    pub fn with_max_bytes(self, max_bytes: u64) -> Self {
        Self { max_bytes, ..self }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The entry's file, if it is there and undamaged.
    pub(crate) fn find(&self, name: &str) -> Option<File> {
        self.open(name).filter(|file| is_sound(file).unwrap_or(false))
    }

    /// The entry's content, if it is there and undamaged.
    pub fn read(&self, name: &str) -> Option<Vec<u8>> {
        let mut content = Vec::new();
        self.open(name)?.read_to_end(&mut content).ok()?;
        let checksum = content.split_off(content.len().checked_sub(CHECKSUM_BYTES as usize)?);
        (Sha256::digest(&content)[..] == checksum).then_some(content)
    }

    /// Writes the entry whole or not at all, and then removes old ones if the cache is too large.
    pub fn write(&self, name: &str, content: &[u8]) -> io::Result<File> {
        self.create()?;
        let mut file = tempfile::NamedTempFile::new_in(&self.folder)?;
        file.write_all(content)?;
        file.write_all(&Sha256::digest(content))?;
        let file = file.persist(self.folder.join(name))?;
        self.remove_least_used();
        Ok(file)
    }

    /// Removes all that was made from the files with these digests.
    pub fn forget(&self, digests: &[String]) -> io::Result<()> {
        for entry in self.entries() {
            let name = entry.file_name().to_string_lossy().into_owned();
            if digests.iter().any(|digest| name.starts_with(digest)) {
                match fs::remove_file(entry.path()) {
                    Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
                    _ => {}
                }
            }
        }
        Ok(())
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

    /// An entry's date is that of its last use.
    fn open(&self, name: &str) -> Option<File> {
        let file = File::open(self.folder.join(name)).ok()?;
        // A cache that cannot be written can still be read.
        let _ = file.set_modified(SystemTime::now());
        Some(file)
    }

    fn entries(&self) -> impl Iterator<Item = fs::DirEntry> {
        fs::read_dir(&self.folder).into_iter().flatten().flatten()
    }

    fn remove_least_used(&self) {
        let describe = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().ok()?;
            REMOVABLE.iter().find(|end| name.ends_with(*end))?;
            let metadata = entry.metadata().ok()?;
            Some((metadata.modified().ok()?, metadata.len(), entry.path()))
        };
        let mut entries: Vec<_> = self.entries().filter_map(describe).collect();
        entries.sort();
        let mut total = 0;
        for (_, bytes, path) in entries.into_iter().rev() {
            total += bytes;
            if total > self.max_bytes {
                // Another process may have been quicker.
                let _ = fs::remove_file(path);
            }
        }
    }
}

fn is_sound(mut file: &File) -> io::Result<bool> {
    let length = file.metadata()?.len().saturating_sub(CHECKSUM_BYTES);
    let mut hasher = Sha256::new();
    let mut checksum = Vec::new();
    io::copy(&mut (&mut file).take(length), &mut hasher)?;
    file.read_to_end(&mut checksum)?;
    Ok(hasher.finalize()[..] == checksum)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn the_least_used_entries_make_room_and_runtimes_stay() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::new(folder.path().to_owned()).with_max_bytes(2500);
        let names = ["python-1.wasm", "a-1.cwasm", "b.file", "c-1.cwasm"];
        for (second, name) in (1..).zip(&names[..3]) {
            let file = cache.write(name, &[0; 1000]).unwrap();
            file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(second)).unwrap();
        }
        cache.read("a-1.cwasm").unwrap();
        cache.write("c-1.cwasm", &[0; 1000]).unwrap();
        assert_eq!(names.map(|name| cache.find(name).is_some()), [true, true, false, true]);

        cache.forget(&["a".to_owned()]).unwrap();
        assert_eq!(names.map(|name| cache.find(name).is_some()), [true, false, false, true]);
    }
}
