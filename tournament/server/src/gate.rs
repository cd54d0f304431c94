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
use tournoi_base::{Locale, message};
use tournoi_views::api::ErrorBody;
use tracing::Instrument;

use crate::access::role::Role;
use crate::access::{body_limit, is_hand_in};
use crate::address::{Origin, Peer};
use crate::app::App;
use crate::call::{Call, Context};
use crate::http::{body, projector, session};
use crate::pages;
use crate::refusal::{Refusal, Result};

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
    let id = format!("{:08x}", rand::random::<u32>());
    let began = Instant::now();
    // Neither a query nor an unknown path is logged, in case a token was pasted there.
    let path =
        if request.extensions.get::<MatchedPath>().is_some() { request.uri.path() } else { "?" };
    let span = tracing::error_span!("request", %id, method = %request.method, %path);
    let typed = Origin::of_request(app.config.listen.port(), &request.headers);
    let is_forged = session::is_forged(&request, [Some(&typed), app.config.public_url.as_ref()]);
    let origin = app.config.public_url.clone().unwrap_or(typed);
    let (locale, cookies) = session::locale(&request, &origin);
    let method = request.method.clone();
    let uri = request.uri.clone();
    let is_hand_in = is_hand_in(&request);
    let is_api = uri.path().starts_with("/api/");
    let mut role = Role::Anonymous;
    let mut response = match projector::stay_in_it(&request) {
        Some(redirect) => redirect.into_response(),
        None if is_forged => Refusal::forbidden(message!("cross-site")).into_response(),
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
            refusal = Refusal::new(refusal.status, message!("hand-in-not-kept"));
        }

        response = if is_api {
            let body = ErrorBody {
                error: refusal.message.text(locale),
                code: refusal.code().to_owned(),
                message: Some(refusal.message),
            };
            (refusal.status, Json(body)).into_response()
        } else {
            pages::refused::page(&app, &role, &method, &uri, &refusal, locale)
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
    origin: Origin,
    role: &mut Role,
) -> Result<Response> {
    let has_credentials =
        ["authorization", "cookie"].iter().any(|name| request.headers.contains_key(*name));
    if has_credentials && !projector::is_asked(&request) {
        let app = app.clone();
        let headers = request.headers.clone();
        *role = spawn_blocking(move || session::identify(&app, &headers)).await??;
    }
    let limit = body_limit(&app, &request, role)?;
    let sender = is_hand_in(&request).then(|| app.senders.get(role.caller()));
    let received =
        body::receive(app.writer.folder(), &request.headers, body, limit, sender.as_deref())
            .await?;
    let arriving = sender.is_some().then(|| app.work.arriving());
    let arrived_at = Timestamp::now();
    let turn = match &sender {
        Some(sender) => sender.turn().await,
        None => None,
    };
    let peer = request.extensions.get::<Peer>().ok_or_else(|| Refusal::internal("no peer"))?;
    let address = peer.caller(app.config.public_url.is_some(), &request.headers);
    let role = role.clone();
    let span = tracing::Span::current();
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

/// Ours, or one made of axum's own complaint. That is in English, and is written for programmers.
async fn refusal_in(response: Response, is_api: bool) -> Refusal {
    let (mut parts, body) = response.into_parts();
    if let Some(refusal) = parts.extensions.remove() {
        return refusal;
    }
    if !is_api {
        return Refusal::new(parts.status, message!("bad-address-or-form"));
    }
    let detail = to_bytes(body, 4096).await.ok().filter(|detail| !detail.is_empty());
    let detail = detail
        .map_or(parts.status.to_string(), |detail| String::from_utf8_lossy(&detail).into_owned());
    Refusal::new(parts.status, message!("bad-request", detail = detail))
}
