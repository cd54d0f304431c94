//! The Python SDK.

use tournoi_base::Locale;
use tournoi_core::Game;

use crate::files::{Files, text};
use crate::games::GameRow;
use crate::locale::Translate;

/// The better bot that the Guide page shows for Awalé.
pub const GUIDE_EXAMPLE: &str = include_str!("../templates/guide/two_moves.py.in");

macro_rules! sdk_file {
    ($locale:expr, $name:literal) => {
        text($name, $locale.translate(include_str!(concat!("../../../bot-sdk/python/", $name))))
    };
}

/// A module for each game, named after it.
pub fn modules(locale: Locale) -> Files {
    vec![
        sdk_file!(locale, "awale.py"),
        sdk_file!(locale, "catan.py"),
        sdk_file!(locale, "hexapawn.py"),
        sdk_file!(locale, "othello.py"),
    ]
}

pub(crate) fn module_of(game: &dyn Game, locale: Locale) -> Files {
    let name = GameRow::of(game).map(|row| format!("{}.py", row.family));
    let mut modules = modules(locale);
    modules.retain(|(path, _)| path.to_str() == name.as_deref());
    modules
}

/// The tester, and what it needs.
pub fn support_files(locale: Locale) -> Files {
    vec![
        sdk_file!(locale, "tester.py"),
        sdk_file!(locale, "tournoi.py"),
        sdk_file!(locale, "tournoi_audit.py"),
        sdk_file!(locale, "tournoi_board.py"),
        sdk_file!(locale, "tournoi_imports.py"),
        sdk_file!(locale, "tournoi_list.py"),
        sdk_file!(locale, "tournoi_loader.py"),
        sdk_file!(locale, "tournoi_modules.py"),
    ]
}

/// What a project needs beside its own files, of which `entry` is the bot.
pub(crate) fn sdk(game: &dyn Game, project: &Files, entry: &str, locale: Locale) -> Files {
    let bot = project.iter().find(|(path, _)| path.ends_with(entry));
    [tester_for(game, bot.map_or(&[], |(_, source)| source), locale), module_of(game, locale)]
        .concat()
}

/// The game's module, and what that imports.
pub(crate) fn sdk_without_tester(game: &dyn Game, locale: Locale) -> Files {
    let imported = ["tournoi.py", "tournoi_board.py", "tournoi_list.py"];
    let mut files = support_files(locale);
    files.retain(|(path, _)| imported.iter().any(|name| path.ends_with(name)));
    [files, module_of(game, locale)].concat()
}

/// An editor's Run button passes no arguments, so the tester is told the game and the starter's bot.
fn tester_for(game: &dyn Game, starter: &[u8], locale: Locale) -> Files {
    let unspaced: Vec<u8> =
        starter.iter().copied().filter(|byte| !byte.is_ascii_whitespace()).collect();
    let digest = tournoi_base::digest(&unspaced);
    let mut files = support_files(locale);
    for (_, tester) in files.iter_mut().filter(|file| file.0.ends_with("tester.py")) {
        *tester = String::from_utf8_lossy(tester)
            .replace("PROJECT_GAME = \"awale\"", &format!("PROJECT_GAME = \"{}\"", game.name()))
            .replace("STARTER_DIGEST = \"\"", &format!("STARTER_DIGEST = \"{digest}\""))
            .into_bytes();
    }
    files
}

#[cfg(test)]
mod tests {
    use tournoi_core::registry::GAMES;
    use tournoi_intake::{is_starter, starter_fingerprint};

    use super::*;

    #[test]
    fn intake_knows_every_starter_until_its_code_changes() {
        for locale in [Locale::English, Locale::French] {
            let project = |game, skeleton| {
                crate::starter(tournoi_core::Language::Python, game, locale, skeleton, "")
                    .unwrap()
                    .files
            };
            let projects = GAMES.iter().map(|&game| project(game, false));
            let mut files: Files = projects.chain([project(GAMES[0], true)]).flatten().collect();
            let any_game = include_str!("../templates/python/any-game/ia1.py");
            let class_game = include_str!("../templates/python/class-game/ia1.py");
            files.extend([any_game, class_game].map(|bot| text("ia1.py", locale.translate(bot))));
            files.retain(|(path, _)| path.to_string_lossy().starts_with("ia"));
            assert_eq!(files.len(), GAMES.len() + 3);
            for (_, source) in files {
                assert!(
                    is_starter(&source),
                    "add {} to the fingerprints",
                    starter_fingerprint(&source)
                );
                let source = String::from_utf8(source).unwrap();
                assert!(is_starter(
                    format!("\u{feff}# Groupe 4\n{source}").replace('\n', "\r\n").as_bytes()
                ));
                assert!(!is_starter(format!("{source}\nDEPTH = 2").as_bytes()));
            }
        }
    }
}
