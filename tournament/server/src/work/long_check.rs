//! Goes on checking a bot that its quick check left unproven, until it has played whole games.

use std::sync::Arc;

use tournoi_contest::{Contest, Findings, lineup};
use tournoi_core::check::Until;
use tournoi_runner::{Machine, RunError};
use tournoi_views::check::CheckReport;
use tournoi_worker::protocol::{Job, News};

use super::attempt::{Attempt, unless_erased};
use super::verdict;
use crate::app::App;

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
    let mut earlier = unless_erased(submission.findings.clone())?;
    let quick: CheckReport = unless_erased(db.report(id)?)?;
    drop(db);

    let settings = contest.terms.settings(verdict::SEED);
    let entrant = lineup::entrant(&group.name, Some(&submission));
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
            News::Checking(progress) => {
                if app.work.long_checks.advance(id, progress) {
                    app.progressed(contest.id);
                }
            }
            News::Checked(all) => checked = Some(*all),
            _ => return Err(News::misplaced()),
        }
        Ok(None)
    });
    match ran {
        Err(error) if attempt.is_last_after(&error) => {
            let findings = verdict::given_up(&*app.reader()?, &submission, earlier, &error)?;
            return keep(app, &contest, id, &findings, &quick);
        }
        ran => ran?,
    }
    let checked = checked.ok_or_else(News::misplaced)?;
    let (findings, report) = verdict::conclude(&settings, entrant, quick.contents, checked)?;
    let findings =
        Findings { language: earlier.language, candidates: earlier.candidates, ..findings };
    keep(app, &contest, id, &findings, &report)
}

fn keep(
    app: &Arc<App>,
    contest: &Contest,
    id: u64,
    findings: &Findings,
    report: &CheckReport,
) -> Result<(), RunError> {
    let _lock = app.lock_changes();
    if verdict::has_changed(app, contest)?
        || unless_erased(app.reader()?.submission(id)?)?.awaits_check
    {
        return Err(RunError::Interrupted);
    }
    app.writer.replace_findings(id, findings, report)?;
    app.changed(contest.id);
    Ok(())
}
