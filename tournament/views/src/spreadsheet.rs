//! Tables as files that a spreadsheet opens.

use std::fmt;

use serde::Deserialize;
use utoipa::ToSchema;

use crate::safe;
use crate::words::join;

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Dialect {
    /// UTF-16 with tabs, which Excel splits into columns whatever its language.
    #[default]
    Excel,
    Comma,
    Semicolon,
}

#[derive(Clone)]
pub enum Cell {
    /// A user may have written it, so it must not run as a formula.
    Text(String),
    /// One of our own figures. It may be negative.
    Number(i64),
}

impl Cell {
    pub fn guarded(&self) -> String {
        match self {
            Self::Text(text) => safe::cell(text),
            Self::Number(number) => number.to_string(),
        }
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => text.fmt(f),
            Self::Number(number) => number.fmt(f),
        }
    }
}

pub struct Sheet {
    pub header: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
}

impl Sheet {
    pub fn new<C: Into<Cell>>(
        header: &[impl ToString],
        rows: impl IntoIterator<Item = Vec<C>>,
    ) -> Self {
        let cells = |row: Vec<C>| row.into_iter().map(Into::into).collect();
        Self {
            header: header.iter().map(ToString::to_string).collect(),
            rows: rows.into_iter().map(cells).collect(),
        }
    }

    /// A note on the whole table goes in a last column, since a title would break its readers.
    pub fn with_note(mut self, note: Option<String>) -> Self {
        if let Some(note) = note {
            self.header.push("note".to_owned());
            self.rows.iter_mut().for_each(|row| row.push(note.clone().into()));
        }
        self
    }

    /// With a byte order mark, without which Excel garbles accents.
    pub fn encode(&self, dialect: Dialect) -> Vec<u8> {
        let quoted = |cell: &Cell| match cell.guarded() {
            text if text.contains([',', ';', '"']) => format!("\"{}\"", text.replace('"', "\"\"")),
            text => text,
        };
        let separator = match dialect {
            Dialect::Excel => "\t",
            Dialect::Comma => ",",
            Dialect::Semicolon => ";",
        };
        let header: Vec<Cell> = self.header.iter().cloned().map(Cell::Text).collect();
        let text =
            [&header].into_iter().chain(&self.rows).fold("\u{feff}".to_owned(), |text, row| {
                text + &join(row.iter().map(quoted), separator) + "\r\n"
            });
        match dialect {
            Dialect::Excel => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Dialect::Comma | Dialect::Semicolon => text.into_bytes(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_users_text_is_guarded_and_a_figure_is_not() {
        let row = vec![Cell::Text("-189".to_owned()), Cell::Number(-189)];
        let written = Sheet::new(&["bot", "rating"], [row]).encode(Dialect::Semicolon);
        assert_eq!(String::from_utf8(written).unwrap(), "\u{feff}bot;rating\r\n'-189;-189\r\n");
    }
}
