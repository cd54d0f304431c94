//! Plays any legal move.

use tournoi_bot::awale::{Board, Pit};
use tournoi_bot::{Rules, Seat};

fn ia(board: Board, _player: Seat) -> Pit {
    tournoi_bot::pick(board.legal_moves()).expect("a bot is only asked when it can move")
}

tournoi_bot::bot!(ia);
