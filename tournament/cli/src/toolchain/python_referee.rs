//! Builds a game that is one Python class into a `referee` component.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use tournoi_base::message;
use tournoi_host::Cache;
use tournoi_intake::{Bundle, GameModules};
use wasm_encoder::{ComponentSection, CustomSection};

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
    // A student's project holds its teacher's game.
    if modules.iter().any(|(_, file)| file.ends_with(GameModules::ADAPTER_FILE)) {
        return None;
    }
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
    let mut others = Vec::new();
    for module in files::sources(source, &["py"]).iter().filter(|&module| module != entry) {
        others.push((name(module), code(module)?));
    }
    sources.extend(others.iter().map(|(name, code)| text(name, code)));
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
        let mut wasm = componentize(workshop, "table-referee", "_referee_app")?;
        if let Ok(public) = fs::read_to_string(workshop.path("app/_public")) {
            let data = for_students(&public, code(entry)?, others).encode().into();
            CustomSection { name: GameModules::SECTION.into(), data }
                .append_to_component(&mut wasm);
        }
        Ok(wasm)
    })
}

/// `public` is what `_referee_app.py` wrote: the class's name, then the files that were imported.
/// The folder's other files, such as the teacher's own bot, are left out.
fn for_students(public: &str, entry: String, mut others: Vec<(String, String)>) -> Bundle {
    others.retain(|(name, _)| public.lines().skip(1).any(|imported| imported == name));
    let is_taken = others.iter().any(|(name, _)| name == "game.py");
    let name = if is_taken { "game_rules.py" } else { "game.py" };
    let files = [(name.to_owned(), entry)].into_iter().chain(others);
    Bundle {
        files: files.map(|(name, code)| (name, code.into_bytes())).collect(),
        function: public.lines().next().map(str::to_owned),
    }
}
