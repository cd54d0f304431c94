use axum::Json;
use axum::extract::{Path, Query};
use tournoi_base::message;
use tournoi_contest::{Contest, Edition, EditionState};
use tournoi_runner::RunError;
use tournoi_views::api::contests::ContestView;
use tournoi_views::api::paging::Page;
use tournoi_views::api::tournaments::{
    EditionView, Grading, LineupView, MatchView, NewTournament, TournamentView,
};

use super::paging::Paging;
use crate::call::Call;
use crate::present;
use crate::refusal::{Refusal, Result};
use crate::work::start::{self, Unchecked};

/// A contest's tournaments, oldest first.
#[utoipa::path(get, path = "/contests/{contest}/tournaments", tag = "tournaments", params(Paging), responses((status = OK, body = Page<EditionView>)))]
pub(crate) async fn list(
    call: Call,
    Path(contest): Path<String>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<EditionView>>> {
    let contest = call.contest(&contest)?;
    let history = call.db.history(contest.id)?;
    let page = paging.cut(&history.0, |edition| edition.tournament);
    page.try_map(|edition| present::tournaments::edition(&call, &contest, &history, edition))
        .map(Json)
}

/// Organiser: starts a tournament. It is `latest` once `starting` is false.
#[utoipa::path(post, path = "/contests/{contest}/tournaments", tag = "tournaments", responses((status = OK, body = ContestView)))]
pub(crate) async fn start(
    call: Call,
    Path(contest): Path<String>,
    Json(new): Json<NewTournament>,
) -> Result<Json<ContestView>> {
    let lock = call.app.lock_changes();
    let contest = call.organised_contest(&contest)?;
    let history = call.db.history(contest.id)?;
    let groups = call.db.group_count(contest.id)? as usize;
    let request = tournoi_contest::start::by_organiser(
        &contest,
        &history,
        groups,
        new.seed,
        new.choices()?,
        call.arrived_at,
        rand::random(),
    )?;
    if new.at_once {
        require_blameless_groups_to_play(&call, &contest)?;
    } else {
        call.app.writer.renew_given_up_checks(Some(contest.id))?;
    }
    call.app.writer.set_start(contest.id, Some(request), contest.spent_deadline)?;
    drop(lock);
    let unchecked = if new.at_once { Unchecked::AreLeftOut } else { Unchecked::AreAwaited };
    match start::begin_if_due(&call.app, contest.id, unchecked) {
        Err(RunError::Game(why)) => {
            let _lock = call.app.lock_changes();
            call.app.writer.set_start(contest.id, None, contest.spent_deadline)?;
            return Err(Refusal::conflict(why.0));
        }
        begun => begun?,
    }
    call.did(contest.id, message!("changed-started"))?;
    present::contests::after_change(&call, contest.id).map(Json)
}

/// Organiser: cancels the tournament that is running or starting. Its games so far are kept.
#[utoipa::path(post, path = "/contests/{contest}/cancellation", tag = "tournaments", responses((status = OK, body = ContestView)))]
pub(crate) async fn cancel(call: Call, Path(contest): Path<String>) -> Result<Json<ContestView>> {
    let _lock = call.app.lock_changes();
    let contest = call.organised_contest(&contest)?;
    match call.db.latest_edition(contest.id)?.filter(Edition::is_running) {
        Some(edition) => {
            call.app.writer.end_edition(edition.tournament, EditionState::Cancelled)?
        }
        None if contest.start.is_some() => {
            call.app.writer.set_start(contest.id, None, contest.spent_deadline)?
        }
        None => return Err(Refusal::conflict(message!("nothing-running"))),
    }
    call.did(contest.id, message!("changed-cancelled"))?;
    present::contests::after_change(&call, contest.id).map(Json)
}

/// Organiser: has a stopped tournament go on, with the games that were set aside.
#[utoipa::path(post, path = "/contests/{contest}/resumption", tag = "tournaments", responses((status = OK, body = ContestView)))]
pub(crate) async fn resume(call: Call, Path(contest): Path<String>) -> Result<Json<ContestView>> {
    let _lock = call.app.lock_changes();
    let contest = call.organised_contest(&contest)?;
    call.app.writer.resume_edition(contest.resumable(&call.db.history(contest.id)?)?.tournament)?;
    call.did(contest.id, message!("changed-resumed"))?;
    present::contests::after_change(&call, contest.id).map(Json)
}

/// Organiser: chooses the tournament that grades come from.
#[utoipa::path(put, path = "/contests/{contest}/grading", tag = "tournaments", responses((status = OK, body = ContestView)))]
pub(crate) async fn choose_graded(
    call: Call,
    Path(contest): Path<String>,
    Json(Grading { tournament }): Json<Grading>,
) -> Result<Json<ContestView>> {
    let _lock = call.app.lock_changes();
    let contest = call.organised_contest(&contest)?;
    let history = call.db.history(contest.id)?;
    if let Some(id) = tournament {
        history.find(id)?.require_finished()?;
    }
    call.app.writer.set_graded(contest.id, tournament)?;
    let chosen = tournament.map(|id| message!("changed-graded", id = history.label(id)));
    call.did(contest.id, chosen.unwrap_or(message!("changed-graded-current")))?;
    present::contests::after_change(&call, contest.id).map(Json)
}

/// The standings, as `tournoi standings` gives them, and the version that each group played.
#[utoipa::path(get, path = "/tournaments/{tournament}", tag = "tournaments", responses((status = OK, body = TournamentView)))]
pub(crate) async fn show(call: Call, Path(tournament): Path<u64>) -> Result<Json<TournamentView>> {
    let edition = call.edition(tournament)?;
    let results = call.results(&edition)?;
    let entries = results.tournament.entrants.iter().zip(&edition.lineup);
    let contest = call.contest_by_id(edition.contest)?;
    Ok(Json(TournamentView {
        contest: contest.name.clone(),
        results: results.standings.clone(),
        run: present::tournaments::edition(
            &call,
            &contest,
            &call.db.history(contest.id)?,
            &edition,
        )?,
        lineup: entries
            .map(|(entrant, entry)| LineupView {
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
    let results = call.results(&call.edition(tournament)?)?;
    let entrants = &results.tournament.entrants;
    let pair = |cell: usize| (cell / entrants.len(), cell % entrants.len());
    let have_met = |(bot, other)| bot != other && results.tallies.0.contains_key(&(bot, other));
    let met = (0..entrants.len().pow(2)).filter(|&cell| have_met(pair(cell)));
    Ok(Json(paging.cut(met, |&cell| cell as u64).map(pair).map(|(bot, opponent)| MatchView {
        bot: entrants[bot].name.clone(),
        opponent: entrants[opponent].name.clone(),
        tally: results.tallies.0[&(bot, opponent)],
    })))
}

/// Leaving a hand-in out must not make its group forfeit, if it is the server that failed to check it.
fn require_blameless_groups_to_play(call: &Call, contest: &Contest) -> Result<()> {
    for (group, one) in start::awaited(&call.db, contest.id, call.arrived_at)? {
        if let Some(why) = present::troubles::of_check(call, one.id)
            && tournoi_contest::versions::playing(group.choice, &call.db.submissions(group.id)?)
                .is_none()
        {
            return Err(Refusal::conflict(message!(
                "would-forfeit-unchecked",
                name = group.name,
                why = why
            )));
        }
    }
    Ok(())
}
