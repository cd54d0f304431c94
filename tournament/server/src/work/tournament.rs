//! Plays a contest's tournament.

use std::sync::Arc;

use tournoi_core::Tournament;
use tournoi_host::ENGINE;
use tournoi_runner::{Machine, RunError};
use tournoi_store::contests::RunState;
use tournoi_worker::Event;

use super::{Job, still};
use crate::app::{App, lock};

const SET_ASIDE: &str =
    "some games kept killing the processes that played them, and were set aside";

pub(super) fn run(app: &Arc<App>, id: u64, machine: &Machine) -> Result<(), RunError> {
    let db = app.reader()?;
    let contest = still(db.run(id)?)?.contest;
    let tournament: Tournament = db.tournament(Some(id))?;
    if tournament.engine != ENGINE {
        tracing::warn!(
            "it began on {}, and this is {ENGINE}; fuel counts may differ",
            tournament.engine
        );
    }
    let played = app.work.queue.play(&app.writer, &tournament, &machine.interrupt, |event| {
        let mut troubles = lock(&app.work.troubles);
        match event {
            Event::Stored => drop(troubles.remove(&Job::Tournament(id))),
            Event::Trouble(why) => {
                if troubles.insert(Job::Tournament(id), why.clone()).is_none() {
                    tracing::error!("the server failed, and no bot forfeits for it: {why}");
                }
            }
        }
        app.progressed(contest);
    });
    let ended = match played {
        Ok(true) => app.writer.end_run(id, RunState::Finished).map_err(Into::into),
        Ok(false) => app.writer.stop_run(id, SET_ASIDE).map_err(Into::into),
        // The referee would fail in the same way at each try.
        Err(RunError::Game(why)) => app.writer.stop_run(id, &why.0).map_err(Into::into),
        Err(error) => Err(error),
    };
    app.changed(contest);
    ended
}
