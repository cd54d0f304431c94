//! How many of a pair's games were different, which is what ratings go by.

use std::collections::HashSet;

use rusqlite::types::FromSqlError;
use rusqlite::{Connection, Row};
use tournoi_core::Tournament;
use tournoi_core::ratings::Distinct;

use crate::columns::{Count, json};
use crate::{Store, StoreError, games, matches};

impl Store {
    pub fn distinct(&self, tournament: &Tournament) -> Result<Distinct, StoreError> {
        if tournament.settings.seats > 2 {
            return self.with(|db| Ok(at_tables(db, tournament.id)?));
        }
        self.with(|db| {
            let query = |source: &str| {
                db.prepare(&format!(
                    "SELECT id, players, {source} WHERE id >= ? AND id < ? ORDER BY id"
                ))
            };
            // Reading does not upgrade a file, and formats 1 and 2 have no fingerprints.
            let mut query = query("fingerprint FROM games INDEXED BY fingerprints")
                .or_else(|_| query("NULL FROM games"))?;
            // A match's ids are consecutive, so only one pair's fingerprints need be held.
            let mut counts: Vec<((usize, usize), u64)> = Vec::new();
            let mut seen = Vec::new();
            for ids in matches::id_ranges(db, tournament.id)? {
                let mut rows = query.query([ids.start, ids.end].map(Count))?;
                while let Some(row) = rows.next()? {
                    let pair = pair(row)?;
                    if counts.last().is_none_or(|last| last.0 != pair) {
                        count_last(&mut counts, &mut seen);
                        counts.push((pair, 0));
                    }
                    seen.push(fingerprint(db, row)?);
                }
            }
            count_last(&mut counts, &mut seen);
            let mut distinct = Distinct::with_capacity(counts.len());
            for (pair, count) in counts {
                *distinct.entry(pair).or_default() += count;
            }
            Ok(distinct)
        })
    }
}

/// Each different game counts for every pair at its table.
fn at_tables(db: &Connection, tournament: u64) -> rusqlite::Result<Distinct> {
    let mut query = db.prepare(
        "SELECT players, fingerprint FROM games INDEXED BY fingerprints WHERE id >= ? AND id < ?",
    )?;
    let (mut distinct, mut seen) = (Distinct::new(), HashSet::<i64>::new());
    for ids in matches::id_ranges(db, tournament)? {
        let mut rows = query.query([ids.start, ids.end].map(Count))?;
        while let Some(row) = rows.next()? {
            if seen.insert(row.get("fingerprint")?) {
                let players: Vec<usize> = json(row, "players")?;
                for &one in &players {
                    for &other in players.iter().filter(|&&other| other > one) {
                        *distinct.entry((one, other)).or_default() += 1;
                    }
                }
            }
        }
    }
    Ok(distinct)
}

/// Gives the last pair the number of different fingerprints in `seen`, and empties that.
fn count_last(counts: &mut [((usize, usize), u64)], seen: &mut Vec<i64>) {
    seen.sort_unstable();
    seen.dedup();
    if let Some((_, count)) = counts.last_mut() {
        *count = seen.len() as u64;
    }
    seen.clear();
}

/// The lower entrant first.
fn pair(row: &Row<'_>) -> rusqlite::Result<(usize, usize)> {
    let [one, other]: [usize; 2] =
        serde_json::from_slice(row.get_ref(1)?.as_bytes()?).map_err(FromSqlError::other)?;
    Ok((one.min(other), one.max(other)))
}

fn fingerprint(db: &Connection, row: &Row<'_>) -> rusqlite::Result<i64> {
    if let Some(stored) = row.get(2)? {
        return Ok(stored);
    }
    let mut query = db.prepare_cached(&format!("{} WHERE id = ?", games::SELECT))?;
    Ok(games::fingerprint(&query.query_row([row.get::<_, i64>(0)?], games::read)?))
}
