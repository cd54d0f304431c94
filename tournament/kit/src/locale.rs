//! The language of the files that users get. They are written in English, and translated as they are given out.

use std::sync::LazyLock;

use tournoi_base::Locale;

/// Each English text, with its French.
static FRENCH: LazyLock<Vec<[String; 2]>> = LazyLock::new(|| {
    let side = |entry: &str, mark: char| {
        let lines = entry.lines().filter_map(|line| line.strip_prefix(mark));
        lines.map(|line| line.strip_prefix(' ').unwrap_or(line)).collect::<Vec<_>>().join("\n")
    };
    let entries = include_str!("../locales/fr.txt").split("\n\n");
    entries
        .filter(|entry| entry.starts_with('<'))
        .map(|entry| [side(entry, '<'), side(entry, '>')])
        .collect()
});

pub(crate) trait Translate {
    /// Only for our own text: a student's files and words must stay as they are.
    fn translate(self, english: &str) -> String;
}

impl Translate for Locale {
    fn translate(self, english: &str) -> String {
        let entries = FRENCH.iter().filter(|_| self == Self::French);
        entries.fold(english.to_owned(), |text, [english, french]| text.replace(english, french))
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    fn texts_in(path: &Path) -> String {
        match path.read_dir() {
            Ok(entries) => entries.map(|entry| texts_in(&entry.unwrap().path())).collect(),
            Err(_) => std::fs::read_to_string(path).unwrap_or_default(),
        }
    }

    #[test]
    fn every_translation_is_of_a_text_that_still_exists() {
        let sdk = [
            crate::python::support_files(Locale::English),
            crate::python::modules(Locale::English),
        ];
        let sdk = sdk.concat().into_iter().map(|(_, content)| String::from_utf8(content).unwrap());
        let others = [
            "templates",
            "src/export.rs",
            "src/starter.rs",
            "../../bot-sdk/c",
            "../../bot-sdk/python/tournoi_game.py",
        ];
        let mut all: String = sdk.chain(others.map(|path| texts_in(Path::new(path)))).collect();
        for [english, french] in &*FRENCH {
            assert!(all.contains(english) && !french.is_empty(), "{english}");
            all = all.replace(english, french);
        }
    }

    #[test]
    fn no_comment_of_a_bots_templates_is_left_in_english() {
        for entry in Path::new("templates").read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            let french = Locale::French.translate(&texts_in(&entry));
            let english = french
                .lines()
                .find(|line| [" the ", " your ", " with "].iter().any(|word| line.contains(word)));
            assert!(english.is_none() || entry.ends_with("referee"), "{english:?}");
        }
    }
}
