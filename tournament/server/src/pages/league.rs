//! The league's table, its bosses, and one group's part in it.

use askama::Template;
use axum::extract::{Path, Query};
use axum::response::Redirect;
use axum::{Form, Json};
use serde::Deserialize;
use tournoi_base::{Locale, Message, message};
use tournoi_contest::deadline;
use tournoi_core::Kind;
use tournoi_views::api::league::{BossView, GroupLeague, LeagueState, LeagueView};
use tournoi_views::check::Status;

use super::fields::Fields;
use super::figures::screens;
use super::frame::{Frame, contest_url, done};
use super::history_chart::HistoryChart;
use super::render::{Page, render};
use crate::api::bosses::{self, NewBoss};
use crate::api::{league, submissions, terms};
use crate::call::Call;
use crate::refusal::{Refusal, Result};
use crate::text::PageWords;

#[derive(Template)]
#[template(path = "league.html")]
struct Table {
    t: Locale,
    frame: Frame,
    /// `None` if it is private, and the caller may not see it.
    league: Option<LeagueView>,
    bosses: Vec<BossView>,
    /// The lowest and the highest rating of any interval.
    span: [f64; 2],
}

#[derive(Template)]
#[template(path = "league_group.html")]
struct OneGroup {
    t: Locale,
    frame: Frame,
    league: GroupLeague,
}

#[derive(Deserialize)]
pub(super) struct ControlForm {
    control: Control,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Control {
    Play,
    Pause,
    Freeze,
    Thaw,
    Hide,
    Publish,
}

impl Table {
    fn notes(&self, league: &LeagueView) -> Vec<Message> {
        let frozen_at =
            league.frozen_at.map(|time| deadline::in_words(time, &self.frame.contest().time_zone));
        league.notes(frozen_at, self.frame.runs)
    }

    fn at(&self, rating: &f64) -> String {
        let [lowest, highest] = self.span;
        format!("{:.1}%", 3.0 + 94.0 * (rating - lowest) / (highest - lowest).max(1.0))
    }

    fn is_own(&self, group: &u64) -> bool {
        self.frame.role.group().is_some_and(|own| own.id == *group)
    }
}

pub(super) async fn table(call: Call, Path(contest): Path<String>) -> Page {
    let frame = Frame::in_contest(&call, &contest)?;
    let league = match call.league_audience(&call.contest(&contest)?) {
        Ok(_) => Some(league::show(call.clone(), Path(contest.clone())).await?.0),
        Err(_) => None,
    };
    let rows = league.iter().flat_map(|league| &league.league);
    let span = rows.fold([f64::MAX, f64::MIN], |[lowest, highest], row| {
        [lowest.min(row.rated.rating_low), highest.max(row.rated.rating_high)]
    });
    let bosses = bosses::list(call.clone(), Path(contest)).await?.0.items;
    render(Table { t: call.locale, frame, league, bosses, span })
}

pub(super) async fn group(call: Call, Path((contest, group)): Path<(String, u64)>) -> Page {
    if call.db.group(group)?.map(|group| group.contest) != Some(call.contest(&contest)?.id) {
        return Err(Refusal::missing(message!("not-found")));
    }
    let Json(league) = league::group(call.clone(), Path(group)).await?;
    render(OneGroup { t: call.locale, frame: Frame::in_contest(&call, &contest)?, league })
}

pub(super) async fn control(
    call: Call,
    Path(contest): Path<String>,
    Form(form): Form<ControlForm>,
) -> Result<Redirect> {
    let Json(contest) = terms::change(&call, &contest, |mut terms| {
        match form.control {
            Control::Play => (terms.plain.league, terms.plain.league_paused) = (true, false),
            Control::Pause => terms.plain.league_paused = true,
            Control::Freeze if terms.league_is_frozen(call.arrived_at) => {}
            Control::Freeze => terms.league_freeze = Some(call.arrived_at),
            Control::Thaw => terms.league_freeze = None,
            Control::Hide => terms.plain.league_private = true,
            Control::Publish => terms.plain.league_private = false,
        }
        Ok(terms)
    })?;
    Ok(saved(&contest.name))
}

/// A file takes the place of the reference opponent that the form shows.
pub(super) async fn add_boss(
    call: Call,
    Path(contest): Path<String>,
    fields: Fields,
) -> Result<Redirect> {
    call.organised_contest(&contest)?;
    let files =
        Vec::from_iter(fields.files.iter().map(|(name, bytes)| (name.clone(), bytes.to_vec())));
    let (file_name, bytes) =
        (!files.is_empty()).then(|| submissions::as_one_file(files)).transpose()?.unzip();
    let new = NewBoss {
        name: fields.filled("name").map(Into::into),
        level: fields.filled("level").map(|text| text.parse().unwrap_or(0)),
        reference: fields.filled("reference").filter(|_| file_name.is_none()).map(Into::into),
        file_name,
        function: None,
    };
    bosses::add(call, Path(contest.clone()), Query(new), bytes.unwrap_or_default().into())
        .await
        .map(|_| saved(&contest))
}

pub(super) async fn remove_boss(
    call: Call,
    Path((contest, boss)): Path<(String, u64)>,
) -> Result<Redirect> {
    bosses::remove(call, Path((contest.clone(), boss))).await.map(|_| saved(&contest))
}

fn saved(contest: &str) -> Redirect {
    done(&contest_url(contest, "/league"), "saved")
}
