//! Hexapawn: three pawns each, on three rows.
//!
//! ```
//! use tournoi_games::hexapawn::{Board, GardnerBoard};
//! use tournoi_games::{Rules, search};
//!
//! // With perfect play, a draw; or a loss for player 1 if being blocked loses.
//! assert_eq!(search::alpha_beta(&Board::start(0), 9).value, 0);
//! assert!(search::alpha_beta(&GardnerBoard::start(0), 9).value < 0);
//! ```

mod board;
mod moves;
mod picture;
mod text;

pub use board::Hexapawn;
pub use moves::Move;

/// The game `hexapawn`, which is drawn when the player to move is blocked.
pub type Board = Hexapawn<false>;
/// The game `hexapawn-gardner`, which that player loses.
pub type GardnerBoard = Hexapawn<true>;

const SIZE: usize = 3;
const SQUARES: usize = SIZE * SIZE;
