use std::net::SocketAddr;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use tournoi_core::python::Flavour;
use tournoi_runner::Machine;
use tournoi_worker::nats::Address;
use utoipa::ToSchema;

use crate::Origin;

pub struct Config {
    pub listen: SocketAddr,
    pub db: PathBuf,
    /// The address that people type, if a proxy stands in front.
    pub public_url: Option<Origin>,
    pub machine: Machine,
    /// Tournament games that this server plays at once. With 0, it leaves them all to workers.
    pub own_jobs: usize,
    pub nats: Option<Address>,
    pub quotas: Quotas,
    pub python_runtime: Box<RuntimeMaker>,
}

/// Gives one of this release's Python runtimes, making it if need be.
pub type RuntimeMaker = dyn Fn(Flavour) -> Result<Vec<u8>, String> + Send + Sync;

pub enum OrganiserToken {
    Given(String),
    /// The one made at an earlier start, or else a new one.
    Stored,
    New,
}

/// What the server allows each group.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
pub struct Quotas {
    pub upload_bytes: u64,
    pub submissions: u32,
    pub practices: u32,
    /// Games against a person, open at once.
    pub open_games: u32,
    pub check_budget_ms: u64,
}

impl Quotas {
    /// Hand-ins, or practice games, that one group may have waiting.
    pub const WAITING: usize = 3;
    pub const PRACTICE_MINUTES: u64 = 10;
    pub const OPEN_GAMES_IN_ALL: usize = 64;
    pub const IDLE_GAME_MINUTES: u64 = 15;
    pub const GROUPS: usize = 500;
    /// For any request but a hand-in.
    pub const FORM_BYTES: u64 = 1 << 20;
}
