//! Files in memory.

use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// A relative path, and its content.
pub type File = (PathBuf, Vec<u8>);
pub type Files = Vec<File>;

/// The files of an embedded folder, placed under `prefix`.
pub fn embedded(folder: &Dir<'_>, prefix: &str) -> Files {
    let files = folder.entries().iter().flat_map(|entry| match entry {
        DirEntry::Dir(inner) => embedded(inner, prefix),
        DirEntry::File(file) => {
            vec![(Path::new(prefix).join(file.path()), file.contents().to_vec())]
        }
    });
    files.collect()
}

pub fn text(path: &str, content: impl Into<String>) -> File {
    (path.into(), content.into().into_bytes())
}

/// The first file of each name is the one that is kept.
pub(crate) fn add_if_absent(files: &mut Files, more: impl IntoIterator<Item = File>) {
    for file in more {
        if files.iter().all(|known| known.0 != file.0) {
            files.push(file);
        }
    }
}

/// An archive of the files, placed under `folder`.
pub fn zipped(folder: &str, files: &Files) -> io::Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, content) in files {
        let path = Path::new(folder).join(path);
        archive.start_file(path.to_string_lossy(), SimpleFileOptions::default())?;
        archive.write_all(content)?;
    }
    Ok(archive.finish()?.into_inner())
}
