//! Searches for games whose positions cannot be held as values, as a plugin's cannot.

use tournoi_games::search::Found;

use crate::{Ending, GameError};

/// A plugin's game may be endless, and the stack is not.
const MAX_SOLVING_DEPTH: u32 = 300;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// The moves ascend, and there is at least one.
    Turn {
        seat: u8,
        legal_moves: Vec<i32>,
    },
    Over(Ending),
}

/// A position that moves are tried on, and taken back from.
pub trait Lookahead {
    /// Sets the position aside, and goes on with a copy whose dice come from `seed`.
    fn branch(&mut self, seed: u64) -> Result<(), GameError>;

    /// Returns to the position that was last set aside.
    fn back(&mut self) -> Result<(), GameError>;

    /// The move must be legal.
    fn play(&mut self, number: i32) -> Result<Status, GameError>;

    fn view(&mut self, seat: u8) -> Result<Vec<i32>, GameError>;

    fn lead(&mut self, seat: u8) -> Result<i32, GameError>;
}

impl Status {
    pub fn legal_moves(&self) -> &[i32] {
        match self {
            Self::Turn { legal_moves, .. } => legal_moves,
            Self::Over(_) => &[],
        }
    }
}

/// Counts the lines of `depth` moves. A game that ends sooner is one line.
pub fn perft(ahead: &mut dyn Lookahead, status: &Status, depth: u32) -> Result<u64, GameError> {
    if depth <= 1 {
        return Ok(if depth == 0 { 1 } else { status.legal_moves().len().max(1) as u64 });
    }
    let mut lines = 0;
    for &number in status.legal_moves() {
        ahead.branch(0)?;
        let next = ahead.play(number)?;
        lines += perft(ahead, &next, depth - 1)?;
        ahead.back()?;
    }
    Ok(lines.max(1))
}

/// Minimax on the lead of `seat`, who is to move. Among equal moves, it takes the lowest.
///
/// With more than two seats, it supposes that all the others play against `seat`.
pub fn search(
    ahead: &mut dyn Lookahead,
    status: &Status,
    seat: u8,
    depth: u32,
    prunes: bool,
) -> Result<Found<i32>, GameError> {
    let mut search = Search { ahead, seat, prunes, is_exact: false, nodes: 0, max_nodes: u64::MAX };
    let (value, best) = search.value(status, depth, i32::MIN, i32::MAX)?.unwrap_or_default();
    Ok(Found { best, value, nodes: search.nodes })
}

/// 1, 0 or -1 for `seat`, who is to move, and a move that keeps it. `None` if it takes more nodes.
pub fn solve(
    ahead: &mut dyn Lookahead,
    status: &Status,
    seat: u8,
    max_nodes: u64,
) -> Result<Option<(i32, Option<i32>)>, GameError> {
    Search { ahead, seat, prunes: true, is_exact: true, nodes: 0, max_nodes }.value(
        status,
        MAX_SOLVING_DEPTH,
        -1,
        1,
    )
}

struct Search<'a> {
    ahead: &'a mut dyn Lookahead,
    seat: u8,
    prunes: bool,
    /// Only results count, and not leads.
    is_exact: bool,
    nodes: u64,
    max_nodes: u64,
}

impl Search<'_> {
    fn value(
        &mut self,
        status: &Status,
        depth: u32,
        mut low: i32,
        mut high: i32,
    ) -> Result<Option<(i32, Option<i32>)>, GameError> {
        self.nodes += 1;
        let (is_ours, legal_moves) = match status {
            _ if self.nodes > self.max_nodes => return Ok(None),
            Status::Turn { seat, legal_moves } if depth > 0 => (*seat == self.seat, legal_moves),
            _ if !self.is_exact => return Ok(Some((self.ahead.lead(self.seat)?, None))),
            Status::Turn { .. } => return Ok(None),
            Status::Over(Ending { winner, .. }) => {
                return Ok(Some((
                    winner.map_or(0, |seat| if seat == self.seat { 1 } else { -1 }),
                    None,
                )));
            }
        };
        let (mut value, mut best) = (0, None);
        for &number in legal_moves {
            // Dice are guessed, and alike for each move of one choice.
            self.ahead.branch(depth.into())?;
            let next = self.ahead.play(number)?;
            let reply = self.value(&next, depth - 1, low, high)?;
            self.ahead.back()?;
            let Some((reply, _)) = reply else { return Ok(None) };
            if best.is_none() || (if is_ours { reply > value } else { reply < value }) {
                (value, best) = (reply, Some(number));
            }
            (low, high) = if is_ours { (low.max(value), high) } else { (low, high.min(value)) };
            if self.prunes && low >= high {
                break;
            }
        }
        Ok(Some((value, best)))
    }
}
