//! Unrated matches that groups ask for.

use jiff::Timestamp;
use rusqlite::{Row, params};
use tournoi_contest::challenge::{Challenge, ChallengeEnding};
use tournoi_contest::season::Owner;
use tournoi_core::PlannedMatch;

use crate::columns::{Count, Json, Moment, count, optional_count, optional_json};
use crate::{Store, StoreError, matches};

const SELECT: &str = "SELECT *,
    (SELECT name FROM entrants WHERE tournament = matches.tournament AND number = matches.entrants ->> 0) AS first,
    (SELECT name FROM entrants WHERE tournament = matches.tournament AND number = matches.entrants ->> 1) AS second
    FROM challenges CROSS JOIN matches USING (first_game, tournament)";

impl Store {
    /// Gives its id.
    pub fn add_challenge(
        &self,
        tournament: u64,
        planned: PlannedMatch,
        [first, second]: [Owner; 2],
        now: Timestamp,
    ) -> Result<u64, StoreError> {
        self.transaction(|db| {
            let first_game = matches::add(db, tournament, planned)?.games.start;
            Ok(db.query_row(
                "INSERT INTO challenges (first_game, tournament, group_id, opponent, asked_at)
                 VALUES (?, ?, ?, ?, ?) RETURNING id",
                params![
                    Count(first_game),
                    Count(tournament),
                    first.group.map(Count),
                    second.group.map(Count),
                    Moment(now)
                ],
                |row| count(row, "id"),
            )?)
        })
    }

    pub fn finish_challenge(&self, id: u64, ending: &ChallengeEnding) -> Result<(), StoreError> {
        self.execute(
            "UPDATE challenges SET ending = ? WHERE id = ?",
            params![Json(ending), Count(id)],
        )
    }

    pub fn challenge(&self, id: u64) -> Result<Option<Challenge>, StoreError> {
        self.row(&format!("{SELECT} WHERE id = ?"), [Count(id)], read)
    }

    /// Those that the group asked for or received, oldest first.
    pub fn challenges(&self, group: u64) -> Result<Vec<Challenge>, StoreError> {
        self.rows(
            &format!("{SELECT} WHERE group_id = ?1 OR opponent = ?1 ORDER BY id"),
            [Count(group)],
            read,
        )
    }

    /// Oldest first.
    pub fn unplayed_challenges(&self) -> Result<Vec<Challenge>, StoreError> {
        self.rows(&format!("{SELECT} WHERE ending IS NULL ORDER BY id"), [], read)
    }
}

fn read(row: &Row<'_>) -> rusqlite::Result<Challenge> {
    Ok(Challenge {
        id: count(row, "id")?,
        tournament: count(row, "tournament")?,
        row: matches::read(row)?,
        names: [row.get("first")?, row.get("second")?],
        group: count(row, "group_id")?,
        opponent: optional_count(row, "opponent")?,
        asked_at: row.get::<_, Moment>("asked_at")?.0,
        ending: optional_json(row, "ending")?,
    })
}
