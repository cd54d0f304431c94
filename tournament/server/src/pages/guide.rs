//! Takes a student from their link to a better bot.

use askama::Template;
use axum::extract::Path;
use tournoi_base::Locale;
use tournoi_core::Language;

use super::frame::Frame;
use super::render::{Page, render};
use crate::call::Call;

#[derive(Template)]
#[template(path = "guide.html")]
struct Guide {
    t: Locale,
    frame: Frame,
}

pub(super) async fn show(call: Call, Path(contest): Path<String>) -> Page {
    render(Guide { t: call.locale, frame: Frame::in_contest(&call, &contest)? })
}
