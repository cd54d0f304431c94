//! Gathers a roster's rows into groups, with each student in one.

use std::collections::HashMap;

use tournoi_base::{Message, message};
use wildmatch::WildMatch;

use crate::error::{ContestError, Result};
use crate::names::likeness;
use crate::{Member, Quotas};

/// A note names this many people at most.
const NAMED: usize = 20;

/// One row, or one line.
pub(super) struct Entry {
    pub(super) line: usize,
    /// None for someone who has no group.
    pub(super) groups: Vec<String>,
    pub(super) members: Vec<Member>,
}

#[derive(Debug)]
pub struct Listed {
    pub name: String,
    pub members: Vec<Member>,
    /// Where it is first named.
    pub(super) line: usize,
}

/// Groups come in the order in which they are first named.
pub(super) fn gather(
    mut entries: Vec<Entry>,
    groups_like: &str,
    notes: &mut Vec<Message>,
) -> Result<Vec<Listed>> {
    if !groups_like.is_empty() {
        keep_like(&mut entries, groups_like)?;
    }
    let mut groups: Vec<Listed> = Vec::new();
    let mut index_of = HashMap::new();
    let mut homes = HashMap::new();
    for Entry { line, groups: names, members } in &entries {
        let refuse = |why: Message| ContestError::invalid(why.with("line", line));
        let name = match &names[..] {
            [] => continue,
            [name] => name,
            _ => return Err(refuse(in_several(members.first(), names))),
        };
        let index = *index_of.entry(likeness(name)).or_insert(groups.len());
        if index == Quotas::GROUPS {
            return Err(ContestError::invalid(message!("too-many-groups", limit = Quotas::GROUPS)));
        } else if index == groups.len() {
            groups.push(Listed { name: name.clone(), members: Vec::new(), line: *line });
        }
        let Listed { name: other, line: earlier, .. } = &groups[index];
        if other != name {
            return Err(refuse(message!(
                "roster-spelling",
                name = name,
                other = other,
                earlier = earlier
            )));
        }
        for member in members {
            let home = member.identity().and_then(|key| homes.insert(key, (index, member)));
            match home {
                Some((home, _)) if home != index => {
                    let names = [groups[home].name.clone(), name.clone()];
                    let why = in_several(Some(member), &names);
                    if member.is_identified() {
                        return Err(refuse(why));
                    }
                    // Two students may have one name.
                    notes.extend((notes.len() < NAMED).then(|| why.with("line", line)));
                }
                Some((_, earlier)) if member.is_identified() && earlier == member => continue,
                _ => {}
            }
            groups[index].members.push(member.clone());
        }
    }
    // It may be a heading that was taken for a group.
    let empty = Vec::from_iter(groups.iter().filter(|group| group.members.is_empty()));
    if (1..groups.len()).contains(&empty.len()) {
        let names =
            empty.iter().take(NAMED).map(|group| message!("name-in-quotes", name = group.name));
        notes.push(message!(
            "roster-empty-groups",
            count = empty.len(),
            groups = Message::join(names, ", ")
        ));
    }
    let is_homeless = |one: &&Member| one.identity().is_none_or(|key| !homes.contains_key(&key));
    let without = entries.iter().filter(|entry| entry.groups.is_empty());
    let left_out: Vec<&Member> =
        without.flat_map(|entry| &entry.members).filter(is_homeless).collect();
    if !left_out.is_empty() {
        let named = left_out.iter().take(NAMED).map(|one| one.label());
        let more = (left_out.len() > NAMED).then_some("...");
        let people = Message::join(named.chain(more).map(Message::verbatim), ", ");
        notes.push(message!("roster-left-out", count = left_out.len(), people = people));
    }
    Ok(groups)
}

fn keep_like(entries: &mut [Entry], pattern: &str) -> Result<()> {
    let like = WildMatch::new(&likeness(pattern));
    let example = entries.iter().flat_map(|entry| &entry.groups).next().cloned();
    for entry in &mut *entries {
        entry.groups.retain(|name| like.matches(&likeness(name)));
    }
    match example.filter(|_| entries.iter().all(|entry| entry.groups.is_empty())) {
        Some(example) => Err(ContestError::invalid(message!(
            "roster-none-like",
            pattern = pattern,
            example = example
        ))),
        None => Ok(()),
    }
}

fn in_several(member: Option<&Member>, groups: &[String]) -> Message {
    let quoted = groups.iter().map(|name| message!("name-in-quotes", name = name));
    message!(
        "roster-two-groups",
        student = member.map_or("?", Member::label),
        groups = Message::join(quoted, ", "),
        pattern = format!("{}*", groups[0].trim_end_matches(char::is_numeric))
    )
}
