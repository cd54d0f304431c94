//! JavaScript bots: jco puts the source and a JavaScript engine into one component.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use include_dir::{Dir, include_dir};
use tournoi_base::message;
use tournoi_core::Language;
use tournoi_host::Cache;

use super::files::{self, embedded, text};
use super::steps;
use crate::output::note;

static ARENA: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../bot-sdk/js/arena");

const OLDEST_NODE: [u32; 2] = [20, 19];

pub fn build(source: &Path, cache: &Cache) -> Result<Vec<u8>> {
    let entry = std::path::absolute(entry(source)?)?;
    check_node()?;
    let script = install(cache)?.join("componentize.js");
    let work = tempfile::tempdir()?;
    let world = text("bot.wit", include_str!("../../../../wit/bot.wit"));
    let sdk = tournoi_kit::common_files(Language::Js);
    files::write(work.path(), [embedded(&ARENA, "tournoi-sdk"), sdk, vec![world]].concat())?;
    let status = Command::new("node")
        .args([script, entry])
        .current_dir(&work)
        .stdin(Stdio::null())
        .stdout(std::io::stderr())
        .status()?;
    ensure!(status.success(), message!("js-does-not-load"));
    Ok(fs::read(work.path().join("bot.wasm"))?)
}

/// The file that exports `ia`. The others come in by its imports.
fn entry(source: &Path) -> Result<PathBuf> {
    let row = Language::Js.row();
    let mut modules = files::bot_sources(source, row.extensions);
    modules.retain(|module| module == source || !module.ends_with("tournoi.js"));
    let usual =
        modules.iter().find(|module| row.starter.is_some_and(|name| module.ends_with(name)));
    match (usual, &modules[..]) {
        (Some(entry), _) | (None, [entry]) => Ok(entry.clone()),
        _ => bail!(message!("js-which-file", folder = source)),
    }
}

fn check_node() -> Result<()> {
    let answer =
        Command::new("node").arg("--version").output().context(message!("install-node"))?;
    let version = String::from_utf8_lossy(&answer.stdout);
    let numbers = version.trim_start_matches('v').split('.').map_while(|part| part.parse().ok());
    ensure!(numbers.collect::<Vec<u32>>()[..] >= OLDEST_NODE[..], message!("install-node"));
    Ok(())
}

/// Gives the cache's folder that holds the tools, whose lock file pins each one and its checksum.
fn install(cache: &Cache) -> Result<PathBuf> {
    macro_rules! tool_file {
        ($name:literal) => {
            text($name, include_str!(concat!("../../../../bot-sdk/js/tools/", $name)))
        };
    }
    let pins = vec![tool_file!("package.json"), tool_file!("package-lock.json")];
    let folder = std::path::absolute(cache.folder())?.join(format!("jco-{}", files::digest(&pins)));
    let _alone = steps::lock(cache, "jco")?;
    if !folder.is_dir() {
        note(message!("installing-jco"));
        let attempt = steps::fresh_folder(cache, "jco")?;
        files::write(attempt.path(), pins)?;
        let mut npm = Command::new("npm");
        npm.args(["ci", "--ignore-scripts", "--include=optional", "--no-audit", "--no-fund"]);
        steps::run(message!("connect-to-npm"), npm.arg("--fetch-retries=1").current_dir(&attempt))?;
        fs::rename(&attempt, &folder)?;
    }
    files::write(&folder, vec![tool_file!("componentize.js")])?;
    Ok(folder)
}
