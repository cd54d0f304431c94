//! Judges a game's moves: exactly where a position can be solved, and by a search elsewhere.

use serde::{Deserialize, Serialize};
use strum::Display;
use tournoi_base::message;
use utoipa::ToSchema;

use crate::referee::Referee;
use crate::{Game, GameError, Position, Reference, conformance};

/// For solving one position. It counts nodes, so that a review is the same on any machine.
const SOLVING_NODES: u64 = 2_000_000;
/// Going back from the end, positions get harder, so it gives up after this many in a row.
const PATIENCE: u32 = 2;
/// An estimate looks deeper until one search has visited this many.
const ESTIMATE_NODES: u64 = 10_000;
const MAX_DEPTH: u32 = 12;
/// A plugin gets this many times fewer nodes, since one in Python is slower still.
const PLUGIN_THRIFT: u64 = 100;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema, Display,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Prospect {
    Loss,
    Draw,
    Win,
}

/// For the player who moved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "basis", rename_all = "lowercase")]
pub enum Remark {
    /// The result with perfect play. `better` is set if the move threw some of it away.
    Exact { before: Prospect, after: Prospect, better: Option<String> },
    /// The lead that a search of this depth expects. `better` is set if it prefers another move.
    Estimate { depth: u32, before: i32, after: i32, better: Option<String> },
}

impl Prospect {
    pub(crate) fn of_sign(sign: i32) -> Self {
        match sign {
            ..0 => Self::Loss,
            0 => Self::Draw,
            1.. => Self::Win,
        }
    }
}

impl Remark {
    /// The win or the draw that the move threw away for certain.
    pub fn thrown_away(&self) -> Option<Prospect> {
        match self {
            Self::Exact { before, after, .. } if after < before => Some(*before),
            _ => None,
        }
    }
}

/// Refuses what plainly has no best move. Only playing shows whether a plugin has dice.
pub fn suits(game: &dyn Game) -> Result<(), GameError> {
    match game.seats() {
        _ if game.hides() => Err(GameError(message!("cannot-be-reviewed", game = game.name()))),
        2 => Ok(()),
        seats => Err(GameError(message!("review-needs-two-seats", seats = seats))),
    }
}

/// One for each move, except those of the opening and passes, which nobody chose.
pub fn review(
    game: &dyn Game,
    seed: u64,
    moves: &[i32],
    opening: usize,
) -> Result<Vec<Option<Remark>>, GameError> {
    suits(game)?;
    if conformance::has_dice(game)? {
        return Err(GameError(message!("cannot-be-reviewed", game = game.name())));
    }
    let thrift = if game.is_plugin() { PLUGIN_THRIFT } else { 1 };
    let reach = |ply: usize| Referee::new(game.start(seed)?, &moves[..ply]);
    let (mut solved, mut failures) = (vec![None; moves.len() + 1], 0);
    for ply in (opening..=moves.len()).rev() {
        solved[ply] = reach(ply)?.position().solve(SOLVING_NODES / thrift)?;
        failures = if solved[ply].is_some() { 0 } else { failures + 1 };
        if failures == PATIENCE {
            break;
        }
    }
    let remark = |ply: usize| {
        let (before, after) = (reach(ply)?, reach(ply + 1)?);
        let (before, after) = (before.position(), after.position());
        let sign = if before.to_move()? == after.to_move()? { 1 } else { -1 };
        Ok(match (solved[ply], solved[ply + 1]) {
            _ if ply < opening || before.pass()?.is_some() => None,
            (Some((value, best)), Some((next, _))) => Some(Remark::Exact {
                before: Prospect::of_sign(value),
                after: Prospect::of_sign(sign * next),
                better: best
                    .filter(|_| sign * next < value)
                    .map(|best| before.move_text(best))
                    .transpose()?,
            }),
            _ => Some(estimate(before, after, sign, ESTIMATE_NODES / thrift)?),
        })
    };
    (0..moves.len()).map(remark).collect()
}

fn estimate(
    position: &dyn Position,
    next: &dyn Position,
    sign: i32,
    nodes: u64,
) -> Result<Remark, GameError> {
    let mut depth = 2;
    loop {
        let effort = position.probe(Reference::AlphaBeta(depth))?;
        if effort.nodes >= nodes || depth == MAX_DEPTH {
            let (before, after) = (
                effort.value,
                next.probe(Reference::AlphaBeta(depth - 1))?.value.saturating_mul(sign),
            );
            let better = (after < before)
                .then(|| position.move_text(position.search(Reference::AlphaBeta(depth))?));
            return Ok(Remark::Estimate { depth, before, after, better: better.transpose()? });
        }
        depth += 1;
    }
}
