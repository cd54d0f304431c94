//! The referee, schedules, standings and statistics. Nothing here does I/O or knows about WebAssembly.

mod adapter;
pub mod awkward;
pub mod conformance;
mod forfeit;
mod game;
mod language;
mod learner;
pub mod lookahead;
mod mcts;
pub mod openings;
mod player;
mod probe;
pub mod python;
pub mod ratings;
mod record;
pub mod referee;
mod reference;
pub mod registry;
pub mod review;
mod schedule;
mod solver;
pub mod sprt;
mod standings;
pub mod swiss;
mod tournament;
pub mod transcript;

pub use forfeit::{Failure, Forfeit, Kind};
pub use game::{Ending, Game, GameError, Plugin, PluginFile, Position};
pub use language::Language;
pub use player::{GameOver, Player, Ply, Stop, Turn, Unplayed, Usage};
pub use probe::Effort;
pub use record::{GameRecord, Played, Verdict};
pub use reference::{Reference, ReferenceError};
pub use schedule::{Fixture, Pairing, Schedule};
pub use standings::{Matches, Standing, Tally, standings, standings_with_byes};
pub use tournament::{Bot, Entrant, Limits, MAX_SEED, Settings, Tournament};
