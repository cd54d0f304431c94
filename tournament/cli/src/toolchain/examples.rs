//! The demo's bots.

use std::path::{Path, PathBuf};

use anyhow::Result;
use include_dir::{Dir, include_dir};
use tournoi_base::{digest, message};
use tournoi_core::Language;
use tournoi_host::Cache;
use tournoi_kit::rust;

use super::files;
use super::rust::build_files;
use crate::output::note;

static EXAMPLES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../example-bots/rust");

/// Compiles the example bots into the cache, unless they are there or in the release package, and gives their paths.
pub fn build(cache: &Cache) -> Result<Vec<PathBuf>> {
    let examples = files::embedded(&EXAMPLES, "");
    let everything: Vec<u8> =
        examples.iter().chain(&rust::sdk()).flat_map(|file| &file.1).copied().collect();
    let name = format!("demo-{}", &digest(&everything)[..8]);
    let paths = |folder: &Path, kind| {
        Vec::from_iter(examples.iter().map(|(path, _)| folder.join(path).with_extension(kind)))
    };
    let are_there = |bots: &Vec<PathBuf>| bots.iter().all(|bot| bot.exists());
    if let Some(bots) =
        files::shipped().map(|folder| paths(&folder.join(&name), "wasm")).filter(are_there)
    {
        return Ok(bots);
    }
    let folder = cache.folder().join(name);
    let (sources, bots) = (paths(&folder, "rs"), paths(&folder, "wasm"));
    if !are_there(&bots) {
        note(message!("compiling-examples"));
        cache.create()?;
        files::write(&folder, examples)?;
        for (bot, mut wasm) in bots.iter().zip(build_files(&sources, cache)?) {
            files::name_language(&mut wasm, Language::Rust);
            files::replace(bot, &wasm)?;
        }
    }
    Ok(bots)
}
