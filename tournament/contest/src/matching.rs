//! Which group each part of a course site's download belongs to. In doubt, it belongs to none.

use std::collections::{BTreeSet, HashMap};

use serde::{Deserialize, Serialize};
use strum::Display;
use tournoi_base::message;
use utoipa::ToSchema;

use crate::Member;
use crate::error::{ContestError, Result};
use crate::names::{letters, tidy};

/// What one student or one group uploaded.
pub struct Part<'a> {
    /// No other part has it: `Student A_11`.
    pub key: &'a str,
    /// Whom the site names: `Student A`.
    pub label: &'a str,
    /// Equal for parts that hold the same bot. `None` if it holds none.
    pub bot: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum PartOutcome {
    /// It is its group's hand-in.
    Taken,
    /// The same bot as the part that is taken.
    Copy,
    /// Its group's parts hold different bots, so none is taken.
    Differs,
    /// It holds no bot, or the teacher chose another of its group's parts.
    PassedOver,
    NoMatch,
    /// It could be several groups'.
    Ambiguous,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Matched {
    pub outcome: PartOutcome,
    /// Places among the groups: one, unless there is no match or it is ambiguous.
    pub groups: Vec<usize>,
}

/// A group's name and members.
pub type Team<'a> = (&'a str, &'a [Member]);

/// One answer for each part. Each of `assigned` is the teacher's `PART=GROUP`, and settles it.
pub fn match_parts(
    parts: &[Part<'_>],
    groups: &[Team<'_>],
    assigned: &[String],
) -> Result<Vec<Matched>> {
    let directory = Directory::new(groups);
    let mut chosen = HashMap::new();
    for text in assigned {
        let (part, group) = directory.read_assignment(text, parts)?;
        chosen.insert(part, group);
    }
    let owners = |(index, part): (usize, &Part<'_>)| match chosen.get(&index) {
        Some(&group) => vec![group],
        None => directory.owners(part).into_iter().collect(),
    };
    let owners: Vec<Vec<usize>> = parts.iter().enumerate().map(owners).collect();
    let outcome = |index: usize| {
        match owners[index].len() {
            0 => return PartOutcome::NoMatch,
            1 => {}
            _ => return PartOutcome::Ambiguous,
        }
        // The teacher's choice comes first, then any that holds a bot.
        let rank = |&other: &usize| (chosen.contains_key(&other), parts[other].bot.is_some());
        let own: Vec<usize> =
            (0..parts.len()).filter(|&other| owners[other] == owners[index]).collect();
        let best = own.iter().map(rank).max();
        let rivals: Vec<usize> =
            own.into_iter().filter(|other| Some(rank(other)) == best).collect();
        let bot = &parts[rivals[0]].bot;
        if rivals.iter().any(|&other| parts[other].bot != *bot) && rivals.contains(&index) {
            PartOutcome::Differs
        } else if index == rivals[0] {
            PartOutcome::Taken
        } else if bot.is_some() && parts[index].bot == *bot {
            PartOutcome::Copy
        } else {
            PartOutcome::PassedOver
        }
    };
    Ok((0..parts.len())
        .map(|index| Matched { outcome: outcome(index), groups: owners[index].clone() })
        .collect())
}

/// The groups, by the letters of each thing that a site may call them or their members.
struct Directory<'a> {
    groups: &'a [Team<'a>],
    by_name: HashMap<String, BTreeSet<usize>>,
    by_member: HashMap<String, BTreeSet<usize>>,
}

impl<'a> Directory<'a> {
    fn new(groups: &'a [Team<'a>]) -> Self {
        let mut directory = Self { groups, by_name: HashMap::new(), by_member: HashMap::new() };
        let note = |known: &mut HashMap<_, BTreeSet<_>>, name: &str, group| {
            // Older Canvas sites drop accented letters.
            let forms = [letters(name), letters(&name.replace(|c: char| !c.is_ascii(), ""))];
            for form in forms.into_iter().filter(|form| !form.is_empty()) {
                known.entry(form).or_default().insert(group);
            }
        };
        for (group, (name, members)) in groups.iter().enumerate() {
            note(&mut directory.by_name, name, group);
            for Member { name, email, idnumber, .. } in *members {
                // A site may put the last name first, and either may have several words.
                let mut words: Vec<&str> = name.split(' ').collect();
                for _ in 0..words.len() {
                    note(&mut directory.by_member, &words.concat(), group);
                    words.rotate_left(1);
                }
                let login = email.split('@').next().unwrap_or_default();
                for text in [email, login, idnumber] {
                    note(&mut directory.by_member, text, group);
                }
            }
        }
        directory
    }

    fn named(&self, text: &str) -> BTreeSet<usize> {
        match self.groups.iter().position(|(name, _)| *name == tidy(text)) {
            Some(exact) => BTreeSet::from([exact]),
            None => self.by_name.get(&letters(text)).cloned().unwrap_or_default(),
        }
    }

    fn homes(&self, student: &str) -> BTreeSet<usize> {
        self.by_member.get(&letters(student)).cloned().unwrap_or_default()
    }

    fn owners(&self, part: &Part<'_>) -> BTreeSet<usize> {
        let whole = &self.named(part.label) | &self.homes(part.label);
        if !whole.is_empty() {
            return whole;
        }
        // Moodle writes `Group-Student`, and either name may have hyphens of its own.
        let cuts = part.label.match_indices('-').map(|(at, _)| part.label.split_at(at));
        let readings: Vec<_> =
            cuts.map(|(group, student)| (self.named(group), self.homes(student))).collect();
        let agreed: BTreeSet<usize> =
            readings.iter().flat_map(|(named, homes)| named & homes).collect();
        if !agreed.is_empty() {
            return agreed;
        }
        // "Anne-Marie Martin" is not "Marie Martin", so a student counts only right after a group.
        let after_group = readings.iter().rfind(|(named, _)| !named.is_empty());
        let reading = after_group.or(readings.first().filter(|_| begins_with_a_group(part.label)));
        reading.map(|(named, homes)| named | homes).unwrap_or_default()
    }

    fn read_assignment(&self, text: &str, parts: &[Part<'_>]) -> Result<(usize, usize)> {
        let read = |(at, _): (usize, &str)| {
            let wanted = tidy(&text[..at]);
            let mut labelled = (0..parts.len()).filter(|&index| tidy(parts[index].label) == wanted);
            let only = labelled.next().filter(|_| labelled.next().is_none());
            let part = parts.iter().position(|part| tidy(part.key) == wanted).or(only)?;
            let groups = self.named(&text[at + 1..]);
            Some((part, *groups.first().filter(|_| groups.len() == 1)?))
        };
        let found = text.match_indices('=').find_map(read);
        found.ok_or_else(|| ContestError::invalid(message!("bad-assignment", text = text)))
    }
}

/// Such as Moodle's "Default group", or a class's "TD 2".
fn begins_with_a_group(label: &str) -> bool {
    let start = label.split('-').next().unwrap_or_default();
    start.contains(char::is_numeric) || letters(start).contains("group")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::roster;

    const ROSTER: &str = "Équipe 1: Élève Un <un@example.org>, De La Deux, Le Cœur\nG-1: Même Nom, Marie Trois\n\
                          G-1-b: Même Nom";

    /// Each part is a label and its bot, or `-` for none.
    fn outcomes(parts: &[(&str, &str)], assigned: &[&str]) -> String {
        let groups = roster::parse(ROSTER, "").unwrap().groups;
        let teams: Vec<Team<'_>> = groups.iter().map(|one| (&*one.name, &*one.members)).collect();
        let parts: Vec<Part<'_>> = (parts.iter())
            .map(|&(label, bot)| Part { key: label, label, bot: (bot != "-").then(|| bot.into()) })
            .collect();
        let assigned: Vec<String> = assigned.iter().map(ToString::to_string).collect();
        match match_parts(&parts, &teams, &assigned) {
            Ok(all) => {
                Vec::from_iter(all.iter().map(|one| format!("{}{:?}", one.outcome, one.groups)))
                    .join(" ")
            }
            Err(error) => error.code().to_owned(),
        }
    }

    #[test]
    fn a_part_is_matched_by_its_group_or_its_member_and_never_by_a_guess() {
        for (label, expected) in [
            ("equipe_1", "taken[0]"),
            ("quipe1", "taken[0]"),
            ("UN Eleve", "taken[0]"),
            ("Le Coeur", "taken[0]"),
            ("ladeuxde", "taken[0]"),
            ("un@example.org", "taken[0]"),
            ("Équipe 1-Participant 998", "taken[0]"),
            ("Default group-Élève Un", "taken[0]"),
            ("G-1-Même Nom", "taken[1]"),
            ("G-1-b-Même Nom", "taken[2]"),
            ("G-1-b-Participant 7", "taken[2]"),
            ("Même Nom", "ambiguous[1, 2]"),
            ("G-1-Élève Un", "ambiguous[0, 1]"),
            ("Anne-Marie Trois", "no-match[]"),
            ("Default group-Anne-Marie Trois", "no-match[]"),
            ("Équipe 11", "no-match[]"),
            ("Participant 998", "no-match[]"),
        ] {
            assert_eq!(outcomes(&[(label, "x")], &[]), expected, "{label}");
        }
    }

    #[test]
    fn copies_enter_once_and_those_that_differ_wait_for_the_teacher() {
        let pair =
            |one, other, assigned| outcomes(&[("Élève Un", one), ("De La Deux", other)], assigned);
        assert_eq!(pair("x", "x", &[]), "taken[0] copy[0]");
        assert_eq!(pair("x", "y", &[]), "differs[0] differs[0]");
        assert_eq!(pair("-", "y", &[]), "passed-over[0] taken[0]");
        assert_eq!(pair("-", "-", &[]), "taken[0] passed-over[0]");
        assert_eq!(pair("x", "y", &["De La Deux=équipe 1"]), "passed-over[0] taken[0]");
        assert_eq!(pair("x", "y", &["De La Deux=G-1"]), "taken[0] taken[1]");
        assert_eq!(pair("x", "y", &["De La Deux=G-9"]), "bad-assignment");
    }
}
