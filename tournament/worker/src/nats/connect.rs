//! Reaching NATS, with credentials and TLS.

use std::path::PathBuf;
use std::sync::Arc;

use async_nats::{
    Client, ClientError, ConnectErrorKind, ConnectOptions, Event, ServerAddr, jetstream,
};
use parking_lot::Mutex;
use percent_encoding::percent_decode_str;
use tournoi_base::{Message, message};

use super::{BEAT, PATIENCE};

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
#[error("{}", self.message())]
pub enum NatsError {
    BadAddress,
    Unreadable(PathBuf, std::io::Error),
    /// With its host and port, and the client's words.
    Unreachable(String, String),
    Refused(String, String),
    NoJetStream(String),
    Io(std::io::Error),
}

impl NatsError {
    pub fn message(&self) -> Message {
        match self {
            Self::BadAddress => message!("nats-bad-address"),
            Self::Unreadable(path, why) => message!("nats-unreadable-file", file = path, why = why),
            Self::Unreachable(place, why) => message!("nats-unreachable", place = place, why = why),
            Self::Refused(place, why) => message!("nats-refused", place = place, why = why),
            Self::NoJetStream(place) => message!("nats-without-jetstream", place = place),
            Self::Io(why) => Message::verbatim(why),
        }
    }
}

/// Why a connection that was lost cannot be made again.
#[derive(Clone, Default)]
pub(super) struct Outage(Arc<Mutex<Option<Message>>>);

impl Outage {
    pub(super) fn reason(&self) -> Option<Message> {
        self.0.lock().clone()
    }

    fn note(&self, event: Event) {
        match event {
            Event::Connected => *self.0.lock() = None,
            Event::ClientError(ClientError::Other(why)) => {
                let why = message!("nats-connection-lost", why = why);
                if self.0.lock().replace(why.clone()).as_ref() != Some(&why) {
                    tracing::warn!("NATS: {}", why.english());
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

impl From<std::io::Error> for NatsError {
    fn from(error: std::io::Error) -> Self {
        Self::Io(error)
    }
}
