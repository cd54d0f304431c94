//! Rules, notation, drawing and search for tournoi's games.
//!
//! The referee and the Rust bots share this crate, so it does no I/O and has no dependencies:
//! a bot builds offline, in seconds.

pub mod awale;
#[cfg(feature = "catan")]
pub mod catan;
mod grid;
pub mod hexapawn;
pub mod othello;
mod random;
mod reason;
mod rules;
pub mod search;
mod seat;
pub mod svg;

pub use random::Random;
pub use reason::Reason;
pub use rules::{BoardError, Outcome, Rules, Seen, list_items, parse_view};
pub use seat::Seat;
