//! Running a contest: its groups, and its tournaments.

use askama::Template;
use axum::extract::Path;
use axum::response::Redirect;
use axum::{Form, Json};
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use serde::Deserialize;
use tournoi_store::contests::RunState;

use super::fields::{self, Fields};
use super::frame::{Frame, to_contest, to_group};
use super::{Page, render};
use crate::api::groups::{self, GroupView, Invitations, MoreGroups};
use crate::api::readiness::{self, Readiness};
use crate::api::submissions::Status;
use crate::api::terms::NewDeadline;
use crate::api::tournaments::{self, NewDispute, NewTournament};
use crate::call::Call;
use crate::http::download;
use crate::refusal::Result;
use crate::text::Locale;

#[derive(Template)]
#[template(path = "readiness.html")]
struct Dashboard {
    t: Locale,
    frame: Frame,
    readiness: Readiness,
}

#[derive(Template)]
#[template(path = "invitations.html")]
struct Cards {
    t: Locale,
    frame: Frame,
    invitations: Invitations,
    /// In the page itself, since the server cannot give the tokens twice.
    csv_url: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct StartForm {
    seed: String,
    at_once: bool,
}

#[derive(Deserialize)]
pub(super) struct DisputeForm {
    tournament: u64,
    reason: String,
}

impl Dashboard {
    fn last_extended(&self) -> Option<&GroupView> {
        let extended = self
            .readiness
            .groups
            .iter()
            .map(|row| &row.group)
            .filter(|group| group.extended && group.open);
        extended.max_by_key(|group| group.deadline)
    }

    fn is_running(&self) -> bool {
        self.frame.contest().latest.as_ref().is_some_and(|run| run.state == RunState::Running)
    }
}

pub(super) fn cards(call: &Call, Json(invitations): Json<Invitations>) -> Page {
    let csv = download::csv(&Invitations::COLUMNS, invitations.rows());
    let csv_url = format!("data:text/csv;charset=utf-8,{}", percent_encode(&csv, NON_ALPHANUMERIC));
    render(Cards {
        t: call.locale,
        frame: Frame::in_contest(call, &invitations.contest)?,
        invitations,
        csv_url,
    })
}

pub(super) async fn readiness(call: Call, Path(contest): Path<String>) -> Page {
    let readiness = readiness::show(call.clone(), Path(contest.clone())).await?.0;
    render(Dashboard { t: call.locale, frame: Frame::in_contest(&call, &contest)?, readiness })
}

pub(super) async fn start(
    call: Call,
    contest: Path<String>,
    Form(form): Form<StartForm>,
) -> Result<Redirect> {
    let new = NewTournament { seed: fields::seed(&form.seed)?, at_once: form.at_once };
    Ok(to_contest(&tournaments::start(call, contest, Json(new)).await?.name, ""))
}

pub(super) async fn cancel(call: Call, contest: Path<String>) -> Result<Redirect> {
    Ok(to_contest(&tournaments::cancel(call, contest).await?.name, "/readiness"))
}

pub(super) async fn resume(call: Call, contest: Path<String>) -> Result<Redirect> {
    Ok(to_contest(&tournaments::resume(call, contest).await?.name, ""))
}

pub(super) async fn replay_group(
    call: Call,
    Path(group): Path<u64>,
    Form(form): Form<DisputeForm>,
) -> Result<Redirect> {
    let contest = tournaments::replay_group(
        call,
        Path(form.tournament),
        Json(NewDispute { group, reason: form.reason }),
    )
    .await?;
    Ok(to_contest(&contest.name, ""))
}

pub(super) async fn add_groups(call: Call, contest: Path<String>, fields: Fields) -> Page {
    cards(
        &call,
        groups::add(call.clone(), contest, Json(MoreGroups { roster: fields.roster()? })).await?,
    )
}

pub(super) async fn renew_tokens(call: Call, contest: Path<String>) -> Page {
    cards(&call, groups::renew_tokens(call.clone(), contest).await?)
}

pub(super) async fn renew_token(call: Call, group: Path<u64>) -> Page {
    cards(&call, groups::renew_token(call.clone(), group).await?)
}

pub(super) async fn revoke_token(call: Call, Path(group): Path<u64>) -> Result<Redirect> {
    groups::revoke_token(call, Path(group)).await.map(|_| to_group(group))
}

pub(super) async fn extend(
    call: Call,
    group: Path<u64>,
    Form(new): Form<NewDeadline>,
) -> Result<Redirect> {
    Ok(to_group(groups::extend(call, group, Json(new)).await?.id))
}

pub(super) async fn remove_group(call: Call, Path(group): Path<u64>) -> Result<Redirect> {
    let (_, contest) = call.organised_group(group)?;
    groups::remove(call, Path(group)).await?;
    Ok(to_contest(&contest.name, "/readiness"))
}
