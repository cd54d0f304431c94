//! Forfeits by `timeout`: it draws pits until one holds exactly four seeds, and one day none does.

use tournoi_bot::awale::{Board, Pit};
use tournoi_bot::{Rules, Seat};

fn ia(board: Board, player: Seat) -> Pit {
    println!("looking for a pit of four seeds");
    loop {
        let pit = tournoi_bot::pick(board.legal_moves()).unwrap();
        if board.seeds(player, pit) == 4 {
            return pit;
        }
    }
}

tournoi_bot::bot!(ia);
