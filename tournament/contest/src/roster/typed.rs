//! A roster that was typed as a list: `Groupe 1: A, B`.

use tournoi_base::{Message, message};

use super::cells::{is_placeholder, one_value, person, several_values};
use super::entry::Entry;
use crate::error::{ContestError, Result};

const BULLETS: [char; 4] = ['-', '*', '•', '–'];

/// Empty if no line has a colon.
pub(super) fn read(text: &str, notes: &mut Vec<Message>) -> Result<Vec<Entry>> {
    let lines: Vec<(usize, &str)> = (1..).zip(text.lines().map(str::trim)).collect();
    // Where groups are numbered, a line such as "Project: Awalé" above them is a title.
    let has_number = |line: &str| label(line).is_some_and(|name| name.ends_with(char::is_numeric));
    let labelled = || lines.iter().filter(|(_, line)| label(line).is_some());
    let is_numbered =
        2 * labelled().filter(|(_, line)| has_number(line)).count() > labelled().count();
    let start = labelled().find(|(_, line)| !is_numbered || has_number(line));
    let Some(&(start, _)) = start else { return Ok(Vec::new()) };
    let titles = labelled().take_while(|(number, _)| *number < start);
    notes.extend(titles.map(|(line, text)| message!("roster-title", line = line, text = text)));

    let mut entries: Vec<Entry> = Vec::new();
    let mut is_open = false;
    for &(line, text) in lines[start - 1..].iter().filter(|(_, text)| !["", "```"].contains(text)) {
        let refuse = |why: Message| ContestError::invalid(why.with("line", line));
        let (groups, people) = match (text.split_once(':'), entries.last()) {
            (Some((name, people)), _) if label(text).is_some() => {
                is_open = people.trim().is_empty();
                (vec![one_value(name.trim_start_matches(BULLETS)).map_err(refuse)?], people)
            }
            // Members may stand one a line, under their group.
            (None, Some(above)) if is_open => {
                (above.groups.clone(), text.trim_start_matches(BULLETS))
            }
            _ => return Err(refuse(message!("roster-not-a-list"))),
        };
        let people = several_values(people).map_err(refuse)?;
        let people = people.iter().filter(|one| !is_placeholder(one));
        entries.push(Entry { line, groups, members: people.map(|one| person(one)).collect() });
    }
    Ok(entries)
}

fn label(line: &str) -> Option<&str> {
    let name = line.split_once(':')?.0.trim();
    (name.contains(char::is_alphanumeric) && !name.contains([',', ';', '\t'])).then_some(name)
}
