//! What the organiser takes away from a finished tournament: a gradebook, and a report.

use axum::Json;
use axum::extract::{Path, Query};
use axum::response::Response;
use serde::Deserialize;
use tournoi_base::message;
use tournoi_contest::{Edition, opponents, roster};
use tournoi_core::Reference;
use tournoi_store::Selection;
use tournoi_views::api::tournaments::GradebookProgress;
use tournoi_views::gradebook::{self, Gradebook, Student};
use tournoi_views::spreadsheet::Dialect;
use tournoi_views::words::join;
use utoipa::IntoParams;

use crate::call::Call;
use crate::http::download;
use crate::present;
use crate::refusal::{Refusal, Result};
use crate::report::{self, ReportOptions};
use crate::state::background::Task;

#[derive(Default, Deserialize, IntoParams)]
#[serde(default)]
pub(crate) struct LadderQuery {
    /// Reference opponents, with commas between them.
    pub(crate) ladder: String,
    #[param(inline)]
    pub(crate) dialect: Dialect,
}

fn open(call: &Call, tournament: u64, wanted: &LadderQuery) -> Result<(Edition, Vec<Reference>)> {
    call.require_organiser()?;
    let edition = call.edition(tournament)?;
    let game = call.db.tournament(Some(tournament))?.settings.rules()?;
    let mut ladder = Vec::new();
    for name in wanted.ladder.split(',').filter(|name| !name.is_empty()) {
        ladder.push(opponents::parse(name, game)?);
    }
    edition.require_finished()?;
    Ok((edition, ladder))
}

/// Organiser: has the ladder's games played, if they are not already. Ask until it is ready.
#[utoipa::path(get, path = "/tournaments/{tournament}/gradebook", tag = "gradebook", params(LadderQuery), responses((status = OK, body = GradebookProgress)))]
pub(crate) async fn prepare(
    call: Call,
    Path(tournament): Path<u64>,
    Query(wanted): Query<LadderQuery>,
) -> Result<Json<GradebookProgress>> {
    let (_, ladder) = open(&call, tournament, &wanted)?;
    let task = call.app.work.assessments.ask(tournament, &ladder).err().map(Task::Assessment);
    call.app.work.wake();
    let trouble = task.and_then(|task| present::troubles::of_task(&call, task));
    Ok(Json(GradebookProgress { ready: task.is_none(), trouble }))
}

/// Organiser: one row a student, once it is ready.
#[utoipa::path(get, path = "/tournaments/{tournament}/gradebook.csv", tag = "gradebook", params(LadderQuery), responses((status = OK, content_type = "application/octet-stream")))]
pub(crate) async fn csv(
    call: Call,
    Path(tournament): Path<u64>,
    Query(wanted): Query<LadderQuery>,
) -> Result<Response> {
    let (edition, ladder) = open(&call, tournament, &wanted)?;
    let assessments = call
        .app
        .work
        .assessments
        .ask(tournament, &ladder)
        .map_err(|_| Refusal::conflict(message!("ladder-playing")))?;
    let results = call.results(&edition)?;
    let mut students = Vec::new();
    for group in call.db.groups(edition.contest)? {
        let entrant = edition.entrant_of(group.id);
        let version = join(entrant.and_then(|entrant| edition.lineup[entrant].version), "");
        students.extend(roster::people(&group.members).map(|(name, email)| Student {
            name: name.to_owned(),
            email: email.to_owned(),
            group: group.name.clone(),
            entrant,
            version: version.clone(),
        }));
    }
    let forfeits =
        gradebook::forfeits_by_kind(call.db.games(&results.tournament, Selection::Forfeited))?;
    let book = Gradebook {
        tournament: &results.tournament,
        standings: &results.standings,
        forfeits,
        ladder: &ladder,
        assessments: &assessments,
    };
    Ok(download::file(
        &format!("gradebook-{tournament}.csv"),
        book.sheet(&students)
            .with_note(call.db.history(edition.contest)?.note(tournament))
            .encode(wanted.dialect),
    ))
}

/// Organiser: the tournament as one page that works offline.
#[utoipa::path(get, path = "/tournaments/{tournament}/report.html", tag = "gradebook", params(ReportOptions), responses((status = OK, content_type = "application/octet-stream")))]
pub(crate) async fn report(
    call: Call,
    Path(tournament): Path<u64>,
    Query(options): Query<ReportOptions>,
) -> Result<Response> {
    call.require_organiser()?;
    let contest = call.contest_by_id(call.edition(tournament)?.contest)?;
    let page = report::render(
        &call.db,
        &call.db.tournament(Some(tournament))?,
        Some(&contest.name),
        &options,
    )?;
    Ok(download::file(&format!("report-{tournament}.html"), page))
}
