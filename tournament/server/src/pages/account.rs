//! The home page, and signing in and out.

use askama::Template;
use axum::Form;
use axum::extract::Query;
use axum::response::Redirect;
use axum_extra::extract::CookieJar;
use jiff::Timestamp;
use serde::Deserialize;
use tournoi_base::Locale;
use tournoi_views::api::contests::ContestView;

use super::frame::{Frame, contest_url, group_url};
use super::render::{Page, render};
use crate::api::contests;
use crate::api::paging::Paging;
use crate::call::Call;
use crate::http::session;
use crate::refusal::Result;
use crate::text::PageWords;

#[derive(Template)]
#[template(path = "home.html")]
struct Home {
    t: Locale,
    frame: Frame,
    contests: Vec<ContestView>,
    /// The name of the contest that the caller's token is for.
    entered: Option<String>,
}

impl Home {
    fn runs(&self, contest: &ContestView) -> bool {
        self.frame.runs
            || (self.frame.role.is_staff() && self.entered.as_ref() == Some(&contest.name))
    }

    fn deadline(&self, contest: &ContestView) -> Option<Timestamp> {
        self.frame.deadline_in(contest, self.entered.as_ref() == Some(&contest.name))
    }
}

#[derive(Template)]
#[template(path = "sign_in.html")]
struct SignIn {
    t: Locale,
    frame: Frame,
    next: String,
}

#[derive(Deserialize)]
pub(super) struct Credentials {
    token: String,
    #[serde(flatten)]
    destination: Destination,
}

#[derive(Deserialize)]
pub(super) struct Destination {
    /// The path of the page that asked for a sign-in.
    #[serde(default)]
    next: String,
}

impl Destination {
    /// Unless it could lead to another site.
    fn path(&self) -> Option<&str> {
        let rest = self.next.strip_prefix('/').filter(|rest| !rest.starts_with('/'))?;
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "/%-_.".contains(c);
        rest.chars().all(is_plain).then_some(&self.next)
    }
}

pub(super) async fn home(call: Call) -> Page {
    let contests = contests::list(call.clone(), Query(Paging::WIDEST)).await?.0.items;
    let entered = call.role.contest().map(|id| call.contest_by_id(id)).transpose()?;
    let entered = entered.map(|contest| contest.name);
    render(Home { t: call.locale, frame: Frame::plain(&call), contests, entered })
}

pub(super) async fn sign_in_form(
    call: Call,
    Query(Destination { next }): Query<Destination>,
) -> Page {
    render(SignIn { t: call.locale, frame: Frame::plain(&call), next })
}

pub(super) async fn sign_in(
    call: Call,
    jar: CookieJar,
    Form(form): Form<Credentials>,
) -> Result<(CookieJar, Redirect)> {
    // People paste the whole link too.
    let token = form.token.rsplit_once("/sign-in#").map_or(&*form.token, |(_, token)| token);
    let (jar, role) = session::sign_in(&call, jar, token)?;
    let home = match (role.group(), role.contest()) {
        (Some(group), _) => group_url(group.id),
        (None, Some(id)) => contest_url(&call.contest_by_id(id)?.name, "/readiness"),
        (None, None) => "/".to_owned(),
    };
    Ok((jar, Redirect::to(form.destination.path().unwrap_or(&home))))
}

pub(super) async fn sign_out(call: Call, jar: CookieJar) -> Result<(CookieJar, Redirect)> {
    Ok((session::sign_out(&call, jar)?, Redirect::to("/")))
}
