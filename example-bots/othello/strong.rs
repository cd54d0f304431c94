//! Values corners and mobility, deepens until its time is nearly up, and plays endings exactly.

use std::time::Duration;

use tournoi_bot::othello::{Board, Move};
use tournoi_bot::{Rules, Seat, time_left};

const INFINITY: i32 = 1 << 20;
/// One disc of a final score, which outweighs any estimate.
const DISC: i32 = 1 << 12;
/// With this many empty squares, it tries for the exact score after a short search.
const ENDING: u32 = 20;
/// Sorting moves costs more than it saves near the leaves.
const SORTED_FROM_DEPTH: u32 = 3;
const NODES_BETWEEN_CLOCK_READS: u64 = 256;
/// Passes take depth too.
const TO_THE_END: u32 = 128;

const CORNERS: u64 = 0x8100_0000_0000_0081;
const EDGES: u64 = 0xff81_8181_8181_81ff;
const NOT_A: u64 = 0xfefe_fefe_fefe_fefe;
const NOT_H: u64 = 0x7f7f_7f7f_7f7f_7f7f;

fn ia(board: Board, _player: Seat) -> Move {
    let (time, empties) = (time_left(), board.empties().count_ones());
    let mut moves: Vec<Move> = board.legal_moves().collect();
    let is_ending = empties <= ENDING;
    let mut search =
        Search { stop_at: Some(if is_ending { time * 3 / 5 } else { time / 8 }), nodes: 0 };
    for depth in 1..empties.saturating_sub(8).max(2) {
        if moves.len() == 1 || search.improve(board, &mut moves, depth).is_none() {
            break;
        }
    }
    if is_ending && moves.len() > 1 {
        search.stop_at = Some(time / 8);
        // An unfinished pass may still have found a better move than the first.
        let _ = search.improve(board, &mut moves, TO_THE_END);
    }
    moves[0]
}

struct Search {
    /// The time left at which to give up.
    stop_at: Option<Duration>,
    nodes: u64,
}

impl Search {
    /// Brings the best move to the front, and gives its value, or `None` if time ran out.
    fn improve(&mut self, board: Board, moves: &mut [Move], depth: u32) -> Option<i32> {
        let mut alpha = -INFINITY;
        for index in 0..moves.len() {
            let value =
                self.reply(board.after(moves[index]), depth, alpha, INFINITY, index == 0)?;
            if value > alpha {
                alpha = value;
                moves[..=index].rotate_right(1);
            }
        }
        Some(alpha)
    }

    /// The value of a move. Most are worse than the first, and a narrow window proves that quickly.
    fn reply(
        &mut self,
        after: Board,
        depth: u32,
        alpha: i32,
        beta: i32,
        is_first: bool,
    ) -> Option<i32> {
        if !is_first {
            let bound = -self.value(after, depth - 1, -alpha - 1, -alpha)?;
            if bound <= alpha || bound >= beta {
                return Some(bound);
            }
        }
        Some(-self.value(after, depth - 1, -beta, -alpha)?)
    }

    fn value(&mut self, board: Board, depth: u32, mut alpha: i32, beta: i32) -> Option<i32> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_CLOCK_READS)
            && self.stop_at.is_some_and(|stop| time_left() <= stop)
        {
            return None;
        }
        if depth == 0 {
            return Some(estimate(board));
        }
        let (mut replies, mut count) = ([(0, Move::PASS); 64], 0);
        let sorts = depth.min(board.empties().count_ones().saturating_sub(2)) >= SORTED_FROM_DEPTH;
        for chosen in board.legal_moves() {
            replies[count] = (if sorts { freedom(board.after(chosen)) } else { 0 }, chosen);
            count += 1;
        }
        if count == 0 {
            return Some(final_value(board));
        } else if sorts {
            replies[..count].sort_unstable();
        }
        let mut best = -INFINITY;
        for (index, &(_, chosen)) in replies[..count].iter().enumerate() {
            best = best.max(self.reply(board.after(chosen), depth, alpha, beta, index == 0)?);
            alpha = alpha.max(best);
            if alpha >= beta {
                break;
            }
        }
        Some(best)
    }
}

