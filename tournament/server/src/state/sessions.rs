//! Browsers' sessions. Signing in and out must work while the disk is full, so what could not be
//! written is held here. Only hashes reach this module.

use std::collections::{HashSet, VecDeque};
use std::time::Duration;

use jiff::Timestamp;
use parking_lot::Mutex;
use tournoi_store::{Store, StoreError};

const SESSION_LIFE: Duration = Duration::from_secs(30 * 24 * 3600);
const MOST_UNWRITTEN: usize = 10_000;

#[derive(Default)]
pub(crate) struct Sessions(Mutex<Unwritten>);

#[derive(Default)]
struct Unwritten {
    /// A session and its token, the oldest first.
    opened: VecDeque<(String, String)>,
    closed: HashSet<String>,
}

impl Sessions {
    pub(crate) fn open(&self, writer: &Store, session: String, token: String, now: Timestamp) {
        if writer.open_session(&session, &token, now).is_err() {
            let opened = &mut self.0.lock().opened;
            if opened.len() == MOST_UNWRITTEN {
                opened.pop_front();
            }
            opened.push_back((session, token));
        }
    }

    pub(crate) fn close(&self, writer: &Store, session: String) -> Result<(), StoreError> {
        self.0.lock().opened.retain(|(opened, _)| *opened != session);
        let is_written = self.token_of(writer, &session)?.is_some();
        if is_written && writer.close_session(&session).is_err() {
            self.0.lock().closed.insert(session);
        }
        Ok(())
    }

    /// The token that opened a session, unless it has ended.
    pub(crate) fn token_of(&self, db: &Store, session: &str) -> Result<Option<String>, StoreError> {
        let unwritten = self.0.lock();
        if unwritten.closed.contains(session) {
            return Ok(None);
        } else if let Some((_, token)) =
            unwritten.opened.iter().find(|(opened, _)| opened == session)
        {
            return Ok(Some(token.clone()));
        }
        drop(unwritten);
        db.session_token(session, Timestamp::now() - SESSION_LIFE)
    }

    /// Writes what it can of those that had to wait.
    pub(crate) fn write(&self, writer: &Store) {
        let mut all = self.0.lock();
        while let Some(session) = all.closed.iter().next().cloned()
            && writer.close_session(&session).is_ok()
        {
            all.closed.remove(&session);
        }
        while let Some((session, token)) = all.opened.front()
            && writer.open_session(session, token, Timestamp::now()).is_ok()
        {
            all.opened.pop_front();
        }
    }
}
