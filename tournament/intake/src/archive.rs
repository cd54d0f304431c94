//! A zip file, read within limits.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, Read, Seek, SeekFrom};
use std::rc::Rc;

use tournoi_base::Size;
use zip::ZipArchive;
use zip::result::ZipError;

use crate::hand_in::{Trouble, refuse};
use crate::node::{Node, Place, Shape};
use crate::normalise;

pub(crate) const MAX_ENTRIES: usize = 20_000;
const MAX_NESTING: u32 = 3;
const ZIP_AGAIN: &str = "Zip the bot's own files again, with no password.";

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
    ) -> Result<Self, Trouble> {
        let refused = |why: String| refuse(format!("{name} {why}"), ZIP_AGAIN);
        let damaged = |error: &dyn std::error::Error| {
            tracing::debug!("{name}: {error}");
            refused("is not a sound zip file".to_owned())
        };
        let crowded = || refused(format!("holds more than {MAX_ENTRIES} files"));
        if depth > MAX_NESTING {
            return Err(refused(format!("is nested more than {MAX_NESTING} archives deep")));
        }
        if declared_count(&mut *reader).map_err(|error| damaged(&error))? > MAX_ENTRIES {
            return Err(crowded());
        }
        let zip = ZipArchive::new(reader).map_err(|error| damaged(&error))?;
        if zip.len() > MAX_ENTRIES {
            return Err(crowded());
        }

        let (mut files, mut total) = (BTreeMap::new(), 0_u64);
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index).map_err(|error| damaged(&error))?;
            total = total.saturating_add(entry.size());
            // macOS writes UTF-8 without saying so, and some Windows tools write backslashes.
            let path = match str::from_utf8(entry.name_raw()) {
                Ok(path) => path.into(),
                Err(_) => entry.name().map_err(|error| damaged(&error))?,
            };
            let path = normalise(&path).replace('\\', "/");
            let parts: Vec<&str> =
                path.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
            if parts.contains(&"..") {
                return Err(refused(format!("has a path that leads out of it: {path}")));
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
            return Err(refused(format!(
                "unpacks to {}, over the limit of {}",
                Size(total),
                Size(max_unpacked_bytes)
            )));
        }
        Ok(Self { name: name.to_owned(), zip: RefCell::new(zip), files, depth })
    }

    pub(crate) fn children(self: &Rc<Self>, folder: &str) -> Vec<Node> {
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
        let node = |(name, shape): (&str, Shape)| Node {
            name: name.trim_end_matches('/').to_owned(),
            shape,
            place: Place::Packed(self.clone(), format!("{folder}{name}")),
        };
        named.into_iter().map(node).collect()
    }

    /// Never more bytes than the file's listed size.
    pub(crate) fn read(&self, path: &str) -> Result<Vec<u8>, Trouble> {
        let read = || -> Result<Vec<u8>, &str> {
            let Some(&(index, Shape::File { size })) = self.files.get(path) else {
                return Err("it is not a plain file");
            };
            let (mut zip, mut bytes) = (self.zip.borrow_mut(), Vec::new());
            let entry = zip.by_index(index).map_err(|error| match error {
                ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => "it needs a password",
                ZipError::InvalidArchive(_) | ZipError::Io(_) => "it is damaged",
                _ => "it is compressed in an unusual way",
            })?;
            entry.take(size + 1).read_to_end(&mut bytes).map_err(|_| "it is damaged")?;
            if bytes.len() as u64 == size { Ok(bytes) } else { Err("its listed size is wrong") }
        };
        read().map_err(|error| {
            refuse(format!("cannot unpack {path} from {}: {error}", self.name), ZIP_AGAIN)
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
