//! Which of a group's versions plays, and which verdicts could still change that.

use tournoi_store::contests::{Findings, Submission};

/// The version that plays: the one chosen, or else the latest accepted.
pub(crate) fn playing(choice: Option<u32>, versions: &[Submission]) -> Option<&Submission> {
    choice
        .and_then(|version| accepted(version, versions))
        .or_else(|| versions.iter().rfind(|one| one.is_accepted()))
}

pub(crate) fn accepted(version: u32, versions: &[Submission]) -> Option<&Submission> {
    versions.iter().find(|one| one.version == version && one.is_accepted())
}

/// The version that plays, and those that would take its place if they were accepted. The first
/// would win over the others.
fn contenders(choice: Option<u32>, versions: &[Submission]) -> impl Iterator<Item = &Submission> {
    let playing = playing(choice, versions).map(|one| one.version);
    let is_settled = choice.is_some() && playing == choice;
    let chosen = versions.iter().filter(move |one| Some(one.version) == choice);
    chosen
        .chain(versions.iter().rev().filter(move |one| !is_settled && Some(one.version) >= playing))
}

/// The versions whose verdicts a tournament must wait for. After a change of terms, a group's
/// older versions are checked again too, but hold nothing up.
pub(crate) fn undecided(
    choice: Option<u32>,
    versions: &[Submission],
) -> impl Iterator<Item = &Submission> {
    let unchecked = versions.iter().filter(|one| one.findings.is_none());
    unchecked
        .chain(contenders(choice, versions).filter(|one| one.awaits_check || one.is_starting()))
}

/// The version that a group's long check is for: a contender, or else the latest.
pub(super) fn next_to_prove(choice: Option<u32>, versions: &[Submission]) -> Option<&Submission> {
    let starting = contenders(choice, versions).filter(|one| one.is_starting());
    let is_unproven = |one: &&Submission| {
        !one.awaits_check && one.findings.as_ref().is_some_and(Findings::is_unproven)
    };
    starting.chain(playing(choice, versions)).chain(versions.last()).find(is_unproven)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// A letter a version: `r`eady, `u`nproven, `s`tarting, `x` for rejected, and `?` for ready
    /// under earlier terms.
    fn versions(letters: &str) -> Vec<Submission> {
        let version = |(version, letter): (u32, char)| {
            let findings = json!({
                "accepted": "ru?".contains(letter), "is_starting": letter == 's', "is_complete": "rx?".contains(letter),
                "bot": {"type": "reference", "name": "ref:random"}, "moves": 0,
            });
            Submission {
                id: version.into(),
                group: 1,
                version,
                received_at: Default::default(),
                by_organiser: false,
                file_name: String::new(),
                upload: String::new(),
                function: None,
                findings: serde_json::from_value(findings).unwrap(),
                awaits_check: letter == '?',
            }
        };
        (1..).zip(letters.chars()).map(version).collect()
    }

    #[test]
    fn a_tournament_waits_for_every_verdict_that_could_change_who_plays_and_no_other() {
        for (letters, choice, plays, awaited, proved) in [
            ("ru", None, Some(2), vec![], Some(2)),
            ("ur", None, Some(2), vec![], None),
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
            let (all, number) = (versions(letters), |one: &Submission| one.version);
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
