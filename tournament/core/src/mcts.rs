//! `ref:mcts:N`: Monte Carlo tree search, with random playouts.
//!
//! A node is a line of moves and not a position, so each playout may roll its own dice.

use tournoi_base::message;
use tournoi_games::Random;

use crate::lookahead::Status;
use crate::{Ending, GameError, Position};

/// A longer playout counts as a draw.
const MAX_PLAYOUT: usize = 1000;

#[derive(Default)]
struct Node {
    /// Who played `number`.
    seat: u8,
    number: i32,
    visits: u32,
    /// Two for a win, and one for a shared first place.
    points: u32,
    children: Vec<usize>,
}

impl Node {
    fn promise(&self, parent_visits: u32) -> f64 {
        let visits = f64::from(self.visits);
        f64::from(self.points) / (2.0 * visits) + (rough_log2(parent_visits) / visits).sqrt()
    }
}

/// The library's logarithm may differ between machines in its last bit, and games must not.
fn rough_log2(number: u32) -> f64 {
    let whole = number.max(1).ilog2();
    f64::from(whole) + f64::from(number.max(1)) / f64::from(1_u32 << whole) - 1.0
}

pub(crate) fn choose(
    position: &dyn Position,
    playouts: u32,
    random: &mut Random,
) -> Result<i32, GameError> {
    let (mut ahead, root) = position.lookahead()?;
    if let [only] = root.legal_moves() {
        return Ok(*only);
    }
    let mut nodes = vec![Node::default()];
    for _ in 0..playouts {
        ahead.branch(random.next_u64())?;
        let (mut status, mut path, mut is_in_tree) = (root.clone(), vec![0], true);
        for _ in 0..MAX_PLAYOUT {
            let Status::Turn { seat, legal_moves } = &status else { break };
            let number = if is_in_tree {
                let child = descend(&mut nodes, path[path.len() - 1], *seat, legal_moves, random);
                is_in_tree = nodes[child].visits > 0;
                path.push(child);
                nodes[child].number
            } else {
                legal_moves[random.below(legal_moves.len())]
            };
            status = ahead.play(number)?;
        }
        ahead.back()?;
        for index in path {
            let node = &mut nodes[index];
            node.visits += 1;
            node.points += points(&status, node.seat);
        }
    }
    let best = nodes[0]
        .children
        .iter()
        .map(|&child| &nodes[child])
        .max_by_key(|node| (node.visits, node.points));
    best.map(|node| node.number).ok_or_else(|| GameError(message!("game-is-over")))
}

/// The root has no seat, and its points are never read.
fn points(status: &Status, seat: u8) -> u32 {
    match status {
        Status::Over(Ending { winner: Some(winner), .. }) => 2 * u32::from(*winner == seat),
        Status::Over(Ending { score, .. }) if score.len() > 2 => {
            let own = usize::from(seat).checked_sub(1).and_then(|index| score.get(index));
            (own == score.iter().max()).into()
        }
        _ => 1,
    }
}

/// A move that is new here, or else the most promising.
fn descend(
    nodes: &mut Vec<Node>,
    parent: usize,
    seat: u8,
    legal_moves: &[i32],
    random: &mut Random,
) -> usize {
    let is_legal = |child: &usize| {
        nodes[*child].seat == seat && legal_moves.binary_search(&nodes[*child].number).is_ok()
    };
    let tried: Vec<usize> = nodes[parent].children.iter().copied().filter(is_legal).collect();
    if tried.len() == legal_moves.len() {
        let promise = |child: &usize| nodes[*child].promise(nodes[parent].visits);
        return tried
            .iter()
            .copied()
            .max_by(|a, b| promise(a).total_cmp(&promise(b)))
            .unwrap_or(parent);
    }
    let new = legal_moves
        .iter()
        .filter(|&&number| tried.iter().all(|&child| nodes[child].number != number));
    let (number, child) = (random.pick(new).copied().unwrap_or(legal_moves[0]), nodes.len());
    nodes.push(Node { seat, number, ..Node::default() });
    nodes[parent].children.push(child);
    child
}
