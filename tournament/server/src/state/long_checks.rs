//! Which long checks are due, and how far they have come.

use std::collections::HashMap;

use parking_lot::Mutex;
use tournoi_contest::Submission;
use tournoi_contest::versions::next_to_prove;
use tournoi_core::check::Progress;
use tournoi_store::{Store, StoreError};

/// By submission: each long check that is due, and its progress once it runs.
#[derive(Default)]
pub(crate) struct LongChecks(Mutex<HashMap<u64, Option<Progress>>>);

#[derive(Clone, Copy)]
pub(crate) struct Due {
    pub(crate) submission: u64,
    /// Which version plays depends on it, so a tournament waits for it.
    pub(crate) is_starting: bool,
}

impl LongChecks {
    pub(crate) fn of(&self, submission: u64) -> Option<Option<Progress>> {
        self.0.lock().get(&submission).copied()
    }

    /// Gives whether the bot has moved since it was last told.
    pub(crate) fn advance(&self, submission: u64, progress: Progress) -> bool {
        let earlier = self.0.lock().get_mut(&submission).and_then(|known| known.replace(progress));
        earlier.is_none_or(|earlier| earlier.moves != progress.moves)
    }

    /// One for each group that needs one, the most urgent first.
    pub(crate) fn refresh(&self, db: &Store) -> Result<Vec<Due>, StoreError> {
        let mut all = Vec::new();
        for id in db.groups_with_unproven_bots()? {
            let (Some(group), versions) = (db.group(id)?, db.submissions(id)?) else { continue };
            let due = |one: &Submission| Due { submission: one.id, is_starting: one.is_starting() };
            all.extend(next_to_prove(group.choice, &versions).map(due));
        }
        all.sort_by_key(|due| (!due.is_starting, due.submission));
        let mut known = self.0.lock();
        *known = all
            .iter()
            .map(|due| (due.submission, known.remove(&due.submission).flatten()))
            .collect();
        Ok(all)
    }
}
