//! What the searching opponents rely on.

use tournoi_base::message;

use super::sample::{Checked, Observed, Sample};
use crate::lookahead::{Lookahead, Status};
use crate::{Game, GameError};

/// Each position on the way, for as long as the moves stay legal.
fn follow(
    ahead: &mut dyn Lookahead,
    start: &Status,
    seed: u64,
    moves: &[i32],
) -> Result<Vec<(Status, Vec<i32>)>, GameError> {
    ahead.branch(seed)?;
    let mut line = vec![(start.clone(), ahead.view(1)?)];
    for number in moves {
        if !line[line.len() - 1].0.legal_moves().contains(number) {
            break;
        }
        line.push((ahead.play(*number)?, ahead.view(1)?));
    }
    ahead.back().map(|()| line)
}

pub(super) fn copies(game: &dyn Game, samples: &[Sample]) -> Checked {
    // A plugin makes copies whatever it hides, for `rules --perft`.
    if game.hides() && !game.is_plugin() {
        return Ok(Some(message!("no-search-with-secrets")));
    }
    for sample in samples {
        let ply = sample.moves.len() / 2;
        let position = sample.reach(game, ply)?;
        let (mut ahead, status) = position.lookahead()?;
        let rest = &sample.moves[ply..];
        let first = follow(&mut *ahead, &status, 1, rest)?;
        if ahead.view(1)? != sample.observed[ply].views[0]
            || follow(&mut *ahead, &status, 1, rest)? != first
        {
            let problem = message!("copy-changed-original");
            return Err(sample.complain(game, ply, problem));
        }
        let leads = (1..=game.seats()).map(|seat| ahead.lead(seat));
        let leads = leads.collect::<Result<Vec<_>, _>>()?;
        if matches!(leads[..], [first, second] if first.checked_neg() != Some(second)) {
            return Err(sample.complain(
                game,
                ply,
                message!("leads-not-opposite", leads = format!("{leads:?}")),
            ));
        }
    }
    Ok(None)
}

/// Whether another seed with the same start gives another game.
fn changes_with_dice(game: &dyn Game, sample: &Sample) -> Result<bool, GameError> {
    const SEEDS: u64 = 50;
    for seed in (1..=SEEDS).map(|step| sample.seed + 1000 * step) {
        let mut position = game.start(seed)?;
        if Observed::of(game, &*position)? != sample.observed[0] {
            continue;
        }
        for (&number, observed) in sample.moves.iter().zip(&sample.observed[1..]) {
            position.play(number)?;
            if Observed::of(game, &*position)? != *observed {
                return Ok(true);
            }
        }
        break;
    }
    Ok(false)
}

pub(super) fn dice(game: &dyn Game, samples: &[Sample]) -> Checked {
    if game.hides() {
        return Ok(Some(message!("no-search-with-secrets")));
    }
    if !has_dice(game)? {
        return Ok(Some(message!("game-has-no-dice")));
    }
    for sample in samples {
        let position = game.start(sample.seed)?;
        let (mut ahead, status) = position.lookahead()?;
        if follow(&mut *ahead, &status, 1, &sample.moves)?
            != follow(&mut *ahead, &status, 2, &sample.moves)?
        {
            return Ok(None);
        }
    }
    Err(GameError(message!("copy-knows-the-dice")))
}

/// Whether the seed still matters once the game has begun.
pub fn has_dice(game: &dyn Game) -> Result<bool, GameError> {
    const TRIES: u64 = 4;
    if !game.may_have_dice() {
        return Ok(false);
    }
    for seed in 0..TRIES {
        if changes_with_dice(game, &Sample::play(game, seed)?)? {
            return Ok(true);
        }
    }
    Ok(false)
}
