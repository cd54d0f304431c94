//! A roster that is a table: one student a row, or one group a row.

use std::collections::{HashMap, HashSet};

use tournoi_base::{Message, message};

use super::cells::{id_number, is_placeholder, one_value, person, several_values};
use super::entry::Entry;
use super::header::{self, Columns, Header, Seat};
use super::title::Role;
use crate::Member;
use crate::error::{ContestError, Result};
use crate::names::{letters, tidy};

/// Added as a last row. If it is not read as one, a quote was left open.
const SENTINEL: &str = "\u{1}";
/// What Moodle and teachers write in place of a group.
const NO_GROUP: &str = "aucungroupe horsgroupe nogroup nonaffecte notinagroup pasdansungroupe pasdegroupe sansgroupe total unassigned";

struct Table<'a> {
    header: &'a Header,
    columns: Columns,
    /// Whether any group is written on several rows.
    repeats_groups: bool,
    has_pattern: bool,
}

/// With a pattern to choose among them, any cell may list several groups.
pub(super) fn read(
    text: &str,
    header: &Header,
    has_pattern: bool,
    notes: &mut Vec<Message>,
) -> Result<Vec<Entry>> {
    let mut rows = rows(text, header)?;
    // Text copied from a chat may end with a code fence.
    rows.retain(|(_, cells)| {
        !is_blank(cells) && *cells != ["```"] && !header.is_repeated_by(cells)
    });
    let columns = header.columns()?;
    let mut seen = HashSet::new();
    let written =
        rows.iter().filter_map(|(_, cells)| cells.get(columns.group).map(|one| tidy(one)));
    let repeats_groups = written.filter(|name| !name.is_empty()).any(|name| !seen.insert(name));
    let table = Table { header, columns, repeats_groups, has_pattern };
    notes.extend(table.unread_columns(&rows));
    notes.extend(table.spanning_group(&rows));

    let mut entries: Vec<Entry> = Vec::new();
    let mut continued = Vec::new();
    let mut next_line = 0;
    for (line, cells) in &rows {
        let refuse = |why: Message| ContestError::invalid(why.with("line", line));
        table.require_regular(cells).map_err(refuse)?;
        let groups = match table.groups(cells).map_err(refuse)? {
            Some(groups) => groups,
            None if table.is_moodles_participants() || header.is_from_canvas() => Vec::new(),
            // A merged cell is saved as one name over blanks. Elsewhere, a blank is an oversight.
            None => {
                continued.push(*line);
                let above = entries.last().filter(|_| !repeats_groups && *line == next_line);
                above.ok_or_else(|| refuse(message!("roster-no-group")))?.groups.clone()
            }
        };
        next_line = line + 1 + cells.iter().map(|cell| cell.matches('\n').count()).sum::<usize>();
        entries.push(Entry { line: *line, groups, members: table.members(cells).map_err(refuse)? });
    }
    let first = continued.first();
    notes.extend(
        first.map(|line| message!("roster-continued", line = line, count = continued.len())),
    );
    Ok(entries)
}

fn is_blank(cells: &[String]) -> bool {
    cells.iter().all(|cell| tidy(cell).is_empty())
}

