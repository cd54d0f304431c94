use jiff::Timestamp;
use rusqlite::{Row, params};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tournoi_contest::staff::Change;
use tournoi_contest::{Findings, Lateness, Submission};

use super::staff::insert_change;
use crate::columns::{Count, Json, Moment, count, optional_json};
use crate::tournaments::insert_blob;
use crate::{Store, StoreError};

/// Everything but the report, which may be long.
const SELECT: &str = "SELECT submissions.id, group_id, version, received_at, by_organiser, file_name, upload, function, accepted, findings, lateness FROM submissions";

pub struct Upload<'a> {
    pub received_at: Timestamp,
    pub by_organiser: bool,
    pub file_name: &'a str,
    pub digest: &'a str,
    pub bytes: &'a [u8],
    pub function: Option<&'a str>,
    pub lateness: Option<Lateness>,
    /// Its line in the log. A second commit would double the wait at a deadline.
    pub change: &'a Change,
}

impl Store {
    /// Stores the group's next version.
    pub fn add_submission(
        &self,
        group: u64,
        upload: &Upload<'_>,
    ) -> Result<Submission, StoreError> {
        let Upload {
            received_at,
            by_organiser,
            file_name,
            digest,
            bytes,
            function,
            lateness,
            change,
        } = upload;
        self.transaction(|db| {
            insert_blob(db, digest, bytes)?;
insert_change(db, change)?;
            Ok(db.query_row(
                "INSERT INTO submissions (group_id, version, received_at, by_organiser, file_name, upload, function, lateness)
                 SELECT ?1, count(*) + 1, ?2, ?3, ?4, ?5, ?6, ?7 FROM submissions WHERE group_id = ?1 RETURNING *",
                params![Count(group), Moment(*received_at), by_organiser, file_name, digest, function, lateness.map(Json)],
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

    /// For a longer check of the same bot.
    pub fn replace_findings(
        &self,
        submission: u64,
        findings: &Findings,
        report: &impl Serialize,
    ) -> Result<(), StoreError> {
        self.execute(
            "UPDATE submissions SET accepted = ?, findings = ?, report = ? WHERE id = ?",
            params![findings.accepted, Json(findings), Json(report), Count(submission)],
        )
    }

    /// Each version whose check was given up is set to be checked again, in one contest or in all.
    pub fn renew_given_up_checks(&self, contest: Option<u64>) -> Result<(), StoreError> {
        self.execute(
            "UPDATE submissions SET accepted = NULL WHERE findings ->> 'given_up' IS NOT NULL
             AND group_id IN (SELECT id FROM groups WHERE contest = coalesce(?, contest))",
            [contest.map(Count)],
        )
    }

    pub fn set_lateness(
        &self,
        submission: u64,
        lateness: Option<Lateness>,
    ) -> Result<(), StoreError> {
        let values = params![lateness.map(Json), Count(submission)];
        self.execute("UPDATE submissions SET lateness = ? WHERE id = ?", values)
    }

    pub fn submission_id(&self, group: u64, version: u32) -> Result<Option<u64>, StoreError> {
        let query = "SELECT id FROM submissions WHERE group_id = ? AND version = ?";
        self.row(query, params![Count(group), version], |row| count(row, "id"))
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

    /// The groups that have a version which a longer check would say more about.
    pub fn groups_with_unproven_bots(&self) -> Result<Vec<u64>, StoreError> {
        let query = "SELECT DISTINCT group_id FROM submissions INDEXED BY unproven_submissions
             WHERE NOT findings ->> 'is_complete' AND findings ->> 'failure' IS NULL";
        self.rows(query, [], |row| count(row, "group_id"))
    }

    /// The next version to check of each group that has one. Within a group, those with no verdict
    /// yet come first, then the one that it chose, and then the newest. A group that is only having
    /// its spare versions checked again comes after the others.
    pub fn next_unchecked_submissions(&self) -> Result<Vec<Submission>, StoreError> {
        let query = format!(
            "{SELECT} WHERE id IN (SELECT id FROM (
                 SELECT submissions.id, row_number() OVER (PARTITION BY group_id ORDER BY
                     iif(findings IS NULL, version, NULL) NULLS LAST, version IS choice DESC, version DESC) AS turn
                 FROM submissions JOIN groups ON groups.id = group_id WHERE accepted IS NULL
             ) WHERE turn = 1)
             ORDER BY findings IS NOT NULL AND EXISTS (
                 SELECT * FROM submissions AS other
                 WHERE other.group_id = submissions.group_id AND other.accepted
             ), id"
        );
        self.rows(&query, [], read)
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
        lateness: optional_json(row, "lateness")?,
        awaits_check: row.get::<_, Option<bool>>("accepted")?.is_none(),
    })
}
