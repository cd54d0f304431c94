//! The Python runtimes of a server's contests.

use rusqlite::params;
use tournoi_core::python::{Flavour, Generation};

use crate::columns::Count;
use crate::tournaments::insert_blob;
use crate::{Store, StoreError};

impl Store {
    /// Its digest.
    pub fn python_runtime(
        &self,
        generation: Generation,
        flavour: Flavour,
    ) -> Result<Option<String>, StoreError> {
        self.row(
            "SELECT digest FROM python_runtimes WHERE generation = ? AND has_numpy = ?",
            params![u32::from(generation), flavour == Flavour::WithNumpy],
            |row| row.get(0),
        )
    }

    pub fn set_python_runtime(
        &self,
        generation: Generation,
        flavour: Flavour,
        digest: &str,
        wasm: &[u8],
    ) -> Result<(), StoreError> {
        self.transaction(|db| {
            insert_blob(db, digest, wasm)?;
            db.execute(
                "REPLACE INTO python_runtimes VALUES (?, ?, ?)",
                params![u32::from(generation), flavour == Flavour::WithNumpy, digest],
            )?;
            Ok(())
        })
    }

    /// In the same step, every hand-in that may be in Python is set to be checked again.
    pub fn set_python_generation(
        &self,
        contest: u64,
        generation: Generation,
    ) -> Result<(), StoreError> {
        self.transaction(|db| {
            db.execute(
                "UPDATE contests SET python_generation = ? WHERE id = ?",
                params![u32::from(generation), Count(contest)],
            )?;
            db.execute(
                "UPDATE submissions SET accepted = NULL, findings = NULL, report = NULL
                 WHERE group_id IN (SELECT id FROM groups WHERE contest = ?)
                 AND findings ->> '$.bot.type' IS NOT 'wasm'",
                [Count(contest)],
            )?;
            Ok(())
        })
    }
}
