//! The page that says why a request was refused.

use askama::Template;
use axum::http::{Method, Uri};
use axum::response::{IntoResponse, Response};
use tournoi_base::Locale;

use super::frame::{Frame, contest_url};
use super::render::render;
use crate::access::role::Role;
use crate::app::App;
use crate::refusal::Refusal;

#[derive(Template)]
#[template(path = "refused.html")]
struct Refused<'a> {
    t: Locale,
    frame: Frame,
    refusal: &'a Refusal,
    /// A sign-in can lead back to a page, but not to a form's address.
    is_page: bool,
}

impl Refused<'_> {
    fn calls_for_sign_in(&self) -> bool {
        let code = self.refusal.code();
        ["sign-in-first", "organiser-only", "another-group", "another-contest"].contains(&code)
    }
}

pub(crate) fn page(
    app: &App,
    role: &Role,
    method: &Method,
    uri: &Uri,
    refusal: &Refusal,
    t: Locale,
) -> Response {
    (
        refusal.status,
        render(Refused { t, frame: Frame::of(app, role, uri), refusal, is_page: method.is_safe() }),
    )
        .into_response()
}
