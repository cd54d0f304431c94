//! Small contests, for the tests of the rules.

use jiff::Timestamp;
use serde_json::json;
use tournoi_core::Tournament;
use tournoi_core::python::Generation;

use crate::error::Result;
use crate::{
    Contest, Dispute, Edition, EditionState, Group, GroupVersion, History, Lateness, Quotas,
    Submission, Terms, lineup,
};

pub(crate) const QUOTAS: Quotas = Quotas {
    upload_bytes: 1024,
    submissions: 5,
    practices: 5,
    challenges: 4,
    open_games: 1,
    check_budget_ms: 1,
};

pub(crate) fn at(hour: i64) -> Timestamp {
    Timestamp::from_second(3600 * hour).unwrap()
}

/// The code of its refusal, or "ok".
pub(crate) fn code<T>(outcome: Result<T>) -> String {
    outcome.map_or_else(|error| error.code().to_owned(), |_| "ok".to_owned())
}

/// Its tournament starts at its deadline.
pub(crate) fn contest(deadline_hour: Option<i64>) -> Contest {
    let mut terms = Terms { deadline: deadline_hour.map(at), ..Terms::default() };
    terms.plain.start_at_deadline = true;
    Contest {
        id: 1,
        name: "l1".to_owned(),
        terms,
        start: None,
        spent_deadline: None,
        python: Generation::CURRENT,
        graded: None,
        marking: None,
    }
}

pub(crate) fn group(id: u64) -> Group {
    Group {
        id,
        contest: 1,
        name: format!("g{id}"),
        members: Vec::new(),
        has_token: true,
        extension: None,
        choice: None,
        boss: None,
    }
}

/// A word a tournament: `f`inished, `r`unning, `c`ancelled or a finished `e`xhibition, and the
/// one that it corrects.
/// Tournament N starts at hour N, with version 1 of groups 1 and 2.
pub(crate) fn history(words: &str) -> History {
    let edition = |(tournament, word): (u64, &str)| Edition {
        tournament,
        contest: 1,
        started_at: at(tournament as i64),
        state: match &word[..1] {
            "f" | "e" => EditionState::Finished,
            "r" => EditionState::Running,
            _ => EditionState::Cancelled,
        },
        lineup: [1, 2].map(|group| GroupVersion { group, version: Some(1) }).to_vec(),
        dispute: (word[1..].parse().ok()).map(|replaces| Dispute {
            replaces,
            entrant: 0,
            reason: String::new(),
        }),
        trouble: None,
        reveal: None,
        is_exhibition: word == "e",
    };
    History((1..).zip(words.split(' ')).map(edition).collect())
}

/// A letter a version: `r`eady, `u`nproven, `s`tarting, `x` for rejected, `l` for ready
/// but late, and `?` for ready under earlier terms. Version N comes at hour N.
pub(crate) fn versions(letters: &str) -> Vec<Submission> {
    let version = |(version, letter): (u32, char)| {
        let findings = json!({
            "accepted": "ru?l".contains(letter), "is_starting": letter == 's', "is_complete": "rx?l".contains(letter),
            "bot": {"type": "reference", "name": "ref:random"}, "moves": 0,
        });
        Submission {
            id: version.into(),
            group: 1,
            version,
            received_at: at(version.into()),
            by_organiser: false,
            file_name: String::new(),
            upload: String::new(),
            function: None,
            findings: serde_json::from_value(findings).unwrap(),
            awaits_check: letter == '?',
            lateness: (letter == 'l').then_some(Lateness::new(at(0), at(1))),
        }
    };
    (1..).zip(letters.chars()).map(version).collect()
}

/// Between version 1 of groups 1 and 2.
pub(crate) fn tournament() -> Tournament {
    let entrants = [1, 2].map(|id| lineup::enter(&group(id), &versions("r")).0).to_vec();
    Tournament { id: 1, settings: Terms::default().settings(7), engine: String::new(), entrants }
}
