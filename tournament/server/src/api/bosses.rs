//! The organiser's ladder of opponents.

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use serde::Deserialize;
use tournoi_base::{digest, message};
use tournoi_contest::opponents;
use tournoi_views::api::league::BossView;
use tournoi_views::api::paging::Page;
use utoipa::IntoParams;

use super::submissions::{self, FileName};
use crate::call::Call;
use crate::present;
use crate::refusal::{Refusal, Result};

#[derive(Deserialize, IntoParams)]
pub(crate) struct NewBoss {
    /// What students see. If absent, that of the reference opponent, or `Boss` and a number.
    pub(crate) name: Option<String>,
    /// Its place in the ladder, from 1. If absent, it is the hardest.
    pub(crate) level: Option<usize>,
    /// Such as `ref:greedy`. The body is then left empty.
    pub(crate) reference: Option<String>,
    /// For a hand-in, which is the body. This and `function` are as for a group's.
    pub(crate) file_name: Option<String>,
    pub(crate) function: Option<String>,
}

/// The bosses, the easiest first.
#[utoipa::path(get, path = "/contests/{contest}/bosses", tag = "bosses", responses((status = OK, body = Page<BossView>)))]
pub(crate) async fn list(call: Call, Path(contest): Path<String>) -> Result<Json<Page<BossView>>> {
    Ok(Json(Page {
        items: present::league::bosses(&call, call.contest(&contest)?.id)?,
        next: None,
    }))
}

/// Organiser: adds a boss. A hand-in is checked next, and only the staff can read it.
#[utoipa::path(post, path = "/contests/{contest}/bosses", tag = "bosses", params(NewBoss),
    request_body(content = String, content_type = "application/octet-stream"), responses((status = OK, body = BossView)))]
pub(crate) async fn add(
    call: Call,
    Path(contest): Path<String>,
    Query(new): Query<NewBoss>,
    bytes: Bytes,
) -> Result<Json<BossView>> {
    let digest = digest(&bytes);
    let _lock = call.app.lock_changes();
    let contest = call.organised_contest(&contest)?;
    if new.reference.is_some() == new.file_name.is_some() {
        return Err(Refusal::invalid(message!("boss-needs-one-bot")));
    }
    let game = contest.terms.rules()?;
    let reference = new.reference.map(|text| opponents::parse(&text, game)).transpose()?;
    let ladder = call.db.ladder(contest.id)?;
    // A file's name may tell how the bot works.
    let mut numbered = (ladder.0.len() + 1..).map(|number| format!("Boss {number}"));
    let unnamed = || numbered.find(|name| ladder.0.iter().all(|boss| boss.name != *name));
    let name = new.name.or(reference.map(String::from)).or_else(unnamed).unwrap_or_default();
    let (name, index) = ladder.admit(&name, new.level, &call.db.groups(contest.id)?)?;

    let boss = call.app.writer.add_boss(contest.id, &name, index, reference)?;
    if let Some(file_name) = new.file_name
        && let Err(refusal) = submissions::add(
            &call,
            boss.id,
            FileName { file_name, function: new.function },
            &digest,
            &bytes,
            None,
        )
    {
        call.app.writer.remove_boss(boss.id)?;
        return Err(refusal);
    }
    call.did(contest.id, message!("changed-boss-added", name = name, level = index + 1))?;
    Ok(Json(present::league::bosses(&call, contest.id)?.swap_remove(index)))
}

/// Organiser: takes a boss off the ladder. Wins against it no longer count.
#[utoipa::path(delete, path = "/contests/{contest}/bosses/{boss}", tag = "bosses", responses((status = NO_CONTENT)))]
pub(crate) async fn remove(
    call: Call,
    Path((contest, id)): Path<(String, u64)>,
) -> Result<StatusCode> {
    let _lock = call.app.lock_changes();
    let contest = call.organised_contest(&contest)?;
    let found = call.db.ladder(contest.id)?.0.into_iter().find(|boss| boss.id == id);
    let boss = found.ok_or_else(|| Refusal::conflict(message!("not-a-boss")))?;
    call.app.writer.remove_boss(id)?;
    call.did(contest.id, message!("changed-boss-removed", name = boss.name))?;
    Ok(StatusCode::NO_CONTENT)
}
