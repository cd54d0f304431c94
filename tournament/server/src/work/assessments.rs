//! Plays a gradebook's ladder.

use std::sync::Arc;

use tournoi_runner::{Machine, RunError};
use tournoi_worker::protocol::{Job, News};

use super::attempt::{Attempt, unless_erased};
use crate::app::App;

pub(super) fn run(
    app: &Arc<App>,
    id: u64,
    machine: &Machine,
    attempt: Attempt,
) -> Result<(), RunError> {
    let db = app.reader()?;
    let (tournament, ladder) = unless_erased(app.work.assessments.question(id))?;
    let job = Job::Assess {
        tournament: db.tournament(Some(tournament))?,
        proven: db.tallies(tournament)?.proven(),
        ladder: ladder.clone(),
        jobs: machine.jobs,
    };
    let answer = app.work.crew.ask(&job, machine, &|digest| app.file(digest));
    if answer.as_ref().is_err_and(|error| attempt.is_last_after(error)) {
        app.work.assessments.give_up(id);
    }
    let News::Assessed(found) = answer? else { return Err(News::misplaced()) };
    app.work.assessments.answer(tournament, &ladder, found);
    app.progressed(unless_erased(db.edition(tournament)?)?.contest);
    Ok(())
}
