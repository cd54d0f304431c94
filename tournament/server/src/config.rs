use std::net::SocketAddr;
use std::path::PathBuf;

use tournoi_contest::Quotas;
use tournoi_core::python::Flavour;
use tournoi_runner::Machine;
use tournoi_worker::nats::Address;

use crate::address::Origin;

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
