//! Stores as many seeds as it can now, with no thought for the reply.

use tournoi_bot::awale::{Board, Pit};
use tournoi_bot::{Rules, Seat};

fn ia(board: Board, player: Seat) -> Pit {
    let stored = |&pit: &Pit| board.after(pit).store(player);
    board.legal_moves().max_by_key(stored).expect("a bot is only asked when it can move")
}

tournoi_bot::bot!(ia);

#[test]
fn takes_a_capture() {
    let board: Board = "0 1 0 0 4 4 4 5 4 4 4 4 9 0 5".parse().unwrap();
    assert_eq!(ia(board, Seat::First).number(), 1);
}
