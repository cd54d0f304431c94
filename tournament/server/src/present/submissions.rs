use tournoi_contest::{Findings, Submission};
use tournoi_views::api::submissions::{LongCheck, SlowestMove, SubmissionView};
use tournoi_views::check::Status;
use tournoi_views::failure::FailureView;

use super::troubles;
use crate::call::Call;
use crate::state::background::Task;

/// Without its report.
pub(crate) fn submission(call: &Call, one: Submission) -> SubmissionView {
    let findings = one.findings.as_ref().filter(|_| !one.awaits_check);
    let long_check = call
        .app
        .work
        .long_checks
        .of(one.id)
        .filter(|_| findings.is_some_and(Findings::is_unproven));
    let given_up = findings.and_then(|found| found.given_up.clone());
    let task = if findings.is_some() { Task::LongCheck(one.id) } else { Task::QuickCheck(one.id) };
    SubmissionView {
        id: one.id,
        group: one.group,
        version: one.version,
        received_at: one.received_at,
        by_organiser: one.by_organiser,
        late: one.late().map(Into::into),
        file_name: one.file_name,
        digest: one.upload,
        entry: findings.and_then(|found| found.entry.clone()),
        is_starter: findings.is_some_and(|found| found.is_starter),
        function: one.function,
        candidates: findings.map(|found| found.candidates.clone()).unwrap_or_default(),
        status: Status::of_findings(findings),
        accepted: findings
            .filter(|found| !found.is_starting || (found.accepted && given_up.is_some()))
            .map(|found| found.accepted),
        language: findings.and_then(|found| found.language),
        failure: findings.and_then(|found| found.failure.clone()).map(FailureView),
        cut_off_place: findings.and_then(|found| found.cut_off_place.clone()),
        slowest_move: findings.and_then(|found| SlowestMove::new(found, long_check.flatten())),
        long_check: long_check.map(LongCheck::new),
        check_given_up: given_up.is_some(),
        trouble: given_up.map(|why| troubles::told(call, why)).or_else(|| {
            troubles::of_task(call, task).filter(|_| findings.is_none() || long_check.is_some())
        }),
        report: None,
    }
}
