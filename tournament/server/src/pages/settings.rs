//! Creating, changing, copying and erasing a contest.

use askama::Template;
use axum::extract::Path;
use axum::response::{IntoResponse, Redirect, Response};
use axum::{Form, Json};
use tournoi_core::{Language, registry};

use super::fields::{self, Fields};
use super::frame::{Frame, to_contest};
use super::{Page, organiser, render};
use crate::api::contests::{self, Named, NewContest};
use crate::api::plugins;
use crate::api::terms::{self, TermsRequest};
use crate::call::Call;
use crate::refusal::{Refusal, Result};
use crate::text::Locale;
use crate::{deadline, roster};

/// For a new contest too, when the frame has none.
#[derive(Template)]
#[template(path = "settings.html")]
struct Settings {
    t: Locale,
    frame: Frame,
    terms: TermsRequest,
    zones: Vec<String>,
}

fn form(call: &Call, frame: Frame, terms: TermsRequest) -> Page {
    let mut zones: Vec<String> = jiff::tz::db().available().map(|name| name.to_string()).collect();
    zones.sort();
    render(Settings { t: call.locale, frame, terms, zones })
}

/// What the form leaves out stays as in `old`.
async fn read(call: &Call, fields: &Fields, old: TermsRequest) -> Result<TermsRequest> {
    let plugin = match &fields.plugin {
        Some(wasm) => Some(plugins::upload(call.clone(), wasm.clone()).await?.0.digest),
        None => old.plugin.filter(|_| fields.get("game").is_none_or(|game| game == old.game)),
    };
    Ok(TermsRequest {
        plugin,
        game: fields.get("game").map_or(old.game, str::to_owned),
        games_per_pair: fields.text("games_per_pair").trim().parse().unwrap_or(0),
        move_time: fields.text("move_time"),
        game_time: fields.text("game_time"),
        real_time: fields.text("real_time"),
        fuel: fields.get("fuel").is_some(),
        memory: fields.text("memory"),
        seed: fields::seed(&fields.text("seed"))?,
        languages: Language::ALL
            .into_iter()
            .filter(|language| fields.get(&language.to_string()).is_some())
            .collect(),
        openings: Some(fields.text("openings"))
            .filter(|text| !text.is_empty())
            .map_or(0, |text| text.parse().unwrap_or(u32::MAX)),
        learning: fields.get("learning").is_some(),
        play_repeats: fields.get("play_repeats").is_some(),
        opening_lines: fields.text("opening_lines"),
        schedule: fields.get("schedule").map_or(old.schedule, str::to_owned),
        rounds: fields
            .get("rounds")
            .filter(|text| !text.is_empty())
            .map(|text| text.parse().unwrap_or(0)),
        skeleton: fields.get("starter") == Some("skeleton"),
        deadline: fields.text("deadline"),
        time_zone: fields.text("time_zone"),
        start_at_deadline: fields.get("start_at_deadline").is_some(),
        ..old
    })
}

pub(super) async fn new_form(call: Call) -> Page {
    call.require_organiser()?;
    form(&call, Frame::plain(&call), TermsRequest::default())
}

pub(super) async fn create(call: Call, fields: Fields) -> Result<Response> {
    let new = NewContest {
        name: fields.text("name"),
        roster: fields.roster()?,
        terms: read(&call, &fields, TermsRequest::default()).await?,
    };
    let invitations = contests::create(call.clone(), Json(new)).await?;
    Ok(match invitations.groups.is_empty() {
        true => to_contest(&invitations.contest, "/readiness").into_response(),
        false => organiser::cards(&call, invitations)?.into_response(),
    })
}

pub(super) async fn show(call: Call, Path(contest): Path<String>) -> Page {
    let terms = call.organised_contest(&contest)?.terms;
    let local =
        terms.deadline.map(|time| deadline::for_form(&time, &terms.time_zone)).transpose()?;
    form(
        &call,
        Frame::in_contest(&call, &contest)?,
        TermsRequest { deadline: local.unwrap_or_default(), ..terms.into() },
    )
}

pub(super) async fn save(
    call: Call,
    Path(contest): Path<String>,
    fields: Fields,
) -> Result<Redirect> {
    let old = call.organised_contest(&contest)?.terms;
    let (mut new, kept) = (read(&call, &fields, old.clone().into()).await?, old.deadline);
    // The form shows minutes, and saving it must not take seconds off the deadline.
    let minute = |time: jiff::Timestamp| time.as_second() / 60;
    if let Some(kept) = kept.filter(|&kept| {
        deadline::parse(&new.deadline, &new.time_zone).ok().flatten().map(minute)
            == Some(minute(kept))
    }) {
        new.deadline = kept.to_string();
    }
    Ok(to_contest(&terms::replace(call, Path(contest), Json(new)).await?.name, "/rules"))
}

pub(super) async fn upgrade_python(call: Call, contest: Path<String>) -> Result<Redirect> {
    Ok(to_contest(&crate::api::python::upgrade(call, contest).await?.name, "/readiness"))
}

pub(super) async fn copy(
    call: Call,
    contest: Path<String>,
    Form(new): Form<Named>,
) -> Result<Redirect> {
    Ok(to_contest(&contests::copy(call, contest, Json(new)).await?.contest, "/settings"))
}

pub(super) async fn erase(
    call: Call,
    Path(contest): Path<String>,
    Form(typed): Form<Named>,
) -> Result<Redirect> {
    if roster::tidy(&typed.name) != call.organised_contest(&contest)?.name {
        return Err(Refusal::invalid("name-differs"));
    }
    contests::erase(call, Path(contest)).await.map(|_| Redirect::to("/"))
}
