use std::path::PathBuf;

use rusqlite::ffi;
use tournoi_base::{Message, message};

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub struct StoreError {
    pub path: PathBuf,
    pub problem: Problem,
}

#[derive(Debug)]
pub enum Problem {
    Missing,
    MissingFolder,
    /// The file is not a tournoi database.
    Foreign,
    Newer {
        found: i64,
        known: i64,
    },
    /// It holds no tournament.
    Empty,
    Closed,
    NotFound(Message),
    Full,
    Busy,
    NoLocks(std::io::Error),
    Io(std::io::Error),
    Sqlite(rusqlite::Error),
    Migration(Box<rusqlite_migration::Error>),
}

impl StoreError {
    pub fn message(&self) -> Message {
        let why = match &self.problem {
            Problem::Missing => message!("database-missing"),
            Problem::MissingFolder => message!("database-folder-missing"),
            Problem::Foreign => message!("database-foreign"),
            Problem::Newer { found, known } => {
                message!("database-newer", found = found, known = known)
            }
            Problem::Empty => message!("database-empty"),
            Problem::Closed => message!("database-closed"),
            Problem::NotFound(what) => what.clone(),
            Problem::Full => message!("database-full"),
            Problem::Busy => message!("database-busy"),
            Problem::NoLocks(why) => message!("database-without-locks", why = why),
            Problem::Io(why) => Message::verbatim(why),
            Problem::Sqlite(why) => Message::verbatim(why),
            Problem::Migration(why) => message!("database-not-upgraded", why = why.to_string()),
        };
        message!("at-place", place = self.path, why = why)
    }
}

impl From<std::io::Error> for Problem {
    fn from(error: std::io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<rusqlite::Error> for Problem {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error().map(|error| error.extended_code) {
            // A quota gives the last two.
            Some(ffi::SQLITE_FULL | ffi::SQLITE_IOERR_WRITE | ffi::SQLITE_IOERR_SHMSIZE) => {
                Self::Full
            }
            Some(ffi::SQLITE_BUSY) => Self::Busy,
            _ => Self::Sqlite(error),
        }
    }
}

impl From<rusqlite_migration::Error> for Problem {
    fn from(error: rusqlite_migration::Error) -> Self {
        match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            other => Self::Migration(Box::new(other)),
        }
    }
}
