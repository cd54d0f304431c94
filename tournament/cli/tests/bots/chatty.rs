//! Prints 1 MB of invalid UTF-8 at each move. As player 2, it then panics with terminal escapes.

use std::io::Write;

use tournoi_bot::awale::{Board, Pit};
use tournoi_bot::{Rules, Seat};

fn ia(board: Board, player: Seat) -> Pit {
    println!("hello");
    std::io::stdout().write_all(&vec![0xff; 1 << 20]).unwrap();
    let enough = player == Seat::Second && tournoi_bot::history().len() > 4;
    assert!(!enough, "\x1b]0;title\x07\u{9b}2J goodbye");
    board.legal_moves().next().unwrap()
}

tournoi_bot::bot!(ia);
