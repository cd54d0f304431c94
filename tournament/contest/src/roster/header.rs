//! Finds a roster's header under any title, and which of its columns describe whom.

use std::collections::BTreeMap;

use tournoi_base::message;

use super::title::{Plainness, Role, Title};
use crate::error::{ContestError, Result};
use crate::names::{letters, tidy};

const LINES_SEARCHED: usize = 50;

pub(super) struct Header {
    /// From 1.
    pub(super) line: usize,
    pub(super) separator: u8,
    pub(super) texts: Vec<String>,
    pub(super) titles: Vec<Option<Title>>,
}

/// The columns that describe one student.
pub(super) type Seat = BTreeMap<Role, usize>;

pub(super) struct Columns {
    pub(super) group: usize,
    /// Several, if a row holds a whole group.
    pub(super) seats: Vec<Seat>,
}

pub(super) fn reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

impl Header {
    pub(super) fn find(text: &str) -> Option<Self> {
        let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
        let readings = (lines.take(LINES_SEARCHED))
            .flat_map(|(line, text)| b",;\t".map(|separator| Self::read(line, text, separator)));
        // A title may be the word "Groups" alone, so a line that names more columns wins.
        readings.flatten().filter(Self::names_groups).min_by_key(|header| !header.names_people())
    }

    fn read(line: usize, text: &str, separator: u8) -> Option<Self> {
        let record = reader(text, separator).into_records().next()?.ok()?;
        let texts: Vec<String> = record.iter().map(tidy).collect();
        let mut header = Self { line, separator, texts, titles: Vec::new() };
        // Elsewhere, a "user id" is the site's own number.
        let title = |text: &String| {
            Title::read(if text == "user_id" && header.is_from_canvas() {
                "idnumber"
            } else {
                text
            })
        };
        header.titles = header.texts.iter().map(title).collect();
        Some(header)
    }

    pub(super) fn is_from_canvas(&self) -> bool {
        self.texts.iter().any(|text| text == "canvas_user_id")
    }

    pub(super) fn names_people(&self) -> bool {
        self.titles.iter().flatten().any(|title| title.role != Role::Group)
    }

    fn names_groups(&self) -> bool {
        let mut groups = self.titles.iter().flatten().filter(|title| title.role == Role::Group);
        groups.any(|title| !title.is_vague || self.names_people())
    }

    pub(super) fn is_plural(&self, column: usize) -> bool {
        self.titles[column].is_some_and(|title| title.is_plural)
    }

    /// As when two exports are put end to end.
    pub(super) fn is_repeated_by(&self, cells: &[String]) -> bool {
        let is_alike = |(cell, own): (&String, &String)| letters(cell) == letters(own);
        match self.names_people() {
            true => cells.iter().map(|cell| Title::read(cell)).eq(self.titles.iter().copied()),
            // A group may well be called "Team".
            false => cells.len() == self.texts.len() && cells.iter().zip(&self.texts).all(is_alike),
        }
    }

    pub(super) fn columns(&self) -> Result<Columns> {
        let mut rivals: BTreeMap<(u32, Role), Vec<(Plainness, usize)>> = BTreeMap::new();
        for (column, seat, title) in self.seated() {
            rivals
                .entry((seat, title.role))
                .or_default()
                .push((Plainness::of(title, &self.texts[column]), column));
        }
        let mut seats: BTreeMap<u32, Seat> = BTreeMap::new();
        let mut group = 0;
        for ((seat, role), mut columns) in rivals {
            columns.sort_unstable();
            let (plainness, best) = columns[0];
            match columns.get(1).filter(|second| second.0 == plainness) {
                // Neither is read, and a note says so.
                Some(_)
                    if role != Role::Group
                        && (plainness == Plainness::Vague || role >= Role::IdNumber) => {}
                Some(&(_, second)) => {
                    return Err(ContestError::invalid(message!(
                        "roster-column-twice",
                        line = self.line,
                        title = self.texts[second],
                        other = self.texts[best]
                    )));
                }
                None if role == Role::Group => group = best,
                None => drop(seats.entry(seat).or_default().insert(role, best)),
            }
        }
        Ok(Columns { group, seats: seats.into_values().collect() })
    }

    /// Each column that has a role, with the number of the student whom it describes.
    fn seated(&self) -> Vec<(usize, u32, Title)> {
        let mut seated: Vec<(usize, u32, Title)> = Vec::new();
        let mut seat = 0_u32;
        for (column, text) in self.texts.iter().enumerate() {
            // "Members" may stand over several columns, as a merged cell.
            let spread = seated.last().filter(|(before, _, title)| {
                (before + 1, title.role, title.is_plural, &**text) == (column, Role::Name, true, "")
            });
            let Some(title) = self.titles[column].or(spread.map(|before| before.2)) else {
                continue;
            };
            let is_again = matches!(title.role, Role::Name | Role::FirstName)
                && (spread.is_some()
                    || seated.iter().any(|one| one.1 == seat && self.texts[one.0] == *text));
            seat = title.number.unwrap_or(seat.saturating_add(is_again.into()));
            seated.push((column, if title.role == Role::Group { 0 } else { seat }, title));
        }
        // After "Student 1" and "Student 2", a lone "Email" could be either's.
        let count = |role| seated.iter().filter(|one| one.2.role == role).count();
        let mut unclear = vec![Role::Email, Role::IdNumber];
        unclear.retain(|&role| seat > 1 && count(role) == 1 && count(Role::Name) > 1);
        seated.retain(|(.., title)| title.number.is_some() || !unclear.contains(&title.role));
        seated
    }
}
