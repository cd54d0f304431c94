//! The demo's bots.

use std::path::PathBuf;

use anyhow::Result;
use include_dir::{Dir, include_dir};
use tournoi_host::{Cache, digest};
use tournoi_kit::rust;

use super::files;

static EXAMPLES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../example-bots/rust");

/// Compiles the example bots into the cache, unless they are there, and gives their paths.
pub fn build(cache: &Cache) -> Result<Vec<PathBuf>> {
    let examples = files::embedded(&EXAMPLES, "");
    let everything: Vec<u8> =
        examples.iter().chain(&rust::sdk()).flat_map(|file| &file.1).copied().collect();
    let folder = cache.folder().join(format!("demo-{}", &digest(&everything)[..8]));
    let sources: Vec<PathBuf> = examples.iter().map(|(path, _)| folder.join(path)).collect();
    let bots: Vec<PathBuf> = sources.iter().map(|source| source.with_extension("wasm")).collect();
    if !bots.iter().all(|bot| bot.exists()) {
        cache.create()?;
        files::write(&folder, examples)?;
        for (bot, wasm) in bots.iter().zip(super::build(&sources, cache)?) {
            files::replace(bot, &wasm)?;
        }
    }
    Ok(bots)
}
