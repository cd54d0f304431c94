//! The one CPython component that all Python bots share.

use anyhow::Result;
use include_dir::{Dir, include_dir};
use tournoi_host::Cache;
use tournoi_kit::python;

use super::componentize::Recipe;
use super::files::{Files, embedded, text};

static SANDBOX: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../bot-sdk/python/sandbox");

pub fn get(cache: &Cache) -> Result<Vec<u8>> {
    let announcement = "Making the Python runtime. This happens once, and takes under a minute.";
    Recipe { world: "runtime", app: "_arena_app", sources: sources(), announcement }
        .get("python", cache)
}

fn sources() -> Files {
    let mut sources = [embedded(&SANDBOX, ""), python::support_files(), python::modules()].concat();
    sources.retain(|(path, _)| path.extension().is_some_and(|extension| extension == "py"));
    sources.push(text(
        "wit/runtime.wit",
        include_str!("../../../../bot-sdk/python/sandbox/runtime.wit"),
    ));
    sources.push(text("wit/deps/bot.wit", include_str!("../../../../wit/bot.wit")));
    sources.sort();
    sources
}
