//! Builds a game that is one Python class into a `referee` component.

use std::path::{Path, PathBuf};

use anyhow::Result;
use tournoi_base::message;
use tournoi_host::Cache;

use super::componentize::componentize;
use super::files::{self, text};
use super::product::Product;
use super::workshop::builder_files;
use crate::text_file;

fn defines(code: &str, start: &str, is_method: bool) -> bool {
    code.lines().any(|line| {
        let rest = line.trim_start().strip_prefix(start).map(str::trim_start);
        line.starts_with([' ', '\t']) == is_method
            && rest.is_some_and(|rest| rest.starts_with(['(', '=']))
    })
}

/// The code and the path of each Python file.
fn modules(source: &Path) -> Vec<(String, PathBuf)> {
    let read = |file: PathBuf| Some((text_file::read(&file).ok()?, file));
    files::sources(source, &["py"]).into_iter().filter_map(read).collect()
}

/// Whether one of its Python files defines `ia`.
pub fn has_bot(source: &Path) -> bool {
    modules(source).iter().any(|(code, _)| defines(code, "def ia", false))
}

/// The file with the game's class. A bot may have such a class too, but it also has `ia`.
pub fn find(source: &Path) -> Option<PathBuf> {
    let modules = modules(source);
    let is_game = |code: &str| {
        // One that lacks a method is still a game, and is then told so.
        let methods =
            ["def to_move", "def view", "def legal_moves", "def play", "def result", "def draw"];
        methods.iter().filter(|method| defines(code, method, true)).count() >= 4
            && !defines(code, "def ia", false)
            && !defines(code, "ia", false)
    };
    // A teacher may keep a trial bot beside the game, but a bot's own board class has no `name`.
    let has_bot = has_bot(source);
    let found = modules
        .iter()
        .filter(|(code, _)| is_game(code) && (!has_bot || defines(code, "name", true)));
    found.min_by_key(|(_, file)| !file.ends_with("game.py")).map(|(_, file)| file.clone())
}

/// A folder's other modules come too.
pub fn build(source: &Path, entry: &Path, cache: &Cache) -> Result<Vec<u8>> {
    let name = |file: &Path| file.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let code = |file: &Path| text_file::read(file).map(|code| code.replace("\r\n", "\n"));
    let mut sources = vec![
        text("_referee_app.py", include_str!("../../../../bot-sdk/python/referee/_referee_app.py")),
        text("wit/referee.wit", include_str!("../../../../wit/referee-1.1.0.wit")),
        text("wit/deps/referee.wit", include_str!("../../../../wit/referee.wit")),
        // Not as a module, since its name may be anything, even `random.py`.
        text("_entry_name", name(entry)),
        text("_entry", code(entry)?),
    ];
    for module in files::sources(source, &["py"]).iter().filter(|&module| module != entry) {
        sources.push(text(&name(module), code(module)?));
    }
    let pins = builder_files().into_iter().filter(|(path, _)| path.ends_with("componentize.txt"));
    let product = Product {
        kind: "referee",
        extension: "wasm",
        sources: pins.chain(sources.clone()).collect(),
        announcement: message!("making-python-game"),
        step_count: 2,
    };
    product.get(cache, |workshop| {
        files::write(&workshop.path("app"), sources)?;
        workshop.install(message!("step-componentize-py"), &["componentize"])?;
        componentize(workshop, "table-referee", "_referee_app")
    })
}
