//! The course's simplified Awalé.
//!
//! ```
//! use tournoi_games::awale::{Board, Pit};
//! use tournoi_games::{Rules, Seat};
//!
//! let pit = Pit::new(4).unwrap();
//! let board = Board::start(0).after(pit);
//! assert_eq!(board.seeds(Seat::First, pit), 0);
//! assert_eq!(board.store(Seat::First), 1);
//! assert_eq!(board.to_move(), Seat::Second);
//! ```

mod board;
mod picture;
mod pit;
mod text;

pub use board::Board;
pub use pit::Pit;
