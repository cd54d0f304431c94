//! Plays games in the sandbox: one queue of games, one check, and one table for a person.

mod arena;
pub mod assessment;
mod audit;
pub mod check;
mod duel;
mod error;
mod loader;
mod machine;
mod meter;
mod persistent;
pub mod plugin;
mod pool;
mod priority;
mod profile;
mod python;
pub mod queue;
mod sandboxed;
pub mod survey;
pub mod table;
mod timed;
mod tournament;
pub mod verify;

pub use arena::Arena;
pub use duel::duel;
pub use error::RunError;

pub use machine::{Machine, Warm};
pub use priority::Priority;
pub use tournament::play_remaining;
