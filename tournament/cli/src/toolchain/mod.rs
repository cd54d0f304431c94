//! Compiles bots from source. Only `build` and `demo` may: a build script is native code.

pub mod c;
mod cargo;
pub mod examples;
pub mod files;
pub mod python;
pub mod python_runtime;
pub mod rust;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tournoi_host::Cache;

/// One component for each source, in order.
pub fn build(sources: &[PathBuf], cache: &Cache) -> Result<Vec<Vec<u8>>> {
    // Loose files share one run of cargo.
    let loose: Vec<&Path> =
        sources.iter().map(PathBuf::as_path).filter(|path| rust::is_loose_file(path)).collect();
    let mut loose = rust::build_files(&loose, cache)?.into_iter();
    let build_one = |source: &PathBuf| {
        if let Some(manifest) = rust::manifest(source) {
            return rust::build_project(&manifest, cache);
        }
        if rust::is_loose_file(source) {
            return loose.next().context("cargo built too few bots");
        }
        match &c::sources(source)[..] {
            [] => python::build(source, cache),
            files => c::build(files),
        }
    };
    sources.iter().map(build_one).collect()
}

/// What to call the bot in this file or folder.
pub fn stem(source: &Path) -> String {
    let project = rust::manifest(source).and_then(|manifest| Some(manifest.parent()?.to_owned()));
    let full = project.or_else(|| source.canonicalize().ok()).unwrap_or_else(|| source.to_owned());
    let name = if full.is_file() { full.file_stem() } else { full.file_name() };
    name.map_or("bot".into(), |name| name.to_string_lossy().into_owned())
}
