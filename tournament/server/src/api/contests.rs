use axum::Json;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use tournoi_base::message;
use tournoi_contest::roster::{self, Roster};
use tournoi_contest::{Contest, Terms};
use tournoi_views::api::contests::{ContestView, Named, NewContest};
use tournoi_views::api::groups::Invitations;
use tournoi_views::api::paging::Page;

use super::paging::Paging;
use super::terms;
use crate::call::Call;
use crate::refusal::{Refusal, Result};
use crate::{present, secrets, work};

/// All contests, oldest first.
#[utoipa::path(get, path = "/contests", tag = "contests", params(Paging), responses((status = OK, body = Page<ContestView>)))]
pub(crate) async fn list(
    call: Call,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<ContestView>>> {
    paging
        .cut(call.db.contests()?, |contest| contest.id)
        .try_map(|contest| present::contests::contest(&call, contest))
        .map(Json)
}

#[utoipa::path(get, path = "/contests/{contest}", tag = "contests", responses((status = OK, body = ContestView)))]
pub(crate) async fn show(call: Call, Path(contest): Path<String>) -> Result<Json<ContestView>> {
    present::contests::contest(&call, call.contest(&contest)?).map(Json)
}

/// Organiser: creates a contest. It gives the tokens, and so does `links` for a day.
#[utoipa::path(post, path = "/contests", tag = "contests", responses((status = OK, body = Invitations)))]
pub(crate) async fn create(call: Call, Json(new): Json<NewContest>) -> Result<Json<Invitations>> {
    call.require_organiser()?;
    let roster = match new.roster.trim() {
        "" => Roster::default(),
        _ => roster::parse(&new.roster, &new.groups_like)?,
    };
    add(&call, &new.name, &terms::read(&call, new.terms)?, roster).map(Json)
}

/// Organiser: a new contest with the same rules, but no group, deadline or seed.
#[utoipa::path(post, path = "/contests/{contest}/copies", tag = "contests", responses((status = OK, body = Invitations)))]
pub(crate) async fn copy(
    call: Call,
    Path(contest): Path<String>,
    Json(new): Json<Named>,
) -> Result<Json<Invitations>> {
    let terms = call.owned_contest(&contest)?.terms.for_a_copy();
    add(&call, &new.name, &terms, Roster::default()).map(Json)
}

/// Organiser: erases a contest, with its names, emails, hand-ins and games.
#[utoipa::path(delete, path = "/contests/{contest}", tag = "contests", responses((status = NO_CONTENT)))]
pub(crate) async fn erase(call: Call, Path(contest): Path<String>) -> Result<StatusCode> {
    let lock = call.app.lock_changes();
    let contest = call.owned_contest(&contest)?;
    let editions = call.db.editions(contest.id)?;
    call.app.release_reserve();
    call.app.writer.erase_contest(contest.id)?;
    call.app.tables.close_all(|table| table.seating.contest == contest.id);
    call.app.work.surveys.forget(contest.id);
    for edition in editions {
        call.app.results.forget(edition.tournament);
        call.app.work.assessments.forget(edition.tournament);
    }
    call.app.changed(contest.id);
    drop(lock);
    // The contest is gone whatever happens now. The dispatcher goes on, and `health` says so.
    if let Err(error) = work::upkeep::scrub(&call.app) {
        tracing::warn!("erasing is not finished yet: {error}");
    }
    Ok(StatusCode::NO_CONTENT)
}

fn add(call: &Call, name: &str, terms: &Terms, roster: Roster) -> Result<Invitations> {
    let name = Contest::parse_name(name)?;
    let _lock = call.app.lock_changes();
    if call.db.contest_named(&name)?.is_some() {
        return Err(Refusal::conflict(message!("contest-exists", name = name)));
    }
    let (new, tokens) = secrets::for_new_groups(roster.groups);
    let mut contest = call.app.writer.add_contest(&name, terms, &new)?;
    let groups = call.db.groups(contest.id)?;
    contest.spend_past_deadline(&groups, call.arrived_at);
    call.app.writer.set_start(contest.id, None, contest.spent_deadline)?;
    call.did(contest.id, message!("changed-created", groups = groups.len()))?;
    let invitations =
        present::groups::new_invitations(call, &contest, groups.into_iter().zip(tokens));
    Ok(invitations.with_notes(&roster.notes, call.locale))
}
