//! How many of a pair's games were different, which is what ratings go by.

use rusqlite::Row;
use tournoi_core::ratings::Distinct;
use tournoi_core::{GameRecord, Match, Tournament};

use crate::columns::Count;
use crate::{Store, StoreError, games};

/// It is stored, so it must never change.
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

impl Store {
    pub fn distinct(&self, tournament: &Tournament) -> Result<Distinct, StoreError> {
        let matches = self.matches(tournament.id)?;
        self.with(|db| {
            // One transaction is much quicker than one for each match.
            let db = db.transaction()?;
            let query =
                |source: &str| db.prepare(&format!("SELECT id, {source} WHERE id >= ? AND id < ?"));
            // Reading does not upgrade a file, and formats 1 and 2 have no fingerprints.
            let mut query = query("fingerprint FROM games INDEXED BY fingerprints")
                .or_else(|_| query("NULL FROM games"))?;
            let stored_or_made = |row: &Row<'_>| match row.get(1)? {
                Some(stored) => Ok(stored),
                None => db
                    .prepare_cached(&format!("{} WHERE id = ?", games::SELECT))?
                    .query_row([row.get::<_, i64>(0)?], games::read)
                    .map(|record| fingerprint(&record)),
            };
            let mut distinct = Distinct::new();
            for Match { entrants, games } in matches {
                let seen = query.query_map([games.start, games.end].map(Count), stored_or_made)?;
                let mut seen: Vec<i64> = seen.collect::<Result<_, _>>()?;
                seen.sort_unstable();
                seen.dedup();
                if let ([one, other], false) = (&entrants[..], seen.is_empty()) {
                    *distinct.entry((*one.min(other), *one.max(other))).or_default() +=
                        seen.len() as u64;
                }
            }
            Ok(distinct)
        })
    }
}
