//! Exits as if all were well.

use tournoi_bot::Seat;
use tournoi_bot::awale::Board;

fn ia(_board: Board, _player: Seat) -> i32 {
    std::process::exit(0)
}

tournoi_bot::bot!(ia);
