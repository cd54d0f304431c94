//! Files for the browser to save, and never to show.

use std::fs::File;
use std::io::{self, Read, Seek};

use axum::body::Body;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use tournoi_views::api::encode;
use tournoi_views::spreadsheet::{Dialect, Sheet};
use utoipa::IntoParams;

use crate::refusal::Result;

const CHUNK_BYTES: u64 = 256 << 10;

/// For one part of a path, on any system.
pub(crate) fn plain_name(name: &str) -> String {
    let plain = name.replace(|c: char| !c.is_alphanumeric() && !" -_.()".contains(c), "_");
    Some(plain.trim_matches(['.', ' '])).filter(|plain| !plain.is_empty()).unwrap_or("_").to_owned()
}

pub(crate) fn file(name: &str, content: impl Into<Body>) -> Response {
    let name = plain_name(name);
    let ascii = name.replace(|c: char| !c.is_ascii(), "_");
    let disposition =
        format!("attachment; filename=\"{ascii}\"; filename*=UTF-8''{}", encode(&name));
    (
        [(CONTENT_TYPE, "application/octet-stream"), (CONTENT_DISPOSITION, &disposition)],
        content.into(),
    )
        .into_response()
}

/// For what may not fit in memory.
pub(crate) fn streamed(name: &str, mut content: File) -> Result<Response> {
    content.rewind()?;
    let chunks = futures_util::stream::try_unfold(content, async |content| {
        tokio::task::spawn_blocking(move || -> io::Result<_> {
            let mut chunk = Vec::new();
            (&content).take(CHUNK_BYTES).read_to_end(&mut chunk)?;
            Ok((!chunk.is_empty()).then_some((chunk, content)))
        })
        .await?
    });
    Ok(file(name, Body::from_stream(chunks)))
}

#[derive(Clone, Copy, Deserialize, IntoParams)]
pub(crate) struct CsvForm {
    /// `excel` opens in Excel whatever its language. If absent, `comma`.
    #[param(inline)]
    dialect: Option<Dialect>,
}

impl CsvForm {
    pub(crate) fn encode(self, sheet: &Sheet) -> Vec<u8> {
        sheet.encode(self.dialect.unwrap_or(Dialect::Comma))
    }
}
