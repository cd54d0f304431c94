//! The hand-ins that are still arriving, so that no sender can fill the memory or the disk.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Instant;

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio_util::sync::CancellationToken;
use tournoi_contest::Quotas;

use crate::caller::Caller;

#[derive(Default)]
pub(crate) struct Senders(Mutex<HashMap<Option<Caller>, Arc<Sender>>>);

pub(crate) struct Sender {
    unfinished: Mutex<Vec<Unfinished>>,
    turns: Arc<Semaphore>,
}

struct Unfinished {
    id: u64,
    bytes: u64,
    heard: Instant,
    cut: CancellationToken,
}

/// Counts in its sender's room until it is dropped.
pub(crate) struct Upload<'a> {
    sender: &'a Sender,
    id: u64,
}

impl Senders {
    pub(crate) fn get(&self, caller: Option<Caller>) -> Arc<Sender> {
        let new = || Sender {
            unfinished: Mutex::default(),
            turns: Arc::new(Semaphore::new(Quotas::WAITING)),
        };
        self.0.lock().entry(caller).or_insert_with(|| Arc::new(new())).clone()
    }
}

impl Sender {
    /// A whole upload is held in memory while it is stored, so one sender's take turns at that.
    pub(crate) async fn turn(&self) -> Option<OwnedSemaphorePermit> {
        self.turns.clone().acquire_owned().await.ok()
    }

    pub(crate) fn begin(&self, cut: &CancellationToken) -> Upload<'_> {
        let id = rand::random();
        let new = Unfinished { id, bytes: 0, heard: Instant::now(), cut: cut.clone() };
        self.unfinished.lock().push(new);
        Upload { sender: self, id }
    }
}

impl Upload<'_> {
    /// Room is made by cutting off the uploads that have been silent the longest.
    pub(crate) fn grow_to(&self, bytes: u64, room: u64) {
        let mut all = self.sender.unfinished.lock();
        for own in all.iter_mut().filter(|one| one.id == self.id) {
            (own.bytes, own.heard) = (bytes, Instant::now());
        }
        while all.iter().map(|one| one.bytes).sum::<u64>() > room {
            all.sort_by_key(|one| one.heard);
            all.remove(0).cut.cancel();
        }
    }
}

impl Drop for Upload<'_> {
    fn drop(&mut self) {
        self.sender.unfinished.lock().retain(|one| one.id != self.id);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_most_silent_upload_makes_room_for_one_that_is_arriving() {
        let sender = Senders::default().get(None);
        let cuts: [CancellationToken; 3] = Default::default();
        let uploads = cuts.each_ref().map(|cut| sender.begin(cut));
        for (index, bytes) in [(0, 30), (1, 40), (0, 40), (2, 40)] {
            uploads[index].grow_to(bytes, 100);
        }
        assert_eq!(cuts.map(|cut| cut.is_cancelled()), [false, true, false]);
    }
}
