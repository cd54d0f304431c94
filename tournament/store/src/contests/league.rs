//! A league's matches and standings, as they are now or as they were when its table froze.

use jiff::Timestamp;
use rusqlite::{Connection, Row, params};
use tournoi_contest::Terms;
use tournoi_contest::boss::BossMatch;
use tournoi_contest::league::{LeagueMatch, Outcome};
use tournoi_contest::season::{Owner, SeasonEntrant};
use tournoi_core::{GameRecord, PlannedMatch};

use super::seasons::read_entrant;
use crate::columns::{Count, Json, count, json, optional_json};
use crate::{Store, StoreError, games, matches};

/// Whom a league is read for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Those who see it as it is now.
    Insiders,
    /// They see only the matches that are over, and nothing that came after a freeze.
    Public,
}

impl Audience {
    /// In SQL: the entrants of the contest `?1`, with the standings that this audience sees.
    fn entrants(self) -> String {
        let standing = match self {
            Self::Insiders => "standing",
            Self::Public => "iif(has_frozen_table, frozen, standing)",
        };
        format!(
            "SELECT * FROM (
                SELECT tournament, number, group_id, version, {standing} AS standing
                FROM season_entrants JOIN seasons USING (tournament) JOIN contests ON id = contest
                WHERE contest = ?1)
             WHERE standing IS NOT NULL"
        )
    }

    /// In SQL: whether this audience sees a row of `league_matches`.
    fn sees(self) -> &'static str {
        match self {
            Self::Insiders => "TRUE",
            Self::Public => "outcome IS NOT NULL AND NOT is_after_freeze",
        }
    }
}

impl Store {
    /// Of all the contest's seasons, oldest first.
    pub fn league_entrants(&self, contest: u64) -> Result<Vec<SeasonEntrant>, StoreError> {
        let query = format!("{} ORDER BY tournament, number", Audience::Insiders.entrants());
        self.rows(&query, [Count(contest)], read_entrant)
    }

    /// The entrants that play, the strongest first.
    pub fn league_table(
        &self,
        contest: u64,
        audience: Audience,
    ) -> Result<Vec<SeasonEntrant>, StoreError> {
        let query = format!(
            "{} AND standing ->> 'is_playing' ORDER BY standing ->> '$.latest.elo' DESC, group_id",
            audience.entrants()
        );
        self.rows(&query, [Count(contest)], read_entrant)
    }

    /// One group's entrants, oldest first.
    pub fn league_history(
        &self,
        contest: u64,
        group: u64,
        audience: Audience,
    ) -> Result<Vec<SeasonEntrant>, StoreError> {
        let query =
            format!("{} AND group_id = ?2 ORDER BY tournament, number", audience.entrants());
        self.rows(&query, [contest, group].map(Count), read_entrant)
    }

    /// In the same step, the entrants of the seasons before `tournament` stop playing.
    pub fn set_league_standings(
        &self,
        contest: u64,
        tournament: u64,
        changes: &[SeasonEntrant],
    ) -> Result<(), StoreError> {
        self.transaction(|db| {
            follow_freeze(db, contest)?;
            db.execute(
                "UPDATE season_entrants SET standing = json_set(standing, '$.is_playing', json('false'))
                 WHERE tournament IN (SELECT tournament FROM seasons WHERE contest = ? AND tournament < ?)
                    AND standing ->> 'is_playing'",
                [contest, tournament].map(Count),
            )?;
            let mut update = db.prepare_cached("UPDATE season_entrants SET standing = ? WHERE tournament = ? AND number = ?")?;
            for one in changes {
                update.execute(params![one.standing.map(Json), Count(one.tournament), Count(one.number as u64)])?;
            }
            Ok(())
        })
    }

    pub fn add_league_match(
        &self,
        tournament: u64,
        planned: PlannedMatch,
        [first, second]: [Owner; 2],
        guests: &[Owner],
        is_boss_match: bool,
    ) -> Result<LeagueMatch, StoreError> {
        self.transaction(|db| {
            let row = matches::add(db, tournament, planned)?;
            db.execute(
                "INSERT INTO league_matches VALUES (?, ?, ?, ?, ?, ?, NULL, 0)",
                params![
                    Count(row.games.start),
                    Count(tournament),
                    first.group.map(Count),
                    first.version,
                    second.group.map(Count),
                    is_boss_match
                ],
            )?;
            for guest in guests {
                let values = params![Count(row.games.start), guest.group.map(Count)];
                db.execute("INSERT INTO league_guests VALUES (?, ?)", values)?;
            }
            Ok(LeagueMatch { row, is_boss_match, outcome: None })
        })
    }

    pub fn finish_league_match(
        &self,
        contest: u64,
        first_game: u64,
        outcome: &Outcome,
    ) -> Result<(), StoreError> {
        self.transaction(|db| {
            let values = params![Json(outcome), follow_freeze(db, contest)?, Count(first_game)];
            db.execute(
                "UPDATE league_matches SET outcome = ?, is_after_freeze = ? WHERE first_game = ?",
                values,
            )?;
            Ok(())
        })
    }

