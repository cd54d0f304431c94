//! Copies the games that provably repeat. It is done outside the queue's lock, since a plugin has
//! to be asked about each.

use std::sync::Arc;

use tournoi_core::{GameError, GameRecord, Schedule, repeats};

/// A repeatable game, and some of the games that may repeat it.
pub(super) struct Comparison {
    pub(super) schedule: Arc<Schedule>,
    pub(super) original: Arc<GameRecord>,
    pub(super) later: Vec<u64>,
}

impl Comparison {
    /// A game that is left out must be played.
    pub(super) fn copies(&self) -> Result<Vec<GameRecord>, GameError> {
        let game = self.schedule.settings().rules()?;
        let copy = |&id| repeats::copy(game, &self.original, self.schedule.fixture(id));
        Ok(self.later.iter().filter_map(copy).collect())
    }
}
