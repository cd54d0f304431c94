//! What the quick and the long check share: how their results become findings.

use std::sync::Arc;

use tournoi_contest::{Contest, Findings, Submission};
use tournoi_core::check::{Checked, Contents};
use tournoi_core::{Entrant, Settings};
use tournoi_runner::RunError;
use tournoi_store::Store;
use tournoi_views::check::{CheckReport, Status};
use tournoi_views::commands::Shell;

use super::attempt::unless_erased;
use crate::app::App;

/// The same for all, so that handing in the same file again gives the same verdict.
pub(super) const SEED: u64 = 1;

/// The findings of a check that the referee or the server cannot finish.
pub(super) fn given_up(
    db: &Store,
    submission: &Submission,
    findings: Findings,
    why: &RunError,
) -> Result<Findings, RunError> {
    let versions = db.submissions(submission.group)?;
    let findings = submission.after_giving_up(findings, why.message(), &versions);
    if findings.given_up.is_some() {
        tracing::error!("its check is given up, and no bot forfeits for it: {why}");
    }
    Ok(findings)
}

/// Whether a verdict that was reached for `contest`, as it was then, may no longer hold.
pub(super) fn has_changed(app: &Arc<App>, contest: &Contest) -> Result<bool, RunError> {
    let now = unless_erased(app.reader()?.contest(contest.id)?)?;
    Ok(now.python != contest.python || !now.terms.judge_like(&contest.terms))
}

/// The findings lack the language and the candidates, which come from the hand-in itself.
pub(super) fn conclude(
    settings: &Settings,
    entrant: Entrant,
    contents: Contents,
    checked: Checked,
) -> Result<(Findings, CheckReport), RunError> {
    let progress = checked.progress;
    let report = CheckReport::new(&Shell::elsewhere(), settings, &entrant, contents, checked)?;
    let findings = Findings {
        accepted: progress.has_started,
        is_starting: !progress.has_started && report.status != Status::Rejected,
        is_complete: report.complete,
        entry: report.contents.files.first().cloned(),
        is_starter: report.contents.is_starter,
        bot: entrant.bot,
        language: None,
        failure: report.forfeits.first().map(|log| log.forfeit.failure.clone()),
        moves: report.moves,
        slowest_move_ns: report.slowest_move_ns,
        move_time_ns: report.limits.move_time_ns,
        cut_off_place: report.cut_offs().first().and_then(|(_, cut)| cut.place.clone()),
        pace: Some(progress.pace),
        game_time_ns: 0,
        candidates: Vec::new(),
        given_up: None,
    };
    Ok((findings, report))
}
