//! Who meets whom. A format looks at the results so far, and gives the next matches.

mod gauntlet;
pub mod knockout;
mod open;
mod round_robin;
pub mod swiss;
pub mod tables;

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, ParseError};

use tournoi_base::message;

use crate::{GameError, PlannedMatch, Settings, Standing, Tallies, standings_with_byes};
use knockout::{Bracket, Knockout};

/// A format, as it is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Pairing {
    #[default]
    RoundRobin,
    /// The first entrant against each of the others.
    Gauntlet,
    Swiss {
        rounds: u32,
    },
    Knockout(Knockout),
    /// A server adds entrants and matches as hand-ins come.
    League,
    /// A server adds them as groups ask.
    Challenges,
}

/// What a format may go by.
#[derive(Clone, Copy)]
pub struct SoFar<'a> {
    /// One for each entrant.
    pub names: &'a [&'a str],
    pub settings: &'a Settings,
    /// How many matches it has given already.
    pub matches: usize,
    pub tallies: &'a Tallies,
}

pub trait Format {
    /// The matches that can be known now. There is none once the tournament is over, or while
    /// results are awaited.
    fn next_matches(&self, so_far: SoFar<'_>) -> Vec<PlannedMatch>;

    /// In the whole tournament, with no tie-break.
    fn match_count(&self, entrants: usize) -> u64;

    /// The pairs of each round that can be known now.
    fn rounds(&self, so_far: SoFar<'_>) -> Vec<Vec<[usize; 2]>>;

    /// The games that results have added to those of [`Format::match_count`].
    fn extra_games(&self, _so_far: SoFar<'_>) -> u64 {
        0
    }

    /// Who has sat out a round, if that earns points.
    fn byes(&self, _so_far: SoFar<'_>) -> Vec<usize> {
        Vec::new()
    }

    fn standings(&self, so_far: SoFar<'_>, byes: &[usize]) -> Vec<Standing> {
        standings_with_byes(so_far.names, so_far.tallies, byes, so_far.settings.games_per_pair)
    }

    fn bracket(&self, _so_far: SoFar<'_>) -> Option<Bracket> {
        None
    }

    /// Whether its matches depend on results, so that no game can be changed alone.
    fn follows_results(&self) -> bool {
        false
    }

    /// `one` is the lower of the two entrants.
    fn may_pair(&self, _one: usize, _other: usize) -> bool {
        true
    }
}

impl SoFar<'_> {
    /// A match of the usual length.
    fn plan(&self, pair: [usize; 2]) -> PlannedMatch {
        PlannedMatch {
            entrants: seated(self.names, pair),
            numbers: 0..self.settings.games_per_pair,
        }
    }
}

impl Pairing {
    /// Those that an organiser may choose, with `--schedule`.
    const CHOICES: [Self; 4] = [
        Self::RoundRobin,
        Self::Gauntlet,
        Self::Swiss { rounds: 0 },
        Self::Knockout(Knockout::USUAL),
    ];

    pub fn names() -> [&'static str; 4] {
        Self::CHOICES.map(Self::name)
    }

    /// Gives a format its options. `rounds` is for Swiss, and is cut down to what this many
    /// entrants allow.
    pub fn sized(self, rounds: Option<u32>, knockout: Knockout, entrants: usize) -> Self {
        match self {
            Self::Swiss { .. } => Self::Swiss { rounds: swiss::rounds_for(rounds, entrants) },
            Self::Knockout(_) => Self::Knockout(knockout),
            fixed => fixed,
        }
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_knockout(self) -> bool {
        matches!(self, Self::Knockout(_))
    }

    /// Whether it has no end, and no list of matches of its own.
    pub fn is_open(self) -> bool {
        matches!(self, Self::League | Self::Challenges)
    }

    /// The other schedules go by who wins a match of two.
    pub fn suits(self, seats: u8) -> Result<(), GameError> {
        if seats > 2 && self != Self::RoundRobin && !self.is_open() {
            return Err(GameError(message!(
                "schedule-needs-two-seats",
                schedule = self.name(),
                seats = seats
            )));
        }
        Ok(())
    }

    /// For two seats. [`Settings::format`] is for any number.
    pub fn format(self) -> Box<dyn Format> {
        match self {
            Self::RoundRobin => Box::new(round_robin::RoundRobin),
            Self::Gauntlet => Box::new(gauntlet::Gauntlet),
            Self::Swiss { rounds } => Box::new(swiss::Swiss { rounds }),
            Self::Knockout(knockout) => Box::new(knockout),
            Self::League | Self::Challenges => Box::new(open::Open),
        }
    }
}

impl FromStr for Pairing {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        Self::CHOICES.into_iter().find(|one| one.name() == name).ok_or(ParseError::VariantNotFound)
    }
}

/// The lower name starts, so that a match is the same in any format.
pub fn seated(names: &[&str], mut pair: [usize; 2]) -> Vec<usize> {
    pair.sort_by_key(|&entrant| names[entrant]);
    pair.to_vec()
}
