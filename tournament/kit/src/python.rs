//! The Python SDK and its starter projects.

use tournoi_core::Game;

use crate::files::{Files, text};
use crate::readme::{guide, module};

macro_rules! sdk_file {
    ($name:literal) => {
        text($name, include_str!(concat!("../../../bot-sdk/python/", $name)))
    };
}

macro_rules! template {
    ($folder:literal, $name:literal) => {
        text($name, include_str!(concat!("../templates/", $folder, "/", $name)))
    };
}

/// A module for each game, named after it.
pub fn modules() -> Files {
    vec![sdk_file!("awale.py"), sdk_file!("hexapawn.py"), sdk_file!("othello.py")]
}

pub(crate) fn module_of(game: &str) -> Files {
    modules()
        .into_iter()
        .filter(|(path, _)| path.file_stem().is_some_and(|stem| stem == module(game)))
        .collect()
}

/// The tester, and what it needs.
pub fn support_files() -> Files {
    vec![
        sdk_file!("tester.py"),
        sdk_file!("tournoi.py"),
        sdk_file!("tournoi_board.py"),
        sdk_file!("tournoi_imports.py"),
        sdk_file!("tournoi_list.py"),
        sdk_file!("tournoi_loader.py"),
        sdk_file!("tournoi_modules.py"),
    ]
}

pub fn project(game: &dyn Game) -> Files {
    // The tester needs the rules in Python.
    if game.is_plugin() {
        let bot = text("ia1.py", include_str!("../templates/any-game.py"));
        return [vec![bot], guide(include_str!("../templates/plugin-bot.md"), game)].concat();
    }
    let bot = match module(game.name()) {
        "othello" => template!("othello", "ia1.py"),
        "hexapawn" => template!("hexapawn", "ia1.py"),
        _ => template!("python", "ia1.py"),
    };
    let own = [vec![bot], guide(include_str!("../templates/python/README.md"), game)].concat();
    let mut files = [support_files(), module_of(game.name()), own].concat();
    // An editor's Run button passes no --game.
    let setting = |game: &str| format!("PROJECT_GAME = \"{game}\"");
    for (_, tester) in files.iter_mut().filter(|file| file.0.ends_with("tester.py")) {
        *tester = String::from_utf8_lossy(tester)
            .replace(&setting("awale"), &setting(game.name()))
            .into_bytes();
    }
    files
}

/// The course's files, with their functions left to write.
pub fn skeleton() -> Files {
    let homework = vec![
        template!("skeleton", "awale.py"),
        template!("skeleton", "appli_awale.py"),
        template!("skeleton", "ia0.py"),
        template!("skeleton", "README.md"),
    ];
    [support_files(), homework].concat()
}
