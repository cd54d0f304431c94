//! The organiser's opponents, which groups beat one after the other.

use serde::{Deserialize, Serialize};
use tournoi_base::message;
use tournoi_core::{Reference, Tally};

use crate::error::{ContestError, Result};
use crate::membership::parse_name;
use crate::{Group, names};

pub const MAX_BOSSES: usize = 10;
/// Each is played from every seat. Their openings are the same for every group.
pub const DEALS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Boss {
    /// It orders the ladder. `None` once the boss is taken off it.
    pub order: Option<usize>,
    /// If `None`, its hand-in plays.
    pub reference: Option<Reference>,
}

/// One version's one try against a boss.
#[derive(Clone, Copy, Debug)]
pub struct BossMatch {
    pub group: u64,
    pub version: u32,
    pub boss: u64,
    /// The group's, once it is over.
    pub tally: Option<Tally>,
}

/// A contest's bosses, the easiest first.
#[derive(Clone, Default)]
pub struct Ladder(pub Vec<Group>);

impl BossMatch {
    pub fn is_won(&self) -> bool {
        self.tally.is_some_and(|tally| tally.wins > tally.losses)
    }
}

impl Ladder {
    /// A boss's place, from 1.
    pub fn level_of(&self, boss: u64) -> Option<usize> {
        self.0.iter().position(|one| one.id == boss).map(|index| index + 1)
    }

    /// The place of the best boss that any version of the group has beaten, or 0.
    pub fn level_reached(&self, group: u64, matches: &[BossMatch]) -> usize {
        let won = matches.iter().filter(|one| one.group == group && one.is_won());
        won.filter_map(|one| self.level_of(one.boss)).max().unwrap_or(0)
    }

    pub fn best_beaten(&self, group: u64, matches: &[BossMatch]) -> Option<&Group> {
        self.0.get(self.level_reached(group, matches).checked_sub(1)?)
    }

    pub fn next_for(&self, group: u64, matches: &[BossMatch]) -> Option<&Group> {
        self.0.get(self.level_reached(group, matches))
    }

    /// The version's latest try against the group's next boss.
    pub fn latest_try<'a>(
        &self,
        group: u64,
        version: u32,
        matches: &'a [BossMatch],
    ) -> Option<&'a BossMatch> {
        let boss = self.next_for(group, matches)?.id;
        matches.iter().rfind(|one| (one.group, one.version, one.boss) == (group, version, boss))
    }

    /// The name of a new boss, and its index in the ladder. With no `level`, it is the hardest.
    pub fn admit(
        &self,
        name: &str,
        level: Option<usize>,
        groups: &[Group],
    ) -> Result<(String, usize)> {
        let name = parse_name(name)?;
        let index = level.map_or(self.0.len(), |level| level.wrapping_sub(1));
        if groups
            .iter()
            .chain(&self.0)
            .any(|one| names::likeness(&one.name) == names::likeness(&name))
        {
            Err(ContestError::conflict(message!("boss-name-is-taken", name = name)))
        } else if self.0.len() >= MAX_BOSSES {
            Err(ContestError::conflict(message!("too-many-bosses", limit = MAX_BOSSES)))
        } else if index > self.0.len() {
            Err(ContestError::invalid(message!("bad-boss-level", limit = self.0.len() + 1)))
        } else {
            Ok((name, index))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::examples::{code, group};

    #[test]
    fn a_group_keeps_the_best_boss_that_any_version_has_beaten() {
        let ladder = Ladder([7, 8, 9].map(group).to_vec());
        let played = |version, boss, wins, losses| BossMatch {
            group: 1,
            version,
            boss,
            tally: Some(Tally { wins, losses, ..Tally::default() }),
        };
        let matches = [
            played(1, 7, 6, 4),
            played(1, 8, 5, 5),
            played(2, 8, 1, 0),
            played(3, 9, 4, 6),
            played(3, 6, 9, 1),
        ];
        assert_eq!([1, 2, 5].map(|count| ladder.level_reached(1, &matches[..count])), [1, 1, 2]);
        assert_eq!([1, 2].map(|group| ladder.next_for(group, &matches).unwrap().id), [9, 7]);
        assert_eq!(
            [3, 4].map(|version| ladder.latest_try(1, version, &matches).is_some()),
            [true, false]
        );
    }

    #[test]
    fn a_new_boss_needs_a_name_of_its_own_and_a_place_that_exists() {
        let admit = |name, level| code(Ladder(vec![group(7)]).admit(name, level, &[group(1)]));
        assert_eq!([admit("G1", None), admit("g 7", None)], ["boss-name-is-taken"; 2]);
        assert_eq!(
            [0, 1, 2, 3].map(|level| admit("new", Some(level))),
            ["bad-boss-level", "ok", "ok", "bad-boss-level"]
        );
    }
}
