//! Starter projects for a teacher's own game.

use tournoi_core::{Language, registry};

use crate::files::{Files, text};
use crate::rust;

/// A name that a plugin may declare, close to `wish`.
pub fn game_name(wish: &str) -> String {
    let words = wish.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let name = format!("{:.30}", words.collect::<Vec<_>>().join("-").to_ascii_lowercase());
    let is_usable =
        name.starts_with(|c: char| c.is_ascii_lowercase()) && registry::find(&name).is_err();
    if is_usable { name } else { format!("my-{name}") }
}

fn project(name: &str, file: &str, source: &str) -> Files {
    let readme = include_str!("../templates/referee/README.md")
        .replace("@NAME@", name)
        .replace("@FILE@", file);
    vec![text(file, source.replace("my-game", name)), text("README.md", readme)]
}

/// The file with the rules comes first. `None` if games cannot be written in this language.
pub fn starter(language: Language, name: &str) -> Option<Files> {
    match language {
        Language::Python => {
            Some(project(name, "game.py", include_str!("../templates/referee/game.py")))
        }
        Language::Rust => {
            let own = project(name, "src/lib.rs", include_str!("../templates/referee/lib.rs"));
            Some([own, rust::frame(name)].concat())
        }
        _ => None,
    }
}
