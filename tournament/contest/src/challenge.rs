//! Unrated matches that a group asks for.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tournoi_base::{Message, message};
use tournoi_core::duel::DuelVerdict;
use tournoi_core::{Entrant, Match, Reference, Tally};

use crate::error::{ContestError, Result};
use crate::season::{self, Owner};
use crate::{Contest, Group, Quotas, Submission, names, opponents, versions};

/// Each is played from every seat.
pub const DEALS: u32 = 5;
/// Against a group's own version, play stops as soon as the test has an answer.
pub const MOST_DUEL_DEALS: u32 = season::OPENINGS;

#[derive(Clone, Debug)]
pub struct Challenge {
    pub id: u64,
    pub tournament: u64,
    /// The challenger is its first entrant.
    pub row: Match,
    /// In the same order.
    pub names: [String; 2],
    pub group: u64,
    /// The group or the boss that is challenged.
    pub opponent: Option<u64>,
    pub asked_at: Timestamp,
    pub ending: Option<ChallengeEnding>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ChallengeEnding {
    /// The challenger's.
    pub tally: Tally,
    pub sentence: Message,
    /// For a duel.
    pub verdict: Option<DuelVerdict>,
    /// The server stopped it, which is no forfeit.
    pub is_stopped: bool,
    /// Why the referee or the server could not play it.
    pub trouble: Option<Message>,
}

/// What a group may name as its opponent.
#[derive(Debug)]
pub enum Opponent<'a> {
    OwnVersion(u32),
    Reference(Reference),
    /// A group or a boss.
    Other(&'a Group),
}

impl Challenge {
    /// Whether it is between two versions of one group.
    pub fn is_duel(&self) -> bool {
        self.opponent == Some(self.group)
    }
}

impl<'a> Opponent<'a> {
    /// `others` are the contest's groups and bosses. `group:NAME` is for a name that reads as a version.
    pub fn parse(text: &str, contest: &Contest, own: &Group, others: &'a [Group]) -> Result<Self> {
        let text = text.trim();
        if let Some(version) = text.strip_prefix(['v', 'V']).and_then(|digits| digits.parse().ok())
        {
            return Ok(Self::OwnVersion(version));
        }
        let named = |name: &str| {
            others
                .iter()
                .find(|one| names::likeness(&one.name) == names::likeness(&names::tidy(name)))
        };
        match text.strip_prefix("group:").and_then(named).or_else(|| named(text)) {
            Some(other) if other.id == own.id => {
                Err(ContestError::invalid(message!("challenge-own-group")))
            }
            Some(other) if other.boss.is_none() && !contest.terms.plain.group_challenges => {
                Err(ContestError::forbidden(message!("no-group-challenges")))
            }
            Some(other) => Ok(Self::Other(other)),
            None if text.starts_with(Reference::PREFIX) => {
                let game = contest.terms.rules().map_err(|why| ContestError::conflict(why.0))?;
                opponents::parse(text, game).map(Self::Reference)
            }
            None => Err(ContestError::missing(message!("nobody-to-challenge", name = text))),
        }
    }

