//! What a server keeps: contests, and all that hangs from them.

mod credentials;
mod erase;
mod groups;
mod history;
mod practices;
mod python;
mod runs;
mod set_aside;
mod submissions;

use jiff::Timestamp;
use rusqlite::{Row, params};
use serde::{Deserialize, Serialize};
use tournoi_core::python::Generation;
use tournoi_core::{Game, GameError, Language, Limits, Pairing, Plugin, registry};

use crate::columns::{Count, Json, Moment, count, json, moment, optional_json};
use crate::{Store, StoreError};

pub use groups::{Group, Member, NewGroup};
pub use history::History;
pub use practices::{Practice, PracticeEnding, PracticePlan};
pub use runs::{Dispute, Entry, NewRun, Run, RunState};
pub use set_aside::SetAside;
pub use submissions::{Findings, Submission, Upload};

#[derive(Clone, Debug)]
pub struct Contest {
    pub id: u64,
    pub name: String,
    pub terms: Terms,
    pub start: Option<Start>,
    pub spent_deadline: Option<Timestamp>,
    pub python: Generation,
    /// The tournament that the organiser chose to grade.
    pub graded: Option<u64>,
}

/// What the organiser chose.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub game: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub plugin: Option<Plugin>,
    pub games_per_pair: u32,
    pub limits: Limits,
    /// Without one, each tournament draws its own.
    pub seed: Option<u64>,
    /// The length of each opening.
    #[serde(default)]
    pub openings: u32,
    #[serde(default)]
    pub learning: bool,
    /// If there are any, they replace the random ones.
    #[serde(default)]
    pub opening_lines: Vec<Vec<i32>>,
    /// The name of a `Pairing`. Blank is a round robin.
    #[serde(default)]
    pub schedule: String,
    #[serde(default)]
    pub rounds: Option<u32>,
    #[serde(default)]
    pub play_repeats: bool,
    pub languages: Vec<Language>,
    pub skeleton: bool,
    pub deadline: Option<Timestamp>,
    pub time_zone: String,
    pub start_at_deadline: bool,
}

/// A request for a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Start {
    pub asked_at: Timestamp,
    pub seed: u64,
    /// The deadline asked for it, and not the organiser.
    pub automatic: bool,
}

impl Contest {
    /// The tournament that grades come from: the one chosen, or else the current one.
    pub fn graded_in(&self, history: &History) -> Option<u64> {
        self.graded.or_else(|| history.current().map(|run| run.tournament))
    }
}

impl Terms {
    /// The listed openings that a match is long enough to use.
    pub fn used_opening_lines(&self) -> &[Vec<i32>] {
        let room = self.games_per_pair.div_ceil(2) as usize;
        &self.opening_lines[..room.min(self.opening_lines.len())]
    }

    pub fn rules(&self) -> Result<&'static dyn Game, GameError> {
        registry::get(&self.game, self.plugin.as_ref().map(|plugin| &*plugin.digest))
    }

    /// Whether a check gives the same verdict under both.
    pub fn judge_like(&self, other: &Self) -> bool {
        self.game == other.game
            && self.plugin == other.plugin
            && self.limits == other.limits
            && self.learning == other.learning
            && self.languages == other.languages
    }

    pub fn pairing(&self, groups: usize) -> Pairing {
        self.schedule.parse::<Pairing>().unwrap_or_default().sized(self.rounds, groups)
    }
}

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
            UNION SELECT settings -> 'plugin' FROM tournaments JOIN runs ON tournament = id
            UNION SELECT plan -> '$.settings.plugin' FROM practices) WHERE plugin IS NOT NULL";
        self.rows(query, [], |row| json(row, "plugin"))
    }

    /// If they could change a verdict, every hand-in is set to be checked again in the same step.
    /// Until then it keeps its findings, so that it can still play, unless its language is now refused.
    pub fn set_terms(&self, contest: &Contest, terms: &Terms) -> Result<(), StoreError> {
        self.transaction(|db| {
            let id = Count(contest.id);
            db.execute("UPDATE contests SET terms = ? WHERE id = ?", params![Json(terms), id])?;
            if !terms.judge_like(&contest.terms) {
                db.execute(
                    "UPDATE submissions SET accepted = NULL, findings = CASE
                         WHEN accepted IS NOT 0 AND findings ->> 'language' NOT IN (SELECT value FROM json_each(?))
                         THEN NULL ELSE findings END
                     WHERE group_id IN (SELECT id FROM groups WHERE contest = ?)",
                    params![Json(&terms.languages), id],
                )?;
            }
            Ok(())
        })
    }

    pub fn set_graded(&self, contest: u64, tournament: Option<u64>) -> Result<(), StoreError> {
        let values = params![tournament.map(Count), Count(contest)];
        self.execute("UPDATE contests SET graded = ? WHERE id = ?", values)
    }

    /// With `spent_deadline` in the same step, so that a crash cannot lose or repeat a start.
    pub fn set_start(
        &self,
        contest: u64,
        start: Option<Start>,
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
        graded: row.get::<_, Option<i64>>("graded")?.map(|id| id as u64),
        spent_deadline: moment(row, "spent_deadline")?,
    })
}
