//! Begins a contest's tournament, once nothing is left to wait for.

use std::sync::Arc;

use jiff::Timestamp;
use tournoi_base::message;
use tournoi_core::{Entrant, GameError, Settings, openings};
use tournoi_host::ENGINE;
use tournoi_runner::RunError;
use tournoi_store::contests::{Contest, Entry, Group, NewRun, RunState, Start, Submission, Terms};
use tournoi_store::{Store, StoreError};

use super::{dice, entrant, playing, settings, undecided};
use crate::app::App;
use crate::{deadline, secrets};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unchecked {
    AreAwaited,
    AreLeftOut,
}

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
    let is_spent = has_secrets(&contest.terms) && db.latest_run(contest.id)?.is_some();
    Ok(usual.filter(|_| !is_spent).unwrap_or_else(|| secrets::seed(&contest.terms)))
}

fn has_secrets(terms: &Terms) -> bool {
    terms.rules().is_ok_and(|game| game.hides())
}

/// The versions whose verdicts a tournament must wait for, if it was asked for at `asked_at`.
pub(crate) fn awaited(
    db: &Store,
    contest: u64,
    asked_at: Timestamp,
) -> Result<Vec<(Group, Submission)>, StoreError> {
    let mut all = Vec::new();
    for group in db.groups(contest)? {
        let versions = db.submissions(group.id)?;
        let first = undecided(group.choice, &versions).find(|one| one.received_at <= asked_at);
        all.extend(first.map(|one| (group, one.clone())));
    }
    Ok(all)
}

/// Whether [`begin_if_due`] has anything to do.
pub(super) fn is_due(app: &App, db: &Store, contest: &Contest) -> Result<bool, StoreError> {
    Ok(due_deadline(db, contest)?.is_some() || may_begin(app, db, contest, Unchecked::AreAwaited)?)
}

/// A tournament that was asked for waits for the one before it, and for earlier hand-ins' checks.
fn may_begin(
    app: &App,
    db: &Store,
    contest: &Contest,
    unchecked: Unchecked,
) -> Result<bool, StoreError> {
    let Some(start) = contest.start else { return Ok(false) };
    if db.latest_run(contest.id)?.is_some_and(|run| run.state == RunState::Running) {
        return Ok(false);
    }
    Ok(unchecked == Unchecked::AreLeftOut
        || (Arc::strong_count(&app.work.arriving) == 1
            && awaited(db, contest.id, start.asked_at)?.is_empty()))
}

pub(crate) fn begin_if_due(
    app: &Arc<App>,
    contest: u64,
    unchecked: Unchecked,
) -> Result<(), RunError> {
    let (_one_at_a_time, db) = (app.work.beginning.lock(), app.reader()?);
    let mut drawn = None;
    loop {
        let alone = app.alone();
        let Some(mut contest) = db.contest(contest)? else { return Ok(()) };
        answer_deadline(app, &db, &mut contest)?;
        let Some(Start { seed, .. }) = contest.start else { return Ok(()) };
        if !may_begin(app, &db, &contest, unchecked)? {
            return Ok(());
        }
        let wanted = (contest.terms.clone(), seed);
        if let Some((_, openings)) = drawn.take().filter(|(made_for, _)| *made_for == wanted) {
            return Ok(begin(app, &db, &contest, seed, openings)?);
        }
        // A plugin's openings take seconds, and the terms may change meanwhile.
        drop(alone);
        drawn = Some((wanted, choose_openings(&db, &contest.terms, seed)?));
    }
}

/// Asks for a tournament, if the deadline has just called for one.
fn answer_deadline(app: &App, db: &Store, contest: &mut Contest) -> Result<(), StoreError> {
    let Some(deadline) = due_deadline(db, contest)? else { return Ok(()) };
    // After an extension, the other groups' games must not change. A trial's seed is never taken.
    let history = db.history(contest.id)?;
    let graded = contest.graded_in(&history).and_then(|id| history.get(id));
    let after_deadline = graded
        .map(|run| history.original(run))
        .filter(|run| Some(run.started_at) > contest.terms.deadline);
    let earlier = after_deadline.map(|run| db.tournament(Some(run.tournament))).transpose()?;
    let usual = earlier.map(|one| one.settings.seed).or(contest.terms.seed);
    let asked = contest.start.filter(|start| !start.automatic);
    let seed = asked.map(|start| start.seed).map_or_else(|| next_seed(db, contest, usual), Ok)?;
    contest.start = Some(Start { asked_at: Timestamp::now(), seed, automatic: asked.is_none() });
    app.writer.renew_given_up_checks(Some(contest.id))?;
    app.writer.set_start(contest.id, contest.start, Some(deadline))?;
    contest.spent_deadline = Some(deadline);
    app.progressed(contest.id);
    Ok(())
}

fn choose_openings(db: &Store, terms: &Terms, seed: u64) -> Result<Vec<Vec<i32>>, RunError> {
    if !terms.opening_lines.is_empty() {
        return Ok(terms.used_opening_lines().to_vec());
    }
    // An opening may hold secret moves.
    let is_spent = has_secrets(terms) && !db.runs_with_seed(seed)?.is_empty();
    let seed = if is_spent { secrets::long_seed() } else { seed };
    let drawn = (terms.rules())
        .and_then(|game| openings::draw(game, terms.openings, terms.games_per_pair, seed));
    drawn.map_err(|why| GameError(message!("cannot-draw-openings", why = why.0)).into())
}

/// With the versions that are accepted now.
fn begin(
    app: &App,
    db: &Store,
    contest: &Contest,
    seed: u64,
    openings: Vec<Vec<i32>>,
) -> Result<(), StoreError> {
    let groups = db.groups(contest.id)?;
    if groups.len() < 2 {
        tracing::warn!(contest = contest.name, "no tournament starts with fewer than two groups");
        return app.writer.set_start(contest.id, None, contest.spent_deadline);
    }
    let (entrants, lineup): (Vec<_>, Vec<_>) =
        groups.iter().map(|group| enter(db, group)).collect::<Result<_, _>>()?;
    let pairing = contest.terms.pairing(groups.len());
    let mut settings = Settings { openings, pairing, ..settings(&contest.terms, seed) };
    settings.new_dice =
        dice::second_seeds(db, &db.runs_with_seed(seed)?, &settings, (&entrants, &lineup))?;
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
