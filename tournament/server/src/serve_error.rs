//! Why a server cannot start.

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;

use tournoi_base::message;
use tournoi_store::StoreError;
use tournoi_worker::nats::NatsError;

#[derive(Debug, thiserror::Error)]
pub enum ServeError {
    #[error("{}", message!("cannot-listen", address = .0.to_string(), why = .1))]
    Listen(SocketAddr, io::Error),
    #[error("{}", message!("database-is-served", path = .0))]
    Taken(PathBuf),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Nats(#[from] NatsError),
    #[error(transparent)]
    Io(#[from] io::Error),
}
