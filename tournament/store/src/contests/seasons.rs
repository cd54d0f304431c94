//! The tournaments with no end, which hold a contest's league games or its challenges.

use rusqlite::{Row, params};
use tournoi_contest::league::LeagueStanding;
use tournoi_contest::season::{Owner, Season, SeasonEntrant};
use tournoi_core::{Entrant, Pairing, Settings, Tournament};

use crate::columns::{Count, Json, count, json, optional_count, optional_json};
use crate::{Store, StoreError, tournaments};

const SELECT: &str = "SELECT * FROM seasons JOIN tournaments ON id = tournament";

impl Store {
    /// Its first entrants are the fillers that a match of two bots needs.
    pub fn add_season(
        &self,
        contest: u64,
        settings: Settings,
        engine: &str,
    ) -> Result<u64, StoreError> {
        self.transaction(|db| {
            let standing = (settings.pairing == Pairing::League).then_some(LeagueStanding::FILLER);
            let fillers = settings.fillers(2).collect();
            let Tournament { id, entrants, .. } =
                tournaments::insert(db, settings, engine, fillers)?;
            db.execute("INSERT INTO seasons VALUES (?, ?)", [id, contest].map(Count))?;
            for number in 0..entrants.len() as u64 {
                db.execute(
                    "INSERT INTO season_entrants VALUES (?, ?, NULL, NULL, ?, NULL)",
                    params![Count(id), Count(number), standing.map(Json)],
                )?;
            }
            Ok(id)
        })
    }

    pub fn season(&self, tournament: u64) -> Result<Option<Season>, StoreError> {
        self.row(&format!("{SELECT} WHERE id = ?"), [Count(tournament)], read)
    }

    /// A contest's seasons of one kind, oldest first.
    pub fn seasons(&self, contest: u64, kind: Pairing) -> Result<Vec<Season>, StoreError> {
        let query =
            format!("{SELECT} WHERE contest = ? AND settings ->> 'pairing' = ? ORDER BY id");
        self.rows(&query, params![Count(contest), kind.name()], read)
    }

    /// Gives its number. If its name is taken, as after a version is checked anew, that number is added to it.
    pub fn add_season_entrant(
        &self,
        tournament: u64,
        mut entrant: Entrant,
        owner: Owner,
        standing: Option<LeagueStanding>,
    ) -> Result<usize, StoreError> {
        self.transaction(|db| {
            let query =
                "SELECT coalesce(max(number) + 1, 0) AS next FROM entrants WHERE tournament = ?";
            let number = db.query_row(query, [Count(tournament)], |row| count(row, "next"))?;
            let mut namesake =
                db.prepare_cached("SELECT * FROM entrants WHERE tournament = ? AND name = ?")?;
            while namesake.exists(params![Count(tournament), entrant.name])? {
                entrant.name += &format!(" ({number})");
            }
            tournaments::insert_entrant(db, tournament, number as usize, &entrant)?;
            db.execute(
                "INSERT INTO season_entrants VALUES (?, ?, ?, ?, ?, NULL)",
                params![
                    Count(tournament),
                    Count(number),
                    owner.group.map(Count),
                    owner.version,
                    standing.map(Json)
                ],
            )?;
            Ok(number as usize)
        })
    }

    /// The number of the entrant that has this owner and this very bot.
    pub fn find_season_entrant(
        &self,
        tournament: u64,
        entrant: &Entrant,
        owner: Owner,
    ) -> Result<Option<usize>, StoreError> {
        let query = "SELECT number FROM season_entrants INDEXED BY season_entrants_of_group
            JOIN entrants USING (tournament, number)
            WHERE tournament = ? AND group_id IS ? AND version IS ? AND bot = ? AND origin <> ?";
        let values = params![
            Count(tournament),
            owner.group.map(Count),
            owner.version,
            Json(&entrant.bot),
            Entrant::FILLER
        ];
        self.row(query, values, |row| Ok(count(row, "number")? as usize))
    }

    pub fn season_owner(&self, tournament: u64, number: usize) -> Result<Owner, StoreError> {
        let query = "SELECT * FROM season_entrants WHERE tournament = ? AND number = ?";
        Ok(self.row(query, [tournament, number as u64].map(Count), read_owner)?.unwrap_or_default())
    }
}

fn read(row: &Row<'_>) -> rusqlite::Result<Season> {
    Ok(Season {
        tournament: count(row, "id")?,
        contest: count(row, "contest")?,
        settings: json(row, "settings")?,
        engine: row.get("engine")?,
    })
}

fn read_owner(row: &Row<'_>) -> rusqlite::Result<Owner> {
    Ok(Owner { group: optional_count(row, "group_id")?, version: row.get("version")? })
}

pub(super) fn read_entrant(row: &Row<'_>) -> rusqlite::Result<SeasonEntrant> {
    Ok(SeasonEntrant {
        tournament: count(row, "tournament")?,
        number: count(row, "number")? as usize,
        owner: read_owner(row)?,
        standing: optional_json(row, "standing")?,
    })
}
