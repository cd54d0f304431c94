//! Starter projects, from `templates/LANGUAGE/`.
//!
//! The files right inside that folder go into every project. Those of one subfolder are added: the
//! one named after the game's family; or else `known-game`, if the SDKs have the game's rules; or
//! else `class-game`, for a teacher's Python game that bots may import; or else `any-game`.

use std::path::Path;

use include_dir::{Dir, include_dir};
use tournoi_base::Locale;
use tournoi_core::Toolchain;
use tournoi_core::{Game, Language, is_catan};
use tournoi_intake::GameModules;

use crate::files::{Files, add_if_absent, text};
use crate::games::{self, GameRow};
use crate::locale::Translate;
use crate::{c, can_find_positions, python, rust};

static TEMPLATES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates");

pub struct Starter {
    pub files: Files,
    /// The file that holds `ia`.
    pub entry: &'static str,
    /// Whether `tester.py` is among the files.
    pub has_tester: bool,
}

/// Whether the course has files to fill in, for this language and game.
pub fn has_skeleton(language: Language, game: &dyn Game) -> bool {
    skeleton_entry(language, game).is_some()
}

fn skeleton_entry(language: Language, game: &dyn Game) -> Option<&'static str> {
    GameRow::of(game)?.skeleton.filter(|_| language == Language::Python)
}

/// `None` if the language has no starter. Asking for a `skeleton` where there is none gives the
/// usual starter. `name` is the project's, for the languages that need one.
pub fn starter(
    language: Language,
    game: &dyn Game,
    locale: Locale,
    skeleton: bool,
    name: &str,
) -> Option<Starter> {
    let (row, game_row) = (language.row(), GameRow::of(game));
    let skeleton = skeleton_entry(language, game).filter(|_| skeleton);
    let entry = skeleton.or(row.starter)?;
    let folder = |variant: &str| TEMPLATES.get_dir(format!("{language}/{variant}"));
    let modules = GameModules::of(game).filter(|_| language == Language::Python);
    let has_position = modules.is_some() && can_find_positions(game);
    let own = match (game_row, skeleton) {
        (Some(game), Some(_)) => folder(&format!("{}-skeleton", game.family)),
        (Some(game), None) => folder(game.family).or_else(|| folder("known-game")),
        (None, _) => modules.as_ref().and(folder("class-game")),
    };
    let folders = [own.or_else(|| folder("any-game"))?, TEMPLATES.get_dir(language.name())?];
    let mut files = Files::new();
    if modules.is_some() && !has_position {
        let random_bot = include_str!("../templates/python/any-game/ia1.py");
        files.push(text(entry, locale.translate(random_bot)));
    }
    let module = game_row.map(|row| row.family).or(modules.as_ref().map(GameModules::name));
    let position = match has_position {
        true => include_str!("../templates/position/found.md"),
        false => include_str!("../templates/position/missing.md"),
    };
    for (path, template) in folders.into_iter().flat_map(templates_in) {
        // Such as `src/lib.rs`.
        let path = if Path::new(entry).ends_with(path) { entry } else { path };
        let template = template.replace("@POSITION@\n", position);
        let mut content = fill(&template, game, module.unwrap_or_default(), locale);
        if path == "README.md" {
            content = with_rules(&content, game, locale);
        }
        add_if_absent(&mut files, [text(path, content)]);
    }
    // The module of a game with secrets only reads its boards.
    let has_rules = modules.is_some() || (game_row.is_some() && !game.hides());
    let has_tester = row.toolchain == Toolchain::CPython && has_rules;
    let sdk = match row.toolchain {
        Toolchain::CPython if has_tester => python::sdk(game, &files, entry, locale),
        Toolchain::CPython if game_row.is_some() => python::sdk_without_tester(game, locale),
        Toolchain::Cargo => rust::frame(name, is_catan(game)),
        Toolchain::Clang => vec![c::header(locale)],
        _ => Files::new(),
    };
    add_if_absent(&mut files, sdk);
    if let Some(GameModules { files: theirs, adapter }) = modules {
        add_if_absent(&mut files, [text(GameModules::ADAPTER_FILE, locale.translate(&adapter))]);
        add_if_absent(&mut files, theirs.into_iter().map(|(path, code)| (path.into(), code)));
    }
    files.extend(
        game.file().map(|file| (format!("{}.wasm", game.name()).into(), file.wasm.clone())),
    );
    Some(Starter { files, entry, has_tester })
}

