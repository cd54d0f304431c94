//! An archive's listing, and its limits. What a bot never takes counts toward none of them.

use std::collections::{BTreeMap, HashSet};

use tournoi_base::{Message, Size, message};

use crate::clutter::{VIRTUAL_ENVIRONMENT_MARK, is_clutter};
use crate::limits::{MAX_ENTRIES, MAX_LISTED};
use crate::normalise;
use crate::shape::Shape;

/// All the paths together. They are held in memory.
const MAX_PATH_BYTES: usize = 32 << 20;

#[derive(Clone, Copy)]
pub(super) struct Listed {
    /// Its place in the archive.
    pub(super) index: usize,
    pub(super) shape: Shape,
    /// Whether a bot could take it.
    pub(super) counts: bool,
}

#[derive(Default)]
pub(super) struct Contents {
    files: BTreeMap<String, Listed>,
    seen: usize,
    path_bytes: usize,
}

impl Contents {
    /// Takes each entry in turn, folders too.
    pub(super) fn add(&mut self, path: &str, shape: Shape) -> Result<(), Message> {
        let index = self.seen;
        self.seen += 1;
        self.path_bytes += path.len();
        if self.seen > MAX_LISTED || self.path_bytes > MAX_PATH_BYTES {
            return Err(message!("zip-crowded", limit = MAX_LISTED));
        }
        // Some Windows tools write backslashes.
        let path = normalise(path).replace('\\', "/");
        let parts: Vec<&str> = path.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
        if parts.contains(&"..") {
            return Err(message!("zip-path-leads-out", path = path));
        } else if shape == Shape::Folder || path.ends_with('/') || parts.is_empty() {
            return Ok(());
        }
        let (kept, shape, counts) = match parts.iter().position(|part| is_clutter(part)) {
            // One stand-in is enough for the folder to be reported as left out.
            Some(at) if at + 1 < parts.len() => {
                (parts[..=at].join("/") + "/_", Shape::Special, false)
            }
            found => (parts.join("/"), shape, found.is_none()),
        };
        self.files.insert(kept, Listed { index, shape, counts });
        Ok(())
    }

    pub(super) fn within(mut self, max_bytes: u64) -> Result<BTreeMap<String, Listed>, Message> {
        let marked =
            self.files.keys().filter_map(|path| path.strip_suffix(VIRTUAL_ENVIRONMENT_MARK));
        let environments: HashSet<String> = marked.map(str::to_owned).collect();
        let (mut count, mut bytes) = (0, 0_u64);
        for (path, file) in &mut self.files {
            let mut folders = path.match_indices('/').map(|(slash, _)| &path[..=slash]);
            file.counts &= !folders.any(|folder| environments.contains(folder));
            if file.counts {
                count += 1;
                bytes = bytes.saturating_add(file.shape.size());
            }
        }
        if count > MAX_ENTRIES {
            Err(message!("zip-crowded", limit = MAX_ENTRIES))
        } else if bytes > max_bytes {
            Err(message!("zip-unpacks-too-large", size = Size(bytes), limit = Size(max_bytes)))
        } else {
            Ok(self.files)
        }
    }
}
