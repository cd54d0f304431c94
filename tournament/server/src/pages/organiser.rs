//! Running a contest: its groups, and its tournaments.

use askama::Template;
use axum::extract::{Path, Query};
use axum::response::Redirect;
use axum::{Form, Json};
use serde::Deserialize;
use tournoi_base::Locale;
use tournoi_contest::terms::parse_seed;
use tournoi_contest::{EditionState, deadline};
use tournoi_core::Pairing;
use tournoi_views::api::groups::{GroupView, MoreGroups};
use tournoi_views::api::readiness::Readiness;
use tournoi_views::api::server::Health;
use tournoi_views::api::submissions::LateDecision;
use tournoi_views::api::terms::NewDeadline;
use tournoi_views::api::tournaments::{NewDispute, NewTournament, ReplayPlan};
use tournoi_views::check::Status;

use super::fields::Fields;
use super::frame::{Frame, contest_url, done, group_url, to_contest};
use super::links;
use super::render::{Page, render};
use super::seen::Seen;
use crate::api::disputes::{self, Disputer};
use crate::api::{groups, health, invitations, late, readiness, tournaments};
use crate::call::Call;
use crate::present;
use crate::refusal::Result;
use crate::text::PageWords;

#[derive(Template)]
#[template(path = "readiness.html")]
struct Dashboard {
    t: Locale,
    frame: Frame,
    readiness: Readiness,
    health: Health,
    /// How many can still be shown.
    recent_links: usize,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct StartForm {
    seed: String,
    at_once: bool,
    /// Absent if the form had no choices, which then stay as they are.
    schedule: Option<String>,
    seeding: Option<String>,
    third_place: bool,
    private: bool,
}

#[derive(Deserialize)]
pub(super) struct DisputeForm {
    tournament: u64,
    reason: String,
    seen: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct ExtensionForm {
    deadline: String,
    seen: Option<String>,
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

    fn starts_private(&self) -> bool {
        let contest = self.frame.contest();
        contest.plain.private || contest.latest.as_ref().is_some_and(|latest| latest.private)
    }

    fn is_running(&self) -> bool {
        self.frame
            .contest()
            .latest
            .as_ref()
            .is_some_and(|edition| edition.state == EditionState::Running)
    }
}

pub(super) async fn readiness(call: Call, Path(contest): Path<String>) -> Page {
    let readiness = readiness::show(call.clone(), Path(contest.clone())).await?.0;
    let links = invitations::recent(call.clone(), Path(contest.clone()), Query(Default::default()));
    render(Dashboard {
        t: call.locale,
        frame: Frame::in_contest(&call, &contest)?,
        readiness,
        health: health::show(call.clone()).await?.0,
        recent_links: links.await?.groups.len(),
    })
}

pub(super) async fn start(
    call: Call,
    contest: Path<String>,
    Form(form): Form<StartForm>,
) -> Result<Redirect> {
    let is_knockout = form
        .schedule
        .as_deref()
        .and_then(|name| name.parse().ok())
        .is_some_and(Pairing::is_knockout);
    let new = NewTournament {
        seed: parse_seed(&form.seed)?,
        at_once: form.at_once,
        seeding: form.seeding.filter(|_| is_knockout),
        third_place: is_knockout.then_some(form.third_place),
        private: form.schedule.is_some().then_some(form.private),
        schedule: form.schedule,
    };
    let Json(contest) = tournaments::start(call, contest, Json(new)).await?;
    // The screen may be in front of the class already.
    let is_private = form.private || contest.latest.is_some_and(|latest| latest.private);
    Ok(to_contest(&contest.name, if is_private { "/present" } else { "" }))
}

pub(super) async fn cancel(call: Call, contest: Path<String>) -> Result<Redirect> {
    Ok(done(
        &contest_url(&tournaments::cancel(call, contest).await?.name, "/readiness"),
        "cancelled",
    ))
}

pub(super) async fn resume(call: Call, contest: Path<String>) -> Result<Redirect> {
    Ok(to_contest(&tournaments::resume(call, contest).await?.name, ""))
}

pub(super) async fn replay_group(
    call: Call,
    Path(group): Path<u64>,
    Form(form): Form<DisputeForm>,
) -> Result<Redirect> {
    let plan =
        disputes::plan(call.clone(), Path(form.tournament), Query(Disputer { group })).await?;
    seen_in_dispute(&plan).require_unchanged(form.seen.as_deref())?;
    let new = NewDispute { group, reason: form.reason, version: Some(plan.version) };
    let Json(contest) = disputes::replay_group(call, Path(form.tournament), Json(new)).await?;
    let replay = contest.latest.map(|edition| edition.id).filter(|&id| Some(id) != contest.current);
    Ok(to_contest(&contest.name, &replay.map(|id| format!("?tournament={id}")).unwrap_or_default()))
}

pub(super) fn seen_in_dispute(plan: &ReplayPlan) -> Seen {
    Seen::new([("playing-version", plan.version.to_string())])
}

pub(super) async fn add_groups(
    call: Call,
    contest: Path<String>,
    fields: Fields,
) -> Result<Redirect> {
    call.organised_contest(&contest)?;
    let more = MoreGroups { roster: fields.roster()?, groups_like: fields.text("groups_like") };
    groups::add(call, contest, Json(more)).await.map(links::to_new)
}

pub(super) async fn renew_tokens(call: Call, contest: Path<String>) -> Result<Redirect> {
    groups::renew_tokens(call, contest).await.map(links::to_new)
}

pub(super) async fn renew_token(call: Call, group: Path<u64>) -> Result<Redirect> {
    groups::renew_token(call, group).await.map(links::to_new)
}

pub(super) async fn revoke_token(call: Call, Path(group): Path<u64>) -> Result<Redirect> {
    groups::revoke_token(call, Path(group)).await.map(|_| done(&group_url(group), "revoked"))
}

pub(super) async fn extend(
    call: Call,
    Path(id): Path<u64>,
    Form(ExtensionForm { deadline, seen }): Form<ExtensionForm>,
) -> Result<Redirect> {
    let (group, contest) = call.organised_group(id)?;
    seen_in_extension(&present::groups::group(&call, &contest, group)?, &contest.terms.time_zone)?
        .require_unchanged(seen.as_deref())?;
    let Json(group) = groups::extend(call, Path(id), Json(NewDeadline { deadline })).await?;
    Ok(done(&group_url(group.id), "saved"))
}

pub(super) fn seen_in_extension(group: &GroupView, zone: &str) -> Result<Seen> {
    let extension = group.deadline.filter(|_| group.extended);
    let local = extension.map(|time| deadline::for_form(&time, zone)).transpose()?;
    let local = local.unwrap_or_default().replace('T', " ");
    Ok(Seen::new([("extension", local), ("time-zone", zone.to_owned())]))
}

pub(super) async fn remove_group(call: Call, Path(group): Path<u64>) -> Result<Redirect> {
    let (_, contest) = call.organised_group(group)?;
    groups::remove(call, Path(group)).await?;
    Ok(done(&contest_url(&contest.name, "/readiness"), "removed"))
}

pub(super) async fn decide_lateness(
    call: Call,
    submission: Path<u64>,
    Form(decision): Form<LateDecision>,
) -> Result<Redirect> {
    let Json(one) = late::decide(call, submission, Json(decision)).await?;
    Ok(done(&group_url(one.group), "saved"))
}
