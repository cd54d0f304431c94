//! Gradebooks' ladders. They are kept in memory, since playing one again gives the same games.

use std::sync::Arc;

use parking_lot::Mutex;
use tournoi_core::{Assessment, Reference};
use tournoi_runner::{Machine, RunError};
use tournoi_worker::protocol::{self, News};

use super::{Attempt, Job, unless_erased};
use crate::app::App;

const KEPT: usize = 16;

struct Asked {
    id: u64,
    tournament: u64,
    ladder: Vec<Reference>,
    found: Option<Arc<[Assessment]>>,
    /// False once it is given up, until somebody asks again.
    is_wanted: bool,
}

#[derive(Default)]
pub(crate) struct Assessments(Mutex<Vec<Asked>>);

impl Assessments {
    /// The results, or else the job that will give them.
    pub(crate) fn ask(
        &self,
        tournament: u64,
        ladder: &[Reference],
    ) -> Result<Arc<[Assessment]>, Job> {
        let mut all = self.0.lock();
        if let Some(asked) =
            all.iter_mut().find(|asked| asked.tournament == tournament && asked.ladder == ladder)
        {
            asked.is_wanted = true;
            return asked.found.clone().ok_or(Job::Assessment(asked.id));
        }
        let id = all.last().map_or(1, |asked| asked.id + 1);
        if all.len() == KEPT {
            all.remove(0);
        }
        all.push(Asked { id, tournament, ladder: ladder.to_vec(), found: None, is_wanted: true });
        Err(Job::Assessment(id))
    }

    pub(super) fn waiting(&self) -> Vec<Job> {
        self.0
            .lock()
            .iter()
            .filter(|asked| asked.found.is_none() && asked.is_wanted)
            .map(|asked| Job::Assessment(asked.id))
            .collect()
    }

    pub(crate) fn forget(&self, tournament: u64) {
        self.0.lock().retain(|asked| asked.tournament != tournament);
    }
}

pub(super) fn run(
    app: &Arc<App>,
    id: u64,
    machine: &Machine,
    attempt: Attempt,
) -> Result<(), RunError> {
    let (db, all) = (app.reader()?, &app.work.assessments.0);
    let (tournament, ladder) = unless_erased(
        all.lock()
            .iter()
            .find(|asked| asked.id == id)
            .map(|asked| (asked.tournament, asked.ladder.clone())),
    )?;
    let job = protocol::Job::Assess {
        tournament: db.tournament(Some(tournament))?,
        proven: db.tallies(tournament)?.proven(),
        ladder: ladder.clone(),
        jobs: machine.jobs,
    };
    let answer = app.work.crew.ask(&job, machine, &|digest| app.file(digest));
    if answer.as_ref().is_err_and(|error| attempt.is_last_after(error)) {
        all.lock()
            .iter_mut()
            .filter(|asked| asked.id == id)
            .for_each(|asked| asked.is_wanted = false);
    }
    let News::Assessed(found) = answer? else { return Err(News::misplaced()) };
    unless_erased(
        all.lock()
            .iter_mut()
            .find(|asked| asked.tournament == tournament && asked.ladder == ladder),
    )?
    .found = Some(found.into());
    app.progressed(unless_erased(db.run(tournament)?)?.contest);
    Ok(())
}
