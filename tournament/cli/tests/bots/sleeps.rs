//! Sleeps for an hour.

use tournoi_bot::Seat;
use tournoi_bot::awale::Board;

fn ia(_board: Board, _player: Seat) -> i32 {
    std::thread::sleep(std::time::Duration::from_secs(3600));
    1
}

tournoi_bot::bot!(ia);
