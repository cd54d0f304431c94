//! Tournaments, bots and games in one SQLite file.

mod columns;
mod error;
mod file;
mod games;
mod tournaments;

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use rusqlite::Connection;

pub use error::{Problem, StoreError};
pub use games::Selection;

pub struct Store {
    path: PathBuf,
    connection: Mutex<Connection>,
    writes: bool,
}

impl Store {
    /// Runs `work` alone on the connection, and names the file in any error.
    fn with<T>(
        &self,
        work: impl FnOnce(&mut Connection) -> Result<T, Problem>,
    ) -> Result<T, StoreError> {
        let mut connection = self.connection.lock().unwrap_or_else(PoisonError::into_inner);
        work(&mut connection).map_err(|problem| StoreError { path: self.path.clone(), problem })
    }
}
