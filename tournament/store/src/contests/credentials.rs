//! The organiser's token, and browsers' sessions. Only hashes reach this module.

use jiff::Timestamp;
use rusqlite::params;

use crate::columns::Moment;
use crate::{Store, StoreError};

const SESSIONS_A_TOKEN: u32 = 100;

impl Store {
    pub fn organiser_token_hash(&self) -> Result<Option<String>, StoreError> {
        Ok(self.row("SELECT organiser_token_hash FROM server", [], |row| row.get(0))?.flatten())
    }

    pub fn set_organiser_token_hash(&self, hash: &str) -> Result<(), StoreError> {
        self.execute("UPDATE server SET organiser_token_hash = ?", [hash])
    }

    /// Closes the token's oldest session, if it has too many.
    pub fn open_session(
        &self,
        hash: &str,
        token_hash: &str,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        self.transaction(|db| {
            db.execute("INSERT INTO sessions VALUES (?, ?, ?)", params![hash, token_hash, Moment(now)])?;
            db.execute(
                "DELETE FROM sessions WHERE hash IN
                 (SELECT hash FROM sessions WHERE token_hash = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
                params![token_hash, SESSIONS_A_TOKEN],
            )?;
            Ok(())
        })
    }

    /// The hash of the token that opened this session, if that was after `since`.
    pub fn session_token(
        &self,
        hash: &str,
        since: Timestamp,
    ) -> Result<Option<String>, StoreError> {
        let query = "SELECT token_hash FROM sessions WHERE hash = ? AND opened_at > ?";
        self.row(query, params![hash, Moment(since)], |row| row.get(0))
    }

    pub fn close_session(&self, hash: &str) -> Result<(), StoreError> {
        self.execute("DELETE FROM sessions WHERE hash = ?", [hash])
    }
}
