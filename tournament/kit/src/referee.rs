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

/// The example game Hog, under another name and for this usual number of seats.
fn for_table(example: &str, seats: u8) -> String {
    let source = example.split_once("\n\n").map_or(example, |(_heading, source)| source);
    source
        .replace("\"hog\"", "\"my-game\"")
        .replace("\"Hog\"", "\"my-game\"")
        .replace("usual_seats = 3", &format!("usual_seats = {seats}"))
        .replace("USUAL_SEATS: u8 = 3", &format!("USUAL_SEATS: u8 = {seats}"))
}

/// The file with the rules comes first. `None` if games cannot be written in this language.
pub fn starter(language: Language, name: &str, seats: u8) -> Option<Files> {
    let (file, for_two, example, frame) = match language {
        Language::Python => (
            "game.py",
            include_str!("../templates/referee/game.py"),
            include_str!("../../../example-games/hog-python/game.py"),
            Files::new(),
        ),
        Language::Rust => (
            "src/lib.rs",
            include_str!("../templates/referee/lib.rs"),
            include_str!("../../../example-games/hog/hog.rs"),
            rust::frame(name, false),
        ),
        _ => return None,
    };
    let source = if seats > 2 { for_table(example, seats) } else { for_two.to_owned() };
    Some([project(name, file, &source), frame].concat())
}

#[test]
fn a_starter_for_a_table_has_its_own_name_and_seats() {
    for (language, seats) in [(Language::Python, "usual_seats = 5"), (Language::Rust, "u8 = 5")] {
        let source = String::from_utf8(starter(language, "race", 5).unwrap().remove(0).1).unwrap();
        assert!(source.contains(seats) && source.contains("\"race\"") && !source.contains("hog"));
    }
}
