//! Begins a contest's tournament, once nothing is left to wait for.

use std::sync::Arc;

use jiff::Timestamp;
use tournoi_contest::lineup::{self, PublicDice};
use tournoi_contest::{
    Contest, Edition, Group, NewEdition, Seeding, StartChoices, StartRequest, Submission, start,
    versions,
};
use tournoi_core::Settings;
use tournoi_host::ENGINE;
use tournoi_runner::RunError;
use tournoi_store::contests::Audience;
use tournoi_store::{Store, StoreError};

use crate::app::App;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unchecked {
    AreAwaited,
    AreLeftOut,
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
        all.extend(
            versions::awaited(group.choice, &versions, asked_at).map(|one| (group, one.clone())),
        );
    }
    Ok(all)
}

/// Whether [`begin_if_due`] has anything to do.
pub(super) fn is_due(app: &App, db: &Store, contest: &Contest) -> Result<bool, StoreError> {
    Ok(due_deadline(db, contest)?.is_some() || may_begin(app, db, contest, Unchecked::AreAwaited)?)
}

pub(crate) fn begin_if_due(
    app: &Arc<App>,
    contest: u64,
    unchecked: Unchecked,
) -> Result<(), RunError> {
    let _one_at_a_time = app.work.beginning.lock();
    let db = app.reader()?;
    let mut drawn = None;
    loop {
        let lock = app.lock_changes();
        let Some(mut contest) = db.contest(contest)? else { return Ok(()) };
        answer_deadline(app, &db, &mut contest)?;
        let Some(request @ StartRequest { seed, .. }) = contest.start else { return Ok(()) };
        if !may_begin(app, &db, &contest, unchecked)? {
            return Ok(());
        }
        let terms = request.choices.applied_to(&contest.terms);
        let groups = db.group_count(contest.id)? as usize;
        let wanted = (terms.clone(), seed, groups);
        if let Some((_, settings)) = drawn.take().filter(|(made_for, _)| *made_for == wanted) {
            return Ok(begin(app, &db, &contest, request.choices, settings)?);
        }
        // A plugin's openings take seconds, and the terms may change meanwhile.
        drop(lock);
        let seed_is_public = !db.editions_with_seed(seed)?.is_empty();
        drawn =
            Some((wanted, start::settings(&terms, seed, seed_is_public, groups, rand::random())?));
    }
}

fn due_deadline(db: &Store, contest: &Contest) -> Result<Option<Timestamp>, StoreError> {
    let now = Timestamp::now();
    if !start::may_be_due(contest, now) {
        return Ok(None);
    }
    Ok(start::due_deadline(contest, &db.groups(contest.id)?, now))
}

/// A tournament that was asked for waits for the one before it, and for earlier hand-ins' checks.
fn may_begin(
    app: &App,
    db: &Store,
    contest: &Contest,
    unchecked: Unchecked,
) -> Result<bool, StoreError> {
    let Some(request) = contest.start else { return Ok(false) };
    if db.latest_edition(contest.id)?.is_some_and(|latest| latest.is_running()) {
        return Ok(false);
    }
    Ok(unchecked == Unchecked::AreLeftOut
        || (!app.work.is_any_arriving() && awaited(db, contest.id, request.asked_at)?.is_empty()))
}

/// Asks for a tournament, if the deadline has just called for one.
fn answer_deadline(app: &App, db: &Store, contest: &mut Contest) -> Result<(), StoreError> {
    let Some(deadline) = due_deadline(db, contest)? else { return Ok(()) };
    let history = db.history(contest.id)?;
    let giver =
        start::seed_giver(contest, &history).map(|id| db.tournament(Some(id))).transpose()?;
    let given_seed = giver.map(|tournament| tournament.settings.seed);
    contest.start =
        Some(start::by_deadline(contest, &history, given_seed, Timestamp::now(), rand::random()));
    contest.spent_deadline = Some(deadline);
    app.writer.renew_given_up_checks(Some(contest.id))?;
    app.writer.set_start(contest.id, contest.start, contest.spent_deadline)?;
    app.progressed(contest.id);
    Ok(())
}

/// With the versions that are accepted now.
fn begin(
    app: &App,
    db: &Store,
    contest: &Contest,
    choices: StartChoices,
    mut settings: Settings,
) -> Result<(), StoreError> {
    let mut groups = db.groups(contest.id)?;
    if groups.len() < start::FEWEST_GROUPS {
        tracing::warn!(contest = contest.name, "no tournament starts with fewer than two groups");
        return app.writer.set_start(contest.id, None, contest.spent_deadline);
    }
    let terms = choices.applied_to(&contest.terms);
    let mut is_private = terms.plain.private;
    if terms.schedule.is_knockout() {
        let history = db.history(contest.id)?;
        let source = terms.plain.seeding.source(contest, &history);
        let follows_league = terms.plain.seeding == Seeding::League;
        // Its seeds would give away a ranking that students cannot see.
        is_private |= source.is_some_and(Edition::is_private)
            || (follows_league
                && (terms.plain.league_private || terms.league_is_frozen(Timestamp::now())));
        let ranking = match source {
            Some(edition) => groups_by_rank(db, edition)?,
            None if follows_league => groups_by_rating(db, contest.id)?,
            None => Vec::new(),
        };
        Seeding::sort(&mut groups, &ranking, |group| group.id);
    }
    let enter = |group: &Group| Ok(lineup::enter(group, &db.submissions(group.id)?));
    let (mut entrants, lineup): (Vec<_>, Vec<_>) =
        groups.iter().map(enter).collect::<Result<_, StoreError>>()?;
    let mut public = PublicDice::default();
    for earlier in db.editions_with_seed(settings.seed)? {
        public.add(&earlier, &db.tournament(Some(earlier.tournament))?);
    }

    settings.new_dice = public.second_seeds(&settings, &entrants, &lineup, rand::random);
    entrants.extend(settings.fillers(entrants.len()));
    let started_at = Timestamp::now();
    let edition = NewEdition {
        contest: contest.id,
        started_at,
        settings,
        entrants,
        lineup,
        dispute: None,
        is_private,
        is_exhibition: choices.is_exhibition(&contest.terms),
    };
    app.writer.add_edition(edition, ENGINE)?;
    app.changed(contest.id);
    Ok(())
}

fn groups_by_rank(db: &Store, edition: &Edition) -> Result<Vec<u64>, StoreError> {
    let tournament = db.tournament(Some(edition.tournament))?;
    let order = tournament.entrants_by_rank(&db.tallies(tournament.id)?);
    Ok(order.into_iter().map(|entrant| edition.lineup[entrant].group).collect())
}

fn groups_by_rating(db: &Store, contest: u64) -> Result<Vec<u64>, StoreError> {
    let table = db.league_table(contest, Audience::Insiders)?.into_iter();
    Ok(table
        .filter(|one| one.standing.is_some_and(|standing| standing.is_rated()))
        .filter_map(|one| one.owner.group)
        .collect())
}
