use std::ops::Range;

use tournoi_core::{GameRecord, Schedule, Tournament};
use tournoi_store::Store;

use crate::lasting::Match;
use crate::{Arena, RunError, pool};

/// Plays the games that the store lacks, and stores them as they finish.
///
/// A game depends only on its fixture, and with learning on its match's earlier games. So a run
/// that was cut off resumes to the same result.
pub fn play_remaining(
    arena: &Arena,
    store: &Store,
    tournament: &Tournament,
    mut on_stored: impl FnMut(&[GameRecord]),
) -> Result<(), RunError> {
    for_each_round(store, tournament, |schedule| {
        play_known(arena, store, tournament, &schedule, &mut on_stored).map(|()| true)
    })
}

/// A Swiss schedule grows by a round each time that its games are played. Any other is one round.
/// `play` says whether it stored them all.
pub fn for_each_round(
    store: &Store,
    tournament: &Tournament,
    mut play: impl FnMut(Schedule) -> Result<bool, RunError>,
) -> Result<(), RunError> {
    let mut known = 0..0;
    while known.end < tournament.first_game_id + tournament.game_count() {
        let schedule = tournament.schedule(&store.matches(tournament.id)?);
        if std::mem::replace(&mut known, schedule.ids()) == known {
            return Err(RunError::Host(
                "the stored results do not add up, so the next round cannot be paired".into(),
            ));
        }
        if !play(schedule)? {
            break;
        }
    }
    Ok(())
}

fn play_known(
    arena: &Arena,
    store: &Store,
    tournament: &Tournament,
    schedule: &Schedule,
    on_stored: &mut impl FnMut(&[GameRecord]),
) -> Result<(), RunError> {
    let finished = store.finished(tournament)?;
    let is_finished = |id: u64| finished[(id - tournament.first_game_id) as usize];
    let length = tournament.settings.games_in_a_row();
    let runs = schedule
        .matches()
        .into_iter()
        .flat_map(|ids| ids.step_by(length as usize))
        .map(|first| first..first + length);
    let play = |own: &Option<Arena>, ids: Range<u64>, finish: &dyn Fn(GameRecord)| {
        let mut bots = Match::new(own.as_ref().unwrap_or(arena));
        for id in ids {
            match is_finished(id) {
                true => bots.rehearse(&store.game(id)?, tournament.opening(id).len())?,
                false => finish(bots.play(schedule.fixture(id), tournament.opening(id))?),
            }
        }
        Ok(())
    };
    pool::for_each_run_with(
        arena.machine(),
        runs.filter(|ids| !ids.clone().all(is_finished)),
        || arena.for_one_job(),
        play,
        |records| {
            store.add_games(tournament.id, &records)?;
            on_stored(&records);
            Ok(())
        },
    )
}