/// The moves that leave the opponent least of it are the likeliest to be best.
fn freedom(board: Board) -> i32 {
    let playable = board.playable(board.to_move());
    let lost_corners = board.discs(board.to_move().opponent()) & CORNERS;
    (playable.count_ones() + 2 * (playable & CORNERS).count_ones()) as i32
        - 2 * lost_corners.count_ones() as i32
}

/// Empty squares count for the winner.
fn final_value(board: Board) -> i32 {
    let lead = board.lead(board.to_move());
    DISC * (lead + lead.signum() * board.empties().count_ones() as i32)
}

fn estimate(board: Board) -> i32 {
    let (seat, empties) = (board.to_move(), board.empties());
    let playable = [seat, seat.opponent()].map(|seat| board.playable(seat));
    if playable == [0, 0] {
        return final_value(board);
    }
    // A disc beside an empty corner gives it away, and one beside any empty square opens moves.
    let (risky, frontier) = (around(empties & CORNERS), around(empties));
    let worth = |discs: u64, playable: u64| {
        let count = |squares: u64| (discs & squares).count_ones() as i32;
        60 * count(CORNERS) + 14 * count(anchored(discs))
            - 40 * count(risky & !EDGES)
            - 10 * count(risky & EDGES)
            - 5 * count(frontier)
            + 9 * playable.count_ones() as i32
            + 20 * (playable & CORNERS).count_ones() as i32
    };
    worth(board.discs(seat), playable[0]) - worth(board.discs(seat.opponent()), playable[1])
}

fn around(squares: u64) -> u64 {
    let row = squares | (squares << 1 & NOT_A) | (squares >> 1 & NOT_H);
    row | row << 8 | row >> 8
}

/// Edge discs joined to a corner of their own colour, which can never turn over.
fn anchored(discs: u64) -> u64 {
    let (mut held, mut before) = (discs & CORNERS, 0);
    while held != before {
        before = held;
        held |= discs & EDGES & (held << 8 | held >> 8 | (held << 1 & NOT_A) | (held >> 1 & NOT_H));
    }
    held
}

tournoi_bot::bot!(ia);

#[cfg(test)]
mod tests {
    use tournoi_bot::Random;

    use super::*;

    fn solve(board: Board) -> (Move, i32) {
        let mut moves: Vec<Move> = board.legal_moves().collect();
        let value =
            Search { stop_at: None, nodes: 0 }.improve(board, &mut moves, TO_THE_END).unwrap();
        (moves[0], value / DISC)
    }

    fn by_brute_force(board: Board) -> i32 {
        let best = board.legal_moves().map(|chosen| -by_brute_force(board.after(chosen))).max();
        best.unwrap_or_else(|| {
            let score = board.outcome().unwrap().score;
            (score[0] - score[1]) * if board.to_move() == Seat::First { 1 } else { -1 }
        })
    }

    #[test]
    fn plays_random_endings_as_well_as_brute_force() {
        let mut random = Random::new(1);
        for _ in 0..30 {
            let mut board = Board::start(0);
            while board.empties().count_ones() > 8 {
                board.play(random.pick(board.legal_moves()).unwrap());
            }
            let chosen = tournoi_bot::with_move_time(Duration::from_secs(3600), || {
                ia(board, board.to_move())
            });
            assert_eq!(
                [solve(board).1, -by_brute_force(board.after(chosen))],
                [by_brute_force(board); 2]
            );
        }
    }

    #[test]
    #[ignore = "needs third-party data, in TOURNOI_REFERENCE_DATA"]
    fn finds_the_exact_score_of_the_ffo_endgames() {
        let folder = std::env::var("TOURNOI_REFERENCE_DATA").unwrap();
        let positions = std::fs::read_to_string(format!("{folder}/othello-endgames.obf")).unwrap();
        for line in positions.lines() {
            let cells: Vec<i32> =
                line[..64].chars().map(|mark| "-XO".find(mark).unwrap() as i32).collect();
            let seat = if &line[65..66] == "X" { Seat::First } else { Seat::Second };
            let (chosen, score) = solve(Board::from_view(&cells, seat).unwrap());
            let best: i32 = line.split([':', ';']).nth(2).unwrap().parse().unwrap();
            assert_eq!(score, best, "{line}");
            assert!(
                line.contains(&format!("{}:{best:+};", chosen.to_string().to_uppercase())),
                "{line}"
            );
        }
        assert_eq!(positions.lines().count(), 19);
    }
}
