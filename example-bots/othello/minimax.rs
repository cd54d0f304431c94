//! Looks at every line of a few moves, and counts discs at the end of each.

use tournoi_bot::othello::{Board, Move};
use tournoi_bot::{Rules, Seat};

const DEPTH: u32 = 4;

fn ia(board: Board, _player: Seat) -> Move {
    // Among equal moves, `min_by_key` takes the first.
    let best = board.legal_moves().min_by_key(|&chosen| value(board.after(chosen), DEPTH - 1));
    best.expect("a bot is only asked when it can move")
}

/// The lead that the player to move can force. A pass is a move like any other.
fn value(board: Board, depth: u32) -> i32 {
    let lead = board.lead(board.to_move());
    if depth == 0 {
        return lead;
    }
    board.legal_moves().map(|chosen| -value(board.after(chosen), depth - 1)).max().unwrap_or(lead)
}

tournoi_bot::bot!(ia);
