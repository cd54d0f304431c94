//! Calls the host without end.

use tournoi_bot::Seat;
use tournoi_bot::awale::Board;

fn ia(_board: Board, _player: Seat) -> i32 {
    loop {
        tournoi_bot::history();
        let _ = std::fs::read("x");
        let _ = std::net::TcpListener::bind("127.0.0.1:0");
    }
}

tournoi_bot::bot!(ia);
