//! Results go to stdout and everything else to stderr. Both pass through [`safe`].

pub mod check;
pub mod commands;
pub mod forfeit;
pub mod hand_ins;
pub mod safe;
pub mod standings;

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::time::Duration;

use anyhow::Result;
use clap::ValueEnum;
use comfy_table::{CellAlignment, Table, presets};
use indicatif::{ProgressBar, ProgressFinish};
use serde::Serialize;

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

/// "1 game", "2 games".
pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

pub fn join(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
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

/// Columns of numbers are aligned to the right.
pub fn table(header: &[&str], rows: &[Vec<String>]) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_header(header.to_vec());
    for row in rows {
        table.add_row(row.iter().map(|cell| safe::line(cell)));
    }
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((0, 2));
        if rows.iter().all(|row| row[index].parse::<u64>().is_ok()) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}

pub fn indent(text: &str, by: &str) -> String {
    join(text.lines().map(|line| format!("{by}{line}").trim_end().to_owned()), "\n")
}
