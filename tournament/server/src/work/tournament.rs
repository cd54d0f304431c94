//! Begins a contest's tournament, and plays it.

use std::sync::{Arc, MutexGuard};

use jiff::Timestamp;
use tournoi_core::{Entrant, Settings, Tournament, openings};
use tournoi_host::ENGINE;
use tournoi_runner::{Machine, RunError};
use tournoi_store::contests::{Contest, Entry, Group, NewRun, RunState, Start};
use tournoi_store::{Store, StoreError};
use tournoi_worker::Event;

use super::{Job, entrant, playing, settings, still, undecided};
use crate::app::{App, lock};
use crate::{deadline, secrets};

const SET_ASIDE: &str =
    "some games kept killing the processes that played them, and were set aside";

/// The deadline, if it has just passed and is to start a tournament.
fn due_deadline(db: &Store, contest: &Contest) -> Result<Option<Timestamp>, StoreError> {
    let (terms, now) = (&contest.terms, Timestamp::now());
    if !terms.start_at_deadline || terms.deadline.is_none_or(|deadline| deadline >= now) {
        return Ok(None);
    }
    let last = deadline::last(contest, &db.groups(contest.id)?);
    Ok(last.filter(|&last| last < now && Some(last) > contest.spent_deadline))
}

/// Replays are public, so in a game with secrets a seed that has been played gives them away.
pub(crate) fn next_seed(
    db: &Store,
    contest: &Contest,
    usual: Option<u64>,
) -> Result<u64, StoreError> {
    let is_spent = contest.terms.rules().is_ok_and(|game| game.hides())
        && db.latest_run(contest.id)?.is_some();
    Ok(usual.filter(|_| !is_spent).unwrap_or_else(|| secrets::seed(&contest.terms)))
}

pub(super) fn is_due(db: &Store, contest: &Contest) -> Result<bool, StoreError> {
    Ok(contest.start.is_some() || due_deadline(db, contest)?.is_some())
}

/// A tournament that was asked for waits for the one before it, and for earlier hand-ins' checks.
pub(crate) fn begin_if_due(
    app: &Arc<App>,
    contest: u64,
    alone: &MutexGuard<'_, ()>,
) -> Result<(), StoreError> {
    let db = app.reader()?;
    let Some(mut contest) = db.contest(contest)? else { return Ok(()) };
    if let Some(deadline) = due_deadline(&db, &contest)? {
        // After an extension, the other groups' games must not change.
        let graded =
            db.latest_run(contest.id)?.filter(|run| Some(run.started_at) > contest.terms.deadline);
        let earlier = graded
            .map(|run| db.tournament(Some(run.tournament)))
            .transpose()?
            .map(|one| one.settings.seed);
        let asked = contest.start.filter(|start| !start.automatic);
        let seed = asked
            .map(|start| start.seed)
            .map_or_else(|| next_seed(&db, &contest, earlier.or(contest.terms.seed)), Ok)?;
        contest.start =
            Some(Start { asked_at: Timestamp::now(), seed, automatic: asked.is_none() });
        app.writer.set_start(contest.id, contest.start, Some(deadline))?;
        app.progressed(contest.id);
    }
    let Some(start) = contest.start else { return Ok(()) };
    let must_wait = Arc::strong_count(&app.work.arriving) > 1
        || db.latest_run(contest.id)?.is_some_and(|run| run.state == RunState::Running)
        || awaits_verdicts(&db, contest.id, start.asked_at)?;
    if must_wait { Ok(()) } else { begin(app, &contest, start.seed, alone) }
}

fn awaits_verdicts(db: &Store, contest: u64, until: Timestamp) -> Result<bool, StoreError> {
    for group in db.groups(contest)? {
        if undecided(group.choice, &db.submissions(group.id)?).any(|one| one.received_at <= until) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// With the versions that are accepted now.
pub(crate) fn begin(
    app: &Arc<App>,
    contest: &Contest,
    seed: u64,
    _alone: &MutexGuard<'_, ()>,
) -> Result<(), StoreError> {
    let db = app.reader()?;
    let groups = db.groups(contest.id)?;
    if groups.len() < 2 {
        tracing::warn!(contest = contest.name, "no tournament starts with fewer than two groups");
        return app.writer.set_start(
            contest.id,
            None,
            db.contest(contest.id)?.and_then(|now| now.spent_deadline),
        );
    }
    let (entrants, lineup) =
        groups.iter().map(|group| enter(&db, group)).collect::<Result<_, _>>()?;
    let terms = &contest.terms;
    let drawn = terms
        .rules()
        .and_then(|game| openings::draw(game, terms.openings, terms.games_per_pair, seed));
    let openings = drawn
        .inspect_err(|why| tracing::error!("playing from the standard start: {why}"))
        .unwrap_or_default();
    let listed: Vec<_> = terms
        .opening_lines
        .iter()
        .take(terms.games_per_pair.div_ceil(2) as usize)
        .cloned()
        .collect();
    let (openings, pairing) =
        (if listed.is_empty() { openings } else { listed }, terms.pairing(groups.len()));
    let settings = Settings { openings, pairing, ..settings(terms, seed) };
    let run = NewRun {
        contest: contest.id,
        started_at: Timestamp::now(),
        settings,
        entrants,
        lineup,
        dispute: None,
    };
    app.writer.add_run(run, ENGINE)?;
    app.changed(contest.id);
    Ok(())
}

pub(crate) fn enter(db: &Store, group: &Group) -> Result<(Entrant, Entry), StoreError> {
    let versions = db.submissions(group.id)?;
    let playing = playing(group.choice, &versions);
    Ok((
        entrant(&group.name, playing),
        Entry { group: group.id, version: playing.map(|one| one.version) },
    ))
}

pub(super) fn run(app: &Arc<App>, id: u64, machine: &Machine) -> Result<(), RunError> {
    let db = app.reader()?;
    let contest = still(db.run(id)?)?.contest;
    let tournament: Tournament = db.tournament(Some(id))?;
    if tournament.engine != ENGINE {
        tracing::warn!(
            "it began on {}, and this is {ENGINE}; fuel counts may differ",
            tournament.engine
        );
    }
    let played = app.work.queue.play(&app.writer, &tournament, &machine.interrupt, |event| {
        let mut troubles = lock(&app.work.troubles);
        match event {
            Event::Stored => drop(troubles.remove(&Job::Tournament(id))),
            Event::Trouble(why) => {
                if troubles.insert(Job::Tournament(id), why.clone()).is_none() {
                    tracing::error!("the server failed, and no bot forfeits for it: {why}");
                }
            }
        }
        app.progressed(contest);
    });
    let ended = match played {
        Ok(true) => app.writer.end_run(id, RunState::Finished).map_err(Into::into),
        Ok(false) => app.writer.stop_run(id, SET_ASIDE).map_err(Into::into),
        // The referee would fail in the same way at each try.
        Err(RunError::Game(why)) => app.writer.stop_run(id, &why.0).map_err(Into::into),
        Err(error) => Err(error),
    };
    app.changed(contest);
    ended
}
