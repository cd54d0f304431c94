//! Creating, changing, copying and erasing a contest.

use askama::Template;
use axum::extract::Path;
use axum::response::Redirect;
use axum::{Form, Json};
use jiff::Timestamp;
use tournoi_base::{Locale, message};
use tournoi_contest::terms::{Input, Section};
use tournoi_contest::{Terms, names};
use tournoi_core::{Language, registry};
use tournoi_views::api::contests::{Named, NewContest};
use tournoi_views::api::terms::TermsRequest;
use tournoi_views::labelled::as_shown;

use super::fields::Fields;
use super::frame::{Frame, contest_url, done};
use super::links;
use super::render::{Page, render};
use super::terms_form::{self, seen_in};
use crate::api::{contests, plugins, terms};
use crate::call::Call;
use crate::present;
use crate::refusal::{Refusal, Result};

/// For a new contest too, when the frame has none.
#[derive(Template)]
#[template(path = "settings.html")]
struct Settings {
    t: Locale,
    frame: Frame,
    terms: TermsRequest,
    zones: Vec<String>,
    links_warning: Option<String>,
}

fn form(call: &Call, frame: Frame, terms: TermsRequest) -> Page {
    let mut zones: Vec<String> = jiff::tz::db().available().map(|name| name.to_string()).collect();
    zones.sort();
    render(Settings {
        t: call.locale,
        frame,
        terms,
        zones,
        links_warning: present::troubles::links_warning(call),
    })
}

/// Uploads the plugin, if the form has one.
async fn read(call: &Call, fields: &Fields, old: TermsRequest) -> Result<TermsRequest> {
    let plugin = match &fields.plugin {
        Some(wasm) => Some(plugins::upload(call.clone(), wasm.clone()).await?.0.digest),
        None => {
            old.plugin.clone().filter(|_| fields.get("game").is_none_or(|game| game == old.game))
        }
    };
    Ok(TermsRequest { plugin, ..terms_form::read(fields, old)? })
}

pub(super) async fn new_form(call: Call) -> Page {
    call.require_organiser()?;
    form(&call, Frame::plain(&call), TermsRequest::default())
}

pub(super) async fn create(call: Call, fields: Fields) -> Result<Redirect> {
    call.require_organiser()?;
    let new = NewContest {
        name: fields.text("name"),
        roster: fields.roster()?,
        groups_like: fields.text("groups_like"),
        terms: read(&call, &fields, TermsRequest::default()).await?,
    };
    let invitations = contests::create(call.clone(), Json(new)).await?;
    Ok(match invitations.groups.is_empty() {
        true => done(&contest_url(&invitations.contest, "/readiness"), "created"),
        false => links::to_new(invitations),
    })
}

pub(super) async fn show(call: Call, Path(contest): Path<String>) -> Page {
    let terms = as_shown(call.organised_contest(&contest)?.terms)?;
    form(&call, Frame::in_contest(&call, &contest)?, terms)
}

pub(super) async fn save(
    call: Call,
    Path(contest): Path<String>,
    fields: Fields,
) -> Result<Redirect> {
    let require_unchanged =
        |now: &Terms| seen_in(&as_shown(now.clone())?).require_unchanged(fields.get("seen"));
    let old = call.organised_contest(&contest)?.terms;
    require_unchanged(&old)?;
    let mut new = terms::read(&call, read(&call, &fields, old.into()).await?)?;
    let Json(saved) = terms::change(&call, &contest, |old| {
        // Again, since reading the form may have taken seconds.
        require_unchanged(&old)?;
        // The form shows minutes, and saving it must not take seconds off a date.
        let minute = |time: Option<Timestamp>| time.map(|time| time.as_second() / 60);
        for (new, old) in
            [(&mut new.deadline, old.deadline), (&mut new.league_freeze, old.league_freeze)]
        {
            if minute(*new) == minute(old) {
                *new = old;
            }
        }
        Ok(new)
    })?;
    Ok(done(&contest_url(&saved.name, "/rules"), "saved"))
}

pub(super) async fn upgrade_python(call: Call, contest: Path<String>) -> Result<Redirect> {
    let Json(contest) = crate::api::python::upgrade(call, contest).await?;
    Ok(done(&contest_url(&contest.name, "/readiness"), "saved"))
}

pub(super) async fn copy(
    call: Call,
    contest: Path<String>,
    Form(new): Form<Named>,
) -> Result<Redirect> {
    let Json(copy) = contests::copy(call, contest, Json(new)).await?;
    Ok(done(&contest_url(&copy.contest, "/settings"), "copied"))
}

pub(super) async fn erase(
    call: Call,
    Path(contest): Path<String>,
    Form(typed): Form<Named>,
) -> Result<Redirect> {
    if names::tidy(&typed.name) != call.owned_contest(&contest)?.name {
        return Err(Refusal::invalid(message!("name-differs")));
    }
    contests::erase(call, Path(contest)).await.map(|_| done("/", "erased"))
}
