use axum::Json;
use axum::extract::{Path, Query};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tournoi_core::Tally;
use tournoi_runner::RunError;
use tournoi_store::contests::{Contest, Dispute, History, Run, RunState, SetAside, Start};
use tournoi_views::standings::Standings;
use utoipa::ToSchema;

use super::contests::ContestView;
use super::health;
use super::paging::{Page, Paging};
use super::submissions::{for_organiser, trouble};
use super::terms::sound_seed;
use crate::call::Call;
use crate::refusal::{Refusal, Result};
use crate::work::start::{self, Unchecked};
use crate::work::{self, Job};

#[derive(Serialize, Deserialize, ToSchema)]
pub struct RunView {
    pub id: u64,
    /// Its place among its contest's tournaments, from 1. The pages name it by this.
    #[serde(default)]
    pub number: usize,
    pub state: RunState,
    #[schema(value_type = String, format = DateTime)]
    pub started_at: Timestamp,
    pub dispute: Option<DisputeView>,
    /// The id of the replay that has corrected it.
    #[serde(default)]
    pub replaced_by: Option<u64>,
    /// Whether its contest's grades come from it.
    #[serde(default)]
    pub graded: bool,
    /// In English, that it is a replay or was replaced. Exports carry it.
    #[serde(default)]
    pub note: Option<String>,
    /// Why no game can be played at the moment, although it is running.
    #[serde(default)]
    pub stalled: Option<String>,
    /// Why it is stopped, or else why the server failed and will try again. Only the organiser is told why.
    pub trouble: Option<String>,
    /// For the organiser: games that have no result, since they kept killing their processes.
    #[serde(default)]
    pub set_aside: Vec<SetAside>,
}

