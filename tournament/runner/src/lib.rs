//! Takes hand-ins, and plays their games in the sandbox on every core.

mod arena;
pub mod assessment;
pub mod check;
mod duel;
mod error;
pub mod intake;
mod lasting;
mod loader;
mod machine;
pub mod plugin;
mod pool;
mod priority;
pub mod python;
mod sandboxed;
mod tournament;
pub mod verify;

pub use arena::Arena;
pub use duel::duel;
pub use error::RunError;
pub use lasting::{Lasting, Match};
pub use machine::{Machine, Warm};
pub use priority::Priority;
pub use tournament::{for_each_round, play_remaining};
