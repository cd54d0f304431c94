//! Writes out the files that the binary embeds.

use std::fs::{self, Permissions};
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use include_dir::{Dir, DirEntry};

/// Relative paths, and their content.
pub type Files = Vec<(PathBuf, Vec<u8>)>;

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

pub fn text(path: &str, content: impl Into<String>) -> (PathBuf, Vec<u8>) {
    (path.into(), content.into().into_bytes())
}

/// Leaves alone a file that is already right, so that compilers see nothing to do again.
pub fn write(root: &Path, files: Files) -> Result<()> {
    for (path, content) in files {
        let path = root.join(path);
        if !fs::read(&path).is_ok_and(|old| old == content) {
            replace(&path, &content)?;
        }
    }
    Ok(())
}

/// Writes a file whole or not at all, creating its folder.
pub fn replace(path: &Path, content: &[u8]) -> Result<()> {
    let write = || -> std::io::Result<()> {
        let path = std::path::absolute(path)?;
        let folder = path.parent().unwrap_or(&path);
        fs::create_dir_all(folder)?;
        let mut file = tempfile::Builder::new()
            .permissions(Permissions::from_mode(0o666))
            .tempfile_in(folder)?;
        file.write_all(content)?;
        file.persist(&path)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
