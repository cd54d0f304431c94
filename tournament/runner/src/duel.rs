//! One match of two bots, a pair of games at a time, until the caller has seen enough.

use std::ops::ControlFlow;

use tournoi_core::duel::InPairs;
use tournoi_core::{GameContext, GameRecord, Match, Settings, format};

use crate::tournament::play_unstored;
use crate::{Arena, RunError};

pub fn duel(
    arena: &Arena,
    context: GameContext<'_>,
    mut on_pair: impl FnMut([GameRecord; 2]) -> ControlFlow<()>,
) -> Result<(), RunError> {
    // Looking for repeats would play one seat's games far ahead of the other's.
    let settings = &Settings { play_repeats: true, ..context.settings.clone() };
    let entrants = format::seated(&[arena.name(0), arena.name(1)], [0, 1]);
    let matches = Match::numbered(vec![entrants], settings.games_per_pair, 1);
    let mut pairs = InPairs::new(1);
    let mut is_over = false;
    let played = play_unstored(arena, GameContext { settings, ..context }, matches, |records| {
        pairs.add(records);
        while !is_over && let Some(pair) = pairs.next_pair() {
            is_over = on_pair(pair).is_break();
        }
        if is_over { Err(RunError::Interrupted) } else { Ok(()) }
    });
    if is_over { Ok(()) } else { played }
}
