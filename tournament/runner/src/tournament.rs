use tournoi_core::{GameRecord, Tournament};
use tournoi_store::Store;

use crate::{Arena, RunError, pool};

/// Plays the games that the store lacks, and stores them as they finish.
///
/// A game depends only on its fixture, so a run that was cut off resumes to the same result.
pub fn play_remaining(
    arena: &Arena,
    store: &Store,
    tournament: &Tournament,
    mut on_stored: impl FnMut(&[GameRecord]),
) -> Result<(), RunError> {
    let schedule = tournament.schedule();
    let finished = store.finished(tournament)?;
    let remaining = schedule
        .matches()
        .into_iter()
        .flatten()
        .filter(|id| !finished[(id - tournament.first_game_id) as usize]);
    let play = |id| Ok(arena.play(schedule.fixture(id))?);
    pool::for_each(arena.machine(), remaining, play, |records| {
        store.add_games(tournament.id, &records)?;
        on_stored(&records);
        Ok(())
    })
}
