//! Takes hand-ins, and plays their games in the sandbox on every core.

mod arena;
pub mod check;
mod error;
pub mod intake;
mod pool;
mod sandboxed;
mod tournament;
pub mod verify;

pub use arena::{Arena, Machine};
pub use error::RunError;
pub use tournament::play_remaining;
