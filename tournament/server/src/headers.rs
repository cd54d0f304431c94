//! Reads parts of a request.

use axum::http::{HeaderMap, Uri};

pub(crate) fn header<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

/// The values that the query gives to `key`, not decoded.
pub(crate) fn query_values<'a>(uri: &'a Uri, key: &'a str) -> impl Iterator<Item = &'a str> {
    let pairs = uri.query().unwrap_or_default().split('&');
    pairs.filter_map(move |pair| pair.strip_prefix(key)?.strip_prefix('='))
}
