//! The tournaments of a contest.

use jiff::Timestamp;
use rusqlite::{Connection, Row, params};
use serde::{Deserialize, Serialize};
use tournoi_core::{Entrant, Settings, Tournament};
use utoipa::ToSchema;

use crate::columns::{Count, Json, Moment, count, json, optional_json};
use crate::{Store, StoreError, tournaments};

#[derive(Clone, Debug)]
pub struct Run {
    pub tournament: u64,
    pub contest: u64,
    pub started_at: Timestamp,
    pub state: RunState,
    /// One for each entrant, in order.
    pub lineup: Vec<Entry>,
    pub dispute: Option<Dispute>,
    /// Why it is stopped.
    pub trouble: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum RunState {
    Running,
    Finished,
    Cancelled,
    /// It can go no further without the organiser.
    Stopped,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Entry {
    pub group: u64,
    /// `None` if the group had no bot.
    pub version: Option<u32>,
}

/// Why one entrant's games were played again. The other games are those of `replaces`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Dispute {
    pub replaces: u64,
    pub entrant: usize,
    pub reason: String,
}

pub struct NewRun {
    pub contest: u64,
    pub started_at: Timestamp,
    pub settings: Settings,
    pub entrants: Vec<Entrant>,
    pub lineup: Vec<Entry>,
    pub dispute: Option<Dispute>,
}

impl Store {
    /// Records a running tournament, which answers the contest's request for one.
    pub fn add_run(&self, run: NewRun, engine: &str) -> Result<Tournament, StoreError> {
        self.transaction(|db| {
            let tournament = tournaments::insert(db, run.settings, engine, run.entrants)?;
            db.execute(
                "INSERT INTO runs VALUES (?, ?, ?, ?, ?, ?, NULL)",
                params![
                    Count(tournament.id),
                    Count(run.contest),
                    Moment(run.started_at),
                    Json(RunState::Running),
                    Json(&run.lineup),
                    run.dispute.as_ref().map(Json)
                ],
            )?;
            db.execute("UPDATE contests SET start = NULL WHERE id = ?", [Count(run.contest)])?;
            if let Some(dispute) = &run.dispute {
                copy_undisputed(db, dispute, &tournament)?;
            }
            Ok(tournament)
        })
    }

    /// Changes nothing unless it is still running.
    pub fn end_run(&self, tournament: u64, state: RunState) -> Result<(), StoreError> {
        self.execute(
            "UPDATE runs SET state = ? WHERE tournament = ? AND state = ?",
            params![Json(state), Count(tournament), Json(RunState::Running)],
        )
    }

    /// Changes nothing unless it is still running.
    pub fn stop_run(&self, tournament: u64, trouble: &str) -> Result<(), StoreError> {
        self.execute(
            "UPDATE runs SET state = ?, trouble = ? WHERE tournament = ? AND state = ?",
            params![Json(RunState::Stopped), trouble, Count(tournament), Json(RunState::Running)],
        )
    }

    pub fn run(&self, tournament: u64) -> Result<Option<Run>, StoreError> {
        self.row("SELECT * FROM runs WHERE tournament = ?", [Count(tournament)], read)
    }

    /// Oldest first.
    pub fn runs(&self, contest: u64) -> Result<Vec<Run>, StoreError> {
        self.rows(
            "SELECT * FROM runs WHERE contest = ? ORDER BY tournament",
            [Count(contest)],
            read,
        )
    }

    pub fn latest_run(&self, contest: u64) -> Result<Option<Run>, StoreError> {
        self.row(
            "SELECT * FROM runs WHERE contest = ? ORDER BY tournament DESC LIMIT 1",
            [Count(contest)],
            read,
        )
    }
}

/// Both tournaments have one schedule, so a game keeps its place in it.
fn copy_undisputed(db: &Connection, dispute: &Dispute, to: &Tournament) -> rusqlite::Result<()> {
    let [from, entrant] = [dispute.replaces, dispute.entrant as u64];
    db.execute(
        "INSERT INTO games
         SELECT games.id - first_game_id + ?4, ?2, players, seeds, game_seed, moves, fuel, time_ns, result, winner, score, forfeits, cut_short, fingerprint,
             repeat_of - first_game_id + ?4
         FROM tournaments JOIN games ON games.id >= first_game_id AND games.id < first_game_id + game_count
         WHERE tournaments.id = ?1 AND ?3 NOT IN (players ->> 0, players ->> 1)",
        [from, to.id, entrant, to.first_game_id].map(Count),
    )?;
    db.execute(
        "INSERT INTO outputs
         SELECT games.id, printed FROM tournaments
         JOIN outputs ON game >= first_game_id AND game < first_game_id + game_count
         JOIN games ON games.id = game - first_game_id + ?2
         WHERE tournaments.id = ?1",
        [from, to.first_game_id].map(Count),
    )?;
    db.execute(
        "INSERT INTO tallies SELECT ?2, bot, opponent, wins, losses, draws, forfeits FROM tallies
         WHERE tournament = ?1 AND ?3 NOT IN (bot, opponent)",
        [from, to.id, entrant].map(Count),
    )?;
    Ok(())
}

fn read(row: &Row<'_>) -> rusqlite::Result<Run> {
    Ok(Run {
        tournament: count(row, "tournament")?,
        contest: count(row, "contest")?,
        started_at: row.get::<_, Moment>("started_at")?.0,
        state: json(row, "state")?,
        lineup: json(row, "lineup")?,
        dispute: optional_json(row, "dispute")?,
        trouble: row.get("trouble")?,
    })
}
