//! A contest's league. The terms turn it on, pause it, freeze it and keep it private.

use axum::Json;
use axum::extract::Path;
use tournoi_base::message;
use tournoi_views::api::league::{GroupLeague, LeagueView};

use crate::call::Call;
use crate::present;
use crate::refusal::{Refusal, Result};

/// The league's table, unless it is private.
#[utoipa::path(get, path = "/contests/{contest}/league", tag = "league", responses((status = OK, body = LeagueView)))]
pub(crate) async fn show(call: Call, Path(contest): Path<String>) -> Result<Json<LeagueView>> {
    let contest = call.contest(&contest)?;
    present::league::league(&call, &contest, call.league_audience(&contest)?).map(Json)
}

/// A group's rating over its versions, its next boss and its recent games. In a private league, it
/// is for that group and the staff.
#[utoipa::path(get, path = "/groups/{group}/league", tag = "league", responses((status = OK, body = GroupLeague)))]
pub(crate) async fn group(call: Call, Path(group): Path<u64>) -> Result<Json<GroupLeague>> {
    let group = call.db.group(group)?.ok_or_else(|| Refusal::missing(message!("not-found")))?;
    let table = match call.league_audience(&call.contest_by_id(group.contest)?) {
        Err(_) if call.role.acts_for(group.id, group.contest) => None,
        audience => Some(audience?),
    };
    present::league::group(&call, &group, table).map(Json)
}
