//! The organiser's ladder of opponents.

use rusqlite::params;
use tournoi_contest::Group;
use tournoi_contest::boss::{Boss, Ladder};
use tournoi_core::Reference;

use super::groups;
use crate::columns::{Count, Json};
use crate::{Store, StoreError};

impl Store {
    pub fn ladder(&self, contest: u64) -> Result<Ladder, StoreError> {
        let query = "SELECT * FROM groups WHERE contest = ? AND boss ->> 'order' IS NOT NULL
            ORDER BY boss ->> 'order'";
        self.rows(query, [Count(contest)], groups::read).map(Ladder)
    }

    /// `index` is its place in the ladder, from 0.
    pub fn add_boss(
        &self,
        contest: u64,
        name: &str,
        index: usize,
        reference: Option<Reference>,
    ) -> Result<Group, StoreError> {
        self.transaction(|db| {
            db.execute(
                "UPDATE groups SET boss = json_set(boss, '$.order', (boss ->> 'order') + 1)
                 WHERE contest = ? AND boss ->> 'order' >= ?",
                [contest, index as u64].map(Count),
            )?;
            let statement = "INSERT INTO groups (contest, name, members, boss) VALUES (?, ?, '[]', ?) RETURNING *";
            let boss = Json(Boss { order: Some(index), reference });
            Ok(db.query_row(statement, params![Count(contest), name, boss], groups::read)?)
        })
    }

    /// Its row stays, since its games do. Its name is freed by a tab, which no typed name can hold.
    pub fn remove_boss(&self, boss: u64) -> Result<(), StoreError> {
        self.transaction(|db| {
            db.execute(
                "UPDATE groups SET boss = json_set(groups.boss, '$.order', (groups.boss ->> 'order') - 1)
                 FROM groups AS gone WHERE gone.id = ? AND groups.contest = gone.contest
                    AND groups.boss ->> 'order' > gone.boss ->> 'order'",
                [Count(boss)],
            )?;
            db.execute(
                "UPDATE groups SET boss = json_set(boss, '$.order', NULL), name = name || char(9) || '#' || id
                 WHERE id = ?",
                [Count(boss)],
            )?;
            Ok(())
        })
    }
}
