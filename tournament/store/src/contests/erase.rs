//! Removes a contest from the file itself, and not only from its tables.
//!
//! Writing the whole file anew would hold up hand-ins for seconds, and needs as much room again.
//! So a running server works in short steps that each give room back.

use std::time::Duration;

use rusqlite::types::{FromSqlError, Value};
use rusqlite::{Connection, OptionalExtension, params_from_iter};
use strum::{EnumString, IntoStaticStr};

use crate::columns::Count;
use crate::file::empty_log;
use crate::{Problem, Store, StoreError, matches};

/// These bound the time of one step, and the room that it needs.
const GAMES_A_STEP: u32 = 200;
const FILES_A_STEP: usize = 50;
const BYTES_A_STEP: i64 = 1 << 20;
const PAGES_A_STEP: u32 = 200;
/// Lets whoever waits for the database have it.
const PAUSE: Duration = Duration::from_millis(1);

const FORGET: [&str; 5] = [
    "UPDATE server SET needs_compacting = 1,
        last_tournament = max(last_tournament, (SELECT coalesce(max(id), 0) FROM tournaments))
     WHERE ?1",
    "DELETE FROM sessions WHERE token_hash IN (SELECT token_hash FROM groups WHERE contest = ?1
        UNION SELECT token_hash FROM assistants WHERE contest = ?1)",
    "INSERT INTO erased_tournaments SELECT tournament FROM contest_tournaments WHERE contest = ?1",
    "DELETE FROM entrants WHERE tournament IN (SELECT tournament FROM contest_tournaments WHERE contest = ?1)",
    "DELETE FROM contests WHERE id = ?1",
];

/// As SQLite moves rows between pages, it may leave copies in their unused parts. These tables
/// name people, and are small, so they are written again.
const REWRITTEN: [&str; 8] = [
    "groups",
    "contests",
    "runs",
    "entrants",
    "submissions",
    "assistants",
    "changes",
    "challenges",
];

/// The contest's own files, unless something else has the same content. Python runtimes stay.
const UNUSED_FILES: &str = "
    WITH files (contest, digest) AS (
        SELECT contest, upload FROM submissions JOIN groups ON groups.id = group_id
        UNION SELECT contest, file FROM submissions JOIN groups ON groups.id = group_id
        UNION SELECT contest, digest FROM replaced_files
        UNION SELECT contest, bot ->> 'digest' FROM entrants LEFT JOIN contest_tournaments USING (tournament)
        UNION SELECT id, terms ->> '$.plugin.digest' FROM contests
        UNION SELECT contest, settings ->> '$.plugin.digest' FROM tournaments LEFT JOIN contest_tournaments ON tournament = id
            WHERE id NOT IN erased_tournaments
        UNION SELECT contest, plan ->> '$.settings.plugin.digest'
            FROM practices JOIN submissions ON submissions.id = submission JOIN groups ON groups.id = group_id
        UNION SELECT NULL, digest FROM python_runtimes
        UNION SELECT NULL, bot ->> 'runtime' FROM entrants
        UNION SELECT NULL, findings ->> '$.bot.runtime' FROM submissions)
    INSERT OR IGNORE INTO erased_files SELECT digest FROM blobs WHERE digest IN (
        SELECT digest FROM files WHERE contest = ?1 EXCEPT SELECT digest FROM files WHERE contest IS NOT ?1)";

/// What is left to do before erased rows are gone from the disk. The column is NULL if nothing is.
#[derive(Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Scrub {
    /// Older formats wrote `vacuum`.
    #[strum(to_string = "rewrite", serialize = "vacuum")]
    Due,
    Begun,
    /// Only SQLite's log is left to empty.
    Checkpoint,
}

impl Scrub {
    fn read(db: &Connection) -> rusqlite::Result<Option<Self>> {
        db.query_row("SELECT scrub FROM server", [], |row| {
            let name: Option<String> = row.get(0)?;
            Ok(name.map(|name| name.parse()).transpose().map_err(FromSqlError::other)?)
        })
    }

