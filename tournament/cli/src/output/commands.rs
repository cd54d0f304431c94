//! This program's command lines, for the user to paste.

use std::path::Path;

use tournoi_views::commands::Shell;

pub fn line<'a>(arguments: impl IntoIterator<Item = &'a str>) -> String {
    Shell::here(None).line(arguments)
}

/// A command that reads the store `db`.
pub fn on_store(db: &Path, arguments: &[&str]) -> String {
    Shell::here(Some(db)).on_store(arguments).unwrap_or_default()
}

pub fn resume(db: &Path, tournament: u64) -> String {
    on_store(db, &["run", "--resume", "--tournament", &tournament.to_string()])
}
