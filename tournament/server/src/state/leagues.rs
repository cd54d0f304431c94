//! Which leagues are at rest. After a restart none is, until it has looked.

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;

use parking_lot::Mutex;
use tournoi_base::Message;

#[derive(Default)]
pub(crate) struct Leagues {
    by_contest: Mutex<HashMap<u64, Activity>>,
    /// Whether a tournament is being played.
    pub(crate) are_giving_way: AtomicBool,
}

#[derive(Default)]
struct Activity {
    /// How many times its contest has changed.
    changes: u64,
    /// That count, when it last found nothing to play.
    rested_after: Option<u64>,
    /// Why it then left a match unplayed.
    trouble: Option<Message>,
}

impl Leagues {
    fn with<T>(&self, contest: u64, work: impl FnOnce(&mut Activity) -> T) -> T {
        work(self.by_contest.lock().entry(contest).or_default())
    }

    pub(crate) fn wake(&self, contest: u64) {
        self.with(contest, |league| league.changes += 1);
    }

    pub(crate) fn changes(&self, contest: u64) -> u64 {
        self.with(contest, |league| league.changes)
    }

    pub(crate) fn rest(&self, contest: u64, after_changes: u64, trouble: Option<Message>) {
        self.with(contest, |league| {
            league.rested_after = Some(after_changes);
            league.trouble = trouble;
        });
    }

    pub(crate) fn is_resting(&self, contest: u64) -> bool {
        self.with(contest, |league| league.rested_after == Some(league.changes))
    }

    pub(crate) fn trouble(&self, contest: u64) -> Option<Message> {
        self.with(contest, |league| league.trouble.clone())
    }
}
