//! Reaching NATS, with credentials and TLS.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use async_nats::{
    Client, ClientError, ConnectErrorKind, ConnectOptions, Event, ServerAddr, jetstream,
};
use percent_encoding::percent_decode_str;

use super::{BEAT, PATIENCE};
use crate::lock;

#[derive(Clone)]
pub struct Address {
    /// `nats://` or `tls://`, perhaps with `user:password@` or `token@`.
    pub url: String,
    pub credentials: Option<PathBuf>,
    pub authority: Option<PathBuf>,
    /// A certificate, and its key.
    pub identity: Option<(PathBuf, PathBuf)>,
}

/// No message holds a password.
#[derive(Debug, thiserror::Error)]
pub enum NatsError {
    #[error("--nats takes an address such as nats://host:4222 or tls://user:password@host:4222")]
    BadAddress,
    #[error("cannot read {}: {}", .0.display(), .1)]
    Unreadable(PathBuf, std::io::Error),
    #[error("cannot reach NATS at {0}: {1}")]
    Unreachable(String, String),
    #[error("NATS at {0} refused the connection: {1}")]
    Refused(String, String),
    #[error("NATS at {0} has no JetStream; start it with --jetstream")]
    NoJetStream(String),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

/// Why a connection that was lost cannot be made again.
#[derive(Clone, Default)]
pub(super) struct Outage(Arc<Mutex<Option<String>>>);

impl Outage {
    pub(super) fn reason(&self) -> Option<String> {
        lock(&self.0).clone()
    }

    fn note(&self, event: Event) {
        match event {
            Event::Connected => *lock(&self.0) = None,
            Event::ClientError(ClientError::Other(why)) => {
                let why = format!("the connection was lost, and a new one fails: {why}");
                if lock(&self.0).replace(why.clone()).as_ref() != Some(&why) {
                    tracing::warn!("NATS: {why}");
                }
            }
            _ => {}
        }
    }
}

impl Address {
    /// Once connected, the client reconnects by itself for ever. While that fails, its requests
    /// merely time out, and `outage` has the reason.
    pub(super) async fn connect(&self, outage: Outage) -> Result<Client, NatsError> {
        let server: ServerAddr = self.url.parse().map_err(|_| NatsError::BadAddress)?;
        let files = self.identity.iter().flat_map(|(certificate, key)| [certificate, key]);
        for path in files.chain(&self.authority) {
            std::fs::File::open(path)
                .map_err(|error| NatsError::Unreadable(path.clone(), error))?;
        }
        let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let mut options = match (server.username(), server.password()) {
            (Some(user), Some(password)) => {
                ConnectOptions::with_user_and_password(decode(user), decode(password))
            }
            (Some(token), None) => ConnectOptions::with_token(decode(token)),
            _ => ConnectOptions::new(),
        };
        if let Some(path) = &self.credentials {
            options = options
                .credentials_file(path)
                .await
                .map_err(|error| NatsError::Unreadable(path.clone(), error))?;
        }
        if let Some(path) = &self.authority {
            options = options.add_root_certificates(path.clone()).require_tls(true);
        }
        if let Some((certificate, key)) = self.identity.clone() {
            options = options.add_client_certificate(certificate, key).require_tls(true);
        }
        // The client logs its address.
        let mut bare = server.clone().into_inner();
        let _ = (bare.set_username(""), bare.set_password(None));
        let bare = ServerAddr::from_url(bare).map_err(|_| NatsError::BadAddress)?;
        let place = format!("{}:{}", server.host(), server.port());
        let options = options
            .name("tournoi")
            .event_callback(move |event| {
                outage.note(event);
                std::future::ready(())
            })
            .request_timeout(Some(PATIENCE))
            .ping_interval(5 * BEAT)
            .reconnect_delay_callback(|tries| BEAT / 4 * tries.saturating_sub(1).min(4) as u32);
        let client = options.connect(bare).await.map_err(|error| match error.kind() {
            ConnectErrorKind::Io | ConnectErrorKind::TimedOut | ConnectErrorKind::Dns
                if !error.to_string().contains("ertificate") =>
            {
                NatsError::Unreachable(place.clone(), error.to_string())
            }
            _ => NatsError::Refused(place.clone(), error.to_string()),
        })?;
        if client.server_info().jetstream { Ok(client) } else { Err(NatsError::NoJetStream(place)) }
    }
}

pub(super) fn jetstream(client: &Client) -> jetstream::Context {
    let mut context = jetstream::new(client.clone());
    context.set_timeout(PATIENCE);
    context
}
