//! Asks one bot for its moves, for the page of similar hand-ins.

use std::sync::Arc;

use tournoi_runner::{Machine, RunError};
use tournoi_worker::protocol::{Job, News};

use super::attempt::{Attempt, unless_erased};
use crate::app::App;
use crate::state::surveys::Question;

pub(super) fn run(
    app: &Arc<App>,
    id: u64,
    machine: &Machine,
    attempt: Attempt,
) -> Result<(), RunError> {
    let Question { contests, settings, entrant, budget } =
        unless_erased(app.work.surveys.question(id))?;
    let job = Job::Survey { settings, entrant, budget };
    let answers = match app.work.crew.ask(&job, machine, &|digest| app.file(digest)) {
        Ok(News::Surveyed(answers)) => answers,
        // Its pairs are then compared by their code alone.
        Err(error) if attempt.is_last_after(&error) => {
            tracing::error!("a bot could not be asked for its moves: {error}");
            Vec::new()
        }
        other => return Err(other.err().unwrap_or_else(News::misplaced)),
    };
    app.work.surveys.answer(id, answers);
    app.progressed(contests[0]);
    Ok(())
}
