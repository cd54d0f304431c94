//! The C SDK and its starter project.

use std::path::PathBuf;

use tournoi_core::Game;

use crate::files::{Files, text};
use crate::readme::guide;

pub const STARTER: &str = include_str!("../templates/c/bot.c");

pub fn header() -> (PathBuf, Vec<u8>) {
    text("tournoi.h", include_str!("../../../bot-sdk/c/tournoi.h"))
}

pub fn project(game: &dyn Game) -> Files {
    let source =
        if game.name() == "awale" { STARTER } else { include_str!("../templates/any-game.c") };
    [vec![header(), text("bot.c", source)], guide(include_str!("../templates/c/README.md"), game)]
        .concat()
}
