use tournoi_bot::awale::{Board, Pit};
use tournoi_bot::{Rules, Seat};

/// Chooses the pit that leaves `player` furthest ahead. Make it better!
fn ia(board: Board, player: Seat) -> Pit {
    let lead = |&pit: &Pit| board.after(pit).lead(player);
    board.legal_moves().max_by_key(lead).expect("a bot is only asked when it can move")
}

tournoi_bot::bot!(ia);

#[test]
fn plays_the_only_legal_move() {
    // Paste a board from a forfeit log here to debug it.
    let board: Board = "0 1 2 3 4 5 6 10 0 0 7 0 0 0 10".parse().unwrap();
    assert_eq!(ia(board.with_turn(Seat::Second), Seat::Second).number(), 3);
}
