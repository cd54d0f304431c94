//! The built-in opponents. They run natively, outside the limits.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use tournoi_base::{Message, message};
use tournoi_games::Random;

use crate::learner::Learner;
use crate::{Game, GameError, Player, Stop, Turn, is_catan, mcts, settler};

const MAX_DEPTH: u32 = 20;
const MAX_PLAYOUTS: u32 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Reference {
    Random,
    /// The move with the best immediate lead.
    Greedy,
    Minimax(u32),
    AlphaBeta(u32),
    /// With this many playouts a move.
    Mcts(u32),
    Learner,
    /// It plays only Catan.
    Settler,
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub struct ReferenceError(String);

impl ReferenceError {
    pub fn message(&self) -> Message {
        let name = format!("{:?}", self.0);
        message!("no-such-opponent", name = name, depth = MAX_DEPTH, playouts = MAX_PLAYOUTS)
    }
}

impl Reference {
    pub const PREFIX: &str = "ref:";

    /// A search would see what the game hides.
    pub fn suits(self, game: &dyn Game) -> Result<(), GameError> {
        let opponent = self.to_string();
        Err(GameError(match self {
            Self::Random | Self::Learner => return Ok(()),
            Self::Settler if is_catan(game) => return Ok(()),
            Self::Settler => message!("settler-plays-only-catan", game = game.name()),
            _ if is_catan(game) => message!("opponent-cannot-play-catan", opponent = opponent),
            _ if game.hides() => {
                message!("opponent-sees-secrets", opponent = opponent, game = game.name())
            }
            _ => return Ok(()),
        }))
    }

    pub fn depth_and_pruning(self) -> Result<(u32, bool), GameError> {
        match self {
            Self::Greedy => Ok((1, false)),
            Self::Minimax(depth) => Ok((depth, false)),
            Self::AlphaBeta(depth) => Ok((depth, true)),
            _ => Err(GameError(message!("opponent-has-no-depth", opponent = self.to_string()))),
        }
    }

    /// Its name, inside a sentence.
    pub fn mention(self) -> Message {
        match self {
            Self::Random => message!("ref-random"),
            Self::Greedy => message!("ref-greedy"),
            Self::Learner => message!("ref-learner"),
            Self::Settler => message!("ref-settler"),
            Self::Minimax(depth) => message!("ref-minimax", depth = depth),
            Self::AlphaBeta(depth) => message!("ref-alphabeta", depth = depth),
            Self::Mcts(playouts) => message!("ref-mcts", count = playouts),
        }
    }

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
        let chosen = match self.reference {
            Reference::Random => Ok(turn.legal_moves[self.random.below(turn.legal_moves.len())]),
            Reference::Mcts(playouts) => mcts::choose(turn.position, playouts, &mut self.random),
            Reference::Settler => settler::choose(turn.board, turn.legal_moves)
                .map_err(|error| GameError(Message::Verbatim(error.0))),
            searcher => turn.position.search(searcher),
        };
        chosen.map_err(|error| Stop::Unplayed(error.into()))
    }

    fn has_read_seed(&self) -> bool {
        matches!(self.reference, Reference::Random | Reference::Mcts(_))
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
            ["ref", "settler"] => Some(Self::Settler),
            ["ref", "minimax", word] => depth(word).map(Self::Minimax),
            ["ref", "alphabeta", word] => depth(word).map(Self::AlphaBeta),
            ["ref", "mcts", word] => {
                word.parse().ok().filter(|count| (1..=MAX_PLAYOUTS).contains(count)).map(Self::Mcts)
            }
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
            Self::Mcts(playouts) => write!(f, "ref:mcts:{playouts}"),
            Self::Learner => write!(f, "ref:learner"),
            Self::Settler => write!(f, "ref:settler"),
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
