//! The SDK that C and C++ share.

use tournoi_base::Locale;
use tournoi_core::Game;

use crate::files::{File, Files, text};
use crate::locale::Translate;

pub fn header(locale: Locale) -> File {
    text("tournoi.h", locale.translate(include_str!("../../../bot-sdk/c/tournoi.h")))
}

/// Replaced by [`crate::starter`].
pub fn project(game: &dyn Game, locale: Locale) -> Files {
    let starter = crate::starter(tournoi_core::Language::C, game, locale, false, "");
    starter.map(|starter| starter.files).unwrap_or_default()
}
