//! The cheapest code there is: an empty endless loop.

use tournoi_bot::Seat;
use tournoi_bot::awale::Board;

fn ia(_board: Board, _player: Seat) -> i32 {
    loop {}
}

tournoi_bot::bot!(ia);
