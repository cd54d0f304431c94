//! Which of a group's versions plays, and which verdicts could still change that.

use jiff::Timestamp;
use tournoi_base::message;

use crate::error::{ContestError, Result};
use crate::{Findings, Submission};

/// The version that plays: the one chosen, or else the latest accepted.
pub fn playing(choice: Option<u32>, versions: &[Submission]) -> Option<&Submission> {
    choice
        .and_then(|version| accepted(version, versions))
        .or_else(|| versions.iter().rfind(|one| one.may_play()))
}

pub fn accepted(version: u32, versions: &[Submission]) -> Option<&Submission> {
    versions.iter().find(|one| one.version == version && one.may_play())
}

/// The one that is to play a practice game or a challenge.
pub fn asked_or_playing(
    asked: Option<u32>,
    choice: Option<u32>,
    versions: &[Submission],
) -> Result<&Submission> {
    let version =
        asked.map_or_else(|| playing(choice, versions), |version| accepted(version, versions));
    version.ok_or_else(|| ContestError::conflict(message!("no-accepted-version")))
}

/// The version that plays, and those that would take its place if they were accepted. The first
/// would win over the others.
fn contenders(choice: Option<u32>, versions: &[Submission]) -> impl Iterator<Item = &Submission> {
    let playing = playing(choice, versions).map(|one| one.version);
    let is_settled = choice.is_some() && playing == choice;
    let chosen = versions.iter().filter(move |one| Some(one.version) == choice);
    let later =
        versions.iter().rev().filter(move |one| !is_settled && Some(one.version) >= playing);
    chosen.chain(later).filter(|one| !one.is_held())
}

/// The versions whose verdicts a tournament must wait for. After a change of terms, a group's
/// older versions are checked again too, but hold nothing up.
pub fn undecided(
    choice: Option<u32>,
    versions: &[Submission],
) -> impl Iterator<Item = &Submission> {
    let unchecked = versions.iter().filter(|one| one.findings.is_none() && !one.is_held());
    unchecked
        .chain(contenders(choice, versions).filter(|one| one.awaits_check || one.is_starting()))
}

/// The first version whose verdict holds up a tournament that was asked for at `asked_at`.
pub fn awaited(
    choice: Option<u32>,
    versions: &[Submission],
    asked_at: Timestamp,
) -> Option<&Submission> {
    undecided(choice, versions).find(|one| one.received_at <= asked_at)
}

/// The version that a group's long check is for: a contender, or else the latest.
pub fn next_to_prove(choice: Option<u32>, versions: &[Submission]) -> Option<&Submission> {
    let starting = contenders(choice, versions).filter(|one| one.is_starting());
    let is_unproven = |one: &&Submission| {
        !one.awaits_check && one.findings.as_ref().is_some_and(Findings::is_unproven)
    };
    starting.chain(playing(choice, versions)).chain(versions.last()).find(is_unproven)
}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::examples::versions;

    #[test]
    fn a_tournament_does_not_wait_for_a_hand_in_that_came_after_it_was_asked_for() {
        let all = versions("rs");
        let waits_at = |hour| awaited(None, &all, crate::examples::at(hour)).map(|one| one.version);
        assert_eq!([1, 2].map(waits_at), [None, Some(2)]);
    }

    #[test]
    fn a_tournament_waits_for_every_verdict_that_could_change_who_plays_and_no_other() {
        for (letters, choice, plays, awaited, proved) in [
            ("ru", None, Some(2), vec![], Some(2)),
            ("ur", None, Some(2), vec![], None),
            ("rl", None, Some(1), vec![], None),
            ("l", Some(1), None, vec![], None),
            ("uu", Some(1), Some(1), vec![], Some(1)),
            ("ru", Some(1), Some(1), vec![], Some(2)),
            ("srss", None, Some(2), vec![4, 3], Some(4)),
            ("rs", Some(1), Some(1), vec![], Some(2)),
            ("sr", Some(1), Some(2), vec![1], Some(1)),
            ("xsu", Some(2), Some(3), vec![2], Some(2)),
            ("???", None, Some(3), vec![3], None),
            ("??x", None, Some(2), vec![2], None),
            ("???", Some(2), Some(2), vec![2], None),
        ] {
            let all = versions(letters);
            let number = |one: &Submission| one.version;
            assert_eq!(playing(choice, &all).map(number), plays, "{letters}");
            assert_eq!(
                undecided(choice, &all).map(number).collect::<Vec<_>>(),
                awaited,
                "{letters}"
            );
            assert_eq!(next_to_prove(choice, &all).map(number), proved, "{letters}");
        }
    }
}
