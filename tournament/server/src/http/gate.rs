//! Every request passes here: tracing, identity, size limits, errors and security headers.

use std::sync::Arc;
use std::time::Instant;

use axum::Json;
use axum::body::{Body, to_bytes};
use axum::extract::{MatchedPath, Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use jiff::Timestamp;
use tokio::runtime::Handle;
use tokio::task::spawn_blocking;
use tournoi_base::Locale;
use tournoi_base::arena::MAX_WASM_BYTES;
use tracing::Instrument;

use super::address::Peer;
use super::{body, projector, session};
use crate::api::ErrorBody;
use crate::app::App;
use crate::call::{Call, Context, Role};
use crate::refusal::{Refusal, Result};
use crate::{Origin, Quotas, pages};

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
    let typed = Origin::of_request(&app.config, &request.headers);
    let is_forged = session::is_forged(&request, [Some(&typed), app.config.public_url.as_ref()]);
    let origin = app.config.public_url.clone().unwrap_or(typed);
    let (locale, cookies) = session::locale(&request, &origin);
    let (method, uri) = (request.method.clone(), request.uri.clone());
    let is_hand_in = is_hand_in(&request);
    let is_api = uri.path().starts_with("/api/");
    let mut role = Role::Anonymous;
    let mut response = match projector::stay_in_it(&request) {
        Some(redirect) => redirect.into_response(),
        None if is_forged => Refusal::forbidden("cross-site").into_response(),
        None => admit(app.clone(), (request, body, next), locale, origin, &mut role)
            .instrument(span.clone())
            .await
            .into_response(),
    };
    if response.status().as_u16() >= 400 && uri.path() != "/healthz" {
        let mut refusal = refusal_in(response, is_api).await;
        if is_hand_in && refusal.status == StatusCode::INSUFFICIENT_STORAGE {
            // The organiser may need to know that it was on time.
            span.in_scope(|| tracing::error!("a hand-in was not kept, since the disk is full"));
            refusal = Refusal::new(refusal.status, "hand-in-not-kept");
        }

        response = if is_api {
            (refusal.status, Json(ErrorBody::new(&refusal, locale))).into_response()
        } else {
            pages::refused(&app, &role, (&method, &uri), &refusal, locale)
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

fn is_hand_in(request: &Parts) -> bool {
    request.method == "POST" && request.uri.path().ends_with("/submissions")
}

async fn admit(
    app: Arc<App>,
    (mut request, body, next): (Parts, Body, Next),
    locale: Locale,
    origin: Origin,
    role: &mut Role,
) -> Result<Response> {
    let has_credentials =
        ["authorization", "cookie"].iter().any(|name| request.headers.contains_key(*name));
    if has_credentials && !projector::is_asked(&request) {
        let (app, headers) = (app.clone(), request.headers.clone());
        *role = spawn_blocking(move || session::identify(&app, &headers)).await??;
    }
    let limit = body_limit(&app, &request, role)?;
    let sender = is_hand_in(&request).then(|| app.senders.get(role.group().map(|group| group.id)));
    let received = body::receive(
        app.writer.folder(),
        &request.headers,
        body,
        limit,
        sender.as_deref(),
        locale,
    )
    .await?;
    let (arriving, arrived_at) = (sender.is_some().then(|| app.work.arriving()), Timestamp::now());
    let turn = match &sender {
        Some(sender) => sender.turn().await,
        None => None,
    };
    let peer = request.extensions.get::<Peer>().ok_or_else(|| Refusal::internal("no peer"))?;
    let address = peer.caller(&app.config, &request.headers);
    let (role, span) = (role.clone(), tracing::Span::current());
    // The body is here, so a handler waits only for SQLite, and may do so on a thread of its own.
    spawn_blocking(move || {
        let _held = (arriving, turn, span.enter());
        let context = Context {
            db: app.reader()?,
            app,
            role,
            locale,
            uri: request.uri.clone(),
            origin,
            address,
            arrived_at,
        };
        request.extensions.insert(Call(Arc::new(context)));
        let request = Request::from_parts(request, received.into_bytes()?.into());
        Ok(Handle::current().block_on(next.run(request)))
    })
    .await?
}

/// A large body is refused before it is read, unless its sender may send one.
fn body_limit(app: &App, request: &Parts, role: &Role) -> Result<u64> {
    let path = request.uri.path();
    let takes_plugin = request.method == "POST"
        && ["/plugins", "/new", "/settings"].iter().any(|end| path.ends_with(end));
    match role {
        Role::Anonymous if is_hand_in(request) || (takes_plugin && path.starts_with("/api/")) => {
            Err(Refusal::new(StatusCode::UNAUTHORIZED, "sign-in-first"))
        }
        _ if is_hand_in(request) => Ok(app.config.quotas.upload_bytes),
        // A form may carry a game plugin.
        Role::Organiser if takes_plugin => Ok(MAX_WASM_BYTES),
        Role::Group(_) if takes_plugin && path.starts_with("/api/") => {
            Err(Refusal::forbidden("organiser-only"))
        }
        _ => Ok(Quotas::FORM_BYTES),
    }
}

/// Ours, or one made of axum's own complaint. That is in English, and is written for programmers.
async fn refusal_in(response: Response, is_api: bool) -> Refusal {
    let (mut parts, body) = response.into_parts();
    if let Some(refusal) = parts.extensions.remove() {
        return refusal;
    }
    if !is_api {
        return Refusal::new(parts.status, "bad-address-or-form");
    }
    let detail = to_bytes(body, 4096).await.ok().filter(|detail| !detail.is_empty());
    let detail = detail
        .map_or(parts.status.to_string(), |detail| String::from_utf8_lossy(&detail).into_owned());
    Refusal::new(parts.status, "bad-request").with("detail", detail)
}
