use serde::{Deserialize, Serialize};
use tournoi_base::{Message, message};
use utoipa::ToSchema;

use crate::review::Prospect;
use crate::{Failure, Forfeit, GameError, Played, Position};

/// Whoever fills a seat: a sandboxed bot, a reference opponent or a person.
pub trait Player {
    /// Called before each game's first move.
    fn start(&mut self) -> Result<(), Stop> {
        Ok(())
    }

    /// The referee checks that the answer is legal.
    fn choose(&mut self, turn: &Turn<'_>) -> Result<i32, Stop>;

    /// Any seat has just forfeited. A bot is not told.
    fn see_forfeit(&mut self, _forfeit: &Forfeit) {}

    /// Tells it the result, and gives whether it is a bot that listens.
    fn game_over(&mut self, _end: &GameOver<'_>) -> Result<bool, Stop> {
        Ok(false)
    }

    /// While it repeats calls that it once finished in time, real time must not stop it.
    fn set_rehearsing(&mut self, _is_rehearsing: bool) {}

    /// What the latest call cost.
    fn usage(&self) -> Usage {
        Usage::default()
    }

    /// What the player has printed in this game.
    fn output(&self) -> String {
        String::new()
    }

    /// The same, move by move. Its first move has what it printed as it started.
    fn printed(&self) -> Vec<Printed> {
        Vec::new()
    }

    /// False only if it would surely have done the same with any other seed.
    fn has_read_seed(&self) -> bool {
        true
    }
}

/// What a bot printed as it chose one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Printed {
    /// The number of moves played before.
    pub ply: usize,
    pub text: String,
}

pub struct Turn<'a> {
    pub seat: u8,
    pub board: &'a [i32],
    pub legal_moves: &'a [i32],
    /// The moves that this seat has seen.
    pub history: &'a [Ply],
    /// With the secret ones, so that a person's game can be drawn. It is never shown to a bot.
    pub all_moves: &'a [Ply],
    /// For reference opponents. It is never shown to a bot.
    pub position: &'a dyn Position,
}

pub struct GameOver<'a> {
    pub seat: u8,
    pub history: &'a [Ply],
    /// With more than two seats, a draw is a shared first place.
    pub result: Prospect,
    /// Forfeits ended the game early.
    pub by_forfeit: bool,
}

impl<'a> GameOver<'a> {
    pub fn new(seat: u8, history: &'a [Ply], played: &Played) -> Self {
        let is_behind = |score: &Vec<i32>| played.places(score.len())[usize::from(seat) - 1] > 1;
        let result = match played.winner {
            Some(winner) if winner == seat => Prospect::Win,
            None if !played.score.as_ref().is_some_and(is_behind) => Prospect::Draw,
            _ => Prospect::Loss,
        };
        Self { seat, history, result, by_forfeit: played.score.is_none() }
    }
}

/// A move, and the seat that played it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    pub seat: u8,
    pub number: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Usage {
    pub fuel: u64,
    /// On the bot's own clock.
    pub time_ns: u64,
    /// The most that the bot has held so far.
    pub memory_bytes: u64,
}

/// Why a player gave no answer.
#[derive(Debug)]
pub enum Stop {
    /// Its own fault: it loses the game.
    Forfeit(Box<Failure>),
    /// Not its fault: the game does not count.
    Unplayed(Unplayed),
}

/// Why a game has no result. It can be played again.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum Unplayed {
    Interrupted,
    Game(GameError),
    Host(Message),
}

impl Unplayed {
    pub fn message(&self) -> Message {
        match self {
            Self::Interrupted => message!("interrupted"),
            Self::Game(GameError(why)) | Self::Host(why) => why.clone(),
        }
    }
}

impl From<GameError> for Unplayed {
    fn from(error: GameError) -> Self {
        Self::Game(error)
    }
}
