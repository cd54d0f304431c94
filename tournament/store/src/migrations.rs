//! Brings a file of an older format up to date.

use std::sync::LazyLock;

use rusqlite::{Connection, Transaction, params};
use rusqlite_migration::{M, Migrations};

use crate::columns::{Count, Json, count};
use crate::{Problem, tallies, tournaments};

/// A released migration never changes. The format's version is the number applied. They are all
/// applied in one transaction, so a program that is killed meanwhile leaves the file as it was.
static MIGRATIONS: LazyLock<Vec<M<'_>>> = LazyLock::new(|| {
    vec![
        M::up(concat!(
            "PRAGMA application_id = 0x54524e49;",
            include_str!("../migrations/1-tournaments.sql")
        )),
        M::up(include_str!("../migrations/2-contests.sql")),
        M::up(include_str!("../migrations/3-faults.sql")),
        M::up(include_str!("../migrations/4-python.sql")),
        M::up(include_str!("../migrations/5-verdicts.sql")),
        M::up(include_str!("../migrations/6-grading.sql")),
        M::up_with_hook(include_str!("../migrations/7-matches.sql"), |db: &Transaction<'_>| {
            Ok(list_matches(db)?)
        }),
        M::up(include_str!("../migrations/8-no-id-ranges.sql")),
        M::up(include_str!("../migrations/9-staff-and-marks.sql")),
        M::up(include_str!("../migrations/10-league.sql")),
        M::up(include_str!("../migrations/11-seats.sql")),
    ]
});

pub(crate) fn refuse_newer(found: i64) -> Result<(), Problem> {
    let known = MIGRATIONS.len() as i64;
    if found > known { Err(Problem::Newer { found, known }) } else { Ok(()) }
}

fn version(db: &Connection) -> rusqlite::Result<i64> {
    db.pragma_query_value(None, "user_version", |row| row.get(0))
}

/// Leaves foreign keys off, without which a table cannot be replaced.
pub(crate) fn upgrade(db: &mut Connection) -> Result<(), Problem> {
    refuse_newer(version(db)?)?;
    db.pragma_update(None, "foreign_keys", false)?;
    Ok(Migrations::from_slice(&MIGRATIONS).to_latest(db)?)
}

/// Reading changes no file, so an older one has its matches listed in memory.
pub(crate) fn prepare_to_read(db: &mut Connection) -> Result<(), Problem> {
    refuse_newer(version(db)?)?;
    if !db.column_exists(None, "matches", "first_number")? {
        let has_matches = db.table_exists(None, "matches")?;
        db.execute_batch(
            "PRAGMA temp_store = MEMORY;
             CREATE TEMP TABLE matches (first_game INTEGER PRIMARY KEY, game_count, tournament, entrants,
                first_number DEFAULT 0);
             CREATE INDEX temp.matches_of_tournament ON matches (tournament)",
        )?;
        let db = db.transaction()?;
        match has_matches {
            true => db.execute_batch("INSERT INTO temp.matches SELECT *, 0 FROM main.matches")?,
            false => list_matches(&db)?,
        }
        db.commit()?;
    }
    Ok(())
}

/// Up to format 6, a tournament had one range of ids, which its matches took in turn.
fn list_matches(db: &Connection) -> rusqlite::Result<()> {
    let mut query = db.prepare("SELECT id, first_game_id, game_count FROM tournaments")?;
    let ranges = query.query_map([], |row| {
        Ok([count(row, "id")?, count(row, "first_game_id")?, count(row, "game_count")?])
    })?;
    for range in ranges {
        let [id, first, games] = range?;
        let tournament = tournaments::read(db, id)?;
        // One that is being erased has lost its entrants, and its games must still be found.
        let known = match tournament.entrants.is_empty() {
            true => vec![tournoi_core::Match {
                entrants: Vec::new(),
                games: first..first + games,
                first_number: 0,
            }],
            false => tournament.next_matches(0, &tallies::read(db, id)?, first),
        };
        let mut insert = db.prepare_cached("INSERT INTO matches (first_game, game_count, tournament, entrants) VALUES (?, ?, ?, ?)")?;
        for one in known {
            insert.execute(params![
                Count(one.games.start),
                Count(one.game_count()),
                Count(id),
                Json(&one.entrants)
            ])?;
        }
    }
    Ok(())
}
