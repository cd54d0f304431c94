//! A zip file, read within limits.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, Read, Seek, SeekFrom};

use tournoi_base::{Message, Size, message};
use zip::ZipArchive;
use zip::result::ZipError;

use crate::limits::MAX_ENTRIES;
use crate::normalise;
use crate::refusal::{NotTaken, refuse};
use crate::shape::Shape;

const MAX_NESTING: u32 = 3;

pub(crate) trait Seekable: Read + Seek {}
impl<T: Read + Seek> Seekable for T {}

pub(crate) struct Archive {
    name: String,
    zip: RefCell<ZipArchive<Box<dyn Seekable>>>,
    /// Each file's index and shape, by its path.
    files: BTreeMap<String, (usize, Shape)>,
    /// 1 for an archive that is inside no other.
    pub(crate) depth: u32,
}

impl Archive {
    pub(crate) fn open(
        name: &str,
        mut reader: Box<dyn Seekable>,
        depth: u32,
        max_unpacked_bytes: u64,
    ) -> Result<Self, NotTaken> {
        let refused = |reason| refuse(reason, message!("hint-zip-again"));
        let damaged = |error: &dyn std::error::Error| {
            tracing::debug!("{name}: {error}");
            refused(message!("zip-unsound", zip = name))
        };
        let crowded = || refused(message!("zip-crowded", zip = name, limit = MAX_ENTRIES));
        if depth > MAX_NESTING {
            return Err(refused(message!("zip-too-nested", zip = name, limit = MAX_NESTING)));
        }
        if declared_count(&mut *reader).map_err(|error| damaged(&error))? > MAX_ENTRIES {
            return Err(crowded());
        }
        let zip = ZipArchive::new(reader).map_err(|error| damaged(&error))?;
        if zip.len() > MAX_ENTRIES {
            return Err(crowded());
        }

        let mut files = BTreeMap::new();
        let mut total = 0_u64;
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index).map_err(|error| damaged(&error))?;
            total = total.saturating_add(entry.size());
            // UTF-8 if it can be, as macOS writes without saying so, or else the DOS code page.
            let path = entry.name().map_err(|error| damaged(&error))?;
            // Some Windows tools write backslashes.
            let path = normalise(&path).replace('\\', "/");
            let parts: Vec<&str> =
                path.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
            if parts.contains(&"..") {
                return Err(refused(message!("zip-path-leads-out", zip = name, path = path)));
            }
            let shape = if entry.is_symlink() {
                Shape::Special
            } else {
                Shape::File { size: entry.size() }
            };
            if !path.ends_with('/') && !parts.is_empty() {
                files.insert(parts.join("/"), (index, shape));
            }
        }
        if total > max_unpacked_bytes {
            return Err(refused(message!(
                "zip-unpacks-too-large",
                zip = name,
                size = Size(total),
                limit = Size(max_unpacked_bytes)
            )));
        }
        Ok(Self { name: name.to_owned(), zip: RefCell::new(zip), files, depth })
    }

    /// The names in `folder`. A folder's name ends in `/`.
    pub(crate) fn children(&self, folder: &str) -> Vec<(&str, Shape)> {
        let inside = self
            .files
            .range(folder.to_owned()..)
            .map_while(|(path, file)| Some((path.strip_prefix(folder)?, file.1)));
        let mut named: Vec<(&str, Shape)> = inside
            .map(|(rest, shape)| {
                rest.find('/').map_or((rest, shape), |slash| (&rest[..=slash], Shape::Folder))
            })
            .collect();
        named.dedup();
        named
    }

    /// Never more bytes than the file's listed size.
    pub(crate) fn read(&self, path: &str) -> Result<Vec<u8>, NotTaken> {
        let read = || -> Result<Vec<u8>, Message> {
            let Some(&(index, Shape::File { size })) = self.files.get(path) else {
                return Err(message!("packed-file-not-plain"));
            };
            let mut zip = self.zip.borrow_mut();
            let mut bytes = Vec::new();
            let entry = zip.by_index(index).map_err(|error| match error {
                ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => {
                    message!("packed-file-locked")
                }
                ZipError::InvalidArchive(_) | ZipError::Io(_) => message!("packed-file-damaged"),
                _ => message!("packed-file-unusual"),
            })?;
            entry
                .take(size.saturating_add(1))
                .read_to_end(&mut bytes)
                .map_err(|_| message!("packed-file-damaged"))?;
            if bytes.len() as u64 == size {
                Ok(bytes)
            } else {
                Err(message!("packed-file-wrong-size"))
            }
        };
        read().map_err(|why| {
            let reason = message!("zip-cannot-unpack", path = path, zip = self.name, why = why);
            refuse(reason, message!("hint-zip-again"))
        })
    }
}

/// The count in the record that ends the archive. Reading a huge listing would take seconds.
fn declared_count(reader: &mut dyn Seekable) -> io::Result<usize> {
    const RECORD_BYTES: usize = 22;
    let length = reader.seek(SeekFrom::End(0))?;
    reader
        .seek(SeekFrom::Start(length.saturating_sub(RECORD_BYTES as u64 + u64::from(u16::MAX))))?;
    let mut tail = Vec::new();
    reader.read_to_end(&mut tail)?;
    let record = tail.windows(RECORD_BYTES).rfind(|record| record.starts_with(b"PK\x05\x06"));
    Ok(record.map_or(0, |record| u16::from_le_bytes([record[10], record[11]]).into()))
}
