//! The pages. Each shows what the API's handlers give the same caller, and each form calls one.

mod account;
mod fields;
pub(crate) mod figures;
mod frame;
mod grades;
mod group;
mod guide;
mod links;
mod organiser;
mod play;
pub(crate) mod replay;
mod results;
mod rules;
mod seen;
mod settings;
mod workers;

use askama::Template;
use axum::Router;
use axum::http::{Method, Uri};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use tournoi_base::Locale;

use crate::app::App;
use crate::call::Role;
use crate::refusal::{Refusal, Result};
use frame::{Frame, contest_url};

pub(crate) fn router() -> Router {
    Router::new()
        .route("/", get(account::home))
        .route("/sign-in", get(account::sign_in_form).post(account::sign_in))
        .route("/sign-out", post(account::sign_out))
        .route("/new", get(settings::new_form).post(settings::create))
        .route("/c/{contest}", get(results::standings))
        .route("/c/{contest}/cross-table", get(results::cross_table))
        .route("/c/{contest}/ratings", get(results::ratings))
        .route("/c/{contest}/grades", get(grades::show).post(grades::choose))
        .route("/c/{contest}/links", get(links::show))
        .route("/c/{contest}/games", get(results::games))
        .route("/c/{contest}/forfeits", get(results::forfeits))
        .route("/c/{contest}/rules", get(rules::show))
        .route("/c/{contest}/guide", get(guide::show))
        .route("/c/{contest}/play", get(play::lobby).post(play::open))
        .route("/c/{contest}/readiness", get(organiser::readiness))
        .route("/c/{contest}/start", post(organiser::start))
        .route("/c/{contest}/cancel", post(organiser::cancel))
        .route("/c/{contest}/resume", post(organiser::resume))
        .route("/c/{contest}/workers", get(workers::show))
        .route("/c/{contest}/groups", post(organiser::add_groups))
        .route("/c/{contest}/tokens", post(organiser::renew_tokens))
        .route("/c/{contest}/settings", get(settings::show).post(settings::save))
        .route("/c/{contest}/python-upgrade", post(settings::upgrade_python))
        .route("/c/{contest}/copy", post(settings::copy))
        .route("/c/{contest}/erase", post(settings::erase))
        .route("/groups/{group}", get(group::show))
        .route("/groups/{group}/submissions", post(group::hand_in))
        .route("/groups/{group}/choice", post(group::choose))
        .route("/groups/{group}/practices", post(group::practise))
        .route("/groups/{group}/token", post(organiser::renew_token))
        .route("/groups/{group}/revoke", post(organiser::revoke_token))
        .route("/groups/{group}/deadline", post(organiser::extend))
        .route("/groups/{group}/dispute", post(organiser::replay_group))
        .route("/groups/{group}/remove", post(organiser::remove_group))
        .route("/submissions/{submission}", get(group::submission))
        .route("/submissions/{submission}/function", post(group::choose_function))
        .route("/submissions/{submission}/profile", get(group::profile))
        .route("/practices/{practice}", get(replay::practice))
        .route("/games/{game}", get(replay::game))
        .route("/tables/{table}", get(play::table))
        .route("/tables/{table}/moves", post(play::play))
        .route("/tables/{table}/undo", post(play::undo))
        .route("/tables/{table}/hint", post(play::hint))
        .route("/tables/{table}/again", post(play::again))
        .route("/tables/{table}/leave", post(play::leave))
}

type Page = Result<Html<String>>;

fn render(template: impl Template) -> Page {
    Ok(Html(template.render()?))
}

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
        ["sign-in-first", "organiser-only", "another-group"].contains(&code)
    }
}

pub(crate) fn refused(
    app: &App,
    role: &Role,
    (method, uri): (&Method, &Uri),
    refusal: &Refusal,
    t: Locale,
) -> Response {
    (
        refusal.status,
        render(Refused { t, frame: Frame::of(app, role, uri), refusal, is_page: method.is_safe() }),
    )
        .into_response()
}