/// One group's games were played again. The others are those of the tournament `replaces`.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct DisputeView {
    pub replaces: u64,
    pub bot: String,
    /// For that group and the organiser.
    pub reason: Option<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct TournamentView {
    pub contest: String,
    #[serde(flatten)]
    pub results: Standings,
    #[serde(flatten)]
    pub run: RunView,
    pub lineup: Vec<EntryView>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct EntryView {
    pub bot: String,
    pub group: u64,
    /// Null if the group had no bot.
    pub version: Option<u32>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct MatchView {
    bot: String,
    opponent: String,
    #[serde(flatten)]
    tally: Tally,
}

#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct NewTournament {
    /// If null, the contest's seed, or else a random one.
    pub seed: Option<u64>,
    /// Leaves out hand-ins that are not checked yet, instead of waiting for them.
    pub at_once: bool,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Grading {
    /// A finished tournament's id. If null, grades follow the contest's current tournament.
    pub tournament: Option<u64>,
}

/// A hand-in that a tournament is waiting for.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Awaited {
    pub group: String,
    pub version: u32,
    /// Why the server has failed to check it so far.
    pub trouble: Option<String>,
}

impl Awaited {
    pub(crate) fn all_in(call: &Call, contest: &Contest) -> Result<Vec<Self>> {
        let Some(start) = contest.start.filter(|_| call.role.is_organiser()) else {
            return Ok(Vec::new());
        };
        let awaited = start::awaited(&call.db, contest.id, start.asked_at)?.into_iter();
        Ok(awaited
            .map(|(group, one)| Self {
                group: group.name,
                version: one.version,
                trouble: check_trouble(call, one.id),
            })
            .collect())
    }
}

fn check_trouble(call: &Call, submission: u64) -> Option<String> {
    trouble(call, Job::Check(submission)).or_else(|| trouble(call, Job::LongCheck(submission)))
}

impl RunView {
    pub(crate) fn new(
        call: &Call,
        contest: &Contest,
        history: &History,
        run: &Run,
    ) -> Result<Self> {
        let view = |Dispute { replaces, entrant, reason }: &Dispute| -> Result<_> {
            Ok(DisputeView {
                replaces: *replaces,
                bot: call
                    .db
                    .group(run.lineup[*entrant].group)?
                    .map(|group| group.name)
                    .unwrap_or_default(),
                reason: call.role.acts_for(run.lineup[*entrant].group).then(|| reason.clone()),
            })
        };
        Ok(Self {
            id: run.tournament,
            number: history.number(run.tournament),
            replaced_by: history.replacement(run.tournament).map(|newer| newer.tournament),
            graded: contest.graded_in(history) == Some(run.tournament),
            note: history.note(run.tournament),
            stalled: (run.state == RunState::Running).then(|| health::nobody_plays(call)).flatten(),
            state: run.state,
            set_aside: if call.role.is_organiser() {
                call.db.set_aside(run.tournament)?
            } else {
                Vec::new()
            },
            started_at: run.started_at,
            dispute: run.dispute.as_ref().map(view).transpose()?,
            trouble: match run.state {
                RunState::Running => trouble(call, Job::Tournament(run.tournament)),
                _ => run.trouble.clone().map(|why| for_organiser(call, why)),
            },
        })
    }
}

/// A contest's tournaments, oldest first.
#[utoipa::path(get, path = "/contests/{contest}/tournaments", tag = "tournaments", params(Paging), responses((status = OK, body = Page<RunView>)))]
pub(crate) async fn list(
    call: Call,
    Path(contest): Path<String>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<RunView>>> {
    let contest = call.contest(&contest)?;
    let history = call.db.history(contest.id)?;
    let page = paging.cut(&history.0, |run| run.tournament);
    page.try_map(|run| RunView::new(&call, &contest, &history, run)).map(Json)
}

/// Organiser: starts a tournament. It is `latest` once `starting` is false.
#[utoipa::path(post, path = "/contests/{contest}/tournaments", tag = "tournaments", responses((status = OK, body = ContestView)))]
pub(crate) async fn start(
    call: Call,
    Path(contest): Path<String>,
    Json(new): Json<NewTournament>,
) -> Result<Json<ContestView>> {
    let alone = call.app.alone();
    let contest = call.organised_contest(&contest)?;
    require_idle(&call.db.history(contest.id)?)?;
    if call.db.group_count(contest.id)? < 2 {
        return Err(Refusal::conflict("too-few-groups"));
    }
    let chosen = new.seed.or(contest.start.map(|start| start.seed));
    let seed = sound_seed(
        chosen.map_or_else(|| start::next_seed(&call.db, &contest, contest.terms.seed), Ok)?,
    )?;
    if new.at_once {
        require_blameless_groups_to_play(&call, &contest)?;
    } else {
        call.app.writer.renew_given_up_checks(Some(contest.id))?;
    }
    let start = Start { asked_at: call.arrived_at, seed, automatic: false };
    call.app.writer.set_start(contest.id, Some(start), contest.spent_deadline)?;
    drop(alone);
    let unchecked = if new.at_once { Unchecked::AreLeftOut } else { Unchecked::AreAwaited };
    match start::begin_if_due(&call.app, contest.id, unchecked) {
        Err(RunError::Game(why)) => {
            let _alone = call.app.alone();
            call.app.writer.set_start(contest.id, None, contest.spent_deadline)?;
            return Err(Refusal { message: why.0, ..Refusal::conflict("cannot-draw-openings") });
        }
        begun => begun?,
    }
    after_change(&call, &contest)
}

/// Organiser: cancels the tournament that is running or starting. Its games so far are kept.
#[utoipa::path(post, path = "/contests/{contest}/cancellation", tag = "tournaments", responses((status = OK, body = ContestView)))]
pub(crate) async fn cancel(call: Call, Path(contest): Path<String>) -> Result<Json<ContestView>> {
    let _alone = call.app.alone();
    let contest = call.organised_contest(&contest)?;
    match call.db.latest_run(contest.id)?.filter(|run| run.state == RunState::Running) {
        Some(run) => call.app.writer.end_run(run.tournament, RunState::Cancelled)?,
        None if contest.start.is_some() => {
            call.app.writer.set_start(contest.id, None, contest.spent_deadline)?
        }
        None => return Err(Refusal::conflict("nothing-running")),
    }
    after_change(&call, &contest)
}

/// Organiser: has a stopped tournament go on, with the games that were set aside.
#[utoipa::path(post, path = "/contests/{contest}/resumption", tag = "tournaments", responses((status = OK, body = ContestView)))]
pub(crate) async fn resume(call: Call, Path(contest): Path<String>) -> Result<Json<ContestView>> {
    let _alone = call.app.alone();
    let contest = call.organised_contest(&contest)?;
    let stopped = call
        .db
        .latest_run(contest.id)?
        .filter(|run| run.state == RunState::Stopped && contest.start.is_none());
    call.app
        .writer
        .resume_run(stopped.ok_or_else(|| Refusal::conflict("nothing-stopped"))?.tournament)?;
    after_change(&call, &contest)
}

/// Organiser: chooses the tournament that grades come from.
#[utoipa::path(put, path = "/contests/{contest}/grading", tag = "tournaments", responses((status = OK, body = ContestView)))]
pub(crate) async fn choose_graded(
    call: Call,
    Path(contest): Path<String>,
    Json(Grading { tournament }): Json<Grading>,
) -> Result<Json<ContestView>> {
    let _alone = call.app.alone();
    let contest = call.organised_contest(&contest)?;
    if let Some(id) = tournament {
        match call.db.history(contest.id)?.get(id) {
            None => return Err(Refusal::missing("no-tournament").with("id", id)),
            Some(run) if run.state != RunState::Finished => {
                return Err(Refusal::conflict("no-grades-yet"));
            }
            Some(_) => {}
        }
    }
    call.app.writer.set_graded(contest.id, tournament)?;
    after_change(&call, &contest)
}

/// The standings, as `tournoi standings` gives them, and the version that each group played.
#[utoipa::path(get, path = "/tournaments/{tournament}", tag = "tournaments", responses((status = OK, body = TournamentView)))]
pub(crate) async fn show(call: Call, Path(tournament): Path<u64>) -> Result<Json<TournamentView>> {
    let run = call.run(tournament)?;
    let board = call.app.boards.get(&call.db, &run)?;
    let entries = board.tournament.entrants.iter().zip(&run.lineup);
    let contest = call.contest_by_id(run.contest)?;
    Ok(Json(TournamentView {
        contest: contest.name.clone(),
        results: board.standings.clone(),
        run: RunView::new(&call, &contest, &call.db.history(contest.id)?, &run)?,
        lineup: entries
            .map(|(entrant, entry)| EntryView {
                bot: entrant.name.clone(),
                group: entry.group,
                version: entry.version,
            })
            .collect(),
    }))
}

/// The cross-table: each bot's results against each opponent that it has met.
#[utoipa::path(get, path = "/tournaments/{tournament}/matches", tag = "tournaments", params(Paging), responses((status = OK, body = Page<MatchView>)))]
pub(crate) async fn matches(
    call: Call,
    Path(tournament): Path<u64>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<MatchView>>> {
    let board = call.app.boards.get(&call.db, &call.run(tournament)?)?;
    let entrants = &board.tournament.entrants;
    let pair = |cell: usize| (cell / entrants.len(), cell % entrants.len());
    let met = (0..entrants.len().pow(2)).filter(|&cell| board.tallies.0.contains_key(&pair(cell)));
    Ok(Json(paging.cut(met, |&cell| cell as u64).map(pair).map(|(bot, opponent)| MatchView {
        bot: entrants[bot].name.clone(),
        opponent: entrants[opponent].name.clone(),
        tally: board.tallies.0[&(bot, opponent)],
    })))
}

pub(super) fn require_idle(history: &History) -> Result<()> {
    match history.0.last() {
        Some(run) if run.state == RunState::Running => {
            Err(Refusal::conflict("already-running").with("id", history.label(run.tournament)))
        }
        _ => Ok(()),
    }
}

/// Leaving a hand-in out must not make its group forfeit, if it is the server that failed to check it.
fn require_blameless_groups_to_play(call: &Call, contest: &Contest) -> Result<()> {
    for (group, one) in start::awaited(&call.db, contest.id, call.arrived_at)? {
        if let Some(why) = check_trouble(call, one.id)
            && work::playing(group.choice, &call.db.submissions(group.id)?).is_none()
        {
            return Err(Refusal::conflict("would-forfeit-unchecked")
                .with("name", group.name)
                .with("why", why));
        }
    }
    Ok(())
}

pub(super) fn after_change(call: &Call, contest: &Contest) -> Result<Json<ContestView>> {
    call.app.changed(contest.id);
    ContestView::new(call, call.contest_by_id(contest.id)?).map(Json)
}
