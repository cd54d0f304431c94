//! Searches one move deeper each time, until its time is nearly up.

use std::time::Duration;

use tournoi_bot::awale::{Board, Pit};
use tournoi_bot::{Rules, Seat, time_left};

const INFINITY: i32 = 1000;
/// Reading the clock costs time too.
const NODES_BETWEEN_CLOCK_READS: u64 = 512;

fn ia(board: Board, _player: Seat) -> Pit {
    let mut search = Search { stop_at: time_left() / 4, nodes: 0, met_horizon: true };
    let mut pits: Vec<Pit> = board.legal_moves().collect();
    let mut depth = 0;
    // Once every line reaches the end of the game, looking deeper changes nothing.
    while pits.len() > 1 && search.met_horizon {
        depth += 1;
        search.met_horizon = false;
        let Some(best) = search.best(board, &pits, depth) else { break };
        // Trying the best move first lets the next pass skip more.
        pits[..=best].rotate_right(1);
    }
    pits[0]
}

struct Search {
    stop_at: Duration,
    nodes: u64,
    met_horizon: bool,
}

impl Search {
    /// The index of the best of `pits`, or `None` if time ran out.
    fn best(&mut self, board: Board, pits: &[Pit], depth: u32) -> Option<usize> {
        let (mut best, mut alpha) = (0, -INFINITY);
        for (index, &pit) in pits.iter().enumerate() {
            let lead = -self.value(board.after(pit), depth - 1, -INFINITY, -alpha)?;
            if lead > alpha {
                (best, alpha) = (index, lead);
            }
        }
        Some(best)
    }

    /// Alpha-beta, as in `alphabeta.rs`, or `None` if time ran out.
    fn value(&mut self, board: Board, depth: u32, mut alpha: i32, beta: i32) -> Option<i32> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_CLOCK_READS) && time_left() <= self.stop_at {
            return None;
        }
        if depth == 0 || board.is_over() {
            self.met_horizon |= !board.is_over();
            return Some(board.lead(board.to_move()));
        }
        for pit in board.legal_moves() {
            alpha = alpha.max(-self.value(board.after(pit), depth - 1, -beta, -alpha)?);
            if alpha >= beta {
                break;
            }
        }
        Some(alpha)
    }
}

tournoi_bot::bot!(ia);

#[test]
fn solves_an_ending_and_stops() {
    let board: Board = "0 0 0 0 1 2 1 20 0 0 1 0 2 0 21".parse().unwrap();
    let pit = tournoi_bot::with_move_time(Duration::from_secs(3600), || ia(board, Seat::First));
    let exact = |board: &Board| tournoi_bot::search::alpha_beta(board, 60).value;
    assert_eq!(-exact(&board.after(pit)), exact(&board));
}
