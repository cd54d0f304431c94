//! Single games between a group's bot and a reference opponent.

use jiff::Timestamp;
use rusqlite::{Row, params};
use tournoi_contest::practice::{Practice, PracticeEnding, PracticePlan};

use crate::columns::{Count, Json, Moment, count, json, optional_json};
use crate::{Store, StoreError};

const SELECT: &str = "SELECT practices.*, group_id, version FROM practices JOIN submissions ON submissions.id = submission";

impl Store {
    /// Gives its id.
    pub fn add_practice(
        &self,
        submission: u64,
        now: Timestamp,
        plan: &PracticePlan,
    ) -> Result<u64, StoreError> {
        self.transaction(|db| {
            Ok(db.query_row(
                "INSERT INTO practices (submission, asked_at, plan) VALUES (?, ?, ?) RETURNING id",
                params![Count(submission), Moment(now), Json(plan)],
                |row| count(row, "id"),
            )?)
        })
    }

    pub fn finish_practice(&self, id: u64, ending: &PracticeEnding) -> Result<(), StoreError> {
        self.execute(
            "UPDATE practices SET ending = ? WHERE id = ?",
            params![Json(ending), Count(id)],
        )
    }

    pub fn practice(&self, id: u64) -> Result<Option<Practice>, StoreError> {
        self.row(&format!("{SELECT} WHERE practices.id = ?"), [Count(id)], read)
    }

    /// Oldest first.
    pub fn practices(&self, group: u64) -> Result<Vec<Practice>, StoreError> {
        self.rows(
            &format!("{SELECT} WHERE group_id = ? ORDER BY practices.id"),
            [Count(group)],
            read,
        )
    }

    /// Oldest first.
    pub fn unplayed_practices(&self) -> Result<Vec<Practice>, StoreError> {
        self.rows(&format!("{SELECT} WHERE ending IS NULL ORDER BY practices.id"), [], read)
    }
}

fn read(row: &Row<'_>) -> rusqlite::Result<Practice> {
    Ok(Practice {
        id: count(row, "id")?,
        group: count(row, "group_id")?,
        submission: count(row, "submission")?,
        version: row.get("version")?,
        asked_at: row.get::<_, Moment>("asked_at")?.0,
        plan: json(row, "plan")?,
        ending: optional_json(row, "ending")?,
    })
}
