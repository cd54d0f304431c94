//! Forfeits by `memory`: it sets aside a large table for every move, and keeps them all.

use std::sync::Mutex;

use tournoi_bot::awale::{Board, Pit};
use tournoi_bot::{Rules, Seat};

const TABLE_BYTES: usize = 100 << 20;

static TABLES: Mutex<Vec<Vec<u8>>> = Mutex::new(Vec::new());

fn ia(board: Board, _player: Seat) -> Pit {
    let mut tables = TABLES.lock().unwrap();
    println!("making table {}", tables.len() + 1);
    tables.push(Vec::with_capacity(TABLE_BYTES));
    board.legal_moves().next().unwrap()
}

tournoi_bot::bot!(ia);
