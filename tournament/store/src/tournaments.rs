//! Tournaments, their entrants, and the bots' files.

use std::collections::HashMap;

use rusqlite::{Connection, OptionalExtension, params};
use tournoi_base::message;
use tournoi_core::{Entrant, Settings, Tournament};

use crate::columns::{Count, Json, count, json};
use crate::{Problem, Store, StoreError, matches};

impl Store {
    /// Records a tournament and its first matches. `blobs` holds its bots' files by digest.
    pub fn add_tournament(
        &self,
        settings: Settings,
        engine: &str,
        entrants: Vec<Entrant>,
        blobs: &HashMap<String, Vec<u8>>,
    ) -> Result<Tournament, StoreError> {
        self.transaction(|db| {
            for (digest, bytes) in blobs {
                insert_blob(db, digest, bytes)?;
            }
            Ok(insert(db, settings, engine, entrants)?)
        })
    }

    pub fn add_blob(&self, digest: &str, bytes: &[u8]) -> Result<(), StoreError> {
        self.with(|db| Ok(insert_blob(db, digest, bytes)?))
    }

    /// The tournament with this id, or else the latest. A season comes only if there is no other.
    pub fn tournament(&self, id: Option<u64>) -> Result<Tournament, StoreError> {
        let missing = id.map_or(Problem::Empty, |id| {
            Problem::NotFound(message!("database-lacks-tournament", id = id))
        });
        self.with(|db| {
            let query =
                "SELECT id FROM tournaments WHERE ?1 IS NULL OR id = ?1
                ORDER BY settings ->> 'pairing' IS 'challenges', settings ->> 'pairing' IS 'league', id DESC
                LIMIT 1";
            let found = db.query_row(query, [id.map(Count)], |row| count(row, "id"));
            Ok(read(db, found.optional()?.ok_or(missing)?)?)
        })
    }

    /// The tournament of the match that owns this id.
    pub fn tournament_of_game(&self, game_id: u64) -> Result<Tournament, StoreError> {
        self.with(|db| {
            let query = "SELECT tournament FROM matches WHERE ?1 < first_game + game_count
                AND first_game = (SELECT max(first_game) FROM matches WHERE first_game <= ?1)";
            let found = db.query_row(query, [Count(game_id)], |row| count(row, "tournament"));
            let missing = || Problem::NotFound(message!("database-lacks-game", id = game_id));
            Ok(read(db, found.optional()?.ok_or_else(missing)?)?)
        })
    }

    pub fn blob(&self, digest: &str) -> Result<Vec<u8>, StoreError> {
        self.with(|db| {
            db.query_row("SELECT bytes FROM blobs WHERE digest = ?", [digest], |row| row.get(0))
                .optional()?
                .ok_or_else(|| Problem::NotFound(message!("database-lacks-file", digest = digest)))
        })
    }
}

pub(crate) fn read(db: &Connection, id: u64) -> rusqlite::Result<Tournament> {
    let entrants = db
        .prepare_cached("SELECT * FROM entrants WHERE tournament = ? ORDER BY number")?
        .query_map([Count(id)], |row| {
            Ok(Entrant {
                name: row.get("name")?,
                origin: row.get("origin")?,
                bot: json(row, "bot")?,
            })
        })?
        .collect::<Result<_, _>>()?;
    db.query_row("SELECT settings, engine FROM tournaments WHERE id = ?", [Count(id)], |row| {
        Ok(Tournament {
            id,
            settings: json(row, "settings")?,
            engine: row.get("engine")?,
            entrants,
        })
    })
}

pub(crate) fn insert_blob(db: &Connection, digest: &str, bytes: &[u8]) -> rusqlite::Result<()> {
    // It may be waiting to be removed with an erased contest.
    db.execute("DELETE FROM erased_files WHERE digest = ?", [digest])?;
    db.execute("INSERT OR IGNORE INTO blobs VALUES (?, ?)", params![digest, bytes]).map(drop)
}

pub(crate) fn insert(
    db: &Connection,
    settings: Settings,
    engine: &str,
    entrants: Vec<Entrant>,
) -> rusqlite::Result<Tournament> {
    let id = db.query_row(
        "INSERT INTO tournaments (id, settings, engine)
         SELECT max(last_tournament, coalesce(max(id), 0)) + 1, ?, ? FROM server LEFT JOIN tournaments
         RETURNING id",
        params![Json(&settings), engine],
        |row| count(row, "id"),
    )?;
    for (number, entrant) in entrants.iter().enumerate() {
        insert_entrant(db, id, number, entrant)?;
    }
    let tournament = Tournament { id, settings, engine: engine.to_owned(), entrants };
    matches::add_next(db, &tournament).map(|_| tournament)
}

pub(crate) fn insert_entrant(
    db: &Connection,
    tournament: u64,
    number: usize,
    entrant: &Entrant,
) -> rusqlite::Result<()> {
    let values = params![
        Count(tournament),
        Count(number as u64),
        entrant.name,
        entrant.origin,
        Json(&entrant.bot)
    ];
    db.prepare_cached("INSERT INTO entrants VALUES (?, ?, ?, ?, ?)")?.execute(values).map(drop)
}
