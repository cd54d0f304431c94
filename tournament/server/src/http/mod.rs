//! What all routes share.

pub(crate) mod address;
mod assets;
pub(crate) mod body;
pub(crate) mod connections;
pub(crate) mod download;
mod gate;
pub(crate) mod projector;
pub(crate) mod session;

use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::http::Uri;
use axum::routing::get;
use axum::{Router, middleware};

use crate::app::App;
use crate::refusal::Refusal;
use crate::{api, pages};

pub(crate) use assets::VERSION as ASSETS_VERSION;

/// The values that the query gives to `key`, not decoded.
pub(crate) fn query_values<'a>(uri: &'a Uri, key: &'a str) -> impl Iterator<Item = &'a str> {
    let pairs = uri.query().unwrap_or_default().split('&');
    pairs.filter_map(move |pair| pair.strip_prefix(key)?.strip_prefix('='))
}

pub(crate) fn router(app: Arc<App>) -> Router {
    Router::new()
        .merge(api::router())
        .merge(pages::router())
        .route("/healthz", get(api::health::probe))
        .route("/assets/{name}", get(assets::serve))
        .fallback(async || Refusal::missing("not-found"))
        // The gate has its own limits.
        .layer(DefaultBodyLimit::disable())
        .layer(middleware::from_fn_with_state(app, gate::pass))
}
