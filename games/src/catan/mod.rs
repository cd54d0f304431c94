//! Catan's base game, for 3 or 4 seats.
//!
//! A [`Table`] is what everyone sees, and a [`Hand`] is one seat's secret. A [`Game`] has the table,
//! every hand and the dice. A bot gets a [`View`]: the table and its own hand.
//!
//! ```
//! use tournoi_games::catan::{Game, Move, View};
//!
//! let mut game = Game::new(4, 7);
//! game.play("settlement:12".parse().unwrap());
//!
//! let view = View::from_board(&game.view(game.to_move()).to_board()).unwrap();
//! assert!(view.legal_moves().all(|legal| matches!(legal, Move::Road(_))));
//! ```

mod cards;
mod chance;
mod description;
mod game;
mod hex;
mod illegal;
mod layout;
mod legal;
mod map;
mod moves;
pub mod odds;
mod roads;
mod seat;
mod table;
mod text;
mod view;

#[cfg(test)]
mod tests;

pub use cards::{Card, Hand, Resource, Resources};
pub use chance::Luck;
pub use description::{DESCRIPTION, DESCRIPTION_IN_FRENCH};
pub use game::Game;
pub use hex::Hex;
pub use layout::{Harbour, Land, Layout};
pub use legal::Moves;
pub use map::{Edge, Node, Tile};
pub use moves::Move;
pub use seat::Seat;
pub use table::{Building, Phase, Player, Table};
pub use view::View;

/// The name used by `--game`.
pub const NAME: &str = "catan";
pub const MIN_SEATS: u8 = 3;
pub const MAX_SEATS: u8 = 4;
pub const POINTS_TO_WIN: u8 = 10;
/// The game ends after this many turns, whatever the points.
pub const MAX_TURNS: u16 = 1000;
/// On a 7, a seat with more resource cards than this discards half.
pub const SAFE_HAND: u8 = 7;