impl Table<'_> {
    /// That export lists teachers too, with no group.
    fn is_moodles_participants(&self) -> bool {
        let Columns { group, seats } = &self.columns;
        let is_before =
            |role| seats.iter().any(|seat| seat.get(&role).is_some_and(|at| at < group));
        self.header.is_plural(*group) && is_before(Role::FirstName) && is_before(Role::Email)
    }

    fn unread_columns(&self, rows: &[(usize, Vec<String>)]) -> Option<Message> {
        let Columns { group, seats } = &self.columns;
        let is_unread = |column: &usize| {
            column != group
                && !seats.iter().flat_map(Seat::values).any(|read| read == column)
                && rows
                    .iter()
                    .any(|(_, cells)| cells.get(*column).is_some_and(|one| !one.trim().is_empty()))
        };
        let name = |column: usize| match &*self.header.texts[column] {
            "" => message!("roster-column-number", column = column + 1),
            title => message!("name-in-quotes", name = title),
        };
        let unread: Vec<_> = (0..self.header.texts.len()).filter(is_unread).map(name).collect();
        let note = message!("roster-unread-columns", count = unread.len());
        (!unread.is_empty()).then(|| note.with("columns", Message::join(unread, ", ")))
    }

    /// Pairs may be numbered from 1 in each class, and would then be merged.
    fn spanning_group(&self, rows: &[(usize, Vec<String>)]) -> Option<Message> {
        let own = self.columns.group;
        let is_wider = |&column: &usize| {
            column != own
                && self.header.titles[column].is_some_and(|title| title.role == Role::Group)
        };
        (0..self.header.titles.len()).filter(is_wider).find_map(|column| {
            let mut first = HashMap::new();
            let pairs = rows.iter().filter_map(|(_, cells)| {
                Some([cells.get(own)?, cells.get(column)?].map(|cell| tidy(cell)))
            });
            let mut pairs = pairs.filter(|pair| !pair.contains(&String::new()));
            let [group, _] = pairs.find(|[group, wider]| {
                first.entry(group.clone()).or_insert(wider.clone()) != wider
            })?;
            Some(message!("roster-group-spans", group = group, column = self.header.texts[column]))
        })
    }

    fn require_regular(&self, cells: &[String]) -> std::result::Result<(), Message> {
        let width = self.header.texts.len();
        if !is_blank(cells.get(width..).unwrap_or_default()) {
            return Err(message!("roster-extra-cells"));
        }
        if cells.len() == 1 && width > 1 && cells[0].contains([',', ';', '\t']) {
            return Err(message!("roster-other-separator"));
        }
        Ok(())
    }

    /// `None` if the cell is blank.
    fn groups(&self, cells: &[String]) -> std::result::Result<Option<Vec<String>>, Message> {
        let cell = cells.get(self.columns.group).map_or("", String::as_str);
        // Sites put a student's groups after their name.
        let may_list = self.header.is_plural(self.columns.group) && self.columns.group > 0;
        let mut names = match self.has_pattern || may_list {
            true => cell.split(',').map(one_value).collect::<std::result::Result<_, _>>()?,
            false => vec![one_value(cell)?],
        };
        names.retain(|name| {
            !name.is_empty()
                && !is_placeholder(name)
                && !NO_GROUP.split(' ').any(|word| word == letters(name))
        });
        Ok((!tidy(cell).is_empty()).then_some(names))
    }

    fn members(&self, cells: &[String]) -> std::result::Result<Vec<Member>, Message> {
        let mut members = Vec::new();
        for seat in &self.columns.seats {
            members.extend(self.in_seat(seat, cells)?);
        }
        members.retain(|one| *one != Member::default());
        members.iter().try_for_each(Member::require_sound_email)?;
        Ok(members)
    }

    fn in_seat(&self, seat: &Seat, cells: &[String]) -> std::result::Result<Vec<Member>, Message> {
        let cell = |role| seat.get(&role).and_then(|&at| cells.get(at)).map_or("", String::as_str);
        // With one student a row, a comma is that of "Martin, Loïc".
        let may_list = !self.repeats_groups
            && !seat.contains_key(&Role::FirstName)
            && seat.get(&Role::Name).is_some_and(|&column| self.header.is_plural(column));
        let lists =
            [Role::Name, Role::Email, Role::IdNumber].map(|role| several_values(cell(role)));
        if may_list
            && let [Ok(names), Ok(emails), Ok(numbers)] = lists
            && names.len() > 1
        {
            if [&emails, &numbers].iter().any(|list| !list.is_empty() && list.len() != names.len())
            {
                return Err(message!("roster-uneven-lists"));
            }
            let member = |(index, name): (usize, &String)| {
                let named = person(name);
                let email = emails.get(index).cloned().unwrap_or(named.email);
                Member { email, idnumber: numbers.get(index).cloned().unwrap_or_default(), ..named }
            };
            return Ok(names.iter().enumerate().map(member).collect());
        }
        let first = one_value(cell(Role::FirstName))?;
        let last = one_value(cell(Role::Name))?;
        let is_whole = last != first && format!(" {last} ").contains(&format!(" {first} "));
        let mut name = if is_whole { last } else { tidy(&format!("{first} {last}")) };
        if name.is_empty() {
            name = one_value(cell(Role::Alias))?;
        }
        let member = match one_value(cell(Role::Email))? {
            email if email.is_empty() => person(&name),
            email => Member { name, email, ..Member::default() },
        };
        Ok(vec![Member { idnumber: id_number(&one_value(cell(Role::IdNumber))?), ..member }])
    }
}

/// The rows under the header, each with its line.
fn rows(text: &str, header: &Header) -> Result<Vec<(usize, Vec<String>)>> {
    let body = format!(
        "{}\n{SENTINEL}",
        text.splitn(header.line + 1, '\n').nth(header.line).unwrap_or_default()
    );
    let mut rows = Vec::new();
    let mut line = header.line + 1;
    let mut counted = 0;
    for record in header::reader(&body, header.separator).into_records() {
        let record = record.expect("text in memory, with rows of any length, always reads");
        // The reader counts the blank lines before a row as part of it.
        let from = record.position().map_or(0, |position| position.byte() as usize);
        let start = body.len() - body[from..].trim_start_matches('\n').len();
        line += body[counted..start].matches('\n').count();
        counted = start;
        rows.push((line, record.iter().map(str::to_owned).collect::<Vec<_>>()));
    }
    match rows.pop() {
        Some((line, last)) if last != [SENTINEL] => {
            Err(ContestError::invalid(message!("roster-open-quote", line = line)))
        }
        _ => Ok(rows),
    }
}
