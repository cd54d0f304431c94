//! Creating, changing, copying and erasing a contest.

use askama::Template;
use axum::extract::Path;
use axum::response::Redirect;
use axum::{Form, Json};
use tournoi_base::{Locale, Worded};
use tournoi_core::{Language, registry};
use tournoi_store::contests::Terms;
use tournoi_views::words::join;

use super::fields::{self, Fields};
use super::frame::{Frame, contest_url, done};
use super::seen::Seen;
use super::{Page, links, render};
use crate::api::contests::{self, Named, NewContest};
use crate::api::terms::{self, TermsRequest};
use crate::api::{health, plugins};
use crate::call::Call;
use crate::refusal::{Refusal, Result};
use crate::{deadline, roster};

/// For a new contest too, when the frame has none.
#[derive(Template)]
#[template(path = "settings.html")]
struct Settings {
    t: Locale,
    frame: Frame,
    terms: TermsRequest,
    zones: Vec<String>,
    links_warning: Option<Worded>,
}

fn form(call: &Call, frame: Frame, terms: TermsRequest) -> Page {
    let mut zones: Vec<String> = jiff::tz::db().available().map(|name| name.to_string()).collect();
    zones.sort();
    render(Settings {
        t: call.locale,
        frame,
        terms,
        zones,
        links_warning: health::links_warning(call),
    })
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

pub(super) async fn create(call: Call, fields: Fields) -> Result<Redirect> {
    let new = NewContest {
        name: fields.text("name"),
        roster: fields.roster()?,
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

fn as_shown(terms: Terms) -> Result<TermsRequest> {
    let local =
        terms.deadline.map(|time| deadline::for_form(&time, &terms.time_zone)).transpose()?;
    Ok(TermsRequest { deadline: local.unwrap_or_default(), ..terms.into() })
}

/// Every setting is named, so that a new one cannot be forgotten.
fn seen_in(terms: &TermsRequest) -> Seen {
    let TermsRequest {
        game,
        plugin,
        games_per_pair,
        move_time,
        game_time,
        real_time,
        fuel,
        memory,
        compile_time: _,
        compile_memory: _,
        seed,
        openings,
        learning,
        play_repeats,
        opening_lines,
        schedule,
        rounds,
        languages,
        skeleton,
        deadline,
        time_zone,
        start_at_deadline,
    } = terms;
    Seen::new([
        ("game", game.clone()),
        ("own-game", plugin.iter().map(|digest| format!("{digest:.12}")).collect()),
        ("games-per-pair", games_per_pair.to_string()),
        ("move-time", move_time.clone()),
        ("game-time", game_time.clone()),
        ("real-time", real_time.clone()),
        ("fuel-on", fuel.to_string()),
        ("memory", memory.clone()),
        ("seed", join(seed, "")),
        ("openings", openings.to_string()),
        ("learning-on", learning.to_string()),
        ("play-repeats", play_repeats.to_string()),
        ("opening-lines", opening_lines.replace('\n', " / ")),
        ("who-meets", schedule.clone()),
        ("rounds", join(rounds, "")),
        ("languages", join(languages, ", ")),
        ("starter-skeleton", skeleton.to_string()),
        ("deadline", deadline.replace('T', " ")),
        ("time-zone", time_zone.clone()),
        ("start-at-deadline", start_at_deadline.to_string()),
    ])
}

pub(super) async fn save(
    call: Call,
    Path(contest): Path<String>,
    fields: Fields,
) -> Result<Redirect> {
    let require_unchanged = |now: &Terms| {
        seen_in(&as_shown(now.clone())?).require_unchanged(call.locale, fields.get("seen"))
    };
    let old = call.organised_contest(&contest)?.terms;
    require_unchanged(&old)?;
    let mut new = read(&call, &fields, old.into()).await?.read(&call)?;
    let Json(saved) = terms::change(&call, &contest, |old| {
        // Again, since reading the form may have taken seconds.
        require_unchanged(&old)?;
        // The form shows minutes, and saving it must not take seconds off the deadline.
        let minute = |terms: &Terms| terms.deadline.map(|time| time.as_second() / 60);
        if minute(&new) == minute(&old) {
            new.deadline = old.deadline;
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
    if roster::tidy(&typed.name) != call.organised_contest(&contest)?.name {
        return Err(Refusal::invalid("name-differs"));
    }
    contests::erase(call, Path(contest)).await.map(|_| done("/", "erased"))
}
