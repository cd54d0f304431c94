//! The C SDK and its starter project.

use std::path::PathBuf;

use crate::files::{Files, text};

pub const STARTER: &str = include_str!("../templates/c/bot.c");

pub fn header() -> (PathBuf, Vec<u8>) {
    text("tournoi.h", include_str!("../../../bot-sdk/c/tournoi.h"))
}

pub fn project() -> Files {
    vec![
        header(),
        text("bot.c", STARTER),
        text("README.md", include_str!("../templates/c/README.md")),
    ]
}
