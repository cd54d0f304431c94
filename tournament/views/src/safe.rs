//! Keeps names and output from bots as mere text, in terminals, JSON and spreadsheets.

/// Control characters, and those that reorder or break a line on screen.
fn is_unsafe(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn escape(text: &str, kept: &[char], write: fn(char) -> String) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        if is_unsafe(character) && !kept.contains(&character) {
            escaped.push_str(&write(character));
        } else {
            escaped.push(character);
        }
    }
    escaped
}

fn visible(character: char) -> String {
    character.escape_default().to_string()
}

/// Text that may span lines.
pub fn text(text: &str) -> String {
    escape(&text.replace("\r\n", "\n"), &['\n', '\t'], visible)
}

/// Text that must stay on its line.
pub fn line(text: &str) -> String {
    escape(text, &[], visible)
}

/// The same JSON value, with the controls that JSON allows in strings escaped too.
pub fn json(json: String) -> String {
    if json.bytes().all(|byte| byte < 0x7f) {
        return json;
    }
    escape(&json, &['\n'], |character| format!("\\u{:04x}", u32::from(character)))
}

/// A CSV cell that no spreadsheet runs as a formula.
pub fn cell(text: &str) -> String {
    let starts_formula =
        |text: &str| text.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
    // French spreadsheets split a row at semicolons, so each part may become a cell.
    let defuse =
        |part: &str| if starts_formula(part) { format!("'{part}") } else { part.to_owned() };
    line(text).split(';').map(defuse).collect::<Vec<_>>().join(";")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_are_shown_and_not_obeyed() {
        assert_eq!(text("a\x1b[2J\r\n\u{9b}é\u{202e}\r"), "a\\u{1b}[2J\n\\u{9b}é\\u{202e}\\r");
        assert_eq!(line("a\nb"), "a\\nb");
    }

    #[test]
    fn json_keeps_its_value() {
        let value = serde_json::json!(["\u{9b}\u{7f}\x1b é"]);
        let written = json(value.to_string());
        assert!(!written.contains(char::is_control));
        assert_eq!(serde_json::from_str::<serde_json::Value>(&written).unwrap(), value);
    }

    #[test]
    fn no_cell_is_a_formula() {
        let cells = ["=1+1", " @x", "-2", "a;+b", "\t=1", "Zoé-2"].map(cell);
        assert_eq!(cells, ["'=1+1", "' @x", "'-2", "a;'+b", "\\t=1", "Zoé-2"]);
    }
}
