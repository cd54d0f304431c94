//! Results go to stdout and everything else to stderr. Both pass through [`safe`].

pub mod commands;
pub mod hand_ins;
pub mod own_games;
pub mod people;
pub mod standings;
mod status_line;

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use clap::ValueEnum;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressFinish};
use serde::Serialize;
use strum::{EnumMessage, VariantArray};
use tournoi_base::{ToArgument, message};
use tournoi_views::spreadsheet::{Cell, CsvWriter, Dialect, Sheet};

pub use status_line::StatusLine;
pub use tournoi_views::safe;
pub use tournoi_views::words::{indent, join, table};

/// For results that are a table.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum TableFormat {
    Table,
    Json,
    Csv,
}

/// For results that are not.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Table,
    Json,
}

/// For `--dialect`.
pub fn dialect_parser() -> impl TypedValueParser<Value = Dialect> {
    let described = |dialect: &Dialect| {
        PossibleValue::new(<&str>::from(dialect)).help(dialect.get_message().unwrap_or_default())
    };
    PossibleValuesParser::new(Dialect::VARIANTS.iter().map(described))
        .try_map(|name| name.parse::<Dialect>())
}

/// Progress, a warning or an error.
pub fn note(text: impl Display) {
    // With stderr closed there is nobody to tell.
    let _ = writeln!(io::stderr(), "{}", safe::text(&text.to_string()));
}

pub fn warn(what: impl ToArgument) {
    note(message!("warning-line", what = what));
}

pub fn note_written(path: &Path) {
    note(message!("file-was-written", file = safe::line(&path.to_string_lossy())));
}

/// Shown on a terminal until it is dropped.
pub fn spinner(message: impl Display) -> ProgressBar {
    let spinner = ProgressBar::new_spinner()
        .with_message(message.to_string())
        .with_finish(ProgressFinish::AndClear);
    if io::stderr().is_terminal() {
        spinner.enable_steady_tick(Duration::from_millis(120));
    }
    spinner
}

pub fn print(text: impl Display) -> Result<()> {
    write_line(&safe::text(&text.to_string()))
}

pub fn print_json(value: &impl Serialize) -> Result<()> {
    write_line(&safe::json(serde_json::to_string_pretty(value)?))
}

/// A reader that has gone away must not change a command's verdict.
fn write_line(line: &str) -> Result<()> {
    match writeln!(io::stdout().lock(), "{line}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// Prints `{"key": [...]}` an item a line, without holding the list in memory.
pub fn print_json_list<T: Serialize>(
    key: &str,
    items: impl Iterator<Item = Result<T>>,
) -> Result<()> {
    // An error at the start should leave no half of a document.
    let mut items = items.peekable();
    items.next_if(Result::is_err).transpose()?;
    let mut out = BufWriter::new(io::stdout().lock());
    write!(out, "{{\"{key}\": [")?;
    for (index, item) in items.enumerate() {
        let separator = if index == 0 { "" } else { "," };
        write!(out, "{separator}\n{}", safe::json(serde_json::to_string(&item?)?))?;
    }
    writeln!(out, "\n]}}")?;
    Ok(out.flush()?)
}

pub fn print_csv<C: Into<Cell>>(
    header: &[impl ToString],
    rows: impl Iterator<Item = Result<Vec<C>>>,
) -> Result<()> {
    let mut writer = CsvWriter::new(io::stdout().lock(), None);
    writer.row(&Vec::from_iter(header.iter().map(|name| Cell::Text(name.to_string()))))?;
    for row in rows {
        writer.row(&Vec::from_iter(row?.into_iter().map(Into::into)))?;
    }
    Ok(writer.finish()?)
}

/// As a file for a spreadsheet.
pub fn print_sheet(sheet: &Sheet, dialect: Dialect) -> Result<()> {
    Ok(io::stdout().write_all(&sheet.encode(dialect))?)
}

pub fn sheet_as_table(sheet: &Sheet) -> String {
    let header: Vec<&str> = sheet.header.iter().map(String::as_str).collect();
    let texts = |row: &Vec<Cell>| row.iter().map(Cell::to_string).collect();
    table(&header, &sheet.rows.iter().map(texts).collect::<Vec<_>>())
}

/// `whole` as JSON, or else the rows. `header` has the columns' names in English.
pub fn print_rows<C: Into<Cell>>(
    format: TableFormat,
    whole: &impl Serialize,
    header: &[&str],
    rows: impl Iterator<Item = Vec<C>>,
) -> Result<()> {
    match format {
        TableFormat::Json => print_json(whole),
        TableFormat::Csv => print_csv(header, rows.map(Ok)),
        TableFormat::Table => print(sheet_as_table(&Sheet::new(header, rows))),
    }
}
