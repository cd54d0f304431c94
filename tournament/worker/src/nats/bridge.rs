//! The server's side: keeps NATS supplied from the queue, and brings results back to it.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use async_nats::jetstream::consumer::{PullConsumer, pull};
use async_nats::jetstream::{self, stream};
use async_nats::{Client, Subscriber};
use futures_util::StreamExt;
use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};
use tournoi_base::{Message, message};
use tournoi_runner::RunError;
use tournoi_runner::queue::{BatchEnd, Queue};
use tournoi_views::worker::{WorkerState, WorkerView};

use super::connect::{Address, NatsError, Outage};
use super::files::Files;
use super::{
    BATCHES, BEAT, Failure, RESULTS, Results, SERVER_BEATS, SILENCE, STREAM, ServerBeat,
    WORKER_BEATS, WorkerBeat, consumer_name,
};
use crate::shipment::{Shipment, VERSION};

/// One being played and one waiting, so that no worker waits for the server.
const BATCHES_A_SLOT: usize = 2;
const LOOK_FOR_WORK: Duration = Duration::from_millis(25);

type Blobs = Arc<dyn Fn(&str) -> Result<Vec<u8>, RunError> + Send + Sync>;

pub struct Bridge {
    queue: Arc<Queue>,
    blobs: Blobs,
    /// Whether this server plays games too.
    has_own_slots: bool,
    workers: Mutex<HashMap<u64, (WorkerView, Instant)>>,
    trouble: Mutex<Option<Message>>,
    outage: Outage,
    /// A worker failed, perhaps for lack of a file.
    doubts_files: AtomicBool,
    has_room: Notify,
}

impl Bridge {
    /// Needs a tokio runtime, and lasts as long. If NATS is only unreachable, it keeps trying.
    pub async fn start(
        address: Address,
        queue: Arc<Queue>,
        has_own_slots: bool,
        blobs: Blobs,
    ) -> Result<Arc<Self>, NatsError> {
        let (workers, trouble, doubts_files, has_room) = Default::default();
        let bridge = Arc::new(Self {
            queue,
            blobs,
            has_own_slots,
            workers,
            trouble,
            outage: Outage::default(),
            doubts_files,
            has_room,
        });
        let mut connected = match address.connect(bridge.outage.clone()).await {
            connected @ (Ok(_) | Err(NatsError::Unreachable(..))) => connected,
            Err(error) => return Err(error),
        };
        let own = bridge.clone();
        tokio::spawn(async move {
            loop {
                match connected {
                    Ok(client) => own.note(Some(match own.run(&client).await {
                        Ok(()) => message!("nats-connection-closed"),
                        Err(why) => Message::verbatim(why),
                    })),
                    Err(error) => own.note(Some(error.message())),
                }
                sleep(BEAT).await;
                connected = address.connect(own.outage.clone()).await;
            }
        });
        Ok(bridge)
    }

    pub fn workers(&self) -> Vec<WorkerView> {
        let mut workers = self.workers.lock();
        workers.retain(|_, (_, heard)| heard.elapsed() < SILENCE);
        let mut views: Vec<WorkerView> = workers.values().map(|worker| worker.0.clone()).collect();
        views.sort_by(|one, other| one.name.cmp(&other.name));
        views
    }

    /// How many games the workers can take at once.
    pub fn slots(&self) -> usize {
        let is_willing =
            |view: &WorkerView| view.version == *VERSION && view.state != WorkerState::Draining;
        let workers = self.workers.lock();
        workers
            .values()
            .filter(|(view, heard)| is_willing(view) && heard.elapsed() < SILENCE)
            .map(|worker| worker.0.jobs.min(4096))
            .sum()
    }

    /// Why NATS cannot be used at the moment.
    pub fn trouble(&self) -> Option<Message> {
        self.outage.reason().or_else(|| self.trouble.lock().clone())
    }

    fn note(&self, now: Option<Message>) {
        if let (None, Some(why)) = (std::mem::replace(&mut *self.trouble.lock(), now.clone()), now)
        {
            tracing::warn!("workers get no games until NATS works again: {}", why.english());
        }
    }

    /// Until the connection is closed.
    async fn run(&self, client: &Client) -> Result<(), Failure> {
        let context = super::connect::jetstream(client);
        let (results, beats) =
            (client.subscribe(RESULTS).await?, client.subscribe(WORKER_BEATS).await?);
        // What an earlier server left is not wanted, and its consumer may be of another version.
        let _ = context.delete_stream(STREAM).await;
        tokio::select! {
            () = self.hear_results(client, Files(context.clone()), results) => {}
            () = self.hear_workers(beats) => {}
            () = self.beat(client) => {}
            () = self.supply(&context) => {}
        }
        Ok(())
    }

