//! The Python SDK and its starter projects.

use tournoi_base::Locale;
use tournoi_core::Game;

use crate::files::{Files, text};
use crate::locale::Translate;
use crate::readme::{guide, module};

macro_rules! sdk_file {
    ($locale:expr, $name:literal) => {
        text($name, $locale.translate(include_str!(concat!("../../../bot-sdk/python/", $name))))
    };
}

macro_rules! template {
    ($locale:expr, $folder:literal, $name:literal) => {
        text($name, $locale.translate(include_str!(concat!("../templates/", $folder, "/", $name))))
    };
}

/// A module for each game, named after it.
pub fn modules(locale: Locale) -> Files {
    vec![
        sdk_file!(locale, "awale.py"),
        sdk_file!(locale, "hexapawn.py"),
        sdk_file!(locale, "othello.py"),
    ]
}

pub(crate) fn module_of(game: &str, locale: Locale) -> Files {
    modules(locale)
        .into_iter()
        .filter(|(path, _)| path.file_stem().is_some_and(|stem| stem == module(game)))
        .collect()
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

pub fn project(game: &dyn Game, locale: Locale) -> Files {
    // The tester needs the rules in Python.
    if game.is_plugin() {
        let bot = text("ia1.py", locale.translate(include_str!("../templates/any-game.py")));
        return [vec![bot], guide(include_str!("../templates/plugin-bot.md"), game, locale)]
            .concat();
    }
    let bot = match module(game.name()) {
        "othello" => template!(locale, "othello", "ia1.py"),
        "hexapawn" => template!(locale, "hexapawn", "ia1.py"),
        _ => template!(locale, "python", "ia1.py"),
    };
    let tester = tester_for(game, &bot.1, locale);
    let readme = guide(include_str!("../templates/python/README.md"), game, locale);
    [tester, module_of(game.name(), locale), vec![bot], readme].concat()
}

/// The course's files, with their functions left to write.
pub fn skeleton(awale: &dyn Game, locale: Locale) -> Files {
    let bot = template!(locale, "skeleton", "ia0.py");
    let tester = tester_for(awale, &bot.1, locale);
    let homework = vec![
        template!(locale, "skeleton", "awale.py"),
        template!(locale, "skeleton", "appli_awale.py"),
        bot,
    ];
    [tester, homework, guide(include_str!("../templates/skeleton/README.md"), awale, locale)]
        .concat()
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
            let projects = GAMES.iter().map(|&game| project(game, locale));
            let mut files: Files = projects.chain([skeleton(GAMES[0], locale)]).flatten().collect();
            files.push(text("ia1.py", locale.translate(include_str!("../templates/any-game.py"))));
            files.retain(|(path, _)| path.to_string_lossy().starts_with("ia"));
            assert_eq!(files.len(), GAMES.len() + 2);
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
