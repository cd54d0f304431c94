//! The tournaments of a contest.

use rusqlite::{Connection, Row, params};
use tournoi_base::Message;
use tournoi_contest::reveal::Reveal;
use tournoi_contest::{Dispute, Edition, EditionState, History, NewEdition};
use tournoi_core::{Tallies, Tournament};

use crate::columns::{Count, Json, Moment, count, json, optional_json};
use crate::games::{self, unless_older_format};
use crate::{Store, StoreError, matches, tallies, tournaments};

impl Store {
    /// Records a running tournament, which answers the contest's request for one.
    pub fn add_edition(&self, edition: NewEdition, engine: &str) -> Result<Tournament, StoreError> {
        self.transaction(|db| {
            let tournament = tournaments::insert(db, edition.settings, engine, edition.entrants)?;
            db.execute(
                "INSERT INTO runs VALUES (?, ?, ?, ?, ?, ?, NULL, ?, ?)",
                params![
                    Count(tournament.id),
                    Count(edition.contest),
                    Moment(edition.started_at),
                    Json(EditionState::Running),
                    Json(&edition.lineup),
                    edition.dispute.as_ref().map(Json),
                    edition.is_private.then(|| Json(Reveal::of(&tournament))),
                    edition.is_exhibition
                ],
            )?;
            db.execute("UPDATE contests SET start = NULL WHERE id = ?", [Count(edition.contest)])?;
            if let Some(dispute) = &edition.dispute {
                copy_undisputed(db, dispute, &tournament)?;
            }
            Ok(tournament)
        })
    }

    /// Changes nothing unless it is still running. A finished replay is graded in place of the
    /// tournament that it corrects.
    pub fn end_edition(&self, tournament: u64, state: EditionState) -> Result<(), StoreError> {
        self.transaction(|db| {
            let changed = db.execute(
                "UPDATE runs SET state = ? WHERE tournament = ? AND state = ?",
                params![Json(state), Count(tournament), Json(EditionState::Running)],
            )?;
            if changed == 1 && state == EditionState::Finished {
                db.execute(
                    "UPDATE contests SET graded = ?1
                     WHERE graded = (SELECT dispute ->> 'replaces' FROM runs WHERE tournament = ?1)",
                    [Count(tournament)],
                )?;
            }
            Ok(())
        })
    }

    /// Changes nothing unless it is still running.
    pub fn stop_edition(&self, tournament: u64, trouble: &Message) -> Result<(), StoreError> {
        self.execute(
            "UPDATE runs SET state = ?, stopped_because = ? WHERE tournament = ? AND state = ?",
            params![
                Json(EditionState::Stopped),
                Json(trouble),
                Count(tournament),
                Json(EditionState::Running)
            ],
        )
    }

    pub fn set_reveal(&self, tournament: u64, reveal: &Reveal) -> Result<(), StoreError> {
        self.execute(
            "UPDATE runs SET reveal = ? WHERE tournament = ?",
            params![Json(reveal), Count(tournament)],
        )
    }

    pub fn edition(&self, tournament: u64) -> Result<Option<Edition>, StoreError> {
        self.row("SELECT * FROM runs WHERE tournament = ?", [Count(tournament)], read)
    }

    /// Oldest first.
    pub fn editions(&self, contest: u64) -> Result<Vec<Edition>, StoreError> {
        self.rows(
            "SELECT * FROM runs WHERE contest = ? ORDER BY tournament",
            [Count(contest)],
            read,
        )
    }

    pub fn history(&self, contest: u64) -> Result<History, StoreError> {
        self.editions(contest).map(History)
    }

    /// In any contest, oldest first.
    pub fn editions_with_seed(&self, seed: u64) -> Result<Vec<Edition>, StoreError> {
        let query = "SELECT runs.* FROM runs JOIN tournaments ON id = tournament
                     WHERE settings ->> 'seed' = ? ORDER BY tournament";
        self.rows(query, [Count(seed)], read)
    }

    /// That of the contest which this tournament belongs to. It is empty if there is none.
    pub fn history_around(&self, tournament: u64) -> Result<History, StoreError> {
        // Reading does not upgrade a file, and format 1 has no contests.
        if !self.with(|db| Ok(db.table_exists(None, "runs")?))? {
            return Ok(History(Vec::new()));
        }
        let query =
            "SELECT * FROM runs WHERE contest = (SELECT contest FROM runs WHERE tournament = ?)
                     ORDER BY tournament";
        self.rows(query, [Count(tournament)], read).map(History)
    }

    /// The tournament that was chosen for grades, in the contest that this one belongs to.
    pub fn chosen_for_grades(&self, tournament: u64) -> Result<Option<u64>, StoreError> {
        let query =
            "SELECT contests.* FROM contests JOIN runs ON contest = id WHERE tournament = ?";
        let read = |row: &Row<'_>| unless_older_format::<i64>(row.get("graded"));
        Ok(self.row(query, [Count(tournament)], read)?.flatten().map(|id| id as u64))
    }

    pub fn latest_edition(&self, contest: u64) -> Result<Option<Edition>, StoreError> {
        self.row(
            "SELECT * FROM runs WHERE contest = ? ORDER BY tournament DESC LIMIT 1",
            [Count(contest)],
            read,
        )
    }
}

/// Both tournaments were given the same matches, all at once, so a game keeps its place among them.
fn copy_undisputed(db: &Connection, dispute: &Dispute, to: &Tournament) -> rusqlite::Result<()> {
    let [from, entrant] = [dispute.replaces, dispute.entrant as u64];
    let old = matches::span(db, from)?;
    let shift = matches::span(db, to.id)?.start - old.start;
    db.execute(
        "INSERT INTO games
         SELECT id + ?3, ?4, players, seeds, game_seed, moves, fuel, time_ns,
             result, winner, score, forfeits, cut_short, fingerprint, repeat_of + ?3
         FROM games WHERE id >= ?1 AND id < ?2 AND ?5 NOT IN (SELECT value FROM json_each(players))",
        [old.start, old.end, shift, to.id, entrant].map(Count),
    )?;
    db.execute(
        "INSERT INTO outputs SELECT id, printed FROM outputs JOIN games ON id = game + ?3
         WHERE game >= ?1 AND game < ?2",
        [old.start, old.end, shift].map(Count),
    )?;
    if to.settings.seats > 2 {
        // Two other bots may have met at the disputed one's table too.
        let mut copied = Tallies::default();
        let mut query = db.prepare(&format!("{} WHERE id >= ? AND id < ?", games::SELECT))?;
        for record in
            query.query_map([old.start + shift, old.end + shift].map(Count), games::read)?
        {
            copied.add(&record?);
        }
        return tallies::add(db, to.id, copied);
    }
    db.execute(
        "INSERT INTO tallies SELECT ?2, bot, opponent, wins, losses, draws, forfeits FROM tallies
         WHERE tournament = ?1 AND ?3 NOT IN (bot, opponent)",
        [from, to.id, entrant].map(Count),
    )?;
    Ok(())
}

fn read(row: &Row<'_>) -> rusqlite::Result<Edition> {
    Ok(Edition {
        tournament: count(row, "tournament")?,
        contest: count(row, "contest")?,
        started_at: row.get::<_, Moment>("started_at")?.0,
        state: json(row, "state")?,
        lineup: json(row, "lineup")?,
        dispute: optional_json(row, "dispute")?,
        trouble: unless_older_format(optional_json(row, "stopped_because"))?,
        reveal: unless_older_format(optional_json(row, "reveal"))?,
        is_exhibition: unless_older_format(row.get("is_exhibition"))?.unwrap_or(false),
    })
}
