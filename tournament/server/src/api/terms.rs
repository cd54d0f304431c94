//! A contest's terms, as the organiser writes them.

use axum::Json;
use axum::extract::Path;
use tournoi_base::{Message, message};
use tournoi_contest::{Terms, deadline};
use tournoi_views::api::contests::ContestView;
use tournoi_views::api::terms::{NewDeadline, TermsRequest};
use tournoi_views::labelled;

use super::{late, plugins};
use crate::call::Call;
use crate::present;
use crate::refusal::Result;

/// Organiser: the rules, in the form that replaces them.
#[utoipa::path(get, path = "/contests/{contest}/terms", tag = "terms", responses((status = OK, body = TermsRequest)))]
pub(crate) async fn show(call: Call, Path(contest): Path<String>) -> Result<Json<TermsRequest>> {
    Ok(Json(call.organised_contest(&contest)?.terms.into()))
}

/// Organiser: replaces all the rules. If they could change a verdict, every hand-in is checked again.
#[utoipa::path(put, path = "/contests/{contest}/terms", tag = "terms", responses((status = OK, body = ContestView)))]
pub(crate) async fn replace(
    call: Call,
    Path(contest): Path<String>,
    Json(request): Json<TermsRequest>,
) -> Result<Json<ContestView>> {
    call.organised_contest(&contest)?;
    let terms = read(&call, request)?;
    change(&call, &contest, |_| Ok(terms))
}

/// Organiser: moves the deadline for all groups.
#[utoipa::path(put, path = "/contests/{contest}/deadline", tag = "terms", responses((status = OK, body = ContestView)))]
pub(crate) async fn set_deadline(
    call: Call,
    Path(contest): Path<String>,
    Json(new): Json<NewDeadline>,
) -> Result<Json<ContestView>> {
    change(&call, &contest, |old| {
        Ok(Terms { deadline: deadline::parse(&new.deadline, &old.time_zone)?, ..old })
    })
}

/// `new` must be quick, since hand-ins wait for it.
pub(crate) fn change(
    call: &Call,
    name: &str,
    new: impl FnOnce(Terms) -> Result<Terms>,
) -> Result<Json<ContestView>> {
    let _lock = call.app.lock_changes();
    let old = call.organised_contest(name)?;
    let groups = call.db.groups(old.id)?;
    let contest = old.with_terms(new(old.terms.clone())?, &groups, call.arrived_at)?;
    call.app.writer.set_terms(&old, &contest)?;
    late::follow_deadline(call, &contest, &groups)?;
    let [before, now] = [&old, &contest].map(|one| labelled::as_shown(one.terms.clone()));
    let before = labelled::terms(&before?);
    let changes = labelled::changes(|label| before.get(label), &labelled::terms(&now?));
    if !changes.is_empty() {
        call.did(contest.id, message!("changed-terms", changes = Message::join(changes, " ")))?;
    }
    present::contests::after_change(call, contest.id).map(Json)
}

/// With a plugin and openings, this takes seconds.
pub(crate) fn read(call: &Call, mut request: TermsRequest) -> Result<Terms> {
    if request.league_freeze.trim() == "now" {
        request.league_freeze = call.arrived_at.to_string();
    }
    let plugin = request.plugin.as_ref().map(|digest| plugins::find(call, digest)).transpose()?;
    Ok(request.read(plugin)?)
}
