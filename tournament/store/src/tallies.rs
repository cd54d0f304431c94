//! Sums over games, written in the same transaction as the games, so that standings need no scan.

use rusqlite::Connection;
use tournoi_core::{Tallies, Tally};

use crate::columns::Count;
use crate::{Store, StoreError};

impl Store {
    pub fn tallies(&self, tournament: u64) -> Result<Tallies, StoreError> {
        self.with(|db| Ok(read(db, tournament)?))
    }
}

pub(crate) fn read(db: &Connection, tournament: u64) -> rusqlite::Result<Tallies> {
    let mut query = db.prepare(
        "SELECT bot, opponent, wins, losses, draws, forfeits FROM tallies WHERE tournament = ?",
    )?;
    // By position, since there may be a million rows.
    let rows = query.query_map([Count(tournament)], |row| {
        let (bot, opponent, wins, losses, draws, forfeits): (u32, u32, u32, u32, u32, u32) =
            row.try_into()?;
        let [wins, losses, draws, forfeits] = [wins, losses, draws, forfeits].map(u64::from);
        Ok(((bot as usize, opponent as usize), Tally { wins, losses, draws, forfeits }))
    })?;
    Ok(Tallies(rows.collect::<Result<_, _>>()?))
}

pub(crate) fn add(db: &Connection, tournament: u64, added: Tallies) -> rusqlite::Result<()> {
    for ((bot, opponent), Tally { wins, losses, draws, forfeits }) in added.0 {
        let values = [tournament, bot as u64, opponent as u64, wins, losses, draws, forfeits];
        db.prepare_cached(
                    "INSERT INTO tallies VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE SET
                     wins = wins + ?4, losses = losses + ?5, draws = draws + ?6, forfeits = forfeits + ?7",
                )?
                .execute(values.map(Count))?;
    }
    Ok(())
}
