//! Small pieces of English text.

use std::fmt::Display;

use comfy_table::{CellAlignment, Table, presets};
use tournoi_core::check::Skipped;

use crate::safe;

const LISTED: usize = 12;

/// "1 game", "2 games".
pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

pub fn join(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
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
        if rows.iter().all(|row| row[index].is_empty() || row[index].parse::<i128>().is_ok())
            && rows.iter().any(|row| !row[index].is_empty())
        {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}

pub fn indent(text: &str, by: &str) -> String {
    join(text.lines().map(|line| format!("{by}{line}").trim_end().to_owned()), "\n")
}

/// Each value beside its label. Those that are empty are left out.
pub fn labelled(facts: &[(&str, String)]) -> String {
    let line = |(label, value): &(&str, String)| {
        format!("{label:<13}{}", value.trim_end().replace('\n', &format!("\n{:13}", "")))
    };
    join(facts.iter().filter(|(_, value)| !value.is_empty()).map(line), "\n")
}

/// What a bot printed, set apart from our own words.
pub fn quoted(output: &str) -> String {
    indent(output, "   | ")
}

pub fn taken(files: &[String]) -> String {
    some_of(files.iter().cloned())
}

pub fn left(skipped: &[Skipped]) -> String {
    some_of(skipped.iter().map(|Skipped { path, reason }| format!("{path} ({reason})")))
}

fn some_of(items: impl ExactSizeIterator<Item = String>) -> String {
    let more = items.len().saturating_sub(LISTED);
    let listed = safe::line(&join(items.take(LISTED), ", "));
    if more == 0 { listed } else { format!("{listed} and {more} more") }
}
