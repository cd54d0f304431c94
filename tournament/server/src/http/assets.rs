use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::IntoResponse;
use tournoi_base::message;

use crate::refusal::{Refusal, Result};

const ASSETS: [(&str, &str, &str); 3] = [
    (
        "style.css",
        "text/css; charset=utf-8",
        concat!(
            include_str!("../../assets/base.css"),
            include_str!("../../assets/parts.css"),
            include_str!("../../assets/source.css"),
            include_str!("../../assets/bracket.css"),
            include_str!("../../assets/league.css"),
            include_str!("../../assets/projector.css"),
            include_str!("../../assets/seats.css"),
            include_str!("../../assets/reveal.css")
        ),
    ),
    (
        "script.js",
        "text/javascript; charset=utf-8",
        concat!(
            include_str!("../../assets/vendor/idiomorph.min.js"),
            include_str!("../../assets/typed.js"),
            include_str!("../../assets/live.js"),
            include_str!("../../assets/forms.js"),
            include_str!("../../assets/upload.js"),
            include_str!("../../assets/preview.js"),
            include_str!("../../assets/board.js"),
            include_str!("../../assets/table.js"),
            include_str!("../../assets/keys.js"),
            include_str!("../../assets/projector.js")
        ),
    ),
    ("icon.svg", "image/svg+xml", include_str!("../../assets/icon.svg")),
];

/// In each asset's address, so that an upgrade replaces what browsers have kept.
pub(crate) static VERSION: LazyLock<String> = LazyLock::new(|| {
    tournoi_base::digest(ASSETS.map(|asset| asset.2).concat().as_bytes())[..8].to_owned()
});

pub(crate) async fn serve(Path(name): Path<String>) -> Result<impl IntoResponse> {
    let (_, kind, content) = ASSETS
        .into_iter()
        .find(|asset| asset.0 == name)
        .ok_or_else(|| Refusal::missing(message!("not-found")))?;
    Ok(([(CONTENT_TYPE, kind), (CACHE_CONTROL, "public, max-age=86400")], content))
}
