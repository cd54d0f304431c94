//! The order of a tournament's tasks. A game that may be a repeat waits for the one that it may repeat.

use std::iter::StepBy;
use std::ops::Range;
use std::sync::mpsc::{self, Receiver, Sender};

type Ids = StepBy<Range<u64>>;

pub(crate) enum Task {
    /// The first of the games that are alike. Send those of the others that must be played too.
    First(u64, Sender<Ids>),
    Later(u64),
}

pub(crate) struct Agenda<Firsts> {
    firsts: Firsts,
    /// Dropped after the last first game, so that waiting ends once those in play have ended.
    sender: Option<Sender<Ids>>,
    released: Receiver<Ids>,
    current: Ids,
}

impl<Firsts> Agenda<Firsts> {
    pub(crate) fn new(firsts: Firsts) -> Self {
        let (sender, released) = mpsc::channel();
        Self { firsts, sender: Some(sender), released, current: (0..0).step_by(1) }
    }
}

impl<Firsts: Iterator<Item = u64>> Iterator for Agenda<Firsts> {
    type Item = Task;

    fn next(&mut self) -> Option<Task> {
        loop {
            if let Some(id) = self.current.next() {
                return Some(Task::Later(id));
            } else if let Ok(ids) = self.released.try_recv() {
                self.current = ids;
            } else if let Some((id, sender)) = self.firsts.next().zip(self.sender.clone()) {
                return Some(Task::First(id, sender));
            } else {
                self.sender = None;
                self.current = self.released.recv().ok()?;
            }
        }
    }
}
