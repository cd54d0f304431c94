//! Playing one group's games again.

use axum::Json;
use axum::extract::{Path, Query};
use serde::Deserialize;
use tournoi_base::message;
use tournoi_contest::Contest;
use tournoi_contest::dispute::{self, Disputed, Replay};
use tournoi_host::ENGINE;
use tournoi_views::api::contests::ContestView;
use tournoi_views::api::tournaments::{NewDispute, ReplayPlan};
use utoipa::IntoParams;

use crate::call::Call;
use crate::present;
use crate::refusal::{Refusal, Result};

#[derive(Deserialize, IntoParams)]
pub(crate) struct Disputer {
    /// The group's id.
    pub(crate) group: u64,
}

/// Organiser: what would be played, if one group's games were played again. Nothing changes.
#[utoipa::path(get, path = "/tournaments/{tournament}/disputes", tag = "tournaments", params(Disputer), responses((status = OK, body = ReplayPlan)))]
pub(crate) async fn plan(
    call: Call,
    Path(tournament): Path<u64>,
    Query(Disputer { group }): Query<Disputer>,
) -> Result<Json<ReplayPlan>> {
    let (contest, replay) = prepare(&call, tournament, group, String::new())?;
    present::tournaments::replay_plan(&call, &contest, tournament, &replay).map(Json)
}

/// Organiser: plays one group's games again, with the version that plays for it now.
///
/// The result is a new tournament, and the old one is kept.
#[utoipa::path(post, path = "/tournaments/{tournament}/disputes", tag = "tournaments", responses((status = OK, body = ContestView)))]
pub(crate) async fn replay_group(
    call: Call,
    Path(tournament): Path<u64>,
    Json(new): Json<NewDispute>,
) -> Result<Json<ContestView>> {
    call.require_staff()?;
    let reason = dispute::parse_reason(&new.reason)?;
    let _lock = call.app.lock_changes();
    let (contest, replay) = prepare(&call, tournament, new.group, reason)?;
    if new.version.is_some_and(|expected| expected != replay.version) {
        return Err(Refusal::conflict(message!("another-version-plays", version = replay.version)));
    }
    let what = message!(
        "changed-replay",
        group = call.own_group(new.group)?.0.name,
        id = call.db.history(contest.id)?.label(tournament),
        version = replay.version,
        reason = new.reason.trim()
    );
    call.app.writer.add_edition(replay.edition, ENGINE)?;
    call.did(contest.id, what)?;
    present::contests::after_change(&call, contest.id).map(Json)
}

fn prepare(call: &Call, tournament: u64, group: u64, reason: String) -> Result<(Contest, Replay)> {
    let (group, contest) = call.organised_group(group)?;
    let disputed = Disputed {
        contest: &contest,
        history: &call.db.history(contest.id)?,
        edition: &call.organised_edition(tournament)?,
        tournament: &call.db.tournament(Some(tournament))?,
        group: &group,
        versions: &call.db.submissions(group.id)?,
    };
    let replay = disputed.replay(reason, call.arrived_at, rand::random)?;
    Ok((contest, replay))
}
