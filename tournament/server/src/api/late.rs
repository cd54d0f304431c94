//! Hand-ins that came after the deadline.

use axum::Json;
use axum::extract::Path;
use tournoi_base::message;
use tournoi_contest::{Contest, Group, Submission, deadline};
use tournoi_views::api::submissions::{LateDecision, SubmissionView};

use crate::call::Call;
use crate::present;
use crate::refusal::{Refusal, Result};

/// Organiser: lets a late version play, or takes that back.
#[utoipa::path(put, path = "/submissions/{submission}/lateness", tag = "submissions", responses((status = OK, body = SubmissionView)))]
pub(crate) async fn decide(
    call: Call,
    Path(submission): Path<u64>,
    Json(LateDecision { accepted }): Json<LateDecision>,
) -> Result<Json<SubmissionView>> {
    call.require_staff()?;
    let _lock = call.app.lock_changes();
    let (one, group, contest) = call.own_submission(submission)?;
    let mut lateness =
        one.late().ok_or_else(|| Refusal::conflict(message!("not-late", version = one.version)))?;
    lateness.is_accepted = accepted;
    // Or a version that the group chose in time would go on playing.
    match group.choice {
        Some(_) if accepted && one.findings.is_none() => {
            return Err(Refusal::conflict(message!("still-checking")));
        }
        Some(chosen) if accepted && one.is_accepted() && chosen != one.version => {
            lateness.displaced = Some(chosen);
            call.app.writer.set_choice(group.id, Some(one.version))?;
        }
        Some(chosen) if !accepted && chosen == one.version => {
            call.app.writer.set_choice(group.id, lateness.displaced.take())?
        }
        _ => {}
    }
    let lateness = Some(lateness);
    call.app.writer.set_lateness(one.id, lateness)?;
    let what =
        if accepted { message!("changed-late-accepted") } else { message!("changed-late-held") };
    call.did(contest.id, what.with("group", group.name).with("version", one.version))?;
    Ok(Json(present::submissions::submission(&call, Submission { lateness, ..one })))
}

/// After a deadline has moved: what came before the new one is not late while it stays there.
pub(super) fn follow_deadline(call: &Call, contest: &Contest, groups: &[Group]) -> Result<()> {
    for group in groups {
        for one in call.db.submissions(group.id)? {
            let lateness =
                one.lateness.map(|lateness| lateness.under(deadline::of_group(contest, group)));
            if lateness != one.lateness {
                call.app.writer.set_lateness(one.id, lateness)?;
            }
        }
    }
    Ok(())
}
