//! The order in which a knockout seeds its groups.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use tournoi_base::{Message, message};

use crate::error::{ContestError, Result};
use crate::{Contest, Edition, History};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Seeding {
    /// That of the roster, or of the command line.
    #[default]
    Order,
    League,
    /// The standings of the tournament that grades come from.
    Graded,
    Tournament(u64),
}

impl Seeding {
    pub const NAMES: [&str; 3] = ["order", "league", "graded"];

    /// The tournament whose standings it follows.
    pub fn source<'a>(self, contest: &Contest, history: &'a History) -> Option<&'a Edition> {
        let id = match self {
            Self::Order | Self::League => None,
            Self::Graded => contest.graded_in(history),
            Self::Tournament(id) => Some(id),
        };
        history.finished().find(|edition| Some(edition.tournament) == id)
    }

    pub(crate) fn require_source(self, contest: &Contest, history: &History) -> Result<()> {
        match self {
            Self::Order => Ok(()),
            Self::League if contest.terms.plain.league => Ok(()),
            Self::League => Err(ContestError::conflict(message!("league-is-off"))),
            _ if self.source(contest, history).is_some() => Ok(()),
            _ => Err(ContestError::conflict(message!("nothing-to-seed-from"))),
        }
    }

    /// Those that `ranking` lacks come last, in the order that they had.
    pub fn sort<T, K: PartialEq>(all: &mut [T], ranking: &[K], key: impl Fn(&T) -> K) {
        all.sort_by_cached_key(|one| {
            let key = key(one);
            ranking.iter().position(|ranked| *ranked == key).unwrap_or(usize::MAX)
        });
    }
}

impl FromStr for Seeding {
    type Err = Message;

    fn from_str(text: &str) -> std::result::Result<Self, Message> {
        let named = [Self::Order, Self::League, Self::Graded]
            .into_iter()
            .find(|one| one.to_string() == text);
        named.or(text.parse().ok().map(Self::Tournament)).ok_or_else(|| message!("bad-seeding"))
    }
}

impl fmt::Display for Seeding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Order => f.write_str("order"),
            Self::League => f.write_str("league"),
            Self::Graded => f.write_str("graded"),
            Self::Tournament(id) => id.fmt(f),
        }
    }
}

impl From<Seeding> for String {
    fn from(seeding: Seeding) -> Self {
        seeding.to_string()
    }
}

impl TryFrom<String> for Seeding {
    type Error = Message;

    fn try_from(text: String) -> std::result::Result<Self, Message> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::examples::{code, contest, history};

    #[test]
    fn seeds_come_only_from_a_finished_tournament_and_newcomers_go_last() {
        let ask = |text: &str| {
            code(text.parse::<Seeding>().unwrap().require_source(&contest(None), &history("f c")))
        };
        assert_eq!(
            ["order", "graded", "1", "2", "league"].map(ask),
            ["ok", "ok", "ok", "nothing-to-seed-from", "league-is-off"]
        );
        let mut groups = [5, 1, 4, 2];
        Seeding::sort(&mut groups, &[2, 9, 1], |&group| group);
        assert_eq!(groups, [2, 1, 5, 4]);
    }
}
