//! The projector view. A whole room reads it, so it is a stranger's, whoever is signed in.

use axum::http::Uri;
use axum::http::request::Parts;
use axum::response::Redirect;

use crate::headers::{header, query_values};

/// `None` if the address does not say.
pub(crate) fn is_on(uri: &Uri) -> Option<bool> {
    query_values(uri, "projector").next().map(|state| state == "on")
}

fn is_page(request: &Parts) -> bool {
    let path = request.uri.path();
    request.method.is_safe() && !path.starts_with("/api/") && !path.starts_with("/assets/")
}

pub(crate) fn is_asked(request: &Parts) -> bool {
    is_page(request) && is_on(&request.uri) == Some(true)
}

/// Any link or form of a projected page leads to a projected page, unless it says otherwise.
pub(crate) fn stay_in_it(request: &Parts) -> Option<Redirect> {
    let from: Uri = header(&request.headers, "referer")?.parse().ok()?;
    let path = request.uri.path().trim_start_matches(['/', '\\']);
    let query = request.uri.query().map(|query| format!("{query}&")).unwrap_or_default();
    (is_page(request) && is_on(&from) == Some(true) && is_on(&request.uri).is_none())
        .then(|| Redirect::to(&format!("/{path}?{query}projector=on")))
}
