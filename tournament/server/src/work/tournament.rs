//! Plays a contest's tournament.

use std::sync::Arc;

use tournoi_base::message;
use tournoi_contest::EditionState;
use tournoi_core::Tournament;
use tournoi_host::ENGINE;
use tournoi_runner::{Machine, RunError};

use super::attempt::unless_erased;
use crate::app::App;
use crate::state::background::Task;

pub(super) fn run(app: &Arc<App>, id: u64, machine: &Machine) -> Result<(), RunError> {
    let db = app.reader()?;
    let contest = unless_erased(db.edition(id)?)?.contest;
    let tournament: Tournament = db.tournament(Some(id))?;
    if tournament.engine != ENGINE {
        tracing::warn!(
            "it began on {}, and this is {ENGINE}; fuel counts may differ",
            tournament.engine
        );
    }
    let played =
        app.work.queue.play_tournament(&app.writer, &tournament, &machine.interrupt, |event| {
            app.hear(Task::Tournament(id), contest, &event);
            Ok(())
        });
    let ended = match played {
        Ok(true) => app.writer.end_edition(id, EditionState::Finished).map_err(Into::into),
        Ok(false) => {
            app.writer.stop_edition(id, &message!("games-were-set-aside")).map_err(Into::into)
        }
        // The referee would fail in the same way at each try.
        Err(RunError::Game(why)) => app.writer.stop_edition(id, &why.0).map_err(Into::into),
        Err(error) => Err(error),
    };
    app.changed(contest);
    ended
}
