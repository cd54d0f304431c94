//! `tournoi worker`: takes batches from NATS, one for each slot.

use std::sync::Arc;
use std::time::{Duration, Instant};

use async_nats::jetstream::consumer::PullConsumer;
use async_nats::jetstream::{self, AckKind};
use async_nats::{Client, Subscriber};
use futures_util::StreamExt;
use futures_util::future::join_all;
use parking_lot::Mutex;
use tokio::runtime::{Handle, Runtime};
use tokio::signal::unix::{SignalKind, signal};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tournoi_base::{Message, digest, message};
use tournoi_host::{Cache, Interrupt};
use tournoi_runner::queue::BatchEnd;
use tournoi_runner::{Machine, RunError};
use tournoi_views::worker::WorkerState;

use super::connect::{Address, NatsError};
use super::files::{Files, is_digest};
use super::{
    BEAT, Failure, PATIENCE, RESULTS, Results, SERVER_BEATS, STREAM, ServerBeat, WORKER_BEATS,
    WorkerBeat, consumer_name,
};
use crate::Slots;
use crate::shipment::{Shipment, VERSION};
use crate::slots::BACK_OFF;

/// NATS may be starting too.
const CONNECT_WITHIN: Duration = Duration::from_secs(20);
/// A batch that has been through more workers than this may be what killed them.
const MAX_DELIVERIES: i64 = 3;
/// A batch may arrive just before the server's first word of its tournament.
const MAX_BEATS_UNWANTED: u32 = 2;
const TRIES_WHILE_DRAINING: u32 = 10;

struct Worker {
    id: u64,
    client: Client,
    files: Files,
    cache: Cache,
    slots: Slots,
    /// The server's latest, and how many there have been.
    heard: Mutex<(Option<ServerBeat>, u64)>,
    draining: CancellationToken,
    quitting: CancellationToken,
    /// So that slots which need one file fetch it once.
    fetching: Mutex<()>,
}

/// Works until a signal. Gives whether it finished its games first. `say` is for the person watching.
pub fn work(
    address: &Address,
    name: Option<String>,
    machine: Machine,
    say: fn(Message),
) -> Result<bool, NatsError> {
    let runtime = Runtime::new()?;
    let drained = runtime.block_on(async {
        let client = connect(address, say).await?;
        let mut signals = [signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?];
        let mut next_signal = async || {
            let [interrupt, terminate] = &mut signals;
            tokio::select! { _ = interrupt.recv() => {}, _ = terminate.recv() => {} }
        };
        let beats = client.subscribe(SERVER_BEATS).await.map_err(std::io::Error::other)?;
        let name = name
            .unwrap_or_else(|| rustix::system::uname().nodename().to_string_lossy().into_owned());
        say(message!("worker-ready", name = name, jobs = machine.jobs));
        let worker = Arc::new(Worker {
            id: rand::random(),
            files: Files(super::connect::jetstream(&client)),
            client,
            cache: machine.cache.clone(),
            slots: Slots::new(name, machine),
            heard: Mutex::default(),
            draining: CancellationToken::new(),
            quitting: CancellationToken::new(),
            fetching: Mutex::default(),
        });
        let stop = async {
            next_signal().await;
            say(message!("worker-finishing"));
            worker.draining.cancel();
            next_signal().await;
            worker.quitting.cancel();
            sleep(BEAT).await;
        };
        tokio::select! {
            _ = join_all((0..worker.slots.count()).map(|_| worker.fill())) => {}
            () = worker.hear_server(beats, say) => {}
            () = async { loop { worker.beat(false).await; sleep(BEAT).await } } => {}
            () = stop => {}
        }
        worker.beat(true).await;
        let _ = timeout(BEAT, worker.client.flush()).await;
        Ok(!worker.quitting.is_cancelled())
    });
    runtime.shutdown_background();
    drained
}

async fn connect(address: &Address, say: fn(Message)) -> Result<Client, NatsError> {
    let (began, mut is_first) = (Instant::now(), true);
    loop {
        match address.connect(Default::default()).await {
            Err(error @ NatsError::Unreachable(..)) if began.elapsed() < CONNECT_WITHIN => {
                if std::mem::take(&mut is_first) {
                    say(message!("worker-retries", why = error.message(), time = CONNECT_WITHIN));
                }
                sleep(BEAT / 2).await;
            }
            connected => return connected,
        }
    }
}

impl Worker {
    async fn hear_server(&self, mut beats: Subscriber, say: fn(Message)) {
        while let Some(message) = beats.next().await {
            let Ok(beat) = serde_json::from_slice::<ServerBeat>(&message.payload) else { continue };
            let is_new = self.heard.lock().0.as_ref().is_none_or(|old| old.version != beat.version);
            if is_new && beat.version != *VERSION {
                say(message!("worker-refuses-server", theirs = beat.version, own = *VERSION));
            }
            let mut heard = self.heard.lock();
            *heard = (Some(beat), heard.1 + 1);
        }
    }

    async fn beat(&self, is_leaving: bool) {
        let mut view = self.slots.view();
        if self.draining.is_cancelled() {
            view.state = WorkerState::Draining;
        } else if self.heard.lock().0.as_ref().is_some_and(|beat| beat.version != *VERSION) {
            view.state = WorkerState::Refusing;
        }
        let beat =
            serde_json::to_vec(&WorkerBeat { id: self.id, is_leaving, view }).unwrap_or_default();
        let _ = timeout(BEAT, self.client.publish(WORKER_BEATS, beat.into())).await;
    }

