//! Opening, recognising and upgrading the database file.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use rusqlite::{Connection, OpenFlags};

use crate::migrations::{prepare_to_read, refuse_newer, upgrade};
use crate::{Problem, Store, StoreError, disk};

/// In the file's header, where it can be read without SQLite.
const APPLICATION_ID: [u8; 4] = *b"TRNI";
const APPLICATION_ID_OFFSET: usize = 68;
const VERSION_OFFSET: usize = 60;

/// How long to wait for another process.
const PATIENCE: Duration = Duration::from_secs(30);
const SAY_SO_AFTER: Duration = Duration::from_secs(2);
const TRY_EVERY: Duration = Duration::from_millis(5);

impl Store {
    /// Opens the store to write to it, creating it if need be.
    pub fn create(path: &Path) -> Result<Self, StoreError> {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        let store = Self::connect(path, true, |header| match header {
            None if folder.is_some_and(|folder| !folder.is_dir()) => Err(Problem::MissingFolder),
            _ => Ok(()),
        })?;
        // Readers then never block the writer, and a commit needs no wait for the disk.
        store.with(|db| {
            Ok(db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")?)
        })?;
        if let Some(kind) = store.network_disk() {
            tracing::warn!(
                "{} is on a network disk ({kind}), where a database can be damaged; \
                 name a file on a local disk with --db",
                path.display()
            );
        }
        Ok(store)
    }

    /// Opens a store that exists, to read it.
    pub fn open(path: &Path) -> Result<Self, StoreError> {
        Self::connect(path, false, |header| match header {
            None => Err(Problem::Missing),
            Some([]) => Err(Problem::Empty),
            Some(_) => Ok(()),
        })
    }

    /// From now on, a commit waits for the disk, and so survives a power cut.
    pub fn make_durable(&self) -> Result<(), StoreError> {
        self.with(|db| Ok(db.execute_batch("PRAGMA synchronous = FULL")?))
    }

    /// Another connection, which never waits for this one. Opening the file again would drop
    /// SQLite's locks on it.
    pub fn reader(&self) -> Result<Self, StoreError> {
        let connect = || -> Result<Connection, Problem> {
            let mut connection = Connection::open_with_flags(
                std::path::absolute(&self.path)?,
                OpenFlags::SQLITE_OPEN_READ_ONLY,
            )?;
            connection.busy_handler(Some(wait_for_lock))?;
            Ok(connection)
        };
        let mut readers = self.readers.lock();
        let Some(readers) = readers.as_mut() else {
            return Self::around(&self.path, Err(Problem::Closed), false);
        };
        let reader = Self::around(&self.path, connect(), false)?;
        readers.retain(|earlier| earlier.strong_count() > 0);
        readers.push(Arc::downgrade(&reader.connection));
        Ok(reader)
    }

    /// Closes its readers too, whichever threads still hold them, and leaves one plain file, which
    /// can be copied, or read from a read-only folder. Any later use is an error.
    pub fn close(&self) {
        let readers = self.readers.lock().take().unwrap_or_default();
        for reader in readers.iter().filter_map(|reader| reader.upgrade()) {
            *reader.lock() = None;
        }
        if let Some(db) = self.connection.lock().take().filter(|_| self.writes) {
            // This fails while another process has the file open, and then nothing is lost.
            let _ = db
                .busy_timeout(Duration::ZERO)
                .and_then(|()| db.execute_batch("PRAGMA journal_mode = DELETE"));
        }
    }

    /// Writes a whole and sound copy, even while another process writes.
    pub fn copy_to(&self, path: &Path) -> Result<(), StoreError> {
        self.with(|db| {
            db.execute("VACUUM INTO ?", [std::path::absolute(path)?.to_string_lossy()])?;
            Ok(())
        })
    }

    fn connect(
        path: &Path,
        writes: bool,
        accept: impl FnOnce(Option<&[u8]>) -> Result<(), Problem>,
    ) -> Result<Self, StoreError> {
        let connect = || -> Result<Connection, Problem> {
            accept(recognised_header(path)?.as_deref())?;
            disk::require_locks(path)?;
            // An absolute path cannot be taken for a URI or for ":memory:".
            let mut connection = Connection::open(std::path::absolute(path)?)?;
            connection.busy_handler(Some(wait_for_lock))?;

            // Reading needs no upgrade, so an old file may lie in a read-only folder.
            if writes {
                let began = Instant::now();
                // Another process may be creating the same file: then the second try finds it done.
                upgrade(&mut connection).or_else(|problem| match problem {
                    Problem::Busy if began.elapsed() >= PATIENCE => Err(problem),
                    _ => upgrade(&mut connection),
                })?;
            } else {
                prepare_to_read(&mut connection)?;
            }
            connection.pragma_update(None, "foreign_keys", true)?;
            Ok(connection)
        };
        Self::around(path, connect(), writes)
    }

    fn around(
        path: &Path,
        connection: Result<Connection, Problem>,
        writes: bool,
    ) -> Result<Self, StoreError> {
        let path = path.to_owned();
        match connection {
            Ok(connection) => Ok(Self {
                folder: disk::folder_of(&path),
                path,
                connection: Arc::new(Mutex::new(Some(connection))),
                readers: Mutex::new(Some(Vec::new())),
                writes,
                is_refused: false.into(),
                scrubbing: Mutex::default(),
            }),
            Err(problem) => Err(StoreError { path, problem }),
        }
    }
}

/// Gives whether it could. A long read, such as a backup, holds the log.
pub(crate) fn empty_log(db: &mut Connection) -> rusqlite::Result<bool> {
    db.busy_timeout(Duration::from_millis(250))?;
    let is_held = db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get::<_, bool>(0));
    db.busy_handler(Some(wait_for_lock))?;
    Ok(!is_held?)
}

/// Gives whether SQLite should try again, after this many tries.
fn wait_for_lock(tries: i32) -> bool {
    let waited = TRY_EVERY * tries.unsigned_abs();
    if waited == SAY_SO_AFTER {
        tracing::warn!("the database is locked; waiting for up to {} s", PATIENCE.as_secs());
    }
    std::thread::sleep(TRY_EVERY);
    waited < PATIENCE
}

/// Looks before SQLite does, since merely opening a database can change it.
fn recognised_header(path: &Path) -> Result<Option<Vec<u8>>, Problem> {
    let mut header = Vec::new();
    match File::open(path) {
        Ok(file) => file.take(100).read_to_end(&mut header)?,
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(error.into()),
    };
    if !header.is_empty() {
        let field = |offset| header.get(offset..).and_then(<[u8]>::first_chunk::<4>).copied();
        if !header.starts_with(b"SQLite format 3\0")
            || field(APPLICATION_ID_OFFSET) != Some(APPLICATION_ID)
        {
            return Err(Problem::Foreign);
        }
        refuse_newer(field(VERSION_OFFSET).map_or(0, u32::from_be_bytes).into())?;
    }
    Ok(Some(header))
}

impl Drop for Store {
    fn drop(&mut self) {
        self.close();
    }
}
