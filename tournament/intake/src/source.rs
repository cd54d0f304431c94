//! Python source as text, and the names and paths in it.

use tournoi_base::encoding;

use crate::normalise;

/// The arena gives these to every bot.
pub(crate) const OUR_MODULES: [&str; 6] =
    ["awale", "catan", "hexapawn", "othello", "tournoi", "tournoi_game"];

/// A string as a relative path, as Windows users write it too.
pub(crate) fn tidy(text: &str) -> String {
    text.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect::<Vec<_>>().join("/")
}

/// Whether a string of the code names this file: in any case, as on Windows, or as a pattern such
/// as `weights{n}.txt`.
pub(crate) fn names_file(text: &str, file_name: &str) -> bool {
    let (text, file_name) = (text.to_lowercase(), file_name.to_lowercase());
    match text.split_once('{').zip(text.rsplit_once('}')) {
        Some(((start, _), (_, end))) => {
            end.contains('.') && file_name.starts_with(start) && file_name.ends_with(end)
        }
        None => text.contains('.') && text == file_name,
    }
}

/// As Python reads it, with one spelling of accents and of line ends.
pub(crate) fn decode(source: &[u8]) -> String {
    normalise(&encoding::decode(source)).replace("\r\n", "\n").replace('\r', "\n")
}

/// The name that `text` starts with, and what follows it.
pub(crate) fn split_name(text: &str) -> (&str, &str) {
    let end = text.find(|letter: char| !letter.is_alphanumeric() && letter != '_');
    text.split_at(end.unwrap_or(text.len()))
}
