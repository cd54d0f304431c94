//! Tournaments, their entrants, and the bots' files.

use std::collections::HashMap;

use rusqlite::{Connection, OptionalExtension, params};
use tournoi_core::{Entrant, Settings, Tournament};

use crate::columns::{Count, Json, count, json};
use crate::{Problem, Store, StoreError};

impl Store {
    /// Records a tournament before any of its games. `blobs` holds its bots' files by digest.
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

    /// The tournament with this id, or else the latest.
    pub fn tournament(&self, id: Option<u64>) -> Result<Tournament, StoreError> {
        let missing = id.map_or(Problem::Empty, |id| Problem::NotFound(format!("tournament {id}")));
        self.find_tournament("?1 IS NULL OR id = ?1", id, missing)
    }

    /// The tournament whose schedule has this game.
    pub fn tournament_of_game(&self, game_id: u64) -> Result<Tournament, StoreError> {
        let condition = "?1 >= first_game_id AND ?1 < first_game_id + game_count";
        self.find_tournament(condition, Some(game_id), Problem::NotFound(format!("game {game_id}")))
    }

    pub fn blob(&self, digest: &str) -> Result<Vec<u8>, StoreError> {
        self.with(|db| {
            db.query_row("SELECT bytes FROM blobs WHERE digest = ?", [digest], |row| row.get(0))
                .optional()?
                .ok_or_else(|| Problem::NotFound(format!("file with the digest {digest}")))
        })
    }

    fn find_tournament(
        &self,
        condition: &'static str,
        key: Option<u64>,
        missing: Problem,
    ) -> Result<Tournament, StoreError> {
        self.with(|db| {
            let query =
                format!("SELECT * FROM tournaments WHERE {condition} ORDER BY id DESC LIMIT 1");
            let found = db.query_row(&query, [key.map(Count)], |row| {
                Ok(Tournament {
                    id: count(row, "id")?,
                    settings: json(row, "settings")?,
                    engine: row.get("engine")?,
                    entrants: Vec::new(),
                    first_game_id: count(row, "first_game_id")?,
                })
            });
            let mut tournament = found.optional()?.ok_or(missing)?;
            tournament.entrants = db
                .prepare("SELECT * FROM entrants WHERE tournament = ? ORDER BY number")?
                .query_map([Count(tournament.id)], |row| {
                    Ok(Entrant {
                        name: row.get("name")?,
                        origin: row.get("origin")?,
                        bot: json(row, "bot")?,
                    })
                })?
                .collect::<Result<_, _>>()?;
            Ok(tournament)
        })
    }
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
    let (id, first_game_id) = db.query_row(
        "INSERT INTO tournaments (id, first_game_id, settings, engine, game_count)
         SELECT max(last_tournament, coalesce(max(id), 0)) + 1,
                max(last_game + 1, coalesce(max(first_game_id + game_count), 1)), ?, ?, ?
         FROM server LEFT JOIN tournaments RETURNING id, first_game_id",
        params![Json(&settings), engine, Count(settings.game_count(entrants.len()))],
        |row| Ok((count(row, "id")?, count(row, "first_game_id")?)),
    )?;
    for (number, entrant) in (0_i64..).zip(&entrants) {
        db.execute(
            "INSERT INTO entrants VALUES (?, ?, ?, ?, ?)",
            params![Count(id), number, entrant.name, entrant.origin, Json(&entrant.bot)],
        )?;
    }
    Ok(Tournament { id, settings, engine: engine.to_owned(), entrants, first_game_id })
}
