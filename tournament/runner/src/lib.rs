//! Takes hand-ins, and plays their games in the sandbox on every core.

mod agenda;
mod arena;
pub mod assessment;
pub mod audit;
pub mod check;
mod duel;
mod error;
pub mod intake;
mod lasting;
mod loader;
mod machine;
mod meter;
pub mod plugin;
mod pool;
mod priority;
pub mod profile;
pub mod python;
mod sandboxed;
mod timed;
mod tournament;
pub mod verify;

pub use arena::Arena;
pub use duel::duel;
pub use error::RunError;
pub use lasting::{Lasting, Match};
pub use machine::{Machine, Warm};
pub use priority::Priority;
pub use tournament::{for_each_round, play_remaining};
