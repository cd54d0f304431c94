//! A contest's teaching assistants, and its log of changes.

use rusqlite::{Connection, Row, params};
use tournoi_contest::staff::{Assistant, Change};

use crate::columns::{Count, Json, Moment, count, json};
use crate::{Store, StoreError};

impl Store {
    pub fn add_assistant(
        &self,
        contest: u64,
        name: &str,
        token_hash: &str,
    ) -> Result<Assistant, StoreError> {
        let statement =
            "INSERT INTO assistants (contest, name, token_hash) VALUES (?, ?, ?) RETURNING *";
        self.transaction(|db| {
            Ok(db.query_row(statement, params![Count(contest), name, token_hash], read)?)
        })
    }

    /// Oldest first, the revoked ones too.
    pub fn assistants(&self, contest: u64) -> Result<Vec<Assistant>, StoreError> {
        self.rows("SELECT * FROM assistants WHERE contest = ? ORDER BY id", [Count(contest)], read)
    }

    pub fn assistant_with_token(&self, token_hash: &str) -> Result<Option<Assistant>, StoreError> {
        self.row("SELECT * FROM assistants WHERE token_hash = ?", [token_hash], read)
    }

    pub fn revoke_assistant(&self, id: u64) -> Result<(), StoreError> {
        self.execute("UPDATE assistants SET token_hash = NULL WHERE id = ?", [Count(id)])
    }

    pub fn add_change(&self, change: &Change) -> Result<(), StoreError> {
        self.with(|db| Ok(insert_change(db, change)?))
    }

    /// Oldest first, each with its id.
    pub fn changes(&self, contest: u64) -> Result<Vec<(u64, Change)>, StoreError> {
        self.rows("SELECT * FROM changes WHERE contest = ? ORDER BY id", [Count(contest)], |row| {
            let at = row.get::<_, Moment>("at")?.0;
            let change = Change { contest, at, by: json(row, "author")?, what: json(row, "what")? };
            Ok((count(row, "id")?, change))
        })
    }
}

pub(super) fn insert_change(db: &Connection, change: &Change) -> rusqlite::Result<()> {
    let Change { contest, at, by, what } = change;
    let statement = "INSERT INTO changes (contest, at, author, what) VALUES (?, ?, ?, ?)";
    db.execute(statement, params![Count(*contest), Moment(*at), Json(by), Json(what)]).map(drop)
}

fn read(row: &Row<'_>) -> rusqlite::Result<Assistant> {
    Ok(Assistant {
        id: count(row, "id")?,
        contest: count(row, "contest")?,
        name: row.get("name")?,
        is_revoked: row.get::<_, Option<String>>("token_hash")?.is_none(),
    })
}
