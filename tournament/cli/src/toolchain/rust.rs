//! Builds Rust bots: a project, or loose files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use tournoi_base::message;
use tournoi_core::Language;
use tournoi_host::Cache;
use tournoi_kit::rust::{crate_name, manifest_text, sdk};

use super::cargo::{self, Scope};
use super::files::{self, text};
use super::steps;

/// Builds Rust sources one by one, in the order given, though loose files share one run of cargo.
pub struct Batch<'a> {
    loose: std::vec::IntoIter<Vec<u8>>,
    cache: &'a Cache,
}

impl<'a> Batch<'a> {
    pub fn new(sources: &[PathBuf], cache: &'a Cache) -> Result<Self> {
        let loose: Vec<PathBuf> = sources.iter().filter_map(|source| loose_file(source)).collect();
        Ok(Self { loose: build_files(&loose, cache)?.into_iter(), cache })
    }

    pub fn build(&mut self, source: &Path) -> Result<Vec<u8>> {
        match manifest(source) {
            Some(manifest) => build_project(&manifest, self.cache),
            None => self.loose.next().context("cargo built too few bots"),
        }
    }
}

pub fn is_in(source: &Path) -> bool {
    manifest(source).is_some() || loose_file(source).is_some()
}

/// What to call the bot in this file or folder. A part of a cargo project stands for its folder.
pub fn stem(source: &Path) -> String {
    let project = manifest(source).and_then(|manifest| Some(manifest.parent()?.to_owned()));
    let full = project.or_else(|| source.canonicalize().ok()).unwrap_or_else(|| source.to_owned());
    let name = if full.is_file() { full.file_stem() } else { full.file_name() };
    name.map_or("bot".into(), |name| name.to_string_lossy().into_owned())
}

/// The `Cargo.toml` that `source` stands for: itself, its folder's, or that of its `src/lib.rs`.
fn manifest(source: &Path) -> Option<PathBuf> {
    let source = source.canonicalize().ok()?;
    let levels = if source.ends_with("src/lib.rs") {
        2
    } else {
        usize::from(source.ends_with("Cargo.toml"))
    };
    Some(source.ancestors().nth(levels)?.join("Cargo.toml")).filter(|manifest| manifest.is_file())
}

/// A file that is in no project: `source` itself, or its folder's only source.
fn loose_file(source: &Path) -> Option<PathBuf> {
    let rivals = [Language::Rust, Language::Python, Language::C].map(|one| one.row().extensions);
    match &files::sources(source, &rivals.concat())[..] {
        [only] if only.extension()? == "rs" && manifest(source).is_none() => Some(only.clone()),
        _ => None,
    }
}

fn build_project(manifest: &Path, cache: &Cache) -> Result<Vec<u8>> {
    let folder = manifest.parent().unwrap_or(manifest);
    let built = cargo::build(folder, &[folder], Scope::Project, cache)?;
    match built.iter().find(|artifact| artifact.manifest == manifest) {
        Some(artifact) => Ok(fs::read(&artifact.wasm)?),
        None => bail!(message!("rust-builds-no-bot", manifest = manifest)),
    }
}

/// Builds each file as a target of one project in the cache.
pub fn build_files(sources: &[PathBuf], cache: &Cache) -> Result<Vec<Vec<u8>>> {
    if sources.is_empty() {
        return Ok(Vec::new());
    }
    let _alone = steps::lock(cache, "rust")?;
    let folder = cache.folder().join("rust");
    let sources: Vec<PathBuf> =
        sources.iter().map(|source| source.canonicalize()).collect::<Result<_, _>>()?;
    let (mut names, mut targets) = (Vec::new(), String::new());
    for source in &sources {
        let mut name = crate_name(&stem(source));
        while names.contains(&name) {
            name.push('_');
        }
        let path = serde_json::to_string(source)?;
        targets +=
            &format!("[[example]]\nname = \"{name}\"\npath = {path}\ncrate-type = [\"cdylib\"]\n");
        names.push(name);
    }
    let mentions_catan =
        |source: &PathBuf| fs::read_to_string(source).is_ok_and(|code| code.contains("catan"));
    let manifest = manifest_text("loose-bots", &targets, sources.iter().any(mentions_catan));
    files::write(&folder, [sdk(), vec![text("Cargo.toml", manifest)]].concat())?;

    let output = folder.join("target").join(cargo::TARGET).join("release/examples");
    let roots: Vec<&Path> =
        sources.iter().filter_map(|source| source.parent()).chain([&*folder]).collect();
    cargo::build(&folder, &roots, Scope::Examples, cache)?;
    names.iter().map(|name| Ok(fs::read(output.join(format!("{name}.wasm")))?)).collect()
}
