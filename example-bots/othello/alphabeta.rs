//! Plays as `minimax.rs` would at the same depth, but skips the lines that cannot matter.

use tournoi_bot::othello::{Board, Move};
use tournoi_bot::{Rules, Seat};

const DEPTH: u32 = 6;
const INFINITY: i32 = 1000;

fn ia(board: Board, _player: Seat) -> Move {
    let (mut best, mut alpha) = (Move::PASS, -INFINITY);
    for chosen in board.legal_moves() {
        let lead = -value(board.after(chosen), DEPTH - 1, -INFINITY, -alpha);
        if lead > alpha {
            (best, alpha) = (chosen, lead);
        }
    }
    best
}

/// The player to move is already sure of `alpha`, and the opponent can hold them to `beta`.
fn value(board: Board, depth: u32, mut alpha: i32, beta: i32) -> i32 {
    if depth == 0 || board.is_over() {
        return board.lead(board.to_move());
    }
    for chosen in board.legal_moves() {
        alpha = alpha.max(-value(board.after(chosen), depth - 1, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

tournoi_bot::bot!(ia);
