//! Looks a fixed number of moves ahead, and skips the lines that cannot matter.

use tournoi_bot::awale::{Board, Pit};
use tournoi_bot::{Rules, Seat};

const DEPTH: u32 = 9;
const INFINITY: i32 = 1000;

pub fn ia(board: Board, _player: Seat) -> Pit {
    let (mut best, mut alpha) = (None, -INFINITY);
    for pit in board.legal_moves() {
        let lead = -value(board.after(pit), DEPTH - 1, -INFINITY, -alpha);
        if lead > alpha {
            (best, alpha) = (Some(pit), lead);
        }
    }
    best.expect("a bot is only asked when it can move")
}

/// The lead that the player to move can force. They are sure of `alpha` by another line, and
/// their opponent can avoid anything from `beta` up.
fn value(board: Board, depth: u32, mut alpha: i32, beta: i32) -> i32 {
    if depth == 0 || board.is_over() {
        return board.lead(board.to_move());
    }
    for pit in board.legal_moves() {
        alpha = alpha.max(-value(board.after(pit), depth - 1, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

tournoi_bot::bot!(ia);
