use axum::Json;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tournoi_core::{Game, Language, registry};
use tournoi_store::contests::{Contest, History, RunState, Terms};
use tournoi_views::standings::LimitsView;
use utoipa::ToSchema;

use super::groups;
use super::invitations::Invitations;
use super::paging::{Page, Paging};
use super::python::PythonView;
use super::submissions::trouble;
use super::terms::{self, TermsRequest};
use super::tournaments::{Awaited, RunView};
use crate::call::Call;
use crate::refusal::{Refusal, Result};
use crate::{Quotas, roster, work};

const MAX_NAME_CHARS: usize = 60;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct ContestView {
    pub name: String,
    pub game: String,
    /// The game's name, for a person to read.
    #[serde(default)]
    pub game_title: String,
    /// The digest of the game's plugin.
    pub plugin: Option<String>,
    pub games_per_pair: u32,
    pub limits: LimitsView,
    pub openings: u32,
    pub learning: bool,
    /// Whether even the games that provably repeat are played.
    #[serde(default)]
    pub play_repeats: bool,
    /// How many openings the organiser listed, in place of random ones.
    pub listed_openings: usize,
    /// How many of those a match is too short to use.
    #[serde(default)]
    pub unused_openings: usize,
    pub schedule: String,
    pub languages: Vec<Language>,
    #[serde(default)]
    pub python: PythonView,
    pub skeleton: bool,
    #[schema(value_type = Option<String>, format = DateTime)]
    pub deadline: Option<Timestamp>,
    pub time_zone: String,
    pub start_at_deadline: bool,
    /// For the organiser alone, since a bot could be tuned to it.
    pub seed: Option<u64>,
    pub groups: u64,
    pub quotas: Quotas,
    /// A tournament is waiting for the checks of the last hand-ins.
    pub starting: bool,
    /// For the organiser: those hand-ins, one a group.
    #[serde(default)]
    pub start_waits_for: Vec<Awaited>,
    /// Why it cannot begin. The server keeps trying. Only the organiser is told the cause.
    #[serde(default)]
    pub start_trouble: Option<String>,
    pub latest: Option<RunView>,
    /// The tournament to show: the latest, unless it was cancelled and an earlier one finished, or
    /// it is a replay of an older one.
    pub current: Option<u64>,
    #[serde(default)]
    pub current_state: Option<RunState>,
    /// The tournament that grades come from. It is `current`, unless the organiser chose another.
    #[serde(default)]
    pub graded: Option<u64>,
    #[serde(default)]
    pub graded_is_chosen: bool,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewContest {
    pub name: String,
    /// The text of a CSV file. If it is blank, groups are added later.
    #[serde(default)]
    pub roster: String,
    #[serde(default)]
    pub terms: TermsRequest,
}

#[derive(Deserialize, ToSchema)]
pub(crate) struct Named {
    pub(crate) name: String,
}

impl ContestView {
    pub(crate) fn rules(&self) -> Result<&'static dyn Game> {
        Ok(registry::get(&self.game, self.plugin.as_deref())?)
    }

    pub(crate) fn new(call: &Call, contest: Contest) -> Result<Self> {
        let history = call.db.history(contest.id)?;
        Self::with_history(call, contest, &history)
    }

    pub(crate) fn with_history(call: &Call, contest: Contest, history: &History) -> Result<Self> {
        let view = |run| RunView::new(call, &contest, history, run);
        let latest = history.0.last().map(view).transpose()?;
        let graded = contest.graded_in(history);
        let start_waits_for = Awaited::all_in(call, &contest)?;
        let Contest { id, name, terms, start, python, graded: chosen, .. } = contest;
        Ok(Self {
            graded,
            graded_is_chosen: chosen.is_some(),
            current_state: history.current().map(|run| run.state),
            unused_openings: terms.opening_lines.len() - terms.used_opening_lines().len(),
            start_waits_for,
            game_title: terms.rules().map_or(terms.game.clone(), |game| game.title().to_owned()),
            plugin: terms.plugin.as_ref().map(|plugin| plugin.digest.clone()),
            current: history.current().map(|run| run.tournament),
            listed_openings: terms.opening_lines.len(),
            schedule: terms.pairing(0).name().to_owned(),
            name,
            game: terms.game,
            games_per_pair: terms.games_per_pair,
            limits: terms.limits.into(),
            openings: terms.openings,
            learning: terms.learning,
            play_repeats: terms.play_repeats,
            languages: terms.languages,
            python: python.into(),
            skeleton: terms.skeleton,
            deadline: terms.deadline,
            time_zone: terms.time_zone,
            start_at_deadline: terms.start_at_deadline,
            seed: terms.seed.filter(|_| call.role.is_organiser()),
            groups: call.db.group_count(id)?,
            quotas: call.app.config.quotas,
            starting: start.is_some(),
            start_trouble: start.and_then(|_| trouble(call, work::Job::Start(id))),
            latest,
        })
    }
}

