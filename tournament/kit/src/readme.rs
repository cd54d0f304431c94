use tournoi_base::Locale;
use tournoi_core::Game;

use crate::files::{Files, text};
use crate::locale::Translate;

/// What commands need in order to play this game, inside a project.
fn game_flag(game: &dyn Game) -> String {
    match game.name() {
        "awale" => String::new(),
        name => format!(" --game {name}{}", if game.is_plugin() { ".wasm" } else { "" }),
    }
}

/// The SDKs' module for a game, which its variants share.
pub(crate) fn module(game: &str) -> &str {
    game.split('-').next().unwrap_or(game)
}

/// A project's README, which ends with the game's rules, and any plugin that it names.
pub(crate) fn guide(template: &str, game: &dyn Game, locale: Locale) -> Files {
    let filled = locale
        .translate(&format!("{template}\n## The rules\n"))
        .replace("ref:alphabeta:4", if game.is_plugin() { "ref:random" } else { "ref:alphabeta:4" })
        .replace("@FLAG@", &game_flag(game))
        .replace("@MODULE@", module(game.name()))
        .replace("@TITLE@", game.title());
    let plugin =
        game.file().map(|file| (format!("{}.wasm", game.name()).into(), file.wasm.clone()));
    [text("README.md", format!("{filled}\n{}\n", game.description(locale)))]
        .into_iter()
        .chain(plugin)
        .collect()
}
