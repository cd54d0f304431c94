//! A tournament's matches, which own the ids of its games.

use std::ops::Range;

use rusqlite::{Connection, Row, params};
use tournoi_core::{Match, PlannedMatch, Tournament};

use crate::columns::{Count, Json, count, json};
use crate::{Store, StoreError, tallies};

impl Store {
    /// In order of id.
    pub fn matches(&self, tournament: u64) -> Result<Vec<Match>, StoreError> {
        let query = "SELECT * FROM matches WHERE tournament = ? ORDER BY first_game";
        self.rows(query, [Count(tournament)], read)
    }

    /// Adds the matches that the stored results now decide, and gives them.
    pub fn add_next_matches(&self, tournament: &Tournament) -> Result<Vec<Match>, StoreError> {
        self.transaction(|db| Ok(add_next(db, tournament)?))
    }

    /// From the first id of its games to the last. Other tournaments may own some of those between.
    pub fn span(&self, tournament: u64) -> Result<Range<u64>, StoreError> {
        self.with(|db| Ok(span(db, tournament)?))
    }
}

pub(crate) fn span(db: &Connection, tournament: u64) -> rusqlite::Result<Range<u64>> {
    let query = "SELECT
        coalesce((SELECT min(first_game) FROM matches WHERE tournament = ?1), 0) AS start,
        coalesce((SELECT first_game + game_count FROM matches WHERE tournament = ?1
            ORDER BY first_game DESC LIMIT 1), 0) AS end";
    db.prepare_cached(query)?
        .query_row([Count(tournament)], |row| Ok(count(row, "start")?..count(row, "end")?))
}

/// The ids of a tournament's games, in as few ranges as hold no other tournament's.
pub(crate) fn id_ranges(db: &Connection, tournament: u64) -> rusqlite::Result<Vec<Range<u64>>> {
    let whole = span(db, tournament)?;
    // Nearly always there is none, and a million matches need not be read.
    let mut strangers = db.prepare(
        "SELECT first_game AS start, first_game + game_count AS end FROM matches INDEXED BY matches_of_tournament
         WHERE tournament IN (SELECT id FROM tournaments WHERE id <> ?) AND first_game >= ? AND first_game < ?
         ORDER BY first_game",
    )?;
    let values = [tournament, whole.start, whole.end].map(Count);
    let (mut ranges, mut start) = (Vec::new(), whole.start);
    for gap in strangers.query_map(values, |row| Ok(count(row, "start")?..count(row, "end")?))? {
        let gap = gap?;
        ranges.push(start..gap.start);
        start = gap.end;
    }
    ranges.push(start..whole.end);
    ranges.retain(|range| !range.is_empty());
    Ok(ranges)
}

/// The ids of erased games are never given again.
pub(crate) const LAST_GAME: &str = "max(last_game, coalesce(
    (SELECT first_game + game_count - 1 FROM matches ORDER BY first_game DESC LIMIT 1), 0))";

fn next_id(db: &Connection) -> rusqlite::Result<u64> {
    db.query_row(&format!("SELECT {LAST_GAME} + 1 AS next FROM server"), [], |row| {
        count(row, "next")
    })
}

pub(crate) fn add_next(db: &Connection, tournament: &Tournament) -> rusqlite::Result<Vec<Match>> {
    let query = "SELECT count(*) AS known FROM matches WHERE tournament = ?";
    let known = db.query_row(query, [Count(tournament.id)], |row| count(row, "known"))?;
    let next =
        tournament.next_matches(known as usize, &tallies::read(db, tournament.id)?, next_id(db)?);
    next.iter().try_for_each(|one| insert(db, tournament.id, one)).map(|()| next)
}

/// For a season, whose format gives no match itself.
pub(crate) fn add(
    db: &Connection,
    tournament: u64,
    planned: PlannedMatch,
) -> rusqlite::Result<Match> {
    let one = Match::with_ids([planned], next_id(db)?).remove(0);
    insert(db, tournament, &one).map(|()| one)
}

fn insert(db: &Connection, tournament: u64, one: &Match) -> rusqlite::Result<()> {
    let values = params![
        Count(one.games.start),
        Count(one.game_count()),
        Count(tournament),
        Json(&one.entrants),
        one.first_number
    ];
    db.prepare_cached("INSERT INTO matches VALUES (?, ?, ?, ?, ?)")?.execute(values).map(drop)
}

pub(crate) fn read(row: &Row<'_>) -> rusqlite::Result<Match> {
    let first = count(row, "first_game")?;
    Ok(Match {
        entrants: json(row, "entrants")?,
        games: first..first + count(row, "game_count")?,
        first_number: row.get("first_number")?,
    })
}
