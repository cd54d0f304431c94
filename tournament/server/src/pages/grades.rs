//! The organiser's gradebook and report.

use askama::Template;
use axum::extract::{Path, Query};
use axum::response::Redirect;
use axum::{Form, Json};
use serde::Deserialize;
use tournoi_base::{Locale, message};
use tournoi_contest::EditionState;
use tournoi_views::api::tournaments::{GradebookProgress, Grading, TournamentView};
use tournoi_views::words::join;

use super::frame::{Frame, contest_url, done};
use super::render::{Page, render};
use super::results::{NoTournament, Which, open};
use super::seen::Seen;
use crate::api::{gradebook, tournaments};
use crate::call::Call;
use crate::refusal::{Refusal, Result};
use crate::text::PageWords;

#[derive(Template)]
#[template(path = "grades.html")]
struct Grades {
    t: Locale,
    frame: Frame,
    shown: TournamentView,
    /// Unless the address names one, the page follows the graded tournament.
    asked: Option<u64>,
    ladder: Vec<String>,
    progress: Option<GradebookProgress>,
}

#[derive(Deserialize)]
pub(super) struct GradingForm {
    /// An id, or a blank.
    graded: String,
    seen: Option<String>,
}

fn seen_in(frame: &Frame) -> Seen {
    let chosen = frame.contest().graded.filter(|_| frame.contest().graded_is_chosen);
    Seen::new([("graded-tournament", join(chosen.map(|id| frame.number(&id)), ""))])
}

pub(super) async fn show(
    call: Call,
    Path(contest): Path<String>,
    Query(which): Query<Which>,
    Query(fields): Query<Vec<(String, String)>>,
) -> Page {
    let t = call.locale;
    let asked = which.tournament;
    let tournament = asked.or(call.organised_contest(&contest)?.graded);
    let (frame, shown) = open(&call, &contest, Which { tournament, ..which }).await?;
    let Some(shown) = shown else { return render(NoTournament { t, frame }) };
    let is_prepared = shown.run.state == EditionState::Finished
        && fields.iter().any(|field| field.0 == "prepare");
    let ladder: Vec<String> =
        fields.into_iter().filter(|field| field.0 == "rung").map(|field| field.1).collect();
    let mut progress = None;
    if is_prepared {
        let wanted = gradebook::LadderQuery { ladder: ladder.join(","), ..Default::default() };
        progress = Some(gradebook::prepare(call, Path(shown.run.id), Query(wanted)).await?.0);
    }
    render(Grades { t, frame, shown, asked, ladder, progress })
}

pub(super) async fn choose(
    call: Call,
    Path(contest): Path<String>,
    Form(form): Form<GradingForm>,
) -> Result<Redirect> {
    call.require_organiser()?;
    seen_in(&Frame::in_contest(&call, &contest)?).require_unchanged(form.seen.as_deref())?;
    let tournament =
        Some(&form.graded).filter(|id| !id.is_empty()).map(|id| id.parse()).transpose();
    let tournament = tournament.map_err(|_| Refusal::invalid(message!("bad-address-or-form")))?;
    let Json(contest) =
        tournaments::choose_graded(call, Path(contest), Json(Grading { tournament })).await?;
    Ok(done(&contest_url(&contest.name, "/grades"), "saved"))
}
