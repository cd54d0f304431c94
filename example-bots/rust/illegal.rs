//! Forfeits by `illegal-move`: it plays pit 3 without looking whether it is empty.

use tournoi_bot::Seat;
use tournoi_bot::awale::Board;

fn ia(_board: Board, _player: Seat) -> i32 {
    3
}

tournoi_bot::bot!(ia);
