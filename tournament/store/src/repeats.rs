//! How many of a pair's games were different, which is what ratings go by.

use rusqlite::Row;
use tournoi_core::ratings::Distinct;
use tournoi_core::{Match, Tournament};

use crate::columns::Count;
use crate::{Store, StoreError, games};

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
                    .map(|record| games::fingerprint(&record)),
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
