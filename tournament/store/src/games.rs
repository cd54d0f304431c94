//! Finished games, and the tallies that are kept with them.

use std::ops::Range;

use rusqlite::types::{FromSqlError, Value};
use rusqlite::{Connection, OptionalExtension, Row, params};
use tournoi_base::message;
use tournoi_core::{Fixture, GameRecord, Kind, Match, Played, Tallies, Tournament};

use crate::columns::{Count, Json, count, json, optional_json};
use crate::{Problem, Store, StoreError, tallies};

/// Games are read a page at a time, so that a slow reader holds neither a lock nor much memory.
const PAGE: u32 = 256;
/// What [`read`] takes: a game, and its number in its match.
pub(crate) const SELECT: &str = "SELECT *, coalesce((
    SELECT id - first_game + first_number FROM matches WHERE first_game <= id
    ORDER BY first_game DESC LIMIT 1), 0) AS number FROM games";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    All,
    Forfeited,
}

/// Which games to read. Numbers are entrants'.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    /// Those that each of these entrants plays in.
    Players([Option<usize>; 2]),
    Forfeits {
        by: Option<usize>,
        kind: Option<Kind>,
    },
}

impl Store {
    /// Stores games in one transaction. One that is already there is neither changed nor counted.
    pub fn add_games(&self, tournament: u64, records: &[GameRecord]) -> Result<(), StoreError> {
        self.transaction(|db| {
            let mut added = Tallies::default();
            for record in records {
                if insert(db, tournament, record)? {
                    added.add(record);
                }
            }
            tallies::add(db, tournament, added)?;
            Ok(())
        })
    }

    /// How many of a tournament's games are stored.
    pub fn stored_games(&self, tournament: u64) -> Result<u64, StoreError> {
        let query = "SELECT count(*) AS stored FROM matches
            JOIN games ON id >= first_game AND id < first_game + game_count WHERE matches.tournament = ?";
        self.with(|db| Ok(db.query_row(query, [Count(tournament)], |row| count(row, "stored"))?))
    }

    /// For each of these ids, in order, whether its game is stored.
    pub fn finished(&self, ids: Range<u64>) -> Result<Vec<bool>, StoreError> {
        self.with(|db| {
            let mut finished = vec![false; ids.clone().count()];
            let mut query = db.prepare("SELECT id FROM games WHERE id >= ? AND id < ?")?;
            for id in query.query_map([ids.start, ids.end].map(Count), |row| count(row, "id"))? {
                finished[(id? - ids.start) as usize] = true;
            }
            Ok(finished)
        })
    }

    /// Those of one match that are finished, in order.
    pub fn games_of(&self, one: &Match) -> Result<Vec<GameRecord>, StoreError> {
        let query = format!("{SELECT} WHERE id >= ? AND id < ? ORDER BY id");
        self.rows(&query, [one.games.start, one.games.end].map(Count), read)
    }

    /// With what its bots printed.
    pub fn game(&self, id: u64) -> Result<GameRecord, StoreError> {
        self.with(|db| {
            let missing = || Problem::NotFound(message!("database-lacks-finished-game", id = id));
            let found = db.query_row(&format!("{SELECT} WHERE id = ?"), [Count(id)], read);
            let mut record = found.optional()?.ok_or_else(missing)?;
            // Reading does not upgrade a file, and older formats kept no output.
            if db.table_exists(None, "outputs")? {
                let source = Count(record.played.repeat_of.unwrap_or(id));
                let query = "SELECT printed FROM outputs WHERE game = ?";
                let printed = db.query_row(query, [source], |row| json(row, "printed"));
                record.played.printed = printed.optional()?.unwrap_or_default();
            }
            Ok(record)
        })
    }

