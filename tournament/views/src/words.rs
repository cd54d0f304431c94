//! Lists, tables and indentation, for a terminal.

use std::fmt::Display;

use comfy_table::{CellAlignment, Table, presets};
use tournoi_base::{Message, message};
use tournoi_core::check::Skipped;

use crate::safe;

const LISTED: usize = 12;
const VALUE_COLUMN: usize = 13;

pub fn join(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// From the column's name in English.
pub fn column_heading(name: &str) -> Message {
    message!("column-name", key = name.replace(' ', "-"), name = name)
}

/// `header` has the columns' names in English. Columns of numbers are aligned to the right.
pub fn table(header: &[&str], rows: &[Vec<String>]) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_header(header.iter().map(|name| column_heading(name)));
    for row in rows {
        table.add_row(row.iter().map(|cell| safe::line(cell)));
    }
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((0, 2));
        if rows.iter().all(|row| row[index].is_empty() || is_number(&row[index]))
            && rows.iter().any(|row| !row[index].is_empty())
        {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}

fn is_number(text: &str) -> bool {
    text.replacen('.', "", 1).parse::<i128>().is_ok()
}

pub fn indent(text: &str, by: &str) -> String {
    join(text.lines().map(|line| format!("{by}{line}").trim_end().to_owned()), "\n")
}

/// Each value beside its label. Those that are empty are left out.
pub fn labelled(facts: &[(Message, String)]) -> String {
    labelled_from(VALUE_COLUMN, facts)
}

/// The values start at `column`, or further right if a label needs the room.
pub fn labelled_from(column: usize, facts: &[(Message, String)]) -> String {
    let shown = || facts.iter().filter(|(_, value)| !value.is_empty());
    let widest = shown().map(|(label, _)| label.to_string().chars().count()).fold(0, usize::max);
    let column = if widest < column { column } else { widest + 2 };
    let line = |(label, value): &(Message, String)| {
        format!("{label:<column$}{}", value.trim_end().replace('\n', &format!("\n{:column$}", "")))
    };
    join(shown().map(line), "\n")
}

/// A name that a user chose, inside a sentence.
pub fn in_quotes(name: &str) -> Message {
    let escaped = format!("{name:?}");
    message!("name-in-quotes", name = escaped[1..escaped.len() - 1])
}

/// The start of a list, of which `count` items are not shown.
pub fn and_more(listed: &str, count: u64) -> Message {
    message!("listed-and-more", listed = listed, count = count)
}

/// What a bot printed, set apart from our own words.
pub fn quoted(output: &str) -> String {
    indent(output, "   | ")
}

/// The first few.
pub fn file_list(files: &[String]) -> String {
    some_of(files.iter().cloned())
}

/// The first few, each with its reason.
pub fn skipped_list(skipped: &[Skipped]) -> String {
    some_of(skipped.iter().map(|Skipped { path, reason }| format!("{path} ({reason})")))
}

fn some_of(items: impl ExactSizeIterator<Item = String>) -> String {
    let more = items.len().saturating_sub(LISTED);
    let listed = safe::line(&join(items.take(LISTED), ", "));
    if more == 0 { listed } else { and_more(&listed, more as u64).to_string() }
}
