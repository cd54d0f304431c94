//! Games that kept killing the processes that played them.

use rusqlite::params;
use tournoi_contest::{EditionState, SetAside};

use crate::columns::{Count, Json, count, json};
use crate::{Store, StoreError};

impl Store {
    pub fn add_set_aside(&self, tournament: u64, game: &SetAside) -> Result<(), StoreError> {
        self.execute(
            "INSERT OR REPLACE INTO set_aside VALUES (?, ?, ?, ?)",
            params![
                Count(game.game_id),
                Count(tournament),
                Json(&game.players),
                Json(&game.reason)
            ],
        )
    }

    /// Leaves out any that a late worker finished after all.
    pub fn set_aside(&self, tournament: u64) -> Result<Vec<SetAside>, StoreError> {
        let query = "SELECT * FROM set_aside WHERE tournament = ?
                     AND NOT EXISTS (SELECT * FROM games WHERE id = game_id) ORDER BY game_id";
        self.rows(query, [Count(tournament)], |row| {
            Ok(SetAside {
                game_id: count(row, "game_id")?,
                players: json(row, "players")?,
                reason: json(row, "reason")?,
            })
        })
    }

    /// Makes a stopped tournament run again, with the games that were set aside.
    pub fn resume_edition(&self, tournament: u64) -> Result<(), StoreError> {
        self.transaction(|db| {
            db.execute("DELETE FROM set_aside WHERE tournament = ?", [Count(tournament)])?;
            let values = params![Json(EditionState::Running), Count(tournament)];
            db.execute(
                "UPDATE runs SET state = ?, stopped_because = NULL WHERE tournament = ?",
                values,
            )?;
            Ok(())
        })
    }
}
