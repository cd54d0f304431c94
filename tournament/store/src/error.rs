use std::path::PathBuf;

use rusqlite::ffi;

#[derive(Debug, thiserror::Error)]
#[error("{}: {problem}", path.display())]
pub struct StoreError {
    pub path: PathBuf,
    pub problem: Problem,
}

#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error("there is no such file; `tournoi run` creates it, and --db names another")]
    Missing,
    #[error("its folder does not exist")]
    MissingFolder,
    #[error("this is not a tournoi database, so it was left untouched; name another with --db")]
    Foreign,
    #[error(
        "a newer tournoi wrote this database (format {found}; this one reads up to {known}), \
         so it was left untouched; upgrade tournoi"
    )]
    Newer { found: i64, known: i64 },
    #[error("it holds no tournament yet; play one with `tournoi run`")]
    Empty,
    #[error("it is closed, since the program is stopping")]
    Closed,
    #[error("it has no {0}")]
    NotFound(String),
    #[error("its disk is full, or takes no more; make room there")]
    Full,
    #[error("another program keeps it locked; stop that one, or name another file with --db")]
    Busy,
    #[error(
        "its disk cannot lock files ({0}), as happens on network disks; \
         name a file on a local disk with --db"
    )]
    NoLocks(std::io::Error),
    #[error("{0}")]
    Io(#[from] std::io::Error),
    #[error("{0}")]
    Sqlite(rusqlite::Error),
    #[error("cannot prepare the database: {0}")]
    Migration(Box<rusqlite_migration::Error>),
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
