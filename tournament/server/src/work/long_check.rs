//! Goes on checking a bot that its quick check left unproven, until it has played whole games.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use tournoi_core::check::{Progress, Until};
use tournoi_runner::{Machine, RunError};
use tournoi_store::contests::{Contest, Findings, Submission};
use tournoi_store::{Store, StoreError};
use tournoi_views::check::CheckReport;
use tournoi_worker::protocol::{Job, News};

use super::versions::next_to_prove;
use super::{Attempt, check, entrant, settings, unless_erased};
use crate::app::App;

/// By submission: each long check that is due, and its progress once it runs.
#[derive(Default)]
pub(crate) struct LongChecks(Mutex<HashMap<u64, Option<Progress>>>);

#[derive(Clone, Copy)]
pub(super) struct Due {
    pub(super) submission: u64,
    /// Which version plays depends on it, so a tournament waits for it.
    pub(super) is_starting: bool,
}

impl LongChecks {
    pub(crate) fn of(&self, submission: u64) -> Option<Option<Progress>> {
        self.0.lock().get(&submission).copied()
    }

    /// One for each group that needs one, the most urgent first.
    pub(super) fn refresh(&self, db: &Store) -> Result<Vec<Due>, StoreError> {
        let mut all = Vec::new();
        for id in db.groups_with_unproven_bots()? {
            let (Some(group), versions) = (db.group(id)?, db.submissions(id)?) else { continue };
            let due = |one: &Submission| Due { submission: one.id, is_starting: one.is_starting() };
            all.extend(next_to_prove(group.choice, &versions).map(due));
        }
        all.sort_by_key(|due| (!due.is_starting, due.submission));
        let mut known = self.0.lock();
        *known = all
            .iter()
            .map(|due| (due.submission, known.remove(&due.submission).flatten()))
            .collect();
        Ok(all)
    }
}

pub(super) fn run(
    app: &Arc<App>,
    id: u64,
    machine: &Machine,
    attempt: Attempt,
) -> Result<(), RunError> {
    let db = app.reader()?;
    let submission = unless_erased(db.submission(id)?)?;
    let group = unless_erased(db.group(submission.group)?)?;
    let contest = unless_erased(db.contest(group.contest)?)?;
    let (mut earlier, quick) = (
        unless_erased(submission.findings.clone())?,
        unless_erased(db.report::<CheckReport>(id)?)?,
    );
    drop(db);

    let (settings, entrant) =
        (settings(&contest.terms, check::SEED), entrant(&group.name, Some(&submission)));
    let job = Job::Check {
        settings: settings.clone(),
        entrant: entrant.clone(),
        until: Until::FirstForfeit,
        start_alone: false,
    };
    let mut checked = None;
    let ran = app.work.crew.run(&job, machine, &|digest| app.file(digest), |news| {
        match news {
            News::Checking(progress) if progress.has_started && earlier.is_starting => {
                (earlier.accepted, earlier.is_starting) = (true, false);
                keep(app, &contest, id, &earlier, &quick)?;
            }
            News::Checking(progress) => show(app, &contest, id, progress),
            News::Checked(all) => checked = Some(*all),
            _ => return Err(News::misplaced()),
        }
        Ok(None)
    });
    match ran {
        Err(error) if attempt.is_last_after(&error) => {
            let findings = check::given_up(&*app.reader()?, &submission, earlier, &error)?;
            return keep(app, &contest, id, &findings, &quick);
        }
        ran => ran?,
    }
    let checked = checked.ok_or_else(News::misplaced)?;
    let (findings, report) = check::conclude(&settings, entrant, quick.contents, checked)?;
    let findings =
        Findings { language: earlier.language, candidates: earlier.candidates, ..findings };
    keep(app, &contest, id, &findings, &report)
}

fn show(app: &App, contest: &Contest, id: u64, progress: Progress) {
    let earlier =
        app.work.long_checks.0.lock().get_mut(&id).and_then(|known| known.replace(progress));
    if earlier.is_none_or(|earlier| earlier.moves != progress.moves) {
        app.progressed(contest.id);
    }
}

fn keep(
    app: &Arc<App>,
    contest: &Contest,
    id: u64,
    findings: &Findings,
    report: &CheckReport,
) -> Result<(), RunError> {
    let _alone = app.alone();
    if check::has_changed(app, contest)?
        || unless_erased(app.reader()?.submission(id)?)?.awaits_check
    {
        return Err(RunError::Interrupted);
    }
    app.writer.replace_findings(id, findings, report)?;
    app.changed(contest.id);
    Ok(())
}
