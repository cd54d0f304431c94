use std::path::PathBuf;

use tournoi_core::Game;

use crate::files::text;

/// What commands need in order to play this game.
pub fn game_flag(game: &dyn Game) -> String {
    if game.name() == "awale" { String::new() } else { format!(" --game {}", game.name()) }
}

/// The SDKs' module for a game, which its variants share.
pub(crate) fn module(game: &str) -> &str {
    game.split('-').next().unwrap_or(game)
}

/// A project's README, which ends with the game's rules.
pub(crate) fn readme(template: &str, game: &dyn Game) -> (PathBuf, Vec<u8>) {
    let filled = template
        .replace("@TITLE@", game.title())
        .replace("@FLAG@", &game_flag(game))
        .replace("@MODULE@", module(game.name()));
    text("README.md", format!("{filled}\n## The rules\n\n{}\n", game.description()))
}