    /// A tournament's finished games, in schedule order.
    pub fn games(
        &self,
        tournament: &Tournament,
        selection: Selection,
    ) -> impl Iterator<Item = Result<GameRecord, StoreError>> + Send + use<'_> {
        let (tournament, mut after) = (tournament.id, Some(0));
        let filter = match selection {
            Selection::All => Filter::Players([None; 2]),
            Selection::Forfeited => Filter::Forfeits { by: None, kind: None },
        };
        let pages = std::iter::from_fn(move || {
            let page = self.page(tournament, after?, filter, PAGE);
            after = match &page {
                Ok(records) => Some(records.last()?.fixture.id),
                Err(_) => None,
            };
            Some(page)
        });
        pages.flat_map(|page| match page {
            Ok(records) => records.into_iter().map(Ok).collect(),
            Err(error) => vec![Err(error)],
        })
    }

    /// The first `limit` games of a tournament, with ids above `after`, that pass the filter.
    pub fn page(
        &self,
        tournament: u64,
        after: u64,
        filter: Filter,
        limit: u32,
    ) -> Result<Vec<GameRecord>, StoreError> {
        let ids = self.span(tournament)?;
        let first = ids.start.max(after.saturating_add(1));
        let entrant =
            |number: Option<usize>| number.map_or(Value::Null, |number| (number as i64).into());
        let (condition, values) = match filter {
            Filter::Players(players) => (
                "(?4 IS NULL OR ?4 IN (SELECT value FROM json_each(players)))
                 AND (?5 IS NULL OR ?5 IN (SELECT value FROM json_each(players)))",
                players.map(entrant),
            ),
            Filter::Forfeits { by, kind } => (
                "forfeits IS NOT NULL AND (coalesce(?4, ?5) IS NULL OR EXISTS (
                     SELECT * FROM json_each(forfeits)
                     WHERE (?4 IS NULL OR ?4 = players ->> ((value ->> 'seat') - 1))
                     AND (?5 IS NULL OR ?5 = value ->> 'kind')))",
                [entrant(by), kind.map(|kind| kind.to_string()).into()],
            ),
        };
        self.rows(
            &format!("{SELECT} WHERE id >= ?1 AND id < ?2 AND tournament = ?6 AND {condition} ORDER BY id LIMIT ?3"),
            params![Count(first), Count(ids.end), limit, values[0], values[1], Count(tournament)],
            read,
        )
    }
}

/// Games that went alike have one fingerprint. It is stored, so it must never change.
pub(crate) fn fingerprint(GameRecord { fixture, played }: &GameRecord) -> i64 {
    let ending = [played.verdict as u64, played.winner.map_or(0, u64::from)];
    let words = fixture
        .players
        .iter()
        .map(|&player| player as u64)
        .chain(ending)
        .chain(played.moves.iter().map(|&number| number as u64));
    words.fold(1, |hash: u64, word| {
        (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)
    }) as i64
}

/// Whether the game was new.
fn insert(db: &Connection, tournament: u64, record: &GameRecord) -> rusqlite::Result<bool> {
    let GameRecord { fixture, played } = record;
    let mut statement = db.prepare_cached(
        "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING",
    )?;
    let rows = statement.execute(params![
        Count(fixture.id),
        Count(tournament),
        Json(&fixture.players),
        Json(&fixture.seeds),
        Count(fixture.game_seed),
        Json(&played.moves),
        Json(&played.fuel),
        Json(&played.time_ns),
        <&str>::from(played.verdict),
        played.winner,
        played.score.as_ref().map(Json),
        (!played.forfeits.is_empty()).then_some(Json(&played.forfeits)),
        (!played.cut_short.is_empty()).then_some(Json(&played.cut_short)),
        fingerprint(record),
        played.is_repeatable.then(|| Count(played.repeat_of.unwrap_or(fixture.id))),
    ])?;
    if rows == 1 && !played.printed.is_empty() {
        db.prepare_cached("INSERT INTO outputs VALUES (?, ?)")?
            .execute(params![Count(fixture.id), Json(&played.printed)])?;
    }
    Ok(rows == 1)
}

pub(crate) fn read(row: &Row<'_>) -> rusqlite::Result<GameRecord> {
    let result: String = row.get("result")?;

    let fixture = Fixture {
        id: count(row, "id")?,
        number: row.get("number")?,
        players: json(row, "players")?,
        seeds: json(row, "seeds")?,
        game_seed: count(row, "game_seed")?,
    };
    let original: Option<i64> = unless_older_format(row.get("repeat_of"))?;
    let played = Played {
        moves: json(row, "moves")?,
        fuel: json(row, "fuel")?,
        time_ns: json(row, "time_ns")?,
        verdict: result.parse().map_err(FromSqlError::other)?,
        winner: row.get("winner")?,
        score: optional_json(row, "score")?,
        forfeits: optional_json(row, "forfeits")?.unwrap_or_default(),
        cut_short: unless_older_format(optional_json(row, "cut_short"))?.unwrap_or_default(),
        printed: Vec::new(),
        is_repeatable: original.is_some(),
        repeat_of: original.map(|id| id as u64).filter(|&id| id != fixture.id),
    };
    Ok(GameRecord { fixture, played })
}

/// For a column that came with a later format.
pub(crate) fn unless_older_format<T>(
    value: rusqlite::Result<Option<T>>,
) -> rusqlite::Result<Option<T>> {
    match value {
        Err(rusqlite::Error::InvalidColumnName(_)) => Ok(None),
        value => value,
    }
}
