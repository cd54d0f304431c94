//! Reads a roster as spreadsheets save it.

mod header;
#[cfg(test)]
mod tests;

use std::collections::{BTreeSet, HashMap};

use tournoi_base::{Message, message};
use unicode_normalization::UnicodeNormalization;

use crate::error::{ContestError, Result};
use crate::{Group, Member, Quotas};
use header::{Column, Header};

const MAX_CELL_CHARS: usize = 120;
/// Added as a last row. If it is not read as one, a quote was left open.
const SENTINEL: &str = "\u{1}";

#[derive(Debug, PartialEq, Eq)]
pub struct Listed {
    pub name: String,
    pub members: Vec<Member>,
    /// Where it is first named.
    line: usize,
}

impl Listed {
    pub fn people(&self) -> impl Iterator<Item = (&str, &str)> {
        people(&self.members)
    }
}

/// Names and emails. A group with no member gives one blank, so that it still has a row.
pub fn people(members: &[Member]) -> impl Iterator<Item = (&str, &str)> {
    members
        .iter()
        .map(|one| (&*one.name, &*one.email))
        .chain(members.is_empty().then_some(("", "")))
}

/// The text of a roster's file.
pub fn decode(bytes: &[u8]) -> Result<String> {
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(ContestError::invalid(message!("roster-is-workbook")));
    }
    Ok(tournoi_base::encoding::decode(bytes))
}

/// What makes two groups' names the same to a reader.
fn likeness(name: &str) -> String {
    let is_accent = |c: &char| ('\u{300}'..='\u{36f}').contains(c);
    name.to_lowercase().nfkd().filter(|c| *c != ' ' && !is_accent(c)).collect()
}

/// Emails tell students apart. Without both, only a whole name does, in any order.
fn is_same_student(one: &Member, other: &Member) -> bool {
    if !one.email.is_empty() && !other.email.is_empty() {
        return one.email.to_lowercase() == other.email.to_lowercase();
    }
    let words = |name: &str| name.split(' ').map(likeness).collect::<BTreeSet<_>>();
    one.name.contains(' ') && words(&one.name) == words(&other.name)
}

/// Refuses groups that are to join a contest, if it has one of their names or students already.
pub fn require_new(listed: &[Listed], known: &[Group]) -> Result<()> {
    let taken: Vec<String> = known.iter().map(|group| likeness(&group.name)).collect();
    if let Some(twin) = listed.iter().find(|new| taken.contains(&likeness(&new.name))) {
        return Err(ContestError::conflict(message!(
            "group-exists",
            line = twin.line,
            name = twin.name
        )));
    }
    for new in listed {
        for member in &new.members {
            let is_home =
                |group: &&Group| group.members.iter().any(|one| is_same_student(one, member));
            if let Some(home) = known.iter().find(is_home) {
                let student = if member.email.is_empty() { &member.name } else { &member.email };
                let why = message!(
                    "student-has-group",
                    student = student,
                    name = new.name,
                    other = home.name
                );
                return Err(ContestError::conflict(why));
            }
        }
    }
    if known.len() + listed.len() > Quotas::GROUPS {
        return Err(ContestError::invalid(message!("too-many-groups", limit = Quotas::GROUPS)));
    }
    Ok(())
}

/// With single spaces, nothing invisible, and accents composed.
pub fn tidy(text: &str) -> String {
    let visible = text.replace(['\u{feff}', '\u{200b}'], "");
    visible.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

/// Groups come in the order in which they are first named.
pub fn parse(text: &str) -> Result<Vec<Listed>> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{feff}', '\u{1a}'], "");
    let header = Header::find(&text)?;
    let mut groups: Vec<Listed> = Vec::new();
    let mut emails = HashMap::new();
    let mut index_of = HashMap::new();
    for (line, cells) in rows(&text, &header)? {
        let refuse = |why: Message| ContestError::invalid(why.with("line", line));
        let Some((name, member)) = read_row(&header, &cells).map_err(refuse)? else { continue };
        let index = *index_of.entry(likeness(&name)).or_insert(groups.len());
        if index == Quotas::GROUPS {
            return Err(ContestError::invalid(message!("too-many-groups", limit = Quotas::GROUPS)));
        } else if index == groups.len() {
            groups.push(Listed { name: name.clone(), members: Vec::new(), line });
        }
        let group = &mut groups[index];
        if group.name != name {
            let why =
                message!("roster-spelling", name = name, other = group.name, earlier = group.line);
            return Err(refuse(why));
        }
        if !member.email.is_empty() {
            let (home, earlier) =
                *emails.entry(member.email.to_lowercase()).or_insert((index, line));
            if home != index {
                return Err(refuse(message!(
                    "roster-two-groups",
                    email = member.email,
                    earlier = earlier
                )));
            } else if earlier != line && group.members.contains(&member) {
                continue;
            }
        }
        if !(member.name.is_empty() && member.email.is_empty()) {
            group.members.push(member);
        }
    }
    if groups.is_empty() {
        Err(ContestError::invalid(message!("roster-empty", line = header.line)))
    } else {
        Ok(groups)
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

/// A group's name and one member. `None` for an empty row, or the header again.
fn read_row(
    header: &Header,
    cells: &[String],
) -> std::result::Result<Option<(String, Member)>, Message> {
    let is_blank = |cells: &[String]| cells.iter().all(|cell| tidy(cell).is_empty());
    // Text copied from a chat may end with a code fence.
    if is_blank(cells) || cells == ["```"] || header.is_repeated_by(cells) {
        return Ok(None);
    }
    if !is_blank(cells.get(header.width..).unwrap_or_default()) {
        return Err(message!("roster-extra-cells"));
    }
    if cells.len() == 1 && header.width > 1 && cells[0].contains([',', ';', '\t']) {
        return Err(message!("roster-other-separator"));
    }
    let cell = |column| {
        let raw =
            header.index(column).and_then(|index| cells.get(index)).map_or("", |cell| cell.trim());
        match tidy(raw) {
            _ if raw.contains('\n') => Err(message!("roster-line-break")),
            text if text.contains(|c: char| c.is_control() || c == '\u{fffd}') => {
                Err(message!("roster-odd-character"))
            }
            text if text.chars().count() > MAX_CELL_CHARS => Err(message!("roster-long-cell")),
            text => Ok(text),
        }
    };
    let group = cell(Column::Group)?;
    let email = cell(Column::Email)?;
    let name = tidy(&format!("{} {}", cell(Column::FirstName)?, cell(Column::Name)?));
    match () {
        () if group.is_empty() => Err(message!("roster-no-group")),
        () if !email.is_empty() && !email.contains('@') => Err(message!("roster-bad-email")),
        () => Ok(Some((group, Member { name, email }))),
    }
}
