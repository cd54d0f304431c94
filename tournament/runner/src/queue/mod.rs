//! The one executor: a queue of the games that are still to be played.
//!
//! Threads, child processes and NATS are three ways to draw on it. Any game may be handed out more
//! than once, and counts once.

mod assignment;
mod batch;
mod rate;
mod repeats;
mod session;
mod stored;
mod threads;

use std::time::Duration;

use parking_lot::{Condvar, Mutex};
use tournoi_core::{GameError, GameRecord};
use tournoi_host::Interrupt;

use crate::RunError;
pub use assignment::Assignment;
pub use batch::{Batch, BatchEnd, Ticket};
pub use session::{Session, UnstoredResults};
pub use stored::Event;
pub use threads::on_threads;

/// Results are collected in batches, at most this far apart, so that quick games share a transaction.
const COLLECT_EVERY: Duration = Duration::from_millis(25);

/// Each has players of its own, so that no tournament waits for a place that a league holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lane {
    Tournaments,
    /// League matches and challenges.
    Background,
}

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

impl State {
    fn session(&mut self, id: u64) -> Option<&mut Session> {
        self.sessions.iter_mut().find(|session| session.id == id)
    }

    /// A lane's sessions take turns.
    fn take(&mut self, lane: Lane, is_remote: bool) -> Option<Assignment> {
        let mut sessions = self.sessions.iter_mut().enumerate().filter(|(_, one)| one.lane == lane);
        let (index, taken) =
            sessions.find_map(|(index, one)| Some((index, one.take(is_remote)?)))?;
        self.sessions.rotate_left(index + 1);
        Some(taken)
    }
}

impl Queue {
    /// Has the session's games played, and hands their results to `keep` as they come.
    pub fn play(
        &self,
        session: Session,
        interrupt: &Interrupt,
        keep: impl FnMut(UnstoredResults) -> Result<(), RunError>,
    ) -> Result<(), RunError> {
        let id = session.id;
        self.change(|state| state.sessions.push(session));
        let collected = self.collect(id, interrupt, keep);
        self.change(|state| state.sessions.retain(|session| session.id != id));
        collected
    }

    fn collect(
        &self,
        id: u64,
        interrupt: &Interrupt,
        mut keep: impl FnMut(UnstoredResults) -> Result<(), RunError>,
    ) -> Result<(), RunError> {
        loop {
            let goes_on = |state: &mut State| state.session(id).is_some_and(|one| !one.is_over());
            self.changed.wait_while_for(&mut self.state.lock(), goes_on, COLLECT_EVERY);
            // Read first, so that every game which ended before the interrupt is kept.
            let is_interrupted = interrupt.is_raised();
            self.copy_repeats(id, interrupt)?;
            let mut results =
                self.with_session(id, Session::collect).ok_or(RunError::Interrupted)?;
            let (referee_failure, is_last) = (results.referee_failure.take(), results.is_last);
            keep(results)?;
            match referee_failure {
                Some(why) => return Err(GameError(why).into()),
                None if is_last => return Ok(()),
                None if is_interrupted => return Err(RunError::Interrupted),
                None => {}
            }
        }
    }

    fn copy_repeats(&self, id: u64, interrupt: &Interrupt) -> Result<(), GameError> {
        let next = || self.state.lock().session(id)?.take_comparison();
        while !interrupt.is_raised()
            && let Some(comparison) = next()
        {
            let copies = comparison.copies()?;
            self.with_session(id, |session| session.settle(comparison, copies));
        }
        Ok(())
    }

    /// Over all sessions: the games that have no result yet, and how many end in a second.
    pub fn games_left_and_rate(&self) -> (u64, f64) {
        let sessions = &self.state.lock().sessions;
        (
            sessions.iter().map(|session| session.games_left).sum(),
            sessions.iter().map(|session| session.rate.games_a_second()).sum(),
        )
    }

    /// Sends away those who wait for a batch.
    pub fn close(&self) {
        self.change(|state| state.is_closed = true);
    }

    pub fn wait_for_batch(&self, lane: Lane) -> Option<Assignment> {
        let mut state = self.state.lock();
        while !state.is_closed {
            if let Some(taken) = state.take(lane, false) {
                return Some(taken);
            }
            self.changed.wait(&mut state);
        }
        None
    }

    /// For another computer, unless this many batches are out there already.
    pub fn take_remote(&self, window: usize) -> Option<Assignment> {
        let mut state = self.state.lock();
        let out: usize = state.sessions.iter().map(Session::remote_batches).sum();
        let mut lanes = [Lane::Tournaments, Lane::Background].into_iter().filter(|_| out < window);
        lanes.find_map(|lane| state.take(lane, true))
    }

    /// Takes back all that went to other computers. Late results are still accepted.
    pub fn recall_remote(&self) {
        self.change(|state| state.sessions.iter_mut().for_each(Session::recall_remote));
    }

    pub fn session_ids(&self) -> Vec<u64> {
        self.state.lock().sessions.iter().map(|session| session.id).collect()
    }

    /// For games that another process played. Each is compared with the schedule first.
    pub fn add(&self, ticket: Ticket, records: Vec<GameRecord>) {
        if let Some(session) = self.state.lock().session(ticket.session) {
            records.into_iter().for_each(|record| session.accept_if_sound(record));
        }
    }

    pub fn end(&self, ticket: Ticket, end: BatchEnd) {
        self.with_session(ticket.session, |session| session.end(ticket.batch, end));
    }

    fn with_session<T>(&self, id: u64, work: impl FnOnce(&mut Session) -> T) -> Option<T> {
        self.change(|state| state.session(id).map(work))
    }

    fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let changed = change(&mut self.state.lock());
        self.changed.notify_all();
        changed
    }
}
