//! Fills memory without end.

use tournoi_bot::Seat;
use tournoi_bot::awale::Board;

fn ia(_board: Board, _player: Seat) -> i32 {
    loop {
        std::hint::black_box(vec![1_u8; 1 << 20].leak());
    }
}

tournoi_bot::bot!(ia);
