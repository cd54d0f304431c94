use std::path::PathBuf;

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
    #[error("{0}")]
    Io(#[from] std::io::Error),
    #[error("{0}")]
    Sqlite(#[from] rusqlite::Error),
    #[error("cannot prepare the database: {0}")]
    Migration(Box<rusqlite_migration::Error>),
}
