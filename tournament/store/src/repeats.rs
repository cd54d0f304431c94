//! How many of a pair's games were different, which is what ratings go by.

use rusqlite::types::FromSqlError;
use tournoi_core::ratings::Distinct;
use tournoi_core::{GameRecord, Tournament};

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
        self.with(|db| {
            let (first, games) =
                (tournament.first_game_id, i64::from(tournament.settings.games_per_pair));
            let query = |source: &str| {
                db.prepare(&format!(
                    "SELECT id, players, {source} WHERE id >= ? AND id < ? ORDER BY id"
                ))
            };
            // Reading does not upgrade a file, and formats 1 and 2 have no fingerprints.
            let mut query = query("fingerprint FROM games INDEXED BY fingerprints")
                .or_else(|_| query("NULL FROM games"))?;
            let mut rows = query.query([first, first + tournament.game_count()].map(Count))?;
            // A match's ids are consecutive, so only one match's games need be held.
            let (mut distinct, mut current, mut seen) = (Vec::new(), None, Vec::new());
            let mut close = |current: Option<(i64, (usize, usize))>, seen: &mut Vec<i64>| {
                seen.sort_unstable();
                seen.dedup();
                distinct.extend(current.map(|(_, pair)| (pair, seen.drain(..).len() as u64)));
            };
            while let Some(row) = rows.next()? {
                let id: i64 = row.get(0)?;
                let number = (id - first as i64) / games;
                if current.is_none_or(|(known, _)| known != number) {
                    let players = row.get_ref(1)?.as_bytes().map_err(rusqlite::Error::from)?;
                    let [one, other]: [usize; 2] = serde_json::from_slice(players)
                        .map_err(|error| rusqlite::Error::from(FromSqlError::other(error)))?;
                    close(current.replace((number, (one.min(other), one.max(other)))), &mut seen);
                }
                seen.push(match row.get(2)? {
                    Some(stored) => stored,
                    None => fingerprint(
                        &db.prepare_cached("SELECT * FROM games WHERE id = ?")?
                            .query_row([id], games::read)?,
                    ),
                });
            }
            close(current, &mut seen);
            Ok(distinct.into_iter().collect())
        })
    }
}
