//! Receives a request's body. Nothing here waits for another request, so none can make one late.

use std::collections::HashMap;
use std::io::{Read, Seek, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::{Body, Bytes};
use axum::http::{HeaderMap, StatusCode};
use futures_util::StreamExt;
use parking_lot::Mutex;
use tempfile::{SpooledTempFile, spooled_tempfile_in};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tournoi_base::Locale;

use super::connections::SILENCE;
use super::session::header;
use crate::Quotas;
use crate::refusal::{Refusal, Result};

const WHOLE_TIME: Duration = Duration::from_secs(600);
/// A form wraps its files in a little more.
const WRAPPING_BYTES: u64 = 64 << 10;
/// A larger body waits in a nameless file. That is beside the database, whose disk is watched.
const MEMORY_BYTES: u64 = Quotas::FORM_BYTES + WRAPPING_BYTES;
/// One sender's unfinished uploads may take the room of this many of the largest.
const UNFINISHED_UPLOADS: u64 = 8;

/// By group; `None` is the organiser.
#[derive(Default)]
pub(crate) struct Senders(Mutex<HashMap<Option<u64>, Arc<Sender>>>);

pub(super) struct Sender {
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
struct Upload<'a> {
    sender: &'a Sender,
    id: u64,
}

pub(super) struct Received(SpooledTempFile);

impl Senders {
    pub(super) fn get(&self, group: Option<u64>) -> Arc<Sender> {
        let new = || Sender {
            unfinished: Mutex::default(),
            turns: Arc::new(Semaphore::new(Quotas::WAITING)),
        };
        self.0.lock().entry(group).or_insert_with(|| Arc::new(new())).clone()
    }
}

impl Sender {
    /// A whole upload is held in memory while it is stored, so one sender's take turns at that.
    pub(super) async fn turn(&self) -> Option<OwnedSemaphorePermit> {
        self.turns.clone().acquire_owned().await.ok()
    }

    fn begin(&self, cut: &CancellationToken) -> Upload<'_> {
        let id = rand::random();
        let new = Unfinished { id, bytes: 0, heard: Instant::now(), cut: cut.clone() };
        self.unfinished.lock().push(new);
        Upload { sender: self, id }
    }
}

impl Upload<'_> {
    /// Room is made by cutting off the uploads that have been silent the longest.
    fn grow_to(&self, bytes: u64, room: u64) {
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

impl Received {
    pub(super) fn into_bytes(mut self) -> std::io::Result<Bytes> {
        let mut bytes = Vec::with_capacity(self.0.stream_position()? as usize);
        self.0.rewind()?;
        self.0.read_to_end(&mut bytes)?;
        Ok(bytes.into())
    }
}

/// Ends as the last byte arrives. A hand-in has a `sender`.
pub(super) async fn receive(
    folder: &Path,
    headers: &HeaderMap,
    body: Body,
    limit: u64,
    sender: Option<&Sender>,
    locale: Locale,
) -> Result<Received> {
    let most = limit.saturating_add(WRAPPING_BYTES);
    let check = |bytes: u64| match bytes > most {
        true => Err(Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, "too-large")
            .with("limit", locale.size(&limit))),
        false => Ok(()),
    };
    check(header(headers, "content-length").and_then(|length| length.parse().ok()).unwrap_or(0))?;
    let cut = CancellationToken::new();
    let upload = sender.map(|sender| sender.begin(&cut));
    let cut_short = || Refusal::new(StatusCode::REQUEST_TIMEOUT, "cut-short");
    let collect = async {
        let (mut kept, mut bytes) = (spooled_tempfile_in(MEMORY_BYTES as usize, folder), 0);
        let mut chunks = body.into_data_stream();
        while let Some(chunk) = timeout(SILENCE, chunks.next()).await.map_err(|_| cut_short())? {
            let chunk = chunk.map_err(|_| cut_short())?;
            bytes += chunk.len() as u64;
            check(bytes)?;
            upload
                .iter()
                .for_each(|one| one.grow_to(bytes, most.saturating_mul(UNFINISHED_UPLOADS)));
            kept.write_all(&chunk)?;
        }
        Ok(Received(kept))
    };
    let received = timeout(WHOLE_TIME, cut.run_until_cancelled(collect)).await;
    received.ok().flatten().ok_or_else(cut_short)?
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
