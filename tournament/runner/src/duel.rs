//! One match of two bots, a pair of games at a time, until the caller has seen enough.

use std::collections::HashMap;
use std::ops::ControlFlow;

use tournoi_core::{GameContext, GameRecord, Match, Settings, format};

use crate::tournament::play_unstored;
use crate::{Arena, RunError};

/// Pairs are given in order, whichever ends first, so the number of jobs changes nothing.
pub fn duel(
    arena: &Arena,
    context: GameContext<'_>,
    mut on_pair: impl FnMut([GameRecord; 2]) -> ControlFlow<()>,
) -> Result<(), RunError> {
    // Looking for repeats would play one seat's games far ahead of the other's.
    let settings = &Settings { play_repeats: true, ..context.settings.clone() };
    let entrants = format::seated(&[arena.name(0), arena.name(1)], [0, 1]);
    let matches = Match::numbered(vec![entrants], settings.games_per_pair, 1);
    let (mut early, mut next, mut is_over) = (HashMap::new(), 1, false);
    let played = play_unstored(arena, GameContext { settings, ..context }, matches, |records| {
        early.extend(records.into_iter().map(|record| (record.fixture.id, record)));
        while !is_over
            && early.contains_key(&(next + 1))
            && let Some(first) = early.remove(&next)
            && let Some(second) = early.remove(&(next + 1))
        {
            is_over = on_pair([first, second]).is_break();
            next += 2;
        }
        if is_over { Err(RunError::Interrupted) } else { Ok(()) }
    });
    if is_over { Ok(()) } else { played }
}
