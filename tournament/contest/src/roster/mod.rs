//! Reads a class list, as spreadsheets and course sites save it, or as a teacher types it.

pub(crate) mod cells;
mod entry;
mod header;
mod table;
#[cfg(test)]
mod tests;
mod title;
mod typed;

use tournoi_base::{Message, message};

use crate::error::{ContestError, Result};
use crate::names::likeness;
use crate::{Group, Quotas};
use header::Header;

pub use entry::Listed;

#[derive(Debug, Default)]
pub struct Roster {
    pub groups: Vec<Listed>,
    /// What was not read, or was read in a way that the teacher should check.
    pub notes: Vec<Message>,
}

/// Unless it is blank, `groups_like` keeps only the groups that it fits, as in `Groupe *`.
pub fn parse(text: &str, groups_like: &str) -> Result<Roster> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{feff}', '\u{1a}'], "");
    let groups_like = cells::one_value(groups_like)
        .map_err(|_| ContestError::invalid(message!("roster-bad-pattern")))?;
    // "Groups" alone may be the title of a typed list.
    let is_title = |header: &Header| {
        let mut below = text.lines().skip(header.line).filter(|line| !line.trim().is_empty());
        !header.names_people()
            && header.is_plural(0)
            && below.next().is_some_and(|line| line.contains(':'))
    };
    let is_typed = |header: &Header| {
        header.texts.iter().any(|title| title.contains(':')) && !header.names_people()
    };
    let header = Header::find(&text).filter(|header| !is_title(header) && !is_typed(header));
    let mut notes = Vec::new();
    let entries = match &header {
        Some(header) => table::read(&text, header, !groups_like.is_empty(), &mut notes)?,
        None => typed::read(&text, &mut notes)?,
    };
    let groups = entry::gather(entries, &groups_like, &mut notes)?;
    match header {
        _ if !groups.is_empty() => Ok(Roster { groups, notes }),
        Some(header) => Err(ContestError::invalid(message!("roster-empty", line = header.line))),
        None => Err(ContestError::invalid(message!("roster-no-header"))),
    }
}

/// Whether it has a header that names groups and people.
pub fn is_table(text: &str) -> bool {
    Header::find(text).is_some_and(|header| header.names_people())
}

/// Refuses groups that are to join a contest, if it has one of their names or students already.
pub fn require_new(listed: &[Listed], known: &[Group]) -> Result<()> {
    let taken: Vec<String> = known.iter().map(|group| likeness(&group.name)).collect();
    if let Some(twin) = listed.iter().find(|new| taken.contains(&likeness(&new.name))) {
        let why = message!("group-exists", line = twin.line, name = twin.name);
        return Err(ContestError::conflict(why));
    }
    for new in listed {
        for member in &new.members {
            if let Some(home) = known.iter().find(|group| group.has(member)) {
                let student = if member.email.is_empty() { member.label() } else { &member.email };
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
