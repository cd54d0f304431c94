//! Plays one practice game.

use std::sync::Arc;

use tournoi_contest::practice::{PracticeEnding, PracticeGame};
use tournoi_runner::queue::Batch;
use tournoi_runner::{Machine, RunError};
use tournoi_worker::Shipment;
use tournoi_worker::protocol::{Job, News};

use super::attempt::{Attempt, unless_erased, within_time_limit};
use crate::app::App;

pub(super) fn run(
    app: &Arc<App>,
    id: u64,
    machine: &Machine,
    attempt: Attempt,
) -> Result<(), RunError> {
    let db = app.reader()?;
    let practice = unless_erased(db.practice(id)?)?;
    let group = unless_erased(db.group(practice.group)?)?;
    let PracticeGame { settings, entrants, fixture } = PracticeGame::new(
        &group,
        &unless_erased(db.submission(practice.submission)?)?,
        &practice.plan,
    );
    let job = Job::Play(Shipment::new(&settings, &entrants, Batch::of_one_game(fixture)));

    let played = within_time_limit(&machine.interrupt, || {
        app.work.crew.ask(&job, machine, &|digest| app.file(digest))
    });
    let ending = match played {
        Err(RunError::Interrupted) if !app.stopping.is_cancelled() => PracticeEnding::TooLong,
        Ok(News::Game(record)) if record.is_well_formed() => PracticeEnding::Played(record.played),
        Err(error) if attempt.is_last_after(&error) => PracticeEnding::Failed(error.message()),
        other => return Err(other.err().unwrap_or_else(News::misplaced)),
    };
    app.writer.finish_practice(id, &ending)?;
    app.changed(group.contest);
    Ok(())
}
