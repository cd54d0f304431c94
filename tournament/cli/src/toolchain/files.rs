//! Finds sources, and writes out the files that the binary embeds.

use std::fs::{self, Permissions};
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tournoi_base::message;
use tournoi_core::Language;
pub use tournoi_kit::files::{Files, embedded, text};
use wasm_encoder::{ComponentSection, CustomSection};

/// `source` itself, or the files right inside it, that have one of these extensions.
pub fn sources(source: &Path, extensions: &[&str]) -> Vec<PathBuf> {
    let mut files: Vec<PathBuf> = match source.read_dir() {
        Ok(entries) => entries.flatten().map(|entry| entry.path()).collect(),
        Err(_) => vec![source.to_owned()],
    };
    files.retain(|file| {
        let is_hidden = file != source
            && file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        !is_hidden
            && file.is_file()
            && file.extension().is_some_and(|own| extensions.iter().any(|known| own == *known))
    });
    files.sort();
    files
}

/// The same, less a folder's tests, such as those that `forfeits --export` writes.
pub fn bot_sources(source: &Path, extensions: &[&str]) -> Vec<PathBuf> {
    let is_test = |file: &Path| {
        file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"test_"))
    };
    let mut files = sources(source, extensions);
    files.retain(|file| file == source || !is_test(file));
    files
}

/// Where a release package keeps what would otherwise need a compiler.
pub fn shipped() -> Option<PathBuf> {
    let program = std::env::current_exe().and_then(|path| path.canonicalize()).ok()?;
    Some(program.parent()?.parent()?.join("share/tournoi"))
}

/// A short digest, which is the same for the same files in any order.
pub fn digest(files: &Files) -> String {
    let mut files: Vec<_> = files.iter().collect();
    files.sort();
    let digests: String = files.iter().map(|(_, content)| tournoi_base::digest(content)).collect();
    tournoi_base::digest(digests.as_bytes())[..16].to_owned()
}

pub fn name_language(component: &mut Vec<u8>, language: Language) {
    CustomSection { name: Language::SECTION.into(), data: language.name().as_bytes().into() }
        .append_to_component(component);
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
    write().with_context(|| message!("build-cannot-write", file = path))
}
