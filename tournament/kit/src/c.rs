//! The C SDK and its starter project.

use std::path::PathBuf;

use tournoi_base::Locale;
use tournoi_core::Game;

use crate::files::{Files, text};
use crate::locale::Translate;
use crate::readme::guide;

pub const STARTER: &str = include_str!("../templates/c/bot.c");

pub fn header(locale: Locale) -> (PathBuf, Vec<u8>) {
    text("tournoi.h", locale.translate(include_str!("../../../bot-sdk/c/tournoi.h")))
}

pub fn project(game: &dyn Game, locale: Locale) -> Files {
    let source =
        if game.name() == "awale" { STARTER } else { include_str!("../templates/any-game.c") };
    let readme = guide(include_str!("../templates/c/README.md"), game, locale);
    [vec![header(locale), text("bot.c", locale.translate(source))], readme].concat()
}
