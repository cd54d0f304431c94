//! Plays one challenge.

use std::sync::Arc;

use tournoi_runner::queue::Event;
use tournoi_runner::{Machine, RunError};
use tournoi_views::challenge::Judge;

use super::attempt::{unless_erased, within_time_limit};
use crate::app::App;
use crate::state::background::Task;

pub(super) fn run(app: &Arc<App>, id: u64, machine: &Machine) -> Result<(), RunError> {
    let db = app.reader()?;
    let challenge = unless_erased(db.challenge(id)?)?;
    let contest = unless_erased(db.season(challenge.tournament)?)?.contest;
    let season = db.tournament(Some(challenge.tournament))?;
    let mut judge = Judge::new(&challenge);
    judge.add(&db.games_of(&challenge.row)?);

    let play = |judge: &mut Judge<'_>| {
        app.work.queue.play_match(
            &app.writer,
            &season,
            &challenge.row,
            &machine.interrupt,
            |event| {
                app.hear(Task::Challenge(id), contest, &event);
                if let Event::Stored(records) = event {
                    judge.add(records);
                }
                if judge.is_over { Err(RunError::Interrupted) } else { Ok(()) }
            },
        )
    };
    let played = if judge.is_over {
        Ok(())
    } else {
        within_time_limit(&machine.interrupt, || play(&mut judge))
    };
    let trouble = match played {
        _ if judge.is_over => None,
        Err(RunError::Interrupted) if !app.stopping.is_cancelled() => {
            app.work.trouble(Task::Challenge(id))
        }
        Err(error @ (RunError::Game(_) | RunError::Died(_))) => Some(error.message()),
        other => return other,
    };
    app.writer.finish_challenge(id, &judge.ending(trouble))?;
    app.progressed(contest);
    Ok(())
}
