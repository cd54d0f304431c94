//! The built-in opponents. They run natively, outside the limits.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use tournoi_games::Random;

use crate::learner::Learner;
use crate::{Player, Stop, Turn};

const MAX_DEPTH: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Reference {
    Random,
    /// The move with the best immediate lead.
    Greedy,
    Minimax(u32),
    AlphaBeta(u32),
    Learner,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "there is no opponent {0:?}; use ref:random, ref:greedy, ref:learner, ref:minimax:DEPTH or \
     ref:alphabeta:DEPTH, with a depth from 1 to {MAX_DEPTH}"
)]
pub struct ReferenceError(String);

impl Reference {
    pub const PREFIX: &str = "ref:";

    /// A fresh player.
    pub fn player(self, seed: u64) -> Box<dyn Player> {
        match self {
            Self::Learner => Box::new(Learner::new(seed)),
            reference => Box::new(Opponent { reference, random: Random::new(seed) }),
        }
    }
}

struct Opponent {
    reference: Reference,
    random: Random,
}

impl Player for Opponent {
    fn choose(&mut self, turn: &Turn<'_>) -> Result<i32, Stop> {
        match self.reference {
            Reference::Random => Ok(turn.legal_moves[self.random.below(turn.legal_moves.len())]),
            searcher => {
                turn.position.search(searcher).map_err(|error| Stop::Unplayed(error.into()))
            }
        }
    }
}

impl FromStr for Reference {
    type Err = ReferenceError;

    fn from_str(text: &str) -> Result<Self, ReferenceError> {
        let depth = |word: &str| word.parse().ok().filter(|depth| (1..=MAX_DEPTH).contains(depth));
        match text.split(':').collect::<Vec<_>>()[..] {
            ["ref", "random"] => Some(Self::Random),
            ["ref", "greedy"] => Some(Self::Greedy),
            ["ref", "learner"] => Some(Self::Learner),
            ["ref", "minimax", word] => depth(word).map(Self::Minimax),
            ["ref", "alphabeta", word] => depth(word).map(Self::AlphaBeta),
            _ => None,
        }
        .ok_or_else(|| ReferenceError(text.to_owned()))
    }
}

impl fmt::Display for Reference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random => write!(f, "ref:random"),
            Self::Greedy => write!(f, "ref:greedy"),
            Self::Learner => write!(f, "ref:learner"),
            Self::Minimax(depth) => write!(f, "ref:minimax:{depth}"),
            Self::AlphaBeta(depth) => write!(f, "ref:alphabeta:{depth}"),
        }
    }
}

impl From<Reference> for String {
    fn from(reference: Reference) -> Self {
        reference.to_string()
    }
}

impl TryFrom<String> for Reference {
    type Error = ReferenceError;

    fn try_from(text: String) -> Result<Self, ReferenceError> {
        text.parse()
    }
}
