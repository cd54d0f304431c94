//! Finds a roster's header under any title, and the separator that it uses.

use tournoi_base::message;
use unicode_normalization::UnicodeNormalization;

use crate::error::{ContestError, Result};

const LINES_SEARCHED: usize = 50;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Column {
    Group,
    Name,
    FirstName,
    Email,
}

pub(super) struct Header {
    /// From 1.
    pub(super) line: usize,
    pub(super) separator: u8,
    pub(super) width: usize,
    columns: Vec<Option<Column>>,
}

impl Column {
    /// Whatever the case, accents and punctuation.
    fn titled(title: &str) -> Option<Self> {
        if title.contains([',', ';', '\t']) {
            return None;
        }
        let letters: String = title.to_lowercase().nfd().filter(|c| c.is_alphanumeric()).collect();
        Some(match &*letters {
            "group" | "groupe" | "groups" | "groupes" => Self::Group,
            "name" | "nom" | "lastname" | "surname" | "nomdefamille" | "fullname"
            | "nomcomplet" => Self::Name,
            "firstname" | "prenom" => Self::FirstName,
            "email" | "mail" | "courriel" | "emailaddress" | "adressedecourriel" => Self::Email,
            _ => return None,
        })
    }
}

pub(super) fn reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

impl Header {
    pub(super) fn find(text: &str) -> Result<Self> {
        let lines = (1..)
            .zip(text.lines())
            .filter(|(_, line)| !line.trim().is_empty())
            .take(LINES_SEARCHED);
        let readings = lines
            .flat_map(|(line, text)| b",;\t".map(|separator| Self::read(line, text, separator)));
        let candidates = readings.flatten().filter(|header| header.index(Column::Group).is_some());
        // A title may be the word "Groups" alone, so a line that names more columns wins.
        let names_more = |header: &Self| header.columns.iter().flatten().count() > 1;
        let header = candidates.min_by_key(|header| !names_more(header));
        let header = header.ok_or_else(|| ContestError::invalid(message!("roster-no-header")))?;
        let is_repeat = |(index, column): (usize, &Option<Column>)| {
            column.is_some() && header.columns[..index].contains(column)
        };
        match header.columns.iter().enumerate().position(is_repeat) {
            Some(index) => Err(ContestError::invalid(message!(
                "roster-column-twice",
                line = header.line,
                column = index + 1
            ))),
            None => Ok(header),
        }
    }

    fn read(line: usize, text: &str, separator: u8) -> Option<Self> {
        let titles = reader(text, separator).into_records().next()?.ok()?;
        Some(Self {
            line,
            separator,
            width: titles.len(),
            columns: titles.iter().map(Column::titled).collect(),
        })
    }

    pub(super) fn index(&self, column: Column) -> Option<usize> {
        self.columns.iter().position(|&found| found == Some(column))
    }

    /// As when two exports are put end to end.
    pub(super) fn is_repeated_by(&self, cells: &[String]) -> bool {
        cells.iter().map(|cell| Column::titled(cell)).eq(self.columns.iter().copied())
    }
}
