//! The games that running tournaments still lack. Any game may be handed out more than once.

mod pace;
mod session;

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tournoi_core::{GameError, GameRecord, Tournament, repeats};
use tournoi_host::Interrupt;
use tournoi_runner::{RunError, for_each_round};
use tournoi_store::Store;
use utoipa::ToSchema;

use crate::batch::{Batch, Ending, Ticket};
use crate::lock;
use session::Session;

/// Results wait this long for company, so that quick games share a transaction.
const STORE_EVERY: Duration = Duration::from_millis(25);
const RETRY_STORING_AFTER: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Queue {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    sessions: Vec<Session>,
    is_closed: bool,
}

/// Over all running tournaments.
#[derive(Default, Serialize, Deserialize, ToSchema)]
pub struct Depth {
    /// Games that have no result yet, those being played included.
    pub games_left: u64,
    /// At the recent pace. Null until a game has ended.
    pub eta_seconds: Option<u64>,
}

pub enum Event {
    Stored,
    /// It goes on trying.
    Trouble(String),
}

impl Queue {
    /// Has the games that the store lacks played, and stores them. Gives whether none was set aside.
    pub fn play(
        &self,
        store: &Store,
        tournament: &Tournament,
        interrupt: &Interrupt,
        mut tell: impl FnMut(Event),
    ) -> Result<bool, RunError> {
        let mut is_whole = true;
        for_each_round(store, tournament, |schedule| {
            let known = schedule.ids().count();
            let session = Session::new(store, tournament, schedule)?;
            let id = session.id;
            self.change(|state| state.sessions.push(session));
            let stored = self.store_results(id, store, tournament, interrupt, &mut tell);
            self.change(|state| state.sessions.retain(|session| session.id != id));
            stored?;
            is_whole = store.finished(tournament)?[..known].iter().all(|&done| done);
            Ok(is_whole)
        })?;
        Ok(is_whole)
    }

    fn store_results(
        &self,
        id: u64,
        store: &Store,
        tournament: &Tournament,
        interrupt: &Interrupt,
        tell: &mut impl FnMut(Event),
    ) -> Result<(), RunError> {
        loop {
            thread::sleep(STORE_EVERY);
            self.copy_repeats(id, tournament)?;
            let harvest = self.with_session(id, Session::harvest).ok_or(RunError::Interrupted)?;
            if !harvest.records.is_empty() || !harvest.set_aside.is_empty() {
                let write = || {
                    store.add_games(tournament.id, &harvest.records)?;
                    harvest
                        .set_aside
                        .iter()
                        .try_for_each(|game| store.add_set_aside(tournament.id, game))
                };
                // Giving up would abandon every game in progress, and some take hours.
                while let Err(error) = write() {
                    if interrupt.is_raised() {
                        return Err(RunError::Interrupted);
                    }
                    tell(Event::Trouble(error.to_string()));
                    thread::sleep(RETRY_STORING_AFTER);
                }
                tell(Event::Stored);
            }
            harvest.trouble.into_iter().for_each(|why| tell(Event::Trouble(why)));
            match harvest.referee_failure {
                Some(why) => return Err(GameError(why).into()),
                None if harvest.is_last => return Ok(()),
                None if interrupt.is_raised() => return Err(RunError::Interrupted),
                None => {}
            }
        }
    }

    /// Outside the lock, since a plugin has to be asked about each.
    fn copy_repeats(&self, id: u64, tournament: &Tournament) -> Result<(), GameError> {
        for (original, fixtures) in
            self.with_session(id, Session::take_originals).unwrap_or_default()
        {
            let game = tournament.settings.rules()?;
            let copies = fixtures.into_iter().filter_map(|one| repeats::copy(game, &original, one));
            let copies = copies.collect();
            self.with_session(id, |session| session.settle(original.fixture.id, copies));
        }
        Ok(())
    }

    pub fn depth(&self) -> Depth {
        let state = lock(&self.state);
        // Tournaments share the workers, so their paces add up.
        let pace: f64 = state.sessions.iter().map(|session| session.pace.games_a_second()).sum();
        let games_left = state.sessions.iter().map(|session| session.games_left).sum();
        Depth {
            games_left,
            eta_seconds: (pace > 0.0).then(|| (games_left as f64 / pace).ceil() as u64),
        }
    }

    /// Sends away those who wait for a batch.
    pub fn close(&self) {
        self.change(|state| state.is_closed = true);
    }

    /// With what is raised when its tournament no longer wants it.
    pub(crate) fn wait_for_batch(&self) -> Option<(Batch, Interrupt)> {
        let mut state = lock(&self.state);
        while !state.is_closed {
            if let Some(taken) = take(&mut state, false) {
                return Some(taken);
            }
            state = self.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
        }
        None
    }

    /// For NATS, unless this many batches are out there already.
    pub(crate) fn take_remote(&self, window: usize) -> Option<Batch> {
        let mut state = lock(&self.state);
        let out: usize = state.sessions.iter().map(Session::remote_batches).sum();
        (out < window).then(|| take(&mut state, true)).flatten().map(|taken| taken.0)
    }

    /// Takes back all that went to NATS. Late results are still accepted.
    pub(crate) fn recall_remote(&self) {
        self.change(|state| state.sessions.iter_mut().for_each(Session::recall_remote));
    }

    pub(crate) fn session_ids(&self) -> Vec<u64> {
        lock(&self.state).sessions.iter().map(|session| session.id).collect()
    }

    pub(crate) fn add(&self, ticket: Ticket, records: Vec<GameRecord>) {
        if let Some(session) =
            lock(&self.state).sessions.iter_mut().find(|session| session.id == ticket.session)
        {
            records.into_iter().for_each(|record| session.add(record));
        }
    }

    pub(crate) fn end(&self, ticket: Ticket, ending: Ending) {
        self.with_session(ticket.session, |session| session.end(ticket.batch, ending));
    }

    fn with_session<T>(&self, id: u64, work: impl FnOnce(&mut Session) -> T) -> Option<T> {
        self.change(|state| state.sessions.iter_mut().find(|session| session.id == id).map(work))
    }

    fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let changed = change(&mut lock(&self.state));
        self.changed.notify_all();
        changed
    }
}

/// Tournaments take turns.
fn take(state: &mut MutexGuard<'_, State>, is_remote: bool) -> Option<(Batch, Interrupt)> {
    let (index, taken) = state
        .sessions
        .iter_mut()
        .enumerate()
        .find_map(|(index, session)| Some((index, session.take(is_remote)?)))?;
    state.sessions.rotate_left(index + 1);
    Some(taken)
}
