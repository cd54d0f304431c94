//! The server's API, over HTTP.

use std::io::Read;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tournoi_base::{Locale, Message, message};
use tournoi_views::api::PREFIX;
use tournoi_views::api::paging::{MOST, Page};
use ureq::http::{Method, Request, Uri, header};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Body};

use crate::failure::{Refused, usage};

/// How long a wait outlasts a server that is restarting.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Client {
    agent: Agent,
    /// With no final slash.
    pub address: String,
    token: Option<String>,
    /// The language that the server is asked to answer in.
    locale: Locale,
}

/// What any release of the server says when it turns a request down.
#[derive(Deserialize)]
struct ErrorBody {
    error: String,
    code: String,
    /// The same as `error`, not worded yet.
    message: Option<Message>,
}

impl Client {
    pub fn new(address: &str, token: Option<String>) -> Result<Self> {
        let address = address.trim().trim_end_matches('/');
        let address =
            if address.contains("://") { address.to_owned() } else { format!("http://{address}") };
        let is_sound =
            |uri: &Uri| matches!(uri.scheme_str(), Some("http" | "https")) && uri.host().is_some();
        let uri = address.parse().ok().filter(is_sound).filter(|_| !address.contains('#'));
        let uri: Uri = uri.ok_or_else(|| usage(message!("remote-bad-address")))?;
        let token = token.map(|token| token.trim().to_owned());
        if token
            .as_ref()
            .is_some_and(|token| token.contains(|c: char| !c.is_ascii() || c.is_ascii_control()))
        {
            return Err(usage(message!("remote-bad-token")));
        }
        let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier);
        let mut config = Agent::config_builder()
            .http_status_as_error(false)
            .max_redirects(0)
            .timeout_connect(Some(Duration::from_secs(10)))
            .timeout_recv_response(Some(Duration::from_secs(300)))
            .tls_config(tls.build());
        // A school's web proxy would take this for its own address.
        if matches!(uri.host(), Some("localhost" | "127.0.0.1" | "[::1]")) {
            config = config.proxy(None);
        }
        Ok(Self { agent: config.build().new_agent(), address, token, locale: Locale::of_process() })
    }

    /// Some fields of an answer are sentences, which must be English in JSON and CSV.
    pub fn for_programs(self, is_for_programs: bool) -> Self {
        Self { locale: if is_for_programs { Locale::English } else { self.locale }, ..self }
    }

    pub fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T> {
        self.json(self.send(Method::GET, path, "", &[])?)
    }

    pub fn post<T: DeserializeOwned>(&self, path: &str, body: &impl Serialize) -> Result<T> {
        self.json(self.send(Method::POST, path, "application/json", &serde_json::to_vec(body)?)?)
    }

    pub fn put<T: DeserializeOwned>(&self, path: &str, body: &impl Serialize) -> Result<T> {
        self.json(self.send(Method::PUT, path, "application/json", &serde_json::to_vec(body)?)?)
    }

    pub fn delete(&self, path: &str) -> Result<()> {
        self.send(Method::DELETE, path, "", &[]).map(drop)
    }

    /// For a route that answers with what is left.
    pub fn delete_for<T: DeserializeOwned>(&self, path: &str) -> Result<T> {
        self.json(self.send(Method::DELETE, path, "", &[])?)
    }

    pub fn upload<T: DeserializeOwned>(&self, path: &str, bytes: &[u8]) -> Result<T> {
        self.json(self.send(Method::POST, path, "application/octet-stream", bytes)?)
    }

    pub fn download(&self, path: &str) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.send(Method::GET, path, "", &[])?.into_reader().read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Every item of a list, fetched as it is needed.
    pub fn pages<T: DeserializeOwned>(
        &self,
        path: &str,
    ) -> impl Iterator<Item = Result<T>> + use<'_, T> {
        let path = format!("{path}{}limit={MOST}", if path.contains('?') { '&' } else { '?' });
        let mut after = Some(0);
        let pages = std::iter::from_fn(move || {
            Some(match self.get::<Page<T>>(&format!("{path}&after={}", after.take()?)) {
                Ok(page) => {
                    after = page.next;
                    page.items.into_iter().map(Ok).collect()
                }
                Err(error) => vec![Err(error)],
            })
        });
        pages.flatten()
    }

    /// Reads `path` until `is_done`.
    pub fn wait<T: DeserializeOwned>(
        &self,
        path: &str,
        mut is_done: impl FnMut(&T) -> bool,
    ) -> Result<T> {
        let mut answered = Instant::now();
        let mut pause = Duration::from_millis(20);
        loop {
            match self.get(path) {
                Ok(state) if is_done(&state) => return Ok(state),
                Ok(_) => answered = Instant::now(),
                Err(error)
                    if error
                        .downcast_ref()
                        .is_some_and(|refused: &Refused| refused.status < 500) =>
                {
                    return Err(error);
                }
                Err(error) if answered.elapsed() > PATIENCE => return Err(error),
                Err(error) => tracing::info!("trying again: {error:#}"),
            }
            sleep(pause);
            pause = (pause * 3 / 2).min(Duration::from_millis(500));
        }
    }

    fn send(&self, method: Method, path: &str, content_type: &str, body: &[u8]) -> Result<Body> {
        let mut request = Request::builder()
            .method(method)
            .uri(format!("{}{PREFIX}{path}", self.address))
            .header(header::ACCEPT_LANGUAGE, self.locale.code());
        if let Some(token) = &self.token {
            request = request.header(header::AUTHORIZATION, format!("Bearer {token}"));
        }
        let answer = match content_type {
            "" => self.agent.run(request.body(())?),
            _ => self.agent.run(request.header(header::CONTENT_TYPE, content_type).body(body)?),
        };
        let (head, body) = answer
            .map_err(|error| {
                message!("remote-unreachable", address = self.address, why = error.to_string())
            })?
            .into_parts();
        if head.status.is_success() {
            return Ok(body);
        }
        let message = match self.json::<ErrorBody>(body) {
            Ok(refusal) if refusal.code == "sign-in-first" => {
                message!("remote-needs-token")
            }
            Ok(ErrorBody { message: Some(message), .. })
                if self.locale != Locale::of_process() && message.is_known() =>
            {
                message
            }
            Ok(refusal) => Message::verbatim(refusal.error),
            Err(_) => message!(
                "remote-odd-status",
                address = self.address,
                status = head.status.to_string()
            ),
        };
        Err(Refused { status: head.status.as_u16(), message }.into())
    }

    fn json<T: DeserializeOwned>(&self, body: Body) -> Result<T> {
        let parsed = serde_json::from_reader(std::io::BufReader::new(body.into_reader()));
        parsed.with_context(|| message!("remote-odd-answer", address = self.address))
    }
}
