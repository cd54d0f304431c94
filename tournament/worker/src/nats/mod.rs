//! Spreads batches over machines.
//!
//! Batches wait in a JetStream work queue, and files in an object store. A worker acknowledges a
//! batch only once the server has its results, so one that dies loses nothing.

mod bridge;
mod connect;
mod files;
mod worker;

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tournoi_core::GameRecord;
use tournoi_runner::queue::{BatchEnd, Ticket};
use tournoi_views::worker::WorkerView;

use crate::shipment::VERSION;

pub use bridge::Bridge;
pub use connect::{Address, NatsError};
pub use worker::work;

const STREAM: &str = "tournoi-batches";
const BATCHES: &str = "tournoi.batches";
const RESULTS: &str = "tournoi.results";
const SERVER_BEATS: &str = "tournoi.server";
const WORKER_BEATS: &str = "tournoi.workers";

const BEAT: Duration = Duration::from_secs(1);
/// After this long without a word, a worker is taken for dead, and its batches go to others.
const SILENCE: Duration = Duration::from_secs(8);
const PATIENCE: Duration = Duration::from_secs(4);

type Failure = Box<dyn std::error::Error + Send + Sync>;

/// A worker of another version does not find it, and so takes no batch.
fn consumer_name() -> String {
    format!("play-{}", &tournoi_base::digest(VERSION.as_bytes())[..16])
}

#[derive(Serialize, Deserialize)]
struct ServerBeat {
    version: String,
    /// Batches of any other are no longer wanted.
    sessions: Vec<u64>,
}

#[derive(Serialize, Deserialize)]
struct WorkerBeat {
    id: u64,
    is_leaving: bool,
    view: WorkerView,
}

#[derive(Serialize, Deserialize)]
struct Results {
    ticket: Ticket,
    records: Vec<GameRecord>,
    /// `None` while more are to come.
    ending: Option<BatchEnd>,
}