    async fn fill(self: &Arc<Self>) {
        let mut consumer = None;
        while !self.draining.is_cancelled() {
            let pulled = timeout(PATIENCE, self.pull(&mut consumer))
                .await
                .unwrap_or_else(|late| Err(late.into()));
            let pause = match pulled {
                Ok(Some(message)) if self.draining.is_cancelled() => {
                    return drop(timeout(BEAT, message.ack_with(AckKind::Nak(None))).await);
                }
                Ok(Some(message)) => self.take(&message).await,
                Ok(None) => {
                    // A restarted server has made the queue anew.
                    consumer = None;
                    continue;
                }
                Err(error) => {
                    tracing::debug!("no batch: {error}");
                    consumer = None;
                    BEAT / 4
                }
            };
            if !pause.is_zero() {
                self.draining.run_until_cancelled(sleep(pause)).await;
            }
        }
    }

    async fn pull(
        &self,
        consumer: &mut Option<PullConsumer>,
    ) -> Result<Option<jetstream::Message>, Failure> {
        let consumer = match consumer {
            Some(known) => known,
            none => {
                none.insert(self.files.0.get_consumer_from_stream(consumer_name(), STREAM).await?)
            }
        };
        consumer.batch().max_messages(1).expires(BEAT).messages().await?.next().await.transpose()
    }

    /// Gives how long to rest afterwards.
    async fn take(self: &Arc<Self>, message: &jetstream::Message) -> Duration {
        let acknowledge = async |kind| drop(timeout(BEAT, message.ack_with(kind)).await);
        let batch: Shipment = match self.files.unpack(&message.payload).await {
            Ok(batch) => batch,
            Err(error) => {
                // The server notices that it is gone, and sends its games again.
                tracing::warn!("a batch cannot be read: {error}");
                acknowledge(AckKind::Term).await;
                return BEAT;
            }
        };
        let is_lost = message.info().is_ok_and(|info| info.delivered > MAX_DELIVERIES);
        let keep_it = async {
            loop {
                sleep(BEAT).await;
                acknowledge(AckKind::Progress).await
            }
        };
        let interrupt = Interrupt::default();
        let ending = tokio::select! {
            ending = self.play(batch, is_lost, &interrupt) => ending,
            () = self.quitting.cancelled() => None,
            () = keep_it => None,
        };
        interrupt.raise();
        acknowledge(if ending.is_some() { AckKind::Ack } else { AckKind::Nak(None) }).await;
        if matches!(ending, Some(BatchEnd::Failed(_))) { BACK_OFF } else { Duration::ZERO }
    }

    /// `None` if the server never got its results.
    async fn play(
        self: &Arc<Self>,
        shipment: Shipment,
        is_lost: bool,
        interrupt: &Interrupt,
    ) -> Option<BatchEnd> {
        let (ticket, (sender, records)) = (shipment.batch.ticket, std::sync::mpsc::channel());
        let (worker, runtime, its_interrupt) = (self.clone(), Handle::current(), interrupt.clone());
        let mut playing = tokio::task::spawn_blocking(move || match is_lost {
            true => BatchEnd::Lost,
            false => worker.slots.play(
                shipment,
                its_interrupt,
                &|wanted| worker.fetch(&runtime, wanted),
                |record| drop(sender.send(record)),
            ),
        });
        let (mut last_wanted, mut tries_left) = (self.heard.lock().1, TRIES_WHILE_DRAINING);
        loop {
            let ending = timeout(BEAT, &mut playing).await.ok().map(|ended| {
                ended.unwrap_or_else(|panic| BatchEnd::Failed(Message::verbatim(panic)))
            });
            let results = Results { ticket, records: records.try_iter().collect(), ending };
            while (results.ending.is_some() || !results.records.is_empty())
                && let Err(error) = self.report(&results).await
            {
                tracing::info!("the server does not answer: {error}");
                // A worker that is leaving does not wait for ever.
                tries_left = tries_left.checked_sub(self.draining.is_cancelled().into())?;
                sleep(BEAT).await;
            }
            if results.ending.is_some() {
                return results.ending;
            }
            match &*self.heard.lock() {
                (Some(beat), count) if beat.sessions.contains(&ticket.session) => {
                    last_wanted = *count
                }
                (_, count) if count - last_wanted > MAX_BEATS_UNWANTED.into() => interrupt.raise(),
                _ => {}
            }
        }
    }

    async fn report(&self, results: &Results) -> Result<(), Failure> {
        self.client.request(RESULTS, self.files.pack(results).await?.into()).await?;
        Ok(())
    }

    fn fetch(&self, runtime: &Handle, wanted: &str) -> Result<Vec<u8>, RunError> {
        let fail = |why: Message| {
            RunError::Host(message!(
                "cannot-fetch-file",
                digest = format!("{wanted:.12}"),
                why = why
            ))
        };
        if !is_digest(wanted) {
            return Err(fail(message!("no-digest")));
        }
        let (name, _alone) = (format!("{wanted}.file"), self.fetching.lock());
        if let Some(content) = self.cache.read(&name).filter(|content| digest(content) == wanted) {
            return Ok(content);
        }
        let content =
            runtime.block_on(self.files.get(wanted)).map_err(|why| fail(Message::verbatim(why)))?;
        if let Err(error) = self.cache.write(&name, &content) {
            tracing::warn!("cannot write the cache in {}: {error}", self.cache.folder().display());
        }
        Ok(content)
    }
}
