//! Compiles bots and games from source. Only `build` and `demo` may: a build script is native code.

pub mod c;
mod cargo;
mod componentize;
pub mod examples;
pub mod files;
mod numpy;
mod product;
pub mod python;
pub mod python_referee;
pub mod python_runtime;
pub mod rust;
mod workshop;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tournoi_host::Cache;

/// One component for each source, in order.
pub fn build(sources: &[PathBuf], cache: &Cache) -> Result<Vec<Vec<u8>>> {
    // Loose files share one run of cargo.
    let loose: Vec<PathBuf> =
        sources.iter().filter_map(|source| rust::loose_file(source)).collect();
    let mut loose = rust::build_files(&loose, cache)?.into_iter();
    let build_one = |source: &PathBuf| {
        if let Some(manifest) = rust::manifest(source) {
            return rust::build_project(&manifest, cache);
        }
        if rust::loose_file(source).is_some() {
            return loose.next().context("cargo built too few bots");
        }
        if let Some(entry) = python_referee::find(source) {
            return python_referee::build(source, &entry, cache);
        }
        match &c::sources(source)[..] {
            [] => python::build(source, cache),
            files => c::build(files),
        }
    };
    sources.iter().map(build_one).collect()
}

/// Where a release package keeps what would otherwise need a compiler.
fn shipped() -> Option<PathBuf> {
    let program = std::env::current_exe().and_then(|path| path.canonicalize()).ok()?;
    Some(program.parent()?.parent()?.join("share/tournoi"))
}

/// What to call the bot in this file or folder.
pub fn stem(source: &Path) -> String {
    let project = rust::manifest(source).and_then(|manifest| Some(manifest.parent()?.to_owned()));
    let full = project.or_else(|| source.canonicalize().ok()).unwrap_or_else(|| source.to_owned());
    let name = if full.is_file() { full.file_stem() } else { full.file_name() };
    name.map_or("bot".into(), |name| name.to_string_lossy().into_owned())
}
