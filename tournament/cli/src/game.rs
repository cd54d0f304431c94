//! What `--game` names: a built-in game, or a plugin's file.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Result, bail};
use tournoi_base::arena::MAX_WASM_BYTES;
use tournoi_base::message;
use tournoi_core::{Game, Settings, registry};
use tournoi_runner::{Machine, plugin};
use tournoi_store::Store;

use crate::cache::cache;
use crate::failure::{system_error, with_causes};
use crate::output::{self, safe};

/// For clap, which prints the error as it is.
pub fn parse(text: &str) -> Result<&'static dyn Game, String> {
    let path = Path::new(text);
    match registry::find(text) {
        Err(_) if path.exists() || text.contains(['.', '/']) => open(path),
        found => found.map_err(Into::into),
    }
    .map_err(|error| safe::text(&with_causes(&error).to_string()))
}

pub fn open(path: &Path) -> Result<&'static dyn Game> {
    let name = path.to_string_lossy();
    if path.is_dir() || path.extension().is_some_and(|kind| kind == "py" || kind == "rs") {
        bail!(message!("game-is-source-code", name = name));
    }
    match read(path) {
        Ok(wasm) => load(&name, wasm),
        Err(error) => {
            bail!(message!("file-not-read-because", file = path, why = system_error(&error)))
        }
    }
}

/// Just past the limit at most, which loading then refuses.
pub fn read(path: &Path) -> std::io::Result<Vec<u8>> {
    let mut wasm = Vec::new();
    File::open(path)?.take(MAX_WASM_BYTES + 1).read_to_end(&mut wasm).map(|_| wasm)
}

pub fn load(origin: &str, wasm: Vec<u8>) -> Result<&'static dyn Game> {
    let _spinner = output::spinner(message!("spinner-game"));
    Ok(plugin::load_file(origin, wasm, &Machine::new(cache()))?)
}

/// Must come before anything that draws or replays a stored game.
pub fn load_stored(store: &Store, settings: &Settings) -> Result<()> {
    if let Some(stored) = &settings.plugin {
        plugin::load(stored, &Machine::new(cache()), |digest| Ok(store.blob(digest)?))?;
    }
    Ok(())
}
