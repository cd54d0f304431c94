use jiff::Timestamp;
use rusqlite::{Row, params};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tournoi_core::{Bot, Failure, Language};

use crate::columns::{Count, Json, Moment, count, optional_json};
use crate::tournaments::insert_blob;
use crate::{Store, StoreError};

/// Everything but the report, which may be long.
const SELECT: &str = "SELECT submissions.id, group_id, version, received_at, by_organiser, file_name, upload, function, findings FROM submissions";

#[derive(Clone, Debug)]
pub struct Submission {
    pub id: u64,
    pub group: u64,
    pub version: u32,
    pub received_at: Timestamp,
    pub by_organiser: bool,
    pub file_name: String,
    /// The digest of the file, as it was handed in.
    pub upload: String,
    /// `FUNCTION` or `FILE.py:FUNCTION`, if the group chose one in place of `ia`.
    pub function: Option<String>,
    /// `None` until it is checked.
    pub findings: Option<Findings>,
}

/// The gist of a check.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Findings {
    pub accepted: bool,
    pub bot: Bot,
    pub language: Option<Language>,
    /// Its first forfeit.
    pub failure: Option<Failure>,
    pub moves: u64,
    /// How long it should think in one game.
    pub game_time_ns: u64,
    /// If the function that should play was not found: those that could.
    #[serde(default)]
    pub candidates: Vec<String>,
}

pub struct Upload<'a> {
    pub received_at: Timestamp,
    pub by_organiser: bool,
    pub file_name: &'a str,
    pub digest: &'a str,
    pub bytes: &'a [u8],
    pub function: Option<&'a str>,
}

impl Submission {
    pub fn is_accepted(&self) -> bool {
        self.findings.as_ref().is_some_and(|findings| findings.accepted)
    }
}

impl Store {
    /// Stores the group's next version.
    pub fn add_submission(
        &self,
        group: u64,
        upload: &Upload<'_>,
    ) -> Result<Submission, StoreError> {
        let Upload { received_at, by_organiser, file_name, digest, bytes, function } = upload;
        self.transaction(|db| {
            insert_blob(db, digest, bytes)?;
            Ok(db.query_row(
                "INSERT INTO submissions (group_id, version, received_at, by_organiser, file_name, upload, function)
                 SELECT ?1, count(*) + 1, ?2, ?3, ?4, ?5, ?6 FROM submissions WHERE group_id = ?1 RETURNING *",
                params![Count(group), Moment(*received_at), by_organiser, file_name, digest, function],
                read,
            )?)
        })
    }

    /// `file` is the bot as it plays. Nothing is kept if the contest was erased meanwhile.
    pub fn finish_check(
        &self,
        submission: u64,
        findings: &Findings,
        report: &impl Serialize,
        file: &[u8],
    ) -> Result<(), StoreError> {
        self.transaction(|db| {
            let changed = db.execute(
                "UPDATE submissions SET accepted = ?, findings = ?, report = ? WHERE id = ?",
                params![findings.accepted, Json(findings), Json(report), Count(submission)],
            )?;
            if let Some(digest) = findings.bot.digest().filter(|_| changed == 1) {
                insert_blob(db, digest, file)?;
                db.execute(
                    "UPDATE submissions SET file = ? WHERE id = ?",
                    params![digest, Count(submission)],
                )?;
            }
            Ok(())
        })
    }

    /// They are then checked again.
    pub fn forget_checks(&self, submissions: &[u64]) -> Result<(), StoreError> {
        self.execute(
            "UPDATE submissions SET accepted = NULL, findings = NULL, report = NULL
             WHERE id IN (SELECT value FROM json_each(?))",
            [Json(submissions)],
        )
    }

    pub fn submission(&self, id: u64) -> Result<Option<Submission>, StoreError> {
        self.row(&format!("{SELECT} WHERE id = ?"), [Count(id)], read)
    }

    pub fn report<T: DeserializeOwned>(&self, submission: u64) -> Result<Option<T>, StoreError> {
        let query = "SELECT report FROM submissions WHERE id = ?";
        Ok(self.row(query, [Count(submission)], |row| optional_json(row, "report"))?.flatten())
    }

    /// Oldest first.
    pub fn submissions(&self, group: u64) -> Result<Vec<Submission>, StoreError> {
        self.rows(&format!("{SELECT} WHERE group_id = ? ORDER BY version"), [Count(group)], read)
    }

    /// Of one contest or of all, oldest first.
    pub fn unchecked_submissions(
        &self,
        contest: Option<u64>,
    ) -> Result<Vec<Submission>, StoreError> {
        let query = format!(
            "{SELECT} JOIN groups ON groups.id = group_id
             WHERE accepted IS NULL AND (?1 IS NULL OR contest = ?1) ORDER BY submissions.id"
        );
        self.rows(&query, [contest.map(Count)], read)
    }
}

fn read(row: &Row<'_>) -> rusqlite::Result<Submission> {
    Ok(Submission {
        id: count(row, "id")?,
        group: count(row, "group_id")?,
        version: row.get("version")?,
        received_at: row.get::<_, Moment>("received_at")?.0,
        by_organiser: row.get("by_organiser")?,
        file_name: row.get("file_name")?,
        upload: row.get("upload")?,
        function: row.get("function")?,
        findings: optional_json(row, "findings")?,
    })
}
