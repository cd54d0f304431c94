//! Names as people type them, and when two are the same.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// With single spaces, nothing invisible, and accents composed.
pub fn tidy(text: &str) -> String {
    let visible = text.replace(['\u{feff}', '\u{200b}'], "");
    visible.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

/// What makes two groups' names the same to a reader.
pub(crate) fn likeness(name: &str) -> String {
    let is_accent = |c: &char| ('\u{300}'..='\u{36f}').contains(c);
    name.to_lowercase().nfkd().filter(|c| *c != ' ' && !is_accent(c)).collect()
}

/// In lower case, with no accent or punctuation.
pub(crate) fn words(text: &str) -> Vec<String> {
    let plain: String = text.nfkd().filter(|&c| !is_combining_mark(c)).collect();
    let plain = plain.to_lowercase().replace('œ', "oe").replace('æ', "ae").replace('ß', "ss");
    let words = plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_owned).collect()
}

/// What is left of a name in a file's name, whichever site wrote it.
pub fn letters(name: &str) -> String {
    words(name).concat()
}