/// All contests, oldest first.
#[utoipa::path(get, path = "/contests", tag = "contests", params(Paging), responses((status = OK, body = Page<ContestView>)))]
pub(crate) async fn list(
    call: Call,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<ContestView>>> {
    paging
        .cut(call.db.contests()?, |contest| contest.id)
        .try_map(|contest| ContestView::new(&call, contest))
        .map(Json)
}

#[utoipa::path(get, path = "/contests/{contest}", tag = "contests", responses((status = OK, body = ContestView)))]
pub(crate) async fn show(call: Call, Path(contest): Path<String>) -> Result<Json<ContestView>> {
    ContestView::new(&call, call.contest(&contest)?).map(Json)
}

/// Organiser: creates a contest. It gives the tokens, and so does `links` for a day.
#[utoipa::path(post, path = "/contests", tag = "contests", responses((status = OK, body = Invitations)))]
pub(crate) async fn create(call: Call, Json(new): Json<NewContest>) -> Result<Json<Invitations>> {
    call.require_organiser()?;
    let listed =
        if new.roster.trim().is_empty() { Vec::new() } else { roster::parse(&new.roster)? };
    add(&call, &new.name, &new.terms.read(&call)?, listed).map(Json)
}

/// Organiser: a new contest with the same rules, but no group, deadline or seed.
#[utoipa::path(post, path = "/contests/{contest}/copies", tag = "contests", responses((status = OK, body = Invitations)))]
pub(crate) async fn copy(
    call: Call,
    Path(contest): Path<String>,
    Json(new): Json<Named>,
) -> Result<Json<Invitations>> {
    let terms = Terms { deadline: None, seed: None, ..call.organised_contest(&contest)?.terms };
    add(&call, &new.name, &terms, Vec::new()).map(Json)
}

/// Organiser: erases a contest, with its names, emails, hand-ins and games.
#[utoipa::path(delete, path = "/contests/{contest}", tag = "contests", responses((status = NO_CONTENT)))]
pub(crate) async fn erase(call: Call, Path(contest): Path<String>) -> Result<StatusCode> {
    let alone = call.app.alone();
    let contest = call.organised_contest(&contest)?;
    let runs = call.db.runs(contest.id)?;
    call.app.release_reserve();
    call.app.writer.erase_contest(contest.id)?;
    call.app.tables.close_all(|table| table.seating.contest == contest.id);
    for run in runs {
        call.app.boards.forget(run.tournament);
        call.app.work.assessments.forget(run.tournament);
    }
    call.app.changed(contest.id);
    drop(alone);
    // The contest is gone whatever happens now. The dispatcher goes on, and `health` says so.
    if let Err(error) = work::scrub(&call.app) {
        tracing::warn!("erasing is not finished yet: {error}");
    }
    Ok(StatusCode::NO_CONTENT)
}

fn add(call: &Call, name: &str, terms: &Terms, listed: Vec<roster::Listed>) -> Result<Invitations> {
    let name = roster::tidy(name);
    // A browser would take dots alone for a step in the path, and a proxy may decode a slash.
    let is_odd = name.contains(|c: char| c.is_control() || c == '/' || c == '\\')
        || name.trim_matches('.').is_empty();
    if is_odd || name.chars().count() > MAX_NAME_CHARS {
        return Err(Refusal::invalid("bad-contest-name").with("limit", MAX_NAME_CHARS));
    }
    let _alone = call.app.alone();
    if call.db.contest_named(&name)?.is_some() {
        return Err(Refusal::conflict("contest-exists").with("name", name));
    }
    let (new, tokens) = groups::with_tokens(listed);
    let mut contest = call.app.writer.add_contest(&name, terms, &new)?;
    terms::spend_past_deadline(call, &mut contest)?;
    call.app.changed(contest.id);
    Ok(Invitations::new(call, &contest, call.db.groups(contest.id)?.into_iter().zip(tokens)))
}
