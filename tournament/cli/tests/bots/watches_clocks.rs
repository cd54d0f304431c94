//! Lets every clock, and a hash map's order, decide its move.

use std::collections::HashSet;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use tournoi_bot::awale::{Board, Pit};
use tournoi_bot::{Rules, Seat};

fn ia(board: Board, _player: Seat) -> Pit {
    let (start, before) = (Instant::now(), tournoi_bot::time_left());
    std::thread::sleep(Duration::from_millis(20));
    let spent = [start.elapsed(), before - tournoi_bot::time_left()];
    assert!(spent.iter().all(|time| time.as_millis() == 20), "{spent:?}");

    let mut rounds = 0;
    while start.elapsed() < Duration::from_millis(21) {
        rounds += 1;
    }
    let date = SystemTime::now().duration_since(UNIX_EPOCH).unwrap();
    let pits: HashSet<Pit> = board.legal_moves().collect();
    let index = (rounds + date.as_nanos()) % pits.len() as u128;
    pits.into_iter().nth(index as usize).unwrap()
}

tournoi_bot::bot!(ia);
