//! Removes a contest from the file itself, and not only from its tables.

use std::time::Duration;

use crate::columns::Count;
use crate::file::PATIENCE;
use crate::{Store, StoreError};

const STEPS: [&str; 7] = [
    "UPDATE server SET scrub = 'vacuum',
     last_tournament = max(last_tournament, (SELECT coalesce(max(id), 0) FROM tournaments)),
     last_game = max(last_game, (SELECT coalesce(max(first_game_id + game_count - 1), 0) FROM tournaments))
     WHERE ?1",
    "DELETE FROM sessions WHERE token_hash IN (SELECT token_hash FROM groups WHERE contest = ?1)",
    "DELETE FROM games WHERE tournament IN (SELECT tournament FROM runs WHERE contest = ?1)",
    "DELETE FROM tallies WHERE tournament IN (SELECT tournament FROM runs WHERE contest = ?1)",
    "DELETE FROM entrants WHERE tournament IN (SELECT tournament FROM runs WHERE contest = ?1)",
    "DELETE FROM tournaments WHERE id IN (SELECT tournament FROM runs WHERE contest = ?1)",
    "DELETE FROM contests WHERE id = ?1",
];

/// The contest's own files, unless something else has the same content. Python runtimes stay.
const UNUSED_FILES: &str = "
    WITH files (contest, digest) AS (
        SELECT contest, upload FROM submissions JOIN groups ON groups.id = group_id
        UNION SELECT contest, file FROM submissions JOIN groups ON groups.id = group_id
        UNION SELECT contest, digest FROM replaced_files
        UNION SELECT contest, bot ->> 'digest' FROM entrants LEFT JOIN runs USING (tournament)
        UNION SELECT id, terms ->> '$.plugin.digest' FROM contests
        UNION SELECT contest, settings ->> '$.plugin.digest' FROM tournaments LEFT JOIN runs ON tournament = id
        UNION SELECT contest, plan ->> '$.settings.plugin.digest'
            FROM practices JOIN submissions ON submissions.id = submission JOIN groups ON groups.id = group_id
        UNION SELECT NULL, digest FROM python_runtimes
        UNION SELECT NULL, bot ->> 'runtime' FROM entrants
        UNION SELECT NULL, findings ->> '$.bot.runtime' FROM submissions)
    DELETE FROM blobs WHERE digest IN (
        SELECT digest FROM files WHERE contest = ?1 EXCEPT SELECT digest FROM files WHERE contest IS NOT ?1)";

impl Store {
    /// [`Store::scrub`] must follow.
    pub fn erase_contest(&self, contest: u64) -> Result<(), StoreError> {
        self.transaction(|db| {
            db.pragma_update(None, "defer_foreign_keys", true)?;
            for step in [UNUSED_FILES].iter().chain(&STEPS) {
                db.execute(step, [Count(contest)])?;
            }
            Ok(())
        })
    }

    pub fn needs_scrub(&self) -> Result<bool, StoreError> {
        Ok(self.row("SELECT 1 FROM server WHERE scrub IS NOT NULL", [], |_| Ok(()))?.is_some())
    }

    /// Clears what was erased from free pages and from the log. A long read, such as a backup,
    /// holds the log, and then this must be called again.
    pub fn scrub(&self) -> Result<(), StoreError> {
        self.with(|db| {
            if db.query_row("SELECT scrub IS 'vacuum' FROM server", [], |row| row.get(0))? {
                db.execute_batch("VACUUM; UPDATE server SET scrub = 'checkpoint'")?;
            }
            db.busy_timeout(Duration::from_millis(250))?;
            let is_busy =
                db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get::<_, bool>(0));
            db.busy_timeout(PATIENCE)?;
            if !is_busy? {
                db.execute("UPDATE server SET scrub = NULL", [])?;
            }
            Ok(())
        })
    }
}
