//! Perfect play, for positions near the end.

use tournoi_games::Rules;

/// 1, 0 or -1 for the player to move, and a move that keeps it. `None` if it takes more nodes.
pub(crate) fn solve<R: Rules>(position: &R, mut nodes: u64) -> Option<(i32, Option<R::Move>)> {
    search(position, -1, 1, &mut nodes)
}

fn search<R: Rules>(
    position: &R,
    mut alpha: i32,
    beta: i32,
    nodes: &mut u64,
) -> Option<(i32, Option<R::Move>)> {
    let mover = position.to_move();
    let for_mover = |winner| if winner == mover { 1 } else { -1 };
    if let Some(winner) = position.sure_winner() {
        return Some((for_mover(winner), position.legal_moves().next()));
    }
    let mut replies: Vec<(R::Move, R)> =
        position.legal_moves().map(|chosen| (chosen, position.after(chosen))).collect();
    if replies.is_empty() {
        return Some((position.outcome()?.winner.map_or(0, for_mover), None));
    }
    *nodes = nodes.checked_sub(replies.len() as u64)?;
    // A move that leaves few answers is quick to prove.
    replies.sort_by_cached_key(|(_, next)| (next.legal_moves().count(), -next.lead(mover)));
    let mut best = (i32::MIN, None);
    for (chosen, next) in replies {
        let value = match next.to_move() == mover {
            true => search(&next, alpha, beta, nodes)?.0,
            false => -search(&next, -beta, -alpha, nodes)?.0,
        };
        if value > best.0 {
            (best, alpha) = ((value, Some(chosen)), alpha.max(value));
        }
        if alpha >= beta {
            break;
        }
    }
    Some(best)
}
