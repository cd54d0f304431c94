//! Who meets whom. A format looks at the results so far, and gives the next matches.

mod gauntlet;
mod round_robin;
pub mod swiss;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::{Settings, Tallies};

/// The format that an organiser chose, with `--schedule`.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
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
    /// The entrants of each match that can be known now, in the seats of its first game. There is
    /// none once the tournament is over, or while results are awaited.
    fn next_matches(&self, so_far: SoFar<'_>) -> Vec<Vec<usize>>;

    /// In the whole tournament.
    fn match_count(&self, entrants: usize) -> u64;

    /// Who has sat out a round.
    fn byes(&self, _so_far: SoFar<'_>) -> Vec<usize> {
        Vec::new()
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

impl Pairing {
    pub const NAMES: &[&str] = Self::VARIANTS;

    /// `rounds` is for Swiss. It is cut down to what this many entrants allow.
    pub fn sized(self, rounds: Option<u32>, entrants: usize) -> Self {
        match self {
            Self::Swiss { .. } => Self::Swiss { rounds: swiss::rounds_for(rounds, entrants) },
            fixed => fixed,
        }
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn format(self) -> Box<dyn Format> {
        match self {
            Self::RoundRobin => Box::new(round_robin::RoundRobin),
            Self::Gauntlet => Box::new(gauntlet::Gauntlet),
            Self::Swiss { rounds } => Box::new(swiss::Swiss { rounds }),
        }
    }
}

/// The lower name starts, so that a match is the same in any format.
pub fn seated(names: &[&str], mut pair: [usize; 2]) -> Vec<usize> {
    pair.sort_by_key(|&entrant| names[entrant]);
    pair.to_vec()
}
