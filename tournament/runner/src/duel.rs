//! Two bots, a pair of games at a time, until the caller has seen enough.

use std::collections::HashMap;
use std::ops::ControlFlow;

use tournoi_core::{GameRecord, Matches, Tournament};

use crate::{Arena, RunError, pool};

/// Pairs are given in order, whichever ends first, so the number of jobs changes nothing.
pub fn duel(
    arena: &Arena,
    tournament: &Tournament,
    mut on_pair: impl FnMut([GameRecord; 2]) -> ControlFlow<()>,
) -> Result<(), RunError> {
    let schedule = tournament.schedule(&Matches::default());
    let play = |id| arena.play(schedule.fixture(id), tournament.opening(id));
    let (mut early, mut next, mut is_over) = (HashMap::new(), tournament.first_game_id, false);
    let result = pool::for_each(
        arena.machine(),
        schedule.ids().step_by(2),
        |id| Ok((id, [play(id)?, play(id + 1)?])),
        |pairs| {
            early.extend(pairs);
            while !is_over && let Some(pair) = early.remove(&next) {
                (next, is_over) = (next + 2, on_pair(pair).is_break());
            }
            if is_over { Err(RunError::Interrupted) } else { Ok(()) }
        },
    );
    if is_over { Ok(()) } else { result }
}
