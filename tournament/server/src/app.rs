//! What requests and background work share.

use std::collections::HashMap;
use std::fs::File;
use std::ops::Deref;
use std::sync::Arc;

use parking_lot::{Mutex, MutexGuard};
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;
use tournoi_store::{Store, StoreError};

use crate::config::Config;
use crate::secrets::NewTokens;
use crate::state::background::Work;
use crate::state::results::ResultsCache;
use crate::state::sessions::Sessions;
use crate::state::tables::Tables;
use crate::state::uploads::Senders;
use crate::state::watchers::Watchers;

const IDLE_READERS: usize = 64;
pub(crate) const REVIEWS: usize = 32;

pub(crate) struct App {
    pub(crate) config: Config,
    pub(crate) organiser_token_hash: String,
    pub(crate) work: Work,
    pub(crate) results: ResultsCache,
    pub(crate) tables: Tables,
    pub(crate) stopping: CancellationToken,
    pub(crate) watchers: Watchers,
    pub(crate) senders: Senders,
    pub(crate) sessions: Sessions,
    pub(crate) new_tokens: NewTokens,
    /// A nameless file that holds some room on the disk, since even erasing needs a little.
    pub(crate) reserve: Mutex<Option<File>>,
    /// One for each review that is running or waiting.
    pub(crate) review_places: Semaphore,
    /// Held by the one that is running.
    pub(crate) reviewing: Mutex<()>,
    changing: Mutex<()>,
    /// By contest.
    revisions: Mutex<HashMap<u64, u64>>,
    readers: Mutex<Vec<Store>>,
    pub(crate) writer: Store,
}

/// A connection, on loan.
pub(crate) struct Reader {
    store: Option<Store>,
    app: Arc<App>,
}

impl App {
    pub(crate) fn new(config: Config, writer: Store, organiser_token_hash: String) -> Self {
        Self {
            work: Work::new(&config),
            config,
            organiser_token_hash,
            results: ResultsCache::default(),
            tables: Tables::default(),
            stopping: CancellationToken::new(),
            watchers: Watchers::default(),
            senders: Senders::default(),
            sessions: Sessions::default(),
            new_tokens: NewTokens::default(),
            reserve: Mutex::default(),
            review_places: Semaphore::new(REVIEWS),
            reviewing: Mutex::default(),
            changing: Mutex::default(),
            revisions: Mutex::default(),
            readers: Mutex::default(),
            writer,
        }
    }

    pub(crate) fn reader(self: &Arc<Self>) -> Result<Reader, StoreError> {
        let idle = self.readers.lock().pop();
        Ok(Reader {
            store: Some(idle.map_or_else(|| self.writer.reader(), Ok)?),
            app: self.clone(),
        })
    }

    /// Held from reading a state to writing what depends on it. Every hand-in waits for it, so
    /// nothing slow may be done meanwhile.
    pub(crate) fn lock_changes(&self) -> MutexGuard<'_, ()> {
        self.changing.lock()
    }

    /// Tells the contest's watchers, and looks for new work.
    pub(crate) fn changed(&self, contest: u64) {
        self.progressed(contest);
        self.work.leagues.wake(contest);
        self.work.wake();
    }

    /// Tells the contest's watchers.
    pub(crate) fn progressed(&self, contest: u64) {
        *self.revisions.lock().entry(contest).or_default() += 1;
    }

    pub(crate) fn revision(&self, contest: u64) -> u64 {
        self.revisions.lock().get(&contest).copied().unwrap_or(0)
    }
}

impl Deref for Reader {
    type Target = Store;

    fn deref(&self) -> &Store {
        self.store.as_ref().expect("it is taken only on drop")
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        let mut idle = self.app.readers.lock();
        if idle.len() < IDLE_READERS {
            idle.extend(self.store.take());
        }
    }
}
