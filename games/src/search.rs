//! Game-tree search for any [`Rules`], valued by [`Rules::lead`].
//!
//! ```
//! use tournoi_games::{Rules, awale::Board, search};
//!
//! let board = Board::start(0);
//! let (full, pruned) = (search::minimax(&board, 5), search::alpha_beta(&board, 5));
//! assert_eq!((full.best, full.value), (pruned.best, pruned.value));
//! assert!(pruned.nodes < full.nodes);
//! ```

use crate::Rules;

/// Above any lead, and safe to negate.
const INFINITY: i32 = i32::MAX;

/// What a search found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found<Move> {
    /// The lowest of the best moves; `None` if the game is over or the depth is 0.
    pub best: Option<Move>,
    /// The lead that the player to move can force.
    pub value: i32,
    /// Positions visited, the first included.
    pub nodes: u64,
}

/// Looks at every line of `depth` moves.
pub fn minimax<G: Rules>(position: &G, depth: u32) -> Found<G::Move> {
    negamax::<G, false>(position, depth, -INFINITY, INFINITY)
}

/// Finds the same move and value as [`minimax`], skipping lines that cannot matter.
pub fn alpha_beta<G: Rules>(position: &G, depth: u32) -> Found<G::Move> {
    negamax::<G, true>(position, depth, -INFINITY, INFINITY)
}

fn negamax<G: Rules, const PRUNE: bool>(
    position: &G,
    depth: u32,
    mut alpha: i32,
    beta: i32,
) -> Found<G::Move> {
    let mover = position.to_move();
    let mut found = Found { best: None, value: position.lead(mover), nodes: 1 };
    if depth == 0 {
        return found;
    }
    for candidate in position.legal_moves() {
        let next = position.after(candidate);
        // Some games give extra turns, so the sign follows the seat and not the depth.
        let (sign, low, high) =
            if next.to_move() == mover { (1, alpha, beta) } else { (-1, -beta, -alpha) };
        let reply = negamax::<G, PRUNE>(&next, depth - 1, low, high);
        found.nodes += reply.nodes;
        if found.best.is_none() || sign * reply.value > found.value {
            found.best = Some(candidate);
            found.value = sign * reply.value;
        }
        alpha = alpha.max(found.value);
        if PRUNE && alpha >= beta {
            break;
        }
    }
    found
}

/// Counts the lines of `depth` moves. A game that ends sooner is one line.
pub fn perft<G: Rules>(position: &G, depth: u32) -> u64 {
    let lines = match depth {
        0 => 1,
        1 => position.legal_moves().count() as u64,
        _ => position.legal_moves().map(|next| perft(&position.after(next), depth - 1)).sum(),
    };
    lines.max(1)
}
