//! Forfeits by `crash`: its table of notes forgets that a pit can hold more than six seeds.

use tournoi_bot::awale::{Board, Pit};
use tournoi_bot::{Rules, Seat};

const NOTES: [i32; 7] = [0, 6, 5, 4, 3, 2, 1];

fn note(seeds: i32) -> i32 {
    println!("a pit of {seeds} seeds");
    NOTES[seeds as usize]
}

fn ia(board: Board, player: Seat) -> Pit {
    board.legal_moves().max_by_key(|&pit| note(board.seeds(player, pit))).unwrap()
}

tournoi_bot::bot!(ia);
