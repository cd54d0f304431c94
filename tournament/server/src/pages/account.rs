//! The home page, and signing in and out.

use askama::Template;
use axum::Form;
use axum::extract::Query;
use axum::response::Redirect;
use axum_extra::extract::CookieJar;
use serde::Deserialize;

use super::frame::{Frame, contest_url, to_group};
use super::{Page, render};
use crate::api::contests::{self, ContestView};
use crate::api::paging::Paging;
use crate::call::Call;
use crate::http::session;
use crate::refusal::Result;
use crate::text::Locale;

#[derive(Template)]
#[template(path = "home.html")]
struct Home {
    t: Locale,
    frame: Frame,
    contests: Vec<ContestView>,
}

#[derive(Template)]
#[template(path = "sign_in.html")]
struct SignIn {
    t: Locale,
    frame: Frame,
}

#[derive(Deserialize)]
pub(super) struct Credentials {
    token: String,
}

pub(super) async fn home(call: Call) -> Page {
    let contests = contests::list(call.clone(), Query(Paging::WIDEST)).await?.0.items;
    render(Home { t: call.locale, frame: Frame::plain(&call), contests })
}

pub(super) async fn sign_in_form(call: Call) -> Page {
    render(SignIn { t: call.locale, frame: Frame::plain(&call) })
}

pub(super) async fn sign_in(
    call: Call,
    jar: CookieJar,
    Form(form): Form<Credentials>,
) -> Result<(CookieJar, Redirect)> {
    // People paste the whole link too.
    let token = form.token.rsplit_once("/sign-in#").map_or(&*form.token, |(_, token)| token);
    let (jar, role) = session::sign_in(&call, jar, token)?;
    Ok((jar, role.group().map_or(Redirect::to("/"), |group| to_group(group.id))))
}

pub(super) async fn sign_out(call: Call, jar: CookieJar) -> Result<(CookieJar, Redirect)> {
    Ok((session::sign_out(&call, jar)?, Redirect::to("/")))
}
