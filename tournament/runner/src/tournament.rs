use tournoi_core::{GameRecord, Schedule, Tournament, repeats};
use tournoi_store::Store;

use crate::agenda::{Agenda, Task};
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
    let is_first = |&id: &u64| tournament.first_alike(id) == id;
    let is_wanted =
        |&id: &u64| !(id..id + length).chain(tournament.later_alike(id)).all(is_finished);
    let firsts = schedule.matches().into_iter().flat_map(|ids| ids.step_by(length as usize));

    // One game, or with learning a whole match.
    let play_run = |arena: &Arena, first: u64, finish: &dyn Fn(GameRecord)| {
        let mut bots = Match::new(arena);
        for id in first..first + length {
            match is_finished(id) {
                true => bots.rehearse(&store.game(id)?, tournament.opening(id).len())?,
                false => finish(bots.play(schedule.fixture(id), tournament.opening(id))?),
            }
        }
        Ok::<_, RunError>(())
    };
    let work = |own: &Option<Arena>, task: Task, finish: &dyn Fn(GameRecord)| {
        let arena = own.as_ref().unwrap_or(arena);
        let (id, release) = match task {
            Task::Later(id) if is_finished(id) => return Ok(()),
            Task::First(id, release) if tournament.later_alike(id).next().is_some() => {
                (id, release)
            }
            Task::First(id, _) | Task::Later(id) => return play_run(arena, id, finish),
        };
        let first = match is_finished(id) {
            true => store.game(id)?,
            false => arena.play(schedule.fixture(id), tournament.opening(id))?,
        };
        let original = first.played.is_repeatable.then(|| first.clone());
        if !is_finished(id) {
            finish(first);
        }
        // The agenda outlives its tasks.
        let release = |ids| drop(release.send(ids));
        let Some(original) = original else {
            release(tournament.later_alike(id));
            return Ok(());
        };
        for later in tournament.later_alike(id).filter(|&later| !is_finished(later)) {
            if arena.machine().interrupt.is_raised() {
                return Err(RunError::Interrupted);
            }
            match repeats::copy(arena.game, &original, schedule.fixture(later)) {
                Some(copy) => finish(copy),
                None => release((later..later + 1).step_by(1)),
            }
        }
        Ok(())
    };
    pool::for_each_run_with(
        arena.machine(),
        Agenda::new(firsts.filter(is_first).filter(is_wanted)),
        || arena.for_one_job(),
        work,
        |records| {
            store.add_games(tournament.id, &records)?;
            on_stored(&records);
            Ok(())
        },
    )
}
