use jiff::Timestamp;
use rusqlite::{Connection, Row, params};
use tournoi_contest::{Group, Member};

use crate::columns::{Count, Json, Moment, count, json, moment, optional_json};
use crate::{Store, StoreError};

pub struct NewGroup {
    pub name: String,
    pub members: Vec<Member>,
    pub token_hash: String,
}

impl Store {
    /// All or nothing.
    pub fn add_groups(&self, contest: u64, groups: &[NewGroup]) -> Result<(), StoreError> {
        self.transaction(|db| Ok(insert(db, contest, groups)?))
    }

    pub fn group(&self, id: u64) -> Result<Option<Group>, StoreError> {
        self.row("SELECT * FROM groups WHERE id = ?", [Count(id)], read)
    }

    pub fn group_with_token(&self, token_hash: &str) -> Result<Option<Group>, StoreError> {
        self.row("SELECT * FROM groups WHERE token_hash = ?", [token_hash], read)
    }

    /// In the roster's order, with no boss.
    pub fn groups(&self, contest: u64) -> Result<Vec<Group>, StoreError> {
        self.rows(
            "SELECT * FROM groups WHERE contest = ? AND boss IS NULL ORDER BY id",
            [Count(contest)],
            read,
        )
    }

    /// Those with an accepted version, in the roster's order.
    pub fn groups_with_a_bot(&self, contest: u64) -> Result<Vec<Group>, StoreError> {
        let query = "SELECT * FROM groups WHERE contest = ? AND boss IS NULL
            AND EXISTS (SELECT * FROM submissions WHERE group_id = groups.id AND accepted) ORDER BY id";
        self.rows(query, [Count(contest)], read)
    }

    pub fn group_count(&self, contest: u64) -> Result<u64, StoreError> {
        let query = "SELECT count(*) AS groups FROM groups WHERE contest = ? AND boss IS NULL";
        Ok(self.row(query, [Count(contest)], |row| count(row, "groups"))?.unwrap_or(0))
    }

    /// Replaces or revokes the tokens of these groups, all or nothing.
    pub fn set_tokens(&self, hashes: &[(u64, Option<String>)]) -> Result<(), StoreError> {
        self.transaction(|db| {
            for (group, hash) in hashes {
                db.execute(
                    "UPDATE groups SET token_hash = ? WHERE id = ?",
                    params![hash, Count(*group)],
                )?;
            }
            Ok(())
        })
    }

    /// Writes their names and members, all or nothing, so that a student who moves is never lost.
    pub fn set_groups(&self, groups: &[&Group]) -> Result<(), StoreError> {
        self.transaction(|db| {
            for Group { id, name, members, .. } in groups {
                let values = params![name, Json(members), Count(*id)];
                db.execute("UPDATE groups SET name = ?, members = ? WHERE id = ?", values)?;
            }
            Ok(())
        })
    }

    pub fn set_extension(&self, group: u64, deadline: Option<Timestamp>) -> Result<(), StoreError> {
        self.execute(
            "UPDATE groups SET extension = ? WHERE id = ?",
            params![deadline.map(Moment), Count(group)],
        )
    }

    pub fn set_choice(&self, group: u64, version: Option<u32>) -> Result<(), StoreError> {
        self.execute("UPDATE groups SET choice = ? WHERE id = ?", params![version, Count(group)])
    }

    pub fn remove_group(&self, group: u64) -> Result<(), StoreError> {
        self.execute("DELETE FROM groups WHERE id = ?", [Count(group)])
    }
}

pub(super) fn insert(db: &Connection, contest: u64, groups: &[NewGroup]) -> rusqlite::Result<()> {
    let mut insert =
        db.prepare("INSERT INTO groups (contest, name, members, token_hash) VALUES (?, ?, ?, ?)")?;
    for NewGroup { name, members, token_hash } in groups {
        insert.execute(params![Count(contest), name, Json(members), token_hash])?;
    }
    Ok(())
}

pub(super) fn read(row: &Row<'_>) -> rusqlite::Result<Group> {
    Ok(Group {
        id: count(row, "id")?,
        contest: count(row, "contest")?,
        name: row.get("name")?,
        members: json(row, "members")?,
        has_token: row.get::<_, Option<String>>("token_hash")?.is_some(),
        extension: moment(row, "extension")?,
        choice: row.get("choice")?,
        boss: optional_json(row, "boss")?,
    })
}
