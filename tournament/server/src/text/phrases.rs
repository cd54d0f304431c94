//! Translates what the arena wrote in English and stored: reasons, hints and trials.
//!
//! Python's and Rust's own messages match no phrase, and stay as a student sees them at home.

use std::sync::LazyLock;

use tournoi_core::{Reference, registry};

use super::Locale;

const HOLE: &str = "{}";
/// A phrase may quote another, but a bot's text must not make that go on for ever.
const MAX_DEPTH: u32 = 4;

static FRENCH: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    let entries = include_str!("../../locales/fr-phrases.txt").split("\n\n");
    entries
        .filter(|entry| !entry.starts_with('#'))
        .filter_map(|entry| entry.trim().split_once('\n'))
        .collect()
});

impl Locale {
    pub(crate) fn phrase(self, game: &str, english: &str) -> String {
        match self {
            Self::English => english.to_owned(),
            Self::French => {
                translate(registry::find(game).map_or(&[], |game| game.french()), english, 0)
            }
        }
    }
}

fn translate(own: &[(&str, &str)], text: &str, depth: u32) -> String {
    if text.parse::<Reference>().is_ok() {
        return Locale::French.opponent(text);
    } else if is_amount(text) {
        return Locale::French.amount(text);
    }
    let mut phrases = own.iter().chain(&*FRENCH).filter(|_| depth < MAX_DEPTH);
    let Some((parts, french)) =
        phrases.find_map(|(english, french)| Some((holes(english, text)?, french)))
    else {
        return text.to_owned();
    };
    let parts =
        parts.into_iter().map(|part| translate(own, part, depth + 1)).chain([String::new()]);
    french.split(HOLE).zip(parts).map(|(words, part)| words.to_owned() + &part).collect()
}

/// Such as "20.3 µs".
fn is_amount(text: &str) -> bool {
    text.split_once(' ').is_some_and(|(number, unit)| {
        number.contains('.')
            && number.parse::<f64>().is_ok()
            && ["ns", "µs", "ms", "s", "min", "h", "KiB", "MiB", "GiB"].contains(&unit)
    })
}

/// What fills the pattern's holes, if the text fits it.
fn holes<'a>(pattern: &str, text: &'a str) -> Option<Vec<&'a str>> {
    let Some((start, pattern)) = pattern.split_once(HOLE) else {
        return (pattern == text).then(Vec::new);
    };
    let mut between: Vec<&str> = pattern.split(HOLE).collect();
    let mut rest = text.strip_prefix(start)?.strip_suffix(between.pop()?)?;
    let mut parts = Vec::new();
    for words in between {
        let (part, after) = rest.split_once(words)?;
        parts.push(part);
        rest = after;
    }
    parts.push(rest);
    Some(parts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phrase_may_quote_the_game_or_python() {
        let french = |text| Locale::French.phrase("awale", text);
        assert_eq!(
            french("returned 3, but pit 3 is empty"),
            "a renvoyé 3, mais le trou 3 est vide"
        );
        assert_eq!(
            french("failed while starting: KeyError: '{}'"),
            "a échoué au démarrage : KeyError: '{}'"
        );
    }

    #[test]
    fn amounts_and_reference_opponents_are_in_french_too() {
        let french = |text| Locale::French.phrase("awale", text);
        assert!(french("played 3 in 20.3 µs").ends_with(" 20,3\u{a0}µs"));
        assert!(french("a game against ref:alphabeta:4").ends_with("profondeur 4"));
    }

    #[test]
    fn each_translation_has_its_phrases_holes() {
        for (english, french) in
            registry::GAMES.iter().flat_map(|game| game.french()).chain(&*FRENCH)
        {
            assert_eq!(english.matches(HOLE).count(), french.matches(HOLE).count(), "{english}");
        }
    }
}
