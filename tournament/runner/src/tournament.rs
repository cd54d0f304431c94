//! Plays scheduled games on this computer's cores.

use tournoi_core::{GameContext, GameRecord, Match, Tournament};
use tournoi_store::Store;

use crate::queue::{Event, Session, on_threads};
use crate::{Arena, RunError};

/// Plays the games that the database lacks, and stores them as they finish. Gives whether none is
/// left: a server may have set some aside.
pub fn play_remaining(
    arena: &Arena,
    store: &Store,
    tournament: &Tournament,
    mut on_stored: impl FnMut(&[GameRecord]),
) -> Result<bool, RunError> {
    arena.require_compiled(&store.tallies(tournament.id)?.proven())?;
    let tell = |event: Event<'_>| match event {
        Event::Stored(records) => {
            on_stored(records);
            Ok(())
        }
        Event::Trouble(error) => Err(error),
    };
    on_threads(arena, |queue| {
        queue.play_tournament(store, tournament, &arena.machine().interrupt, tell)
    })
}

/// Plays matches that are in no database. Their games come in any order.
pub(crate) fn play_unstored(
    arena: &Arena,
    context: GameContext<'_>,
    matches: Vec<Match>,
    mut keep: impl FnMut(Vec<GameRecord>) -> Result<(), RunError>,
) -> Result<(), RunError> {
    on_threads(arena, |queue| {
        queue.play(Session::new(context, matches), &arena.machine().interrupt, |results| {
            keep(results.records)?;
            results.trouble.map_or(Ok(()), |why| Err(RunError::Host(why)))
        })
    })
}