/// The files that every project of a language has, in English.
pub fn common_files(language: Language) -> Files {
    let templates = TEMPLATES.get_dir(language.name()).into_iter().flat_map(templates_in);
    templates.map(|(name, template)| text(name, template)).collect()
}

/// Each one's name and text. A final `.in` keeps linters away from a file, and is dropped.
fn templates_in(folder: &'static Dir<'_>) -> impl Iterator<Item = (&'static str, &'static str)> {
    folder.files().filter_map(|file| {
        let name = file.path().file_name()?.to_str().filter(|name| !name.starts_with('.'))?;
        Some((name.trim_end_matches(".in"), file.contents_utf8()?))
    })
}

/// For a command line. It is empty unless the game offers a choice.
pub fn seats_flag(game: &dyn Game) -> String {
    if game.has_choice_of_seats() { format!(" --seats {}", game.seats()) } else { String::new() }
}

fn fill(template: &str, game: &dyn Game, module: &str, locale: Locale) -> String {
    let row = GameRow::of(game);
    let (board, chosen) = row.map_or(("", ""), |row| row.rust_types);
    let flag = match (games::is_default(game), game.is_plugin()) {
        (true, _) => String::new(),
        (false, false) => format!(" --game {}", game.name()),
        (false, true) => format!(" --game {}.wasm", game.name()),
    };
    let flag = flag + &seats_flag(game);
    let opponent = match game {
        _ if game.is_plugin() => "ref:random",
        _ if is_catan(game) => "ref:settler",
        _ => "ref:alphabeta:4",
    };
    locale
        .translate(template)
        .replace("ref:alphabeta:4", opponent)
        .replace("@FLAG@", &flag)
        .replace("@MODULE@", module)
        .replace("@BOARD@", board)
        .replace("@MOVE@", chosen)
        .replace("@TITLE@", game.title())
}

fn with_rules(readme: &str, game: &dyn Game, locale: Locale) -> String {
    format!("{readme}\n{}\n\n{}\n", locale.translate("## The rules"), game.description(locale))
}

#[cfg(test)]
mod tests {
    use tournoi_core::registry::GAMES;

    use super::*;

    #[test]
    fn each_language_has_a_whole_starter_for_each_game_and_locale() {
        for language in Language::ALL.into_iter().filter(|one| one.row().starter.is_some()) {
            for (&game, locale) in GAMES.iter().flat_map(|game| Locale::ALL.map(|one| (game, one)))
            {
                let Starter { files, entry, .. } =
                    starter(language, game, locale, false, "bot").unwrap();
                let read = |name: &str| {
                    let file = files.iter().find(|file| file.0.as_os_str() == name).expect(name);
                    String::from_utf8(file.1.clone()).unwrap()
                };
                assert!(read(entry).contains("ia("), "{language} {}", game.name());
                assert!(read("README.md").contains(entry));
                assert!(!read(entry).contains('@') && !read("README.md").contains('@'));
                assert_eq!(read(entry).contains("Faites mieux"), locale == Locale::French);
            }
        }
        assert!(starter(Language::Other, GAMES[0], Locale::English, false, "bot").is_none());
    }

    #[test]
    fn only_awale_in_python_has_a_skeleton() {
        let entry =
            |language, game| starter(language, game, Locale::English, true, "").unwrap().entry;
        assert_eq!(entry(Language::Python, GAMES[0]), "ia0.py");
        assert_eq!(entry(Language::Python, GAMES[1]), "ia1.py");
        assert_eq!(entry(Language::Cpp, GAMES[0]), "bot.cpp");
    }
}
