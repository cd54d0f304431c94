//! What a server keeps: contests, and all that hangs from them.

mod bosses;
mod challenges;
mod credentials;
mod editions;
mod erase;
mod groups;
mod league;
mod practices;
mod python;
mod seasons;
mod set_aside;
mod staff;
mod submissions;

use jiff::Timestamp;
use rusqlite::{Row, params};
use tournoi_contest::{Contest, Marking, StartRequest, Terms};
use tournoi_core::Plugin;
use tournoi_core::python::Generation;

use crate::columns::{Count, Json, Moment, count, json, moment, optional_count, optional_json};
use crate::{Store, StoreError};

pub use groups::NewGroup;

pub use league::Audience;
pub use submissions::Upload;

impl Store {
    /// Adds the contest and its groups, all or nothing.
    pub fn add_contest(
        &self,
        name: &str,
        terms: &Terms,
        groups: &[NewGroup],
    ) -> Result<Contest, StoreError> {
        self.transaction(|db| {
            let contest = db.query_row(
                "INSERT INTO contests (name, terms, python_generation) VALUES (?, ?, ?) RETURNING *",
                params![name, Json(terms), u32::from(Generation::CURRENT)],
                read,
            )?;
            groups::insert(db, contest.id, groups)?;
            Ok(contest)
        })
    }

    pub fn contest(&self, id: u64) -> Result<Option<Contest>, StoreError> {
        self.row("SELECT * FROM contests WHERE id = ?", [Count(id)], read)
    }

    pub fn contest_named(&self, name: &str) -> Result<Option<Contest>, StoreError> {
        self.row("SELECT * FROM contests WHERE name = ?", [name], read)
    }

    /// Oldest first.
    pub fn contests(&self) -> Result<Vec<Contest>, StoreError> {
        self.rows("SELECT * FROM contests ORDER BY id", [], read)
    }

    /// Those that any contest, or any of its tournaments or practice games, was played with.
    pub fn plugins(&self) -> Result<Vec<Plugin>, StoreError> {
        let query = "SELECT plugin FROM (
            SELECT terms -> 'plugin' AS plugin FROM contests
            UNION SELECT settings -> 'plugin' FROM tournaments JOIN contest_tournaments ON tournament = id
            UNION SELECT plan -> '$.settings.plugin' FROM practices) WHERE plugin IS NOT NULL";
        self.rows(query, [], |row| json(row, "plugin"))
    }

    /// Writes the terms, with the start that follows from them, so that no crash can part the two.
    /// If they could change a verdict, every hand-in is set to be checked again in the same step.
    /// Until then it keeps its findings, so that it can still play, unless its language is now refused.
    pub fn set_terms(&self, old: &Contest, contest: &Contest) -> Result<(), StoreError> {
        let terms = &contest.terms;
        self.transaction(|db| {
            let id = Count(contest.id);
            db.execute("UPDATE contests SET terms = ?, start = ?, spent_deadline = ? WHERE id = ?", params![Json(terms), contest.start.map(Json), contest.spent_deadline.map(Moment), id])?;
            league::follow_freeze(db, contest.id)?;
 if !terms.judge_like(&old.terms) {
                db.execute(
                    "UPDATE submissions SET accepted = NULL, findings = CASE
                         WHEN accepted IS NOT 0 AND findings ->> 'language' NOT IN (SELECT value FROM json_each(?))
                         THEN NULL ELSE findings END
                     WHERE group_id IN (SELECT id FROM groups WHERE contest = ?)",
                    params![Json(&terms.plain.languages), id],
                )?;
            }
            Ok(())
        })
    }

    pub fn set_graded(&self, contest: u64, tournament: Option<u64>) -> Result<(), StoreError> {
        let values = params![tournament.map(Count), Count(contest)];
        self.execute("UPDATE contests SET graded = ? WHERE id = ?", values)
    }

    pub fn set_marking(&self, contest: u64, marking: Option<&Marking>) -> Result<(), StoreError> {
        let values = params![marking.map(Json), Count(contest)];
        self.execute("UPDATE contests SET marking = ? WHERE id = ?", values)
    }

    /// With `spent_deadline` in the same step, so that a crash cannot lose or repeat a start.
    pub fn set_start(
        &self,
        contest: u64,
        start: Option<StartRequest>,
        spent_deadline: Option<Timestamp>,
    ) -> Result<(), StoreError> {
        self.execute(
            "UPDATE contests SET start = ?, spent_deadline = ? WHERE id = ?",
            params![start.map(Json), spent_deadline.map(Moment), Count(contest)],
        )
    }
}

fn read(row: &Row<'_>) -> rusqlite::Result<Contest> {
    let terms: Terms = json(row, "terms")?;
    let generation: u32 = row.get("python_generation")?;
    let unknown = |_| rusqlite::types::FromSqlError::OutOfRange(generation.into());
    Ok(Contest {
        python: Generation::try_from(generation).map_err(unknown)?,
        id: count(row, "id")?,
        name: row.get("name")?,
        terms: Terms { limits: terms.limits.with_python_guard(), ..terms },
        start: optional_json(row, "start")?,
        graded: optional_count(row, "graded")?,
        spent_deadline: moment(row, "spent_deadline")?,
        marking: optional_json(row, "marking")?,
    })
}
