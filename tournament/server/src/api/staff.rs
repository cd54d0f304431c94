//! Teaching assistants, and the log of who changed what.

use axum::Json;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use tournoi_base::message;
use tournoi_contest::membership::parse_name;
use tournoi_contest::staff::Assistant;
use tournoi_views::api::contests::Named;
use tournoi_views::api::paging::Page;
use tournoi_views::api::staff::{AssistantView, ChangeView};

use super::paging::Paging;
use crate::call::Call;
use crate::caller::Caller;
use crate::refusal::{Refusal, Result};
use crate::{present, secrets};

/// Organiser alone: a contest's assistants, the revoked ones too.
#[utoipa::path(get, path = "/contests/{contest}/assistants", tag = "staff", params(Paging), responses((status = OK, body = Page<AssistantView>)))]
pub(crate) async fn list(
    call: Call,
    Path(contest): Path<String>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<AssistantView>>> {
    let all = call.db.assistants(call.owned_contest(&contest)?.id)?;
    Ok(Json(paging.cut(all, |one| one.id).map(|one| with_link(&call, one))))
}

/// Organiser alone: makes a token with which an assistant runs this contest.
#[utoipa::path(post, path = "/contests/{contest}/assistants", tag = "staff", responses((status = OK, body = AssistantView)))]
pub(crate) async fn add(
    call: Call,
    Path(contest): Path<String>,
    Json(new): Json<Named>,
) -> Result<Json<AssistantView>> {
    let _lock = call.app.lock_changes();
    let contest = call.owned_contest(&contest)?;
    let name = parse_name(&new.name)?;
    // The log tells them apart by name.
    if call.db.assistants(contest.id)?.iter().any(|one| one.name == name && !one.is_revoked) {
        return Err(Refusal::conflict(message!("assistant-exists", name = name)));
    }
    let token = secrets::new();
    let assistant = call.app.writer.add_assistant(contest.id, &name, &secrets::hash(&token))?;
    call.app.new_tokens.keep(Caller::Assistant(assistant.id), &token);
    call.did(contest.id, message!("changed-assistant-added", name = name))?;
    Ok(Json(with_link(&call, assistant)))
}

/// Organiser alone: revokes an assistant's token, and signs out their browsers.
#[utoipa::path(delete, path = "/contests/{contest}/assistants/{assistant}", tag = "staff", responses((status = NO_CONTENT)))]
pub(crate) async fn revoke(
    call: Call,
    Path((contest, id)): Path<(String, u64)>,
) -> Result<StatusCode> {
    let contest = call.owned_contest(&contest)?;
    let found = call.db.assistants(contest.id)?.into_iter().find(|one| one.id == id);
    let assistant = found.ok_or_else(|| Refusal::missing(message!("not-found")))?;
    if !assistant.is_revoked {
        call.app.writer.revoke_assistant(id)?;
        call.did(contest.id, message!("changed-assistant-revoked", name = assistant.name))?;
    }
    Ok(StatusCode::NO_CONTENT)
}

/// Organiser alone: who changed terms, deadlines, groups, hand-ins and marks, oldest first.
#[utoipa::path(get, path = "/contests/{contest}/log", tag = "staff", params(Paging), responses((status = OK, body = Page<ChangeView>)))]
pub(crate) async fn log(
    call: Call,
    Path(contest): Path<String>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<ChangeView>>> {
    let all = call.db.changes(call.owned_contest(&contest)?.id)?;
    Ok(Json(paging.cut(all, |(id, _)| *id).map(Into::into)))
}

fn with_link(call: &Call, assistant: Assistant) -> AssistantView {
    let token =
        call.app.new_tokens.of(Caller::Assistant(assistant.id)).filter(|_| !assistant.is_revoked);
    let link = token.as_ref().map(|token| present::groups::link(call, token));
    AssistantView { token, link, ..assistant.into() }
}
