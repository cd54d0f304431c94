//! The organiser's gradebook and report.

use askama::Template;
use axum::extract::{Path, Query};
use axum::response::Redirect;
use axum::{Form, Json};
use serde::Deserialize;
use tournoi_base::{Locale, Message, message};
use tournoi_contest::EditionState;
use tournoi_views::api::encode;
use tournoi_views::api::marks::KeptFormula;
use tournoi_views::api::tournaments::{GradebookProgress, Grading, TournamentView};
use tournoi_views::marks;
use tournoi_views::words::join;

use super::frame::{Frame, contest_url, done};
use super::marks::{Preview, seen_in_formula};
use super::render::{Page, render};
use super::seen::Seen;
use super::which::{NoTournament, Which, open};
use crate::api::gradebook::{self, GradebookQuery};
use crate::api::{self, tournaments};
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
    /// The one that the page shows, which may not be the one that is kept.
    formula: String,
    kept: KeptFormula,
    progress: Option<GradebookProgress>,
    /// Why the formula gives no marks.
    refusal: Option<Message>,
    preview: Option<Preview>,
}

impl Grades {
    /// For each file to download.
    fn query(&self) -> String {
        format!("ladder={}&mark={}", encode(&self.ladder.join(",")), encode(&self.formula))
    }

    fn is_kept(&self) -> bool {
        self.formula == self.kept.formula
            && (self.formula.is_empty() || self.ladder == self.kept.ladder)
    }

    /// Those that pages offer, and any other that a command has kept.
    fn rungs(&self) -> Vec<String> {
        let mut names = Vec::from_iter(self.frame.opponents().iter().map(ToString::to_string));
        names.extend(Vec::from_iter(
            self.ladder.iter().filter(|name| !names.contains(name)).cloned(),
        ));
        names
    }

    fn names(&self) -> Vec<String> {
        marks::names(&Vec::from_iter(self.ladder.iter().filter_map(|name| name.parse().ok())))
    }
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
    let own = call.organised_contest(&contest)?;
    let graded = own.graded_in(&call.db.history(own.id)?);
    let tournament = asked.or(graded);
    let (frame, shown) = open(&call, &contest, Which { tournament, ..which }).await?;
    let Some(shown) = shown else { return render(NoTournament { t, frame }) };
    let values = |name: &str| {
        Vec::from_iter(fields.iter().filter(|field| field.0 == name).map(|field| field.1.clone()))
    };
    let Json(kept) = api::marks::formula(call.clone(), Path(contest)).await?;
    let is_asked = !values("prepare").is_empty();
    let (ladder, formula) = match is_asked || !values("rung").is_empty() {
        true => (values("rung"), values("mark").concat().trim().to_owned()),
        false => (kept.ladder.clone(), kept.formula.clone()),
    };
    let mut page = Grades {
        t,
        frame,
        shown,
        asked,
        ladder,
        formula,
        kept,
        progress: None,
        refusal: None,
        preview: None,
    };
    if page.shown.run.state == EditionState::Finished && (is_asked || !page.formula.is_empty()) {
        match prepare(&call, &mut page).await {
            Err(refusal) if refusal.status.is_client_error() => {
                page.refusal = Some(refusal.message)
            }
            prepared => prepared?,
        }
    }
    render(page)
}

async fn prepare(call: &Call, page: &mut Grades) -> Result<()> {
    let id = page.shown.run.id;
    let query = Query(GradebookQuery {
        ladder: page.ladder.join(","),
        mark: Some(page.formula.clone()),
        ..Default::default()
    });
    let Json(progress) = gradebook::prepare(call.clone(), Path(id), query.clone()).await?;
    if progress.ready {
        let Json(marks) = gradebook::marks(call.clone(), Path(id), query).await?;
        page.preview = Some(Preview::new(marks, &call.db.groups(call.edition(id)?.contest)?));
    }
    page.progress = Some(progress);
    Ok(())
}

pub(super) async fn choose(
    call: Call,
    Path(contest): Path<String>,
    Form(form): Form<GradingForm>,
) -> Result<Redirect> {
    call.organised_contest(&contest)?;
    seen_in(&Frame::in_contest(&call, &contest)?).require_unchanged(form.seen.as_deref())?;
    let tournament =
        Some(&form.graded).filter(|id| !id.is_empty()).map(|id| id.parse()).transpose();
    let tournament = tournament.map_err(|_| Refusal::invalid(message!("bad-address-or-form")))?;
    let Json(contest) =
        tournaments::choose_graded(call, Path(contest), Json(Grading { tournament })).await?;
    Ok(done(&contest_url(&contest.name, "/grades"), "saved"))
}