    async fn hear_results(&self, client: &Client, files: Files, mut messages: Subscriber) {
        while let Some(message) = messages.next().await {
            let results = files
                .unpack(&message.payload)
                .await
                .inspect_err(|why| tracing::warn!("results cannot be read: {why}"));
            let Ok(Results { ticket, records, ending }) = results else { continue };
            self.queue.add(ticket, records);
            if let Some(ending) = ending {
                self.doubts_files
                    .fetch_or(matches!(ending, BatchEnd::Failed(_)), Ordering::Relaxed);
                self.queue.end(ticket, ending);
                self.has_room.notify_one();
            }
            if let Some(reply) = message.reply {
                let _ = client.publish(reply, Default::default()).await;
            }
            let _ = files.discard(&message.payload).await;
        }
    }

    async fn hear_workers(&self, mut messages: Subscriber) {
        while let Some(message) = messages.next().await {
            match serde_json::from_slice(&message.payload) {
                Ok(WorkerBeat { id, is_leaving: true, .. }) => {
                    drop(self.workers.lock().remove(&id))
                }
                Ok(WorkerBeat { id, view, .. }) => {
                    drop(self.workers.lock().insert(id, (view, Instant::now())))
                }
                Err(error) => tracing::debug!("a worker cannot be understood: {error}"),
            }
        }
    }

    async fn beat(&self, client: &Client) {
        loop {
            let beat = ServerBeat { version: VERSION.clone(), sessions: self.queue.session_ids() };
            let _ = timeout(
                BEAT,
                client.publish(SERVER_BEATS, serde_json::to_vec(&beat).unwrap_or_default().into()),
            )
            .await;
            if self.has_own_slots && self.workers().iter().all(|worker| worker.version != *VERSION)
            {
                self.queue.recall_remote();
            }
            sleep(BEAT).await;
        }
    }

    async fn supply(&self, context: &jetstream::Context) {
        loop {
            self.note(self.supply_until_failure(context).await.err().map(Message::verbatim));
            sleep(BEAT).await;
        }
    }

    /// NATS may have restarted, with or without its data, so this assumes nothing.
    async fn supply_until_failure(&self, context: &jetstream::Context) -> Result<(), Failure> {
        let (files, mut consumer) = (Files(context.clone()), create_queue(context).await?);
        files.create().await?;
        self.note(None);
        let (mut uploaded, mut may_hold_files, mut audited) =
            (HashSet::new(), true, Instant::now());
        loop {
            while let Some(taken) = self.queue.take_remote(BATCHES_A_SLOT * self.slots()) {
                may_hold_files = true;
                let sent = self.send(&files, &(&taken).into(), &mut uploaded).await;
                sent.inspect_err(|why| {
                    self.queue.end(
                        taken.ticket,
                        BatchEnd::Failed(message!(
                            "at-place",
                            place = "NATS",
                            why = why.to_string()
                        )),
                    )
                })?;
            }
            if audited.elapsed() >= BEAT {
                audited = Instant::now();
                // A batch is acknowledged after its results, so any that is still out now is lost.
                let info = consumer.info().await?;
                if info.num_pending == 0 && info.num_ack_pending == 0 {
                    self.queue.recall_remote();
                }
                if self.queue.session_ids().is_empty() && std::mem::take(&mut may_hold_files) {
                    uploaded.clear();
                    files.empty().await?;
                    context.get_stream(STREAM).await?.purge().await?;
                }
            }
            let _ = timeout(LOOK_FOR_WORK, self.has_room.notified()).await;
        }
    }

    async fn send(
        &self,
        files: &Files,
        batch: &Shipment,
        uploaded: &mut HashSet<String>,
    ) -> Result<(), Failure> {
        if self.doubts_files.swap(false, Ordering::Relaxed) {
            uploaded.clear();
        }
        for digest in batch.files() {
            if !uploaded.contains(digest) {
                let (blobs, wanted) = (self.blobs.clone(), digest.to_owned());
                files
                    .put(digest, &tokio::task::spawn_blocking(move || blobs(&wanted)).await??)
                    .await?;
            }
            uploaded.insert(digest.to_owned());
        }
        files.0.publish(BATCHES, files.pack(batch).await?.into()).await?.await?;
        Ok(())
    }
}

async fn create_queue(context: &jetstream::Context) -> Result<PullConsumer, Failure> {
    let stream = stream::Config {
        name: STREAM.to_owned(),
        subjects: vec![BATCHES.to_owned()],
        retention: stream::RetentionPolicy::WorkQueue,
        ..Default::default()
    };
    let consumer = pull::Config {
        durable_name: Some(consumer_name()),
        ack_wait: SILENCE,
        max_ack_pending: 100_000,
        max_waiting: 100_000,
        ..Default::default()
    };
    match context
        .get_or_create_stream(stream)
        .await?
        .get_or_create_consumer(&consumer_name(), consumer)
        .await
    {
        Ok(consumer) => Ok(consumer),
        Err(error) => {
            // A work queue has one consumer, and another version's may be in the way.
            let _ = context.delete_stream(STREAM).await;
            Err(error.into())
        }
    }
}