    /// Oldest first.
    pub fn league_matches(&self, tournament: u64) -> Result<Vec<LeagueMatch>, StoreError> {
        let query = "SELECT * FROM league_matches JOIN matches USING (first_game)
            WHERE league_matches.tournament = ? ORDER BY first_game";
        self.rows(query, [Count(tournament)], |row| {
            Ok(LeagueMatch {
                row: matches::read(row)?,
                is_boss_match: row.get("is_boss_match")?,
                outcome: optional_json(row, "outcome")?,
            })
        })
    }

    /// Of all the contest's seasons, oldest first.
    pub fn boss_matches(
        &self,
        contest: u64,
        audience: Audience,
    ) -> Result<Vec<BossMatch>, StoreError> {
        let query = format!(
            "SELECT group_id, version, opponent, outcome -> 'tally' AS tally
             FROM seasons CROSS JOIN league_matches USING (tournament)
             WHERE contest = ? AND is_boss_match = 1 AND {} ORDER BY first_game",
            audience.sees()
        );
        self.rows(&query, [Count(contest)], read_boss_match)
    }

    /// Whether the audience sees the league match that owns this game.
    pub fn league_shows(&self, game: u64, audience: Audience) -> Result<bool, StoreError> {
        let query = format!(
            "SELECT {} FROM league_matches WHERE first_game <= ? ORDER BY first_game DESC LIMIT 1",
            audience.sees()
        );
        Ok(self.row(&query, [Count(game)], |row| row.get(0))?.unwrap_or(false))
    }

    /// A group's games in one season, the latest first.
    pub fn league_games(
        &self,
        tournament: u64,
        group: u64,
        audience: Audience,
        limit: u32,
    ) -> Result<Vec<GameRecord>, StoreError> {
        let query = format!("{} ORDER BY id DESC LIMIT ?3", games_of_group(audience));
        self.rows(&query, params![Count(tournament), Count(group), limit], games::read)
    }

    /// The games that one of its entrants has forfeited, the latest first.
    pub fn league_forfeits(
        &self,
        entrant: &SeasonEntrant,
        limit: u32,
    ) -> Result<Vec<GameRecord>, StoreError> {
        let query = format!(
            "{} AND forfeits IS NOT NULL AND EXISTS (
                SELECT * FROM json_each(forfeits) WHERE players ->> ((value ->> 'seat') - 1) = ?3)
             ORDER BY id DESC LIMIT ?4",
            games_of_group(Audience::Insiders)
        );
        let values = params![
            Count(entrant.tournament),
            entrant.owner.group.map(Count),
            Count(entrant.number as u64),
            limit
        ];
        self.rows(&query, values, games::read)
    }
}

/// In SQL: the games of the season `?1` that the group `?2` plays in.
fn games_of_group(audience: Audience) -> String {
    // The plus keeps SQLite from going through the whole season.
    format!(
        "{} WHERE id IN (
            SELECT id FROM league_matches CROSS JOIN matches USING (first_game)
            CROSS JOIN games ON id >= first_game AND id < first_game + game_count
            WHERE +league_matches.tournament = ?1 AND {} AND (group_id = ?2 OR opponent = ?2
                OR league_matches.first_game IN (SELECT first_game FROM league_guests WHERE group_id = ?2)))",
        games::SELECT,
        audience.sees()
    )
}

fn read_boss_match(row: &Row<'_>) -> rusqlite::Result<BossMatch> {
    Ok(BossMatch {
        group: count(row, "group_id")?,
        version: row.get("version")?,
        boss: count(row, "opponent")?,
        tally: optional_json(row, "tally")?,
    })
}

/// Copies the standings if the table has just frozen, and drops the copy if it has thawed. It comes
/// before every change, so no clock need be watched. Gives whether the table is frozen.
pub(super) fn follow_freeze(db: &Connection, contest: u64) -> rusqlite::Result<bool> {
    let read =
        |row: &Row<'_>| Ok((json::<Terms>(row, "terms")?, row.get::<_, bool>("has_frozen_table")?));
    let (terms, was_frozen) =
        db.query_row("SELECT * FROM contests WHERE id = ?", [Count(contest)], read)?;
    let is_frozen = terms.league_is_frozen(Timestamp::now());
    if is_frozen != was_frozen {
        let own = "tournament IN (SELECT tournament FROM seasons WHERE contest = ?1)";
        for statement in [
            "UPDATE contests SET has_frozen_table = ?2 WHERE id = ?1",
            &format!("UPDATE season_entrants SET frozen = iif(?2, standing, NULL) WHERE {own}"),
            &format!(
                "UPDATE league_matches SET is_after_freeze = ?2 WHERE is_after_freeze AND {own}"
            ),
        ] {
            db.execute(statement, params![Count(contest), is_frozen])?;
        }
    }
    Ok(is_frozen)
}