    fn write(db: &Connection, state: Option<Self>) -> rusqlite::Result<()> {
        db.execute("UPDATE server SET scrub = ?", [state.map(<&str>::from)]).map(drop)
    }
}

impl Store {
    /// [`Store::scrub`] must follow.
    pub fn erase_contest(&self, contest: u64) -> Result<(), StoreError> {
        self.transaction(|db| {
            db.execute(&format!("UPDATE server SET last_game = {}", matches::LAST_GAME), [])?;
            for step in [UNUSED_FILES].iter().chain(&FORGET) {
                db.execute(step, [Count(contest)])?;
            }
            Ok(Scrub::write(db, Some(Scrub::Due))?)
        })
    }

    pub fn needs_scrub(&self) -> Result<bool, StoreError> {
        self.with(|db| Ok(Scrub::read(db)?.is_some()))
    }

    /// Removes what erased contests have left. `forget` is given their files' digests first. While
    /// [`Store::needs_scrub`], it must be called again.
    pub fn scrub(
        &self,
        forget: impl Fn(&[String]) -> std::io::Result<()>,
    ) -> Result<(), StoreError> {
        let _lock = self.scrubbing.lock();
        // A contest that is erased from here on makes it due again.
        let has_begun = self.with(|db| match Scrub::read(db)? {
            Some(Scrub::Due | Scrub::Begun) => {
                Ok(Scrub::write(db, Some(Scrub::Begun)).map(|()| true)?)
            }
            Some(Scrub::Checkpoint) | None => Ok(false),
        })?;
        if has_begun {
            self.remove_erased(forget)?;
        }
        // A backup may hold the log for long, and then only this part is tried again.
        self.with(|db| {
            if Scrub::read(db)? == Some(Scrub::Begun) {
                Scrub::write(db, Some(Scrub::Checkpoint))?;
            }
            if empty_log(db)? && Scrub::read(db)? == Some(Scrub::Checkpoint) {
                Scrub::write(db, None)?;
            }
            Ok(())
        })
    }

    fn remove_erased(
        &self,
        forget: impl Fn(&[String]) -> std::io::Result<()>,
    ) -> Result<(), StoreError> {
        self.in_steps(|db| remove_files(db, &forget))?;
        self.in_steps(give_back_pages)?;
        self.in_steps(remove_games)?;
        self.in_steps(give_back_pages)?;
        for table in REWRITTEN {
            self.in_steps(|db| rewrite(db, table).map(|()| false))?;
        }
        self.in_steps(give_back_pages)
    }

    /// Writes the whole file anew, if a contest was erased or the file cannot yet shrink in steps.
    /// Nothing else can be written meanwhile, so it is for a server's start and end.
    pub fn compact(&self) -> Result<(), StoreError> {
        let free_bytes = self.free_bytes();
        self.with(|db| {
            // From now on, whatever is deleted or replaced is overwritten too.
            db.pragma_update(None, "secure_delete", "ON")?;
            let query = "SELECT needs_compacting AND scrub IS NULL FROM server";
            let is_due = !shrinks_in_steps(db)? || db.query_row(query, [], |row| row.get(0))?;
            let query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
            let bytes: i64 = db.query_row(query, [], |row| row.get(0))?;
            // SQLite makes one copy, and then another in its log.
            if is_due && free_bytes.is_none_or(|free| free > 3 * bytes as u64) {
                db.execute_batch(
                    "PRAGMA auto_vacuum = INCREMENTAL; VACUUM;
                     UPDATE server SET needs_compacting = 0 WHERE scrub IS NULL",
                )?;
                empty_log(db)?;
            }
            Ok(())
        })
    }

    /// `step` gives whether it has more to do.
    fn in_steps(
        &self,
        step: impl Fn(&mut Connection) -> Result<bool, Problem>,
    ) -> Result<(), StoreError> {
        loop {
            let has_more = self.with(|db| {
                let has_more = step(db)?;
                db.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(()))?;
                Ok(has_more)
            })?;
            std::thread::sleep(PAUSE);
            if !has_more {
                return Ok(());
            }
        }
    }
}

