//! Removes a contest from the file itself, and not only from its tables.

use crate::columns::Count;
use crate::{Store, StoreError};

const STEPS: [&str; 7] = [
    "UPDATE server SET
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
        UNION SELECT contest, findings ->> '$.bot.digest' FROM submissions JOIN groups ON groups.id = group_id
        UNION SELECT contest, bot ->> 'digest' FROM entrants LEFT JOIN runs USING (tournament)
        UNION SELECT NULL, bot ->> 'runtime' FROM entrants
        UNION SELECT NULL, findings ->> '$.bot.runtime' FROM submissions)
    DELETE FROM blobs WHERE digest IN (
        SELECT digest FROM files WHERE contest = ?1 EXCEPT SELECT digest FROM files WHERE contest IS NOT ?1)";

impl Store {
    pub fn erase_contest(&self, contest: u64) -> Result<(), StoreError> {
        self.transaction(|db| {
            db.pragma_update(None, "defer_foreign_keys", true)?;
            for step in [UNUSED_FILES].iter().chain(&STEPS) {
                db.execute(step, [Count(contest)])?;
            }
            Ok(())
        })?;
        // Free pages and the log would still hold the names.
        self.with(|db| Ok(db.execute_batch("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")?))
    }
}
