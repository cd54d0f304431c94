//! Files by digest, in the object store. A message that is too large for NATS goes there too.

use async_nats::jetstream::{self, object_store};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tokio::io::AsyncReadExt;
use tokio::time::timeout;
use tournoi_base::digest;

use super::{Failure, PATIENCE};

const BUCKET: &str = "tournoi-files";
/// NATS takes 1 MiB by default.
const MAX_MESSAGE_BYTES: usize = 512 << 10;
const MAX_FILE_BYTES: usize = 256 << 20;

#[derive(Clone)]
pub(super) struct Files(pub(super) jetstream::Context);

#[derive(Serialize, Deserialize)]
struct Elsewhere {
    elsewhere: String,
}

fn elsewhere(payload: &[u8]) -> Option<String> {
    let is_short = payload.len() < 100;
    is_short
        .then(|| serde_json::from_slice(payload).ok())
        .flatten()
        .map(|Elsewhere { elsewhere }| elsewhere)
}

/// It names files, so it must be nothing else.
pub(super) fn is_digest(text: &str) -> bool {
    text.len() == 64 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

impl Files {
    pub(super) async fn create(&self) -> Result<(), Failure> {
        if self.0.get_object_store(BUCKET).await.is_err() {
            self.0
                .create_object_store(object_store::Config {
                    bucket: BUCKET.to_owned(),
                    ..Default::default()
                })
                .await?;
        }
        Ok(())
    }

    /// Students' code stays in NATS no longer than it is needed.
    pub(super) async fn empty(&self) -> Result<(), Failure> {
        self.0.get_stream(format!("OBJ_{BUCKET}")).await?.purge().await?;
        Ok(())
    }

    /// Unless it is there already, since that would cut off those who are reading it.
    pub(super) async fn put(&self, name: &str, mut content: &[u8]) -> Result<(), Failure> {
        if self.get(name).await.is_err() {
            let bucket = self.0.get_object_store(BUCKET).await?;
            timeout(30 * PATIENCE, bucket.put(name, &mut content)).await??;
        }
        Ok(())
    }

    /// Deletes a packed message's object, if it has one.
    pub(super) async fn discard(&self, payload: &[u8]) -> Result<(), Failure> {
        if let Some(name) = elsewhere(payload) {
            self.0.get_object_store(BUCKET).await?.delete(name).await?;
        }
        Ok(())
    }

    pub(super) async fn get(&self, wanted: &str) -> Result<Vec<u8>, Failure> {
        let bucket = self.0.get_object_store(BUCKET).await?;
        let (mut object, mut content) = (timeout(PATIENCE, bucket.get(wanted)).await??, Vec::new());
        while content.len() <= MAX_FILE_BYTES
            && timeout(PATIENCE, object.read_buf(&mut content)).await?? > 0
        {}
        if digest(&content) == wanted {
            Ok(content)
        } else {
            Err("it does not match its digest".into())
        }
    }

    pub(super) async fn pack(&self, message: &impl Serialize) -> Result<Vec<u8>, Failure> {
        let json = serde_json::to_vec(message)?;
        if json.len() <= MAX_MESSAGE_BYTES {
            return Ok(json);
        }
        let elsewhere = digest(&json);
        self.put(&elsewhere, &json).await?;
        Ok(serde_json::to_vec(&Elsewhere { elsewhere })?)
    }

    pub(super) async fn unpack<T: DeserializeOwned>(&self, payload: &[u8]) -> Result<T, Failure> {
        Ok(match elsewhere(payload) {
            Some(name) => serde_json::from_slice(&self.get(&name).await?)?,
            None => serde_json::from_slice(payload)?,
        })
    }
}
