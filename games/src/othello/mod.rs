//! Othello, on 8×8 and in three other sizes.
//!
//! ```
//! use tournoi_games::othello::{Board, Move};
//! use tournoi_games::{Rules, Seat};
//!
//! let f5: Move = "f5".parse().unwrap();
//! let board = Board::start(0).after(f5);
//! assert_eq!((board.count(Seat::First), board.count(Seat::Second)), (4, 1));
//! assert_eq!(board.owner(f5.square().unwrap()), Some(Seat::First));
//! ```

mod bits;
mod board;
mod moves;
mod picture;
mod text;

pub use bits::Bits;
pub use board::Othello;
pub use moves::Move;

/// The game `othello`.
pub type Board = Othello<u64, 8>;
/// The game `othello-4`.
pub type Board4 = Othello<u64, 4>;
/// The game `othello-6`.
pub type Board6 = Othello<u64, 6>;
/// The game `othello-10`.
pub type Board10 = Othello<u128, 10>;