fn shrinks_in_steps(db: &Connection) -> rusqlite::Result<bool> {
    db.query_row("SELECT auto_vacuum = 2 FROM pragma_auto_vacuum", [], |row| row.get(0))
}

fn remove_files(
    db: &mut Connection,
    forget: impl Fn(&[String]) -> std::io::Result<()>,
) -> Result<bool, Problem> {
    let db = db.transaction()?;
    let mut digests = Vec::new();
    let mut bytes = 0;
    while digests.len() < FILES_A_STEP && bytes < BYTES_A_STEP {
        let query =
            "SELECT digest, length(bytes) FROM erased_files CROSS JOIN blobs USING (digest)";
        let next = db.query_row(query, [], |row| <(String, i64)>::try_from(row)).optional()?;
        let Some((digest, length)) = next else { break };
        db.execute("DELETE FROM erased_files WHERE digest = ?", [&digest])?;
        // Overwriting a large file would take as much room again, and its pages are cut off next.
        let is_cut_off = length > BYTES_A_STEP && shrinks_in_steps(&db)?;
        db.pragma_update(None, "secure_delete", if is_cut_off { "FAST" } else { "ON" })?;
        let deleted = db.execute("DELETE FROM blobs WHERE digest = ?", [&digest]);
        db.pragma_update(None, "secure_delete", "ON")?;
        deleted?;
        digests.push(digest);
        bytes += length;
    }
    forget(&digests)?;
    db.commit()?;
    Ok(!digests.is_empty())
}

fn remove_games(db: &mut Connection) -> Result<bool, Problem> {
    let db = db.transaction()?;
    let query = "SELECT id FROM erased_tournaments";
    let Some(id) = db.query_row(query, [], |row| row.get::<_, i64>(0)).optional()? else {
        return Ok(false);
    };
    let removed = db.execute(
        "DELETE FROM games WHERE id IN (
            SELECT id FROM matches CROSS JOIN games ON id >= first_game AND id < first_game + game_count
             WHERE matches.tournament = ? LIMIT ?)",
        (id, GAMES_A_STEP),
    )?;
    if removed == 0 {
        db.execute("DELETE FROM matches WHERE tournament = ?", [id])?;
        db.execute("DELETE FROM tallies WHERE tournament = ?", [id])?;
        db.execute("DELETE FROM tournaments WHERE id = ?", [id])?;
        db.execute("DELETE FROM erased_tournaments WHERE id = ?", [id])?;
    }
    db.commit()?;
    Ok(true)
}

/// Moves the file's last pages onto free ones, and cuts it short.
fn give_back_pages(db: &mut Connection) -> Result<bool, Problem> {
    let mut moved = 0;
    db.pragma(None, "incremental_vacuum", PAGES_A_STEP, |_| {
        moved += 1;
        Ok(())
    })?;
    Ok(moved == PAGES_A_STEP)
}

fn rewrite(db: &mut Connection, table: &str) -> Result<(), Problem> {
    let copy_back = |db: &mut Connection| {
        let db = db.transaction()?;
        let rows: Vec<Vec<Value>> = db
            .prepare(&format!("SELECT * FROM {table}"))?
            .query_map([], |row| (0..row.as_ref().column_count()).map(|at| row.get(at)).collect())?
            .collect::<Result<_, _>>()?;
        db.execute(&format!("DELETE FROM {table}"), [])?;
        for row in rows {
            let holes = vec!["?"; row.len()].join(", ");
            db.prepare_cached(&format!("INSERT INTO {table} VALUES ({holes})"))?
                .execute(params_from_iter(row))?;
        }
        db.commit()
    };
    // Or deleting these rows would delete all that hangs from them.
    db.pragma_update(None, "foreign_keys", false)?;
    let copied = copy_back(db);
    db.pragma_update(None, "foreign_keys", true)?;
    Ok(copied?)
}
