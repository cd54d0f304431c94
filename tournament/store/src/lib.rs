//! Contests, tournaments, bots and games in one SQLite file.

mod columns;
pub mod contests;
mod disk;
mod error;
mod file;
mod games;
mod matches;
mod migrations;
mod repeats;
mod tallies;
mod tournaments;

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use rusqlite::{Connection, OptionalExtension, Params, Row, TransactionBehavior};

pub use error::{Problem, StoreError};
pub use games::{Filter, Selection};

pub struct Store {
    path: PathBuf,
    folder: PathBuf,
    connection: Arc<Closable>,
    /// The connections that [`Store::reader`] gave. `None` once it is closed.
    readers: Mutex<Option<Vec<Weak<Closable>>>>,
    writes: bool,
    is_refused: AtomicBool,
    scrubbing: Mutex<()>,
}

type Closable = Mutex<Option<Connection>>;

impl Store {
    /// Runs `work` alone on the connection, and names the file in any error.
    fn with<T>(
        &self,
        work: impl FnOnce(&mut Connection) -> Result<T, Problem>,
    ) -> Result<T, StoreError> {
        let watched = |db: &mut Connection| {
            let changes = db.total_changes();
            let done = work(db);
            match done {
                Err(Problem::Full) => {
                    self.is_refused.store(true, Ordering::Relaxed);
                    // The part that was written would go on filling the disk.
                    let _ = file::empty_log(db);
                }
                Ok(_) if db.total_changes() != changes => {
                    self.is_refused.store(false, Ordering::Relaxed)
                }
                _ => {}
            }
            done
        };
        let done = self.connection.lock().as_mut().ok_or(Problem::Closed).and_then(watched);
        done.map_err(|problem| StoreError { path: self.path.clone(), problem })
    }

    fn transaction<T>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, Problem>,
    ) -> Result<T, StoreError> {
        self.with(|db| {
            let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let done = work(&db)?;
            db.commit()?;
            Ok(done)
        })
    }

    fn execute(&self, statement: &str, values: impl Params) -> Result<(), StoreError> {
        self.with(|db| Ok(db.execute(statement, values).map(drop)?))
    }

    fn row<T>(
        &self,
        query: &str,
        values: impl Params,
        read: impl FnOnce(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Option<T>, StoreError> {
        self.with(|db| Ok(db.prepare_cached(query)?.query_row(values, read).optional()?))
    }

    fn rows<T>(
        &self,
        query: &str,
        values: impl Params,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>, StoreError> {
        self.with(|db| {
            Ok(db.prepare_cached(query)?.query_map(values, read)?.collect::<Result<_, _>>()?)
        })
    }
}