    /// `versions` are those of the group that it belongs to.
    pub fn entrant(
        &self,
        own: &Group,
        challenger: &Submission,
        versions: &[Submission],
    ) -> Result<(Entrant, Owner)> {
        match *self {
            Self::Reference(reference) => Ok((Entrant::reference(reference), Owner::default())),
            Self::OwnVersion(version) if version == challenger.version => {
                Err(ContestError::invalid(message!("challenge-same-version", version = version)))
            }
            Self::OwnVersion(version) => (versions::accepted(version, versions)
                .map(|one| season::entrant_of(own, one)))
            .ok_or_else(|| {
                ContestError::conflict(message!("version-cannot-play", version = version))
            }),
            Self::Other(other) => season::playing(other, versions).ok_or_else(|| {
                ContestError::conflict(message!("opponent-has-no-bot", name = other.name))
            }),
        }
    }
}

/// How many more the group may ask for now. `all` may hold those that it received too.
pub fn left(group: u64, all: &[Challenge], quotas: Quotas, now: Timestamp) -> u32 {
    let counts = |one: &&Challenge| {
        let is_hosts_fault = one.ending.as_ref().is_some_and(|ending| ending.trouble.is_some());
        one.group == group && one.asked_at > now - Duration::from_hours(24) && !is_hosts_fault
    };
    quotas.challenges.saturating_sub(all.iter().filter(counts).count() as u32)
}

pub fn require_within_quotas(
    group: u64,
    all: &[Challenge],
    quotas: Quotas,
    now: Timestamp,
) -> Result<()> {
    if left(group, all, quotas, now) == 0 {
        Err(ContestError::over_quota(message!("too-many-challenges", limit = quotas.challenges)))
    } else if all.iter().filter(|one| one.group == group && one.ending.is_none()).count()
        >= Quotas::WAITING
    {
        Err(ContestError::over_quota(message!(
            "too-many-unplayed-challenges",
            limit = Quotas::WAITING
        )))
    } else {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::boss::Boss;
    use crate::examples::{QUOTAS, at, code, contest, group, versions};

    #[test]
    fn an_opponent_is_a_version_a_reference_a_boss_or_a_group_that_may_be_challenged() {
        let boss = Group {
            boss: Some(Boss { order: Some(0), reference: Some(Reference::Greedy) }),
            ..group(3)
        };
        let others = [group(1), group(2), boss, Group { name: "v9".to_owned(), ..group(4) }];
        let all = versions("rxr");
        let mut contest = contest(None);
        let name = |contest: &Contest, text| {
            let entrant = Opponent::parse(text, contest, &others[0], &others)
                .and_then(|one| one.entrant(&others[0], &all[2], &all));
            entrant.map_or_else(|error| error.code().to_owned(), |(entrant, _)| entrant.name)
        };
        for (text, expected) in [
            ("V1", "g1 v1"),
            ("v2", "version-cannot-play"),
            ("v3", "challenge-same-version"),
            ("g1", "challenge-own-group"),
            (" G 2", "g2 v3"),
            ("g3", "g3"),
            ("group:v9", "v9 v3"),
            ("ref:random", "ref:random"),
            ("ref:alphabeta:20", "bad-opponent"),
            ("g7", "nobody-to-challenge"),
        ] {
            assert_eq!(name(&contest, text), expected);
        }
        contest.terms.plain.group_challenges = false;
        assert_eq!(
            ["g2", "g3", "v1"].map(|text| name(&contest, text)),
            ["no-group-challenges", "g3", "g1 v1"]
        );
    }

    #[test]
    fn the_limit_counts_a_groups_own_challenges_of_the_last_day() {
        let row = Match::numbered(vec![vec![0, 1]], 10, 1).remove(0);
        let one = Challenge {
            id: 1,
            tournament: 1,
            row,
            names: Default::default(),
            group: 1,
            opponent: Some(2),
            asked_at: at(1),
            ending: None,
        };
        let ask = |group, count, hour| {
            code(require_within_quotas(group, &vec![one.clone(); count], QUOTAS, at(hour)))
        };
        assert_eq!([ask(1, 2, 2), ask(2, 4, 2)], ["ok"; 2]);
        assert_eq!(
            [ask(1, 4, 24), ask(1, 4, 25)],
            ["too-many-challenges", "too-many-unplayed-challenges"]
        );
        let failed = ChallengeEnding {
            tally: Tally::default(),
            sentence: message!("challenge-failed"),
            verdict: None,
            is_stopped: true,
            trouble: Some(message!("challenge-failed")),
        };
        let all = [Challenge { ending: Some(failed), ..one }];
        assert_eq!(left(1, &all, QUOTAS, at(2)), QUOTAS.challenges);
    }
}
