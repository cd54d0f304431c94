//! The text of one cell, as a name or as people.

use tournoi_base::{Message, message};

use crate::Member;
use crate::names::tidy;

const MAX_CHARS: usize = 120;
/// The second stands for a line break inside a workbook's cell.
const LINE_BREAKS: [char; 2] = ['\n', '\u{2028}'];

/// A name, an email or a number.
pub(crate) fn one_value(cell: &str) -> Result<String, Message> {
    match tidy(cell) {
        _ if cell.trim().contains(LINE_BREAKS) => Err(message!("roster-line-break")),
        text if text.contains(|c: char| c.is_control() || c == '\u{fffd}') => {
            Err(message!("roster-odd-character"))
        }
        text if text.chars().count() > MAX_CHARS => Err(message!("roster-long-cell")),
        text => Ok(text),
    }
}

/// As in `A, B et C`, or `Last, First; Last, First`.
pub(super) fn several_values(cell: &str) -> Result<Vec<String>, Message> {
    let listed = [" et ", " and ", " & ", " / ", " + ", " - ", " – "]
        .iter()
        .fold(cell.replace('\u{a0}', " "), |text, joint| text.replace(joint, ";"));
    let is_filled = |part: &&str| !tidy(part).is_empty();
    let parts = listed.split(|c| [';', '\t'].contains(&c) || LINE_BREAKS.contains(&c));
    let parts: Vec<&str> = parts.filter(is_filled).collect();
    let is_last_first = |part: &&str| {
        part.split(',').filter(is_filled).count() == 2 && part.matches('@').count() < 2
    };
    let keeps_commas = parts.len() > 1 && parts.iter().all(is_last_first);
    let values = parts.iter().flat_map(|part| part.split(|c| c == ',' && !keeps_commas));
    values.filter(is_filled).map(one_value).collect()
}

/// What is written in a cell to say that it is empty.
pub(super) fn is_placeholder(text: &str) -> bool {
    ["-", "--", "–", "—", "/", "?", "aucun", "aucune", "n/a", "néant"]
        .contains(&&*text.to_lowercase())
}

/// From a name, an email, or both as in `Name <email>`.
pub(super) fn person(text: &str) -> Member {
    let (emails, name): (Vec<&str>, Vec<&str>) =
        text.split(' ').partition(|word| word.find('@').is_some_and(|at| at > 0));
    match emails[..] {
        _ if is_placeholder(text) => Member::default(),
        [email] => Member {
            name: name.join(" "),
            email: email.trim_matches(['<', '>', '(', ')', '[', ']']).to_owned(),
            ..Member::default()
        },
        _ => Member { name: text.to_owned(), ..Member::default() },
    }
}

/// Without what a spreadsheet adds to a number. One that it cut to `2.2E+07` is lost, and blank.
pub(super) fn id_number(text: &str) -> String {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let whole = text.strip_suffix(".0").unwrap_or(text);
    let groups: Vec<&str> = whole.split([' ', ',']).collect();
    let is_grouped = groups.len() == 1
        || (groups[0].len() <= 3 && groups[1..].iter().all(|group| group.len() == 3));
    match () {
        () if is_placeholder(text)
            || text.to_uppercase().split_once("E+").is_some_and(|(_, power)| is_digits(power)) =>
        {
            String::new()
        }
        () if is_grouped && groups.iter().all(|group| is_digits(group)) => groups.concat(),
        () => text.to_owned(),
    }
}
