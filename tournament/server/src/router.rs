//! Every route, behind the gate.

use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::routing::get;
use axum::{Router, middleware};
use tournoi_base::message;

use crate::app::App;
use crate::http::assets;
use crate::refusal::Refusal;
use crate::{api, gate, pages};

pub(crate) fn router(app: Arc<App>) -> Router {
    Router::new()
        .merge(api::router())
        .merge(pages::router())
        .route("/healthz", get(api::health::probe))
        .route("/assets/{name}", get(assets::serve))
        .fallback(async || Refusal::missing(message!("not-found")))
        // The gate has its own limits.
        .layer(DefaultBodyLimit::disable())
        .layer(middleware::from_fn_with_state(app, gate::pass))
}
