//! Writes forfeits' tests to a folder.

use std::path::{Path, PathBuf};

use anyhow::Result;
use tournoi_base::{Locale, message};
use tournoi_core::Tournament;
use tournoi_store::Store;
use tournoi_views::forfeit::Log;

use crate::output::{safe, warn};
use crate::toolchain::files::{self, Files};

/// Gives the path of each test. Each bot has a folder of its own in `folder`.
pub fn export<'a>(
    store: &Store,
    tournament: &Tournament,
    logs: impl Iterator<Item = &'a Log>,
    folder: &Path,
    locale: Locale,
) -> Result<Vec<PathBuf>> {
    let mut tests = Vec::new();
    for log in logs {
        let index = crate::options::find_bot(tournament, &log.bot)?;
        let bot = &tournament.entrants[index].bot;
        let file = bot.digest().map(|digest| store.blob(digest)).transpose()?;
        let file = file.unwrap_or_default();

        let files = tournoi_kit::export::test(&tournament.settings, log, bot, &file, locale)?;
        let folder = folder.join(folder_name(tournament, index));
        tests.push(folder.join(&files[0].0));
        write_without_replacing(&folder, files)?;
    }
    Ok(tests)
}

/// A name that is safe in a path, with the entrant's number if that makes it another's too.
fn folder_name(tournament: &Tournament, index: usize) -> String {
    let plain = |name: &str| -> String {
        name.chars().take(60).map(|c| if c.is_alphanumeric() { c } else { '_' }).collect()
    };
    let name = plain(&tournament.entrants[index].name);
    let alike = tournament
        .entrants
        .iter()
        .filter(|other| plain(&other.name).to_lowercase() == name.to_lowercase());
    if alike.count() > 1 { format!("{name}-{}", index + 1) } else { name }
}

/// The student may be halfway through a fix.
fn write_without_replacing(folder: &Path, mut files: Files) -> Result<()> {
    files.retain(|(path, content)| {
        let differs = std::fs::read(folder.join(path)).is_ok_and(|old| old != *content);
        if differs {
            let file = safe::line(&folder.join(path).to_string_lossy());
            warn(message!("export-file-kept", file = file));
        }
        !differs
    });
    files::write(folder, files)
}
