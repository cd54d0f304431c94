//! The flags that `serve` and `worker` share.

use std::path::PathBuf;

use clap::Args;
use tournoi_worker::nats::Address;

#[derive(Args)]
#[command(next_help_heading = "NATS")]
pub struct NatsOptions {
    /// nats://host:4222, or tls://..., perhaps with user:password@ or token@
    #[arg(long, value_name = "URL", env = "TOURNOI_NATS", hide_env_values = true)]
    nats: Option<String>,
    /// A .creds file
    #[arg(long, value_name = "FILE", requires = "nats")]
    nats_creds: Option<PathBuf>,
    /// Use TLS, and trust this authority's certificate instead of the system's
    #[arg(long, value_name = "FILE", requires = "nats")]
    nats_ca: Option<PathBuf>,
    /// Use TLS, and show this certificate
    #[arg(long, value_name = "FILE", requires_all = ["nats", "nats_key"])]
    nats_cert: Option<PathBuf>,
    /// That certificate's key
    #[arg(long, value_name = "FILE", requires = "nats_cert")]
    nats_key: Option<PathBuf>,
}

impl NatsOptions {
    pub fn address(&self) -> Option<Address> {
        Some(Address {
            url: self.nats.clone().filter(|url| !url.is_empty())?,
            credentials: self.nats_creds.clone(),
            authority: self.nats_ca.clone(),
            identity: self.nats_cert.clone().zip(self.nats_key.clone()),
        })
    }
}
