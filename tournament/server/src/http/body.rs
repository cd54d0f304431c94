//! Receives a request's body. Nothing here waits for another request, so none can make one late.

use std::io::{Read, Seek, Write};
use std::path::Path;
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::http::{HeaderMap, StatusCode};
use futures_util::StreamExt;
use tempfile::{SpooledTempFile, spooled_tempfile_in};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tournoi_base::{Size, message};
use tournoi_contest::Quotas;

use super::connections::SILENCE;
use crate::headers::header;
use crate::refusal::{Refusal, Result};
use crate::state::uploads::Sender;

const WHOLE_TIME: Duration = Duration::from_secs(600);
/// A form wraps its files in a little more.
const WRAPPING_BYTES: u64 = 64 << 10;
/// A larger body waits in a nameless file. That is beside the database, whose disk is watched.
const MEMORY_BYTES: u64 = Quotas::FORM_BYTES + WRAPPING_BYTES;
/// One sender's unfinished uploads may take the room of this many of the largest.
const UNFINISHED_UPLOADS: u64 = 8;

pub(crate) struct Received(SpooledTempFile);

impl Received {
    pub(crate) fn into_bytes(mut self) -> std::io::Result<Bytes> {
        let mut bytes = Vec::with_capacity(self.0.stream_position()? as usize);
        self.0.rewind()?;
        self.0.read_to_end(&mut bytes)?;
        Ok(bytes.into())
    }
}

/// Ends as the last byte arrives. A hand-in has a `sender`.
pub(crate) async fn receive(
    folder: &Path,
    headers: &HeaderMap,
    body: Body,
    limit: u64,
    sender: Option<&Sender>,
) -> Result<Received> {
    let most = limit.saturating_add(WRAPPING_BYTES);
    let check = |bytes: u64| match bytes > most {
        true => Err(Refusal::new(
            StatusCode::PAYLOAD_TOO_LARGE,
            message!("too-large", limit = Size(limit)),
        )),
        false => Ok(()),
    };
    check(header(headers, "content-length").and_then(|length| length.parse().ok()).unwrap_or(0))?;
    let cut = CancellationToken::new();
    let upload = sender.map(|sender| sender.begin(&cut));
    let cut_short = || Refusal::new(StatusCode::REQUEST_TIMEOUT, message!("cut-short"));
    let collect = async {
        let mut kept = spooled_tempfile_in(MEMORY_BYTES as usize, folder);
        let mut bytes = 0;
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
