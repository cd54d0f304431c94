use std::collections::HashMap;
use std::sync::Arc;

use tournoi_core::{Entrant, Played, Schedule};
use tournoi_host::Interrupt;

use super::batch::{Batch, Step, Ticket};

/// A batch that has left the queue, and what is needed to play it on another computer.
pub struct Assignment {
    pub ticket: Ticket,
    pub schedule: Arc<Schedule>,
    pub entrants: Arc<[Entrant]>,
    /// Raised once its tournament no longer wants it.
    pub unwanted: Interrupt,
    pub(super) series: Vec<u64>,
    pub(super) lessons: HashMap<u64, Played>,
}

impl Assignment {
    /// Not under the queue's lock, since drawing the seeds of a large batch takes a while.
    pub fn batch(&self) -> Batch {
        let step = |id| {
            let fixture = self.schedule.fixture(id);
            let opening = self.schedule.settings().opening(&fixture).to_vec();
            Step { fixture, opening, stored: self.lessons.get(&id).cloned() }
        };
        let steps = |&first: &u64| self.schedule.series_of(first).map(step).collect();
        Batch { ticket: self.ticket, series: self.series.iter().map(steps).collect() }
    }
}
