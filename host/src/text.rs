//! A bot's own words, made fit to show.

const MAX_MESSAGE_CHARS: usize = 300;

/// Makes one short line of a bot's text.
pub(crate) fn shorten(text: &str) -> String {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    match line.char_indices().nth(MAX_MESSAGE_CHARS) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line,
    }
}
