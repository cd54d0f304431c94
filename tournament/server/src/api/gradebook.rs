//! What the organiser takes away from a finished tournament: a gradebook, and a report.

use axum::Json;
use axum::extract::{Path, Query};
use axum::response::Response;
use serde::Deserialize;
use tournoi_base::{Message, message};
use tournoi_contest::formula::Formula;
use tournoi_contest::{Edition, or_a_blank, versions};
use tournoi_core::Reference;
use tournoi_store::Selection;
use tournoi_store::contests::Audience;
use tournoi_views::api::marks::MarksView;
use tournoi_views::api::tournaments::GradebookProgress;
use tournoi_views::gradebook::{self, BossLevels, Gradebook, Student};
use tournoi_views::marks::{Export, counts_bosses, parse_formula};
use tournoi_views::spreadsheet::{Cell, Dialect};
use utoipa::IntoParams;

use super::marks::parse_ladder;
use crate::call::Call;
use crate::http::download;
use crate::present;
use crate::refusal::{Refusal, Result};
use crate::report::{self, ReportOptions};
use crate::state::background::Task;

#[derive(Clone, Default, Deserialize, IntoParams)]
#[serde(default)]
pub(crate) struct GradebookQuery {
    /// Reference opponents, with commas between them.
    pub(crate) ladder: String,
    /// The formula for marks, or a blank for none. If absent, the contest's, with its ladder.
    pub(crate) mark: Option<String>,
    #[param(inline)]
    pub(crate) dialect: Dialect,
}

/// What a request asks of a finished tournament.
struct Wanted {
    edition: Edition,
    ladder: Vec<Reference>,
    formula: Option<Formula>,
}

impl Wanted {
    fn read(call: &Call, tournament: u64, query: &GradebookQuery) -> Result<Self> {
        let edition = call.organised_edition(tournament)?;
        let game = call.db.tournament(Some(tournament))?.settings.rules()?;
        let mut ladder = parse_ladder(query.ladder.split(','), game)?;
        let kept = call.contest_by_id(edition.contest)?.marking.filter(|_| query.mark.is_none());
        for rung in kept.iter().flat_map(|kept| &kept.ladder) {
            ladder.extend((!ladder.contains(rung)).then_some(rung));
        }
        let text = query.mark.clone().or(kept.map(|kept| kept.formula)).unwrap_or_default();
        let formula = parse_formula(&text, &ladder)?;
        edition.require_finished()?;
        Ok(Self { edition, ladder, formula })
    }

