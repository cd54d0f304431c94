//! Builds Rust bots: a project, or loose files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use tournoi_host::Cache;
use tournoi_kit::rust::{crate_name, manifest_text, sdk};

use super::cargo::{self, Scope};
use super::files::{self, text};

/// The `Cargo.toml` that `source` stands for: itself, its folder's, or that of its `src/lib.rs`.
pub fn manifest(source: &Path) -> Option<PathBuf> {
    let source = source.canonicalize().ok()?;
    let levels = if source.ends_with("src/lib.rs") {
        2
    } else {
        usize::from(source.ends_with("Cargo.toml"))
    };
    Some(source.ancestors().nth(levels)?.join("Cargo.toml")).filter(|manifest| manifest.is_file())
}

/// A file that is in no project: `source` itself, or its folder's only source.
pub fn loose_file(source: &Path) -> Option<PathBuf> {
    match &super::files::sources(source, &["rs", "py", "c"])[..] {
        [only] if only.extension()? == "rs" && manifest(source).is_none() => Some(only.clone()),
        _ => None,
    }
}

pub fn build_project(manifest: &Path, cache: &Cache) -> Result<Vec<u8>> {
    let folder = manifest.parent().unwrap_or(manifest);
    let built = cargo::build(folder, &[folder], Scope::Project, cache)?;
    match built.iter().find(|artifact| artifact.manifest == manifest) {
        Some(artifact) => Ok(fs::read(&artifact.wasm)?),
        None => bail!(
            "{} builds no bot; it needs `crate-type = [\"cdylib\"]` under [lib]",
            manifest.display()
        ),
    }
}

/// Builds each file as a target of one project in the cache.
pub fn build_files(sources: &[PathBuf], cache: &Cache) -> Result<Vec<Vec<u8>>> {
    if sources.is_empty() {
        return Ok(Vec::new());
    }
    let _alone =
        cache.lock("rust").with_context(|| format!("cannot use {}", cache.folder().display()))?;
    let folder = cache.folder().join("rust");
    let sources: Vec<PathBuf> =
        sources.iter().map(|source| source.canonicalize()).collect::<Result<_, _>>()?;
    let (mut names, mut targets) = (Vec::new(), String::new());
    for source in &sources {
        let mut name = crate_name(&super::stem(source));
        while names.contains(&name) {
            name.push('_');
        }
        let path = serde_json::to_string(source)?;
        targets +=
            &format!("[[example]]\nname = \"{name}\"\npath = {path}\ncrate-type = [\"cdylib\"]\n");
        names.push(name);
    }
    files::write(
        &folder,
        [sdk(), vec![text("Cargo.toml", manifest_text("loose-bots", &targets))]].concat(),
    )?;

    let output = folder.join("target").join(cargo::TARGET).join("release/examples");
    let roots: Vec<&Path> =
        sources.iter().filter_map(|source| source.parent()).chain([&*folder]).collect();
    cargo::build(&folder, &roots, Scope::Examples, cache)?;
    names.iter().map(|name| Ok(fs::read(output.join(format!("{name}.wasm")))?)).collect()
}
