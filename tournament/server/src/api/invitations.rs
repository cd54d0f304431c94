//! Groups' private links.

use axum::Json;
use axum::extract::{Path, Query};
use axum::response::Response;
use serde::Deserialize;
use tournoi_views::api::groups::Invitations;
use utoipa::IntoParams;

use crate::call::Call;
use crate::caller::Caller;
use crate::http::download::{self, CsvForm};
use crate::refusal::Result;
use crate::{present, secrets};

/// If neither is given, all the groups.
#[derive(Clone, Copy, Default, Deserialize, IntoParams)]
pub(crate) struct GroupRange {
    /// The lowest id of a group.
    pub(crate) first: Option<u64>,
    /// The highest.
    pub(crate) last: Option<u64>,
}

/// Organiser: the links that still work, among those made in the last 24 hours. A restart forgets them.
#[utoipa::path(get, path = "/contests/{contest}/links", tag = "links", params(GroupRange), responses((status = OK, body = Invitations)))]
pub(crate) async fn recent(
    call: Call,
    Path(contest): Path<String>,
    Query(range): Query<GroupRange>,
) -> Result<Json<Invitations>> {
    let contest = call.organised_contest(&contest)?;
    let wanted = range.first.unwrap_or(0)..=range.last.unwrap_or(u64::MAX);
    let mut known = Vec::new();
    for group in call.db.groups(contest.id)?.into_iter().filter(|group| wanted.contains(&group.id))
    {
        if let Some(token) = call.app.new_tokens.of(Caller::Group(group.id))
            && call.db.group_with_token(&secrets::hash(&token))?.is_some()
        {
            known.push((group, token));
        }
    }
    Ok(Json(present::groups::invitations(&call, &contest, known)))
}

/// Organiser: the same links, for a spreadsheet.
#[utoipa::path(get, path = "/contests/{contest}/links.csv", tag = "links", params(GroupRange, CsvForm), responses((status = OK, content_type = "application/octet-stream")))]
pub(crate) async fn csv(
    call: Call,
    contest: Path<String>,
    range: Query<GroupRange>,
    Query(form): Query<CsvForm>,
) -> Result<Response> {
    let Json(links) = recent(call, contest, range).await?;
    Ok(download::file(&format!("{}-links.csv", links.contest), form.encode(&links.sheet())))
}
