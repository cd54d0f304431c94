use axum::Json;
use axum::extract::{Path, Query};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use tournoi_core::{Bot, Entrant, Pairing, Tally};
use tournoi_host::ENGINE;
use tournoi_store::contests::{Contest, Dispute, NewRun, Run, RunState, SetAside, Start};
use tournoi_views::standings::Standings;
use utoipa::ToSchema;

use super::contests::ContestView;
use super::paging::{Page, Paging};
use super::submissions::{for_organiser, trouble};
use super::terms::sound_seed;
use crate::call::Call;
use crate::refusal::{Refusal, Result};
use crate::work::{Job, tournament};

const MAX_REASON_CHARS: usize = 2000;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct RunView {
    pub id: u64,
    pub state: RunState,
    #[schema(value_type = String, format = DateTime)]
    pub started_at: Timestamp,
    pub dispute: Option<DisputeView>,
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
pub struct NewDispute {
    /// The group's id.
    pub group: u64,
    pub reason: String,
}

impl RunView {
    pub(crate) fn new(call: &Call, run: &Run) -> Result<Self> {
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

    pub fn state_name(&self) -> &'static str {
        ["running", "finished", "cancelled", "stopped"][self.state as usize]
    }
}

/// A contest's tournaments, oldest first.
#[utoipa::path(get, path = "/contests/{contest}/tournaments", tag = "tournaments", params(Paging), responses((status = OK, body = Page<RunView>)))]
pub(crate) async fn list(
    call: Call,
    Path(contest): Path<String>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<RunView>>> {
    let runs = call.db.runs(call.contest(&contest)?.id)?;
    paging.cut(runs, |run| run.tournament).try_map(|run| RunView::new(&call, &run)).map(Json)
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
    require_idle(&call, &contest)?;
    if call.db.group_count(contest.id)? < 2 {
        return Err(Refusal::conflict("too-few-groups"));
    }
    let chosen = new.seed.or(contest.start.map(|start| start.seed));
    let seed = sound_seed(
        chosen.map_or_else(|| tournament::next_seed(&call.db, &contest, contest.terms.seed), Ok)?,
    )?;
    if new.at_once {
        tournament::begin(&call.app, &contest, seed, &alone)?;
    } else {
        call.app.writer.set_start(
            contest.id,
            Some(Start { asked_at: call.arrived_at, seed, automatic: false }),
            contest.spent_deadline,
        )?;
        tournament::begin_if_due(&call.app, contest.id, &alone)?;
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

/// Organiser: plays one group's games again, with the version that plays for it now.
///
/// The result is a new tournament, and the old one is kept.
#[utoipa::path(post, path = "/tournaments/{tournament}/disputes", tag = "tournaments", responses((status = OK, body = ContestView)))]
pub(crate) async fn replay_group(
    call: Call,
    Path(tournament): Path<u64>,
    Json(new): Json<NewDispute>,
) -> Result<Json<ContestView>> {
    let _alone = call.app.alone();
    let (group, contest) = call.organised_group(new.group)?;
    let (old, reason) = (call.run(tournament)?, new.reason.trim().to_owned());
    require_idle(&call, &contest)?;
    let entrant = old
        .lineup
        .iter()
        .position(|entry| entry.group == group.id)
        .ok_or_else(|| Refusal::invalid("not-in-tournament"))?;
    if reason.is_empty() || reason.chars().count() > MAX_REASON_CHARS {
        return Err(Refusal::invalid("bad-reason").with("limit", MAX_REASON_CHARS));
    }
    if old.state != RunState::Finished || contest.start.is_some() {
        return Err(Refusal::conflict("not-finished"));
    }
    let replaces_it = |run: &Run| {
        run.state == RunState::Finished
            && run.dispute.as_ref().is_some_and(|one| one.replaces == tournament)
    };
    if let Some(newer) = call.db.runs(contest.id)?.into_iter().find(replaces_it) {
        return Err(Refusal::conflict("already-replaced").with("id", newer.tournament));
    }
    if crate::work::undecided(group.choice, &call.db.submissions(group.id)?).next().is_some() {
        return Err(Refusal::conflict("still-checking"));
    }
    let (mut played, mut lineup) = (call.db.tournament(Some(tournament))?, old.lineup);
    if matches!(played.settings.pairing, Pairing::Swiss { .. }) {
        return Err(Refusal::conflict("swiss-dispute"));
    }
    (played.entrants[entrant], lineup[entrant]) = tournament::enter(&call.db, &group)?;
    if mixes_python_generations(&played.entrants) {
        return Err(Refusal::conflict("python-has-changed"));
    }
    played.settings.limits = played.settings.limits.with_python_guard();
    let run = NewRun {
        contest: contest.id,
        started_at: call.arrived_at,
        settings: played.settings,
        entrants: played.entrants,
        lineup,
        dispute: Some(Dispute { replaces: tournament, entrant, reason }),
    };
    call.app.writer.add_run(run, ENGINE)?;
    after_change(&call, &contest)
}

/// The standings, as `tournoi standings` gives them, and the version that each group played.
#[utoipa::path(get, path = "/tournaments/{tournament}", tag = "tournaments", responses((status = OK, body = TournamentView)))]
pub(crate) async fn show(call: Call, Path(tournament): Path<u64>) -> Result<Json<TournamentView>> {
    let run = call.run(tournament)?;
    let board = call.app.boards.get(&call.db, &run)?;
    let entries = board.tournament.entrants.iter().zip(&run.lineup);
    Ok(Json(TournamentView {
        contest: call.contest_by_id(run.contest)?.name,
        results: board.standings.clone(),
        run: RunView::new(&call, &run)?,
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
    let met = (0..entrants.len().pow(2)).filter(|&cell| board.matches.0.contains_key(&pair(cell)));
    Ok(Json(paging.cut(met, |&cell| cell as u64).map(pair).map(|(bot, opponent)| MatchView {
        bot: entrants[bot].name.clone(),
        opponent: entrants[opponent].name.clone(),
        tally: board.matches.0[&(bot, opponent)],
    })))
}

fn mixes_python_generations(entrants: &[Entrant]) -> bool {
    let mut generations = entrants.iter().filter_map(|entrant| match entrant.bot {
        Bot::Python { generation, .. } => Some(generation),
        _ => None,
    });
    generations.next().is_some_and(|first| generations.any(|other| other != first))
}

fn require_idle(call: &Call, contest: &Contest) -> Result<()> {
    match call.db.latest_run(contest.id)? {
        Some(run) if run.state == RunState::Running => {
            Err(Refusal::conflict("already-running").with("id", run.tournament))
        }
        _ => Ok(()),
    }
}

fn after_change(call: &Call, contest: &Contest) -> Result<Json<ContestView>> {
    call.app.changed(contest.id);
    ContestView::new(call, call.contest_by_id(contest.id)?).map(Json)
}
