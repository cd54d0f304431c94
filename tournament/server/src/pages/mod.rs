//! The pages. Each shows what the API's handlers give the same caller, and each form calls one.

mod account;
mod challenges;
mod fields;
pub(crate) mod figures;
mod frame;
mod grades;
mod group;
mod guide;
mod history_chart;
mod import;
mod league;
mod links;
mod marks;
mod members;
mod organiser;
mod play;
pub(crate) mod refused;
mod render;
pub(crate) mod replay;
mod results;
mod reveal;
mod rules;
mod seen;
mod settings;
mod source;
mod staff;
mod terms_form;
mod which;
mod workers;

use axum::Router;
use axum::routing::{get, post};

pub(crate) fn router() -> Router {
    Router::new()
        .route("/", get(account::home))
        .route("/sign-in", get(account::sign_in_form).post(account::sign_in))
        .route("/sign-out", post(account::sign_out))
        .route("/new", get(settings::new_form).post(settings::create))
        .route("/roster-preview", post(members::roster_preview))
        .route("/c/{contest}", get(results::standings))
        .route("/c/{contest}/cross-table", get(results::cross_table))
        .route("/c/{contest}/ratings", get(results::ratings))
        .route("/c/{contest}/league", get(league::table).post(league::control))
        .route("/c/{contest}/league/{group}", get(league::group))
        .route("/c/{contest}/bosses", post(league::add_boss))
        .route("/c/{contest}/bosses/{boss}/remove", post(league::remove_boss))
        .route("/c/{contest}/present", get(reveal::present).post(reveal::change))
        .route("/c/{contest}/present/game", post(reveal::choose_game))
        .route("/c/{contest}/grades", get(grades::show).post(grades::choose))
        .route("/c/{contest}/formula", post(marks::keep_formula))
        .route("/c/{contest}/marks", post(marks::give_mark))
        .route("/c/{contest}/import", get(import::show).post(import::confirm))
        .route("/c/{contest}/import-preview", post(import::preview))
        .route("/c/{contest}/similar", get(source::similar))
        .route("/c/{contest}/staff", get(staff::show).post(staff::add))
        .route("/c/{contest}/staff/{assistant}/revoke", post(staff::revoke))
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
        .route("/groups/{group}/challenges", post(challenges::create))
        .route("/groups/{group}/token", post(organiser::renew_token))
        .route("/groups/{group}/revoke", post(organiser::revoke_token))
        .route("/groups/{group}/deadline", post(organiser::extend))
        .route("/groups/{group}/dispute", post(organiser::replay_group))
        .route("/groups/{group}/remove", post(organiser::remove_group))
        .route("/groups/{group}/name", post(members::rename))
        .route("/groups/{group}/members", post(members::add))
        .route("/groups/{group}/members/{member}", post(members::change))
        .route("/groups/{group}/members/{member}/remove", post(members::remove))
        .route("/submissions/{submission}", get(group::submission))
        .route("/submissions/{submission}/source", get(source::show))
        .route("/submissions/{submission}/lateness", post(organiser::decide_lateness))
        .route("/submissions/{submission}/function", post(group::choose_function))
        .route("/submissions/{submission}/profile", get(group::profile))
        .route("/practices/{practice}", get(replay::practice))
        .route("/challenges/{challenge}", get(challenges::show))
        .route("/games/{game}", get(replay::game))
        .route("/games/{game}/show", get(replay::show))
        .route("/tables/{table}", get(play::table))
        .route("/tables/{table}/moves", post(play::play))
        .route("/tables/{table}/undo", post(play::undo))
        .route("/tables/{table}/hint", post(play::hint))
        .route("/tables/{table}/again", post(play::again))
        .route("/tables/{table}/leave", post(play::leave))
}
