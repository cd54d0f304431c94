//! Every request passes here: tracing, identity, size limits, errors and security headers.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Json;
use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{MatchedPath, Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use futures_util::StreamExt;
use jiff::Timestamp;
use tokio::runtime::Handle;
use tokio::task::spawn_blocking;
use tournoi_host::MAX_WASM_BYTES;
use tracing::Instrument;

use super::session::{self, header};
use crate::api::ErrorBody;
use crate::app::App;
use crate::call::{Call, Context, Role};
use crate::refusal::{Refusal, Result};
use crate::text::Locale;
use crate::{Quotas, pages};

const UPLOAD_TIME: Duration = Duration::from_secs(300);
/// A form wraps its files in a little more.
const WRAPPING_BYTES: u64 = 64 << 10;
const HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub(super) async fn pass(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
    let (request, body) = request.into_parts();
    let (id, began) = (format!("{:08x}", rand::random::<u32>()), Instant::now());
    // Neither a query nor an unknown path is logged, in case a token was pasted there.
    let path =
        if request.extensions.get::<MatchedPath>().is_some() { request.uri.path() } else { "?" };
    let span = tracing::error_span!("request", %id, method = %request.method, %path);
    let origin = session::origin(&app, &request.headers);
    let (locale, cookies) = session::locale(&request, &origin);
    let uri = request.uri.clone();

    let mut role = Role::Anonymous;
    let answer =
        admit(app, (request, body, next), locale, origin, &mut role).instrument(span.clone()).await;
    let mut response = answer.unwrap_or_else(IntoResponse::into_response);
    if response.status().as_u16() >= 400 {
        let mut refusal = refusal_in(response).await;
        refusal.message.locale = locale;
        response = if uri.path().starts_with("/api/") {
            (refusal.status, Json(ErrorBody::from(refusal))).into_response()
        } else {
            pages::refused(&role, &uri, &refusal)
        };
    }
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    span.in_scope(
        || tracing::info!(status = response.status().as_u16(), time = ?began.elapsed(), "answered"),
    );
    (cookies, [("x-request-id", id)], response).into_response()
}

async fn admit(
    app: Arc<App>,
    (mut request, body, next): (Parts, Body, Next),
    locale: Locale,
    origin: String,
    role: &mut Role,
) -> Result<Response> {
    if session::is_forged(&request, &origin) {
        return Err(Refusal::forbidden("cross-site"));
    }
    if ["authorization", "cookie"].iter().any(|name| request.headers.contains_key(*name)) {
        let (app, headers) = (app.clone(), request.headers.clone());
        *role = spawn_blocking(move || session::identify(&app, &headers)).await??;
    }
    let is_hand_in = request.method == "POST" && request.uri.path().ends_with("/submissions");
    let _turn = match role {
        Role::Anonymous => None,
        _ if is_hand_in => app.upload_turn(role.group().map(|group| group.id)).await,
        _ => None,
    };
    let path = request.uri.path();
    let takes_plugin = request.method == "POST"
        && ["/plugins", "/new", "/settings"].iter().any(|end| path.ends_with(end));
    let body = match role {
        Role::Anonymous if is_hand_in => {
            return Err(Refusal::new(StatusCode::UNAUTHORIZED, "sign-in-first"));
        }
        _ if is_hand_in => read(&request, body, app.config.quotas.upload_bytes, locale).await?,
        // A form may carry a game plugin.
        Role::Organiser if takes_plugin => read(&request, body, MAX_WASM_BYTES, locale).await?,
        Role::Anonymous if takes_plugin && path.starts_with("/api/") => {
            return Err(Refusal::new(StatusCode::UNAUTHORIZED, "sign-in-first"));
        }
        Role::Group(_) if takes_plugin && path.starts_with("/api/") => {
            return Err(Refusal::forbidden("organiser-only"));
        }
        _ => read(&request, body, Quotas::FORM_BYTES, locale).await?,
    };
    let arriving = is_hand_in.then(|| app.work.arriving());
    let (role, arrived_at, span) = (role.clone(), Timestamp::now(), tracing::Span::current());

    // The body is here, so a handler waits only for SQLite, and may do so on a thread of its own.
    spawn_blocking(move || {
        let (_arriving, _inside) = (arriving, span.enter());
        let context = Context {
            db: app.reader()?,
            app,
            role,
            locale,
            uri: request.uri.clone(),
            origin,
            arrived_at,
        };
        request.extensions.insert(Call(Arc::new(context)));
        Ok(Handle::current().block_on(next.run(Request::from_parts(request, body.into()))))
    })
    .await?
}

async fn read(request: &Parts, body: Body, limit: u64, locale: Locale) -> Result<Bytes> {
    let check = |bytes: u64| match bytes > limit + WRAPPING_BYTES {
        true => Err(Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, "too-large")
            .with("limit", locale.size(&limit))),
        false => Ok(()),
    };
    check(
        header(&request.headers, "content-length")
            .and_then(|length| length.parse().ok())
            .unwrap_or(0),
    )?;
    let cut_short = || Refusal::new(StatusCode::REQUEST_TIMEOUT, "cut-short");
    let collect = async {
        let (mut bytes, mut chunks) = (Vec::new(), body.into_data_stream());
        while let Some(chunk) = chunks.next().await {
            bytes.extend_from_slice(&chunk.map_err(|_| cut_short())?);
            check(bytes.len() as u64)?;
        }
        Ok(bytes.into())
    };
    tokio::time::timeout(UPLOAD_TIME, collect).await.map_err(|_| cut_short())?
}

/// Ours, or one made of axum's own complaint about a request.
async fn refusal_in(response: Response) -> Refusal {
    let (mut parts, body) = response.into_parts();
    if let Some(refusal) = parts.extensions.remove() {
        return refusal;
    }
    let detail = to_bytes(body, 4096).await.ok().filter(|detail| !detail.is_empty());
    let detail = detail
        .map_or(parts.status.to_string(), |detail| String::from_utf8_lossy(&detail).into_owned());
    Refusal::new(parts.status, "bad-request").with("detail", detail)
}
