//! Recurses without end, and overflows within a few large frames.

use std::hint::black_box;

use tournoi_bot::Seat;
use tournoi_bot::awale::Board;

fn deeper(depth: i32) -> i32 {
    black_box([0_u8; 1 << 18]);
    if black_box(false) { depth } else { black_box(deeper(depth + 1)) }
}

fn ia(_board: Board, _player: Seat) -> i32 {
    deeper(0)
}

tournoi_bot::bot!(ia);
