//! One match of two bots, a deal at a time, until the caller has seen enough.

use std::ops::ControlFlow;

use tournoi_core::duel::InDeals;
use tournoi_core::{GameContext, GameRecord, Match, Settings, format};

use crate::tournament::play_unstored;
use crate::{Arena, RunError};

/// Any entrants after the first two are fillers.
pub fn duel(
    arena: &Arena,
    context: GameContext<'_>,
    mut on_deal: impl FnMut(Vec<GameRecord>) -> ControlFlow<()>,
) -> Result<(), RunError> {
    // Looking for repeats would play one seat's games far ahead of the other's.
    let settings = &Settings { play_repeats: true, ..context.settings.clone() };
    let mut entrants = format::seated(&[arena.name(0), arena.name(1)], [0, 1]);
    entrants.extend(2..usize::from(settings.seats));
    let matches = Match::numbered(vec![entrants], settings.games_per_pair, 1);
    let mut deals = InDeals::new(1, settings.seats);
    let mut is_over = false;
    let played = play_unstored(arena, GameContext { settings, ..context }, matches, |records| {
        deals.add(records);
        while !is_over && let Some(deal) = deals.next_deal() {
            is_over = on_deal(deal).is_break();
        }
        if is_over { Err(RunError::Interrupted) } else { Ok(()) }
    });
    if is_over { Ok(()) } else { played }
}
