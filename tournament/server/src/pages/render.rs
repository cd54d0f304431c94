//! Turns a template into an answer.

use askama::Template;
use axum::response::Html;

use crate::refusal::Result;

pub(super) type Page = Result<Html<String>>;

pub(super) fn render(template: impl Template) -> Page {
    Ok(Html(template.render()?))
}