    /// Gives the gradebook and its marks to `finish`, once the ladder is played.
    fn with_book<T>(
        &self,
        call: &Call,
        finish: impl FnOnce(&Gradebook<'_>, MarksView) -> Result<T>,
    ) -> Result<T> {
        let assessments = (call.app.work.assessments.ask(self.edition.tournament, &self.ladder))
            .map_err(|_| Refusal::conflict(message!("ladder-playing")))?;
        let results = call.results(&self.edition)?;
        let book = Gradebook {
            tournament: &results.tournament,
            standings: &results.standings,
            forfeits: gradebook::forfeits_by_kind(
                call.db.games(&results.tournament, Selection::Forfeited),
            )?,
            ladder: &self.ladder,
            assessments: &assessments,
            students: &self.students(call)?,
            bosses: self.bosses(call)?,
        };
        finish(&book, book.marks(self.formula.as_ref())?)
    }

    fn bosses(&self, call: &Call) -> Result<Option<BossLevels>> {
        let ladder = call.db.ladder(self.edition.contest)?;
        let matches = call.db.boss_matches(self.edition.contest, Audience::Insiders)?;
        let reached =
            self.edition.lineup.iter().map(|one| ladder.level_reached(one.group, &matches));
        Ok((!ladder.0.is_empty())
            .then(|| BossLevels { count: ladder.0.len(), reached: reached.collect() }))
    }

    /// If the formula counts bosses: that some groups' versions have yet to meet their next one, and
    /// that bots have less time against a boss.
    fn warning(&self, call: &Call) -> Result<Option<String>> {
        if !self.formula.as_ref().is_some_and(counts_bosses) {
            return Ok(None);
        }
        let contest = self.edition.contest;
        let ladder = call.db.ladder(contest)?;
        let matches = call.db.boss_matches(contest, Audience::Insiders)?;
        let mut waiting = 0_usize;
        for group in call.db.groups(contest)? {
            let all = call.db.submissions(group.id)?;
            let Some(playing) = versions::playing(group.choice, &all) else { continue };
            let has_tried = ladder
                .latest_try(group.id, playing.version, &matches)
                .is_some_and(|one| one.tally.is_some());
            waiting += usize::from(!has_tried && ladder.next_for(group.id, &matches).is_some());
        }
        let is_hurried = (call.db.contest(contest)?)
            .is_some_and(|one| one.terms.league_limits() != one.terms.limits);
        let warnings = [
            (waiting > 0).then(|| message!("bosses-still-to-meet", count = waiting)),
            is_hurried.then(|| message!("bosses-have-less-time")),
        ];
        let warnings = Vec::from_iter(warnings.into_iter().flatten());
        Ok((!warnings.is_empty()).then(|| Message::join(warnings, " ").text(call.locale)))
    }

    fn students(&self, call: &Call) -> Result<Vec<Student>> {
        let mut students = Vec::new();
        for group in call.db.groups(self.edition.contest)? {
            let entrant = self.edition.entrant_of(group.id);
            let version = entrant.and_then(|entrant| self.edition.lineup[entrant].version);
            let played =
                call.db.submissions(group.id)?.into_iter().find(|one| Some(one.version) == version);
            students.extend(or_a_blank(&group.members).into_iter().map(|member| Student {
                member,
                group: group.name.clone(),
                entrant,
                version: version.map(|version| Cell::Number(version.into())).unwrap_or_default(),
                late_by: played.as_ref().and_then(|one| one.late()).map(|lateness| lateness.by),
            }));
        }
        Ok(students)
    }
}

/// Organiser: has the ladder's games played, if they are not already. Ask until it is ready.
#[utoipa::path(get, path = "/tournaments/{tournament}/gradebook", tag = "gradebook", params(GradebookQuery), responses((status = OK, body = GradebookProgress)))]
pub(crate) async fn prepare(
    call: Call,
    Path(tournament): Path<u64>,
    Query(query): Query<GradebookQuery>,
) -> Result<Json<GradebookProgress>> {
    let wanted = Wanted::read(&call, tournament, &query)?;
    let task =
        call.app.work.assessments.ask(tournament, &wanted.ladder).err().map(Task::Assessment);
    call.app.work.wake();
    let trouble = task.and_then(|task| present::troubles::of_task(&call, task));
    Ok(Json(GradebookProgress { ready: task.is_none(), trouble, warning: wanted.warning(&call)? }))
}

/// Organiser: each student's mark, and their spread, once the gradebook is ready.
#[utoipa::path(get, path = "/tournaments/{tournament}/marks", tag = "gradebook", params(GradebookQuery), responses((status = OK, body = MarksView)))]
pub(crate) async fn marks(
    call: Call,
    Path(tournament): Path<u64>,
    Query(query): Query<GradebookQuery>,
) -> Result<Json<MarksView>> {
    Wanted::read(&call, tournament, &query)?.with_book(&call, |_, marks| Ok(Json(marks)))
}

/// Organiser: one row a student, once it is ready.
#[utoipa::path(get, path = "/tournaments/{tournament}/gradebook.csv", tag = "gradebook", params(GradebookQuery), responses((status = OK, content_type = "application/octet-stream")))]
pub(crate) async fn csv(
    call: Call,
    Path(tournament): Path<u64>,
    Query(query): Query<GradebookQuery>,
) -> Result<Response> {
    export(&call, tournament, &query, Export::Csv(query.dialect))
}

/// Organiser: the same, as a workbook.
#[utoipa::path(get, path = "/tournaments/{tournament}/gradebook.xlsx", tag = "gradebook", params(GradebookQuery), responses((status = OK, content_type = "application/octet-stream")))]
pub(crate) async fn workbook(
    call: Call,
    Path(tournament): Path<u64>,
    Query(query): Query<GradebookQuery>,
) -> Result<Response> {
    export(&call, tournament, &query, Export::Workbook)
}

/// Organiser: the marks of the students who have an email or an ID number, for Moodle's grade import.
#[utoipa::path(get, path = "/tournaments/{tournament}/moodle.csv", tag = "gradebook", params(GradebookQuery), responses((status = OK, content_type = "application/octet-stream")))]
pub(crate) async fn moodle(
    call: Call,
    Path(tournament): Path<u64>,
    Query(query): Query<GradebookQuery>,
) -> Result<Response> {
    export(&call, tournament, &query, Export::Moodle)
}

fn export(call: &Call, tournament: u64, query: &GradebookQuery, form: Export) -> Result<Response> {
    let wanted = Wanted::read(call, tournament, query)?;
    let note = call.db.history(wanted.edition.contest)?.note(tournament);
    let name = match form {
        Export::Csv(_) => format!("gradebook-{tournament}.csv"),
        Export::Workbook => format!("gradebook-{tournament}.xlsx"),
        Export::Moodle => format!("moodle-{tournament}.csv"),
    };
    wanted
        .with_book(call, |book, marks| Ok(download::file(&name, book.export(&marks, note, form)?)))
}

/// Organiser: the tournament as one page that works offline.
#[utoipa::path(get, path = "/tournaments/{tournament}/report.html", tag = "gradebook", params(ReportOptions), responses((status = OK, content_type = "application/octet-stream")))]
pub(crate) async fn report(
    call: Call,
    Path(tournament): Path<u64>,
    Query(options): Query<ReportOptions>,
) -> Result<Response> {
    let contest = call.contest_by_id(call.organised_edition(tournament)?.contest)?;
    let page = report::render(
        &call.db,
        &call.db.tournament(Some(tournament))?,
        Some(&contest.name),
        &options,
    )?;
    Ok(download::file(&format!("report-{tournament}.html"), page))
}
