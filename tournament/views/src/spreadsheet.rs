//! Tables as files that a spreadsheet opens.

use std::{fmt, io};

use csv::{QuoteStyle, Terminator, WriterBuilder};
use rust_xlsxwriter::{Format, Workbook, XlsxError};
use serde::Deserialize;
use strum::{Display, EnumMessage, EnumString, IntoStaticStr, VariantArray};
use tournoi_base::Message;
use utoipa::ToSchema;

use crate::safe;

// Each one's `message` is its line in `--help`.
#[derive(
    Clone,
    Copy,
    Default,
    Deserialize,
    ToSchema,
    Display,
    EnumMessage,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Dialect {
    /// UTF-16 with tabs, which Excel splits into columns whatever its language.
    #[default]
    #[strum(message = "UTF-16 with tabs: Excel opens it in any language")]
    Excel,
    #[strum(message = "UTF-8")]
    Comma,
    #[strum(message = "UTF-8")]
    Semicolon,
}

#[derive(Clone)]
pub enum Cell {
    /// A user may have written it, so it must not run as a formula.
    Text(String),
    /// One of our own figures. It may be negative.
    Number(i64),
    /// The same, with decimals.
    Decimal(f64),
    /// In English in a file, and in the reader's language in a terminal.
    Words(Message),
}

impl Cell {
    fn guarded(&self) -> String {
        match self {
            Self::Text(text) => safe::cell(text),
            Self::Number(number) => number.to_string(),
            Self::Decimal(number) => number.to_string(),
            Self::Words(words) => safe::cell(&words.english()),
        }
    }
}

impl Default for Cell {
    fn default() -> Self {
        Self::Text(String::new())
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<Message> for Cell {
    fn from(words: Message) -> Self {
        Self::Words(words)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => text.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Decimal(number) => number.fmt(f),
            Self::Words(words) => words.fmt(f),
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

    /// One cell for each row. The column is left out if none is filled.
    pub fn add_column_if_any(&mut self, title: &str, cells: impl Iterator<Item = Option<Cell>>) {
        let cells: Vec<_> = cells.collect();
        if cells.iter().any(Option::is_some) {
            self.header.push(title.to_owned());
            self.rows
                .iter_mut()
                .zip(cells)
                .for_each(|(row, cell)| row.push(cell.unwrap_or_default()));
        }
    }

    /// A note on the whole table goes in a last column, since a title would break its readers.
    pub fn with_note(mut self, note: Option<impl Into<Cell>>) -> Self {
        if let Some(note) = note.map(Into::into) {
            self.header.push("note".to_owned());
            self.rows.iter_mut().for_each(|row| row.push(note.clone()));
        }
        self
    }

    /// As plain CSV, for programs.
    pub fn plain(&self) -> Vec<u8> {
        self.write(Vec::new(), None)
    }

    /// As an `.xlsx` file. Its text is never a formula, so it needs no guard.
    pub fn workbook(&self) -> Result<Vec<u8>, XlsxError> {
        let mut workbook = Workbook::new();
        let sheet = workbook.add_worksheet();
        sheet.write_row_with_format(0, 0, &self.header, &Format::new().set_bold())?;
        for (row, cells) in (1..).zip(&self.rows) {
            for (column, cell) in (0..).zip(cells) {
                match cell {
                    Cell::Text(text) => sheet.write_string(row, column, text),
                    Cell::Number(number) => sheet.write_number(row, column, *number as f64),
                    Cell::Decimal(number) => sheet.write_number(row, column, *number),
                    Cell::Words(words) => sheet.write_string(row, column, words.english()),
                }?;
            }
        }
        sheet.set_freeze_panes(1, 1)?.autofit();
        workbook.save_to_buffer()
    }

    fn write(&self, mut text: Vec<u8>, dialect: Option<Dialect>) -> Vec<u8> {
        let mut writer = CsvWriter::new(&mut text, dialect);
        let header: Vec<Cell> = self.header.iter().cloned().map(Cell::Text).collect();
        let written = [&header].into_iter().chain(&self.rows).try_for_each(|row| writer.row(row));
        written.and(writer.finish()).expect("memory takes any write");
        text
    }

    /// With a byte order mark, without which Excel garbles accents.
    pub fn encode(&self, dialect: Dialect) -> Vec<u8> {
        let text = self.write("\u{feff}".into(), Some(dialect));
        match dialect {
            Dialect::Excel => {
                String::from_utf8_lossy(&text).encode_utf16().flat_map(u16::to_le_bytes).collect()
            }
            Dialect::Comma | Dialect::Semicolon => text,
        }
    }
}

/// Writes rows as they come, in UTF-8.
pub struct CsvWriter<W: io::Write> {
    writer: csv::Writer<W>,
    dialect: Option<Dialect>,
}

impl<W: io::Write> CsvWriter<W> {
    /// With no dialect, it is plain CSV, for programs.
    pub fn new(out: W, dialect: Option<Dialect>) -> Self {
        let mut builder = WriterBuilder::new();
        if let Some(dialect) = dialect {
            let delimiter = match dialect {
                Dialect::Excel => b'\t',
                Dialect::Comma => b',',
                Dialect::Semicolon => b';',
            };
            builder
                .delimiter(delimiter)
                .terminator(Terminator::CRLF)
                .quote_style(QuoteStyle::Never);
        }
        Self { writer: builder.flexible(true).from_writer(out), dialect }
    }

    pub fn row(&mut self, cells: &[Cell]) -> io::Result<()> {
        // A spreadsheet may split at another dialect's delimiter, and `csv` quotes only its own.
        let fields = cells.iter().map(|cell| match (cell, cell.guarded(), self.dialect) {
            // Where columns part at semicolons, it is because decimals have a comma.
            (Cell::Decimal(_), text, Some(Dialect::Semicolon)) => text.replace('.', ","),
            (_, text, Some(_)) if text.contains([',', ';', '"']) => {
                format!("\"{}\"", text.replace('"', "\"\""))
            }
            (_, text, _) => text,
        });
        // The kind of an I/O error must stay, since a closed pipe is no failure.
        self.writer.write_record(fields).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spreadsheet_has_every_delimiter_quoted_and_plain_csv_only_its_own() {
        let row = ["a,b", "c;d", "e\"f", ""].map(|text| Cell::Text(text.to_owned()));
        let written = |dialect| {
            let mut bytes = Vec::new();
            let mut writer = CsvWriter::new(&mut bytes, dialect);
            writer.row(&row).and(writer.finish()).unwrap();
            String::from_utf8(bytes).unwrap().replace('"', "'")
        };
        assert_eq!(written(None), "'a,b',c;d,'e''f',\n");
        assert_eq!(written(Some(Dialect::Comma)), "'a,b','c;d','e''f',\r\n");
        assert_eq!(written(Some(Dialect::Semicolon)), "'a,b';'c;d';'e''f';\r\n");
        assert_eq!(written(Some(Dialect::Excel)), "'a,b'\t'c;d'\t'e''f'\t\r\n");
    }

    #[test]
    fn a_users_text_is_guarded_and_a_figure_is_not() {
        let row = vec![Cell::Text("-189".to_owned()), Cell::Number(-189)];
        let written = Sheet::new(&["bot", "rating"], [row]).encode(Dialect::Semicolon);
        assert_eq!(String::from_utf8(written).unwrap(), "\u{feff}bot;rating\r\n'-189;-189\r\n");
    }
}
