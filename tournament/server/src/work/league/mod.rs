//! Plays a contest's league, until more games would say little.

mod floor;
mod roll;

use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, Scope};
use std::time::{Duration, Instant};

use tournoi_base::Message;
use tournoi_contest::league::Outcome;
use tournoi_core::league::{Field, Matchmaker};
use tournoi_host::Interrupt;
use tournoi_runner::{Machine, RunError};

use crate::app::{App, Reader};
use crate::state::background::Task;
use floor::Floor;
use roll::Roll;

const TICK: Duration = Duration::from_millis(200);
/// Ratings are worked out for at most one part in this many of the time.
const RATINGS_SHARE: u32 = 4;

/// A match's index in its league, and how its play ended.
type Ended = (usize, Result<(), RunError>);

struct Director<'a> {
    app: &'a Arc<App>,
    db: Reader,
    roll: Roll,
    floor: Floor,
    /// From the latest ratings.
    plan: Option<(Field, Matchmaker)>,
    /// Whether a match has ended since those.
    is_stale: bool,
    trouble: Option<Message>,
}

pub(super) fn run(app: &Arc<App>, contest: u64, machine: &Machine) -> Result<(), RunError> {
    let db = app.reader()?;
    let roll = Roll::open(app, &db, contest)?;
    let floor = Floor::new(&roll.league);
    let mut director = Director { app, db, roll, floor, plan: None, is_stale: true, trouble: None };
    let ended = thread::scope(|scope| {
        let ended = director.direct(scope, &machine.interrupt);
        director.floor.stop_all();
        ended
    });
    app.progressed(contest);
    ended
}

impl<'a> Director<'a> {
    fn direct<'s>(
        &mut self,
        scope: &'s Scope<'s, '_>,
        interrupt: &Interrupt,
    ) -> Result<(), RunError>
    where
        'a: 's,
    {
        let leagues = &self.app.work.leagues;
        let contest = self.roll.contest;
        let (sender, endings) = mpsc::channel();
        let mut followed = None;
        let mut next_fit = Instant::now();
        while !interrupt.is_raised() {
            let changes = leagues.changes(contest);
            let has_changed = followed != Some(changes);
            if (has_changed || self.is_stale) && next_fit <= Instant::now() {
                if has_changed && !self.roll.follow(self.app, &self.db)? {
                    // It is started again, with a new season.
                    return Ok(());
                }
                followed = Some(changes);
                let began = Instant::now();
                self.rate()?;
                next_fit = began + RATINGS_SHARE * began.elapsed();
            }
            while let Some(index) = self.next_match()? {
                self.start(scope, index, sender.clone())?;
            }
            if self.floor.is_empty() && !self.is_stale && followed == Some(changes) {
                leagues.rest(contest, changes, self.trouble.take());
                return Ok(());
            }
            let wait = if self.is_stale {
                next_fit.saturating_duration_since(Instant::now()).min(TICK)
            } else {
                TICK
            };
            for ended in endings.recv_timeout(wait).into_iter().chain(endings.try_iter()) {
                self.finish(ended)?;
            }
        }
        Err(RunError::Interrupted)
    }

    fn rate(&mut self) -> Result<(), RunError> {
        let Roll { contest, season, league, .. } = &mut self.roll;
        let field = league.refit();
        let changes = league.take_changes();
        self.app.writer.set_league_standings(*contest, season.id, &changes)?;
        if !changes.is_empty() {
            self.app.progressed(*contest);
        }
        self.floor.follow_ratings(league);
        let matchmaker = Matchmaker::new(&field);
        self.plan = Some((field, matchmaker));
        self.is_stale = false;
        Ok(())
    }

    /// One that was cut off, or else a new one.
    fn next_match(&mut self) -> Result<Option<usize>, RunError> {
        let Some((field, matchmaker)) = &self.plan else { return Ok(None) };
        let members = field.members();
        let Some(candidates) = self.floor.candidates(&self.roll, members, self.app.work.capacity())
        else {
            return Ok(None);
        };
        let league = &mut self.roll.league;
        let is_free = |entrant| {
            members.binary_search(&entrant).is_ok_and(|member| !candidates[member].is_busy)
        };
        if let Some(index) =
            self.floor.take_unfinished(|index| league.matches[index].rated().all(is_free))
        {
            return Ok(Some(index));
        }
        let Some(choice) = matchmaker
            .next(&candidates, |one, other| league.may_meet([members[one], members[other]]))
        else {
            return Ok(None);
        };
        let pair = choice.members.map(|member| members[member]);
        let seats = self.roll.season.settings.seats;
        // Marks depend on a boss match, so every group has the same table for it.
        let wanted = if choice.is_boss_match { 0 } else { usize::from(seats) - 2 };
        let guests = matchmaker.guests(choice.members, &candidates, wanted);
        let guests = Vec::from_iter(guests.into_iter().map(|member| members[member]));
        let planned = league.plan(pair, &guests, seats, choice.is_boss_match);
        let owners = pair.map(|entrant| league.owner(entrant));
        league.add_match(self.app.writer.add_league_match(
            self.roll.season.id,
            planned,
            owners,
            &Vec::from_iter(guests.iter().map(|&entrant| league.owner(entrant))),
            choice.is_boss_match,
        )?);
        Ok(Some(league.matches.len() - 1))
    }

    fn start<'s>(
        &mut self,
        scope: &'s Scope<'s, '_>,
        index: usize,
        endings: Sender<Ended>,
    ) -> Result<(), RunError>
    where
        'a: 's,
    {
        let app = self.app;
        let contest = self.roll.contest;
        let season = self.roll.season.clone();
        let row = self.roll.league.matches[index].row.clone();
        let interrupt = self.floor.start(&self.roll, index);
        let play = move || {
            let played =
                app.work.queue.play_match(&app.writer, &season, &row, &interrupt, |event| {
                    app.hear(Task::League(contest), contest, &event);
                    Ok(())
                });
            // Nobody listens once the league is stopping.
            let _ = endings.send((index, played));
        };
        thread::Builder::new().spawn_scoped(scope, play).map(drop).map_err(RunError::Thread)
    }

    fn finish(&mut self, (index, played): Ended) -> Result<(), RunError> {
        self.is_stale = true;
        let league = &self.roll.league;
        let pair = league.matches[index].pair();
        match played {
            Ok(()) => self.floor.end(index),
            Err(RunError::Interrupted) => {
                self.floor.put_back(index);
                return Ok(());
            }
            // It has no result, and is tried again when the league next wakes.
            Err(error @ (RunError::Game(_) | RunError::Died(_))) => {
                tracing::error!(
                    "a league match is left unplayed, and no bot forfeits for it: {error}"
                );
                self.trouble = Some(error.message());
                self.floor.give_up(index);
                return Ok(());
            }
            Err(error) => return Err(error),
        }
        let row = &league.matches[index].row;
        let games = self.db.games_of(row)?;
        let mut earlier = Vec::new();
        for other in league.meetings(pair).filter(|other| other.outcome.is_some()) {
            earlier.extend(self.db.games_of(&other.row)?);
        }
        let outcome = Outcome::new(&league.matches[index], &games, &earlier);
        self.app.writer.finish_league_match(self.roll.contest, row.games.start, &outcome)?;
        self.floor.charge(&self.roll, &games)?;
        self.roll.record(index, outcome);
        Ok(())
    }
}
