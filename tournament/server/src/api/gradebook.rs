//! What the organiser takes away from a finished tournament: a gradebook, and a report.

use axum::Json;
use axum::extract::{Path, Query};
use axum::response::Response;
use serde::{Deserialize, Serialize};
use tournoi_core::Reference;
use tournoi_store::Selection;
use tournoi_store::contests::{Run, RunState};
use tournoi_views::gradebook::{self, Gradebook, Student};
use tournoi_views::spreadsheet::Dialect;
use tournoi_views::words::join;
use utoipa::{IntoParams, ToSchema};

use super::practices;
use super::submissions::trouble;
use crate::call::Call;
use crate::http::download;
use crate::refusal::{Refusal, Result};
use crate::report::{self, ReportOptions};
use crate::roster;

#[derive(Default, Deserialize, IntoParams)]
#[serde(default)]
pub(crate) struct Wanted {
    /// Reference opponents, with commas between them.
    pub(crate) ladder: String,
    #[param(inline)]
    pub(crate) dialect: Dialect,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = GradebookProgress)]
pub struct Progress {
    pub ready: bool,
    /// The server failed, and will try again.
    pub trouble: Option<String>,
}

fn open(call: &Call, tournament: u64, wanted: &Wanted) -> Result<(Run, Vec<Reference>)> {
    call.require_organiser()?;
    let run = Some(call.run(tournament)?).filter(|run| run.state == RunState::Finished);
    let game = call.db.tournament(Some(tournament))?.settings.rules()?;
    let ladder = wanted
        .ladder
        .split(',')
        .filter(|name| !name.is_empty())
        .map(|name| practices::opponent(name, game))
        .collect::<Result<_>>()?;
    Ok((run.ok_or_else(|| Refusal::conflict("no-grades-yet"))?, ladder))
}

/// Organiser: has the ladder's games played, if they are not already. Ask until it is ready.
#[utoipa::path(get, path = "/tournaments/{tournament}/gradebook", tag = "gradebook", params(Wanted), responses((status = OK, body = Progress)))]
pub(crate) async fn prepare(
    call: Call,
    Path(tournament): Path<u64>,
    Query(wanted): Query<Wanted>,
) -> Result<Json<Progress>> {
    let job = call.app.work.assessments.ask(tournament, &open(&call, tournament, &wanted)?.1).err();
    call.app.work.wake();
    Ok(Json(Progress { ready: job.is_none(), trouble: job.and_then(|job| trouble(&call, job)) }))
}

/// Organiser: one row a student, once it is ready.
#[utoipa::path(get, path = "/tournaments/{tournament}/gradebook.csv", tag = "gradebook", params(Wanted), responses((status = OK, content_type = "application/octet-stream")))]
pub(crate) async fn csv(
    call: Call,
    Path(tournament): Path<u64>,
    Query(wanted): Query<Wanted>,
) -> Result<Response> {
    let (run, ladder) = open(&call, tournament, &wanted)?;
    let assessments = call
        .app
        .work
        .assessments
        .ask(tournament, &ladder)
        .map_err(|_| Refusal::conflict("ladder-playing"))?;
    let (board, mut students) = (call.app.boards.get(&call.db, &run)?, Vec::new());
    for group in call.db.groups(run.contest)? {
        let entrant = run.lineup.iter().position(|entry| entry.group == group.id);
        let version = join(entrant.and_then(|entrant| run.lineup[entrant].version), "");
        students.extend(roster::people(&group.members).map(|(name, email)| Student {
            name: name.to_owned(),
            email: email.to_owned(),
            group: group.name.clone(),
            entrant,
            version: version.clone(),
        }));
    }
    let forfeits =
        gradebook::forfeits_by_kind(call.db.games(&board.tournament, Selection::Forfeited))?;
    let book = Gradebook {
        tournament: &board.tournament,
        standings: &board.standings,
        forfeits,
        ladder: &ladder,
        assessments: &assessments,
    };
    Ok(download::file(
        &format!("gradebook-{tournament}.csv"),
        book.sheet(&students)
            .with_note(call.db.history(run.contest)?.note(tournament))
            .encode(wanted.dialect),
    ))
}

/// Organiser: the tournament as one page that works offline.
#[utoipa::path(get, path = "/tournaments/{tournament}/report.html", tag = "gradebook", params(ReportOptions), responses((status = OK, content_type = "application/octet-stream")))]
pub(crate) async fn report(
    call: Call,
    Path(tournament): Path<u64>,
    Query(wishes): Query<ReportOptions>,
) -> Result<Response> {
    call.require_organiser()?;
    let contest = call.contest_by_id(call.run(tournament)?.contest)?;
    let page = report::render(
        &call.db,
        &call.db.tournament(Some(tournament))?,
        Some(&contest.name),
        &wishes,
    )?;
    Ok(download::file(&format!("report-{tournament}.html"), page))
}
