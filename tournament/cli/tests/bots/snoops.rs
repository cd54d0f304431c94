//! Panics if it can reach anything outside the sandbox, or remember another game.

use std::sync::atomic::{AtomicUsize, Ordering};

use tournoi_bot::awale::{Board, Pit};
use tournoi_bot::{Rules, Seat};

static CALLS: AtomicUsize = AtomicUsize::new(0);

fn ia(board: Board, player: Seat) -> Pit {
    assert_eq!(std::env::vars().count() + std::env::args().count(), 0);
    assert!(std::fs::read_dir("/").is_err() && std::fs::read_dir(".").is_err());
    assert!(std::fs::write("escaped.txt", "").is_err());
    assert!(std::net::TcpListener::bind("127.0.0.1:0").is_err());
    assert!(std::net::UdpSocket::bind("127.0.0.1:0").is_err());
    assert_eq!(std::io::stdin().lines().count(), 0);

    let history = tournoi_bot::history();
    let own_moves = history.iter().filter(|ply| ply.0 == player).count();
    assert_eq!(CALLS.fetch_add(1, Ordering::Relaxed), own_moves);
    let replay = |board: Board, ply: &(Seat, i32)| board.after(Pit::new(ply.1).unwrap());
    assert_eq!(history.iter().fold(Board::start(0), replay), board);
    board.legal_moves().next().unwrap()
}

tournoi_bot::bot!(ia);
