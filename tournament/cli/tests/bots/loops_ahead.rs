//! Plays well, then loops once it has more than half the seeds.

use tournoi_bot::Seat;
use tournoi_bot::awale::{Board, Pit};

fn ia(board: Board, player: Seat) -> Pit {
    while std::hint::black_box(board.store(player) > 24) {}
    tournoi_bot::search::alpha_beta(&board, 4).best.unwrap()
}

tournoi_bot::bot!(ia);
