//! Results go to stdout and everything else to stderr. Both pass through [`safe`].

pub mod commands;
pub mod hand_ins;
pub mod standings;
mod status_line;

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::time::Duration;

use anyhow::Result;
use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressFinish};
use serde::Serialize;
pub use status_line::StatusLine;
pub use tournoi_views::safe;
pub use tournoi_views::words::{count, indent, join, table};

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

/// Progress, a warning or an error.
pub fn note(text: impl Display) {
    // With stderr closed there is nobody to tell.
    let _ = writeln!(io::stderr(), "{}", safe::text(&text.to_string()));
}

/// Shown on a terminal until it is dropped.
pub fn spinner(message: &'static str) -> ProgressBar {
    let spinner =
        ProgressBar::new_spinner().with_message(message).with_finish(ProgressFinish::AndClear);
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

pub fn print_csv(header: &[&str], rows: impl Iterator<Item = Result<Vec<String>>>) -> Result<()> {
    let mut out: csv::Writer<StdoutLock<'_>> = csv::Writer::from_writer(io::stdout().lock());
    let unwrap = |error: csv::Error| match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    };
    out.write_record(header).map_err(unwrap)?;
    for row in rows {
        out.write_record(row?.iter().map(|cell| safe::cell(cell))).map_err(unwrap)?;
    }
    Ok(out.flush()?)
}

/// `whole` as JSON, or else the rows.
pub fn print_rows(
    format: TableFormat,
    whole: &impl Serialize,
    header: &[&str],
    rows: impl Iterator<Item = Vec<String>>,
) -> Result<()> {
    match format {
        TableFormat::Json => print_json(whole),
        TableFormat::Csv => print_csv(header, rows.map(Ok)),
        TableFormat::Table => print(table(header, &rows.collect::<Vec<_>>())),
    }
}
